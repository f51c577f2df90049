package analysis

import (
	"strconv"

	"fiverow/internal/collection"
	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/collections"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// usualMoves is how many moves the explorer lists until the player asks for all, so that the games are not far below them.
const usualMoves = 5

// explorerPane shows what a collection's games played from the position on the board, and which games those are.
type explorerPane struct {
	*core
	noHooks
	shelf   *collections.Shelf
	resumed bool // the shelf has been brought up to date since this screen came to the top

	asked    question
	task     *collections.Task
	answered question // the last answer stays in view until the next comes, which keeps the focus and the layout still
	answer   collection.Answer
	sample   *logic.Rules // of the collection, if its games are of another kind than the board's

	allMoves bool
	scroll   widgets.Pane
}

// question is a position that is looked for in some games.
type question struct {
	source   *collections.Source
	games    *collection.Collection
	position *logic.Position
}

func (*explorerPane) tab() tab {
	return tab{id: "tab-explorer", icon: sprites.IconMap, label: i18n.TabExplorer}
}

func (e *explorerPane) start() { e.resumed = false }

func (e *explorerPane) update() {
	if !e.isOpen(e) || !e.canThink() {
		return
	}
	if !e.resumed {
		e.resumed = true
		e.shelf.Resume()
	}
	wanted := e.wanted()
	if wanted == e.asked || wanted.games == nil {
		return
	}
	e.asked = wanted
	e.task.Cancel()
	e.task = collections.When(e.shelf, wanted.games.Explore(wanted.position), func(answer collection.Answer, _ error) {
		e.take(wanted, answer) // it fails only if it is cancelled
	})
}

// wanted returns what the pane should answer. A line that is just pointed at does not count.
func (e *explorerPane) wanted() question {
	q := question{source: e.shelf.Chosen(), position: e.tree.Base().Position()}
	if e.inLine() {
		q.position = e.shown()
	}
	if q.source != nil {
		q.games = q.source.Games
	}
	return q
}

func (e *explorerPane) take(q question, answer collection.Answer) {
	if q.position != e.answered.position || q.source != e.answered.source {
		e.allMoves = false
		e.scroll = widgets.Pane{}
	}
	e.answered, e.answer, e.sample = q, answer, nil
	if answer.Games == 0 && !q.source.Own() {
		if game, ok := q.source.Sample(); ok && !compared(game.Position.Rules(), q.position.Rules()) {
			e.sample = new(game.Position.Rules())
		}
	}
	e.present()
}

// compared reports whether games under some rules can reach a position under others.
func compared(a, b logic.Rules) bool {
	return a.Size == b.Size && (a.Game == b.Game || a.Game.Tournament() && b.Game.Tournament())
}

// current reports whether the answer is about the position on the board.
func (e *explorerPane) current() bool { return e.answered.games != nil && e.answered == e.wanted() }

// moves returns the moves that are listed.
func (e *explorerPane) moves() []collection.Row {
	if e.allMoves || len(e.answer.Moves) <= usualMoves+1 {
		return e.answer.Moves
	}
	return e.answer.Moves[:usualMoves]
}

// mark puts the listed moves' letters on the board, in place of the engine's figures.
func (e *explorerPane) mark(marks *board.Marks) {
	if !e.isOpen(e) || !e.canThink() || !e.current() || e.shows(previewLine) || len(e.moves()) == 0 {
		return
	}
	marks.Candidates = nil
	for i, row := range e.moves()[:min(len(e.moves()), letters)] {
		marks.Candidates = append(marks.Candidates, moveSign(i, row))
		if row.Move.OnBoard() {
			marks.Spoken[row.Move.To] = tallyWords(e.Words, row.Tally)
		}
	}
}

func (e *explorerPane) content() layout.Box {
	if !session.HelpAllowed(e.Game) {
		return e.UI.Text(e.Say(i18n.AboutHelp), widgets.Small.Sized(14).Centred()).Pad(widgets.Wide, 0)
	}
	source := e.shelf.Chosen()
	if source == nil {
		return layout.Space()
	}
	body := layout.Space()
	switch {
	case source.Err != nil:
		body = e.explain(e.Say(collections.Trouble(source.Err)), layout.Box{})
	case source.Games == nil:
		progress := collections.Progress(e.Kit, e.Say(i18n.OpeningCollection), source.Opening.Percent())
		body = layout.Column(0, progress.Pad(widgets.Gap, widgets.Gap), layout.Space())
	case e.answered.source != source:
	case e.answer.Games == 0:
		body = e.nothingFound(source)
	default:
		body = e.list()
	}
	return layout.Column(widgets.Tight, e.controls(source).Height(38), body)
}

// controls returns the buttons that choose the collection and a named opening, and the one that leads to the games.
func (e *explorerPane) controls(source *collections.Source) layout.Box {
	const size = 13
	name := e.shelf.Name(source)
	choose := layout.Choosing(func(room paint.Rect) layout.Box {
		width := 1.2*room.W - widgets.Wide // a button squeezes its label a little
		label := collections.Fitted(widgets.Strong.Sized(size), width, func(letters int) string { return words.Shortened(name, letters) })
		return e.UI.Button(widgets.Button{
			ID: "collection", Icon: sprites.IconBook, Label: label, Size: size, Spoken: e.Say(i18n.ChooseCollection) + ": " + name,
			Do: func() { e.Nav.OpenDialog(e.Say(i18n.ChooseCollection), e.choices) },
		})
	})
	openings := e.Button("openings", 0, i18n.Openings, func() {
		collections.AskForOpening(e.Kit, e.shown().NamedOpening(), layout.Box{}, e.goToOpening)
	})
	openings.Size = size
	games := e.Button("to-games", sprites.IconGames, i18n.GamesFromHere, e.toGames)
	games.Disabled = e.answered.source != source || e.answer.Games == 0
	return layout.Row(widgets.Tight, choose, e.UI.Button(openings).Width(84), e.UI.IconBar(games).Width(38))
}

// choices lists the collections.
func (e *explorerPane) choices() layout.Box {
	chosen := e.shelf.Chosen()
	var rows []layout.Box
	add := func(b widgets.Button, detail string, isChosen bool, open func() *collections.Source) {
		b.Do = func() { e.shelf.Choose(open()) }
		if isChosen {
			b.Look = widgets.Primary
		}
		rows = append(rows, e.UI.Row(widgets.Row{Button: e.Nav.Closing(b), Detail: detail}))
	}
	add(e.Button("own-games", sprites.IconPeople, i18n.OwnGames, nil), e.Say(i18n.AboutOwnGames), chosen.Own(), e.shelf.OwnGames)
	if chosen.Passing() {
		file := widgets.Button{ID: "passing", Icon: sprites.IconFolder, Label: e.shelf.Name(chosen)}
		add(file, e.Count(i18n.GamesKept, chosen.Games.Len()), true, e.shelf.Chosen)
	}
	for i, kept := range e.shelf.Kept {
		name, detail := collections.KeptWords(e.Words, kept)
		b := widgets.Button{ID: input.ID("collection-" + strconv.Itoa(i+1)), Icon: sprites.IconBook, Label: name}
		add(b, detail, chosen.Is(kept), func() *collections.Source { return e.shelf.Open(kept) })
	}
	return screen.Stack(screen.Stack(rows...), e.Note(e.Say(i18n.HowToCollect)), e.pickFile())
}

func (e *explorerPane) pickFile() layout.Box {
	return layout.If(e.Host.Abilities().PickFile, e.UI.Button(e.Button("open-file", sprites.IconFolder, i18n.OpenFile, e.Host.PickFile)))
}

// nothingFound says why no game is listed, and what to do about it.
func (e *explorerPane) nothingFound(source *collections.Source) layout.Box {
	switch rules := e.sample; {
	case rules != nil:
		open := e.Button("fitting-board", sprites.IconPlus, i18n.NewBoard, func() { OpenExplorer(e.Kit, e.routes, *rules, 0) })
		return e.explain(e.Say(i18n.NoGameHere)+" "+e.Say(i18n.HasOtherGames, e.BoardWords(*rules)), e.UI.Button(open))
	case !source.Own():
		return e.explain(e.Say(i18n.NoGameHere), layout.Box{})
	case len(e.shelf.Kept) > 0:
		return e.explain(e.Say(i18n.NoOwnGameHere), layout.Box{})
	}
	return e.explain(e.Say(i18n.NoOwnGameHere)+" "+e.Say(i18n.HowToCollect), e.pickFile())
}

// explain returns some words above a button, which may be nothing.
func (e *explorerPane) explain(text string, button layout.Box) layout.Box {
	about := e.UI.Paragraph(text, widgets.Small.Sized(14).Centred()).Pad(widgets.Gap, widgets.Tight)
	return e.UI.Scrolling(&e.scroll, layout.Column(widgets.Tight, about, layout.If(!button.Empty(), button.Height(38))))
}

// goToOpening shows a named opening: on this board if it is a study that has such openings, and else on a new one.
func (e *explorerPane) goToOpening(o logic.NamedOpening) {
	rules := e.shown().Rules()
	if e.Game.Played() || !rules.NamesOpenings() {
		e.Nav.Push(newExplorer(e.Kit, e.routes, rules, o))
		return
	}
	e.setPlace(e.tree.Start())
	e.addToTree(openingMoves(o)...)
	e.onStep()
}

func (e *explorerPane) playMove(m logic.Move) {
	if !e.current() {
		return
	}
	if e.shows(previewLine) {
		e.preview(nil)
	}
	e.play(m)
}

// openGame shows a game above this screen, at the position, and turned so that it looks as it does here.
func (e *explorerPane) openGame(reach collection.Reach) {
	const longest = 40
	if !e.current() {
		return
	}
	game, _, err := e.shelf.Game(e.answered.source, reach.Nth)
	if err != nil {
		e.Nav.Explain(i18n.CannotOpen, e.ErrorWords(err))
		return
	}
	r := newReview(e.Kit, e.routes, game)
	r.analysing = true
	r.panel.Symmetry = reach.Symmetry.Then(e.panel.Symmetry)
	r.choose(r.moves)
	r.jumpTo(r.tree.Main(reach.Ply))
	e.Nav.Push(r)
	summary := e.answered.games.Summary(reach.Nth)
	e.Nav.Mention(collections.Join(collections.Players(e.Words, summary, longest), collections.Occasion(summary, longest)))
}

// OpenExplorer opens the explorer on a new board like one with some rules, at a named opening unless that is 0.
func OpenExplorer(k *screen.Kit, routes Routes, like logic.Rules, at logic.NamedOpening) {
	k.Nav.PushAnew(newExplorer(k, routes, like, at))
}

// newExplorer returns a study that is stored with its first change, and not before.
func newExplorer(k *screen.Kit, routes Routes, like logic.Rules, at logic.NamedOpening) *Review {
	rules := store.BoardOf(like).Rules()
	if at != 0 && !rules.NamesOpenings() {
		rules = logic.Renju.Rules()
	}
	game := emptyStudy(rules, k.Prefs.Squares)
	for _, m := range openingMoves(at) {
		game.Position, _ = game.Position.Play(m) // three stones on an empty board are legal
	}
	r := newReview(k, routes, game)
	r.choose(r.explorer)
	return r
}

func openingMoves(o logic.NamedOpening) (moves []logic.Move) {
	if o == 0 {
		return nil
	}
	for _, stone := range o.Stones() {
		moves = append(moves, logic.Move{Kind: logic.Place, To: stone})
	}
	return moves
}

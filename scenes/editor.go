package scenes

import (
	"errors"
	"slices"

	"fiverow/audio"
	"fiverow/internal/coach/study"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

const editorName = "editor"

// editor sets up a position, piece by piece. What it holds is saved at each change, possible or not.
type editor struct {
	noHooks
	*kit
	panel *boardPanel
	open  analysisRoutes

	draft      study.Draft
	undo       []study.Draft
	position   *logic.Position // nil while the draft is impossible
	impossible error
	piece      logic.Piece   // what a tap puts down; Empty takes away
	turnChosen bool          // until then the turn follows the count of stones
	analysed   []*store.Game // the studies that were opened from here
}

var pieceIDs = map[logic.Piece]input.ID{
	logic.Empty: "piece-none", logic.BlackStone: "piece-black", logic.WhiteStone: "piece-white",
	logic.Brown: "piece-brown", logic.BlackDot: "piece-black-dot", logic.WhiteDot: "piece-white-dot",
}

func (e *editor) start(rules logic.Rules) {
	e.draft, e.piece = study.Draft{Rules: rules}.Fitted(), logic.BlackStone
	likely, _ := e.draft.LikelyTurn()
	e.turnChosen = likely != e.draft.First
	e.panel.squares, e.panel.onPoint = e.panel.prefs.Squares, e.put
	e.panel.board.Lock(true)
	e.present()
}

func (*editor) name() string { return editorName }

func (e *editor) update() { e.panel.update() }

func (e *editor) present() {
	e.position, e.impossible = logic.New(e.draft.Rules)
	if e.impossible == nil {
		e.panel.jump(e.position)
		return
	}
	e.position = nil
	empty, _ := logic.New(e.draft.Cleared().Rules) // a fitted draft's own rules are possible
	e.panel.jump(empty)
	for at, piece := range e.draft.Pieces() {
		e.panel.board.Marks.Loose = append(e.panel.board.Marks.Loose, board.Loose{At: at, Piece: piece})
	}
}

// change makes the draft another, as one step that can be undone.
func (e *editor) change(to study.Draft) {
	if likely, known := to.LikelyTurn(); known && !e.turnChosen {
		to.First = likely
	}
	if !to.Equal(e.draft.Rules) {
		e.undo = append(e.undo, e.draft)
		e.set(to)
	}
}

func (e *editor) set(to study.Draft) {
	was := e.trouble()
	e.draft = to
	e.store.SetDraft(to.Rules)
	if kinds := to.Kinds(); !slices.Contains(kinds, e.piece) && e.piece != logic.Empty {
		e.piece = kinds[0]
	}
	e.present()
	if e.trouble() != was && e.impossible != nil {
		e.announce(e.say(i18n.Impossible) + ". " + e.trouble())
	}
}

func (e *editor) takeBack() {
	if last := len(e.undo) - 1; last >= 0 {
		e.set(e.undo[last])
		e.undo = e.undo[:last]
		e.announce(e.say(i18n.ChangeUndone))
	}
}

func (e *editor) put(at logic.Point) {
	e.change(e.draft.Toggle(at, e.piece))
	e.panel.prefs.sound(audio.Place)
	e.announce(e.panel.pointWords(at, board.Look{}))
}

func (e *editor) key(key input.Key) bool {
	if key == input.KeyUndo {
		e.takeBack()
	}
	return key == input.KeyUndo
}

// trouble says why the position is impossible, and is empty if it is not.
func (e *editor) trouble() string {
	if e.impossible == nil {
		return ""
	}
	why, _ := errors.AsType[logic.Impossible](e.impossible)
	return e.impossibleWords(why, e.draft)
}

func (w words) impossibleWords(why logic.Impossible, d study.Draft) string {
	v := d.Game.Variant()
	tooMany := func(c logic.Colour) string {
		return w.say(i18n.TooManyPieces, colourText(c), d.Stones+v.Plain-d.Supply(c), d.Stones+v.Plain)
	}
	switch why {
	case logic.TooManyBlack:
		return tooMany(logic.Black)
	case logic.TooManyWhite:
		return tooMany(logic.White)
	case logic.TooManyBrowns:
		return w.say(i18n.TooManyBrowns, v.Browns)
	case logic.TooManyDots:
		return w.say(i18n.TooManyDots)
	case logic.BrownTooEarly:
		return w.say(i18n.BrownTooEarly, v.Plain)
	case logic.NoCaptures:
		return w.say(i18n.TooManyPairs)
	case logic.TwoWinners:
		return w.say(i18n.TwoWinners)
	}
	return ""
}

// analyse opens the position as a study. Each position has one, however often it is opened from here.
func (e *editor) analyse() {
	i := slices.IndexFunc(e.analysed, func(game *store.Game) bool { return game.Position.Rules().Equal(e.draft.Rules) })
	if i < 0 {
		i = len(e.analysed)
		e.analysed = append(e.analysed, e.store.AddStudy(emptyStudy(e.draft.Rules, e.panel.squares)))
	}
	openReview(e.kit, e.open, e.analysed[i])
}

func (e *editor) play() {
	p := e.position
	openSeats(e.nav, e.panel.prefs, p.Turn(), func(seats [2]match.Seat) {
		game := &store.Game{Match: match.New(p, seats), Squares: e.panel.squares, Unscored: true}
		if game.Has(match.Live) {
			e.open.invite(game.Match)
			return
		}
		e.store.Save(game)
		e.open.game(game)
	})
}

func (e *editor) chooseGame() {
	draft := e.draft
	openBoardChoice(e.nav, i18n.GameAndSupplies, &draft, true, func() { e.change(draft) }, func() {})
}

func (e *editor) describe(area paint.Rect) {
	l := newSheetLayout(area, min(60, max(50, area.H/12)), min(170, max(124, area.H*0.23)))
	head, sheet := l.head, l.sheet
	e.panel.describeSupplies(&head, suppliesOfDraft(e.draft))
	title, detail, style := e.say(i18n.SetUpPosition), e.trouble(), widgets.Title.Sized(min(20, head.H*0.38))
	switch p := e.position; {
	case p == nil:
		title, style.Ink = e.say(i18n.Impossible), widgets.Warning
	case !p.Over() && p.Turn() != e.draft.First:
		detail = e.say(i18n.CannotMove, colourText(e.draft.First), colourText(p.Turn()))
	default:
		detail = e.standing(p)
	}
	e.ui.Caption(head.Inset(widgets.Tight, 0), title, detail, style)

	sheet.H = min(sheet.H, 3*60)
	rows := sheet.Grid(1, 3, min(widgets.Gap, sheet.H/32))
	e.describePieces(rows[0])
	turn := e.draft.First
	widgets.Choice(&e.ui, rows[1], &turn, func() {
		to := e.draft
		to.First, e.turnChosen = turn, true
		e.change(to)
	}, widgets.Option[logic.Colour]{ID: "turn-black", Value: logic.Black, Label: e.say(i18n.ToMove, i18n.Black)},
		widgets.Option[logic.Colour]{ID: "turn-white", Value: logic.White, Label: e.say(i18n.ToMove, i18n.White)})
	e.ui.Row(rows[2], widgets.Row{
		Button: widgets.Button{ID: "change-game", Icon: sprites.IconOptions, Label: e.boardWords(e.draft.Rules), Do: e.chooseGame},
		Detail: e.say(i18n.GameAndSupplies), Mark: sprites.IconRight,
	})
	e.describeBar(l.bar)

	view := e.panel.in(l.board)
	view.Look.HideUnder = false // the player has to see what they enter
	e.panel.describeBoard(view)
}

func (e *editor) describePieces(area paint.Rect) {
	var options []widgets.Option[logic.Piece]
	for _, piece := range e.draft.Kinds() {
		options = append(options, widgets.Option[logic.Piece]{ID: pieceIDs[piece], Value: piece, Label: e.say(pieceTexts[piece]), Picture: func(c *paint.Canvas, r paint.Rect) {
			onTable(c, e.panel.piece(piece, min(r.W, r.H, 42)-6), r.Centre())
		}})
	}
	ink := widgets.Cream
	if e.piece == logic.Empty {
		ink = widgets.OnAccent
	}
	widgets.Choice(&e.ui, area, &e.piece, func() {}, append(options, widgets.Option[logic.Piece]{
		ID: pieceIDs[logic.Empty], Label: e.say(i18n.TakeAway),
		Picture: func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, sprites.IconEraser, r.Centre(), 24, ink) },
	})...)
}

func (e *editor) describeBar(bar paint.Rect) {
	undo := enabled(e.button("undo", sprites.IconUndo, i18n.Undo, e.takeBack), len(e.undo) > 0)
	wipe := enabled(e.button("clear", sprites.IconDelete, i18n.Clear, func() {
		e.turnChosen = false
		e.change(e.draft.Cleared())
	}), e.draft.HasSetup())
	buttons := []widgets.Button{
		undo, wipe,
		enabled(e.button("play", sprites.IconPlay, i18n.Play, e.play), e.position != nil && !e.position.Over()),
		enabled(e.button("analyse", sprites.IconComputer, i18n.Analyse, e.analyse), e.position != nil),
		e.button("back", sprites.IconClose, i18n.Close, e.nav.back),
	}
	if bar.W < 300 {
		e.ui.IconBar(bar, buttons...)
	} else {
		e.ui.Toolbar(bar, len(buttons), buttons...)
	}
}

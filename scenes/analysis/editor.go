package analysis

import (
	"errors"
	"slices"

	"fiverow/audio"
	"fiverow/internal/coach/study"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/inbox"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

const editorName = "editor"

// Editor sets up a position, piece by piece. What it holds is saved at each change, possible or not.
type Editor struct {
	screen.NoHooks
	*screen.Kit
	Panel *panel.Panel
	open  Routes

	draft      study.Draft
	undo       []study.Draft
	position   *logic.Position // nil while the draft is impossible
	impossible error
	piece      logic.Piece   // what a tap puts down; Empty takes away
	turnChosen bool          // until then the turn follows the count of stones
	analysed   []*store.Game // the studies that were opened from here
}

var PieceIDs = map[logic.Piece]input.ID{
	logic.Empty: "piece-none", logic.BlackStone: "piece-black", logic.WhiteStone: "piece-white",
	logic.Brown: "piece-brown", logic.BlackDot: "piece-black-dot", logic.WhiteDot: "piece-white-dot",
}

func (e *Editor) start(rules logic.Rules) {
	e.draft, e.piece = study.Draft{Rules: rules}.Fitted(), logic.BlackStone
	likely, _ := e.draft.LikelyTurn()
	e.turnChosen = likely != e.draft.First
	e.Panel.Squares, e.Panel.OnPoint = e.Panel.Prefs.Squares, e.put
	e.Panel.Board.Lock(true)
	e.present()
}

func (*Editor) Name() string { return editorName }

// BoardPanel implements [panel.Holder].
func (e *Editor) BoardPanel() *panel.Panel { return e.Panel }

func (e *Editor) Update() { e.Panel.Update() }

func (e *Editor) present() {
	e.position, e.impossible = logic.New(e.draft.Rules)
	if e.impossible == nil {
		e.Panel.Jump(e.position)
		return
	}
	e.position = nil
	empty, _ := logic.New(e.draft.Cleared().Rules) // a fitted draft's own rules are possible
	e.Panel.Jump(empty)
	for at, piece := range e.draft.Pieces() {
		e.Panel.Board.Marks.Loose = append(e.Panel.Board.Marks.Loose, board.Loose{At: at, Piece: piece})
	}
}

// change makes the draft another, as one step that can be undone.
func (e *Editor) change(to study.Draft) {
	if likely, known := to.LikelyTurn(); known && !e.turnChosen {
		to.First = likely
	}
	if !to.Equal(e.draft.Rules) {
		e.undo = append(e.undo, e.draft)
		e.set(to)
	}
}

func (e *Editor) set(to study.Draft) {
	was := e.trouble()
	e.draft = to
	e.Store.SetDraft(to.Rules)
	if kinds := to.Kinds(); !slices.Contains(kinds, e.piece) && e.piece != logic.Empty {
		e.piece = kinds[0]
	}
	e.present()
	if e.trouble() != was && e.impossible != nil {
		e.Announce(e.Say(i18n.Impossible) + ". " + e.trouble())
	}
}

func (e *Editor) takeBack() {
	if last := len(e.undo) - 1; last >= 0 {
		e.set(e.undo[last])
		e.undo = e.undo[:last]
		e.Announce(e.Say(i18n.ChangeUndone))
	}
}

func (e *Editor) put(at logic.Point) {
	e.change(e.draft.Toggle(at, e.piece))
	e.Panel.Prefs.PlaySound(audio.Place)
	e.Announce(e.Panel.PointWords(at, board.Look{}))
}

func (e *Editor) Key(key input.Key) bool {
	if key == input.KeyUndo {
		e.takeBack()
	}
	return key == input.KeyUndo
}

// trouble says why the position is impossible, and is empty if it is not.
func (e *Editor) trouble() string {
	if e.impossible == nil {
		return ""
	}
	why, _ := errors.AsType[logic.Impossible](e.impossible)
	return ImpossibleWords(e.Words, why, e.draft)
}

func ImpossibleWords(w words.Words, why logic.Impossible, d study.Draft) string {
	v := d.Game.Variant()
	tooMany := func(c logic.Colour) string {
		return w.Say(i18n.TooManyPieces, words.ColourText(c), d.Stones+v.Plain-d.Supply(c), d.Stones+v.Plain)
	}
	switch why {
	case logic.TooManyBlack:
		return tooMany(logic.Black)
	case logic.TooManyWhite:
		return tooMany(logic.White)
	case logic.TooManyBrowns:
		return w.Say(i18n.TooManyBrowns, v.Browns)
	case logic.TooManyDots:
		return w.Say(i18n.TooManyDots)
	case logic.BrownTooEarly:
		return w.Say(i18n.BrownTooEarly, v.Plain)
	case logic.NoCaptures:
		return w.Say(i18n.TooManyPairs)
	case logic.TwoWinners:
		return w.Say(i18n.TwoWinners)
	}
	return ""
}

// analyse opens the position as a study. Each position has one, however often it is opened from here.
func (e *Editor) analyse() {
	i := slices.IndexFunc(e.analysed, func(game *store.Game) bool { return game.Position.Rules().Equal(e.draft.Rules) })
	if i < 0 {
		i = len(e.analysed)
		e.analysed = append(e.analysed, inbox.AddStudy(e.Store, emptyStudy(e.draft.Rules, e.Panel.Squares)))
	}
	OpenReview(e.Kit, e.open, e.analysed[i])
}

func (e *Editor) play() {
	p := e.position
	openSeats(e.Nav, e.Panel.Prefs, p.Turn(), func(seats [2]match.Seat) {
		game := &store.Game{Match: match.New(p, seats), Squares: e.Panel.Squares, Unscored: true}
		if game.Has(match.Live) {
			e.open.Invite(game.Match)
			return
		}
		e.Store.Save(game)
		e.open.OpenGame(game)
	})
}

func (e *Editor) chooseGame() {
	draft := e.draft
	openBoardChoice(e.Nav, i18n.GameAndSupplies, &draft, true, func() { e.change(draft) }, func() {})
}

func (e *Editor) Describe(area paint.Rect) {
	l := panel.NewSheetLayout(area, min(60, max(50, area.H/12)), min(170, max(124, area.H*0.23)))
	head, sheet := l.Head, l.Sheet
	e.Panel.DescribeSupplies(&head, panel.SuppliesOfDraft(e.draft))
	title, detail, style := e.Say(i18n.SetUpPosition), e.trouble(), widgets.Title.Sized(min(20, head.H*0.38))
	switch p := e.position; {
	case p == nil:
		title, style.Ink = e.Say(i18n.Impossible), widgets.Warning
	case !p.Over() && p.Turn() != e.draft.First:
		detail = e.Say(i18n.CannotMove, words.ColourText(e.draft.First), words.ColourText(p.Turn()))
	default:
		detail = standingWords(e.Words, p)
	}
	e.UI.Caption(title, detail, style).At(head.Inset(widgets.Tight, 0))

	sheet.H = min(sheet.H, 3*60)
	rows := sheet.Grid(1, 3, min(widgets.Gap, sheet.H/32))
	e.describePieces(rows[0])
	turn := e.draft.First
	widgets.Choice(&e.UI, &turn, func() {
		to := e.draft
		to.First, e.turnChosen = turn, true
		e.change(to)
	}, widgets.Option[logic.Colour]{ID: "turn-black", Value: logic.Black, Label: e.Say(i18n.ToMove, i18n.Black)},
		widgets.Option[logic.Colour]{ID: "turn-white", Value: logic.White, Label: e.Say(i18n.ToMove, i18n.White)}).At(rows[1])
	e.UI.Row(widgets.Row{
		Button: widgets.Button{ID: "change-game", Icon: sprites.IconOptions, Label: e.BoardWords(e.draft.Rules), Do: e.chooseGame},
		Detail: e.Say(i18n.GameAndSupplies), Mark: sprites.IconRight,
	}).At(rows[2])
	e.describeBar(l.Bar)

	view := e.Panel.In(l.Board)
	view.Look.HideUnder = false // the player has to see what they enter
	e.Panel.DescribeBoard(view)
}

func (e *Editor) describePieces(area paint.Rect) {
	var options []widgets.Option[logic.Piece]
	for _, piece := range e.draft.Kinds() {
		options = append(options, widgets.Option[logic.Piece]{ID: PieceIDs[piece], Value: piece, Label: e.Say(words.PieceTexts[piece]), Picture: func(c *paint.Canvas, r paint.Rect) {
			panel.OnTable(c, e.Panel.Piece(piece, min(r.W, r.H, 42)-6), r.Centre())
		}})
	}
	ink := widgets.Cream
	if e.piece == logic.Empty {
		ink = widgets.OnAccent
	}
	widgets.Choice(&e.UI, &e.piece, func() {}, append(options, widgets.Option[logic.Piece]{
		ID: PieceIDs[logic.Empty], Label: e.Say(i18n.TakeAway),
		Picture: func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, sprites.IconEraser, r.Centre(), 24, ink) },
	})...).At(area)
}

func (e *Editor) describeBar(bar paint.Rect) {
	undo := screen.Enabled(e.Button("undo", sprites.IconUndo, i18n.Undo, e.takeBack), len(e.undo) > 0)
	wipe := screen.Enabled(e.Button("clear", sprites.IconDelete, i18n.Clear, func() {
		e.turnChosen = false
		e.change(e.draft.Cleared())
	}), e.draft.HasSetup())
	buttons := []widgets.Button{
		undo, wipe,
		screen.Enabled(e.Button("play", sprites.IconPlay, i18n.Play, e.play), e.position != nil && !e.position.Over()),
		screen.Enabled(e.Button("analyse", sprites.IconComputer, i18n.Analyse, e.analyse), e.position != nil),
		e.Button("back", sprites.IconClose, i18n.Close, e.Nav.Back),
	}
	if bar.W < 300 {
		e.UI.IconBar(buttons...).At(bar)
	} else {
		e.UI.Toolbar(len(buttons), buttons...).At(bar)
	}
}

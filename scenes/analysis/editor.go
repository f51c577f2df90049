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
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// editor sets up a position, piece by piece. What it holds is saved at each change, possible or not.
type editor struct {
	screen.NoHooks
	*screen.Kit
	panel  *panel.Panel
	routes Routes

	draft      study.Draft
	undo       []study.Draft
	position   *logic.Position // nil while the draft is impossible
	impossible error
	piece      logic.Piece   // what a tap puts down; Empty takes away
	turnChosen bool          // until then the turn follows the count of stones
	analysed   []*store.Game // the studies that were opened from here
}

const tallestTool = 76

var pieceIDs = map[logic.Piece]input.ID{
	logic.Empty: "piece-none", logic.BlackStone: "piece-black", logic.WhiteStone: "piece-white",
	logic.Brown: "piece-brown", logic.BlackDot: "piece-black-dot", logic.WhiteDot: "piece-white-dot",
}

func newEditor(k *screen.Kit, routes Routes, rules logic.Rules) *editor {
	e := &editor{Kit: k, panel: panel.New(k), routes: routes, draft: study.Draft{Rules: rules}.Fitted(), piece: logic.BlackStone}
	likely, _ := e.draft.LikelyTurn()
	e.turnChosen = likely != e.draft.First
	e.panel.Squares = k.Prefs.Squares
	e.panel.OnPoint = e.put
	e.panel.Board.Lock(true)
	e.present()
	return e
}

func (*editor) Name() string { return EditorName }

// BoardPanel implements [panel.Holder].
func (e *editor) BoardPanel() *panel.Panel { return e.panel }

func (e *editor) Update() { e.panel.Update() }

// present shows the draft. An impossible one is no position, so its pieces lie loose on an empty board.
func (e *editor) present() {
	e.position, e.impossible = logic.New(e.draft.Rules)
	if e.impossible == nil {
		e.panel.Jump(e.position)
		return
	}
	e.position = nil
	empty, _ := logic.New(e.draft.Cleared().Rules) // a fitted draft's own rules are possible
	e.panel.Jump(empty)
	for at, piece := range e.draft.Pieces() {
		e.panel.Board.Marks.Loose = append(e.panel.Board.Marks.Loose, board.Loose{At: at, Piece: piece})
	}
}

// change replaces the draft, as one step that can be undone.
func (e *editor) change(to study.Draft) {
	if likely, known := to.LikelyTurn(); known && !e.turnChosen {
		to.First = likely
	}
	if !to.Equal(e.draft.Rules) {
		e.undo = append(e.undo, e.draft)
		e.set(to)
	}
}

// set saves and shows a draft, and tells a screen reader of a new reason why it is impossible.
func (e *editor) set(to study.Draft) {
	was := e.whyImpossible()
	e.draft = to
	e.Store.SetDraft(to.Rules)
	if kinds := to.Kinds(); !slices.Contains(kinds, e.piece) && e.piece != logic.Empty {
		e.piece = kinds[0]
	}
	e.present()
	if e.whyImpossible() != was && e.impossible != nil {
		e.Announce(e.Say(i18n.Impossible) + ". " + e.whyImpossible())
	}
}

func (e *editor) takeBack() {
	if last := len(e.undo) - 1; last >= 0 {
		e.set(e.undo[last])
		e.undo = e.undo[:last]
		e.Announce(e.Say(i18n.ChangeUndone))
	}
}

func (e *editor) put(at logic.Point) {
	e.change(e.draft.Toggle(at, e.piece))
	e.Prefs.PlaySound(audio.Place)
	e.Announce(e.panel.PointWords(at, board.Look{}))
}

func (e *editor) Key(key input.Key) bool {
	if key == input.KeyUndo {
		e.takeBack()
	}
	return key == input.KeyUndo
}

// whyImpossible says why the position is impossible, and is empty if it is not.
func (e *editor) whyImpossible() string {
	if e.impossible == nil {
		return ""
	}
	why, _ := errors.AsType[logic.Impossible](e.impossible)
	return impossibleWords(e.Words, why, e.draft)
}

func impossibleWords(w words.Words, why logic.Impossible, d study.Draft) string {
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
func (e *editor) analyse() {
	i := slices.IndexFunc(e.analysed, func(game *store.Game) bool { return game.Position.Rules().Equal(e.draft.Rules) })
	if i < 0 {
		i = len(e.analysed)
		e.analysed = append(e.analysed, inbox.AddStudy(e.Store, emptyStudy(e.draft.Rules, e.panel.Squares)))
	}
	OpenReview(e.Kit, e.routes, e.analysed[i])
}

func (e *editor) play() {
	openSeats(e.Kit, e.position, func(m match.Match) {
		game := &store.Game{Match: m, Squares: e.panel.Squares, Unscored: true}
		if game.Has(match.Live) {
			e.routes.Invite(game.Match)
			return
		}
		e.Store.Save(game)
		e.routes.OpenGame(game)
	})
}

func (e *editor) chooseGame() {
	dialog := &boardDialog{Kit: e.Kit, wanted: e.draft, pairs: true, changed: e.change}
	dialog.open(i18n.GameAndSupplies)
}

func (e *editor) chooseTurn(turn logic.Colour) {
	e.turnChosen = true
	to := e.draft
	to.First = turn
	e.change(to)
}

func (e *editor) clear() {
	e.turnChosen = false
	e.change(e.draft.Cleared())
}

func (e *editor) Describe(area paint.Rect) {
	barHeight, leastSheet := min(60, max(50, area.H/12)), min(170, max(124, area.H*0.23))
	l := panel.NewSheetLayout(area, barHeight, leastSheet)
	if layout.ClassOf(area) == layout.Wide { // the tools do not fill the column, so they stand together in its middle
		head, sheet, bar := layout.Into(&l.Head), layout.Into(&l.Sheet), layout.Into(&l.Bar)
		layout.Column(widgets.Wide, head.Height(l.Head.H), sheet.Heights(leastSheet, 3*tallestTool+2*widgets.Gap), bar.Height(l.Bar.H)).
			Place(l.Head.Union(l.Bar))
	}
	panel.SuppliesOfDraft(e.draft).Beside(e.panel, layout.Choosing(e.caption)).Place(l.Head)
	e.tools(l.Sheet).Top().Place(l.Sheet)
	e.bar(l.Bar).Place(l.Bar)

	view := e.panel.In(l.Board)
	view.Look.HideUnder = false // the player has to see what they enter
	e.panel.DescribeBoard(view)
}

func (e *editor) caption(room paint.Rect) layout.Box {
	title, style := e.Say(i18n.SetUpPosition), titleStyle(room)
	var detail string
	switch p := e.position; {
	case p == nil:
		title, detail = e.Say(i18n.Impossible), e.whyImpossible()
		style.Ink = widgets.Warning
	case !p.Over() && p.Turn() != e.draft.First:
		detail = e.Say(i18n.CannotMove, words.ColourText(e.draft.First), words.ColourText(p.Turn()))
	default:
		detail = standingWords(e.Words, p)
	}
	return e.UI.Caption(title, detail, style).Pad(widgets.Tight, 0)
}

// tools returns three rows of equal height: the pieces, the turn and the game.
func (e *editor) tools(room paint.Rect) layout.Box {
	game := e.UI.Row(widgets.Row{
		Button: widgets.Button{ID: "change-game", Icon: sprites.IconOptions, Label: e.BoardWords(e.draft.Rules), Do: e.chooseGame},
		Detail: e.Say(i18n.GameAndSupplies), Mark: sprites.IconRight,
	})
	return layout.Column(min(widgets.Gap, room.H/32),
		e.pieces().Heights(0, tallestTool),
		e.turns().Heights(0, tallestTool),
		game.Heights(0, tallestTool),
	)
}

// pieces returns the choice of what a tap puts down, with the eraser last.
func (e *editor) pieces() layout.Box {
	var options []widgets.Option[logic.Piece]
	for _, piece := range e.draft.Kinds() {
		picture := func(c *paint.Canvas, r paint.Rect) {
			panel.OnTable(c, e.panel.Piece(piece, min(r.W, r.H, 52)-6), r.Centre())
		}
		label := e.Say(words.PieceTexts[piece])
		options = append(options, widgets.Option[logic.Piece]{ID: pieceIDs[piece], Value: piece, Label: label, Picture: picture})
	}
	ink := widgets.Cream
	if e.piece == logic.Empty {
		ink = widgets.OnAccent
	}
	options = append(options, widgets.Option[logic.Piece]{
		ID: pieceIDs[logic.Empty], Value: logic.Empty, Label: e.Say(i18n.TakeAway),
		Picture: func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, sprites.IconEraser, r.Centre(), 24, ink) },
	})
	return widgets.Choice(&e.UI, &e.piece, func() {}, options...)
}

func (e *editor) turns() layout.Box {
	turn := e.draft.First
	return widgets.Choice(&e.UI, &turn, func() { e.chooseTurn(turn) },
		widgets.Option[logic.Colour]{ID: "turn-black", Value: logic.Black, Label: e.Say(i18n.ToMove, i18n.Black)},
		widgets.Option[logic.Colour]{ID: "turn-white", Value: logic.White, Label: e.Say(i18n.ToMove, i18n.White)},
	)
}

func (e *editor) bar(room paint.Rect) layout.Box {
	const roomForWords = 300
	buttons := []widgets.Button{
		screen.Enabled(e.Button("undo", sprites.IconUndo, i18n.Undo, e.takeBack), len(e.undo) > 0),
		screen.Enabled(e.Button("clear", sprites.IconDelete, i18n.Clear, e.clear), e.draft.HasSetup()),
		screen.Enabled(e.Button("play", sprites.IconPlay, i18n.Play, e.play), e.position != nil && !e.position.Over()),
		screen.Enabled(e.Button("analyse", sprites.IconComputer, i18n.Analyse, e.analyse), e.position != nil),
		e.Button("back", sprites.IconClose, i18n.Close, e.Nav.Back),
	}
	if room.W < roomForWords {
		return e.UI.IconBar(buttons...)
	}
	return e.UI.Toolbar(len(buttons), buttons...)
}

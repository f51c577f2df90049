package analysis

import (
	"errors"
	"time"

	"fiverow/internal/coach/study"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/logic/record"
)

// lineKind says why the board shows a line that is no part of the tree.
type lineKind uint8

const (
	chosenLine  lineKind = iota // the player has chosen it, or is trying out its moves
	previewLine                 // it shows just for as long as it is pointed at
	betterLine                  // what the coach would have played in place of a move
	losingLine                  // how a move of the game loses
)

// tapping is something else than a move that a tap on the board does.
type tapping struct {
	owner  pane
	prompt i18n.Text
	do     func(logic.Point)
}

// core is what the panes share: the game, its tree, the line that is shown, and the board.
// It knows the panes only by their hooks.
type core struct {
	*screen.Kit
	routes Routes
	panel  *panel.Panel
	panes  []pane
	chosen pane   // the one whose tab is open
	onStep func() // called after each step by the player

	// Game is exported for the rig of the screens' tests.
	Game      *store.Game
	tree      *study.Tree
	savedAt   time.Time // of the version of the game that the tree shows
	saveTicks int       // until a change is saved

	line     *study.Line // nil while the board shows a move of the tree
	lineKind lineKind

	tapping *tapping // nil while a tap on the board plays a move

	analysing bool // all panes are offered, and not just the coach's verdicts
	hidden    bool // the whole app is out of sight
}

func newCore(k *screen.Kit, routes Routes, game *store.Game) *core {
	c := &core{
		Kit: k, routes: routes, panel: panel.New(k),
		Game: game, tree: study.Open(game.Record(), game.Played()), savedAt: game.Changed, analysing: game.Study,
	}
	c.panel.Squares = game.Squares
	c.panel.OnMove = c.play
	return c
}

// tellPanes calls a hook of each pane.
func (c *core) tellPanes(hook func(pane)) {
	for _, p := range c.panes {
		hook(p)
	}
}

// isOpen reports whether the analysis shows a pane because its tab was chosen.
func (c *core) isOpen(p pane) bool { return c.analysing && c.chosen == p }

// takeTaps hands the taps on the board to a pane, or with nil has them play moves again.
// They are about a move of the tree, so the board leaves any line.
func (c *core) takeTaps(t *tapping) {
	c.tapping = nil
	c.panel.OnPoint = nil
	c.panel.Board.Lock(t != nil)
	if t != nil {
		c.jumpTo(c.tree.At())
		c.tapping = t
		c.panel.OnPoint = t.do
	}
}

// hasTaps reports whether a pane gets the taps on the board.
func (c *core) hasTaps(p pane) bool { return c.tapping != nil && c.tapping.owner == p }

// canThink reports whether the computer may look at this game now.
func (c *core) canThink() bool { return !c.hidden && session.HelpAllowed(c.Game) }

// shown returns the position on the board.
func (c *core) shown() *logic.Position {
	if c.line != nil {
		return c.line.Position()
	}
	return c.tree.At().Position()
}

// shows reports whether the board shows a line of this kind.
func (c *core) shows(kind lineKind) bool { return c.line != nil && c.lineKind == kind }

// inLine reports whether the player has left the tree for a line. A preview does not count.
func (c *core) inLine() bool { return c.line != nil && c.lineKind != previewLine }

// present brings the board and its marks up to date.
func (c *core) present() {
	if p := c.shown(); p != c.panel.Position() {
		c.panel.Jump(p)
	}
	marks := board.Marks{Spoken: map[logic.Point]string{}}
	if c.line != nil {
		marks.Trial = c.line.From()
	} else if fork := c.tree.Fork(); fork != c.tree.At() {
		marks.Fork = fork.Position()
	}
	for _, p := range c.panes {
		p.mark(&marks)
	}
	c.panel.Board.Marks = marks
	c.Invalidate(screen.Everything)
}

// presentStep is present after a step by the player, which is heard if it is one move forward.
func (c *core) presentStep() {
	if p := c.shown(); p.Prev() == c.panel.Position() {
		c.panel.Show(p)
	}
	c.present()
	c.onStep()
}

// setPlace leaves any line for a node of the tree. The caller presents it.
func (c *core) setPlace(n *record.Node) {
	c.tree.GoTo(n)
	c.line = nil
	c.tellPanes(pane.placeChanged)
}

// jumpTo shows a node in silence.
func (c *core) jumpTo(n *record.Node) {
	c.setPlace(n)
	c.present()
}

// stepTo shows a node as a step by the player. It does nothing for nil.
func (c *core) stepTo(n *record.Node) {
	if n != nil {
		c.setPlace(n)
		c.presentStep()
	}
}

// step goes one move forward or back: in the line that is shown, or else in the tree. Back past a line's start leaves it.
func (c *core) step(by int) {
	switch {
	case c.line != nil && c.line.Shown+by < 0:
		c.stepTo(c.lineStart())
	case c.line != nil:
		c.stepInLine(c.line.Shown + by)
	case by < 0:
		c.stepTo(c.tree.At().Parent())
	default:
		c.stepTo(c.tree.Next())
	}
}

func (c *core) stepToStart() { c.stepTo(c.tree.Start()) }

func (c *core) stepToEnd() {
	if c.line != nil {
		c.stepInLine(len(c.line.Moves))
	} else {
		c.stepTo(c.tree.Last())
	}
}

// stepInLine shows so many of the line's moves. To step in a preview is to choose it.
func (c *core) stepInLine(shown int) {
	c.line.Shown = min(shown, len(c.line.Moves))
	if c.lineKind == previewLine {
		c.lineKind = chosenLine
	}
	c.presentStep()
}

// enterLine shows a line as a step by the player. It must start at the tree's place, or on the way there.
func (c *core) enterLine(line *study.Line, kind lineKind) {
	c.line, c.lineKind = line, kind
	c.presentStep()
}

func (c *core) leaveLine() { c.stepTo(c.tree.At()) }

// preview shows a line in silence and without motion, as nothing is being played. With nil the board shows the tree again.
func (c *core) preview(line *study.Line) {
	c.line, c.lineKind = line, previewLine
	c.present()
	c.panel.Board.Tick(true)
}

// lineStart returns the node from which the line starts.
func (c *core) lineStart() *record.Node {
	n := c.tree.At()
	for n.Position().Ply() > c.line.From().Ply() {
		n = n.Parent()
	}
	return n
}

// play makes a move from the board that is shown. The analysis keeps it, with those of a line that led to it.
// The plain review has no tools to take a change back, so there it is just tried out.
func (c *core) play(m logic.Move) {
	from := c.shown()
	if c.line == nil {
		from = c.tree.Base().Position()
	}
	_, err := from.Play(m)
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		c.panel.RefuseMove(bad)
		return
	}
	if c.analysing {
		c.addToTree(m)
	} else {
		c.tryOut(m)
	}
}

// tryOut shows a legal move, and leaves the tree as it is.
func (c *core) tryOut(m logic.Move) {
	line, kind := c.line, c.lineKind
	if line == nil {
		if known := study.Child(c.tree.Base(), m); known != nil {
			c.stepTo(known)
			return
		}
		line = study.NewLine(c.tree.Base().Position(), nil)
	}
	line = line.Then(m)
	if line != c.line { // the move is the player's own, and not the next of the coach's line
		kind = chosenLine
	}
	c.tellPanes(pane.placeChanged)
	c.enterLine(line, kind)
}

// addToTree puts the shown part of the line, if there is one, into the tree, and then more moves.
func (c *core) addToTree(more ...logic.Move) {
	var moves []logic.Move
	if c.line != nil {
		c.tree.GoTo(c.lineStart())
		moves = append(moves, c.line.Moves[:c.line.Shown]...)
	}
	var err error
	c.edit(func() {
		for _, m := range append(moves, more...) {
			err = c.tree.Play(m)
			if err != nil {
				return
			}
		}
		c.tellPanes(pane.placeChanged)
		c.panel.Show(c.tree.At().Position())
	})
	if err != nil {
		c.panel.Refuse(c.Say(i18n.StudyFull))
	}
}

// edit changes the tree. Saving takes longer the larger it is, so a large one waits for a pause.
func (c *core) edit(change func()) {
	const bytesATick = 500
	change()
	c.saveTicks = min(c.tree.Size()/bytesATick, 3*screen.Second)
	c.line = nil
	c.tellPanes(pane.treeChanged)
	c.present()
}

// saveWhenDue is called on each tick.
func (c *core) saveWhenDue() {
	c.saveTicks--
	if c.saveTicks <= 0 {
		c.save()
	}
}

func (c *core) save() {
	if !c.tree.Changed() {
		return
	}
	c.Game.Notes = c.tree.Keep()
	if !c.Game.Played() {
		c.Game.Position = c.Game.Notes.Position
	}
	c.Store.Save(c.Game)
	c.savedAt = c.Game.Changed
}

// reload takes over what another window, or a friend's move, has made of the game.
func (c *core) reload() {
	if c.tree.Changed() {
		return // the store keeps both versions when this one is saved
	}
	refreshed := c.Store.Refresh(c.Game)
	if !refreshed && c.Game.Changed.Equal(c.savedAt) {
		return
	}
	c.takeGame()
}

// takeGame makes the tree anew from the game.
func (c *core) takeGame() {
	c.savedAt = c.Game.Changed
	c.tree.Reload(c.Game.Record())
	c.tellPanes(pane.treeChanged)
	c.jumpTo(c.tree.At())
	c.tellPanes(pane.start)
}

// playOn asks who is to play, and starts a game from the board that is shown.
func (c *core) playOn() {
	openSeats(c.Kit, c.shown(), c.startGame)
}

// startGame starts a game from a position. It counts in no score.
func (c *core) startGame(m match.Match) {
	if m.Has(match.Live) {
		c.routes.Invite(m)
		return
	}
	c.routes.OpenGame(&store.Game{Match: m, Squares: c.Game.Squares, Unscored: true})
}

// newBoard asks for a game, and opens an empty study of it.
func (c *core) newBoard() {
	draft := study.Draft{Rules: c.shown().Rules()}.Cleared()
	dialog := &boardDialog{Kit: c.Kit, wanted: draft, done: func(chosen study.Draft) {
		c.Prefs.Analysis.Board = store.BoardOf(chosen.Rules)
		c.Prefs.Save()
		OpenReview(c.Kit, c.routes, emptyStudy(chosen.Rules, c.Game.Squares))
	}}
	dialog.open(i18n.NewBoard)
}

package rooms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// helpFinder has the room's games searched for missed fives and blocks, one after another, and remembers what was found.
type helpFinder struct {
	*Usher
	searched map[string]search // by the game's code

	job  think.Job
	code string // of the game that the job searches
	end  *logic.Position
}

// search is what was found in a game, as far as it had come.
type search struct {
	end   *logic.Position
	found []coach.Oversight
}

// miss is one oversight, with its game.
type miss struct {
	coach.Oversight
	game   live.Pairing
	before *logic.Position
	played logic.Move
}

// games returns those to search: all but one that the host is still playing, in which it would be a hint.
func (f *helpFinder) games() []live.Pairing {
	if f.room.History == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(f.room.History.Games), func(game live.Pairing) bool {
		_, own := colourIn(game, f.room.Me)
		return own && game.Result == ""
	})
}

// update goes a step further, and reports whether there is more to show.
func (f *helpFinder) update() bool {
	f.room.List()
	if f.job.Running() {
		answer, ok := f.job.Poll()
		if !ok && f.job.Running() {
			return false
		}
		f.job.Stop()
		f.searched[f.code] = search{f.end, answer.Oversights}
		return true
	}
	for _, game := range f.games() {
		b, known := f.room.Boards[game.Code]
		switch {
		case !known || game.Result != "" && !b.Over() && !b.Missing:
			f.room.Fetch(game.Code)
		case f.searched[game.Code].end != b.Position:
			f.code, f.end = game.Code, b.Position
			f.job.Ask(f.Host.Thinker(), think.Request{Task: think.Oversights, Position: b.Position})
			return false
		}
	}
	return false
}

// pupil is a player with all that they have missed, the earliest first.
type pupil struct {
	live.Standing
	misses []miss
	games  int // that were searched
}

// pupils returns the players in the order of the standings, and how many games have yet to be searched for the first time.
func (f *helpFinder) pupils() (all []pupil, unsearched int) {
	for _, p := range ranked(f.room.Room) {
		all = append(all, pupil{Standing: p})
	}
	for _, game := range f.games() {
		s, done := f.searched[game.Code]
		if !done {
			unsearched++
			continue
		}
		history := s.end.History()
		for i := range all {
			c, theirs := colourIn(game, all[i].ID)
			if !theirs {
				continue
			}
			all[i].games++
			for _, o := range s.found {
				if played, _ := history[o.Ply+1].Last(); history[o.Ply].Turn() == c {
					all[i].misses = append(all[i].misses, miss{o, game, history[o.Ply], played})
				}
			}
		}
	}
	return all, unsearched
}

// helpList is "Who needs help": a card for each player who has missed something, with a picture of each moment.
type helpList struct {
	screen.NoHooks
	*helpFinder
	all        []pupil
	unsearched int
	ready      bool                  // every game has been searched once
	rank       map[live.PlayerID]int // how many each had missed by then; the cards keep that order, so that none moves under a finger
	pane       widgets.Pane
}

func (*helpList) Name() string { return "help" }

func (*helpList) watchesBoards() bool { return true }

func (h *helpList) Leave() { h.job.Stop() }

func (h *helpList) Update() {
	if !h.update() && (h.ready || !h.room.List()) {
		return
	}
	all, unsearched := h.pupils()
	ready := h.ready || unsearched == 0 && h.room.List() && !h.job.Running()
	if ready || unsearched != h.unsearched {
		h.Invalidate(screen.Everything)
	}
	if !h.ready {
		h.rank = map[live.PlayerID]int{}
		for _, p := range all {
			h.rank[p.ID] = len(p.misses)
		}
	}
	slices.SortFunc(all, func(a, b pupil) int { return cmp.Or(h.rank[b.ID]-h.rank[a.ID], int(a.ID-b.ID)) })
	h.all, h.unsearched, h.ready = all, unsearched, ready
}

func (h *helpList) Describe(area paint.Rect) {
	var cards []layout.Box
	var flawless []string
	for _, p := range h.all {
		if len(p.misses) > 0 {
			cards = append(cards, h.card(p))
		} else if p.games > 0 {
			flawless = append(flawless, p.Name)
		}
	}
	body := h.UI.Scrolling(&h.pane, screen.Stack(
		h.UI.Paragraph(h.Say(i18n.AboutHelpList), widgets.Body.Sized(15).In(widgets.Muted)).Pad(widgets.Tight, 0),
		layout.Flow(screen.ColumnWidth, widgets.Wide, cards...),
		layout.If(flawless != nil, h.Section(h.Say(i18n.MissedNothing))),
		h.UI.Paragraph(strings.Join(flawless, h.Say(i18n.Comma)), widgets.Body).Pad(widgets.Tight, 0),
	))
	switch class := layout.ClassOf(area); {
	case !h.ready && h.room.Lost:
		body = notice(h.Kit, class, h.Say(i18n.Reconnecting))
	case !h.ready:
		body = notice(h.Kit, class, h.Say(i18n.SearchingGames))
	case cards == nil:
		body = notice(h.Kit, class, h.Say(i18n.NobodyMissed))
	}
	h.Nav.Page(screen.GridWidth, i18n.WhoNeedsHelp, layout.Box{}, body).Place(area)
}

func (h *helpList) card(p pupil) layout.Box {
	const narrowest, caption = 84, 20
	blocks := 0
	var pictures []layout.Box
	for i, m := range p.misses {
		kind := h.Say(i18n.MissedFive)
		if m.Block {
			blocks++
			kind = h.Say(i18n.MissedBlock)
		}
		node := widgets.Node{
			ID: input.ID("miss-" + strconv.Itoa(int(p.ID)) + "-" + strconv.Itoa(i+1)), Role: access.Button,
			Label: widgets.Spoken(p.Name, kind, whenWords(h.Usher, m)), Do: func() { h.Nav.Push(newMoment(h.Usher, p, i)) },
		}
		node.Draw = func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			if state != widgets.Resting {
				widgets.Panel(c, r, state)
			}
			drawCloseUp(c, r.CutTop(r.W, 0).Inset(2, 2), m, smallLook(h.Prefs))
			drawName(c, kind, widgets.Small.Centred(), r)
		}
		pictures = append(pictures, h.UI.Box(node).HeightFor(func(width float64) layout.Span { return layout.Exactly(width + caption) }))
	}
	badge := h.UI.Picture(func(c *paint.Canvas, r paint.Rect) { drawBadge(c, live.Standing{ID: p.ID, Name: p.Name}, r) })
	counts := h.Say(i18n.MissCounts, len(p.misses)-blocks, blocks)
	return h.UI.Card(screen.Stack(
		layout.Row(widgets.Gap, badge.Size(40, 40), h.UI.Caption(p.Name, counts, widgets.Title.Sized(18))).Height(52),
		layout.Fitting(func(width float64) layout.Box {
			return layout.Grid(layout.Columns(width, narrowest, widgets.Tight), widgets.Tight, pictures...)
		}),
	).Pad(12, widgets.Gap))
}

// drawCloseUp paints the part of the board on which something was missed.
func drawCloseUp(c *paint.Canvas, r paint.Rect, m miss, look board.Look) {
	const linesShown = 8
	lines := float64(m.before.Rules().Size)
	middle := m.Better.To
	if len(m.Rows) > 0 {
		middle = m.Rows[0][len(m.Rows[0])/2]
	}
	side := r.W * max(1, lines/linesShown)
	shift := func(line float64) float64 { return min(side-r.W, max(0, side*(line+1)/(lines+1)-r.W/2)) }
	whole := paint.Rect{X: r.X - shift(float64(middle.Col)), Y: r.Y - shift(lines-1-float64(middle.Row)), W: side, H: side}
	look.Unmarked = true
	c.Clipped(r, func() { board.Picture(c, whole, m.before, look, m.marks()) })
}

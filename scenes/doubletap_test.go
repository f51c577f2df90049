package scenes

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
	"fiverow/scenes/learn"
)

// places are short ways to every screen and dialog. A word with a colon is a file or a live game to open, and any other a control to press.
var places = []string{
	"", "animals", "options", "options options-clock clock-5", "settings", "settings language", "rules", "learn", "learn puzzles", "learn puzzles puzzle-1", "learn daily", "first-lesson",
	"file:gotoku menu", "file:gotoku", "file:gotoku undo", "file:gotoku more", "file:gotoku more resign", "file:gotoku more offer-draw",
	"file:gotoku more send", "file:gotoku more send done", "file:gotoku file:bad", "file:renju h8", "file:swap2", "file:several",
	"fork", "file:study more send", "file:charset", "file:warning",
	"file:renju more export-other", "file:gift menu games search", "file:gift menu games search filter",
	"file:gift", "file:gift more", "file:gift practise", "file:stones", "file:gift review", "file:gift review first next",
	"file:gotoku file:gift file:stones file:renju menu games", "file:gotoku file:gift file:stones file:renju menu games game-3-more",
	"file:gotoku file:gift file:stones menu games game-1-more delete game-1-more delete deleted",
	"file:gotoku menu games game-1-more delete deleted empty",
	"player", "player add-player done player edit-player", "player add-player done file:gotoku menu player edit-player remove-player yes removed",
	"player add-player done opponent-friend rival", "player progress", "player backup", "options options-handicap handicap-2",
	"opponent-friend options options-clock clock-3 done card-gotoku c3 clock-white",
	"games analysis", "games analysis change-game", "games analysis h8 more", "games analysis h8 more play-from", "file:study",
	"file:study tab-notes", "file:study first next delete", "games editor h8", "games editor h8 change-game rules-gobang",
	"opponent-online", "opponent-online card-gotoku", "opponent-online enter-code", "live:join", "live:watch", "live:open", "live:play", "live:play say",
	"live:play hint", "live:play more", "live:play more invite", "live:play menu", "live:asked", "live:gone", "live:over", "live:over rematch",
}

var placeFiles = map[string]string{
	"gotoku": topics.Gotoku6 + "c3 d4", "gift": gotokuGift, "stones": "game: gomoku\nsize: 9\nstones: 10\n\n" + slidingMoves, "bad": "h8 h8",
	"charset": "(;PB[Ren\xe9];B[hh])", "warning": "(;KM[5.5];B[hh])",
	"study":   "(;GM[4];B[hh]C[Here.](;W[ii];B[jj])(;W[hi]))",
	"several": "(;B[aa])(;B[bb])(;B[cc])(;B[dd])", "renju": "game: renju\n\ng8 a1 i8 a3 h7 a5 h9 a9", "swap2": "game: renju\nopening: swap2\n\nh8 i9 j10",
}

func arriveAt(t *testing.T, window paint.Vec, place string) *rig {
	t.Helper()
	r := newRig(t, window)
	r.touch, r.thinker = true, &manual{}
	for step := range strings.FieldsSeq(place) {
		if name, isFile := strings.CutPrefix(step, "file:"); isFile {
			r.bring(placeFiles[name])
			continue
		}
		if step == "fork" {
			r.showFork()
			continue
		}
		if name, isLive := strings.CutPrefix(step, "live:"); isLive {
			r.showLive(name)
			continue
		}
		require.True(t, r.has(step), "%s: no %s", place, step)
		r.do(input.Activate{ID: input.ID(step)})
	}
	return r
}

func (r *rig) touchAt(at paint.Vec) {
	r.do(input.Pointer{Phase: input.Down, Touch: true, X: at.X, Y: at.Y}, input.Pointer{Phase: input.Up, Touch: true, X: at.X, Y: at.Y})
}

func (r *rig) everything() string {
	all, err := json.Marshal([]any{r.screen.Name, r.screen.Controls, r.backend, r.links, len(r.exports)})
	require.NoError(r, err)
	return string(all)
}

// repeatable are the buttons that are meant to be pressed again and again.
var repeatable = regexp.MustCompile(`^(play/(undo|redo)|result/undo|review/(previous|next)|moments/(previous|step)|(menu|review)/(harder|easier)|(menu|review|editor)/(.*-less|.*-more|undo)|.*/copy)$`)

func TestADoubleTapOnAnyControlDoesWhatOneTapDoes(t *testing.T) {
	for _, window := range []paint.Vec{{X: 390, Y: 720}, {X: 844, Y: 390}} {
		for _, place := range places {
			t.Run(fmt.Sprint(window, place), func(t *testing.T) {
				t.Parallel()
				start, kinds := arriveAt(t, window, place).screen, map[string]int{}
				for i, c := range start.Controls {
					kind, _, _ := strings.Cut(string(c.ID), "-")
					kinds[kind]++
					if c.Role != access.Button || c.Disabled || c.Y+c.H > window.Y || kinds[kind] > 8 {
						continue
					}
					r := arriveAt(t, window, place)
					at := paint.Vec{X: c.X + c.W/2, Y: c.Y + c.H/2}
					r.touchAt(at)
					r.wait([]int{8, 17}[i%2]) // 130 or 280 ms
					once := r.everything()
					r.touchAt(at.Plus(paint.Vec{X: 4.3, Y: 4.3}))
					if !repeatable.MatchString(start.Name + "/" + string(c.ID)) {
						assert.True(t, once == r.everything(), "a second tap on %s leads to %s", c.ID, r.text())
					}
				}
			})
		}
	}
}

func TestQuickRepeatsCount(t *testing.T) {
	for _, window := range []paint.Vec{phone, {X: 844, Y: 390}, desktop, {X: 1920, Y: 900}} {
		r := newRig(t, window)
		r.seat(blackWins, logic.Black, level(0))
		again := func(id string, times int) {
			c, _ := r.control(id)
			for range times {
				r.touchAt(paint.Vec{X: c.X + c.W/2, Y: c.Y + c.H/2})
				r.wait(8)
			}
			r.wait(screen.Second)
		}
		again("undo", 3)
		assert.Equal(t, 6, r.board().Ply(), "Undo keeps its place from the result to the game")
		again("redo", 4)
		require.Equal(t, "result", r.screen.Name)
		r.thinker = &manual{}
		r.tap("review", "first")
		again("next", 3)
		assert.Equal(t, 3, r.board().Ply())
	}
}

func TestATapAfterAWrongMoveMakesTheNext(t *testing.T) {
	r := newRig(t, desktop)
	r.tap("learn", "puzzles", "puzzle-1", "hint")
	right := *r.panel().Board.Marks.Move
	r.moves(r.board().Legal()[0].String())
	r.wait(screen.Second / 2)
	require.Contains(t, r.text(), "Try another move!")
	r.tap(right.To.String())
	r.wait(screen.Second)
	assert.Contains(t, r.text(), "Solved")

	r.tap("back", "back", "lesson-five")
	step := r.Nav.Top().(*learn.Lesson).Step
	r.moves("a1")
	r.wait(3 * screen.Second)
	r.tap("a2")
	last, _ := r.board().Last()
	assert.Equal(t, point("a2"), last.To)
	assert.Same(t, step.Position, r.board().Prev())
}

package scenes_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/journey"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes"
	"fiverow/scenes/scenetest"
)

// places are short ways to every screen and dialog.
// A word with a colon is a file, a live game or a room to open, and any other a control to press.
var places = []string{
	"", "card-gomoku", "card-gomoku options", "card-gotoku options clock-5", "settings", "settings language", "card-gomoku rules",
	"map", "map prizes", "map stop-fox",
	"learn", "learn puzzles", "learn puzzles puzzle-1", "learn daily", "play",
	"play child-no", "play child-no g5 wait next e5 wait next b2 wait", "stop:find-five child-no", "stop:first-win child-no",
	"file:gotoku menu", "file:gotoku", "file:gotoku undo", "file:gotoku more", "file:gotoku more resign", "file:gotoku more offer-draw",
	"file:gotoku more share", "file:gotoku more share done", "file:gotoku file:bad", "file:renju h8", "file:swap2", "file:several",
	"file:taraguchi", "file:soosyrv", "file:soosyrv choose-number choose-black a1 a2 a3 a4",
	"fork", "file:study more share", "file:charset", "file:warning",
	"file:renju more share", "file:gift menu games search", "file:gift menu games search filter",
	"file:gift", "file:gift more", "file:gift review practise", "file:stones", "file:gift review", "file:gift review first next",
	"file:gotoku file:gift file:stones file:renju menu games", "file:gotoku file:gift file:stones file:renju menu games game-3-more",
	"file:gotoku file:gift file:stones menu games game-1-more delete game-1-more delete deleted",
	"file:gotoku menu games game-1-more delete deleted empty",
	"player", "player add-player done player edit-player",
	"player add-player done file:gotoku menu player edit-player remove-player yes removed",
	"player add-player done card-gomoku opponent-friend rival", "player progress", "player backup",
	"card-gomoku options options-handicap handicap-2",
	"card-gotoku opponent-friend options clock-3 done start c3 clock-white",
	"games analysis", "games analysis change-game", "games analysis h8 more", "games analysis h8 more play-from", "file:study",
	"file:study more diagram", "file:study more details",
	"file:study tab-notes", "file:study first next delete", "games editor h8", "games editor h8 change-game rules-gobang",
	"games collections", "file:several keep back games collections", "file:several explore", "file:several explore collection",
	"newcomer card-gobang start",
	"friends", "card-gotoku opponent-online start", "friends enter-code",
	"friends: friends", "friends: friends friend-0-more", "friends: friends friend-0-more remove-friend", "friends: friends challenge-0",
	"friends:challenging", "friends:days more other-device",
	"live:join", "live:watch", "live:open", "live:play", "live:play say",
	"live:play hint", "live:play more", "live:play more share", "live:play menu", "live:asked", "live:gone", "live:over", "live:over rematch",
	"room:0", "room:0 back friends host-room", "room:0 back friends quick-match", "room:1", "room:1 more", "room:1 more players",
	"room:1 player-1", "room:1 player-1 remove", "room:1 boards board-1 set-result", "room:1 more help",
}

var placeFiles = map[string]string{
	"gotoku": scenetest.Gotoku6 + "c3 d4", "gift": scenetest.GotokuGift,
	"stones": "game: gomoku\nsize: 9\nstones: 10\n\n" + scenetest.SlidingMoves, "bad": "h8 h8",
	"charset": "(;PB[Ren\xe9];B[hh])", "warning": "(;KM[5.5];B[hh])",
	"study":   "(;GM[4];B[hh]C[Here.](;W[ii];B[jj])(;W[hi]))",
	"several": "(;B[aa])(;B[bb])(;B[cc])(;B[dd])",
	"renju":   "game: renju\n\ng8 a1 i8 a3 h7 a5 h9 a9", "swap2": "game: renju\nopening: swap2\n\nh8 i9 j10",

	"taraguchi": "game: renju\nopening: taraguchi-10\n\nh8 h9 h6 i7", "soosyrv": "game: renju\nopening: soosyrv-8\n\nh8 h9 h6 i7",
}

func arriveAt(t *testing.T, window paint.Vec, place string) *scenetest.Rig {
	t.Helper()
	r := scenetest.New(t, window)
	r.Touch = true
	r.Brain = &scenetest.Manual{}
	for step := range strings.FieldsSeq(place) {
		if name, isFile := strings.CutPrefix(step, "file:"); isFile {
			r.Bring(placeFiles[name])
			continue
		}
		if id, isStop := strings.CutPrefix(step, "stop:"); isStop {
			r.OpenStop(journey.ByID(id))
			r.Wait(1)
			continue
		}
		if step == "wait" {
			r.Wait(3 * screen.Second)
			continue
		}
		if step == "newcomer" {
			r.SkipsDemos = false
			continue
		}
		if step == "fork" {
			showFork(r)
			continue
		}
		if name, withFriends := strings.CutPrefix(step, "friends:"); withFriends {
			r.ShowFriends(name)
			continue
		}
		if name, isLive := strings.CutPrefix(step, "live:"); isLive {
			r.ShowLive(name)
			continue
		}
		if round, isRoom := strings.CutPrefix(step, "room:"); isRoom {
			scenetest.NewStillRoom(r, 4, int(round[0]-'0')).Show(r)
			continue
		}
		if strings.HasPrefix(place, "room:") {
			r.Wait(4) // for the room's answers
		}
		require.True(t, r.Has(step), "%s: no %s", place, step)
		r.Do(input.Activate{ID: input.ID(step)})
	}
	return r
}

func touchAt(r *scenetest.Rig, at paint.Vec) {
	r.Do(input.Pointer{Phase: input.Down, Touch: true, X: at.X, Y: at.Y}, input.Pointer{Phase: input.Up, Touch: true, X: at.X, Y: at.Y})
}

func everything(r *scenetest.Rig) string {
	controls := slices.Clone(r.Screen.Controls)
	for i, c := range controls {
		if c.Role == access.Cell && r.Screen.Name == scenes.ResultName { // the board glides to its place by itself
			controls[i].X, controls[i].Y = 0, 0
		}
	}
	all, err := json.Marshal([]any{r.Screen.Name, controls, r.Backend, r.Links, len(r.Exports)})
	require.NoError(r, err)
	return string(all)
}

// repeatable are the buttons that are meant to be pressed again and again.
var repeatable = regexp.MustCompile(`^(hosting/rounds-.*|play/(undo|number-.*)|review/(previous|next)|moments/(previous|step)|` +
	`review/(harder|easier)|(start|review|editor)/(.*-less|.*-more|undo)|rules/show-.*|.*/copy)$`)

func TestADoubleTapOnAnyControlDoesWhatOneTapDoes(t *testing.T) {
	for w, window := range []paint.Vec{{X: 390, Y: 720}, {X: 844, Y: 390}} {
		for p, place := range places {
			if testing.Short() && p%12 != 6*w { // a sixth of the places, each in one window
				continue
			}
			t.Run(fmt.Sprint(window, place), func(t *testing.T) {
				t.Parallel()
				start := arriveAt(t, window, place).Screen
				kinds := map[string]int{}
				for i, c := range start.Controls {
					kind, _, _ := strings.Cut(string(c.ID), "-")
					kinds[kind]++
					if c.Role != access.Button || c.Disabled || c.Y+c.H > window.Y || kinds[kind] > 8 {
						continue
					}
					r := arriveAt(t, window, place)
					at := paint.Vec{X: c.X + c.W/2, Y: c.Y + c.H/2}
					touchAt(r, at)
					r.Wait([]int{8, 17}[i%2]) // 130 or 280 ms
					once := everything(r)
					touchAt(r, at.Plus(paint.Vec{X: 4.3, Y: 4.3}))
					if !repeatable.MatchString(start.Name + "/" + string(c.ID)) {
						assert.True(t, once == everything(r), "a second tap on %s leads to %s", c.ID, r.Text())
					}
				}
			})
		}
	}
}

func TestQuickRepeatsCount(t *testing.T) {
	for _, window := range []paint.Vec{scenetest.Phone, {X: 844, Y: 390}, scenetest.Desktop, {X: 1920, Y: 900}} {
		r := scenetest.New(t, window)
		r.Seat(scenetest.BlackWins, logic.Black, scenetest.Level(0))
		again := func(id string, times int) {
			c, _ := r.Control(id)
			for range times {
				touchAt(r, paint.Vec{X: c.X + c.W/2, Y: c.Y + c.H/2})
				r.Wait(8)
			}
			r.Wait(screen.Second)
		}
		r.Tap("more", "undo")
		r.Wait(screen.Second)
		again("undo", 2)
		assert.Equal(t, 6, r.Board().Ply())
		r.Tap("more", "redo", "more", "redo", "more", "redo")
		r.Land()
		require.Equal(t, "result", r.Screen.Name)
		r.Brain = &scenetest.Manual{}
		r.Tap("review", "first")
		again("next", 3)
		assert.Equal(t, 3, r.Board().Ply())
	}
}

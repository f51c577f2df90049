package scenes

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
)

var tourDir = flag.String("tour", "", "write a picture of every stop of the tour to this `folder`")

var tourStops = flag.String("stops", "", "write pictures of just the stops that match this `regexp`")

const (
	gomokuMoves  = "h8 i9 i7 g9 h9 h7 j8 i8 j6 k5 j7 j9 h10 g6 k10 k7 g8 h11 k6"
	gobangMoves  = "h8 i8 g9 j8 i9 h9 k8 g10 j9 i7 h10 g8 f7 j7 i10 k7 f11 h7"
	slidingMoves = "e5 d4 f4 d6 d5 f5 e4 e6 c6 b7 f3 g2 g3 h2 e3 d3 c5 b5 h3 i3"
	gotokuMoves  = "c3 d4 d3 b3 c4 c5 e3 d2 b5 e2 b2 e5 *d4 *e3"
	gotokuGift   = "game: gotoku\n\nc3 b4 d2 c4 e2 d4 *c4 e4 a1 a4 *e1"
	lostGame     = "game: gomoku\nsize: 9\n\ne5 e6 d4 a1 f6 a2 c3 b2 g7"
)

// tour visits every screen in its fullest states, and calls stop at each.
func tour(r *rig, stop func(name string)) {
	brain := &manual{}
	r.thinker = brain
	visit := settling(r, stop)
	visit("menu")
	r.tap("animals")
	visit("animals")
	r.tap("animal-rabbit")
	r.tap("options")
	visit("options")
	r.tap("form-renju")
	visit("options-renju")
	r.tap("form-gomoku", "options-clock", "clock-5", "time-two-less")
	visit("options-clock")
	r.tap("clock-off", "done", "settings")
	visit("settings")
	r.tap("language")
	visit("languages")
	r.tap("close", "back", "rules")
	for _, info := range topics.All {
		r.tap("topic-" + string(info.ID))
		visit("rules-" + string(info.ID))
	}
	r.tap("back", "games")
	visit("games-empty")

	r.tap("back", "card-gomoku")
	r.moves("h8")
	visit("thinking")
	r.tap("menu", "opponent-friend", "card-gomoku")
	r.moves(gomokuMoves)
	r.tap("hint")
	hint := coach.Hint{Move: r.board().Legal()[100], Reason: coach.StopsOpenThree, WinsIn: 12}
	brain.last().answers <- think.Answer{Hint: hint}
	visit("hint-area")
	r.tap("hint")
	visit("hint-idea")
	r.tap("hint")
	visit("gomoku")
	r.tap("more")
	visit("more")
	r.tap("export-other")
	visit("formats")
	r.tap("close", "more", "resign")
	visit("resign")
	r.tap("no", "more", "send")
	visit("send")
	r.tap("done")
	visit("by-link")

	r.tap("menu", "settings", "threats-on", "back", "card-gobang")
	r.moves(gobangMoves)
	brain.last().answers <- <-prompt{}.Ask(r.Context(), brain.last().Request)
	visit("gobang")
	r.tap("menu", "card-sliding")
	r.moves(slidingMoves)
	r.tap("e6")
	visit("sliding")
	r.tap("menu", "settings", "face-to-face", "back", "card-gotoku")
	r.moves(gotokuMoves)
	visit("gotoku")
	r.tap("dot")
	visit("gotoku-dot")

	r.tap("menu", "settings", "face-to-face", "back", "options", "options-clock", "clock-10", "done", "card-gobang")
	r.moves("h8 i8 a1 j8 k8")
	r.pass(9*time.Minute + 20*time.Second)
	visit("clock-gobang")
	r.tap("more", "settings")
	visit("clock-settings")
	r.tap("back", "menu", "card-gotoku")
	r.moves("c3 d4")
	visit("clock-gotoku")
	r.tap("clock-black")
	visit("paused")
	r.tap("go-on", "more", "settings")
	for !r.session.Game.Over() {
		r.pass(time.Second)
	}
	visit("flag-settings")
	r.tap("back")
	r.tap("menu", "options", "form-renju", "swap2", "done", "card-gomoku")
	r.moves("g8")
	visit("swap2-placing")
	r.moves("k11 i8")
	visit("swap2-choice")
	r.tap("choose-white")
	r.moves("l12 h7 k4 h9 d12")
	visit("renju")
	r.do(input.Activate{ID: "h8"})
	visit("renju-forbidden")
	r.tap("yes")
	visit("result-renju")
	r.tap("menu", "options", "form-gomoku", "swap2", "options-clock", "clock-off", "done")

	r.bring(gotokuGift)
	visit("result-gotoku")
	r.bring("game: gomoku\nsize: 9\nstones: 10\n\n" + slidingMoves)
	visit("result-stones")
	r.bring("(;GM[4]PB[Åsa Lindqvist-Öberg]PW[Maximilian Oberhuber]RE[W+R];B[hh])(;GM[4];B[aa];W[aa])(;GM[4]RU[Renju];B[hh];W[ii])")
	visit("file")
	r.bring("h8 h8")
	visit("bad-file")
	r.bring(lostGame)
	visit("result")
	r.tap("review")
	for ply, move := range r.board().Moves() {
		note := coach.Note{Ply: ply, Colour: r.board().History()[ply].Turn(), Move: move, Best: move, Value: min(ply*ply*30, coach.MaxValue)}
		if ply == 5 {
			note.Verdict, note.Best, note.LosesIn = coach.Blunder, r.board().Moves()[6], 2
			note.Line, note.Punishment = r.board().Moves()[6:], r.board().Moves()[5:]
		}
		brain.last().answers <- think.Answer{Note: note}
		r.wait(1)
	}
	close(brain.last().answers)
	visit("review")
	r.tap("where")
	visit("review-better")
	r.tap("next", "next")
	visit("review-line")
	r.tap("back-to-game", "why", "last")
	visit("review-why")
	r.tap("back-to-game", "first")
	r.do(input.Activate{ID: "b7"})
	visit("review-trial")

	r.tap("back")
	r.Nav.Notify(r.Say(i18n.GameNotSaved))
	visit("notice")
	r.seat(forbiddenBlock, logic.Black, level(2))
	brain.last().answers <- <-prompt{}.Ask(r.Context(), brain.last().Request)
	visit("forbidden-block")
	r.tap("menu")
	visit("menu-continue")
	r.tap("games")
	visit("games")
	r.tap("search", "filter")
	visit("filter")
	r.tap("filter-finished", "done")
	visit("search")
	r.tap("end-search", "game-2-more")
	visit("games-more")
	r.tap("delete", "deleted")
	visit("deleted")
	r.tap("back", "back")
	tourCharacters(r, brain, visit)
	tourLinks(r, visit)
}

func TestTour(t *testing.T) {
	walkTour(t, func(r *rig, stop func(name string)) {
		tourNames(r, stop)
		tour(r, stop)
	})
}

// settling returns a stop that first lets all motion and every notice end.
func settling(r *rig, stop func(name string)) func(name string) {
	return func(name string) {
		r.wait(2 * screen.Second)
		stop(name)
	}
}

// walkTour runs a walk through some screens in windows of eleven sizes, five of them in every language, and checks each stop.
// A short run takes one window. The flags -tour and -stops write pictures.
func walkTour(t *testing.T, walk func(r *rig, stop func(name string))) {
	tight := []paint.Vec{smallest, {X: 480, Y: 320}, phone, {X: 640, Y: 360}, desktop} // these get every language
	windows := append(slices.Clip(tight), []paint.Vec{
		{X: 390, Y: 844}, {X: 844, Y: 390}, {X: 500, Y: 500}, {X: 768, Y: 1024}, {X: 1024, Y: 768}, {X: 3840, Y: 2160},
	}...)
	for _, window := range windows {
		for _, lang := range catalogues.All() {
			wanted := slices.Contains(tight, window) || lang.Code == "en" || lang.Code == "de" || *tourDir != ""
			if !wanted || testing.Short() && (window != smallest || lang.Code != "de") {
				continue
			}
			name := fmt.Sprintf("%vx%v-%s", window.X, window.Y, string(lang.Code))
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				needFont(t, lang)
				r := newRig(t, window)
				r.locale, r.touch, r.backend = string(lang.Code), true, &counting{Memory: store.Memory{}}
				if *tourDir != "" && min(window.X, window.Y) < 500 {
					r.screenFit.Scale = 2
				}
				r.launch(window)
				walk(r, func(stop string) {
					checkStop(r, stop)
					if *tourDir != "" && regexp.MustCompile(*tourStops).MatchString(stop) {
						writePNG(t, filepath.Join(*tourDir, name+"-"+stop+".png"), r.frame())
					}
				})
			})
		}
	}
}

func checkStop(r *rig, stop string) {
	assert.Empty(r, r.UI.Clipped, stop)
	assert.NotContains(r, r.text(), "%!", stop)
	checkControls(r, stop)
	checkNotice(r, stop)
	if backend, ok := r.backend.(*counting); ok && (r.Lang == i18n.English || testing.Short()) {
		checkDescribing(r, backend, stop)
	}
}

// checkDescribing has a screen read nothing and change nothing as it is described.
func checkDescribing(r *rig, backend *counting, stop string) {
	reads, stored, said, controls := backend.reads, maps.Clone(backend.Memory), len(r.spoken), r.UI.Controls(1)
	r.Invalidate(screen.Everything)
	r.refresh()
	require.Equal(r, []any{reads, stored, said, controls}, []any{backend.reads, backend.Memory, len(r.spoken), r.UI.Controls(1)}, stop)
}

// checkControls has every control be inside the window once it is focused, and big enough to press.
func checkControls(r *rig, stop string) {
	seen := map[input.ID]bool{}
	for _, listed := range r.screen.Controls {
		id := listed.ID
		if id == "" || listed.Role == access.Cell && id != "a1" {
			continue
		}
		assert.False(r, seen[id], "%s: two controls are called %s", stop, id)
		seen[id] = true
		if listed.Y+listed.H > r.Window.Y && !strings.HasPrefix(string(id), "game-") {
			r.do(input.Focus{ID: id}, input.Focus{})
			defer r.do(input.Scroll{By: -1e6})
		}
		c, _ := r.control(string(id))
		assert.True(r, c.X >= 0 && c.X+c.W <= r.Window.X && (c.Y+c.H <= r.Window.Y || strings.HasPrefix(string(id), "game-")), "%s: %+v is off the screen", stop, c)
		assert.True(r, c.Role == access.Cell || min(c.W, c.H) >= 34, "%s: %+v is too small", stop, c)
	}
}

func writePNG(tb testing.TB, path string, img image.Image) {
	tb.Helper()
	file, err := os.Create(path)
	require.NoError(tb, err)
	require.NoError(tb, png.Encode(file, img))
	require.NoError(tb, file.Close())
}

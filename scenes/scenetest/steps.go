package scenetest

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/testkit/gametest"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
)

func (r *Rig) Line() string { return strings.Trim(fmt.Sprint(r.Board().Moves()), "[]") }

// Saved returns the record of the game that was stored last, as a new window would read it.
func (r *Rig) Saved() string {
	r.Helper()
	s := store.Open(r.Backend)
	require.NotEmpty(r, s.Games())
	return string(s.Load(s.Games()[0]).Record().Five())
}

// Start begins a game from the menu: it opens a card, makes some choices in its panel, and presses Start.
func (r *Rig) Start(card string, choices ...string) {
	r.Helper()
	r.Tap("card-" + card)
	r.Tap(choices...)
	r.Tap("start")
}

// SendLink sends a game's link, by its Send button or else through Share, and closes the dialog.
func (r *Rig) SendLink() {
	r.Helper()
	if r.Has("send") {
		r.Tap("send")
	} else {
		r.Tap("more", "share", "copy")
	}
	if r.Has("done") {
		r.Tap("done")
	} else {
		r.Tap("close")
	}
}

func (r *Rig) AnalysisOf() {
	r.Tap("games", "analysis")
}

func (r *Rig) EditorFor(game logic.Game, choices ...string) {
	r.Tap("learn", "editor", "change-game", "rules-"+game.String())
	r.Tap(append(choices, "done")...)
}

func (r *Rig) Write(id input.ID, text string) { r.Do(input.Typed{ID: id, Text: text}) }

func (r *Rig) Stored() (games []*store.Game) {
	s := store.Open(r.Backend)
	for _, e := range s.Games() {
		games = append(games, s.Load(e))
	}
	return games
}

var Small = paint.Vec{X: 480, Y: 320}

// Pixel returns the colour at a share of a cell's width to the right of its middle.
func (r *Rig) Pixel(id string, right float64) color.RGBA {
	c, _ := r.Control(id)
	return r.Frame().RGBAAt(int(c.X+c.W*(0.5+right)), int(c.Y+c.H/2))
}

func IsWhite(c color.RGBA) bool { return c.B > 150 }

func IsBlack(c color.RGBA) bool { return c.R < 90 }

func (r *Rig) Ends(words string) {
	r.Helper()
	r.Land()
	assert.Equal(r, "result", r.Screen.Name)
	assert.Contains(r, r.Text(), words)
}

func (r *Rig) AddPlayer(name string) {
	r.Helper()
	r.Tap("player", "add-player")
	r.Do(input.Typed{ID: "player-name", Text: name})
	r.Tap("done")
}

// EndGame has one of the two players resign, and waits for the result.
func (r *Rig) EndGame(loser match.Player) {
	r.Current.Resign(r.Current.Game.Colour(loser))
	r.Wait(screen.Second)
}

// PlayOut makes a move for each side, with no search, and ends the game.
func (r *Rig) PlayOut(loser match.Player) {
	for range 2 {
		r.Current.Act(r.Current.Game.Turn(), match.Moving{Move: r.Board().Legal()[0]})
	}
	r.EndGame(loser)
}

// SettleRating goes from result to result, and wins and loses rematches in turn, until the player's rating has settled.
func (r *Rig) SettleRating() {
	for loser := match.Two; !r.Store.Results().Rating(r.Board().Rules().Game).Settled(); loser = 1 - loser {
		require.Less(r, len(r.Store.Results()), 40)
		r.Tap("rematch")
		r.PlayOut(loser)
	}
}

// BecomeChild turns the child's switch on, from the menu.
func (r *Rig) BecomeChild() { r.Tap("player", "edit-player", "child", "done") }

var (
	RandomSteps = flag.Int("steps", 6000, "how many random actions TestRandomInput makes")
	RandomSeed  = flag.Uint64("seed", 1, "the seed of TestRandomInput")
)

func (r *Rig) Label(id string) string {
	c, _ := r.Control(id)
	return c.Label
}

// Constants counts an enumeration's values in its package's source, so that a new one is noticed without being listed anywhere.
func Constants(t *testing.T, folder, kind string) int {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(gametest.Root(t), folder, "*.go"))
	require.NoError(t, err)
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		require.NoError(t, err)
		for _, decl := range file.Decls {
			if block, ok := decl.(*ast.GenDecl); ok && block.Tok == token.CONST {
				if first, ok := block.Specs[0].(*ast.ValueSpec).Type.(*ast.Ident); ok && first.Name == kind {
					return len(block.Specs)
				}
			}
		}
	}
	require.Fail(t, "no such enumeration", kind)
	return 0
}

// SecondTab opens another window on the same stored data.
func (r *Rig) SecondTab() *Rig {
	tab := New(r.TB, Phone)
	tab.Backend, tab.Kept, tab.Brain = r.Backend, r.Kept, r.Brain
	tab.Launch(Phone)
	return tab
}

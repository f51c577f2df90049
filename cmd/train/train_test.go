package main

import (
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones/network"
	"fiverow/internal/engine/weights"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

func selfPlay(t *testing.T, kinds ...string) (path string) {
	t.Helper()
	var games bytes.Buffer
	for _, kind := range kinds {
		require.NoError(t, run(strings.Fields("play -games 20 -nodes 100 -game "+kind), &games))
	}
	for line := range strings.Lines(games.String()) {
		g, err := parseGame(line, map[string]*logic.Position{})
		require.NoError(t, err)
		require.Equal(t, line, g.String()+"\n")
	}
	path = filepath.Join(t.TempDir(), "games.txt")
	require.NoError(t, os.WriteFile(path, games.Bytes(), 0o600))
	return path
}

func TestTrainingLearnsWhatTheEngineThenSays(t *testing.T) {
	tools.Slow(t, "it takes long")
	games, _, err := readGames([]string{selfPlay(t, "freestyle", "gobang", "gomoku -slide -games 50")})
	require.NoError(t, err)
	m := newTrainer(0.7)
	before := m.measure(games)
	m.train(slices.Repeat([][]game{games}, 40), 0.002, func(int, int) {})
	heads := 0
	for head, after := range m.measure(games) {
		if after.choices > 100 {
			heads++
			require.Less(t, after.value, before[head].value*0.9, head)
			require.Less(t, after.policy, before[head].policy*0.9, head)
		}
	}
	require.GreaterOrEqual(t, heads, 3)
	requireAgreement(t, m.file(), games)
}

func TestFitWritesWeights(t *testing.T) {
	tools.Slow(t, "it takes long")
	path := filepath.Join(t.TempDir(), "weights.bin")
	older := selfPlay(t, "standard")
	games := selfPlay(t, "freestyle", "renju", "gobang", "gobang -slide")
	require.NoError(t, run([]string{"fit", "-epochs", "3", "-older", older, "-o", path, games}, io.Discard))
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Len(t, file, len(weights.Stones))
	require.NotZero(t, network.Load(string(file)).Heads[1].Offsets)
}

func TestFittingGoesOnFromAFile(t *testing.T) {
	tools.Slow(t, "it takes long")
	path := filepath.Join(t.TempDir(), "weights.bin")
	games := selfPlay(t, "freestyle")
	require.NoError(t, os.WriteFile(path, []byte(weights.Stones), 0o600))
	require.NoError(t, run([]string{"fit", "-from", path, "-rate", "0", "-o", path, games}, io.Discard))
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	require.True(t, weights.Stones == string(file))
	require.ErrorContains(t, run([]string{"fit", "-from", games, "-o", path, games}, io.Discard), "holds no weights")
}

func TestFittingForSlidingLeavesTheOtherGamesAsTheyAre(t *testing.T) {
	tools.Slow(t, "it takes long")
	path := filepath.Join(t.TempDir(), "weights.bin")
	games := selfPlay(t, "freestyle", "gomoku -slide -games 100")
	require.ErrorContains(t, run([]string{"fit", "-sliding", "-o", path, games}, io.Discard), "needs -from")
	require.NoError(t, os.WriteFile(path, []byte(weights.Stones), 0o600))
	require.NoError(t, run([]string{"fit", "-from", path, "-sliding", "-o", path, games}, io.Discard))
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	before, after := newTrainer(0), newTrainer(0)
	before.startFrom([]byte(weights.Stones))
	after.startFrom(file)
	for _, kind := range []string{"freestyle", "renju", "gobang", "gomoku -slide"} {
		games, _, err := readGames([]string{selfPlay(t, kind)})
		require.NoError(t, err)
		require.Equal(t, kind != "gomoku -slide", before.measure(games) == after.measure(games), kind)
	}
}

// A small step along the gradient must change the loss by as much as that promises, in every table.
func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	g, err := parseGame("freestyle 15 h8 i9 j8 i8 i7 g9 h9:h9:300", map[string]*logic.Position{})
	require.NoError(t, err)
	m := newTrainer(0)
	m.startFrom([]byte(weights.Stones))
	loss := func() float64 {
		l := m.measure([]game{g})[0]
		return l.value + policyShare*l.policy
	}
	const rounds = 200 // faint gradients are right only on average
	for range rounds {
		m.replay(g, 0, 1, func(s *sample) { m.backward(s, m.forward(s)) })
	}
	for i, table := range m.tables() {
		const promised = 0.0005
		step := promised * rounds / dot(table.grad, table.grad)
		before := loss()
		addScaled(table.value, table.grad, step)
		require.InEpsilon(t, promised, loss()-before, 0.1, i)
		addScaled(table.value, table.grad, -step)
	}
}

func TestAGameWithSlidingTeachesOnlyTheHeadsForSliding(t *testing.T) {
	g, err := parseGame("gobang 15 slide=13 a1 h8:h8:0 a15:a15:0", map[string]*logic.Position{})
	require.NoError(t, err)
	var heads []int
	newTrainer(0).replay(g, 0, 1, func(s *sample) { heads = append(heads, s.Head) })
	require.Len(t, heads, 1)
	require.GreaterOrEqual(t, heads[0], network.SlidingHeads)
}

func TestAChanceIsNotTurnedRoundWhereASideMovesTwice(t *testing.T) {
	g, err := parseGame("gomoku 15 slide=5 a1 h8 a15 i8 o1 j8 o15 k9 g8 l8 k9-k8:k9-k8:29999", map[string]*logic.Position{})
	require.NoError(t, err)
	require.InDeltaSlice(t, []float64{0, 1, 1}, g.chances(0.6)[8:], 1e-6)
}

func TestTuningMendsABadValue(t *testing.T) {
	tools.Slow(t, "it takes long")
	blind := search.Tuned // it searches only the likeliest move
	blind.PruneBase, blind.PrunePerPly, blind.PruneOnLine, blind.PruneAtRoot = 0, 0, 0, 0
	tuner := newTuner(blind)
	base := &tuner.dials[slices.IndexFunc(tuner.dials, func(d dial) bool { return d.name == "PruneBase" })]
	base.span = 1000
	start, err := logic.New(logic.Freestyle.Rules())
	require.NoError(t, err)
	rng := rand.New(rand.NewPCG(1, 2))
	players := [2]*player{newPlayer(500), newPlayer(500)}
	tuner.Lock()
	for range 25 {
		tuner.playPair(rng, start, players, 0.01)
	}
	require.Greater(t, base.value, 50.0)

	var out bytes.Buffer
	require.NoError(t, run(strings.Fields("tune -nodes 50 -pairs 3 -parallel 2"), &out))
	require.Regexp(t, `PruneBase: \d+,`, out.String())
}

func TestBadGamesAreNamed(t *testing.T) {
	for text, cause := range map[string]string{
		"":                      "no games",
		"freestyle":             "games.txt:1",
		"chess 15 h8":           "the game must be",
		"gotoku 6 a1":           "the games with stones",
		"freestyle 99 h8":       "size 99",
		"freestyle 15 h8 h8":    "occupied",
		"freestyle 15 h8:h9:x":  `"h8:h9:x"`,
		"freestyle 15 resign":   `"resign"`,
		"freestyle 15 h8:*h9:0": `"h8:*h9:0"`,
	} {
		path := filepath.Join(t.TempDir(), "games.txt")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		require.ErrorContains(t, run([]string{"fit", "-o", path + ".bin", path}, io.Discard), cause, text)
	}
}

func TestVectorCodeEqualsPlain(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	random := func(n int) []float32 {
		xs := make([]float32, n)
		for i := range xs {
			xs[i] = rng.Float32() - 0.5
		}
		return xs
	}
	const p = network.Patterns(0x0004_0001_0004_0000)
	rows, grad, got := random(5*width), random(width), random(width)
	require.InDelta(t, dotPlain(got, grad), dot(got, grad), 1e-5)
	want := slices.Clone(got)
	addScaled(got, grad, 3)
	addScaledPlain(want, grad, 3)
	require.InDeltaSlice(t, want, got, 1e-5)
	gather(got, rows, p)
	gatherPlain(want, rows, p)
	require.InDeltaSlice(t, want, got, 1e-5)
	wantRows := slices.Clone(rows)
	scatter(rows, p, grad, got)
	scatterPlain(wantRows, p, grad, got)
	require.InDeltaSlice(t, wantRows, rows, 1e-5)

	gotLinks := new(links)
	for i := range gotLinks {
		gotLinks[i] = link(random(channels))
	}
	wantLinks := new(*gotLinks)
	spot := network.Spot{Patterns: p, Places: network.AllPlaces()[0][2]}
	speak(gotLinks, rows, spot, (*link)(grad))
	speakPlain(wantLinks, rows, spot, (*link)(grad))
	for i := range gotLinks {
		require.InDeltaSlice(t, wantLinks[i][:], gotLinks[i][:], 1e-5)
	}
	listen((*link)(got), gotLinks, rows, spot)
	listenPlain((*link)(want), gotLinks, rows, spot)
	addProduct((*link)(got), (*link)(rows), (*link)(grad), 3)
	addProductPlain((*link)(want), (*link)(rows), (*link)(grad), 3)
	require.InDeltaSlice(t, want, got, 1e-5)
	gates := random(len(rows))
	listenBack((*link)(got), gotLinks, gates, spot, rows, (*link)(grad))
	listenBackPlain((*link)(want), gotLinks, gates, spot, wantRows, (*link)(grad))
	require.InDeltaSlice(t, want, got, 1e-5)
	require.InDeltaSlice(t, wantRows, rows, 1e-5)
}

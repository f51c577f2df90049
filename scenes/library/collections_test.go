package library_test

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/input"
	"fiverow/scenes/scenetest"
)

// heldFile is a file of many games that cannot be read until the test ends.
type heldFile struct {
	*strings.Reader
	release <-chan struct{}
}

func (f heldFile) ReadAt(to []byte, at int64) (int, error) {
	<-f.release
	return f.Reader.ReadAt(to, at)
}

func dropHeldFile(r *scenetest.Rig) {
	r.Impatient = true
	r.Do(input.Open{Name: "renjunet.rif", Stream: heldFile{strings.NewReader(strings.Repeat("(;B[hh])", 10000)), r.Context().Done()}})
}

// numbersListed returns which of a collection's first games are in its list.
func numbersListed(r *scenetest.Rig) (numbers []int) {
	for nth := 1; nth <= 5; nth++ {
		if r.Has("game-" + strconv.Itoa(nth)) {
			numbers = append(numbers, nth)
		}
	}
	return numbers
}

func TestReadingAFileIsCancelledAndLosesNothing(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("h8")
	before := r.Board()
	for _, cancel := range []input.Event{input.Activate{ID: "cancel"}, input.KeyBack} {
		dropHeldFile(r)
		dropHeldFile(r)
		assert.Contains(t, r.Text(), "renjunet.rif | 0%")
		r.Do(cancel)
		assert.Equal(t, "play", r.Screen.Name)
		assert.Same(t, before, r.Board())
		assert.False(t, r.CollectionShelf().Busy())
	}
}

func TestACollectionIsKeptAndRemoved(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.DropNamed("Club.sgf", scenetest.ClubFile)
	assert.Contains(t, r.Text(), "5 games · 1 game could not be read.")
	assert.Equal(t, "2. Ben – Åsa Lindqvist-Öberg. Zuisei · White won · 5 moves. 2021 · Winter Open", r.Label("game-2"))
	r.Tap("keep")
	assert.False(t, r.Has("keep"))

	r.Launch(scenetest.Phone)
	r.Tap("player", "backup")
	assert.Contains(t, r.Text(), "Imported collections of games are no part of it")

	r.Launch(scenetest.Phone)
	r.Tap("games", "collections")
	assert.Equal(t, "Club. 5 games", r.Label("collection-1"))
	r.Tap("collection-1", "game-4")
	assert.Equal(t, "h8 h9 i9 g7", r.Line())
	r.Do(input.KeyBack)
	assert.Empty(t, r.Store.Games(), "a game that was just looked at is not the player's")
	r.Tap("game-4")
	r.Moves("a1")
	r.Do(input.KeyBack)
	assert.Len(t, r.Store.Games(), 1)
	r.Tap("game-5")
	assert.Contains(t, r.Text(), "That point is taken")

	r.Tap("ok", "back", "collection-1-remove", "no")
	require.True(t, r.Has("collection-1"))
	r.Tap("collection-1-remove", "yes")
	assert.False(t, r.Has("collection-1"))
	assert.Empty(t, r.Kept)
}

// fullStorage takes nothing more.
type fullStorage struct{ kv.Memory }

func (fullStorage) Apply(kv.Changes) error { return kv.Full }

func TestACollectionThatDoesNotFitCanStillBeExplored(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Kept = fullStorage{kv.Memory{}}
	r.DropNamed("Club.sgf", scenetest.ClubFile)
	r.Tap("keep")
	assert.Contains(t, r.Text(), "too full for this collection")
	require.True(t, r.Has("keep"))
	r.Tap("explore")
	assert.Contains(t, r.Label("explore-1"), "h8. 4 games")
}

func TestADamagedCollectionSaysSo(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	stored := kv.Memory{}
	r.Kept = stored
	r.DropNamed("Club.sgf", scenetest.ClubFile)
	r.Tap("keep")
	maps.DeleteFunc(stored, func(key, _ string) bool { return strings.HasSuffix(key, ".0") })
	r.Launch(scenetest.Phone)
	r.Tap("games", "collections", "collection-1")
	assert.Contains(t, r.Text(), "This collection cannot be read")
}

func TestACollectionIsSearchedAndFiltered(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.Drop(scenetest.ClubFile + strings.Repeat("(;GM[4];B[aa])", 5))
	for text, want := range map[string][]int{"asa": {1, 2}, "ben ASA": {2}, "winter": {2, 3}, "2023": {4}, "zuisei": {1, 2, 3}, "zz": nil} {
		searchFor(r, text)
		assert.Equal(t, want, numbersListed(r), text)
	}
	searchFor(r, "")
	r.Tap("filter", "filter-opening", "opening-zuisei")
	r.Write("from-year", "2020")
	r.Tap("done")
	assert.Equal(t, []int{2, 3}, numbersListed(r))
	r.Tap("filter", "filter-drawn", "done")
	assert.Equal(t, []int{3}, numbersListed(r))
	assert.Contains(t, r.Text(), "Found: 1 of 10 · Zuisei · Draw · 2020–")
	r.Tap("explore")
	assert.Equal(t, "h8 h9 h6", r.Line(), "the explorer begins at the opening")
	r.Tap("back", "filter", "clear", "done")
	assert.Equal(t, []int{1, 2, 3, 4, 5}, numbersListed(r))

	r.Prefs.Language = "ja"
	r.Wait(1)
	searchFor(r, r.OpeningName(4))
	assert.Equal(t, []int{4}, numbersListed(r))
}

func TestHomeAndEndGoToTheEndsOfACollection(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.DropMadeUp(100, 4)
	r.Do(input.KeyLast)
	assert.True(t, r.Has("game-98") && !r.Has("game-3"))
	r.Do(input.KeyFirst)
	r.Tap("keep", "game-3")
	assert.Equal(t, "review", r.Screen.Name)
	assert.Empty(t, r.Nav.DialogTitle(), "nothing of a database's game is left out")
}

// BenchmarkScrollACollection describes one frame of scrolling in the middle of 170,000 games.
func BenchmarkScrollACollection(b *testing.B) {
	r := scenetest.New(b, scenetest.Desktop)
	r.DropMadeUp(170_000, 4)
	r.Do(input.Scroll{By: 1e6})
	for b.Loop() {
		r.Do(input.Scroll{By: 20})
	}
}

func TestOwnGamesAreACollection(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.Tap("games", "collections", "own-games")
	assert.Contains(t, r.Text(), "Every game that you play is kept here.")
	r.Tap("back", "back", "back")
	r.Start("gomoku")
	r.Moves("h8")
	r.Tap("menu", "games", "collections", "own-games", "game-1")
	require.Equal(t, "play", r.Screen.Name)
	assert.False(t, r.Current.Game.Helped)
	r.EndGame(match.One)
	r.Tap("menu", "games", "collections", "own-games")
	assert.Contains(t, r.Label("game-1"), "You – Rabbit. Gomoku · White won")
	r.Tap("game-1")
	assert.Equal(t, "review", r.Screen.Name)
	r.Do(input.KeyBack)
	assert.Equal(t, "collection", r.Screen.Name)
}

func TestAChildSeesNoCollections(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.BecomeChild()
	r.Nav.Home()
	r.Wait(1)
	r.Tap("games")
	assert.False(t, r.Has("collections"))
	r.Drop(scenetest.ClubFile + strings.Repeat("(;GM[4];B[aa])", 5))
	assert.False(t, r.Has("keep") || r.Has("explore") || r.Has("filter"))
	assert.NotContains(t, r.Text(), "Zuisei")
	r.Tap("game-1")
	assert.False(t, r.Has("tab-explorer"))
	assert.Len(t, r.Store.Games(), 1)
}

// Package storetest has the helpers that the tests of the store and of its packages share.
package storetest

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/logic"
	"fiverow/logic/record"
)

// The moves of some games.
const (
	BlackToWin = "a1 a2 b1 b2 c1 c2 d1 d2"
	BlackWins  = BlackToWin + " e1"
	WhiteWins  = BlackToWin + " h8 e2"
)

// EmptyValue is a value with a seal and no body.
const EmptyValue = "fiverow-format: 2 fe74et9r\n"

// Sample returns a backend that holds the files of a folder.
func Sample(t *testing.T, folder string) kv.Memory {
	t.Helper()
	backend := kv.Memory{}
	files, err := os.ReadDir(folder)
	require.NoError(t, err)
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(folder, file.Name()))
		require.NoError(t, err)
		backend[file.Name()] = string(data)
	}
	return backend
}

// Cases returns how many cases a test tries: all, or a tenth under -short.
func Cases(all int) int {
	if testing.Short() {
		return all / 10
	}
	return all
}

// Device returns a new store whose first player has a name, and its backend.
func Device(name string) (*store.Store, kv.Memory) {
	backend := kv.Memory{}
	s := store.Open(backend)
	if name != "" {
		s.SetPlayer(store.Player{Name: name})
	}
	return s, backend
}

// NewGame returns a game between two people here, from a record.
func NewGame(t *testing.T, five string) *store.Game {
	t.Helper()
	r, _, err := record.Read([]byte(five))
	require.NoError(t, err)
	return &store.Game{Match: match.New(r.Position, match.Seats(logic.Black, match.Seat{})), Notes: r}
}

// Against returns a game against an animal, with no position yet.
func Against(a animal.Animal) *store.Game {
	return &store.Game{Match: match.Match{Seats: match.Seats(logic.Black, match.AnimalSeat(a))}}
}

// Saved saves a [NewGame].
func Saved(t *testing.T, s *store.Store, five string) *store.Game {
	t.Helper()
	g := NewGame(t, five)
	s.Save(g)
	return g
}

// Finish saves a game that Black has won, in which the player has a colour.
func Finish(t *testing.T, s *store.Store, colour logic.Colour, a animal.Animal, changes ...func(*store.Game)) *store.Game {
	t.Helper()
	g := NewGame(t, BlackWins)
	g.Seats = match.Seats(colour, match.AnimalSeat(a))
	for _, change := range changes {
		change(g)
	}
	s.Save(g)
	return g
}

// Play makes moves, and saves after each.
func Play(t *testing.T, s *store.Store, g *store.Game, moves string) {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := logic.ParseMove(text)
		require.NoError(t, err)
		g.Position, err = g.Position.Play(m)
		require.NoError(t, err)
		s.Save(g)
	}
}

// Undo takes a move back, and saves.
func Undo(t *testing.T, s *store.Store, g *store.Game) {
	t.Helper()
	require.True(t, g.Undo(time.Now()))
	g.Helped = true
	s.Save(g)
}

// AddComment sets the comment before the first move, and saves.
func AddComment(s *store.Store, g *store.Game, text string) {
	study := g.Record().Study()
	study.Start().Comment = text
	g.Notes = study.Record()
	s.Save(g)
}

// Latest returns the game that was changed last.
func Latest(s *store.Store) *store.Game { return s.Load(s.Games()[0]) }

// MovesOf returns a game's moves and notes on one line.
func MovesOf(g *store.Game) string {
	_, moves, _ := strings.Cut(string(g.Record().Five()), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

// List returns the moves of each game that opens.
func List(s *store.Store) []string {
	all := []string{}
	for _, e := range s.Games() {
		if g := s.Load(e); g != nil {
			all = append(all, MovesOf(g))
		}
	}
	return all
}

// NamesOf returns the players' names.
func NamesOf(players []store.Player) (all []string) {
	for _, p := range players {
		all = append(all, p.Name)
	}
	return all
}

// RatingOf returns the player's rating in freestyle.
func RatingOf(s *store.Store) float64 { return s.Results().Rating(logic.Freestyle).Value }

// Notices takes all troubles that wait to be told.
func Notices(s *store.Store) []kv.Trouble {
	var all []kv.Trouble
	for trouble, ok := s.Notice(); ok; trouble, ok = s.Notice() {
		all = append(all, trouble)
	}
	return all
}

// OnlyKey returns the key of a backend that must have just one.
func OnlyKey(t *testing.T, m kv.Memory) string {
	t.Helper()
	require.Len(t, m, 1)
	return slices.Collect(maps.Keys(m))[0]
}

// Flaky is a backend that refuses what it is told to, and counts reads.
type Flaky struct {
	kv.Memory
	NoWrite, NoRemove, NoRead bool
	Reads                     int
}

// ErrRefused is the error of a [Flaky].
var ErrRefused = errors.New("refused")

// Write implements [kv.Backend].
func (f *Flaky) Write(key string, value []byte) error {
	if f.NoWrite {
		return ErrRefused
	}
	return f.Memory.Write(key, value)
}

// Remove implements [kv.Backend].
func (f *Flaky) Remove(key string) error {
	if f.NoRemove {
		return ErrRefused
	}
	return f.Memory.Remove(key)
}

// Read implements [kv.Backend].
func (f *Flaky) Read(key string) ([]byte, error) {
	f.Reads++
	if f.NoRead {
		return nil, ErrRefused
	}
	return f.Memory.Read(key)
}

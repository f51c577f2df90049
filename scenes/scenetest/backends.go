package scenetest

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/logic"
	"fiverow/logic/record"
)

// counting is a backend that counts its reads.
type counting struct {
	kv.Memory
	Reads int
}

func (c *counting) Read(key string) ([]byte, error) {
	c.Reads++
	return c.Memory.Read(key)
}

func WithGames(tb testing.TB, n int) (*Rig, *counting) {
	tb.Helper()
	r, backend := New(tb, Phone), &counting{Memory: kv.Memory{}}
	game, _, err := record.Read([]byte(GomokuMoves))
	require.NoError(tb, err)
	saver := store.Open(backend)
	for range n {
		saver.Save(&store.Game{Match: match.New(game.Position, match.Seats(logic.Black, match.Seat{}))})
	}
	r.Backend, backend.Reads = backend, 0
	r.Launch(Phone)
	return r, backend
}

type Disk struct {
	kv.Memory
	Full bool
}

func (d *Disk) Write(key string, value []byte) error {
	if d.Full {
		return errors.New("no space left")
	}
	return d.Memory.Write(key, value)
}

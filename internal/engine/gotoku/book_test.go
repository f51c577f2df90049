package gotoku

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

// randomBook has a random move for the positions of a few short random games, which it returns.
func randomBook(t testing.TB, seed uint64) (*Book, []*logic.Position) {
	b := NewBook()
	random := rand.New(rand.NewPCG(seed, 0))
	var positions []*logic.Position
	for range 20 {
		pos, err := logic.New(logic.Gotoku.Rules())
		for require.NoError(t, err); pos.Ply() < 8; require.NoError(t, err) {
			m := pos.Legal()[random.IntN(len(pos.Legal()))]
			if known, _, ok := b.Lookup(pos); ok {
				m = known
			} else if pos.Turn() == logic.Black {
				b.Set(pos, m, random.IntN(40))
				positions = append(positions, pos)
			}
			pos, err = pos.Play(m)
		}
	}
	return b, positions
}

func TestBookFileKeepsEveryEntry(t *testing.T) {
	for seed := range uint64(20) {
		b, positions := randomBook(t, seed)
		require.Len(t, positions, b.Len())
		again, err := DecodeBook(b.Encode())
		require.NoError(t, err)
		require.Equal(t, b, again)
	}
	empty, err := DecodeBook(NewBook().Encode())
	require.NoError(t, err)
	require.Zero(t, empty.Len())
}

func TestDamagedBookIsRefused(t *testing.T) {
	b, _ := randomBook(t, 1)
	file := b.Encode()
	for size := range file {
		_, err := DecodeBook(file[:size])
		require.ErrorIs(t, err, errBook, "cut to %d bytes", size)
	}
}

// FuzzDecodeBook works inside the gzip, whose checksum would else turn every change away.
func FuzzDecodeBook(f *testing.F) {
	b, _ := randomBook(f, 1)
	zip, err := gzip.NewReader(bytes.NewReader(b.Encode()))
	require.NoError(f, err)
	columns, err := io.ReadAll(zip)
	require.NoError(f, err)
	for _, seed := range [][]byte{columns, {1, 8, 0, 0}, {1, 64, 0, 0}, {1, 8, 1, 0, 0, 200, 0, 0}, {2}} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, columns []byte) {
		var file bytes.Buffer
		zip := gzip.NewWriter(&file)
		_, _ = zip.Write(columns)
		require.NoError(t, zip.Close())
		if b, err := DecodeBook(file.Bytes()); err == nil {
			_, err = DecodeBook(b.Encode())
			require.NoError(t, err)
		}
	})
}

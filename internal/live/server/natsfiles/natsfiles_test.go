package natsfiles

import (
	"bytes"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var sample = Stream{Store: "../testdata/v1-store", Name: "KV_fiverow"}

func sampleBlock(tb testing.TB) (block, []byte) {
	blocks, err := sample.blocks(0)
	require.NoError(tb, err)
	data, err := os.ReadFile(blocks[0].path)
	require.NoError(tb, err)
	return blocks[0], data
}

func contentsOf(b block, data []byte) Contents {
	c := Contents{Messages: map[string]Message{}}
	c.add(b, data, false)
	return c
}

func TestTheBlocksAgreeWithTheIndex(t *testing.T) {
	contents, err := sample.Read()
	require.NoError(t, err)
	index, err := sample.Index()
	require.NoError(t, err)
	slices.Sort(index.Subjects)
	assert.Equal(t, Index{Subjects: slices.Sorted(maps.Keys(contents.Messages)), Last: contents.Last}, index)
	assert.Len(t, contents.Messages, 3)
	assert.Empty(t, contents.Holes)
	assert.Regexp(t, `^\{"version":1,.*h8 i9.*\}$`, string(contents.Messages["$KV.fiverow.PCT824"].Data))
}

func TestDamageIsNoticedAndCostsOnlyTheRecordsThatItHits(t *testing.T) {
	b, whole := sampleBlock(t)
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		data := bytes.Clone(whole)
		from := random.IntN(len(data))
		part := data[from:min(len(data), from+1<<random.IntN(11))]
		zeros := random.IntN(2) == 0
		for i := range part {
			part[i] = byte(random.Uint32())
		}
		if zeros {
			clear(part)
		}
		var untouched []byte
		for at := 0; at < len(whole); {
			r, _ := b.record(whole[at:])
			if bytes.Equal(whole[at:at+r.length], data[at:at+r.length]) {
				untouched = append(untouched, whole[at:at+r.length]...)
			}
			at += r.length
		}
		got := contentsOf(b, data)
		require.Equal(t, contentsOf(b, untouched).Messages, got.Messages)
		lost := 0
		for _, hole := range got.Holes {
			lost += hole.Length
		}
		require.Equal(t, len(whole)-len(untouched), lost)
	}
}

// badDisk cannot read the second sector.
type badDisk []byte

func (d badDisk) ReadAt(p []byte, at int64) (int, error) {
	if at < 2*sectorSize {
		return copy(p, d[min(at, sectorSize):sectorSize]), syscall.EIO
	}
	return copy(p, d[at:]), io.EOF
}

func TestASectorThatCannotBeReadIsAHole(t *testing.T) {
	disk := bytes.Repeat([]byte{1}, 3*sectorSize+5)
	want := bytes.Clone(disk)
	clear(want[sectorSize : 2*sectorSize])
	assert.Equal(t, want, readAround(badDisk(disk), len(disk)))
}

func FuzzBlock(f *testing.F) {
	b, whole := sampleBlock(f)
	want := contentsOf(b, whole)
	f.Add(whole[:100])
	f.Fuzz(func(t *testing.T, before []byte) {
		assert.Equal(t, want.Messages, contentsOf(b, append(bytes.Clone(before), whole...)).Messages)
	})
}

func FuzzIndex(f *testing.F) {
	index, err := os.ReadFile(sample.path("msgs", "index.db"))
	require.NoError(f, err)
	f.Add(index)
	f.Fuzz(func(t *testing.T, data []byte) { assert.LessOrEqual(t, len(parseIndex(data).Subjects), len(data)) })
}

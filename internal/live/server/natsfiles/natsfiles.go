// Package natsfiles reads a JetStream stream straight from its folder.
//
// NATS cuts a file off at the first byte that it cannot read, and deletes old messages while it starts.
// So the server looks at the files before NATS does. The tests read what the linked NATS writes, and fail if its format changes.
package natsfiles

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/minio/highwayhash"
	"github.com/natefinch/atomic"
)

// Root is the folder that NATS makes in its store folder.
const Root = "jetstream"

// Stream is a stream that keeps the last message of each subject, with neither compression nor encryption.
type Stream struct {
	Store string // NATS's store folder
	Name  string
}

// Message is what was stored under a subject.
type Message struct {
	Sequence uint64
	Data     []byte
}

// Hole is a part of a file that cannot be read.
type Hole struct {
	File           string
	Offset, Length int
}

// Contents is all that can be read of a stream.
type Contents struct {
	Messages map[string]Message // the latest of each subject, also if it was deleted and is not yet overwritten
	Last     uint64             // the highest sequence number
	Holes    []Hole
}

func (s Stream) path(names ...string) string {
	return filepath.Join(s.Store, Root, "$G", "streams", s.Name, filepath.Join(names...))
}

// Exists reports whether the stream has a folder.
func (s Stream) Exists() bool {
	_, err := os.Stat(s.path())
	return !errors.Is(err, fs.ErrNotExist)
}

// Read reads all blocks. NATS may be running: it writes a message before it removes the one that this replaces,
// and the blocks are read from old to new, so no subject is missed.
func (s Stream) Read() (Contents, error) {
	c := Contents{Messages: map[string]Message{}}
	for next := 0; ; {
		blocks, err := s.blocks(next)
		if err != nil || len(blocks) == 0 {
			return c, err
		}
		newest := blocks[len(blocks)-1].number
		for _, b := range blocks {
			data, err := readFile(b.path)
			if err != nil {
				return c, err
			}
			c.add(b, data, b.number == newest)
		}
		next = newest + 1
	}
}

// blocks lists the block files from a number on, with their kept copies.
func (s Stream) blocks(from int) ([]block, error) {
	files, err := os.ReadDir(s.path("msgs"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var blocks []block
	for _, file := range files {
		var number int
		var ending string
		_, _ = fmt.Sscanf(file.Name(), "%d.%s", &number, &ending) // other files get no ending
		if number >= from && (ending == "blk" || ending == "blk"+keptEnding) {
			blocks = append(blocks, block{s.path("msgs", file.Name()), number, hashKey(fmt.Sprint(s.Name, "-", number))})
		}
	}
	slices.SortStableFunc(blocks, func(a, b block) int { return cmp.Compare(a.number, b.number) })
	return blocks, nil
}

const keptEnding = ".kept"

// Keep copies the block with a hole to where a running NATS does not cut it off, and [Stream.Read] still finds it.
func (h Hole) Keep() error {
	_, err := os.Stat(h.File + keptEnding)
	if err == nil || filepath.Ext(h.File) == keptEnding {
		return nil
	}
	data, err := readFile(h.File)
	if err != nil {
		return err
	}
	return atomic.WriteFile(h.File+keptEnding, bytes.NewReader(data))
}

// ErrSettings means that a stream's settings are missing or damaged. NATS would pass over the stream.
var ErrSettings = errors.New("the store's settings (meta.inf and meta.sum) are missing or damaged")

// RemoveMaxAge takes the age limit out of the stream's settings. NATS must not be running.
func (s Stream) RemoveMaxAge() error {
	data, err := readFile(s.path("meta.inf"))
	if err != nil {
		return err
	}
	storedSum, err := readFile(s.path("meta.sum"))
	if err != nil {
		return err
	}
	var settings map[string]json.RawMessage
	if !bytes.Equal(storedSum, s.settingsSum(data)) || json.Unmarshal(data, &settings) != nil {
		return ErrSettings
	}
	if string(settings["max_age"]) == "0" {
		return nil
	}
	settings["max_age"] = json.RawMessage("0")
	data, err = json.Marshal(settings)
	if err != nil {
		return err
	}
	if err := atomic.WriteFile(s.path("meta.inf"), bytes.NewReader(data)); err != nil {
		return err
	}
	return atomic.WriteFile(s.path("meta.sum"), bytes.NewReader(s.settingsSum(data)))
}

func (s Stream) settingsSum(data []byte) []byte {
	return hex.AppendEncode(nil, sum(hashKey(s.Name), data))
}

const sumSize = highwayhash.Size64

func hashKey(name string) []byte {
	key := sha256.Sum256([]byte(name))
	return key[:]
}

// sum is NATS's checksum.
func sum(key []byte, parts ...[]byte) []byte {
	return binary.LittleEndian.AppendUint64(nil, highwayhash.Sum64(slices.Concat(parts...), key))
}

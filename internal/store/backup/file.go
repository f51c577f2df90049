// Package backup writes all that the players of a device have to one file, and merges such a file into a store.
package backup

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/store"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/shelf"
	"fiverow/internal/store/kv"
	"fiverow/logic/record"
)

// A backup is a line "fiverow-backup: VERSION" and a gzip stream. In that, each value follows a line "KEY LENGTH".
const (
	prefix  = form.Prefix + "backup: "
	version = 1
)

// The limits of a backup. The file itself may be as large as a game file, which is what the hosts read.
const (
	maxUnpacked = 32 << 20
	maxValues   = 200_000
	maxPlayers  = 100
)

// ErrTooLarge says that a backup is past its limits.
var ErrTooLarge = errors.New("the backup is too large")

// File is the content of a backup, which has been checked.
type File struct{ store *store.Store }

// Write returns a file with all that every player has, also what could not be saved. Its only error is [ErrTooLarge].
func Write(s *store.Store) ([]byte, error) {
	file := bytes.NewBufferString(prefix + strconv.Itoa(version) + "\n")
	packer := gzip.NewWriter(file)
	players := s.Everyone()
	var size, count int
	for _, p := range players {
		own := s.Of(p.ID).Raw()
		if len(own.Portable()) > 0 {
			s.Identity(p.ID) // makes sure that there is one, by which a restore finds the player again
		}
		values := own.Portable()
		for _, key := range slices.Sorted(maps.Keys(values)) {
			n, _ := fmt.Fprintf(packer, "%s %d\n%s", shelf.FullKey(own.Owner, key), len(values[key]), values[key]) // a buffer never fails
			size += n
			count++
		}
	}
	_ = packer.Close() // a buffer never fails
	if file.Len() > record.MaxBytes || size > maxUnpacked || count > maxValues || len(players) > maxPlayers {
		return nil, ErrTooLarge
	}
	return file.Bytes(), nil
}

// Is reports whether a file says that it is a backup.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(prefix)) }

// Read checks a whole backup. Its error is [kv.Damaged], [kv.Newer] or [ErrTooLarge].
func Read(data []byte) (File, error) {
	body, err := unpack(data)
	if err != nil {
		return File{}, err
	}
	values := kv.Memory{}
	players := map[shelf.Owner]bool{}
	for body != "" {
		line, rest, _ := strings.Cut(body, "\n")
		fullKey, number, _ := strings.Cut(line, " ")
		owner, key := shelf.SplitKey(fullKey)
		length, err := strconv.Atoi(number)
		if err != nil || length < 0 || length > len(rest) || !store.IsPortable(key) {
			return File{}, kv.Damaged
		}
		if _, err := form.Unseal([]byte(rest[:length])); errors.Is(err, kv.Damaged) {
			return File{}, kv.Damaged
		}
		values[fullKey] = rest[:length]
		players[owner] = true
		if len(values) > maxValues || len(players) > maxPlayers {
			return File{}, ErrTooLarge
		}
		body = rest[length:]
	}
	return File{store.Open(values)}, nil
}

func unpack(data []byte) (string, error) {
	first, packed, _ := bytes.Cut(data, []byte("\n"))
	written, err := strconv.Atoi(strings.TrimPrefix(string(first), prefix))
	switch {
	case len(data) > record.MaxBytes:
		return "", ErrTooLarge
	case !Is(data) || err != nil || written < 1:
		return "", kv.Damaged
	case written > version:
		return "", kv.Newer
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return "", kv.Damaged
	}
	var body strings.Builder
	if _, err := io.Copy(&body, io.LimitReader(unpacker, maxUnpacked+1)); err != nil {
		return "", kv.Damaged
	}
	if body.Len() > maxUnpacked {
		return "", ErrTooLarge
	}
	return body.String(), nil
}

package store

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

	"fiverow/logic/record"
)

// A backup is a line "fiverow-backup: VERSION" and a gzip stream. In that, each value follows a line "KEY LENGTH".
const (
	backupPrefix  = tagPrefix + "backup: "
	backupVersion = 1
)

// The limits of a backup. The file itself may be as large as a game file, which is what the hosts read.
const (
	maxUnpacked = 32 << 20
	maxValues   = 200_000
	maxPlayers  = 100
	maxKey      = 240
	// A stamp from after the year 4000 is no date, and would leave no room for the stamps that follow it.
	maxStamp = 1 << 46
)

// ErrTooLarge says that a backup is past its limits.
var ErrTooLarge = errors.New("the backup is too large")

// Backup is the content of a backup file.
type Backup struct{ store *Store }

// Backup returns one file with all that every player has, also what could not be saved. Its only error is [ErrTooLarge].
func (s *Store) Backup() ([]byte, error) {
	file := bytes.NewBufferString(backupPrefix + strconv.Itoa(backupVersion) + "\n")
	packer, players := gzip.NewWriter(file), s.everyone()
	var size, count int
	for _, p := range players {
		if len(s.of(p.ID).values()) > 0 {
			s.Identity(p.ID) // by which the next backup finds the player again
		}
		values := s.of(p.ID).values()
		for _, key := range slices.Sorted(maps.Keys(values)) {
			n, _ := fmt.Fprintf(packer, "%s %d\n%s", playerBackend{id: p.ID}.full(key), len(values[key]), values[key]) // a buffer never fails
			size, count = size+n, count+1
		}
	}
	if packer.Close() != nil || file.Len() > record.MaxBytes || size > maxUnpacked || count > maxValues || len(players) > maxPlayers {
		return nil, ErrTooLarge
	}
	return file.Bytes(), nil
}

// values returns the player's values as they are stored. It goes by their seal and not by their kind,
// so it takes in kinds that it does not know, and leaves alone whatever else lies in the folder.
func (s *Store) values() map[string][]byte {
	values := map[string][]byte{}
	for _, key := range s.keys() {
		if !travels(key) {
			continue
		}
		value, err := s.backend.Read(key)
		if c, unsaved := s.unsaved[key]; unsaved {
			value, err = c.value, nil
		}
		if _, isGame := parseEntry(key); isGame && err != nil {
			s.meet(Unreadable)
		}
		if _, err := unseal(value); !errors.Is(err, Damaged) {
			values[key] = value
		}
	}
	return values
}

// travels reports whether a key of one player may be in a backup. Such a key is a plain file name on every system.
func travels(key string) bool {
	parts := strings.Split(key, ".")
	owner, _ := splitKey(key)
	entry, _ := parseEntry(key)
	return len(key) <= maxKey && strings.Trim(key, nameLetters+"-.") == "" && !slices.Contains(parts, "") && !isDeviceName(parts[0]) &&
		owner == FirstPlayer && entry.stamp <= maxStamp && key != windowKey && key != chosenKey &&
		!strings.HasPrefix(key, damagedPrefix) && isNoAct(key)
}

// isDeviceName reports whether Windows takes a file of this name for a device, in any folder.
func isDeviceName(name string) bool {
	return slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(name, "0123456789"))
}

// IsBackup reports whether a file says that it is a backup.
func IsBackup(file []byte) bool { return bytes.HasPrefix(file, []byte(backupPrefix)) }

// ReadBackup checks a whole backup. Its error is [Damaged], [Newer] or [ErrTooLarge].
func ReadBackup(file []byte) (Backup, error) {
	body, err := unpack(file)
	if err != nil {
		return Backup{}, err
	}
	values, players := Memory{}, map[PlayerID]bool{}
	for body != "" {
		line, rest, _ := strings.Cut(body, "\n")
		full, number, _ := strings.Cut(line, " ")
		id, key := splitKey(full)
		length, err := strconv.Atoi(number)
		if err != nil || length < 0 || length > len(rest) || !travels(key) {
			return Backup{}, Damaged
		}
		if _, err := unseal([]byte(rest[:length])); errors.Is(err, Damaged) {
			return Backup{}, Damaged
		}
		values[full], players[id], body = rest[:length], true, rest[length:]
		if len(values) > maxValues || len(players) > maxPlayers {
			return Backup{}, ErrTooLarge
		}
	}
	return Backup{Open(values)}, nil
}

func unpack(file []byte) (string, error) {
	first, packed, _ := bytes.Cut(file, []byte("\n"))
	version, err := strconv.Atoi(strings.TrimPrefix(string(first), backupPrefix))
	switch {
	case len(file) > record.MaxBytes:
		return "", ErrTooLarge
	case !IsBackup(file) || err != nil || version < 1:
		return "", Damaged
	case version > backupVersion:
		return "", Newer
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return "", Damaged
	}
	var body strings.Builder
	if _, err := io.Copy(&body, io.LimitReader(unpacker, maxUnpacked+1)); err != nil {
		return "", Damaged
	} else if body.Len() > maxUnpacked {
		return "", ErrTooLarge
	}
	return body.String(), nil
}

package server

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"time"

	"fiverow/internal/live"
)

const (
	backupFormat = "fiverow-server backup"
	// backupVersion is the version of the file. Each game in it has its own too. A sample of each version is in testdata.
	backupVersion = 1
	// longestLine is far more than the largest value that NATS stores.
	longestLine = 4 << 20
	// partialBackups names the files that are still being written.
	partialBackups = ".partial-backup-*"
)

// backup is a store's games.
type backup struct {
	made  time.Time
	clock time.Time // the shared clock then, or zero if it is not known
	games []backupGame
}

// backupHead is a backup file's first line.
type backupHead struct {
	Format  string    `json:"format"`
	Version int       `json:"version"`
	Made    time.Time `json:"made"`
	Clock   time.Time `json:"clock,omitzero"`
	Games   int       `json:"games"`
}

// backupGame is each further line. It can be read and checked alone, so damage costs only the lines that it hits.
type backupGame struct {
	Code  string          `json:"code"`
	Sum   uint32          `json:"crc32"` // of the code and the value
	Value json.RawMessage `json:"game"`
}

func (g backupGame) sum() uint32 { return crc32.ChecksumIEEE(append([]byte(g.Code), g.Value...)) }

func (g backupGame) isRoom() bool {
	_, err := decodeEvent(g.Value)
	return err == nil
}

func isCode(key string) bool {
	code, ok := live.ParseCode(key)
	return ok && code == key
}

// count returns how many of the values are games.
func (b backup) count() (games int) {
	for _, g := range b.games {
		if isCode(g.Code) {
			games++
		}
	}
	return games
}

// isBackedUp reports whether a key's value belongs in a backup.
func isBackedUp(key string) bool { return isCode(key) || isLasting(key) }

// add takes up a stored value, if it belongs there.
func (b *backup) add(key string, value []byte) {
	if isBackedUp(key) && json.Valid(value) {
		g := backupGame{Code: key, Value: marshal(json.RawMessage(value))} // as it will stand in the file
		g.Sum = g.sum()
		b.games = append(b.games, g)
	}
}

func (b backup) write(w io.Writer) error {
	buffer := bufio.NewWriter(w)
	lines := json.NewEncoder(buffer)
	if err := lines.Encode(backupHead{backupFormat, backupVersion, b.made.UTC(), b.clock.UTC(), len(b.games)}); err != nil {
		return err
	}
	for _, g := range b.games {
		if err := lines.Encode(g); err != nil {
			return err
		}
	}
	return buffer.Flush()
}

// save writes a file that only its owner can read, since a code opens its game. An earlier file stays until the new one is whole.
// It does not use atomic.WriteFile, which would keep the permissions of that earlier file.
func (b backup) save(path string) error {
	path, err := fileToReplace(path)
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), partialBackups)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(file.Name())
	err = b.write(file)
	if err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return os.Rename(file.Name(), path)
}

// fileToReplace follows a symbolic link, since renaming onto it would replace the link and leave its target as it was.
func fileToReplace(path string) (string, error) {
	_, err := os.Lstat(path)
	if errors.Is(err, os.ErrNotExist) {
		return path, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return "", fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a plain file", path)
	}
	return filepath.EvalSymlinks(path)
}

var (
	errNoBackup      = errors.New("this is not a backup of fiverow-server")
	errNewerBackup   = errors.New("a newer fiverow-server made this backup; restore it with that one")
	errDamagedBackup = errors.New("the backup is damaged or cut short")
)

func loadBackup(path string) (backup, error) {
	file, err := os.Open(path)
	if err != nil {
		return backup{}, err
	}
	defer file.Close()
	b, err := readBackup(file)
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return b, err
}

// readBackup reads a backup file. With errDamagedBackup it also returns the games that are whole, and with other errors none.
func readBackup(r io.Reader) (backup, error) {
	var b backup
	var head backupHead
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, longestLine)
	lines.Split(splitLines)
	for lines.Scan() {
		var line struct {
			backupHead
			backupGame
		}
		err := json.Unmarshal(lines.Bytes(), &line)
		var game struct{ Version int }
		_ = json.Unmarshal(line.Value, &game) // a game with no version is not ours to judge
		whole := err == nil && isBackedUp(line.Code) && line.Sum == line.sum()
		switch {
		case line.Format == backupFormat && line.Version > backupVersion, whole && game.Version > formatVersion:
			return backup{}, errNewerBackup
		case line.Format == backupFormat && err == nil:
			head = line.backupHead
		case whole:
			b.games = append(b.games, line.backupGame)
		}
	}
	b.made = head.Made
	b.clock = head.Clock
	switch {
	case lines.Err() != nil && len(b.games) == 0:
		return backup{}, lines.Err()
	case head.Format == "" && len(b.games) == 0:
		return backup{}, errNoBackup
	case head.Format == "":
		return b, fmt.Errorf("%w: %d games can be read, and its first line cannot", errDamagedBackup, len(b.games))
	case head.Games != len(b.games):
		return b, fmt.Errorf("%w: %d of its %d games can be read", errDamagedBackup, len(b.games), head.Games)
	}
	return b, nil
}

// splitLines also ends a line at the zeros of a bad block, and where it is longer than any that we write.
func splitLines(data []byte, atEnd bool) (advance int, line []byte, err error) {
	const breaks = "\n\x00"
	end := bytes.IndexAny(data, breaks)
	switch {
	case end >= 0:
		return len(data) - len(bytes.TrimLeft(data[end:], breaks)), data[:end], nil
	case len(data) >= longestLine, atEnd && len(data) > 0:
		return len(data), data, nil
	}
	return 0, nil, nil
}

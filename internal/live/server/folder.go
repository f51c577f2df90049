package server

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fiverow/internal/live/server/natsfiles"
)

// folder is the data folder of an embedded store.
type folder string

// What a data folder holds, beside NATS's own folder.
const (
	lockFile      = "lock"
	addressFile   = "address" // where a restore reaches the running store
	probeFile     = "probe"
	dailyFolder   = "backups"
	damagedFolder = "damaged"
	draftFolder   = "repairing" // a new store while it is filled
	readyFolder   = "repaired"  // and until it has taken the place of the damaged one
)

func (f folder) path(names ...string) string {
	return filepath.Join(string(f), filepath.Join(names...))
}

func (f folder) stream() natsfiles.Stream {
	return natsfiles.Stream{Store: string(f), Name: streamName}
}

// checkRoom fails unless the disk takes more than any move needs. A small write may still fit into a block of a full disk.
func (f folder) checkRoom() error {
	err := os.WriteFile(f.path(probeFile), make([]byte, 64<<10), 0o600)
	_ = os.Remove(f.path(probeFile)) // one that stays is overwritten next time
	return err
}

// survey is what the files of a store hold.
type survey struct {
	natsfiles.Contents
	index natsfiles.Index
}

// survey reads the store without NATS, and changes nothing. A server may be running on it.
func (f folder) survey() (survey, error) {
	index, indexErr := f.stream().Index()
	contents, err := f.stream().Read()
	if later, _ := f.stream().Index(); later.Last != index.Last {
		index = natsfiles.Index{} // NATS removes it when games expire, and those are not lost
	}
	s := survey{contents, index}
	ages, _ := decodeAges(s.value(agesKey)) // without them, games that have just expired are back
	maps.DeleteFunc(s.Messages, func(_ string, m natsfiles.Message) bool { return m.Sequence < ages.Expired })
	return s, errors.Join(indexErr, err)
}

func (s survey) value(key string) []byte { return s.Messages[keySubject+key].Data }

// missing returns the codes of the games that the index knows, and of which nothing is left.
func (s survey) missing() map[string]bool {
	codes := map[string]bool{}
	for _, subject := range s.index.Subjects {
		key := strings.TrimPrefix(subject, keySubject)
		if isCode(key) && s.value(key) == nil {
			codes[key] = true
		}
	}
	return codes
}

// damaged reports whether a file has a hole, was cut short, or is gone.
func (s survey) damaged() bool {
	return len(s.Holes) > 0 || s.Last < s.index.Last || len(s.missing()) > 0
}

// backup returns the games.
func (s survey) backup(made time.Time) backup {
	b := backup{made: made, clock: clockOf(s.value(pulseKey))}
	for _, subject := range slices.Sorted(maps.Keys(s.Messages)) {
		b.add(strings.TrimPrefix(subject, keySubject), s.Messages[subject].Data)
	}
	return b
}

package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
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

var errDamagedStore = errors.New("a file of the store has a hole, was cut short, or is gone")

// prepare leaves the folder so that NATS loses nothing by opening it. If it was used before, it must hold a store.
func (f folder) prepare(ctx context.Context, cfg Config, used bool) error {
	if _, err := os.Stat(f.path(readyFolder)); err == nil {
		return f.finishRepair(cfg)
	}
	if !used && !f.stream().Exists() && len(f.dailies()) == 0 {
		return nil
	}
	found, err := f.survey()
	if err != nil {
		return err
	}
	if found.damaged() {
		return f.repair(ctx, cfg, found, errDamagedStore)
	}
	if found.index.Damaged != "" {
		kept, err := f.setAside(found.index.Damaged, cfg.now())
		if err != nil {
			return err
		}
		cfg.Log.Error("the store's index is damaged; no game is lost by that", "copy", kept)
	}
	err = f.stream().RemoveMaxAge()
	if errors.Is(err, natsfiles.ErrSettings) {
		return f.repair(ctx, cfg, found, err)
	}
	return err
}

// repair fills a new store with all that can be read. The damaged one is not changed, and is set aside only when the new one is whole.
func (f folder) repair(ctx context.Context, cfg Config, found survey, cause error) error {
	cfg.Log.Error("the store is damaged, and will be repaired", "cause", cause)
	for _, hole := range found.Holes {
		cfg.Log.Error("what was stored in this part of a file is lost", "file", hole.File, "offset", hole.Offset, "bytes", hole.Length)
	}
	draft := folder(f.path(draftFolder))
	if err := os.RemoveAll(string(draft)); err != nil {
		return err
	}
	defer os.RemoveAll(string(draft))
	if err := draft.fill(ctx, cfg, found, f.latestDailies(cfg.Log)); err != nil {
		return fmt.Errorf("the damaged store in %s is unchanged, since its repair failed: %w", f, err)
	}
	if err := os.Rename(draft.path(natsfiles.Root), f.path(readyFolder)); err != nil {
		return err
	}
	return f.finishRepair(cfg)
}

// fill makes a store of what was found in a damaged one and in its backups. It logs how the games fared.
func (f folder) fill(ctx context.Context, cfg Config, found survey, backups []backup) error {
	cfg.Data = string(f)
	s, err := embed(ctx, cfg)
	if err != nil {
		return err
	}
	defer s.close()
	ctx, cancel := s.embedded.node.Load().during(ctx)
	defer cancel()

	// A running server takes only a higher revision for news, and the holes may have held higher ones than were found.
	settings := s.settings(0)
	settings.FirstSeq = max(found.Last, found.index.Last) + 1<<32
	if _, err := s.js.CreateStream(ctx, settings); err != nil {
		return err
	}
	if err := s.attach(ctx); err != nil {
		return err
	}
	if beat := found.value(pulseKey); beat != nil {
		if _, err := s.put(ctx, pulseKey, beat, 0); err != nil {
			return err
		}
	}
	games := found.backup(cfg.now())
	games.clock = time.Time{} // a game may have gone back, and its player must not pay for the turns that are lost
	if _, err := s.restore(ctx, games, cfg.now); err != nil {
		return err
	}
	fromBackups := 0
	lost := found.missing()
	for _, b := range backups {
		restored, err := s.restore(ctx, b, cfg.now)
		if err != nil {
			return err
		}
		fromBackups += restored.Added + restored.Advanced
		for _, g := range b.games {
			delete(lost, g.Code)
		}
	}
	cfg.Log.Error("the store is repaired; a game whose last change was lost has gone back to an earlier one",
		"games_read", games.count(), "games_from_backup", fromBackups, "games_lost_at_least", len(lost))
	return nil
}

// finishRepair puts the new store in the place of the damaged one. A crash may have interrupted that before.
func (f folder) finishRepair(cfg Config) error {
	if _, err := os.Stat(f.path(natsfiles.Root)); !errors.Is(err, fs.ErrNotExist) {
		kept, err := f.setAside(f.path(natsfiles.Root), cfg.now())
		if err != nil {
			return err
		}
		cfg.Log.Error("the damaged store is kept", "copy", kept)
	}
	return os.Rename(f.path(readyFolder), f.path(natsfiles.Root))
}

// setAside moves something damaged to a folder of its own, and returns its new path.
func (f folder) setAside(path string, now time.Time) (string, error) {
	if err := os.MkdirAll(f.path(damagedFolder), 0o700); err != nil {
		return "", err
	}
	place, err := os.MkdirTemp(f.path(damagedFolder), now.UTC().Format(time.DateOnly)+"-")
	if err != nil {
		return "", err
	}
	kept := filepath.Join(place, filepath.Base(path))
	return kept, os.Rename(path, kept)
}

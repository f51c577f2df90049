package server

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"fiverow/internal/live/server/box"
	"fiverow/internal/match"
)

// Restored counts what became of a backup's games.
type Restored struct {
	Added    int // the store did not have them
	Advanced int // the store had an earlier state
	Kept     int // the store has the same, a later one, or another game under that code
}

// Restore adds a backup file's games to the store, which servers may be using. No game of the store goes back or is lost.
// Of a damaged file it restores what can be read, and returns an error too.
func Restore(ctx context.Context, cfg Config, path string) (Restored, error) {
	b, damage := loadBackup(path)
	if damage != nil && len(b.games) == 0 {
		return Restored{}, damage
	}
	s, err := reach(ctx, cfg)
	if err != nil {
		return Restored{}, err
	}
	defer s.close()
	found, err := s.find(ctx, cfg)
	if err == nil && !found {
		err = s.await(ctx, cfg.Log, func(ctx context.Context) error { return s.declare(ctx, cfg.Replicas) })
	}
	if err != nil {
		return Restored{}, err
	}
	restored, err := s.restore(ctx, b, cfg.now)
	if err != nil {
		return restored, fmt.Errorf("the restore is not complete, and can be repeated: %w", err)
	}
	return restored, damage
}

// reach opens the store, or connects to the server that has it open.
func reach(ctx context.Context, cfg Config) (*store, error) {
	s, err := openStore(ctx, cfg)
	if !errors.Is(err, errFolderTaken) {
		return s, err
	}
	address, missing := os.ReadFile(folder(cfg.Data).path(addressFile))
	if missing != nil { // that server is an older one, or is still starting
		return nil, err
	}
	return connect(string(address), cfg.Log)
}

func (s *store) restore(ctx context.Context, b backup, wall func() time.Time) (Restored, error) {
	ctx, progress, cancel := whileProgressing(ctx)
	defer cancel()
	pulse, err := startPulse(ctx, s, wall, false, func() {})
	if err != nil {
		return Restored{}, err
	}
	// A room comes after its games, or a running server might take those for lost.
	var counts Restored
	games := slices.DeleteFunc(slices.Clone(b.games), backupGame.isRoom)
	rooms := slices.DeleteFunc(slices.Clone(b.games), func(g backupGame) bool { return !g.isRoom() })
	for _, part := range [...][]backupGame{games, rooms} {
		b.games = part
		if err := s.restorePart(ctx, b, pulse, progress, &counts); err != nil {
			return counts, err
		}
	}
	return counts, nil
}

func (s *store) restorePart(ctx context.Context, b backup, pulse *pulse, progress func(), counts *Restored) error {
	var mu sync.Mutex
	jobs, ctx := errgroup.WithContext(ctx)
	jobs.SetLimit(100) // enough for the writes to go in batches
	for _, g := range b.games {
		jobs.Go(func() error {
			if isLasting(g.Code) {
				defer progress()
				return s.Change(ctx, g.Code, func(stored []byte) ([]byte, error) { return box.Restored(g.Code, stored, g.Value) })
			}
			now, err := pulse.now(ctx)
			if err != nil {
				return err
			}
			replaced, written, err := s.restoreGame(ctx, g.Code, resumed(g.Value, b.clock, now))
			if err != nil {
				return err
			}
			progress()
			mu.Lock()
			defer mu.Unlock()
			switch {
			case !written:
				counts.Kept++
			case replaced.revision == 0:
				counts.Added++
			default:
				counts.Advanced++
			}
			return nil
		})
	}
	return jobs.Wait()
}

// restoreGame stores a game, unless the store has one that it does not continue. It returns what the store had.
func (s *store) restoreGame(ctx context.Context, code string, value []byte) (had entry, written bool, err error) {
	for {
		had, err = s.get(ctx, code)
		if err != nil || had.revision > 0 && !continues(value, had.value) {
			return had, false, err
		}
		_, err = s.put(ctx, code, value, had.revision)
		if !errors.Is(err, errConflict) {
			return had, err == nil, err
		}
	}
}

// resumed moves a game whose clock runs from one shared clock to another, so that the time between is nobody's.
// If the first is not known, the turn begins again.
func resumed(value []byte, then, now time.Time) []byte {
	g, err := decodeGame(value)
	if err != nil {
		return value
	}
	if _, limited := g.timeLeft(then); !limited {
		return value
	}
	if g.bond != nil && !g.bond.Due.IsZero() {
		g.bond.Due = now.Add(g.bond.Grace)
	}
	if g.Running() {
		g.Stop(then)
		g.Run(now)
	}
	return g.encode()
}

// continues reports whether one stored game or room is a later state of another. It goes by the games alone, since dates can be wrong,
// and revisions differ from store to store.
func continues(laterValue, earlierValue []byte) bool {
	if later, err := decodeEvent(laterValue); err == nil {
		earlier, err := decodeEvent(earlierValue)
		return err == nil && later.Seed == earlier.Seed && later.Changes > earlier.Changes
	}
	later, err := decodeGame(laterValue)
	if err != nil {
		return false
	}
	earlier, err := decodeGame(earlierValue)
	if err != nil {
		return false
	}
	if later.keys[match.One] != earlier.keys[match.One] || !earlier.open() && later.keys != earlier.keys {
		return false
	}
	if later.epoch != earlier.epoch { // a takeback or a rematch lies between
		return later.epoch > earlier.epoch
	}
	laterMoves := later.Position.Moves()
	earlierMoves := earlier.Position.Moves()
	if len(laterMoves) < len(earlierMoves) || !slices.Equal(laterMoves[:len(earlierMoves)], earlierMoves) {
		return false
	}
	return len(laterMoves) > len(earlierMoves) || len(later.Opening.Chosen) > len(earlier.Opening.Chosen) || earlier.open() && !later.open()
}

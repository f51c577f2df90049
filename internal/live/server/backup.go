package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"
)

// Backup writes all games to a file, and returns how many. It changes nothing in the store, and servers may be running.
// Of a damaged store it writes what can be read, and returns an error too.
func Backup(ctx context.Context, cfg Config, path string) (games int, err error) {
	if cfg.NATS != "" {
		b, err := readCluster(ctx, cfg)
		if err != nil {
			return 0, err
		}
		return b.count(), b.save(path)
	}
	f := folder(cfg.Data)
	if !f.stream().Exists() {
		return 0, fmt.Errorf("%s holds no server's games: give the server's folder with -data", f)
	}
	found, err := f.survey()
	if err != nil {
		return 0, err
	}
	b := found.backup(cfg.now())
	err = b.save(path)
	if err == nil && found.damaged() {
		err = fmt.Errorf("the store is damaged, and %s has the %d games that can be read; start the server anew to repair it", path, b.count())
	}
	return b.count(), err
}

func readCluster(ctx context.Context, cfg Config) (backup, error) {
	s, err := connect(cfg.NATS, cfg.Log)
	if err != nil {
		return backup{}, err
	}
	defer s.close()
	found, err := s.find(ctx, cfg)
	if err != nil {
		return backup{}, err
	}
	if !found {
		return backup{}, errors.New("that NATS holds no server's games")
	}
	ctx, progress, cancel := whileProgressing(ctx)
	defer cancel()
	b := backup{made: cfg.now()}
	read := map[string]bool{}
	for range 2 { // a room may have begun a round since the keys were listed
		keys, err := s.keys(ctx)
		if err != nil {
			return backup{}, err
		}
		for _, key := range slices.DeleteFunc(keys, func(key string) bool { return read[key] }) {
			stored, err := s.get(ctx, key)
			if err != nil {
				return backup{}, err
			}
			if key == pulseKey {
				b.clock = clockOf(stored.value)
			}
			b.add(key, stored.value)
			read[key] = true
			progress()
		}
	}
	return b, nil
}

// whileProgressing returns a context for a long job. It ends when progress has not been called for as long as a request may take.
func whileProgressing(ctx context.Context) (_ context.Context, progress, cancel func()) {
	ctx, end := context.WithCancel(ctx)
	timer := time.AfterFunc(requestTime, end)
	return ctx, func() { timer.Reset(requestTime) }, end
}

// dailyName is a daily backup's name: a serial number and the date. The number gives the order, since the date may have been wrong.
var dailyName = regexp.MustCompile(`^(\d{6})-(\d{4}-\d\d-\d\d)\.jsonl$`)

// dailies returns the names of the daily backups, the newest first.
func (f folder) dailies() []string {
	files, _ := os.ReadDir(f.path(dailyFolder)) // there are none yet, or writing the next will say what is wrong
	var names []string
	for _, file := range slices.Backward(files) {
		if dailyName.MatchString(file.Name()) {
			names = append(names, file.Name())
		}
	}
	return names
}

// latestDailies reads the daily backups back to the first that is whole. What only older ones have has expired.
func (f folder) latestDailies(log *slog.Logger) []backup {
	var backups []backup
	for _, name := range f.dailies() {
		b, err := loadBackup(f.path(dailyFolder, name))
		backups = append(backups, b)
		if err == nil {
			break
		}
		log.Error("a daily backup cannot be read whole", "error", err)
	}
	return backups
}

// backUpDaily writes today's backup if there is none, and then deletes the oldest.
func (e *embedded) backUpDaily() error {
	keep := e.cfg.Limits.Backups
	earlier := e.folder.dailies()
	today := e.cfg.now().UTC().Format(time.DateOnly)
	var serial int
	var latest string
	if len(earlier) > 0 {
		parts := dailyName.FindStringSubmatch(earlier[0])
		serial, _ = strconv.Atoi(parts[1]) // they are digits
		latest = parts[2]
	}
	if keep == 0 || latest == today {
		return nil
	}
	found, err := e.node.Load().inspect()
	if err != nil { // a backup of a damaged store would hide the one that has the rest
		return err
	}
	b := found.backup(e.cfg.now())
	if len(b.games) == 0 && len(earlier) == 0 {
		return nil
	}
	if err := os.MkdirAll(e.folder.path(dailyFolder), 0o700); err != nil {
		return err
	}
	if err := b.save(e.folder.path(dailyFolder, fmt.Sprintf("%06d-%s.jsonl", serial+1, today))); err != nil {
		return err
	}
	return e.folder.trimDailies(keep)
}

// trimDailies deletes all but the newest backups, and what a kill has left of one.
func (f folder) trimDailies(keep int) error {
	names := f.dailies()
	surplus := names[min(keep, len(names)):]
	files, err := os.ReadDir(f.path(dailyFolder))
	if err != nil {
		return err
	}
	for _, file := range files {
		partial, _ := filepath.Match(partialBackups, file.Name()) // the pattern is valid
		if partial || slices.Contains(surplus, file.Name()) {
			if err := os.Remove(f.path(dailyFolder, file.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}

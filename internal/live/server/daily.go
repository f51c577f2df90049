package server

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"
)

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

//go:build !js

package kv

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// Folder is a [Backend] that keeps a file for each key in the folder of this name.
// The folder is made at the first write. The empty Folder holds nothing and refuses writes.
type Folder string

const (
	unfinishedPrefix = ".writing-"
	collectionsName  = "collections"
)

var errNoHome = errors.New("no data folder is known: set FIVEROW_HOME")

// Home returns FIVEROW_HOME, or else the user's usual data folder, or else the empty Folder.
func Home() Folder {
	if home := os.Getenv("FIVEROW_HOME"); home != "" {
		return Folder(home)
	}
	data, err := dataDir()
	if err != nil {
		return ""
	}
	return Folder(filepath.Join(data, "fiverow"))
}

func dataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if data := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(data) {
		return data, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// Collections returns the folder within this one that keeps collections of games. It is not among the keys.
func (f Folder) Collections() Folder { return Folder(f.path(collectionsName)) }

// Keys implements [Backend]. It also clears away what a killed process left half written.
func (f Folder) Keys() ([]string, error) {
	dir, err := os.Open(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	names, err := dir.Readdirnames(0)
	names = slices.DeleteFunc(names, func(name string) bool { return name == collectionsName || f.sweep(name) })
	return names, errors.Join(err, dir.Close())
}

// sweep reports whether name is an unfinished write, and removes it once its writer must be gone.
func (f Folder) sweep(name string) bool {
	if !strings.HasPrefix(name, unfinishedPrefix) {
		return false
	}
	if info, err := os.Stat(f.path(name)); err == nil && time.Since(info.ModTime()) > time.Hour {
		_ = f.Remove(name) // it does no harm where it must stay
	}
	return true
}

// Read implements [Backend].
func (f Folder) Read(key string) ([]byte, error) { return os.ReadFile(f.path(key)) }

// Write implements [Backend].
func (f Folder) Write(key string, value []byte) error { return f.Apply(Changes{key: nonNil(value)}) }

// Apply implements [Backend]. Every value is on the disk before the first takes its key's name,
// so a disk that fills up on the way has shown other windows nothing.
func (f Folder) Apply(changes Changes) error {
	unfinished := map[string]string{} // the file of each key
	err := f.writeUnfinished(changes, unfinished)
	if err == nil {
		err = f.rename(unfinished)
	}
	if err != nil {
		for _, file := range unfinished {
			_ = os.Remove(file) // Keys clears away what stays
		}
		if isDiskFull(err) {
			return errors.Join(Full, err)
		}
		return err
	}
	for key, value := range changes {
		if value == nil {
			_ = f.Remove(key) // nothing is lost if it stays, and a game's newer save names it as obsolete
		}
	}
	return nil
}

// writeUnfinished writes each value to a file that Keys does not list, and notes that file under the value's key.
func (f Folder) writeUnfinished(changes Changes, unfinished map[string]string) error {
	if f == "" {
		return errNoHome
	}
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	for key, value := range changes {
		if value == nil {
			continue
		}
		file, err := os.CreateTemp(string(f), unfinishedPrefix)
		if err != nil {
			return err
		}
		unfinished[key] = file.Name()
		_, err = file.Write(value)
		if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
			return err
		}
	}
	return nil
}

// rename gives each file its key's name. New names go first: only they need room in the folder, and only they can be taken back.
func (f Folder) rename(unfinished map[string]string) error {
	var added, replaced []string
	for key := range unfinished {
		if _, err := os.Lstat(f.path(key)); err == nil {
			replaced = append(replaced, key)
		} else {
			added = append(added, key)
		}
	}
	for i, key := range slices.Concat(added, replaced) {
		if err := os.Rename(unfinished[key], f.path(key)); err != nil {
			for _, key := range added[:min(i, len(added))] {
				err = errors.Join(err, f.Remove(key))
			}
			return err
		}
	}
	return nil
}

func isDiskFull(err error) bool {
	if runtime.GOOS == "windows" {
		const handleDiskFull, diskFull, quotaExceeded syscall.Errno = 39, 112, 1295
		return errors.Is(err, handleDiskFull) || errors.Is(err, diskFull) || errors.Is(err, quotaExceeded)
	}
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}

// Remove implements [Backend].
func (f Folder) Remove(key string) error {
	if err := os.Remove(f.path(key)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// path never names a file in the working directory for the empty Folder.
func (f Folder) path(key string) string {
	if f == "" {
		return ""
	}
	return filepath.Join(string(f), key)
}

//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// Folder is a [Backend] that keeps a file for each key in the folder of this name.
// The folder is made at the first write. The empty Folder holds nothing and refuses writes.
type Folder string

const unfinishedPrefix = ".writing-"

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

// Keys implements [Backend]. It also clears away what a killed process left half written.
func (f Folder) Keys() ([]string, error) {
	dir, err := os.Open(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	names, err := dir.Readdirnames(0)
	return slices.DeleteFunc(names, f.sweep), errors.Join(err, dir.Close())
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

// Write implements [Backend]. The value is on the disk before it takes the key's name.
func (f Folder) Write(key string, value []byte) error {
	if f == "" {
		return errNoHome
	}
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(string(f), unfinishedPrefix)
	if err != nil {
		return err
	}
	_, err = file.Write(value)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), f.path(key))
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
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

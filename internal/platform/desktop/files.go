//go:build !js && !android && !ios

package desktop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"fiverow/internal/platform"
	"fiverow/internal/ui/input"
)

// readDropped opens the first of the files that were dropped on the window.
func readDropped(dropped fs.FS) input.Open {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		return input.Open{Err: err}
	}
	for _, entry := range entries {
		if !entry.IsDir() {
			return platform.OpenFile(dropped, entry.Name())
		}
	}
	return input.Open{Err: errors.New("a folder is not a game file")}
}

// readPicked opens the file that was picked.
func readPicked(path string) input.Open {
	return platform.OpenFile(folder(filepath.Dir(path)), filepath.Base(path))
}

// folder is like [os.DirFS], but also opens a name that is not UTF-8, as files from old archives have.
type folder string

func (f folder) Open(name string) (fs.File, error) { return os.Open(filepath.Join(string(f), name)) }

// export writes a new file, with a number in its name if that is taken.
func export(dir, name string, data []byte) input.Sent {
	name = filepath.Base(name)
	extension := filepath.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for n := 2; ; n++ {
		path := filepath.Join(dir, name)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			name = fmt.Sprintf("%s (%d)%s", stem, n, extension)
			continue
		}
		if err != nil {
			return input.Sent{How: input.Failed}
		}
		_, err = file.Write(data)
		if errors.Join(err, file.Close()) != nil {
			_ = os.Remove(path)
			return input.Sent{How: input.Failed}
		}
		return input.Sent{How: input.Saved, Path: path}
	}
}

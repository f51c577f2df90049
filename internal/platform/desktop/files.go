//go:build !js && !android && !ios

package desktop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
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

// downloads returns the user's Downloads folder, or the home folder if there is none.
func downloads() string {
	home, _ := os.UserHomeDir() // with none, the current folder serves
	// On Linux the folder's name is in the user's language. Where none is set, this names the home folder.
	named, _ := exec.Command("xdg-user-dir", "DOWNLOAD").Output()
	for _, dir := range []string{strings.TrimRight(string(named), "/\n"), filepath.Join(home, "Downloads")} {
		if info, err := os.Stat(dir); err == nil && info.IsDir() && dir != home {
			return dir
		}
	}
	return home
}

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

// Package disk finds its way round a desktop's folders. Its functions may block.
package disk

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// Home returns the user's home folder, or the current one if there is none.
func Home() string {
	home, err := os.UserHomeDir()
	if err != nil {
		home, _ = filepath.Abs(".") // with none, a listing says that it cannot be read
	}
	return home
}

// Downloads returns the user's Downloads folder, or the home folder if there is none. So do the next two for theirs.
func Downloads() string { return userFolder("DOWNLOAD", "Downloads") }

// Documents returns the user's Documents folder.
func Documents() string { return userFolder("DOCUMENTS", "Documents") }

// Desktop returns the user's Desktop folder.
func Desktop() string { return userFolder("DESKTOP", "Desktop") }

func userFolder(xdgName, name string) string {
	home := Home()
	// On Linux the folder's name is in the user's language. Where none is set, this names the home folder.
	named, _ := exec.Command("xdg-user-dir", xdgName).Output()
	for _, dir := range []string{strings.TrimRight(string(named), "/\n"), filepath.Join(home, name), filepath.Join(home, "OneDrive", name)} {
		if info, err := os.Stat(dir); err == nil && info.IsDir() && dir != home {
			return dir
		}
	}
	return home
}

// Top is the folder above all others. On Windows it is made up, and holds the drives.
const Top = string(filepath.Separator)

// Parent returns the folder that a path lies in.
func Parent(path string) string {
	if parent := filepath.Dir(path); parent != path {
		return parent
	}
	return Top
}

// Resolve returns the path that a person means by typing or pasting a text while looking at a folder.
func Resolve(folder, typed string) string {
	typed = strings.Trim(typed, `"' `)
	if rest, ok := strings.CutPrefix(filepath.FromSlash(typed+"/"), "~"+Top); ok {
		return filepath.Join(Home(), rest)
	}
	if filepath.IsAbs(typed+Top) && typed != "" {
		return filepath.Clean(typed + Top)
	}
	return filepath.Join(folder, typed)
}

// Entry is a file or a folder.
type Entry struct {
	Name, Path string
	IsFolder   bool
	Size       int64
	Changed    time.Time
}

// Look describes what a path leads to, and reports whether that is a folder or a plain file.
func Look(path string) (Entry, bool) {
	info, err := os.Stat(path)
	if err != nil {
		return Entry{}, false
	}
	e := Entry{Name: filepath.Base(path), Path: path, IsFolder: info.IsDir(), Size: info.Size(), Changed: info.ModTime()}
	return e, info.IsDir() || info.Mode().IsRegular()
}

// List returns a folder's folders by name, and then its files, the newest first. It leaves out the hidden ones.
func List(folder string) ([]Entry, error) {
	if folder == Top && runtime.GOOS == "windows" {
		return drives(), nil
	}
	all, err := os.ReadDir(folder)
	var folders, files []Entry
	for _, found := range all {
		if strings.HasPrefix(found.Name(), ".") {
			continue
		}
		switch e, ok := Look(filepath.Join(folder, found.Name())); {
		case ok && e.IsFolder:
			folders = append(folders, e)
		case ok:
			files = append(files, e)
		}
	}
	byName := func(a, b Entry) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) }
	slices.SortFunc(folders, byName)
	// Files that came together, as from an archive, stand by name.
	slices.SortFunc(files, func(a, b Entry) int {
		return cmp.Or(b.Changed.Truncate(time.Minute).Compare(a.Changed.Truncate(time.Minute)), byName(a, b))
	})
	return append(folders, files...), err
}

func drives() (all []Entry) {
	for letter := 'A'; letter <= 'Z'; letter++ {
		if e, ok := Look(string(letter) + ":" + Top); ok {
			e.Name = string(letter) + ":"
			all = append(all, e)
		}
	}
	return all
}

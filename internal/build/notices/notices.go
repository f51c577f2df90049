// Package notices gathers the licences of all that is linked into a program, from Go's folder and the module cache.
package notices

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// FileName is what the notices are called wherever they are handed out.
const FileName = "notices.txt"

var (
	licence = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|ofl)([-_.].*)?$`)
	// addendum is a file that goes with a licence, and is none by itself.
	addendum = regexp.MustCompile(`(?i)^(notice|patents|copyright)(\.(md|txt))?$`)
)

// oddlyNamed has the licences that no name gives away, by the start of the paths of the packages that they cover.
var oddlyNamed = map[string]struct{ title, file string }{
	"golang.org/x/image/font/gofont/": {"The Go fonts", "font/gofont/ttfs/README"},
}

// files has the place on disk of each text, by its heading.
type files map[string]string

// Gather returns one text with the notices of Go and of every module in the programs. It fails if a module has no licence.
// It runs the go command, so the working folder must be in the programs' module.
func Gather(programs ...Program) ([]byte, error) {
	found := files{}
	for _, program := range programs {
		packages, err := program.linked()
		if err != nil {
			return nil, err
		}
		for _, p := range packages {
			if err := found.add(p); err != nil {
				return nil, err
			}
		}
	}
	if err := found.addGo(); err != nil {
		return nil, err
	}
	return found.join()
}

// add finds the notices that cover a package: those beside it or a file that it embeds, and those in the folders above.
func (f files) add(p linkedPackage) error {
	m := p.Module
	if m == nil {
		return nil // it is part of Go
	}
	title := strings.TrimSpace(m.Path + " " + m.Version)
	licensed := m.Main
	inModule := "." + strings.TrimPrefix(p.ImportPath, m.Path)
	for _, folder := range folders(inModule, p.EmbedFiles) {
		entries, err := os.ReadDir(filepath.Join(m.Dir, folder))
		if err != nil {
			return fmt.Errorf("reading the licence of %s: %w", title, err)
		}
		for _, entry := range entries {
			name := entry.Name()
			isLicence := licence.MatchString(name) && !slices.Contains([]string{".go", ".sh"}, path.Ext(name))
			if !entry.IsDir() && (isLicence || addendum.MatchString(name)) {
				f[title+": "+path.Join(folder, name)] = filepath.Join(m.Dir, folder, name)
				licensed = licensed || isLicence
			}
		}
	}
	if !licensed {
		return fmt.Errorf("%s has no licence file for its package %s", title, p.ImportPath)
	}
	for start, special := range oddlyNamed {
		if strings.HasPrefix(p.ImportPath, start) {
			f[special.title+", from "+title] = filepath.Join(m.Dir, special.file)
		}
	}
	return nil
}

// folders returns a package's folder, those of its embedded files, and all above them up to the module's own, which is ".".
func folders(ofPackage string, embedded []string) []string {
	all := []string{".", path.Clean(ofPackage)}
	for _, file := range embedded {
		all = append(all, path.Join(ofPackage, path.Dir(file)))
	}
	for i := 0; i < len(all); i++ {
		if above := path.Dir(all[i]); !slices.Contains(all, above) {
			all = append(all, above)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// addGo finds the licence of the runtime and the standard library.
func (f files) addGo() error {
	out, err := goTool(nil, "env", "GOROOT", "GOVERSION")
	if err != nil {
		return err
	}
	root, version, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	// Some systems' packages of Go move its licence away. The Go project's own modules have the same one.
	places := []string{filepath.Join(root, "LICENSE")}
	for _, heading := range slices.Sorted(maps.Keys(f)) {
		if strings.HasPrefix(heading, "golang.org/x/") && strings.HasSuffix(heading, ": LICENSE") {
			places = append(places, f[heading])
		}
	}
	for _, place := range places {
		if _, err := os.Stat(place); err == nil {
			f["Go "+strings.TrimPrefix(version, "go")+": LICENSE"] = place
			return nil
		}
	}
	return fmt.Errorf("there is no licence file for Go in %s", root)
}

func (f files) join() ([]byte, error) {
	// The byte order mark has a browser read this as UTF-8, whatever a server says of it.
	text := []byte("\uFEFFFiverow contains the work of others, under these terms.\n")
	rule := strings.Repeat("=", 78)
	for _, heading := range slices.Sorted(maps.Keys(f)) {
		data, err := os.ReadFile(f[heading])
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%s\n\n%s\n", rule, heading, rule, bytes.Trim(data, "\r\n"))
	}
	return text, nil
}

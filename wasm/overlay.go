package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

// methodLookup is where text/template looks for a method by a name that the linker cannot know. For its sake the linker keeps every
// exported method of every type, which is a tenth of the download. The game's one template, Ebitengine's shader, calls no method.
const methodLookup = "ptr.MethodByName(fieldName)"

// standIns replace packages of Go's that Ebitengine links for work that the game never asks of it:
// go/build finds its source for debugging, and go/printer rewrites shaders that measure in texels.
var standIns = map[string]string{
	"go/build": `package build
import "errors"
type Context struct{}
type Package struct{ Dir string }
const FindOnly = 1
var Default Context
func (Context) Import(string, string, int) (*Package, error) { return nil, errors.ErrUnsupported }`,
	"go/printer": `package printer
import "errors"
func Fprint(_, _, _ any) error { return errors.ErrUnsupported }`,
}

// writeOverlay writes, into a folder, the file for "go build -overlay" that leaves all those out. It returns the file's path.
// Go lets nobody replace a file of a toolchain that it has downloaded itself, so with such a one the overlay is empty.
func writeOverlay(dir string) (string, error) {
	folders, err := goTool("env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return "", err
	}
	root, modules, _ := strings.Cut(folders, "\n")
	var changed map[string][]byte
	if !strings.HasPrefix(root, modules) {
		changed, err = changedSources(filepath.Join(root, "src"))
		if err != nil {
			return "", err
		}
	}
	replace := map[string]string{}
	for original, source := range changed {
		replace[original] = ""
		if source != nil {
			replace[original] = filepath.Join(dir, filepath.Base(filepath.Dir(original))+".go")
			if err := os.WriteFile(replace[original], source, 0o600); err != nil {
				return "", err
			}
		}
	}
	path := filepath.Join(dir, "overlay.json")
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": replace}) // it holds just strings
	return path, os.WriteFile(path, overlay, 0o600)
}

// changedSources returns the new text of some of Go's files, at most one in a package, and nil for those that are left out.
func changedSources(src string) (map[string][]byte, error) {
	template := filepath.Join(src, "text", "template", "exec.go")
	source, err := os.ReadFile(template)
	changed := map[string][]byte{template: bytes.Replace(source, []byte(methodLookup), []byte("(reflect.Value{})"), 1)}
	for name, standIn := range standIns {
		files, _ := filepath.Glob(filepath.Join(src, name, "*.go")) // at worst none is left out, and the build says so
		for _, file := range files {
			changed[file] = nil
		}
		changed[filepath.Join(src, name, "standin.go")] = []byte(standIn)
	}
	return changed, err
}

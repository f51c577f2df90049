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

// writeOverlay writes, into a folder, the file for "go build -overlay" that leaves that lookup out. It returns the file's path.
// Go lets nobody replace a file of a toolchain that it has downloaded itself, so with such a one the overlay is empty.
func writeOverlay(dir string) (string, error) {
	folders, err := goTool("env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return "", err
	}
	root, modules, _ := strings.Cut(folders, "\n")
	replace := map[string]string{}
	if !strings.HasPrefix(root, modules) {
		original, changed := filepath.Join(root, "src", "text", "template", "exec.go"), filepath.Join(dir, "exec.go")
		source, err := os.ReadFile(original)
		if err != nil {
			return "", err
		}
		if err := os.WriteFile(changed, bytes.Replace(source, []byte(methodLookup), []byte("(reflect.Value{})"), 1), 0o600); err != nil {
			return "", err
		}
		replace[original] = changed
	}
	path := filepath.Join(dir, "overlay.json")
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": replace}) // it holds just strings
	return path, os.WriteFile(path, overlay, 0o600)
}

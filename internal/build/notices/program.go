package notices

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
)

// Program is a package as it is built for one system.
type Program struct {
	Package           string
	System, Processor string // as GOOS and GOARCH name them
	Tags              string // between commas
	Cgo               bool
}

// linkedPackage is what "go list" tells of a package.
type linkedPackage struct {
	ImportPath string
	EmbedFiles []string
	Module     *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// linked returns the program's packages. Nothing is compiled, so it needs no C compiler for the system.
func (p Program) linked() ([]linkedPackage, error) {
	cgo := "CGO_ENABLED=0"
	if p.Cgo {
		cgo = "CGO_ENABLED=1"
	}
	out, err := goTool([]string{"GOOS=" + p.System, "GOARCH=" + p.Processor, cgo},
		"list", "-deps", "-buildvcs=false", "-json=ImportPath,EmbedFiles,Module", "-tags="+p.Tags, p.Package)
	if err != nil {
		return nil, err
	}
	var packages []linkedPackage
	for listing := json.NewDecoder(bytes.NewReader(out)); listing.More(); {
		var next linkedPackage
		if err := listing.Decode(&next); err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		packages = append(packages, next)
	}
	return packages, nil
}

func goTool(env []string, args ...string) ([]byte, error) {
	var complaints bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return out, nil
}

// Command release makes the archives to hand out: Linux, Windows, macOS, the website and the server.
// It runs on any of those systems, from inside Fiverow's source folder.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"fiverow/internal/build/notices"
)

// targets are the archives, each named SYSTEM-PROCESSOR as Go names those.
var targets = []string{
	"linux-amd64", "linux-arm64", "windows-amd64", "windows-arm64", "darwin-arm64", "darwin-amd64", "web",
	"server-linux-amd64", "server-linux-arm64", "server-windows-amd64", "server-darwin-arm64",
}

func main() {
	out := flag.String("out", "dist", "write the archives to this `folder`")
	version := flag.String("version", "dev", "the `version` that the programs report, such as 1.2.0")
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "Usage: go run ./cmd/release [-out FOLDER] [-version VERSION] [TARGET…]\nTargets: %s (default: all)\n",
			strings.Join(targets, " "))
		flag.PrintDefaults()
	}
	flag.Parse()
	chosen := flag.Args()
	if len(chosen) == 0 {
		chosen = targets
	}
	unknown := func(target string) bool { return !slices.Contains(targets, target) }
	if slices.ContainsFunc(chosen, unknown) || !regexp.MustCompile(`^[0-9A-Za-z.+-]+$`).MatchString(*version) {
		flag.Usage()
		os.Exit(2)
	}
	if err := release(*out, *version, chosen); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(out, version string, targets []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, data, err := archive(target, version)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), data, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

// archive builds one target in a temporary folder, and packs that.
func archive(target, version string) (name string, data []byte, err error) {
	temp, err := os.MkdirTemp("", "fiverow-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(temp)
	name = "fiverow-" + version + "-" + strings.Replace(target, "darwin", "macos", 1)
	dir := filepath.Join(temp, name)
	machine, isServer := strings.CutPrefix(target, "server-")
	system, processor, _ := strings.Cut(machine, "-")
	switch {
	case isServer:
		err = server(dir, system, processor, version)
	case system == "web":
		err = website(dir)
	default:
		err = desktop(dir, system, processor, version)
	}
	if err != nil {
		return "", nil, err
	}
	if system == "linux" {
		data, err = packTar(os.DirFS(temp))
		return name + ".tar.gz", data, err
	}
	data, err = packZip(os.DirFS(temp))
	return name + ".zip", data, err
}

func website(dir string) error { return goTool(nil, "run", "fiverow/wasm", "-out", dir) }

// server fills a folder with fiverow-server, and the site where it looks for one.
func server(dir, system, processor, version string) error {
	if err := website(filepath.Join(dir, "site")); err != nil {
		return err
	}
	if _, err := addNotices(dir, system, processor, "fiverow/cmd/fiverow-server"); err != nil {
		return err
	}
	return goTool([]string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}, "build", "-trimpath",
		"-o", dir+string(filepath.Separator), "-ldflags=-s -w -X main.version="+version, "fiverow/cmd/fiverow-server")
}

// addNotices gives a folder the licences of all that is linked into its programs, and returns them.
func addNotices(dir, system, processor string, packages ...string) ([]byte, error) {
	var programs []notices.Program
	for _, name := range packages {
		programs = append(programs, notices.Program{Package: name, System: system, Processor: processor})
	}
	text, err := notices.Gather(programs...)
	if err != nil {
		return nil, err
	}
	return text, write(filepath.Join(dir, notices.FileName), text)
}

func goTool(env []string, args ...string) error {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go %s: %w\n%s", args[0], err, out)
	}
	return nil
}

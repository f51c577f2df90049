// Command bind puts the game and its licence notices where a phone app's build takes them from.
// It runs in Fiverow's source folder, and needs ebitenmobile.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"fiverow/internal/build/notices"
)

// app is what differs between the systems.
type app struct {
	flags   []string // of "ebitenmobile bind"
	library string
	assets  string // the folder for the notices
	check   func(library string) error
}

var apps = map[string]app{
	"android": {
		flags:   []string{"-androidapi", "26", "-javapkg", "app.fiverow"},
		library: "android/app/fiverow.aar", assets: "android/app/src/main/assets", check: checkPages,
	},
	"ios": {flags: []string{"-iosversion", "15.0"}, library: "ios/Mobile.xcframework", assets: "ios"},
}

func main() {
	if len(os.Args) != 2 || apps[os.Args[1]].library == "" {
		fmt.Fprintln(os.Stderr, "Usage: go run ./mobile/internal/bind android|ios")
		os.Exit(2)
	}
	if err := bind(os.Args[1], "mobile"); err != nil {
		fmt.Fprintln(os.Stderr, "bind:", err)
		os.Exit(1)
	}
}

// bind writes the notices last, and an app does not build without them. So no app is made of a library that failed here.
func bind(system, folder string) error {
	a := apps[system]
	library := filepath.Join(folder, a.library)
	noticesFile := filepath.Join(folder, a.assets, notices.FileName)
	if err := os.RemoveAll(noticesFile); err != nil {
		return err
	}
	text, err := notices.Gather(
		notices.Program{Package: "fiverow/mobile", System: system, Processor: "arm64", Cgo: true},
		// The generated binding imports this.
		notices.Program{Package: "github.com/ebitengine/gomobile/bind/seq", System: system, Processor: "arm64", Cgo: true},
	)
	if err != nil {
		return err
	}
	args := append([]string{"bind", "-target", system}, a.flags...)
	cmd := exec.Command("ebitenmobile", append(args, "-o", library, "./mobile")...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("ebitenmobile (see docs/reference/builds.md): %w", err)
	}
	if a.check != nil {
		if err := a.check(library); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(noticesFile), 0o755); err != nil {
		return err
	}
	return os.WriteFile(noticesFile, text, 0o644)
}

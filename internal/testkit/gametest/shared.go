package gametest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Shared returns a file of the folder "shared" beside the checkout, which holds other people's files and is no part of
// the project. Where that folder is absent the test is skipped, or with CI=true fails.
func Shared(tb testing.TB, name string) []byte {
	tb.Helper()
	return sharedIn(tb, filepath.Join(Root(tb), "..", "shared"), name)
}

// Root returns the folder of the checkout.
func Root(tb testing.TB) string {
	tb.Helper()
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		tb.Fatal(err)
	}
	return filepath.Dir(strings.TrimSpace(string(goMod)))
}

func sharedIn(tb testing.TB, folder, name string) []byte {
	tb.Helper()
	_, err := os.Stat(folder)
	if err != nil && os.Getenv("CI") != "true" {
		tb.Skip("the folder ../shared is absent")
	}
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

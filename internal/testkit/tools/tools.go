// Package tools finds the outside programs that some tests need, and keeps slow tests out of "go test -short".
package tools

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Need returns the path of the first of the programs that is installed. With none it skips the test,
// or fails it where CI is "true". Under -short it always skips.
func Need(t testing.TB, programs ...string) string {
	t.Helper()
	Slow(t, "it runs "+strings.Join(programs, " or "))
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	Missing(t, strings.Join(programs, " or "))
	return ""
}

// Missing skips the test for lack of something, or fails it where CI is "true".
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed", what)
	}
	t.Skipf("%s is not installed", what)
}

// Slow skips the test under -short, and says why.
func Slow(t testing.TB, why string) {
	t.Helper()
	if testing.Short() {
		t.Skip("not under -short: " + why)
	}
}

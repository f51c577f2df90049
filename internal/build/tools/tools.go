// Package tools finds the outside programs that some tests need.
package tools

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Need returns the path of the first of the programs that is installed. With none it skips the test,
// or fails it where CI is "true".
func Need(t testing.TB, programs ...string) string {
	t.Helper()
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

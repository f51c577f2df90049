//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/build/strip"
)

func TestAStrippedProgramLosesJustItsLineNumbers(t *testing.T) {
	b := newBench(t)
	path := filepath.Join(b.dir, "whole.wasm")
	require.NoError(t, goTool([]string{"GOOS=js", "GOARCH=wasm"}, "build", "-trimpath", "-o", path, "./internal/testkit/e2e/testdata/busy"))
	whole, err := os.ReadFile(path)
	require.NoError(t, err)
	stripped, err := strip.Program(whole, runtime.Version())
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(b.dir, "stripped.wasm"), stripped, 0o644))

	want := regexp.MustCompile(`\S+\.go:\d+`).ReplaceAllString(b.output("whole.wasm", ""), "?:0")
	assert.Contains(t, want, "panic: the end")
	assert.Contains(t, want, "main.giveUp()")
	assert.Equal(t, want, b.output("stripped.wasm", ""), "with a new version of Go, see knownLayout in internal/build/strip")
}

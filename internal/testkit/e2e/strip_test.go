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

func (b bench) strip(from, to string) {
	whole, err := os.ReadFile(filepath.Join(b.dir, from))
	require.NoError(b.t, err)
	stripped, err := strip.Program(whole, runtime.Version())
	require.NoError(b.t, err)
	require.NoError(b.t, os.WriteFile(filepath.Join(b.dir, to), stripped, 0o644))
}

func TestAStrippedProgramLosesJustItsLineNumbers(t *testing.T) {
	b := newBench(t)
	path := filepath.Join(b.dir, "whole.wasm")
	require.NoError(t, goTool([]string{"GOOS=js", "GOARCH=wasm"}, "build", "-trimpath", "-o", path, "./internal/testkit/e2e/testdata/busy"))
	b.strip("whole.wasm", "stripped.wasm")

	want := regexp.MustCompile(`\S+\.go:\d+`).ReplaceAllString(b.output("whole.wasm", ""), "?:0")
	assert.Contains(t, want, "panic: the end")
	assert.Contains(t, want, "main.giveUp()")
	assert.Equal(t, want, b.output("stripped.wasm", ""), "with a new version of Go, see knownLayout in internal/build/strip")
}

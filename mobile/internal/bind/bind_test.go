//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"debug/elf"
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/tools"
)

// standIn puts an ebitenmobile on the path that only records its arguments, and returns the folder for the apps.
func standIn(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "ebitenmobile"), []byte("#!/bin/sh\necho \"$@\" > '"+dir+"/args'\n"), 0o700))
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	return dir
}

// writeArchive makes Android's archive, with a library that is only the header of one segment.
func writeArchive(t *testing.T, dir string, align uint64) {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	library, err := archive.Create("jni/arm64-v8a/libgojni.so")
	require.NoError(t, err)
	header := elf.Header64{Version: 1, Phoff: 64, Phentsize: 56, Phnum: 1}
	copy(header.Ident[:], elf.ELFMAG+"\x02\x01\x01")
	require.NoError(t, binary.Write(library, binary.LittleEndian, header))
	require.NoError(t, binary.Write(library, binary.LittleEndian, elf.Prog64{Type: uint32(elf.PT_LOAD), Align: align}))
	require.NoError(t, archive.Close())
	require.NoError(t, os.MkdirAll(filepath.Join(dir, "android/app"), 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "android/app/fiverow.aar"), out.Bytes(), 0o644))
}

func read(t *testing.T, dir, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	require.NoError(t, err)
	return string(data)
}

func TestAndroidGetsNoticesOnlyWithALibraryForLargePages(t *testing.T) {
	tools.Slow(t, "it runs the go command")
	const notices = "android/app/src/main/assets/notices.txt"
	dir := standIn(t)
	writeArchive(t, dir, 16384)
	require.NoError(t, bind("android", dir))
	assert.Equal(t, "bind -target android -androidapi 26 -javapkg app.fiverow -o "+dir+"/android/app/fiverow.aar ./mobile\n",
		read(t, dir, "args"))
	for _, want := range []string{"hajimehoshi/ebiten/v2 v", "ebitengine/gomobile v", "LICENSE-oboe", "The Go fonts"} {
		assert.Contains(t, read(t, dir, notices), want)
	}

	writeArchive(t, dir, 4096)
	assert.ErrorContains(t, bind("android", dir), "NDK r28")
	assert.NoFileExists(t, filepath.Join(dir, notices))
}

func TestIOSGetsItsOwnNotices(t *testing.T) {
	tools.Slow(t, "it runs the go command")
	dir := standIn(t)
	require.NoError(t, bind("ios", dir))
	assert.Equal(t, "bind -target ios -iosversion 15.0 -o "+dir+"/ios/Mobile.xcframework ./mobile\n", read(t, dir, "args"))
	assert.Contains(t, read(t, dir, "ios/notices.txt"), "ebitengine/gomobile v")
	assert.NotContains(t, read(t, dir, "ios/notices.txt"), "LICENSE-oboe")
}

package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"debug/macho"
	"debug/pe"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tc-hib/winres"

	"fiverow/internal/testkit/tools"
)

func unzipped(t *testing.T, target, wantName string) fs.FS {
	t.Helper()
	tools.Slow(t, "it builds the game")
	if os.Getenv("CI") != "true" {
		t.Skip("compiling for another system takes a minute; set CI=true to run it")
	}
	name, data, err := archive(target, "1.2.3")
	require.NoError(t, err)
	require.Equal(t, wantName+".zip", name)
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	require.NoError(t, err)
	files, err := fs.Sub(reader, wantName)
	require.NoError(t, err)
	assert.Contains(t, string(content(t, files, "notices.txt")), "github.com/hajimehoshi/ebiten/v2 v")
	return files
}

func read(t *testing.T, files fs.FS, name string) *bytes.Reader {
	t.Helper()
	return bytes.NewReader(content(t, files, name))
}

func TestWindowsGameHasAnIconAndNoConsole(t *testing.T) {
	files := unzipped(t, "windows-amd64", "fiverow-1.2.3-windows-amd64")
	for name, want := range map[string]uint16{
		"fiverow.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, "pbrain-fiverow.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_CUI,
	} {
		program, err := pe.NewFile(read(t, files, name))
		require.NoError(t, err)
		assert.Equal(t, want, program.OptionalHeader.(*pe.OptionalHeader64).Subsystem, name)
	}
	resources, err := winres.LoadFromEXE(read(t, files, "fiverow.exe"))
	require.NoError(t, err)
	_, err = resources.GetIcon(winres.ID(1))
	assert.NoError(t, err)
}

func TestMacGameIsAnApp(t *testing.T) {
	files := unzipped(t, "darwin-arm64", "fiverow-1.2.3-macos-arm64")
	const path = "Fiverow.app/Contents/MacOS/fiverow"
	program, err := macho.NewFile(read(t, files, path))
	require.NoError(t, err)
	assert.Equal(t, macho.CpuArm64, program.Cpu)
	info, err := fs.Stat(files, path)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o755), info.Mode())
	assert.Positive(t, read(t, files, "Fiverow.app/Contents/Resources/Fiverow.icns").Len())
	assert.Positive(t, read(t, files, "Fiverow.app/Contents/Info.plist").Len())
	contents, err := fs.Sub(files, "Fiverow.app/Contents")
	require.NoError(t, err)
	assert.Equal(t, content(t, files, "notices.txt"), content(t, contents, "Resources/notices.txt"))
	checkSeal(t, contents)
}

func TestTheServerHasItsOwnNotices(t *testing.T) {
	tools.Slow(t, "it runs the go command")
	dir := t.TempDir()
	_, err := addNotices(dir, "linux", "arm64", "fiverow/cmd/fiverow-server")
	require.NoError(t, err)
	assert.Contains(t, string(content(t, os.DirFS(dir), "notices.txt")), "github.com/nats-io/nats-server/v2 v")
}

func TestTheMenuEntryIsTranslated(t *testing.T) {
	assert.Contains(t, desktopEntry(), "\nComment=Five in a row\n")
	assert.Contains(t, desktopEntry(), "\nComment[ru]=Пять в ряд\n")
}

func TestTarMarksOnlyProgramsExecutable(t *testing.T) {
	data, err := packTar(fstest.MapFS{"v1.2/fiverow": {Data: []byte("x")}, "v1.2/fiverow.png": {}, "v1.2/CodeResources": {}})
	require.NoError(t, err)
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	require.NoError(t, err)
	modes := map[string]int64{}
	files := tar.NewReader(unpacked)
	for header, err := files.Next(); err == nil; header, err = files.Next() {
		modes[header.Name] = header.Mode
	}
	assert.Equal(t, map[string]int64{"v1.2/fiverow": 0o755, "v1.2/fiverow.png": 0o644, "v1.2/CodeResources": 0o644}, modes)
}

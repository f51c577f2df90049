package main

// The seal is read here by code that shares nothing with the signer, and that must also accept what Go's linker signs.

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"encoding/xml"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/tools"
)

const lcCodeSignature = 0x1d

// codeDirectory is the start of the part of a signature that has the hashes.
type codeDirectory struct {
	Magic, Length, Version, Flags, Hashes, Identifier, SpecialSlots, Pages, Limit uint32
	HashSize, HashType, Platform, PageBits                                        uint8
}

func hash(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:]
}

func content(t *testing.T, files fs.FS, name string) []byte {
	t.Helper()
	data, err := fs.ReadFile(files, name)
	require.NoError(t, err)
	return data
}

// readSignature checks the hashes of a program's pages. It returns the parts of its signature by their slots.
func readSignature(t *testing.T, data []byte) (parts map[uint32][]byte, d codeDirectory) {
	t.Helper()
	var start uint32
	program, err := macho.NewFile(bytes.NewReader(data))
	require.NoError(t, err)
	last := program.Segment("__LINKEDIT")
	require.EqualValues(t, len(data), last.Offset+last.Filesz, "the last segment ends the file")
	require.GreaterOrEqual(t, last.Memsz, last.Filesz)
	for _, load := range program.Loads {
		if raw, number := load.Raw(), program.ByteOrder.Uint32; number(raw) == lcCodeSignature {
			require.Zero(t, start, "there is one signature")
			start = number(raw[8:])
			require.EqualValues(t, len(data), start+number(raw[12:]), "the signature ends the file")
		}
	}
	all := data[start:]
	number := binary.BigEndian.Uint32
	require.Equal(t, uint32(0xfade0cc0), number(all))
	parts = map[uint32][]byte{}
	for entry := range slices.Chunk(all[12:][:8*number(all[8:])], 8) {
		part := all[number(entry[4:]):]
		parts[number(entry)] = part[:number(part[4:])]
	}
	_, err = binary.Decode(parts[0], binary.BigEndian, &d)
	require.NoError(t, err)
	assert.Equal(t, uint32(0xfade0c02), d.Magic)
	assert.EqualValues(t, 2, d.HashType, "SHA-256")
	assert.Equal(t, start, d.Limit)
	assert.Equal(t, program.Segment("__TEXT").Filesz, binary.BigEndian.Uint64(parts[0][72:]), "the executable segment")
	var want []byte
	for page := range slices.Chunk(data[:start], 1<<d.PageBits) {
		want = append(want, hash(page)...)
	}
	assert.True(t, bytes.Equal(want, parts[0][d.Hashes:][:d.Pages*sha256.Size]), "every page's hash is right")
	return parts, d
}

// checkSeal follows the hashes from the signature to every file of an app's Contents.
func checkSeal(t *testing.T, contents fs.FS) {
	t.Helper()
	program := content(t, contents, "MacOS/fiverow")
	list := content(t, contents, "_CodeSignature/CodeResources")
	parts, d := readSignature(t, program)
	assert.EqualValues(t, 2, d.Flags, "ad hoc, and not by the linker")
	assert.True(t, bytes.HasPrefix(parts[0][d.Identifier:], []byte("app.fiverow\x00")))

	// The hashes of the resource list, the requirements and Info.plist stand before those of the pages.
	require.EqualValues(t, 3, d.SpecialSlots)
	want := slices.Concat(hash(list), hash(parts[2]), hash(content(t, contents, "Info.plist")))
	assert.Equal(t, want, parts[0][d.Hashes-3*sha256.Size:d.Hashes])

	require.NoError(t, xml.Unmarshal(list, new(struct{})))
	listed, present := map[string]string{}, map[string]string{}
	for _, found := range regexp.MustCompile(`<key>([^<]+)</key><dict><key>hash2</key><data>([^<]+)`).FindAllSubmatch(list, -1) {
		listed[string(found[1])] = string(found[2])
	}
	require.NoError(t, eachFile(contents, func(name string, _ fs.FileMode, data []byte) error {
		if name != "Info.plist" && name != "MacOS/fiverow" && !strings.HasPrefix(name, "_CodeSignature/") {
			present[name] = base64.StdEncoding.EncodeToString(hash(data))
		}
		return nil
	}))
	assert.Equal(t, present, listed)
}

// Go's linker signs for Apple Silicon and not for Intel, so the one signature is replaced and the other is new.
func TestSealingCoversTheAppAndKeepsTheProgram(t *testing.T) {
	tools.Slow(t, "it builds programs")
	source := filepath.Join(t.TempDir(), "main.go")
	require.NoError(t, write(source, []byte("package main\nfunc main() {}\n")))
	for _, processor := range []string{"arm64", "amd64"} {
		t.Run(processor, func(t *testing.T) {
			dir := t.TempDir()
			contents := os.DirFS(dir)
			require.NoError(t, goTool([]string{"GOOS=darwin", "GOARCH=" + processor, "CGO_ENABLED=0"},
				"build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "MacOS", "fiverow"), source))
			before := content(t, contents, "MacOS/fiverow")
			if processor == "arm64" {
				_, linkers := readSignature(t, before)
				assert.Zero(t, linkers.SpecialSlots)
			}
			require.NoError(t, finishApp(dir, "1.2.3", []byte("terms")))
			checkSeal(t, contents)

			after := content(t, contents, "MacOS/fiverow")
			old, err := macho.NewFile(bytes.NewReader(before))
			require.NoError(t, err)
			sealed, err := macho.NewFile(bytes.NewReader(after))
			require.NoError(t, err)
			end := uint32(len(before))
			for i, load := range old.Loads {
				if raw := load.Raw(); old.ByteOrder.Uint32(raw) == lcCodeSignature {
					end = old.ByteOrder.Uint32(raw[8:])
				} else if load != macho.Load(old.Segment("__LINKEDIT")) {
					assert.Equal(t, raw, sealed.Loads[i].Raw(), "load command %d", i)
				}
			}
			code := old.Section("__text").Offset
			assert.True(t, bytes.Equal(before[code:end], after[code:end]), "code and data are as they were")
		})
	}
}

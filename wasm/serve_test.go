//go:build !js

package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"rsc.io/qr"
)

func TestATakenPortIsExplained(t *testing.T) {
	other, err := listen("127.0.0.1:0")
	require.NoError(t, err)
	defer other.Close()
	err = run("", other.Addr().String(), t.TempDir())
	assert.ErrorContains(t, err, other.Addr().String())
	assert.ErrorContains(t, err, "give another with -addr")
}

func TestOnlyARandomPortGetsAFolderThatDoesNotLast(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	t.Setenv("FIVEROW_HOME", "home")
	for _, c := range []struct{ addr, chosen, want string }{
		{usualAddress, "", filepath.Join("home", "live-8055")}, {":9000", "", filepath.Join("home", "live-9000")}, {":0", "mine", "mine"},
	} {
		folder, _, err := folderFor(c.addr, c.chosen)
		require.NoError(t, err)
		assert.Equal(t, c.want, folder)
	}
	folder, cleanUp, err := folderFor("127.0.0.1:0", "")
	require.NoError(t, err)
	assert.DirExists(t, folder)
	cleanUp()
	assert.NoDirExists(t, folder)
}

func TestTheWelcomeHasACodeForPhones(t *testing.T) {
	const local, network = "http://127.0.0.1:8055/", "http://192.168.1.5:8055/"
	assert.Equal(t, "Play Fiverow at "+local+"\n", welcome(local, ""))

	lines := strings.Split(strings.NewReplacer("\x1b[30;107m", "", "\x1b[0m", "").Replace(welcome(local, network)), "\n")
	assert.Contains(t, lines[1], network)
	code, err := qr.Encode(network, qr.L)
	require.NoError(t, err)
	for y := range code.Size + 8 {
		for x := range code.Size + 8 {
			black := strings.ContainsRune([]string{"▀█", "▄█"}[y%2], []rune(lines[2+y/2])[x])
			require.Equal(t, code.Black(x-4, y-4), black)
		}
	}
}

//go:build !js

package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"rsc.io/qr"
)

func TestTwoAtOnceDoNotFightOverTheGames(t *testing.T) {
	usual, temporary := t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	folders := func() int {
		entries, err := os.ReadDir(temporary)
		require.NoError(t, err)
		return len(entries)
	}
	first, _, err := open(t.Context(), nil, "", usual)
	require.NoError(t, err)
	defer first.Close()
	assert.Zero(t, folders())

	second, cleanUp, err := open(t.Context(), nil, "", usual)
	require.NoError(t, err)
	assert.Equal(t, 1, folders())
	second.Close()
	cleanUp()
	assert.Zero(t, folders())

	_, _, err = open(t.Context(), nil, usual, "")
	assert.ErrorContains(t, err, "another server", "a folder that was asked for has no stand-in")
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

package cli_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/cli"
	"fiverow/internal/testkit/gametest"
)

const notUTF8 = "fiverow: some text is not valid UTF-8: name the file's character set, as in --charset windows-1251 or --charset gbk\n"

func TestEveryCommandTakesACharacterSet(t *testing.T) {
	const russian = "(;SZ[9]PB[\xc8\xe2\xe0\xed];B[ee])"
	for _, line := range []string{"show", "convert --to five", "move --level 1", "review --time 1ms"} {
		args := append(strings.Fields(line), "-")
		got := invoke(russian, args...)
		assert.Equal(t, outcome{stdout: got.stdout, stderr: notUTF8}, got, line)
		printed := succeed(t, russian, append(args, "--charset", "CP1251")...)
		assert.True(t, strings.Contains(printed, "black: Иван\n") || args[0] == "move", printed)
	}
	assert.Equal(t, &cli.Launch{Game: []byte(russian), Charset: "windows-1251"}, invoke(russian, "--charset", "cp1251", "-").launch)

	const swallowing = "(;C[\x95\x5c];B[hh];W[ig])"
	assert.Equal(t, outcome{status: 1, stderr: notUTF8}, invoke(swallowing, "show", "-"))
	assert.Contains(t, succeed(t, swallowing, "convert", "--to", "five", "--charset", "shift_jis", "-"), "comment: 表\n\nh8 i9\n")
	assert.Equal(t, outcome{launch: &cli.Launch{Game: []byte(swallowing)}}, invoke(swallowing, "-"), "the window asks")

	for _, line := range []string{"show --charset klingon -", "show --charset= -", "--charset gbk"} {
		got := invoke("h8", strings.Fields(line)...)
		assert.Equal(t, 2, got.status, line)
		assert.Contains(t, got.stderr, "--charset")
	}
}

func TestAConversionSaysWhatItLeavesOut(t *testing.T) {
	got := invoke("game: renju\nevent: Final\n\nh8 resign", "convert", "--to", "psq", "-")
	assert.Zero(t, got.status)
	assert.Equal(t, "fiverow: this format has no word for the rules of renju, so other programs will not see them\n"+
		"fiverow: how the game ended is left out, so it reads back as unfinished\nfiverow: left out: event\n", got.stderr)
	assert.Equal(t, "game: renju\nsize: 15\n\nh8\n", succeed(t, got.stdout, "convert", "--to", "five", "-"))
}

func TestFilesThatLookLikeAnotherGame(t *testing.T) {
	const folder = "records/misread/"
	type fields struct {
		Game   string
		Board  []string
		Result *string
	}
	for line := range bytes.Lines(gametest.Shared(t, folder+"expected.jsonl")) {
		var want struct {
			fields
			File, Refused, Charset, Black string
		}
		require.NoError(t, json.Unmarshal(line, &want))
		file := string(gametest.Shared(t, folder+want.File))
		got := invoke(file, "show", "--json", "-")
		if want.Refused != "" {
			assert.Equal(t, 1, got.status, want.File)
			assert.Contains(t, got.stderr, "a game of "+want.Refused+",")
			continue
		}
		var showJSON fields
		require.NoError(t, json.Unmarshal([]byte(got.stdout), &showJSON), want.File)
		assert.Equal(t, want.fields, showJSON, want.File)
		if want.Charset != "" {
			assert.Equal(t, notUTF8, got.stderr)
			assert.Contains(t, succeed(t, file, "convert", "--to", "five", "--charset", want.Charset, "-"), "black: "+want.Black+"\n")
		}
	}
}

package record_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"fiverow/internal/testkit/gametest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
	"fiverow/logic/record"
)

func goOn(float64) error { return nil }

func openStream(t *testing.T, text string, set record.Charset) *record.File {
	t.Helper()
	f, err := record.OpenStream(strings.NewReader(text), set, goOn)
	require.NoError(t, err)
	return f
}

// allOf returns a line for each game of a file.
func allOf(f *record.File) (games []string) {
	for nth := range f.Source().Games {
		r, warnings, err := f.Load(nth + 1)
		if err != nil {
			games = append(games, "bad")
			continue
		}
		games = append(games, fmt.Sprint(r.Position.Moves(), r.Tags, warnings))
	}
	return games
}

// manyGames returns a file of some blocks in each format. It repeats the games.
func manyGames(t *testing.T, games []*logic.Position) map[string]string {
	t.Helper()
	const length = 70 << 10
	formats := maps.Clone(gametest.Formats)
	formats["links"] = func(_ int, p *logic.Position) string {
		return record.Record{Position: p}.Link("https://example.org/") + "\n"
	}
	formats["addresses"] = func(_ int, p *logic.Position) string {
		return "https://gomocalc.com/#/" + strings.ReplaceAll(movesOf(record.Record{Position: p}), " ", "") + "\n"
	}
	formats["psq"] = func(_ int, p *logic.Position) string {
		data, _, err := record.Record{Position: p}.Export(record.PSQFormat)
		require.NoError(t, err)
		return string(data)
	}
	var rif strings.Builder
	require.NoError(t, gametest.WriteRIF(&rif, 300, 12, 0))
	files := map[string]string{"rif": rif.String()}
	for name, write := range formats {
		var text strings.Builder
		for nth := 0; text.Len() < length; nth++ {
			text.WriteString(write(nth, games[nth%len(games)]))
		}
		files[name] = text.String()
	}
	return files
}

func madeUpGames(count, moves int) (games []*logic.Position) {
	for seed := range count {
		games = append(games, gametest.MadeUp(uint64(seed), moves))
	}
	return games
}

func TestAStreamReadsAsTheWholeFileDoes(t *testing.T) {
	forms := []func(string) string{
		func(text string) string { return "\ufeffSome games\r\n" + strings.ReplaceAll(text, "\n", "\r\n") },
		func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		func(text string) string { return wide(binary.LittleEndian, utf16.Encode([]rune("\ufeff"+text))) },
		func(text string) string { return wide(binary.BigEndian, utf16.Encode([]rune("\ufeff"+text))) },
	}
	games := madeUpGames(50, 12)
	files := manyGames(t, games)
	for i, name := range slices.Sorted(maps.Keys(files)) {
		t.Run(name, func(t *testing.T) {
			whole, err := record.Open([]byte(files[name]))
			require.NoError(t, err)
			want := allOf(whole)
			require.Greater(t, len(want), 200)
			for nth, game := range want[:len(games)] {
				require.True(t, strings.HasPrefix(game, fmt.Sprint(games[nth].Moves())), game)
			}
			for _, text := range []string{files[name], forms[0](files[name]), forms[1+i%3](files[name])} {
				f := openStream(t, text, "")
				assert.Equal(t, whole.Source(), f.Source())
				assert.True(t, slices.Equal(want, allOf(f)), "%.40q", text)
			}
			if name == "rif" || name == "sgf" {
				assert.True(t, slices.Equal(want, allOf(openStream(t, strings.ReplaceAll(files[name], "\n", ""), ""))), "on one line")
			}
		})
	}
}

func TestABadGameInAStreamSpoilsNoOther(t *testing.T) {
	games := madeUpGames(50, 12)
	rifGame := func(_ int, p *logic.Position) string {
		return `<game black="1" bresult="1"><move>` + movesOf(record.Record{Position: p}) + "</move></game>\n"
	}
	for name, faults := range map[string][]string{
		"rif": {`<game bresult="1"><move>h8 h8</move></game>`, `<game bresult="1"><move>h8`, `<game bresult="1><move>h8</move></game>`},
		"pgn": {"[Event \"A\"]\n1. h8 h8\n", "[Event \"A\"]\n1. h8 {never closed\n",
			"[Event \"A\"]\n1. h8 (i9\n", "[Event \"A\"]\n1. e4 e5\n"},
		"sgf":        {"(;FF[4];B[hh];W[hh])", "(;FF[4];B[hh]", "(;FF[4];B[h", "(;FF[4]" + strings.Repeat("(;C[]", 1001), "(;FF[4]GM[2])"},
		"five":       {"game: renju\n\nh8 h8\n\n", "game: renju\nsize: 99\n\nh8\n\n"},
		"lines":      {"h8 h8 i9\n", "not a game\n", "\nh8 z99\n"},
		"paragraphs": {"h8 i9\nh8 j9\n\n", "h8 i9\nh9 ?x\n\n"},
	} {
		t.Run(name, func(t *testing.T) {
			write := gametest.Formats[name]
			if write == nil {
				write = rifGame
			}
			var text strings.Builder
			var want []string
			for nth := 0; text.Len() < 70<<10; nth++ {
				if nth%7 == 0 {
					text.WriteString(faults[nth%len(faults)])
					want = append(want, "bad")
				}
				text.WriteString(write(nth, games[nth%len(games)]))
				want = append(want, fmt.Sprint(games[nth%len(games)].Moves()))
			}
			got := allOf(openStream(t, text.String(), ""))
			require.Equal(t, len(want), len(got))
			for i := range want {
				require.True(t, strings.HasPrefix(got[i], want[i]), "game %d: %s", i+1, got[i])
			}
		})
	}
}

func TestRenjuNetsListsMayStandAnywhere(t *testing.T) {
	const games = `<games><game id="9" tournament="4" round="2" black="1" white="2" bresult="0" opening="4" alt="g9 j9" swap="R-">
<move>h8 h9 i9</move></game></games>`
	lists := `<rules><rule id="7" name="Soosyrv-8" category="1"/></rules><openings><opening id="4" abbr="D4" name="Kagetsu"/></openings>
<tournaments><tournament id="4" name="Cup" year="2019" start="0000-00-00" rule="7"/></tournaments><players>` +
		strings.Repeat("<player id=\"3\" name=\"Nobody\"/>\n", 3000) +
		`<player id="1" name="Åsa" surname="A"/><player id="2" name="Ben"/></players>`
	for _, text := range []string{lists + games, games + lists} {
		r, warnings, err := openStream(t, "<?xml version=\"1.0\"?>\n<database>"+text+"</database>", "").Load(1)
		require.NoError(t, err)
		assert.Empty(t, warnings)
		assert.Equal(t, "game: renju\nsize: 15\nblack: Åsa A\nwhite: Ben\nresult: W+\nevent: Cup\ndate: 2019\nround: 2\n"+
			"opening-name: Kagetsu\nswap: R-\nalt: g9 j9\nopening: soosyrv-8\n\nh8 h9 i9\n", string(r.Five()))
	}
}

func TestAStreamAsksForItsCharacterSet(t *testing.T) {
	late, err := charmap.Windows1251.NewEncoder().String("[Black \"Иван\"]\n[Game \"Renju\"]\n1. h8\n")
	require.NoError(t, err)
	text := strings.Repeat("[Black \"Anna\"]\n[Game \"Renju\"]\n1. h8\n", 2000) + late
	f := openStream(t, text, "")
	assert.True(t, f.Garbled())
	names, _ := f.Sample("windows-1251")
	assert.Equal(t, []string{"Иван"}, names)
	f = openStream(t, text, "windows-1251")
	assert.False(t, f.Garbled())
	assert.Equal(t, "Иван", f.Summary(2001).Players[logic.Black])
}

// unread is a stream that fails when it is read.
type unread int64

func (u unread) Size() int64                     { return int64(u) }
func (unread) ReadAt([]byte, int64) (int, error) { return 0, io.ErrClosedPipe }

func TestTheLimitsOfAStream(t *testing.T) {
	_, err := record.OpenStream(unread(record.MaxStreamBytes+1), "", goOn)
	assert.EqualError(t, err, "the input is over the limit of 200 MB")
	_, err = record.OpenStream(unread(record.MaxStreamBytes), "", goOn)
	assert.ErrorIs(t, err, record.ErrUnreadable)

	tools.Slow(t, "it reads games of over 8 MB")
	const small = "(;FF[4];B[hh])\n"
	comment := strings.Repeat("Long.\n", record.MaxBytes/6+10_000)
	large := "(;FF[4];B[aa]C[" + comment + "](;W[bb])(;W[cc]))\n"
	_, err = record.OpenStream(strings.NewReader(large), "", goOn)
	assert.ErrorContains(t, err, "8 MB for one game")
	_, err = record.OpenStream(strings.NewReader("PK\x03\x04"+large), "", goOn)
	assert.ErrorContains(t, err, "ZIP")
	for text, want := range map[string]string{small + large + small: "[h8] bad [h8]", large + small + small: "bad [h8] [h8]"} {
		assert.Equal(t, want, strings.ReplaceAll(strings.Join(allOf(openStream(t, text, "")), " "), " [] []", ""))
	}
}

func TestAStreamCanBeCancelledAndMayChange(t *testing.T) {
	data := bytes.Repeat([]byte("h8 i9 j10\n"), 10_000)
	stop := errors.New("stop")
	_, err := record.OpenStream(bytes.NewReader(data), "", func(done float64) error { return map[bool]error{true: stop}[done > .5] })
	require.ErrorIs(t, err, stop)

	f, err := record.OpenStream(bytes.NewReader(data), "", goOn)
	require.NoError(t, err)
	copy(data, bytes.Repeat([]byte("\r\n"), len(data)/2))
	_, _, err = f.Load(5000)
	assert.ErrorIs(t, err, record.ErrUnreadable)
}

// FuzzStream cuts its input into tiny blocks.
func FuzzStream(f *testing.F) {
	for _, write := range gametest.Formats {
		f.Add(strings.Repeat(write(1, gametest.MadeUp(1, 6)), 5), uint8(200))
	}
	f.Add(sample(f, "club.rif"), uint8(20))
	f.Add(strings.Repeat("#five2rbapaaaaaaaaajyiaaajfiq3 #five2x\n", 4), uint8(50))
	f.Fuzz(func(t *testing.T, text string, blockBytes uint8) {
		file, err := record.OpenInBlocks(strings.NewReader(text), "", 1+int64(blockBytes), goOn)
		if err != nil {
			return
		}
		require.Positive(t, file.Source().Games)
		for nth := file.Source().Games; nth > 0; nth-- {
			_, _, err = file.Load(nth)
			require.NotErrorIs(t, err, record.ErrUnreadable)
		}
	})
}

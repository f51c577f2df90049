package record_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
	"fiverow/logic/record"
)

const (
	libraryHead = "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
	// After h8 this has a label alone on a1, a marked and labelled h9 with two answers, and i9.
	libraryTree = "\x00\x08Root\x00\x00" + "\x78\x08Title\x08One\r\nTwo\x00\x00" + "\xe1\xc3\x00\x01x]\x00\x00" +
		"\x68\x99\x00\x01Good\x00\x00A\x00" + "\x5a\xc0" + "\x00\x00" + "\x79\x60Ol\xe4\x00" + "\x69\x40"
)

func TestLibraryKeepsItsTreeCommentsAndLabels(t *testing.T) {
	const want = "game: renju\nsize: 15\ncomment: Root\n\nh8 h9 j10\n\nstudy: variations and notes\n" +
		"study: 1. h8 {Title}\nstudy: {One}\nstudy: {Two} [circle h9] [label a1 x\\]] [label h9 A]\n" +
		"study: 2. h9 {Good}\nstudy:   (2. i9)\nstudy: 3. j10\nstudy:   (3. pass 4. i8 {Old})\n"
	for _, padding := range []string{"", "\n", "\x1a", "\x00\x00\x00"} {
		r := read(t, libraryHead+libraryTree+padding)
		assert.Equal(t, want, string(r.Five()))
		assert.Equal(t, want, string(read(t, sgfOf(t, r)).Five()))
	}
}

func TestLibrariesOfOtherShapes(t *testing.T) {
	for nodes, want := range map[string]string{
		"":                                 "",
		"\x78\x00\x79\x40":                 "h8 i8",      // no root
		"\x00\x00\x78\x80\x79\x00":         "h8 i8",      // a saved position
		"\x78\x00\x00\x00\x79\x40":         "h8 pass i8", // the first zero is no root
		"\x78\x48a\x00":                    "h8",
		"\x78\x68ab\x00":                   "h8",
		"\x78\x00\x78\x80\x01\x40\x79\x40": "h8", // the first line is illegal
	} {
		r := read(t, libraryHead+nodes)
		assert.Equal(t, want, movesOf(r), "%q", nodes)
		assert.Equal(t, logic.Renju, r.Position.Rules().Game)
	}
	end := read(t, libraryHead+"\x78\x00\x78\x80\x01\x40\x79\x40").Study().End()
	assert.Contains(t, end.Comment, "h8 a15")
	assert.Len(t, end.Variations(), 1)
}

func TestLibraryThatEndsBetweenTwoMovesSaysSo(t *testing.T) {
	for nodes, cut := range map[string]bool{"\x78\xc0": true, "\x78\xc0\x79\x00": true, "\x78\x80": false} {
		f, err := record.Open([]byte(libraryHead + nodes))
		require.NoError(t, err)
		r, warnings, err := f.Load(1)
		require.NoError(t, err)
		assert.Equal(t, "h8", movesOf(r))
		assert.Equal(t, cut, slices.Contains(warnings, record.Warning{Kind: record.LibraryCut}), "%q", nodes)
	}
}

func TestLibraryInAnotherCharset(t *testing.T) {
	data := []byte(libraryHead + "\x78\x49\x00\x01\xba\xda\xca\xa4\x00\x00\xca\xa4\x00\x00")
	f, err := record.Open(data)
	require.NoError(t, err)
	require.True(t, f.Garbled())
	texts, valid := f.Sample("gbk")
	assert.True(t, valid)
	assert.Contains(t, texts, "黑胜")

	f, err = record.OpenAs(data, "gbk")
	require.NoError(t, err)
	r, warnings, err := f.Load(1)
	require.NoError(t, err)
	assert.Empty(t, warnings)
	assert.Equal(t, "黑胜", r.Study().End().Comment)
	assert.Equal(t, "胜", r.Study().Start().Marks()[0].Label)
}

// wideLibrary returns h8 with every sequence of three moves on the top four rows after it.
func wideLibrary() (data []byte, lines int) {
	var grow func(path []byte)
	grow = func(path []byte) {
		last := 0
		for row := range byte(4) {
			for col := range byte(12) {
				point := row<<4 + col + 1
				if strings.IndexByte(string(path), point) >= 0 {
					continue
				}
				data = append(data, point, 0x80)
				last = len(data) - 1
				if len(path) < 2 {
					grow(append(path, point))
				} else {
					data[last] |= 0x40
					lines++
				}
			}
		}
		data[last] &^= 0x80
	}
	data = []byte(libraryHead + "\x78\x08Start\x00")
	grow(nil)
	return data, lines
}

func TestLargeLibraryIsReadWholeInParts(t *testing.T) {
	t.Parallel()
	data, lines := wideLibrary()
	f, err := record.Open(data)
	require.NoError(t, err)
	require.Equal(t, 2, f.Source().Games)
	var count func(n *record.Node) int
	count = func(n *record.Node) int {
		if n.Next() == nil {
			return 1
		}
		sum := count(n.Next())
		for _, v := range n.Variations() {
			sum += count(v)
		}
		return sum
	}
	for nth := 1; nth <= 2; nth++ {
		r, warnings, err := f.Load(nth)
		require.NoError(t, err)
		assert.Equal(t, []record.Warning{{Kind: record.LibraryPart, Number: nth, Detail: "2"}}, warnings)
		first := r.Study().Start().Next()
		assert.Equal(t, "Start", first.Comment)
		found := count(first)
		assert.Zero(t, found%(47*46), "a part ends where a second move does")
		lines -= found
	}
	assert.Zero(t, lines)
}

func TestBoardsOfRenjuViewers(t *testing.T) {
	const (
		renju  = "game: renju\nsize: 15\n"
		free   = "game: freestyle\nsize: 15\n"
		moves  = "\nh8 i9 j10\n"
		stones = "setup-black: a1 b2\nsetup-white: o15\n"
	)
	for text, want := range map[string]string{
		"https://renjuportal.com/board?mvs=778695":                     renju + moves,
		"see v1.renjuportal.com/board/?x=1&mv=778695&y=2.":             renju + moves,
		"> https://renjuportal.com/board?mvs=778\n> 695":               renju + moves,
		"renju-note.com/#gid:12,g:H8I9J10,c:3":                         renju + moves,
		"https://renju-note.com/#g%3AH8I9J10%2Cc%3A99":                 renju + moves,
		"https://renju-note.com/#g:H8I9J10,b:A1B2,\nw:O15":             renju + stones + moves,
		"https://renju-note.com/#g:H8I9J10,o:i,c:3":                    renju + "first: white\n" + moves,
		"https://lfz084.github.io/renju/renju.html?v=1#H8I9J10&&&15&0": renju + moves,
		"renju.html#H8I9J10&A1B2&O15&15&2":                             renju + stones + moves,
		"lfz084.gitee.io/renju/renju.html#H8I9J10%A1B2%O15%15%20":      renju + stones + moves,
		"https://example.org/renju.html#H8I9J10":                       renju + moves,
		"https://example.org/renju.html#G9A0A15&M3&&13&0":              "game: renju\nsize: 13\nsetup-black: m1\n\ng7 pass a13\n",
		"https://example.org/renju.html#G7A1&&&13&0":                   "game: renju\nsize: 13\n\ng7 a1\n",
		"H8I9J10\n{A1B2}{O15}":                                         free + stones + moves,
		"Black to win\nH8I9\nJ10 {A1B2} {O15}\n":                       free + stones + moves,
		"\n{A1B2}{O15}":                                                free + stones + "\n",
		"15\n15\n3\n7 7\n6 8\n5 9\n":                                   free + moves,
		"20\n20\n1\n0 19":                                              "game: freestyle\nsize: 20\n\nt20\n",
		"15\n15\n0\n":                                                  free + "\n",
		"\x05\x70\xf0\x62\xf0\x54":                                     free + "\nh8 pass i9 pass j10\n",
	} {
		assert.Equal(t, want, gameOf(read(t, text)), text)
	}
	assert.Equal(t, []string{"h8", "a1"}, gamesIn(t, "H8\n{}{}\n\nA1\n{}{}"))
}

func TestRenjuNoteKeepsTheMovesThatItDoesNotShow(t *testing.T) {
	assert.Equal(t, "game: renju\nsize: 15\n\nh8\n\nstudy: variations and notes\nstudy: 1. h8 [circle a1]\n"+
		"study: 2. end\nstudy:   (2. i9 3. j10)\n", string(read(t, "https://renju-note.com/#g:H8I9J10,c:1,p:A1").Five()))
}

func TestFaultsInRenjuFiles(t *testing.T) {
	for text, want := range map[string]string{
		libraryHead + "\x78":                            "file is cut off",
		libraryHead + "\x78\x01\x00":                    "file is cut off",
		libraryHead + "\x78\x48Go":                      "file is cut off",
		libraryHead + "\x78\x00\xf3\x40":                "move 2 (byte F3): not a move",
		strings.Replace(libraryHead, "\x03", "\x04", 1): "RenLib 4.4 is not",
		"\x05\x70\x62":                                  "file is cut off",
		"15\n15\n3\n7 7\n6 8\n":                         "file is cut off",
		"15\n15\n2\n7 7\n6":                             "file is cut off",
		"15\n15\n2\n7 7\n6 15\n":                        "move 2 (6 15): not a move",
		"15\n15\n2\n7 7\n7 7\n":                         "move 2 (h8)",
		"15\n15\n1\n7 7\n6 8\n":                         "more moves",
		"15\n20\n1\n7 7\n":                              "square",
		"22\n22\n1\n7 7\n":                              "sizes 9 to 20",
		"H8I9\n{A1}{B":                                  "file is cut off",
		"H8I9\n{H8}{}":                                  "move 1 (h8)",
		"https://renjuportal.com/board?mvs=778":         "link is cut off",
		"https://renjuportal.com/board?mvs=":            "link is cut off",
		"https://renjuportal.com/board?mvs=77f0":        "move 2 (f0): not a move",
		"https://renjuportal.com/game/123":              "only an id",
		"https://renju-note.com/#gid:123":               "only an id",
		"https://renju-note.com/#g:":                    "link is cut off",
		"https://renju-note.com/#g:H8,c:":               "link is cut off",
		"https://renju-note.com/#g:H8I":                 "move 2 (i): not a move",
		"https://renju-note.com/#b:H8I":                 "setup-black",
		"https://example.org/renju.html#H8&&&six&0":     "size",
		"https://example.org/renju.html#A15&&&6&0":      "sizes 9 to 20",
	} {
		_, _, err := record.Read([]byte(text))
		assert.ErrorContains(t, err, want, "%q", text)
	}
}

func FuzzRenLib(f *testing.F) { fuzz(f, libraryHead, libraryTree) }

func FuzzYixin(f *testing.F) { fuzz(f, "15\n", "15\r\n2\r\n7 7\r\n6 8\r\n") }

func FuzzViewers(f *testing.F) {
	fuzz(f, "", "renjuportal.com/board?mvs=7786\n95", "renju-note.com/#g:H8I9,o:i,c:1,b:A1,w:B2,p:C3", "renju.html#G9A0&M3&%13&0",
		"H8I9\n{A1}{B2}")
}

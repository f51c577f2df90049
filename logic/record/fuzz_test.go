package record_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

// fuzz checks that any input gives a short error of our types, or a game that every writer keeps.
func fuzz(f *testing.F, prefix string, seeds ...string) {
	f.Helper()
	for _, seed := range seeds {
		f.Add(strings.TrimPrefix(seed, prefix))
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, source, err := record.Read([]byte(prefix + text))
		if err != nil {
			require.True(t, errors.As(err, new(*record.Error)) || errors.As(err, new(*logic.MoveError)), err)
			require.NotContains(t, err.Error(), "\n")
			require.Less(t, len(err.Error()), 200)
			return
		}
		require.Positive(t, source.Games)
		requireWritable(t, r)
		file, err := record.Open([]byte(prefix + text))
		require.NoError(t, err)
		if last, warnings, err := file.Load(source.Games); err == nil {
			requireWritable(t, last)
			for _, w := range warnings {
				require.NotContains(t, w.String(), "\n")
				require.Less(t, len(w.String()), 400)
			}
		}
		for _, set := range []record.Charset{"shift_jis", "utf-16le"} {
			texts, valid := file.Sample(set)
			require.True(t, valid || texts == nil)
		}
	})
}

func FuzzFive(f *testing.F) {
	fuzz(f, "", sample(f, "sliding.five"), "Title\ngame: gotoku\nc3 *c3", "setup-black: a1\nfirst: white", "\xff\xfeh\x008\x00")
}

func FuzzMoveList(f *testing.F) {
	fuzz(f, "", sample(f, "numbered.txt"), "h8i9h9\nh8,g7,g8", "Round 1\nh8 - i9\n\nRound 2\n1h8")
}

func FuzzSGF(f *testing.F) {
	fuzz(f, "(;", sample(f, "branches.sgf"), "CA[gbk]AB[aa:bb]PL[W]PB[\x95\x5c];W[hh])",
		"RU[Swap2]FR[game: gobang][stones: 5]RE[W+F]PW[\xe9];B[hh];AE[aa];W[ig];AE[ig](;W[aa])(;W[bb]))")
}

func FuzzPSQ(f *testing.F) { fuzz(f, "Piskvorky ", sample(f, "trailer.psq")) }

func FuzzStudy(f *testing.F) {
	fuzz(f, "h8 i9 h9\nstudy: variations and notes\nstudy: ",
		"start {a} [cross a1] 2. i9 (a1 {b} [label a1 c] (b2) end (c3 draw)) 4. end (a1)")
}

func FuzzPGN(f *testing.F) {
	fuzz(f, "[", sample(f, "swap.pgn"), `Game "Renju"] 1. h8 {a} -- (b) ; c
2. i9 $1 (white a1) *`)
}

func FuzzRIF(f *testing.F) { fuzz(f, "<", sample(f, "club.rif")) }

func FuzzRecAndPos(f *testing.F) { fuzz(f, "", sample(f, "old.rec"), "\x03\x70\x62\x00") }

func FuzzAddress(f *testing.F) {
	fuzz(f, "https://", "gomocalc.com/#/h8i9\nh9", "playok.com/p/?g=gm+h8#1", "a/12")
}

func FuzzLink(f *testing.F) {
	fuzz(f, "#five1", record.Record{Position: gametest.Game(4)}.Link(""))
}

// BenchmarkRead reads the worst inputs that we know at two sizes. A reader that is linear has one MB/s for both.
func BenchmarkRead(b *testing.B) {
	for _, c := range []struct{ name, head, unit, tail string }{
		{"tags", "game: gomoku\n", "a:b\n", "h8"},
		{"title", "", "x\n", "h8"},
		{"moves", "", "h8", ""},
		{"lines", "", "h8 i9 h9\n", ""},
		{"games", "", "size:9\na1\n", ""},
		{"rounds", "", "x\na1\n\n", ""},
		{"setup", "setup-black:", "a1", "\nh8\n1.a1\n1.a2"},
		{"sgf-nodes", "(;", ";C[x]", ")"},
		{"sgf-comment", "(;C[", "\x95]", "])"},
		{"sgf-rectangles", "(;SZ[20]AE", "[aa:tt]", ")"},
		{"sgf-games", "", "(;)", ""},
		{"sgf-quoted", "", "a:(;B[\n", ""},
		{"sgf-charsets", "", "(;CA[gbk]C[\x81])", ""},
		{"sgf-late", "(;SZ[20];B[tt]AE", "[aa:ss]", ")"},
		{"pgn-asides", "[a \"b\"]\n1. h8 ", "(a1{x})", ""},
		{"psq", "Piskvorky 9x9\n", "x\n", ""},
		{"sgf-branches", "(;B[hh]", "(;W[aa](;B[bb])(;B[aa]))", ")"},
		{"sgf-marks", "(;SZ[20]TR", "[aa:tt]", ")"},
		{"sgf-open", "", "(;GM[4];B[a", ""},
		{"sgf-broken", "", "(;B[", "])"},
		{"study", "h8\nstudy: variations and notes\nstudy: 1. h8 ", "(a1{x}[cross a1]a1)", ""},
		{"study-lines", "h8\nstudy: variations and notes\n", "study: 1. h8 {x}\n", ""},
		{"pgn-tags", "", `[a "b"]`, ""},
		{"pgn-brackets", `[a "`, " ]", ""},
		{"pgn-games", "", "[a \"b\"]\nh9\n", ""},
		{"rif", `<game bresult="1"/>`, "<game>", ""},
		{"rif-entities", `<game bresult="`, "&", `"/>`},
		{"rec", "", "a\nb\n1,1,0\n", ""},
		{"addresses", "gomocalc.com/#/", "h8\n", ""},
		{"links", "#five1", "%25#five1", ""},
	} {
		for name, size := range map[string]int{"1MB": record.MaxBytes / 8, "8MB": record.MaxBytes} {
			b.Run(c.name+"/"+name, func(b *testing.B) {
				data := []byte(c.head + strings.Repeat(c.unit, (size-100)/len(c.unit)) + c.tail)
				b.SetBytes(int64(len(data)))
				b.ReportAllocs()
				for b.Loop() {
					_, _, _ = record.Read(data)
				}
			})
		}
	}
}

// BenchmarkList lists a file of 5,000 games of 60 moves or fewer.
func BenchmarkList(b *testing.B) {
	var data []byte
	for seed, games := uint64(0), 0; games < 5000; seed++ {
		history := gametest.Game(seed % 100).History()
		if sgf, err := (record.Record{Position: history[min(60, len(history)-1)]}).SGF(); err == nil {
			data = append(data, sgf...)
			games++
		}
	}
	for b.Loop() {
		file, err := record.Open(data)
		require.NoError(b, err)
		for nth := range file.Source().Games {
			require.NoError(b, file.Summary(nth+1).Err)
		}
	}
}

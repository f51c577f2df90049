package record_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/logic/record"
)

func TestPGNKeepsItsCommentsAndVariations(t *testing.T) {
	const head = "[GameType \"61,15\"]\n"
	for text, want := range map[string]string{
		"1. h8 i9 ; g7\n2. h9 *":                          `h8 i9"g7" h9`,
		"; first\n[Round \"1\"]\n{Second} 1. h8 $1 {a;b}": `"first\nSecond" h8"!\na;b"`,
		"1. h8 ; {\ni9 1-0 {Won.} h9 {no}":                `h8"{" i9"Won."`,
		"1. h8 i9 (1... i8 {x} 2. h7 (2. h6)) (g7) 2. h9": `h8 (i8"x" (h6) h7) (g7) i9 h9`,
		"1. h8 {see\n1. a1 b2} i9 (\n1. i8) h9":           `h8"see\n1. a1 b2" (i8) i9 h9`,
		"1. h8 i9 2. h9 white (black g7) 3. -- h10 {y}":   `h8 i9 h9"black" (g7) h10"y"`,
	} {
		assert.Equal(t, []string{want}, gamesIn(t, head+text), text)
	}
	_, warnings := load(t, head+"1. h8 i9 (h8)", "")
	assert.Equal(t, []record.WarningKind{record.VariationsCut}, kindsOf(warnings))
	assert.Equal(t, []string{"bad", "bad", "h8"}, gamesIn(t, head+"1. h8 {open i9\n"+head+"1. h8 (i9\n"+head+"1. h8"))
	assert.Equal(t, "Cy", read(t, head+"[Annotator \"Cy\"]\n1. h8").Tag("annotator"))
}

func TestSGFKeepsItsNotesAndNamesTheRest(t *testing.T) {
	r, warnings := load(t, "(;FF[4]KM[0.0]ST[2]TM[600]OT[30 s]AN[Cy]ON[Kagetsu];B[hh]BL[590];W[ig]BL[1](;B[aa];W[])(;B[bb]AR[aa:bb]))", "")
	assert.Equal(t, "game: freestyle\nsize: 15\ntime-limit: 600\novertime: 30 s\nannotator: Cy\nopening-name: Kagetsu\n",
		strings.Split(string(r.Five()), "\n\n")[0]+"\n")
	assert.Equal(t, []record.Warning{{Kind: record.PassesLeftOut}, {Kind: record.FieldsLeftOut, Detail: "BL, AR"}}, warnings)
	assert.Contains(t, sgfOf(t, r), "TM[600]\nOT[30 s]\nON[Kagetsu]\nAN[Cy]")
	assert.Contains(t, sgfOf(t, r.WithTag("time-limit", "an hour")), "GC[time-limit: an hour]")

	_, warnings = load(t, `<game bresult="1" swap="R-" alt="g9" btime="90"><move>h8</move></game>`, "")
	assert.Equal(t, []record.Warning{{Kind: record.FieldsLeftOut, Detail: "btime"}}, warnings)
}

func TestALateSetUpEndsTheGameAndLosesNothing(t *testing.T) {
	const why = `Not played: AE \"ig\": stones can be set up only before the first move.`
	for text, want := range map[string]string{
		"(;B[hh];W[ig];AE[ig];W[ih]C[x];B[aa])":           `h8 i9"` + why + ` AE[ig] i8 {x} a15"`,
		"(;B[hh](;W[ig];AE[ig](;W[aa])(;W[bb]))(;W[cc]))": `h8 (c13) i9"` + why + ` AE[ig] ( a15 ) ( b14 )"`,
	} {
		r, warnings := load(t, text, "")
		assert.Equal(t, want, treeOf(r))
		assert.Equal(t, []record.Warning{{Kind: record.GameCut, Number: 2, Detail: "AE[ig]"}}, warnings)
	}
	r, warnings := load(t, "(;AB[cc];B[hh];AE[aa][bb]AB[hh][cc](;W[ig])(;AE[ig];W[ih]))", "")
	assert.Equal(t, "h8 (i8) i9", treeOf(r), "what changes nothing stops nothing")
	assert.Empty(t, warnings)
}

func TestREIsAsTheStandardHasIt(t *testing.T) {
	for stated, want := range map[string]string{
		"1-0": "RE[B+]\n;", "white": "RE[W+]\n;", "½-½": "RE[0]\n;", "b+r": "RE[B+R]\n;",
		"W+Resign": "RE[W+Resign]\n;", "Void": "RE[Void]\n;",
		"Black wins on time": "RE[B+T]\nGC[result: Black wins on time]", "adjourned": "SZ[15]\nGC[result: adjourned]",
	} {
		assert.Contains(t, sgfOf(t, read(t, "h8").WithTag("result", stated)), want)
	}
	assert.Contains(t, sgfOf(t, read(t, blackFive).WithTag("result", "0-1")), "RE[B+]\nGC[result: 0-1]")
}

func TestAnExportSaysWhatItLeavesOut(t *testing.T) {
	for text, want := range map[string][2][]record.WarningKind{
		"black: Anna\nresult: 1-0\n" + blackFive: {},
		"game: gobang\nh8":                       {{record.RulesNotKnown}, {record.RulesNotKnown}},
		"game: renju\n" + doubleThree:            {nil, {record.RulesNotKnown}},
		"h8 resign":                              {nil, {record.EndLeftOut}},
		"(;RE[W+R]EV[Final];B[hh]C[x])":          {nil, {record.EndLeftOut, record.StudyLeftOut, record.FieldsLeftOut}},
	} {
		for i, format := range []record.Format{record.SGFFormat, record.PSQFormat} {
			_, warnings, err := read(t, text).Export(format)
			require.NoError(t, err)
			assert.Equal(t, want[i], kindsOf(warnings), text)
		}
	}
}

// A game that a format takes comes back with its rules and, unless the export said otherwise, its result.
func TestAnExportReadsBackAsTheSameGame(t *testing.T) {
	games := []record.Record{
		read(t, "game: renju\n"+doubleThree), read(t, "result: white\n"+doubleThree), read(t, "game: gobang\nstones: 9\nslide: yes\nh8"),
	}
	for seed := range gametest.Cases(300) {
		history := gametest.Game(seed).History()
		games = append(games, record.Record{Position: history[len(history)-1]}, record.Record{Position: history[min(8, len(history)-1)]})
	}
	for _, r := range games {
		for _, format := range []record.Format{record.SGFFormat, record.PSQFormat} {
			data, warnings, err := r.Export(format)
			if err != nil {
				continue
			}
			again, onReading := load(t, string(data), "")
			require.Empty(t, onReading, "%s", data)
			was := r.Position.Rules()
			is := again.Position.Rules()
			require.Equal(t, []any{was.Game, was.Size, was.Stones, was.Slide}, []any{is.Game, is.Size, is.Stones, is.Slide}, "%s", data)
			if again.Result() != r.Result() {
				require.Contains(t, kindsOf(warnings), record.EndLeftOut, "%s", data)
			}
		}
	}
}

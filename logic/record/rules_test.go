package record_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
	"fiverow/logic/record"
)

// Games whose last move the tournament forms judge differently.
const (
	doubleThree = "h8 a1 i8 a3 j9 a5 j10 a7 j8"
	blackSix    = "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8"
	whiteSix    = "a1 c8 a3 d8 a5 e8 a7 g8 a9 h8 a11 f8"
	blackFive   = "c8 a1 d8 a3 e8 a5 f8 a7 g8"
)

// sgfWith returns a game on 15×15 with the given properties in its first node.
func sgfWith(t *testing.T, properties, moves string) string {
	t.Helper()
	text := "(;" + properties
	for i, word := range strings.Fields(moves) {
		at := move(t, word).To
		text += fmt.Sprintf(";%c[%c%c]", "BW"[i%2], 'a'+at.Col, 'a'+14-at.Row)
	}
	return text + ")"
}

func kindsOf(warnings []record.Warning) []record.WarningKind {
	var kinds []record.WarningKind
	for _, w := range warnings {
		kinds = append(kinds, w.Kind)
	}
	return kinds
}

func TestRulesComeFromTheFile(t *testing.T) {
	for _, c := range []struct {
		properties, moves string
		want              logic.Game
		warning           record.WarningKind
	}{
		{"RU[0]", blackSix, logic.Freestyle, 0},
		{"RU[1]", blackSix, logic.Standard, 0},
		{"RU[4]RE[W+1]", doubleThree, logic.Renju, 0},
		{"RU[Standard Gomoku]", "h8", logic.Standard, 0},
		{"RU[Free Renju]", "h8", logic.Renju, 0},
		{"RU[连珠规则]", "h8", logic.Renju, 0},
		{"RU[Gomoku]", "h8", logic.Freestyle, 0},
		{"RU[Gobang]", "h8", logic.Freestyle, 0},
		{"GM[1]KM[0]RE[B+1]", blackFive, logic.Freestyle, 0},
		{"GM[4]RE[W+2.5]", "h8", logic.Freestyle, 0},
		{"GM[4]RU[Japanese]", "h8", logic.Freestyle, record.RulesUnknown},
		{"RU[2]RE[W+]", doubleThree, logic.Renju, record.RulesUnknown},

		{"", blackSix, logic.Freestyle, 0},
		{"RE[B+]", blackSix, logic.Freestyle, 0},
		{"RE[W+F]", blackSix, logic.Renju, record.RulesInferred},
		{"RE[W+]", doubleThree, logic.Renju, record.RulesInferred},
		{"RE[W+R]", doubleThree, logic.Freestyle, 0},
		{"RE[W+T]", blackSix, logic.Standard, record.RulesInferred},
		{"RE[0]", blackSix, logic.Standard, record.RulesInferred},
		{"RE[B+]", whiteSix, logic.Standard, record.RulesInferred},
		{"", blackSix + " o1", logic.Standard, record.RulesInferred},

		{"RU[Renju]", doubleThree + " o1", logic.Freestyle, record.RulesChanged},
		{"RU[Freestyle]RE[W+]", blackSix, logic.Freestyle, record.ResultDiffers},
		{"RU[Renju]RE[B+]", blackSix, logic.Renju, record.ResultDiffers},
		{"RE[W+]", blackFive, logic.Freestyle, record.ResultDiffers},
	} {
		r, warnings := load(t, sgfWith(t, c.properties, c.moves), "")
		assert.Equal(t, c.want, r.Position.Rules().Game, c)
		assert.Equal(t, c.moves, movesOf(r), c)
		if c.warning == 0 {
			assert.Empty(t, warnings, c)
		} else {
			assert.Equal(t, []record.WarningKind{c.warning}, kindsOf(warnings), c)
		}
	}
}

func TestEveryFormatTakesItsRulesInOneWay(t *testing.T) {
	rif := func(rule, result, moves string) string {
		return `<rule id="7" ` + rule + `/><game rule="7" bresult="` + result + `"><move>` + moves + "</move></game>"
	}
	for text, want := range map[string]logic.Game{
		rif(`name="x" category="2"`, "1", doubleThree):                 logic.Standard,
		rif(`name="x" category="1"`, "1", doubleThree):                 logic.Renju,
		rif(`name="Gomoku - Swap 2"`, "1", "h8"):                       logic.Standard,
		rif("", "0", doubleThree):                                      logic.Renju,
		rif("", "1", blackSix):                                         logic.Freestyle,
		"[Result \"0-1\"]\n1. " + blackSix:                             logic.Renju,
		"[Result \"0-1\"]\n[GameType \"61,15\"]\n1. " + blackSix:       logic.Standard,
		"[Game \"Renju\"]\n1. h8 i9 2. h9 white 3. -- h10":             logic.Renju,
		"[Game \"Gomoku\"]\n[Rule \"exactly five\"]\n1. h8":            logic.Standard,
		"Piskvorky 15x15, 11:11, 0\n8,8,0\na.zip\nb.zip\n-1\n1,Renju":  logic.Renju,
		"Piskvorky 15x15, 11:11, 0\n8,8,0\nRenju\nCaro\n-1\n1,Group A": logic.Freestyle,
	} {
		assert.Equal(t, want, read(t, text).Position.Rules().Game, text)
	}
}

func TestOtherGamesAreRefusedByName(t *testing.T) {
	for properties, want := range map[string]string{
		"RU[Caro]": "Caro", "RU[8]": "Caro", "RU[Ninuki-Renju]": "Ninuki-Renju",
		"GM[1]RU[Japanese]": "Go", "RU[AGA]": "Go", "RE[B+0.5]": "Go", "GM[1]RE[W+12,50]": "Go",
	} {
		_, _, err := record.Read([]byte(sgfWith(t, properties, "h8 h8")))
		assert.Equal(t, &record.Error{Cause: record.OtherGame, Detail: want}, err, properties)
	}
}

func TestTheOpeningRuleIsKept(t *testing.T) {
	for rule, want := range map[string]string{
		"Taraguchi-10": "taraguchi-10", "Renju, Soosõrv 8": "soosyrv-8", "Gomoku - Swap 2": "swap2", "RIF rule": "",
	} {
		assert.Equal(t, want, read(t, sgfWith(t, "RU["+rule+"]", "h8")).Tag("opening"), rule)
	}
}

// Whatever the moves and the result, a game that is read with no word of a difference has the result that its file states.
func TestAGuessNeverContradictsTheStatedResult(t *testing.T) {
	results := map[string]record.Result{
		"B+": record.BlackWon, "B+R": record.BlackWon,
		"W+": record.WhiteWon, "W+F": record.WhiteWon, "W+T": record.WhiteWon, "0": record.Drawn,
	}
	for _, moves := range []string{"h8", doubleThree, blackSix, whiteSix, blackSix + " o1", doubleThree + " o1", blackFive} {
		for stated, want := range results {
			r, warnings := load(t, sgfWith(t, "RE["+stated+"]", moves), "")
			if moves == blackFive && want != record.BlackWon {
				require.Equal(t, []record.WarningKind{record.ResultDiffers}, kindsOf(warnings), "five win under every rule")
			} else {
				require.Equal(t, want, r.Result(), "%s %s", moves, stated)
			}
		}
	}
}

// A move list is freestyle, so a Renju game that was lost by a row of six reads as a win.
func TestAClosingScoreThatTheMovesContradictIsTold(t *testing.T) {
	differs := []record.Warning{{Kind: record.ResultDiffers, Detail: "0-1"}}
	for text, want := range map[string][]record.Warning{
		blackSix + " 0-1":                   differs,
		blackSix + "\r\n\r\n0-1\r\n\r\n":    differs,
		blackSix + " (0-1)\nA fine game":    differs,
		"result: 0-1\n" + blackSix + " 0-1": differs,
		blackSix + " 1-0":                   nil,
		blackSix + " 0":                     nil,
		blackSix + " # not 0-1":             nil,
		"game: renju\n" + blackSix + " 0-1": nil,
		doubleThree + " 0-1":                nil,
	} {
		_, warnings := load(t, text, "")
		assert.Equal(t, want, warnings, text)
	}
}

package logic_test

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
	"fiverow/logic/record"
)

func play(t *testing.T, five string) *logic.Position {
	t.Helper()
	r, _, err := record.Read([]byte(five))
	require.NoError(t, err)
	return r.Position
}

func texts(moves []logic.Move) []string {
	all := []string{}
	for _, m := range moves {
		all = append(all, m.String())
	}
	return all
}

// The cases were computed by a separate, brute-force reading of the rules.
func TestCases(t *testing.T) {
	checkCases(t, "testdata/cases.jsonl")
	checkCases(t, "testdata/club.jsonl")
}

func checkCases(t *testing.T, file string) {
	t.Helper()
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	require.NotEmpty(t, data)
	for line := range bytes.Lines(data) {
		var want struct {
			Case, Record, Result, Reason string
			ToMove                       string `json:"to_move"`
			Board, Legal, Forbidden      []string
		}
		require.NoError(t, json.Unmarshal(line, &want))
		t.Run(want.Case, func(t *testing.T) {
			p := play(t, want.Record)
			toMove, result := "", ""
			switch {
			case !p.Over():
				toMove = p.Turn().String()
			case p.Outcome().Won():
				result = p.Outcome().Winner.String()
			default:
				result = "draw"
			}
			assert.Equal(t, want.ToMove, toMove)
			assert.Equal(t, want.Result, result)
			assert.Equal(t, want.Reason, p.Outcome().Reason.String())
			var forbidden []string
			for _, at := range p.Forbidden() {
				forbidden = append(forbidden, at.String())
			}
			assert.ElementsMatch(t, want.Forbidden, forbidden)
			assert.Equal(t, want.Board, p.Rows())
			if want.Legal != nil { // the club cases leave it out
				assert.ElementsMatch(t, want.Legal, texts(p.Legal()))
			}
		})
	}
}

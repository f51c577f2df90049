package record

import (
	"slices"
	"strings"

	"fiverow/logic"
)

// Piskvork's older .rec is two names, and then moves as in .psq, but counted from 0 and always on 20×20.
const recSize = 20

type recGame struct {
	names [2]string
	moves string
}

func isRecMove(line string) bool {
	if digits(strings.TrimLeft(line, `"`)) == 0 {
		return false
	}
	fields := psqFields(line)
	_, ok := psqPoint(fields, recSize, 0)
	return ok && len(fields) == 3
}

// openRec returns the games of a .rec file, or nil if text is none. A game begins where a move follows two other lines.
func openRec(text string, lines page) *File {
	var games []recGame
	var names [2]string
	others, from, at := 0, 0, 0 // the lines since the last move, and where the last game's moves begin
	for raw := range strings.Lines(text) {
		switch line := strings.TrimSpace(raw); {
		case line == "":
		case isRecMove(line):
			if others >= len(names) {
				games, from = append(games, recGame{names: names}), at
			} else if games == nil {
				return nil
			}
			others, games[len(games)-1].moves = 0, text[from:at+len(raw)]
		case others == 0 && games != nil && isPSQSlip(line, psqFields(line)):
			games[len(games)-1].moves = text[from : at+len(raw)]
		default:
			others, names = others+1, [2]string{names[1], strings.Trim(line, `",; `)}
		}
		at += len(raw)
	}
	hasMoves := func(l line) bool { return l.isMoves() && tally(l.text).moves > 1 || hasPrefixFold(l.text, psqMark) }
	if games == nil || slices.ContainsFunc(lines, hasMoves) {
		return nil
	}
	return fileOf(games, readRec)
}

func readRec(g recGame) (game, error) {
	var r Record
	for i, c := range logic.Colours {
		if !isPerson(g.names[i]) {
			r = r.WithTag(c.String(), g.names[i])
		}
	}
	moves, _, fault := psqMoves(g.moves, recSize, 0)
	return statement{rules: logic.Rules{Game: logic.Freestyle, Size: recSize}}.play(r.Tags, moves, fault)
}

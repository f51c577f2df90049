package rooms

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/platform/zone"
	"fiverow/internal/ui/words"
)

func (s *scene) saveTable() {
	name := "fiverow-" + s.room.Code + zone.In(s.Now()).Format("-2006-01-02") + ".csv"
	s.Host.Export(name, spreadsheet(s.Words, s.room.History))
}

// spreadsheet returns the standings as a CSV file, with each player's games. The room lists those of all rounds.
// Where a language has a decimal comma, its spreadsheets expect semicolons between the cells.
func spreadsheet(w words.Words, room *live.Room) []byte {
	mark := w.Say(i18n.DecimalMark)
	number := func(n float64) string { return strings.Replace(strconv.FormatFloat(n, 'f', -1, 64), ".", mark, 1) }
	head := []string{
		w.Say(i18n.PlaceColumn), w.Say(i18n.PlayerName), w.Say(i18n.PointsColumn), w.Say(i18n.TiebreakColumn),
		w.Say(i18n.WonColumn), w.Say(i18n.DrawnColumn), w.Say(i18n.LostColumn),
	}
	fixed := len(head)
	rows := [][]string{head}
	for _, p := range room.Players {
		games, scores := gameCells(w, room, p.ID)
		place := strconv.Itoa(p.Place)
		if p.Place == 0 {
			place = w.Say(i18n.IsRemoved)
		}
		row := []string{place, asText(p.Name), number(p.Points), number(p.Tiebreak)}
		row = append(row, strconv.Itoa(scores["1"]), strconv.Itoa(scores["½"]), strconv.Itoa(scores["0"]))
		rows = append(rows, append(row, games...))
		for len(rows[0]) < fixed+len(games) {
			rows[0] = append(rows[0], w.Say(i18n.RoundNumber, len(rows[0])-fixed+1))
		}
	}
	for i, row := range rows {
		rows[i] = append(row, make([]string, len(rows[0])-len(row))...)
	}
	file := bytes.NewBufferString("\ufeff") // by which Excel knows UTF-8
	out := csv.NewWriter(file)
	out.UseCRLF = true
	if mark == "," {
		out.Comma = ';'
	}
	_ = out.WriteAll(rows) // a buffer never fails
	return file.Bytes()
}

// gameCells returns a cell for each of a player's rounds, or in an arena for each of their games, and how often they got each score.
func gameCells(w words.Words, room *live.Room, id live.PlayerID) (cells []string, scores map[string]int) {
	texts := map[string]i18n.Text{"1": i18n.WonColumn, "½": i18n.DrawnColumn, "0": i18n.LostColumn, "–": i18n.CalledOff, "": i18n.StillOn}
	scores = map[string]int{}
	put := func(round int, text string) {
		if room.System == live.Arena || round < 1 || round > room.Round {
			round = len(cells) + 1
		}
		cells = append(cells, make([]string, max(0, round-len(cells)))...)
		cells[round-1] = text
	}
	for _, game := range room.Games {
		if c, theirs := colourIn(game, id); theirs {
			scores[scoreOf(game, c)]++
			opponent := standingOf(room, seatsOf(game)[c.Other()])
			put(game.Round, w.Say(texts[scoreOf(game, c)])+" ("+opponent.Name+")")
		}
	}
	for _, bye := range room.Byes {
		if bye.Player == id {
			put(bye.Round, w.Say(i18n.Bye))
		}
	}
	return cells, scores
}

// asText keeps a spreadsheet from taking a name for a formula.
func asText(name string) string {
	if strings.TrimLeft(name, "=+-@＝＋－＠ \t\r") != name {
		return "'" + name
	}
	return name
}

package record

import (
	"slices"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

// open tells the page's games apart.
func (p page) open() *File {
	games := p.games()
	cut := cutRecords
	if l, isList := listIn(games[0]); isList {
		cut = l.cut
	}
	f := cut(games).File
	f.sequel = &sequel{cut: func(text string) stretch { return cut(classify(text).games()) }}
	return f
}

// cutRecords takes each page for one game.
func cutRecords(games []page) stretch {
	s := stretch{File: fileOf(games, page.read)}
	if len(games) > 0 {
		s.whole = len(games) - 1
		s.rest = games[s.whole][0].at
	}
	return s
}

// list is the shape of a move list that holds many games, with nothing between them.
type list struct {
	tags    []Tag // those at its head, which hold for every game
	byLines bool  // a game is a line, and not a paragraph
}

// listIn reports whether a page that should be one game is a list of several.
func listIn(p page) (list, bool) {
	stated, tags, moves := p.split()
	if len(stated) > 0 || moves.isOneGame() {
		return list{}, false
	}
	// Some empty lines do not make paragraphs of a list that has a game on each line.
	const paragraphsTried = 20
	paragraphs := moves.parts(false)
	start := Record{}.position()
	lead := 0 // of the lines that are games over those that are not
	for _, paragraph := range paragraphs[:min(len(paragraphs), paragraphsTried)] {
		if !paragraph.isOneGame() && areGames(paragraph.parts(true), start) {
			lead += len(paragraph)
		} else {
			lead -= len(paragraph)
		}
	}
	byLines := len(paragraphs) == 1 || lead > 0
	return list{tags, byLines}, areGames(moves.parts(byLines), start)
}

func (p page) isOneGame() bool {
	_, err := p.replay(Record{}.position())
	return err == nil
}

// cut tells the games apart in pages, of which the first is a part of the list. Each of the others is a game or a list of its own.
func (l list) cut(pages []page) stretch {
	var s stretch
	var games []func() (game, error)
	for i, p := range pages {
		stated, tags, moves := p.split()
		if len(stated) > 0 || i > 0 && moves.isOneGame() {
			s.whole, s.rest = len(games), p[0].at
			games = append(games, p.read)
			continue
		}
		if len(tags) == 0 && i == 0 {
			tags = l.tags
		}
		for _, part := range moves.parts(l.byLines) {
			// Other text would pass for a title at the head of the next stretch.
			if part[0].isMoves() {
				s.whole, s.rest = len(games), part[0].at
			}
			games = append(games, func() (game, error) {
				r, err := replayRecord(logic.Freestyle.Rules(), slices.Clone(tags), part)
				return game{Record: r, score: part.score()}, err
			})
		}
	}
	s.File = fileOf(games, func(read func() (game, error)) (game, error) { return read() })
	return s
}

// parts returns the lines, or else the paragraphs.
func (p page) parts(byLines bool) []page {
	parts := make([]page, 0, len(p))
	for from, i := 0, 1; i <= len(p); i++ {
		if i == len(p) || p[i].gap || byLines {
			parts = append(parts, p[from:i])
			from = i
		}
	}
	return parts
}

// areGames decides whether the parts of a list that fails as one game are each a game. The other
// possibility is one game over several lines with a slip in it, which must be reported: so it
// takes a finished first part, the same first move twice, or more than one point played twice.
func areGames(parts []page, start *logic.Position) bool {
	const (
		fewestMoves = 3
		partsTried  = 50
	)
	if len(parts) < 2 {
		return false
	}
	first, firstErr := parts[0].replay(start)
	second, secondErr := parts[1].replay(start)
	switch numbered := plain.Digits(parts[1][0].text) > 0; {
	case firstErr != nil:
		// Only the other parts can tell.
	case first.Ply() < fewestMoves-1 || secondErr == nil && second.Ply() < fewestMoves-1:
		return false
	case secondErr == nil && first.Moves()[0] == second.Moves()[0]:
		return !numbered || first.Ply() >= fewestMoves
	case first.Ply() < fewestMoves || secondErr == nil && second.Ply() < fewestMoves:
		return false
	case first.Over():
		return true
	}
	played := map[logic.Point]bool{}
	repeats := 0
	for _, part := range parts[:min(len(parts), partsTried)] {
		last, err := part.replay(start)
		if err != nil {
			continue
		}
		for _, m := range last.Moves() {
			if played[m.To] {
				repeats++
			}
			played[m.To] = true
		}
	}
	return repeats > 1
}

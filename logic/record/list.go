package record

import (
	"slices"

	"fiverow/logic"
)

// open tells the page's games apart.
func (p page) open() *File {
	games := p.games()
	f := fileOf(games, page.read)
	stated, tags, moves := games[0].sort()
	if len(stated) > 0 {
		return f
	}
	start := Record{}.position()
	if _, err := moves.replay(start); err == nil {
		return f
	}
	parts := moves.parts()
	if !areGames(parts, start) {
		return f
	}
	return &File{source: Source{Games: len(parts) + len(games) - 1}, read: func(i int) (game, error) {
		if i >= len(parts) {
			return games[i-len(parts)+1].read()
		}
		r, err := replayRecord(start.Rules(), slices.Clone(tags), parts[i])
		return game{Record: r}, err
	}}
}

// read replays a page that is one game.
func (p page) read() (game, error) {
	stated, tags, moves := p.sort()
	var r Record
	rules, err := rulesOf(stated)
	if err == nil {
		r, err = replayRecord(rules, tags, moves)
	}
	if err != nil {
		return game{Record: Record{Tags: tags}}, err
	}
	return game{Record: r, study: func(b *builder) { b.readLines(p.study()) }}, nil
}

func (p page) replay(position *logic.Position) (*logic.Position, error) {
	for _, l := range p {
		expected := 0
		for w := range words(l.text) {
			// A number within a line must fit the count, or it is a slip such as 19 for i9.
			if n, ply := w.number, position.Ply(); n > 0 && (expected == 0 || n == expected || n == ply+1 || n == ply/2+1) {
				expected = n + 1
				continue
			}
			if expected == 0 {
				expected = -1
			}
			if !w.isMove {
				return nil, badMove(position.Ply()+1, w.text)
			}
			var err error
			position, err = position.Play(w.move)
			if err != nil {
				return nil, err
			}
		}
	}
	return position, nil
}

// parts returns the paragraphs, or the lines if there is only one paragraph.
func (p page) parts() []page {
	paragraphs := len(p) > 0 && slices.ContainsFunc(p[1:], func(l line) bool { return l.gap })
	parts := make([]page, 0, len(p))
	for from, i := 0, 1; i <= len(p); i++ {
		if i == len(p) || p[i].gap || !paragraphs {
			parts, from = append(parts, p[from:i]), i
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
	switch numbered := digits(parts[1][0].text) > 0; {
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
	played, repeats := map[logic.Point]bool{}, 0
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

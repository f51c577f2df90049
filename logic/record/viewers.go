package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/movetext"
	"fiverow/logic/record/internal/plain"
)

// This file reads the boards that Renju players pass round: from Renju Portal, Renju Note, RenjuTool and Yixin-Board.
const (
	portalSite = "renjuportal.com"
	noteSite   = "renju-note.com"
	toolPage   = "renju.html" // RenjuTool has several sites
	viewerSize = 15
)

// viewer is the reader of one site's addresses.
type viewer struct {
	read    func(code string) (game, error)
	code    string // the part of the address that holds the board
	letters string // that a code may have, besides digits
}

// viewer returns the reader for an address of Renju Portal, Renju Note or RenjuTool that is meant to hold a board.
func (a address) viewer() (viewer, bool) {
	page, fragment, _ := strings.Cut(a.site+"/"+a.trimmed(), "#")
	switch {
	case a.isOn(portalSite) && strings.HasPrefix(a.rest, "board"):
		_, query, _ := strings.Cut(page, "?")
		values := keyValues(query, "&", "=")
		code := cmp.Or(values["mvs"], values["mv"])
		return viewer{readPortal, code, "abcdef"}, code != "" || !strings.ContainsAny(a.rest, "0123456789")
	case a.isOn(noteSite):
		values := keyValues(fragment, ",", ":")
		return viewer{readNote, fragment, "abcdefghijklmnopw,:"}, values["gid"] == "" || values["g"]+values["b"]+values["w"] != ""
	case strings.Contains(page, toolPage):
		return viewer{readTool, strings.TrimSuffix(fragment, "/"), "abcdefghijklmno&%"}, true
	}
	return viewer{}, false
}

// goesOnWith reports whether a line could be more of the code.
func (v viewer) goesOnWith(line string) bool {
	const digits = "0123456789"
	line = strings.ToLower(strings.TrimRight(line, sentenceEnds))
	return strings.ContainsAny(line, digits) && strings.Trim(line, v.letters+digits) == ""
}

func keyValues(text, between, within string) map[string]string {
	values := map[string]string{}
	for pair := range strings.SplitSeq(text, between) {
		key, value, _ := strings.Cut(pair, within)
		values[key] = value
	}
	return values
}

// readPortal reads two hex digits a move: its column and its row, from the top left.
func readPortal(code string) (game, error) {
	if code == "" || len(code)%2 != 0 {
		return game{}, &Error{Cause: CutOffLink}
	}
	stated := statement{rules: logic.Rules{Game: logic.Renju, Size: viewerSize}}
	var moves []logic.Move
	for ; code != "" && len(moves) <= maxMoves; code = code[2:] {
		n, err := strconv.ParseUint(code[:2], 16, 8)
		at := logic.Point{Col: int(n / 16), Row: viewerSize - 1 - int(n%16)}
		if err != nil || !stated.rules.Contains(at) {
			return stated.play(nil, moves, badMove(len(moves)+1, code[:2]))
		}
		moves = append(moves, logic.Move{To: at})
	}
	return stated.play(nil, moves, nil)
}

// looseBoard is moves, which follow some loose stones of each colour.
type looseBoard struct {
	statement
	moves []logic.Move
	fault error // in the moves, after those that were read
}

// readLooseBoard reads points such as "h8i9". RenjuTool writes a pass as a0.
func readLooseBoard(g logic.Game, moves, black, white string) (looseBoard, error) {
	b := looseBoard{statement: statement{rules: logic.Rules{Game: g, Size: viewerSize}}}
	for rest := strings.ToLower(moves); rest != "" && b.fault == nil && len(b.moves) <= maxMoves; {
		word := rest[:cmp.Or(movetext.MoveLength(rest), len(rest))]
		rest = rest[len(word):]
		if word == "a0" {
			word = "pass"
		}
		if m, err := logic.ParseMove(word); err == nil {
			b.moves = append(b.moves, m)
		} else {
			b.fault = badMove(len(b.moves)+1, word)
		}
	}
	for c, text := range [...]string{black, white} {
		points, err := parsePoints(text)
		if err != nil {
			return b, badTag("setup-"+logic.Colours[c].String(), text, "not a list of points")
		}
		b.rules.Setup[c] = points
	}
	return b, nil
}

// readNote reads Renju Note's keys. The game is the moves that the address shows, and the others follow it as a variation.
func readNote(code string) (game, error) {
	values := keyValues(code, ",", ":")
	if values["g"]+values["b"]+values["w"] == "" {
		return game{}, &Error{Cause: CutOffLink}
	}
	b, err := readLooseBoard(logic.Renju, values["g"], values["b"], values["w"])
	if err != nil {
		return game{}, err
	}
	if values["o"] == "i" {
		b.rules.First = logic.White
	}
	g, err := b.play(nil, b.moves, b.fault)
	if err != nil {
		return g, err
	}
	shown := len(b.moves)
	if count, stated := values["c"]; stated {
		if count == "" || plain.Digits(count) < len(count) {
			return g, &Error{Cause: CutOffLink}
		}
		n, _ := strconv.Atoi(count) // too large a number shows all either way
		shown = min(n, shown)
	}
	g.Position = g.Position.History()[shown]
	marks, err := parsePoints(values["p"])
	if err != nil || values["l"] != "" {
		g.warnings = append(g.warnings, Warning{Kind: FieldsLeftOut, Detail: "markers"})
	}
	g.study = func(study *builder) {
		study.at = study.end
		for _, at := range marks {
			study.mark(Mark{At: at, Shape: Circle})
		}
		for _, m := range b.moves[shown:] {
			study.play(m)
		}
	}
	return g, nil
}

// readTool reads RenjuTool's MOVES&BLACK&WHITE&SIZE&N. N tells just where its move numbers begin.
func readTool(code string) (game, error) {
	if code == "" {
		return game{}, &Error{Cause: CutOffLink}
	}
	var fields [5]string
	copy(fields[:], strings.SplitN(strings.ReplaceAll(code, "%", "&"), "&", len(fields)))
	b, err := readLooseBoard(logic.Renju, fields[0], fields[1], fields[2])
	if err != nil {
		return game{}, err
	}
	if fields[3] != "" {
		size, err := parseSize(strings.TrimRight(fields[3], "+#")) // an old link's "%20" or "%23" has passed for an escape
		if err != nil {
			return game{}, badTag("size", fields[3], err.Error())
		}
		b.resize(size)
	}
	return b.play(nil, b.moves, b.fault)
}

// resize gives the board its size. RenjuTool's smaller boards are the top left of its 15×15, and keep the rows' numbers from there.
// If a point lies below that corner, the rows were numbered from 1.
func (b *looseBoard) resize(size int) {
	b.rules.Size = size
	var points []*logic.Point
	for i, m := range b.moves {
		if m.OnBoard() {
			points = append(points, &b.moves[i].To)
		}
	}
	for _, stones := range b.rules.Setup {
		for i := range stones {
			points = append(points, &stones[i])
		}
	}
	below := max(0, viewerSize-size)
	if slices.ContainsFunc(points, func(at *logic.Point) bool { return at.Row < below }) {
		return
	}
	for _, at := range points {
		at.Row -= below
	}
}

// toolCode is RenjuTool's text: a line of moves, and then the loose stones as in "{H8H9}{I8}".
type toolCode struct{ moves, stones string }

// openToolCodes returns the games of such a text, or nil if it is none.
func openToolCodes(text string) *File {
	if !strings.ContainsAny(text, "{｛") {
		return nil
	}
	var codes []toolCode
	var moves strings.Builder // mail may have broken their line
	for line := range strings.Lines(strings.Map(plain.Rune, text)) {
		before, stones, hasStones := strings.Cut(strings.Trim(line, ">\"`"+plain.Spaces), "{")
		before = strings.TrimSpace(before)
		stones = strings.ReplaceAll(stones, " ", "")
		switch {
		case !isPoints(before):
			moves.Reset()
		case hasStones && isPoints(strings.NewReplacer("}{", "", "}", "").Replace(stones)):
			codes = append(codes, toolCode{moves.String() + before, stones})
			moves.Reset()
		default:
			moves.WriteString(before)
		}
		if !isPoints(before) && movetext.Tally(before).AllMoves() {
			return nil // a list of moves in some other form, which may have comments in braces
		}
	}
	if codes == nil || moves.Len() > 0 {
		return nil
	}
	return fileOf(codes, toolCode.read)
}

// isPoints reports whether text is nothing but letters and digits, with no two letters side by side.
func isPoints(text string) bool {
	for i := range len(text) {
		if plain.Digits(text[i:i+1]) == 0 && (!plain.IsLetter(text[i]) || i > 0 && plain.IsLetter(text[i-1])) {
			return false
		}
	}
	return true
}

func (c toolCode) read() (game, error) {
	black, white, hasBoth := strings.Cut(c.stones, "}{")
	white, closed := strings.CutSuffix(white, "}")
	if !hasBoth || !closed {
		return game{}, &Error{Cause: CutOffFile}
	}
	b, err := readLooseBoard(logic.Freestyle, c.moves, black, white)
	if err != nil {
		return game{}, err
	}
	return b.play(nil, b.moves, b.fault)
}

// openYixin returns the game of a .sav file, or nil if text is none. Its lines are the height, the width, the count, and then the moves.
func openYixin(text string, lines page) *File {
	var head []int
	for line := range strings.Lines(text) {
		text = text[len(line):]
		fields := psqFields(strings.TrimSpace(line))
		if len(fields) == 1 && plain.Digits(fields[0]) == len(fields[0]) {
			n, _ := strconv.Atoi(fields[0]) // too large a number fits nothing either way
			head = append(head, n)
		} else if len(fields) > 0 {
			head = nil
		}
		if len(head) == 3 {
			break
		}
	}
	const smallest, largest = 5, 32
	if len(head) < 3 || min(head[0], head[1]) < smallest || max(head[0], head[1]) > largest || slices.ContainsFunc(lines, line.isMoves) {
		return nil
	}
	return fileOf([]string{text}, func(moves string) (game, error) { return readYixin(head[0], head[1], head[2], moves) })
}

// readYixin reads "row column" for each move, from 0 at the top left.
func readYixin(height, width, count int, text string) (game, error) {
	if height != width {
		return game{}, badTag("size", strconv.Itoa(width)+"x"+strconv.Itoa(height), "not the size of a square board")
	}
	stated := statement{rules: logic.Rules{Game: logic.Freestyle, Size: width}}
	var moves []logic.Move
	for line := range strings.Lines(text) {
		text = text[len(line):]
		line = strings.TrimSpace(line)
		fields := psqFields(line)
		slices.Reverse(fields)
		switch at, isMove := psqPoint(fields, width, 0); {
		case len(fields) == 0 || len(moves) >= count && !isMove || len(moves) > maxMoves:
		case len(moves) >= count:
			return game{}, badTag("count", strconv.Itoa(count), "the file has more moves")
		case isMove && len(fields) == 2:
			moves = append(moves, logic.Move{To: at})
		case len(fields) > 1 || strings.TrimSpace(text) != "":
			return stated.play(nil, moves, badMove(len(moves)+1, line))
		}
	}
	if len(moves) < min(count, maxMoves) {
		return stated.play(nil, moves, &Error{Cause: CutOffFile})
	}
	return stated.play(nil, moves, nil)
}

package diagram

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// textWidth is the room for a line below the board.
const textWidth = Width - 32

// printable leaves just what XML can hold and a font can draw, and the line breaks.
func printable(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\u2028', r == '\u2029':
			return '\n'
		case unicode.IsControl(r):
			return ' '
		case r == '\uFFFE', r == '\uFFFF':
			return utf8.RuneError
		}
		return r
	}, text))
}

// boldness is how much wider bold letters are.
const boldness = 1.1

// widthOf returns the most room that a text may take, as a multiple of its size.
// The reader of an SVG file chooses the font, so this goes by the widest of the usual ones.
func widthOf(text string) (sum float64) {
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case strings.ContainsRune(" .,:;'!|()iljftrI", r):
			sum += 0.4
		case strings.ContainsRune("mwMW@%æœÆŒжмфшщыюЖМФШЩЫЮ", r):
			sum += 1.1
		case r > 0x52f && r != '–':
			sum += 1.05
		case unicode.IsLower(r), unicode.IsDigit(r), r == '–':
			sum += 0.64
		default:
			sum += 0.84
		}
	}
	return sum
}

// wrapText breaks text at its line breaks, and wherever a line is full.
func wrapText(text string, size float64) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines = append(lines, wrapParagraph(strings.Join(strings.Fields(paragraph), " "), textWidth/size)...)
	}
	return lines
}

// wrapParagraph breaks after a space or between Chinese and Japanese letters, and within a word only if it fills a line.
func wrapParagraph(text string, room float64) (lines []string) {
	start, word := 0, 0
	var used float64
	var before rune
	for i, r := range text {
		if mayBreak(before, r) {
			word = i
		}
		before = r
		width := widthOf(string(r))
		used += width
		if used <= room || r == ' ' || width == 0 {
			continue
		}
		if word <= start || widthOf(text[word:i])+width > room {
			word = i
		}
		lines = append(lines, strings.TrimSpace(text[start:word]))
		start = word
		used = widthOf(text[start:i]) + width
	}
	return append(lines, text[start:])
}

func mayBreak(before, after rune) bool {
	const firstSquare = 0x2e80
	if after == ' ' || strings.ContainsRune("、。，．！？：；）」』】》ー,.!?:;)", after) || strings.ContainsRune("（「『【《(", before) {
		return false
	}
	return before == ' ' || max(before, after) >= firstSquare && widthOf(string(after)) > 0 && before != '\u200d'
}

// wrapNotes puts as many notes on a line as fit, and breaks only one that is longer than a line.
func wrapNotes(notes []string, size float64) (lines []string) {
	const between = " · "
	for _, note := range notes {
		note = strings.Join(strings.Fields(note), " ")
		if last := len(lines) - 1; last >= 0 && widthOf(lines[last]+between+note)*size <= textWidth {
			lines[last] += between + note
		} else {
			lines = append(lines, wrapText(note, size)...)
		}
	}
	return lines
}

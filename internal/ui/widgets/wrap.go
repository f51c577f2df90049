package widgets

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"fiverow/internal/ui/paint"
)

// What may not begin a line in Chinese and Japanese, what may not end one, and what ends a phrase.
const (
	neverFirst = phraseEnds + ",.!?:;%)]»”’…—・·ー〜～々ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ）」』】》〉"
	neverLast  = "([«“‘（「『【《〈"
	phraseEnds = "、。，．！？：；"
)

// shortLabel is the most Chinese or Japanese letters that are rather made smaller than broken inside a word.
const shortLabel = 6

// wrap breaks text into lines of a width: at spaces, and between Chinese or Japanese letters.
// There it keeps whole phrases, or else whole words, unless that takes more lines.
func wrap(text string, style Style, w float64) Block {
	b := Block{style: style}
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines := fill(words(paragraph, betweenPhrases), style, w)
		if strings.ContainsFunc(paragraph, paint.IsSquare) {
			finer := []breakRule{betweenWords, betweenLetters}
			share := w / style.Width(paragraph)
			if utf8.RuneCountInString(paragraph) <= shortLabel && share >= 0.75 && style.Size*share > smallestText+0.5 {
				finer = nil
			}
			for _, rule := range finer {
				if other := fill(words(paragraph, rule), style, w); len(other) < len(lines) || (Block{style, lines}).Width() > w {
					lines = other
				}
			}
		}
		b.lines = append(b.lines, lines...)
	}
	return b
}

// fill puts as many words on each line as fit.
func fill(words []string, style Style, w float64) (lines []string) {
	line := ""
	for _, word := range words {
		if full := strings.TrimRight(line, " "); full != "" && style.Width(strings.TrimRight(line+word, " ")) > w {
			lines, line = append(lines, full), ""
		}
		line += word
	}
	return append(lines, strings.TrimRight(line, " "))
}

// breakRule reports whether a line may begin at a letter that is not the first.
type breakRule func(letters []rune, i int) bool

// words cuts a paragraph after its spaces, and wherever else the rule allows.
func words(paragraph string, mayBegin breakRule) (all []string) {
	letters, start := []rune(paragraph), 0
	for i := 1; i < len(letters); i++ {
		if letters[i] != ' ' && (letters[i-1] == ' ' || mayBegin(letters, i)) {
			all, start = append(all, string(letters[start:i])), i
		}
	}
	return append(all, string(letters[start:]))
}

func betweenPhrases(letters []rune, i int) bool {
	return strings.ContainsRune(phraseEnds, letters[i-1]) && !strings.ContainsRune(neverFirst, letters[i])
}

// betweenWords knows that a Japanese word ends with its hiragana, and that a bracket begins one.
func betweenWords(letters []rune, i int) bool {
	before, after := letters[i-1], letters[i]
	ends := before == 'を' || unicode.Is(unicode.Hiragana, before) && !unicode.Is(unicode.Hiragana, after)
	return betweenPhrases(letters, i) || (ends || strings.ContainsRune(neverLast, after)) && betweenLetters(letters, i)
}

// betweenLetters also keeps a katakana word whole and a number with its counter, and leaves no letter alone on a line.
func betweenLetters(letters []rune, i int) bool {
	before, after := letters[i-1], letters[i]
	switch {
	case !paint.IsSquare(before) && !paint.IsSquare(after),
		strings.ContainsRune(neverFirst, after), strings.ContainsRune(neverLast, before),
		isKatakana(before) && isKatakana(after), before >= '0' && before <= '9', before == '\u00a0', after == '\u00a0':
		return false
	}
	return i > 1 && strings.Trim(string(letters[i+1:min(i+4, len(letters))]), neverFirst) != "" || betweenPhrases(letters, i)
}

func isKatakana(r rune) bool { return r >= 'ァ' && r <= 'ー' && r != '・' }

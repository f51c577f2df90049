package plain

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnExcerptIsShortAndPrintable(t *testing.T) {
	assert.Equal(t, "a?[2Jb", Excerpt("a\x1b[2Jb"))
	assert.Equal(t, "abcdefghijklmnopqrstuvwx...", Excerpt("abcdefghijklmnopqrstuvwxyz"))
}

func TestOnlyACommentKeepsItsLines(t *testing.T) {
	const text = " one\r\ntwo\x00three\u2028"
	assert.Equal(t, "one\ntwo three", Comment(text))
	assert.Equal(t, "one  two three", OneLine(text))
}

func TestWideLettersAndDashesBecomeASCII(t *testing.T) {
	for typed, want := range map[rune]rune{'ｈ': 'h', '８': '8', '–': '-', '、': ' ', '\t': ' ', 'é': 'é'} {
		assert.Equal(t, want, Rune(typed))
	}
}

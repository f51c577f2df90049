package typing

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestKeysEditAtTheCaret(t *testing.T) {
	for _, c := range [][3]string{
		{"Bå|t", "Backspace", "B|t"}, {"|a", "Backspace", "|a"}, {"B|åt", "Delete", "B|t"}, {"a|", "Delete", "a|"},
		{"å|ö", "ArrowLeft", "|åö"}, {"å|ö", "ArrowRight", "åö|"}, {"a|b", "Enter", "a\n|b"},
		{"a\nb|c\nd", "Home", "a\n|bc\nd"}, {"a\nb|c\nd", "End", "a\nbc|\nd"}, {"a|b", "End", "ab|"},
	} {
		before, after, _ := strings.Cut(c[0], "|")
		before, after, ok := edited(before, after, c[1], true)
		assert.True(t, ok)
		assert.Equal(t, c[2], before+"|"+after, c[1])
	}
	for _, key := range []string{"Enter", "u", "Tab"} {
		_, _, ok := edited("a", "", key, false)
		assert.False(t, ok, key)
	}
}

package widgets

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
)

func withField(f Field) *UI {
	u := &UI{}
	f.ID, f.Label = "name", "Name"
	u.Rebuild(func() { u.Field(f).At(paint.Rect{W: 200, H: FieldHeight(f.Lines)}) })
	return u
}

func TestAFieldKeepsItsLimitAndTakesNoControlCharacters(t *testing.T) {
	for _, c := range []struct {
		lines, tail int
		typed, want string
	}{
		{1, 0, "Åsa", "Åsa"},
		{1, 0, "ÅÄÖåäöü", "ÅÄÖåä"},
		{1, 3, "abXcde", "abcde"}, // the letter that was one too many goes, and not the last
		{1, 0, "a\r\nb\x00", "a b"},
		{3, 0, "a\r\nb", "a\nb"},
		{1, 99, "abcdefg", "abcde"},
	} {
		text, changes := "", 0
		u := withField(Field{Value: &text, Limit: 5, Lines: c.lines, Changed: func() { changes++ }})
		u.Type(input.Typed{ID: "name", Text: c.typed, Tail: c.tail})
		u.Type(input.Typed{ID: "name", Text: c.typed, Tail: c.tail})
		assert.Equal(t, c.want, text)
		assert.Equal(t, 1, changes)
	}
}

func TestATapBeginsTypingAndEnterSubmits(t *testing.T) {
	text, submitted := "", 0
	u := withField(Field{Value: &text, Submit: func() { submitted++ }})
	u.Activate("name")
	assert.True(t, u.Typing())
	assert.Zero(t, submitted)
	u.Type(input.Typed{ID: "name", Text: "abc", Tail: 2})
	assert.Equal(t, 2, u.Controls(1)[0].Entry.Tail)
	text = "x"
	assert.Zero(t, u.Controls(1)[0].Entry.Tail, "a text that the screen has set has the caret at its end")
	u.Key(input.KeyConfirm)
	assert.Equal(t, 1, submitted)
	u.Pointer(input.Pointer{Phase: input.Down}, paint.Vec{X: 300})
	assert.False(t, u.Typing())
}

func TestBrokenLinesFitAndLoseNothing(t *testing.T) {
	const text = "five in a row\n\nÖverstrykningspennorna wins the game\n"
	lines := breakLines(text, 90)
	assert.Equal(t, text, strings.Join(lines, ""))
	for _, line := range lines {
		assert.LessOrEqual(t, Body.Width(strings.TrimSpace(line)), 90.0, line)
	}
}

package keys

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/input"
)

func TestAction(t *testing.T) {
	for stroke, want := range map[Stroke]input.Key{
		{Name: "ArrowUp"}:                       input.KeyUp,
		{Name: " "}:                             input.KeyConfirm,
		{Name: "Tab"}:                           input.KeyNext,
		{Name: "Tab", Shift: true}:              input.KeyPrevious,
		{Name: "U"}:                             input.KeyUndo,
		{Name: "z", Command: true}:              input.KeyUndo,
		{Name: "Z", Command: true, Shift: true}: input.KeyRedo,
		{Name: "y", Command: true}:              input.KeyRedo,
	} {
		got, ok := stroke.Action()
		assert.True(t, ok, "%+v", stroke)
		assert.Equal(t, want, got, "%+v", stroke)
	}
}

func TestTheBrowsersOwnKeysAreLeftAlone(t *testing.T) {
	for _, stroke := range []Stroke{
		{Name: "F5"}, {Name: "z"}, {Name: "v", Command: true}, {Name: "d", Command: true}, {Name: "+", Command: true},
	} {
		_, ok := stroke.Action()
		assert.False(t, ok, "%+v", stroke)
	}
}

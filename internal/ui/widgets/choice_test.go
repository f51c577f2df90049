package widgets_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

func TestRowsOfOptionsAreOneChoice(t *testing.T) {
	var ui widgets.UI
	var options []widgets.Option[string]
	for _, name := range []string{"a", "b", "c"} {
		options = append(options, widgets.Option[string]{ID: input.ID(name), Value: name, Label: name})
	}
	chosen := "a"
	describe := func() { widgets.ChoiceRows(&ui, 2, &chosen, func() {}, options...).Place(paint.Rect{W: 200, H: 200}) }
	ui.Rebuild(describe)
	ui.Activate("c")
	ui.Rebuild(describe)

	controls := ui.Controls(1)
	require.Len(t, controls, 3)
	assert.Equal(t, controls[0].Y, controls[1].Y)
	assert.GreaterOrEqual(t, controls[2].Y, controls[0].Y+controls[0].H)
	assert.Equal(t, []bool{false, false, true}, []bool{controls[0].On, controls[1].On, controls[2].On})
}

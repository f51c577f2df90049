package xmltag

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTagsComeWithTheirAttributesAndText(t *testing.T) {
	all := slices.Collect(All(`<!-- <no> --><Game id='1' name="A > B &amp; C">h8 i9</game>`))
	require.Len(t, all, 2)
	assert.Equal(t, "game", all[0].Name)
	assert.Equal(t, "h8 i9", all[0].Text)
	assert.Equal(t, "A > B & C", all[0].Attribute("name"))
	assert.Empty(t, all[0].Attribute("round"))
	assert.Equal(t, "/game", all[1].Name)
}

func TestAnAmpersandThatBeginsNoEntityStays(t *testing.T) {
	assert.Equal(t, "é é < R&D &nbsp;", Unescape("&#233; &#xE9; &lt; R&D &nbsp;"))
}

//go:build linux

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
)

func TestTheBrowserDecodesCharacterSets(t *testing.T) {
	p := launch(t, laptop).open(serve(t, site(t)).url)
	blackName := func() string {
		s := store.Open(p.stored())
		require.NotEmpty(t, s.Games())
		return s.Load(s.Games()[0]).Record().Tag("black")
	}

	p.drop(gameOnDisk(t, "(;PB[\xc8\xe2\xe0\xed];B[hh])"))
	p.awaitText("Which reads right")
	assert.Contains(t, p.label("charset-windows-1251"), "Иван")
	assert.Empty(t, store.Open(p.stored()).Games())
	p.press("charset-windows-1251")
	p.awaitMoves("h8")
	assert.Equal(t, "Иван", blackName())

	p.drop(gameOnDisk(t, "(;CA[cp932]PB[\x95\x5c];B[aa])"))
	p.awaitMoves("a15")
	assert.Equal(t, "表", blackName())

	p.drop(gameOnDisk(t, "(;CA[no such set]PB[Åsa];B[bb])"))
	p.awaitMoves("b14")
	assert.Equal(t, "Åsa", blackName())

	p.drop(gameOnDisk(t, "\xff\xfec\x003\x00"))
	p.awaitMoves("c3")
}

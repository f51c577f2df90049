//go:build linux

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheEnterThatEndsAWordInSafariStaysInTheField(t *testing.T) {
	p := launch(t, laptop).open(serve(t, site(t)).url)
	p.press("player", "add-player")
	p.write("player-name", "小明")
	enter := func(code int) {
		for _, kind := range []string{"rawKeyDown", "keyUp"} {
			p.send("Input.dispatchKeyEvent", params{"type": kind, "key": "Enter", "windowsVirtualKeyCode": code})
		}
		p.awaitFrames(5)
	}
	enter(229)
	assert.Equal(t, "小明", eval[string](p, control("player-name")+`?.value ?? "the dialog has closed"`))
	enter(13)
	p.await(`!` + control("player-name"))
}

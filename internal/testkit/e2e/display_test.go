//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestControlsKeepClearOfNotches(t *testing.T) {
	p := launch(t, phone).open(serve(t, site(t)).url)
	assert.Equal(t, []bool{true},
		eval[[]bool](p, `[...document.querySelectorAll("meta[name=viewport]")].map((m) => m.content.includes("viewport-fit=cover"))`))
	keepsClear(p)
	p.start("friend")
	keepsClear(p)
}

func keepsClear(p *tab) {
	for _, c := range []struct {
		screen                   screen
		top, right, bottom, left int
	}{
		{phone, 59, 0, 34, 0},
		{screen{phone.height, phone.width, 1, true}, 0, 0, 21, 90},
		{screen{phone.height, phone.width, 1, true}, 0, 90, 21, 0}, // turned right round, with no resize
	} {
		p.resize(c.screen)
		p.send("Emulation.setSafeAreaInsetsOverride",
			params{"insets": params{"top": c.top, "right": c.right, "bottom": c.bottom, "left": c.left}})
		p.await(fmt.Sprintf(`[...document.querySelectorAll(".control")].map((e) => e.getBoundingClientRect()).every((r) =>
			r.top >= %d && r.right <= innerWidth - %d && r.bottom <= innerHeight - %d && r.left >= %d)`, c.top, c.right, c.bottom, c.left))
	}
}

func TestRotationAndZoomStaySharp(t *testing.T) {
	p := launch(t, phone).open(serve(t, site(t)).url)
	p.start("friend")
	for i, s := range []screen{{780, 390, 1, true}, {520, 400, 1.5, false}, {413, 501, 1.1, false}, {900, 700, .75, false}} {
		p.resize(s)
		p.await(fmt.Sprintf(`innerWidth === %d &&
			[...document.querySelectorAll(".control")].every((e) => e.getBoundingClientRect().bottom <= innerHeight)`, s.width))
		p.await(`["width", "height"].every((side) => {
			const canvas = document.querySelector("canvas"), outside = document.body.getBoundingClientRect()[side]
			return canvas[side] === Math.round(outside * devicePixelRatio) &&
				Math.abs(canvas.getBoundingClientRect()[side] * devicePixelRatio - canvas[side]) < 0.1
		})`)
		// Across a sharp grid line, the wood gives way to the line within one pixel.
		eventually(t, fmt.Sprint("a sharp grid on ", s), func() bool {
			cell := p.place("c3")
			picture := p.screenshot()
			lightest := uint32(0)
			darkest := uint32(0xffff)
			steepest := 0
			last := 0
			for x := int((cell.X + cell.Width*.2) * s.density); x < int((cell.X+cell.Width*.8)*s.density); x++ {
				red, _, _, _ := picture.At(x, int((cell.Y+cell.Height*.85)*s.density)).RGBA()
				lightest = max(lightest, red)
				darkest = min(darkest, red)
				steepest = max(steepest, last-int(red))
				last = int(red)
			}
			return lightest-darkest > 0x3000 && float64(steepest) > .8*float64(lightest-darkest)
		})
		p.play(shortGame[i])
	}
	assert.Equal(t, shortGame[:4], p.moves(), "presses land where they should")
}

func TestNoStrayScrollZoomOrSelection(t *testing.T) {
	p := launch(t, phone).open(serve(t, site(t)).url)
	p.start("friend")
	finger := func(id, x, y int) params { return params{"id": id, "x": x, "y": y} }
	p.touch("touchStart", finger(1, 200, 600))
	for step := range 8 {
		p.touch("touchMove", finger(1, 200, 600-60*step))
	}
	p.touch("touchEnd")
	p.touch("touchStart", finger(1, 180, 400), finger(2, 220, 400))
	for step := range 8 {
		p.touch("touchMove", finger(1, 180-20*step, 400), finger(2, 220+20*step, 400))
	}
	p.touch("touchEnd")
	p.play("h8")
	const still = `[scrollX, scrollY, visualViewport.pageTop, visualViewport.scale - 1,
		document.querySelector("main").scrollTop, getSelection().toString().length]`
	assert.Equal(t, make([]float64, 6), eval[[]float64](p, still))

	p.resize(screen{phone.width, phone.height, 1, false})
	p.send("Input.dispatchMouseEvent", params{"type": "mousePressed", "x": 2, "y": 2, "button": "left", "clickCount": 1})
	p.send("Input.dispatchMouseEvent", params{"type": "mouseMoved", "x": 388, "y": 778, "button": "left", "buttons": 1})
	p.send("Input.dispatchMouseEvent", params{"type": "mouseReleased", "x": 388, "y": 778, "button": "left"})
	p.send("Input.dispatchMouseEvent", params{"type": "mouseWheel", "x": 200, "y": 300, "deltaX": 0, "deltaY": 500})
	p.play("i8")
	assert.Equal(t, make([]float64, 6), eval[[]float64](p, still))
	assert.Equal(t, []string{"h8", "i8"}, p.moves())
}

func TestThePageAndTheGameFollowLightAndDark(t *testing.T) {
	p := launch(t, phone)
	prefer := func(scheme string) {
		p.send("Emulation.setEmulatedMedia", params{"features": []params{{"name": "prefers-color-scheme", "value": scheme}}})
	}
	await := func(scheme string) {
		p.await(fmt.Sprintf(`getComputedStyle(document.documentElement).colorScheme === %q`, scheme))
		eventually(t, "a "+scheme+" table", func() bool {
			return brightness(p.screenshot(), rect{Width: 4, Height: 4}, 1) > .5 == (scheme == "light")
		})
	}
	prefer("dark")
	p.open(serve(t, site(t)).url)
	await("dark")
	prefer("light")
	await("light")
	p.press("settings")
	p.awaitScreen("settings")
	p.press("theme-dark")
	await("dark")
	assert.Equal(t, "on", eval[string](p, `storedSetting("dark")`), "the next loading screen is dark too")
}

//go:build linux

package e2e

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fiverow/logic"
)

func TestAClockIsStoredAsThePageGoes(t *testing.T) {
	p := launch(t, phone).open(serve(t, site(t)).url)
	p.press("card-gomoku", "options")
	p.await(`document.querySelector("[role=dialog]")?.ariaLabel === "Options"`)
	p.press("options-clock", "clock-30", "done", "back")
	p.start("friend")
	p.play("h8")
	p.await(`!document.querySelector("[role=dialog]") && /29:5\d/.test(` + control("clock-white") + `.textContent)`)

	p.reload()
	left := newest(p.stored()).Left(logic.White, time.Now())
	assert.LessOrEqual(t, left, 30*time.Minute-time.Second)
	p.press("continue", "clock-white")
	p.awaitText("paused")
	assert.LessOrEqual(t, newest(p.stored()).Left(logic.White, time.Now()), left)
}

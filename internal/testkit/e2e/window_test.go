//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/testkit/tools"
	"fiverow/internal/ui/input"
	"fiverow/logic"
)

// startGame clicks from the menu to an empty board for two people.
func (d *desk) startGame() *twin {
	d.t.Helper()
	w := newTwin(d.t, d.bounds().Size())
	d.click(w.press("card-gomoku"))
	d.awaitMain(w.place("start"))
	d.click(w.press("opponent-friend"))
	eventually(d.t, "the choice of opponent", func() bool { return store.Open(d.data).Settings().Opponent.Holder == match.Here })
	d.click(w.press("start"))
	d.awaitBoard(w)
	return w
}

// awaitMain waits for the green of a screen's main button, in the light look or the dark. It looks beside the label.
func (d *desk) awaitMain(button rect) {
	d.t.Helper()
	eventually(d.t, "the main button", func() bool {
		_, green, red, _ := d.screenshot().At(int(button.X+6), int(button.Y+button.Height/2)).RGBA()
		return green > red+0x4000
	})
}

func (d *desk) awaitBoard(w *twin) {
	d.t.Helper()
	eventually(d.t, "the board", func() bool {
		picture := d.screenshot()
		return brightness(picture, w.place("a1"), 1) > .55 && brightness(picture, w.place("o15"), 1) > .55
	})
}

func TestGameInAWindow(t *testing.T) {
	d := newDesk(t)
	game := d.open(program(t))
	w := d.startGame()
	for i, point := range shortGame[:8] {
		d.click(w.press(point))
		d.awaitMoves(shortGame[:i+1]...)
	}
	d.xdotool("key", "ctrl+z")
	d.awaitMoves(shortGame[:7]...)
	d.xdotool("key", "ctrl+y")
	d.awaitMoves(shortGame[:8]...)
	eventually(t, "the stones to be drawn", func() bool {
		picture := d.screenshot()
		return brightness(picture, w.place("f8"), 1) < .3 && brightness(picture, w.place("f6"), 1) > .72
	})
	d.click(w.press(shortGame[8]))
	d.awaitMoves(shortGame...)
	assert.Equal(t, logic.Black, newest(d.data).Position.Outcome().Winner)

	// Only the result screen has this button.
	rematch := w.place("rematch")
	eventually(t, "the result", func() bool {
		_, green, _, _ := d.screenshot().At(int(rematch.X+8), int(rematch.Y+rematch.Height/2)).RGBA()
		return green > 0xa000
	})
	require.NoError(t, game.Process.Kill())
	_ = game.Wait()
	assert.NotContains(t, fmt.Sprint(game.Stderr), "ALSA", "a missing sound device is no news")
}

func TestWindowIsRememberedAndHasAFullScreenKey(t *testing.T) {
	d := newDesk(t)
	game := d.open(program(t), gameOnDisk(t, "h8 i9"))
	d.awaitMoves("h8", "i9")
	// Ebitengine sets the size once more just after the window appears. A key that works shows that this is over.
	d.xdotool("key", "u")
	d.awaitMoves("h8")
	icon, err := d.command(tools.Need(t, "xprop"), "-id", d.window, "-f", "_NET_WM_ICON", "32c", "_NET_WM_ICON", "WM_NORMAL_HINTS").Output()
	require.NoError(t, err)
	assert.Contains(t, string(icon), "_NET_WM_ICON(CARDINAL)")
	assert.Contains(t, string(icon), "minimum size: 320 by 480")

	want := image.Rect(40, 60, 540, 760)
	d.xdotool("windowsize", d.window, want.Dx(), want.Dy(), "windowmove", d.window, want.Min.X, want.Min.Y)
	eventually(t, "the window to be saved", func() bool {
		saved, _ := store.Open(d.data).Window()
		return saved == store.Window{X: 40, Y: 60, Width: 500, Height: 700}
	})
	require.NoError(t, game.Process.Kill())
	_ = game.Wait()

	d.open(program(t))
	assert.Equal(t, want, d.bounds())
	d.xdotool("key", "F11")
	eventually(t, "the full screen", func() bool { return d.bounds() == image.Rect(0, 0, deskWidth, deskHeight) })
	d.xdotool("key", "F11")
	eventually(t, "the window again", func() bool { return d.bounds().Size() == want.Size() })
}

func TestWindowPastesCopiesAndExports(t *testing.T) {
	d := newDesk(t)
	xclip := tools.Need(t, "xclip")
	downloads := filepath.Join(d.home, "Downloads")
	require.NoError(t, os.Mkdir(downloads, 0o755))
	clipboard := func() string {
		out, _ := d.command(xclip, "-out", "-selection", "clipboard").Output()
		return string(out)
	}
	owner := d.command(xclip, "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader("h8 i9")
	start(t, owner)
	eventually(t, "the clipboard", func() bool { return clipboard() != "" })

	d.open(program(t))
	d.xdotool("key", "ctrl+v")
	d.awaitMoves("h8", "i9")

	w := newTwin(t, d.bounds().Size())
	w.queue.Push(input.Open{Data: []byte("h8 i9")})
	fromShare := func(id string) {
		more := w.press("more")
		share := w.press("share")
		main, action := w.place("copy"), w.place(id)
		w.queue.Push(input.KeyEscape)
		d.awaitBoard(w)
		d.click(more)
		eventually(t, "the dialog", func() bool { return brightness(d.screenshot(), w.place("a15"), 1) < .45 })
		d.click(share)
		d.awaitMain(main)
		d.click(action)
	}
	fromShare("export-file")
	assert.Contains(t, string(awaitFile(t, downloads+"/*.five")), "h8 i9")
	fromShare("copy")
	eventually(t, "the link", func() bool { return strings.Contains(clipboard(), "#five") })
}

func TestWithoutADisplay(t *testing.T) {
	for _, display := range []string{"", "not a display"} {
		cmd := exec.Command(program(t))
		cmd.Env = []string{"DISPLAY=" + display, "FIVEROW_HOME=" + t.TempDir()}
		out, _ := cmd.CombinedOutput()
		assert.Equal(t, 1, cmd.ProcessState.ExitCode())
		assert.Contains(t, string(out), "go run ./wasm")
		assert.LessOrEqual(t, strings.Count(string(out), "\n"), 2, "%s", out)
	}
	cmd := exec.Command(program(t), "show", gameOnDisk(t, "h8"))
	cmd.Env = []string{}
	cmd.Dir = t.TempDir()
	assert.NoError(t, cmd.Run(), "a subcommand needs no display")
}

//go:build linux

package e2e

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/platform"
	"fiverow/internal/platform/speech"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/progress"
	"fiverow/internal/testkit/tools"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/scenes"
)

// desk is a display of its own, and a user who has seen the demonstrations and stored nothing else.
type desk struct {
	t      testing.TB
	env    []string
	home   string
	data   kv.Folder
	frame  string // the file in which Xvfb keeps the screen
	window string // the id of the window that was opened last
}

const deskWidth, deskHeight = 1280, 920

func newDesk(t testing.TB) *desk {
	t.Helper()
	tools.Need(t, "xdotool")
	home := t.TempDir()
	server := exec.Command(tools.Need(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor",
		"-screen", "0", fmt.Sprintf("%dx%dx24", deskWidth, deskHeight), "-fbdir", home)
	out, err := server.StdoutPipe()
	require.NoError(t, err)
	start(t, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	d := &desk{t: t, home: home, data: kv.Folder(filepath.Join(home, "data")), frame: filepath.Join(home, "Xvfb_screen0")}
	d.env = []string{
		"DISPLAY=:" + strings.TrimSpace(number), "HOME=" + home, "FIVEROW_HOME=" + string(d.data), "PATH=" + os.Getenv("PATH"),
		"LANG=en_GB.UTF-8",
	}
	for _, kind := range []string{"gomoku", "gotoku"} {
		progress.Of(store.Open(d.data)).MarkDone(progress.Demos, kind)
	}
	return d
}

func (d *desk) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = d.env, d.home
	return cmd
}

func (d *desk) xdotool(args ...any) string {
	d.t.Helper()
	out, err := d.command("xdotool", strings.Fields(fmt.Sprintln(args...))...).CombinedOutput()
	require.NoError(d.t, err, "xdotool %v: %s", args, out)
	return string(out)
}

// open starts a program, and waits until its window shows a picture.
func (d *desk) open(path string, args ...string) *exec.Cmd {
	d.t.Helper()
	cmd := d.command(path, args...)
	cmd.Stderr = new(strings.Builder)
	cmd.WaitDelay = time.Second
	d.t.Cleanup(func() {
		if d.t.Failed() {
			d.t.Log(cmd.Stderr)
		}
	})
	start(d.t, cmd)
	eventually(d.t, "the window", func() bool {
		out, err := d.command("xdotool", "search", "--onlyvisible", "--name", "^Fiverow$").Output()
		d.window = strings.TrimSpace(string(out))
		return err == nil
	})
	eventually(d.t, "the first frame", func() bool { return brightness(d.screenshot(), rect{Width: 20, Height: 20}, 1) > .05 })
	d.xdotool("windowfocus", "--sync", d.window) // there is no window manager to do it
	return cmd
}

func (d *desk) bounds() image.Rectangle {
	d.t.Helper()
	var id, x, y, width, height int
	_, err := fmt.Sscanf(d.xdotool("getwindowgeometry", "--shell", d.window),
		"WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height)
	require.NoError(d.t, err)
	return image.Rect(x, y, x+width, y+height)
}

// screenshot returns the window's pixels, with red and blue swapped as Xvfb keeps them.
func (d *desk) screenshot() image.Image {
	d.t.Helper()
	picture := d.wholeScreen()
	picture.Rect = picture.Rect.Sub(d.bounds().Min)
	return picture
}

func (d *desk) wholeScreen() *image.RGBA {
	d.t.Helper()
	dump, err := os.ReadFile(d.frame)
	require.NoError(d.t, err)
	// An XWD file starts with its header's length, and has a table of colours before the pixels.
	pixels := dump[binary.BigEndian.Uint32(dump)+12*binary.BigEndian.Uint32(dump[76:]):]
	return &image.RGBA{Pix: pixels, Stride: 4 * deskWidth, Rect: image.Rect(0, 0, deskWidth, deskHeight)}
}

func (d *desk) click(r rect) {
	d.xdotool("mousemove", "--window", d.window, int(r.X+r.Width/2), int(r.Y+r.Height/2), "click", 1)
}

func (d *desk) awaitMoves(want ...string) {
	d.t.Helper()
	eventually(d.t, fmt.Sprint("the saved moves to be ", want), func() bool { return slices.Equal(want, movesOf(newest(d.data))) })
}

// twin is the same scenes without a window. A window has no labelled elements, so it tells where the controls are.
type twin struct {
	platform.Host // nil: the methods that are not below go unused
	t             testing.TB
	game          *scenes.Game
	size          image.Point
	queue         input.Queue
	screen        access.Screen
}

// voice is the one that the window finds, so that both show the same buttons.
var voice = speech.New()

func newTwin(t testing.TB, size image.Point) *twin {
	w := &twin{t: t, size: size}
	w.game = scenes.New(w)
	w.game.Router.SkipsDemos = true
	return w
}

func (w *twin) Events() []input.Event     { return w.queue.Drain() }
func (w *twin) Display() platform.Display { return platform.Display{Scale: 1} }
func (w *twin) Locales() []string         { return nil }
func (w *twin) Languages() i18n.Shelf     { return catalogues.Shelf{} }
func (w *twin) Storage() kv.Backend       { return kv.Memory{} }
func (w *twin) Collections() kv.Backend   { return kv.Memory{} }
func (w *twin) Thinker() think.Thinker    { return think.Parallel() }
func (w *twin) Present(s access.Screen)   { w.screen = s }
func (w *twin) OnSuspend(func(bool))      {}
func (w *twin) Voice() platform.Voice     { return voice }
func (w *twin) Announce(string)           {}
func (w *twin) KeepStorage()              {}
func (w *twin) Abilities() platform.Abilities {
	return platform.Abilities{Paste: true, ReducedMotion: true}
}

func (w *twin) place(id string) (r rect) {
	w.t.Helper()
	eventually(w.t, id, func() bool {
		w.game.LayoutF(float64(w.size.X), float64(w.size.Y))
		require.NoError(w.t, w.game.Update())
		for _, c := range w.screen.Controls {
			if c.ID == input.ID(id) {
				r = rect{c.X, c.Y, c.W, c.H}
			}
		}
		return r != rect{}
	})
	return r
}

// press returns where a control is, and presses it in the twin.
func (w *twin) press(id string) rect {
	w.t.Helper()
	r := w.place(id)
	w.queue.Push(input.Activate{ID: input.ID(id)})
	return r
}

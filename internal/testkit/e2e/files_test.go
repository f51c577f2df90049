//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic/record"
)

func TestReloadAndLostContextKeepTheGame(t *testing.T) {
	p := launch(t, phone).open(serve(t, site(t)).url)
	p.start("friend")
	loseContext := func() {
		p.acrossReload(func() {
			p.run(`setTimeout(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext())`)
		})
	}
	for i, interrupt := range []func(){p.reload, loseContext} {
		empty := p.label(shortGame[i])
		p.play(shortGame[i])
		interrupt()
		p.press("continue")
		p.awaitScreen("play")
		assert.NotEqual(t, empty, p.label(shortGame[i]))
		assert.Equal(t, shortGame[:i+1], p.moves())
	}
	p.press("undo")
	p.awaitMoves(shortGame[0])

	// A reload in the middle of a move leaves that move or the one before.
	p.press("a1", "a1")
	p.reload()
	assert.Contains(t, [][]string{{shortGame[0]}, {shortGame[0], "a1"}}, p.moves())
}

func TestTwoTabsFollowOneGame(t *testing.T) {
	s := serve(t, site(t))
	first := launch(t, laptop).open(s.url)
	first.start("friend")
	first.play("h8")
	second := first.another().open(s.url)
	second.press("continue")
	second.play("a1")
	first.send("Page.bringToFront", params{})
	first.await(`/white/i.test(` + control("a1") + `.ariaLabel)`)
	first.play("b2")
	second.awaitMoves("h8", "a1", "b2")
	eventually(t, "the game to be stored once", func() bool { return len(store.Open(second.stored()).Games()) == 1 })
}

func gameOnDisk(t testing.TB, content string) string {
	path := filepath.Join(t.TempDir(), "game.txt")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func (p *tab) drop(path string) {
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		p.send("Input.dispatchDragEvent",
			params{"type": kind, "x": 200, "y": 200, "data": params{"items": []any{}, "files": []string{path}, "dragOperationsMask": 1}})
	}
}

func (p *tab) allowClipboard() {
	p.send("Browser.grantPermissions", params{"permissions": []string{"clipboardReadWrite", "clipboardSanitizedWrite"}})
}

func TestGamesComeInByDropPickerAndPaste(t *testing.T) {
	p := launch(t, laptop).open(serve(t, site(t)).url)
	p.allowClipboard()

	p.drop(gameOnDisk(t, "(;GM[4]SZ[15];B[hh];W[ih])"))
	p.awaitMoves("h8", "i8")
	p.awaitScreen("play")
	p.drop(gameOnDisk(t, "h8 g7 g7"))
	p.awaitText("g7[^]*taken|taken[^]*g7")
	p.drop(gameOnDisk(t, strings.Repeat(" ", 2*record.MaxBytes)))
	p.awaitText("8 MB")
	assert.Equal(t, []string{"h8", "i8"}, p.moves(), "a bad file changes nothing")

	p.run(`navigator.clipboard.writeText("c3 d4 e5")`)
	p.send("Input.dispatchKeyEvent", params{"type": "rawKeyDown", "key": "v", "code": "KeyV", "windowsVirtualKeyCode": 'V', "modifiers": 2})
	p.awaitMoves("c3", "d4", "e5")

	p.run(`navigator.clipboard.writeText("k9")`)
	p.press("menu", "games", "paste")
	p.awaitMoves("k9")

	p.send("Page.setInterceptFileChooserDialog", params{"enabled": true})
	choosers := chromedp.Events(p.ctx, page.FileChooserOpened)
	p.reload()
	p.press("games", "open-file")
	for chooser, err := range choosers {
		require.NoError(t, err)
		p.send("DOM.setFileInputFiles", params{"backendNodeId": chooser.BackendNodeID, "files": []string{gameOnDisk(t, "1. a1 2. b2")}})
		break
	}
	p.awaitMoves("a1", "b2")
}

// awaitFile waits for the one file that matches, and returns its content.
func awaitFile(t *testing.T, pattern string) (data []byte) {
	eventually(t, pattern, func() bool {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 1 {
			data, _ = os.ReadFile(paths[0])
		}
		return len(data) > 0
	})
	return data
}

func TestExportsAFileAndAPicture(t *testing.T) {
	p := launch(t, laptop).open(serve(t, site(t)).url)
	downloads := t.TempDir()
	p.send("Browser.setDownloadBehavior", params{"behavior": "allow", "downloadPath": downloads})
	p.start("friend")
	p.play("h8", "i9")

	p.press("more", "share", "export-file")
	game, _, err := record.Read(awaitFile(t, downloads+"/*.five"))
	require.NoError(t, err)
	assert.Equal(t, []string{"h8", "i9"}, movesOf(&store.Game{Match: match.Match{Position: game.Position}}))

	p.press("more", "share", "export-picture")
	picture, err := png.Decode(bytes.NewReader(awaitFile(t, downloads+"/*.png")))
	require.NoError(t, err)
	centre := rect{float64(picture.Bounds().Dx()) / 2, float64(picture.Bounds().Dy()) / 2, 16, 16}
	assert.Less(t, brightness(picture, centre, 1), .35, "a black stone lies at the centre")
}

func TestWholeGameByLinkBetweenTwoProfiles(t *testing.T) {
	s := serve(t, site(t))
	players := []*tab{launch(t, laptop), launch(t, phone)}
	players[1].beforeLoad(`navigator.share = async ({url}) => { window.shared = url }`)
	for _, p := range players {
		p.allowClipboard()
	}
	players[0].open(s.url).start("friend")

	var link string
	for i, point := range shortGame {
		mover, friend := players[i%2], players[1-i%2]
		mover.play(point)
		if eval[bool](mover, `Boolean(`+control("send")+`)`) {
			mover.press("send")
		} else {
			mover.press("more", "share", "copy")
		}
		mover.await(fmt.Sprintf(`![%q, ""].includes(await navigator.clipboard.readText())`, link))
		link = eval[string](mover, `navigator.clipboard.readText()`)
		mover.run(`navigator.clipboard.writeText("")`)
		require.True(t, strings.HasPrefix(link, s.url+"#"), link)
		if mover.screen.touch {
			assert.Equal(t, link, eval[string](mover, `shared`), "the share sheet")
		}
		mover.press("done")

		// The friend's first link loads the page. The later ones change only what follows its #.
		friend.visit(link)
		friend.awaitMoves(shortGame[:i+1]...)
		friend.await(`/black|white/i.test(` + control(point) + `?.ariaLabel)`)
	}
	for _, p := range players {
		assert.Len(t, store.Open(p.stored()).Games(), 1, "each link updates the one game")
	}
	players[1].awaitScreen("result")
	players[1].await(`history.state?.depth === 1 && !location.hash`)
	players[1].back()
	players[1].awaitScreen("menu")

	players[1].visit(link[:len(link)-5])
	players[1].awaitText("cut off")
	assert.Equal(t, shortGame, players[1].moves())
}

// Safari refuses these anywhere else, and a frame later is too late.
func TestClipboardAndPickerAreUsedInsideTheGesture(t *testing.T) {
	p := launch(t, phone).open(serve(t, site(t)).url)
	p.run(`window.calls = []
		const watch = (owner, name, result) => owner[name] = () => { calls.push(name + " in " + window.event?.type); return result() }
		watch(picker, "click", () => {})
		watch(navigator.clipboard, "readText", async () => "h8")
		watch(navigator.clipboard, "writeText", () => Promise.reject(new Error("refused")))
		document.execCommand = () => true`)
	p.press("games", "open-file")
	p.run(control("open-file") + `.click()`)
	p.run(control("open-file") + `.focus()`)
	p.key("Enter")
	p.press("paste")
	p.awaitScreen("play")
	p.press("more", "share", "copy")
	p.awaitText("could not be copied")
	assert.Equal(t, []string{"click in pointerup", "click in click", "click in keydown", "readText in pointerup", "writeText in pointerup"},
		eval[[]string](p, `calls`))
}

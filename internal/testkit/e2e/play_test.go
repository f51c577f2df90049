//go:build linux

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/widgets"
)

func TestGameByTouchOnAPhone(t *testing.T) {
	p := launch(t, screen{360, 640, 2, true})
	p.reduceMotion(false)
	p.beforeLoad(`window.sounds = 0
		const start = AudioBufferSourceNode.prototype.start
		AudioBufferSourceNode.prototype.start = function () { sounds += this.buffer.getChannelData(0).some((v) => v > 0.1); start.call(this) }`)
	p.open(serve(t, site(t)).url).start("friend")

	// Neither of these plays: a cancelled touch, and one with two fingers.
	p.touch("touchStart", p.place("a1").centre())
	p.touch("touchCancel")
	first := p.place("a1").centre()
	second := p.place("c3").centre()
	first["id"], second["id"] = 1, 2
	p.touch("touchStart", first)
	p.touch("touchStart", first, second)
	p.touch("touchEnd")

	black, white := p.place(shortGame[0]), p.place(shortGame[1])
	p.play(shortGame[:2]...)
	eventually(t, "the stones to be drawn", func() bool {
		picture := p.screenshot()
		return brightness(picture, black, 2) < .3 && brightness(picture, white, 2) > .72
	})
	p.play(shortGame[2:]...)
	p.awaitScreen("result")
	p.awaitText("black wins")
	assert.Equal(t, shortGame, p.moves())
	p.await(`sounds > 0`)
}

func TestANewcomersFingerSkipsTheDemonstrationAndAimsWithTheMagnifier(t *testing.T) {
	p := launch(t, screen{360, 640, 1, true})
	p.beforeLoad(`window.watchesDemos = true`)
	p.open(serve(t, site(t)).url).press("card-gomoku", "opponent-friend", "start")
	p.awaitScreen("demo")
	p.awaitFrames(widgets.DoubleTapTicks + 6)
	p.touch("touchStart", params{"x": 180, "y": 30})
	p.touch("touchEnd")
	p.awaitScreen("play")

	aim := p.place("h8")
	lens := rect{aim.X, aim.Y - 96, aim.Width, aim.Height}
	p.touch("touchStart", p.place("f8").centre())
	p.touch("touchMove", aim.centre())
	eventually(t, "a black stone in the magnifier", func() bool { return brightness(p.screenshot(), lens, 1) < .45 })
	assert.Empty(t, p.moves())
	p.touch("touchEnd")
	p.awaitMoves("h8")

	p.touch("touchStart", p.place("c3").centre())
	p.touch("touchMove", p.place("menu").centre())
	p.touch("touchEnd")
	p.play("m12")
	p.awaitMoves("h8", "m12")

	p.press("menu", "card-gotoku", "opponent-friend", "start")
	p.awaitScreen("demo")
	p.awaitScreen("play")
	p.press("c3")
	p.awaitMoves("c3")
}

// watchWorker lists the messages between the page and its worker, by kind and id, in window.messages.
const watchWorker = `window.messages = []
	window.Worker = class extends Worker {
		constructor(url) {
			super(url)
			window.worker = this
			this.addEventListener("message", ({data}) => messages.push(data.kind + " " + data.id))
		}
		postMessage(data) {
			messages.push(data.kind + " " + data.id)
			super.postMessage(data)
		}
	}`

// emptyCorner returns a corner that the computer has not taken.
func emptyCorner(p *tab) string {
	for _, corner := range []string{"a1", "a9", "i1"} {
		if !strings.Contains(" "+strings.Join(p.moves(), " ")+" ", " "+corner+" ") {
			return corner
		}
	}
	return "i9"
}

func TestComputerThinksInAWorkerAndCanBeCancelled(t *testing.T) {
	s := serve(t, site(t))
	p := launch(t, laptop)
	p.beforeLoad(watchWorker + `; delete Navigator.prototype.serviceWorker`)
	p.open(s.url)
	assert.False(t, s.wasAskedFor("worker-*"), "the worker is no part of the first load")

	p.start("computer", "animal-dragon")
	p.play("h8")
	p.awaitPly(2)
	p.await(`messages.includes("ready 0")`)

	// The worker's answers are held back, so that the undo comes while it thinks however slow this machine is.
	p.run(`window.hear = worker.onmessage; window.held = []; worker.onmessage = (e) => held.push(e); messages.length = 0`)
	corner := emptyCorner(p)
	empty := p.label(corner)
	p.play(corner)
	p.await(`messages.some((m) => m.startsWith("ask"))`)
	p.press("undo")
	p.awaitPly(2)
	eventually(t, "the page to show the undo", func() bool { return p.label(corner) == empty })
	p.await(`messages.some((m) => m.startsWith("cancel") && messages.includes(m.replace("cancel", "done")))`)
	p.run(`worker.onmessage = hear; held.forEach((e) => hear(e)); messages.length = 0`)

	p.play(corner)
	p.awaitPly(4)
	assert.Equal(t, corner, p.moves()[2], "no stale move came in")
	p.await(`messages.some((m) => m.startsWith("answer"))`)

	// A worker that dies with a request leaves that to the page.
	p.run(`worker.postMessage = () => worker.dispatchEvent(new Event("error"))`)
	p.play(emptyCorner(p))
	p.awaitPly(6)
}

func TestDragonAnnouncesItsWinInGotoku(t *testing.T) {
	p := launch(t, phone).open(serve(t, site(t)).url)
	p.press("card-gotoku", "animal-dragon", "play-white", "start")
	p.awaitPly(1)
	assert.Contains(t, []string{"b2", "e2", "b5", "e5"}, p.moves()[0])
	p.awaitText("Dragon: I know a sure way to win")
}

func TestComputerAnswersWithoutItsWorker(t *testing.T) {
	for name, f := range map[string]fault{
		"no script":  missing("worker-*.js"),
		"no weights": missing("worker-*.bin"),
		"no program": missing("worker-*.wasm"),
		"stalled": func(w http.ResponseWriter, name string) bool {
			if matches("worker-*.wasm", name) {
				<-t.Context().Done()
			}
			return false
		},
	} {
		s := serve(t, site(t))
		s.set(site(t), f)
		t.Run(name, func(t *testing.T) {
			p := launch(t, laptop).open(s.url)
			p.start("computer")
			p.play("h8")
			p.awaitPly(2)
			assert.True(t, s.wasAskedFor("worker-*"))
		})
	}
}

// spoken returns the roles and names that Chromium gives a screen reader.
func spoken(p *tab) (nodes []string) {
	type value struct {
		Value any `json:"value"`
	}
	tree := ask[struct {
		Nodes []struct {
			Ignored bool  `json:"ignored"`
			Role    value `json:"role"`
			Name    value `json:"name"`
		} `json:"nodes"`
	}](p, "Accessibility.getFullAXTree", params{})
	for _, node := range tree.Nodes {
		if !node.Ignored {
			nodes = append(nodes, fmt.Sprintf("%v: %v", node.Role.Value, node.Name.Value))
		}
	}
	return nodes
}

func TestScreenReaderPlaysAWholeGame(t *testing.T) {
	p := launch(t, phone).open(serve(t, site(t)).url)
	// A screen reader presses an element with a click that no pointer made.
	activate := func(id string) {
		p.await(control(id))
		p.run(control(id) + `.click()`)
	}
	announced := func(pattern string) {
		t.Helper()
		p.await(`/` + pattern + `/i.test(document.querySelector("[aria-live]").textContent)`)
	}
	p.await(`document.activeElement.matches("h1")`)
	menu := strings.Join(spoken(p), "\n")
	assert.Regexp(t, `(?m)^button: Gobang`, menu)
	activate("card-gobang")
	p.awaitScreen("start")
	panel := strings.Join(spoken(p), "\n")
	assert.Regexp(t, `(?m)^radio: \w`, panel)
	assert.NotRegexp(t, `(?m)^(button|radio|switch): $|Canvas`, menu+"\n"+panel)

	activate("opponent-friend")
	activate("start")
	p.awaitScreen("play")
	board := strings.Join(spoken(p), "\n")
	assert.Contains(t, board, "grid: Board")
	assert.Equal(t, 15*15, strings.Count(board, "gridcell: "))
	assert.Regexp(t, `(?i)button: h8.*empty`, board)
	assert.Equal(t, "a1", eval[string](p, `document.querySelector("[role=row] button").dataset.id`), "row 1 is the first")

	for _, point := range []string{"h8", "h7", "i8", "h6"} {
		activate(point)
		announced(point)
	}
	p.awaitLabel("h7", "h7.*white")
	activate("h5")
	announced(`h5.*(takes|captures)`)
	p.awaitLabel("h7", "h7.*empty")
	for _, point := range []string{"a1", "j8", "a3", "k8", "a5", "l8"} {
		activate(point)
		announced(point)
	}
	announced("black wins")
	p.awaitScreen("result")
}

func TestKeyboardPlaysAndTabLeaves(t *testing.T) {
	p := launch(t, laptop).open(serve(t, site(t)).url)
	p.run(`document.body.insertAdjacentHTML("beforeend", '<a href="." data-id="outside" style="position:fixed;top:0">outside</a>')`)
	focused := func() string { return eval[string](p, `document.activeElement.dataset.id ?? ""`) }
	tabTo := func(id string) (passed []string) {
		t.Helper()
		for focused() != id {
			require.Less(t, len(passed), 60, "Tab never reaches %s: %v", id, passed)
			p.key("Tab")
			passed = append(passed, focused())
		}
		return passed
	}
	tabTo("card-gomoku")
	p.key("Enter")
	p.awaitScreen("start")
	tabTo("opponent-friend")
	p.key(" ")
	p.await(control("opponent-friend") + `.ariaChecked === "true"`)
	tabTo("start")
	p.key("Enter")
	p.awaitScreen("play")

	tabTo("h8")
	for _, key := range []string{"Enter", "ArrowRight", "ArrowUp", "Enter"} {
		p.key(key)
	}
	p.awaitMoves("h8", "i9")
	p.await(`document.activeElement.dataset.id === "i9"`)
	p.key("u")
	p.awaitMoves("h8")
	for _, id := range tabTo("outside") {
		assert.NotRegexp(t, `^[a-o]\d+$`, id, "the board is one stop")
	}
	assert.True(t, eval[bool](p, `["F5", "F12"].every((key) => dispatchEvent(new KeyboardEvent("keydown", {key, cancelable: true})))`),
		"the browser keeps its own keys")
}

func TestBackGoesOneScreenBack(t *testing.T) {
	s := serve(t, site(t))
	p := launch(t, phone)
	p.visit(s.url + "manifest.json")
	p.await(`location.pathname.endsWith(".json") && document.readyState === "complete"`)
	p.open(s.url).start("friend")
	p.play("h8")
	p.press("more")
	p.await(control("share"))

	p.back()
	p.await(`!` + control("share"))
	p.awaitScreen("play")
	p.back()
	p.awaitScreen("menu")

	// Neither the game's own way back nor a reload leaves entries behind.
	p.press("continue", "menu")
	p.awaitScreen("menu")
	p.press("continue")
	p.awaitScreen("play")
	p.reload()
	p.await(`history.state.depth === 0`)
	p.back()
	p.await(`location.pathname.endsWith(".json")`)
}

func TestTheMapIsDrawnPieceByPieceAndThenRests(t *testing.T) {
	p := launch(t, screen{360, 640, 1, true})
	p.beforeLoad(`window.draws = 0
		const draw = WebGL2RenderingContext.prototype.drawElements
		WebGL2RenderingContext.prototype.drawElements = function (...all) { draws++; draw.apply(this, all) }`)
	p.open(serve(t, site(t)).url).press("map")
	p.awaitScreen("map")
	eventually(t, "the map to come to rest", func() bool {
		before := eval[int](p, `draws`)
		p.awaitFrames(4)
		return before > 0 && eval[int](p, `draws`) == before
	})
	stone := p.place("stop-find-five")
	assert.Greater(t, brightness(p.screenshot(), stone, 1), .6)

	p.touch("touchStart", params{"x": 180, "y": 150})
	p.touch("touchMove", params{"x": 180, "y": 200})
	p.touch("touchMove", params{"x": 180, "y": 250})
	p.touch("touchEnd")
	p.await(fmt.Sprintf(`%s.getBoundingClientRect().y > %v`, control("stop-find-five"), stone.Y+90))
}

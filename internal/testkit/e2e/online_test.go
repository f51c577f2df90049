//go:build linux

package e2e

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live/client"
	"fiverow/internal/live/livetest"
	liveserver "fiverow/internal/live/server"
	sitefiles "fiverow/internal/live/server/site"
	"fiverow/internal/platform/socket"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/logic"
)

// gotokuGame is won by the first player.
var gotokuGame = []string{"a1", "a6", "b1", "b6", "c1", "d6", "d1", "f5", "e1"}

// smallPhone keeps two browsers at once cheap.
var smallPhone = screen{320, 520, 1, true}

// serveLive starts the real server with the built site.
func serveLive(t testing.TB, changes ...func(*liveserver.Config)) *livetest.Server {
	files, err := sitefiles.Load(os.DirFS(site(t)))
	require.NoError(t, err)
	handler := files.Handler()
	return livetest.Serve(t, append(changes, func(c *liveserver.Config) { c.Site = uncompressed(handler) })...)
}

// write types into a field.
func (p *tab) write(id, text string) {
	p.t.Helper()
	p.await(control(id))
	p.run(control(id) + `.focus()`)
	p.send("Input.insertText", params{"text": text})
}

// invite starts a live game of Gotoku from the menu, and returns the link that the page copies.
func (p *tab) invite() string {
	p.t.Helper()
	p.run(`const set = DataTransfer.prototype.setData
		DataTransfer.prototype.setData = function (type, text) { set.call(this, type, window.link = text) }
		if (navigator.clipboard) navigator.clipboard.writeText = async (text) => { window.link = text }`)
	p.press("card-gotoku", "opponent-online", "start")
	p.awaitScreen("invitation")
	p.press("copy")
	p.await(`window.link`)
	return eval[string](p, `link`)
}

// join takes the free seat in the game that the page shows.
func (p *tab) join(host *tab) {
	p.t.Helper()
	p.press("join")
	p.awaitScreen("play")
	host.awaitScreen("play")
}

// playLive puts a piece on a point once it is the player's turn.
func (p *tab) playLive(point string) {
	p.t.Helper()
	eventually(p.t, "the turn to play "+point, func() bool { return newest(p.stored()).OurTurn() })
	p.play(point)
}

// alternate has two pages take turns, the first one first.
func alternate(first, second *tab, points ...string) {
	first.t.Helper()
	for _, point := range points {
		first.playLive(point)
		first, second = second, first
	}
}

// awaitResult waits until both pages have the whole of gotokuGame, and say who won it.
func awaitResult(winner, loser *tab) {
	winner.t.Helper()
	for _, p := range []*tab{winner, loser} {
		p.awaitScreen("result")
		p.awaitMoves(gotokuGame...)
	}
	winner.awaitText("You win")
	loser.awaitText("0 : 1")
}

func TestTwoBrowsersPlayFromTheInvitationToARematch(t *testing.T) {
	// Invitations name a relay in front of the server, so that the guest's connection alone can be cut.
	line := newRelay(t)
	server := serveLive(t, func(c *liveserver.Config) { c.URL = line.url })
	line.connect(server.URL)

	child := launch(t, smallPhone).open(server.URL)
	link := child.invite()
	require.Regexp(t, `^`+line.url+`#live=\w{6}$`, link)
	const name = `<img src=x onerror=f()>`
	child.write("name", name)
	eventually(t, "the name", func() bool { return newest(child.stored()).Seats[logic.Black].Name == name })

	grandpa := launch(t, screen{640, 400, 1, false})
	grandpa.visit(link)
	grandpa.awaitText(`<img src=x onerror=f\(\)> invites you`)
	assert.False(t, eval[bool](grandpa, `!!document.querySelector("main img")`), "a name stays text")
	assert.True(t, newest(child.stored()).Live.Open, "opening the link takes no seat")
	grandpa.run(`window.before = true; location.reload()`)
	grandpa.await(`!window.before`)
	grandpa.awaitText(`invites you`)
	grandpa.write("name", "Grandpa")
	grandpa.join(child)
	child.awaitText("Grandpa, White, online")
	alternate(child, grandpa, gotokuGame[:2]...)

	child.awaitMoves(gotokuGame[:2]...)
	child.reload()
	child.awaitText("Your turn")
	child.press("continue")
	child.playLive(gotokuGame[2])

	grandpa.awaitMoves(gotokuGame[:3]...)
	line.cut()
	grandpa.playLive(gotokuGame[3])
	grandpa.awaitText("Your move is kept")
	child.awaitText("Grandpa is away")
	assert.Equal(t, gotokuGame[:3], child.moves())
	line.connect(server.URL)
	alternate(child, grandpa, gotokuGame[4:]...)
	awaitResult(child, grandpa)

	grandpa.press("say", "say-good_game")
	child.awaitText("Grandpa: Good game!")
	grandpa.press("rematch")
	child.awaitText("Grandpa wants a rematch")
	child.press("rematch")
	child.awaitScreen("play")
	grandpa.awaitScreen("play")
	grandpa.playLive("c3")
	child.awaitMoves("c3")
	wins, _ := newest(child.stored()).Score()
	assert.Equal(t, 1, wins[logic.White], "the winner has White now, and keeps the point")

	// The finished game is on the device, so its review needs no server.
	server.Stop()
	child.press("menu", "games", "game-2", "review")
	child.awaitScreen("review")
}

func TestLiveGameBehindNginxInASubfolder(t *testing.T) {
	address := behindNginx(t, serveLive(t).URL)
	host := launch(t, smallPhone).open(address)
	link := host.invite()
	require.Regexp(t, `^`+address+`#live=`, link)
	guest := launch(t, smallPhone)
	guest.visit(link)
	guest.join(host)
	alternate(host, guest, gotokuGame[:2]...)
	host.awaitMoves(gotokuGame[:2]...)

	// As Safari does after a week, the guest's browser erases all that scripts have stored.
	guest.send("Page.navigate", params{"url": "about:blank"})
	guest.await(`location.href === "about:blank"`)
	guest.send("Storage.clearDataForOrigin",
		params{"origin": address, "storageTypes": "local_storage,indexeddb,cache_storage,service_workers"})
	guest.open(address)
	require.Empty(t, store.Open(guest.stored()).Games())
	guest.run(`location.href = ` + strconv.Quote(link))
	guest.awaitScreen("play")
	assert.Empty(t, eval[string](guest, `document.cookie + location.hash`))
	alternate(host, guest, gotokuGame[2:]...)
	awaitResult(host, guest)
}

func TestLiveGameWithNoSecureContext(t *testing.T) {
	address := strings.Replace(serveLive(t).URL, "127.0.0.1", homeName, 1)
	open := func() *tab {
		p := launch(t, smallPhone, "no-proxy-server", "host-resolver-rules=MAP "+homeName+" 127.0.0.1, MAP * ~NOTFOUND").open(address)
		require.False(t, eval[bool](p, `isSecureContext`))
		return p
	}
	host, guest := open(), open()
	code, found := strings.CutPrefix(host.invite(), address+"#live=")
	require.True(t, found)
	guest.press("friends", "enter-code")
	guest.write("code", strings.ToLower(code[:3]+" "+code[3:]))
	guest.join(host)
	alternate(host, guest, gotokuGame...)
	awaitResult(host, guest)
}

func TestAFileHostOffersPlayByLink(t *testing.T) {
	s := serve(t, site(t))
	p := launch(t, smallPhone)
	p.beforeLoad(`window.sockets = []
		window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(url) } }`)
	p.open(s.url).press("card-gotoku", "opponent-online", "back", "games", "back")
	p.awaitScreen("menu")
	assert.Empty(t, eval[[]string](p, `sockets`), "no server is contacted unasked")
	assert.False(t, s.wasAskedFor("live"))

	p.press("card-gotoku", "start")
	p.awaitText("No server answers, so you send each other")
	assert.Equal(t, []string{"ws" + strings.TrimPrefix(s.url, "http") + "live"}, eval[[]string](p, `sockets`))
	p.play("c3")
	p.place("send")
	assert.True(t, newest(p.stored()).Unsent())
}

func (*twin) Dial(url string, inbox *client.Inbox) client.Socket { return socket.Dial(url, inbox) }

func TestLiveGameBetweenAWindowAndABrowser(t *testing.T) {
	d := newDesk(t)
	server := serveLive(t)
	p := launch(t, smallPhone).open(server.URL)
	link := p.invite()

	d.open(program(t), link)
	w := newTwin(t, d.bounds().Size())
	w.queue.Push(input.Open{Data: []byte(link)})
	for _, id := range []string{"contact", "join"} {
		button := w.place(id)
		eventually(t, id, func() bool {
			_, green, red, _ := d.screenshot().At(int(button.X+button.Width-8), int(button.Y+button.Height/2)).RGBA()
			return green > red+0x4000 // the button's colour, in the light look or the dark
		})
		d.click(button)
		if id == "contact" {
			w.queue.Push(input.Activate{ID: "contact"})
		}
	}
	p.awaitScreen("play")
	assert.Empty(t, store.Open(d.data).Settings().Server, "the invitation's server does not become the window's own")

	// The twin leaves the seat to the window, and finds the points in a game of its own.
	w.queue.Push(input.Open{Data: []byte("game: gotoku\n")})
	for i, point := range gotokuGame {
		if i%2 == 0 {
			p.playLive(point)
			continue
		}
		d.awaitMoves(gotokuGame[:i]...)
		d.click(w.place(point))
		p.awaitMoves(gotokuGame[:i+1]...)
	}
	d.awaitMoves(gotokuGame...)
	p.awaitText("You win")
	assert.Equal(t, logic.Black, newest(d.data).Position.Outcome().Winner)
}

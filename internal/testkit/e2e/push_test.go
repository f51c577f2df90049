//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/client"
	liveserver "fiverow/internal/live/server"
	"fiverow/internal/live/server/push/pushtest"
	"fiverow/internal/platform/socket"
)

// once sends a request as a player with no browser, and returns the answer.
func once(t *testing.T, site string, request live.Request) live.Message {
	t.Helper()
	request.Secrets = []live.Secret{"the secret of a friend with no browser"}
	line := client.NewLine(socket.Dial, site, request)
	defer line.Close()
	var answer live.Message
	eventually(t, "an answer to "+string(request.Type), func() bool {
		for _, h := range line.Update(time.Now()) {
			if h.Entered {
				answer = h.Message
			}
		}
		require.Empty(t, line.TurnedAway)
		return answer.Type != ""
	})
	return answer
}

// subscribeAt has the page's push manager hand out the stand-in's address, so that Chromium asks no push service. It notes the badge too.
func (p *tab) subscribeAt(service *pushtest.Service) {
	to, err := json.Marshal(service.Subscription("chromium", ""))
	require.NoError(p.t, err)
	p.beforeLoad(fmt.Sprintf(`{
		const { endpoint, p256dh, auth } = %s
		let made = null
		PushManager.prototype.getSubscription = async () => made
		PushManager.prototype.subscribe = async (options) =>
			made = { options, toJSON: () => ({ endpoint, keys: { p256dh, auth } }), unsubscribe: async () => window.unsubscribed = true }
		navigator.setAppBadge = async (count) => void (window.badge = count)
	}`, to))
}

// hide minimises the window or brings it back, which really stops and starts the page's frames.
func (p *tab) hide(hidden bool) {
	p.t.Helper()
	state := map[bool]string{true: "minimized", false: "normal"}[hidden]
	window := ask[struct {
		ID int `json:"windowId"`
	}](p, "Browser.getWindowForTarget", params{"targetId": chromedp.FromContext(p.ctx).Target.TargetID})
	p.send("Emulation.setFocusEmulationEnabled", params{"enabled": !hidden})
	p.send("Browser.setWindowBounds", params{"windowId": window.ID, "bounds": params{"windowState": state}})
	p.await(fmt.Sprint("document.hidden === ", hidden))
}

// serviceWorker returns the site's worker, in which scripts can be run as in a tab.
func (p *tab) serviceWorker() *tab {
	p.t.Helper()
	targets, err := chromedp.Targets(p.ctx)
	require.NoError(p.t, err)
	for _, target := range targets {
		if target.Type == "service_worker" && strings.HasSuffix(target.URL, "/sw.js") {
			ctx, cancel := chromedp.NewContext(p.ctx, chromedp.WithTargetID(target.TargetID))
			p.t.Cleanup(cancel)
			require.NoError(p.t, chromedp.Listen(ctx, p.observe))
			return &tab{t: p.t, ctx: ctx}
		}
	}
	require.FailNow(p.t, "no service worker runs")
	return nil
}

func TestATurnShowsInTheTitleAndByPush(t *testing.T) {
	service := pushtest.Serve(t)
	server := serveLive(t, func(c *liveserver.Config) { c.PushOrigins = []string{service.URL} })
	origin := strings.TrimSuffix(server.URL, "/")
	anna := once(t, server.URL, live.Request{Type: live.Create, Record: "game: freestyle\nsize: 9\n", Name: "Anna $& <b>"})
	annaPlays := func(ply int, move string) live.Message {
		return once(t, server.URL, live.Request{Type: live.Move, Code: anna.Code, Key: anna.Key, Ply: &ply, Move: move})
	}

	browser := launch(t, smallPhone, "accept-lang=de")
	p := browser.another()
	p.subscribeAt(service)
	browser.send("Browser.grantPermissions", params{"origin": origin, "permissions": []string{"notifications"}})
	browser.send("ServiceWorker.enable", params{})
	p.visit(live.Link(server.URL, anna.Code))
	p.press("join")
	p.awaitScreen("play")
	eventually(t, "the seat", func() bool { return newest(p.stored()).Live.Key != "" })
	p.await(`navigator.serviceWorker.controller`)
	p.press("more", "notifications", "pushes")
	p.await(control("pushes") + `.ariaChecked === "true" && localStorage["fiverow/push.txt"]?.includes("chromium")`)
	p.press("close")

	p.hide(true)
	eventually(t, "the hidden page to leave", func() bool {
		return !once(t, server.URL, live.Request{Type: live.Look, Code: anna.Code}).Presence.White
	})
	ben := annaPlays(0, "e5").Friend
	p.await(`document.title === "(1) Du bist dran · Fiverow" && badge === 1`)

	worker := browser.serviceWorker()
	deliver := func(title string) {
		browser.send("ServiceWorker.deliverPushMessage", params{"origin": origin, "registrationId": "0", "data": string(service.Next().Plain)})
		worker.await(fmt.Sprintf(`(self.shown = (await registration.getNotifications()).find(({ title }) => title === %q))`, title))
	}
	// Only a real tap may focus or open a window.
	const tap = `WindowClient.prototype.focus = async () => void (self.focused = true)
		Clients.prototype.openWindow = async (link) => void (self.opened = link)
		dispatchEvent(Object.assign(new NotificationEvent("notificationclick", { notification: shown }), { waitUntil() {} }))`
	deliver("Du bist dran")
	assert.Equal(t, "Eine Partie mit Anna $& <b>", eval[string](worker, `shown.body`))
	p.hide(false)
	p.press("menu")
	p.awaitScreen("menu")
	worker.run(tap)
	worker.await(`self.focused && !self.opened`)
	p.awaitScreen("play")
	p.playLive("d4")
	p.await(`document.title === "Fiverow" && badge === 0`)

	p.close()
	worker.await(`(await ownPages()).length === 0`)
	challenge := live.Request{Type: live.Create, Record: "game: gotoku\n", Name: "Anna", FriendFields: live.FriendFields{To: ben}}
	once(t, server.URL, challenge)
	worker.run(`void (navigator.setAppBadge = async (count) => self.badge = count)`)
	deliver("Jemand fordert dich heraus")
	worker.await(`self.badge === 1`)
	worker.run(tap)
	worker.await(`self.opened`)
	p = browser.another()
	p.subscribeAt(service)
	p.visit(eval[string](worker, `opened`))
	p.awaitScreen("challenge")
	p.await(`document.title === "(1) Anna fordert dich heraus · Fiverow" && location.hash === ""`)
	assert.Zero(t, service.Waiting())
}

func TestAHandedSeatLeavesNoKeyInTheAddress(t *testing.T) {
	server := serveLive(t)
	anna := once(t, server.URL, live.Request{Type: live.Create, Record: "game: freestyle\nsize: 9\n"})
	once(t, server.URL, live.Request{Type: live.Join, Code: anna.Code})
	p := launch(t, smallPhone)
	p.visit(live.Link(server.URL, anna.Code) + live.KeyMark + anna.Key)
	p.awaitScreen("play")
	p.playLive("e5")
	history := ask[struct {
		Entries []struct {
			URL string `json:"url"`
		} `json:"entries"`
	}](p, "Page.getNavigationHistory", params{})
	require.NotEmpty(t, history.Entries)
	assert.NotContains(t, fmt.Sprint(history), anna.Key)
}

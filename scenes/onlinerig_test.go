package scenes

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/live/livetest"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/online"
)

// browser returns a device with a page of the server's site open.
func browser(tb testing.TB, server *livetest.Server, name string) *rig {
	r := newRig(tb, phone)
	r.page, r.Prefs.Name, r.party = server.URL, name, &[]*rig{r}
	r.Prefs.Save()
	return r
}

// another returns a further browser, which runs whenever one of the others waits.
func (r *rig) another(name string) *rig {
	other := newRig(r.TB, phone)
	other.page, other.Prefs.Name, other.party = r.page, name, r.party
	other.Prefs.Save()
	*r.party = append(*r.party, other)
	return other
}

// liveTab is secondTab for a browser.
func (r *rig) liveTab() *rig {
	tab := r.secondTab()
	tab.page, tab.party = r.page, r.party
	*r.party = append(*r.party, tab)
	return tab
}

// reload starts the game anew, as a closed page does: its sockets die with it.
func (r *rig) reload(window paint.Vec) {
	for _, w := range r.wires {
		w.Close()
	}
	r.launch(window)
}

// until runs all devices in real time until the condition holds.
func (r *rig) until(what string, holds func() bool) {
	r.Helper()
	party := []*rig{r}
	if r.party != nil {
		party = *r.party
	}
	const step = 2 * time.Millisecond
	for deadline := time.Now().Add(8 * time.Second); !holds(); time.Sleep(step) {
		require.True(r, time.Now().Before(deadline), "waited in vain for %s on %s: %s", what, r.screen.Name, r.text())
		for _, device := range party {
			device.clock = device.clock.Add(step)
			require.NoError(r, device.Update())
		}
	}
	for _, device := range party {
		device.land()
	}
}

func (r *rig) await(text string) {
	r.Helper()
	r.until(text, func() bool { return strings.Contains(r.text(), text) })
}

func (r *rig) awaitControl(id string) {
	r.Helper()
	r.until(id, func() bool { return r.has(id) })
}

// awaitScreen waits for a screen, and for a game on it to be as the server has it.
func (r *rig) awaitScreen(name string) {
	r.Helper()
	r.until(name, func() bool {
		return r.screen.Name == name && (r.session == nil || !r.session.Game.IsLive() || r.live().Client.Settled())
	})
}

func (r *rig) write(id input.ID, text string) { r.do(input.Typed{ID: id, Text: text}) }

// hostGame starts a live game, and returns its invitation.
func (r *rig) hostGame(card string) string {
	r.Helper()
	r.tap("opponent-online", "card-"+card)
	r.awaitScreen(online.InvitationName)
	r.tap("copy")
	return r.links[len(r.links)-1]
}

// accept opens an invitation, and takes the seat or watches.
func (r *rig) accept(link, button string) {
	r.Helper()
	r.bring(link)
	r.awaitControl(button)
	r.tap(button)
	r.awaitScreen(playName)
}

// meet begins a live game between a host and a further browser, and returns that.
func (r *rig) meet(card, name string) (guest *rig, link string) {
	r.Helper()
	guest, link = r.another(name), r.hostGame(card)
	guest.accept(link, "join")
	r.awaitScreen(playName)
	return guest, link
}

// alternate has each move made by whichever of two players is to act, and waits until the other sees it.
func alternate(a, b *rig, moves string) {
	a.Helper()
	for move := range strings.FieldsSeq(moves) {
		mover, other := a, b
		if !a.session.Game.OurTurn() {
			mover, other = b, a
		}
		mover.moves(move)
		other.until(move, func() bool { return other.board().Ply() == mover.board().Ply() && mover.live().Client.Settled() })
	}
}

func (r *rig) stored() (games []*store.Game) {
	s := store.Open(r.backend)
	for _, e := range s.Games() {
		games = append(games, s.Load(e))
	}
	return games
}

func movesText(p *logic.Position) string {
	var words []string
	for _, m := range p.Moves() {
		words = append(words, m.String())
	}
	return strings.Join(words, " ")
}

// onlineTour is the tour of live play, with the longest names.
func onlineTour(r *rig, server *livetest.Server, stop func(name string)) {
	visit := func(name string) {
		r.Nav.Toasts = nil
		r.Invalidate(screen.Everything)
		r.wait(screen.EntryTicks + 1)
		stop("online-" + name)
	}
	r.noAddress, r.party = true, &[]*rig{r}
	r.Nav.Home()
	r.wait(1)
	r.tap("opponent-online")
	visit("menu")
	r.tap("card-gotoku")
	visit("no-address")
	r.tap("back", "enter-code")
	r.write(online.CodeID, "k7px3m")
	visit("code")
	r.noAddress, r.page, r.offline = false, server.URL, true
	r.tap("back", "card-gotoku")
	visit("no-server")
	r.offline = false
	r.tap("back", "options", "options-gomoku", "form-freestyle", "swap2", "options-clock", "clock-30", "time-two-less", "done")
	r.hostGame("gomoku")
	visit("invitation-long")
	r.tap("cancel", "options", "form-gomoku", "swap2", "options-clock", "clock-off", "done")
	r.hostGame("gotoku")
	visit("invitation")
	r.tap("cancel")

	friend := r.another("Maximiliane Oberhuber-Öz")
	friend.tap("options", "options-clock", "clock-10", "done")
	link := friend.hostGame("gotoku")
	r.bring(link)
	r.awaitControl("join")
	visit("join")
	r.tap("join")
	r.awaitScreen(playName)
	friend.awaitScreen(playName)
	alternate(r, friend, "c3 b4 d2 c4 e2")
	friend.tap("say", "say-thinking")
	r.await(r.Say(words.Reactions["thinking"].Text))
	visit("play")
	r.tap("say")
	visit("say")
	r.tap("close", "hint")
	visit("hint")
	r.tap("yes")
	friend.awaitControl("decline")
	visit("asking")
	friend.tap("decline", "undo")
	r.awaitControl("decline")
	r.wait(session.ReactionTicks)
	visit("asked")
	r.tap("decline", "more")
	visit("more")
	r.tap("invite")
	visit("invite-watchers")
	r.tap("close")
	r.awaitScreen(playName)
	r.unplug()
	r.moves("d4")
	r.pass(2 * session.LostAfter)
	visit("lost")
	r.offline = false
	r.pass(8 * time.Second)
	r.awaitScreen(playName)
	friend.until("the move", friend.session.Game.OurTurn)
	friend.tap("menu")
	r.until("the friend to leave", func() bool { return r.session.PresenceOf(logic.Black) == session.Away })
	r.wait(panel.RemarkTicks)
	visit("away")
	friend.tap("continue")
	alternate(r, friend, "*c4")
	r.tap("menu")
	visit("menu-turn")
	r.tap("continue")
	alternate(r, friend, "e4 a1 a4 *e1")
	r.tap("rematch")
	friend.awaitControl("decline") // or the wait for the offer to go could end before it came
	visit("result-asking")
	r.tap("withdraw")
	r.awaitScreen(resultName)
	friend.until("the offer to go", func() bool { return !friend.session.Game.Offer.Waiting() })
	friend.tap("rematch", "say", "say-good_game")
	r.awaitControl("decline")
	r.await(r.Say(words.Reactions["good_game"].Text))
	visit("result-asked")

	r.page, r.noAddress = "", true
	r.bring("https://games.example.org/fiverow/#live=K7PX3M")
	visit("other-server")
	r.page, r.noAddress = server.URL, false
	r.backend = store.Memory{}
	r.reload(r.Window)
	r.bring(link)
	r.awaitControl("watch")
	visit("watch")
	friend.closeSession()
}

// showLive opens a live game in some state. No server answers for it, so nothing changes by itself.
func (r *rig) showLive(state string) {
	r.Helper()
	moves := map[string]string{"play": "c3 d4", "asked": "c3 d4", "gone": "c3 d4", "over": gotokuGame}[state]
	file, err := record.Open([]byte(topics.Gotoku6 + moves))
	require.NoError(r, err)
	read, _, err := file.Read(1)
	require.NoError(r, err)
	game := &store.Game{Match: match.New(read.Position, match.Seats(logic.Black, match.Seat{Holder: match.Live, Name: "Ben"}))}
	game.Live = store.Live{Server: "https://example.org/", Code: "K7PX3M", Round: 1, Open: state == "open" || state == "join", Gone: state == "gone"}
	if state == "asked" {
		game.Offer = match.Offer{Of: match.Draw, By: logic.White}
	}
	if state == "join" || state == "watch" {
		game.Seats[logic.Black].Holder = match.Live
		l := &online.Lobby{Kit: r.Kit, Device: r.device, Open: r.router}
		r.Nav.Push(l)
		l.Show(game)
	} else {
		game.Live.Key = "key"
		r.Store.Save(game)
		r.OpenGame(game)
	}
	r.wait(1)
}

func (r *rig) live() *session.LiveSide { return r.session.Side.(*session.LiveSide) }

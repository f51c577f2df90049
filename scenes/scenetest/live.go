package scenetest

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/livetest"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/paint"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes"
	"fiverow/scenes/online"
)

// Heal ends a cut or a stall, and has the device try again at once.
func (r *Rig) Heal() {
	r.Offline, r.Stall = false, Flowing
	r.SetSuspended(false)
}

func (r *Rig) Heard() string { return strings.Join(r.Spoken, " | ") }

func (r *Rig) AwaitHeard(text string) {
	r.Helper()
	r.Until(text, func() bool { return strings.Contains(r.Heard(), text) })
}

// Browser returns a device with a page of the server's site open.
func Browser(tb testing.TB, server *livetest.Server, name string) *Rig {
	r := New(tb, Phone)
	r.Page, r.Prefs.Name, r.Party = server.URL, name, &[]*Rig{r}
	r.Prefs.Save()
	return r
}

// Another returns a further browser, which runs whenever one of the others waits.
func (r *Rig) Another(name string) *Rig {
	other := New(r.TB, Phone)
	other.Page, other.Prefs.Name, other.Party = r.Page, name, r.Party
	other.Prefs.Save()
	*r.Party = append(*r.Party, other)
	return other
}

// LiveTab is secondTab for a browser.
func (r *Rig) LiveTab() *Rig {
	tab := r.SecondTab()
	tab.Page, tab.Party = r.Page, r.Party
	*r.Party = append(*r.Party, tab)
	return tab
}

// Reload starts the game anew, as a closed page does: its sockets die with it.
func (r *Rig) Reload(window paint.Vec) {
	for _, w := range r.wires {
		w.Close()
	}
	r.Launch(window)
}

// Until runs all devices in real time until the condition holds.
func (r *Rig) Until(what string, holds func() bool) {
	r.Helper()
	party := []*Rig{r}
	if r.Party != nil {
		party = *r.Party
	}
	const step, mostRounds = 2 * time.Millisecond, 5000 // rounds and not seconds, so that a busy machine gets longer
	for round := 0; !holds(); round++ {
		if round == mostRounds {
			require.Failf(r, "waited in vain", "for %s on %s: %s", what, r.Screen.Name, r.Text())
		}
		time.Sleep(step)
		for _, device := range party {
			device.Clock = device.Clock.Add(step)
			require.NoError(r, device.Update())
		}
	}
	for _, device := range party {
		device.Land()
	}
}

func (r *Rig) Await(text string) {
	r.Helper()
	r.Until(text, func() bool { return strings.Contains(r.Text(), text) })
}

func (r *Rig) AwaitControl(id string) {
	r.Helper()
	r.Until(id, func() bool { return r.Has(id) })
}

// AwaitScreen waits for a screen, and for a game on it to be as the server has it.
func (r *Rig) AwaitScreen(name string) {
	r.Helper()
	r.Until(name, func() bool {
		return r.Screen.Name == name && (r.Current == nil || !r.Current.Game.IsLive() || r.Current.Status().Settled)
	})
}

// HostGame starts a live game, and returns its invitation.
func (r *Rig) HostGame(card string, choices ...string) string {
	r.Helper()
	r.Start(card, append([]string{"opponent-online"}, choices...)...)
	r.AwaitScreen(online.InvitationName)
	r.Tap("copy")
	return r.Links[len(r.Links)-1]
}

// Accept opens an invitation, and takes the seat or watches.
func (r *Rig) Accept(link, button string) {
	r.Helper()
	r.Bring(link)
	r.AwaitControl(button)
	r.Tap(button)
	r.AwaitScreen(scenes.PlayName)
}

// Meet begins a live game between a host and a further browser, and returns that.
func (r *Rig) Meet(card, name string, choices ...string) (guest *Rig, link string) {
	r.Helper()
	guest, link = r.Another(name), r.HostGame(card, choices...)
	guest.Accept(link, "join")
	r.AwaitScreen(scenes.PlayName)
	return guest, link
}

// Alternate has each move made by whichever of two players is to act, and waits until the other sees it.
func Alternate(a, b *Rig, moves string) {
	a.Helper()
	for move := range strings.FieldsSeq(moves) {
		mover, other := a, b
		if !a.Current.Game.OurTurn() {
			mover, other = b, a
		}
		mover.Moves(move)
		other.Until(move, func() bool { return other.Board().Ply() == mover.Board().Ply() && mover.Current.Status().Settled })
	}
}

// ShowLive opens a live game in some state. No server answers for it, so nothing changes by itself.
func (r *Rig) ShowLive(state string) {
	r.Helper()
	moves := map[string]string{"play": "c3 d4", "asked": "c3 d4", "gone": "c3 d4", "over": GotokuGame}[state]
	file, err := record.Open([]byte(Gotoku6 + moves))
	require.NoError(r, err)
	read, _, err := file.Read(1)
	require.NoError(r, err)
	game := &store.Game{Match: match.New(read.Position, match.Seats(logic.Black, match.Seat{Holder: match.Live, Name: "Ben"}))}
	game.Live = store.Live{Server: "https://example.org/", Code: "K7PX3M", Key: "key", Round: 1, Open: state == "open", Gone: state == "gone"}
	if state == "asked" {
		game.Offer = match.Offer{Of: match.Draw, By: logic.White}
	}
	if state == "join" || state == "watch" {
		r.Page, r.preview = game.Live.Server, new(live.StateOf(&game.Match, r.Clock))
		r.preview.Code, r.preview.Open = game.Live.Code, state == "join"
		r.Drop(live.Link(r.Page, game.Live.Code))
		r.AwaitControl(state)
	} else {
		r.Store.Save(game)
		r.OpenGame(game)
	}
	r.Wait(1)
}

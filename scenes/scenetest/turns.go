package scenetest

import (
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/server/push/pushtest"
	"fiverow/internal/match"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/internal/store/friends"
	"fiverow/logic"
	"fiverow/logic/record"
)

// tab is what a browser shows of a rig outside its picture.
type tab struct {
	Waiting platform.Waiting
	wake    func()

	Pushes      platform.PushAbility
	PushService *pushtest.Service // with none, the browser gives no subscription
	Subscribed  bool
}

func (t *tab) ShowWaiting(w platform.Waiting) { t.Waiting = w }

func (t *tab) OnWake(f func()) { t.wake = f }

func (t *tab) PushAbility() platform.PushAbility { return t.Pushes }

// Subscribe says yes to the browser's question.
func (t *tab) Subscribe(serverKey string, ask bool) <-chan live.Subscription {
	if ask && t.Pushes == platform.PushesIfAsked {
		t.Pushes = platform.PushesAllowed
	}
	answer := make(chan live.Subscription, 1)
	t.Subscribed = t.PushService != nil && t.Pushes == platform.PushesAllowed
	if t.Subscribed {
		answer <- t.PushService.Subscription("rig", serverKey)
	}
	close(answer)
	return answer
}

func (t *tab) Unsubscribe() { t.Subscribed = false }

// AwaitHidden waits for a condition as a hidden page does, with no update of any device.
func (r *Rig) AwaitHidden(what string, holds func() bool) {
	r.Helper()
	for round := 0; !holds(); round++ {
		require.Less(r, round, 5000, "waited in vain for %s", what)
		time.Sleep(2 * time.Millisecond)
		r.Clock = r.Clock.Add(2 * time.Millisecond)
		r.Carry()
		r.wake()
	}
}

// ShowFriends gives the player six friends, and a challenge from one. No server answers but to say that it still waits.
// It shows the menu, or with "challenging" a challenge of the player's own, or with "days" a game that takes days.
func (r *Rig) ShowFriends(state string) {
	r.Helper()
	const site, challenge = "https://example.org/", "CCCCCC"
	game := func(code, name, moves string) *store.Game {
		read, _, err := record.Read([]byte(Gotoku6 + moves))
		require.NoError(r, err)
		m := match.New(read.Position, match.Seats(logic.Black, match.Seat{Holder: match.Live, Name: name}))
		m.SetTimePerMove(3 * match.Day)
		return &store.Game{Match: m, Live: store.Live{Server: site, Code: code, Key: "JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP", Round: 1}}
	}
	book, longest := friends.Of(r.Store), "Maximiliane Oberhuber-Öz"
	book.AddSecret(site, "a secret that is long enough")
	for i, name := range []string{"Ben", "", "Cleo", "Ben", "Mormor", longest} {
		for round, moves := range []string{GotokuGame, "c3 d4 resign", "c3 d4 draw", GotokuGame, "c3 resign"}[:max(1, i)] {
			played := game("K7PX3"+live.CodeAlphabet[i:i+1], name, moves)
			played.Live.Round += round
			r.Store.Save(played)
			book.Note(played, []live.Person{live.Person(played.Live.Code)})
		}
	}
	r.Page, r.preview = site, &live.State{Code: challenge}
	incoming := game(challenge, longest, "")
	incoming.Live.Key, incoming.Live.Open, incoming.Live.Challenge = "", true, live.Unanswered
	r.Store.Save(incoming)
	r.Launch(r.Window)
	shown := game("DDDDDD", longest, "")
	switch state {
	case "challenging":
		shown.Live.Open, shown.Live.Challenge = true, live.Unanswered
	case "days":
		shown = game("FFFFFF", longest, "c3 d4")
		shown.Seats[logic.Black].Left -= 19 * time.Hour
	default:
		r.Wait(2)
		return
	}
	r.Store.Save(shown)
	r.OpenGame(shown)
	r.Wait(2)
}

package online_test

import (
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/live/livetest"
	"fiverow/internal/session"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes"
	"fiverow/scenes/scenetest"
)

// onlineTour is the tour of live play, with the longest names.
func onlineTour(r *scenetest.Rig, server *livetest.Server, stop func(name string)) {
	visit := func(name string) {
		r.Nav.Toasts = nil
		r.Invalidate(screen.Everything)
		r.Wait(screen.EntryTicks + 1)
		stop("online-" + name)
	}
	r.NoAddress, r.Party = true, &[]*scenetest.Rig{r}
	r.Nav.Home()
	r.Wait(1)
	r.Tap("friends")
	visit("friends-no-address")
	r.Tap("enter-code")
	r.Write("code", "k7px3m")
	visit("code")
	r.NoAddress, r.Page = false, server.URL
	r.Tap("back")
	r.Await(r.Say(i18n.GoesLive))
	visit("friends")
	r.Tap("back")
	r.HostGame("tournament", "form-freestyle", "options", "swap2", "options-clock", "clock-30", "time-two-less", "done")
	visit("invitation-long")
	r.Tap("cancel")
	r.HostGame("gotoku")
	visit("invitation")
	r.Tap("cancel")

	friend := r.Another("Maximiliane Oberhuber-Öz")
	link := friend.HostGame("gotoku", "options", "clock-10", "done")
	r.Bring(link)
	r.AwaitControl("join")
	visit("join")
	r.Tap("join")
	r.AwaitScreen(scenes.PlayName)
	friend.AwaitScreen(scenes.PlayName)
	scenetest.Alternate(r, friend, "c3 b4 d2 c4 e2")
	friend.Tap("say", "say-thinking")
	r.Await(r.Say(words.Reactions["thinking"].Text))
	visit("play")
	r.Tap("say")
	visit("say")
	r.Tap("close", "hint")
	visit("hint")
	r.Tap("yes")
	friend.AwaitControl("decline")
	visit("asking")
	friend.Tap("decline", "undo")
	r.AwaitControl("decline")
	r.Wait(session.ReactionTicks)
	visit("asked")
	r.Tap("decline", "more")
	visit("more")
	r.Tap("share")
	visit("invite-watchers")
	r.Tap("close")
	r.AwaitScreen(scenes.PlayName)
	r.Unplug()
	r.Moves("d4")
	r.Pass(2 * session.LostAfter)
	visit("lost")
	r.Offline = false
	r.Pass(8 * time.Second)
	r.AwaitScreen(scenes.PlayName)
	friend.Until("the move", friend.Current.Game.OurTurn)
	friend.Tap("menu")
	r.Until("the friend to leave", func() bool { return r.Current.PresenceOf(logic.Black) == session.Away })
	r.Wait(panel.RemarkTicks)
	visit("away")
	friend.Tap("continue")
	scenetest.Alternate(r, friend, "*c4")
	r.Tap("menu")
	visit("menu-turn")
	r.Tap("continue")
	scenetest.Alternate(r, friend, "e4 a1 a4 *e1")
	r.Tap("rematch")
	friend.AwaitControl("decline") // or the wait for the offer to go could end before it came
	visit("result-asking")
	r.Tap("withdraw")
	r.AwaitScreen(scenes.ResultName)
	friend.Until("the offer to go", func() bool { return !friend.Current.Game.Offer.Waiting() })
	friend.Tap("rematch", "say", "say-good_game")
	r.AwaitControl("decline")
	r.Await(r.Say(words.Reactions["good_game"].Text))
	visit("result-asked")

	r.Page, r.NoAddress = "", true
	r.Bring("https://games.example.org/fiverow/#live=K7PX3M")
	visit("other-server")
	r.Page, r.NoAddress = server.URL, false
	r.Backend = kv.Memory{}
	r.Reload(r.Window)
	r.Bring(link)
	r.AwaitControl("watch")
	visit("watch")
	friend.CloseSession()
}

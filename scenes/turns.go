package scenes

import (
	"strconv"

	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/internal/store/friends"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/online"
)

// This file tells the player that a live game waits, wherever they are, and leads them to it.

// takePost shows what has come from the player's servers.
func (r *Router) takePost() {
	newLanguage := r.Device.Language != string(r.Lang.Code)
	r.Device.Language = string(r.Lang.Code)
	news := r.Device.TakePost()
	if news.Challenge != nil && r.Current == nil { // a notice would cover the board
		r.Prefs.PlaySound(audio.Capture)
		r.Nav.Mention(r.StateWords(news.Challenge))
	}
	if news.Changed {
		r.Invalidate(screen.Everything)
	}
	if news.Changed || newLanguage {
		r.showWaiting()
	}
}

// showWaiting sets the title and the badge.
func (r *Router) showWaiting() {
	herald, ok := r.Host.(platform.Herald)
	if !ok {
		return
	}
	games, waiting := r.Device.Waiting(), platform.Waiting{Title: "Fiverow"}
	for _, game := range games {
		waiting.Codes = append(waiting.Codes, game.Live.Code)
	}
	if len(games) > 0 {
		waiting.Title = "(" + strconv.Itoa(len(games)) + ") " + r.StateWords(games[0]) + " · " + waiting.Title
	}
	if friends.Of(r.Store).Pushes().On {
		waiting.Player = string(r.Store.Identity(r.Store.Player().ID))
	}
	herald.ShowWaiting(waiting)
}

// wake keeps the live games going while a page is hidden, and so has no updates.
func (g *Game) wake() {
	const steps = 3 // in which news from the post ends one visit and begins the next
	if !g.mu.TryLock() {
		return // the next call comes soon
	}
	defer g.mu.Unlock()
	r := g.Router
	for range steps {
		if r.Current != nil && r.Current.Game.IsLive() {
			r.Current.Update()
		}
		r.visitOtherGames()
		r.takePost()
	}
}

// openLiveLink opens an invitation, a seat from another device, or the game of a notification.
func (r *Router) openLiveLink(text string) {
	open := func(p store.Player) {
		if p.ID != r.Store.Player().ID {
			r.SwitchTo(p)
		}
		online.OpenInvitation(r.Kit, r.Device, r, text)
	}
	r.Roster.Reload()
	if p, ok := r.Store.Find(store.Identity(live.LinkPart(text, live.PlayerMark))); ok {
		open(p)
	} else if live.LinkPart(text, live.KeyMark) != "" && r.Roster.Shared() {
		r.Roster.Pick(r.Say(i18n.WhoseSeat), r.Store.Player(), open)
	} else {
		open(r.Store.Player())
	}
}

package scenes

import (
	"time"

	"fiverow/internal/platform"
	"fiverow/internal/store"
)

// router holds what outlasts any one screen, and keeps it going. Its routes open the screens.
type router struct {
	*kit
	device    *device
	share     *sharing
	misses    *missFinder
	roster    *roster
	languages *languages
	today     store.Day
	session   *openGame // the game whose scene is in the stack, if one is
}

func newRouter(host platform.Host, sounds speaker, now func() time.Time) *router {
	k := newKit(host, sounds, now)
	r := &router{kit: k, languages: newLanguages(k), share: newSharing(k), misses: newMissFinder(k)}
	r.device = newDevice(host, k.store, &k.prefs.Settings, k.time)
	r.roster = newRoster(k, r.closeGames)
	r.nav.push(&menu{kit: k, roster: r.roster, puzzles: newPuzzleRows(k), open: r})
	return r
}

func (r *router) update() {
	if r.nav.index(gameScenes...) < 0 {
		r.closeSession()
	}
	if r.session != nil {
		r.session.tick()
	}
	r.visitOtherGames()
	r.languages.update()
	r.followDate()
	r.misses.update(r.session != nil && r.session.game.Over())
	if trouble, ok := r.store.Notice(); ok {
		r.nav.notify(r.say(troubleTexts[trouble]))
	}
	r.nav.update()
}

// visitOtherGames keeps the live games going that are not on the screen.
func (r *router) visitOtherGames() {
	var shown store.Live
	if r.session != nil {
		shown = r.session.game.Live
	}
	listed := r.nav.atHome() || r.nav.top().name() == libraryName
	if game, refused := r.device.visitGames(shown, listed); len(refused) > 0 {
		r.nav.notify(r.awayRefusalWords(refused, game))
	}
}

// followDate has the screen described anew at midnight, since the puzzle of the day, the streak and more depend on the date.
func (r *router) followDate() {
	if today := store.DayOf(r.now()); today != r.today {
		r.today = today
		r.invalidate(allParts)
	}
}

// catchUp shows what other windows have stored.
func (r *router) catchUp() {
	if r.session != nil {
		r.session.catchUp()
	}
	if s, ok := r.nav.top().(reloader); ok && r.store.Changed() {
		s.reload()
		r.invalidate(allParts)
	}
}

func (r *router) suspend(suspended bool) {
	r.ui.LiftFingers()
	r.hush()
	r.nav.hidden = suspended
	r.prefs.speaker.Suspend(suspended)
	r.catchUp()
	if r.session != nil {
		r.session.setHidden(suspended)
	}
	if s, ok := r.nav.top().(hider); ok {
		s.setHidden(suspended)
	}
	r.device.restartVisits()
	r.store.Retry()
	r.invalidate(allParts)
}

func (r *router) closeSession() {
	if r.session != nil {
		r.session.end()
		r.session = nil
	}
}

// closeGames goes back to the menu, and leaves nothing that holds on to a stored game.
func (r *router) closeGames() {
	r.closeSession()
	r.device.restartVisits()
	if !r.nav.atHome() || r.nav.dialog != nil {
		r.nav.home()
	}
}

// fragment returns what a page's address should end in.
func (r *router) fragment() string {
	if s, ok := r.nav.top().(addressed); ok {
		return s.fragment()
	}
	return ""
}

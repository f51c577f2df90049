package scenes

import (
	"time"

	"fiverow/internal/platform"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/words"
	"fiverow/scenes/learn"
	"fiverow/scenes/library"
	"fiverow/scenes/players"
	"fiverow/scenes/settings"
)

// router holds what outlasts any one screen, and keeps it going. Its routes open the screens.
type router struct {
	*screen.Kit
	device    *session.Device
	share     *share.Sharing
	misses    *learn.MissFinder
	roster    *players.Roster
	languages *settings.Languages
	today     store.Day
	session   *openGame // the game whose scene is in the stack, if one is
}

func newRouter(host platform.Host, sounds screen.Speaker, now func() time.Time) *router {
	k := screen.NewKit(host, sounds, now)
	r := &router{Kit: k, languages: settings.NewLanguages(k), share: share.New(k), misses: learn.NewMissFinder(k)}
	r.device = session.NewDevice(host, k.Store, &k.Prefs.Settings, now)
	r.roster = players.NewRoster(k, r.closeGames)
	r.Nav.Push(&menu{Kit: k, roster: r.roster, puzzles: learn.NewPuzzleRows(k), open: r})
	return r
}

func (r *router) update() {
	if r.Nav.Index(gameScenes...) < 0 {
		r.closeSession()
	}
	if r.session != nil {
		r.session.tick()
	}
	r.visitOtherGames()
	r.languages.Update()
	r.followDate()
	r.misses.Update(r.session != nil && r.session.Game.Over())
	if trouble, ok := r.Store.Notice(); ok {
		r.Nav.Notify(r.Say(words.TroubleTexts[trouble]))
	}
	r.Nav.Update()
}

// visitOtherGames keeps the live games going that are not on the screen.
func (r *router) visitOtherGames() {
	var shown store.Live
	if r.session != nil {
		shown = r.session.Game.Live
	}
	listed := r.Nav.AtHome() || r.Nav.Top().Name() == library.Name
	if game, refused := r.device.VisitGames(shown, listed); len(refused) > 0 {
		r.Nav.Notify(r.AwayRefusalWords(refused, game))
	}
}

// followDate has the screen described anew at midnight, since the puzzle of the day, the streak and more depend on the date.
func (r *router) followDate() {
	if today := store.DayOf(r.Now()); today != r.today {
		r.today = today
		r.Invalidate(screen.Everything)
	}
}

// catchUp shows what other windows have stored.
func (r *router) catchUp() {
	if r.session != nil {
		r.session.CatchUp()
	}
	if s, ok := r.Nav.Top().(screen.Reloader); ok && r.Store.Changed() {
		s.Reload()
		r.Invalidate(screen.Everything)
	}
}

func (r *router) suspend(suspended bool) {
	r.UI.LiftFingers()
	r.Hush()
	r.Nav.Hidden = suspended
	r.Prefs.Speaker.Suspend(suspended)
	r.catchUp()
	if r.session != nil {
		r.session.SetHidden(suspended)
	}
	if s, ok := r.Nav.Top().(screen.Hider); ok {
		s.SetHidden(suspended)
	}
	r.device.RestartVisits()
	r.Store.Retry()
	r.Invalidate(screen.Everything)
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
	r.device.RestartVisits()
	if !r.Nav.AtHome() || r.Nav.Dialog != nil {
		r.Nav.Home()
	}
}

// Fragment returns what a page's address should end in.
func (r *router) Fragment() string {
	if s, ok := r.Nav.Top().(screen.Addressed); ok {
		return s.Fragment()
	}
	return ""
}

// awaitsLanding reports whether a game has ended, and its result waits for the last piece to land.
func (r *router) awaitsLanding() bool {
	end, ok := r.Nav.Top().(*result)
	return ok && end.ticks == 0
}

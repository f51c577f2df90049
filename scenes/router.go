package scenes

import (
	"time"

	"fiverow/internal/platform"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/collections"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/widgets"
	"fiverow/scenes/learn"
	"fiverow/scenes/library"
	"fiverow/scenes/players"
	"fiverow/scenes/rooms"
	"fiverow/scenes/rules"
	"fiverow/scenes/settings"
	"fiverow/scenes/trail"
	"fiverow/sprites"
)

// Router holds what outlasts any one screen, and keeps it going. Its routes, in routes.go and link.go, open the screens.
// The type and its fields are exported for the test rig.
type Router struct {
	*screen.Kit
	Device    *session.Device
	Rooms     *rooms.Usher
	share     *share.Sharing
	shelf     *collections.Shelf
	misses    *learn.MissFinder
	Roster    *players.Roster
	backups   *players.Backups
	languages *settings.Languages
	journey   trail.Memory
	today     progress.Day
	Current   *ShownGame // the game whose scene is in the stack, if one is

	SkipsDemos bool // a first game begins at once, as most tests want it

	untold, told []kv.Trouble // since the last game
}

func newRouter(host platform.Host, sounds screen.Speaker, now func() time.Time) *Router {
	k := screen.NewKit(host, sounds, now)
	r := &Router{Kit: k, languages: settings.NewLanguages(k), share: share.New(k), misses: learn.NewMissFinder(k)}
	r.shelf = collections.NewShelf(k)
	r.Device = session.NewDevice(host, k.Store, &k.Prefs.Settings, now)
	r.Rooms = rooms.NewUsher(k, r.Device, r)
	r.backups = players.NewBackups(k, r.closeGames)
	r.Roster = players.NewRoster(k, r.backups, r.closeGames)
	r.Nav.Push(&menu{Kit: k, roster: r.Roster, backups: r.backups, rooms: r.Rooms, open: r})
	return r
}

func (r *Router) update() {
	if r.Nav.Index(gameScenes...) < 0 {
		r.CloseSession()
	}
	var shown *store.Game
	if r.Current != nil && (r.Nav.Top().Name() != rules.DemoName || r.Current.Game.IsLive()) { // the computer waits for a demonstration
		r.Current.tick()
		shown = r.Current.Game
	}
	r.Rooms.Update(shown)
	r.takePost()
	r.visitOtherGames()
	r.languages.Update()
	r.shelf.Update()
	r.noticeNewDay()
	r.misses.Update(r.Current != nil && r.Current.Game.Over())
	r.tellOfTroubles()
	r.Nav.Update()
}

// visitOtherGames keeps the live games going that are not on the screen.
func (r *Router) visitOtherGames() {
	var shown store.Live
	if r.Current != nil && !r.Current.Status().Resting { // as in an earlier round, which has no connection
		shown = r.Current.Game.Live
	}
	listed := !r.Nav.Hidden && (r.Nav.AtHome() || r.Nav.Top().Name() == library.Name)
	game, refused := r.Device.VisitGames(shown, listed)
	if len(refused) > 0 {
		r.Nav.Notify(r.AwayRefusalWords(refused, game))
	}
}

// noticeNewDay has the screen described anew at midnight, since the puzzle of the day, the streak and more depend on the date.
func (r *Router) noticeNewDay() {
	if today := progress.DayOf(r.Now()); today != r.today {
		r.today = today
		r.Invalidate(screen.Everything)
	}
}

// catchUp shows what other windows have stored.
func (r *Router) catchUp() {
	if r.Current != nil {
		r.Current.CatchUp()
	}
	if s, ok := r.Nav.Top().(screen.Reloader); ok && r.Store.Changed() {
		s.Reload()
		r.Invalidate(screen.Everything)
	}
}

func (r *Router) suspend(suspended bool) {
	r.UI.LiftFingers()
	r.Hush()
	r.Nav.Hidden = suspended
	r.Prefs.Speaker.Suspend(suspended)
	r.catchUp()
	if r.Current != nil {
		r.Current.SetHidden(suspended)
	}
	if s, ok := r.Nav.Top().(screen.Hider); ok {
		s.SetHidden(suspended)
	}
	r.Rooms.SetHidden(suspended)
	r.Device.RestartVisits()
	if !suspended {
		r.Device.WakePost()
	}
	r.Store.Retry()
	r.Invalidate(screen.Everything)
}

// CloseSession ends the open game's session, if there is one.
func (r *Router) CloseSession() {
	if r.Current != nil {
		r.Current.end()
		r.Current = nil
	}
}

// closeGames goes back to the menu, and leaves nothing that holds on to a stored game.
func (r *Router) closeGames() {
	r.journey = trail.Memory{}
	r.shelf.ForgetPlayer()
	r.CloseSession()
	r.Device.RestartVisits()
	if !r.Nav.AtHome() || r.Nav.Dialog != nil {
		r.Nav.Home()
	}
}

// fragment returns what a page's address should end in.
func (r *Router) fragment() string {
	if s, ok := r.Nav.Top().(screen.Addressed); ok {
		return s.Fragment()
	}
	return r.Rooms.Fragment()
}

// AwaitsLanding reports whether a game has ended, and its result waits for the last piece to land. The test rig waits on it.
func (r *Router) AwaitsLanding() bool {
	end, ok := r.Nav.Top().(*result)
	return ok && end.ticks == 0
}

// runningClock keeps the time in sight on a page that covers the game. It is nothing if no game with a clock is open.
func (r *Router) runningClock() layout.Box {
	s := r.Current
	if s == nil || !s.Game.Timed() || s.Game.Over() {
		return layout.Box{}
	}
	face := s.ClockFace(s.Game.Turn())
	if other := s.ClockFace(s.Game.Turn().Other()); other.Running { // a move has yet to reach the server
		face = other
	}
	icon := sprites.IconClock
	if face.Paused {
		icon = sprites.IconPause
	}
	sign := r.UI.Picture(func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, icon, r.Centre(), 20, widgets.Muted) })
	return layout.Row(0, sign.Width(30), face.Box(r.Kit, false).Size(66, 38))
}

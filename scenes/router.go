package scenes

import (
	"time"

	"fiverow/internal/coach"
	"fiverow/internal/match"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/logic"
)

// router opens the screens, and hands each just the parts that it needs. A screen sees it as a small interface.
type router struct {
	*kit
	host      platform.Host
	store     *store.Store
	prefs     *prefs
	nav       *navigator
	share     *sharing
	online    *online
	misses    *missFinder
	roster    *roster
	languages *languages
	now       func() time.Time
	today     store.Day
	session   *session // the game whose screen is in the stack, if one is
}

func newRouter(host platform.Host, sounds speaker, now func() time.Time) *router {
	r := &router{kit: &kit{announce: host.Announce, voice: host.Voice()}, host: host, store: store.Open(host.Storage()), now: now}
	r.prefs = &prefs{Settings: r.store.Settings(), speaker: sounds, systemStill: func() bool { return host.Abilities().ReducedMotion }}
	r.prefs.systemLight = func() bool { return host.Display().Light }
	r.prefs.save = func() { r.store.SetSettings(r.prefs.Settings) }
	r.prefs.save()
	r.nav = &navigator{kit: r.kit, still: r.prefs.still}
	r.languages = newLanguages(r.nav, r.prefs, host)
	r.share = &sharing{kit: r.kit, nav: r.nav, host: host, store: r.store, prefs: r.prefs, now: r.time}
	r.online = &online{host: host, store: r.store, prefs: r.prefs, now: r.time, kept: map[string]bool{}}
	r.roster = r.newRoster()
	r.misses = &missFinder{kit: r.kit, store: r.store, thinker: host.Thinker}
	r.nav.push(&menu{kit: r.kit, roster: r.roster, nav: r.nav, prefs: r.prefs, store: r.store, puzzles: r.newPuzzleRows(), open: r})
	return r
}

func (r *router) time() time.Time { return r.now() }

func (r *router) update() {
	if r.session != nil && r.nav.index(playName, resultName, inviteName, forkName) < 0 {
		r.closeSession()
	}
	if r.session != nil {
		r.session.update()
	}
	r.updateOnline()
	r.languages.update()
	r.followDate()
	r.misses.update(r.session)
	if trouble, ok := r.store.Notice(); ok {
		r.nav.notify(r.say(troubleTexts[trouble]))
	}
	r.nav.update()
}

// followDate has the screen described anew at midnight, since the puzzle of the day, the streak and more depend on the date.
func (r *router) followDate() {
	if today := store.DayOf(r.now()); today != r.today {
		r.today, r.stale = today, true
	}
}

// catchUp shows what other windows have stored.
func (r *router) catchUp() {
	if r.session != nil {
		r.session.catchUp()
	}
	if s, ok := r.nav.top().(reloader); ok && r.store.Changed() {
		s.reload()
		r.stale = true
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
	if s, ok := r.nav.top().(*review); ok {
		s.setHidden(suspended)
	}
	r.online.stopLooking()
	r.store.Retry()
	r.stale = true
}

func (r *router) closeSession() {
	if r.session != nil {
		r.session.close()
		r.session = nil
	}
}

func (r *router) newBoardPanel() *boardPanel { return &boardPanel{kit: r.kit, prefs: r.prefs} }

// game opens a game, in place of any other. Back leads to the list of games if the player came that way.
func (r *router) game(game *store.Game) {
	r.closeSession()
	r.store.Follow(game)
	if game.Study {
		r.reviewAlone(game)
		return
	}
	panel := r.newBoardPanel()
	panel.jump(game.Position)
	r.gameFrom(game, panel)
}

// resume is game for one that may have been deleted.
func (r *router) resume(game *store.Game) {
	r.store.Undelete(game)
	r.game(game)
}

// gameFrom is game for a board that already shows something.
func (r *router) gameFrom(game *store.Game, panel *boardPanel) {
	panel.squares = game.Squares
	r.session = &session{kit: r.kit, game: game, panel: panel, store: r.store, prefs: r.prefs, thinker: r.host.Thinker(), now: r.time}
	r.session.onHelp = r.tellOfPractice
	if game.IsLive() {
		r.session.side = r.online.enter(r.session, r.nav)
	} else {
		r.session.side = &localSide{session: r.session, onRematch: func() { r.next(game.Rematch(), game) }}
	}
	r.session.character = newCharacter(r.kit, &game.Match, r.host.Thinker())
	r.session.setHidden(false)
	screen := gameScreen{kit: r.kit, session: r.session, nav: r.nav, share: r.share, open: r}
	r.nav.change(1+max(0, r.nav.index(libraryName), r.nav.index(fileListName)), screen.scene(false))
}

// next opens the game that follows another in a series.
func (r *router) next(m match.Match, after *store.Game) {
	if after.Matched {
		m = withComputer(m, matchedSeat(r.store, m.Position.Rules().Game))
	}
	next := &store.Game{Match: m, Squares: after.Squares, Unscored: m.Position.Rules().HasSetup(), Matched: after.Matched, Rival: after.Rival}
	r.game(r.store.Sequel(next, after))
}

func (r *router) library() {
	r.nav.push(&library{kit: r.kit, nav: r.nav, prefs: r.prefs, store: r.store, share: r.share, files: r.host, open: r, search: search{kit: r.kit, store: r.store}})
}

func (r *router) learn() {
	r.nav.push(&learn{kit: r.kit, nav: r.nav, store: r.store, puzzles: r.newPuzzleRows(), open: r})
}

func (r *router) lesson(of coach.Lesson) {
	r.nav.push(newLesson(r.nav, r.newBoardPanel(), r.store, of))
}

func (r *router) rules(of logic.Rules) {
	r.nav.push(&rules{kit: r.kit, nav: r.nav, topic: topicOf(of), session: r.session})
}

func (r *router) settings() {
	r.nav.push(&settings{kit: r.kit, nav: r.nav, languages: r.languages, prefs: r.prefs, session: r.session, onSite: r.host.Abilities().OnSite})
}

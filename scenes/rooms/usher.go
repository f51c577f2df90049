// Package rooms has the screens of a room, for its host and its players, and the search for a quick match.
//
// The [Usher] keeps the connection to a room while its screen is in the stack, so also under a game or a review.
package rooms

import (
	"time"

	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/store/passes"
	"fiverow/internal/ui/screen"
)

// Name is the name of a room's own scene. Its games and its other screens lie above that.
const Name = "room"

// ResultTime is how long a player sees a game's result at least, before the room moves them on.
const ResultTime = 4 * time.Second

// Routes is where a room and a quick match lead.
type Routes interface {
	OpenGame(*store.Game)
	Resume(*store.Game)
}

// Usher keeps the player in a room, and takes them to their board when a round begins.
type Usher struct {
	*screen.Kit
	device *session.Device
	open   Routes
	room   *session.Room // nil while the player is in none

	seated  string    // the code of the last game that the player was taken to, or opened
	called  string    // of the last that they were told of
	playing time.Time // when a game was last under way on the screen
	sawEnd  bool      // the player has been taken to the podium
}

// NewUsher returns an usher with no room.
func NewUsher(k *screen.Kit, d *session.Device, open Routes) *Usher {
	d.NameStranger = func(s live.Stranger) string { return k.StrangerName(s) }
	return &Usher{Kit: k, device: d, open: open}
}

// OpenRoom shows the room with a code on a site.
func (u *Usher) OpenRoom(site, code string) {
	if at := u.Nav.Index(Name); at >= 0 && u.room.Is(site, code) {
		u.Nav.Change(at + 1)
		return
	}
	u.show(u.device.VisitRoom(site, code))
}

// Accompany is for a game that is about to open. If it is one of a room and still on, that room opens beneath it.
func (u *Usher) Accompany(game *store.Game) {
	ticket := game.Live
	if ticket.Room == "" || !ticket.Seated() || !session.UnderWay(game) {
		return
	}
	if _, ok := passes.Of(u.Store).Find(ticket.Server, ticket.Room); ok {
		u.OpenRoom(ticket.Server, ticket.Room)
		u.seated = ticket.Code
	}
}

// show puts a room above the menu, in place of any other.
func (u *Usher) show(room *session.Room) {
	u.close()
	u.room = room
	u.Nav.Change(1, newScene(u))
}

func (u *Usher) close() {
	if u.room != nil {
		u.room.Close()
	}
	*u = Usher{Kit: u.Kit, device: u.device, open: u.open}
}

// Fragment returns what a page's address should end in, so that a reload leads back to the room. It is empty with no room.
func (u *Usher) Fragment() string {
	if u.Nav.Index(Name) < 0 {
		return ""
	}
	if _, code := u.room.Address(); code != "" {
		return live.Link("", code)
	}
	return ""
}

// SetHidden is for when the whole app goes out of sight, or comes back.
func (u *Usher) SetHidden(hidden bool) {
	if u.room != nil {
		u.room.SetHidden(hidden)
	}
}

// boardWatcher is a scene that shows the round's boards.
type boardWatcher interface{ watchesBoards() bool }

// Update keeps the room going. The game that is shown may be nil.
func (u *Usher) Update(shown *store.Game) {
	if u.Nav.Index(Name) < 0 {
		u.close()
		return
	}
	var ticket store.Live
	if shown != nil {
		ticket = shown.Live
	}
	room := u.room
	news := room.Update(ticket)
	if news.Changed {
		u.Invalidate(screen.Everything)
	}
	if news.Refused != "" {
		u.Nav.Notify(u.CauseWords(news.Refused))
	}
	if shown != nil && session.UnderWay(shown) && !shown.Watched() {
		u.playing = u.Now()
	} else if room.Inside() {
		u.moveOn(shown != nil)
	}
	watcher, ok := u.Nav.Top().(boardWatcher)
	room.Watch(ok && watcher.watchesBoards())
}

// moveOn takes the player to a new game, or from their last result to the podium.
func (u *Usher) moveOn(gameShows bool) {
	room := u.room
	game, playing := ownPairing(room.Room)
	isNew := playing && game.Result == "" && game.Code != u.seated
	reading := gameShows && u.Now().Sub(u.playing).Abs() < ResultTime
	switch {
	case isNew && reading && u.called != game.Code:
		u.called = game.Code
		u.Nav.Mention(u.Say(i18n.NextGameComes))
	case reading:
	case isNew:
		u.seat()
	case room.Over && !u.sawEnd:
		u.sawEnd = true
		if at := u.Nav.Index(Name); gameShows && u.Nav.Depth() == at+1 {
			u.Nav.Change(at + 1)
		}
	}
}

// seat opens the player's game of this round, once it is stored.
func (u *Usher) seat() {
	game := u.room.OwnGame()
	if game == nil {
		return
	}
	u.seated = game.Live.Code
	u.meet(game)
}

// meet opens a game for which the server has chosen the opponent, with a sound for one who was looking elsewhere.
func (u *Usher) meet(game *store.Game) {
	u.open.Resume(game)
	u.Prefs.PlaySound(audio.Capture)
	u.Nav.Mention(u.Say(i18n.YouMeet, game.Opponent().Name))
}

// ask sends a request to the room, or says that there is no connection.
func (u *Usher) ask(request live.Request) { u.tellIfUnsent(u.room.Ask(request)) }

func (u *Usher) tellIfUnsent(sent bool) {
	if !sent {
		u.Nav.Notify(u.Say(i18n.NotSentNoLine))
	}
}

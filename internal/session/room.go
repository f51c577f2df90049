package session

import (
	"cmp"
	"reflect"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/passes"
	"fiverow/logic/record"
)

// Room keeps a player or a host in a room: it stores their pass and their games, and follows the standings and the boards.
// The games themselves are played in a [Session].
type Room struct {
	// Room is the latest that the server has told. It is nil until then, and has no key for one who has just looked in.
	*live.Room
	Start   match.Match      // what each of its games begins as
	Boards  map[string]Board // by code: those of the round while they are watched, and any that were asked for
	History *live.Room       // with the games of all rounds, as last listed; may be nil
	Lost    bool             // there has been no connection for a while
	Barred  live.Cause       // why the server will never let us in, if it has said so

	device *Device
	owner  *store.Store
	pass   passes.Pass // with no token for one who has just looked in
	line   *client.Line
	games  gameKeeper
	heard  time.Time // when Room arrived

	watching   bool
	oldHistory bool // the room has changed since it was listed
}

// Board is one of a room's games as a watcher sees it.
type Board struct {
	match.Match
	Missing bool // the server no longer has it, so it shows as it began
}

// RoomNews is what an update has brought.
type RoomNews struct {
	Changed bool
	Refused live.Cause // why a request did not count, if one did not
}

// HostRoom opens a room on a site's server, whose games begin as a match. With a name, the host plays too.
func (d *Device) HostRoom(site string, m match.Match, system live.System, rounds int, name string) *Room {
	pass := passes.Pass{Server: site, Game: m.Position.Rules().Game.String(), Entry: live.Request{
		Type: live.OpenRoom, Record: live.RecordOf(&m), Clock: live.ControlOf(&m), System: system, Rounds: rounds,
		Name: name, Token: client.NewToken(),
	}}
	passes.Of(d.store).Save(pass, d.now())
	return d.ReturnTo(pass)
}

// VisitRoom returns to the room with a code, or looks into it if the player has no pass.
func (d *Device) VisitRoom(site, code string) *Room {
	pass, ok := passes.Of(d.store).Find(site, code)
	if !ok {
		pass = passes.Pass{Server: site, Code: code}
	}
	return d.ReturnTo(pass)
}

// ReturnTo goes into a room by a pass.
func (d *Device) ReturnTo(pass passes.Pass) *Room {
	r := &Room{Boards: map[string]Board{}, device: d, owner: d.store.Own(), pass: pass}
	r.games = gameKeeper{device: d, owner: r.owner, site: pass.Server}
	r.line = client.NewLine(d.host.Dial, pass.Server, r.entry())
	return r
}

func (r *Room) entry() live.Request {
	switch p := r.pass; {
	case p.Key != "":
		return live.Request{Type: live.EnterRoom, Code: p.Code, Key: p.Key}
	case p.Entry.Token != "":
		return p.Entry
	}
	return live.Request{Type: live.LookRoom, Code: r.pass.Code}
}

// Enter takes a place under a name, for one who has looked in.
func (r *Room) Enter(name string) {
	pass, ok := passes.Of(r.owner).Find(r.pass.Server, r.pass.Code) // another window may have been quicker
	if !ok {
		pass = r.pass
		pass.Entry = live.Request{Type: live.EnterRoom, Code: pass.Code, Name: name, Token: client.NewToken()}
		passes.Of(r.owner).Save(pass, r.device.now())
	}
	r.pass, r.Barred = pass, ""
	r.line.SetEntry(r.entry())
	r.line.Wake()
}

// Entering reports whether a place has been asked for, and the answer has yet to come.
func (r *Room) Entering() bool { return r.pass.Entry.Token != "" && !r.Inside() }

// Inside reports whether the server has let us in, as a player or as the host.
func (r *Room) Inside() bool { return r.Room != nil && r.Key != "" }

// Is reports whether this is the room with a code on a site.
func (r *Room) Is(site, code string) bool { return r.pass.Server == site && r.pass.Code == code }

// Address returns where others reach the room. The code is empty until the room has been opened.
func (r *Room) Address() (site, code string) {
	if hello := r.line.Hello; hello != nil {
		site, _ = client.ParseSite(hello.Site)
	}
	return cmp.Or(site, r.pass.Server), r.pass.Code
}

// Update takes in what the server has sent, and stores the player's games but for the one that is shown.
func (r *Room) Update(shown store.Live) (news RoomNews) {
	now := r.device.now()
	for _, h := range r.line.Update(now) {
		news.Changed = true
		switch {
		case h.Type == live.IsError && h.Asked.Type == live.Look:
			r.Boards[h.Asked.Code] = Board{Match: r.Start, Missing: true}
		case h.Type == live.IsError:
			news.Refused = h.Cause
		case h.Type == live.IsGames:
			r.History, r.oldHistory = h.Room, false
			r.games.wantAll(h.Room)
		case h.Room != nil:
			r.learn(h)
		case h.State != nil:
			r.keepBoard(h)
		}
	}
	if cause := r.line.TurnedAway; cause == live.WrongKey {
		r.lookAgain()
		news.Changed, news.Refused = true, live.NotInRoom
	} else if isFinal(cause) {
		r.bar(cause)
		news.Changed = true
	}
	if lost := r.line.Away(now) > LostAfter; lost != r.Lost {
		r.Lost, news.Changed = lost, true
	}
	if r.line.Connected() && r.games.update(shown) {
		news.Changed = true
	}
	return news
}

// isFinal reports whether it is of no use to repeat an entry that was refused for a cause.
func isFinal(cause live.Cause) bool {
	return cause != "" && cause != live.Unavailable && cause != live.TooFast && cause != live.TooManyConnections
}

// lookAgain goes back to the door of a room that does not know our key, as after its server was restored from a backup.
func (r *Room) lookAgain() {
	passes.Of(r.owner).Remove(r.pass)
	r.pass, r.line.TurnedAway = passes.Pass{Server: r.pass.Server, Code: r.pass.Code}, ""
	if r.Room != nil {
		r.Viewer = live.Viewer{}
	}
	r.line.SetEntry(r.entry())
	r.line.Wake()
}

// bar gives up. A pass with a key is kept, since a server may have been started on the wrong folder.
func (r *Room) bar(cause live.Cause) {
	r.Barred, r.line.TurnedAway = cause, ""
	r.line.Close()
	if r.pass.Key != "" {
		r.pass.Done = true
		passes.Of(r.owner).Save(r.pass, r.device.now())
		return
	}
	passes.Of(r.owner).Remove(r.pass)
	r.pass.Entry = live.Request{}
}

func (r *Room) learn(h client.Heard) {
	if r.Room == nil {
		start, err := startOf(h.Room)
		if err != nil { // a newer server may know games that this version does not
			r.bar(live.BadRecord)
			return
		}
		r.Start = start
	}
	r.Room, r.heard, r.oldHistory = h.Room, h.Arrived, true
	if !r.Inside() {
		return
	}
	r.updatePass(h.Entered)
	if r.Game != nil {
		r.games.want(*r.Game)
	}
	if !h.Entered {
		return
	}
	if r.watching {
		r.line.Send(live.Request{Type: live.WatchRound, Watch: true})
	}
	if r.Me != 0 && r.Round > 0 {
		r.List() // games may have been played out while we were away
	}
	if name := r.pass.Entry.Name; r.Hosting && r.Me == 0 && r.Round == 0 && r.Status == live.Playing && name != "" {
		r.TakePart(name)
	}
}

// startOf returns the match that a room's games begin as.
func startOf(room *live.Room) (match.Match, error) {
	game, _, err := record.Read([]byte(room.Record))
	if err != nil {
		return match.Match{}, err
	}
	m := match.New(game.Position, match.Seats(game.Position.Turn(), match.Seat{Holder: match.Live}))
	m.UseOpening(match.ParseOpening(game.Tag(live.OpeningTag)))
	if clock := room.Clock; clock != nil {
		for c := range m.Seats {
			m.Seats[c].Time = cmp.Or(clock.PerMove, clock.Base).Duration()
		}
		m.Clock.Increment, m.Clock.PerMove = clock.Increment.Duration(), clock.PerMove > 0
	}
	return m, nil
}

// updatePass stores the key, and what the lists of rooms show. It does so at each entry too, as they go by the last visit.
func (r *Room) updatePass(entered bool) {
	pass := r.pass
	pass.Code, pass.Key, pass.Round = r.Code, r.Key, r.Round
	pass.Game = r.Start.Position.Rules().Game.String()
	pass.Done = r.Over || !r.Hosting && (r.Status == live.Left || r.Status == live.Removed)
	if r.Hosting && r.Me != 0 {
		pass.Entry.Name = "" // the host has taken part, and may leave again
	}
	if entered || !reflect.DeepEqual(pass, r.pass) {
		r.pass = pass
		passes.Of(r.owner).Save(pass, r.device.now())
		r.line.SetEntry(r.entry())
	}
}

func (r *Room) keepBoard(h client.Heard) {
	m, err := h.Match(h.Arrived)
	if err != nil {
		r.Boards[h.Code] = Board{Match: r.Start, Missing: true}
		return
	}
	if old, ok := r.Boards[h.Code]; ok {
		m.Position = continued(old.Position, m.Position)
	}
	r.Boards[h.Code] = Board{Match: m}
}

// Ask sends a request of the host's or the player's. It reports false with no connection: a late one might be unwanted.
func (r *Room) Ask(request live.Request) bool {
	if r.line.Connected() {
		r.line.Send(request)
	}
	return r.line.Connected()
}

// Awaits reports whether a request of some type has yet to be answered.
func (r *Room) Awaits(kind live.Type) bool { return r.line.Awaits(kind) }

// TakePart lets the host play under a name, or brings back a player who has left.
func (r *Room) TakePart(name string) bool {
	return r.Ask(live.Request{Type: live.EnterRoom, Code: r.Code, Key: r.Key, Name: name, Play: true})
}

// Watch says whether the round's boards are in view.
func (r *Room) Watch(wanted bool) {
	if wanted != r.watching && r.Inside() {
		r.watching = wanted
		r.Ask(live.Request{Type: live.WatchRound, Watch: wanted})
	}
}

// List brings History up to date, and reports whether it is so already.
func (r *Room) List() bool {
	if r.oldHistory && !r.Awaits(live.ListGames) {
		r.Ask(live.Request{Type: live.ListGames})
	}
	return r.History != nil && !r.oldHistory
}

// Fetch asks for the board of a game of any round.
func (r *Room) Fetch(code string) {
	if !r.Awaits(live.Look) {
		r.Ask(live.Request{Type: live.Look, Code: code})
	}
}

// OwnGame returns the player's game of this round as it is stored, or nil if it is not, or not yet.
func (r *Room) OwnGame() *store.Game {
	if r.Room == nil || r.Game == nil || r.games.busy(r.Game.Code) {
		return nil
	}
	return r.owner.FindLive(r.pass.Server, r.Game.Code)
}

// Running returns how many games of the round have no result.
func (r *Room) Running() (n int) {
	for _, game := range r.Games {
		if game.Result == "" {
			n++
		}
	}
	return n
}

// RoundTime returns how long the round has lasted.
func (r *Room) RoundTime() time.Duration {
	if !r.Over && r.Round > 0 && (r.Running() > 0 || r.System == live.Arena) {
		return r.Elapsed.Duration() + max(0, r.device.now().Sub(r.heard))
	}
	return r.Elapsed.Duration()
}

// SetHidden hangs up while nobody sees the screen, so that the host sees who is away, and an arena does not pair them.
func (r *Room) SetHidden(hidden bool) {
	if hidden {
		r.line.Close()
	} else if r.Barred == "" {
		r.line.Wake()
	}
}

// Close hangs up, which is not to leave the room. A room that was never opened is given up, as nobody knows its code.
func (r *Room) Close() {
	r.line.Close()
	r.games.stop()
	if r.pass.Code == "" {
		passes.Of(r.owner).Remove(r.pass)
	}
}

package session

import (
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/store"
	"fiverow/internal/store/looks"
	"fiverow/internal/store/passes"
	"fiverow/logic"
)

// Search waits in a server's queue for a stranger.
type Search struct {
	Queue   *live.Queue // nil while there is no connection
	Lost    bool        // there has been none for a while
	Refusal live.Cause  // why the server will not have us, if it has said so

	device *Device
	line   *client.Line
	games  gameKeeper
}

// queueToken returns the player's secret for a server's queue, which is the same in each window. Each server gets another.
func (d *Device) queueToken(site string) string {
	for _, pass := range passes.Of(d.store).All() {
		if pass.ForQueue() && pass.Server == site {
			return pass.Entry.Token
		}
	}
	pass := passes.Pass{Server: site, Entry: live.Request{Type: live.Seek, Token: client.NewToken()}}
	passes.Of(d.store).Save(pass, d.now())
	return pass.Entry.Token
}

// Seek begins a search for a game, which has its usual size. All that the server learns of the player is their rating and their picture.
func (d *Device) Seek(site string, rules logic.Rules, rating int) *Search {
	seek := live.Request{
		Type: live.Seek, Token: d.queueToken(site), Game: rules.Game.String(), Slide: rules.Slide,
		Rating: rating, Picture: looks.Emblem(d.store.Player().Picture),
	}
	return &Search{device: d, line: client.NewLine(d.host.Dial, site, seek), games: gameKeeper{device: d, owner: d.store.Own(), site: site}}
}

// Update reports whether anything has changed, and returns the game once there is one, which is then stored.
func (s *Search) Update() (found *store.Game, changed bool) {
	now := s.device.now()
	was := *s
	for _, h := range s.line.Update(now) {
		if h.Queue == nil {
			continue
		}
		s.Queue = h.Queue
		if h.Queue.Game != nil {
			s.games.want(*h.Queue.Game)
		} else if !h.Queue.Seeking { // another tab has left the queue
			s.line.Wake()
		}
	}
	if isFinal(s.line.TurnedAway) {
		s.Refusal = s.line.TurnedAway
		s.line.Close()
	}
	if !s.line.Connected() {
		s.Queue = nil
	}
	s.Lost = s.line.Away(now) > LostAfter
	if s.games.update(store.Live{}) && len(s.games.due) == 0 {
		found = s.games.owner.FindLive(s.games.site, s.games.latest.Code)
		if found != nil && UnderWay(found) {
			s.line.Close()
			return found, true
		}
		s.line.Wake() // it was called off at once
	}
	return nil, s.Queue != was.Queue || s.Lost != was.Lost || s.Refusal != was.Refusal
}

// SetHidden leaves the queue while nobody sees the screen.
func (s *Search) SetHidden(hidden bool) {
	if hidden {
		s.line.Close()
	} else if s.Refusal == "" {
		s.line.Wake()
	}
}

// Stop leaves the queue. A game that was found just then is called off.
func (s *Search) Stop() {
	s.line.Close(live.Request{Type: live.LeaveQueue})
	s.games.stop()
}

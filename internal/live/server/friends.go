package server

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/live/server/box"
	"fiverow/internal/live/server/push"
	"fiverow/internal/match"
)

// ties is who sits in a game by invitation, as far as they have shown their secrets.
type ties struct {
	People [2][]live.Person `json:"people,omitzero"`  // by match.Player; of a free seat, the friend for whom it is kept
	Denied bool             `json:"denied,omitempty"` // that friend has said no
}

var errNotForYou = refuse(live.NotFriends, "that game is no challenge to you")

// boxCauses is the cause of each refusal that comes from a box.
var boxCauses = map[error]live.Cause{
	box.ErrNotFriends: live.NotFriends, box.ErrTooManyChallenges: live.TooManyGames, box.ErrTooManyDevices: live.TooManyPushes,
	box.ErrNoPushes: live.BadPush, push.ErrService: live.BadPush, push.ErrBroken: live.BadPush,
}

func newBoxes(s *Server) *box.Boxes {
	return box.New(box.Config{
		Store: s.store, Sender: push.Sender{Origins: s.cfg.PushOrigins}, Pushes: s.cfg.Limits.Pushes, Devices: s.cfg.Limits.PushDevices,
		Log: s.cfg.Log, Count: func(outcome string) { s.metrics.pushes.WithLabelValues(outcome).Inc() },
	})
}

func checkFriendFields(req live.Request) error {
	needsPass := req.Type == live.Follow || req.Type == live.Push || req.Type == live.Decline || len(req.To) > 0
	switch {
	case max(len(req.Secrets), len(req.To)) > live.MaxSecrets:
		return refuse(live.BadMessage, `"secrets" and "to" may have %d entries at most`, live.MaxSecrets)
	case needsPass && len(req.Secrets) == 0, slices.ContainsFunc(req.Secrets, func(p live.Secret) bool { return len(p) < live.MinToken }):
		return refuse(live.BadMessage, `"secrets" is missing, or one has fewer than %d characters`, live.MinToken)
	case slices.ContainsFunc(slices.Concat(req.To, req.Friends, req.Removed), func(p live.Person) bool { return !box.IsPerson(p) }):
		return refuse(live.BadMessage, `a friend is named as in a state's "friend"`)
	case req.Type == live.Push && req.Subscription == nil:
		return refuse(live.BadMessage, `"subscription" is missing`)
	}
	return nil
}

// introduce notes who holds a seat in a game by invitation. Nobody is their own friend, so a secret counts for one seat only.
func (g *game) introduce(p match.Player, secrets []live.Secret) {
	people := box.People(secrets)
	if g.bond == nil && !box.Overlap(people, g.People[p.Other()]) {
		all := box.With(g.People[p], people...)
		g.People[p] = all[:min(len(all), live.MaxSecrets)]
	}
}

// withFriend adds to a state who a player's opponent is. Those who watch do not learn that.
func (g *game) withFriend(state live.State, m *member) live.State {
	if m.key != "" {
		state.Friend = g.People[m.player.Other()]
	}
	return state
}

// challenge returns how the game stands if its free seat is kept for a friend, and else "".
func (g *game) challenge() live.Challenge {
	switch {
	case g.Denied:
		return live.Declined
	case g.open() && !g.Over() && len(g.People[match.Two]) > 0:
		return live.Unanswered
	}
	return ""
}

// challenges reports whether the free seat is, or was to the end, kept for the holder of some secrets.
func (g *game) challenges(secrets []live.Secret) bool {
	return g.open() && box.Overlap(g.People[match.Two], box.People(secrets))
}

// freeFor reports whether the holder of some secrets can take the invited player's seat.
func (g *game) freeFor(secrets []live.Secret) bool {
	return g.open() && !g.Over() && (g.challenge() == "" || g.challenges(secrets))
}

// decline ends a challenge, as its host could by cancelling it.
func (g *game) decline(secrets []live.Secret, now time.Time) error {
	switch {
	case !g.open():
		return refuse(live.Begun, "the challenge has been accepted")
	case !g.challenges(secrets):
		return errNotForYou
	case g.Over():
		return nil
	}
	g.Denied = true
	return g.Resign(g.Colour(match.One), now)
}

// keepFor keeps a new game's free seat for the friend whom a request names, and tells that friend's box of it.
func (s *Server) keepFor(ctx context.Context, g *game, code string, req live.Request) (err error) {
	if len(req.To) > 0 {
		g.People[match.Two], err = s.boxes.Challenge(ctx, g.People[match.One], req.To, code, func(code string) ([]live.Person, bool, error) {
			earlier, err := s.load(ctx, code)
			if earlier == nil || earlier.challenge() != live.Unanswered {
				return nil, earlier != nil, err
			}
			return earlier.People[match.One], true, nil
		})
	}
	return err
}

// load returns a stored game, or nil.
func (s *Server) load(ctx context.Context, code string) (*game, error) {
	value, err := s.store.Value(ctx, code)
	if value == nil {
		return nil, err
	}
	return decodeGame(value)
}

// Changed implements [box.Follower].
func (c *client) Changed(code string) { c.send(live.Message{Type: live.IsChanged, Changed: code}) }

// follow answers with the player's inbox, and has the client hear of their games from now on. A push request does that too.
func (c *client) follow(ctx context.Context, req live.Request) error {
	s, people := c.server, box.People(req.Secrets)
	mayAdd := func() error { return c.mayStore(ctx) }
	var err error
	if req.Type == live.Push && req.Yes {
		err = s.boxes.Subscribe(ctx, people, *req.Subscription, c.contact(), mayAdd)
	} else if req.Type == live.Push {
		err = s.boxes.Unsubscribe(ctx, people, req.Subscription.Endpoint)
	}
	if err != nil {
		return err
	}
	s.boxes.Follow(c, people) // first, so that no challenge falls between
	inbox := &live.Inbox{Challenges: []string{}}
	codes, err := s.boxes.Open(ctx, req.FriendFields, mayAdd)
	if err != nil {
		return err
	}
	for _, code := range codes {
		g, err := s.load(ctx, code)
		if err != nil {
			return err
		}
		if g != nil && g.challenge() == live.Unanswered && g.challenges(req.Secrets) && !box.Overlap(g.People[match.One], req.Removed) {
			inbox.Challenges = append(inbox.Challenges, code)
		}
	}
	inbox.PushKey, err = s.boxes.PushKey(ctx)
	if err == nil {
		c.send(live.Message{Type: live.IsInbox, ID: req.ID, Inbox: inbox})
	}
	return err
}

// contact returns the site's address, which push services want to know.
func (c *client) contact() string {
	if strings.HasPrefix(c.server.cfg.URL, "https:") {
		return c.server.cfg.URL
	}
	return "https://" + c.host[:min(len(c.host), longestHost)]
}

const longestHost = 260

// standing is what a change of a game is judged against. Its zero value is that of a game that does not exist yet.
type standing struct {
	exists, open, playing bool
	turn                  match.Player
	people                int
}

func (g *game) standing() standing {
	return standing{true, g.open(), !g.open() && !g.Over(), g.Seats[g.Turn()].Player, len(g.People[match.One]) + len(g.People[match.Two])}
}

// followUp does what follows from a change that this server has stored: two who have met become friends, and pushes go out.
func (s *Server) followUp(ctx context.Context, code string, was standing, g *game) {
	now := g.standing()
	if !now.open && (was.open || now.people != was.people) {
		_ = s.boxes.Meet(ctx, g.People[match.One], g.People[match.Two]) // if that fails, each one's next follow makes up for it
	}
	notify := func(p match.Player, news live.News) {
		if len(g.People[p]) > 0 && !g.acting[p] && s.presence.of(code)[p] == 0 {
			s.boxes.Notify(g.People[p], live.Notice{News: news, Code: code, Name: g.Seats[g.Colour(p.Other())].Name})
		}
	}
	switch {
	case !was.exists && g.challenge() == live.Unanswered:
		notify(match.Two, live.Challenged)
	case now.playing && (!was.playing || now.turn != was.turn):
		notify(now.turn, live.YourTurn)
	case was.playing && !now.playing:
		notify(match.One, live.GameOver)
		notify(match.Two, live.GameOver)
	}
}

// Value implements [box.Store].
func (s *store) Value(ctx context.Context, key string) ([]byte, error) {
	stored, err := s.get(ctx, key)
	return stored.value, err
}

// Change implements [box.Store].
func (s *store) Change(ctx context.Context, key string, edit func([]byte) ([]byte, error)) error {
	for {
		stored, err := s.get(ctx, key)
		if err != nil {
			return err
		}
		value, err := edit(stored.value)
		if err != nil || bytes.Equal(value, stored.value) {
			return err
		}
		if _, err := s.put(ctx, key, value, stored.revision); !errors.Is(err, errConflict) {
			return err
		}
	}
}

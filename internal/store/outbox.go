package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/match"
)

// Act is something that the player has done in a live game, and that the server has neither confirmed nor refused.
// Each has a key of its own, "act-STAMP-ID", and is never changed. So windows share the outbox without a lock.
type Act struct {
	Request live.Request
	Seat    Live          // just the server, the code and the secret: an act is sent even if its game is deleted
	Clock   match.Reading // the player's, which goes on until the act arrives

	key   string
	stamp int64
}

const actPrefix = "act-"

func (a *Act) fields(f form) form {
	a.Seat.seatFields(f)
	f.duration("left", &a.Clock.Left)
	if f.reading || a.Clock.Running() {
		format := func(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }
		field(f, "since", &a.Clock.Since, format, func(text string) (time.Time, error) { return time.Parse(time.RFC3339Nano, text) })
	}
	return f
}

// Post puts an act at the end of the outbox, and names it.
func (s *Store) Post(a Act) {
	stamp := time.Now().UnixMilli()
	for _, earlier := range s.Outbox() {
		stamp = max(stamp, earlier.stamp+1)
	}
	a.Request.Act = randomName(idLength)
	request, _ := json.Marshal(a.Request) // it holds nothing that JSON lacks
	key := fmt.Sprint(actPrefix, strconv.FormatInt(stamp, stampBase), "-", a.Request.Act)
	s.write(key, change{value: seal(a.fields(newForm()).String() + string(request) + "\n")})
}

// Outbox returns the acts in all of the player's games, the oldest first.
func (s *Store) Outbox() (acts []Act) {
	for _, key := range slices.Sorted(slices.Values(slices.DeleteFunc(s.keys(), isNoAct))) {
		body, err := s.read(key)
		f, request := readForm(body)
		a := Act{key: key}
		if err != nil || json.Unmarshal([]byte(request), &a.Request) != nil {
			continue
		}
		a.stamp, _ = strconv.ParseInt(strings.Split(key, "-")[1], stampBase, 56) // the checksum vouches for the value, and we named it
		a.fields(f)
		acts = append(acts, a)
	}
	return acts
}

func isNoAct(key string) bool { return !strings.HasPrefix(key, actPrefix) }

// RemoveAct takes an act out of the outbox. It reports false if another window has done so already.
func (s *Store) RemoveAct(a Act) bool {
	_, err := s.read(a.key)
	s.discard(a.key)
	return err == nil
}

// Own returns a view of the current player's part, which stays that player's when another is chosen.
func (s *Store) Own() *Store { return s.of(s.player) }

// SamePlayer reports whether two views are of one player.
func (s *Store) SamePlayer(other *Store) bool { return s.player == other.player }

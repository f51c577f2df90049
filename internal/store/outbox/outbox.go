// Package outbox keeps what a player has done in live games, until the server has confirmed or refused it.
// Each act has a key of its own, "act-STAMP-ID", and is never changed. So windows share the outbox without a lock.
package outbox

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/internal/shelf"
)

// Act is a request that waits for the server.
type Act struct {
	Request live.Request
	Seat    store.Live    // just the server, the code and the secret: an act is sent even if its game is deleted
	Clock   match.Reading // the player's, which goes on until the act arrives

	key   string
	stamp int64
}

func (a *Act) fields(f form.Form) {
	a.Seat.SeatFields(f)
	form.Duration(f, "left", &a.Clock.Left)
	form.Field(f, "since", &a.Clock.Since, formatTime, parseTime)
}

// formatTime returns nothing for the zero time, which a stopped clock has.
func formatTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339Nano)
}

func parseTime(text string) (time.Time, error) { return time.Parse(time.RFC3339Nano, text) }

// Outbox holds one player's acts, in all their games.
type Outbox struct{ shelf *shelf.Shelf }

// Of returns the current player's outbox.
func Of(s *store.Store) Outbox { return Outbox{s.Raw().Shelf} }

// Post puts an act at the end of the outbox, and gives its request an ID.
func (o Outbox) Post(a Act) {
	stamp := time.Now().UnixMilli()
	for _, earlier := range o.Acts() {
		stamp = max(stamp, earlier.stamp+1)
	}
	a.Request.Act = names.NewID()
	request, _ := json.Marshal(a.Request) // it holds nothing that JSON lacks
	f := form.New()
	a.fields(f)
	key := store.ActPrefix + strconv.FormatInt(stamp, names.StampBase) + "-" + a.Request.Act
	o.shelf.Write(key, f.String()+string(request)+"\n")
}

// Acts returns all that wait, the oldest first.
func (o Outbox) Acts() (acts []Act) {
	keys := slices.DeleteFunc(o.shelf.Keys(), func(key string) bool { return !strings.HasPrefix(key, store.ActPrefix) })
	slices.Sort(keys)
	for _, key := range keys {
		body, err := o.shelf.Read(key)
		f, request := form.Read(body)
		a := Act{key: key}
		if err != nil || json.Unmarshal([]byte(request), &a.Request) != nil {
			continue
		}
		a.stamp, _ = strconv.ParseInt(strings.Split(key, "-")[1], names.StampBase, 56) // the value is sound, so Post has made its key
		a.fields(f)
		acts = append(acts, a)
	}
	return acts
}

// Remove takes an act out of the outbox. It reports false if another window has done so already.
func (o Outbox) Remove(a Act) bool {
	_, err := o.shelf.Read(a.key)
	o.shelf.Discard(a.key)
	return err == nil
}

// CopyFrom takes the acts of another player of the device, for when the two become one.
func (o Outbox) CopyFrom(other Outbox) {
	for _, act := range other.Acts() {
		if body, err := other.shelf.Read(act.key); err == nil {
			o.shelf.Write(act.key, body)
		}
	}
}

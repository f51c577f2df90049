// Package passes keeps the secrets by which a player gets back into a room, or into a server's queue for a quick match.
// A pass is never changed in place: each state of it has a new key, "room-STAMP-ID", and the latest counts. So a backup's merge loses none.
package passes

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/store"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/internal/shelf"
)

const prefix = "room-"

// Pass is a player's or a host's way into one room.
type Pass struct {
	Server string
	Code   string // empty until the room has been opened, and for a queue
	Key    string // empty until it has come
	// Entry is the request that asks for the key. It has the token, by which it is safe to repeat.
	Entry live.Request

	// What was last heard of the room.
	Game  string // as a record names it
	Round int
	Done  bool // the event is over, or the player takes no more part

	Saved time.Time
	key   string
}

// Hosting reports whether the room is the player's own.
func (p *Pass) Hosting() bool { return p.Entry.Type == live.OpenRoom }

// ForQueue reports whether the pass is for quick match.
func (p *Pass) ForQueue() bool { return p.Entry.Type == live.Seek }

func (p *Pass) id() string { return names.Digest(p.Server + " " + p.Entry.Token) }

func (p *Pass) fields(f form.Form) {
	form.Text(f, "server", &p.Server)
	form.Text(f, "code", &p.Code)
	form.Text(f, "key", &p.Key)
	form.Text(f, "game", &p.Game)
	form.Number(f, "round", &p.Round, 0, math.MaxInt32)
	form.Flag(f, "done", &p.Done)
}

// Passes holds those of one player.
type Passes struct{ shelf *shelf.Shelf }

// Of returns the current player's passes.
func Of(s *store.Store) Passes { return Passes{s.Raw().Shelf} }

// stored returns every state of every pass, the latest first.
func (ps Passes) stored() (all []Pass) {
	for _, key := range ps.shelf.Keys() {
		name, ok := strings.CutPrefix(key, prefix)
		if !ok {
			continue
		}
		stamp, _, _ := strings.Cut(name, "-")
		millis, _ := strconv.ParseInt(stamp, names.StampBase, 56)
		body, err := ps.shelf.Read(key)
		f, entry := form.Read(body)
		p := Pass{Saved: time.UnixMilli(millis), key: key}
		if err == nil && json.Unmarshal([]byte(entry), &p.Entry) == nil {
			p.fields(f)
			all = append(all, p)
		}
	}
	slices.SortFunc(all, func(a, b Pass) int { return cmp.Or(b.Saved.Compare(a.Saved), strings.Compare(a.key, b.key)) })
	return all
}

// All returns the passes, the last saved first.
func (ps Passes) All() (all []Pass) {
	for _, p := range ps.stored() {
		if !slices.ContainsFunc(all, func(later Pass) bool { return later.id() == p.id() }) {
			all = append(all, p)
		}
	}
	return all
}

// Find returns the pass to a room. Of two, as a restore may bring, the host's comes first.
func (ps Passes) Find(server, code string) (found Pass, ok bool) {
	for _, p := range ps.All() {
		if p.Server == server && p.Code == code && !p.ForQueue() && (!ok || p.Hosting() && !found.Hosting()) {
			found, ok = p, true
		}
	}
	return found, ok
}

// Save stores a pass in place of its earlier states.
func (ps Passes) Save(p Pass, now time.Time) {
	stamp := max(0, now.UnixMilli())
	var replaces []string
	for _, old := range ps.stored() {
		if old.id() == p.id() {
			stamp = max(stamp, old.Saved.UnixMilli()+1)
			replaces = append(replaces, ps.shelf.Withdraw(old.key)...)
		}
	}
	entry, _ := json.Marshal(p.Entry) // it holds nothing that JSON lacks
	f := form.New()
	p.fields(f)
	ps.shelf.Write(prefix+strconv.FormatInt(stamp, names.StampBase)+"-"+p.id(), f.String()+string(entry)+"\n", replaces...)
}

// Remove takes away a pass that opens nothing.
func (ps Passes) Remove(p Pass) {
	for _, old := range ps.stored() {
		if old.id() == p.id() {
			ps.shelf.Discard(old.key)
		}
	}
}

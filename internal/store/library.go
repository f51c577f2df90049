package store

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/match"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/history"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/internal/shelf"
	"fiverow/internal/store/internal/tags"
	"fiverow/internal/store/kv"
	"fiverow/logic"
)

// library is the saved games on one player's shelf.
type library struct{ shelf *shelf.Shelf }

// list returns the saves in some places, the newest first. On the way it clears away the obsolete ones.
func (l library) list(places ...place) []Entry {
	keys := l.shelf.Keys()
	entries := make([]Entry, 0, len(keys))
	savesOfID := make(map[string]int, len(keys))
	for _, key := range keys {
		if e, ok := parseEntry(key); ok {
			entries = append(entries, e)
			savesOfID[e.ID]++
			l.noteStamp(e.Stamp)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(b.Stamp, a.Stamp), strings.Compare(a.key, b.key)) })

	sharingAnID := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return savesOfID[e.ID] == 1 || e.place == inScores })
	obsolete := l.obsolete(sharingAnID)
	wanted := entries[:0]
	for _, e := range entries {
		if obsolete[e.key] {
			l.shelf.Discard(e.key)
		} else if slices.Contains(places, e.place) {
			wanted = append(wanted, e)
		}
	}
	return wanted
}

func (l library) noteStamp(stamp int64) { l.shelf.LatestStamp = max(l.shelf.LatestStamp, stamp) }

// obsolete looks through saves that share IDs, the newest first, and returns the keys of those that are not needed.
// Such saves are forks, which all stay, unless a window could not remove the save that it replaced,
// two windows made the same move, or both stored a live game.
func (l library) obsolete(entries []Entry) map[string]bool {
	obsolete := map[string]bool{}
	contents := map[string]bool{}
	for _, e := range entries {
		body, err := l.shelf.Read(e.key)
		f, five := form.Read(body)
		for key := range strings.FieldsSeq(f.Values[replacesField]) {
			obsolete[key] = true
		}
		if err != nil || e.place != inGames || obsolete[e.key] {
			continue
		}
		content := e.ID + e.Line
		if e.opponent != friendLive {
			delete(f.Values, replacesField)
			delete(f.Values, changedField)
			delete(f.Values, history.MovedField)
			content += f.String() + five
		}
		obsolete[e.key] = contents[content]
		contents[content] = true
	}
	return obsolete
}

// load is [Store.Load].
func (l library) load(e Entry) *Game {
	body, err := l.shelf.Read(e.key)
	if err == nil {
		var g *Game
		g, err = decodeGame(e, body)
		if err == nil {
			return g
		}
		err = l.shelf.SetAside(e.key)
	}
	if errors.Is(err, kv.Unreadable) {
		l.shelf.Device.Tell(kv.Unreadable)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		l.shelf.Hide(e.key)
	}
	return nil
}

// holds reports whether the save that a game came from is still there: no window has played on from it, or deleted it.
func (l library) holds(g *Game) bool {
	if g.last.key == "" {
		return false
	}
	_, err := l.shelf.Read(g.last.key)
	return err == nil
}

// isGone reports whether a save has been replaced or removed. One that just cannot be read is not gone.
func (l library) isGone(e Entry) bool {
	_, err := l.shelf.Read(e.key)
	return errors.Is(err, fs.ErrNotExist)
}

// save writes a game that has an ID, with its result and the rival's copy, unless it is unchanged.
func (l library) save(g *Game) {
	body := encodeGame(g)
	if body == g.last.body {
		return
	}
	if l.shelf.LatestStamp == 0 {
		l.list() // to learn the latest stamp
	}
	before := Save{Entry: g.Entry(), Body: g.last.body}
	g.Changed = time.UnixMilli(time.Now().UnixMilli())
	stamp := max(l.shelf.LatestStamp+1, before.Stamp+1, g.Changed.UnixMilli())
	l.noteStamp(stamp)

	ledger(l).noteEnding(g, stamp) // first, so that no finished game is stored without its result
	g.last.body = body
	g.last.outcome = g.outcome()
	g.history.Note(&g.Match, g.Study, stamp)
	l.write(g, nextKey(g, inGames, stamp))
	if theirs := rivalShelf(l.shelf, g); theirs != nil {
		library{theirs}.updateCopy(g, before, l.shelf)
	}
}

// write stores a game's last body under a new key, in place of its old key and of any that could not be removed before.
func (l library) write(g *Game, key string) {
	replaces := l.shelf.Withdraw(g.last.key)
	for _, old := range l.shelf.Leftovers() {
		if e, ok := parseEntry(old); ok && e.ID == g.ID {
			replaces = append(replaces, old)
		}
	}
	f := form.New()
	f.Values[changedField] = strconv.FormatInt(g.Changed.UnixMilli(), 10)
	f.Values[replacesField] = strings.Join(replaces, " ")
	g.history.Fields(f)
	g.last.key = key
	l.shelf.Write(key, f.String()+g.last.body, replaces...)
}

// move puts a stored game in another place.
func (l library) move(g *Game, to place) {
	if e := g.Entry(); l.holds(g) && e.place != to {
		l.write(g, nextKey(g, to, e.Stamp))
	}
}

// A game between two players of the device is stored for both. Each is player one in their own copy, and can delete it alone.

// rivalShelf returns the shelf of the other player in a game, or nil if that is nobody on this device.
func rivalShelf(own *shelf.Shelf, g *Game) *shelf.Shelf {
	if g.Study || !g.BothHere() {
		return nil
	}
	players := roster{own.Device}
	rival, ok := players.find(g.Rival)
	if !ok || rival.ID == ownerOf(own) {
		return nil
	}
	return players.shelf(rival.ID)
}

// updateCopy takes a game that the rival has just saved, in place of this player's copy of the save before it.
// A new move puts the game in this player's list. Any other change leaves it deleted if they have deleted it.
func (l library) updateCopy(g *Game, before Save, rival *shelf.Shelf) {
	old, found := l.findCopy(before)
	switch {
	case g.history.Moved == g.Entry().Stamp:
		l.writeCopy(g, identityOf(rival), inGames, old.key)
	case found:
		l.writeCopy(g, identityOf(rival), old.place, old.key)
	}
}

// findCopy finds this player's copy of the rival's save.
func (l library) findCopy(save Save) (Entry, bool) {
	_, five := form.Read(save.Body)
	for _, e := range l.list(inGames, inDeleted) {
		if e.Origin() == save.Origin() && e.Stamp == save.Stamp && (Raw{l.shelf}).RecordText(e) == five {
			return e, true
		}
	}
	return Entry{}, false
}

// writeCopy stores the rival's game as this player sees it.
func (l library) writeCopy(g *Game, rival Identity, in place, oldKey string) {
	stamp := g.Entry().Stamp
	own := *g
	own.SitAsGuest()
	own.Rival = rival
	key := nextKey(&own, in, stamp)
	own.last = lastSave{key: oldKey, body: encodeGame(&own)}
	l.noteStamp(stamp)
	l.write(&own, key)
}

// saveLive stores a round once, however many windows show it: they all hear the same from the server, so there is no fork to keep.
func (l library) saveLive(g *Game) {
	g.ID = names.Digest(g.Live.Server + " " + g.Live.Code + " " + strconv.Itoa(g.Live.Round))
	if l.holds(g) {
		l.replaceRound(g)
		return
	}
	_, lastRecord := form.Read(g.last.body)
	g.last.key, g.last.body = "", ""
	for _, e := range l.list(inGames) {
		if e.ID != g.ID {
			continue
		}
		stored := l.load(e)
		switch {
		case stored == nil:
			continue
		case stored.Live.Key != "" && g.Live.Key == "":
			return // nothing takes the place of a seat's key
		case stored.Live.Key != "" && stored.Live.Key != g.Live.Key && !stored.Live.Gone:
			continue // the other seat, which a restore has brought
		case isAhead(stored, g) && !stored.Live.Gone:
			return // this window has slept, and will soon hear more
		}
		notesEditedHere := g.HasNotes() && g.Position.Ply() == stored.Position.Ply() && lastRecord != string(g.Record().Five())
		lastEdited := *stored
		if len(g.edits.trail) > len(stored.edits.trail) {
			lastEdited = *g
		}
		if !notesEditedHere {
			g.Notes = stored.Notes
		}
		g.takeDetails(&lastEdited)
		g.last.key, g.last.body = stored.last.key, stored.last.body
		g.Changed = stored.Changed
	}
	l.replaceRound(g)
}

// replaceRound saves a live game. A server that was restored from a backup may play a finished round again,
// and that round then stays as a game of its own.
func (l library) replaceRound(g *Game) {
	if e := g.Entry(); g.last.key != "" && e.State != Unfinished {
		old := l.load(e)
		finished := old != nil && old.Over() && old.Live.Unconfirmed == 0 && !old.Live.Open
		if finished && !startsWith(g.Position, old.Position) {
			kept := &Game{Match: match.FromLetter(old.Letter()), Notes: old.Notes, Squares: old.Squares, Unscored: true, ID: names.NewID()}
			tags.TakeNames(&kept.Match, old.Record())
			l.save(kept)
		}
	}
	l.save(g)
}

func startsWith(p, earlier *logic.Position) bool {
	return p.Ply() >= earlier.Ply() && slices.Equal(p.Moves()[:earlier.Ply()], earlier.Moves())
}

// isAhead reports whether one save of a live game has heard more from the server than another.
func isAhead(g, other *Game) bool {
	return cmp.Or(cmp.Compare(g.Live.Epoch, other.Live.Epoch), cmp.Compare(g.ConfirmedMoves(), other.ConfirmedMoves())) > 0
}

// liveEntry is what can be known of a live game without replaying it.
type liveEntry struct {
	Entry
	Live
	hasOffer bool
}

// listLive returns the live games in some places, the last changed first.
func (l library) listLive(places ...place) (all []liveEntry) {
	for _, e := range l.list(places...) {
		if e.opponent != friendLive {
			continue
		}
		if body, err := l.shelf.Read(e.key); err == nil {
			f, _ := upgradeGameFields(body)
			found := liveEntry{Entry: e, hasOffer: f.Has("offer")}
			found.fields(f)
			all = append(all, found)
		}
	}
	return all
}

// loadLive replays the wanted ones among the live games that are not deleted, or lie in a further place.
func (l library) loadLive(wanted func(liveEntry) bool, further ...place) (games []*Game) {
	for _, e := range l.listLive(append(further, inGames)...) {
		if !wanted(e) {
			continue
		}
		if g := l.load(e.Entry); g != nil {
			games = append(games, g)
		}
	}
	return games
}

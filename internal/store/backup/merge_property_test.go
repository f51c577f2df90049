package backup_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/looks"
	"fiverow/internal/store/progress"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

// household is three devices, and what really happened on them.
type household struct {
	*rapid.T
	backends  [3]kv.Memory
	stores    [3]*store.Store
	takenBack map[string]bool // "ID MOVES" for each move that was undone, and "ID" for each game whose end was
	anyJoined bool            // the user has said of two players that they are one
	notes     int
}

func pick[T any](h *household, label string, among ...T) T {
	if len(among) == 0 {
		h.Skip("there is no " + label)
	}
	return among[rapid.IntRange(0, len(among)-1).Draw(h.T, label)]
}

func (h *household) load(s *store.Store, entries []store.Entry) *store.Game {
	return s.Load(pick(h, "game", entries...))
}

// move draws from so few points that two devices often make the same move.
func (h *household) move(p *logic.Position) logic.Move {
	legal := p.Legal()
	return pick(h, "move", legal[:min(2, len(legal))]...)
}

func (h *household) start(s *store.Store) {
	start, _ := logic.New(logic.Freestyle.Rules())
	g := &store.Game{Match: match.New(start, match.Seats(logic.Black, match.AnimalSeat(animal.Fox)))}
	switch rival := pick(h, "rival", s.Players()...); {
	case rival.ID != s.Player().ID:
		g.Seats = match.Seats(logic.Black, match.Seat{})
		g.Rival = s.Identity(rival.ID)
	case pick(h, "study", false, false, true):
		g = store.NewStudy(record.Record{Position: start})
	}
	g.Position, _ = start.Play(h.move(start))
	s.Save(g)
}

func (h *household) play(s *store.Store) {
	g := h.load(s, s.Games())
	if g.Over() || !g.Study && pick(h, "undo", false, false, true) {
		h.undo(s, g)
		return
	}
	if !g.Study && pick(h, "resign", false, true) {
		require.NoError(h, g.Resign(pick(h, "loser", logic.Colours[:]...), time.Now()))
	} else {
		require.NoError(h, g.Play(g.Turn(), h.move(g.Position), time.Now()))
	}
	s.Save(g)
}

func (h *household) undo(s *store.Store, g *store.Game) {
	before := g.Position
	g.Helped = g.Undo(time.Now()) || g.Helped
	for p := before; p != g.Position; p = p.Prev() {
		h.takenBack[g.ID+" "+line(p)] = true
	}
	h.takenBack[g.ID] = h.takenBack[g.ID] || before.Over()
	s.Save(g)
}

func (h *household) annotate(s *store.Store) {
	g := h.load(s, s.Games())
	study := g.Record().Study()
	node := pick(h, "node", study.Start(), study.End())
	h.notes++
	switch pick(h, "note", "add", "rewrite", "clear", "mark", "variation") {
	case "add":
		node.Comment += fmt.Sprintf(" note%d.", h.notes)
	case "rewrite":
		node.Comment = fmt.Sprintf("note%d.", h.notes)
	case "clear":
		node.Comment = ""
	case "mark":
		node.SetMark(record.Mark{Label: fmt.Sprint(h.notes)})
	case "variation":
		_, err := study.Branch(study.Start(), pick(h, "variation", study.Start().Position().Legal()[5:7]...))
		require.NoError(h, err)
	}
	g.Notes = study.Record()
	s.Save(g)
}

func (h *household) tidy(s *store.Store) {
	switch pick(h, "tidying", "delete", "delete", "undelete", "empty", "lesson") {
	case "delete":
		s.Delete(h.load(s, s.Games()))
	case "undelete":
		s.Undelete(h.load(s, s.Deleted()))
	case "empty":
		s.EmptyDeleted()
	case "lesson":
		progress.Of(s).MarkDone(progress.Lessons, pick(h, "lesson", "fork", "five"))
	}
}

func (h *household) changePlayers(s *store.Store) {
	p := s.Player()
	switch pick(h, "change", "add", "choose", "rename", "picture", "remove", "bring back", "erase") {
	case "add":
		s.Choose(s.AddPlayer(pick(h, "name", "Anna", "Ben", ""), pick(h, "picture", "star", "moon")).ID)
	case "choose":
		s.Choose(pick(h, "player", s.Players()...).ID)
	case "rename":
		p.Name = pick(h, "name", "Anna", "Ben", "Cleo", "")
		s.SetPlayer(p)
	case "picture":
		p.Picture = pick(h, "picture", "star", "moon")
		s.SetPlayer(p)
	case "remove":
		p.Removed = len(s.Players()) > 1
		s.SetPlayer(p)
		s.Choose(s.Players()[0].ID)
	case "bring back":
		p = pick(h, "removed player", s.Removed()...)
		p.Removed = false
		s.SetPlayer(p)
	case "erase":
		s.Erase(pick(h, "removed player", s.Removed()...).ID)
	}
}

func line(p *logic.Position) string { return strings.Trim(fmt.Sprint(p.Moves()), "[]") }

// view is what one player can see, in a form that does not depend on the device.
type view struct {
	Name, Picture string
	Removed       bool
	Games, Bin    []string
	Results       rating.Results
	Scores        map[animal.Animal]rating.Score
	Facts         map[string]bool // each move, note, result and lesson
}

// look returns what each player sees. It leaves out those who have nothing, not even a name.
func look(backend kv.Memory) map[store.PlayerID]view {
	s := store.Open(maps.Clone(backend))
	all := map[store.PlayerID]view{}
	for _, p := range slices.Concat(s.Players(), s.Removed()) {
		s.Choose(p.ID)
		if p.Name == "" && s.Worth() == 0 {
			continue
		}
		if p.Name == "" {
			p.Picture = "" // it makes way for that of a first player who has nothing, whom just one device shows
		}
		v := view{Name: p.Name, Picture: p.Picture, Removed: p.Removed}
		v.Results = s.Results()
		v.Scores = s.AnimalScores()
		v.Facts = progress.Of(s).Done(progress.Lessons)
		for _, e := range s.Games() {
			g := s.Load(e)
			v.Games = append(v.Games, g.ID+string(g.Record().Five()))
			noteFacts(v.Facts, g.ID, g.Record().Study().Start(), "game")
			noteFacts(v.Facts, g.ID, g.Record().Study().Start(), "kept")
		}
		for _, e := range s.Deleted() {
			g := s.Load(e)
			v.Bin = append(v.Bin, g.ID+string(g.Record().Five()))
			noteFacts(v.Facts, g.ID, g.Record().Study().Start(), "kept")
		}
		for _, r := range v.Results {
			v.Facts["result "+string(r.Outcome)+"|"+r.ID] = true
		}
		all[p.ID] = v
	}
	return all
}

// noteFacts writes a fact that an undo may replace as "WHAT|ID MOVES".
func noteFacts(facts map[string]bool, id string, n *record.Node, where string) {
	at := id + " " + line(n.Position())
	facts[where+"|"+at] = true
	for word := range strings.FieldsSeq(n.Comment) {
		facts[where+" "+at+" "+word] = true
	}
	for _, mark := range n.Marks() {
		facts[where+" "+at+" "+mark.Label] = true
	}
	for _, next := range append(n.Variations(), n.Next()) {
		if next != nil {
			noteFacts(facts, id, next, where)
		}
	}
}

// byIdentity returns the views under an identity of each player.
func byIdentity(s *store.Store, backend kv.Memory) map[store.Identity]view {
	all := map[store.Identity]view{}
	for id, v := range look(backend) {
		all[s.Identity(id)] = v
	}
	return all
}

func (h *household) restore() {
	to := pick(h, "to", 0, 1, 2)
	from := (to + pick(h, "from", 1, 2)) % 3
	s := h.stores[to]
	sides := []map[store.Identity]view{byIdentity(s, h.backends[to]), byIdentity(h.stores[from], h.backends[from])}
	file := backUp(h, h.stores[from])
	var same []store.PlayerID
	for _, p := range backup.Preview(s, file) {
		if p.Maybe != nil && pick(h, "same person", false, true) {
			same = append(same, p.ID)
			h.anyJoined = true
		}
	}
	backup.Restore(s, file, same...)

	after := look(h.backends[to])
	owners := map[store.PlayerID]map[store.Identity]bool{}
	for _, side := range sides {
		for identity, before := range side {
			p, found := s.Find(identity)
			require.True(h, found, "a player is lost")
			require.True(h, before.Removed || !p.Removed, "a player is out of sight")
			for fact := range before.Facts {
				_, about, _ := strings.Cut(fact, "|")
				require.True(h, after[p.ID].Facts[fact] || h.takenBack[about], "lost: %s", fact)
			}
			if owners[p.ID] == nil {
				owners[p.ID] = map[store.Identity]bool{}
			}
			owners[p.ID][identity] = true
			require.True(h, h.anyJoined || len(owners[p.ID]) == 1, "two people became one, unasked")
		}
	}
	settled := maps.Clone(h.backends[to])
	require.Zero(h, backup.Restore(s, file), "a second time adds something")
	require.Equal(h, settled, h.backends[to])
}

func (h *household) checkDevices() {
	for _, s := range h.stores {
		faces := map[string]bool{}
		for _, p := range s.Players() {
			face := p.Name + " " + string(looks.Emblem(p.Picture).Known())
			require.False(h, faces[face], "two players are %s", face)
			faces[face] = true
		}
		var want rating.Score
		for _, r := range s.Results() {
			if r.Animal == animal.Fox && r.Outcome == rating.Won {
				want.Won++
			} else if r.Animal == animal.Fox {
				want.Lost++
			}
		}
		require.Equal(h, want, s.AnimalScores()[animal.Fox], "the score disagrees with the results")
		require.Empty(h, Notices(s))
	}
}

// liveOn lets the household use its devices, a minute from act to act.
func liveOn(t *rapid.T) *household {
	h := &household{T: t, takenBack: map[string]bool{}}
	for i := range h.stores {
		h.stores[i], h.backends[i] = Device("")
	}
	h.start(h.stores[0])
	acts := map[string]func(*rapid.T){"": func(*rapid.T) { h.checkDevices() }}
	restore := func(*store.Store) { h.restore() }
	for name, act := range map[string]func(*store.Store){
		"start": h.start, "play": h.play, "play more": h.play, "play on": h.play, "annotate": h.annotate,
		"tidy": h.tidy, "players": h.changePlayers, "restore": restore, "restore more": restore,
	} {
		acts[name] = func(*rapid.T) {
			time.Sleep(time.Minute)
			act(pick(h, "device", h.stores[:]...))
		}
	}
	t.Repeat(acts)
	return h
}

func TestNothingInSightIsLostByAMerge(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) { rapid.SyncTest(t, func(t *rapid.T) { liveOn(t) }) })
}

func TestOrderAndRepeatsOfMergesDoNotMatter(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			h := liveOn(t)
			var backups []backup.File
			for _, s := range h.stores {
				backups = append(backups, backUp(t, s))
			}
			var want []view
			for i, order := range [][]int{{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0, 1, 2}} {
				backend := maps.Clone(h.backends[order[0]])
				s := store.Open(backend)
				for _, from := range order[1:] {
					backup.Restore(s, backups[from])
				}
				got := slices.Collect(maps.Values(look(backend)))
				if i == 0 {
					want = got
				}
				require.ElementsMatch(t, want, got, "order %v", order)
			}
		})
	})
}

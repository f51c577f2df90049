package store

import (
	"slices"
	"strings"
	"sync"
	"time"

	"fiverow/internal/engine/animal"
	"fiverow/internal/rating"
	"fiverow/internal/store/internal/history"
	"fiverow/internal/store/internal/names"
)

func (s *Store) library() library { return library{s.shelf} }

// Games lists the games of every window, the last changed first. It lists the backend's keys,
// so call it when a screen opens and not for every frame.
func (s *Store) Games() []Entry { return s.library().list(inGames) }

// Deleted lists the games that can be brought back, as Games does.
func (s *Store) Deleted() []Entry { return s.library().list(inDeleted) }

// Heading reads the lines above a game's moves. It has no tags if the save is gone.
func (s *Store) Heading(e Entry) Heading { return readHeading(e, s.Raw().RecordText(e)) }

// Load reads and replays a game. It returns nil if another window has since saved or deleted it,
// or if it cannot be used; the next [Store.Games] is then without this entry.
func (s *Store) Load(e Entry) *Game { return s.library().load(e) }

// Continue returns the unfinished game that was changed last, or nil. It opens no other game.
func (s *Store) Continue() *Game {
	for _, e := range s.Games() {
		if e.State != Unfinished {
			continue
		}
		if g := s.Load(e); g != nil {
			return g
		}
	}
	return nil
}

// Save stores g in place of the save that it came from. If another window has meanwhile played on
// from there, both games are kept. A game that is unchanged, or new and still empty, is not written.
func (s *Store) Save(g *Game) {
	if g.IsLive() {
		s.library().saveLive(g)
		return
	}
	if g.ID == "" {
		g.ID = names.NewID()
		g.last = lastSave{} // it may be a copy of a stored game
		g.history = history.History{}
	}
	if g.last.key != "" || !g.isBlank() {
		s.library().save(g)
	}
}

// Add stores a game that has come from elsewhere and has its ID already. Unlike Save, it keeps an empty one too.
func (s *Store) Add(g *Game) { s.library().save(g) }

// Refresh brings g up to what another window has made of it, and reports whether that changed it.
func (s *Store) Refresh(g *Game) bool {
	was := g.Entry()
	if was.key == "" || !s.library().isGone(was) {
		return false
	}
	for _, e := range s.Games() {
		if e.ID != was.ID || e.Line != was.Line {
			continue
		}
		if newer := s.Load(e); newer != nil {
			*g = *newer
			return true
		}
	}
	return false
}

// Delete moves a game, as it now stands in any window, to [Store.Deleted]. Its result stays in the score.
func (s *Store) Delete(g *Game) {
	s.Refresh(g)
	s.library().move(g, inDeleted)
}

// Undelete puts a deleted game back in its place.
func (s *Store) Undelete(g *Game) { s.library().move(g, inGames) }

// EmptyDeleted removes the deleted games for good, which frees their room. Their results stay in the score.
func (s *Store) EmptyDeleted() {
	for _, e := range s.Deleted() {
		s.shelf.Discard(e.key)
		// A finished game between two here leaves its key even if it does not count, or the rival's copy would bring it back.
		if e.State.Counts() || e.State == Unscored && e.opponent == personHere {
			s.shelf.Write(string(inScores)+strings.TrimPrefix(e.key, string(inDeleted)), "")
		}
	}
	s.Retry()
}

// Forget removes a game and leaves nothing of it, as for an invitation that is withdrawn.
func (s *Store) Forget(g *Game) {
	for _, e := range s.Games() {
		if e.ID == g.ID {
			s.shelf.Discard(e.key)
		}
	}
}

// FindLive returns the latest round of the game with a code on a site, or nil. It finds a deleted game too, whose seat is still ours.
// A round with a seat comes before any that was just watched. A round that the server has lost yields to one that was saved since.
func (s *Store) FindLive(site, code string) *Game {
	var best liveEntry
	for _, e := range s.library().listLive(inGames, inDeleted) {
		overtaken := e.Gone && best.Code != "" && !best.Gone // the list begins with the last saved
		later := e.Round > best.Round && !overtaken
		inSight := e.Round == best.Round && best.Deleted() && !e.Deleted() // a restore keeps both
		better := e.Seated() && !best.Seated() || e.Seated() == best.Seated() && (later || inSight)
		if e.Code == code && (e.Server == site || e.Site == site) && better {
			best = e
		}
	}
	if best.Code == "" {
		return nil
	}
	return s.Load(best.Entry)
}

// FindRound returns the game of a ticket's round and seat, or nil if there is none or it is deleted.
func (s *Store) FindRound(ticket Live) *Game {
	games := s.library().loadLive(func(e liveEntry) bool { return e.SameGame(ticket) && e.Round == ticket.Round && e.Key == ticket.Key })
	if len(games) == 0 {
		return nil
	}
	return games[0]
}

// Ongoing returns the live games in which something may still happen or that have news, the last changed first.
// A finished game is among them until another has been played, since the friend may still ask for a rematch.
func (s *Store) Ongoing() []*Game {
	all := sync.OnceValue(s.Games)
	return s.library().loadLive(func(e liveEntry) bool {
		mayGoOn := e.Seated() && !e.Gone && (e.Unsent || e.hasOffer || slices.Index(all(), e.Entry) == 0)
		return e.State == Unfinished || e.HasNews() || mayGoOn
	})
}

// Challenges returns the games to which the player is challenged, the deleted ones too.
func (s *Store) Challenges() []*Game {
	return s.library().loadLive(func(e liveEntry) bool { return e.Challenged() }, inDeleted)
}

// WithFriends returns those games by invitation whose IDs are wanted, the deleted ones too.
func (s *Store) WithFriends(wanted func(id string) bool) []*Game {
	return s.library().loadLive(func(e liveEntry) bool { return e.WithFriend() && wanted(e.ID) }, inDeleted)
}

// LiveOutcomes returns how each live game that counts has ended, by its ID, also if it was deleted for good. It opens no game.
func (s *Store) LiveOutcomes() map[string]rating.Outcome {
	outcomes := map[string]rating.Outcome{}
	for _, e := range slices.Backward(s.library().list(inGames, inDeleted, inScores)) {
		if e.opponent == friendLive && e.State.Counts() {
			outcomes[e.ID] = rating.Outcome(e.State)
		}
	}
	return outcomes
}

// Missing returns the games with a seat of ours that their server did not know when last asked, and that have changed since a time.
func (s *Store) Missing(since time.Time) []*Game {
	return s.library().loadLive(func(e liveEntry) bool {
		return e.Gone && e.Seated() && e.State == Unscored && e.Stamp > since.UnixMilli()
	})
}

// Results returns the current player's. It lists the backend's keys, and opens no game.
func (s *Store) Results() rating.Results { return ledger{s.shelf}.results() }

// RivalResults returns the other player of this device who plays in a game, with that player's results. They are nil if there is none.
func (s *Store) RivalResults(g *Game) (Player, rating.Results) {
	theirs := rivalShelf(s.shelf, g)
	if theirs == nil {
		return Player{}, nil
	}
	other := &Store{shelf: theirs}
	return other.Player(), other.Results()
}

// Rivalry is the score against another player of this device.
type Rivalry struct {
	Rival Player
	rating.Score
}

// Rivalries returns the current player's score against each other player whom they have played.
func (s *Store) Rivalries() (all []Rivalry) {
	results := s.Results()
	for _, p := range s.Players() {
		var rivalNames []rating.Rival
		for _, identity := range identitiesOf(s.roster().shelf(p.ID)) {
			rivalNames = append(rivalNames, rating.Rival(identity))
		}
		if score := results.ScoreAgainst(rivalNames...); score != (rating.Score{}) && p.ID != ownerOf(s.shelf) {
			all = append(all, Rivalry{p, score})
		}
	}
	return all
}

// Score returns the score of all games against g's kind of opponent, such as one animal.
// It counts the games as they were last saved, and deleted ones too. It opens no game.
func (s *Store) Score(g *Game) rating.Score { return ledger{s.shelf}.scores()[g.opponentKind()] }

// AnimalScores returns [Store.Score] for every animal at once.
func (s *Store) AnimalScores() map[animal.Animal]rating.Score {
	scores := map[animal.Animal]rating.Score{}
	for opponent, score := range (ledger{s.shelf}).scores() {
		if a, ok := animal.ByID(string(opponent)); ok {
			scores[a] = score
		}
	}
	return scores
}

package store

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/internal/shelf"
	"fiverow/logic"
	"fiverow/logic/record"
)

// This file has all that is known of the stored formats 1 and 2. Each reader hands a key or a value to its upgrade function,
// and gets today's. The old value stays in the backend until it is next written. A backup is read as a store, so the same goes for it.
//
// An upgrade goes by which fields are there, and not by the version in the seal: old fields get today's seal
// when they are copied from a backup, or when another field of the same value is changed.

// levelAnimals are the computer's six levels, by the numbers that format 1 stored.
var levelAnimals = map[string]animal.Animal{
	"1": animal.Mouse, "2": animal.Rabbit, "3": animal.Fox, "4": animal.Wolf, "5": animal.Owl, "6": animal.Dragon,
}

// upgradeOpponent reads the opponent in a game's key. Format 1 had a level there, such as "level3".
func upgradeOpponent(word string) opponentKind {
	if level, ok := strings.CutPrefix(word, "level"); ok && levelAnimals[level] != 0 {
		return opponentKind(levelAnimals[level].ID())
	}
	return opponentKind(word)
}

// upgradeLevel names the animal in the fields of a game or of the settings. Format 1 had a level.
func upgradeLevel(f form.Form) {
	_, hasAnimal := animal.ByID(f.Values["animal"])
	if a, ok := levelAnimals[f.Values["level"]]; ok && !hasAnimal {
		f.Values["animal"] = a.ID()
	}
}

// upgradeSettings returns today's fields of the settings.
func upgradeSettings(f form.Form) form.Form {
	upgradeLevel(f)
	upgradeOptions(f)
	return f
}

// upgradeOptions hands the one set of options of formats 1 and 2 to each card that it held for.
// The clock and the handicap held for all, and the rest not for Sliding and Gotoku.
func upgradeOptions(f form.Form) {
	for card := range cardCount {
		names := []string{"time-one", "time-two", "increment", "handicap"}
		if card != SlidingCard && card != GotokuCard {
			names = append(names, "form", "size", "stones", "slide", "swap2")
		}
		for _, name := range names {
			if own := card.String() + "-" + name; !f.Has(own) {
				f.Values[own] = f.Values[name]
			}
		}
	}
}

// upgradePlayer returns today's fields of a player. Format 2 had one time for the name and the picture.
func upgradePlayer(f form.Form) form.Form {
	for _, name := range []string{"named", "pictured"} {
		if !f.Has(name) {
			f.Values[name] = f.Values["changed"]
		}
	}
	return f
}

// upgradeGameFields is the part of [upgradeGame] that needs no replay. It returns the record as text.
func upgradeGameFields(body string) (form.Form, string) {
	f, five := form.Read(body)
	upgradeLevel(f)
	// Format 2 had no outbox, so only moves could be unsent.
	if !f.Has("live-unsent") && numberIn(f, "live-unconfirmed", math.MaxInt32) > 0 {
		f.Values["live-unsent"] = "yes"
	}
	return f, five
}

// upgradeGame returns today's fields and the record of a saved game.
func upgradeGame(body string) (form.Form, record.Record, error) {
	f, five := upgradeGameFields(body)
	r, err := record.ReadFive(five)
	if err != nil {
		r, err = readRecordOfFormat1(five)
	}
	if err == nil && f.Values["by-link"] == "yes" && !f.Has("seen-known") {
		upgradeSeen(f, r.Position)
	}
	return f, r, err
}

// ruleTagsOfFormat1 are the tags that stated rules in format 1. Every other name was free then.
var ruleTagsOfFormat1 = []string{"game", "size", "stones", "slide", "setup-black", "setup-white", "first"}

// readRecordOfFormat1 lets a tag stay free that has got a meaning since, and would make the game impossible.
func readRecordOfFormat1(five string) (record.Record, error) {
	head, moves, _ := strings.Cut(five, "\n\n")
	var rules strings.Builder
	var free []record.Tag
	for line := range strings.SplitSeq(strings.TrimSpace(head), "\n") {
		name, value, _ := strings.Cut(line, ":")
		if slices.Contains(ruleTagsOfFormat1, name) {
			rules.WriteString(line + "\n")
		} else {
			free = append(free, record.Tag{Name: name, Value: strings.TrimSpace(value)})
		}
	}
	r, err := record.ReadFive(rules.String() + "\n" + moves)
	r.Tags = append(free, r.Tags...)
	return r, err
}

// upgradeSeen fills in what the players of a game by link have told each other.
func upgradeSeen(f form.Form, p *logic.Position) {
	side := colourIn(f, "side")
	if !f.Has("seen-moves") {
		// Format 1 did not say what was sent. So no move can be undone, and one of ours may still need sending.
		f.Values["seen-moves"] = strconv.Itoa(p.Ply())
		if mover, moved := p.Mover(); moved && mover == side {
			f.Values["seen-outdated"] = "yes"
		}
	}

	// Format 2 did not say whether a game without moves was sent.
	seen := match.Progress{
		Moves:   numberIn(f, "seen-moves", p.Ply()),
		Choices: numberIn(f, "seen-choices", len(strings.Fields(f.Values["chosen"]))),
	}
	if seen.Moves > 0 {
		f.Values["seen-known"] = "yes"
	}

	// Nor did it say when an offer was sent. The friend's has been sent, and so has ours unless there is news for the friend.
	switch {
	case !f.Has("offer"):
	case colourIn(f, "offer-by") != side:
		f.Values["seen-offered-theirs"] = strconv.Itoa(int(seen.Step()))
	case f.Values["seen-outdated"] != "yes":
		f.Values["seen-offered-ours"] = strconv.Itoa(int(seen.Step()))
	}
}

func numberIn(f form.Form, name string, most int) (n int) {
	form.Number(f, name, &n, 0, most)
	return n
}

func colourIn(f form.Form, name string) (c logic.Colour) {
	form.OneOf(f, name, &c, logic.Colours[:]...)
	return c
}

// A report of format 2 did not name its ending, so its moves are not known.
// Such an ending is named with this word and the stamp of its first report.
const unnamedEnding = "unnamed"

// upgradeReports returns the reports of format 2 among some keys, with their endings named.
// One that repeats or takes back the game's report before it has that one's ending.
func upgradeReports(keys []string) (old []report) {
	const dashesWithoutEnding = 8
	for _, key := range keys {
		if !strings.HasPrefix(key, reportPrefix) || strings.Count(key, "-") != dashesWithoutEnding {
			continue
		}
		if r, ok := parseReport(key + "-" + unnamedEnding); ok {
			old = append(old, report{r, key})
		}
	}
	slices.SortFunc(old, oldestFirst)
	last := map[string]report{} // by the ID of the game
	for i := range old {
		r := &old[i]
		r.Ending += strconv.FormatInt(r.Time.UnixMilli(), names.StampBase)
		if before, ok := last[r.ID]; ok && (r.Outcome == before.Outcome || r.Outcome == rating.TakenBack) {
			r.Ending = before.Ending
		}
		last[r.ID] = *r
	}
	return old
}

// storeUpgradedReports gives reports of format 2 today's keys. That must be done for all of a game's when one more joins them,
// since each finds its ending by those before it.
func storeUpgradedReports(own *shelf.Shelf, reports []report) {
	for _, r := range reports {
		if key := reportKey(r.Result); key != r.storedAs {
			own.Write(key, "", own.Withdraw(r.storedAs)...)
		}
	}
}

// knowsItsMoves reports whether a result's ending names the moves that led to it.
func knowsItsMoves(r rating.Result) bool { return !strings.HasPrefix(r.Ending, unnamedEnding) }

// takeBackWithoutMoves takes back a result that format 2 has reported, which is found by its game and its outcome.
// It does nothing if the result was reported with its moves.
func takeBackWithoutMoves(l ledger, r rating.Result) {
	reports := l.reports()
	sameEnding := func(other rating.Result) bool {
		return other.ID == r.ID && other.Ending == r.Ending && other.Outcome.Counts()
	}
	if slices.ContainsFunc(reports, sameEnding) {
		return
	}
	for _, old := range rating.Derive(reports) {
		if old.ID != r.ID || old.Outcome != r.Outcome || knowsItsMoves(old) {
			continue
		}
		undo := takenBack(r)
		undo.Ending = old.Ending
		l.add(undo)
		old.Ending = r.Ending // now that its moves are known, Redo can bring it back
		l.add(old)
		return
	}
}

// makeUpForOldVersions does what earlier versions left undone, when a store is opened. It finds nothing to do the second time.
func makeUpForOldVersions(players roster) {
	all := players.stored()
	for _, p := range all {
		bringBackSoundGames(players.shelf(p.ID))
	}
	if len(all) == 1 {
		return
	}
	for _, p := range all {
		copyGamesFromRivals(players, players.shelf(p.ID))
	}
}

// bringBackSoundGames lists the games again that were set aside only because an earlier version could not replay them.
func bringBackSoundGames(own *shelf.Shelf) {
	for _, aside := range own.Keys() {
		if !shelf.IsSetAside(aside) {
			continue
		}
		e, isGame := parseEntry(shelf.KeyBeforeAside(aside))
		value, _ := own.ReadSealed(aside) // what cannot be read has no sound seal
		body, err := form.Unseal(value)
		if !isGame || err != nil {
			continue
		}
		if _, err := decodeGame(e, body); err == nil {
			own.WriteSealed(e.key, value, aside)
		}
	}
}

// copyGamesFromRivals fetches the finished games that format 2 kept just for the player who started them.
func copyGamesFromRivals(players roster, own *shelf.Shelf) {
	here := map[string]bool{}
	for _, e := range (library{own}).list(inGames, inDeleted, inScores) {
		here[e.ID] = true
	}
	missing := map[Identity][]string{} // the IDs of the games, by who has them
	for _, r := range (ledger{own}).results() {
		if r.Rival != "" && !knowsItsMoves(r) && !here[r.ID] {
			missing[Identity(r.Rival)] = append(missing[Identity(r.Rival)], r.ID)
		}
	}
	for identity, ids := range missing {
		rival, ok := players.find(identity)
		if !ok {
			continue
		}
		theirs := library{players.shelf(rival.ID)}
		for _, e := range theirs.list(inGames, inDeleted) {
			if !slices.Contains(ids, e.ID) {
				continue
			}
			if g := theirs.load(e); g != nil {
				library{own}.writeCopy(g, identity, inGames, "")
			}
		}
	}
}

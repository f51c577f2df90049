package collections

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/collection"
	"fiverow/internal/i18n"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// Name returns what a source is called.
func (s *Shelf) Name(source *Source) string {
	if source.own {
		return s.Say(i18n.OwnGames)
	}
	return shownName(s.Words, source.name)
}

func shownName(w words.Words, name string) string {
	const longest = 32
	return cmp.Or(words.Shortened(name, longest), w.Say(i18n.UnnamedCollection))
}

// Trouble says why a kept collection does not open.
func Trouble(err error) i18n.Text {
	if errors.Is(err, kv.Newer) {
		return i18n.CollectionNewer
	}
	return i18n.CollectionLost
}

// KeptWords names a kept collection, and says how many games it has or why that is not known.
func KeptWords(w words.Words, kept collection.Kept) (name, detail string) {
	if kept.Err != nil {
		return shownName(w, kept.Name), w.Say(Trouble(kept.Err))
	}
	return shownName(w, kept.Name), w.Count(i18n.GamesKept, kept.Games)
}

// Players names a game's two sides, each in at most so many letters.
func Players(w words.Words, game collection.Summary, longest int) string {
	name := func(c logic.Colour) string {
		return cmp.Or(words.Shortened(game.Players[c], longest), w.Say(words.ColourText(c)))
	}
	return name(logic.Black) + " – " + name(logic.White)
}

// Occasion returns a game's year and event, as far as they are known. The event has at most so many letters.
func Occasion(game collection.Summary, longest int) string {
	event, year := words.Shortened(game.Event, longest), strconv.Itoa(game.Year)
	if game.Year == 0 || strings.Contains(event, year) {
		return event
	}
	return Join(year, event)
}

// Join puts the parts that are not empty on one line.
func Join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

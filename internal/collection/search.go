package collection

import (
	"slices"
	"strconv"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record"
)

// Query says which games are wanted. A field that is zero allows all. Letter case and accents do not matter.
type Query struct {
	Words            string // each is part of a player's name or of the event, or is the game's number, year or opening
	Player           string // each word is part of the name of one of the two
	Event            string // each word is part of it
	FromYear, ToYear int
	Opening          logic.NamedOpening
	Results          []record.Result
}

// Search returns the numbers of the games that fit a query, in order. A bad game is found by its players and its number.
func (c *Collection) Search(q Query) *Job[[]int] {
	return start(c.isSmall(), func(progress progress) ([]int, error) {
		s := search{Query: q, words: foldedWords(q.Words), player: foldedWords(q.Player), event: foldedWords(q.Event)}
		var found []int
		err := c.visit(progress, func(nth int, p *page, i int) {
			if i == 0 {
				s.folded = make([]string, len(p.texts))
			}
			if s.fits(nth, p.details(i)) {
				found = append(found, nth)
			}
		})
		return found, err
	})
}

// search is a query under way.
type search struct {
	Query
	words, player, event []string
	folded               []string // those of a page's texts that were needed so far
}

func (s *search) fits(nth int, d details) bool {
	switch {
	case s.Opening != 0 && d.opening != s.Opening,
		len(s.Results) > 0 && (d.isBad() || !slices.Contains(s.Results, d.result)),
		d.year < s.FromYear,
		s.ToYear > 0 && (d.year == 0 || d.year > s.ToYear):
		return false
	}
	has := func(text int, word string) bool {
		if s.folded[text] == "" {
			s.folded[text] = Fold(d.page.texts[text])
		}
		return strings.Contains(s.folded[text], word)
	}
	hasAll := func(text int, words []string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !has(text, word) })
	}
	isMissing := func(word string) bool {
		if word[0] >= '1' && word[0] <= '9' && (word == strconv.Itoa(nth) || word == strconv.Itoa(d.year)) {
			return false
		}
		return !has(d.players[logic.Black], word) && !has(d.players[logic.White], word) && !has(d.event, word) &&
			(d.opening == 0 || !strings.EqualFold(d.opening.String(), word))
	}
	return hasAll(d.event, s.event) && !slices.ContainsFunc(s.words, isMissing) &&
		(hasAll(d.players[logic.Black], s.player) || hasAll(d.players[logic.White], s.player))
}

// foldedWords also parts words at a comma, as in "Surname, Name".
func foldedWords(text string) []string {
	return strings.Fields(strings.ReplaceAll(Fold(text), ",", " "))
}

var accents = strings.NewReplacer(
	"å", "a", "ä", "a", "á", "a", "à", "a", "é", "e", "è", "e", "í", "i", "ö", "o", "ó", "o", "ø", "o", "ü", "u", "ú", "u", "ß", "ss",
	"ñ", "n", "ą", "a", "ć", "c", "ę", "e", "ł", "l", "ń", "n", "ś", "s", "ź", "z", "ż", "z", "ё", "е",
	"õ", "o", "ő", "o", "ű", "u", "ů", "u", "č", "c", "ç", "c", "ě", "e", "ň", "n", "ř", "r", "š", "s", "ý", "y", "ž", "z",
)

// Fold returns text in lower case and without accents, so that "asa" finds "Åsa".
func Fold(text string) string { return accents.Replace(strings.ToLower(text)) }

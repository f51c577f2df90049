package match_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/logic"
)

// referee is a second reading of the opening rules, written as a script from their text. It shares no code with the table.
type referee struct {
	t      *testing.T
	random *rand.Rand
	m      *match.Match
	black  match.Player
	stones map[spot]int // 0 for black and 1 for white
	story  []string
}

// spot is a point, counted from the centre.
type spot struct{ x, y int }

func (s spot) String() string { return fmt.Sprintf("%c%d", 'h'+s.x, 8+s.y) }

func (r *referee) free(s spot, reach int) bool {
	_, taken := r.stones[s]
	return !taken && s.x*s.x <= reach*reach && s.y*s.y <= reach*reach
}

// same reports whether the boards after two black moves are turns or mirror images that keep the stones before them.
func (r *referee) same(a, b spot) bool {
	for way := range 8 {
		image := func(s spot) spot {
			for range way % 4 {
				s = spot{-s.y, s.x}
			}
			return spot{s.x * (1 - way/4*2), s.y}
		}
		turned := map[spot]int{}
		for s, colour := range r.stones {
			turned[image(s)] = colour
		}
		if maps.Equal(turned, r.stones) && image(a) == b {
			return true
		}
	}
	return false
}

// anySpot favours the centre and its lines, where the squares end and positions are symmetric.
func (r *referee) anySpot() spot {
	reach := 1 + r.random.IntN(8)
	s := spot{r.random.IntN(2*reach+1) - reach, r.random.IntN(2*reach+1) - reach}
	s.x = max(s.x, -7)
	return []spot{s, {0, s.y}, {s.x, s.x}}[r.random.IntN(3)]
}

// await tries random acts of both players until one is taken. Exactly those must be that are a player's and that allowed accepts.
func (r *referee) await(by match.Player, count int, allowed func(word string, spots []spot) bool) (word string, spots []spot) {
	for {
		spots = nil
		switch kind := r.random.IntN(4); kind {
		case 0:
			word = []string{"black", "white", "two", "ten", "pass", "", "0", "9", "-1", "05"}[r.random.IntN(10)]
		case 1:
			word = strconv.Itoa(1 + r.random.IntN(8))
		case 2:
			word, spots = "move", []spot{r.anySpot()}
		default:
			word = "offer"
			for range max(1, count+r.random.IntN(5)/2-r.random.IntN(2)) {
				spots = append(spots, r.anySpot())
			}
		}
		player := match.Player(r.random.IntN(2))
		before := *r.m
		text := strings.ReplaceAll(strings.Trim(fmt.Sprint(spots), "[]"), " ", ",")
		err := actOf(word, text).Do(r.m, r.m.Colour(player), noon)
		if want := player == by && allowed(word, spots); want != (err == nil) {
			r.t.Fatalf("%v, then %s %s: allowed is %t, but the error is %v", r.story, word, text, want, err)
		}
		if err == nil {
			r.story = append(r.story, word+" "+text)
			return word, spots
		}
		require.True(r.t, before.Position == r.m.Position && before.Seats == r.m.Seats)
		require.Len(r.t, r.m.Opening.Chosen, len(before.Opening.Chosen))
	}
}

func actOf(word, points string) match.Act {
	switch word {
	case "pass":
		return match.Moving{Move: logic.Move{Kind: logic.Pass}}
	case "move":
		column, row := points[0]-'a', 0
		_, _ = fmt.Sscan(points[1:], &row) // we wrote it
		return match.Moving{Move: logic.Move{To: logic.Point{Col: int(column), Row: row - 1}}}
	case "offer":
		return match.Choosing{Choice: match.Choice(points)}
	}
	return match.Choosing{Choice: match.Choice(word)}
}

func (r *referee) move(by match.Player, allowed func(spot) bool) {
	_, spots := r.await(by, 1, func(word string, spots []spot) bool { return word == "move" && allowed(spots[0]) })
	r.stones[spots[0]] = len(r.stones) % 2
}

func (r *referee) place(by match.Player, reach int) {
	r.move(by, func(s spot) bool { return r.free(s, reach) })
}

func (r *referee) say(by match.Player, words string) string {
	word, _ := r.await(by, 1, func(word string, _ []spot) bool { return slices.Contains(strings.Fields(words), word) })
	switch word {
	case "black":
		r.black = by
	case "white":
		r.black = by.Other()
	}
	require.Equal(r.t, black, r.m.Colour(r.black), r.story)
	return word
}

func (r *referee) offerAndKeep(count int) {
	_, offered := r.await(r.black, count, func(word string, spots []spot) bool {
		for i, s := range spots {
			if !r.free(s, 7) || slices.ContainsFunc(spots[:i], func(earlier spot) bool { return r.same(earlier, s) }) {
				return false
			}
		}
		return word == "offer" && len(spots) == count
	})
	r.move(r.black.Other(), func(s spot) bool { return slices.Contains(offered, s) })
}

func (r *referee) swap2() {
	opener := r.black
	for range 3 {
		r.place(opener, 7)
	}
	if r.say(opener.Other(), "black white two") == "two" {
		r.place(opener.Other(), 7)
		r.place(opener.Other(), 7)
		r.say(opener, "black white")
	}
}

func (r *referee) taraguchi() {
	for reach := range 3 {
		mover := r.black ^ match.Player(reach%2)
		r.place(mover, reach)
		r.say(mover.Other(), "black white")
	}
	r.place(r.black.Other(), 3)
	if r.say(r.black, "black white ten") == "ten" {
		r.offerAndKeep(10)
		return
	}
	r.place(r.black, 4)
	r.say(r.black.Other(), "black white")
}

func (r *referee) soosyrv() {
	for reach := range 3 {
		r.place(r.black, reach)
	}
	r.say(r.black.Other(), "black white")
	r.place(r.black.Other(), 7)
	number := r.say(r.black.Other(), "1 2 3 4 5 6 7 8")
	r.say(r.black, "black white")
	r.offerAndKeep(int(number[0] - '0'))
}

func TestEveryOpeningAllowsJustWhatItsRulesDo(t *testing.T) {
	scripts := map[match.OpeningRule]func(*referee){
		match.Swap2: (*referee).swap2, match.Taraguchi: (*referee).taraguchi, match.Soosyrv: (*referee).soosyrv,
	}
	for _, rule := range match.OpeningRules {
		for seed := range uint64(60) {
			m := begin(t, "game: renju", match.Here)
			if seed%2 == 1 {
				*m = m.Rematch()
			}
			require.True(t, m.UseOpening(rule))
			r := &referee{t: t, random: rand.New(rand.NewPCG(seed, 4)), m: m, black: match.Player(seed % 2), stones: map[spot]int{}}
			scripts[rule](r)
			require.False(t, m.InOpening(), r.story)
			require.Equal(t, m.Opening.Chosen, match.FromLetter(m.Letter()).Opening.Chosen, r.story)
			require.Equal(t, len(r.stones), m.Opening.Stones(m.Position))
			require.NoError(t, m.Play(m.Colour(r.black.Other()), logic.Move{Kind: logic.Pass}, noon), "White plays on, and may pass")
			require.Equal(t, match.Player(1-seed%2), m.Rematch().Opening.Opener, "the other player opens the rematch")
		}
	}
}

func opened(t *testing.T, rule match.OpeningRule, steps string) *match.Match {
	t.Helper()
	m := timed(begin(t, "game: renju", match.Here), time.Minute, time.Minute, 0)
	require.True(t, m.UseOpening(rule))
	play(t, m, steps, noon)
	return m
}

func TestMirrorImagesDependOnThePosition(t *testing.T) {
	inLine := opened(t, match.Soosyrv, "h8 h9 h6 white h10 2 black")
	require.ErrorIs(t, inLine.Choose(black, "g7,i7", noon), match.SameFifth)
	require.ErrorIs(t, inLine.Choose(black, "g7,g7", noon), match.SameFifth)
	require.ErrorIs(t, inLine.Choose(black, "g7", noon), match.WrongCount)
	require.NoError(t, inLine.Choose(black, "G7, g9", noon))
	assert.Equal(t, match.Choice("g7,g9"), inLine.Opening.Chosen[3])
	require.ErrorIs(t, inLine.Play(white, logic.Move{}, noon), match.NotOffered)
	require.NoError(t, opened(t, match.Soosyrv, "h8 h9 h6 white i10 2 black").Choose(black, "g7,i7", noon))
}

func TestWhoeverEndsAnOpeningLosesIt(t *testing.T) {
	steps := strings.Fields("h8 h9 h6 black i10 2 white g7,i7 g7")
	for n := 1; n <= len(steps); n++ {
		m := opened(t, match.Soosyrv, strings.Join(steps[:n], " "))
		waiting := m.Seats[m.Turn()].Player
		for name, end := range map[string]func(*match.Match){
			"time":   func(m *match.Match) { m.Tick(at(60)) },
			"resign": func(m *match.Match) { require.NoError(t, m.Resign(m.Turn(), noon)) },
		} {
			ended := *m
			end(&ended)
			require.Equal(t, ended.Colour(waiting.Other()), ended.Position.Outcome().Winner, name, n)
			assert.Equal(t, m.Opening.Chosen, match.FromLetter(ended.Letter()).Opening.Chosen, name, n)
			assert.Equal(t, black, new(ended.Restart()).Colour(match.One), name, n)
			require.True(t, ended.Undo(noon))
			assert.Equal(t, []any{m.Seats, m.Opening, m.Due()}, []any{ended.Seats, ended.Opening, ended.Due()}, name, n)
		}
	}
}

func TestAnOpeningTakesUpMovesThatFitIt(t *testing.T) {
	for five, want := range map[string][2]bool{ // under Taraguchi-10, and under Soosõrv-8
		"game: renju\n\nh8 h9 h6":          {true, true},
		"game: renju\n\nh8 h9 h6 a1":       {false, true},
		"game: renju\n\nh8 h9 h6 i7 l12":   {true, false},
		"game: renju\n\nh8 h9 h6 i7 m12":   {false, false},
		"game: renju\n\nh8 h9 h6 i7 g7 a1": {false, false},
		"game: renju\n\nh8 h10":            {false, false},
		"game: renju\n\nh8 pass":           {false, false},
		"game: renju\nsize: 19":            {false, false},
		"game: renju\nsetup-white: a1":     {false, false},
		"game: standard":                   {false, false},
	} {
		for i, rule := range []match.OpeningRule{match.Taraguchi, match.Soosyrv} {
			m := begin(t, five, match.Here)
			assert.Equal(t, want[i], m.UseOpening(rule), rule, five)
			assert.Equal(t, want[i], m.InOpening(), rule, five)
			assert.Equal(t, black, m.Colour(match.One))
		}
	}
}

func TestOpeningsAreReadAsPeopleSpellThem(t *testing.T) {
	for text, want := range map[string]match.OpeningRule{
		"Soosõrv-8": match.Soosyrv, "SOOSORV 8": match.Soosyrv, "Taraguchi10": match.Taraguchi, "Swap 2": match.Swap2, "taraguchi": "", "": "",
	} {
		assert.Equal(t, want, match.ParseOpening(text), text)
	}
}

// randomAct returns a move or a choice that a match allows the seat to act.
func randomAct(m *match.Match, random *rand.Rand) match.Act {
	due := m.Due()
	if due.Choices != nil {
		return match.Choosing{Choice: due.Choices[random.IntN(len(due.Choices))]}
	}
	legal := m.Position.Legal()
	if due.Duty != match.OfferFifths {
		legal = slices.DeleteFunc(legal, func(move logic.Move) bool { return due.CheckMove(move) != nil })
		return match.Moving{Move: legal[random.IntN(len(legal))]}
	}
	var fifths []logic.Point
	for len(fifths) < due.Count {
		at := legal[random.IntN(len(legal))].To
		if _, mirrored := match.Twin(m.Position, fifths, at); !mirrored {
			fifths = append(fifths, at)
		}
	}
	return match.Choosing{Choice: match.Fifths(fifths)}
}

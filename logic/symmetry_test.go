package logic_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

func TestSymmetriesCombineAndUndo(t *testing.T) {
	const size = 15
	at := logic.Point{Col: 1, Row: 4}
	images := map[logic.Point]bool{}
	for s := range logic.Symmetries {
		image := s.Point(at, size)
		images[image] = true
		assert.Equal(t, at, s.Inverse().Point(image, size))
		for next := range logic.Symmetries {
			assert.Equal(t, next.Point(image, size), s.Then(next).Point(at, size))
		}
	}
	assert.Len(t, images, 8)
	assert.Equal(t, "a15", logic.QuarterTurn.Point(logic.Point{}, size).String())
	assert.Equal(t, "o1", logic.Mirror.Point(logic.Point{}, size).String())
}

func TestTwins(t *testing.T) {
	for text, want := range map[string]string{
		"h8":                           "h8",
		"h8 h9":                        "h9 g8 h7 i8",
		"h8 h9 h6 h10 i9":              "i9 g9",
		"h8 i9 g7 j10 h10":             "h10 j8",
		"h8 h9 i9 g7":                  "g7",
		"h8 h9 i8 i9 j7":               "j7", // the stones mirror each other, but the edges do not
		"game: gotoku\n\nb2 e5 *b2":    "*b2",
		"game: gotoku\n\nb2 e5 *a3":    "*a3 *c1",
		"game: gotoku\n\nb2 b5 *b2 a3": "a3",
	} {
		pos := play(t, text)
		last, _ := pos.Last()
		twins := texts(pos.Prev().Twins(last))
		assert.ElementsMatch(t, strings.Fields(want), twins, text)
		assert.Equal(t, last.String(), twins[0])
	}
}

func TestEveryOpeningHasItsNameInEveryImage(t *testing.T) {
	named := 0
	for first, thirds := range map[string]string{
		"h8 h9": "h10 Kansei i10 Keigetsu j10 Sosei i9 Kagetsu j9 Zangetsu i8 Ugetsu j8 Kinsei h7 Shogetsu i7 Kyugetsu j7 Shingetsu " +
			"h6 Zuisei i6 Sangetsu j6 Yusei",
		"h8 i9": "j10 Chosei j9 Kyogetsu j8 Kosei j7 Suigetsu j6 Ryusei i8 Ungetsu i7 Hogetsu i6 Rangetsu h7 Gingetsu h6 Myojo " +
			"g7 Shagetsu g6 Meigetsu f6 Suisei",
	} {
		for words := strings.Fields(thirds); len(words) > 0; words = words[2:] {
			moves := play(t, first+" "+words[0]+" a1").Moves()
			for s := range logic.Symmetries {
				pos, err := logic.Replay(logic.Renju.Rules(), mapMoves(append([]logic.Move(nil), moves...), s, 15))
				require.NoError(t, err)
				opening := pos.NamedOpening()
				require.Equal(t, words[1], opening.String())
				assert.Equal(t, 14-len(words)/2, opening.Number())
				assert.Equal(t, first == "h8 h9", opening.Direct())
			}
			named++
		}
	}
	assert.Equal(t, logic.NamedOpenings, named)
}

func TestOtherBeginningsHaveNoName(t *testing.T) {
	for _, text := range []string{
		"h8 h9", "h8 h9 resign", "h8 h9 pass i9", "h8 h9 h11", "h8 h10 h9", "i9 h9 h8", "size: 19\n\nh8 h9 i9", "game: gobang\n\nh8 h9 i9",
		"setup-black: a1\n\nh8 h9 i9", "first: white\n\nh8 h9 i9",
	} {
		assert.Zero(t, play(t, text).NamedOpening(), text)
	}
}

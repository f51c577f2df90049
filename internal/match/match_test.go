package match_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
)

const (
	black, white = logic.Black, logic.White
	blackWins    = "a1 a2 b1 b2 c1 c2 d1 d2 e1"
	stonesGone   = "game: gomoku\nstones: 5\n\na1 a9 c1 c9 e1 e9 g1 g9 i1 b9"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func at(seconds float64) time.Time { return noon.Add(time.Duration(seconds * float64(time.Second))) }

func begin(t *testing.T, five string, opponent match.Holder) *match.Match {
	t.Helper()
	r, _, err := record.Read([]byte(five))
	require.NoError(t, err)
	return new(match.New(r.Position, match.Seats(black, match.Seat{Holder: opponent})))
}

// play takes steps for whoever is to act: moves, and the words of choices.
func play(t *testing.T, m *match.Match, steps string, now time.Time) {
	t.Helper()
	for text := range strings.FieldsSeq(steps) {
		if move, err := logic.ParseMove(text); err == nil {
			require.NoError(t, m.Play(m.Turn(), move, now), text)
		} else {
			require.NoError(t, m.Choose(m.Turn(), match.Choice(text), now), text)
		}
	}
}

func timed(m *match.Match, forBlack, forWhite, increment time.Duration) *match.Match {
	m.Seats[black].Time, m.Seats[white].Time = forBlack, forWhite
	*m = match.New(m.Position, m.Seats)
	m.Clock.Increment = increment
	return m
}

func TestResigningOutOfTurnKeepsTheLastMove(t *testing.T) {
	m := begin(t, "h8", match.Computer)
	require.NoError(t, m.Play(black, logic.Move{Kind: logic.Resign}, noon))
	assert.Equal(t, "resign-black", m.Position.Moves()[1].String())
	assert.Equal(t, logic.Outcome{Reason: logic.ByResignation, Winner: white}, m.Position.Outcome())
	require.True(t, m.Undo(noon))
	assert.Equal(t, 1, m.Position.Ply(), "undo takes back just the resignation")
}

func TestNobodyEndsAGameForTheOther(t *testing.T) {
	m := begin(t, "h8 i9", match.Live)
	for _, kind := range []logic.MoveKind{logic.ResignWhite, logic.AgreeDraw, logic.OutOfTime} {
		require.ErrorIs(t, m.Play(black, logic.Move{Kind: kind}, noon), match.NeedsConsent)
	}
	require.ErrorIs(t, m.Play(white, logic.Move{}, noon), match.NotYourTurn)
	require.NoError(t, m.Propose(black, match.Draw, noon))
	require.ErrorIs(t, m.Answer(black, true, noon), match.NoOffer)
	assert.False(t, m.CanUndo())
	play(t, m, "a1", noon)
	assert.True(t, m.Offer.Waiting(), "an offer stands through its maker's move")
	play(t, m, "a2", noon)
	require.ErrorIs(t, m.Answer(white, true, noon), match.NoOffer)
}

func TestATakeBackReturnsToTheAskersTurn(t *testing.T) {
	m := begin(t, "h8", match.Live)
	require.ErrorIs(t, m.Propose(white, match.TakeBack, noon), match.CannotOffer)
	play(t, m, "i9 a1 a2", noon)
	require.NoError(t, m.Propose(black, match.TakeBack, noon))
	require.NoError(t, m.Answer(white, true, noon))
	assert.Equal(t, 2, m.Position.Ply())
}

func TestTheScoreFollowsThePlayers(t *testing.T) {
	m := begin(t, blackWins, match.Here)
	*m = m.Rematch()
	assert.Equal(t, white, m.Colour(match.One))
	play(t, m, blackWins, noon)
	*m = m.Rematch()
	require.True(t, m.Agree(black, match.Draw, noon))
	wins, draws := m.Score()
	assert.Equal(t, [3]int{1, 1, 1}, [3]int{wins[black], wins[white], draws})
}

func TestARematchForgetsSlidingOn(t *testing.T) {
	m := begin(t, stonesGone, match.Here)
	require.True(t, m.Agree(black, match.SlideOn, noon))
	require.NoError(t, m.Resign(white, noon))
	assert.False(t, m.Rematch().Position.Rules().Slide)
	assert.True(t, begin(t, "slide: yes\n"+stonesGone+" resign", match.Here).Rematch().Position.Rules().Slide)
}

func TestTheClock(t *testing.T) {
	m := timed(begin(t, "game: gomoku", match.Here), time.Minute, 10*time.Second, 2*time.Second)
	m.Run(noon)
	play(t, m, "h8", at(500))
	assert.Equal(t, time.Minute, m.Left(black, at(501)), "it starts with the first move")
	play(t, m, "i9", at(503))
	assert.Equal(t, 9*time.Second, m.Left(white, at(600)))

	m.Stop(at(513))
	m.Run(at(900))
	m.Pause(true, at(905))
	require.ErrorIs(t, m.Play(black, logic.Move{}, at(906)), match.Paused)
	m.Run(at(950))
	m.Pause(false, at(1000))
	assert.False(t, m.Tick(at(1044.9)))
	require.ErrorIs(t, m.Play(black, logic.Move{}, at(1045)), match.Finished)
	assert.Equal(t, logic.Outcome{Reason: logic.ByTime, Winner: white}, m.Position.Outcome())
	assert.Zero(t, m.Left(black, at(2000)))

	assert.Equal(t, 10*time.Second, m.Rematch().Seats[black].Left, "odds stay with the player")
	require.True(t, m.Undo(at(2000)))
	assert.Equal(t, 59*time.Second, m.Left(black, at(2001)), "undo gives the turn's time back")
	assert.False(t, m.CanRedo())
}

func TestATimeForEachMoveIsNeverSavedUp(t *testing.T) {
	m := begin(t, "game: freestyle\n", match.Live)
	m.SetTimePerMove(10 * time.Second)
	play(t, m, "a1", at(100))
	play(t, m, "a2", at(109))
	play(t, m, "b1", at(110))
	assert.Equal(t, 7*time.Second, m.Left(white, at(113)))
	require.True(t, m.Tick(at(120)))
	assert.Zero(t, m.Left(white, at(120)))
	assert.True(t, m.Rematch().Clock.PerMove)
}

func TestSwap2(t *testing.T) {
	for steps, want := range map[string]struct {
		opener logic.Colour
		next   match.Player
	}{
		"black": {white, match.One}, "white": {black, match.Two},
		"two a1 a2 black": {black, match.Two}, "two a1 a2 white": {white, match.One},
	} {
		m := begin(t, "game: renju", match.Here)
		require.True(t, m.UseOpening(match.Swap2))
		play(t, m, "h8", noon)
		assert.Equal(t, black, m.Turn(), "the opener places White's stone too")
		play(t, m, "i9 j10", noon)
		require.ErrorIs(t, m.Play(white, logic.Move{}, noon), match.MustChoose)
		play(t, m, steps, noon)
		assert.Equal(t, want.opener, m.Colour(match.One), steps)
		assert.Equal(t, white, m.Turn(), steps)
		assert.Equal(t, want.next, m.Seats[m.Turn()].Player, steps)
		assert.Equal(t, match.Two, m.Rematch().Opening.Opener)
	}
	assert.False(t, begin(t, "game: gotoku", match.Here).UseOpening(match.Swap2))
}

func TestTheOpenerLosesOnTimeWhicheverStoneIsDue(t *testing.T) {
	m := timed(begin(t, "game: renju", match.Here), time.Second, time.Second, 0)
	m.UseOpening(match.Swap2)
	play(t, m, "h8", noon)
	require.True(t, m.Tick(at(1)))
	assert.Equal(t, m.Colour(match.Two), m.Position.Outcome().Winner)
}

func relation(m *match.Match, l match.Letter) match.Relation {
	r, _ := m.Receive(l)
	return r
}

func TestWhatAFriendHasSeenStays(t *testing.T) {
	anna := begin(t, "h8", match.Here)
	anna.MarkSent()
	ben := match.Invited(anna.Letter())
	assert.False(t, anna.CanUndo() || ben.CanUndo() || anna.Unsent() || ben.Unsent())

	play(t, &ben, "i9", noon)
	require.NoError(t, ben.Propose(white, match.Draw, noon))
	assert.True(t, ben.CanUndo() && ben.Unsent())
	ben.MarkSent()
	require.Equal(t, match.Reply, relation(anna, ben.Letter()))
	assert.Equal(t, match.Same, relation(anna, ben.Letter()))
	require.NoError(t, anna.Answer(black, true, noon))
	require.Equal(t, match.Reply, relation(&ben, anna.Letter()))
	assert.Equal(t, logic.ByAgreement, ben.Position.Outcome().Reason)
}

func TestALetterInWhichSomeoneActedForUsIsNoReply(t *testing.T) {
	for _, moves := range []string{"h8 i9 j10", "h8 draw", "h8 resign-black", "h8 i9 resign", "h9 i9"} {
		m := begin(t, "h8", match.Here)
		m.MarkSent()
		before := *m
		assert.Equal(t, match.Parted, relation(m, begin(t, moves, match.Here).Letter()), moves)
		assert.Equal(t, before, *m)
	}
}

func randomMatch(t *testing.T, random *rand.Rand, opponent match.Holder) *match.Match {
	t.Helper()
	games := logic.Games()
	rules := games[random.IntN(len(games))].Rules()
	rules.Size = min(rules.Size, 9)
	if rules.Stones > 0 {
		rules.Stones = 5 + random.IntN(4)
		rules.Slide = random.IntN(2) == 0
	}
	opening := []match.OpeningRule{"", "", match.Swap2, match.Swap2, match.Taraguchi, match.Soosyrv}[random.IntN(6)]
	if opening.ForRenju() {
		rules = logic.Renju.Rules()
	}
	start, err := logic.New(rules)
	require.NoError(t, err)
	m := match.New(start, match.Seats(logic.Colour(random.IntN(2)), match.Seat{Holder: opponent}))
	m.UseOpening(opening)
	return &m
}

func randomStep(t *testing.T, m *match.Match, random *rand.Rand, now time.Time) {
	t.Helper()
	require.NoError(t, randomAct(m, random).Do(m, m.Turn(), now))
}

func TestUndoRestoresEveryEarlierTurn(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		m := randomMatch(t, random, []match.Holder{match.Here, match.Computer}[seed%2])
		m.Seats[black].Time, m.Seats[black].Left, m.Seats[white].Time, m.Seats[white].Left = time.Hour, time.Hour, time.Hour, time.Hour
		m.Clock.Increment = time.Second
		now := noon
		var turns []match.Match
		for step := 0; step < 30 && !m.Over(); step++ {
			if m.OurTurn() {
				turns = append(turns, *m)
			}
			now = now.Add(time.Duration(random.IntN(9000)) * time.Millisecond)
			randomStep(t, m, random, now)
		}
		for i := len(turns) - 1; i >= 0; i-- {
			after := *m
			require.True(t, m.Undo(now), seed)
			require.Same(t, turns[i].Position, m.Position, seed)
			require.Equal(t, turns[i].Seats, m.Seats, seed)
			if redone := *m; len(after.Opening.Chosen) == len(m.Opening.Chosen) {
				require.True(t, redone.PlayAgain(now), seed)
				require.Equal(t, after.Position.Moves(), redone.Position.Moves(), seed)
			}
		}
		require.False(t, m.CanUndo(), seed)
	}
}

func TestTimeIsNeitherMadeNorLost(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 2))
		m := timed(randomMatch(t, random, match.Here), 20*time.Second, 40*time.Second, time.Second)
		now := noon
		want := time.Minute
		for !m.Over() {
			passed := time.Duration(random.IntN(4000)) * time.Millisecond
			if m.Running() {
				want -= min(passed, m.Left(m.Turn(), now))
			}
			now = now.Add(passed)
			switch {
			case m.Tick(now):
			case random.IntN(4) == 0:
				m.Stop(now)
			case random.IntN(4) == 0 || m.Clock.Paused:
				m.Pause(!m.Clock.Paused, now)
			default:
				if m.Position.Ply() > 0 {
					want += time.Second
				}
				randomStep(t, m, random, now)
			}
			require.Equal(t, want, m.Left(black, now)+m.Left(white, now), seed)
		}
	}
}

func TestFriendsByLinkAgreeOnEveryGame(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 3))
		me := randomMatch(t, random, match.Here)
		for first := me.Seats[me.Turn()].Player; me.Seats[me.Turn()].Player == first; {
			randomStep(t, me, random, noon)
		}
		me.MarkSent()
		friend := new(match.Invited(me.Letter()))
		for round := 0; round < 25 && (!friend.Over() || friend.Agree(black, match.SlideOn, noon)); round++ {
			me, friend = friend, me
			old := friend.Letter()
			for me.OurTurn() && me.Position.Ply() < 200 {
				randomStep(t, me, random, noon)
			}
			if random.IntN(20) == 0 && !me.Over() {
				require.NoError(t, me.Resign(me.Colour(match.One), noon))
			}
			require.True(t, me.Unsent(), seed)
			me.MarkSent()
			require.Equal(t, match.Reply, relation(friend, me.Letter()), seed)
			require.Equal(t, match.Own, relation(friend, old), seed)
			require.Equal(t, me.Colour(match.One), friend.Colour(match.Two), seed)
			require.Equal(t, me.Turn(), friend.Turn(), seed)
			require.False(t, me.CanUndo() || friend.CanUndo() || friend.Unsent(), seed)
		}
	}
}

func TestEveryRefusalHasWords(t *testing.T) {
	for r := match.NotYourTurn; r <= match.SameFifth; r++ {
		assert.NotEmpty(t, r.Error(), int(r))
	}
}

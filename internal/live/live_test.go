package live

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/logic"
)

func TestCodesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"K7PX3M": "K7PX3M", " k7p–x3m\n": "K7PX3M", "K 7 P\u00a0X-3-M\u200b": "K7PX3M", "zsbu0l": "258VDJ",
		"": "", "K7PX3": "", "K7PX3MM": "", "K7A.3M": "", "K7PÖM": "",
	} {
		code, ok := ParseCode(text)
		assert.Equal(t, want, code, text)
		assert.Equal(t, want != "", ok, text)
	}
	for typed, meant := range lookAlikes {
		assert.NotContains(t, CodeAlphabet, string(typed))
		assert.Contains(t, CodeAlphabet, string(meant))
	}
}

func TestInvitationsAreFoundInText(t *testing.T) {
	const site = "https://example.org/my%20games/"
	for text, want := range map[string]string{
		Link(site, "K7PX3M"):                        site,
		"Play me (" + site + "#live=k7p-x3m). Anna": site,
		"http://192.168.1.5:8055/%23live%3DK7PX3M":  "http://192.168.1.5:8055/",
		"#live=K7PX3M":                              "",
	} {
		found, code, ok := ParseLink(text)
		assert.True(t, ok, text)
		assert.Equal(t, []string{want, "K7PX3M"}, []string{found, code})
	}
	for _, text := range []string{"K7PX3M", site + "#live=K7PX", site + "#five1lb4aaabhbaaawkvv5"} {
		_, _, ok := ParseLink(text)
		assert.False(t, ok, text)
	}
}

func TestANameIsCountedInCharacters(t *testing.T) {
	_, fits := CleanName(strings.Repeat("ö", MaxName) + " ")
	assert.True(t, fits)
	_, fits = CleanName(strings.Repeat("ö", MaxName+1))
	assert.False(t, fits)
}

func TestAStateGivesEachViewerTheMatch(t *testing.T) {
	start, err := logic.New(logic.Standard.Rules())
	require.NoError(t, err)
	m := match.New(start, [2]match.Seat{
		{Player: match.Two, Holder: match.Live, Name: "Ben", Wins: 2, Time: time.Minute},
		{Player: match.One, Holder: match.Live, Name: "Anna", Time: time.Hour},
	})
	m.Draws = 1
	m.Help = true
	m.Clock.Increment = time.Second
	require.True(t, m.UseOpening(match.Swap2))
	now := time.Unix(1000, 0)
	for col := range 3 {
		require.NoError(t, m.Play(logic.Black, logic.Move{To: logic.Point{Col: col}}, now))
	}
	require.NoError(t, m.Choose(logic.White, match.PlaceTwo, now))
	require.NoError(t, m.Propose(logic.Black, match.Draw, now))
	sent := now.Add(10 * time.Second)
	arrived := time.Unix(5000, 0)

	for near, you := range map[string]*Colour{"Ben": new(Colour(logic.Black)), "Anna": new(Colour(logic.White)), "": nil} {
		state := StateOf(&m, sent)
		state.You = you
		data, err := json.Marshal(Message{Type: IsState, State: &state})
		require.NoError(t, err)
		var msg Message
		require.NoError(t, json.Unmarshal(data, &msg))
		seen, err := msg.Match(arrived)
		require.NoError(t, err)

		assert.Equal(t, 4, msg.Round)
		assert.Equal(t, near == "Anna", seen.OurTurn())
		assert.Equal(t, you != nil, seen.Has(match.Here))
		assert.Equal(t, near == "Ben", seen.Opponent().Name == "Anna")
		assert.Equal(t, 2, seen.Due().Count)
		assert.Equal(t, time.Hour-14*time.Second, seen.Left(logic.White, arrived.Add(5*time.Second)))
		again := StateOf(&seen, arrived)
		again.You = you
		again.Host = state.Host
		assert.Equal(t, state, again)
	}
}

func TestTheManualNamesEveryWord(t *testing.T) {
	manual, err := os.ReadFile("../../docs/reference/protocol.md")
	require.NoError(t, err)
	for _, cause := range Causes {
		assert.Contains(t, string(manual), "`"+string(cause)+"`")
	}
	for _, reaction := range Reactions {
		assert.Contains(t, string(manual), "`"+string(reaction)+"`")
	}
}

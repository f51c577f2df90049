package online_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/livetest"
	"fiverow/internal/live/server"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/outbox"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// Two players, each with a second tab, press whatever a live game shows, through cuts, stalls and reloads.
// Each act must arrive once or be reported, and no sentence about the opponent may be false.
func TestClumsyPlayersLoseNothingAndAreToldNothingFalse(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a server some thousand times")
	}
	t.Parallel()
	generous := livetest.Serve(t, func(c *server.Config) { c.Limits.Messages, c.Limits.Reactions = 1e6, 1e6 })
	for i, options := range [][]string{
		{"gomoku", "options", "size-9", "stones-10", "done"},
		{"tournament", "options", "taraguchi-10", "done"},
		{"tournament", "form-freestyle", "options", "size-9", "swap2", "done"},
	} {
		t.Run(strings.Join(options, ","), func(t *testing.T) {
			table := newTable(t, generous, options)
			rng := rand.New(rand.NewPCG(*scenetest.RandomSeed, uint64(i)))
			for range *scenetest.RandomSteps / 10 {
				table.step(rng)
				table.settle()
				table.check()
			}
			table.finish()
		})
	}
}

// table is two players' browsers, and all that they have done.
type table struct {
	*testing.T
	link    string
	windows []*scenetest.Rig // the host's two, then the guest's
	keys    [2]string
	start   live.Request
	log     scenetest.ActLog
	posted  map[string]postedAct // what has been in an outbox, and has not been accounted for
	judge   *websocket.Conn
	refused int
}

type postedAct struct {
	live.Request
	by      match.Player
	reports int // how many the player had heard before it
}

func newTable(t *testing.T, on *livetest.Server, options []string) *table {
	anna := scenetest.Browser(t, on, "Anna")
	ben, link := anna.Meet(options[0], "Ben", options[1:]...)
	tb := &table{T: t, link: link, windows: []*scenetest.Rig{anna, anna.LiveTab(), ben, ben.LiveTab()}, posted: map[string]postedAct{}}
	tb.keys = [2]string{anna.Current.Game.Live.Key, ben.Current.Game.Live.Key}
	tb.start = live.Request{Type: live.Create, Record: live.RecordOf(&anna.Current.Game.Match), Name: "Anna"}
	for i, r := range tb.windows {
		r.Acts, r.Brain = &tb.log, &scenetest.Manual{}
		r.Backend = noting{r.Backend, func(value string) { tb.note(match.Player(i/2), value) }}
		r.Reload(scenetest.Phone)
		r.Bring(link)
	}
	var err error
	tb.judge, _, err = websocket.Dial(t.Context(), on.URL+live.Path, nil)
	require.NoError(t, err)
	t.Cleanup(func() { _ = tb.judge.CloseNow() })
	return tb
}

// noting is a backend that tells of each act that is written to it.
type noting struct {
	kv.Backend
	note func(value string)
}

func (n noting) Write(key string, value []byte) error {
	if strings.HasPrefix(key, "act-") {
		n.note(string(value))
	}
	return n.Backend.Write(key, value)
}

func (tb *table) note(by match.Player, value string) {
	act := postedAct{by: by, reports: tb.reports(by)}
	require.NoError(tb, json.Unmarshal([]byte(value[strings.Index(value, "{"):]), &act.Request))
	tb.posted[act.Act] = act
}

func (tb *table) of(p match.Player) []*scenetest.Rig { return tb.windows[2*p : 2*p+2] }

func (tb *table) reports(to match.Player) (n int) {
	for _, r := range tb.of(to) {
		n += strings.Count(r.Heard(), "did not count")
	}
	return n
}

// ask puts a request to the server, past all the players' connections.
func (tb *table) ask(request live.Request) *live.State {
	data, err := json.Marshal(request)
	require.NoError(tb, err)
	require.NoError(tb, tb.judge.Write(tb.Context(), websocket.MessageText, data))
	_, data, err = tb.judge.Read(tb.Context())
	require.NoError(tb, err)
	var answer live.Message
	require.NoError(tb, json.Unmarshal(data, &answer))
	require.NotNil(tb, answer.State, "%+v: %s", request, data)
	return answer.State
}

func (tb *table) truth() *live.State {
	_, code, _ := live.ParseLink(tb.link)
	return tb.ask(live.Request{Type: live.Look, Code: code})
}

func (tb *table) step(rng *rand.Rand) {
	r := tb.windows[rng.IntN(len(tb.windows))]
	var cells, buttons []input.ID
	for _, c := range r.Screen.Controls {
		elsewhere := slices.Contains([]input.ID{"", "share", "review", "practise", "settings", "rules", "invite"}, c.ID)
		if c.Role == access.Cell {
			cells = append(cells, c.ID)
		} else if !elsewhere && !c.Disabled {
			buttons = append(buttons, c.ID)
		}
	}
	switch n := rng.IntN(100); {
	case n < 14:
		r.Heal()
	case n < 16:
		r.Unplug()
	case n < 20:
		r.Stall = []scenetest.Stall{scenetest.RequestsStall, scenetest.AnswersStall}[n%2]
	case n < 22:
		r.Reload(scenetest.Phone)
	case n < 25:
		r.Pass(time.Duration(rng.IntN(20)) * time.Second)
	case r.Current == nil:
		r.Bring(tb.link)
	case n < 26:
		r.Prefs.Name = fmt.Sprint([]string{"Anna", "Ben"}[slices.Index(tb.windows, r)/2], rng.IntN(9))
		r.Prefs.Save()
		r.Wait(session.RenameTicks + 1)
	case n < 60 && cells != nil && r.Current.CanMove():
		legal := slices.DeleteFunc(r.Board().Legal(), func(m logic.Move) bool { return r.Current.Game.Due().CheckMove(m) != nil })
		r.Current.Play(legal[rng.IntN(len(legal))])
		r.Wait(1)
	case n < 90 && cells != nil && r.Current.CanPick() && !r.Has("choose-fifths"):
		for range r.Current.Game.Due().Count {
			r.Do(input.Activate{ID: cells[rng.IntN(len(cells))]})
		}
	default:
		r.Do(input.Activate{ID: buttons[rng.IntN(len(buttons))]})
		if r.Nav.Dialog != nil && r.Has("resign") {
			id := []input.ID{"resign", "offer-draw", "offer-draw", "withdraw", "pass"}[rng.IntN(5)]
			r.Do(input.Activate{ID: id})
		}
		r.Do(input.Activate{ID: "yes"})
		r.Nav.CloseDialog()
	}
}

func healthy(r *scenetest.Rig) bool { return !r.Offline && r.Stall == scenetest.Flowing }

// settle runs the windows until the server owes none of them an answer.
func (tb *table) settle() {
	for _, r := range tb.windows {
		for calm := 0; calm < 2; calm++ {
			for r.Carry(); r.Busy(); r.Carry() {
				calm = 0
				time.Sleep(100 * time.Microsecond)
			}
			require.NoError(tb, r.Update())
		}
	}
}

var aboutOpponent = regexp.MustCompile(`is thinking|is away|Waiting for \w+ to answer|` +
	`offers a draw|asks to take|wants a rematch|wants to slide|wants hints`)

func (tb *table) check() {
	confirmed := tb.log.All()
	for id, act := range tb.posted {
		waits := slices.ContainsFunc(outbox.Of(tb.of(act.by)[0].Store).Acts(), func(a outbox.Act) bool { return a.Request.Act == id })
		if waits {
			continue
		}
		if !slices.ContainsFunc(confirmed, func(a scenetest.LoggedAct) bool { return a.Act == id }) {
			require.Greater(tb, tb.reports(act.by), act.reports, "%+v was dropped without a word", act.Request)
			tb.refused++
		}
		delete(tb.posted, id)
	}
	for i, r := range tb.windows {
		p := match.Player(i / 2)
		truth := tb.truth()
		require.NotContains(tb, r.Heard(), wentBack)
		require.LessOrEqual(tb, strings.Count(r.Heard(), "says no"), truth.Seat(colourIn(truth, p.Other())).Declined)
		if r.Current != nil && r.Current.Status().Later == nil {
			tb.checkSentences(r, p)
		}
	}
}

func colourIn(game *live.State, p match.Player) logic.Colour {
	if p == match.One {
		return logic.Colour(game.Host)
	}
	return logic.Colour(game.Host).Other()
}

// checkSentences compares what a window says of the opponent with the server's game.
func (tb *table) checkSentences(r *scenetest.Rig, p match.Player) {
	r.Nav.Toasts = nil // they tell of the past
	r.Invalidate(screen.Everything)
	r.Wait(1)
	if !healthy(r) && (r.Offline || r.Current.Game.Live.Unsent) {
		r.Pass(2*session.LostAfter + time.Second)
		require.Empty(tb, aboutOpponent.FindString(r.Text()), "with no connection nothing is known: %s", r.Text())
	}
	if !healthy(r) || !r.Current.Status().Settled {
		return
	}
	var truth *live.State
	r.Until("the server's game", func() bool {
		truth = tb.truth()
		game, us := r.Current.Game, live.Colour(r.Current.Us())
		sameOffer := truth.Offered == nil && !game.Offer.Waiting() || truth.Offered != nil && (truth.Offered.By == us) == r.Current.Asking() &&
			truth.Offered.Of == game.Offer.Of
		return live.RecordOf(&game.Match) == truth.Record && sameOffer || game.Live.Unsent
	})
	us := colourIn(truth, p)
	switch said := aboutOpponent.FindString(r.Text()); {
	case said == "", said == "is away", r.Current.Game.Live.Unsent:
	case said == "is thinking":
		require.Equal(tb, live.Colour(us.Other()), *truth.Turn)
	case strings.HasPrefix(said, "Waiting"):
		require.Equal(tb, live.Colour(us), truth.Offered.By)
	default:
		require.Equal(tb, live.Colour(us.Other()), truth.Offered.By)
		require.Contains(tb, r.Text(), r.Say(words.OfferTexts[truth.Offered.Of], r.Current.OpponentName()))
	}
}

// finish lets all arrive. Then the confirmed acts, each played once in a new game, must give the same game.
func (tb *table) finish() {
	for _, r := range tb.windows {
		r.Heal()
		r.Bring(tb.link)
		r.Until("the server", func() bool { return r.Current.Status().Settled })
		tb.settle()
	}
	tb.check()
	assert.Empty(tb, tb.posted)
	truth, confirmed := tb.truth(), tb.log.All()
	for p := range tb.keys {
		assert.Len(tb, tb.of(match.Player(p))[0].Stored(), truth.Round)
	}

	host := tb.ask(tb.start)
	tb.ask(live.Request{Type: live.Create, Record: "game: gotoku"}) // leaves that game, to come back as the guest
	guest := tb.ask(live.Request{Type: live.Join, Code: host.Code, Name: "Ben"})
	for _, act := range confirmed {
		key := map[string]string{tb.keys[0]: host.Key, tb.keys[1]: guest.Key}[act.Key]
		tb.ask(live.Request{Type: live.Join, Code: host.Code, Key: key})
		act.Act = ""
		tb.ask(act.Request)
	}
	replayed := tb.ask(live.Request{Type: live.Look, Code: host.Code})
	replayed.Code = truth.Code
	assert.Equal(tb, truth, replayed)
	tb.Logf("%d acts arrived and %d were reported, in %d rounds", len(confirmed), tb.refused, truth.Round)
	assert.Greater(tb, len(confirmed), *scenetest.RandomSteps/100)
}

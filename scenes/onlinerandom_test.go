package scenes

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/access"
	"fiverow/internal/input"
	"fiverow/internal/live/livetest"
)

// Two players, a second tab and a watcher press whatever a live game shows, on a bad line. At the end all must see one game.
func TestClumsyPlayersEndWithOneGame(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(*randomSeed, 1))
	anna := browser(t, livetest.Serve(t), "Anna")
	ben, link := anna.meet("gotoku", "Ben")
	anna.another("Cleo").accept(link, "watch")
	anna.liveTab().bring(link)
	devices := *anna.party
	for range *randomSteps / 4 {
		r := devices[rng.IntN(len(devices))]
		r.thinker = hasty{rng}
		var cells, buttons []input.ID
		for _, c := range r.screen.Controls {
			if c.Role == access.Cell {
				cells = append(cells, c.ID)
			} else if c.ID != "" && !slices.Contains([]input.ID{"export-picture", "send", "review", "settings", "rules"}, c.ID) {
				buttons = append(buttons, c.ID)
			}
		}
		switch n := rng.IntN(100); {
		case r.session == nil:
			r.bring(link)
		case n < 45 && cells != nil:
			r.do(input.Activate{ID: cells[rng.IntN(len(cells))]})
		case n < 85:
			r.do(input.Activate{ID: buttons[rng.IntN(len(buttons))]})
		case n < 87:
			r.unplug()
		case n < 88:
			r.reload(phone)
		default:
			r.offline = false
			r.onSuspend(false)
			r.until("the server", func() bool { return r.session.live.Settled() || r.session.live.later != nil })
		}
	}
	for _, r := range devices {
		r.offline = false
		r.bring(link)
		r.until("the server", func() bool { return r.session.live.Settled() })
	}
	for _, r := range devices {
		r.until("the same game", func() bool {
			return r.session.game.Live.Epoch == ben.session.game.Live.Epoch && movesText(r.board()) == movesText(ben.board())
		})
	}
	rounds := ben.session.game.Live.Round
	assert.Greater(t, rounds, 1)
	assert.Len(t, anna.stored(), rounds)
	assert.Len(t, ben.stored(), rounds)
}

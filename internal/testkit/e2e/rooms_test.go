//go:build linux

package e2e

import (
	"encoding/csv"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live/server/drill"
	"fiverow/internal/store"
)

// boardOf waits until two of the pages are at one board, and returns them, Black first, and the third.
func boardOf(t *testing.T, pages []*tab) (black, white, resting *tab) {
	eventually(t, "two at a board", func() bool {
		for _, p := range pages {
			switch game := newest(p.stored()); {
			case game == nil || game.Over():
				resting = p
			case game.OurTurn():
				black = p
			default:
				white = p
			}
		}
		return black != nil && white != nil
	})
	black.awaitScreen("play")
	white.awaitScreen("play")
	return black, white, resting
}

func TestAHostAndThreeBrowsersPlayASwissEventThroughAReloadAndAKill(t *testing.T) {
	// The relay keeps the address while the server's process changes. The pages are on plain HTTP, as in a classroom.
	line, data, files := newRelay(t), t.TempDir(), site(t)
	startServer := func() *drill.Process {
		server, err := drill.Start(drill.Server, io.Discard, "-addr", "127.0.0.1:0", "-data", data, "-site", files, "-best-brotli=false")
		require.NoError(t, err)
		t.Cleanup(server.Kill)
		line.connect(server.URL)
		return server
	}
	server := startServer()
	address := strings.Replace(line.url, "127.0.0.1", homeName, 1)
	browser := func() *tab {
		return launch(t, smallPhone, "no-proxy-server", "host-resolver-rules=MAP "+homeName+" 127.0.0.1, MAP * ~NOTFOUND")
	}

	host := browser().open(address)
	require.False(t, eval[bool](host, `isSecureContext`))
	host.press("friends", "card-gotoku", "host-room", "rounds-less", "rounds-less", "open-room")
	host.await(`location.hash.startsWith("#live=")`)
	host.awaitText(homeName)
	link := eval[string](host, `location.href`)
	names := map[*tab]string{}
	var players []*tab
	for _, name := range []string{"Anna", "=Ben", "Åsa"} {
		p := browser()
		p.visit(link)
		players, names[p] = append(players, p), name
	}
	for _, p := range players {
		p.write("name", names[p])
		p.press("enter")
		p.awaitText("You are in")
	}
	host.awaitText("3 players")
	host.press("start-round")

	winner, loser, resting := boardOf(t, players)
	resting.awaitText("You sit out this round")
	alternate(winner, loser, gotokuGame[:4]...)
	loser.run(`window.before = true; location.reload()`)
	loser.await(`!window.before`)
	loser.awaitScreen("play")
	server.Kill()
	host.awaitText("No connection")
	startServer()
	alternate(winner, loser, gotokuGame[4:]...)
	winner.awaitText("You win")
	loser.awaitScreen("result")
	host.run(`window.before = true; location.reload()`)
	host.await(`!window.before`)
	host.awaitText("All games of this round have ended")
	host.press("start-round")

	black, white, _ := boardOf(t, players)
	require.ElementsMatch(t, []*tab{winner, resting}, []*tab{black, white}, "those with a point meet")
	resting.press("more", "resign", "yes")
	for _, p := range append(players, host) {
		p.awaitText("Podium. 1: " + names[winner])
	}
	assert.Len(t, store.Open(winner.stored()).Games(), 2)

	downloads := t.TempDir()
	host.send("Browser.setDownloadBehavior", params{"behavior": "allow", "downloadPath": downloads})
	host.press("save-table")
	rows, err := csv.NewReader(strings.NewReader(string(awaitFile(t, downloads+"/*.csv")))).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 4)
	assert.Equal(t, []string{"2", "1", "1"}, []string{rows[1][2], rows[2][2], rows[3][2]})
	assert.True(t, slices.ContainsFunc(rows, func(row []string) bool { return row[1] == "'=Ben" }))
	host.press("help")
	host.awaitText(names[loser] + ". Missed fives: 0 · Missed blocks: 1")
}

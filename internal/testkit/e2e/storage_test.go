//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	"fiverow/internal/store/kv"
	"fiverow/logic"
	"fiverow/logic/record"
)

// Scripts that take a kind of storage from the page.
const (
	blockLocalStorage = `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("Denied", "SecurityError") }});`
	blockIndexedDB    = `IDBFactory.prototype.open = () => { throw new DOMException("Denied", "SecurityError") };`
	stallIndexedDB    = `IDBFactory.prototype.open = () => ({});`
	blockWorkers      = `Object.defineProperty(Navigator.prototype, "serviceWorker",
		{get() { throw new DOMException("Denied", "SecurityError") }});`
	fillLocalStorage = `for (let size = 1 << 22, n = localStorage.length; size; )
		try { localStorage[n++] = "x".repeat(size) } catch { size >>= 1 }
		try { for (;;) localStorage[Object.keys(localStorage).find((key) => /^\d/.test(key))] += "x" } catch {};`
)

// copyOfStorage is all that the game keeps in the browser, in localStorage and in IndexedDB.
const copyOfStorage = `Object.fromEntries(fiverow.storage.keys().map((key) => [key, fiverow.storage.read(key)]))`

func (p *tab) everything() kv.Memory {
	p.t.Helper()
	return eval[kv.Memory](p, copyOfStorage)
}

func (p *tab) awaitGames(n int) {
	p.t.Helper()
	p.await(fmt.Sprintf(`fiverow.storage.keys().filter((key) => key.startsWith("game-")).length === %d`, n))
}

// awaitRoom waits until localStorage has handed its games to IndexedDB.
func (p *tab) awaitRoom() {
	p.t.Helper()
	p.await(`!Object.keys(localStorage).some((key) => key.startsWith("fiverow/game-"))`)
}

// limitDatabase leaves the site so many bytes, apart from localStorage.
func (p *tab) limitDatabase(site string, bytes int) {
	p.t.Helper()
	address, err := url.Parse(site)
	require.NoError(p.t, err)
	p.send("Storage.overrideQuotaForOrigin", params{"origin": "http://" + address.Host, "quotaSize": bytes})
}

func (p *tab) restore(from kv.Backend) {
	p.t.Helper()
	file, err := backup.Write(store.Open(from))
	require.NoError(p.t, err)
	p.drop(gameOnDisk(p.t.(*testing.T), string(file)))
	p.press("restore")
}

// playedGames returns a store with games that were won against an animal, and then one of two people that has begun with h8.
func playedGames(t *testing.T, count int) kv.Memory {
	memory := kv.Memory{}
	s := store.Open(memory)
	save := func(text string, opponent match.Seat) {
		r, _, err := record.Read([]byte(text))
		require.NoError(t, err)
		s.Save(&store.Game{Match: match.New(r.Position, match.Seats(logic.Black, opponent)), Notes: r})
	}
	fox, _ := animal.ByID("fox")
	for i := range count - 1 {
		save(fmt.Sprintf("event: %s%d\n\n%s", strings.Repeat("Club night ", 60), i, strings.Join(shortGame, " ")), match.AnimalSeat(fox))
	}
	save("h8", match.Seat{})
	return memory
}

// recordsIn returns the text of each game in a store, the newest first.
func recordsIn(memory kv.Memory) (records []string) {
	s := store.Open(memory)
	for _, e := range s.Games() {
		if g := s.Load(e); g != nil {
			records = append(records, string(g.Record().Five()))
		}
	}
	return records
}

// assertHolds checks that a copy of the storage has some values unchanged, without printing megabytes.
func assertHolds(t *testing.T, all, values kv.Memory) {
	t.Helper()
	for key, value := range values {
		if all[key] != value {
			assert.Fail(t, "a value is missing or changed", key)
			return
		}
	}
}

func TestABackupOf5000GamesFitsAndIsSharedByTwoTabs(t *testing.T) {
	desktop := playedGames(t, 5000)
	s := serve(t, site(t))
	first := launch(t, laptop).open(s.url)
	second := first.another().open(s.url)
	first.send("Page.bringToFront", params{})
	first.restore(desktop)
	first.awaitText("backup is restored")
	second.awaitGames(5000)
	first.reload()
	restored := first.everything()
	assert.True(t, slices.Equal(recordsIn(desktop), recordsIn(restored)), "the games are the same")
	assert.True(t, assert.ObjectsAreEqual(store.Open(desktop).Results(), store.Open(restored).Results()), "and so are the results")

	// The open game lies in IndexedDB, and both tabs play on from it.
	first.press("continue")
	first.play("a1")
	second.send("Page.bringToFront", params{})
	second.press("continue")
	second.play("b2")
	first.send("Page.bringToFront", params{})
	first.await(`/black/i.test(` + control("b2") + `.ariaLabel)`)

	second.send("Page.bringToFront", params{})
	second.play("c3")
	second.close()
	first.reload()
	first.awaitGames(5000)
	assert.Equal(t, []string{"h8", "a1", "b2", "c3"}, movesOf(newest(first.everything())))
}

func TestABackupThatDoesNotFitChangesNothing(t *testing.T) {
	desktop := playedGames(t, 5000)
	s := serve(t, site(t))
	for name, script := range map[string]string{"a small quota": "", "no IndexedDB": blockIndexedDB} {
		t.Run(name, func(t *testing.T) {
			p := launch(t, laptop)
			p.limitDatabase(s.url, 1<<20)
			p.beforeLoad(blockWorkers + script)
			p.open(s.url).start("friend")
			p.play("d4")
			before := p.everything()
			p.restore(desktop)
			p.awaitText("too full for this file")
			p.reload()
			assert.Equal(t, before, p.everything())

			p.press("continue")
			p.play("e5")
			p.reload()
			assert.Equal(t, []string{"d4", "e5"}, movesOf(newest(p.everything())))
		})
	}
}

func TestALargeStudyIsSavedAgainAndAgain(t *testing.T) {
	s := serve(t, site(t))
	for name, size := range map[string]int{"over half of localStorage": 3 << 20, "over all of it": 6 << 20} {
		t.Run(name, func(t *testing.T) {
			p := launch(t, laptop).open(s.url)
			comment := strings.Repeat("x", size)
			p.drop(gameOnDisk(t, "(;GM[4]SZ[15];B[hh]C["+comment+"](;W[ih])(;W[ii]))"))
			p.awaitScreen("review")
			p.awaitGames(1)
			for _, point := range []string{"a1", "b2"} {
				p.play(point)
				p.await(fmt.Sprintf(`fiverow.storage.keys().some((key) => /\s%s\s/.test(fiverow.storage.read(key)))`, point))
			}
			// A browser may drop what a closing page writes to IndexedDB. Here it always does.
			eval[bool](p, `(IDBObjectStore.prototype.put = () => {}, true)`)
			eval[bool](p, `(Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set() {} }), true)`)
			p.play("c3")
			p.reload() // before the pause that a large study waits for
			p.awaitGames(1)
			study := newest(p.everything())
			require.NotNil(t, study)
			five := string(study.Record().Five())
			assert.True(t, strings.Contains(five, comment), "the comment is whole")
			assert.Regexp(t, `(?s)a1.*b2.*c3`, strings.Replace(five, comment, "", 1))
		})
	}
}

func TestAFullLocalStorageOfTheReleaseOpensWholeAndGetsRoom(t *testing.T) {
	released := playedGames(t, 3000)
	const samples = "../../store/testdata/format2"
	files, err := os.ReadDir(samples)
	require.NoError(t, err)
	for _, file := range files {
		value, err := kv.Folder(samples).Read(file.Name())
		require.NoError(t, err)
		if !strings.HasPrefix(file.Name(), "game-") { // they would be newer than the open game
			released[file.Name()] = string(value)
		}
	}
	values, err := json.Marshal(released)
	require.NoError(t, err)

	s := serve(t, site(t))
	p := launch(t, laptop)
	p.beforeLoad(blockWorkers)
	p.visit(s.url + "notices.txt")
	p.await(`location.pathname.endsWith("notices.txt")`)
	p.run(`for (const [key, value] of Object.entries(` + string(values) + `)) localStorage["fiverow/" + key] = value;` + fillLocalStorage)

	settings := strings.Split(released["settings.txt"], "\n")[1:]
	delete(released, "settings.txt") // a start may add to them
	p.open(s.url)
	assertHolds(t, p.everything(), released)
	p.awaitRoom()
	p.reload()
	assert.Subset(t, strings.Split(p.stored()["settings.txt"], "\n"), settings, "the loading screen finds them")
	assertHolds(t, p.everything(), released)
	p.press("continue")
	p.play("a1")
	p.reload()
	assert.Equal(t, []string{"h8", "a1"}, movesOf(newest(p.everything())))

	// If IndexedDB then fails to open, the page says that something is missing, and harms none of it.
	before := slices.Sorted(maps.Keys(p.everything()))
	blocked := p.another()
	blocked.beforeLoad(blockWorkers + blockIndexedDB)
	blocked.open(s.url).awaitText("nicht lesbar") // the sample's settings are German
	blocked.close()
	p.reload()
	assert.True(t, slices.Equal(before, slices.Sorted(maps.Keys(p.everything()))), "the keys are the same")
}

func TestWithStorageBlockedOrFullThePageSavesOrSaysSo(t *testing.T) {
	s := serve(t, site(t))
	for name, c := range map[string]struct{ script, notice string }{
		"no IndexedDB":             {blockIndexedDB, ""},
		"IndexedDB never answers":  {stallIndexedDB, ""},
		"no localStorage":          {blockLocalStorage, ""},
		"localStorage full":        {fillLocalStorage, ""},
		"neither":                  {blockLocalStorage + blockIndexedDB, "cannot be saved"},
		"full, and no other place": {fillLocalStorage + blockIndexedDB, "storage is full"},
	} {
		t.Run(name, func(t *testing.T) {
			p := launch(t, smallPhone)
			p.beforeLoad(blockWorkers + c.script)
			p.open(s.url).start("friend")
			p.play(shortGame[0])
			if c.notice != "" {
				p.play(shortGame[1:]...)
				p.awaitScreen("result")
				p.awaitText(c.notice)
				return
			}
			p.play(shortGame[1:3]...)
			assert.NotRegexp(t, "saved|could not be read", eval[string](p, `document.body.innerText`))
			p.reload()
			p.awaitGames(1)
			assert.Equal(t, shortGame[:3], movesOf(newest(p.everything())))
		})
	}
}

func TestRemovingMakesRoomInAFullDatabase(t *testing.T) {
	s := serve(t, site(t))
	p := launch(t, smallPhone)
	p.limitDatabase(s.url, 10<<20)
	p.beforeLoad(blockWorkers)
	p.open(s.url)
	// A value of six million random letters fits neither localStorage nor, twice, the database.
	write := func(key string) string {
		return eval[string](p, fmt.Sprintf(`new Promise((done) => {
			const value = Array.from({length: 6e5}, () => Math.random().toString(36).padEnd(12).slice(2, 12)).join("")
			fiverow.storage.apply(new Map([[%q, value]]), (error) => done(error?.name ?? "saved"))
		})`, key))
	}
	require.Equal(t, "saved", write("first"))
	require.Equal(t, "QuotaExceededError", write("second"))
	p.run(`fiverow.storage.remove("first")`)
	eventually(t, "room", func() bool { return write("second") == "saved" })
	p.reload()
	keys := eval[[]string](p, `fiverow.storage.keys()`)
	assert.Contains(t, keys, "second")
	assert.NotContains(t, keys, "first")
}

func TestOtherEnginesSaveInIndexedDBWhenLocalStorageIsFull(t *testing.T) {
	for name, browser := range engines {
		t.Run(name, func(t *testing.T) {
			p := steer(t, browser)
			p.awaitScreen("menu")
			p.focusNew(nil)
			p.await(`(() => { ` + fillLocalStorage + `; return true })()`)
			saved := func() []string { return movesOf(newest(query[kv.Memory](p, copyOfStorage))) }
			p.press("card-gomoku")
			p.press("start")
			p.awaitScreen("play")
			p.press("h8")
			eventually(t, "the computer's answer", func() bool { return len(saved()) == 2 })
			before := saved()
			require.Empty(t, p.moves(), "localStorage has no game")

			p.await(`window.oldPage = setTimeout(() => location.reload(), 100)`)
			p.awaitScreen("menu")
			assert.Equal(t, before, saved())
		})
	}
}

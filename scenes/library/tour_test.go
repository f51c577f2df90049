package library_test

import (
	"testing"

	"fiverow/internal/i18n"
	"fiverow/scenes/scenetest"
)

func TestTourOfTheLibrary(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		r.Brain = &scenetest.Manual{}
		visit := scenetest.Settling(r, stop)
		tourPicker(r, visit)
		tourMyGames(r, visit)
		tourCollections(r, visit)
		tourFiles(r, visit)
	})
}

func tourMyGames(r *scenetest.Rig, visit func(name string)) {
	r.Tap("games")
	visit("games-empty")
	r.Tap("back", "card-gomoku", "start")
	r.Moves("h8")
	for _, game := range []string{
		"game: gobang\n\n" + scenetest.GobangMoves,
		"game: gomoku\nsize: 9\nstones: 10\n\n" + scenetest.SlidingMoves,
		"game: renju\n\nh8 time",
		scenetest.GotokuGift,
		scenetest.RenjuStudy,
		scenetest.LostGame,
	} {
		r.Bring(game)
	}
	r.Bring(scenetest.GomokuMoves)
	r.Tap("more", "share", "copy", "done")
	r.Tap("menu", "games")
	visit("games")
	r.Tap("search", "filter")
	visit("filter")
	r.Tap("filter-finished", "done")
	visit("search")
	r.Tap("end-search", "game-2-more")
	visit("games-more")
	r.Tap("delete")
	visit("games-undelete")
	r.Tap("deleted")
	visit("deleted")
	r.Tap("back", "back")
}

func tourCollections(r *scenetest.Rig, visit func(name string)) {
	r.Tap("games", "collections")
	visit("collections-none")
	dropHeldFile(r)
	visit("reading")
	r.Tap("cancel")
	r.Impatient = false
	r.DropNamed("Club games.sgf", scenetest.ClubFile)
	visit("file")
	r.Tap("keep")
	r.DropMadeUp(40, 5)
	r.Tap("keep")
	r.Nav.Withdraw(r.Say(i18n.CollectionKept))
	visit("collection")
	r.Tap("filter", "filter-opening", "opening-kagetsu", "filter-black")
	r.Write("from-year", "1990")
	visit("collection-filter")
	r.Tap("done")
	visit("collection-found")
	r.Tap("back")
	visit("collections")
	r.Tap("collection-1-remove")
	visit("collection-remove")
	r.Tap("no", "own-games")
	visit("collection-own")
	r.Nav.Home()
}

func tourFiles(r *scenetest.Rig, visit func(name string)) {
	r.Drop("h8 h8")
	visit("bad-file")
	r.Drop(russianFile)
	visit("file-charset")
	r.Drop("(;RU[Renju]RE[B+]KM[5.5]EV[Final];B[hh]BL[9]C[Good];W[ag];B[ih];W[ai];B[jg];W[ak];B[jf];W[am];B[jh];AE[jh])")
	visit("file-warnings")
	r.Tap("ok")
	r.Tap("more", "share", "export-psq")
	visit("formats-left-out")
}

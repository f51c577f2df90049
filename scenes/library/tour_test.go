package library_test

import (
	"strings"
	"testing"

	"fiverow/scenes/scenetest"
)

func TestTourOfTheLibrary(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		r.Brain = &scenetest.Manual{}
		visit := scenetest.Settling(r, stop)
		tourPicker(r, visit)
		tourMyGames(r, visit)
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

func tourFiles(r *scenetest.Rig, visit func(name string)) {
	r.Drop("(;GM[4]PB[Åsa Lindqvist-Öberg]PW[Maximilian Oberhuber]RE[W+R];B[hh])(;GM[4];B[aa];W[aa])(;GM[4]RU[Renju];B[hh];W[ii])")
	visit("file")
	r.Drop(strings.Repeat("(;GM[4];B[hh])", 20))
	visit("file-long")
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

package scenetest

import (
	"bytes"

	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/internal/ui/input"
)

// ClubFile has three games of Zuisei, of which the second is turned, one of Kagetsu, and a bad one.
const ClubFile = `(;GM[4]RU[Renju]PB[Åsa Lindqvist-Öberg]PW[Maximilian Oberhuber]EV[Spring Cup]DT[2019-04-01]RE[B+]
;B[hh];W[hg];B[hj];W[ig];B[gg])
(;GM[4]RU[Renju]PB[Ben]PW[Åsa Lindqvist-Öberg]EV[Winter Open]DT[2021-12-01]RE[W+];B[hh];W[ih];B[fh];W[ig];B[jf])
(;GM[4]RU[Renju]PB[Cleo]PW[Ben]EV[Winter Open]DT[2021-12-02]RE[0];B[hh];W[hg];B[hj];W[hi])
(;GM[4]RU[Renju]PB[Dan]PW[Cleo]EV[Spring Cup]DT[2023-04-01]RE[B+];B[hh];W[hg];B[ig];W[gi])
(;GM[4];B[aa];W[aa])`

// DropNamed opens a file that has a name.
func (r *Rig) DropNamed(name, text string) { r.Do(input.Open{Name: name, Data: []byte(text)}) }

// DropMadeUp opens a database of so many made-up games of Renju, each of so many moves.
func (r *Rig) DropMadeUp(games, moves int) {
	var file bytes.Buffer
	require.NoError(r, gametest.WriteRIF(&file, games, moves, 1))
	r.DropNamed("Made-up games.rif", file.String())
}

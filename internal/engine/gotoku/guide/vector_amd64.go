//go:build !purego

package guide

import "golang.org/x/sys/cpu"

var gather, dense, finish = gatherGo, denseGo, finishGo

func init() {
	if cpu.X86.HasAVX2 {
		gather, dense, finish = gatherAVX2, denseAVX2, finishAVX2
	}
}

//go:noescape
func gatherAVX2(holes *[Holes]Vector, pool *Vector, rows *[Rows]Vector, layout *Layout, in *Input)

//go:noescape
func denseAVX2(out, in *Vector, weights *Dense, bias *Vector)

//go:noescape
func finishAVX2(guesses *Guesses, holes *[Holes]Vector, board *Vector, out *[2]Vector, wanted uint64)

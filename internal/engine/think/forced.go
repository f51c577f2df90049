package think

import (
	"sync"
	"sync/atomic"

	"fiverow/internal/engine/forced"
	"fiverow/internal/engine/stones"
)

// forcedNodes is how long the look for forced wins goes on by itself: over ten seconds on a desktop.
const forcedNodes = 3_000_000

// The look for forced wins runs beside an analysis, so it has a prover of its own. That keeps the proof for when a defence is chosen.
var (
	forcedProver = sync.OnceValue(func() *stones.Prover { return stones.NewProver(tableBytes / 3) })
	forcedBusy   atomic.Bool
)

func findForcedWins(r Request, stop func() bool, send func(Answer)) {
	if len(r.Position.Legal()) == 0 || r.Position.Variant().Dots || r.WinWithin < 0 {
		return
	}
	whenFree(&forcedBusy, stop, func() {
		limits := forced.Limits{Nodes: forcedNodes, Within: r.WinWithin, Stop: stop}
		forced.Study(forcedProver(), r.Position, limits, func(found forced.Report) { send(Answer{Forced: found}) })
	})
}

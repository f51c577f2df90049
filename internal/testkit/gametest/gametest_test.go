package gametest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

func TestReachesEveryGameAndKindOfMove(t *testing.T) {
	tools.Slow(t, "it plays hundreds of games")
	setUps := map[logic.Game]bool{}
	kinds := map[logic.MoveKind]bool{}
	reasons := map[logic.Reason]bool{}
	for seed := range uint64(300) {
		p := Game(seed)
		if rules := p.Rules(); rules.HasSetup() {
			setUps[rules.Game] = true
		}
		for _, m := range p.Moves() {
			kinds[m.Kind] = true
		}
		reasons[p.Outcome().Reason] = true
	}
	assert.Len(t, setUps, len(logic.Games()))
	for _, kind := range append(lastWords, logic.Place, logic.Slide, logic.Dot, logic.Pass) {
		assert.Contains(t, kinds, kind)
	}
	assert.Contains(t, reasons, logic.ByFoul)
}

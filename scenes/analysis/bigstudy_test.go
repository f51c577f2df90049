package analysis_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/scenetest"
)

// bigStudy returns a file with about so many moves, in lines that branch at random.
func bigStudy(tb testing.TB, moves int) string {
	start, err := logic.New(logic.Freestyle.Rules())
	require.NoError(tb, err)
	rng, s := rand.New(rand.NewPCG(1, 2)), record.Record{Position: start}.Study()
	nodes := []*record.Node{s.Start()}
	for len(nodes) < moves {
		n := nodes[rng.IntN(len(nodes))]
		for range 10 {
			if next, err := s.Play(n, logic.Move{To: logic.Point{Col: rng.IntN(15), Row: rng.IntN(15)}}); err == nil {
				n, nodes = next, append(nodes, next)
			}
		}
	}
	return string(s.Record().Five())
}

func TestABigStudyComesInWholeAndIsSavedOnLeaving(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	file := bigStudy(t, 9000)
	require.Greater(t, len(file), 64<<10)
	r.Drop(file)
	assert.Equal(t, len(file), len(r.Saved()))
	assert.Less(t, len(r.Screen.Controls), 15*15+120, "just the rows in view are described")
	current, _ := r.Control(fmt.Sprint("move-", r.Board().Ply()))
	assert.True(t, current.On && current.Y > 0 && current.Y < scenetest.Desktop.Y, "the list shows the move")

	r.Tap("pass")
	r.SetSuspended(true)
	assert.Contains(t, r.Saved(), "pass")
}

// BenchmarkBigStudy reports the longest update while stepping through a study, while adding a move, and when that is saved.
func BenchmarkBigStudy(b *testing.B) {
	for _, moves := range []int{1000, 10_000, 90_000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			r, _ := scenetest.QuietRig(b, scenetest.Desktop)
			r.Drop(bigStudy(b, moves))
			longest := map[string]time.Duration{}
			frame := func(kind string, events ...input.Event) {
				began := time.Now()
				r.Do(events...)
				longest[kind] = max(longest[kind], time.Since(began))
			}
			for b.Loop() {
				frame("step", input.KeyLeft)
				frame("step", input.KeyRight)
				frame("move", input.Activate{ID: "pass"})
				frame("move", input.Activate{ID: "delete"})
				for range 4 * screen.Second {
					frame("save")
				}
			}
			b.ReportMetric(0, "ns/op")
			for kind, d := range longest {
				b.ReportMetric(d.Seconds()*1000, "ms-"+kind)
			}
		})
	}
}

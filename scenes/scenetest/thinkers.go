package scenetest

import (
	"context"
	"testing"

	"fiverow/internal/engine/think"
	"fiverow/internal/ui/paint"
	"fiverow/logic"
)

// QuietRig is a rig whose thinking the test answers, or leaves running.
func QuietRig(tb testing.TB, window paint.Vec) (*Rig, *Manual) {
	r, brain := New(tb, window), &Manual{}
	r.Brain = brain
	return r, brain
}

// Latest returns the last request for a task.
func (m *Manual) Latest(task think.Task) Question {
	for i := len(m.Asked) - 1; i >= 0; i-- {
		if m.Asked[i].Task == task {
			return m.Asked[i]
		}
	}
	return Question{}
}

func (m *Manual) Play(text string) {
	move, err := logic.ParseMove(text)
	if err != nil {
		panic(err)
	}
	m.Last().Answers <- think.Answer{Move: move}
}

// Prompt is the real thinking, done before Ask returns, so that tests count ticks and not time.
type Prompt struct{}

func (Prompt) Ask(_ context.Context, r think.Request) <-chan think.Answer {
	answers := make(chan think.Answer, 2*r.Position.Ply()+1)
	think.Run(r, func() bool { return r.Task == think.Analyse && len(answers) > 0 }, func(a think.Answer) { answers <- a })
	close(answers)
	return answers
}

// Manual keeps each request for the test to answer, or not.
type Manual struct{ Asked []Question }

type Question struct {
	think.Request
	Cancelled func() error
	Answers   chan think.Answer
}

func (m *Manual) Ask(ctx context.Context, r think.Request) <-chan think.Answer {
	m.Asked = append(m.Asked, Question{r, ctx.Err, make(chan think.Answer, 8)})
	return m.Last().Answers
}

func (m *Manual) Last() Question { return m.Asked[len(m.Asked)-1] }

func IdleRig(t *testing.T) *Rig {
	t.Helper()
	r := New(t, Phone)
	r.Brain = &Manual{}
	return r
}

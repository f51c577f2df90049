package scenes

import (
	"context"

	"fiverow/internal/think"
)

// job is one request to the thinker. Stopping drops its channel, so no stale answer can arrive.
type job struct {
	answers <-chan think.Answer
	cancel  context.CancelFunc
}

func (j *job) ask(thinker think.Thinker, r think.Request) {
	j.stop()
	ctx, cancel := context.WithCancel(context.Background())
	*j = job{thinker.Ask(ctx, r), cancel}
}

func (j *job) running() bool { return j.answers != nil }

func (j *job) stop() {
	if j.running() {
		j.cancel()
	}
	*j = job{}
}

// poll returns an answer if one is waiting. The job stops when there will be no more.
func (k *kit) poll(j *job) (think.Answer, bool) {
	select {
	case a, ok := <-j.answers:
		k.stale = true
		if !ok {
			j.stop()
		}
		return a, ok
	default:
		return think.Answer{}, false
	}
}

package think

import "context"

// Job is one request to a thinker. Stopping drops its channel, so no stale answer can arrive. The zero Job is at rest.
type Job struct {
	answers <-chan Answer
	cancel  context.CancelFunc
}

// Ask starts a request, in place of the one before.
func (j *Job) Ask(thinker Thinker, r Request) {
	j.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	*j = Job{thinker.Ask(ctx, r), cancel}
}

// Running reports whether an answer may still come.
func (j *Job) Running() bool { return j.answers != nil }

// Stop cancels the request.
func (j *Job) Stop() {
	if j.Running() {
		j.cancel()
	}
	*j = Job{}
}

// Poll returns an answer if one is waiting. The job stops when there will be no more.
func (j *Job) Poll() (Answer, bool) {
	select {
	case a, ok := <-j.answers:
		if !ok {
			j.Stop()
		}
		return a, ok
	default:
		return Answer{}, false
	}
}

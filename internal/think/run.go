package think

// Run works on one request in the calling goroutine, and passes each answer to emit.
// It calls stop every millisecond or so, and returns with no further answer once that reports true.
func Run(r Request, stop func() bool, emit func(Answer)) { run(r, 1, stop, emit) }

func run(r Request, threads int, stop func() bool, emit func(Answer)) {
	if r.Task == Move && !r.Position.Over() && !stop() {
		emit(Answer{Move: r.Position.Legal()[0]})
	}
}

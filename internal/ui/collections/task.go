package collections

import (
	"slices"

	"fiverow/internal/collection"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

// Task is work in the background that a screen waits for. A nil one has ended.
type Task struct {
	step     func() (done bool)
	progress func() float64
	then     func()
	cancel   func()
	percent  int
	ended    bool
}

// When calls a function with a job's result: at once if the job is done, and else in a later [Shelf.Update].
func When[T any](s *Shelf, job *collection.Job[T], then func(T, error)) *Task {
	return s.run(&Task{step: job.Done, progress: job.Progress, cancel: job.Cancel, then: func() { then(job.Result()) }})
}

func (s *Shelf) run(t *Task) *Task {
	s.advance(t)
	if t.Running() {
		s.tasks = append(s.tasks, t)
	}
	return t
}

func (s *Shelf) advance(t *Task) {
	if !t.Running() {
		return
	}
	t.ended = t.step()
	if percent := int(100 * t.progress()); percent != t.percent || t.ended {
		t.percent = percent
		s.Invalidate(screen.Everything)
	}
	if t.ended {
		t.then()
	}
}

// Update lets one tick pass for all tasks, whichever screen shows.
func (s *Shelf) Update() {
	for _, t := range s.tasks {
		s.advance(t)
	}
	s.tasks = slices.DeleteFunc(s.tasks, func(t *Task) bool { return t.ended })
}

// Busy reports whether any task is running. The test rig waits on it.
func (s *Shelf) Busy() bool { return slices.ContainsFunc(s.tasks, (*Task).Running) }

// Running reports whether the task has yet to end.
func (t *Task) Running() bool { return t != nil && !t.ended }

// Percent returns how much of the task is done.
func (t *Task) Percent() int {
	if !t.Running() {
		return 100
	}
	return t.percent
}

// Cancel ends the task, and drops its result.
func (t *Task) Cancel() {
	if t.Running() {
		t.ended = true
		t.cancel()
	}
}

// Progress is a line of text above a bar that fills.
func Progress(k *screen.Kit, text string, percent int) layout.Box {
	const height = 10
	bar := widgets.Node{Role: access.Text, Label: k.Say(i18n.Percent, percent)}
	bar.Draw = func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Round(r, height/2, widgets.Sunk)
		c.Outline(r, height/2, 1, widgets.Hairline)
		r.W = max(height, r.W*float64(percent)/100)
		c.Round(r, height/2, widgets.Accent)
	}
	return screen.Stack(k.UI.Text(text, widgets.Body.Centred()).Height(28), k.UI.Box(bar).Height(height)).Widths(0, screen.FormWidth)
}

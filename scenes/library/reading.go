package library

import (
	"fiverow/internal/collection"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/collections"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

const readingName = "reading"

// span is a part of the progress bar, in percent.
type span struct{ from, to int }

// A file's games are first told apart, and then read.
var finding, indexing = span{0, 10}, span{10, 100}

// reading shows how far a large file has been read. To leave it is to cancel, and all beneath it stays as it was.
type reading struct {
	screen.NoHooks
	*screen.Kit
	file string
	span span
	task *collections.Task
}

// await calls a function with a job's result, and until then shows its progress.
func await[T any](o fileOpener, file string, part span, job *collection.Job[T], then func(T)) {
	shown := &reading{Kit: o.Kit, file: file, span: part}
	shown.task = collections.When(o.open.CollectionShelf(), job, func(result T, err error) {
		if o.Nav.Top() == shown {
			o.Nav.Back()
		}
		if err != nil {
			o.Nav.Explain(i18n.CannotOpen, o.ErrorWords(err))
			return
		}
		then(result)
	})
	if shown.task.Running() {
		o.Nav.Push(shown)
		o.Nav.Fading = 0 // one part follows the other with no blink
	}
}

func (*reading) Name() string { return readingName }

func (r *reading) Leave() { r.task.Cancel() }

// Update closes the screen if another has covered it, and so ended its task.
func (r *reading) Update() {
	if !r.task.Running() {
		r.Nav.Back()
	}
}

func (r *reading) Describe(area paint.Rect) {
	const longestName = 32
	percent := r.span.from + (r.span.to-r.span.from)*r.task.Percent()/100
	body := layout.Column(2*widgets.Wide,
		collections.Progress(r.Kit, words.Shortened(r.file, longestName), percent),
		r.UI.Button(r.Button("cancel", sprites.IconClose, i18n.Cancel, r.Nav.Back)).Widths(0, 200),
	)
	r.Nav.Page(screen.ListWidth, i18n.ReadingFile, layout.Box{}, layout.Column(0, layout.Space(), body, layout.Space())).Place(area)
}

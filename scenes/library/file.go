package library

import (
	"cmp"
	"errors"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/store/inbox"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// fileOpener takes a game file through the questions that it raises.
type fileOpener struct {
	*screen.Kit
	open Routes
}

// OpenFile brings in a game, or lists a file's games. Whatever was open stays so unless the file can be read.
func OpenFile(k *screen.Kit, open Routes, e input.Open) { fileOpener{k, open}.openFile(e) }

func (o fileOpener) openFile(e input.Open) {
	file, err := record.OpenAs(e.Data, e.Charset)
	err = cmp.Or(e.Err, err)
	switch {
	case err != nil:
		o.Nav.Explain(i18n.CannotOpen, o.ErrorWords(err))
	case needsCharset(file, e.Nth):
		o.askCharset(e, file)
	default:
		o.openGames(file, e.Nth)
	}
}

// openGames opens a file's nth game, or with an nth of 0 its only game or the list of its games.
func (o fileOpener) openGames(file *record.File, nth int) {
	if nth > 0 || file.Source().Games == 1 {
		o.openNth(file, max(1, nth))
		return
	}
	list := &fileList{Kit: o.Kit, file: file, summaries: map[int]record.Summary{}, open: func(nth int) { o.openNth(file, nth) }}
	o.Nav.Change(1+max(0, o.Nav.Index(Name)), list) // above My games if the player came that way, and else above the menu
}

func (o fileOpener) openNth(file *record.File, nth int) {
	read, warnings, err := file.Load(nth)
	if err != nil {
		o.Nav.Explain(i18n.CannotOpen, o.ErrorWords(err))
		return
	}
	if file.Source().Link {
		o.open.OpenLink(read)
		// A link may bring a question of its own, which a dialog would replace.
		for _, warning := range warnings {
			o.Nav.Notify(o.WarningLine(warning))
		}
		return
	}
	game, fits := o.importWhole(read, file.Source())
	if !fits {
		o.Nav.Explain(i18n.CannotOpen, o.Say(i18n.DoesNotFit))
		return
	}
	if game.Study || game.Over() || game.HasNotes() {
		o.open.OpenReviewAlone(game)
	} else {
		o.open.OpenGame(game)
	}
	o.showWarnings(append(warnings, inbox.ImportWarnings(read)...))
}

// importWhole stores a file's game, unless the storage is too full for it. Where nothing at all can be stored, it is kept in memory.
func (o fileOpener) importWhole(read record.Record, source record.Source) (game *store.Game, fits bool) {
	add := func() { game = inbox.Import(o.Store, read, source) }
	err := o.Store.Atomically(add)
	if errors.Is(err, kv.Unwritable) {
		add()
	}
	return game, !errors.Is(err, kv.Full)
}

// showWarnings says what was left out or changed when a file was opened.
func (o fileOpener) showWarnings(warnings []record.Warning) {
	if len(warnings) == 0 {
		return
	}
	lines := o.WarningLines(warnings)
	o.Nav.OpenDialog(o.Say(i18n.AboutThisFile), func() layout.Box {
		var boxes []layout.Box
		for _, line := range lines {
			boxes = append(boxes, o.UI.Paragraph(line, widgets.Body))
		}
		ok := screen.Primary(o.Button("ok", sprites.IconCheck, i18n.OK, o.Nav.CloseDialog))
		return layout.Column(widgets.Wide, append(boxes, o.UI.Button(ok))...)
	})
	o.Announce(strings.Join(lines, " "))
}

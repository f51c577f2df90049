package library

import (
	"errors"
	"path"
	"strings"

	"fiverow/internal/collection"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/store/inbox"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/collections"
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
	if o.Nav.Top().Name() == readingName {
		o.Nav.Back() // the new file takes the place of the one that is being read
	}
	if e.Err != nil {
		o.Nav.Explain(i18n.CannotOpen, o.ErrorWords(e.Err))
		return
	}
	await(o, e.Name, finding, collection.Open(e.Content(), e.Charset), func(file *record.File) {
		if needsCharset(file, e.Nth) {
			o.askCharset(e, file)
		} else {
			o.openGames(e, file)
		}
	})
}

// openGames opens the game that was asked for, or else the file's only game or the list of its games.
func (o fileOpener) openGames(e input.Open, file *record.File) {
	if e.Nth > 0 || file.Source().Games == 1 {
		o.openNth(file.Load, max(1, e.Nth), file.Source())
		return
	}
	source := file.Source()
	await(o, e.Name, indexing, collection.Read(file), func(games *collection.Collection) {
		list := newBrowser(o.Kit, o.open, collections.FromFile(strings.TrimSuffix(e.Name, path.Ext(e.Name)), games))
		list.take = func(nth int) { o.openNth(games.Load, nth, source) }
		// It lies above My games and the collections if the player came that way, and else above the menu.
		o.Nav.Change(1+max(0, o.Nav.Index(Name), o.Nav.Index(shelfName)), list)
	})
}

func (o fileOpener) openNth(load func(nth int) (record.Record, []record.Warning, error), nth int, source record.Source) {
	read, warnings, err := load(nth)
	if err != nil {
		o.Nav.Explain(i18n.CannotOpen, o.ErrorWords(err))
		return
	}
	if source.Link {
		o.open.OpenLink(read)
		// A link may bring a question of its own, which a dialog would replace.
		for _, warning := range warnings {
			o.Nav.Notify(o.WarningLine(warning))
		}
		return
	}
	game, fits := o.importWhole(read, source)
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

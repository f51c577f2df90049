package scenes

import (
	"cmp"
	"errors"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/logic/record"
)

// fileOpener takes a game file through the questions that it raises.
type fileOpener struct {
	*kit
	open libraryRoutes
}

// openGameFile brings in a game, or lists a file's games. Whatever was open stays so unless the file can be read.
func openGameFile(k *kit, open libraryRoutes, e input.Open) { fileOpener{k, open}.openFile(e) }

func (o fileOpener) openFile(e input.Open) {
	file, err := record.OpenAs(e.Data, e.Charset)
	err = cmp.Or(e.Err, err)
	switch {
	case err != nil:
		o.nav.explain(i18n.CannotOpen, o.errorWords(err))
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
	list := &fileList{kit: o.kit, file: file, summaries: map[int]record.Summary{}, open: func(nth int) { o.openNth(file, nth) }}
	o.nav.change(1+max(0, o.nav.index(libraryName)), list)
}

func (o fileOpener) openNth(file *record.File, nth int) {
	read, warnings, err := file.Load(nth)
	if err != nil {
		o.nav.explain(i18n.CannotOpen, o.errorWords(err))
		return
	}
	if file.Source().Link {
		o.open.openLink(read)
		// A link may bring a question of its own, which a dialog would replace.
		for _, warning := range warnings {
			o.nav.notify(o.warningLine(warning))
		}
		return
	}
	game, fits := o.importWhole(read, file.Source())
	if !fits {
		o.nav.explain(i18n.CannotOpen, o.say(i18n.DoesNotFit))
		return
	}
	if game.Study || game.Over() || game.HasNotes() {
		o.open.reviewAlone(game)
	} else {
		o.open.game(game)
	}
	o.tellOfFile(append(warnings, store.ImportWarnings(read)...))
}

// importWhole stores a file's game, unless the storage is too full for it. Where nothing at all can be stored, it is kept in memory.
func (o fileOpener) importWhole(read record.Record, source record.Source) (game *store.Game, fits bool) {
	add := func() { game, _ = o.store.Import(read, source) }
	err := o.store.Atomically(add)
	if errors.Is(err, store.Unwritable) {
		add()
	}
	return game, !errors.Is(err, store.Full)
}

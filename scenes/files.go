package scenes

import (
	"cmp"
	"errors"

	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/store"
	"fiverow/logic/record"
)

// openFile brings in a game, or lists a file's games. Whatever was open stays so unless the file can be read.
func (r *router) openFile(e input.Open) {
	if r.openInvitation(e.Data) {
		return
	}
	if store.IsBackup(e.Data) {
		r.roster.backup.open(e.Data)
		return
	}
	file, err := record.OpenAs(e.Data, e.Charset)
	err = cmp.Or(e.Err, err)
	switch {
	case err != nil:
		r.nav.explain(i18n.CannotOpen, r.errorWords(err))
	case needsCharset(file, e.Nth):
		r.askCharset(e, file)
	default:
		r.openGames(file, e.Nth)
	}
}

// openGames opens a file's nth game, or with an nth of 0 its only game or the list of its games.
func (r *router) openGames(file *record.File, nth int) {
	if nth > 0 || file.Source().Games == 1 {
		r.openNth(file, max(1, nth))
		return
	}
	list := &fileList{kit: r.kit, nav: r.nav, file: file, summaries: map[int]record.Summary{}, open: func(nth int) { r.openNth(file, nth) }}
	r.nav.change(1+max(0, r.nav.index(libraryName)), list)
}

func (r *router) openNth(file *record.File, nth int) {
	read, warnings, err := file.Load(nth)
	if err != nil {
		r.nav.explain(i18n.CannotOpen, r.errorWords(err))
		return
	}
	if file.Source().Link {
		r.openLink(read)
		// A link may bring a question of its own, which a dialog would replace.
		for _, warning := range warnings {
			r.nav.notify(r.warningLine(warning))
		}
		return
	}
	game, fits := r.importWhole(read, file.Source())
	if !fits {
		r.nav.explain(i18n.CannotOpen, r.say(i18n.DoesNotFit))
		return
	}
	r.closeSession()
	if game.Study || game.Over() || game.HasNotes() {
		r.reviewAlone(game)
	} else {
		r.game(game)
	}
	r.tellOfFile(append(warnings, store.ImportWarnings(read)...))
}

// importWhole stores a file's game, unless the storage is too full for it. Where nothing at all can be stored, it is kept in memory.
func (r *router) importWhole(read record.Record, source record.Source) (game *store.Game, fits bool) {
	add := func() { game, _ = r.store.Import(read, source) }
	err := r.store.Atomically(add)
	if errors.Is(err, store.Unwritable) {
		add()
	}
	return game, !errors.Is(err, store.Full)
}

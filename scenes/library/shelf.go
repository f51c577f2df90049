package library

import (
	"strconv"

	"fiverow/internal/collection"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/collections"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

const shelfName = "collections"

// shelfList lists the collections: the player's own games, and those that were kept.
type shelfList struct {
	screen.NoHooks
	*screen.Kit
	shelf *collections.Shelf
	open  Routes
	pane  widgets.Pane
}

func (*shelfList) Name() string { return shelfName }

func (s *shelfList) Enter() { s.shelf.List(func() {}) }

func (s *shelfList) Describe(area paint.Rect) {
	own := s.Button("own-games", sprites.IconPeople, i18n.OwnGames, func() { s.browse(s.shelf.OwnGames()) })
	rows := []layout.Box{s.UI.Row(widgets.Row{Button: own, Detail: s.Say(i18n.AboutOwnGames)})}
	for i, kept := range s.shelf.Kept {
		rows = append(rows, s.row(input.ID("collection-"+strconv.Itoa(i+1)), kept))
	}
	about := i18n.AboutCollections
	if len(s.shelf.Kept) == 0 {
		about = i18n.HowToCollect
	}
	rows = append(rows, s.UI.Paragraph(s.Say(about), widgets.Body.Sized(15).In(widgets.Muted)).Pad(widgets.Tight, widgets.Gap))
	pick := s.UI.Button(s.Button("open-file", sprites.IconFolder, i18n.OpenFile, s.Host.PickFile))
	rows = append(rows, layout.If(s.Host.Abilities().PickFile, pick))
	s.Nav.Page(screen.ListWidth, i18n.Collections, layout.Box{}, s.UI.Scrolling(&s.pane, screen.Stack(rows...))).Place(area)
}

// row opens a collection. The button that removes it lies over its end.
func (s *shelfList) row(id input.ID, kept collection.Kept) layout.Box {
	name, detail := collections.KeptWords(s.Words, kept)
	row := widgets.Row{
		Button: widgets.Button{ID: id, Icon: sprites.IconBook, Label: name, Do: func() { s.browse(s.shelf.Open(kept)) }},
		Detail: detail, Spare: widgets.Finger - widgets.Gap,
	}
	remove := screen.Bare(s.Button(id+"-remove", sprites.IconDelete, i18n.RemoveCollection, func() {
		yes := s.Button("yes", sprites.IconDelete, i18n.RemoveCollection, func() { s.shelf.Remove(kept) })
		s.Nav.Warn(i18n.RemoveCollection, s.Say(i18n.AskToRemove, name), yes)
	}))
	remove.Spoken = remove.Label + ": " + name
	return layout.Row(0, layout.Space(), s.UI.Button(remove).Height(widgets.RowHeight)).Over(s.UI.Row(row).At).Height(widgets.RowHeight)
}

func (s *shelfList) browse(source *collections.Source) {
	s.shelf.Choose(source)
	s.Nav.Push(newBrowser(s.Kit, s.open, source))
}

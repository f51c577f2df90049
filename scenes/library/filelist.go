package library

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

const (
	FileListName   = "file"
	fileListHeight = 60
	shortFileList  = 8 // games that need no search
	searchSlice    = 4 * time.Millisecond
)

// FileList lists the games of a file that holds several. It reads just those whose rows are described, until it is searched.
type FileList struct {
	screen.NoHooks
	*screen.Kit
	file *record.File
	open func(nth int)

	Summaries map[int]record.Summary // by a game's index in the file
	text      string
	searched  int   // how many games have been held against the text
	found     []int // the indexes of those that fit
	pane      widgets.Pane
}

func (*FileList) Name() string { return FileListName }

func (f *FileList) Enter() { f.Update() }

func (f *FileList) searching() bool { return strings.TrimSpace(f.text) != "" }

func (f *FileList) rowCount() int {
	if f.searching() {
		return len(f.found)
	}
	return f.file.Source().Games
}

func (f *FileList) summary(i int) record.Summary {
	if _, known := f.Summaries[i]; !known {
		f.Summaries[i] = f.file.Summary(i + 1)
		f.Invalidate(screen.Everything)
	}
	return f.Summaries[i]
}

func (f *FileList) Update() {
	if !f.searching() {
		for _, i := range f.pane.Rows(fileListHeight, f.rowCount()) {
			f.summary(i)
		}
		return
	}
	// A search goes on for a part of each frame, so that typing stays quick.
	wanted := strings.Fields(plainLetters(f.text))
	for began := time.Now(); f.searched < f.file.Source().Games && time.Since(began) < searchSlice; f.searched++ {
		names, number := f.summary(f.searched).Players, strconv.Itoa(f.searched+1)
		text := plainLetters(strings.Join(names[:], " "))
		if !slices.ContainsFunc(wanted, func(word string) bool { return word != number && !strings.Contains(text, word) }) {
			f.found = append(f.found, f.searched)
		}
		f.Invalidate(screen.Everything)
	}
}

func (f *FileList) Describe(area paint.Rect) {
	count := f.file.Source().Games
	_, area = f.Nav.CutPage(area, i18n.ChooseAGame)
	if count > shortFileList {
		f.UI.Field(widgets.Field{
			ID: "search-text", Label: f.Say(i18n.Search), Hint: f.Say(i18n.NameOrNumber), Value: &f.text, Limit: 80,
			Changed: func() { f.searched, f.found, f.pane = 0, nil, widgets.Pane{} },
		}).At(area.CutTop(widgets.FieldHeight(1), widgets.Tight))
	}
	about := f.Count(i18n.FileHolds, count)
	if f.searching() {
		about = f.Say(i18n.FoundAmong, len(f.found), f.searched)
	}
	f.UI.Text(about, widgets.Small).At(area.CutTop(24, widgets.Tight).Inset(widgets.Tight, 0))
	f.UI.CutList(&f.pane, area, fileListHeight, f.rowCount(), func(i int, r paint.Rect) {
		if f.searching() {
			i = f.found[i]
		}
		game, known := f.Summaries[i]
		if !known {
			return
		}
		name := func(c logic.Colour) string {
			return cmp.Or(words.ShortName(game.Players[c]), f.Say(words.ColourText(c)))
		}
		row := widgets.Row{Button: widgets.Button{
			ID: input.ID("nth-" + strconv.Itoa(i+1)), Icon: sprites.IconGames, Do: func() { f.open(i + 1) },
			Label: strconv.Itoa(i+1) + ". " + name(logic.Black) + " – " + name(logic.White),
		}}
		row.Detail = f.Say(topics.Games[game.Game].Name) + " · " + f.Say(words.ResultTexts[game.Result]) + " · " + f.Count(i18n.Moves, game.Moves)
		if game.Err != nil {
			row.Icon, row.Detail = sprites.IconClose, f.Say(i18n.CannotOpen)
		}
		f.UI.Row(row).At(r)
	})
}

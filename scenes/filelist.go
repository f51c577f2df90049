package scenes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

const (
	fileListName   = "file"
	fileListHeight = 60
	shortFileList  = 8 // games that need no search
	searchSlice    = 4 * time.Millisecond
)

// fileList lists the games of a file that holds several. It reads just those whose rows are described, until it is searched.
type fileList struct {
	noHooks
	*kit
	file *record.File
	open func(nth int)

	summaries map[int]record.Summary // by a game's index in the file
	text      string
	searched  int   // how many games have been held against the text
	found     []int // the indexes of those that fit
	pane      widgets.Pane
}

func (*fileList) name() string { return fileListName }

func (f *fileList) enter() { f.update() }

func (f *fileList) searching() bool { return strings.TrimSpace(f.text) != "" }

func (f *fileList) rowCount() int {
	if f.searching() {
		return len(f.found)
	}
	return f.file.Source().Games
}

func (f *fileList) summary(i int) record.Summary {
	if _, known := f.summaries[i]; !known {
		f.summaries[i] = f.file.Summary(i + 1)
		f.invalidate(allParts)
	}
	return f.summaries[i]
}

func (f *fileList) update() {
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
		f.invalidate(allParts)
	}
}

var resultTexts = map[record.Result]i18n.Text{
	record.NoResult: i18n.NoResult, record.BlackWon: i18n.BlackWon, record.WhiteWon: i18n.WhiteWon, record.Drawn: i18n.Draw,
}

func (f *fileList) describe(area paint.Rect) {
	count := f.file.Source().Games
	_, area = f.nav.page(area, i18n.ChooseAGame)
	if count > shortFileList {
		f.ui.Field(area.CutTop(widgets.FieldHeight(1), widgets.Tight), widgets.Field{
			ID: "search-text", Label: f.say(i18n.Search), Hint: f.say(i18n.NameOrNumber), Value: &f.text, Limit: 80,
			Changed: func() { f.searched, f.found, f.pane = 0, nil, widgets.Pane{} },
		})
	}
	about := f.count(i18n.FileHolds, count)
	if f.searching() {
		about = f.say(i18n.FoundAmong, len(f.found), f.searched)
	}
	f.ui.Text(area.CutTop(24, widgets.Tight).Inset(widgets.Tight, 0), about, widgets.Small)
	f.ui.List(&f.pane, area, fileListHeight, f.rowCount(), func(i int, r paint.Rect) {
		if f.searching() {
			i = f.found[i]
		}
		game, known := f.summaries[i]
		if !known {
			return
		}
		name := func(c logic.Colour) string { return cmp.Or(shortName(game.Players[c]), f.say(colourText(c))) }
		row := widgets.Row{Button: widgets.Button{
			ID: input.ID("nth-" + strconv.Itoa(i+1)), Icon: sprites.IconGames, Do: func() { f.open(i + 1) },
			Label: strconv.Itoa(i+1) + ". " + name(logic.Black) + " – " + name(logic.White),
		}}
		row.Detail = f.say(gameWords[game.Game].name) + " · " + f.say(resultTexts[game.Result]) + " · " + f.count(i18n.Moves, game.Moves)
		if game.Err != nil {
			row.Icon, row.Detail = sprites.IconClose, f.say(i18n.CannotOpen)
		}
		f.ui.Row(r, row)
	})
}

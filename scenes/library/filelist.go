package library

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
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
	shortFileList = 8                    // so many games need no search
	searchPerTick = 4 * time.Millisecond // a search takes just a part of each frame, so that typing stays quick
)

// fileList lists the games of a file that holds several. It reads just those that are in view, until it is searched.
// A game is known by its number in the file, from 1.
type fileList struct {
	screen.NoHooks
	*screen.Kit
	file *record.File
	open func(nth int)

	summaries map[int]record.Summary
	text      string
	searched  int   // how many games the search has looked at
	found     []int // those of them that match the text
	pane      widgets.Pane
}

func (*fileList) Name() string { return FileListName }

func (f *fileList) Enter() { f.Update() }

func (f *fileList) Update() {
	if f.searching() {
		f.searchOn()
		return
	}
	for _, row := range f.pane.Rows(widgets.RowHeight, f.games()) {
		f.summary(row + 1)
	}
}

func (f *fileList) games() int { return f.file.Source().Games }

func (f *fileList) searching() bool { return strings.TrimSpace(f.text) != "" }

// summary reads a game's summary, unless it has been read before.
func (f *fileList) summary(nth int) record.Summary {
	if _, known := f.summaries[nth]; !known {
		f.summaries[nth] = f.file.Summary(nth)
		f.Invalidate(screen.Everything)
	}
	return f.summaries[nth]
}

func (f *fileList) restartSearch() {
	f.searched, f.found = 0, nil
	f.pane = widgets.Pane{}
}

// searchOn looks at some more games. One matches if each word is its number or a part of a player's name.
func (f *fileList) searchOn() {
	wanted := strings.Fields(plainLetters(f.text))
	for began := time.Now(); f.searched < f.games() && time.Since(began) < searchPerTick; f.searched++ {
		nth := f.searched + 1
		players := f.summary(nth).Players
		names := plainLetters(strings.Join(players[:], " "))
		missing := func(word string) bool { return word != strconv.Itoa(nth) && !strings.Contains(names, word) }
		if !slices.ContainsFunc(wanted, missing) {
			f.found = append(f.found, nth)
		}
		f.Invalidate(screen.Everything)
	}
}

func (f *fileList) Describe(area paint.Rect) {
	field := f.UI.Field(widgets.Field{
		ID: "search-text", Label: f.Say(i18n.Search), Hint: f.Say(i18n.NameOrNumber),
		Value: &f.text, Limit: longestSearch, Changed: f.restartSearch,
	})
	about := f.Count(i18n.FileHolds, f.games())
	list := f.UI.List(&f.pane, widgets.RowHeight, f.games(), func(i int) layout.Box { return f.row(i + 1) })
	if f.searching() {
		about = f.Say(i18n.FoundAmong, len(f.found), f.searched)
		list = f.UI.List(&f.pane, widgets.RowHeight, len(f.found), func(i int) layout.Box { return f.row(f.found[i]) })
	}
	f.Nav.Page(screen.ListWidth, i18n.ChooseAGame, layout.Box{}, layout.Column(widgets.Tight,
		layout.If(f.games() > shortFileList, field),
		f.UI.Text(about, widgets.Small).Height(24).Pad(widgets.Tight, 0),
		list,
	)).Place(area)
}

// row opens a game. It is nothing until the game's summary has been read.
func (f *fileList) row(nth int) layout.Box {
	game, known := f.summaries[nth]
	if !known {
		return layout.Box{}
	}
	name := func(c logic.Colour) string {
		return cmp.Or(words.ShortName(game.Players[c]), f.Say(words.ColourText(c)))
	}
	row := widgets.Row{Button: widgets.Button{
		ID: input.ID("nth-" + strconv.Itoa(nth)), Icon: sprites.IconGames, Do: func() { f.open(nth) },
		Label: strconv.Itoa(nth) + ". " + name(logic.Black) + " – " + name(logic.White),
	}}
	row.Detail = f.Say(topics.Games[game.Game].Name) + " · " + f.Say(words.ResultTexts[game.Result]) + " · " + f.Count(i18n.Moves, game.Moves)
	if game.Err != nil {
		row.Icon, row.Detail = sprites.IconClose, f.Say(i18n.CannotOpen)
	}
	return f.UI.Row(row)
}

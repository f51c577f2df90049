package scenes

import (
	"cmp"
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

const (
	fileListName   = "file"
	fileListHeight = 60
)

// fileList lists the games of a file that holds several. It reads just those whose rows are described.
type fileList struct {
	noHooks
	*kit
	nav  *navigator
	file *record.File
	open func(nth int)

	summaries map[int]record.Summary // by row
	pane      widgets.Pane
}

func (*fileList) name() string { return fileListName }

func (f *fileList) enter() { f.update() }

func (f *fileList) rows() []int { return f.pane.Rows(fileListHeight, f.file.Source().Games) }

func (f *fileList) update() {
	for _, i := range f.rows() {
		if _, known := f.summaries[i]; !known {
			f.summaries[i], f.stale = f.file.Summary(i+1), true
		}
	}
}

var resultTexts = map[record.Result]i18n.Text{
	record.NoResult: i18n.NoResult, record.BlackWon: i18n.BlackWon, record.WhiteWon: i18n.WhiteWon, record.Drawn: i18n.Draw,
}

func (f *fileList) describe(area paint.Rect) {
	count := f.file.Source().Games
	_, area = f.nav.page(area, i18n.ChooseAGame)
	f.ui.Text(area.CutTop(24, widgets.Tight).Inset(widgets.Tight, 0), f.say(i18n.FileHolds, count), widgets.Small)
	f.ui.List(&f.pane, area, fileListHeight, count, func(i int, r paint.Rect) {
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

// Package picker is the screen on which a file is picked, for a host that has no dialog for that.
package picker

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fiverow/internal/i18n"
	"fiverow/internal/platform/disk"
	"fiverow/internal/platform/zone"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// Name is the screen's name.
const Name = "picker"

// extensions are those of the files that are listed at first. What a file holds is told by its content alone.
var extensions = strings.Fields(".five .fivebackup .sgf .psq .pgn .rif .rec .pos .lib .sav .txt .xml")

// listing is what the disk has answered.
type listing struct {
	folder  string
	entries []disk.Entry
	err     error
	file    string // set in place of all else, if a typed path leads to a file
	missing bool   // or this, if it leads nowhere
}

type picker struct {
	screen.NoHooks
	*screen.Kit
	open func(path string)

	listing
	waiting  chan listing // nil unless the disk is being asked
	typed    string
	allFiles bool
	shown    []disk.Entry
	pane     widgets.Pane
}

// New returns the screen, which looks at the folder that the request names, or else at the downloads.
func New(k *screen.Kit, request input.Browse) screen.Scene {
	p := &picker{Kit: k, open: request.Open}
	p.goTo(func() string {
		if e, ok := disk.Look(request.Folder); ok && e.IsFolder {
			return request.Folder
		}
		return disk.Downloads()
	})
	return p
}

func (*picker) Name() string { return Name }

// ask works in the background, as a drive may be slow. An answer to an earlier question is dropped.
func (p *picker) ask(answer func() listing) {
	waiting := make(chan listing, 1)
	p.waiting = waiting
	go func() { waiting <- answer() }()
}

func list(folder string) listing {
	entries, err := disk.List(folder)
	return listing{folder: folder, entries: entries, err: err}
}

func (p *picker) goTo(folder func() string) { p.ask(func() listing { return list(folder()) }) }

func (p *picker) Update() {
	select {
	case answer := <-p.waiting:
		p.waiting = nil
		p.take(answer)
		p.Invalidate(screen.Everything)
	default:
	}
}

func (p *picker) take(answer listing) {
	switch {
	case answer.missing:
		p.Nav.Notify(p.Say(i18n.NoSuchPath))
	case answer.file != "":
		p.pick(answer.file)
	default:
		p.listing, p.typed = answer, ""
		p.narrow()
		p.Announce(printable(p.folder))
		if strings.HasPrefix(string(p.UI.Focus()), "entry-") {
			p.UI.ReturnFocus(p.firstControl())
		}
	}
}

func (p *picker) pick(path string) {
	p.Nav.Back()
	p.open(path)
}

func (p *picker) choose(e disk.Entry) {
	if e.IsFolder {
		p.goTo(func() string { return e.Path })
	} else {
		p.pick(e.Path)
	}
}

// narrow lists the entries whose names hold what was typed. Until something is, it leaves out the files that seem to be no games.
func (p *picker) narrow() {
	wanted := strings.ToLower(strings.TrimSpace(p.typed))
	p.shown = slices.DeleteFunc(slices.Clone(p.entries), func(e disk.Entry) bool {
		name := strings.ToLower(e.Name)
		if wanted != "" {
			return !strings.Contains(name, wanted)
		}
		return !p.allFiles && !e.IsFolder && !slices.Contains(extensions, filepath.Ext(name))
	})
	p.pane = widgets.Pane{}
}

// submit follows a typed path, or else takes the one entry that is left.
func (p *picker) submit() {
	folder, typed, shown := p.folder, p.typed, p.shown
	if strings.TrimSpace(typed) == "" {
		return
	}
	p.ask(func() listing {
		e, found := disk.Look(disk.Resolve(folder, typed))
		switch {
		case !found && len(shown) != 1:
			return listing{missing: true}
		case !found:
			e = shown[0]
		}
		if e.IsFolder {
			return list(e.Path)
		}
		return listing{file: e.Path}
	})
}

func (p *picker) goUp() {
	parent := disk.Parent(p.folder)
	p.goTo(func() string { return parent })
}

// Key goes up by Backspace, as file managers do.
func (p *picker) Key(key input.Key) bool {
	goesUp := key == input.KeyDelete && !p.UI.Typing() && p.folder != ""
	if goesUp {
		p.goUp()
	}
	return goesUp
}

func (p *picker) Describe(area paint.Rect) {
	const sideWidth = 200
	find := widgets.Field{
		ID: "find", Label: p.Say(i18n.FindOrPath), Hint: p.Say(i18n.FindOrPath), Value: &p.typed, Limit: 1000, Literal: true,
		Changed: p.narrow, Submit: p.submit,
	}
	all := p.UI.Switch("all-files", p.Say(i18n.AllFiles), "", &p.allFiles, p.narrow).Height(widgets.FieldHeight(1))
	places := p.places()
	var body layout.Box
	if area.W >= 3*sideWidth {
		var side []layout.Box
		for _, place := range places {
			side = append(side, p.UI.Row(widgets.Row{Button: place}).Heights(widgets.Finger, widgets.ButtonHeight))
		}
		body = layout.Row(widgets.Wide,
			layout.Column(widgets.Tight, append(side, all.Heights(widgets.Finger, widgets.ButtonHeight))...).Top().Width(sideWidth),
			screen.Stack(p.pathRow(), p.UI.Field(find), p.list()),
		)
	} else {
		body = screen.Stack(p.UI.Toolbar(len(places), places...).Height(56), p.pathRow(), p.UI.Field(find), p.list(), all)
	}
	p.Nav.Page(screen.ListWidth+sideWidth, i18n.OpenFile, layout.Box{}, body).Place(area)
	p.UI.StartAt(p.firstControl())
}

func (p *picker) firstControl() input.ID {
	if len(p.shown) == 0 {
		return "up"
	}
	return entryID(p.shown[0])
}

func entryID(e disk.Entry) input.ID { return input.ID("entry-" + e.Name) }

func (p *picker) places() []widgets.Button {
	place := func(id input.ID, icon sprites.Icon, label i18n.Text, folder func() string) widgets.Button {
		return p.Button(id, icon, label, func() { p.goTo(folder) })
	}
	return []widgets.Button{
		place("downloads", sprites.IconSave, i18n.DownloadsFolder, disk.Downloads),
		place("documents", sprites.IconBook, i18n.DocumentsFolder, disk.Documents),
		place("desktop", sprites.IconPicture, i18n.DesktopFolder, disk.Desktop),
		place("home", sprites.IconHome, i18n.HomeFolder, disk.Home),
	}
}

func (p *picker) pathRow() layout.Box {
	up := screen.Bare(p.Button("up", sprites.IconPromote, i18n.ParentFolder, p.goUp))
	up.Repeats = true
	style := widgets.Strong.Sized(15)
	path := layout.Choosing(func(room paint.Rect) layout.Box { return p.UI.Text(fitted(p.folder, style, room.W), style) })
	return layout.Row(widgets.Tight, p.UI.Button(screen.Enabled(up, p.folder != "" && p.folder != disk.Top)), path).Height(widgets.Finger)
}

func (p *picker) list() layout.Box {
	const rowHeight, roomForIcon = 52, 90
	if len(p.shown) == 0 {
		return p.UI.Text(p.whyEmpty(), widgets.Body.Centred().In(widgets.Muted))
	}
	return p.UI.List(&p.pane, rowHeight, len(p.shown), func(i int) layout.Box {
		e := p.shown[i]
		row := widgets.Row{Button: widgets.Button{ID: entryID(e), Icon: sprites.IconFolder, Do: func() { p.choose(e) }}}
		if e.IsFolder {
			row.Mark, row.MarkLabel = sprites.IconRight, p.Say(i18n.KindFolder)
		} else {
			row.Icon = sprites.IconList
			row.Detail = p.sizeWords(e.Size) + " · " + zone.In(e.Changed).Format(p.Say(i18n.DateLayout))
		}
		return layout.Choosing(func(room paint.Rect) layout.Box {
			row.Label = fitted(e.Name, widgets.Strong, room.W-roomForIcon)
			return p.UI.Row(row).Height(rowHeight)
		})
	})
}

func (p *picker) sizeWords(bytes int64) string {
	if kilobytes := (bytes + 1<<10 - 1) >> 10; kilobytes < 10<<10 {
		return p.Say(i18n.Kilobytes, strconv.FormatInt(kilobytes, 10))
	}
	return p.Say(i18n.Megabytes, strconv.FormatInt(bytes>>20, 10))
}

func (p *picker) whyEmpty() string {
	switch {
	case p.folder == "":
		return ""
	case strings.ContainsAny(p.typed, `/\~`):
		return p.Say(i18n.EnterOpensPath)
	case p.err != nil:
		return p.Say(i18n.FolderUnreadable)
	case p.typed != "":
		return p.Say(i18n.NoSuchPath)
	case len(p.entries) > 0:
		return p.Say(i18n.NoGameFiles)
	}
	return p.Say(i18n.NoFiles)
}

// fitted leaves out as much of the middle of a name or a path as it takes to fit a width.
func fitted(text string, style widgets.Style, width float64) string {
	text = printable(text)
	letters := []rune(text)
	for kept := min(len(letters)-1, int(width/3)); kept > 0 && style.Width(text) > width; kept-- {
		text = string(letters[:kept/3]) + "…" + string(letters[len(letters)-(kept-kept/3):])
	}
	return text
}

func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return '?'
	}, name)
}

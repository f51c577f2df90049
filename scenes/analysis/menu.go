package analysis

import (
	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// openActions shows what else can be done with the game, or with the board that is shown.
func (r *Review) openActions() {
	r.save()
	p := r.shown()
	edit := func() { openEditorAt(r.Kit, r.routes, p.AsSetup()) }
	shared := r.share.Stored(r.Game, func() {})
	shared.Analysed = p
	r.Nav.OpenActions(r.GameTitle(r.Game), func() []widgets.Button {
		allowed := session.HelpAllowed(r.Game)
		buttons := []widgets.Button{
			screen.Enabled(r.Button("play-from", sprites.IconPlay, i18n.PlayFromHere, r.playOn), allowed && !p.Over()),
			screen.Enabled(r.Button("edit", sprites.IconPencil, i18n.EditPosition, edit), allowed),
			r.Button("new-board", sprites.IconPlus, i18n.NewBoard, r.newBoard),
		}
		if !r.Prefs.Child {
			buttons = append(buttons, r.studyTools()...)
			buttons = append(buttons, r.paperTools()...)
		}
		buttons = append(buttons, r.share.ShareButton(shared), r.Button("settings", sprites.IconSettings, i18n.Settings, r.routes.OpenSettings))
		if r.panel.Symmetry != logic.Identity {
			buttons = append(buttons, r.viewButton("usual-view", sprites.IconUndo, i18n.UsualView, logic.Identity))
		}
		return buttons
	})
}

// studyTools returns the menu's entries that a child does not get.
func (r *Review) studyTools() []widgets.Button {
	now := r.panel.Symmetry
	return []widgets.Button{
		r.viewButton("turn", sprites.IconAgain, i18n.TurnBoard, now.Then(logic.QuarterTurn)),
		r.viewButton("mirror", sprites.IconMirror, i18n.MirrorBoard, now.Then(logic.Mirror)),
	}
}

func (r *Review) viewButton(id input.ID, icon sprites.Icon, label i18n.Text, s logic.Symmetry) widgets.Button {
	return r.Button(id, icon, label, func() { r.turnBoard(s) })
}

// turnBoard changes how the board lies on the screen. The game and the names of its points stay as they are.
func (r *Review) turnBoard(s logic.Symmetry) {
	r.panel.Symmetry = s
	size := r.shown().Rules().Size
	corner := func(col int) string { return s.Inverse().Point(logic.Point{Col: col}, size).String() }
	r.Announce(r.Say(i18n.CornerIs, corner(0), corner(size-1)))
	r.Invalidate(screen.Everything)
}

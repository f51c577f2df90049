package scenes

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/scenes/online"
	"fiverow/sprites"
)

const (
	PlayName   = "play"
	ResultName = "result"
)

// gameScreen is what the play and result scenes share. They hand it to each other as the game ends or reopens.
type gameScreen struct {
	*screen.Kit
	session *ShownGame
	share   *share.Sharing
	open    interface {
		openNext(m match.Match, after *store.Game)
		Resume(*store.Game)
		Invite(match.Match)
		OpenReview(*store.Game)
		openMoments(*store.Game)
		openRules(logic.Rules)
		OpenSettings()
	}
}

// scene returns the scene for the game as it stands. With fresh it has just come to that.
func (g gameScreen) scene(fresh bool) screen.Scene {
	if live := g.session.Game.Live; live.Open && !live.Gone {
		return online.NewInvitation(g.Kit, g.session.Session, &g.session.onChange, func() screen.Scene { return g.scene(false) })
	}
	if g.session.Game.Forked() {
		return &fork{gameScreen: g}
	}
	if g.session.Game.Over() {
		return &Result{gameScreen: g, fresh: fresh}
	}
	return &Play{gameScreen: g}
}

func (g gameScreen) send() {
	g.share.Send(g.session.Game, g.session.Edit)
}

func (g gameScreen) undoButton() widgets.Button {
	b := screen.Enabled(g.Button("undo", sprites.IconUndo, i18n.UndoMove, g.session.Undo), g.session.CanRequest(match.TakeBack))
	b.Repeats = true
	return b
}

// describeBar adds the buttons, which keep their places from play to result. Just the two in the middle differ,
// and More opens the scene's own actions with those for any game.
func (g gameScreen) describeBar(l panel.Layout, first, second widgets.Button, own func() []widgets.Button) {
	game := g.session.Game
	menu := g.Button("menu", sprites.IconHome, i18n.Menu, g.Nav.Home)
	more := g.Button("more", sprites.IconMore, i18n.More, func() {
		g.Nav.OpenActions(g.GameTitle(game), func() []widgets.Button {
			return slices.Concat(own(), g.share.Buttons(game, g.send), []widgets.Button{
				g.Button("rules", sprites.IconBook, i18n.Rules, func() { g.open.openRules(game.Position.Rules()) }),
				g.Button("settings", sprites.IconSettings, i18n.Settings, g.open.OpenSettings),
			})
		})
	})
	if l.BarColumns == 0 {
		panel.Toolbar(g.Kit, l, menu, g.undoButton(), first, second, more)
	} else {
		panel.Toolbar(g.Kit, l, g.undoButton(), first, second, more, menu)
	}
}

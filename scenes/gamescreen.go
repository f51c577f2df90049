package scenes

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

const (
	playName   = "play"
	resultName = "result"
)

// gameScreen is what the play and result scenes share. They hand it to each other as the game ends or reopens.
type gameScreen struct {
	*kit
	session *openGame
	share   *sharing
	open    interface {
		next(m match.Match, after *store.Game)
		resume(*store.Game)
		invite(match.Match)
		review(*store.Game)
		moments(*store.Game)
		rules(logic.Rules)
		settings()
	}
}

// scene returns the scene for the game as it stands. With fresh it has just come to that.
func (g gameScreen) scene(fresh bool) scene {
	if live := g.session.game.Live; live.Open && !live.Gone {
		return newInvitation(g.kit, g.session.session, &g.session.onChange, func() scene { return g.scene(false) })
	}
	if g.session.game.Forked() {
		return &fork{gameScreen: g}
	}
	if g.session.game.Over() {
		return &result{gameScreen: g, fresh: fresh}
	}
	return &play{gameScreen: g}
}

func (g gameScreen) send() {
	g.share.send(g.session.game, g.session.edit)
}

func (g gameScreen) undoButton() widgets.Button {
	b := enabled(g.button("undo", sprites.IconUndo, i18n.UndoMove, g.session.undo), g.session.canRequest(match.TakeBack))
	b.Repeats = true
	return b
}

// describeBar adds the buttons, which keep their places from play to result. Just the two in the middle differ,
// and More opens the scene's own actions with those for any game.
func (g gameScreen) describeBar(l layout, first, second widgets.Button, own func() []widgets.Button) {
	game := g.session.game
	menu := g.button("menu", sprites.IconHome, i18n.Menu, g.nav.home)
	more := g.button("more", sprites.IconMore, i18n.More, func() {
		g.nav.openActions(g.gameTitle(game), func() []widgets.Button {
			return slices.Concat(own(), g.share.buttons(game, g.send), []widgets.Button{
				g.button("rules", sprites.IconBook, i18n.Rules, func() { g.open.rules(game.Position.Rules()) }),
				g.button("settings", sprites.IconSettings, i18n.Settings, g.open.settings),
			})
		})
	})
	if l.barColumns == 0 {
		g.toolbar(l, menu, g.undoButton(), first, second, more)
	} else {
		g.toolbar(l, g.undoButton(), first, second, more, menu)
	}
}

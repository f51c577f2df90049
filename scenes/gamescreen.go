package scenes

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/learn"
	"fiverow/scenes/online"
	"fiverow/sprites"
)

// The names of the scenes in this package. A page and the tests know the screens by them.
const (
	MenuName   = "menu"
	PlayName   = "play"
	ResultName = "result"
	forkName   = "fork"
)

// gameRoutes is where the screens of an open game lead.
type gameRoutes interface {
	learn.StopRoutes
	openNext(m match.Match, after *store.Game)
	demonstrate(*store.Game) bool
	Resume(*store.Game)
	Invite(match.Match)
	OpenRoom(site, code string)
	seekAgain(after *store.Game)
	OpenReview(*store.Game)
	openRules(logic.Rules)
	OpenSettings()
}

// gameScreen is what the play, result and fork scenes share. They hand it to each other as the game ends or reopens.
type gameScreen struct {
	*screen.Kit
	session *ShownGame
	share   *share.Sharing
	open    gameRoutes
}

// scene returns the scene for the game as it stands. With justEnded, a finished game is celebrated.
func (g gameScreen) scene(justEnded bool) screen.Scene {
	if g.awaitsFriend() {
		board := func() screen.Scene { return g.scene(false) }
		return online.NewInvitation(g.Kit, g.session.Session, &g.session.onChange, board, g.open.Resume)
	}
	if g.session.Game.Forked() {
		return &fork{gameScreen: g}
	}
	if g.session.Game.Over() {
		return newResult(g, justEnded)
	}
	return &play{gameScreen: g}
}

// awaitsFriend reports whether the game is an invitation that is still open.
func (g gameScreen) awaitsFriend() bool { return g.session.Game.Live.Open && !g.session.Game.Live.Gone }

func (g gameScreen) subject() share.Subject {
	return share.Subject{Game: g.session.Game, Edit: g.session.Edit}
}

// send hands the friend's link over.
func (g gameScreen) send() { g.share.Send(g.subject()) }

func (g gameScreen) shareButton() widgets.Button { return g.share.ShareButton(g.subject()) }

func (g gameScreen) undoButton() widgets.Button {
	return screen.Enabled(g.Button("undo", sprites.IconUndo, i18n.UndoMove, g.session.Undo), g.session.CanRequest(match.TakeBack))
}

// moreButton opens the scene's own actions, with those for any game.
func (g gameScreen) moreButton(own func() []widgets.Button) widgets.Button {
	game := g.session.Game
	return g.Button("more", sprites.IconMore, i18n.More, func() {
		g.Nav.OpenActions(g.GameTitle(game), func() []widgets.Button {
			return slices.Concat(own(), []widgets.Button{
				g.shareButton(),
				g.Button("rules", sprites.IconBook, i18n.Rules, func() { g.open.openRules(game.Position.Rules()) }),
				g.Button("settings", sprites.IconSettings, i18n.Settings, g.open.OpenSettings),
			})
		})
	})
}

// strips returns the far player's strip and the near one's.
func (g gameScreen) strips() (far, near panel.Strip) {
	ours := g.session.Game.Colour(match.One)
	return g.strip(ours.Other(), g.session.facing()), g.strip(ours, false)
}

// gameLayout gives the strips the room that they can fill.
func (g gameScreen) gameLayout(area paint.Rect) panel.Layout {
	far, near := g.strips()
	variant := g.session.Game.Position.Variant()
	return panel.GameLayout(area).WithStrips(far.Tallest(variant), near.Tallest(variant))
}

func (g gameScreen) describeStrips(view *board.View, l panel.Layout) {
	far, near := g.strips()
	far.Box(g.session.Panel, view).Place(l.Head)
	near.Box(g.session.Panel, view).Place(l.Foot)
}

func (g gameScreen) strip(c logic.Colour, turned bool) panel.Strip {
	s := g.session
	game := g.session.Game
	var emblem looks.Emblem
	if !game.IsHere(c) {
		emblem = game.Live.Stranger
	}
	return panel.Strip{
		Colour: c, Name: g.PlayerName(&game.Match, c), Character: s.characterAt(c), Emblem: emblem,
		Active: game.Turn() == c && !game.Over(), Clock: s.ClockFace(c), Turned: turned,
		Presence: s.PresenceOf(c), Reaction: s.reaction(c),
	}
}

// describeBoard adds the board, and the move list where there is room for it.
func (g gameScreen) describeBoard(view *board.View, l panel.Layout) {
	s := g.session
	s.Panel.DescribeBoard(view)
	if l.Moves.H > 0 {
		s.moves.Box(s.Panel).Place(l.Moves)
	}
}

// latestButton leads from an earlier round of a live game to the one that is being played.
func (g gameScreen) latestButton() widgets.Button {
	return screen.Primary(g.Button("latest", sprites.IconPlay, i18n.LatestRound, func() { g.open.Resume(g.session.Status().Later) }))
}

func (g gameScreen) withdrawButton() widgets.Button {
	return g.Button("withdraw", sprites.IconClose, i18n.Withdraw, func() { g.session.Answer(false) })
}

// canSay reports whether there is someone to send a reaction to.
func (g gameScreen) canSay() bool {
	status := g.session.Status()
	return status.React != nil && (!g.session.Game.Over() || !status.Lost)
}

// sayButton returns the button for reactions in a live game.
func (g gameScreen) sayButton() widgets.Button {
	status := g.session.Status()
	return screen.Enabled(g.Button("say", sprites.IconSmile, i18n.SaySomething, func() {
		g.Nav.OpenActions(g.Say(i18n.WhatToSay), func() (buttons []widgets.Button) {
			for _, what := range live.Reactions {
				b := g.Button("say-"+input.ID(what), 0, words.Reactions[what].Text, func() {
					sent := status.React(what)
					if !sent {
						g.Nav.Notify(g.Say(i18n.Reconnecting))
					}
				})
				b.Picture = func(c *paint.Canvas, r paint.Rect) {
					widgets.Icon(c, words.Reactions[what].Icon, r.Centre().Plus(paint.Vec{Y: -6}), 34, widgets.Accent)
				}
				buttons = append(buttons, b)
			}
			return buttons
		})
	}), !status.Lost)
}

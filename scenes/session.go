package scenes

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// session is a stored game on the table. The play and result scenes hand it to each other.
type session struct {
	table
	game *store.Game
}

// begin starts a new game like the given one.
func (g *Game) begin(rules logic.Rules, like store.Game) {
	start, err := logic.New(rules)
	if err != nil {
		g.explain(i18n.NewGame, err.Error())
		return
	}
	g.resume(&store.Game{Record: record.Record{Position: start}, Level: like.Level, Side: like.Side, Squares: like.Squares, ByLink: like.ByLink})
}

// resume puts a game on the table, in place of any other. Back leads to My games if the player came that way.
func (g *Game) resume(game *store.Game) *session {
	s := &session{table: table{base: base{g}, squares: game.Squares}, game: game}
	s.view.Show(game.Position)
	keep := 1 + max(0, slices.IndexFunc(g.stack, func(s scene) bool { return s.name() == libraryName }))
	g.change(keep, s.scene(false))
	return s
}

func (s *session) scene(fresh bool) scene {
	if s.game.Position.Over() {
		return &result{session: s, fresh: fresh}
	}
	return &play{session: s}
}

// commit saves the position on the board as the game, and changes scene if it has ended or reopened.
func (s *session) commit() {
	wasOver := s.game.Position.Over()
	s.game.Position = s.position()
	s.store.Save(s.game)
	if s.game.Position.Over() == wasOver {
		s.top().enter()
		return
	}
	s.replace(s.scene(true))
	s.fading = 0 // the board stays in view
}

// ours reports whether someone at this device plays the colour.
func (s *session) ours(c logic.Colour) bool {
	return c == s.game.Side || s.game.Level == 0 && !s.game.ByLink
}

// undone returns the last position in which it was our turn, or nil. By link, what the friend has seen stays.
func (s *session) undone() *logic.Position {
	if s.game.ByLink && s.sent == s.position() {
		return nil
	}
	p := s.position().Prev()
	for p != nil && !s.ours(p.Turn()) {
		if s.game.ByLink {
			return nil
		}
		p = p.Prev()
	}
	return p
}

func (s *session) undo() {
	p := s.undone()
	if p == nil {
		return
	}
	s.game.Redo = append(s.position().Moves()[p.Ply():], s.game.Redo...)
	s.jump(p)
	s.host.Announce(s.say(i18n.TakenBack))
	s.commit()
}

func (s *session) redo() {
	p := s.position()
	for len(s.game.Redo) > 0 && (p == s.position() || !s.ours(p.Turn())) {
		next, err := p.Play(s.game.Redo[0])
		if err != nil {
			s.game.Redo = nil
			break
		}
		p, s.game.Redo = next, s.game.Redo[1:]
	}
	if p != s.position() {
		s.show(p)
		s.commit()
	}
}

func (s *session) undoButton() widgets.Button {
	return enabled(s.button("undo", sprites.IconUndo, i18n.Undo, s.undo), s.undone() != nil)
}

func (s *session) menuButton() widgets.Button {
	return s.button("menu", sprites.IconHome, i18n.Menu, s.home)
}

func (s *session) rulesButton() widgets.Button {
	return s.button("rules", sprites.IconBook, i18n.Rules, func() { s.push(newRules(s.Game, s.position().Rules())) })
}

// moreButton opens the actions that the toolbar has no room for: the scene's own, and those for any game.
func (s *session) moreButton(own func() []widgets.Button) widgets.Button {
	return s.button("more", sprites.IconMore, i18n.More, func() {
		s.openActions(s.gameTitle(s.game), func() []widgets.Button {
			return slices.Concat(own(), s.shareButtons(s.game), []widgets.Button{
				s.rulesButton(),
				s.button("settings", sprites.IconSettings, i18n.Settings, func() { s.push(&settings{base: s.base}) }),
			})
		})
	})
}

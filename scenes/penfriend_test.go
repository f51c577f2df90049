package scenes_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes"
	"fiverow/scenes/scenetest"
)

// penFriend is one of the two players, on a device of their own or on a shared one.
type penFriend struct {
	*scenetest.Rig
	random *rapid.T
	id     store.PlayerID
	friend *penFriend
	names  []string // all that the player has signed with
	sent   []sentLink
	deeds  map[string]*deeds
	offers int
	loaded map[store.Entry]*store.Game // so that each save is read once
}

func (p *penFriend) in(game string) *deeds {
	if p.deeds[game] == nil {
		p.deeds[game] = &deeds{}
	}
	return p.deeds[game]
}

func (p *penFriend) press(ids ...string) {
	for _, id := range ids {
		require.True(p, p.Has(id), "no %s: %s", id, p.Text())
		p.Do(input.Activate{ID: input.ID(id)})
		p.Land()
	}
}

// stored returns the games of one of the device's players, with the deleted ones.
func (p *penFriend) stored(id store.PlayerID) (games []*store.Game) {
	for player, own := range p.Store.Everywhere() {
		if player.ID != id {
			continue
		}
		for _, e := range slices.Concat(own.Games(), own.Deleted()) {
			if p.loaded[e] == nil {
				p.loaded[e] = own.Load(e)
			}
			if p.loaded[e].Has(match.ByLink) {
				games = append(games, p.loaded[e])
			}
		}
	}
	return games
}

func (p *penFriend) copyOf(game string) *store.Game {
	games := slices.DeleteFunc(p.stored(p.id), func(g *store.Game) bool { return g.ID != game })
	require.LessOrEqual(p, len(games), 1, "a game is stored twice")
	if len(games) == 0 {
		return nil
	}
	return games[0]
}

func (p *penFriend) become(id store.PlayerID) {
	for player := range p.Store.Everywhere() {
		if player.ID == id && id != p.Store.Player().ID {
			p.SwitchTo(player)
		}
	}
	p.Wait(1)
}

// sit has the player take the device, with a game of theirs open. It reports whether there is one.
func (p *penFriend) sit() bool {
	if p.Store.Player().ID == p.id && p.Current != nil {
		return true
	}
	p.become(p.id)
	games := p.stored(p.id)
	if len(games) > 0 {
		p.show(games[0])
	}
	return len(games) > 0
}

func (p *penFriend) show(game *store.Game) {
	p.become(p.id)
	own := *game
	p.Resume(&own)
	p.Wait(1)
	p.Land()
}

func (p *penFriend) send(name string) {
	if p.Has("send") {
		p.press("send")
	} else {
		p.press("more")
		p.press("share")
		p.press("copy")
	}
	p.note()
	if name != "" {
		p.Write("name", name)
		p.press("copy")
		p.note()
	}
	p.press("done")
}

// note enters the link that was just shared in the ledger.
func (p *penFriend) note() {
	game := p.Current.Game
	done := p.in(game.ID)
	l := sentLink{
		text: p.Links[len(p.Links)-1], game: game.ID, story: storyOf(game), over: game.Over(), name: p.Prefs.Name, declined: done.declined,
	}
	if game.Offer.Waiting() && game.IsHere(game.Offer.By) {
		l.offer = done.offer
	}
	p.sent, p.names, done.known = append(p.sent, l), append(p.names, l.name), append(done.known, l.story)
}

// act does one of the things that the screen offers.
func (p *penFriend) act() {
	game := p.Current.Game
	if p.Current.CanMove() && p.Screen.Name == scenes.PlayName && rapid.IntRange(0, 3).Draw(p.random, "something else") < 3 {
		p.Current.Panel.OnMove(rapid.SampledFrom(game.Position.Legal()).Draw(p.random, "move"))
		p.Wait(1)
		p.Land()
		return
	}
	offered := slices.DeleteFunc([]string{
		"decline", "accept", "choose-black", "choose-white", "choose-two", "slide-on", "rematch", "take-ours", "take-theirs", "undo",
	}, func(id string) bool { return !p.Has(id) })
	if p.Screen.Name == scenes.ResultName {
		offered = append(offered, "undo")
	} else if p.Screen.Name == scenes.PlayName && p.Current.Game.CanRedo() {
		offered = append(offered, "redo")
	}
	if p.Screen.Name == scenes.PlayName {
		offered = append(offered, "offer-draw", "offer-draw", "offer-draw", "resign", "restart")
	}
	id := rapid.SampledFrom(offered).Draw(p.random, "button")
	if !p.Has(id) {
		p.press("more")
	}
	if !p.Has(id) {
		p.press("close")
		return
	}
	done := p.in(game.ID)
	p.press(id)
	switch id {
	case "offer-draw":
		p.offers++
		done.offer = p.offers
	case "decline":
		done.declined = done.heard
	case "resign":
		p.press("yes")
		done.resigned = true
	case "take-theirs":
		done.declined, done.heard = 0, p.friend.in(game.ID).offer
	case "restart":
		p.send("") // until then it has no place among the stored games
		p.in(p.Current.Game.ID).after = game.ID
	case "rematch":
		if next := p.Current.Game; played(next) == played(game)+1 && !next.Seen.Known {
			p.in(next.ID).after = game.ID
		}
	}
}

// played returns how many games of its series came before a game.
func played(g *store.Game) int {
	return g.Draws + g.Seats[logic.Black].Wins + g.Seats[logic.White].Wins
}

func (p *penFriend) notices() string {
	var texts []string
	for _, t := range p.Nav.Toasts {
		texts = append(texts, t.Text)
	}
	return strings.Join(texts, " | ")
}

// openLink opens a link on the player's device, and agrees to what that asks.
func (p *penFriend) openLink(l sentLink) {
	p.Nav.Toasts = nil
	p.Drop(l.text)
	place := slices.IndexFunc(p.Store.Players(), func(other store.Player) bool { return other.ID == p.id })
	switch {
	case p.Has("yes"):
		p.press("yes")
	case p.Has("player-1") && place < 0:
		p.press("sender")
	case p.Has("player-1"):
		p.press(fmt.Sprint("player-", 1+place))
	}
	p.Land()
}

// receive opens one of the friend's links, and checks that all in it has arrived or is reported, and just once.
func (p *penFriend) receive(l sentLink) {
	before, done := p.copyOf(l.game), p.in(l.game)
	if before == nil && p.copyOf(p.friend.in(l.game).after) == nil {
		if p.Rig == p.friend.Rig && l.over {
			return // on its own device it is just the sender's game
		}
		p.become(p.id) // a new game goes to whoever is chosen
	}
	p.openLink(l)
	game, notices := p.Current.Game, p.notices()
	if !game.Has(match.ByLink) { // it has ended before the player ever had it
		require.True(p, before == nil && game.Over())
		p.Store.Forget(game)
		p.Nav.Home()
		p.Wait(1)
		return
	}
	require.Equal(p, p.id, p.Store.Player().ID, "the link went to another player")
	require.Equal(p, l.game, game.ID)
	require.NotContains(p, notices, "your own")
	now := storyOf(game)
	if before != nil {
		require.True(p, storyOf(before).leadsTo(now), "a link took moves away")
	}
	if !l.story.leadsTo(now) {
		require.Equal(p, "fork", p.Screen.Name, "a link was dropped in silence")
		require.True(p, storyOf(before).equal(now), "a fork changed the game")
		done.known = append(done.known, l.story)
		return
	}
	if strings.Contains(notices, "older") {
		require.False(p, l.story.equal(now))
	}
	if before == nil || !l.story.leadsTo(storyOf(before)) {
		require.Equal(p, l.name, game.Opponent().Name)
	}
	p.checkOffers(l, before, notices)
	done.known, done.heard = append(done.known, l.story), max(done.heard, l.offer)

	state := p.copyOf(l.game)
	p.openLink(l)
	require.Equal(p, state.Changed, p.copyOf(l.game).Changed, "the same link changed the game again")
	require.NotContains(p, p.notices(), "draw")
}

func (p *penFriend) checkOffers(l sentLink, before *store.Game, notices string) {
	game, done := p.Current.Game, p.in(l.game)
	waited := before != nil && before.Offer.Waiting() && before.IsHere(before.Offer.By)
	moved := before != nil && !l.story.leadsTo(storyOf(before))
	wasSent := slices.ContainsFunc(p.sent, func(own sentLink) bool { return own.game == l.game && own.offer != 0 })
	if strings.Contains(notices, "No draw") {
		require.True(p, wasSent && p.friend.in(l.game).heard != 0, "the friend has heard of no offer")
	}
	if strings.Contains(notices, "crossed a move by") {
		require.True(p, wasSent && moved)
	}
	if strings.Contains(notices, "crossed your move") {
		require.True(p, l.offer != 0 && !l.story.equal(storyOf(game)))
	}
	if game.Over() {
		return
	}
	if waited && l.declined == done.offer {
		require.Contains(p, notices, "No draw")
	}
	lastSent := slices.ContainsFunc(p.sent, func(own sentLink) bool { return own.offer != 0 && own.offer == done.offer })
	if waited && lastSent && game.Offer != before.Offer && len(game.Opening.Chosen) == len(before.Opening.Chosen) {
		require.Contains(p, notices, "draw", "our offer went without a word")
	}
	if l.offer > done.heard {
		asked := game.Offer.Waiting() && !game.IsHere(game.Offer.By)
		require.True(p, asked || strings.Contains(notices, "crossed your move"), "an offer was dropped in silence")
	}
}

// checkScreen holds what the screen says of the friend against the ledger.
func (p *penFriend) checkScreen() {
	if p.Current == nil || p.Store.Player().ID != p.id {
		return
	}
	game, text := p.Current.Game, p.Text()
	done, theirs := p.in(game.ID), p.friend.in(game.ID)
	if name := game.Opponent().Name; name != "" {
		require.Contains(p, p.friend.names, name)
	}
	if other := p.friend.copyOf(game.ID); other != nil && storyOf(other).equal(storyOf(game)) {
		require.NotEqual(p, other.Colour(match.One), game.Colour(match.One), "both play one colour")
	}
	if strings.Contains(text, "Waiting for your friend") {
		require.False(p, game.OurTurn())
		require.True(p, slices.ContainsFunc(done.known, storyOf(game).equal), "the friend was never sent this")
		told := slices.ContainsFunc(p.sent, func(l sentLink) bool { return l.game == game.ID && l.declined == done.declined })
		require.True(p, done.declined == 0 || told, "the friend still waits for an answer")
	}
	if strings.Contains(text, "offers a draw") {
		require.Greater(p, done.heard, done.declined, "that offer was not made, or was declined")
	}
	if outcome := game.Position.Outcome(); outcome.Reason == logic.ByResignation && game.IsHere(outcome.Winner) {
		require.True(p, theirs.resigned)
	}
	if game.Position.Outcome().Reason == logic.ByAgreement {
		require.NotZero(p, done.offer+theirs.offer)
	}
}

// wander does something that takes the player away from the game.
func (p *penFriend) wander(sibling store.PlayerID) {
	games := p.stored(p.id)
	switch rapid.SampledFrom([]string{"sibling", "delete", "reload", "other game", "own link", "leave"}).Draw(p.random, "away") {
	case "sibling":
		p.become(sibling)
	case "reload":
		p.Launch(scenetest.Phone)
	case "leave":
		p.become(p.id)
		p.Nav.Home()
		p.Wait(1)
		p.press("player", "edit-player", "remove-player", "yes", "close")
	case "delete":
		p.become(p.id)
		p.Nav.Home()
		p.Wait(1)
		p.press("games")
		if p.Has("game-1-more") {
			p.press("game-1-more", "delete")
		}
	case "other game":
		if len(games) > 0 {
			p.show(games[rapid.IntRange(0, len(games)-1).Draw(p.random, "game")])
		}
	case "own link":
		if len(p.sent) > 0 && p.Rig != p.friend.Rig {
			l := p.sent[rapid.IntRange(0, len(p.sent)-1).Draw(p.random, "link")]
			before := p.copyOf(l.game)
			p.openLink(l)
			require.Contains(p, p.notices(), "your own")
			require.Equal(p, before.Changed, p.copyOf(l.game).Changed)
		}
	}
}

// step has the player do one thing, or take a whole turn.
func (p *penFriend) step(sibling store.PlayerID) {
	inbox := p.friend.sent
	switch deed := rapid.SampledFrom([]string{"turn", "act", "turn", "open", "send", "old", "away", "act", "turn"}).Draw(p.random, "deed"); {
	case deed == "away":
		p.wander(sibling)
	case deed == "open" && len(inbox) > 0:
		p.receive(inbox[len(inbox)-1])
	case deed == "old" && len(inbox) > 0:
		p.receive(inbox[rapid.IntRange(0, len(inbox)-1).Draw(p.random, "link")])
	case deed == "turn" && len(inbox) > 0:
		p.receive(inbox[len(inbox)-1])
		p.takeTurn()
	case deed == "act" && p.sit():
		p.act()
	case deed == "send" && p.sit() && p.Screen.Name != "fork":
		p.send(rapid.SampledFrom([]string{"", "Annie", "Big B"}).Draw(p.random, "name"))
	}
	p.checkScreen()
}

func (p *penFriend) takeTurn() {
	if !p.sit() {
		return
	}
	p.checkScreen()
	p.act()
	p.checkScreen()
	if p.Screen.Name != "fork" {
		p.send("")
	}
}

// catchUp has the player open the friend's last link to each game, settle forks one way, and send what the screens ask for.
// It reports whether anything was sent.
func (p *penFriend) catchUp(take string) (sent bool) {
	for i, l := range p.friend.sent {
		if !slices.ContainsFunc(p.friend.sent[i+1:], func(later sentLink) bool { return later.game == l.game }) {
			p.receive(l)
		}
	}
	for _, game := range p.stored(p.id) {
		p.show(game)
		for p.Screen.Name == "fork" {
			p.press(take)
			p.in(game.ID).declined, p.in(game.ID).heard = 0, p.friend.in(game.ID).offer
		}
		if p.Current.Game.Unsent() {
			p.send("")
			sent = true
		}
	}
	return sent
}

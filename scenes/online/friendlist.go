package online

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/platform/zone"
	"fiverow/internal/rating"
	"fiverow/internal/store/friends"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// This file is the part of "Play a friend" that a player has once they have played someone: challenges and friends.

// friendList is what that part has read from the store.
type friendList struct {
	friends  []friends.Friend
	unfolded bool
}

// Reload reads the friends.
func (p *friendsPage) Reload() { p.list.friends, _ = friends.Of(p.Store).All() }

// friendRows is nothing for a player who has no friends yet.
func (p *friendsPage) friendRows() layout.Box {
	const shownAtFirst = 3
	rows := []layout.Box{challengeRows(p.Kit, p.device, p.open.OpenGame, len(p.device.Waiting()))}
	shown := p.list.friends
	if !p.list.unfolded && len(shown) > shownAtFirst+1 {
		shown = shown[:shownAtFirst]
	}
	if len(shown) > 0 {
		rows = append(rows, p.Section(p.Say(i18n.ChallengeAFriend)))
	}
	for i, friend := range shown {
		rows = append(rows, p.friendRow(input.ID("friend-"+strconv.Itoa(i)), friend))
	}
	if len(shown) < len(p.list.friends) {
		rows = append(rows, p.UI.Button(p.Button("all-friends", sprites.IconPeople, i18n.AllFriends, func() { p.list.unfolded = true })))
	}
	return screen.Stack(rows...)
}

// friendRow challenges a friend to the chosen game. The button beside it leads to the rest.
func (p *friendsPage) friendRow(id input.ID, friend friends.Friend) layout.Box {
	name := p.nameOf(friend)
	challenge := widgets.Button{
		ID: id, Label: name, Picture: initial(name, friend.ID),
		Do: func() { p.withMatch(func(m match.Match) { openChallenging(p.Kit, p.device, p.open, m, friend) }) },
	}
	row := widgets.Row{
		Button: challenge, Detail: p.tally(friend), Mark: sprites.IconPlay,
		MarkLabel: p.Say(i18n.ChallengeTo, topics.Cards[p.Card].Title),
	}
	more := screen.Bare(p.Button(id+"-more", sprites.IconMore, i18n.More, func() { p.showFriend(friend) }))
	more.Spoken = more.Label + p.Say(i18n.Colon) + name
	return layout.Row(widgets.Tight, p.UI.Row(row), p.UI.Button(more).Size(widgets.Finger, widgets.RowHeight))
}

// nameOf numbers the friends who share a name, in the order in which they were met.
func (p *friendsPage) nameOf(friend friends.Friend) string {
	name, nth := cmp.Or(friend.Name, p.Say(i18n.Friend)), 1
	for _, other := range p.list.friends {
		if strings.EqualFold(other.Name, friend.Name) && other.MetBefore(friend) {
			nth++
		}
	}
	if nth > 1 {
		name += " (" + strconv.Itoa(nth) + ")"
	}
	return name
}

func (p *friendsPage) tally(friend friends.Friend) string {
	if friend.Score == (rating.Score{}) {
		return p.Say(i18n.NoResultYet)
	}
	return p.Say(i18n.YourScore, friend.Score.Won, friend.Score.Lost)
}

func (p *friendsPage) showFriend(friend friends.Friend) {
	name := p.nameOf(friend)
	remove := p.Button("remove-friend", sprites.IconDelete, i18n.RemovePlayer, func() {
		p.Nav.Warn(i18n.RemovePlayer, p.Say(i18n.RemoveFriend, name), p.Button("yes", sprites.IconDelete, i18n.RemovePlayer, func() {
			friends.Of(p.Store).Remove(friend)
			p.device.ReadStoreSoon()
			p.Reload()
		}))
	})
	side := func(who string, wins int) layout.Box {
		return layout.Column(0,
			p.UI.Text(strconv.Itoa(wins), widgets.Title.Sized(40).Centred()).Height(52),
			p.UI.Text(who, widgets.Body.Centred().In(widgets.Muted)).Height(24),
		)
	}
	p.Nav.OpenDialog(name, func() layout.Box {
		score := friend.Score
		return screen.Stack(
			p.UI.Card(layout.Row(widgets.Gap,
				side(p.Say(i18n.You), score.Won),
				layout.If(score.Drawn > 0, side(p.Say(i18n.Draw), score.Drawn)),
				side(words.ShortName(name), score.Lost),
			).Pad(widgets.Gap, widgets.Gap)),
			p.Note(p.Say(i18n.LastPlayed, zone.In(friend.Last).Format(p.Say(i18n.DayLayout)))),
			p.UI.Button(remove),
		)
	})
}

// discInks are dark enough for a white letter.
var discInks = []paint.Ink{0x2F6690FF, 0x9C3F2EFF, 0x3B6E3BFF, 0x6B4A94FF, 0x8A5A14FF, 0x1F6F6BFF, 0x99375FFF}

// initial paints a name's first letter on a disc, whose colour goes by an ID.
func initial(name, id string) func(*paint.Canvas, paint.Rect) {
	letter, sum := string(unicode.ToUpper([]rune(name)[0])), 0
	for _, r := range id {
		sum += int(r)
	}
	return func(c *paint.Canvas, r paint.Rect) {
		side := min(r.W, r.H)
		c.Disc(r.Centre(), side, discInks[sum%len(discInks)])
		c.Text(letter, paint.Font{Size: side * 0.5, Bold: true}, r.Centre(), paint.Centre, widgets.Chalk)
	}
}

package rooms

import (
	"strconv"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/store/passes"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

const (
	// A room counts as the one that the player is in for this long after they were last there.
	currentFor = 12 * time.Hour
	// It is listed for as long as a server usually keeps it, and of the finished ones the last few.
	listedFor, mostFinished = 60 * 24 * time.Hour, 3
)

// OwnRooms returns a row for each of the player's rooms. It reads the store.
func (u *Usher) OwnRooms() (rows []widgets.Row) {
	finished := 0
	for _, pass := range passes.Of(u.Store).All() {
		if pass.Done {
			finished++
		}
		if !pass.ForQueue() && u.Now().Sub(pass.Saved) < listedFor && (!pass.Done || finished <= mostFinished) {
			rows = append(rows, u.rowFor(input.ID("room-"+strconv.Itoa(len(rows)+1)), pass))
		}
	}
	return rows
}

// CurrentRoom returns the way back to the room that the player is in, if there is one. It reads the store.
func (u *Usher) CurrentRoom() (widgets.Button, bool) {
	for _, pass := range passes.Of(u.Store).All() {
		if !pass.ForQueue() && !pass.Done && u.Now().Sub(pass.Saved) < currentFor {
			return u.rowFor("room", pass).Button, true
		}
	}
	return widgets.Button{}, false
}

func (u *Usher) rowFor(id input.ID, pass passes.Pass) widgets.Row {
	game, _ := logic.ParseGame(pass.Game)
	title, detail := i18n.RoomCalled, u.Say(topics.Games[game].Name)
	if pass.Hosting() {
		title = i18n.YourRoom
	}
	b := widgets.Button{
		ID: id, Label: u.Say(title, pass.Code), Picture: topics.CardOf(game.Rules()).Illustration(u.Prefs.Squares),
		Do: func() { u.show(u.device.ReturnTo(pass)) },
	}
	if pass.Done {
		return widgets.Row{Button: b, Detail: detail + " · " + u.Say(i18n.Standings), Mark: sprites.IconRight}
	}
	return widgets.Row{Button: screen.Primary(b), Detail: detail + " · " + u.Say(i18n.BackToRoom), Mark: sprites.IconRight}
}

package scenes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic"
	"fiverow/sprites"
)

var causeSentences = map[live.Cause]i18n.Text{
	live.BadMessage: i18n.VersionsDiffer, live.BadRecord: i18n.VersionsDiffer, live.BadName: i18n.NameRefused, live.BadClock: i18n.ClockRefused,
	live.NoGame: i18n.NoSuchGame, live.WrongKey: i18n.NotYourSeat, live.NoSeat: i18n.SeatsTaken,
	live.Stale: i18n.MovedOn, live.IllegalMove: i18n.MovedOn, live.NotYourTurn: i18n.MovedOn, live.Finished: i18n.WasOver,
	live.MustChoose: i18n.MovedOn, live.NoChoice: i18n.MovedOn, live.CannotOffer: i18n.MovedOn, live.NoOffer: i18n.OfferWasOff,
	live.Begun:   i18n.HadJoined,
	live.TooFast: i18n.SlowDown, live.TooManyGames: i18n.TooManyGames, live.TooManyGuesses: i18n.TooManyCodes,
	live.TooManyConnections: i18n.ServerIsFull, live.TooManyWatchers: i18n.NoRoomToWatch, live.StoreFull: i18n.ServerIsFull,
	live.Unavailable: i18n.ServerTrouble,
}

// causeWords says why a server has refused something. A newer server may have causes that are not in the table.
func (w words) causeWords(cause live.Cause) string {
	if text, ok := causeSentences[cause]; ok {
		return w.say(text)
	}
	return w.say(i18n.NotNow)
}

var offerTexts = map[match.Proposal]i18n.Text{
	match.Draw: i18n.OffersDraw, match.TakeBack: i18n.AsksTakeBack, match.SlideOn: i18n.AsksSlideOn, match.Rematch: i18n.AsksRematch, match.Help: i18n.AsksHelp,
}

var reactions = map[live.Reaction]struct {
	text i18n.Text
	icon sprites.Icon
}{
	live.Wave: {i18n.SaysHello, sprites.IconSmile}, live.GoodMove: {i18n.SaysGoodMove, sprites.IconThumb}, live.Oops: {i18n.SaysOops, sprites.IconSurprise},
	live.Thinking: {i18n.SaysThinking, sprites.IconHourglass}, live.Thanks: {i18n.SaysThanks, sprites.IconHeart}, live.GoodGame: {i18n.SaysGoodGame, sprites.IconStar},
}

// connectionTrouble says why there is no connection, or is "" if there is one.
func (w words) connectionTrouble(s status) string {
	switch {
	case !s.lost:
		return ""
	case s.turnedAway != "":
		return w.causeWords(s.turnedAway)
	}
	return w.say(i18n.Reconnecting)
}

func (w words) joinedWords(game *store.Game) string {
	if name := game.Opponent().Name; name != "" {
		return w.say(i18n.HasJoined, shortName(name))
	}
	return w.say(i18n.FriendJoined)
}

var refusedTexts = map[live.Type]i18n.Text{
	live.Move: i18n.MoveRefused, live.Choose: i18n.ChoiceRefused, live.Offer: i18n.OfferRefused, live.Answer: i18n.AnswerRefused,
	live.Rename: i18n.RenameRefused, live.Cancel: i18n.CancelRefused, live.Join: i18n.JoinRefused, resignation: i18n.ResignationRefused,
}

// resignation is a kind of act of its own for the player, though not for the server.
const resignation live.Type = "resign"

func refusedKind(r client.Refusal) live.Type {
	if r.Request.Move == (logic.Move{Kind: logic.Resign}).String() {
		return resignation
	}
	return r.Request.Type
}

func (w words) lostActWords(kind live.Type) string {
	return w.say(cmp.Or(refusedTexts[kind], i18n.MoveRefused))
}

// refusalWords names each kind of act that did not count, and says why the first did not. The game may be nil.
func (w words) refusalWords(refused []client.Refusal, game *store.Game) string {
	first := refused[0]
	why := w.causeWords(first.Cause)
	switch {
	case first.Cause == live.NoSeat && game != nil && withdrawn(game):
		return w.say(i18n.WasWithdrawn)
	case first.Cause == live.NoSeat, first.Request.Type == live.React:
		return why
	case first.Cause == live.NoGame:
		why = w.say(i18n.GameIsGone)
	}
	var sentences []string
	for _, r := range refused {
		if sentence := w.lostActWords(refusedKind(r)); !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	return strings.Join(append(sentences, why), w.say(i18n.FullStop))
}

// awayRefusalWords is refusalWords for a game that is not on the screen.
func (w words) awayRefusalWords(refused []client.Refusal, game *store.Game) string {
	title := w.say(i18n.PlayOnline)
	if game != nil {
		title = w.gameTitle(game)
	}
	return title + w.say(i18n.Colon) + w.refusalWords(refused, game)
}

// liveWaitsForUs reports whether a live game waits for the player's move or answer, or has news.
func liveWaitsForUs(game *store.Game) bool {
	asked := game.Offer.Waiting() && !game.IsHere(game.Offer.By)
	return game.Live.HasNews() || game.Live.Seated() && !game.Live.Open && !game.Live.Gone && (game.OurTurn() || asked)
}

// liveStateWords is stateWords for a live game, or "" where it is as for any other.
func (w words) liveStateWords(game *store.Game) string {
	switch text, known := offerTexts[game.Offer.Of]; {
	case game.Live.Refused != "":
		return w.lostActWords(game.Live.Refused)
	case game.Live.Unsent:
		return w.say(i18n.NotSentYet)
	case game.Live.Gone && !game.Over():
		return w.say(i18n.Expired)
	case game.Live.Open:
		return w.say(i18n.Invited)
	case liveWaitsForUs(game) && !game.OurTurn() && known:
		return w.say(text, w.playerName(&game.Match, game.Offer.By))
	}
	return ""
}

// matchWords sums up what an invitation is to: the game, and each option that was chosen for it.
func (w words) matchWords(m *match.Match) string {
	r := m.Position.Rules()
	parts := []string{w.say(gameName(r)), strconv.Itoa(r.Size) + "×" + strconv.Itoa(r.Size)}
	if r.Stones > 0 {
		parts = append(parts, w.count(i18n.Stones, r.Stones))
	}
	if r.Slide && topicOf(r) != slidingTopic {
		parts = append(parts, w.say(i18n.Sliding))
	}
	if m.Opening.Swap2 {
		parts = append(parts, w.say(i18n.Swap2))
	}
	if stones := m.Handicap(); stones != 0 {
		parts = append(parts, w.count(i18n.HeadStart, max(stones, -stones)))
	}
	if m.Timed() {
		times := [2]time.Duration{m.Seats[m.Colour(match.One)].Time, m.Opponent().Time}
		parts = append(parts, w.say(i18n.Clock)+"\u00a0"+controlWords(store.TimeControl{Times: times, Increment: m.Clock.Increment}))
	}
	return strings.Join(parts, " · ")
}

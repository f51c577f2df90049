package words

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
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/topics"
	"fiverow/sprites"
)

// CauseSentences says why a server refuses something.
var CauseSentences = map[live.Cause]i18n.Text{
	live.BadMessage:         i18n.VersionsDiffer,
	live.BadRecord:          i18n.VersionsDiffer,
	live.BadName:            i18n.NameRefused,
	live.BadClock:           i18n.ClockRefused,
	live.NoGame:             i18n.NoSuchGame,
	live.WrongKey:           i18n.NotYourSeat,
	live.NoSeat:             i18n.SeatsTaken,
	live.Stale:              i18n.MovedOn,
	live.IllegalMove:        i18n.MovedOn,
	live.NotYourTurn:        i18n.MovedOn,
	live.Finished:           i18n.WasOver,
	live.MustChoose:         i18n.MovedOn,
	live.NoChoice:           i18n.MovedOn,
	live.CannotOffer:        i18n.MovedOn,
	live.NoOffer:            i18n.OfferWasOff,
	live.Begun:              i18n.HadJoined,
	live.TooFast:            i18n.SlowDown,
	live.TooManyGames:       i18n.TooManyGames,
	live.TooManyGuesses:     i18n.TooManyCodes,
	live.TooManyConnections: i18n.ServerIsFull,
	live.TooManyWatchers:    i18n.NoRoomToWatch,
	live.StoreFull:          i18n.ServerIsFull,
	live.Unavailable:        i18n.ServerTrouble,

	live.RoomCode:       i18n.IsARoom,
	live.NoRoom:         i18n.NoSuchRoom,
	live.NotInRoom:      i18n.NotInTheRoom,
	live.NotHost:        i18n.OnlyTheHost,
	live.NoPlayer:       i18n.NoSuchPlayer,
	live.WasRemoved:     i18n.YouWereRemoved,
	live.RoundOpen:      i18n.RoundStillOn,
	live.TooFewPlayers:  i18n.NeedTwoPlayers,
	live.RoomOver:       i18n.EventIsOver,
	live.TooManyRooms:   i18n.TooManyRooms,
	live.TooManyPlayers: i18n.RoomIsFull,
	live.NoQuickMatch:   i18n.NoQuickMatch,
}

// CauseWords says why a server has refused something. A newer server may have causes that are not in the table.
func (w Words) CauseWords(cause live.Cause) string {
	if text, ok := CauseSentences[cause]; ok {
		return w.Say(text)
	}
	return w.Say(i18n.NotNow)
}

// OfferTexts says what the opponent asks for. Each takes the opponent's name.
var OfferTexts = map[match.Proposal]i18n.Text{
	match.Draw:     i18n.OffersDraw,
	match.TakeBack: i18n.AsksTakeBack,
	match.SlideOn:  i18n.AsksSlideOn,
	match.Rematch:  i18n.AsksRematch,
	match.Help:     i18n.AsksHelp,
}

// Reactions holds the words and the icon for each thing that a player can say in a live game.
var Reactions = map[live.Reaction]struct {
	Text i18n.Text
	Icon sprites.Icon
}{
	live.Wave:     {i18n.SaysHello, sprites.IconSmile},
	live.GoodMove: {i18n.SaysGoodMove, sprites.IconThumb},
	live.Oops:     {i18n.SaysOops, sprites.IconSurprise},
	live.Thinking: {i18n.SaysThinking, sprites.IconHourglass},
	live.Thanks:   {i18n.SaysThanks, sprites.IconHeart},
	live.GoodGame: {i18n.SaysGoodGame, sprites.IconStar},
}

// ConnectionTrouble says why there is no connection, or is "" if there is one.
func (w Words) ConnectionTrouble(s session.Status) string {
	switch {
	case !s.Lost:
		return ""
	case s.TurnedAway != "":
		return w.CauseWords(s.TurnedAway)
	}
	return w.Say(i18n.Reconnecting)
}

// JoinedWords says that the invited friend has come.
func (w Words) JoinedWords(game *store.Game) string {
	if name := game.Opponent().Name; name != "" {
		return w.Say(i18n.HasJoined, ShortName(name))
	}
	return w.Say(i18n.FriendJoined)
}

var refusedTexts = map[live.Type]i18n.Text{
	live.Move:           i18n.MoveRefused,
	live.Choose:         i18n.ChoiceRefused,
	live.Offer:          i18n.OfferRefused,
	live.Answer:         i18n.AnswerRefused,
	live.Rename:         i18n.RenameRefused,
	live.Cancel:         i18n.CancelRefused,
	live.Join:           i18n.JoinRefused,
	session.Resignation: i18n.ResignationRefused,
	client.Setback:      i18n.MovesWereLost,
}

// LostActWords says that a move or another act of the player's did not count.
func (w Words) LostActWords(kind live.Type) string {
	return w.Say(cmp.Or(refusedTexts[kind], i18n.MoveRefused))
}

// RefusalWords names each kind of act that did not count, and says why the first did not. The game may be nil.
func (w Words) RefusalWords(refused []client.Refusal, game *store.Game) string {
	first := refused[0]
	why := w.CauseWords(first.Cause)
	switch {
	case first.Cause == live.NoSeat && game != nil && session.Withdrawn(game):
		return w.Say(i18n.WasWithdrawn)
	case first.Cause == live.NoSeat, first.Request.Type == live.React:
		return why
	case first.Request.Type == client.Setback:
		why = w.Say(i18n.WentBack)
	case first.Cause == live.NoGame:
		why = w.Say(i18n.GameIsGone)
	}
	var sentences []string
	for _, r := range refused {
		sentence := w.LostActWords(session.RefusedKind(r))
		if !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	return strings.Join(append(sentences, why), w.Say(i18n.FullStop))
}

// AwayRefusalWords is RefusalWords for a game that is not on the screen.
func (w Words) AwayRefusalWords(refused []client.Refusal, game *store.Game) string {
	title := w.Say(i18n.PlayOnline)
	if game != nil {
		title = w.GameTitle(game)
	}
	return title + w.Say(i18n.Colon) + w.RefusalWords(refused, game)
}

// liveStateWords is StateWords for a live game, or "" where it is as for any other.
func (w Words) liveStateWords(game *store.Game) string {
	switch text, known := OfferTexts[game.Offer.Of]; {
	case game.Live.Refused != "":
		return w.LostActWords(game.Live.Refused)
	case game.Live.Unsent:
		return w.Say(i18n.NotSentYet)
	case game.Live.Gone && !game.Over():
		return w.Say(i18n.Expired)
	case game.Live.CalledOff:
		return w.Say(i18n.CalledOff)
	case game.Live.Challenged() && game.Opponent().Name == "":
		return w.Say(i18n.YouAreChallenged)
	case game.Live.Challenged():
		return w.Say(i18n.ChallengesYou, ShortName(game.Opponent().Name))
	case game.Live.Challenge == live.Declined:
		return w.Say(i18n.SaysNo, w.PlayerName(&game.Match, game.Colour(match.Two)))
	case game.Live.Challenge == live.Unanswered:
		return w.Say(i18n.ChallengeIsSent)
	case game.Live.Open:
		return w.Say(i18n.Invited)
	case session.LiveWaitsForUs(game) && !game.OurTurn() && known:
		return w.Say(text, w.PlayerName(&game.Match, game.Offer.By))
	}
	return ""
}

// MatchWords sums up what an invitation is to: the game, and each option that was chosen for it.
func (w Words) MatchWords(m *match.Match) string {
	r := m.Position.Rules()
	parts := []string{w.Say(topics.GameName(r)), strconv.Itoa(r.Size) + "×" + strconv.Itoa(r.Size)}
	if r.Stones > 0 {
		parts = append(parts, w.Count(i18n.Stones, r.Stones))
	}
	if r.Slide && topics.CardOf(r).Card != store.SlidingCard {
		parts = append(parts, w.Say(i18n.Sliding))
	}
	if m.Opening.Rule != "" {
		parts = append(parts, w.Say(OpeningRules[m.Opening.Rule]))
	}
	if stones := m.Handicap(); stones != 0 {
		parts = append(parts, w.Count(i18n.HeadStart, max(stones, -stones)))
	}
	if m.Clock.PerMove {
		parts = append(parts, w.PerMoveWords(m.Opponent().Time))
	} else if m.Timed() {
		times := [2]time.Duration{m.Seats[m.Colour(match.One)].Time, m.Opponent().Time}
		parts = append(parts, w.Say(i18n.Clock)+"\u00a0"+ControlWords(store.TimeControl{Times: times, Increment: m.Clock.Increment}))
	}
	return strings.Join(parts, " · ")
}

// EndOfGame is EndWords for a game that a server may have ended, whose record then tells of a resignation or a draw that never was.
func (w Words) EndOfGame(game *store.Game) string {
	switch ticket := game.Live; {
	case ticket.CalledOff && ticket.Ruling == live.ByNoShow:
		return w.Say(i18n.NoFirstMove)
	case ticket.CalledOff:
		return w.Say(i18n.CountsForNobody)
	case ticket.Ruling == live.ByHost:
		return w.Say(i18n.HostRuled)
	case ticket.Ruling == live.ByLeaving:
		return w.Say(i18n.PlayerLeft)
	}
	return w.EndWords(&game.Match)
}

// StrangerName returns the made-up name of a player in a quick match: "Rocket 42".
func (w Words) StrangerName(s live.Stranger) string {
	return w.Say(i18n.EmblemNames[string(s.Picture.Known())]) + " " + strconv.Itoa(s.Number)
}

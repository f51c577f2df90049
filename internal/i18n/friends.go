package i18n

// A clock of days for each move.
var (
	DaysAMove       = Counted{"%d day a move", "%d days a move"}
	DaysForAMove    = Text("Or days for each move")
	AboutDays       = Text("Each move may take this long. The clock also runs while Fiverow is closed.")
	TimeAMove       = Text("%s a move")
	DaysAndHours    = Text("%d d %d h")
	HoursAndMinutes = Text("%d h %d min")
	JustDays        = Text("%d d")
	JustMinutes     = Text("%d min")
)

// Notices is what the service worker says for a push: a title for each [live.News], and the line below it.
var Notices = map[string]Text{
	"turn":      YourTurn,
	"challenge": YouAreChallenged,
	"over":      "Your game has ended",
	"against":   "A game with %s",
	"open":      "Open the game",
}

// Friends and their challenges.
var (
	YouAreChallenged = Text("You are challenged")
	ChallengesYou    = Text("%s challenges you")
	ChallengeTitle   = Text("noun|Challenge")
	AcceptChallenge  = Text("a challenge|Accept")
	DeclineChallenge = Text("a challenge|Decline")
	ChallengeAFriend = Text("Challenge a friend")
	ChallengeTo      = Text("Challenge: %s")
	AllFriends       = Text("All friends")
	YourScore        = Text("Score %d : %d")
	NoResultYet      = Text("No result yet")
	LastPlayed       = Text("Latest game: %s")
	RemoveFriend     = Text("Remove %s from your friends? You can then no longer challenge each other. Your games stay.")
	ChallengeIsSent  = Text("Challenge is sent")
	ChallengeIsOff   = Text("This challenge is no longer open.")
	SeatIsKept       = Text("The free seat in this game is kept for someone else.")
	ChallengeWaits   = Text("There is no code to send. You can leave, and come back later.")
	NeedsInvitation  = Text("A challenge cannot reach %s. Send a new invitation.")
)

// Handing a seat to another device.
var (
	OtherDevice    = Text("Other device")
	AboutHanding   = Text("Scan this with your other device. You can then play on both.")
	CodeIsSecret   = Text("This code is secret. Whoever has it can play as you in this game.")
	SendToYourself = Text("Send yourself the link")
	WhoseSeat      = Text("This link brings a game from another device. Whose game is it?")
)

// Being told of one's turn.
var (
	Notifications     = Text("Notifications")
	TellMyTurn        = Text("Tell me when it is my turn")
	AboutPushes       = Text("Also while Fiverow is closed")
	PushesIfInstalled = Text("To be told of your turn, add Fiverow to the Home Screen, and bring your games there with More, Other device.")
	PushesBlocked     = Text("To be told of your turn, allow notifications for this site in the browser's settings.")
	NoSubscription    = Text("The browser has not switched notifications on.")
	PushRefused       = Text("This server sends no notifications to this browser.")
	TooManyDevices    = Text("Too many of your devices get notifications. Switch them off on one.")
)

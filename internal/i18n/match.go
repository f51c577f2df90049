package i18n

// The clock.
var (
	Clock            = Text("Clock")
	Off              = Text("Off")
	Less             = Text("Less")
	Larger           = Text("the opposite of Less|More")
	Increment        = Text("Extra for each move")
	TimeAndIncrement = Counted{"%d minute, and %s", "%d minutes, and %s"} // %s is SecondsAMove
	SecondsAMove     = Counted{"%d second for each move", "%d seconds for each move"}
	AboutClock       = Text("It starts with the first move, and whoever runs out of time loses.")
	AboutOdds        = Text("Give the stronger player less time for a fair game. In a rematch each keeps their time.")
	ClockOf          = Text("Time for %s: %s")
	TimeIsLow        = Text("%s has just %s left.")
	Pause            = Text("Pause")
	Paused           = Text("The game is paused")
	GoOn             = Text("Go on")
	EndTime          = Text("%s ran out of time.")
)

// Offers and the score.
var (
	OffersDraw        = Text("%s offers a draw")
	OfferGoesWithMove = Text("Make your move. The offer goes with it")
	Accept            = Text("Yes")
	Decline           = Text("No")
	PlayerNumber      = Text("Player %d")
	InAllGames        = Text("In all: %d : %d")
	YouWon            = Text("You won")
	YouLost           = Text("You lost")
	NotSentYet        = Text("Not sent yet")
	NoStonesLeft      = Text("%s has no stones left, so %s goes on")
)

// The tournament forms: Renju, passing and Swap2.
var (
	Renju           = Text("Renju")
	AboutRenju      = Text("Tournament form: some points are forbidden to Black.")
	ForClubPlayers  = Text("For club players")
	Forbidden       = Text("A forbidden point")
	ForbiddenFor    = Text("Forbidden: it makes %s")
	WouldLose       = Text("%s makes %s. Black loses by that.")
	PlayAnyway      = Text("Play it")
	FoulOverline    = Text("six or more in a row")
	FoulDoubleFour  = Text("two fours")
	FoulDoubleThree = Text("two open threes")
	EndFoul         = Text("%s's %s made %s.") // a player, a point and a foul

	PassTurn   = Text("Pass")
	Passes     = Text("%s passes.")
	Passed     = Text("%s has passed, so %s goes on")
	SecondPass = Text("Two passes in a row are a draw.")
	EndPassed  = Text("Both players passed.")

	Swap2         = Text("Swap2")
	AboutSwap2    = Text("A fair opening, as in tournaments")
	OpeningBlack  = Text("%s: place a black stone, for an even opening")
	OpeningWhite  = Text("%s: place a white stone, for an even opening")
	ChooseColour  = Text("%s: choose a colour. White moves next")
	PlaceTwo      = Text("Two more")
	TwoMoreStones = Text("Two more stones, and then the opener chooses")
	PlaysColour   = Text("%s plays %s")
)

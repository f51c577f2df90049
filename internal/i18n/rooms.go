package i18n

// Setting up a room, and getting into one.
var (
	HostARoom      = Text("Host a room")
	AboutRooms     = Text("Rounds and standings for a class, a club or a family")
	WhichGame      = Text("Which game?")
	WhoPlaysWhom   = Text("Who plays whom?")
	SwissSystem    = Text("Swiss system")
	AboutSwiss     = Text("A few rounds, against those with like points. For a class.")
	AllSystem      = Text("Everyone plays everyone")
	AboutAllSystem = Text("A round for each opponent. For a family.")
	ArenaSystem    = Text("Arena")
	AboutArena     = Text("Whoever is free plays on, until you end it.")
	RoomRounds     = Text("Rounds")
	PlayToo        = Text("I play too")
	OpenTheRoom    = Text("Open the room")

	RoomTitle    = Text("Room")
	RoomCalled   = Text("Room %s")
	YourRoom     = Text("Your room %s")
	BackToRoom   = Text("Back to the room")
	ShowCode     = Text("Show the code")
	ScanOrType   = Text("Scan this, or type the code at")
	EnterRoom    = Text("room|Enter")
	NameFirst    = Text("Type your name first.")
	YouAreIn     = Text("You are in, %s!")
	PlayersAreIn = Counted{"%d player", "%d players"}
	NobodyYet    = Text("Players show here as they come in.")
)

// While a room's event goes on.
var (
	RoundOf     = Text("Round %d of %d")
	RoundNumber = Text("Round %d")
	RoundTime   = Text("Time: %s")
	Standings   = Text("Standings")
	RoomBoards  = Text("Boards")
	PlaceOf     = Text("Place %d of %d")
	PointsAre   = Text("Points: %s")
	StillOn     = Text("Still playing")
	CalledOff   = Text("Called off")
	IsLate      = Text("wants to join")
	HasLeft     = Text("has left")
	IsRemoved   = Text("removed")

	AwaitStart     = Text("Waiting for the host to start.")
	AwaitAdmission = Text("Waiting for the host to let you in.")
	AwaitRound     = Text("Waiting for the next round.")
	AwaitOpponent  = Text("Waiting for your next opponent.")
	YouHaveBye     = Text("You sit out this round, and get a point.")
	YourGameIsOn   = Text("Your game is on.")
	YouLeft        = Text("You are not playing just now.")
	YouWereRemoved = Text("The host has removed you from this room.")
	GamesStillOn   = Counted{"%d game is still on.", "%d games are still on."}
	NeedTwoPlayers = Text("A round needs at least two players.")
	StartWhenReady = Text("Start when everyone is in.")
	ArenaPairs     = Text("The next game begins when two are free.")
	RoundIsOver    = Text("All games of this round have ended.")

	NextGameComes = Text("Your next game is about to begin")
	YouMeet       = Text("Your opponent: %s")
	ToYourBoard   = Text("To your board")
	TakePart      = Text("Take part")
	StopPlaying   = Text("Stop playing")
	AboutLeaving  = Text("You keep your points, and get no more games until you take part again.")
	LosesGame     = Text("You give up the game that is on.")
	MoveSoon      = Text("With no first move, the game is soon called off")
	NoHintsHere   = Text("There are no hints in this game")

	CountsForNobody = Text("The game counts for nobody.")
	NoFirstMove     = Text("A first move did not come, so the game counts for nobody.")
	HostRuled       = Text("The host has set the result.")
	PlayerLeft      = Text("A player has left the room.")
)

// What a room's host does.
var (
	StartRound    = Text("Start round %d")
	StartArena    = Text("Start the arena")
	RoomPlayers   = Text("Players")
	WantToJoin    = Counted{"%d wants to join", "%d want to join"}
	Admit         = Text("Let in")
	Rename        = Text("Rename")
	ReallyExpel   = Text("Remove %s? They lose any game that is on. You can let them in again under Players.")
	SetResult     = Text("Set the result")
	ReallySet     = Text("%s will count as: %s.")
	EndsTheGame   = Text("That ends the game.")
	EndEvent      = Text("End the event")
	ReallyEnd     = Text("End the event and show the podium? It cannot go on afterwards.")
	CallsOffGames = Counted{"%d game that is still on counts for nobody.", "%d games that are still on count for nobody."}

	WhoNeedsHelp   = Text("Who needs help")
	AboutHelpList  = Text("Fives that were there to make, and fives that could have been blocked. Tap one to see it.")
	SearchingGames = Text("Looking through the games…")
	NobodyMissed   = Text("So far, nobody has missed a five or a block.")
	MissedNothing  = Text("Missed nothing")
	MissCounts     = Text("Missed fives: %d · Missed blocks: %d")
	MissedFive     = Text("missed|Five")
	MissedBlock    = Text("missed|Block")
	AtMove         = Text("Move %d")
	WouldMakeFive  = Text("Played: %s. But %s would have made five.")
	WouldStopFive  = Text("Played: %s. But %s would have stopped this five.")
)

// The end of an event, and its spreadsheet.
var (
	FinalStandings = Text("Final standings")
	Podium         = Text("Podium")
	EventIsOver    = Text("The event has ended.")
	ShareFirst     = Counted{"%d player is first!", "%d players share first place!"}
	SaveTable      = Text("Save as CSV")
	DecimalMark    = Text("the decimal mark, a point or a comma|.")
	PlaceColumn    = Text("column|Place")
	PointsColumn   = Text("column|Points")
	TiebreakColumn = Text("column|Opponents’ points")
	WonColumn      = Text("column|Won")
	DrawnColumn    = Text("column|Drawn")
	LostColumn     = Text("column|Lost")
	Bye            = Text("no opponent in a round|Bye")
)

// Quick match.
var (
	QuickMatch      = Text("Quick match")
	AboutQuickMatch = Text("A stranger of about your strength")
	SeekingStranger = Text("Looking for an opponent…")
	QueueCounts     = Text("Others waiting: %d · Playing now: %d")
	YouAreCalled    = Text("You: %s")
	AboutStrangers  = Text("Your opponent sees just this picture and this made-up name. Each side has 5 minutes, and 5 seconds more for each move.")
	PlayInstead     = Text("Play %s instead")
	IsTheComputer   = Text("This is the computer. It ends the search.")
	NextStranger    = Text("New opponent")
)

// Why a room or quick match refuses something.
var (
	IsARoom       = Text("That is the code of a room.")
	NoSuchRoom    = Text("The server has no room with this code, or no longer.")
	NotInTheRoom  = Text("You are not in this room.")
	OnlyTheHost   = Text("Only the host can do that.")
	NoSuchPlayer  = Text("That player is no longer in the room.")
	RoundStillOn  = Text("A game of this round has no result yet.")
	TooManyRooms  = Text("Too many rooms were opened. Try again later.")
	RoomIsFull    = Text("This room is full.")
	NoQuickMatch  = Text("This server has no quick match.")
	NotSentNoLine = Text("No connection, so nothing was changed. Try again in a moment.")
)

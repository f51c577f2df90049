package i18n

// Lessons and puzzles.
var (
	Lessons      = Text("Lessons")
	NextLesson   = Text("Next lesson")
	YouPlay      = Text("You play %s")
	TryAgain     = Text("Try again")
	Puzzles      = Text("Puzzles")
	PuzzleNumber = Text("Puzzle %d")
	DailyPuzzle  = Text("Puzzle of the day")
	WinIn        = Counted{"Win in %d", "Win in %d"}
	WinsIn       = Counted{"%s wins in %d", "%s wins in %d"}
	SolvedOf     = Text("%d of %d solved")
	Solved       = Text("Solved!")
	WinWithin    = Counted{"Win in %d move", "Win in %d moves"}
	NotThatWay   = Text("That does not win in time. Try another move!")
)

// Hints and threats.
var (
	DotTo          = Text("dot to %s")
	HintPlain      = Text("a move|Try %s")
	HintWins       = Text("Try %s: it wins")
	HintWinsIn     = Text("Try %s: it wins in %d")
	AndWinsIn      = Text("%s, and wins in %d")
	HintStopsFive  = Text("Try %s: it stops a five")
	HintFork       = Text("Try %s: it makes a fork")
	HintStopsFork  = Text("Try %s: it stops a fork")
	HintPair       = Text("Try %s: it takes a pair")
	HintOpenFour   = Text("Try %s: it makes an open four")
	HintStopsThree = Text("Try %s: it stops an open three")
	HintStopsTwo   = Text("Try %s: it stops a five in two moves")
	HintTooLate    = Text("Try %s, but nothing stops a five now")
	HintDraws      = Text("Try %s: it draws the game")
	HintForcesFoul = Text("Try %s: it wins in %d, as Black's block is forbidden")
	WarnFour       = Text("Careful! %s can make five")
	WarnNoBlock    = Text("%s can make five, and the block is forbidden") // in place of WarnFour, in Renju
	WarnUncover    = Text("Your dot covers a five for %s")
	WarnThree      = Text("Careful! %s has an open three")
	WarnTwo        = Text("Careful! %s can make five in two moves")
	WarnFork       = Text("%s can make a fork")
	WarnPair       = Text("%s can take a pair")
	ThreatFour     = Text("A four: five can be made here")
	ThreatUncover  = Text("Lifting this dot uncovers a five")
	ThreatThree    = Text("An open three grows here")
	ThreatTwo      = Text("Five in two moves starts here")
	ThreatFork     = Text("A fork: two rows at once")
	ThreatPair     = Text("A pair can be taken here")
)

// The review.
var (
	Start             = Text("Start")
	End               = Text("End")
	Previous          = Text("Previous")
	NextMove          = Text("move|Next")
	MoveNumber        = Text("%d. %s: %s")
	Resigns           = Text("resigns")
	NameOfPass        = Text("a pass")
	NameOfResignation = Text("%s resigns")
	NameOfTimeLoss    = Text("out of time")
	Reviewing         = Text("Looking at the moves…")
	GoodMove          = Text("A good move")
	Mistake           = Text("A mistake")
	Blunder           = Text("This loses")
	MissedWin         = Text("A missed win")
	BetterWas         = Text("%s. Better: %s")
	WouldWinIn        = Counted{"%s. %s wins in %d", "%s. %s wins in %d"}
	WhereDidILose     = Text("Where did I lose?")
	DecidingMove      = Text("The deciding move")
	NoDecidingMove    = Text("No single move decided this game.")
	ShowBetter        = Text("Show a better move")
	TryFromHere       = Text("Try again from here")
)

// The path of lessons.
var (
	SomeOf       = Text("%d of %d")
	DoneOf       = Text("%d of %d done")
	RenjuLessons = Text("Renju's rules")
)

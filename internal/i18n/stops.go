package i18n

// The child's switch.
var (
	ForAChild       = Text("For a child")
	JourneyStars    = Text("Stars on the journey")
	AboutStars      = Text("Stars, animals beaten, scores")
	LittlePlayer    = Text("Little player")
	SpokenWithStars = Text("Read aloud, with stars")
	StarsForRatings = Text("Stars in place of ratings")
	BigPlayer       = Text("Big player")
	AboutBigPlayer  = Text("I read by myself")
	TapMouseOrOwl   = Text("Hello! Shall I read to you? Then tap the mouse. If you read by yourself, tap the owl.")
)

// Playing a stop of the journey.
var (
	StepNumber      = Text("Step %d of %d")
	MakeFive        = Text("Make five!")
	StopTheFive     = Text("Don't let %s make five!")
	NotFiveYet      = Text("That is not five yet. Try again!")
	PuzzlePraise    = [...]Text{"Yes, that's it!", "Right again!"}
	AllSolved       = Text("You solved them all.")
	StopPraise      = [...]Text{"Well done!", "Hooray!", "Bravo!", "Wonderful!"}
	StopThePlan     = Text("Danger! Stop %s in time!")
	StarsEarned     = Counted{"%d star", "%d stars"}
	StarsInAll      = Counted{"You have %d puzzle star", "You have %d puzzle stars"}
	Stars           = Text("Stars")
	StarForFirstTry = Text("Right first time earns a star.")
	NextStop        = Text("Next: %s")
	Celebrate       = Text("Celebrate!")
	Map             = Text("Map")
	OnceMore        = Text("Once more")

	GoalIs      = Text("Your goal: %s")
	GoalFive    = Text("Make five in a row")
	GoalSlide   = Text("Slide to make five")
	GoalPairs   = Counted{"Take %d pair", "Take %d pairs"}
	GoalHoldOut = Counted{"Hold out for %d move", "Hold out for %d moves"}
	YouDidIt    = Text("You did it!")
	TookPairs   = Counted{"You took %d pair.", "You took %d pairs."}
	HeldOut     = Counted{"You held out for %d move.", "You held out for %d moves."}

	StarsAlone = Text("All by yourself earns three stars.")
	HelpMe     = Text("Help me")
	SeeLesson  = Text("See the lesson again")
	GentleGame = Text("%s plays more gently")
)

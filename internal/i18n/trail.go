package i18n

// The journey's map.
var (
	TheJourney      = Text("The journey")
	LessonStop      = Text("stop|Lesson")
	GameStop        = Text("stop|Game")
	YouAreHere      = Text("You are here")
	NotReached      = Text("Not reached yet")
	StarsOf         = Text("Stars: %d of %d")
	FollowThePath   = Text("Follow the path to get here.")
	SkipAhead       = Text("Follow the path to get here. Or skip this land: beat %s with no hint and no undo.")
	ChallengeAnimal = Text("Challenge %s")
	ToMyStop        = Text("To my stop")
)

// A finished land, and its prize.
var (
	LandFinished    = Text("You finished this land!")
	JourneyFinished = Text("You finished the whole journey!")
	PresentForYou   = Text("A present for you")
	UsePrize        = Text("Use it")
	WalkOn          = Text("Walk on")
	Prizes          = Text("Prizes")
	PrizeNotWon     = Text("Not won yet")
	AboutPrizes     = Text("Each land has a prize. Tap one that you have won to use it.")
	StonesChoice    = Text("Your stones")
	AboutStones     = Text("You win these on the journey. Gotoku and paper keep their own pieces.")
)

// StonesNames names the sets of stones, by their names in stored data.
var StonesNames = map[string]Text{
	"": "Plain stones", "flowers": "Flower stones", "beetles": "Ladybird stones", "jewels": "Jewel stones",
	"biscuits": "Biscuit stones", "stars": "Star stones", "scales": "Dragon stones",
}

package i18n

// A hint's steps.
var (
	HintArea    = Text("Look in the marked square")
	AreaFromTo  = Text("From %s to %s")
	ShowIdea    = Text("Idea")
	ShowTheMove = Text("Move")
)

// The idea behind a hint, which does not name the move.
var (
	IdeaFive           = Text("You can make five!")
	IdeaWins           = Counted{"You can win in %d move!", "You can win in %d moves!"}
	IdeaForcesFoul     = Text("Aim your fours at a forbidden point!")
	IdeaStopsFive      = Text("Stop the five!")
	IdeaTooLate        = Text("Nothing stops a five now")
	IdeaDraws          = Text("You can draw the game")
	IdeaFork           = Text("Make a fork!")
	IdeaStopsFork      = Text("Stop the fork!")
	IdeaPair           = Text("Take a pair!")
	IdeaOpenFour       = Text("Make an open four!")
	IdeaStopsTwo       = Text("Stop a five in two moves!")
	IdeaStopsThree     = Text("Stop the open three!")
	IdeaFour           = Text("Make a four!")
	IdeaOpenThree      = Text("Make an open three!")
	IdeaSavesPair      = Text("Save your pair!")
	IdeaAimsAtPair     = Text("Aim at a pair!")
	IdeaBlockAndBuild  = Text("Block a row and build your own!")
	IdeaBuildsTwoRows  = Text("Build two rows at once!")
	IdeaBlocksTwoRows  = Text("Block two rows at once!")
	IdeaBuildsRow      = Text("Build a row!")
	IdeaBlocksRow      = Text("Block a row!")
	IdeaSlidesNearer   = Text("Slide a stone nearer to your row!")
	IdeaKeepsPieces    = Text("Move your dot, and keep your pieces!")
	IdeaStartsRows     = Text("Start new rows where there is room!")
	IdeaTakesTheMiddle = Text("Play in the middle!")
)

// The reasons for a move that neither wins nor stops a threat.
var (
	HintFour           = Text("Try %s: it makes a four")
	HintOpenThree      = Text("Try %s: it makes an open three")
	HintSavesPair      = Text("Try %s: it saves your pair")
	HintAimsAtPair     = Text("Try %s: it aims at a pair")
	HintBlockAndBuild  = Text("Try %s: it blocks a row and builds your own")
	HintBuildsTwoRows  = Text("Try %s: it builds two rows")
	HintBlocksTwoRows  = Text("Try %s: it blocks two rows")
	HintBuildsRow      = Text("Try %s: it builds a row")
	HintBlocksRow      = Text("Try %s: it blocks a row")
	HintSlidesNearer   = Text("Try %s: it slides nearer to your row")
	HintKeepsPieces    = Text("Try %s: it keeps your pieces for later")
	HintStartsRows     = Text("Try %s: it starts new rows")
	HintTakesTheMiddle = Text("Try %s: it is in the middle")
)

// Reading aloud.
var (
	Listen = Text("Listen")
)

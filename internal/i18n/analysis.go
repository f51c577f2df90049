package i18n

// The analysis board.
var (
	AnalysisBoard      = Text("Analysis board")
	AboutAnalysisBoard = Text("Try moves, with the engine")
	Analyse            = Text("Analyse")
	GoDeeper           = Text("from a review, in depth|Analyse")
	Study              = Text("Study")
	FilterStudies      = Text("Studies")
	NewBoard           = Text("New board")
	ChangeGame         = Text("Change the game")
	PlayFromHere       = Text("Play from here")
	EditPosition       = Text("Edit the position")
	NotTheGame         = Text("Not the real game")
	BackToGame         = Text("Back to the game")
	ToMainLine         = Text("To the main line")
	StepOf             = Text("%s (%d of %d)")
	Variation          = Text("Variation")
	InVariation        = Text("Variation. %s")
	TabEngine          = Text("Engine")
	TabMoves           = Text("Moves")
	TabNotes           = Text("Notes")
	TabGraph           = Text("Graph")
)

// The engine's lines.
var (
	Depth      = Text("Depth %d")
	ChanceFor  = Text("%s %d%%")
	FewerLines = Text("Fewer lines")
	MoreLines  = Text("More lines")
	KeepLine   = Text("Add to moves")
	EngineOff  = Text("Switch it on to see the best moves and their chances.")
)

// The move list.
var (
	NoMovesYet   = Text("Play a move on the board.")
	Promote      = Text("Promote")
	HasNotes     = Text("with notes")
	Promoted     = Text("The variation has moved up.")
	ChangeUndone = Text("The change is undone.")
	MovesDeleted = Text("Deleted. Undo brings it back.")
	DeleteEnding = Text("Delete this ending and its notes?")
	DeleteMoves  = Text("Delete %s and all that follows? That is %s.")
	GameStays    = Text("A game that was played keeps its moves. In a copy, this variation can become the main line.")
	MakeCopy     = Text("Make a copy")
	StudyFull    = Text("This study has no room for more moves")
)

// Comments and marks.
var (
	Comment      = Text("Comment")
	WholeComment = Text("Show the whole comment")
	PlayMoves    = Text("Play moves")
	TapToMark    = Text("Tap a point to mark it")
	MarkCircle   = Text("Circle")
	MarkSquare   = Text("Square")
	MarkTriangle = Text("Triangle")
	MarkCross    = Text("Cross")
	MarkSelected = Text("Selected")
	MarkLetter   = Text("Letter")
)

// The position editor.
var (
	SetUpPosition      = Text("Set up a position")
	AboutSetUpPosition = Text("Enter what is on your table")
	GameAndSupplies    = Text("Game and supplies")
	TakeAway           = Text("Take away")
	Clear              = Text("Clear")
	Play               = Text("Play")
	PairsOf            = Text("Pairs taken by %s")
	YourColour         = Text("You play")
	DotInHand          = Text("dot in hand")
	CannotMove         = Text("%s cannot move, so %s begins")
	Impossible         = Text("Not possible")
	TooManyPieces      = Text("%s has used %d, but has just %d")
	TooManyBrowns      = Text("The game has just %d browns")
	TooManyDots        = Text("Each player has one dot")
	BrownTooEarly      = Text("No brown before one side has placed all %d")
	TooManyPairs       = Text("So many pairs cannot be taken")
	TwoWinners         = Text("Both have five in a row")
)

// Finding the better move after a game.
var (
	BetterMoves    = Text("Practise")
	FindBetterMove = Text("Find the better move")
	MomentOf       = Text("%d of %d · You play %s")
	NoMoments      = Text("I found no move of yours that lost the game or missed a win.")
	MomentLost     = Text("You played %s, and that lets %s win. Find a better move!")
	MomentMissed   = Counted{
		"You played %2$s, but you could win in %1$d move. Find the move!",
		"You played %2$s, but you could win in %1$d moves. Find the move!",
	}
	Why          = Text("Why?")
	StepThrough  = Text("%s Step through it!")
	AttemptLoses = Text("After that, %s can win.")
	AttemptRisky = Text("After that, I find no defence.")
	AttemptNoWin = Text("After that, I find no win for you.")
	AttemptWins  = Text("Yes, that wins!")
	AttemptHolds = Text("Yes! Now I find no win for %s.")
	StoneBack    = Text("Step back")
	NextStone    = Text("Step")
	Skip         = Text("Skip")
	WhatFollows  = Text("Show why")
)

// The labels of the graph.
var (
	ChancesOf = Text("%s's chances")
	MoveAxis  = Text("the graph's axis, before move numbers|Move")
)

package i18n

// Sending a study.
var (
	AboutStudyLink = Text("It opens as a study, with all variations, comments and marks.")
	StudyAsFile    = Text("This study is too large for a link, so it goes as a file. Your friend opens that under My games.")
)

// What a link has brought.
var (
	OwnLink       = Text("That link is your own. Send it to your friend.")
	GameOfPlayer  = Text("This game belongs to %s.")
	LinkUndeleted = Text("The link has brought this game back from Deleted games.")
	NoDraw        = Text("No draw: %s plays on.")
	OfferCrossed  = Text("Your offer of a draw has lapsed: it crossed a move by %s.")
	OfferMissed   = Text("An offer of a draw by %s has lapsed: it crossed your move.")
	LinkFromHere  = Text("This link is from %s, on this device. Another player can answer it.")
	LinkOfRemoved = Text("This link is for a removed player: %s.")
	BringPlayer   = Text("a removed player|Bring back")
)

// A game whose two histories have parted.
var (
	TwoVersions   = Text("Two versions")
	ForkDiffers   = Text("The link does not fit the game that you have here. Which one shall go on?")
	ForkCrossed   = Text("The game has ended on one side, but not on the other. Usually the ending counts.")
	ForkMadeFor   = Text("The link has moves that were made for you. Which game shall go on?")
	OnThisDevice  = Text("On this device")
	InTheLink     = Text("In the link")
	TakeThis      = Text("one of two versions of a game|Take this")
	KeepBoth      = Text("Keep both")
	OtherIsInBin  = Text("The other version is under Deleted games.")
	OtherIsListed = Text("The other version is under My games.")
)

package i18n

// Collections of games.
var (
	Collections       = Text("Collections")
	OwnGames          = Text("as a collection|My games")
	AboutOwnGames     = Text("The games that you have played or opened")
	HowToCollect      = Text("Open a file of many games, such as the database from renju.net, and keep it as a collection.")
	AboutCollections  = Text("Collections stay on this device, for all its players. They are no part of a backup.")
	NotInBackup       = Text("Imported collections of games are no part of it, so keep their files.")
	ReadingFile       = Text("Reading the file")
	OpeningCollection = Text("Opening the collection…")
	Percent           = Text("%d%%")
	UnnamedCollection = Text("a collection with no name|Games")
	KeepCollection    = Text("Keep as a collection")
	KeepingCollection = Text("Saving the collection…")
	CollectionKept    = Text("It is kept under My games, in Collections.")
	CollectionTooBig  = Text("The storage is too full for this collection, so it was not kept.")
	CollectionNotKept = Text("Nothing can be saved here just now, so the collection was not kept.")
	RemoveCollection  = Text("a collection|Remove")
	AskToRemove       = Text("Remove “%s” from this device? To get it back, you need its file.")
	CollectionRemoved = Text("The collection is removed.")
	CollectionStays   = Text("The collection could not be removed.")
	CollectionLost    = Text("This collection cannot be read. Remove it, and open its file again.")
	CollectionNewer   = Text("This collection is from a newer Fiverow.")
	BadGames          = Counted{"%d game could not be read.", "%d games could not be read."}
)

// Searching a collection.
var (
	PlayerEventYear = Text("Player, event or year")
	ResultFilter    = Text("of a game, in a filter|Result")
	YearFilter      = Text("Year")
	FromYear        = Text("a year|From")
	ToYear          = Text("a year|To")
	OpeningFilter   = Text("of a game, in a filter|Opening")
	AnyOpening      = Text("Any opening")
	Openings        = Text("Openings")
	DirectHeading   = Text("Direct openings")
	IndirectHeading = Text("Indirect openings")
)

// The explorer.
var (
	TabExplorer      = Text("Explorer")
	ChooseCollection = Text("Choose a collection")
	MoreMoves        = Counted{"%d more move", "%d more moves"}
	GamesFromHere    = Text("Games with this position")
	NoGameHere       = Text("No game of this collection reached this position.")
	NoOwnGameHere    = Text("None of your games reached this position.")
	HasOtherGames    = Text("It has games of another kind: %s.")
	ResultShares     = Text("Black won %d%%, draws %d%%, White won %d%%")
	OwnScore         = Text("Your score: %s")
)

package i18n

// The players of a device.
var (
	WhoPlays       = Text("Who is playing?")
	PlayersButton  = Text("%s: players and progress")
	NewPlayer      = Text("New player")
	HelloPlayer    = Text("Hello, %s!")
	NameAndEmblem  = Text("Name and picture")
	PlayerName     = Text("Name")
	NameTaken      = Text("Another player has this name.")
	PictureTaken   = Text("Another player has this picture.")
	AddPlayer      = Text("Add")
	RemovePlayer   = Text("Remove")
	ReallyRemove   = Text("Remove %s from this device? The games and progress are kept, and can be brought back under “Removed players”.")
	RemovedPlayers = Text("Removed players")
	ReallyErase    = Text("This deletes all games, ratings and progress of %s. Only a backup can bring them back.")
	Guest          = Text("Guest")
	AgainstRival   = Text("Against %s")
	AgainstWhom    = Text("Who plays against %s?")
	AboutRivals    = Text("A game between two players counts for their ratings and their score. One with a guest does not.")
)

// EmblemNames names the players' pictures, by their names in stored data.
var EmblemNames = map[string]Text{
	"star": "Star", "rocket": "Rocket", "flower": "Flower",
	"ball": "Ball", "crown": "Crown", "boat": "Boat",
	"berry": "Strawberry", "moon": "Moon", "balloon": "Balloon",
	"mushroom": "Mushroom", "rainbow": "Rainbow", "music": "Music",
	"carrot": "Carrot", "leaf": "Autumn leaf", "paw": "Paw",
	"acorn": "Acorn", "snowflake": "Snowflake", "feather": "Feather",
}

// Ratings and progress.
var (
	Progress      = Text("Progress")
	AboutProgress = Text("Rating, animals beaten, scores")
	PlayerRating  = Text("Rating")
	NoRatingYet   = Text("Finish a game against an animal without hints or undo, and your rating begins here.")
	AboutRatings  = Text("Each game has its own rating, on Fiverow’s own scale. Games with hints, undo or a handicap are practice, and leave it as it is.")
	AsStrongAs    = Text("A good match: %s")
	StillSettling = Text("Your rating shows once it has settled. That takes about ten games against a good match.")
	RatedGames    = Counted{"%d rated game", "%d rated games"}
	RatingGraph   = Text("From %d on %s to %d on %s. Best: %d")
	DayLayout     = Text("2 Jan 2006")
	AnimalsBeaten = Text("Animals beaten: %d of %d")
	NotBeatenYet  = Text("Not beaten yet")
	WonAndLost    = Text("%d won, %d lost")
	HeadToHead    = Text("Head to head")
	NoRivalsYet   = Text("Add a player, choose “Two players” and say who plays. Your scores then show here.")

	RatingNow   = Text("Rating %s")
	JustForFun  = Text("Practice, not rated")
	NowPractice = Text("This is a practice game now. Your rating stays as it is.")
)

// An opponent that fits.
var (
	MatchMe        = Text("Match me")
	AboutEasier    = Text("That is a tough opponent! How about this?")
	EasierAnimal   = Text("A gentler opponent")
	Handicap       = Text("Handicap")
	HeadStart      = Counted{"%d stone head start", "%d stones head start"}
	AboutHandicap  = Text("The weaker player starts with stones on the board, and keeps them in a rematch. Such games are not rated, and have no Swap2.")
	HandicapStones = Text("Stones")
	HandicapFor    = Text("Who gets them")
)

// The backup.
var (
	Backup         = Text("Backup")
	AboutBackup    = Text("One file holds every player’s games, ratings and progress. Restoring it, here or on another device, adds what is missing and removes nothing.")
	SaveBackup     = Text("Save a backup")
	OpenBackup     = Text("Restore a backup")
	DropBackup     = Text("To restore one, drop its file on this window.")
	Restore        = Text("Restore")
	AboutRestore   = Text("This adds what is missing here, and brings games and names up to date.")
	GamesKept      = Counted{"%d game", "%d games"}
	NewOnDevice    = Text("a player|New here")
	KnownHere      = Text("Is %s here")
	ComesBack      = Text("Removed here, comes back")
	StaysRemoved   = Text("Kept under “Removed players”")
	SamePerson     = Text("Same person as %s here")
	AboutSame      = Text("Joins their games and ratings for good")
	Restored       = Text("The backup is restored.")
	NothingNew     = Text("All of that backup is here already.")
	BackupDamaged  = Text("This backup is damaged or incomplete. Nothing was changed.")
	BackupNewer    = Text("This backup comes from a newer Fiverow. Update, and try again.")
	BackupTooLarge = Text("That is more than one backup can hold.")
	MayErase       = Text("This browser may clear saved games after a long break. A backup keeps them safe.")
	WhereBackup    = Text("Tap your picture to save one.")
)

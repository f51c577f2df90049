package i18n

// The players of a device.
var (
	WhoPlays      = Text{"Who is playing?", "Wer spielt?", "Vem spelar?"}
	PlayersButton = Text{"%s: players and progress", "%s: Personen und Fortschritt", "%s: spelare och framsteg"}
	NewPlayer     = Text{"New player", "Neue Person", "Ny spelare"}
	HelloPlayer   = Text{"Hello, %s!", "Hallo, %s!", "Hej, %s!"}
	NameAndEmblem = Text{"Name and picture", "Name und Bild", "Namn och bild"}
	PlayerName    = Text{"Name", "Name", "Namn"}
	NameTaken     = Text{"Another player has this name.", "So heißt schon jemand.", "Någon annan heter redan så."}
	AddPlayer     = Text{"Add", "Hinzufügen", "Lägg till"}
	RemovePlayer  = Text{"Remove", "Entfernen", "Ta bort"}
	ReallyRemove  = Text{
		"Remove %s from this device? The games and progress are kept, and can be brought back under “Removed players”.",
		"%s von diesem Gerät entfernen? Partien und Fortschritt bleiben erhalten und lassen sich unter „Entfernte Personen“ zurückholen.",
		"Ta bort %s från den här enheten? Partier och framsteg finns kvar och kan hämtas tillbaka under ”Borttagna spelare”.",
	}
	RemovedPlayers = Text{"Removed players", "Entfernte Personen", "Borttagna spelare"}
	ReallyErase    = Text{
		"This deletes all games, ratings and progress of %s. Only a backup can bring them back.",
		"Das löscht alle Partien, Wertungen und Fortschritte von %s. Nur eine Sicherung kann sie zurückholen.",
		"Det raderar alla partier, all rating och alla framsteg för %s. Bara en säkerhetskopia kan ge dem tillbaka.",
	}
	Guest        = Text{"Guest", "Gast", "Gäst"}
	AgainstRival = Text{"Against %s", "Gegen %s", "Mot %s"}
	AgainstWhom  = Text{"Who plays against %s?", "Wer spielt gegen %s?", "Vem spelar mot %s?"}
	AboutRivals  = Text{
		"A game between two players counts for their ratings and their score. One with a guest does not.",
		"Eine Partie zwischen zwei Personen dieses Geräts zählt für ihre Wertung und ihre Bilanz. Eine mit einem Gast nicht.",
		"Ett parti mellan två spelare räknas för deras rating och inbördes möten. Ett med en gäst räknas inte.",
	}
)

// EmblemNames names the players' pictures, by their names in stored data.
var EmblemNames = map[string]Text{
	"star": {"Star", "Stern", "Stjärna"}, "rocket": {"Rocket", "Rakete", "Raket"}, "flower": {"Flower", "Blume", "Blomma"},
	"ball": {"Ball", "Ball", "Boll"}, "crown": {"Crown", "Krone", "Krona"}, "boat": {"Boat", "Boot", "Båt"},
	"berry": {"Strawberry", "Erdbeere", "Jordgubbe"}, "moon": {"Moon", "Mond", "Måne"}, "balloon": {"Balloon", "Luftballon", "Ballong"},
	"mushroom": {"Mushroom", "Pilz", "Svamp"}, "rainbow": {"Rainbow", "Regenbogen", "Regnbåge"}, "music": {"Music", "Musik", "Musik"},
}

// Ratings and progress.
var (
	Progress      = Text{"Progress", "Fortschritt", "Framsteg"}
	ProgressOf    = Text{"Progress: %s", "Fortschritt: %s", "Framsteg: %s"}
	AboutProgress = Text{"Rating, animals beaten, scores", "Wertung, besiegte Tiere, Bilanz", "Rating, besegrade djur, möten"}
	PlayerRating  = Text{"Rating", "Wertung", "Rating"}
	NoRatingYet   = Text{
		"Finish a game against an animal without hints or undo, and your rating begins here.",
		"Spiele eine Partie gegen ein Tier ohne Tipps und Rückgängig zu Ende, dann beginnt hier deine Wertung.",
		"Spela klart ett parti mot ett djur utan tips och ångra, så börjar din rating här.",
	}
	AboutRatings = Text{
		"Each game has its own rating, on Fiverow’s own scale. Games with hints, undo or a handicap are practice, and leave it as it is.",
		"Jedes Spiel hat seine eigene Wertung, auf Fiverows eigener Skala. Partien mit Tipps, Rückgängig oder Vorgabe sind Übung und ändern sie nicht.",
		"Varje spel har sin egen rating, på Fiverows egen skala. Partier med tips, ångra eller handikapp är träning och ändrar den inte.",
	}
	AsStrongAs    = Text{"A good match: %s", "Passt zu dir: %s", "Lagom för dig: %s"}
	StillSettling = Text{"Still a rough guess", "Noch grob geschätzt", "Än så länge en gissning"}
	RatedGames    = Counted{Text{"%d rated game", "%d gewertete Partie", "%d ratat parti"}, Text{"%d rated games", "%d gewertete Partien", "%d ratade partier"}}
	RatingGraph   = Text{"From %d on %s to %d on %s. Best: %d", "Von %d am %s auf %d am %s. Bestwert: %d", "Från %d den %s till %d den %s. Som bäst: %d"}
	DayLayout     = Text{"2 Jan 2006", "2.1.2006", "2006-01-02"}
	AnimalsBeaten = Text{"Animals beaten: %d of %d", "Besiegte Tiere: %d von %d", "Besegrade djur: %d av %d"}
	NotBeatenYet  = Text{"Not beaten yet", "Noch nicht besiegt", "Inte besegrad än"}
	WonAndLost    = Text{"%d won, %d lost", "%d gewonnen, %d verloren", "%d vunna, %d förlorade"}
	HeadToHead    = Text{"Head to head", "Bilanz gegeneinander", "Inbördes möten"}
	NoRivalsYet   = Text{
		"Add a player, choose “Two players” and say who plays. Your scores then show here.",
		"Füge eine Person hinzu, wähle „Zu zweit“ und sag, wer spielt. Dann steht hier eure Bilanz.",
		"Lägg till en spelare, välj ”Två spelare” och säg vem som spelar. Då syns era resultat här.",
	}

	RatingNow   = Text{"Rating %d (%+d)", "Wertung %d (%+d)", "Rating %d (%+d)"}
	FirstRating = Text{"First rating: %d", "Erste Wertung: %d", "Första rating: %d"}
	JustForFun  = Text{"Practice, not rated", "Übung, ohne Wertung", "Träning, utan rating"}
	NowPractice = Text{
		"This is a practice game now. Your rating stays as it is.",
		"Das ist jetzt eine Übungspartie. Deine Wertung bleibt, wie sie ist.",
		"Nu är det här ett träningsparti. Din rating ändras inte.",
	}
)

// An opponent that fits.
var (
	MatchMe      = Text{"Match me", "Wie ich", "Som jag"}
	AboutMatchMe = Text{"An opponent that follows your rating", "Ein Gegner, der deiner Wertung folgt", "En motståndare som följer din rating"}
	TryAnimal    = Text{"Try %s", "Weiter: %s", "Prova %s"}
	StoneLess    = Text{"One stone less", "Ein Stein weniger", "En sten mindre"}
	MakeItEasier = Text{"Easier", "Leichter", "Lättare"}
	AboutEasier  = Text{"That is a tough opponent! How about this?", "Ein harter Gegner! Wie wäre es damit?", "En tuff motståndare! Vad sägs om det här?"}
	EasierAnimal = Text{"A gentler opponent", "Ein sanfterer Gegner", "En snällare motståndare"}
	Handicap     = Text{"Handicap", "Vorgabe", "Handikapp"}
	HeadStart    = Counted{
		Text{"%d stone head start", "%d Stein Vorgabe", "%d sten i försprång"},
		Text{"%d stones head start", "%d Steine Vorgabe", "%d stenar i försprång"},
	}
	AboutHandicap = Text{
		"For every game. The weaker player starts with stones on the board, and keeps them in a rematch. Such games are not rated, and have no Swap2.",
		"Für alle Spiele. Die schwächere Seite beginnt mit Steinen auf dem Brett, auch bei einer Revanche. Solche Partien werden nicht gewertet und haben kein Swap2.",
		"För alla spel. Den svagare börjar med stenar på brädet, även i en returmatch. Sådana partier ger ingen rating och har inte Swap2.",
	}
	HandicapStones = Text{"Stones", "Steine", "Stenar"}
	HandicapFor    = Text{"Who gets them", "Wer sie bekommt", "Vem som får dem"}
)

// The backup.
var (
	Backup      = Text{"Backup", "Sicherung", "Säkerhetskopia"}
	AboutBackup = Text{
		"One file holds every player’s games, ratings and progress. Restoring it, here or on another device, adds what is missing and removes nothing.",
		"Eine Datei enthält Partien, Wertungen und Fortschritt aller Personen. Das Einlesen, hier oder auf einem anderen Gerät, ergänzt, was fehlt, und entfernt nichts.",
		"En fil rymmer alla spelares partier, rating och framsteg. När den läses in, här eller på en annan enhet, läggs det som saknas till och inget tas bort.",
	}
	SaveBackup   = Text{"Save a backup", "Sicherung speichern", "Spara en säkerhetskopia"}
	OpenBackup   = Text{"Restore a backup", "Sicherung einlesen", "Läs in en säkerhetskopia"}
	DropBackup   = Text{"To restore one, drop its file on this window.", "Zum Einlesen ziehe die Datei auf dieses Fenster.", "Släpp filen på det här fönstret för att läsa in den."}
	Restore      = Text{"Restore", "Einlesen", "Läs in"}
	AboutRestore = Text{"Nothing on this device is lost.", "Auf diesem Gerät geht nichts verloren.", "Inget på den här enheten går förlorat."}
	GamesKept    = Counted{Text{"%d game", "%d Partie", "%d parti"}, Text{"%d games", "%d Partien", "%d partier"}}
	SamePerson   = Text{"The same person as here", "Dieselbe Person wie hier", "Samma person som här"}
	AboutSame    = Text{"Joins %s with %s on this device", "Vereint %s mit %s auf diesem Gerät", "Slår ihop %s med %s på den här enheten"}
	Restored     = Text{"The backup is restored.", "Die Sicherung ist eingelesen.", "Säkerhetskopian är inläst."}
	NothingNew   = Text{"All of that backup is here already.", "Alles aus dieser Sicherung ist schon da.", "Allt i den säkerhetskopian finns redan här."}
	RestoredSome = Text{
		"This device could not save all of the backup. Keep the file, free some room, and restore it again.",
		"Dieses Gerät konnte nicht alles speichern. Behalte die Datei, schaffe Platz und lies sie noch einmal ein.",
		"Enheten kunde inte spara allt. Behåll filen, frigör plats och läs in den igen.",
	}
	BackupDamaged  = Text{"This backup is damaged or incomplete. Nothing was changed.", "Diese Sicherung ist beschädigt oder unvollständig. Nichts wurde geändert.", "Säkerhetskopian är skadad eller ofullständig. Inget ändrades."}
	BackupNewer    = Text{"This backup comes from a newer Fiverow. Update, and try again.", "Diese Sicherung stammt von einem neueren Fiverow. Aktualisiere und versuche es noch einmal.", "Säkerhetskopian kommer från ett nyare Fiverow. Uppdatera och försök igen."}
	BackupTooLarge = Text{"That is more than one backup can hold.", "Das ist mehr, als in eine Sicherung passt.", "Det är mer än en säkerhetskopia rymmer."}
	MayErase       = Text{
		"This browser may clear saved games after a long break. A backup keeps them safe.",
		"Dieser Browser kann Gespeichertes nach einer langen Pause löschen. Eine Sicherung bewahrt es.",
		"Webbläsaren kan rensa det sparade efter ett långt uppehåll. En säkerhetskopia skyddar det.",
	}
	WhereBackup = Text{"Tap your picture to save one.", "Tippe dafür auf dein Bild.", "Tryck på din bild för att spara en."}
)

package i18n

// Puzzles.
var (
	OneThatFits    = Text{"One that fits you", "Eins, das zu dir passt", "Ett som passar dig"}
	StreakDays     = Counted{Text{"Streak: %d day", "Serie: %d Tag", "Svit: %d dag"}, Text{"Streak: %d days", "Serie: %d Tage", "Svit: %d dagar"}}
	PuzzleRating   = Text{"Puzzle rating", "Rätselwertung", "Problemrating"}
	PuzzleRatingIs = Text{"Puzzle rating %s", "Rätselwertung %s", "Problemrating %s"}
	PuzzlesSolved  = Text{"Solved", "Gelöst", "Lösta"}
	PuzzleStreak   = Text{"Streak", "Serie", "Svit"}
	Difficulty     = Text{"Difficulty %d", "Schwierigkeit %d", "Svårighet %d"}
	NextPuzzle     = Text{"Next puzzle", "Nächstes Rätsel", "Nästa problem"}
	AllPuzzles     = Text{"All puzzles", "Alle Rätsel", "Alla problem"}
	BoardOfSize    = Text{"%d×%d", "%d×%d", "%d×%d"}
	DefencePuzzles = Text{"Defend", "Abwehr", "Försvar"}
	InMoves        = Text{"in %d", "in %d", "i %d"}
	StopTheWin     = Text{"Stop %s's win in %d", "Wehre ab: %s droht Sieg in %d", "Försvara: %s hotar vinst i %d"}
	ThatLoses      = Text{"That loses. Try another move!", "Das verliert. Versuch einen anderen Zug!", "Det förlorar. Prova ett annat drag!"}

	SolvedUnaided   = Text{"Without hints", "Ohne Tipps", "Utan tips"}
	SolvedWithHints = Text{"With a hint", "Mit Tipp", "Med tips"}
	SolvedAtLast    = Text{"After another try", "Nach neuem Versuch", "Efter ett nytt försök"}
	SolvedWithHelp  = Text{"Solved with help", "Mit Hilfe gelöst", "Löst med hjälp"}

	YourMissedWins = Text{"Your missed wins", "Deine verpassten Siege", "Dina missade vinster"}
	FromYourGame   = Text{"From your own game", "Aus deiner Partie", "Från ditt eget parti"}
	MissesDue      = Counted{Text{"%d to try again", "%d zum Üben", "%d att öva på"}, Text{"%d to try again", "%d zum Üben", "%d att öva på"}}
	BackInDays     = Counted{Text{"Back in %d day", "Wieder in %d Tag", "Tillbaka om %d dag"}, Text{"Back in %d days", "Wieder in %d Tagen", "Tillbaka om %d dagar"}}
)

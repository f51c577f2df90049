package i18n

// The analysis board.
var (
	AnalysisBoard      = Text{"Analysis board", "Analysebrett", "Analysbräde"}
	AboutAnalysisBoard = Text{"Try moves, with the engine", "Züge ausprobieren, mit der Engine", "Prova drag, med motorn"}
	Analyse            = Text{"Analyse", "Analyse", "Analys"}
	GoDeeper           = Text{"Analyse", "Vertiefen", "Fördjupa"}
	Study              = Text{"Study", "Studie", "Studie"}
	FilterStudies      = Text{"Studies", "Studien", "Studier"}
	NewBoard           = Text{"New board", "Neues Brett", "Nytt bräde"}
	ChangeGame         = Text{"Change the game", "Spiel wechseln", "Byt spel"}
	PlayFromHere       = Text{"Play from here", "Ab hier spielen", "Spela härifrån"}
	EditPosition       = Text{"Edit the position", "Stellung ändern", "Ändra ställningen"}
	NotTheGame         = Text{"Not the real game", "Nicht die echte Partie", "Inte det riktiga partiet"}
	BackToGame         = Text{"Back to the game", "Zurück zur Partie", "Tillbaka till partiet"}
	ToMainLine         = Text{"To the main line", "Zur Hauptvariante", "Till huvudvarianten"}
	StepOf             = Text{"%s (%d of %d)", "%s (%d von %d)", "%s (%d av %d)"}
	Variation          = Text{"Variation", "Variante", "Variant"}
	InVariation        = Text{"Variation. %s", "Variante. %s", "Variant. %s"}
	TabEngine          = Text{"Engine", "Engine", "Motor"}
	TabMoves           = Text{"Moves", "Züge", "Drag"}
	TabNotes           = Text{"Notes", "Notizen", "Notiser"}
	TabGraph           = Text{"Graph", "Verlauf", "Kurva"}
)

// The engine's lines.
var (
	Depth      = Text{"Depth %d", "Tiefe %d", "Djup %d"}
	ChanceFor  = Text{"%s %d%%", "%s %d %%", "%s %d %%"}
	FewerLines = Text{"Fewer lines", "Weniger Varianten", "Färre varianter"}
	MoreLines  = Text{"More lines", "Mehr Varianten", "Fler varianter"}
	KeepLine   = Text{"Add to moves", "Übernehmen", "Lägg till"}
	EngineOff  = Text{
		"Switch it on to see the best moves and their chances.",
		"Eingeschaltet zeigt sie die besten Züge und ihre Chancen.",
		"Slå på den för att se de bästa dragen och deras chanser.",
	}
)

// The move list.
var (
	NoMovesYet   = Text{"Play a move on the board.", "Mach einen Zug auf dem Brett.", "Gör ett drag på brädet."}
	Promote      = Text{"Promote", "Aufwerten", "Flytta upp"}
	HasNotes     = Text{"with notes", "mit Notizen", "med anteckningar"}
	Promoted     = Text{"The variation has moved up.", "Die Variante ist aufgerückt.", "Varianten har flyttats upp."}
	ChangeUndone = Text{"The change is undone.", "Die Änderung ist zurückgenommen.", "Ändringen är ångrad."}
	MovesDeleted = Text{"Deleted. Undo brings it back.", "Gelöscht. „Rückgängig“ holt es zurück.", "Borttaget. Ångra tar tillbaka det."}
	DeleteMoves  = Text{
		"Delete %s and all that follows? That is %s.",
		"%s und alles danach löschen? Das sind %s.",
		"Ta bort %s och allt som följer? Det är %s.",
	}
	GameStays = Text{
		"A game that was played keeps its moves. In a copy, this variation can become the main line.",
		"Eine gespielte Partie behält ihre Züge. In einer Kopie kann diese Variante zur Hauptvariante werden.",
		"Ett spelat parti behåller sina drag. I en kopia kan den här varianten bli huvudvariant.",
	}
	MakeCopy  = Text{"Make a copy", "Kopie anlegen", "Gör en kopia"}
	StudyFull = Text{"This study has no room for more moves", "Diese Studie fasst keine weiteren Züge", "Studien rymmer inga fler drag"}
)

// Comments and marks.
var (
	Comment      = Text{"Comment", "Kommentar", "Kommentar"}
	WholeComment = Text{"Show the whole comment", "Ganzen Kommentar zeigen", "Visa hela kommentaren"}
	PlayMoves    = Text{"Play moves", "Züge spielen", "Spela drag"}
	TapToMark    = Text{"Tap a point to mark it", "Tippe auf einen Punkt", "Tryck på en punkt"}
	MarkCircle   = Text{"Circle", "Kreis", "Cirkel"}
	MarkSquare   = Text{"Square", "Quadrat", "Kvadrat"}
	MarkTriangle = Text{"Triangle", "Dreieck", "Triangel"}
	MarkCross    = Text{"Cross", "Kreuz", "Kryss"}
	MarkSelected = Text{"Selected", "Ausgewählt", "Markerad"}
	MarkLetter   = Text{"Letter", "Buchstabe", "Bokstav"}
)

// The position editor.
var (
	SetUpPosition      = Text{"Set up a position", "Stellung aufbauen", "Ställ upp en ställning"}
	AboutSetUpPosition = Text{"Enter what is on your table", "Gib ein, was auf dem Tisch steht", "Mata in det som står på bordet"}
	GameAndSupplies    = Text{"Game and supplies", "Spiel und Vorrat", "Spel och förråd"}
	TakeAway           = Text{"Take away", "Wegnehmen", "Ta bort"}
	Clear              = Text{"Clear", "Leeren", "Rensa"}
	Play               = Text{"Play", "Spielen", "Spela"}
	PairsOf            = Text{"Pairs taken by %s", "Paare für %s", "Par som %s har tagit"}
	YourColour         = Text{"You play", "Du spielst", "Du spelar"}
	DotInHand          = Text{"dot in hand", "Punktstein in der Hand", "pricken i handen"}
	CannotMove         = Text{"%s cannot move, so %s begins", "%s kann nicht ziehen, %s beginnt", "%s kan inte dra, så %s börjar"}
	Impossible         = Text{"Not possible", "Nicht möglich", "Inte möjligt"}
	TooManyPieces      = Text{"%s has used %d, but has just %d", "%s hat %d verbraucht, hat aber nur %d", "%s har använt %d men har bara %d"}
	TooManyBrowns      = Text{"The game has just %d browns", "Es gibt nur %d braune Steine", "Spelet har bara %d bruna"}
	TooManyDots        = Text{"Each player has one dot", "Jede Seite hat einen Punktstein", "Varje spelare har en prick"}
	BrownTooEarly      = Text{
		"No brown before one side has placed all %d",
		"Braun erst, wenn eine Seite alle %d gesetzt hat",
		"Ingen brun förrän en sida har lagt alla %d",
	}
	TooManyPairs = Text{"So many pairs cannot be taken", "So viele Paare gibt es nicht", "Så många par kan inte tas"}
	TwoWinners   = Text{"Both have five in a row", "Beide haben fünf in einer Reihe", "Båda har fem i rad"}
)

package i18n

// Words that many screens use.
var (
	Back     = Text{"Back", "Zurück", "Tillbaka"}
	Close    = Text{"Close", "Schließen", "Stäng"}
	OK       = Text{"OK", "OK", "OK"}
	Done     = Text{"Done", "Fertig", "Klar"}
	Cancel   = Text{"Cancel", "Abbrechen", "Avbryt"}
	Finished = Text{"Finished", "Geschafft", "Avklarad"}
	Next     = Text{"Next", "Weiter", "Nästa"}
	Black    = Text{"Black", "Schwarz", "Svart"}
	White    = Text{"White", "Weiß", "Vit"}
	You      = Text{"You", "Du", "Du"}
	Friend   = Text{"Friend", "Gegenüber", "Vän"}
	Moves    = Counted{Text{"%d move", "%d Zug", "%d drag"}, Text{"%d moves", "%d Züge", "%d drag"}}
	Stones   = Counted{Text{"%d stone", "%d Stein", "%d sten"}, Text{"%d stones", "%d Steine", "%d stenar"}}
)

// The games and the animals.
var (
	Gomoku       = Text{"Gomoku", "Gomoku", "Gomoku"}
	Gobang       = Text{"Gobang", "Gobang", "Gobang"}
	Gotoku       = Text{"Gotoku", "Gotoku", "Gotoku"}
	Sliding      = Text{"Sliding", "Schieben", "Flytta"}
	Freestyle    = Text{"Freestyle", "Freistil", "Fristil"}
	Standard     = Text{"Standard", "Standard", "Standard"}
	GomokuBlurb  = Text{"Five in a row", "Fünf in einer Reihe", "Fem i rad"}
	GobangBlurb  = Text{"Take pairs", "Paare schlagen", "Ta par"}
	SlidingBlurb = Text{"Slide the stones", "Steine schieben", "Flytta stenar"}
	GotokuBlurb  = Text{"Cover pieces", "Steine zudecken", "Täck pjäser"}
	Mouse        = Text{"Mouse", "Maus", "Musen"}
	Rabbit       = Text{"Rabbit", "Hase", "Haren"}
	Hedgehog     = Text{"Hedgehog", "Igel", "Igelkotten"}
	Fox          = Text{"Fox", "Fuchs", "Räven"}
	Magpie       = Text{"Magpie", "Elster", "Skatan"}
	Wolf         = Text{"Wolf", "Wolf", "Vargen"}
	Boar         = Text{"Boar", "Keiler", "Vildsvinet"}
	Bear         = Text{"Bear", "Bär", "Björnen"}
	Owl          = Text{"Owl", "Eule", "Ugglan"}
	Lynx         = Text{"Lynx", "Luchs", "Lodjuret"}
	Eagle        = Text{"Eagle", "Adler", "Örnen"}
	Dragon       = Text{"Dragon", "Drache", "Draken"}
)

// The menu and its options.
var (
	Continue         = Text{"Continue", "Weiterspielen", "Fortsätt"}
	NewHere          = Text{"New here?", "Neu hier?", "Ny här?"}
	FirstLesson      = Text{"Learn to play in a minute", "In einer Minute gelernt", "Lär dig på en minut"}
	SkipLesson       = Text{"Skip the lesson", "Lektion überspringen", "Hoppa över lektionen"}
	Computer         = Text{"Computer", "Computer", "Datorn"}
	TwoPlayers       = Text{"Two players", "Zu zweit", "Två spelare"}
	ByLink           = Text{"By link", "Per Link", "Via länk"}
	Easier           = Text{"Easier", "Leichter", "Lättare"}
	Harder           = Text{"Harder", "Schwerer", "Svårare"}
	PlayAs           = Text{"Play as %s", "Mit %s spielen", "Spela som %s"}
	Learn            = Text{"Learn", "Lernen", "Lär dig"}
	MyGames          = Text{"My games", "Partien", "Mina partier"}
	Rules            = Text{"Rules", "Regeln", "Regler"}
	Settings         = Text{"Settings", "Einstellungen", "Inställningar"}
	Options          = Text{"Options", "Optionen", "Spelval"}
	OptionsFor       = Text{"For the Gomoku and Gobang cards", "Für die Karten Gomoku und Gobang", "För korten Gomoku och Gobang"}
	BoardSize        = Text{"Board size", "Brettgröße", "Brädets storlek"}
	StonesGo         = Text{"Stones go", "Steine liegen", "Stenarna läggs"}
	OnCrossings      = Text{"On crossings", "Auf Kreuzungen", "På korsningar"}
	InSquares        = Text{"In squares", "In Feldern", "I rutor"}
	StonesASide      = Text{"Stones a side", "Steine pro Seite", "Stenar per spelare"}
	WhenStonesRunOut = Text{"When the stones run out", "Wenn alle Steine liegen", "När stenarna är slut"}
	Classic          = Text{"Classic", "Klassisch", "Klassisk"}
	AboutClassic     = Text{
		"The wooden game, with a limited supply of stones.",
		"Das Holzspiel, mit begrenztem Vorrat an Steinen.",
		"Träspelet, med ett begränsat antal stenar.",
	}
	AboutFreestyle = Text{
		"Tournament form: unlimited stones, and five or more win.",
		"Turnierform: beliebig viele Steine, fünf oder mehr gewinnen.",
		"Turneringsform: obegränsat med stenar, fem eller fler vinner.",
	}
	AboutStandard = Text{
		"Tournament form: unlimited stones, and exactly five win.",
		"Turnierform: beliebig viele Steine, genau fünf gewinnen.",
		"Turneringsform: obegränsat med stenar, exakt fem vinner.",
	}
)

// The settings.
var (
	LanguageName      = Text{"Language", "Sprache", "Språk"}
	Auto              = Text{"Auto", "Auto", "Auto"}
	Always            = Text{"Always", "Immer", "Alltid"}
	Never             = Text{"Never", "Nie", "Aldrig"}
	Sound             = Text{"Sound", "Ton", "Ljud"}
	ReducedMotion     = Text{"Reduced motion", "Weniger Bewegung", "Mindre rörelse"}
	Coordinates       = Text{"Coordinates", "Koordinaten", "Koordinater"}
	MoveNumbers       = Text{"Move numbers", "Zugnummern", "Dragnummer"}
	FaceToFace        = Text{"Face to face", "Gegenüber sitzen", "Mitt emot varandra"}
	AboutFaceToFace   = Text{"Turns the far player's strip round", "Dreht die obere Leiste um", "Vänder den bortre spelarens panel"}
	HideUnderDot      = Text{"Hide what lies under a dot", "Verdeckte Steine verbergen", "Dölj det som ligger under en prick"}
	AboutHideUnderDot = Text{"For Gotoku from memory", "Für Gotoku aus dem Gedächtnis", "För Gotoku ur minnet"}
	ConfirmTaps       = Text{"Tap twice to play", "Zum Setzen zweimal tippen", "Tryck två gånger för att spela"}
	AboutConfirmTaps  = Text{
		"Auto: where the points are too small for a finger.",
		"Auto: wenn die Punkte für einen Finger zu klein sind.",
		"Auto: när punkterna är för små för ett finger.",
	}
	ShowThreats  = Text{"Show threats", "Drohungen zeigen", "Visa hot"}
	AboutThreats = Text{
		"Auto: against Mouse and Rabbit. A diamond is a danger, a circle your chance.",
		"Auto: gegen Maus und Hase. Eine Raute ist eine Gefahr, ein Kreis deine Chance.",
		"Auto: mot Musen och Haren. En romb är en fara, en cirkel din chans.",
	}
	Keyboard      = Text{"Keyboard", "Tastatur", "Tangentbord"}
	AboutKeyboard = Text{
		"Arrows and Tab move, Enter plays, Esc goes back. U undoes, Ctrl+Y redoes, H gives a hint, D picks the dot.",
		"Pfeile und Tab wählen, Enter setzt, Esc geht zurück. U nimmt zurück, Strg+Y wiederholt, H gibt einen Tipp, D nimmt den Punktstein.",
		"Pilar och Tabb flyttar, Enter spelar, Esc går tillbaka. U ångrar, Ctrl+Y gör om, H ger ett tips, D tar prickpjäsen.",
	}
)

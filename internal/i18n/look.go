package i18n

// Choosing the look.
var (
	BoardChoice = Text{"Board", "Brett", "Bräde"}
	WoodBoard   = Text{"Wood", "Holz", "Trä"}
	SlateBoard  = Text{"Slate", "Schiefer", "Skiffer"}
	PaperBoard  = Text{"Paper", "Papier", "Papper"}
	AboutPaper  = Text{
		"Black draws crosses and White draws rings, always in the squares.",
		"Schwarz malt Kreuze und Weiß Kreise, immer in die Kästchen.",
		"Svart ritar kryss och Vit ringar, alltid i rutorna.",
	}
	WhilePlaying = Text{"While playing", "Beim Spielen", "Under partiet"}
	LightOrDark  = Text{"Light or dark", "Hell oder dunkel", "Ljust eller mörkt"}
	LightTheme   = Text{"Light", "Hell", "Ljust"}
	DarkTheme    = Text{"Dark", "Dunkel", "Mörkt"}
)

// MovesAppearHere stands in the move list of a game that has not begun.
var MovesAppearHere = Text{"The moves will be listed here", "Hier stehen gleich die Züge", "Här kommer dragen att stå"}

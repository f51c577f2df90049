package i18n

// Choosing the look.
var (
	BoardChoice  = Text("Board")
	WoodBoard    = Text("Wood")
	SlateBoard   = Text("Slate")
	PaperBoard   = Text("Paper")
	AboutPaper   = Text("Black draws crosses and White draws rings, always in the squares.")
	WhilePlaying = Text("While playing")
	LightOrDark  = Text("Light or dark")
	LightTheme   = Text("Light")
	DarkTheme    = Text("Dark")
)

// Choosing the language.
var (
	LanguageName       = Text("Language")
	OwnName            = Text("what the catalogue's language calls itself|English")
	NameInEnglish      = Text("what the catalogue's language is called in English|English")
	NoFont             = Text("No font here")
	NoFontFor          = Text("This device has no font for %s, so the game is in English.")
	LanguageNotFetched = Text("%s could not be downloaded. Try again when you are online.") // %s is a language
)

package i18n

// Choosing the look.
var (
	LightOrDark = Text{"Light or dark", "Hell oder dunkel", "Ljust eller mörkt"}
	LightTheme  = Text{"Light", "Hell", "Ljust"}
	DarkTheme   = Text{"Dark", "Dunkel", "Mörkt"}
)

package i18n

// Opening files, a game's details, and diagrams.
var (
	LibraryPart = Text("This library has more moves than a study holds. This is part %d of %s.")
)

package i18n

// Picking and opening a file.
var (
	LibraryPart      = Text("This library has more moves than a study holds. This is part %d of %s.")
	LibraryCut       = Text("The file is cut off, so some of the library is missing.")
	ParentFolder     = Text("Up one folder")
	HomeFolder       = Text("folder|Home")
	DownloadsFolder  = Text("folder|Downloads")
	DocumentsFolder  = Text("folder|Documents")
	DesktopFolder    = Text("folder|Desktop")
	Kilobytes        = Text("%s KB")
	Megabytes        = Text("%s MB")
	EnterOpensPath   = Text("Press Enter to go there.")
	KindFolder       = Text("Folder")
	FindOrPath       = Text("Part of a name, or a path")
	AllFiles         = Text("All files")
	NoGameFiles      = Text("There are no game files here.")
	NoFiles          = Text("This folder is empty.")
	FolderUnreadable = Text("This folder cannot be read.")
	NoSuchPath       = Text("There is no such file or folder.")
)

// A game's details.
var (
	GameDetails = Text("Names and date")
	DetailEvent = Text("a game's|Event")
	DetailDate  = Text("a game's|Date")
	DateHint    = Text("YYYY-MM-DD")
	BadDate     = Text("Write the date as in %s, or just the year.")
	SaveDetails = Text("Save")
)

// Diagrams.
var (
	Diagram        = Text("Diagram")
	DiagramPreview = Text("Preview of the diagram")
	NumberedFrom   = Text("Numbered from move")
	NumbersAsGame  = Text("numbers|As played")
	NumbersFromOne = Text("numbers|From 1")
	NumbersNone    = Text("numbers|None")
	DiagramMarks   = Text("With marks")
	DiagramCaption = Text("Caption")
	SaveAsFormat   = Text("Save as %s")

	NotePass       = Text("under a diagram|pass")
	NoteDot        = Text("under a diagram|dot %s")
	NoteTakes      = Text("under a diagram|%s takes %s")
	NoteBlackUnder = Text("A black piece is under the dot on %s")
	NoteWhiteUnder = Text("A white piece is under the dot on %s")
	NoteBrownUnder = Text("A brown piece is under the dot on %s")
	NoteGrey       = Text("Grey stands for brown")
	NotePairs      = Text("Pairs taken: Black %d, White %d")
)

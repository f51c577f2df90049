package i18n

// Choosing a file's character set.
var (
	WhichReadsRight    = Text("Which reads right?")
	AboutCharsets      = Text("The letters in this file can be read in several ways. Choose the one that looks right.")
	NoneOfThese        = Text("None of these")
	OpenGarbled        = Text("Open it with letters missing")
	FileBadText        = Text("Some of its text cannot be read, and moves may be lost with it. Save the file as UTF-8, and open it again.")
	WesternEuropean    = Text("character set|Western European")
	CentralEuropean    = Text("character set|Central European")
	Baltic             = Text("character set|Baltic")
	Cyrillic           = Text("character set|Cyrillic")
	Greek              = Text("character set|Greek")
	Turkish            = Text("character set|Turkish")
	SimplifiedChinese  = Text("character set|Simplified Chinese")
	TraditionalChinese = Text("character set|Traditional Chinese")
	JapaneseScript     = Text("character set|Japanese")
	KoreanScript       = Text("character set|Korean")
	AllScripts         = Text("character set|All languages")
)

// What is left out or changed when a file is opened or exported.
var (
	AboutThisFile = Text("About this file")
	TextGarbled   = Text("Some letters are missing, since the text is not valid %s.")
	RulesInferred = Text("The file names no rules. These fit its moves and its result: %s.")
	RulesChanged  = Text("Play goes on where the file's rules (%s) end the game. It is opened with these: %s.")
	RulesUnknown  = Text("Fiverow does not know the rule “%s”. The game is opened with these rules: %s.")
	ResultDiffers = Text("The file gives the result “%s”, but its moves end otherwise.")
	GameCut       = Text("Stones are added or taken off after move %d, so the game stops there. The rest stands in a comment.")
	PassesLeftOut = Text("The passes at the end are left out.")
	FieldsLeftOut = Text("These entries are left out: %s")
	RulesNotKnown = Text("Other programs will not see the rules (%s).")
	StudyLeftOut  = Text("Variations, comments and marks are left out.")
	EndLeftOut    = Text("How the game ended is left out.")
)

// The entries of a file, as a list of those that are left out names them.
var (
	FieldPlayers = Text("who played")
	FieldEvent   = Text("the event")
	FieldDate    = Text("the date")
	FieldTimes   = Text("the clock times")
	FieldResult  = Text("the result")
	FieldSource  = Text("the source")
	FieldKomi    = Text("komi (from the game of Go)")
)

// Storage that has no room, or takes nothing.
var (
	StorageFull = Text("The storage is full, so games are not being saved. Emptying the deleted games makes room.")
	DoesNotFit  = Text("The storage is too full for this file, so nothing was changed. Make room on this device, and open the file again.")
	NotRestored = Text("Nothing can be saved here just now, so nothing was restored.")
)

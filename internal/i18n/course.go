package i18n

// The path of lessons.
var (
	SomeOf       = Text{"%d of %d", "%d von %d", "%d av %d"}
	DoneOf       = Text{"%d of %d done", "%d von %d geschafft", "%d av %d klara"}
	RenjuLessons = Text{"Renju's rules", "Die Renju-Regeln", "Reglerna i renju"}
)

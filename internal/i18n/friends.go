package i18n

// A clock of days for each move.
var (
	DaysAMove       = Counted{"%d day a move", "%d days a move"}
	TimeAMove       = Text("%s a move")
	DaysAndHours    = Text("%d d %d h")
	HoursAndMinutes = Text("%d h %d min")
	JustMinutes     = Text("%d min")
)

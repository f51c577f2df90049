package i18n

// The names of Renju's openings.
const (
	// The 13 names, in this order and parted by spaces.
	DirectOpenings Text = "Kansei Keigetsu Sosei Kagetsu Zangetsu Ugetsu Kinsei Shogetsu Kyugetsu Shingetsu Zuisei Sangetsu Yusei"
	// The 13 names, in this order and parted by spaces.
	IndirectOpenings Text = "Chosei Kyogetsu Kosei Suigetsu Ryusei Ungetsu Hogetsu Rangetsu Gingetsu Myojo Shagetsu Meigetsu Suisei"
)

// Turning the analysis board.
const (
	TurnBoard   Text = "Turn the board"
	MirrorBoard Text = "Mirror the board"
	UsualView   Text = "Usual view"
	// What a screen reader hears when the board has been turned or mirrored.
	CornerIs Text = "%s is at the bottom left, and %s at the bottom right."
)

// What the engine looks for.
const (
	// A short word on a button: the engine looks for the most even move.
	EvenMoves        Text = "moves that balance the game|Even"
	MostEvenMoves    Text = "Find the most even moves"
	ShowsEvenMoves   Text = "The engine shows the most even moves"
	ShowsBestMoves   Text = "The engine shows the best moves"
	LeaveOut         Text = "Leave out"
	LeavePointsOut   Text = "Leave points out of the search"
	TapToLeaveOut    Text = "Tap points to leave them out"
	LeftOut          Text = "Left out of the search"
	AllowAll         Text = "Allow all"
	NoPointWouldStay Text = "The engine needs at least one point"
)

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

package i18n

// The names of Renju's openings.
const (
	// The 13 names, in this order and parted by spaces.
	DirectOpenings Text = "Kansei Keigetsu Sosei Kagetsu Zangetsu Ugetsu Kinsei Shogetsu Kyugetsu Shingetsu Zuisei Sangetsu Yusei"
	// The 13 names, in this order and parted by spaces.
	IndirectOpenings Text = "Chosei Kyogetsu Kosei Suigetsu Ryusei Ungetsu Hogetsu Rangetsu Gingetsu Myojo Shagetsu Meigetsu Suisei"
)

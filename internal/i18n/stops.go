package i18n

// The child's switch.
var (
	LittlePlayer    = Text("Little player")
	SpokenWithStars = Text("Read aloud, with stars")
	StarsForRatings = Text("Stars in place of ratings")
	BigPlayer       = Text("Big player")
	AboutBigPlayer  = Text("I read by myself")
	TapMouseOrOwl   = Text("Hello! Shall I read to you? Then tap the mouse. If you read by yourself, tap the owl.")
)

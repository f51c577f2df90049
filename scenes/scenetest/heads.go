package scenetest

// The heads of records on small boards, to which a test adds moves.
const (
	Gobang9  = "game: gobang\nsize: 9\n\n"
	Sliding9 = "game: gomoku\nsize: 9\nstones: 5\nslide: yes\n\n"
	Gotoku6  = "game: gotoku\n\n"
)

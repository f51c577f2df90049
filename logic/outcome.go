package logic

// Reason says why a game ended.
type Reason uint8

// The reasons. ByFive, ByResignation, ByTime and ByFoul have a winner, and the others are draws.
const (
	Unfinished Reason = iota
	ByFive
	ByResignation
	ByStones
	ByFullBoard
	ByRepetition
	ByLimit
	ByAgreement
	ByTime
	ByFoul
)

var reasonNames = map[Reason]string{
	ByFive: "five", ByResignation: "resign", ByStones: "stones", ByFullBoard: "full", ByRepetition: "repetition",
	ByLimit: "limit", ByAgreement: "agreed", ByTime: "time", ByFoul: "forbidden",
}

// String returns the reason as "fiverow show" prints it, and "" for an unfinished game.
func (r Reason) String() string { return reasonNames[r] }

// Outcome is how a game stands or ended.
type Outcome struct {
	Reason Reason
	Winner Colour // meaningful where Won is true
}

// Won reports whether the game ended with a winner.
func (o Outcome) Won() bool {
	return o.Reason == ByFive || o.Reason == ByResignation || o.Reason == ByTime || o.Reason == ByFoul
}

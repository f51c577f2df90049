package i18n

// The pane of forced wins in the analysis.
const (
	TabWins        = Text("tab of forced wins|Win")
	SeekingWin     = Text("Looking for a forced win…")
	NoWinFound     = Text("No forced win was found")
	NoWinIsNoProof = Text("That does not prove that there is none.")
	SeekAgain      = Text("Search again")
	ByFoursAlone   = Text("By fours alone (VCF)")
	ByThreats      = Text("By threats (VCT): fours alone do not win")
	EveryMoveLoses = Text("Every move loses")
	AboutDefences  = Text("Each defence can be chosen. Any other move lets the threat through.")
	AboutHolding   = Text("No win was found against the marked moves. Every other move loses.")
	NoWinAgainst   = Text("no win was found against this move")
	OtherDefence   = Text("Other defence: %s")
)

// ThreatensWinIn is said of a colour that would win if it were to move.
var ThreatensWinIn = Counted{"%s threatens to win in %d", "%s threatens to win in %d"}

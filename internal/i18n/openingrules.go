package i18n

// Renju's tournament openings.
var (
	Taraguchi = Text("Taraguchi-10")
	Soosyrv   = Text("Soosõrv-8")
)

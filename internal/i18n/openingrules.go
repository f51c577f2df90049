package i18n

// Choosing an opening rule.
var (
	OpeningRule    = Text("Opening rule")
	FreeOpening    = Text("Free opening")
	Taraguchi      = Text("Taraguchi-10")
	Soosyrv        = Text("Soosõrv-8")
	AboutTaraguchi = Text("A swap after each of the first five stones, or ten fifth moves to choose from. On 15×15.")
	AboutSoosyrv   = Text("Three stones, two swaps, and up to eight fifth moves to choose from. On 15×15.")
)

// The steps of Renju's tournament openings. Most begin with whose turn it is.
var (
	BlackInCentre  = Text("%s: a black stone in the centre")
	BlackInSquare  = Text("%s: a black stone in the central %s")
	WhiteInSquare  = Text("%s: a white stone in the central %s")
	WhiteAnywhere  = Text("%s: a white stone anywhere")
	SwapOrStay     = Text("%s: swap colours?")
	SwapOrTen      = Text("%s: swap, or offer ten fifth moves?")
	SwapWithNumber = Text("%s: swap? Fifth moves to offer: %d")
	NameNumber     = Text("%s: how many fifth moves?")
	PickFifths     = Text("%s: pick fifth moves (%d of %d)")
	KeepAFifth     = Text("%s: keep one of the fifth moves")

	SwapColours = Text("Swap")
	StayAsIs    = Text("No swap")
	OfferTen    = Text("Ten")
	OfferThem   = Text("Offer")
	NameIt      = Text("Ask for %d")

	HaveSwapped  = Text("Colours swapped")
	HaveStayed   = Text("Colours stay")
	TenAreComing = Text("Black will offer ten fifth moves")
	NumberNamed  = Text("Fifth moves to offer: %d")
	FifthsAre    = Text("Offered: %s")

	InTheSquare   = Text("In the allowed square")
	OfferedFifth  = Text("Offered as the fifth move")
	MirrorOf      = Text("Mirror image of %s")
	OnlyCentre    = Text("The first stone goes in the centre")
	OnlyInSquare  = Text("This stone must lie in the central %s")
	OnlyOffered   = Text("Choose one of the points marked 5")
	IsMirrorImage = Text("%s mirrors %s here, so it is the same move")
)

// The rules of Renju's tournament openings.
var (
	TournamentOpenings = Text("Tournament openings")
	RuleRenjuOpenings  = Text("Choose one under Options. In a swap, the player who did not place the last stone changes colours. Fifth moves that are offered together may not be mirror images or turns of each other. Nobody passes before move 6.")
	RuleTaraguchiFour  = Text("The first four stones go in the centre, then in the central 3×3, 5×5 and 7×7. After each, the other player may swap.")
	RuleTaraguchiFifth = Text("The fifth goes in the central 9×9, and a last swap is allowed.")
	RuleTaraguchiTen   = Text("Or Black does not swap after the fourth, and offers ten fifth moves anywhere. White keeps one, and plays on.")
	RuleSoosyrvThree   = Text("The opener places three stones: in the centre, then in the central 3×3 and 5×5. The other player may swap.")
	RuleSoosyrvNumber  = Text("White plays anywhere, and names a number from 1 to 8. The other player may swap.")
	RuleSoosyrvOffer   = Text("Black offers that many fifth moves. White keeps one, and plays on.")
)

package i18n

// What a player has done in a live game, on its way or refused.
var (
	Sending    = Text("Sending…")
	MoveIsKept = Text("Your move is kept, and will be sent")
	ActIsKept  = Text("That is kept, and will be sent")
	StayToSend = Text("Keep Fiverow open until that is sent")

	MoveRefused        = Text("Your move did not count")
	ChoiceRefused      = Text("Your choice did not count")
	OfferRefused       = Text("Your offer did not count")
	AnswerRefused      = Text("Your answer did not count")
	ResignationRefused = Text("Your resignation did not count")
	RenameRefused      = Text("Your name was not changed")
	CancelRefused      = Text("The invitation was not withdrawn")
	JoinRefused        = Text("You did not get the seat")

	MovedOn     = Text("The game had changed.")
	WasOver     = Text("The game was already over.")
	OfferWasOff = Text("The offer was no longer open.")
	HadJoined   = Text("Your friend had already joined.")
)

package i18n

// The clock.
var (
	Clock            = Text{"Clock", "Uhr", "Klocka"}
	Off              = Text{"Off", "Aus", "Av"}
	Less             = Text{"Less", "Weniger", "Mindre"}
	Increment        = Text{"Extra for each move", "Zuschlag pro Zug", "Tillägg per drag"}
	TimeAndIncrement = Text{"%d minutes, and %d seconds for each move", "%d Minuten und %d Sekunden pro Zug", "%d minuter och %d sekunder per drag"}
	AboutClock       = Text{
		"For every game. It starts with the first move, and whoever runs out of time loses.",
		"Für alle Spiele. Sie startet mit dem ersten Zug. Wem die Zeit ausgeht, der verliert.",
		"För alla spel. Den startar med första draget, och den vars tid tar slut förlorar.",
	}
	AboutOdds = Text{
		"Give the stronger player less time for a fair game. In a rematch each keeps their time.",
		"Weniger Zeit für die stärkere Seite macht es fair. Bei einer Revanche behalten beide ihre Zeit.",
		"Ge den starkare mindre tid för ett jämnt parti. I en returmatch behåller båda sin tid.",
	}
	ClockOf   = Text{"Time for %s: %s", "Zeit für %s: %s", "Tid för %s: %s"}
	TimeIsLow = Text{"%s has just %s left.", "%s hat nur noch %s.", "%s har bara %s kvar."}
	Pause     = Text{"Pause", "Pause", "Paus"}
	Paused    = Text{"The game is paused", "Die Partie ist angehalten", "Partiet är pausat"}
	GoOn      = Text{"Go on", "Weiter", "Fortsätt"}
	EndTime   = Text{"%s ran out of time.", "%s hat keine Zeit mehr.", "Tiden tog slut för %s."}
)

// Offers and the score.
var (
	OffersDraw        = Text{"%s offers a draw", "%s bietet Remis an", "%s erbjuder remi"}
	OfferGoesWithMove = Text{"Make your move. The offer goes with it", "Mach deinen Zug. Das Angebot geht mit", "Gör ditt drag. Budet följer med"}
	Accept            = Text{"Yes", "Ja", "Ja"}
	Decline           = Text{"No", "Nein", "Nej"}
	PlayerNumber      = Text{"Player %d", "Person %d", "Spelare %d"}
	InAllGames        = Text{"In all: %d : %d", "Gesamt: %d : %d", "Totalt: %d – %d"}
	YouWon            = Text{"You won", "Du hast gewonnen", "Du vann"}
	YouLost           = Text{"You lost", "Du hast verloren", "Du förlorade"}
	NotSentYet        = Text{"Not sent yet", "Noch nicht gesendet", "Inte skickat än"}
	NoStonesLeft      = Text{"%s has no stones left, so %s goes on", "%s hat keine Steine mehr, %s ist dran", "%s har inga stenar kvar, så %s fortsätter"}
)

// The tournament forms: Renju, passing and Swap2.
var (
	Renju      = Text{"Renju", "Renju", "Renju"}
	AboutRenju = Text{
		"Tournament form: some points are forbidden to Black.",
		"Turnierform: Manche Punkte sind für Schwarz verboten.",
		"Turneringsform: vissa punkter är förbjudna för Svart.",
	}
	ForClubPlayers  = Text{"For club players", "Für Vereinsspieler", "För klubbspelare"}
	Forbidden       = Text{"A forbidden point", "Ein verbotener Punkt", "En förbjuden punkt"}
	ForbiddenFor    = Text{"Forbidden: it makes %s", "Verboten: Das ergibt %s", "Förbjudet: det ger %s"}
	WouldLose       = Text{"%s makes %s. Black loses by that.", "%s ergibt %s. Damit verliert Schwarz.", "%s ger %s. Då förlorar Svart."}
	PlayAnyway      = Text{"Play it", "Trotzdem", "Spela ändå"}
	FoulOverline    = Text{"six or more in a row", "sechs oder mehr in einer Reihe", "sex eller fler i rad"}
	FoulDoubleFour  = Text{"two fours", "zwei Vieren", "två fyror"}
	FoulDoubleThree = Text{"two open threes", "zwei offene Dreien", "två öppna treor"}
	EndFoul         = Text{"Black's %s made %s.", "Schwarz baute mit %s %s.", "Svarts %s gav %s."}

	PassTurn   = Text{"Pass", "Passen", "Passa"}
	Passes     = Text{"%s passes.", "%s passt.", "%s passar."}
	Passed     = Text{"%s has passed, so %s goes on", "%s hat gepasst, %s ist dran", "%s passade, så %s fortsätter"}
	SecondPass = Text{"Two passes in a row are a draw.", "Passen beide nacheinander, endet es remis.", "Två pass i rad ger remi."}
	EndPassed  = Text{"Both players passed.", "Beide haben gepasst.", "Båda passade."}

	Swap2         = Text{"Swap2", "Swap2", "Swap2"}
	AboutSwap2    = Text{"A fair opening, as in tournaments", "Faire Eröffnung wie im Turnier", "Rättvis öppning, som i tävlingar"}
	OpeningBlack  = Text{"%s: place a black stone, for an even opening", "%s: ein schwarzer Stein für eine faire Eröffnung", "%s: lägg en svart sten, för en jämn öppning"}
	OpeningWhite  = Text{"%s: place a white stone, for an even opening", "%s: ein weißer Stein für eine faire Eröffnung", "%s: lägg en vit sten, för en jämn öppning"}
	ChooseColour  = Text{"%s: choose a colour. White moves next", "%s: Farbe wählen. Weiß zieht dann", "%s: välj färg. Vit drar sedan"}
	PlaceTwo      = Text{"Two more", "Zwei mehr", "Två till"}
	TwoMoreStones = Text{"Two more stones, and then the opener chooses", "Noch zwei Steine, dann wählt, wer eröffnet hat", "Två stenar till, sedan väljer den som öppnade"}
	PlaysColour   = Text{"%s plays %s", "%s spielt %s", "%s spelar %s"}
)

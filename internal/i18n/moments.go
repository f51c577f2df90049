package i18n

// Finding the better move after a game.
var (
	BetterMoves    = Text{"Practise", "Üben", "Öva"}
	FindBetterMove = Text{"Find the better move", "Finde den besseren Zug", "Hitta det bättre draget"}
	MomentOf       = Text{"%d of %d · You play %s", "%d von %d · Du spielst %s", "%d av %d · Du spelar %s"}
	NoMoments      = Text{
		"I found no move of yours that lost the game or missed a win.",
		"Ich habe keinen Zug von dir gefunden, der verliert oder einen Sieg verpasst.",
		"Jag hittade inget drag av dig som förlorade partiet eller missade en vinst.",
	}
	MomentLost = Text{
		"You played %s, and that lets %s win. Find a better move!",
		"Dein Zug war %s, und damit kann %s gewinnen. Finde einen besseren!",
		"Du spelade %s, och då kan %s vinna. Hitta ett bättre drag!",
	}
	MomentMissed = Text{
		"You played %s, but you could win in %s. Find the move!",
		"Dein Zug war %s, aber du konntest in %s gewinnen. Finde den Zug!",
		"Du spelade %s, men du kunde vinna på %s. Hitta draget!",
	}
	Why          = Text{"Why?", "Warum?", "Varför?"}
	StepThrough  = Text{"%s Step through it!", "%s Geh es Zug für Zug durch!", "%s Stega igenom det!"}
	AttemptLoses = Text{"After that, %s can win.", "Danach kann %s gewinnen.", "Efter det kan %s vinna."}
	AttemptRisky = Text{"After that, I find no defence.", "Danach finde ich keine Verteidigung.", "Efter det hittar jag inget försvar."}
	AttemptNoWin = Text{"After that, I find no win for you.", "Danach finde ich keinen Sieg für dich.", "Efter det hittar jag ingen vinst för dig."}
	AttemptWins  = Text{"Yes, that wins!", "Ja, das gewinnt!", "Ja, det vinner!"}
	AttemptHolds = Text{"Yes! Now I find no win for %s.", "Ja! Jetzt finde ich keinen Sieg für %s.", "Ja! Nu hittar jag ingen vinst för %s."}
	StoneBack    = Text{"Step back", "Zug zurück", "Backa"}
	NextStone    = Text{"Step", "Zug vor", "Stega"}
	SkipMoment   = Text{"Skip", "Auslassen", "Hoppa över"}
	WhatFollows  = Text{"Show why", "Zeig warum", "Visa varför"}
)

package i18n

// Lessons and puzzles.
var (
	Lessons      = Text{"Lessons", "Lektionen", "Lektioner"}
	LessonNumber = Text{"Lesson %d", "Lektion %d", "Lektion %d"}
	NextLesson   = Text{"Next lesson", "Nächste Lektion", "Nästa lektion"}
	YouPlay      = Text{"You play %s", "Du spielst %s", "Du spelar %s"}
	TryAgain     = Text{"Try again", "Noch mal", "Försök igen"}
	Puzzles      = Text{"Puzzles", "Rätsel", "Problem"}
	PuzzleNumber = Text{"Puzzle %d", "Rätsel %d", "Problem %d"}
	DailyPuzzle  = Text{"Puzzle of the day", "Rätsel des Tages", "Dagens problem"}
	WinIn        = Text{"Win in %d", "Sieg in %d", "Vinst i %d"}
	WinsIn       = Text{"%s wins in %d", "%s gewinnt in %d", "%s vinner i %d"}
	SolvedOf     = Text{"%d of %d solved", "%d von %d gelöst", "%d av %d lösta"}
	Solved       = Text{"Solved!", "Gelöst!", "Löst!"}
	WinWithin    = Text{"Win in %s", "Gewinne in %s", "Vinn på %s"}
	NotThatWay   = Text{
		"That does not win in time. Try another move!",
		"Das gewinnt nicht rechtzeitig. Probier einen anderen Zug!",
		"Det vinner inte i tid. Prova ett annat drag!",
	}
)

// Hints and threats.
var (
	DotTo          = Text{"dot to %s", "Punktstein auf %s", "pricken till %s"}
	HintPlain      = Text{"Try %s", "Probier %s", "Prova %s"}
	HintWins       = Text{"Try %s: it wins", "Probier %s: Das gewinnt", "Prova %s: det vinner"}
	HintWinsIn     = Text{"Try %s: it wins in %d", "Probier %s: Das gewinnt in %d", "Prova %s: det vinner i %d"}
	AndWinsIn      = Text{"%s, and wins in %d", "%s und gewinnt in %d", "%s och vinner i %d"}
	HintStopsFive  = Text{"Try %s: it stops a five", "Probier %s: Das verhindert fünf", "Prova %s: det stoppar fem i rad"}
	HintFork       = Text{"Try %s: it makes a fork", "Probier %s: Das baut eine Gabel", "Prova %s: det gör en gaffel"}
	HintStopsFork  = Text{"Try %s: it stops a fork", "Probier %s: Das verhindert eine Gabel", "Prova %s: det stoppar en gaffel"}
	HintPair       = Text{"Try %s: it takes a pair", "Probier %s: Das schlägt ein Paar", "Prova %s: det tar ett par"}
	HintOpenFour   = Text{"Try %s: it makes an open four", "Probier %s: Das baut eine offene Vier", "Prova %s: det gör en öppen fyra"}
	HintStopsThree = Text{"Try %s: it stops an open three", "Probier %s: Das stoppt eine offene Drei", "Prova %s: det stoppar en öppen trea"}
	HintStopsTwo   = Text{"Try %s: it stops a five in two moves", "Probier %s: Das verhindert fünf in zwei Zügen", "Prova %s: det stoppar fem i rad om två drag"}
	HintTooLate    = Text{"Try %s, but nothing stops a five now", "Probier %s, aber fünf sind nicht mehr zu verhindern", "Prova %s, men inget stoppar fem i rad nu"}
	HintDraws      = Text{"Try %s: it draws the game", "Probier %s: Dann ist es unentschieden", "Prova %s: då blir det oavgjort"}
	HintForcesFoul = Text{
		"Try %s: it wins in %d, as Black's block is forbidden",
		"Probier %s: Das gewinnt in %d, denn der Block ist für Schwarz verboten",
		"Prova %s: det vinner i %d, för Svarts blockering är förbjuden",
	}
	WarnFour      = Text{"Careful! %s can make five", "Achtung! %s droht mit fünf", "Se upp! %s kan få fem i rad"}
	WarnUncover   = Text{"Your dot covers a five for %s", "Dein Punktstein verdeckt fünf für %s", "Din prick täcker fem i rad för %s"}
	WarnThree     = Text{"Careful! %s has an open three", "Achtung! %s hat eine offene Drei", "Se upp! %s har en öppen trea"}
	WarnTwo       = Text{"Careful! %s can make five in two moves", "Achtung! %s droht mit fünf in zwei Zügen", "Se upp! %s kan få fem i rad på två drag"}
	WarnFork      = Text{"%s can make a fork", "%s kann eine Gabel bauen", "%s kan göra en gaffel"}
	WarnPair      = Text{"%s can take a pair", "%s kann ein Paar schlagen", "%s kan ta ett par"}
	ThreatFour    = Text{"A four: five can be made here", "Eine Vier: Hier werden es fünf", "En fyra: här blir det fem i rad"}
	ThreatUncover = Text{"Lifting this dot uncovers a five", "Dieser Punktstein verdeckt eine Fünf", "Den här pricken täcker fem i rad"}
	ThreatThree   = Text{"An open three grows here", "Hier wächst eine offene Drei", "Här växer en öppen trea"}
	ThreatTwo     = Text{"Five in two moves starts here", "Hier beginnt eine Fünf in zwei Zügen", "Här börjar fem i rad på två drag"}
	ThreatFork    = Text{"A fork: two rows at once", "Eine Gabel: zwei Reihen zugleich", "En gaffel: två rader på en gång"}
	ThreatPair    = Text{"A pair can be taken here", "Hier lässt sich ein Paar schlagen", "Här kan ett par tas"}
)

// The review.
var (
	Start             = Text{"Start", "Anfang", "Början"}
	End               = Text{"End", "Ende", "Slutet"}
	Previous          = Text{"Previous", "Zurück", "Förra"}
	MoveNumber        = Text{"%d. %s: %s", "%d. %s: %s", "%d. %s: %s"}
	Resigns           = Text{"resigns", "gibt auf", "ger upp"}
	NameOfPass        = Text{"a pass", "Passen", "pass"}
	NameOfResignation = Text{"%s resigns", "%s gibt auf", "%s ger upp"}
	NameOfTimeLoss    = Text{"out of time", "Zeit abgelaufen", "tiden tog slut"}
	Reviewing         = Text{"Looking at the moves…", "Die Züge werden geprüft …", "Går igenom dragen …"}
	GoodMove          = Text{"A good move", "Ein guter Zug", "Ett bra drag"}
	Mistake           = Text{"A mistake", "Ein Fehler", "Ett misstag"}
	Blunder           = Text{"This loses", "Das verliert", "Det här förlorar"}
	MissedWin         = Text{"A missed win", "Sieg verpasst", "En missad vinst"}
	BetterWas         = Text{"%s. Better: %s", "%s. Besser: %s", "%s. Bättre: %s"}
	WouldWinIn        = Text{"%s. %s wins in %d", "%s. %s gewinnt in %d", "%s. %s vinner i %d"}
	WhereDidILose     = Text{"Where did I lose?", "Wo habe ich verloren?", "Var förlorade jag?"}
	DecidingMove      = Text{"The deciding move", "Der Wendepunkt", "Det avgörande draget"}
	NoDecidingMove    = Text{"No single move decided this game.", "Kein einzelner Zug hat diese Partie entschieden.", "Inget enskilt drag avgjorde partiet."}
	ShowBetter        = Text{"Show a better move", "Besseren Zug zeigen", "Visa ett bättre drag"}
	TryFromHere       = Text{"Try again from here", "Ab hier neu spielen", "Försök igen härifrån"}
)

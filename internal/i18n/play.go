package i18n

// The buttons round the board.
var (
	Menu         = Text{"Menu", "Menü", "Meny"}
	Undo         = Text{"Undo", "Rückgängig", "Ångra"}
	Redo         = Text{"Redo", "Vorwärts", "Gör om"}
	Hint         = Text{"Hint", "Tipp", "Tips"}
	More         = Text{"More", "Mehr", "Mer"}
	Resign       = Text{"Resign", "Aufgeben", "Ge upp"}
	OfferDraw    = Text{"Offer a draw", "Remis anbieten", "Erbjud remi"}
	Draw         = Text{"Draw", "Remis", "Remi"}
	NewGame      = Text{"New game", "Neue Partie", "Nytt parti"}
	GameKept     = Text{"The old game is kept under My games.", "Die alte Partie bleibt unter „Partien“.", "Det förra partiet finns kvar under Mina partier."}
	GameNotSaved = Text{"The old game is not saved yet. Make room before you close Fiverow.", "Die alte Partie ist noch nicht gespeichert. Schaff Platz, bevor du Fiverow schließt.", "Det förra partiet är inte sparat än. Frigör plats innan du stänger Fiverow."}
	PlayOn       = Text{"Play on", "Weiterspielen", "Spela vidare"}
	PlayHere     = Text{"Play both sides here", "Hier zu zweit spielen", "Spela båda här"}
	PickDot      = Text{"Pick up your dot", "Punktstein nehmen", "Ta din prickpjäs"}
	ReallyResign = Text{"Give up this game? %s wins it then.", "Diese Partie aufgeben? Dann gewinnt %s.", "Ge upp partiet? Då vinner %s."}
	BothAgree    = Text{"Do you both agree to a draw?", "Seid ihr beide mit einem Remis einverstanden?", "Är ni båda överens om remi?"}
)

// The prompt.
var (
	ToMove           = Text{"%s to move", "%s ist dran", "%s har draget"}
	YourTurn         = Text{"Your turn", "Du bist dran", "Din tur"}
	SlideAStone      = Text{"%s: slide a stone", "%s: Stein schieben", "%s: flytta en sten"}
	MoveTheDot       = Text{"%s: move the dot", "%s: Punktstein ziehen", "%s: flytta pricken"}
	BrownOrDot       = Text{"%s: a brown or the dot", "%s: Braun oder Punktstein", "%s: en brun eller pricken"}
	BrownIsDue       = Text{"You place a brown", "Du setzt Braun", "Du lägger en brun"}
	PieceOrDot       = Text{"%s: a piece or the dot", "%s: Stein oder Punktstein", "%s: en pjäs eller pricken"}
	WhiteSlidesFirst = Text{"White slides first", "Weiß schiebt zuerst", "Vit flyttar först"}
	Skipped          = Text{"%s cannot slide, so %s goes on", "%s kann nicht schieben, %s ist dran", "%s kan inte flytta, så %s fortsätter"}
	Thinking         = Text{"%s is thinking…", "%s überlegt …", "%s tänker …"}
	Declines         = Text{"%s wants to play on", "%s möchte weiterspielen", "%s vill spela vidare"}
	Looking          = Text{"Let me see…", "Mal sehen …", "Få se …"}
	TapAgain         = Text{"Tap it again to play there", "Zum Setzen noch einmal tippen", "Tryck igen för att spela där"}
	ChooseNeighbour  = Text{"Choose a marked point", "Wähle einen markierten Punkt", "Välj en markerad punkt"}
	ChooseHole       = Text{"Choose a hole, or tap the dot to put it back", "Wähle ein Loch oder leg den Punktstein zurück", "Välj ett hål, eller tryck på pricken för att ångra"}
	DrawIn           = Text{"Draw in %s", "Remis in %s", "Remi om %s"}
	MovesAhead       = Counted{Text{"%d move", "%d Zug", "%d drag"}, Text{"%d moves", "%d Zügen", "%d drag"}}
	SendYourMove     = Text{"Now send the game to your friend", "Schick die Partie jetzt an dein Gegenüber", "Skicka nu partiet till din vän"}
	FriendsTurn      = Text{"It is your friend's turn", "Dein Gegenüber ist dran", "Det är din väns tur"}
	AwaitReply       = Text{"Waiting for your friend's link", "Warten auf den Link deines Gegenübers", "Väntar på din väns länk"}
)

// Why a move is refused.
var (
	GameOver      = Text{"The game is over", "Die Partie ist zu Ende", "Partiet är slut"}
	OffBoard      = Text{"That is off the board", "Das liegt neben dem Brett", "Det är utanför brädet"}
	Occupied      = Text{"That point is taken", "Der Punkt ist besetzt", "Punkten är upptagen"}
	OnlyDotCovers = Text{"Taken. Only a dot can go on top", "Besetzt. Nur der Punktstein darf obenauf", "Upptaget. Bara pricken får stå ovanpå"}
	MustSlide     = Text{"Pick one of your stones to slide", "Wähle einen deiner Steine zum Schieben", "Välj en av dina stenar att flytta"}
	MustMoveDot   = Text{"Only the dot can move now", "Nur der Punktstein kann noch ziehen", "Bara pricken kan flyttas nu"}
	StonesLeft    = Text{"Place all stones before sliding", "Erst alle Steine setzen, dann schieben", "Lägg alla stenar innan du flyttar"}
	NotYourStone  = Text{"That is not your stone", "Das ist nicht dein Stein", "Det är inte din sten"}
	NotAdjacent   = Text{"A stone slides just one step", "Ein Stein geht nur einen Schritt weit", "En sten flyttas bara ett steg"}
	DotOnDot      = Text{"A dot cannot cover a dot", "Kein Punktstein auf den anderen", "En prick får inte täcka en prick"}
	DotMustMove   = Text{"The dot must change hole", "Der Punktstein muss das Loch wechseln", "Pricken måste byta hål"}
	NoSuchMove    = Text{"This game has no such move", "Diesen Zug gibt es hier nicht", "Det draget finns inte i det här spelet"}
)

// The result.
var (
	YouWin        = Text{"You win!", "Du gewinnst!", "Du vinner!"}
	Wins          = Text{"%s wins!", "%s gewinnt!", "%s vinner!"}
	Won           = Text{"%s won", "%s hat gewonnen", "%s vann"}
	ItsADraw      = Text{"A draw!", "Unentschieden!", "Oavgjort!"}
	Score         = Text{"%d : %d", "%d : %d", "%d – %d"}
	Draws         = Counted{Text{"%d draw", "%d Remis", "%d remi"}, Text{"%d draws", "%d Remis", "%d remier"}}
	Share         = Text{"Share", "Teilen", "Dela"}
	Rematch       = Text{"Rematch", "Revanche", "Returmatch"}
	SlideOn       = Text{"Slide on", "Weiterschieben", "Fortsätt flytta"}
	Review        = Text{"Review", "Analyse", "Analys"}
	EndFive       = Text{"%s made five in a row.", "%s hat fünf in einer Reihe.", "%s fick fem i rad."}
	EndUncovered  = Text{"%s's dot uncovered %s's five.", "%s hat die Fünf von %s aufgedeckt.", "%ss prick avtäckte fem i rad för %s."}
	EndBrownGift  = Text{"%s's brown gave %s five.", "Der braune Stein von %s gab %s fünf.", "%ss bruna pjäs gav %s fem i rad."}
	EndBothFive   = Text{"Five for both, and %s made the move.", "Fünf für beide, und %s hat gezogen.", "Fem för båda, och %s gjorde draget."}
	EndResigned   = Text{"%s resigned.", "%s hat aufgegeben.", "%s gav upp."}
	EndStones     = Text{"The stones ran out.", "Alle Steine sind gesetzt.", "Stenarna tog slut."}
	EndFull       = Text{"The board is full.", "Das Brett ist voll.", "Brädet är fullt."}
	EndRepetition = Text{"The same position, three times.", "Dreimal dieselbe Stellung.", "Samma ställning tre gånger."}
	EndLimit      = Text{"%d moves without progress.", "%d Züge ohne Fortschritt.", "%d drag utan framsteg."}
	EndAgreed     = Text{"Both players agreed.", "Beide waren einverstanden.", "Båda var överens."}
)

// What a screen reader says.
var (
	Plays      = Text{"%s plays %s.", "%s setzt auf %s.", "%s spelar %s."}
	PlaysBrown = Text{"%s plays a brown on %s.", "%s setzt Braun auf %s.", "%s spelar en brun på %s."}
	Slides     = Text{"%s slides %s to %s.", "%s schiebt %s nach %s.", "%s flyttar %s till %s."}
	MovesDot   = Text{"%s moves the dot to %s.", "%s zieht den Punktstein nach %s.", "%s flyttar pricken till %s."}
	Takes      = Text{"It takes %s.", "Geschlagen: %s.", "Tar %s."}
	TakenBack  = Text{"Move taken back.", "Zug zurückgenommen.", "Draget är ångrat."}
	Free       = Text{"empty", "frei", "ledig"}
	BlackPiece = Text{"black", "schwarz", "svart"}
	WhitePiece = Text{"white", "weiß", "vit"}
	BrownPiece = Text{"brown", "braun", "brun"}
	BlackDot   = Text{"black dot", "schwarzer Punktstein", "svart prickpjäs"}
	WhiteDot   = Text{"white dot", "weißer Punktstein", "vit prickpjäs"}
	CanGoHere  = Text{"it can go here", "hierhin möglich", "kan flyttas hit"}
	Covering   = Text{"on top of %s", "darunter %s", "ovanpå %s"}
	BrownsLeft = Text{"Shared browns: %d", "Gemeinsame braune Steine: %d", "Gemensamma bruna: %d"}
	PairsTaken = Counted{Text{"%d pair taken", "%d Paar geschlagen", "%d par taget"}, Text{"%d pairs taken", "%d Paare geschlagen", "%d par tagna"}}
)

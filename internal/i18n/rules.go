package i18n

// The rules of the printed sheets.
var (
	RuleTurns = Text{
		"Black begins. Take turns to put one stone on an empty point, where it stays.",
		"Schwarz beginnt. Setzt abwechselnd einen Stein auf einen freien Punkt. Dort bleibt er liegen.",
		"Svart börjar. Turas om att lägga en sten på en ledig punkt. Där ligger den kvar.",
	}
	RuleFive = Text{
		"Five of your stones in a line win: across, down or slanting.",
		"Fünf deiner Steine in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.",
		"Fem av dina stenar i rad vinner: vågrätt, lodrätt eller på snedden.",
	}
	RuleOpenThree = Text{
		"Four with both ends free cannot be stopped. So block an open three at once!",
		"Vier mit zwei freien Enden sind nicht aufzuhalten. Sperre eine offene Drei also sofort!",
		"Fyra med båda ändar fria går inte att stoppa. Blockera därför en öppen trea direkt!",
	}
	RuleSupply = Text{
		"Each player has 40 stones. If they run out, it is a draw, unless you agree to slide on.",
		"Jede Seite hat 40 Steine. Sind alle gesetzt, endet es remis, außer ihr schiebt weiter.",
		"Varje spelare har 40 stenar. Tar de slut blir det remi, om ni inte flyttar vidare.",
	}
	RuleEnclose = Text{
		"Play as in Gomoku, but mind your pairs: here Black has closed one end of two white stones.",
		"Spielt wie bei Gomoku, aber achtet auf Paare: Hier hat Schwarz ein Ende von zwei weißen Steinen besetzt.",
		"Spela som i Gomoku, men akta dina par: här har Svart stängt ena änden av två vita stenar.",
	}
	RuleTake = Text{
		"Close the other end too, and the pair leaves the board. One move can take several pairs.",
		"Schließt du auch das andere Ende, wird das Paar geschlagen. Ein Zug kann mehrere Paare schlagen.",
		"Stäng andra änden också, så tas paret bort. Ett drag kan ta flera par.",
	}
	RuleGobangWin = Text{"Five in a row wins, as in Gomoku.", "Fünf in einer Reihe gewinnen, wie bei Gomoku.", "Fem i rad vinner, som i Gomoku."}
	RuleSlide     = Text{
		"When all stones are placed, play on: slide one of yours to an empty point next to it.",
		"Liegen alle Steine, geht es weiter: Schiebe einen deiner Steine auf einen freien Nachbarpunkt.",
		"När alla stenar är lagda fortsätter ni: flytta en av dina till en ledig punkt intill.",
	}
	RuleWhiteFirst = Text{
		"White slides first, and so moves twice in a row. Five in a row still wins.",
		"Weiß schiebt zuerst und ist also zweimal hintereinander dran. Fünf in einer Reihe gewinnen auch jetzt.",
		"Vit flyttar först och gör alltså två drag i följd. Fem i rad vinner fortfarande.",
	}
	RulePieces = Text{
		"You have 5 plain pieces and a dot piece. Take turns to fill a hole. Five in a row wins.",
		"Du hast 5 einfache Steine und einen Punktstein. Setzt abwechselnd in ein Loch. Fünf in einer Reihe gewinnen.",
		"Du har 5 vanliga pjäser och en prickpjäs. Turas om att fylla ett hål. Fem i rad vinner.",
	}
	RuleBrown = Text{
		"When your plain pieces are used, play the 10 shared browns. Brown counts for both players!",
		"Sind deine einfachen Steine gesetzt, nimm von den 10 braunen. Braun zählt für beide!",
		"När dina vanliga pjäser är slut tar du av de 10 bruna. Brunt räknas för båda!",
	}
	RuleDot = Text{
		"On any turn, move your dot instead: into an empty hole, or on top of any piece but the other dot.",
		"Du darfst stattdessen immer den Punktstein ziehen: in ein freies Loch oder auf jeden Stein, nur nicht auf den anderen Punktstein.",
		"Du får alltid flytta pricken i stället: till ett tomt hål eller ovanpå valfri pjäs utom den andra pricken.",
	}
	RuleUncover = Text{
		"Only the top piece counts. When the dot leaves, the piece below counts again, so take care.",
		"Nur der oberste Stein zählt. Geht der Punktstein weg, zählt der Stein darunter wieder. Also Vorsicht!",
		"Bara den översta pjäsen räknas. När pricken flyttas räknas pjäsen under igen, så se upp.",
	}
)

// Our own rules, where the sheets are silent.
var (
	HouseRule  = Text{"House rule", "Hausregel", "Husregel"}
	HouseBoard = Text{
		"The board has 15×15 points unless you choose another size. Crossings or squares is just a matter of looks.",
		"Das Brett hat 15×15 Punkte, wenn ihr nichts anderes wählt. Kreuzungen oder Felder ändern nur das Aussehen.",
		"Brädet har 15×15 punkter om ni inte väljer annat. Korsningar eller rutor ändrar bara utseendet.",
	}
	HouseSix = Text{
		"Six or more win too. In any game you may resign or agree a draw.",
		"Auch sechs oder mehr gewinnen. In jedem Spiel könnt ihr aufgeben oder ein Remis vereinbaren.",
		"Sex eller fler vinner också. I alla spel får man ge upp eller enas om remi.",
	}
	HouseSupply     = Text{"For a shorter game, choose fewer stones.", "Für eine kürzere Partie wählt weniger Steine.", "Välj färre stenar för ett kortare parti."}
	HouseTournament = Text{
		"Freestyle and Standard are the tournament forms: unlimited stones, and a draw on a full board. In Standard, exactly five win.",
		"Freistil und Standard sind die Turnierformen: beliebig viele Steine, Remis bei vollem Brett. Bei Standard gewinnen genau fünf.",
		"Fristil och Standard är turneringsformerna: obegränsat med stenar och remi när brädet är fullt. I Standard vinner exakt fem.",
	}
	HouseTake = Text{
		"Exactly two stones are taken, and you must take them. They are not played again. A slide takes too.",
		"Geschlagen werden genau zwei Steine, und Schlagen ist Pflicht. Sie kommen nicht zurück. Auch Schieben schlägt.",
		"Exakt två stenar tas, och de måste tas. De spelas inte igen. Även en flytt kan ta.",
	}
	HouseSafe = Text{
		"Moving in between two stones is safe. Only the stone that closes the trap can take.",
		"Zwischen zwei Steine zu setzen ist sicher. Nur der Stein, der die Falle schließt, schlägt.",
		"Att lägga sig mellan två stenar är säkert. Bara stenen som stänger fällan kan ta.",
	}
	HouseCaptures = Text{
		"Taking pairs never wins by itself. A five wins even if it could be broken next move.",
		"Paare allein gewinnen nie. Eine Fünf gewinnt, auch wenn sie im nächsten Zug zu schlagen wäre.",
		"Att ta par vinner aldrig i sig. Fem i rad vinner även om raden kunde brytas i nästa drag.",
	}
	HouseNeighbours = Text{
		"All eight points round a stone are next to it. You may agree on sliding before the game, in Gobang too.",
		"Alle acht Punkte ringsum sind Nachbarn. Ihr könnt das Schieben schon vorher vereinbaren, auch bei Gobang.",
		"Alla åtta punkter runt en sten är intill. Ni kan bestämma i förväg att flytta, även i Gobang.",
	}
	HouseSkip      = Text{"A player who cannot slide is skipped.", "Wer nicht schieben kann, setzt aus.", "Den som inte kan flytta står över."}
	HouseSlideDraw = Text{
		"It is a draw when a position comes up for the third time, or after 100 slides that take nothing.",
		"Remis ist, wenn eine Stellung zum dritten Mal entsteht oder 100 Züge lang nichts geschlagen wird.",
		"Det blir remi när en ställning uppstår för tredje gången, eller efter 100 flyttar som inte tar något.",
	}
	HouseDot = Text{
		"The dot may go any distance, and must change hole.",
		"Der Punktstein zieht beliebig weit und muss das Loch wechseln.",
		"Pricken får gå hur långt som helst och måste byta hål.",
	}
	HouseBoth = Text{
		"If your move makes five for both, you win. If it makes five only for the other player, you lose.",
		"Ergibt dein Zug fünf für beide, gewinnst du. Ergibt er nur fünf für die andere Seite, verlierst du.",
		"Ger ditt drag fem i rad åt båda vinner du. Ger det fem bara åt motståndaren förlorar du.",
	}
	HouseGotokuDraw = Text{
		"It is a draw when a position comes up for the third time, or after 40 moves with no new piece.",
		"Remis ist, wenn eine Stellung zum dritten Mal entsteht oder 40 Züge lang kein Stein dazukommt.",
		"Det blir remi när en ställning uppstår för tredje gången, eller efter 40 drag utan ny pjäs.",
	}
)

// The clock, and the rules of tournaments.
var (
	HouseClock = Text{
		"With a clock, whoever runs out of time loses. Tap a clock to pause.",
		"Mit Uhr verliert, wem die Zeit ausgeht. Ein Tipp auf die Uhr hält sie an.",
		"Med klocka förlorar den vars tid tar slut. Tryck på klockan för att pausa.",
	}
	RuleRenju = Text{
		"Renju evens out the advantage of the first move. White is free, and wins with five or more. Black wins with exactly five, and loses on a forbidden point, even if it is the only block. Choose it under Options.",
		"Renju gleicht den Vorteil des ersten Zugs aus. Weiß ist frei und gewinnt mit fünf oder mehr. Schwarz gewinnt mit genau fünf und verliert auf einem verbotenen Punkt, auch wenn nur der sperrt. Du findest es unter Optionen.",
		"Renju jämnar ut fördelen av första draget. Vit är fri och vinner med fem eller fler. Svart vinner med exakt fem och förlorar på en förbjuden punkt, även om den är enda blockeringen. Välj det under Spelval.",
	}
	RuleDoubleThree = Text{
		"Black may not make two open threes with one stone. A three counts only if an allowed stone can make it an open four.",
		"Schwarz darf mit einem Stein keine zwei offenen Dreien bauen. Eine Drei zählt nur, wenn ein erlaubter Stein sie zur offenen Vier machen kann.",
		"Svart får inte göra två öppna treor med en sten. En trea räknas bara om en tillåten sten kan göra den till en öppen fyra.",
	}
	RuleDoubleFour = Text{
		"Nor two fours, open or not. They can even lie on one line.",
		"Auch keine zwei Vieren, ob offen oder nicht. Sie können sogar auf einer Linie liegen.",
		"Inte heller två fyror, öppna eller ej. De kan till och med ligga på samma linje.",
	}
	RuleOverline  = Text{"Nor six or more in a row.", "Auch nicht sechs oder mehr in einer Reihe.", "Inte heller sex eller fler i rad."}
	RuleFourThree = Text{
		"One four with one three is allowed, and is how Black wins. A stone that makes exactly five wins, whatever else it makes.",
		"Eine Vier mit einer Drei ist erlaubt, und so gewinnt Schwarz. Ein Stein, der genau fünf macht, gewinnt immer.",
		"En fyra med en trea är tillåtet, och så vinner Svart. En sten som ger exakt fem vinner alltid.",
	}
	RulePass = Text{
		"In Renju, Freestyle and Standard a player may pass, under More. Two passes in a row are a draw.",
		"Bei Renju, Freistil und Standard darf man passen, unter Mehr. Passen beide nacheinander, endet es remis.",
		"I Renju, Fristil och Standard får man passa, under Mer. Två pass i rad ger remi.",
	}
	RuleSwap2 = Text{
		"Swap2 is a fair opening for every game but Gotoku. The opener places black, white, black. The other takes a colour, or places two more stones and lets the opener choose. Then White moves.",
		"Swap2 ist eine faire Eröffnung für alle Spiele außer Gotoku. Wer eröffnet, setzt Schwarz, Weiß, Schwarz. Die andere Seite wählt eine Farbe oder setzt zwei Steine mehr und lässt wählen. Dann zieht Weiß.",
		"Swap2 är en rättvis öppning för alla spel utom Gotoku. Den som öppnar lägger svart, vit, svart. Den andra väljer färg, eller lägger två stenar till och låter öppnaren välja. Sedan drar Vit.",
	}
)

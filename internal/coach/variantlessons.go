package coach

import "fiverow/internal/i18n"

var captureLessons = []Lesson{
	{ID: "capture", Title: i18n.Text{"Taking a pair", "Ein Paar schlagen", "Ta ett par"}, rules: smallGobang, steps: []script{{
		game: "d5 e5 d4 f5", goal: takePair, answer: "g5", arrow: true, rings: "d5",
		say:    i18n.Text{"Shut two stones in to take them.", "Schließ zwei Steine ein und schlag sie.", "Stäng in två stenar, så tar du dem."},
		praise: i18n.Text{"You took a pair!", "Du hast ein Paar geschlagen!", "Du tog ett par!"},
	}, {
		game: "e6 e5 f3 e4 g3 d4 g7 c4 h3 b4", goal: stopFive, answer: "e3", rings: "e4 e5",
		say:    i18n.Text{"An open four! Break it: take a pair.", "Eine offene Vier! Schlag ein Paar heraus.", "En öppen fyra! Bryt den: ta ett par."},
		praise: i18n.Text{"Saved! The row is broken.", "Gerettet! Die Reihe ist kaputt.", "Räddad! Raden är bruten."},
	}}},

	{ID: "safe", Title: i18n.Text{"Safe in between", "Sicher dazwischen", "Trygg mitt emellan"}, rules: smallGobang, steps: []script{{
		game: "e5 d5 f5 e7", goal: savePair, answer: "g5", rings: "e5 f5",
		say:    i18n.Text{"White could take your pair. Save it!", "Weiß könnte dein Paar schlagen. Rette es!", "Vit kan ta ditt par. Rädda det!"},
		praise: i18n.Text{"Three cannot be taken.", "Drei kann man nicht schlagen.", "Tre går inte att ta."},
	}, {
		game: "e5 e6 d7 d4 f6 c4 b4 f4 g7 e3 c6 g4", goal: stopFive, answer: "e4", arrow: true, rings: "e3 e6",
		say:    i18n.Text{"Dare to block between two white stones!", "Trau dich: Blockier zwischen zwei weißen Steinen!", "Våga blockera mellan två vita stenar!"},
		praise: i18n.Text{"Your pair stays. Moving in is safe.", "Dein Paar bleibt. Hineinsetzen ist sicher.", "Paret står kvar. Att själv gå in är ofarligt."},
	}}},

	{ID: "aim", Title: i18n.Text{"Aim at a pair", "Auf ein Paar zielen", "Sikta på ett par"}, rules: smallGobang, steps: []script{{
		game: "d3 e5 g7 f5", goal: aimAtPair, answer: "d5", arrow: true,
		say:    i18n.Text{"Aim at the pair: play at one end of it.", "Ziel auf das Paar: Setz an ein Ende.", "Sikta på paret: lägg vid ena änden."},
		praise: i18n.Text{"Next you could take it.", "Als Nächstes könntest du es schlagen.", "Nästa gång kan du ta det."},
	}, {
		game: "c3 e5 e6 f5 g2 c6 c8 b7", goal: aimAtTwoPairs, answer: "d5", reply: "g5",
		say:    i18n.Text{"Now aim at two pairs with one stone!", "Jetzt ziel mit einem Stein auf zwei Paare!", "Sikta nu på två par med en sten!"},
		praise: i18n.Text{"White saves one pair.", "Weiß rettet ein Paar.", "Vit räddar ett av paren."},
	}, {
		goal: takePair, answer: "a8", marks: []ThreatKind{Pair},
		say:    i18n.Text{"A cross marks where a pair can be taken. Take it!", "Ein Kreuz zeigt, wo man ein Paar schlagen kann. Schlag es!", "Ett kryss visar var ett par kan tas. Ta det!"},
		praise: i18n.Text{"That was a fork of pairs!", "Das war eine Gabel auf zwei Paare!", "Det var en gaffel mot två par!"},
	}}},

	{ID: "capture-win", Title: i18n.Text{"Clear the way", "Mach den Weg frei", "Röj vägen"}, rules: smallGobang, steps: []script{{
		game: "c5 e5 d5 e4 e6 c4 f5 g7 g5 d8 c3 b7 d3 g2 b3 a3", goal: winInTwo, answer: "e3", rings: "e5",
		say:    i18n.Text{"This stone blocks your five. Take its pair!", "Dieser Stein blockiert deine Fünf. Schlag sein Paar!", "Den här stenen blockerar din femma. Ta paret!"},
		praise: i18n.Text{"That made two fours. White stops only one.", "Das waren zwei Vieren. Weiß stoppt nur einen.", "Det blev två fyror. Vit stoppar bara en."},
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: i18n.Text{"A block that can be taken is no block!", "Ein Block, den man schlagen kann, hält nicht!", "En blockering som går att ta håller inte!"},
	}}},
}

var slidingLessons = []Lesson{
	{ID: "slide", Title: i18n.Text{"Sliding", "Schieben", "Flytta"}, rules: shortGomoku, steps: []script{{
		game: "e5 e4 d5 d6 f5 e6 c5 b5 g6 f8 d3 f3 f8-e7", goal: makeFive, answer: "g6-g5", arrow: true,
		say:    i18n.Text{"No stones left? Slide one a step!", "Keine Steine mehr? Schieb einen ein Feld weiter!", "Slut på stenar? Flytta en ett steg!"},
		praise: youWin,
	}, {
		game: "e5 e4 d6 d4 f5 c4 b4 f4 c6 h6 e7 d3 h6-h5", goal: stopFive, answer: "f5-g4", rings: "h5",
		say:    i18n.Text{"White can slide to five. Get in the way!", "Weiß kann sich eine Fünf zusammenschieben. Stell dich in den Weg!", "Vit kan flytta till fem i rad. Ställ dig i vägen!"},
		praise: i18n.Text{"Blocked! Slides go slantwise too.", "Blockiert! Schieben geht auch schräg.", "Stopp! Man får flytta snett också."},
	}}},

	{ID: "slide-nearer", Title: i18n.Text{"Step by step", "Schritt für Schritt", "Steg för steg"}, rules: shortGomoku, steps: []script{{
		game: "c5 b5 d5 c4 e5 d6 f5 c7 h7 d3 d1 b3 b3-b2", goal: winInTwo, answer: "h7-h6", rings: "g5",
		say:    i18n.Text{"Five in two moves! Slide a stone nearer to your row.", "Fünf in zwei Zügen! Schieb einen Stein näher an deine Reihe.", "Fem i rad på två drag! Flytta en sten närmare din rad."},
		praise: i18n.Text{"White is too far away.", "Weiß ist zu weit weg.", "Vit är för långt borta."},
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: i18n.Text{"Count the steps, and you see who arrives first.", "Zähl die Schritte, dann siehst du, wer zuerst ankommt.", "Räkna stegen, så ser du vem som hinner först."},
	}}},

	{ID: "slide-guard", Title: i18n.Text{"Stand guard", "Halt Wache", "Stå på vakt"}, rules: shortGomoku, steps: []script{{
		game: "b4 c4 c6 d4 b7 e4 c2 f4 g2 h6 d7 f8 f8-e8", goal: stopOpenFour, answer: "g2-g3", rings: "g4", reply: "h6-h5", marks: []ThreatKind{WinInTwo},
		say:    i18n.Text{"A 2 warns of five in two moves. Slide toward the ring!", "Eine 2 warnt vor fünf in zwei Zügen. Schieb zum Ring hin!", "En 2 varnar för fem om två drag. Flytta mot ringen!"},
		praise: i18n.Text{"White comes nearer, but you are ready.", "Weiß kommt näher, aber du bist bereit.", "Vit kommer närmare, men du är redo."},
	}, {
		goal: stopFive, rings: "g4",
		say:    i18n.Text{"Now get in the way!", "Jetzt stell dich in den Weg!", "Ställ dig i vägen nu!"},
		praise: i18n.Text{"Blocked! Leave that stone on guard.", "Blockiert! Lass diesen Stein dort Wache halten.", "Stopp! Låt den stenen stå kvar på vakt."},
	}}},
}

var gotokuLessons = []Lesson{
	{ID: "dot", Title: i18n.Text{"Covering with the dot", "Der Punktstein deckt zu", "Täck med prickpjäsen"}, rules: gotoku, steps: []script{{
		game: "c4 c3 d4 d3 b5 b3 e5 e3", goal: stopFive, answer: "*c3", arrow: true,
		say:    i18n.Text{"Put your dot on top of White's row!", "Setz deinen Punktstein auf die weiße Reihe!", "Sätt din prickpjäs ovanpå den vita raden!"},
		praise: i18n.Text{"Only the top piece counts.", "Nur der obere Stein zählt.", "Bara den översta pjäsen räknas."},
	}, {
		game: "c3 d4 b2 c4 e5 d3 f6 e3", goal: makeFive, answer: "*d4",
		say:    i18n.Text{"White is in your way. Cover it!", "Weiß steht dir im Weg. Deck den Stein zu!", "Vit står i vägen. Täck pjäsen!"},
		praise: i18n.Text{"The dot counts for you. Five!", "Der Punktstein zählt für dich. Fünf!", "Prickpjäsen räknas som din. Fem i rad!"},
	}}},

	{ID: "brown", Title: i18n.Text{"Brown counts for both", "Braun zählt für beide", "Brun räknas för båda"}, rules: gotoku, steps: []script{{
		game: "c3 d4 b3 a3 e3 c4 d5 e2 b5 e5 d3 c6", goal: makeFive, answer: "f3", arrow: true, rings: "d3",
		say:    i18n.Text{"Now you place brown. It counts as yours: make five!", "Jetzt setzt du Braun. Es zählt für dich: Mach fünf!", "Nu lägger du brun. Den räknas som din: gör fem!"},
		praise: i18n.Text{"Five, with the help of brown!", "Fünf, und Braun hat geholfen!", "Fem i rad, med hjälp av brun!"},
	}, {
		game: "c2 c4 d2 b4 a5 e4 c5 c3 b6 d6 d5 f4", goal: stopFive, answer: "*d4", rings: "f4",
		say:    i18n.Text{"Brown counts for White too. Stop the row!", "Braun zählt auch für Weiß. Halt die Reihe auf!", "Brun räknas för Vit också. Stoppa raden!"},
		praise: i18n.Text{"Right: brown never blocks, but the dot does.", "Richtig: Braun blockiert nie, der Punktstein schon.", "Rätt: brun blockerar aldrig, men prickpjäsen gör det."},
	}}},

	{ID: "lift", Title: i18n.Text{"What lies under the dot", "Was unter dem Punktstein liegt", "Under prickpjäsen"}, rules: gotoku, steps: []script{{
		game: "d4 *c4 e5 c3 *a1 b3 *a2 e3 *a1 d3 *d3 f3 b5 c2 e2 c6", goal: stopFive, answer: "c5", marks: []ThreatKind{Uncover},
		say:    i18n.Text{"The exclamation mark warns: your dot hides a five. Stop White!", "Das Ausrufezeichen warnt: Dein Punktstein verdeckt fünf. Stopp Weiß!", "Utropstecknet varnar: din prickpjäs döljer fem i rad. Stoppa Vit!"},
		praise: i18n.Text{"Good. Think before you lift your dot.", "Gut. Erst denken, dann den Punktstein anheben.", "Bra. Tänk efter innan du lyfter prickpjäsen."},
	}, {
		game: "c4 d5 d4 b5 b4 f3 e4 *d4 f4 a3 *b2 e6 c2 d2", goal: winInTwo, answer: "e2", rings: "d4",
		say:    i18n.Text{"Now White's dot is stuck. Make a four!", "Jetzt sitzt der weiße Punktstein fest. Mach eine Vier!", "Nu sitter den vita prickpjäsen fast. Gör en fyra!"},
		praise: i18n.Text{"White dare not lift the dot.", "Weiß traut sich nicht, den Punktstein anzuheben.", "Vit vågar inte lyfta prickpjäsen."},
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: youWin,
	}}},

	{ID: "gotoku", Title: i18n.Text{"A game of Gotoku", "Eine Partie Gotoku", "Ett parti Gotoku"}, rules: gotoku, steps: []script{{
		game: "d3 e4 c2 d6 *a1 c4 b1 d5 *c3 b4 a1 d4", goal: stopAndThreaten, answer: "*e4",
		say:    i18n.Text{"White has four. Cover one and make your own four!", "Weiß hat vier. Deck einen zu und mach selbst eine Vier!", "Vit har fyra. Täck en och gör en egen fyra!"},
		reply:  "*d3",
		praise: i18n.Text{"Well done! But White has a dot too.", "Stark! Aber Weiß hat auch einen Punktstein.", "Snyggt! Men Vit har också en prickpjäs."},
	}, {
		goal: stopWithLastPlain, answer: "d2",
		say:    i18n.Text{"Your last black piece comes before brown. Block!", "Dein letzter schwarzer Stein kommt vor Braun. Blockier!", "Din sista svarta pjäs går före de bruna. Blockera!"},
		reply:  "c1",
		praise: i18n.Text{"Stopped. From now on you place brown.", "Gestoppt. Ab jetzt setzt du braune Steine.", "Stopp. Från och med nu lägger du bruna."},
	}, {
		goal: winInTwo, answer: "d1",
		say:    i18n.Text{"Make four with a brown.", "Mach eine Vier mit einem braunen Stein.", "Gör en fyra med en brun pjäs."},
		reply:  "*d1",
		praise: i18n.Text{"White moves the dot to stop it.", "Weiß versetzt den Punktstein, um sie zu stoppen.", "Vit flyttar prickpjäsen för att stoppa den."},
	}, {
		goal: makeFive, rings: "d3",
		say:    i18n.Text{"Look what was under the dot!", "Schau, was unter dem Punktstein lag!", "Titta vad som låg under prickpjäsen!"},
		praise: i18n.Text{"You win! Always mind what a dot hides.", "Gewonnen! Merk dir, was ein Punktstein zudeckt.", "Du vann! Kom ihåg vad en prickpjäs döljer."},
	}}},

	{ID: "dot-tempo", Title: i18n.Text{"The dot gains time", "Der Punktstein gewinnt Zeit", "Prickpjäsen vinner tid"}, rules: gotoku, steps: []script{{
		game: "b2 c5 c3 e2 d4 b4", goal: fourWithDot, answer: "*e5", arrow: true,
		say:    i18n.Text{"Make a four with your dot. Keep your pieces for later!", "Mach eine Vier mit dem Punktstein. Spar deine Steine!", "Gör en fyra med prickpjäsen. Spara dina pjäser till senare!"},
		praise: i18n.Text{"White must answer, and it cost you no piece.", "Weiß muss antworten, und du hast keinen Stein verbraucht.", "Vit måste svara, och det kostade dig ingen pjäs."},
	}, {
		game: "b2 c3 b5 c4 d3 c5 b3 c1", goal: stopWithDotAndBuild, answer: "*c4", reply: "*b2",
		say:    i18n.Text{"Stop White with the dot, and make three in a row!", "Stopp Weiß mit dem Punktstein und mach drei in einer Reihe!", "Stoppa Vit med prickpjäsen och gör tre i rad!"},
		praise: i18n.Text{"You blocked, built, and kept your last black piece.", "Blockiert, gebaut und den letzten schwarzen Stein gespart.", "Du blockerade, byggde och sparade din sista svarta pjäs."},
	}}},

	{ID: "gotoku-solved", Title: i18n.Text{"Black's secret", "Das Geheimnis von Schwarz", "Svarts hemlighet"}, rules: gotoku, steps: []script{{
		goal: provedMoves("b2 e2 b5 e5"), answer: "b2", arrow: true,
		say:    i18n.Text{"Black can always win Gotoku. One proved way starts here!", "Schwarz kann Gotoku immer gewinnen. Ein bewiesener Weg beginnt hier!", "Svart kan alltid vinna Gotoku. En bevisad väg börjar här!"},
		praise: i18n.Text{"Three rows cross there: across, up and slanting.", "Dort kreuzen sich drei Reihen: quer, hoch und schräg.", "Där korsas tre rader: vågrätt, lodrätt och på snedden."},
	}, {
		game: "b2 d4", goal: provedMoves("e2 b5"), answer: "e2", rings: "e2 b5",
		say:    i18n.Text{"Take a second such point. It builds, and starts new rows!", "Nimm noch so einen Punkt. Er baut und beginnt neue Reihen!", "Ta en sådan punkt till. Den bygger och börjar nya rader!"},
		praise: i18n.Text{"Start many rows early. The browns will help finish them.", "Beginn früh viele Reihen. Braun hilft, sie zu vollenden.", "Börja många rader tidigt. De bruna hjälper till att avsluta dem."},
	}, {
		game: "b2 d4 e2 d3 c2 d2 f2 *b2 f5 d1 *d4 c3 f4 b3", goal: winInThree, answer: "f1",
		say:    i18n.Text{"Later in this game: make a four with brown, and win!", "Später in dieser Partie: Mach mit Braun eine Vier und gewinn!", "Senare i partiet: gör en fyra med brun, och vinn!"},
		praise: i18n.Text{"White has to move the dot.", "Weiß muss den Punktstein versetzen.", "Vit måste flytta prickpjäsen."},
	}, {
		goal:   winInTwo,
		say:    i18n.Text{"Your next row is waiting. Threaten five again!", "Deine nächste Reihe wartet. Droh wieder mit fünf!", "Din nästa rad väntar. Hota med fem i rad igen!"},
		praise: i18n.Text{"White cannot stop them all.", "Alle kann Weiß nicht aufhalten.", "Vit kan inte stoppa alla."},
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: i18n.Text{"That was one way. The proof answers every move of White's.", "Das war ein Weg. Der Beweis beantwortet jeden Zug von Weiß.", "Det var en väg. Beviset har svar på alla Vits drag."},
	}}},
}

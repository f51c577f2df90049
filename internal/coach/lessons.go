package coach

import "fiverow/internal/i18n"

var firstLessons = []Lesson{
	{ID: "five", Title: i18n.Text{"Five in a row", "Die Fünferreihe", "Fem i rad"}, rules: smallGomoku, steps: []script{{
		game: "e5 e4 d5 d6 f5 f7 c5 b5", goal: makeFive, answer: "g5", arrow: true,
		say:    i18n.Text{"Five in a row wins. Place the fifth!", "Fünf in einer Reihe gewinnen. Setz den fünften!", "Fem i rad vinner. Lägg den femte!"},
		praise: youWin,
	}, {
		game: "e4 d5 e3 e2 e6 f5 e7 e8", goal: makeFive, answer: "e5",
		say:    i18n.Text{"Up and down counts too. Fill the gap!", "Senkrecht zählt auch. Füll die Lücke!", "Lodrätt räknas också. Fyll luckan!"},
		praise: i18n.Text{"Yes, five again!", "Ja, wieder fünf!", "Ja, fem igen!"},
	}, {
		game: "e5 e6 d4 d5 f6 g7 c3 f4", goal: makeFive, answer: "b2",
		say:    i18n.Text{"And so does a slanting row.", "Und schräg geht es auch.", "Och på snedden går också bra."},
		praise: i18n.Text{"Now you know how to win!", "Jetzt weißt du, wie man gewinnt!", "Nu vet du hur man vinner!"},
	}}},

	{ID: "block", Title: i18n.Text{"Blocking", "Blockieren", "Blockera"}, rules: smallGomoku, steps: []script{{
		game: "e5 e4 d6 d4 f6 c4 b4 f4", goal: stopFive, answer: "g4", arrow: true,
		say:    i18n.Text{"White has four. Block the row!", "Weiß hat vier. Blockier die Reihe!", "Vit har fyra. Blockera raden!"},
		praise: i18n.Text{"Just in time!", "Gerade noch rechtzeitig!", "I sista stund!"},
	}, {
		game: "e4 d6 d5 f4 f6 c7 b8 g3", goal: stopFive, answer: "e5",
		say:    i18n.Text{"A four can have a gap. Stop it!", "Eine Vier kann eine Lücke haben. Halt sie auf!", "En fyra kan ha en lucka. Stoppa den!"},
		praise: i18n.Text{"Well spotted!", "Gut gesehen!", "Bra att du såg det!"},
	}}},

	{ID: "open-three", Title: i18n.Text{"The open three", "Die offene Drei", "Öppen trea"}, rules: smallGomoku, steps: []script{{
		game: "e5 e4 d6 d4 g6 f4", goal: stopOpenFour, answer: "g4", rings: "c4 g4",
		say:    i18n.Text{"Three with both ends free: block now!", "Drei mit freien Enden: Blockier sofort!", "Tre med fria ändar: blockera nu!"},
		praise: i18n.Text{"Good. Answer an open three at once.", "Gut. Eine offene Drei stoppst du sofort.", "Bra. En öppen trea stoppar man direkt."},
	}, {
		game: "e5 e4 d5 d3 f3 g6", goal: stopOpenFour, answer: "f5",
		say:    i18n.Text{"This is an open three too. Stop it!", "Auch das ist eine offene Drei. Halt sie auf!", "Det här är också en öppen trea. Stoppa den!"},
		praise: i18n.Text{"The gap did not fool you!", "Die Lücke hat dich nicht getäuscht!", "Luckan lurade dig inte!"},
	}}},

	{ID: "open-four", Title: i18n.Text{"The open four", "Die offene Vier", "Öppen fyra"}, rules: smallGomoku, steps: []script{{
		game: "e5 e4 d5 e6 f5 g3", goal: winInTwo, answer: "g5", rings: "c5 g5",
		say:    i18n.Text{"Make four with both ends free.", "Mach eine Vier mit zwei freien Enden.", "Gör en fyra med båda ändarna fria."},
		praise: i18n.Text{"White can block only one end.", "Weiß kann nur ein Ende blockieren.", "Vit kan bara blockera ena änden."},
	}, {
		goal:   makeFive,
		say:    i18n.Text{"Take the other end!", "Nimm das andere Ende!", "Ta den andra änden!"},
		praise: i18n.Text{"Nobody stops an open four!", "Eine offene Vier hält niemand auf!", "Ingen stoppar en öppen fyra!"},
	}}},

	{ID: "make-three", Title: i18n.Text{"Your own open three", "Deine offene Drei", "Din egen öppna trea"}, rules: smallGomoku, steps: []script{{
		game: "e5 e4 f5 d7", goal: makeOpenThree, answer: "g5", arrow: true,
		say:    i18n.Text{"Your turn to attack. Make an open three!", "Jetzt greifst du an. Mach eine offene Drei!", "Nu anfaller du. Gör en öppen trea!"},
		praise: i18n.Text{"Now White has to answer.", "Jetzt muss Weiß antworten.", "Nu måste Vit svara."},
	}, {
		game: "c5 b5 d5 e6 f6 h3 f7 e2", goal: makeOpenThree, answer: "f8", rings: "b5",
		say:    i18n.Text{"One row is blocked. Make an open three with the other!", "Eine Reihe ist blockiert. Mach mit der anderen eine offene Drei!", "En rad är blockerad. Gör en öppen trea av den andra!"},
		praise: i18n.Text{"Right: it needs room at both ends.", "Richtig: Sie braucht Platz an beiden Enden.", "Rätt: den behöver plats i båda ändar."},
	}}},
}

var forkLessons = []Lesson{
	{ID: "fork", Title: i18n.Text{"The fork", "Die Gabel", "Gaffeln"}, rules: smallGomoku, steps: []script{{
		game: "e5 e4 d5 e6 f7 c7 f6 g7", goal: winInThree, answer: "f5", arrow: true,
		say:    i18n.Text{"Two rows meet here. Make a fork!", "Hier treffen sich zwei Reihen. Mach eine Gabel!", "Här möts två rader. Gör en gaffel!"},
		praise: i18n.Text{"White can stop only one row.", "Weiß kann nur eine Reihe aufhalten.", "Vit kan bara stoppa en rad."},
	}, {
		goal:   winInTwo,
		say:    i18n.Text{"Make the other an open four.", "Mach aus der anderen eine offene Vier.", "Gör en öppen fyra av den andra."},
		praise: nearlyThere,
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: i18n.Text{"That is how a fork wins!", "So gewinnt eine Gabel!", "Så vinner en gaffel!"},
	}}},

	{ID: "stop-fork", Title: i18n.Text{"Stopping a fork", "Eine Gabel verhindern", "Stoppa en gaffel"}, rules: smallGomoku, steps: []script{{
		game: "e4 e5 c7 d5 e6 f6 g7 f7", goal: stopFork, answer: "f5", rings: "f5",
		say:    i18n.Text{"White wants a fork. Get there first!", "Weiß will eine Gabel. Sei zuerst dort!", "Vit vill göra en gaffel. Hinn före!"},
		praise: i18n.Text{"You spoiled the fork!", "Du hast die Gabel verhindert!", "Du stoppade gaffeln!"},
	}, {
		game: "d5 e4 g4 d3 e3 f6 c7 f7", goal: stopFork, answer: "f5",
		say:    i18n.Text{"Where do these two rows meet?", "Wo treffen sich diese zwei Reihen?", "Var möts de här två raderna?"},
		praise: i18n.Text{"Good. Look for forks early.", "Gut. Achte früh auf Gabeln.", "Bra. Håll utkik efter gafflar i tid."},
	}}},

	{ID: "marks", Title: i18n.Text{"The warning marks", "Die Warnzeichen", "Märken som varnar"}, rules: smallGomoku, steps: []script{{
		game: "e5 f5 d7 f6 c4 f4 f3 f7", goal: stopFive, answer: "f8", marks: []ThreatKind{Four},
		say:    i18n.Text{"A 4 warns: five can be made here. Block it!", "Eine 4 warnt: Hier werden es fünf. Blockier!", "En 4 varnar: här kan det bli fem. Blockera!"},
		praise: i18n.Text{"A 4 cannot wait.", "Eine 4 kann nicht warten.", "En 4 kan inte vänta."},
	}, {
		game: "e5 d5 f3 d6 g6 d4", goal: stopOpenFour, answer: "d7", marks: []ThreatKind{OpenThree},
		say:    i18n.Text{"A 3 shows where an open three can grow. Block one!", "Eine 3 zeigt, wo eine offene Drei wächst. Blockier dort!", "En 3 visar var en öppen trea kan växa. Blockera där!"},
		praise: i18n.Text{"Good. One stone was enough.", "Gut. Ein Stein hat gereicht.", "Bra. En sten räckte."},
	}, {
		game: "d5 e5 g3 e4 f5 f6 g7 g6", goal: stopFork, answer: "e6", marks: []ThreatKind{Fork},
		say:    i18n.Text{"A Y marks a fork: two rows meet. Stop it!", "Ein Y zeigt eine Gabel: Zwei Reihen treffen sich. Verhindere sie!", "Ett Y visar en gaffel: två rader möts. Stoppa den!"},
		praise: i18n.Text{"A Y even looks like a fork!", "Ein Y sieht sogar aus wie eine Gabel!", "Ett Y ser till och med ut som en gaffel!"},
	}, {
		game: "e5 d5 e6 f6 e4 c3", goal: winInTwo, answer: "e7", marks: []ThreatKind{OpenThree},
		say:    i18n.Text{"Your own chances get round marks. Play on one!", "Deine eigenen Chancen haben runde Zeichen. Setz auf eins!", "Dina egna chanser får runda märken. Lägg på ett!"},
		praise: i18n.Text{"An open four! Now you can read the marks.", "Eine offene Vier! Jetzt kennst du die Zeichen.", "En öppen fyra! Nu kan du läsa märkena."},
	}}},

	{ID: "two-fours", Title: i18n.Text{"Two fours at once", "Zwei Vieren zugleich", "Två fyror på en gång"}, rules: smallGomoku, steps: []script{{
		game: "c5 b5 d5 f9 e5 e6 f6 g7 f7 d4 f8 c3", goal: winInTwo, answer: "f5",
		say:    i18n.Text{"Both rows are blocked. Make two fours with one stone!", "Beide Reihen sind blockiert. Mach mit einem Stein zwei Vieren!", "Båda raderna är blockerade. Gör två fyror med en sten!"},
		praise: i18n.Text{"White can block only one four.", "Weiß kann nur eine Vier blockieren.", "Vit kan bara blockera en fyra."},
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: i18n.Text{"Even blocked rows can make a fork!", "Auch blockierte Reihen ergeben eine Gabel!", "Även blockerade rader kan bli en gaffel!"},
	}}},

	{ID: "four-three", Title: i18n.Text{"Four and three", "Vier und Drei", "Fyra och trea"}, rules: smallGomoku, steps: []script{{
		game: "c5 b5 d5 c2 e5 d2 f6 d4 f7 e2", goal: winInThree, answer: "f5",
		say:    i18n.Text{"Be quicker than White: make a four and an open three!", "Sei schneller als Weiß: Mach eine Vier und eine offene Drei!", "Var snabbare än Vit: gör en fyra och en öppen trea!"},
		praise: i18n.Text{"White must block the four first.", "Weiß muss erst die Vier blockieren.", "Vit måste blockera fyran först."},
	}, {
		goal:   winInTwo,
		say:    growThree,
		praise: nearlyThere,
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: i18n.Text{"Four and three: a fork that leaves no time!", "Vier und Drei: eine Gabel, die keine Zeit lässt!", "Fyra och trea: en gaffel som inte ger någon tid!"},
	}}},

	{ID: "run-of-fours", Title: i18n.Text{"Four after four", "Vier auf Vier", "Fyra på fyra"}, rules: smallGomoku, steps: []script{{
		game: "b3 a3 c3 e2 d3 d4 e4 f5 e5 b8 f6 c8 g6 d8", goal: winInFour, answer: "e3", arrow: true,
		say:    i18n.Text{"White must answer every four. Make one!", "Auf jede Vier muss Weiß antworten. Mach eine!", "Vit måste svara på varje fyra. Gör en!"},
		praise: i18n.Text{"White had no time for the open three.", "Für die offene Drei hatte Weiß keine Zeit.", "Vit hann inte med sin öppna trea."},
	}, {
		goal: winInThree, answer: "e6",
		say:    i18n.Text{"Your new stone helps. Make another four!", "Dein neuer Stein hilft. Mach noch eine Vier!", "Din nya sten hjälper till. Gör en fyra till!"},
		praise: i18n.Text{"And it is your turn again.", "Und wieder bist du dran.", "Och så är det din tur igen."},
	}, {
		goal:   winInTwo,
		say:    growThree,
		praise: nearlyThere,
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: i18n.Text{"You won in four moves, and White never got to attack!", "Sieg in vier Zügen, und Weiß kam nie zum Angriff!", "Du vann på fyra drag, och Vit hann aldrig anfalla!"},
	}}},
}

var defenceLessons = []Lesson{
	{ID: "faster", Title: i18n.Text{"Who is quicker?", "Wer ist schneller?", "Vem är snabbast?"}, rules: smallGomoku, steps: []script{{
		game: "e5 e4 d5 d4 c5 c4 b4 b5 f5 f4", goal: makeFive, answer: "g5", rings: "g4",
		say:    i18n.Text{"You both have a four. Look before you block!", "Ihr habt beide eine Vier. Schau hin, bevor du blockierst!", "Ni har båda en fyra. Titta innan du blockerar!"},
		praise: i18n.Text{"Your own five comes first.", "Deine eigene Fünf geht vor.", "Din egen femma går först."},
	}, {
		game: "e6 e3 d6 d3 f6 f3", goal: winInTwo, answer: "g6",
		say:    i18n.Text{"You both have an open three. But it is your turn!", "Ihr habt beide eine offene Drei. Aber du bist dran!", "Ni har båda en öppen trea. Men det är din tur!"},
		praise: i18n.Text{"Your open four is quicker.", "Deine offene Vier ist schneller.", "Din öppna fyra är snabbare."},
	}, {
		game: "e6 e3 d6 d3 c3 f3 f6 g3", goal: stopFive, answer: "h3",
		say:    i18n.Text{"Your open three, White's four: which is quicker now?", "Deine offene Drei, die weiße Vier: Was ist jetzt schneller?", "Din öppna trea, Vits fyra: vad är snabbast nu?"},
		praise: i18n.Text{"Right. Nothing but five beats a four.", "Richtig. Nur eine Fünf ist schneller als eine Vier.", "Rätt. Bara fem i rad går före en fyra."},
	}}},

	{ID: "counter-four", Title: i18n.Text{"Block and strike back", "Blockieren und kontern", "Blockera och slå tillbaka"}, rules: smallGomoku, steps: []script{{
		game: "g5 g8 g6 d4 g7 e4 c7 f4", goal: stopThreeWithFour, answer: "g4", rings: "c4 g4", reply: "g3",
		say:    i18n.Text{"Block the open three, and make a four as you do!", "Blockier die offene Drei und mach dabei eine Vier!", "Blockera den öppna trean och gör samtidigt en fyra!"},
		praise: i18n.Text{"White had to answer. Now you move freely.", "Weiß musste antworten. Jetzt bist du frei.", "Vit måste svara. Nu väljer du fritt."},
	}, {
		game: "e3 e2 e4 c6 e5 d6 h3 f6", goal: stopThreeWithFour, answer: "e6", reply: "e7",
		say:    i18n.Text{"Once more: which block makes a four?", "Noch einmal: Welcher Block macht eine Vier?", "En gång till: vilken blockering ger en fyra?"},
		praise: i18n.Text{"That block won you a turn!", "Mit diesem Block bist du wieder dran!", "Den blockeringen gav dig ett extra drag!"},
	}}},

	{ID: "right-end", Title: i18n.Text{"The right end", "Das richtige Ende", "Rätt ände"}, rules: smallGomoku, steps: []script{{
		game: "e5 e4 e6 d4 d3 f5 c7 f6 h3 c4 b2 f7", goal: stopOpenFour, answer: "f4",
		say:    i18n.Text{"Two open threes! One stone can block both rows.", "Zwei offene Dreien! Ein Stein kann beide Reihen blockieren.", "Två öppna treor! En sten kan blockera båda raderna."},
		praise: i18n.Text{"Two rows blocked at once!", "Zwei Reihen auf einmal blockiert!", "Två rader blockerade på en gång!"},
	}, {
		game: "e4 e5 f6 d5 c7 g6 h3 g7 d2 f5", goal: stopFork, answer: "g5", rings: "g6 g7",
		say:    i18n.Text{"At one end White would get a fork. Block that end!", "An einem Ende bekäme Weiß eine Gabel. Blockier dort!", "I ena änden skulle Vit få en gaffel. Blockera där!"},
		praise: i18n.Text{"Good. Block on the side with more white stones.", "Gut. Blockier dort, wo mehr weiße Steine stehen.", "Bra. Blockera på sidan med flest vita stenar."},
	}}},
}

var openingLessons = []Lesson{
	{ID: "middle", Title: i18n.Text{"Start in the middle", "Fang in der Mitte an", "Börja i mitten"}, rules: smallGomoku, steps: []script{{
		goal: playMiddle, answer: "e5", arrow: true,
		say:    i18n.Text{"In the middle, rows have room every way. Play there!", "In der Mitte haben Reihen überall Platz. Setz dorthin!", "I mitten får rader plats åt alla håll. Lägg där!"},
		praise: i18n.Text{"At the edge there is much less room.", "Am Rand ist viel weniger Platz.", "Vid kanten finns mycket mindre plats."},
	}, {
		game: "e5 e6", goal: buildRow, answer: "f5", rings: "e5",
		say:    i18n.Text{"Keep your stones together. Build a row!", "Halt deine Steine zusammen. Bau eine Reihe!", "Håll ihop dina stenar. Bygg en rad!"},
		praise: i18n.Text{"Two stones with room for five: a row begins.", "Zwei Steine mit Platz für fünf: So beginnt eine Reihe.", "Två stenar med plats för fem: så börjar en rad."},
	}}},

	{ID: "two-rows", Title: i18n.Text{"Build two rows", "Bau an zwei Reihen", "Bygg två rader"}, rules: smallGomoku, steps: []script{{
		game: "e5 d6 f4 h7", goal: buildTwoRows, answer: "f5", arrow: true,
		say:    i18n.Text{"One stone can build two rows at once. Try it!", "Ein Stein kann an zwei Reihen zugleich bauen. Probier es!", "En sten kan bygga på två rader samtidigt. Prova!"},
		praise: i18n.Text{"Forks grow from moves like that.", "Aus solchen Zügen wachsen Gabeln.", "Ur sådana drag växer gafflar."},
	}, {
		game: "d4 e4 f5 c7", goal: buildTwoRows, answer: "d5",
		say:    i18n.Text{"Find a point in line with both your stones!", "Such einen Punkt, der zu deinen beiden Steinen passt!", "Hitta en punkt i linje med båda dina stenar!"},
		praise: i18n.Text{"Two rows with one stone!", "Zwei Reihen mit einem Stein!", "Två rader med en sten!"},
	}}},

	{ID: "block-build", Title: i18n.Text{"Block and build", "Blockieren und bauen", "Blockera och bygg"}, rules: smallGomoku, steps: []script{{
		game: "e5 e4 f6 d4", goal: blockAndBuild, answer: "f4", arrow: true,
		say:    i18n.Text{"Block White's row, and build your own with the same stone!", "Blockier die weiße Reihe und bau zugleich an deiner!", "Blockera Vits rad och bygg samtidigt på din egen!"},
		praise: i18n.Text{"One stone, two jobs.", "Ein Stein, zwei Aufgaben.", "En sten, två uppgifter."},
	}, {
		game: "f7 d5 e7 d6 g3 d4", goal: blockAndBuild, answer: "d7",
		say:    i18n.Text{"Which end of the open three helps your own row?", "Welches Ende der offenen Drei hilft deiner Reihe?", "Vilken ände av den öppna trean hjälper din egen rad?"},
		praise: i18n.Text{"Now you are the one who attacks!", "Jetzt greifst du an!", "Nu är det du som anfaller!"},
	}}},
}

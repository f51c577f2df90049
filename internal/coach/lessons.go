package coach

import (
	"fiverow/internal/i18n"
	"fiverow/logic"
)

var (
	smallGomoku = logic.Rules{Game: logic.Gomoku, Size: 9, Stones: 40}
	smallGobang = logic.Rules{Game: logic.Gobang, Size: 9, Stones: 40}
	shortGomoku = logic.Rules{Game: logic.Gomoku, Size: 9, Stones: 6, Slide: true}
	gotoku      = logic.Rules{Game: logic.Gotoku, Size: 6}

	youWin = i18n.Text{"Five in a row. You win!", "Fünf in einer Reihe. Gewonnen!", "Fem i rad. Du vann!"}
)

// lessons holds the lessons. Their IDs are stored with a player's progress.
var lessons = []Lesson{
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

	{ID: "fork", Title: i18n.Text{"The fork", "Die Gabel", "Gaffeln"}, rules: smallGomoku, steps: []script{{
		game: "e5 e4 d5 e6 f7 c7 f6 g7", goal: winInThree, answer: "f5", arrow: true,
		say:    i18n.Text{"Two rows meet here. Make a fork!", "Hier treffen sich zwei Reihen. Mach eine Gabel!", "Här möts två rader. Gör en gaffel!"},
		praise: i18n.Text{"White can stop only one row.", "Weiß kann nur eine Reihe aufhalten.", "Vit kan bara stoppa en rad."},
	}, {
		goal:   winInTwo,
		say:    i18n.Text{"Make the other an open four.", "Mach aus der anderen eine offene Vier.", "Gör en öppen fyra av den andra."},
		praise: i18n.Text{"Nearly there!", "Fast geschafft!", "Nästan framme!"},
	}, {
		goal:   makeFive,
		say:    i18n.Text{"Now make five!", "Jetzt mach fünf!", "Gör fem i rad nu!"},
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

	{ID: "slide", Title: i18n.Text{"Sliding", "Schieben", "Flytta"}, rules: shortGomoku, steps: []script{{
		game: "e5 e4 d5 d6 f5 e6 c5 b5 g6 f8 d3 f3 f8-e7", goal: makeFive, answer: "g6-g5", arrow: true,
		say:    i18n.Text{"No stones left? Slide one a step!", "Keine Steine mehr? Schieb einen ein Feld weiter!", "Slut på stenar? Flytta en ett steg!"},
		praise: youWin,
	}, {
		game: "e5 e4 d6 d4 f5 c4 b4 f4 c6 h6 e7 d3 h6-h5", goal: stopFive, answer: "f5-g4", rings: "h5",
		say:    i18n.Text{"White can slide to five. Get in the way!", "Weiß kann sich eine Fünf zusammenschieben. Stell dich in den Weg!", "Vit kan flytta till fem i rad. Ställ dig i vägen!"},
		praise: i18n.Text{"Blocked! Slides go slantwise too.", "Blockiert! Schieben geht auch schräg.", "Stopp! Man får flytta snett också."},
	}}},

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
		game: "d4 *c4 e5 c3 *a1 b3 *a2 e3 *a1 d3 *d3 f3 b5 c2 e2 c6", goal: stopFive, answer: "c5", rings: "d3",
		say:    i18n.Text{"Stop White, but mind what your dot hides!", "Stopp Weiß, aber denk dran, was dein Punktstein zudeckt!", "Stoppa Vit, men tänk på vad prickpjäsen döljer!"},
		praise: i18n.Text{"Good. Think before you lift your dot.", "Gut. Erst denken, dann den Punktstein anheben.", "Bra. Tänk efter innan du lyfter prickpjäsen."},
	}, {
		game: "c4 d5 d4 b5 b4 f3 e4 *d4 f4 a3 *b2 e6 c2 d2", goal: winInTwo, answer: "e2", rings: "d4",
		say:    i18n.Text{"Now White's dot is stuck. Make a four!", "Jetzt sitzt der weiße Punktstein fest. Mach eine Vier!", "Nu sitter den vita prickpjäsen fast. Gör en fyra!"},
		praise: i18n.Text{"White dare not lift the dot.", "Weiß traut sich nicht, den Punktstein anzuheben.", "Vit vågar inte lyfta prickpjäsen."},
	}, {
		goal:   makeFive,
		say:    i18n.Text{"Now make five!", "Jetzt mach fünf!", "Gör fem i rad nu!"},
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
}

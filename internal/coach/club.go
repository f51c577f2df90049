package coach

import (
	"fiverow/internal/i18n"
	"fiverow/logic"
)

var smallRenju = logic.Rules{Game: logic.Renju, Size: 9}

// clubLessons holds the lessons for club players. Their IDs are stored with a player's progress.
var clubLessons = []Lesson{
	{ID: "renju-threes", Club: true, Title: i18n.Text{"Renju: two threes", "Renju: zwei Dreien", "Renju: två treor"}, rules: smallRenju, steps: []script{{
		game: "f5 d4 f6 e7 g5 g6 h6 e4 g4 c4", goal: stopOpenFour, answer: "b4", rings: "f4",
		say:    i18n.Text{"Black may not make two open threes at once. Block elsewhere!", "Schwarz darf nicht zwei offene Dreien zugleich machen. Blockier woanders!", "Svart får inte göra två öppna treor samtidigt. Blockera andra änden!"},
		praise: i18n.Text{"Right. The other end was forbidden.", "Richtig. Das andere Ende war verboten.", "Rätt. Den andra änden var förbjuden."},
	}, {
		game: "f5 d4 f6 f7 g5 c4 h6 b4 a4 e4", goal: stopFive, answer: "f4", rings: "f7",
		say:    i18n.Text{"Here one of your two rows is closed. Dare to block!", "Hier ist eine deiner zwei Reihen versperrt. Trau dich zu blockieren!", "Här är en av dina två rader stängd. Våga blockera!"},
		praise: i18n.Text{"Only open threes count.", "Nur offene Dreien zählen.", "Bara öppna treor räknas."},
	}}},

	{ID: "renju-fours", Club: true, Title: i18n.Text{"Two fours, and six", "Zwei Vieren und sechs", "Två fyror, och sex"}, rules: smallRenju, steps: []script{{
		game: "e5 f6 g6 h7 g7 e4 g8 g9 f5 d3 d5 c7", goal: winInTwo, answer: "c5", rings: "g5",
		say:    i18n.Text{"Two fours at once are forbidden. Make just one open four!", "Zwei Vieren zugleich sind verboten. Mach nur eine offene Vier!", "Två fyror samtidigt är förbjudet. Gör bara en öppen fyra!"},
		reply:  "b5",
		praise: i18n.Text{"An open four counts as one four.", "Eine offene Vier zählt als eine Vier.", "En öppen fyra räknas som en enda fyra."},
	}, {
		goal:   makeFive,
		say:    i18n.Text{"Exactly five is never forbidden. Make it!", "Genau fünf sind nie verboten. Mach sie!", "Exakt fem är aldrig förbjudet. Gör det!"},
		praise: i18n.Text{"Five wins, whatever else the stone makes.", "Fünf gewinnen, egal was der Stein sonst bildet.", "Fem vinner, vad stenen än bildar i övrigt."},
	}, {
		game: "f5 e4 g5 h4 b5 e6 c5 g7 d5 g3 c3 c2 c4 b3 c6 e8", goal: makeFive, answer: "c7", rings: "e5",
		say:    i18n.Text{"Six in a row is forbidden too. Make exactly five!", "Auch sechs in einer Reihe sind verboten. Mach genau fünf!", "Sex i rad är också förbjudet. Gör exakt fem!"},
		praise: i18n.Text{"Right. Only White may win with six.", "Richtig. Nur Weiß darf mit sechs gewinnen.", "Rätt. Bara Vit får vinna med sex."},
	}}},

	{ID: "renju-four-three", Club: true, Title: i18n.Text{"A four and a three", "Eine Vier und eine Drei", "En fyra och en trea"}, rules: smallRenju, steps: []script{{
		game: "c5 b5 d5 e4 e5 d6 f6 g7 f7 c4", goal: winInThree, answer: "f5",
		say:    i18n.Text{"A four with an open three is allowed. Make that fork!", "Eine Vier mit einer offenen Drei ist erlaubt. Mach diese Gabel!", "En fyra med en öppen trea är tillåtet. Gör den gaffeln!"},
		praise: i18n.Text{"White must block the four.", "Weiß muss die Vier blockieren.", "Vit måste blockera fyran."},
	}, {
		goal:   winInTwo,
		say:    growThree,
		praise: nearlyThere,
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: i18n.Text{"That is how Black wins at Renju!", "So gewinnt Schwarz beim Renju!", "Så vinner Svart i renju!"},
	}}},

	{ID: "renju-trap", Club: true, Title: i18n.Text{"White's trap", "Die Falle von Weiß", "Vits fälla"}, rules: smallRenju, steps: []script{{
		game: "f5 d4 f6 c4 g5 b4 a4 e7 h6", goal: winInTwo, answer: "e4", rings: "f4",
		say:    i18n.Text{"This point is forbidden to Black. Aim a four at it!", "Dieser Punkt ist für Schwarz verboten. Ziel mit einer Vier darauf!", "Den här punkten är förbjuden för Svart. Sikta dit med en fyra!"},
		praise: i18n.Text{"Black may not block there.", "Dort darf Schwarz nicht blockieren.", "Där får Svart inte blockera."},
	}, {
		goal:   makeFive,
		say:    i18n.Text{"Nothing is forbidden to White. Make five!", "Für Weiß ist nichts verboten. Mach fünf!", "Inget är förbjudet för Vit. Gör fem i rad!"},
		praise: youWin,
	}, {
		game: "f5 d4 f6 c4 g5 b4 a4 h3 b7 h2 h1 h4 d8", goal: winInThree, answer: "h5", rings: "f4 h6",
		say:    i18n.Text{"Set the trap: first make a four that Black must block.", "Stell die Falle selbst: Zwing Schwarz erst mit einer Vier zum Block.", "Gillra fällan själv: tvinga först Svart att blockera en fyra."},
		praise: i18n.Text{"That block gives Black a forbidden point.", "Durch den Block hat Schwarz einen verbotenen Punkt.", "Blockeringen ger Svart en förbjuden punkt."},
	}, {
		goal: winInTwo, rings: "f4",
		say:    i18n.Text{"Now aim a four at it!", "Jetzt ziel mit einer Vier darauf!", "Sikta nu dit med en fyra!"},
		praise: i18n.Text{"The trap is shut.", "Die Falle ist zu.", "Fällan har slagit igen."},
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: i18n.Text{"That is how White wins at Renju!", "So gewinnt Weiß beim Renju!", "Så vinner Vit i renju!"},
	}}},
}

// foulWords is what is said of a move onto a forbidden point.
var foulWords = map[logic.Foul]i18n.Text{
	logic.DoubleThree: {"Two open threes: forbidden, so Black loses.", "Zwei offene Dreien: verboten, also verliert Schwarz.", "Två öppna treor: förbjudet, så Svart förlorar."},
	logic.DoubleFour:  {"Two fours: forbidden, so Black loses.", "Zwei Vieren: verboten, also verliert Schwarz.", "Två fyror: förbjudet, så Svart förlorar."},
	logic.Overline:    {"More than five: forbidden, so Black loses.", "Mehr als fünf: verboten, also verliert Schwarz.", "Fler än fem: förbjudet, så Svart förlorar."},
}

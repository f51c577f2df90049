package coach

var captureLessons = []Lesson{
	{ID: "capture", Title: "Taking a pair", rules: smallGobang, steps: []script{{
		game: "d5 e5 d4 f5", goal: takePair, answer: "g5", arrow: true, rings: "d5",
		say:    "Shut two stones in to take them.",
		praise: "You took a pair!",
	}, {
		game: "e6 e5 f3 e4 g3 d4 g7 c4 h3 b4", goal: stopFive, answer: "e3", rings: "e4 e5",
		say:    "An open four! Break it: take a pair.",
		praise: "Saved! The row is broken.",
	}}},

	{ID: "safe", Title: "Safe in between", rules: smallGobang, steps: []script{{
		game: "e5 d5 f5 e7", goal: savePair, answer: "g5", rings: "e5 f5",
		say:    "White could take your pair. Save it!",
		praise: "Three cannot be taken.",
	}, {
		game: "e5 e6 d7 d4 f6 c4 b4 f4 g7 e3 c6 g4", goal: stopFive, answer: "e4", arrow: true, rings: "e3 e6",
		say:    "Dare to block between two white stones!",
		praise: "Your pair stays. Moving in is safe.",
	}}},

	{ID: "aim", Title: "Aim at a pair", rules: smallGobang, steps: []script{{
		game: "d3 e5 g7 f5", goal: aimAtPair, answer: "d5", arrow: true,
		say:    "Aim at the pair: play at one end of it.",
		praise: "Next you could take it.",
	}, {
		game: "c3 e5 e6 f5 g2 c6 c8 b7", goal: aimAtTwoPairs, answer: "d5", reply: "g5",
		say:    "Now aim at two pairs with one stone!",
		praise: "White saves one pair.",
	}, {
		goal: takePair, answer: "a8", marks: []ThreatKind{Pair},
		say:    "A cross marks where a pair can be taken. Take it!",
		praise: "That was a fork of pairs!",
	}}},

	{ID: "capture-win", Title: "Clear the way", rules: smallGobang, steps: []script{{
		game: "c5 e5 d5 e4 e6 c4 f5 g7 g5 d8 c3 b7 d3 g2 b3 a3", goal: winInTwo, answer: "e3", rings: "e5",
		say:    "This stone blocks your five. Take its pair!",
		praise: "That made two fours. White stops only one.",
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: "A block that can be taken is no block!",
	}}},
}

var slidingLessons = []Lesson{
	{ID: "slide", Title: "Sliding", rules: shortGomoku, steps: []script{{
		game: "e5 e4 d5 d6 f5 e6 c5 b5 g6 f8 d3 f3 f8-e7", goal: makeFive, answer: "g6-g5", arrow: true,
		say:    "No stones left? Slide one a step!",
		praise: youWin,
	}, {
		game: "e5 e4 d6 d4 f5 c4 b4 f4 c6 h6 e7 d3 h6-h5", goal: stopFive, answer: "f5-g4", rings: "h5",
		say:    "White can slide to five. Get in the way!",
		praise: "Blocked! Slides go slantwise too.",
	}}},

	{ID: "slide-nearer", Title: "Step by step", rules: shortGomoku, steps: []script{{
		game: "c5 b5 d5 c4 e5 d6 f5 c7 h7 d3 d1 b3 b3-b2", goal: winInTwo, answer: "h7-h6", rings: "g5",
		say:    "Five in two moves! Slide a stone nearer to your row.",
		praise: "White is too far away.",
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: "Count the steps, and you see who arrives first.",
	}}},

	{ID: "slide-guard", Title: "Stand guard", rules: shortGomoku, steps: []script{{
		game: "b4 c4 c6 d4 b7 e4 c2 f4 g2 h6 d7 f8 f8-e8", goal: stopOpenFour, answer: "g2-g3",
		rings: "g4", reply: "h6-h5", marks: []ThreatKind{WinInTwo},
		say:    "A 2 warns of five in two moves. Slide toward the ring!",
		praise: "White comes nearer, but you are ready.",
	}, {
		goal: stopFive, rings: "g4",
		say:    "Now get in the way!",
		praise: "Blocked! Leave that stone on guard.",
	}}},
}

var gotokuLessons = []Lesson{
	{ID: "dot", Title: "Covering with the dot", rules: gotoku, steps: []script{{
		game: "c4 c3 d4 d3 b5 b3 e5 e3", goal: stopFive, answer: "*c3", arrow: true,
		say:    "Put your dot on top of White's row!",
		praise: "Only the top piece counts.",
	}, {
		game: "c3 d4 b2 c4 e5 d3 f6 e3", goal: makeFive, answer: "*d4",
		say:    "White is in your way. Cover it!",
		praise: "The dot counts for you. Five!",
	}}},

	{ID: "brown", Title: "Brown counts for both", rules: gotoku, steps: []script{{
		game: "c3 d4 b3 a3 e3 c4 d5 e2 b5 e5 d3 c6", goal: makeFive, answer: "f3", arrow: true, rings: "d3",
		say:    "Now you place brown. It counts as yours: make five!",
		praise: "Five, with the help of brown!",
	}, {
		game: "c2 c4 d2 b4 a5 e4 c5 c3 b6 d6 d5 f4", goal: stopFive, answer: "*d4", rings: "f4",
		say:    "Brown counts for White too. Stop the row!",
		praise: "Right: brown never blocks, but the dot does.",
	}}},

	{ID: "lift", Title: "Under the dot", rules: gotoku, steps: []script{{
		game: "d4 *c4 e5 c3 *a1 b3 *a2 e3 *a1 d3 *d3 f3 b5 c2 e2 c6", goal: stopFive, answer: "c5", marks: []ThreatKind{Uncover},
		say:    "The exclamation mark warns: your dot hides a five. Stop White!",
		praise: "Good. Think before you lift your dot.",
	}, {
		game: "c4 d5 d4 b5 b4 f3 e4 *d4 f4 a3 *b2 e6 c2 d2", goal: winInTwo, answer: "e2", rings: "d4",
		say:    "Now White's dot is stuck. Make a four!",
		praise: "White dare not lift the dot.",
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: youWin,
	}}},

	{ID: "gotoku", Title: "A game of Gotoku", rules: gotoku, steps: []script{{
		game: "d3 e4 c2 d6 *a1 c4 b1 d5 *c3 b4 a1 d4", goal: stopAndThreaten, answer: "*e4",
		say:    "White has four. Cover one and make your own four!",
		reply:  "*d3",
		praise: "Well done! But White has a dot too.",
	}, {
		goal: stopWithLastPlain, answer: "d2",
		say:    "Your last black piece comes before brown. Block!",
		reply:  "c1",
		praise: "Stopped. From now on you place brown.",
	}, {
		goal: winInTwo, answer: "d1",
		say:    "Make four with a brown.",
		reply:  "*d1",
		praise: "White moves the dot to stop it.",
	}, {
		goal: makeFive, rings: "d3",
		say:    "Look what was under the dot!",
		praise: "You win! Always mind what a dot hides.",
	}}},

	{ID: "dot-tempo", Title: "The dot gains time", rules: gotoku, steps: []script{{
		game: "b2 c5 c3 e2 d4 b4", goal: fourWithDot, answer: "*e5", arrow: true,
		say:    "Make a four with your dot. Keep your pieces for later!",
		praise: "White must answer, and it cost you no piece.",
	}, {
		game: "b2 c3 b5 c4 d3 c5 b3 c1", goal: stopWithDotAndBuild, answer: "*c4", reply: "*b2",
		say:    "Stop White with the dot, and make three in a row!",
		praise: "You blocked, built, and kept your last black piece.",
	}}},

	{ID: "gotoku-solved", Title: "Black's secret", rules: gotoku, steps: []script{{
		goal: provedMoves("b2 e2 b5 e5"), answer: "b2", arrow: true,
		say:    "Black can always win Gotoku. One proved way starts here!",
		praise: "Three rows cross there: across, up and slanting.",
	}, {
		game: "b2 d4", goal: provedMoves("e2 b5"), answer: "e2", rings: "e2 b5",
		say:    "Take a second such point. It builds, and starts new rows!",
		praise: "Start many rows early. The browns will help finish them.",
	}, {
		game: "b2 d4 e2 d3 c2 d2 f2 *b2 f5 d1 *d4 c3 f4 b3", goal: winInThree, answer: "f1",
		say:    "Later in this game: make a four with brown, and win!",
		praise: "White has to move the dot.",
	}, {
		goal:   winInTwo,
		say:    "Your next row is waiting. Threaten five again!",
		praise: "White cannot stop them all.",
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: "That was one way. The proof answers every move of White's.",
	}}},
}

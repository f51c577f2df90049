package coach

var masterLessons = []Lesson{
	{ID: "room", Title: "Room for five", rules: smallGomoku, steps: []script{{
		game: "g7 e5 h7 f5 i7 b6 c3 d8 d3 h2 e3 g4", goal: winInTwo, answer: "f3",
		say:    "The edge blocks like a stone. Grow the three with room!",
		praise: "An open four needs room at both ends.",
	}, {
		game: "c5 d5 h5 e5 d7 f5 e7 g2", goal: makeOpenThree, answer: "f7", rings: "c5 h5",
		say:    "White's row has no room for five. Make an open three!",
		praise: "Never block a row that cannot grow.",
	}}},

	{ID: "three-first", Title: "A three comes first", rules: smallGomoku, steps: []script{{
		game: "c3 b3 d3 d6 e3 c7 f6 h7 g4 b5 h4 e8", goal: threeThenFork, answer: "f4", arrow: true,
		say:    "No fork yet? Make an open three that prepares one!",
		praise: "White had to block, and your new stone stays.",
	}, {
		goal:   winInThree,
		say:    "Now two rows meet. Make the fork!",
		praise: "White can stop only one row.",
	}, {
		goal:   winInTwo,
		say:    growThree,
		praise: nearlyThere,
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: "Each threat prepared the next!",
	}}},

	{ID: "escape", Title: "The great escape", rules: smallGomoku, steps: []script{{
		game: "c4 c7 c5 d3 c6 e3 f4 f3 g6 e8 h2 f8 e7 g8", goal: stopFork, answer: "c3", reply: "c2",
		say:    "Two open threes! Block one with a four of your own.",
		praise: "White had to answer. You gained a move!",
	}, {
		goal: stopOpenFour, rings: "d8 h8",
		say:    "Now block the other three!",
		praise: "You got away!",
	}}},

	{ID: "one-row", Title: "The hidden fork", rules: smallGomoku, steps: []script{{
		game: "b5 c3 d5 e7 f5 f3 h5 g6", goal: winInTwo, answer: "e5", rings: "b5 h5",
		say:    "One stone makes two fours in this row. Find it!",
		praise: "There were two gaps. White can fill only one.",
	}, {
		goal:   makeFive,
		say:    nowFive,
		praise: "A fork can hide in a single row!",
	}, {
		game: "c3 e2 d6 e4 g5 e6 g7 e8", goal: stopOpenFour, answer: "e5",
		say:    "Now White tries the same trick. Stop it!",
		praise: "Well spotted!",
	}}},
}

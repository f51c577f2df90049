package rules

import "fiverow/internal/i18n"

// The heads of the clips' records.
const (
	gomoku = "game: gomoku\nsize: 9\n\n"
	gobang = "game: gobang\nsize: 9\n\n"
	gotoku = "game: gotoku\n\n"
	// In lastStones each side has two stones left.
	lastStones = "game: gomoku\nsize: 9\nstones: 7\nslide: yes\n\ne5 d5 e4 e6 d4 f4 f6 c4 c6 f5 "
	allPlaced  = lastStones + "g4 d3 d7 g7 "
)

var gomokuSheet = &sheet{
	id: "gomoku", tab: i18n.Gomoku,
	sections: []section{{clips: []clip{
		{i18n.TitleStones, []step{
			{say: i18n.RuleSupply, from: gomoku},
			{say: i18n.RuleTurns, moves: ">e5 >f6 d5 f5"},
			{say: i18n.RuleDrawn, moves: "f4 d6 e6 e4 c5 g5"},
		}},
		{i18n.TitleCrossings, []step{
			{say: i18n.RuleCrossings, from: gomoku + "e5 f6 d5 f5", moves: "f4 d6"},
			{say: i18n.RuleSquares, moves: "e4 e6", squares: true},
		}},
		{i18n.TitleFive, []step{
			{say: i18n.RuleFive, from: gomoku + "e5 e6 d5 d4 c5 b5 f5 f4", moves: ">g5"},
			{say: i18n.RuleColumn, from: gomoku + "d5 e5 f6 e6 d4 e4 e8 e7 f4", moves: ">e3"},
			{say: i18n.RuleDiagonal, from: gomoku + "d4 e6 f6 d5 c3 f4 g7 f5", moves: ">e5"},
		}},
	}}, {title: i18n.RuleTips, clips: []clip{
		{i18n.TitleOpenRows, []step{
			{say: i18n.RuleOpenFour, from: gomoku + "e5 e6 d5 d4 f5 f3", moves: ">g5", rows: "d5-g5", rings: "c5 h5"},
			{say: i18n.RuleOtherEnd, moves: "h5 c5"},
			{say: i18n.RuleOpenThree, from: gomoku + "e5 e6 d5 d4 f5", moves: ">g5", rows: "d5-f5", danger: true},
		}},
		{i18n.TitleFork, []step{
			{say: i18n.RuleFork, from: gomoku + "c5 d6 d5 f7 e7 c4 e6 g6", rows: "c5-e5 e7-e5", rings: "e5"},
			{say: i18n.RuleForkWins, moves: ">e5 f5 e4", rows: "e7-e4", rings: "e8 e3"},
			{say: i18n.RuleForkPoint, from: gomoku + "c5 d6 d5 f7 e7 c4 e6", moves: ">e5", rings: "e5"},
		}},
		{i18n.TitleStarter, []step{
			{say: i18n.RuleStarter, from: gomoku + "e5 f4", moves: "e4 g5 e6", rows: "e4-e6"},
			{say: i18n.RuleBlockBuild, moves: ">e3", rows: "e3-g5"},
		}},
	}}},
	house: []i18n.Text{i18n.HouseBoard, i18n.HouseSix, i18n.HouseSupply, i18n.HouseClock},
	demo: &clip{steps: []step{
		{say: i18n.DemoTurns, from: gomoku, moves: "e5 e6 d4 d5 f6 f4 c3 b2"},
		{say: i18n.RuleFive, moves: ">g7"},
	}},
}

var slidingSheet = &sheet{
	id: "sliding", tab: i18n.VariantA, name: i18n.Sliding,
	sections: []section{{clips: []clip{
		{i18n.TitleRunOut, []step{
			{say: i18n.RuleRunOut, from: "game: gomoku\nsize: 9\nstones: 7\n\ne5 d5 e4 e6 d4 f4 f6 c4 c6 f5", moves: "g4 d3 d7 g7"},
			{say: i18n.RuleSlideOn, from: allPlaced},
		}},
		{i18n.TitleSlide, []step{
			{say: i18n.RuleSlide, from: allPlaced},
			{say: i18n.RuleWhiteFirst, moves: ">g7-f7"},
		}},
		{i18n.TitleFive, []step{
			{say: i18n.RuleSlideNearer, from: allPlaced + "g7-f7 d7-e7", moves: ">d3-c3 >g4-g5"},
			{say: i18n.RuleGobangWin, moves: ">c3-b3"},
		}},
	}}},
	house: []i18n.Text{i18n.HouseNeighbours, i18n.HouseSkip, i18n.HouseSlideDraw},
	demo: &clip{steps: []step{
		{say: i18n.DemoSlide, from: lastStones + "g4 c3", moves: "d7 g7"},
		{say: i18n.RuleFive, moves: ">g7-f7 d7-e7 >c3-b3"},
	}},
}

var gobangSheet = &sheet{
	id: "gobang", tab: i18n.VariantB, name: i18n.Gobang,
	sections: []section{{clips: []clip{
		{i18n.TitleTake, []step{
			{say: i18n.RuleEnclose, from: gobang + "c5 d5 e7 e5", rings: "d5 e5", danger: true},
			{say: i18n.RuleTake, moves: ">f5"},
		}},
		{i18n.TitleSeveral, []step{
			{say: i18n.RuleTwoPairs, from: gobang + "c4 d4 f7 e4 d6 f5 g3 f6", rings: "d4 e4 f5 f6", danger: true},
			{say: i18n.RuleSeveral, moves: ">f4"},
		}},
		{i18n.TitleFive, []step{
			{say: i18n.RuleOffset, from: gobang + "e4 e6 e5 d6 d4 f7 c4 b4 f4", moves: ">e3"},
			{say: i18n.RuleGobangWin, from: gobang + "d4 e6 f6 d5 c3 f4 e5 b2", moves: ">g7"},
		}},
	}}},
	house: []i18n.Text{i18n.HouseTake, i18n.HouseSafe, i18n.HouseCaptures},
	demo: &clip{steps: []step{
		{say: i18n.RuleTake, from: gobang + "c3 b2 d4 d6 c6 e6", moves: ">f6"},
		{say: i18n.RuleFive, moves: "g4 e5 f3 >g7"},
	}},
}

// The positions at which the three parts of Gotoku's example begin. Black has moved the dot twice, and so has a plain piece left.
const (
	exampleStart  = gotoku + "c3 c4 b2 a1 *d3 d4 e5 d2 *f2 b4 c5 "
	exampleMiddle = exampleStart + "e4 *d4 "
	exampleEnd    = exampleMiddle + "*c3 e3 "
)

var gotokuSheet = &sheet{
	id: "gotoku", tab: i18n.Gotoku,
	sections: []section{{clips: []clip{
		{i18n.TitlePieces, []step{
			{say: i18n.RulePieces, from: gotoku, moves: ">c3 >c4 d3 d4 b3 a3"},
			{say: i18n.RuleFive, moves: "e3 e4 >f3"},
		}},
		{i18n.TitleBrown, []step{
			{say: i18n.RuleBrown, from: gotoku + "c3 a4 d2 b4 e2 d4 b6 f1 f6 a1", moves: ">c4"},
			{say: i18n.RuleBrownCounts, moves: ">e4"},
		}},
		{i18n.TitleDot, []step{
			{say: i18n.RuleDot, from: gotoku + "c3 b4 d2 c4 e2 d4", moves: ">*c4"},
			{say: i18n.RuleUncover, moves: "e4 a1 a4 >*e1"},
		}},
	}}, {title: i18n.RuleExample, clips: []clip{
		{i18n.TitleFourStopped, []step{
			{say: i18n.ExampleBrownFour, from: exampleStart, moves: ">e4", rows: "b4-e4"},
			{say: i18n.ExampleBlackDot, moves: ">*d4", rows: "b2-e5"},
		}},
		{i18n.TitleDotForDot, []step{
			{say: i18n.ExampleWhiteDot, from: exampleMiddle, moves: ">*c3", rings: "c3"},
			{say: i18n.ExampleLastPlain, moves: ">e3", rings: "e3"},
		}},
		{i18n.TitleUnderDot, []step{
			{say: i18n.ExampleBlackFour, from: exampleEnd, moves: "a6 >e2", rows: "e2-e5"},
			{say: i18n.ExampleDotMoves, moves: ">*e5", rings: "e5"},
			{say: i18n.ExampleMind, rows: "b4-e4", rings: "d4", danger: true},
		}},
	}}},
	house: []i18n.Text{i18n.HouseDot, i18n.HouseBoth, i18n.HouseGotokuDraw},
	demo: &clip{steps: []step{
		{say: i18n.DemoDot, from: gotoku + "c3 a4 d2 b4 e2 d3 b6 d4 f6", moves: ">*c3"},
		{say: i18n.RuleBrownCounts, moves: ">c4", rows: "a4-d4"},
		{say: i18n.RuleFive, moves: ">e4"},
	}},
}

const (
	renju    = "game: renju\nsize: 9\n"
	gapInSix = "size: 9\nsetup-black: b5 c5 d5 f5 g5\nsetup-white: d4 e6 f4 c6 g3"
)

var tournamentSheet = &sheet{
	id: "tournament", tab: i18n.FreestyleAndStandard,
	sections: []section{{notes: []i18n.Text{i18n.RuleTournament, i18n.RulePass}, clips: []clip{
		{i18n.Freestyle, []step{{say: i18n.RuleSixWins, from: "game: freestyle\n" + gapInSix, moves: ">e5"}}},
		{i18n.Standard, []step{{say: i18n.RuleSixIsIdle, from: "game: standard\n" + gapInSix, moves: ">e5", rows: "b5-g5", danger: true}}},
		{i18n.Swap2, []step{{say: i18n.RuleSwap2, from: renju + "\nd4 e5", moves: "g6 >f4 >c6"}}},
	}}},
}

var renjuSheet = &sheet{
	id: "renju", tab: i18n.Renju,
	sections: []section{{notes: []i18n.Text{i18n.RuleRenju, i18n.RulePass}, clips: []clip{
		{i18n.TitleTwoThrees, []step{
			{say: i18n.RuleDoubleThree, from: renju + "\nd5 d7 f5 f3 e4 g6", moves: "e6 c3", rows: "d5-f5 e4-e6", danger: true},
		}},
		{i18n.TitleTwoFours, []step{
			{say: i18n.RuleDoubleFour, from: renju + "\nc5 b5 d5 e2 f5 d4 e3 d6 e4 f4", moves: "e6 f6", rows: "c5-f5 e3-e6", danger: true},
			{say: i18n.RuleOverline, from: "game: renju\n" + gapInSix, rows: "b5-g5", danger: true},
		}},
		{i18n.TitleFourThree, []step{
			{say: i18n.RuleFourThree, from: renju + "\nc5 b5 d5 d4 f5 f6 e4 g3 e6 c7", moves: ">e5 g5 e7 e8 e3"},
		}},
	}}, {title: i18n.TournamentOpenings, club: true, notes: []i18n.Text{i18n.RuleRenjuOpenings}, clips: []clip{
		{i18n.Taraguchi, []step{
			{say: i18n.RuleTaraguchiFour, from: "game: renju\n", moves: "h8 h9 h6", square: 7},
			{say: i18n.RuleTaraguchiFifth, moves: "i7", square: 9},
			{say: i18n.RuleTaraguchiTen, fifths: "g7 g8 g9 g6 i6 i8 i9 j8 j6 h5"},
		}},
		{i18n.Soosyrv, []step{
			{say: i18n.RuleSoosyrvThree, from: "game: renju\n", moves: "h8 i9 i7", square: 5},
			{say: i18n.RuleSoosyrvNumber, moves: "g9"},
			{say: i18n.RuleSoosyrvOffer, fifths: "h9 j6 h7"},
		}},
	}}},
	demo: &clip{steps: []step{
		{say: i18n.DemoForbidden, from: renju + "\nd5 d7 f5 f3 e4 g6", moves: "e6 c3", rows: "d5-f5 e4-e6", danger: true},
		{say: i18n.DemoExactly, from: renju + "\nd4 e6 f6 d5 c3 f4 e5 b2", moves: ">g7"},
	}},
}

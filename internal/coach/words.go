package coach

import (
	"fiverow/internal/i18n"
	"fiverow/logic"
)

var colourNames = map[logic.Colour]i18n.Text{logic.Black: i18n.Black, logic.White: i18n.White}

// threatWords holds all that is shown or said of each kind of threat.
var threatWords = [threatKindCount]struct {
	sign            string
	legend, warning i18n.Text
}{
	Four:      {"4", i18n.ThreatFour, i18n.WarnFour},
	Uncover:   {"!", i18n.ThreatUncover, i18n.WarnUncover},
	OpenThree: {"3", i18n.ThreatThree, i18n.WarnThree},
	WinInTwo:  {"2", i18n.ThreatTwo, i18n.WarnTwo},
	Fork:      {"Y", i18n.ThreatFork, i18n.WarnFork},
	Pair:      {"×", i18n.ThreatPair, i18n.WarnPair},
}

// Sign returns the letter on the badge that marks the threat.
func (k ThreatKind) Sign() string { return threatWords[k].sign }

// Urgent reports whether the very next move can end the game. Such a threat gets a filled badge.
func (k ThreatKind) Urgent() bool { return k == Four || k == Uncover }

// Legend says what the badge means.
func (k ThreatKind) Legend() i18n.Text { return threatWords[k].legend }

// Warning tells the threatened player of a threat in a position. Its argument is the one who threatens.
func (t Threat) Warning(pos *logic.Position) i18n.Text {
	if t.Kind == Four && t.Colour == logic.White && pos.Foul(t.Move.To) != logic.NoFoul {
		return i18n.WarnNoBlock
	}
	return threatWords[t.Kind].warning
}

// Label is what a screen reader says of the marked point. It does not name the colour.
func (t Threat) Label() i18n.Text { return t.Kind.Legend() }

// reasonWords holds each reason as it is said with the move, and as an idea without it.
var reasonWords = [reasonCount]struct{ move, idea i18n.Text }{
	NoReason:        {i18n.HintPlain, i18n.HintArea},
	Wins:            {i18n.HintWins, i18n.IdeaFive},
	ForcesFoul:      {i18n.HintForcesFoul, i18n.IdeaForcesFoul},
	StopsFive:       {i18n.HintStopsFive, i18n.IdeaStopsFive},
	TooLate:         {i18n.HintTooLate, i18n.IdeaTooLate},
	Draws:           {i18n.HintDraws, i18n.IdeaDraws},
	MakesFork:       {i18n.HintFork, i18n.IdeaFork},
	StopsFork:       {i18n.HintStopsFork, i18n.IdeaStopsFork},
	TakesPair:       {i18n.HintPair, i18n.IdeaPair},
	MakesOpenFour:   {i18n.HintOpenFour, i18n.IdeaOpenFour},
	StopsWinInTwo:   {i18n.HintStopsTwo, i18n.IdeaStopsTwo},
	StopsOpenThree:  {i18n.HintStopsThree, i18n.IdeaStopsThree},
	MakesFour:       {i18n.HintFour, i18n.IdeaFour},
	MakesOpenThree:  {i18n.HintOpenThree, i18n.IdeaOpenThree},
	SavesPair:       {i18n.HintSavesPair, i18n.IdeaSavesPair},
	AimsAtPair:      {i18n.HintAimsAtPair, i18n.IdeaAimsAtPair},
	BlocksAndBuilds: {i18n.HintBlockAndBuild, i18n.IdeaBlockAndBuild},
	BuildsTwoRows:   {i18n.HintBuildsTwoRows, i18n.IdeaBuildsTwoRows},
	BlocksTwoRows:   {i18n.HintBlocksTwoRows, i18n.IdeaBlocksTwoRows},
	BuildsRow:       {i18n.HintBuildsRow, i18n.IdeaBuildsRow},
	BlocksRow:       {i18n.HintBlocksRow, i18n.IdeaBlocksRow},
	SlidesNearer:    {i18n.HintSlidesNearer, i18n.IdeaSlidesNearer},
	KeepsPieces:     {i18n.HintKeepsPieces, i18n.IdeaKeepsPieces},
	StartsRows:      {i18n.HintStartsRows, i18n.IdeaStartsRows},
	TakesMiddle:     {i18n.HintTakesTheMiddle, i18n.IdeaTakesTheMiddle},
}

// Idea says what to look for, and does not name the move.
func (h Hint) Idea(l *i18n.Language) string {
	if h.Reason == Wins && h.WinsIn > 1 {
		return l.Count(i18n.IdeaWins, h.WinsIn)
	}
	return l.Say(reasonWords[h.Reason].idea)
}

// Words names the move, its reason, and how soon it wins if it does.
func (h Hint) Words(l *i18n.Language) string {
	reason := reasonWords[h.Reason].move
	move := MoveName(l, h.Move)
	switch {
	case h.Reason == ForcesFoul:
		return l.Say(reason, move, h.WinsIn)
	case h.WinsIn <= 1:
		return l.Say(reason, move)
	case h.Reason == Wins || h.Reason == NoReason:
		return l.Say(i18n.HintWinsIn, move, h.WinsIn)
	}
	return l.Say(i18n.AndWinsIn, l.Say(reason, move), h.WinsIn)
}

var verdictWords = [verdictCount]struct {
	name string
	text i18n.Text
}{
	Good:      {"good", i18n.GoodMove},
	Mistake:   {"mistake", i18n.Mistake},
	Blunder:   {"blunder", i18n.Blunder},
	MissedWin: {"missed_win", i18n.MissedWin},
}

// String returns the verdict as "fiverow review" prints it.
func (v Verdict) String() string { return verdictWords[v].name }

// Text returns the verdict as the game says it.
func (v Verdict) Text() i18n.Text { return verdictWords[v].text }

// MoveName names a move of any kind, to stand in a sentence or a list of moves.
func MoveName(l *i18n.Language, m logic.Move) string {
	switch m.Kind {
	case logic.Place, logic.Slide:
		return m.String()
	case logic.Dot:
		return l.Say(i18n.DotTo, m.To)
	case logic.Pass:
		return l.Say(i18n.NameOfPass)
	case logic.Resign:
		return l.Say(i18n.Resigns)
	case logic.ResignBlack:
		return l.Say(i18n.NameOfResignation, i18n.Black)
	case logic.ResignWhite:
		return l.Say(i18n.NameOfResignation, i18n.White)
	case logic.OutOfTime:
		return l.Say(i18n.NameOfTimeLoss)
	case logic.AgreeDraw:
		return l.Say(i18n.Draw)
	}
	return ""
}

// Words returns what is said of the learner's move in a step. It may name the opponent.
func (s *Step) Words(l *i18n.Language, r Result) string {
	return l.Say(r.Say, colourNames[s.Position.Turn().Other()])
}

package scenes

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

func colourText(c logic.Colour) i18n.Text { return [...]i18n.Text{i18n.Black, i18n.White}[c] }

func levelText(level int) i18n.Text {
	return [levels]i18n.Text{i18n.Mouse, i18n.Rabbit, i18n.Fox, i18n.Wolf, i18n.Owl, i18n.Dragon}[level-1]
}

func levelIcon(level int) sprites.Icon { return sprites.IconMouse + sprites.Icon(level-1) }

func gameText(g logic.Game) i18n.Text {
	return [...]i18n.Text{
		logic.Freestyle: i18n.Freestyle, logic.Standard: i18n.Standard,
		logic.Gomoku: i18n.Gomoku, logic.Gobang: i18n.Gobang, logic.Gotoku: i18n.Gotoku,
	}[g]
}

func violationText(v logic.Violation) i18n.Text {
	return [...]i18n.Text{
		logic.GameOver: i18n.GameOver, logic.OffBoard: i18n.OffBoard, logic.Occupied: i18n.Occupied,
		logic.MustSlide: i18n.MustSlide, logic.MustMoveDot: i18n.MustMoveDot, logic.NoSliding: i18n.NoSuchMove,
		logic.StonesLeft: i18n.StonesLeft, logic.NotYourStone: i18n.NotYourStone, logic.NotAdjacent: i18n.NotAdjacent,
		logic.NoDots: i18n.NoSuchMove, logic.DotOnDot: i18n.DotOnDot, logic.DotMustMove: i18n.DotMustMove,
		logic.NoSuchMove: i18n.NoSuchMove,
	}[v]
}

func troubleText(t store.Trouble) i18n.Text {
	return [...]i18n.Text{
		store.Unwritable: i18n.Unwritable, store.Unreadable: i18n.Unreadable, store.Damaged: i18n.Damaged, store.Newer: i18n.NewerData,
	}[t]
}

func threatText(k coach.ThreatKind) i18n.Text {
	return [...]i18n.Text{
		coach.Four: i18n.ThreatFour, coach.Uncover: i18n.ThreatUncover, coach.OpenThree: i18n.ThreatThree,
		coach.Fork: i18n.ThreatFork, coach.Pair: i18n.ThreatPair,
	}[k]
}

// warningWords names the opponent's most urgent threat, if there is one.
func (t *table) warningWords() string {
	opponent := t.position().Turn().Other()
	for _, threat := range t.view.Marks.Threats {
		if threat.Colour == opponent {
			return t.say([...]i18n.Text{
				coach.Four: i18n.WarnFour, coach.Uncover: i18n.WarnUncover, coach.OpenThree: i18n.WarnThree,
				coach.Fork: i18n.WarnFork, coach.Pair: i18n.WarnPair,
			}[threat.Kind], colourText(opponent))
		}
	}
	return ""
}

func verdictText(v coach.Verdict) i18n.Text {
	return [...]i18n.Text{coach.Good: i18n.GoodMove, coach.Mistake: i18n.Mistake, coach.Blunder: i18n.Blunder, coach.MissedWin: i18n.MissedWin}[v]
}

func (g *Game) count(forms i18n.Counted, n int) string { return g.lang.Count(forms, n) }

// playerName names a side as its strip and the score do.
func (g *Game) playerName(game *store.Game, c logic.Colour) string {
	const longest = 14
	alone := game.Level > 0 || game.ByLink
	name := []rune(game.Tag(c.String()))
	switch {
	case alone && c == game.Side:
		return g.say(i18n.You)
	case game.Level > 0:
		return g.say(levelText(game.Level))
	case len(name) > longest:
		return string(name[:longest-1]) + "…"
	case game.ByLink:
		return cmp.Or(string(name), g.say(i18n.Friend))
	}
	return cmp.Or(string(name), g.say(colourText(c)))
}

func (g *Game) gameTitle(game *store.Game) string {
	rules, opponent := game.Position.Rules(), i18n.TwoPlayers
	name := gameText(rules.Game)
	if rules.Game == logic.Gomoku && rules.Slide {
		name = i18n.Sliding
	}
	if game.ByLink {
		opponent = i18n.ByLink
	} else if game.Level > 0 {
		opponent = levelText(game.Level)
	}
	return g.say(name) + " · " + g.say(opponent)
}

func (g *Game) rulesWords(r logic.Rules) string {
	words := strconv.Itoa(r.Size) + "×" + strconv.Itoa(r.Size) + ", "
	if r.Game.Tournament() {
		return words + g.say(gameText(r.Game))
	}
	if words += g.count(i18n.Stones, r.Stones); r.Slide {
		words += ", " + g.say(i18n.Sliding)
	}
	return words
}

func (g *Game) stateWords(p *logic.Position) string {
	switch outcome := p.Outcome(); {
	case !p.Over():
		return g.say(i18n.ToMove, colourText(p.Turn()))
	case outcome.Won():
		return g.say(i18n.Won, colourText(outcome.Winner))
	}
	return g.say(i18n.Draw)
}

// reasonWords says why a game ended.
func (g *Game) reasonWords(p *logic.Position) string {
	outcome, rules := p.Outcome(), p.Rules()
	winner, loser := colourText(outcome.Winner), colourText(outcome.Winner.Other())
	switch outcome.Reason {
	case logic.ByFive:
		last, played := p.Last()
		gift := played && p.Prev().Turn() != outcome.Winner
		switch {
		case gift && last.Kind == logic.Dot:
			return g.say(i18n.EndUncovered, loser, winner)
		case gift:
			return g.say(i18n.EndBrownGift, loser, winner)
		case p.Fives(outcome.Winner.Other()) != nil:
			return g.say(i18n.EndBothFive, winner)
		}
		return g.say(i18n.EndFive, winner)
	case logic.ByResignation:
		return g.say(i18n.EndResigned, loser)
	case logic.ByLimit:
		return g.say(i18n.EndLimit, rules.Limit())
	default:
		return g.say([...]i18n.Text{
			logic.ByStones: i18n.EndStones, logic.ByFullBoard: i18n.EndFull, logic.ByRepetition: i18n.EndRepetition, logic.ByAgreement: i18n.EndAgreed,
		}[outcome.Reason])
	}
}

func (g *Game) moveName(m logic.Move) string {
	switch m.Kind {
	case logic.Resign:
		return g.say(i18n.Resigns)
	case logic.AgreeDraw:
		return g.say(i18n.Draw)
	case logic.Dot:
		return g.say(i18n.DotTo, m.To)
	default:
		return m.String()
	}
}

func (g *Game) hintWords(h coach.Hint) string {
	reason := [...]i18n.Text{
		coach.NoReason: i18n.HintPlain, coach.Wins: i18n.HintWins, coach.StopsFive: i18n.HintStopsFive, coach.MakesFork: i18n.HintFork,
		coach.StopsFork: i18n.HintStopsFork, coach.TakesPair: i18n.HintPair, coach.MakesOpenFour: i18n.HintOpenFour,
		coach.StopsOpenThree: i18n.HintStopsThree,
	}[h.Reason]
	switch {
	case h.WinsIn <= 1:
		return g.say(reason, g.moveName(h.Move))
	case h.Reason == coach.Wins || h.Reason == coach.NoReason:
		return g.say(i18n.HintWinsIn, g.moveName(h.Move), h.WinsIn)
	}
	return g.say(i18n.AndWinsIn, g.say(reason, g.moveName(h.Move)), h.WinsIn)
}

// moveWords tells a screen reader of the last move.
func (g *Game) moveWords(p *logic.Position) string {
	m, _ := p.Last()
	mover := colourText(p.Prev().Turn())
	words := g.say(i18n.Plays, mover, m.To)
	switch {
	case m.Kind == logic.Slide:
		words = g.say(i18n.Slides, mover, m.From, m.To)
	case m.Kind == logic.Dot:
		words = g.say(i18n.MovesDot, mover, m.To)
	case p.At(m.To) == logic.Brown:
		words = g.say(i18n.PlaysBrown, mover, m.To)
	}
	var taken []string
	for _, at := range p.Taken() {
		taken = append(taken, at.String())
	}
	if taken != nil {
		words += " " + g.say(i18n.Takes, strings.Join(taken, ", "))
	}
	return words
}

func pieceText(p logic.Piece) i18n.Text {
	return [...]i18n.Text{i18n.Free, i18n.BlackPiece, i18n.WhitePiece, i18n.BrownPiece, i18n.BlackDot, i18n.WhiteDot}[p]
}

// pointWords is a point's label for a screen reader.
func (t *table) pointWords(p logic.Point) string {
	pos := t.position()
	words := p.String() + ", " + t.say(pieceText(pos.At(p)))
	if under := pos.Under(p); under != logic.Empty && !t.view.Look.HideUnder {
		words += ", " + t.say(i18n.Covering, pieceText(under))
	}
	threats := t.view.Marks.Threats
	if i := slices.IndexFunc(threats, func(threat coach.Threat) bool { return threat.Move.To == p }); i >= 0 {
		words += ". " + t.say(colourText(threats[i].Colour)) + ": " + t.say(threatText(threats[i].Kind))
	}
	return words
}

func (t *table) stripWords(s strip) string {
	pos, words := t.position(), []string{s.name}
	if colour := t.say(colourText(s.colour)); colour != s.name {
		words = append(words, colour)
	}
	if !pos.Rules().Game.Tournament() {
		words = append(words, t.count(i18n.Stones, pos.Supply(s.colour)))
	}
	if pos.Rules().Game == logic.Gobang {
		words = append(words, t.count(i18n.PairsTaken, pos.Pairs(s.colour)))
	}
	return strings.Join(words, ", ")
}

// errorWords says why a file or link could not be opened.
func (g *Game) errorWords(err error) string {
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		return g.say(i18n.IllegalMove, bad.Number, bad.Move, violationText(bad.Rule))
	}
	bad, ok := errors.AsType[*record.Error](err)
	if !ok {
		return g.say(i18n.FileUnreadable, err.Error())
	}
	switch bad.Cause {
	case record.BadMove:
		return g.say(i18n.FileBadMove, bad.Number, bad.Detail)
	case record.OutOfTurn:
		return g.say(i18n.FileOutOfTurn, bad.Number)
	case record.BadTag, record.CannotHold:
		return g.say(i18n.FileBadRule, bad.Detail)
	case record.UnknownFormat:
		return strings.TrimSuffix(g.say(i18n.FileUnknown)+" ("+bad.Detail+")", " ()")
	default:
		return g.say([...]i18n.Text{
			record.TooLarge: i18n.FileTooLarge, record.TooDeep: i18n.FileTooDeep, record.Empty: i18n.FileEmpty,
			record.CutOffFile: i18n.FileCutOff, record.CutOffLink: i18n.LinkCutOff, record.NewerVersion: i18n.LinkNewer,
		}[bad.Cause])
	}
}

package record

import (
	"errors"
	"strings"

	"fiverow/logic"
)

// maxMoves is more than any board holds, so a longer game has an illegal move before it.
const maxMoves = 2 * logic.MaxSize * logic.MaxSize

// statement is all that another program's file tells of a game's rules. Many name none, or name them loosely.
type statement struct {
	rules   logic.Rules // with the game that the file names, or else the one that is usual in its format
	named   bool        // the file names the game
	unknown string      // a rule that the file names, and we do not know
	opening string      // the opening rule, as the "opening" tag has it
	result  string      // as the "result" tag has it
}

// fit is how well a game's end, under some rules, goes with the result that its file states.
type fit uint8

const (
	unplayable  fit = iota // a move is illegal
	contradicts            // the moves end in another result
	allows                 // they do not speak against it
	explains               // they end in it
)

// play picks a file's rules, and plays under them the moves that its reader found before the first fault, if it met one.
//
// Rules that the file names stand as long as its moves can be played by them. Otherwise the tournament form that
// best fits the stated result is taken, and among equals the usual one. The game comes with the given tags.
func (s statement) play(tags []Tag, moves []logic.Move, fault error) (game, error) {
	g := game{Record: Record{Tags: tags}}
	best := unplayable
	var illegal error
	for _, candidate := range s.candidates() {
		p, err := replay(candidate, moves)
		if err != nil {
			illegal = laterFault(illegal, err)
			continue
		}
		if s.fitOf(p) > best {
			best = s.fitOf(p)
			g.Position = p
		}
		if s.named && candidate.Game == s.rules.Game || best == s.bestFit() {
			break
		}
	}
	if best == unplayable {
		return g, illegal
	}
	if s.opening != "" && g.Tag(openingTag) == "" {
		g.Record = g.WithTag(openingTag, s.opening)
	}
	g.warnings = s.warnings(g.Position.Rules().Game)
	return g, fault
}

// candidates returns the rules to try, those of the statement first.
func (s statement) candidates() []logic.Rules {
	all := []logic.Rules{s.rules}
	for _, game := range logic.Games() {
		if game != s.rules.Game && game.Tournament() && s.rules.Game.Tournament() {
			other := s.rules
			other.Game = game
			all = append(all, other)
		}
	}
	return all
}

func (s statement) fitOf(p *logic.Position) fit {
	stated, reached := parseResult(s.result), resultOf(p)
	switch {
	case stated == NoResult || reached == NoResult:
		return allows
	case stated != reached:
		return contradicts
	}
	return s.bestFit()
}

// bestFit returns the most that any rules can do. No move explains a resignation or a loss on time.
func (s statement) bestFit() fit {
	reason := statedReason(s.result)
	if parseResult(s.result) == NoResult || reason == logic.ByResignation || reason == logic.ByTime {
		return allows
	}
	return explains
}

func (s statement) warnings(taken logic.Game) []Warning {
	switch {
	case s.named && taken != s.rules.Game:
		return []Warning{{Kind: RulesChanged, Game: taken, Named: s.rules.Game}}
	case s.unknown != "" && !s.named:
		return []Warning{{Kind: RulesUnknown, Game: taken, Detail: excerpt(s.unknown)}}
	case taken != s.rules.Game:
		return []Warning{{Kind: RulesInferred, Game: taken}}
	}
	return nil
}

func replay(rules logic.Rules, moves []logic.Move) (*logic.Position, error) {
	_, err := begin(rules)
	if err != nil {
		return nil, err
	}
	return logic.Replay(rules, moves)
}

// laterFault returns the error of the rules that got further, since those are the likelier ones.
func laterFault(first, second error) error {
	if first == nil || faultNumber(second) > faultNumber(first) {
		return second
	}
	return first
}

func faultNumber(err error) int {
	illegal, ok := errors.AsType[*logic.MoveError](err)
	if !ok {
		return 0
	}
	return illegal.Number
}

// playWords is play for moves such as "h8 i9".
func (s statement) playWords(tags []Tag, text string) (game, error) {
	var moves []logic.Move
	for w := range words(strings.ReplaceAll(text, "\n", " ")) {
		if !w.isMove {
			return s.play(tags, moves, badMove(len(moves)+1, w.text))
		}
		moves = append(moves, w.move)
		if len(moves) > maxMoves {
			break
		}
	}
	return s.play(tags, moves, nil)
}

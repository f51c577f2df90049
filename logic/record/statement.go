package record

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fiverow/logic"
	"fiverow/logic/record/internal/movetext"
	"fiverow/logic/record/internal/plain"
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
	stated := parseResult(s.result)
	reached := resultOf(p)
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
		return []Warning{{Kind: RulesUnknown, Game: taken, Detail: plain.Excerpt(s.unknown)}}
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

// playWords reads moves such as "h8 i9", and hands them to play.
func (s statement) playWords(tags []Tag, text string) (game, error) {
	moves := make([]logic.Move, 0, min(len(text)/len("h8 ")+1, maxMoves))
	for w := range movetext.Words(strings.ReplaceAll(text, "\n", " ")) {
		if !w.IsMove {
			return s.play(tags, moves, badMove(len(moves)+1, w.Text))
		}
		moves = append(moves, w.Move)
		if len(moves) > maxMoves {
			break
		}
	}
	return s.play(tags, moves, nil)
}

const openingTag = "opening"

// The words by which files name their rules, in lower case.
var (
	renjuOpenings  = []string{"yamaguchi", "soosyrv", "soosõrv", "soosorv", "taraguchi", "tarannikov", "sakata", "jonsson"}
	gomokuOpenings = []string{"swap", "pro", "longpro"}
	renjuWords     = []string{"renju", "rif", "рэндзю", "рендзю", "连珠", "連珠", "有禁"}
	standardWords  = []string{"standard", "exact", "exactly"}
	freestyleWords = []string{"freestyle", "free", "无禁", "無禁"}
	anyFormWords   = []string{"gomoku", "gobang", "五子棋", "五目"} // other programs mean any form by these
	goRuleWords    = []string{"japanese", "chinese", "korean", "aga", "nz", "zealand", "goe", "ing", "tromp", "jp", "cn", "中国", "日本"}
)

// gomocupRules gives the meaning of the numbers that tournament managers write for a rule.
var gomocupRules = map[string]string{"0": "freestyle", "1": "standard", "4": "renju", "5": "renju", "8": "Caro", "9": "Caro"}

// mentions reports whether text has one of the words. Chinese and Japanese put no spaces round theirs.
func mentions(text string, words []string) bool {
	for field := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if slices.ContainsFunc(words, func(word string) bool { return field == word || !plain.IsASCII(word) && strings.Contains(field, word) }) {
			return true
		}
	}
	return false
}

// takeRule reads what a file says of its rules in words, such as "Renju", "Gomoku - Swap 2" or Gomocup's "4".
// Its error is for a game that is none of ours.
func (s *statement) takeRule(text string) error {
	text = strings.TrimSpace(text)
	if meaning := gomocupRules[text]; meaning != "" {
		text = meaning
	}
	switch {
	case mentions(text, []string{"caro", "ninuki"}) || namesOtherGame(text):
		return otherGame(text)
	case mentions(text, renjuWords) || mentions(text, renjuOpenings):
		s.name(logic.Renju)
	case mentions(text, standardWords):
		s.name(logic.Standard)
	case mentions(text, freestyleWords):
		s.name(logic.Freestyle)
	case !mentions(text, anyFormWords) && !mentions(text, gomokuOpenings):
		s.unknown = text
	}
	if mentions(text, renjuOpenings) || mentions(text, gomokuOpenings) {
		s.opening = openingIn(text)
	}
	return nil
}

func (s *statement) name(game logic.Game) {
	s.rules.Game = game
	s.named = true
}

// openingIn returns a rule's text without its game: "taraguchi-10" for "Renju, Taraguchi 10".
func openingIn(text string) string {
	fields := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	gameWords := slices.Concat(renjuWords, standardWords, freestyleWords, anyFormWords, []string{"rule", "rules", "opening"})
	fields = slices.DeleteFunc(fields, func(field string) bool { return slices.Contains(gameWords, field) })
	return strings.NewReplacer("swap-2", "swap2", "soosõrv", "soosyrv").Replace(strings.Join(fields, "-"))
}

// ownRuleTags returns the tags of a .five record that name a game and its options. We add them to formats that have no word for these.
func ownRuleTags(rules logic.Rules) []Tag {
	tags := []Tag{{"game", rules.Game.String()}}
	if rules.Stones > 0 {
		tags = append(tags, Tag{"stones", strconv.Itoa(rules.Stones)})
	}
	if rules.Slide {
		tags = append(tags, Tag{"slide", "yes"})
	}
	return tags
}

// takeOwnRules reads the lines that ownRuleTags made, and passes over any others.
func (s *statement) takeOwnRules(lines []string) error {
	var tags []Tag
	for _, line := range lines {
		t, ok := cutTag(line)
		if ok && statesRule(t) {
			tags = append(tags, t)
		}
	}
	if (Record{Tags: tags}).Tag("game") == "" {
		return nil
	}
	own, err := rulesOf(tags)
	if err != nil {
		return err
	}
	s.name(own.Game)
	s.rules.Stones = own.Stones
	s.rules.Slide = own.Slide
	return nil
}

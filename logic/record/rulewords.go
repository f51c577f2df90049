package record

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fiverow/logic"
)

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
		if slices.ContainsFunc(words, func(word string) bool { return field == word || !isASCII(word) && strings.Contains(field, word) }) {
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

package record

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"fiverow/logic"
	"fiverow/logic/record/internal/movetext"
	"fiverow/logic/record/internal/plain"
)

const (
	maxTagName = 40
	// movesTag is no tag, but a label before the moves.
	movesTag = "moves"
	noteTag  = "note"
)

var ruleNames = [...]string{"game", "size", "stones", "slide", "setup-black", "setup-white", "first"}

// ruleName returns the proper spelling of a tag that states a rule, and "" for any other tag.
func ruleName(name string) string {
	for _, rule := range ruleNames {
		if spells(name, rule) {
			return rule
		}
	}
	return ""
}

func spells(name, rule string) bool {
	return len(name) == len(rule) && strings.EqualFold(strings.Map(hyphenate, name), rule)
}

func hyphenate(r rune) rune {
	if r == ' ' || r == '_' {
		return '-'
	}
	return r
}

// cutTag reads a line such as "black : Anna". A rule may do without the colon, as in "size = 19".
func cutTag(line string) (Tag, bool) {
	if i := strings.IndexAny(line, ":："); i > 0 {
		_, width := utf8.DecodeRuneInString(line[i:])
		t := Tag{strings.TrimSpace(line[:i]), strings.TrimSpace(line[i+width:])}
		return t, isTagName(t.Name) && !strings.HasPrefix(line[i+width:], "//")
	}
	if i := strings.IndexAny(line, " \t=,;"); i > 0 && ruleName(line[:i]) != "" {
		t := Tag{line[:i], strings.TrimLeft(line[i:], " \t=,;")}
		return t, statesRule(t)
	}
	return Tag{}, false
}

// statesRule tells a rule from a title that looks like one, such as "Game: Anna against Ben".
func statesRule(t Tag) bool { return ruleName(t.Name) != "" && setRule(&logic.Rules{}, t) == nil }

func isTagName(name string) bool {
	if name == "" || len(name) > maxTagName {
		return false
	}
	for i, r := range name {
		// What was not valid in the file's character set is most likely a letter.
		if !unicode.IsLetter(r) && r != utf8.RuneError && (i == 0 || !unicode.IsDigit(r) && !strings.ContainsRune("-_. ", r)) {
			return false
		}
	}
	if movetext.MoveLength(name) == 0 || strings.Contains(name, "_") {
		return true
	}
	// A name may not pass for moves. But "time" and "pass" were names of tags before they were moves.
	for w := range movetext.Words(name) {
		if w.Number == 0 && (!w.IsMove || isLaterWord(w.Move)) {
			return true
		}
	}
	return false
}

// rulesOf returns the rules that the tags state.
func rulesOf(tags []Tag) (logic.Rules, error) {
	stated := map[string]Tag{}
	for _, t := range tags {
		name := ruleName(t.Name)
		if old, ok := stated[name]; ok && !strings.EqualFold(old.Value, t.Value) && statesRule(old) {
			return logic.Rules{}, badTag(name, t.Value, "the tag is given twice")
		}
		stated[name] = t
	}
	rules := logic.Freestyle.Rules()
	for _, name := range ruleNames {
		if t, ok := stated[name]; ok {
			if err := setRule(&rules, t); err != nil {
				return logic.Rules{}, badTag(name, t.Value, err.Error())
			}
		}
	}
	return rules, nil
}

// setRule applies one tag. The game comes first, since it brings the defaults.
func setRule(rules *logic.Rules, t Tag) error {
	value := t.plainValue()
	var err error
	switch ruleName(t.Name) {
	case "game":
		var game logic.Game
		game, err = logic.ParseGame(value)
		*rules = game.Rules()
	case "size":
		rules.Size, err = parseSize(value)
	case "stones":
		rules.Stones, err = strconv.Atoi(value)
		if err != nil || rules.Stones <= 0 {
			return errors.New("not a number of stones")
		}
	case "slide":
		rules.Slide, err = either(value, "no", "yes")
	case "first":
		var white bool
		white, err = either(value, "black", "white")
		if white {
			rules.First = logic.White
		}
	case "setup-black":
		rules.Setup[logic.Black], err = parsePoints(value)
	case "setup-white":
		rules.Setup[logic.White], err = parsePoints(value)
	}
	return err
}

// either reports whether value is the second of two words.
func either(value, first, second string) (bool, error) {
	if value != first && value != second {
		return false, errors.New("must be " + first + " or " + second)
	}
	return value == second, nil
}

// parseSize reads "15", "15x15" or "15:15".
func parseSize(value string) (int, error) {
	sides := strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune("xX×: ", r) })
	if len(sides) == 1 || len(sides) == 2 && sides[0] == sides[1] {
		if size, err := strconv.Atoi(sides[0]); err == nil {
			return size, nil
		}
	}
	return 0, errors.New("not the size of a square board")
}

func parsePoints(value string) ([]logic.Point, error) {
	if value == "none" {
		return nil, nil
	}
	var points []logic.Point
	for w := range movetext.Words(value) {
		if !w.IsMove || w.Move.Kind != logic.Place {
			return nil, errors.New(plain.Excerpt(w.Text) + " is not a point")
		}
		// One more than a full board is enough to be refused.
		if len(points) <= logic.MaxSize*logic.MaxSize {
			points = append(points, w.Move.To)
		}
	}
	return points, nil
}

func asNote(t Tag) Tag { return Tag{noteTag, t.Name + ": " + t.Value} }

func (t Tag) plainValue() string { return strings.ToLower(strings.Trim(t.Value, "\"',; \t")) }

func (t Tag) namesPlayer() bool {
	return strings.EqualFold(t.Name, "black") || strings.EqualFold(t.Name, "white")
}

func (t Tag) isSwap2() bool {
	return strings.EqualFold(t.Name, openingTag) && Tag{Value: plain.OneLine(t.Value)}.plainValue() == "swap2"
}

// listsMoves reports whether the value of a tag is a move list, unlike that of "result: draw".
func listsMoves(t Tag) bool {
	c := movetext.Tally(t.Value)
	return c.AllMoves() && c.Moves > c.Spoken
}

func (t Tag) isComment() bool { return strings.EqualFold(strings.TrimSpace(t.Name), commentTag) }

func (t Tag) isResult() bool { return strings.EqualFold(t.Name, resultTag) }

func (t Tag) isStudyHeading() bool {
	return strings.EqualFold(t.Name, studyTag) && strings.EqualFold(plain.OneLine(t.Value), studyHeading)
}

// The tags for set-up browns, dots and pairs came after the first release, whose files were free to use
// those names for anything. So they are rules only in a game that has such pieces, and a fault in one
// is an error only in a file that the first release would have refused anyway.

// setLaterRule applies such a tag, and reports whether the game has a rule of that name.
func setLaterRule(rules *logic.Rules, t Tag) (isRule bool, err error) {
	variant := rules.Game.Variant()
	if variant.Browns > 0 && spells(t.Name, "setup-brown") {
		rules.SetupBrowns, err = parsePoints(t.plainValue())
		return true, err
	}
	for _, c := range logic.Colours {
		switch {
		case variant.Dots && spells(t.Name, "setup-"+c.String()+"-dot"):
			rules.SetupDots[c], err = parsePoints(t.plainValue())
			return true, err
		case variant.Captures && spells(t.Name, "pairs-"+c.String()):
			rules.SetupPairs[c], err = strconv.Atoi(t.plainValue())
			if err != nil {
				err = errors.New("not a number of pairs")
			}
			return true, err
		}
	}
	return false, nil
}

// isLaterRule reports whether a reader could take a free tag for a rule of this game.
func isLaterRule(t Tag, rules logic.Rules) bool {
	strict := setsUpSupplies(rules)
	isRule, err := setLaterRule(&rules, t)
	return isRule && (strict || err == nil)
}

// withLaterRules moves the later rules from the tags into the rules.
func withLaterRules(rules logic.Rules, tags []Tag) (logic.Rules, []Tag, error) {
	var stated []Tag
	free := tags[:0:0]
	before := rules
	for _, t := range tags {
		if !isLaterRule(t, before) {
			free = append(free, t)
			continue
		}
		if _, err := setLaterRule(&rules, t); err != nil {
			return rules, nil, badTag(t.Name, t.Value, err.Error())
		}
		t = Tag{strings.ToLower(strings.Map(hyphenate, t.Name)), t.plainValue()}
		if i := slices.IndexFunc(stated, func(old Tag) bool { return old.Name == t.Name }); i < 0 {
			stated = append(stated, t)
		} else if stated[i] != t {
			return rules, nil, badTag(t.Name, t.Value, "the tag is given twice")
		}
	}
	return rules, free, nil
}

// replayRecord plays the moves of a .five record from the start that its tags describe.
func replayRecord(rules logic.Rules, tags []Tag, moves page) (Record, error) {
	play := func(rules logic.Rules, tags []Tag) (Record, error) {
		p, err := begin(rules)
		if err == nil {
			p, err = moves.replay(p)
		}
		return Record{p, tags}, err
	}
	var r Record
	whole, free, err := withLaterRules(rules, tags)
	if err == nil {
		r, err = play(whole, free)
	}
	if err != nil && len(free) < len(tags) && !setsUpSupplies(rules) {
		if old, oldErr := play(rules, tags); oldErr == nil {
			r = old
			err = nil
		}
	}
	if err != nil {
		return Record{}, err
	}
	return r, r.checkOpening()
}

package record

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"fiverow/logic"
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
	if moveLength(name) == 0 || strings.Contains(name, "_") {
		return true
	}
	// A name may not pass for moves. But "time" and "pass" were names of tags before they were moves.
	for w := range words(name) {
		if w.number == 0 && (!w.isMove || isLaterWord(w.move)) {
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

func (t Tag) plainValue() string { return strings.ToLower(strings.Trim(t.Value, "\"',; \t")) }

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
	for w := range words(value) {
		if !w.isMove || w.move.Kind != logic.Place {
			return nil, errors.New(excerpt(w.text) + " is not a point")
		}
		// One more than a full board is enough to be refused.
		if len(points) <= logic.MaxSize*logic.MaxSize {
			points = append(points, w.move.To)
		}
	}
	return points, nil
}

// notes returns the tags as any format may write them: none can pass for a rule or for moves.
func (r Record) notes() []Tag {
	notes, variant := r.WithTag(heldStudyTag, "").Tags, r.position().Variant()
	for i, t := range notes {
		t.Name = strings.TrimSpace(strings.ToValidUTF8(t.Name, "\uFFFD"))
		if !isTagName(t.Name) || ruleName(t.Name) != "" || strings.EqualFold(t.Name, movesTag) || t.isSwap2() && !variant.Swap2 {
			t = asNote(t)
		}
		notes[i] = Tag{t.Name, strings.ToValidUTF8(t.Value, "\uFFFD")}
	}
	return notes
}

func asNote(t Tag) Tag { return Tag{noteTag, t.Name + ": " + t.Value} }

func (t Tag) namesPlayer() bool {
	return strings.EqualFold(t.Name, "black") || strings.EqualFold(t.Name, "white")
}

func (t Tag) isSwap2() bool {
	return strings.EqualFold(t.Name, openingTag) && Tag{Value: oneLine(t.Value)}.plainValue() == "swap2"
}

// checkOpening refuses an opening that the game cannot have. It changes nothing on the board, so it stays a tag.
func (r Record) checkOpening() error {
	if slices.ContainsFunc(r.Tags, Tag.isSwap2) && !r.Position.Variant().Swap2 {
		return badTag("opening", "swap2", r.Position.Rules().Game.String()+" has no such opening")
	}
	return nil
}

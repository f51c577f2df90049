package record

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fiverow/logic"
)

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
	free, before := tags[:0:0], rules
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
			r, err = old, nil
		}
	}
	if err != nil {
		return Record{}, err
	}
	return r, r.checkOpening()
}

package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fiverow/logic"
)

const movesPerLine = 16

// Five returns the game as a .five record, which holds every game and its study exactly.
func (r Record) Five() []byte {
	rules := r.position().Rules()
	var b []byte
	for _, t := range slices.Insert(ownRuleTags(rules), 1, Tag{"size", strconv.Itoa(rules.Size)}) {
		b = appendTag(b, t)
	}
	for _, c := range logic.Colours {
		b = appendPoints(b, "setup-"+c.String(), rules.Setup[c])
	}
	b = appendPoints(b, "setup-brown", rules.SetupBrowns)
	for _, c := range logic.Colours {
		b = appendPoints(b, "setup-"+c.String()+"-dot", rules.SetupDots[c])
		if pairs := rules.SetupPairs[c]; pairs > 0 {
			b = fmt.Appendf(b, "pairs-%s: %d\n", c, pairs)
		}
	}
	if rules.First == logic.White {
		b = append(b, "first: white\n"...)
	}
	// A tag is one line, so a comment of several goes with the study.
	var comment string
	if slices.ContainsFunc(r.Tags, func(t Tag) bool { return t.isComment() && strings.Contains(cleanComment(t.Value), "\n") }) {
		comment = r.startComment()
	}
	for _, t := range r.notes() {
		switch {
		case t.isComment() && comment != "":
		case isLaterRule(Tag{t.Name, oneLine(t.Value)}, rules) || t.isStudyHeading():
			b = appendTag(b, asNote(t))
		case t.Name == noteTag:
			for line := range strings.SplitSeq(cleanComment(t.Value), "\n") {
				b = appendTag(b, Tag{t.Name, line})
			}
		default:
			b = appendTag(b, t)
		}
	}
	for i, m := range r.position().Moves() {
		gap := byte(' ')
		if i%movesPerLine == 0 {
			gap = '\n'
		}
		b = append(append(b, gap), m.String()...)
	}
	b = append(b, '\n')
	if study := r.Study().lines(comment); len(study) > 0 {
		if r.position().Ply() > 0 {
			b = append(b, '\n')
		}
		for _, line := range slices.Insert(study, 0, studyHeading) {
			b = append(append(append(b, studyTag+": "...), line...), '\n')
		}
	}
	return b
}

func appendTag(b []byte, t Tag) []byte { return fmt.Appendf(b, "%s: %s\n", t.Name, oneLine(t.Value)) }

func appendPoints(b []byte, tag string, points []logic.Point) []byte {
	if len(points) == 0 {
		return b
	}
	b = append(append(b, tag...), ':')
	for _, at := range points {
		b = append(append(b, ' '), at.String()...)
	}
	return append(b, '\n')
}

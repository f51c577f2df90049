package coach

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/gotoku/book"
	"fiverow/internal/i18n"
)

func TestReleasedLessonsKeepTheirIDs(t *testing.T) {
	var ids []string
	for _, l := range Lessons() {
		ids = append(ids, l.ID)
	}
	assert.Subset(t, ids, strings.Fields("five block open-three open-four fork stop-fork slide capture safe dot brown lift gotoku"))
	for _, chapter := range Chapters() {
		requireText(t, chapter.Title)
	}
}

func TestSomeLessonShowsEachThreatMark(t *testing.T) {
	shown := map[ThreatKind]bool{}
	for _, l := range Lessons() {
		if !slices.ContainsFunc(l.steps, func(sc script) bool { return sc.marks != nil }) {
			continue
		}
		for i, s := 0, l.Start(); s != nil; i, s = i+1, s.Try(parseMoves(accepted[l.ID][i])[0]).Next {
			for _, threat := range s.Threats {
				shown[threat.Kind] = true
			}
			if i+1 < len(l.steps) && accepted[l.ID][i+1] == "" {
				break
			}
		}
	}
	assert.Len(t, shown, len(ThreatKinds()))
}

func TestReasonsUseOnlyWordsThatALessonTeaches(t *testing.T) {
	const everyday = "try nothing draw game later"
	stems := func(text string) (all []string) {
		for _, word := range regexp.MustCompile(`%.|[a-z]+`).FindAllString(strings.ToLower(text), -1) {
			if word[0] != '%' {
				all = append(all, strings.TrimSuffix(word, "s"))
			}
		}
		return all
	}
	taught := stems(everyday)
	for _, l := range allLessons() {
		for _, sc := range l.steps {
			taught = append(taught, stems(string(sc.say+" "+sc.praise))...)
		}
	}
	for _, words := range reasonWords[NoReason+1:] {
		for _, word := range stems(i18n.English.Say(words.move, "", 0) + " " + i18n.English.Say(words.idea)) {
			assert.True(t, slices.Contains(taught, word), "no lesson says %q", word)
		}
	}
}

// The lesson calls these moves proved, so each must be the book's move, or a mirror image of it.
func TestTheSolvedLessonKeepsToTheBook(t *testing.T) {
	for i, sc := range lessonCalled("gotoku-solved").steps[:2] {
		pos := Replay(gotoku, sc.game)
		proved, _, ok := book.Load().Lookup(pos)
		require.True(t, ok)
		for _, m := range parseMoves(accepted["gotoku-solved"][i]) {
			assert.Contains(t, pos.Twins(proved), m)
		}
	}
}

package rules_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/topics"
	"fiverow/scenes/scenetest"
)

func TestTheRulesOpenAtTheGameThatIsPlayed(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("game: gotoku\n\nc3")
	r.Tap("more", "rules")
	tab, _ := r.Control("topic-gotoku")
	assert.True(t, tab.On)
}

func TestEachPageSaysAllItsRulesInOrder(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.Tap("card-gomoku", "rules")
	for _, topic := range topics.All {
		var want []string
		for _, rule := range topics.Pages[topic] {
			if rule.Text != "" {
				want = append(want, r.Say(rule.Text))
			}
			if rule.House != "" {
				want = append(want, r.Say(i18n.HouseRule), r.Say(rule.House))
			}
		}
		r.Tap("topic-" + string(topic.ID))
		assert.Contains(t, r.Text(), strings.Join(want, " | "))
	}
}

func TestAnotherPageBeginsAtItsTop(t *testing.T) {
	r := scenetest.New(t, scenetest.Smallest)
	r.Tap("card-gomoku", "rules")
	require.True(t, r.UI.Scroll(100))
	r.Do(input.Activate{ID: "topic-gotoku"})
	assert.False(t, r.UI.Scroll(-100))
}

func TestTourOfRules(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		visit := scenetest.Settling(r, stop)
		r.Tap("card-gomoku", "rules")
		for _, topic := range topics.All {
			r.Tap("topic-" + string(topic.ID))
			visit("rules-" + string(topic.ID))
		}
	})
}

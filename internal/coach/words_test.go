package coach

import (
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/logic"
)

// requireOwnWords checks that each of several things has words of its own in every language, with no verb left unfilled.
func requireOwnWords(t *testing.T, count int, words func(i int, l *i18n.Language) string) {
	t.Helper()
	for _, l := range catalogues.All() {
		var seen []string
		for i := range count {
			said := words(i, l)
			require.NotEmpty(t, said, "number %d in %s", i, l.Code)
			require.NotContains(t, said, "%")
			require.NotContains(t, seen, said)
			seen = append(seen, said)
		}
	}
}

func TestEveryThreatHasWords(t *testing.T) {
	kinds := ThreatKinds()
	require.Len(t, kinds, int(threatKindCount))
	requireOwnWords(t, len(kinds), func(i int, _ *i18n.Language) string { return kinds[i].Sign() })
	requireOwnWords(t, len(kinds), func(i int, l *i18n.Language) string { return l.Say(kinds[i].Legend()) })
	requireOwnWords(t, len(kinds), func(i int, l *i18n.Language) string { return l.Say(Threat{Kind: kinds[i]}.Label()) })
	warning := func(kind ThreatKind, l *i18n.Language) string {
		return l.Say(Threat{Kind: kind}.Warning(Replay(freestyle, "")), i18n.White)
	}
	requireOwnWords(t, len(kinds), func(i int, l *i18n.Language) string { return warning(kinds[i], l) })
	require.Equal(t, "Achtung! Weiß hat eine offene Drei", warning(OpenThree, catalogues.Language("de")))
	require.Equal(t, []bool{true, true, false}, []bool{Four.Urgent(), Uncover.Urgent(), OpenThree.Urgent()})
}

func TestEveryReasonHasWords(t *testing.T) {
	requireOwnWords(t, int(reasonCount), func(i int, l *i18n.Language) string { return Hint{Reason: Reason(i)}.Words(l) })
	requireOwnWords(t, int(reasonCount), func(i int, l *i18n.Language) string { return Hint{Reason: Reason(i)}.Idea(l) })
	for want, hint := range map[string]Hint{
		"Try a1":                                 {},
		"Try a1: it wins":                        {Reason: Wins, WinsIn: 1},
		"Try a1: it wins in 4":                   {Reason: Wins, WinsIn: 4},
		"Try a1: it makes a fork, and wins in 3": {Reason: MakesFork, WinsIn: 3},
		"Try dot to a1: it stops a five":         {Move: logic.Move{Kind: logic.Dot}, Reason: StopsFive},
	} {
		require.Equal(t, want, hint.Words(i18n.English))
	}
}

func TestEveryVerdictHasWords(t *testing.T) {
	requireOwnWords(t, int(verdictCount), func(i int, _ *i18n.Language) string { return Verdict(i).String() })
	requireOwnWords(t, int(verdictCount), func(i int, l *i18n.Language) string { return l.Say(Verdict(i).Text()) })
}

func TestEveryKindOfMoveHasAName(t *testing.T) {
	var moves []logic.Move
	for kind := range logic.MoveKind(255) {
		if m := (logic.Move{Kind: kind}); m.String() != "" {
			moves = append(moves, m)
		}
	}
	requireOwnWords(t, len(moves), func(i int, l *i18n.Language) string { return MoveName(l, moves[i]) })
	require.Equal(t, "Vit ger upp", MoveName(catalogues.Language("sv"), logic.Move{Kind: logic.ResignWhite}))
}

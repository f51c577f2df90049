package scenes

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/learn"
)

// constants counts an enumeration's values in its package's source, so that a new one is noticed without being listed anywhere.
func constants(t *testing.T, folder, kind string) int {
	t.Helper()
	files, err := filepath.Glob(filepath.Join("..", folder, "*.go"))
	require.NoError(t, err)
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		require.NoError(t, err)
		for _, decl := range file.Decls {
			if block, ok := decl.(*ast.GenDecl); ok && block.Tok == token.CONST {
				if first, ok := block.Specs[0].(*ast.ValueSpec).Type.(*ast.Ident); ok && first.Name == kind {
					return len(block.Specs)
				}
			}
		}
	}
	require.Fail(t, "no such enumeration", kind)
	return 0
}

func TestEveryValueHasItsWords(t *testing.T) {
	w := words.Words{Lang: i18n.English}
	assert.Len(t, topics.Games, constants(t, "logic", "Game"))
	assert.Len(t, logic.Games(), len(topics.Games))
	assert.Len(t, words.PieceTexts, constants(t, "logic", "Piece"))
	assert.Len(t, words.ViolationTexts, constants(t, "logic", "Violation"))
	assert.Len(t, words.FoulTexts, constants(t, "logic", "Foul")-1)
	assert.Len(t, words.TroubleTexts, constants(t, "internal/store", "Trouble"))
	assert.Len(t, words.ResultTexts, constants(t, "logic/record", "Result"))
	assert.Len(t, session.ThinkerChoices, constants(t, "internal/match", "Choice"))
	for _, game := range topics.Forms {
		assert.NotZero(t, topics.Games[game].About, game)
	}
	for _, theme := range coach.Themes {
		assert.NotEmpty(t, learn.ThemeWords(w, theme), theme)
	}
	for _, a := range animal.All {
		assert.NotZero(t, words.StyleTexts[a.Style()], a.ID())
	}
	for cause := range constants(t, "logic/record", "Cause") {
		assert.NotEmpty(t, w.ErrorWords(&record.Error{Cause: record.Cause(cause + 1)}), cause+1)
	}
}

func TestEveryReasonHasItsWords(t *testing.T) {
	said := map[logic.Reason]string{}
	for reason, text := range words.DrawTexts {
		said[reason] = words.Words{Lang: i18n.English}.Say(text)
	}
	for _, text := range []string{blackWins, "resign", "time", "game: renju\ng8 a1 i8 a3 h7 a5 h9 a9 h8", topics.Gotoku6 + walkingDots()} {
		game, _, err := record.Read([]byte(text))
		require.NoError(t, err)
		said[game.Position.Outcome().Reason] = words.Words{Lang: i18n.English}.ReasonWords(game.Position)
	}
	for i := 1; i < constants(t, "logic", "Reason"); i++ {
		assert.NotEmpty(t, said[logic.Reason(i)], i)
		assert.NotEmpty(t, logic.Reason(i).String(), i)
	}
}

// walkingDots returns Gotoku moves that end at the limit: one dot walks round five holes, and the other round six.
func walkingDots() string {
	moves := "*a1 *f6"
	for i := range 20 {
		moves += " *" + logic.Point{Col: (i + 1) % 5}.String() + " *" + logic.Point{Col: i % 6, Row: 5}.String()
	}
	return moves
}

func TestPackagesKeepToTheirLayers(t *testing.T) {
	for folder, forbidden := range map[string][]string{
		"logic":               {"fiverow/internal", "ebiten"},
		"internal/match":      {"fiverow/internal/engine", "fiverow/internal/store", "ebiten"},
		"internal/ui/board":   {"fiverow/internal/coach", "fiverow/internal/engine"},
		"internal/ui/widgets": {"fiverow/internal/engine/think", "fiverow/internal/engine", "fiverow/internal/store"},
	} {
		out, err := exec.Command("go", "list", "-deps", "fiverow/"+folder).Output()
		require.NoError(t, err)
		for _, name := range forbidden {
			assert.False(t, strings.Contains(string(out), name), "%s reaches %s", folder, name)
		}
	}
}

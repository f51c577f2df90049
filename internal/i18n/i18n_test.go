package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The source is read, so that a new message is checked without being listed anywhere.
func TestEveryMessageIsInEveryLanguage(t *testing.T) {
	files, err := filepath.Glob("*.go")
	require.NoError(t, err)
	verbs, fset, messages := regexp.MustCompile(`%.`), token.NewFileSet(), 0
	for _, name := range files {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(fset, name, nil, 0)
		require.NoError(t, err)
		for node := range ast.Preorder(file) {
			literal, ok := node.(*ast.CompositeLit)
			if !ok {
				continue
			}
			if kind, ok := literal.Type.(*ast.Ident); !ok || kind.Name != "Text" {
				continue
			}
			messages++
			where := fset.Position(literal.Pos()).String()
			require.Len(t, literal.Elts, len(Languages), where)
			english := literal.Elts[English].(*ast.BasicLit).Value
			for _, element := range literal.Elts {
				text, err := strconv.Unquote(element.(*ast.BasicLit).Value)
				require.NoError(t, err)
				assert.NotEmpty(t, strings.TrimSpace(text), where)
				assert.Equal(t, verbs.FindAllString(english, -1), verbs.FindAllString(text, -1), where)
			}
		}
	}
	assert.Greater(t, messages, 200)
}

func TestMatchTakesTheFirstKnownLocale(t *testing.T) {
	assert.Equal(t, German, Match("de-AT"))
	assert.Equal(t, Swedish, Match("", "fi", "sv_SE.UTF-8", "de"))
	assert.Equal(t, German, Match("DE.utf8"))
	assert.Equal(t, English, Match("fr", "C", "den"))
}

func TestSayAndCount(t *testing.T) {
	assert.Equal(t, "Weiß gewinnt!", German.Say(Wins, White))
	assert.Equal(t, "1 Zug", German.Count(Moves, 1))
	assert.Equal(t, "0 moves", English.Count(Moves, 0))
}

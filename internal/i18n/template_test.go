package i18n

import (
	"cmp"
	"flag"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
)

var update = flag.Bool("update", false, "rewrite the template from the source, and merge it into the catalogues with msgmerge")

const templateFile = "catalogues/en.pot"

const templateHeader = `# Fiverow's messages in English, gathered from the source. See docs/dev/map.md.
msgid ""
msgstr ""
"Project-Id-Version: Fiverow\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
`

// message is an English message of the source, with what tells a translator where it stands.
type message struct {
	text, plural Text
	file         string
	note         string
	name         string // of the variable that holds just this message, if one does
}

// The source is read by its types, so that a message is found wherever it is written.
func TestTheTemplateHasEveryMessageOfTheSource(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the game's packages")
	}
	mode := packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo | packages.NeedModule
	loaded, err := packages.Load(&packages.Config{Mode: mode},
		"fiverow/internal/i18n", "fiverow/internal/engine/animal", "fiverow/internal/coach", "fiverow/internal/journey",
		"fiverow/scenes/...", "fiverow/internal/ui/...")
	require.NoError(t, err)
	slices.SortFunc(loaded, func(a, b *packages.Package) int { return cmp.Compare(len(a.PkgPath), len(b.PkgPath)) })
	template := templateHeader
	seen := map[Text]message{}
	for _, p := range loaded {
		require.Empty(t, p.Errors)
		for _, file := range p.Syntax {
			for _, m := range messagesIn(p, file) {
				if first, ok := seen[m.text]; ok {
					assert.True(t, first.name == "" || m.name == "", "%s and %s read the same: use one, or give each a context", first.name, m.name)
					continue
				}
				seen[m.text] = m
				template = template + "\n" + m.String()
			}
		}
	}
	if *update {
		require.NoError(t, os.WriteFile(templateFile, []byte(template), 0o644))
		for _, path := range catalogueFiles(t) {
			merge := exec.Command("msgmerge", "--quiet", "--no-wrap", "--no-fuzzy-matching", "--update", "--backup=none", path, templateFile)
			out, err := merge.CombinedOutput()
			require.NoError(t, err, "%s", out)
		}
	}
	stored, err := os.ReadFile(templateFile)
	require.NoError(t, err)
	assert.Equal(t, template, strings.ReplaceAll(string(stored), "\r\n", "\n"), "run: go test ./internal/i18n -update")
}

func catalogueFiles(tb testing.TB) []string {
	paths, err := filepath.Glob("catalogues/*.po")
	require.NoError(tb, err)
	require.NotEmpty(tb, paths)
	return paths
}

func messagesIn(p *packages.Package, file *ast.File) (found []message) {
	path, _ := filepath.Rel(p.Module.Dir, p.Fset.Position(file.Pos()).Filename)
	is := func(e ast.Expr, name string) bool {
		named, ok := p.TypesInfo.TypeOf(e).(*types.Named)
		return ok && named.String() == "fiverow/internal/i18n."+name
	}
	ast.PreorderStack(file, nil, func(n ast.Node, outer []ast.Node) bool {
		m := message{file: filepath.ToSlash(path)}
		switch n := n.(type) {
		case *ast.CompositeLit:
			if !is(n, "Counted") {
				return true
			}
			m.text, m.plural = Text(stringOf(n.Elts[0])), Text(stringOf(n.Elts[1]))
		case *ast.BasicLit:
			if is(n, "Text") {
				m.text = Text(stringOf(n))
			}
		default:
			return true
		}
		if m.text != "" && !slices.ContainsFunc(outer, func(n ast.Node) bool {
			_, ok := n.(*ast.FuncDecl)
			return ok && p.Name == "i18n"
		}) {
			m.explain(outer)
			found = append(found, m)
		}
		return false
	})
	return found
}

func stringOf(e ast.Expr) string {
	if literal, ok := e.(*ast.BasicLit); ok && literal.Kind == token.STRING {
		s, _ := strconv.Unquote(literal.Value)
		return s
	}
	return ""
}

// explain notes the variable, lesson and field that the message stands in, and the comment at the end of its line.
func (m *message) explain(outer []ast.Node) {
	var place []string
	var comment string
	for i, n := range outer {
		switch n := n.(type) {
		case *ast.ValueSpec:
			place = append(place, n.Names[0].Name)
			if n.Comment != nil {
				comment = ": " + strings.TrimSpace(n.Comment.Text())
			}
			if !slices.ContainsFunc(outer[i:], func(n ast.Node) bool {
				_, ok := n.(*ast.CompositeLit)
				return ok
			}) {
				m.name = n.Names[0].Name
			}
		case *ast.CompositeLit:
			if first, ok := n.Elts[0].(*ast.KeyValueExpr); ok && types.ExprString(first.Key) == "ID" {
				place = []string{"lesson " + stringOf(first.Value)}
			}
		case *ast.KeyValueExpr:
			if key := cmp.Or(stringOf(n.Key), types.ExprString(n.Key)); key != "steps" {
				place = append(place, key)
			}
		}
	}
	m.note = strings.Join(place, ", ") + comment
}

// String returns the message as an entry of the template.
func (m message) String() string {
	entry := fmt.Sprintf("#. %s\n#: %s\n", m.note, m.file)
	context, english := m.text.split()
	if strings.Contains(english, "%") {
		entry += "#, c-format\n"
	}
	if context != "" {
		entry += fmt.Sprintf("msgctxt %q\n", context)
	}
	entry += fmt.Sprintf("msgid %q\n", english)
	if m.plural != "" {
		return entry + fmt.Sprintf("msgid_plural %q\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", m.plural)
	}
	return entry + "msgstr \"\"\n"
}

package shape

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func sourceFiles(t *testing.T) (paths []string) {
	t.Helper()
	require.NoError(t, filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") {
			paths = append(paths, path)
		}
		return err
	}))
	require.NotEmpty(t, paths)
	return paths
}

// An if or a switch may declare what it then tests. Anything else before its semicolon is a side effect that is easily missed.
func TestEachStatementHasALineOfItsOwn(t *testing.T) {
	t.Parallel()
	files := token.NewFileSet()
	line := func(at token.Pos) int { return files.Position(at).Line }
	checkInit := func(init ast.Stmt) {
		if assignment, ok := init.(*ast.AssignStmt); init != nil && (!ok || assignment.Tok != token.DEFINE) {
			t.Errorf("%s: a statement hides in a condition", files.Position(init.Pos()))
		}
	}
	checkList := func(list []ast.Stmt) {
		for i := 1; i < len(list); i++ {
			if line(list[i-1].End()) == line(list[i].Pos()) {
				t.Errorf("%s: two statements share a line", files.Position(list[i].Pos()))
			}
		}
	}
	for _, path := range sourceFiles(t) {
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		for node := range ast.Preorder(file) {
			switch n := node.(type) {
			case *ast.IfStmt:
				checkInit(n.Init)
			case *ast.SwitchStmt:
				checkInit(n.Init)
			case *ast.BlockStmt:
				checkList(n.List)
			}
		}
	}
}

func TestNoPackageOutgrowsItsListing(t *testing.T) {
	t.Parallel()
	const mostFiles = 28
	count := map[string]int{}
	for _, path := range sourceFiles(t) {
		if !strings.HasSuffix(path, "_test.go") {
			count[filepath.Dir(path)]++
		}
	}
	for folder, n := range count {
		assert.LessOrEqual(t, n, mostFiles, "%s has too many source files: give a part of it a folder", folder)
	}
}

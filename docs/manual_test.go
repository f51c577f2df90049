// Package docs has no code. Its tests keep the manual's links and paths true.
package docs

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var repository = os.DirFS("..")

var (
	codeBlock   = regexp.MustCompile("(?ms)^```.*?^```")
	codeSpan    = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`(?:\]\(|<img src=")([^)"\s]+)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN_ -]`)
	manualPath  = regexp.MustCompile(`\bdocs/[\w/-]+\.(?:md|png|gif)(?:#[\w-]+)?`)
	sourcePath  = regexp.MustCompile("(?:^|[ `]|\\./)((?:internal|scenes|logic|cmd|wasm|mobile|docs|\\.ci)(?:/[\\w-]+)+(?:\\.\\w+)?)")
)

func read(t *testing.T, file string) string {
	text, err := fs.ReadFile(repository, file)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// filesOf lists the repository's files that have one of the extensions, given with spaces between.
func filesOf(t *testing.T, extensions string) (files []string) {
	err := fs.WalkDir(repository, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		for extension := range strings.FieldsSeq(extensions) {
			if path.Ext(file) == extension {
				files = append(files, file)
			}
		}
		return nil
	})
	require.NoError(t, err)
	require.NotEmpty(t, files)
	return files
}

// anchorsOf returns the anchors that GitHub gives to a page's headings.
func anchorsOf(t *testing.T, page string) (anchors []string) {
	prose := codeBlock.ReplaceAllString(read(t, page), "")
	for _, found := range heading.FindAllStringSubmatch(prose, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(found[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

// linksOf returns where a page's relative links lead, as paths from the repository's root with their anchors.
func linksOf(t *testing.T, page string) (targets []string) {
	prose := codeSpan.ReplaceAllString(codeBlock.ReplaceAllString(read(t, page), ""), "")
	for _, found := range link.FindAllStringSubmatch(prose, -1) {
		switch target := found[1]; {
		case strings.Contains(target, "://"):
		case strings.HasPrefix(target, "#"):
			targets = append(targets, page+target)
		default:
			targets = append(targets, path.Join(path.Dir(page), target))
		}
	}
	return targets
}

func assertExists(t *testing.T, namedIn, target string) {
	t.Helper()
	file, anchor, hasAnchor := strings.Cut(target, "#")
	_, err := fs.Stat(repository, file)
	if assert.NoError(t, err, "%s names %s", namedIn, target) && hasAnchor {
		assert.Contains(t, anchorsOf(t, file), anchor, "%s names %s", namedIn, target)
	}
}

func TestEveryLinkLeadsSomewhereAndEveryPageIsLinked(t *testing.T) {
	linked := map[string]bool{}
	for _, page := range filesOf(t, ".md") {
		for _, target := range linksOf(t, page) {
			assertExists(t, page, target)
			file, _, _ := strings.Cut(target, "#")
			if file != page {
				linked[file] = true
			}
		}
	}
	for _, file := range filesOf(t, ".md .png .gif") {
		if strings.HasPrefix(file, "docs/") {
			assert.True(t, linked[file], "no page links to %s", file)
		}
	}
}

func TestEveryPageThatTheSourceNamesExists(t *testing.T) {
	for _, file := range filesOf(t, ".go .s .js .html .txt .po .pot .yml .xml .plist .gradle .java .m") {
		text := read(t, file)
		if !strings.Contains(text, "docs/") { // far quicker than the pattern
			continue
		}
		for _, target := range manualPath.FindAllString(text, -1) {
			assertExists(t, file, target)
		}
	}
}

func TestEveryPathThatAPageNamesExists(t *testing.T) {
	for _, page := range filesOf(t, ".md") {
		for _, found := range sourcePath.FindAllStringSubmatch(read(t, page), -1) {
			assertExists(t, page, found[1])
		}
	}
}

func TestTheMapNamesEveryFolder(t *testing.T) {
	page := read(t, "docs/dev/map.md")
	for _, parent := range []string{"cmd", "internal", "internal/ui", "scenes"} {
		entries, err := fs.ReadDir(repository, parent)
		require.NoError(t, err)
		for _, entry := range entries {
			if entry.IsDir() && entry.Name() != "testdata" {
				named := regexp.MustCompile("[`/]" + entry.Name() + "`").MatchString(page)
				assert.True(t, named, "the map lacks %s/%s", parent, entry.Name())
			}
		}
	}
}

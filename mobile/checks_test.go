//go:build !js

package mobile

// These tests check what can be checked of the apps without the Android SDK and Xcode.

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"

	"fiverow/internal/testkit/tools"
)

const (
	androidMain  = "android/app/src/main"
	activity     = androidMain + "/java/app/fiverow/MainActivity.java"
	backCallback = `android:enableOnBackInvokedCallback="true"`
)

func run(t *testing.T, program string, args ...string) {
	t.Helper()
	out, err := exec.Command(program, args...).CombinedOutput()
	require.NoError(t, err, "%s", out)
}

func TestTypesCheckForPhones(t *testing.T) {
	tools.Slow(t, "it compiles the game for phones")
	module, err := filepath.Abs("..")
	require.NoError(t, err)
	// Of other modules only the declarations matter, and checking their bodies would take most of the time.
	parse := func(files *token.FileSet, path string, source []byte) (*ast.File, error) {
		file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
		if err == nil && !strings.HasPrefix(path, module+string(filepath.Separator)) {
			for _, declaration := range file.Decls {
				if function, ok := declaration.(*ast.FuncDecl); ok {
					function.Body = nil
				}
			}
		}
		return file, err
	}
	for _, system := range []string{"android", "ios"} {
		t.Run(system, func(t *testing.T) {
			roots, err := packages.Load(&packages.Config{
				Mode:      packages.LoadAllSyntax,
				ParseFile: parse,
				// Without a C compiler for phones, the packages that use cgo have errors. Ours must have none.
				Env: append(os.Environ(), "GOOS="+system, "GOARCH=arm64", "CGO_ENABLED=1", "CC=false"),
			}, ".")
			require.NoError(t, err)
			var ours []string
			for p := range packages.Postorder(roots) {
				if strings.HasPrefix(p.PkgPath, "fiverow/") {
					ours = append(ours, p.PkgPath)
					assert.Empty(t, p.Errors, p.PkgPath)
				}
			}
			assert.Subset(t, ours, []string{"fiverow/mobile", "fiverow/scenes", "fiverow/audio"})
		})
	}
}

// readAll joins the files under a folder whose names match.
func readAll(t *testing.T, dir, pattern string) string {
	t.Helper()
	var text strings.Builder
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if match, _ := filepath.Match(pattern, filepath.Base(path)); err != nil || !match || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		text.Write(data)
		return err
	}))
	require.NotZero(t, text.Len(), "no %s under %s", pattern, dir)
	return text.String()
}

func captures(t *testing.T, pattern, text string) (found []string) {
	t.Helper()
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	require.NotEmpty(t, found, pattern)
	return found
}

func TestBindingHasAllThatTheAppsUse(t *testing.T) {
	tools.Slow(t, "it compiles the game for phones")
	out := t.TempDir()
	run(t, "go", "tool", "gobind", "-lang=go,java,objc", "-javapkg=app.fiverow", "-outdir="+out, ".")
	// Where gobind cannot bind something, it leaves a comment and succeeds.
	assert.NotContains(t, readAll(t, out, "[Mm]obile*")+readAll(t, out, "Shell.java"), "skipped")

	android := readAll(t, "android/app/src", "*.java")
	assert.Subset(t, captures(t, `public static .* (\w+)(?:\(| =)`, readAll(t, out, "Mobile.java")), captures(t, `\bMobile\.(\w+)`, android))
	assert.Subset(t, captures(t, `public void (\w+)\(`, android), captures(t, `public void (\w+)\(`, readAll(t, out, "Shell.java")))

	ios, header := readAll(t, "ios", "*.m"), readAll(t, out, "Mobile.objc.h")
	assert.Subset(t, captures(t, `\b(Mobile\w+)`, header), captures(t, `\b(Mobile[A-Z]\w+)`, ios))
	assert.Subset(t, captures(t, `- \(void\)(\w+)`, ios), captures(t, `- \(void\)(\w+)`, header))
}

func TestAndroidManifestAndResourcesCompile(t *testing.T) {
	tools.Slow(t, "it compiles the game for phones")
	const framework = "/usr/share/android-framework-res/framework-res.apk"
	aapt := tools.Need(t, "aapt")
	if _, err := os.Stat(framework); err != nil {
		tools.Missing(t, "Debian's android-framework-res")
	}
	// Gradle adds the package's name. Debian's framework is Android 10, which is older than the callback for Back.
	manifest := filepath.Join(t.TempDir(), "AndroidManifest.xml")
	forAapt := strings.NewReplacer("<manifest ", `<manifest package="app.fiverow" `, backCallback, "")
	require.NoError(t, os.WriteFile(manifest, []byte(forAapt.Replace(readAll(t, androidMain, "AndroidManifest.xml"))), 0o644))
	run(t, aapt, "package", "--min-sdk-version", "26", "-M", manifest, "-S", androidMain+"/res",
		"-I", framework, "-F", filepath.Join(t.TempDir(), "app.apk"))
}

func TestAndroidHostParses(t *testing.T) {
	run(t, tools.Need(t, "javac"), "-proc:none", "-XDshould-stop.ifError=PARSE", "-XDshould-stop.ifNoError=PARSE", "-d", t.TempDir(), activity)
}

package shape

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const root = "../../.."

// layers lists the folders from the bottom up. A package belongs to the longest folder that it lies in,
// and may import just from that folder and from the layers below it.
var layers = [][]string{
	{"logic"},
	{"audio", "sprites", "internal/i18n", "internal/build", "internal/platform/zone", "internal/store/kv", "internal/store/looks"},
	{"internal/engine/animal", "internal/diagram"},
	{"internal/match"},
	{"internal/engine", "internal/live", "internal/rating"},
	{"internal/coach"},
	{"internal/engine/think"},
	{"internal/store"},
	{
		"internal/live/client", "internal/live/server", "internal/coach/practice", "internal/journey", "internal/ui/input",
		"internal/collection",
	},
	{"internal/ui/access", "internal/live/livetest"},
	{"internal/platform"},
	{"internal/session", "internal/cli"},
	{"internal/ui"},
	{
		"scenes/analysis", "scenes/learn", "scenes/library", "scenes/online", "scenes/players", "scenes/rooms", "scenes/rules",
		"scenes/settings", "scenes/start", "scenes/trail",
	},
	{"scenes"},
	{"internal/app"},
	{"mobile", "wasm", "cmd", "docs", "internal/testkit", "scenes/scenetest", ""},
}

// place returns the folder that a package belongs to, and its layer.
func place(path string) (folder string, layer int) {
	path = strings.TrimPrefix(strings.TrimPrefix(path, "fiverow"), "/")
	layer = len(layers) - 1
	for i, folders := range layers {
		for _, f := range folders {
			if len(f) > len(folder) && strings.HasPrefix(path+"/", f+"/") {
				folder, layer = f, i
			}
		}
	}
	return folder, layer
}

// list returns a field of each of our packages, as it is built for the desktop and for the browser.
func list(t *testing.T, field string) map[string][]string {
	t.Helper()
	found := map[string][]string{}
	for _, system := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		cmd := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "./...")
		cmd.Dir, cmd.Env = root, append(os.Environ(), system...)
		out, err := cmd.Output()
		require.NoError(t, err)
		for line := range strings.Lines(string(out)) {
			words := strings.Fields(line)
			found[words[0]] = append(found[words[0]], words[1:]...)
		}
	}
	require.Contains(t, found, "fiverow/logic")
	return found
}

func TestPackagesKeepToTheirLayers(t *testing.T) {
	t.Parallel()
	for path, imports := range list(t, "Imports") {
		folder, layer := place(path)
		assert.True(t, folder != "" || path == "fiverow", "%s is in no layer", path)
		if strings.HasPrefix(path, "fiverow/scenes/") {
			assert.NotEqual(t, "scenes", folder, "%s is in no layer", path)
		}
		for _, imported := range imports {
			if other, below := place(imported); strings.HasPrefix(imported, "fiverow/") && other != folder && layer < len(layers)-1 {
				assert.Less(t, below, layer, "%s imports %s", path, imported)
			}
		}
	}
}

func TestWhatKeepsAGameGoingReachesNoScreen(t *testing.T) {
	t.Parallel()
	deps := list(t, "Deps")
	drawing := []string{"ebiten/v2", "fiverow/internal/ui/paint"}
	thinking := []string{"fiverow/internal/engine/search", "fiverow/internal/coach"}
	for path, forbidden := range map[string][]string{
		"logic": drawing, "internal/session": drawing, "internal/store": drawing, "internal/coach": drawing, "wasm/worker": drawing,
		"internal/match":      slices.Concat(drawing, thinking),
		"internal/ui/board":   thinking,
		"internal/ui/widgets": thinking,
	} {
		require.NotEmpty(t, deps["fiverow/"+path], path)
		for _, name := range forbidden {
			assert.NotContains(t, strings.Join(deps["fiverow/"+path], " "), name, "%s reaches %s", path, name)
		}
	}
}

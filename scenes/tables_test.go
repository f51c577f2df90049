package scenes_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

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

package server

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/tools"
)

func TestTheGameCarriesNoneOfTheServer(t *testing.T) {
	tools.Slow(t, "it runs the go command")
	t.Parallel()
	imports := func(env []string, packages ...string) string {
		cmd := exec.Command("go", append([]string{"list", "-deps"}, packages...)...)
		cmd.Env = append(os.Environ(), env...)
		out, err := cmd.Output()
		require.NoError(t, err)
		return string(out)
	}
	web := imports([]string{"GOOS=js", "GOARCH=wasm"}, "fiverow", "fiverow/wasm/worker", "fiverow/internal/live")
	desktop, server := imports(nil, "fiverow"), imports(nil, "fiverow/cmd/fiverow-server")
	for _, heavy := range []string{"github.com/nats-io/", "github.com/prometheus/", "fiverow/internal/live/server"} {
		assert.Contains(t, server, heavy)
		assert.NotContains(t, web+desktop, heavy)
	}
	assert.NotContains(t, web, "net/http")
	assert.NotContains(t, imports([]string{"GOOS=js", "GOARCH=wasm"}, "fiverow/wasm/worker"), "regexp", "it adds to the worker's download")
	assert.NotContains(t, server, "ebiten", "a host has no display")
}

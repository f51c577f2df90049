//go:build linux

package e2e

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/live/server/drill"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
)

// patience bounds every wait. It is long because it only ever runs out in a test that fails.
var patience = 90 * time.Second

// built is the folder of what the tests share.
var built string

func TestMain(m *testing.M) {
	drill.TakeRole() // a server that is to be killed is this program again
	flag.DurationVar(&patience, "patience", patience, "how long to wait for a condition")
	flag.Parse()
	if testing.Short() {
		fmt.Println("SKIP: not under -short: every test here builds the game, and needs a browser or a display")
		return
	}
	var err error
	built, err = os.MkdirTemp("", "fiverow-e2e")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(built)
	m.Run()
}

func goTool(env []string, args ...string) error {
	cmd := exec.Command("go", args...)
	cmd.Dir = "../../.."
	cmd.Env = append(os.Environ(), env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go %v: %w\n%s", args, err, out)
	}
	return nil
}

// goRuntime returns the JavaScript that starts a Go program.
func goRuntime() ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec.js"))
}

// dependOnSource looks at every file of the module. "go test" reuses a result until a file that the test itself
// looked at changes, and does not see what a compiler reads.
var dependOnSource = sync.OnceValue(func() error {
	return filepath.WalkDir("../../..", func(path string, entry fs.DirEntry, err error) error {
		if filepath.Base(path) == ".git" && entry.IsDir() {
			return filepath.SkipDir
		}
		_, _ = os.Stat(path)
		return err
	})
})

// product returns a function that builds something at its first call, and returns its path.
func product(name string, build func(path string) error) func(testing.TB) string {
	once := sync.OnceValue(func() error { return errors.Join(dependOnSource(), build(filepath.Join(built, name))) })
	return func(t testing.TB) string {
		t.Helper()
		require.NoError(t, once())
		return filepath.Join(built, name)
	}
}

var (
	site    = product("site", func(dir string) error { return goTool(nil, "run", "./wasm", "-out", dir) })
	program = product("fiverow", func(path string) error { return goTool([]string{"GOBIN=" + filepath.Dir(path)}, "install", ".") })
)

// start runs a program until the test ends.
func start(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

// eventually polls until the condition holds.
func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waited in vain for %s", what)
	}
}

// newest returns the game that was changed last, or nil.
func newest(backend kv.Backend) *store.Game {
	s := store.Open(backend)
	if games := s.Games(); len(games) > 0 {
		return s.Load(games[0])
	}
	return nil
}

// movesOf returns a game's moves as text. No game has none.
func movesOf(g *store.Game) (moves []string) {
	if g != nil {
		for _, m := range g.Position.Moves() {
			moves = append(moves, m.String())
		}
	}
	return moves
}

// shortGame is won by the first player.
var shortGame = []string{"f8", "f6", "g8", "g6", "h8", "h6", "i8", "i6", "j8"}

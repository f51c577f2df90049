package drill

import (
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const diskSize = 32 << 20

// smallDisk returns the folder of a file system of its own.
func smallDisk(t *testing.T) string {
	dir := t.TempDir()
	if err := syscall.Mount("drill", dir, "tmpfs", 0, "size=32m"); err != nil {
		t.Skip("a small disk cannot be mounted, which takes root:", err)
	}
	t.Cleanup(func() { assert.NoError(t, syscall.Unmount(dir, syscall.MNT_DETACH)) })
	return dir
}

func health(t *testing.T, server *service) int {
	response, err := http.Get(server.URL + "healthz")
	require.NoError(t, err)
	defer response.Body.Close()
	return response.StatusCode
}

func TestPlayGoesOnAfterAFullDisk(t *testing.T) {
	drill(t)
	disk := smallDisk(t)
	ballast := filepath.Join(disk, "ballast")
	fill := func() { require.ErrorIs(t, os.WriteFile(ballast, make([]byte, diskSize), 0o600), syscall.ENOSPC) }
	server := newServer(t, "-data", filepath.Join(disk, "data"))

	assert.Equal(t, http.StatusOK, health(t, server))
	fill()
	assert.Equal(t, http.StatusServiceUnavailable, health(t, server), "also before a move has failed")
	require.NoError(t, os.Remove(ballast))

	c := openClub(t, 15, server.URL)
	for _, full := range []time.Duration{300 * time.Millisecond, 3 * time.Second} {
		c.awaitMoves()
		fill()
		time.Sleep(full)
		assert.Equal(t, http.StatusServiceUnavailable, health(t, server))
		require.NoError(t, os.Remove(ballast))
		back := time.Now()
		c.awaitMoves()
		t.Log("all tables played again after", time.Since(back))
		assert.Less(t, time.Since(back), 20*time.Second)
		assert.Equal(t, http.StatusOK, health(t, server))
	}
	assert.Contains(t, server.log.String(), "no space left on device")
	server.Kill()
	server.start()
	c.finish(server.URL)
	assert.NotContains(t, server.log.String(), "will be repaired", "a full disk is no damage")
}

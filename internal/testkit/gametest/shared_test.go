package gametest

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

// verdict ends a test as testing does, but with a panic that can be looked at.
type verdict struct{ testing.TB }

func (verdict) Skip(...any)  { panic("skipped") }
func (verdict) Fatal(...any) { panic("failed") }

func TestAMissingSharedFolderFailsJustInCI(t *testing.T) {
	present := t.TempDir()
	absent := filepath.Join(present, "shared")
	t.Setenv("CI", "")
	assert.PanicsWithValue(t, "skipped", func() { sharedIn(verdict{t}, absent, "a") })
	assert.PanicsWithValue(t, "failed", func() { sharedIn(verdict{t}, present, "a") })
	t.Setenv("CI", "true")
	assert.PanicsWithValue(t, "failed", func() { sharedIn(verdict{t}, absent, "a") })
}

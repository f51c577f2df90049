//go:build linux

package kv

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFullDiskIsToldFromOtherRefusals(t *testing.T) {
	assert.True(t, isDiskFull(os.WriteFile("/dev/full", []byte("h8"), 0o600)))
	assert.False(t, isDiskFull(os.WriteFile(t.TempDir(), []byte("h8"), 0o600)))
}

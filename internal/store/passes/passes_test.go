package passes_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/passes"
)

func TestAnOlderBackupTakesNoKeyAway(t *testing.T) {
	s, now := store.Open(kv.Memory{}), time.Date(2026, time.May, 4, 9, 0, 0, 0, time.UTC)
	pass := passes.Pass{Server: "http://school/", Code: "K7PX3M", Entry: live.Request{Type: live.EnterRoom, Token: "token"}}
	passes.Of(s).Save(pass, now)
	data, err := backup.Write(s)
	require.NoError(t, err)
	pass.Key = "key"
	passes.Of(s).Save(pass, now.Add(-time.Hour)) // the clock was set back

	file, err := backup.Read(data)
	require.NoError(t, err)
	backup.Restore(s, file)
	all := passes.Of(s).All()
	require.Len(t, all, 1)
	assert.Equal(t, "key", all[0].Key)

	passes.Of(s).Remove(pass)
	assert.Empty(t, passes.Of(s).All())
}

package form_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/kv"
)

type example struct {
	name  string
	on    bool
	count int
	times []time.Duration
}

func (e *example) fields(f form.Form) {
	form.Text(f, "name", &e.name)
	form.Flag(f, "on", &e.on)
	form.Number(f, "count", &e.count, 1, 9)
	form.Durations(f, "times", &e.times)
}

func TestOneListOfFieldsWritesAndReads(t *testing.T) {
	written := example{"Åsa L", true, 3, []time.Duration{time.Second, time.Hour}}
	f := form.New()
	written.fields(f)
	assert.Equal(t, "fiverow-count: 3\nfiverow-name: Åsa L\nfiverow-on: yes\nfiverow-times: 1s 1h0m0s\n", f.String())

	var read example
	f, rest := form.Read(f.String() + "game: gomoku\n")
	read.fields(f)
	assert.Equal(t, written, read)
	assert.Equal(t, "game: gomoku\n", rest)
}

func TestWhatCannotBeReadLeavesTheDefault(t *testing.T) {
	defaults := example{"Ben", true, 5, []time.Duration{time.Minute}}
	read := defaults
	f, _ := form.Read("fiverow-count: 10\nfiverow-on: perhaps\nfiverow-times: 1s soon\n")
	read.fields(f)
	assert.Equal(t, defaults, read)
}

func FuzzATextStaysInItsField(f *testing.F) {
	f.Add("Ben\nfiverow-on: yes\r\n")
	f.Fuzz(func(t *testing.T, name string) {
		written := form.New()
		form.Text(written, "name", &name)
		body, err := form.Unseal(form.Seal(written.String()))
		require.NoError(t, err)
		read, rest := form.Read(body)
		assert.Empty(t, rest)
		assert.Equal(t, strings.Fields(name), strings.Fields(read.Values["name"]))
		assert.LessOrEqual(t, len(read.Values), 1)
	})
}

func TestASealTellsDamageFromANewerVersion(t *testing.T) {
	value := string(form.Seal("one\ntwo\n"))
	for text, want := range map[string]error{
		value:                                   nil,
		strings.ReplaceAll(value, "\n", "\r\n"): nil,
		value[:len(value)-1]:                    kv.Damaged,
		"":                                      kv.Damaged,
		"fiverow-format: 4 anything":            kv.Newer,
	} {
		_, err := form.Unseal([]byte(text))
		assert.Equal(t, want, err, text)
	}
}

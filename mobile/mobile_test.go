//go:build !js

package mobile

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/platform"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
)

func TestBackLeavesOnlyFromTheMenu(t *testing.T) {
	phone = newHost()
	phone.Present(access.Screen{Name: "play", Depth: 1})
	assert.True(t, Back())
	phone.Present(access.Screen{Name: "menu"})
	assert.False(t, Back())
	assert.Equal(t, []input.Event{input.KeyBack}, phone.Events())
}

func TestTheAppsReportsReachTheGame(t *testing.T) {
	phone = newHost()
	SetDisplay(2.625, 1, 2, 3, 4)
	SetDisplay(0, 44, 0, 34, 0) // a view that is in no window knows no density
	assert.Equal(t, platform.Display{Scale: 2.625, Safe: platform.Insets{Top: 44, Bottom: 34}}, phone.Display())

	lent := []byte("h8")
	Touch(TouchDown, 7, 10, 20)
	Touch(TouchUp, 7, 10, 20)
	suspended := false
	phone.OnSuspend(func(s bool) { suspended = s })
	Suspend(true)
	assert.True(t, suspended, "no update may follow, so it cannot wait for one")
	Open(lent)
	clear(lent)
	assert.Equal(t, []input.Event{
		input.Pointer{Phase: input.Down, ID: 7, Touch: true, X: 10, Y: 20},
		input.Pointer{Phase: input.Up, ID: 7, Touch: true, X: 10, Y: 20},
		input.Open{Data: []byte("h8")},
	}, phone.Events())

	picked := filepath.Join(t.TempDir(), "picked")
	require.NoError(t, os.WriteFile(picked, make([]byte, ReadLimit), 0o600))
	OpenFile(picked, "many.rif")
	Open(make([]byte, ReadLimit))
	events := phone.Events()
	assert.Equal(t, "many.rif", events[0].(input.Open).Name)
	assert.EqualValues(t, ReadLimit, events[0].(input.Open).Stream.Size())
	assert.ErrorContains(t, events[1].(input.Open).Err, "8 MB", "what an app has cut short is not read in part")
}

type bars []bool

func (b *bars) MatchGame(light bool) { *b = append(*b, light) }

func TestTheSystemsThemeComesInAndTheGamesGoesOut(t *testing.T) {
	phone = newHost()
	SetLight(true)
	SetDisplay(2, 0, 0, 0, 0)
	assert.True(t, phone.Display().Light)
	var told bars
	SetBars(&told)
	for _, light := range []bool{true, true, false} {
		phone.Present(access.Screen{Light: light})
	}
	assert.Equal(t, bars{false, true, false}, told)
}

type recorder []string

func (r *recorder) Speak(language, text string) { *r = append(*r, language+": "+text) }

func TestTheGameSpeaksOnlyWhatTheAppCan(t *testing.T) {
	phone = newHost()
	phone.Speak("en", "Nobody hears this")
	var heard recorder
	SetSpeaker(&heard, "en,de")
	phone.Speak("sv", "Hej")
	phone.Speak("de", "Hallo")
	assert.Equal(t, []bool{true, false}, []bool{phone.CanSpeak("en"), phone.CanSpeak("sv")})
	assert.Equal(t, recorder{"de: Hallo"}, heard)
}

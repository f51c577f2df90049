package server

import (
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/testkit/gametest"
)

// shortLife makes a game last for 100 steps, none of which a test waits for.
func shortLife(c *Config) { c.Limits.Expiry = 100 * 10 * time.Minute }

func (h *host) ageBy(steps int) {
	for range steps {
		h.age()
	}
}

func (h *host) has(code string) bool {
	stored, err := h.store.get(h.t.Context(), code)
	require.NoError(h.t, err)
	return stored.revision > 0
}

func TestAGameExpiresOnlyByTimeInWhichAServerRan(t *testing.T) {
	t.Parallel()
	clock := newClock()
	h := start(t, shortLife, clock.set)
	idle := h.games(2)
	h.ageBy(60)
	active := idle[1]
	active.move(h, "h8")
	h.stop()

	clock.jump(1000 * day)
	h = start(t, in(h.cfg.Data), shortLife, clock.set)
	h.ageBy(39)
	assert.True(t, h.has(idle[0].Code))
	h.ageBy(2)
	h.dial().refused(live.NoGame, `{"type": "join", "code": %q}`, idle[0].Code)
	assert.Equal(t, 1, h.look(active.Code).Ply)
	assert.Len(t, h.backUpTo(t.TempDir()+"/backup").games, 1, "a backup has no expired game")
	h.ageBy(60)
	assert.False(t, h.has(active.Code))
	assert.True(t, h.has(pulseKey))
	h.stop()

	h = start(t, in(h.cfg.Data), shortLife, clock.set)
	assert.False(t, h.has(idle[0].Code) || h.has(active.Code))
	assert.Empty(t, h.log.errors(), "expiry is no damage")
}

func TestARunningServerAgesItsGames(t *testing.T) {
	t.Parallel()
	slow(t)
	h := start(t, func(c *Config) { c.Limits.Expiry = 500 * time.Millisecond })
	code := h.dial().do(plainGame).Code
	assert.Eventually(t, func() bool { return !h.has(code) }, patience, 50*time.Millisecond)
}

func TestTwoServersCountTheTimeOnce(t *testing.T) {
	t.Parallel()
	first, second, _ := twoServers(t, shortLife)
	code := first.dial().do(plainGame).Code
	for range 100 {
		first.ageBy(1)
		second.ageBy(1)
	}
	assert.True(t, first.has(code))
	first.stop()
	second.ageBy(3)
	assert.False(t, second.has(code))
}

func TestEveryGameLivesItsTimeAndLittleMore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range gametest.Cases(50) {
		expiry := time.Duration(1+random.IntN(200)) * time.Hour / 3
		step := ageStep(expiry)
		written := map[uint64]time.Duration{} // when, by revision
		var a ages
		var agesRevision, last uint64
		for now := time.Duration(0); now < 3*expiry; now += step {
			last++
			agesRevision = last
			if random.IntN(20) == 0 {
				last++
				written[last] = now + time.Duration(random.Int64N(int64(step)))
			}
			a = a.pass(step, agesRevision, expiry)
			require.LessOrEqual(t, len(a.Marks), marksPerExpiry+1)
			for revision, at := range written {
				age := now + step - at
				if revision < a.Expired && age < expiry || revision >= a.Expired && age > expiry+expiry/marksPerExpiry+2*step {
					require.Fail(t, "wrong expiry", "at the age of %v, with %v", age, expiry)
				}
			}
		}
	}
}

// The first released server wrote this folder, with two games and -expiry 5s, which it left to NATS.
func TestAStoreOfVersion1OpensWholeAtAnyAge(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	require.NoError(t, os.CopyFS(data, os.DirFS("testdata/v1-store")))
	h := start(t, in(data), shortLife)
	assertSampleGames(t, h)
	assert.Empty(t, h.log.errors())
	h.ageBy(99)
	assert.True(t, h.has("PCT824"))
	h.ageBy(2)
	assert.False(t, h.has("PCT824"))
}

func TestAgesOfVersion2GoOn(t *testing.T) {
	sample, err := os.ReadFile("testdata/v2-ages.json")
	require.NoError(t, err)
	a, err := decodeAges(sample)
	require.NoError(t, err)
	assert.Equal(t, ages{Version: 2, Marks: []mark{{90, 2 * time.Hour}, {120, time.Hour}}, Expired: 40}, a.pass(time.Hour, 120, 3*time.Hour))
}

// assertSampleGames checks the games that the samples of a store and of a backup have.
func assertSampleGames(t *testing.T, h *host) {
	t.Helper()
	for code, key := range map[string]string{"PCT824": "UER5XWPZDEWTCSIT7B7TAK3IBTFMZLPL", "YXC8PY": "EJIWFT33XKIUHBTK37PBIINUY33D27FK"} {
		state := h.dial().do(`{"type": "join", "code": %q, "key": %q}`, code, key).State
		assert.Equal(t, "game: freestyle\nsize: 15\nblack: Anna\nwhite: Ben\n\nh8 i9\n", state.Record)
	}
	clock := h.look("YXC8PY").Clock
	assert.True(t, clock.Running)
	assert.Greater(t, clock.Black.Duration(), 9*time.Minute)
}

package client

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/store"
)

// silent is a socket that looks open, and never answers.
type silent struct{}

func (silent) Send([]byte) {}
func (silent) Close()      {}

func TestASilentServerIsGivenUpButNotForOurOwnStall(t *testing.T) {
	c := Look(func(string, *Inbox) Socket { return silent{} }, store.Live{Server: "https://example.org/", Code: "K7PX3M"})
	now := time.Now()
	c.Update(now)
	now = now.Add(time.Minute)
	for range patience / time.Second {
		c.Update(now)
		now = now.Add(time.Second)
	}
	assert.False(t, c.Failed())
	c.Update(now.Add(time.Second))
	assert.True(t, c.Failed())
}

func TestAServersAddressIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		" Example.org ":                           "https://example.org/",
		"example.org/fiverow/index.html":          "https://example.org/fiverow/",
		"https://example.org/fiverow#live=K7PX3M": "https://example.org/fiverow/",
		"wss://example.org/fiverow/live":          "https://example.org/fiverow/",
		"192.168.1.5:8055":                        "http://192.168.1.5:8055/",
		"attic":                                   "http://attic/",
		"attic.local":                             "http://attic.local/",
		"example.org:8055":                        "http://example.org:8055/",
		"ftp://example.org":                       "",
		"two words":                               "",
		"":                                        "",
	} {
		site, ok := ParseSite(typed)
		assert.Equal(t, want, site, typed)
		assert.Equal(t, want != "", ok, typed)
	}
}

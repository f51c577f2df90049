package push

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/server/push/pushtest"
)

// deadEnd stands in for the network, and makes no connection.
type deadEnd struct{ asked int }

var errDeadEnd = errors.New("no network")

func (d *deadEnd) RoundTrip(*http.Request) (*http.Response, error) {
	d.asked++
	return nil, errDeadEnd
}

func TestOnlyKnownServicesGetARequest(t *testing.T) {
	keys, err := NewKeys()
	require.NoError(t, err)
	to := pushtest.Serve(t).Subscription("phone", keys.Public)
	for endpoint, allowed := range map[string]bool{
		"https://fcm.googleapis.com/fcm/send/secret": true, "https://updates.push.services.mozilla.com/wpush/v2/secret": true,
		"https://web.push.apple.com:443/secret": true, "https://wns2.notify.windows.com/w/?token=secret": true,
		"http://flagged.test:9000/secret": true,

		"http://fcm.googleapis.com/": false, "https://fcm.googleapis.com:8443/": false, "https://fcm.googleapis.com.other.test/": false,
		"https://fcm.googleapis.com@other.test/": false, "https://user@fcm.googleapis.com/": false, "https://notpush.apple.com/": false,
		"https://other.test/web.push.apple.com": false, "https://other.test#.push.apple.com": false, "https://x.fcm.googleapis.com/": false,
		"https://[::1%25.push.apple.com]/": false, "https:fcm.googleapis.com": false, "http://flagged.test:9001/": false,
		to.Endpoint: false, "": false,
	} {
		network := &deadEnd{}
		to.Endpoint = endpoint
		sender := Sender{Origins: []string{"http://flagged.test:9000"}, transport: network}
		err := sender.Send(t.Context(), keys, "https://example.org", to, live.Notice{})
		if allowed {
			require.ErrorIs(t, err, errDeadEnd, endpoint)
			assert.NotContains(t, err.Error(), "secret")
		} else {
			require.ErrorIs(t, err, ErrService, endpoint)
			assert.Zero(t, network.asked, endpoint)
		}
	}
}

func TestTheServiceCanDecryptAPushAndEndItsSubscription(t *testing.T) {
	keys, err := NewKeys()
	require.NoError(t, err)
	service := pushtest.Serve(t)
	sender, to := Sender{Origins: []string{service.URL}}, service.Subscription("phone", keys.Public)
	to.Language, to.Player = strings.Repeat("<", longestLabel), strings.Repeat("<", longestLabel)
	notice := live.Notice{
		News: live.Challenged, Code: "K7PX3M", Name: strings.Repeat("<", live.MaxName), Language: to.Language, Player: to.Player,
	}
	for status, want := range map[int32]string{201: "", 404: "has ended", 410: "has ended", 429: "status 429", 307: "status 307"} {
		service.Status.Store(status)
		err := sender.Send(t.Context(), keys, "https://example.org", to, notice)
		if want == "" {
			require.NoError(t, err)
		} else {
			require.ErrorContains(t, err, want)
		}
		got := service.Next()
		assert.Equal(t, notice, got.Notice)
		assert.Equal(t, keys.Public, got.ServerKey)
		assert.Zero(t, service.Waiting(), "no redirect is followed")
	}
	to.P256dh = to.P256dh[4:]
	assert.ErrorIs(t, sender.Check(to), ErrBroken)
}

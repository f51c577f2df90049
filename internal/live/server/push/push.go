// Package push sends Web Push messages. A client chooses the address, so it sends only to the browsers' own push services.
package push

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	"fiverow/internal/live"
)

// services are the hosts of Chrome, Chromium, Firefox, Safari and Edge. One that begins with a dot stands for all below it.
var services = []string{"fcm.googleapis.com", "jmt17.google.com", ".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"}

const (
	longestEndpoint = 2048
	longestLabel    = 32 // a language's code, or a player's
	authBytes       = 16
	// recordSize is the length to which every message is padded. Some services take less than the standard's 4096.
	recordSize = 1024
	// keptFor is how long a service holds a message for a device that is off.
	keptFor  = 7 * 24 * time.Hour
	sendTime = 10 * time.Second
)

// Why a subscription cannot be used.
var (
	ErrService = errors.New("this server sends pushes only to the browsers' own push services, by https")
	ErrBroken  = errors.New("the subscription's keys cannot be used, or a part of it is too long")
	ErrGone    = errors.New("the subscription has ended")
)

// Keys is a pair by which a server signs its pushes.
type Keys struct {
	Public  string `json:"public"`
	Private string `json:"private"`
}

// NewKeys returns a new pair.
func NewKeys() (k Keys, err error) {
	k.Private, k.Public, err = webpush.GenerateVAPIDKeys()
	return k, err
}

// Sender sends pushes. Its zero value serves the browsers' own services.
type Sender struct {
	Origins []string // of further services, such as "http://127.0.0.1:9000"

	transport http.RoundTripper // nil but in tests
}

// Check returns an error if nothing may be sent to a subscription. It makes no connection, and looks up no name.
func (s Sender) Check(to live.Subscription) error {
	if len(to.Endpoint) > longestEndpoint || max(len(to.Language), len(to.Player)) > longestLabel {
		return ErrBroken
	}
	if !s.allows(to.Endpoint) {
		return ErrService
	}
	if _, err := ecdh.P256().NewPublicKey(decode(to.P256dh)); err != nil || len(decode(to.Auth)) != authBytes {
		return ErrBroken
	}
	return nil
}

func (s Sender) allows(endpoint string) bool {
	u, err := url.Parse(endpoint)
	if err != nil || u.User != nil {
		return false
	}
	if slices.Contains(s.Origins, u.Scheme+"://"+u.Host) {
		return true
	}
	host := strings.TrimSuffix(u.Host, ":443")
	plain := strings.Trim(host, "abcdefghijklmnopqrstuvwxyz0123456789-.") == ""
	return u.Scheme == "https" && plain && slices.ContainsFunc(services, func(service string) bool {
		return host == service || service[0] == '.' && strings.HasSuffix(host, service)
	})
}

// decode returns nothing for a text that is no base64, or longer than any key.
func decode(key string) []byte {
	const longestKey = 88
	data, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(key, "="))
	if err != nil || len(key) > longestKey {
		return nil
	}
	return data
}

// Send encrypts a notice and hands it to the subscription's service, in place of any for the same game that still waits there.
// The contact is an https address at which the service can learn who sends. No error holds the endpoint, which is a secret.
func (s Sender) Send(ctx context.Context, keys Keys, contact string, to live.Subscription, notice live.Notice) error {
	if err := s.Check(to); err != nil {
		return err
	}
	notice.Language, notice.Player = to.Language, to.Player
	message, _ := json.Marshal(notice) // it is all strings
	client := &http.Client{
		Transport: s.transport, Timeout: sendTime,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	address := &webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{Auth: to.Auth, P256dh: to.P256dh}}
	answer, err := webpush.SendNotificationWithContext(ctx, message, address, &webpush.Options{
		HTTPClient: client, RecordSize: recordSize, Subscriber: contact, Topic: notice.Code, TTL: int(keptFor.Seconds()),
		Urgency: webpush.UrgencyHigh, VAPIDPublicKey: keys.Public, VAPIDPrivateKey: keys.Private,
	})
	if withAddress, ok := errors.AsType[*url.Error](err); ok {
		return withAddress.Err
	} else if err != nil {
		return err
	}
	defer answer.Body.Close()
	switch status := answer.StatusCode; {
	case status == http.StatusNotFound, status == http.StatusGone:
		return ErrGone
	case status >= http.StatusMultipleChoices:
		return fmt.Errorf("the push service answered with status %d", status)
	}
	return nil
}

// Package pushtest is a push service on loopback, with a browser behind it that decrypts what arrives (RFC 8291).
package pushtest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
)

// Service runs until its test ends.
type Service struct {
	URL    string       // its origin
	Status atomic.Int32 // its answer, if not 201

	tb      testing.TB
	key     *ecdh.PrivateKey
	auth    []byte
	arrived chan Push
}

// Push is a message that has arrived.
type Push struct {
	live.Notice
	Plain     []byte
	Device    string // as in [Service.Subscription]
	ServerKey string // that signed it
}

var text = base64.RawURLEncoding

// Serve starts a service.
func Serve(tb testing.TB) *Service {
	tb.Helper()
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	require.NoError(tb, err)
	s := &Service{tb: tb, key: key, auth: []byte(rand.Text()[:16]), arrived: make(chan Push, 100)}
	s.Status.Store(http.StatusCreated)
	web := httptest.NewServer(http.HandlerFunc(s.take))
	tb.Cleanup(web.Close)
	s.URL = web.URL
	return s
}

// Subscription returns what a browser would give for a server's key. The device is any name for it.
func (s *Service) Subscription(device, serverKey string) live.Subscription {
	return live.Subscription{
		Endpoint: s.URL + "/" + device, P256dh: text.EncodeToString(s.key.PublicKey().Bytes()), Auth: text.EncodeToString(s.auth),
		ServerKey: serverKey,
	}
}

// Waiting returns how many messages have arrived that Next has not returned.
func (s *Service) Waiting() int { return len(s.arrived) }

// Next waits for a message.
func (s *Service) Next() Push {
	s.tb.Helper()
	select {
	case p := <-s.arrived:
		return p
	case <-time.After(30 * time.Second):
		require.FailNow(s.tb, "no push has come")
		return Push{}
	}
}

func (s *Service) take(w http.ResponseWriter, r *http.Request) {
	p := Push{Device: r.URL.Path[1:]}
	body, readErr := io.ReadAll(r.Body)
	var signErr, err error
	p.ServerKey, signErr = s.signer(r.Header.Get("Authorization"))
	p.Plain, err = s.decrypt(body)
	assert.NoError(s.tb, errors.Join(readErr, signErr, err, json.Unmarshal(p.Plain, &p.Notice)))
	assert.Equal(s.tb, "aes128gcm", r.Header.Get("Content-Encoding"))
	w.Header().Set("Location", s.URL+"/redirected")
	w.WriteHeader(int(s.Status.Load()))
	s.arrived <- p
}

// signer checks a request's signature (RFC 8292), and returns the public key.
func (s *Service) signer(authorization string) (string, error) {
	token, key, _ := strings.Cut(strings.TrimPrefix(authorization, "vapid t="), ", k=")
	point, _ := text.DecodeString(key) // the parser refuses what is left of a bad one
	_, err := jwt.Parse(token, func(*jwt.Token) (any, error) {
		return ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point)
	}, jwt.WithAudience(s.URL), jwt.WithExpirationRequired())
	return key, err
}

func (s *Service) decrypt(body []byte) ([]byte, error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 86
	if len(body) < keyEnd {
		return nil, io.ErrUnexpectedEOF
	}
	salt, theirs := body[:saltEnd], body[keyStart:keyEnd]
	sender, err := ecdh.P256().NewPublicKey(theirs)
	if err != nil {
		return nil, err
	}
	// With a sound key and these lengths, none of the steps below fails but the last.
	shared, _ := s.key.ECDH(sender)
	secret, _ := hkdf.Key(sha256.New, shared, s.auth, "WebPush: info\x00"+string(s.key.PublicKey().Bytes())+string(theirs), 32)
	key, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(key)
	gcm, _ := cipher.NewGCM(block)
	padded, err := gcm.Open(nil, nonce, body[keyEnd:], nil)
	return bytes.TrimSuffix(bytes.TrimRight(padded, "\x00"), []byte{2}), err
}

package command_test

import (
	"bufio"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live/server/drill"
	"fiverow/internal/testkit/tools"
)

const name = "five.example.test"

func TestMain(m *testing.M) {
	drill.TakeRole()
	os.Exit(m.Run())
}

// pebble is a certificate authority on loopback. It holds its answers back until it is told where the domain's server listens.
type pebble struct {
	*httptest.Server
	t       *testing.T
	store   *db.MemoryStore
	signer  *ca.CAImpl
	handler http.Handler
	told    chan struct{}
}

var quiet = log.New(io.Discard, "", 0)

func startPebble(t *testing.T, validity time.Duration) *pebble {
	tools.Slow(t, "it starts a server")
	if runtime.GOOS != "linux" {
		t.Skip("the server trusts Pebble through SSL_CERT_FILE, which needs Linux")
	}
	p := &pebble{t: t, store: db.NewMemoryStore(), told: make(chan struct{})}
	p.signer = ca.New(quiet, p.store, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: uint64(validity.Seconds())}})
	p.Server = httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-p.told:
			p.handler.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	}))
	t.Cleanup(p.Close)
	trusted := filepath.Join(t.TempDir(), "pebble.pem")
	require.NoError(t, os.WriteFile(trusted, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: p.Certificate().Raw}), 0o600))
	t.Setenv("SSL_CERT_FILE", trusted)
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	t.Setenv("PEBBLE_AUTHZREUSE", "0")
	return p
}

// validate has Pebble check that the domain's owner listens at these addresses.
func (p *pebble) validate(plain, secure netip.AddrPort) {
	validator := va.New(quiet, int(plain.Port()), int(secure.Port()), true, loopbackDNS(p.t), p.store)
	front := wfe.New(quiet, p.store, validator, p.signer, []string{"pebble.test"}, false, false, 1, 1)
	p.handler = front.Handler()
	close(p.told)
}

// loopbackDNS starts a name server by which every name is 127.0.0.1, and returns its address.
func loopbackDNS(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	names := &dns.Server{Listener: listener, Handler: dns.HandlerFunc(func(w dns.ResponseWriter, asked *dns.Msg) {
		answer := new(dns.Msg).SetReply(asked)
		if q := asked.Question[0]; q.Qtype == dns.TypeA {
			answer.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: q.Qtype, Class: q.Qclass}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(answer)
	})}
	go func() { _ = names.ActivateAndServe() }()
	return listener.Addr().String()
}

// site is fiverow-server with -domain, as a process.
type site struct {
	*drill.Process
	t             *testing.T
	pebble        *pebble
	plain, secure netip.AddrPort
	log           chan logLine
}

type logLine struct{ Level, Msg, HTTP string }

func (p *pebble) serve(data string) *site {
	out, in := io.Pipe()
	s := &site{t: p.t, pebble: p, log: make(chan logLine, 1000)}
	go func() {
		for lines := bufio.NewScanner(out); lines.Scan(); {
			var line logLine
			_ = json.Unmarshal(lines.Bytes(), &line)
			s.log <- line
		}
	}()
	var err error
	s.Process, err = drill.Start(drill.Server, in,
		"-domain", name, "-acme", p.URL+wfe.DirectoryPath, "-addr", "127.0.0.1:0", "-http", "127.0.0.1:0", "-data", data)
	require.NoError(p.t, err)
	p.t.Cleanup(s.Kill)
	s.plain = netip.MustParseAddrPort(s.awaitLog(func(l logLine) bool { return l.HTTP != "" }).HTTP)
	s.secure = netip.MustParseAddrPort("127.0.0.1" + s.URL[len("https://"+name):len(s.URL)-1])
	return s
}

func (s *site) awaitLog(wanted func(logLine) bool) logLine {
	for {
		select {
		case line := <-s.log:
			if wanted(line) {
				return line
			}
		case <-time.After(time.Minute):
			require.FailNow(s.t, "the line is not logged")
		}
	}
}

// browser trusts Pebble's root alone, and finds every host at the site.
func (s *site) browser() *http.Client {
	roots := x509.NewCertPool()
	roots.AddCert(s.pebble.signer.GetRootCert(0).Cert)
	return &http.Client{Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots},
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			if address == name+":80" {
				return new(net.Dialer).DialContext(ctx, network, s.plain.String())
			}
			return new(net.Dialer).DialContext(ctx, network, s.secure.String())
		},
	}}
}

// serial visits the site by plain HTTP, and returns the number of the certificate at which it arrives.
func (s *site) serial(t require.TestingT) string {
	answer, err := s.browser().Get("http://" + name + "/healthz")
	require.NoError(t, err)
	defer answer.Body.Close()
	require.Equal(t, http.StatusOK, answer.StatusCode)
	require.Equal(t, s.URL+"healthz", answer.Request.URL.String())
	return answer.TLS.PeerCertificates[0].SerialNumber.String()
}

func TestADomainGetsACertificateAndKeepsIt(t *testing.T) {
	p, data := startPebble(t, 90*24*time.Hour), t.TempDir()
	s := p.serve(data)
	p.validate(s.plain, s.secure)
	s.awaitLog(func(l logLine) bool { return l.Msg == "has a certificate" })
	first := s.serial(t)

	options := &websocket.DialOptions{HTTPClient: s.browser()}
	socket, _, err := websocket.Dial(t.Context(), s.URL+"live", options) //nolint:bodyclose // the library closes it
	require.NoError(t, err)
	defer func() { _ = socket.CloseNow() }()
	var state struct{ You string }
	require.NoError(t, wsjson.Write(t.Context(), socket, map[string]string{"type": "create", "record": "game: gotoku\n"}))
	require.NoError(t, wsjson.Read(t.Context(), socket, &state))
	assert.Equal(t, "black", state.You)

	_, err = s.browser().Get("https://other.example.test/healthz") //nolint:bodyclose // there is no answer
	assert.ErrorContains(t, err, "tls", "another name gets no certificate")

	s.Kill()
	p.Close()
	assert.Equal(t, first, p.serve(data).serial(t), "a restart needs no authority")
}

func TestACertificateIsRenewedWhileTheServerRuns(t *testing.T) {
	p := startPebble(t, 9*time.Second)
	s := p.serve(t.TempDir())
	p.validate(s.plain, s.secure)
	serials := map[string]bool{}
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		serials[s.serial(c)] = true
		assert.Greater(c, len(serials), 1)
	}, time.Minute, 200*time.Millisecond)
}

func TestADomainThatLeadsElsewhereIsLoggedAsAnError(t *testing.T) {
	p := startPebble(t, time.Hour)
	s := p.serve(t.TempDir())
	elsewhere := httptest.NewServer(http.NotFoundHandler())
	defer elsewhere.Close()
	address := netip.MustParseAddrPort(elsewhere.Listener.Addr().String())
	p.validate(address, address)
	assert.Contains(t, s.awaitLog(func(l logLine) bool { return l.Level == "ERROR" }).Msg, "cannot get a certificate")
}

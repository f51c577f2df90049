package command

import (
	"context"
	"flag"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func parse(args ...string) (*options, error) {
	o := &options{}
	flags := o.flags()
	flags.SetOutput(io.Discard)
	o.Log = slog.New(slog.DiscardHandler)
	return o, flags.Parse(args)
}

func TestFlags(t *testing.T) {
	o, err := parse("-url", "https://example.org/five", "-proxies", "127.0.0.1, 10.0.0.0/8", "-max-watchers", "3")
	require.NoError(t, err)
	assert.Equal(t, "127.0.0.1:8055", o.domain.address())
	assert.Equal(t, "https://example.org/five/", o.URL)
	assert.Equal(t, []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("10.0.0.0/8")}, o.Proxies)
	assert.Equal(t, 3, o.Limits.Watchers)
	for _, wrong := range []string{
		"-url=example.org", "-proxies=nginx", "-log=loud",
		"-domain=https://example.org", "-domain=example.org:443", "-domain=localhost", "-domain=10.0.0.1", "-domain=*.example.org",
	} {
		_, err := parse(wrong)
		assert.Error(t, err, wrong)
	}
}

func TestADomainIsServedOnTheUsualPort(t *testing.T) {
	o, err := parse("-domain", "Fünf.Example.org.")
	require.NoError(t, err)
	assert.Equal(t, ":443", o.domain.address())
	assert.Equal(t, "https://xn--fnf-hoa.example.org/", o.domain.url(&net.TCPAddr{Port: 443}))
}

func TestTheManualNamesEveryFlag(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/reference/server.md")
	require.NoError(t, err)
	new(options).flags().VisitAll(func(f *flag.Flag) {
		assert.True(t, regexp.MustCompile("`-"+f.Name+"[` ]").Match(manual), f.Name)
	})
}

func TestAWrongSetUpIsExplained(t *testing.T) {
	dir := t.TempDir()
	for want, args := range map[string][]string{
		"must not be inside the site": {"-site", dir},
		"the site in":                 {"-site", filepath.Join(dir, "missing")},
		"a limit must be":             {"-max-connections", "0"},
		"write the NATS address":      {"-nats", "nats://anna:secret@127.0.0.1:port"},
	} {
		o, err := parse(append(args, "-addr", "127.0.0.1:0", "-data", filepath.Join(dir, "data"))...)
		require.NoError(t, err)
		err = o.run(t.Context(), "")
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "secret")
	}
}

// lines passes on each line of a log.
type lines chan string

func (l lines) Write(p []byte) (int, error) {
	l <- string(p)
	return len(p), nil
}

func TestItServesTheSiteAndKeepsItsMetricsApart(t *testing.T) {
	site := t.TempDir()
	for _, name := range []string{"index.html", ".secret"} {
		require.NoError(t, os.WriteFile(filepath.Join(site, name), []byte("the page"), 0o600))
	}
	o, err := parse("-addr", "127.0.0.1:0", "-metrics", "127.0.0.1:0", "-site", site, "-data", t.TempDir())
	require.NoError(t, err)
	log := make(lines, 100)
	o.Log = slog.New(slog.NewTextHandler(log, nil))
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error)
	go func() {
		err := o.run(ctx, "")
		close(log)
		done <- err
	}()
	var addresses []string
	for line := range log {
		if strings.Contains(line, "msg=serving") {
			addresses = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindAllString(line, -1)
			break
		}
	}
	require.Len(t, addresses, 2)
	public, private := addresses[0], addresses[1]
	for address, want := range map[string]string{
		public + "/": "the page", public + "/healthz": "ok", public + "/.secret": "404", public + "/metrics": "404",
		private + "/metrics": "fiverow_connections 0",
	} {
		response, err := http.Get("http://" + address)
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		assert.Contains(t, string(body), want, address)
	}
	stop()
	assert.NoError(t, <-done)
}

func TestSubcommandsEndWithAStatus(t *testing.T) {
	t.Setenv("FIVEROW_NATS", "")
	data := t.TempDir()
	file := filepath.Join(t.TempDir(), "games.jsonl")
	for _, c := range []struct {
		status int
		args   []string
	}{
		{2, []string{"backup", "-data", data}},
		{2, []string{"backup", "-data", data, file, file}},
		{2, []string{"save", "-data", data, file}},
		{1, []string{"backup", "-data", data, file}},
		{1, []string{"restore", "-data", data, file}},
		{0, []string{"restore", "../testdata/v1-backup.jsonl", "-data", data}},
		{0, []string{"-data", data, "backup", file}},
		{0, []string{"restore", "-data", data, file}},
		{2, []string{"backup", "-data", data, "-"}},
		{2, []string{"restore", "-data", data, "-"}},
	} {
		assert.Equal(t, c.status, Main(c.args, ""), c.args)
	}
}

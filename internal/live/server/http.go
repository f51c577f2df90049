package server

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"fiverow/internal/live"
)

// Handler returns the site, the WebSocket and /healthz.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	if s.cfg.Site != nil {
		mux.Handle("/", s.cfg.Site)
	}
	mux.HandleFunc("GET /"+live.Path, s.accept)
	mux.HandleFunc("PUT /"+live.KeyPath("{code}"), keepSeat)
	mux.HandleFunc("GET /"+live.KeyPath("{code}"), returnSeat)
	mux.Handle("GET /healthz", s.health)
	return mux
}

// Serve serves [Server.Handler] until the context ends, and then closes the server.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer s.Close()
	s.listening.Store(listener.Addr())
	web := http.Server{
		Handler: s.Handler(), ReadHeaderTimeout: 20 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10,
		ErrorLog: slog.NewLogLogger(s.cfg.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	s.cfg.Log.Info("stopping")
	downloads, cancel := context.WithTimeout(context.Background(), closeTime)
	defer cancel()
	if web.Shutdown(downloads) != nil {
		return web.Close()
	}
	return nil
}

// Metrics returns the page for Prometheus. It is no part of what [Server.Serve] serves.
func (s *Server) Metrics() http.Handler {
	return promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{})
}

// accept turns a request into a client.
func (s *Server) accept(w http.ResponseWriter, r *http.Request) {
	if !s.allowsOrigin(r) {
		s.metrics.refusals.WithLabelValues("origin").Inc()
		s.originWarning.Do(func() {
			s.cfg.Log.Warn("refused a page of another site; a proxy must pass the Host header on, or see -origins",
				"origin", r.Header.Get("Origin"), "host", r.Host)
		})
		http.Error(w, "pages of that site may not play on this server", http.StatusForbidden)
		return
	}
	hijacker := &leanHijacker{ResponseWriter: w}
	socket, err := websocket.Accept(hijacker, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // the origin is checked above
	if err != nil {
		return // Accept has answered
	}
	limits := s.cfg.Limits
	socket.SetReadLimit(limits.MessageBytes)
	c := &client{
		server: s, socket: socket, conn: hijacker.conn, address: s.addressOf(r), site: s.siteFor(r), lifeCheck: rand.N(lifeChecks),
		messages: allowance(limits.Messages, messageWindow), refusals: allowance(limits.Messages, messageWindow),
		reactions: allowance(limits.Reactions, messageWindow), host: r.Host,
	}
	// A browser shows a page nothing of an HTTP error, so the refusal is a message.
	if err := s.admit(c); err != nil {
		c.refuse(0, err)
		c.close(websocket.StatusTryAgainLater, err.Error())
		return
	}
	go c.serve() // returning from here frees the HTTP server's stack and buffers
}

// addressOf returns the address that a request's limits count against. An IPv6 household has a whole /64.
func (s *Server) addressOf(r *http.Request) netip.Prefix {
	address := parseAddress(r.RemoteAddr)
	isProxy := func() bool {
		return slices.ContainsFunc(s.cfg.Proxies, func(p netip.Prefix) bool { return p.Contains(address) })
	}
	forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	if forwarded != "" && len(s.cfg.Proxies) == 0 {
		s.proxyWarning.Do(func() {
			s.cfg.Log.Warn("a request came through a proxy; without -proxies all its clients share one address's limits", "proxy", address)
		})
	}
	// Each proxy adds the address that it saw at the end. What stands before the last stranger may be made up.
	for _, hop := range slices.Backward(strings.Split(forwarded, ",")) {
		earlier := parseAddress(strings.TrimSpace(hop))
		if !isProxy() || !earlier.IsValid() {
			break
		}
		address = earlier
	}
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix
}

// allowsOrigin keeps the pages of other sites out. It ignores ports, which proxies often drop.
// Programs send no origin, and a page cannot set X-Forwarded-Host.
func (s *Server) allowsOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" || slices.Contains(s.cfg.Origins, "*") {
		return true
	}
	page, err := url.Parse(origin)
	if err != nil || page.Hostname() == "" {
		return false
	}
	hosts := slices.Concat([]string{r.Host, s.cfg.URL}, strings.Split(r.Header.Get("X-Forwarded-Host"), ","), s.cfg.Origins)
	return slices.ContainsFunc(hosts, func(host string) bool {
		if whole, err := url.Parse(host); err == nil && whole.Host != "" {
			host = whole.Host
		}
		return strings.EqualFold(hostname(strings.TrimSpace(host)), page.Hostname()) || isLoopback(host) && isLoopback(page.Host)
	})
}

// siteFor returns the address for a client's invitations, or "" if the one that it came by will do.
func (s *Server) siteFor(r *http.Request) string {
	proxied := r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("X-Forwarded-Host") != ""
	if s.cfg.URL == "" && !proxied && (isLoopback(r.Host) || parseAddress(r.Host).IsUnspecified()) {
		if listening, ok := s.listening.Load().(net.Addr); ok {
			return NetworkURL(listening)
		}
	}
	return s.cfg.URL
}

// A page can have the key to its seat kept in a cookie, because Safari erases what a script has stored after seven days
// without a visit, and leaves a server's cookies alone. The server itself keeps nothing.
//
// The cookie names no path. So a browser sends it just to this game's folder, under whatever folder a proxy serves the site.
const (
	seatCookie = "fiverow-seat"
	cookieAge  = 400 * 24 * time.Hour // the most that browsers grant
	longestKey = 64
)

// keepSeat takes a PUT, which a browser does not let another site's page send.
func keepSeat(w http.ResponseWriter, r *http.Request) {
	key, err := io.ReadAll(http.MaxBytesReader(w, r.Body, longestKey))
	cookie := &http.Cookie{
		Name: seatCookie, Value: string(key), MaxAge: int(cookieAge.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	}
	if err != nil || len(key) == 0 || cookie.Valid() != nil {
		http.Error(w, "that is no key", http.StatusBadRequest)
		return
	}
	http.SetCookie(w, cookie)
	w.WriteHeader(http.StatusNoContent)
}

// returnSeat answers with the key that was kept, or with nothing.
func returnSeat(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "text/plain")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
	if cookie, err := r.Cookie(seatCookie); err == nil {
		_, _ = io.WriteString(w, cookie.Value) // a page that has gone needs no answer
	}
}

// parseAddress reads an IP address with or without a port.
func parseAddress(text string) netip.Addr {
	address, _ := netip.ParseAddr(hostname(text))
	return address.Unmap().WithZone("")
}

func hostname(host string) string {
	if name, _, err := net.SplitHostPort(host); err == nil {
		return name
	}
	return strings.Trim(host, "[]")
}

func isLoopback(host string) bool {
	return strings.EqualFold(hostname(host), "localhost") || parseAddress(host).IsLoopback()
}

// LocalURL returns the address at which this machine reaches a listener.
func LocalURL(listening net.Addr) string {
	at, _ := netip.ParseAddrPort(listening.String())
	if at.Addr().IsUnspecified() {
		return fmt.Sprintf("http://127.0.0.1:%d/", at.Port())
	}
	return fmt.Sprintf("http://%s/", listening)
}

// NetworkURL returns the address at which other devices on the network reach a listener, or "" if they cannot.
func NetworkURL(listening net.Addr) string {
	at, _ := netip.ParseAddrPort(listening.String())
	address := at.Addr()
	if address.IsUnspecified() {
		address = bestAddress(interfaceAddresses())
	}
	if !address.IsValid() || address.IsLoopback() {
		return ""
	}
	return "http://" + net.JoinHostPort(address.String(), strconv.Itoa(int(at.Port()))) + "/"
}

// attachment is one of this machine's addresses, and the name of its interface.
type attachment struct {
	name    string
	address netip.Addr
}

func interfaceAddresses() (found []attachment) {
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		if i.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				found = append(found, attachment{i.Name, prefix.Addr()})
			}
		}
	}
	return found
}

// virtualNames begin the names of interfaces that lead to containers, virtual machines and tunnels, where no phone is.
var virtualNames = []string{
	"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd", "cni", "podman",
	"tun", "tap", "utun", "wg", "tailscale", "zt",
}

// bestAddress picks the address that a phone on the home network most likely reaches.
func bestAddress(all []attachment) netip.Addr {
	all = slices.DeleteFunc(all, func(a attachment) bool { return !a.address.IsGlobalUnicast() })
	if len(all) == 0 {
		return netip.Addr{}
	}
	// Each drawback outweighs all that follow it.
	unlikeliness := func(a attachment) (n int) {
		virtual := slices.ContainsFunc(virtualNames, func(v string) bool { return strings.HasPrefix(strings.ToLower(a.name), v) })
		for _, bad := range [...]bool{virtual, !a.address.Is4(), !a.address.IsPrivate(), !strings.HasPrefix(a.address.String(), "192.168.")} {
			n *= 2
			if bad {
				n++
			}
		}
		return n
	}
	return slices.MinFunc(all, func(a, b attachment) int { return cmp.Compare(unlikeliness(a), unlikeliness(b)) }).address
}

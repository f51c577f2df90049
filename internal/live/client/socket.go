package client

import (
	"net/netip"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"fiverow/internal/live"
)

// Dialer begins to open a WebSocket, which then fills the inbox. Each host has its own.
type Dialer func(url string, inbox *Inbox) Socket

// Socket is the sending side of a WebSocket. No method blocks.
type Socket interface {
	// Send queues a text message, also while the socket is still opening.
	Send(message []byte)
	// Close ends the socket after what was sent.
	Close()
}

// inboxLimit bounds what piles up while a page is hidden. Past it the connection counts as lost, and the next brings the whole game.
const inboxLimit = 500

// Inbox holds what a socket has received until the next update. Any goroutine may use it.
type Inbox struct {
	mu       sync.Mutex
	messages []received
	ended    bool
}

type received struct {
	data []byte
	at   time.Time
}

// Put adds a message.
func (in *Inbox) Put(message []byte) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.ended = in.ended || len(in.messages) >= inboxLimit
	if !in.ended {
		in.messages = append(in.messages, received{message, time.Now()})
	}
}

// End reports that the socket has closed, or could not be opened.
func (in *Inbox) End() {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.ended = true
}

// Take returns the next message and how long it has waited. With none it returns nil, and whether no more will come.
func (in *Inbox) Take() (message []byte, waited time.Duration, ended bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.messages) == 0 {
		return nil, 0, in.ended
	}
	next := in.messages[0]
	in.messages = in.messages[1:]
	return next.data, time.Since(next.at), false
}

// ParseSite reads a server's address as people type or paste it, and returns it as "https://example.org/fiverow/".
func ParseSite(text string) (site string, ok bool) {
	text, _, _ = strings.Cut(strings.TrimSpace(text), "#")
	guess := !strings.Contains(text, "://")
	if guess {
		text = "https://" + text
	}
	u, err := url.Parse(text)
	if err != nil || u.Hostname() == "" {
		return "", false
	}
	if guess && isAtHome(u) {
		u.Scheme = "http"
	}
	folder := u.EscapedPath()
	if strings.HasSuffix(folder, ".html") || strings.HasPrefix(u.Scheme, "ws") && path.Base(folder) == live.Path {
		folder = path.Dir(folder)
	}
	scheme := strings.Replace(u.Scheme, "ws", "http", 1)
	if scheme != "http" && scheme != "https" {
		return "", false
	}
	return scheme + "://" + strings.ToLower(u.Host) + strings.TrimSuffix(folder, "/") + "/", true
}

// isAtHome reports whether an address looks like that of a machine on the home network, which has no certificate.
func isAtHome(u *url.URL) bool {
	name := u.Hostname()
	_, err := netip.ParseAddr(name)
	return err == nil || u.Port() != "" && u.Port() != "443" || !strings.Contains(name, ".") || strings.HasSuffix(name, ".local")
}

// OnlyHere reports whether a site's address means nothing to another device.
func OnlyHere(site string) bool {
	u, err := url.Parse(site)
	if err != nil {
		return false
	}
	address, _ := netip.ParseAddr(u.Hostname())
	return u.Hostname() == "localhost" || address.IsLoopback()
}

// HostOf returns the machine that a site's address leads to, with its port. Letters that could pass for others are escaped.
func HostOf(site string) string {
	u, err := url.Parse(site)
	if err != nil {
		return ""
	}
	return strings.Trim(strconv.QuoteToASCII(u.Host), `"`)
}

func socketURL(site string) string { return "ws" + strings.TrimPrefix(site, "http") + live.Path }

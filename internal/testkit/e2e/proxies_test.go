//go:build linux

package e2e

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/tools"
)

// homeName stands for a computer on the home network. A browser is told that it is loopback, but does not trust it as that.
const homeName = "fiverow.test"

// uncompressed spares each test's server the seconds that it takes to compress the programs.
func uncompressed(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("Accept-Encoding")
		site.ServeHTTP(w, r)
	})
}

// relay is a line to a server that can be cut.
type relay struct {
	url string

	mu     sync.Mutex
	server string // its host and port; empty while the line is cut
	open   []net.Conn
}

func newRelay(t testing.TB) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	r := &relay{url: "http://" + listener.Addr().String() + "/"}
	t.Cleanup(func() {
		_ = listener.Close()
		r.cut()
	})
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			r.pass(near)
		}
	}()
	return r
}

func (r *relay) pass(near net.Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.server == "" {
		_ = near.Close()
		return
	}
	far, err := net.Dial("tcp", r.server)
	if err != nil {
		_ = near.Close()
		return
	}
	r.open = append(r.open, near, far)
	forward := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}
	go forward(near, far)
	go forward(far, near)
}

func (r *relay) connect(url string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.server = strings.Trim(strings.TrimPrefix(url, "http:"), "/")
}

// cut ends all connections, and lets no new one through.
func (r *relay) cut() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, conn := range r.open {
		_ = conn.Close()
	}
	r.server = ""
	r.open = nil
}

// behindNginx starts nginx in front of a server, set up as the manual says but without HTTPS, and returns the site's address.
func behindNginx(t testing.TB, server string) string {
	nginx := tools.Need(t, "nginx", "/usr/sbin/nginx")
	manual, err := os.ReadFile("../../../docs/reference/server.md")
	require.NoError(t, err)
	block := regexp.MustCompile("(?s)```nginx\n(.*?)```").FindSubmatch(manual)
	require.NotNil(t, block, "the manual has no nginx block")

	// nginx inherits the socket, so no other program can take its port meanwhile.
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	defer listener.Close()
	socket, err := listener.File()
	require.NoError(t, err)
	defer socket.Close()

	settings := regexp.MustCompile(`ssl_certificate.*`).ReplaceAllString(string(block[1]), "")
	for old, now := range map[string]string{"443 ssl": listener.Addr().String(), "http://127.0.0.1:8055/": server} {
		require.Contains(t, settings, old)
		settings = strings.Replace(settings, old, now, 1)
	}
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		settings += fmt.Sprintf("%s_temp_path %s;\n", kind, kind)
	}
	dir := t.TempDir()
	config := "daemon off; pid nginx.pid; error_log stderr; events {}\nhttp { access_log off; proxy_max_temp_file_size 0;\n" + settings + "}\n"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "nginx.conf"), []byte(config), 0o600))
	cmd := exec.Command(nginx, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	cmd.Env = []string{"NGINX=3;"}
	cmd.ExtraFiles = []*os.File{socket}
	cmd.Stderr = t.Output()
	start(t, cmd)
	return "http://" + listener.Addr().String() + "/fiverow/"
}

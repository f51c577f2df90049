//go:build !js

package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"rsc.io/qr"

	"fiverow/internal/server"
	"fiverow/internal/server/site"
	"fiverow/internal/store"
)

// serve serves the site and live play until it is interrupted.
func serve(files []file, addr, data string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, lasting, err := listen(addr)
	if err != nil {
		return err
	}
	var usual string
	// Players find their games by the address, so each port has its own folder.
	if home := string(store.Home()); lasting && home != "" {
		usual = filepath.Join(home, fmt.Sprint("live-", listener.Addr().(*net.TCPAddr).Port))
	}
	games, cleanUp, err := open(ctx, handler(files), data, usual)
	defer cleanUp()
	if err != nil {
		return err
	}
	fmt.Print(welcome(server.LocalURL(listener.Addr()), server.NetworkURL(listener.Addr())))
	return games.Serve(ctx, listener)
}

// open keeps the games in the chosen folder. With none it takes the usual one, or if that fails a temporary one.
func open(ctx context.Context, files http.Handler, chosen, usual string) (games *server.Server, cleanUp func(), err error) {
	cfg := server.Config{
		Data: cmp.Or(chosen, usual), Site: files, Limits: server.DefaultLimits,
		Log: slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})),
	}
	why := "the port is not fixed, or no data folder is known"
	if cfg.Data != "" {
		if games, err = server.Open(ctx, cfg); err == nil || chosen != "" {
			return games, func() {}, err
		}
		why = err.Error()
	}
	fmt.Fprintf(os.Stderr, "Live games last only until this command stops: %s.\n", why)
	if cfg.Data, err = os.MkdirTemp("", "fiverow-live"); err == nil {
		games, err = server.Open(ctx, cfg)
	}
	return games, func() { _ = os.RemoveAll(cfg.Data) }, err
}

// listen also reports whether the next run will have the same port.
func listen(addr string) (listener net.Listener, lasting bool, err error) {
	if addr != "" {
		listener, err = net.Listen("tcp", addr)
		return listener, !strings.HasSuffix(addr, ":0") && !strings.HasSuffix(addr, ":"), err
	}
	if listener, err := net.Listen("tcp", usualAddress); err == nil {
		return listener, true, nil
	}
	return listen("127.0.0.1:0")
}

func handler(files []file) http.Handler {
	contents := site.Files{}
	for _, f := range files {
		contents[f.Name] = f.data
	}
	return contents.Handler()
}

func welcome(local, network string) string {
	text := "Play Fiverow at " + local + "\n"
	if network != "" {
		text += "On phones in the same network, scan this code or open " + network + "\n" + qrText(network)
	}
	return text
}

// qrText draws a QR code with two rows of squares to a line. It sets black on white, whatever the terminal's colours are.
func qrText(link string) string {
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return ""
	}
	const margin = 4
	blocks := map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
	var b strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		b.WriteString("\x1b[30;107m")
		for x := -margin; x < code.Size+margin; x++ {
			b.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		b.WriteString("\x1b[0m\n")
	}
	return b.String()
}

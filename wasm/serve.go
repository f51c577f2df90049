//go:build !js

package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"rsc.io/qr"

	"fiverow/internal/live/server"
	"fiverow/internal/live/server/site"
	"fiverow/internal/store/kv"
)

var (
	quickMatch = flag.Bool("quick-match", true, "let strangers find each other; -quick-match=false switches it off")
	bestBrotli = flag.Bool(site.BestFlag, true, site.BestUsage)
)

// serve builds the site, and serves it with live play until it is interrupted.
func serve(addr, data string) error {
	listener, err := listen(addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	data, cleanUp, err := folderFor(addr, data)
	if err != nil {
		return err
	}
	defer cleanUp()
	files, err := buildAloud()
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	limits := server.DefaultLimits
	limits.QuickMatch = *quickMatch
	served := handler(files)
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	games, err := server.Open(ctx, server.Config{Data: data, Site: served, Limits: limits, Log: log})
	if err != nil {
		return err
	}
	if *bestBrotli {
		defer served.CompressBehind(data, log)()
	}
	fmt.Print(welcome(server.LocalURL(listener.Addr()), server.NetworkURL(listener.Addr())))
	return games.Serve(ctx, listener)
}

// listen takes no other port than the one asked for, since players find their saved and live games by the address.
func listen(addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w\nStop the program that uses the port, or give another with -addr. Each address has its own saved games", err)
	}
	return listener, nil
}

// folderFor returns the folder of the live games: the chosen one, or else the port's. Nobody comes back to a port picked at random.
func folderFor(addr, chosen string) (folder string, cleanUp func(), err error) {
	if chosen != "" {
		return chosen, func() {}, nil
	}
	asked, err := net.ResolveTCPAddr("tcp", addr)
	if err != nil {
		return "", nil, err
	}
	if asked.Port == 0 {
		fmt.Fprintln(os.Stderr, "Live games last only until this command stops, since the port is not fixed. Give -data to keep them.")
		folder, err = os.MkdirTemp("", "fiverow-live")
		return folder, func() { _ = os.RemoveAll(folder) }, err
	}
	if kv.Home() == "" {
		return "", nil, errors.New("no data folder is known: give -data")
	}
	return filepath.Join(string(kv.Home()), fmt.Sprint("live-", asked.Port)), func() {}, nil
}

func handler(files []file) site.Handler {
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

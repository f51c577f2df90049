//go:build !js

// Command wasm builds the game's website, and serves it or writes it to a folder.
package main

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"
)

// usualAddress is fixed because a browser keeps the saved games by address.
const usualAddress = "127.0.0.1:8055"

func main() {
	out := flag.String("out", "", "write the site to this `folder` and serve nothing")
	addr := flag.String("addr", "", "serve at this `address` (default "+usualAddress+", or a free port if that is taken)")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: go run ./wasm [-addr ADDRESS | -out FOLDER]")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() > 0 || *out != "" && *addr != "" {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*out, *addr); err != nil {
		fmt.Fprintln(os.Stderr, "wasm:", err)
		os.Exit(1)
	}
}

func run(out, addr string) error {
	fmt.Fprintln(os.Stderr, "Building the site…")
	files, err := build()
	if err != nil {
		return err
	}
	if out != "" {
		if err := write(out, files); err != nil {
			return err
		}
		fmt.Println("Wrote the site to", out)
		return nil
	}
	listener, err := listen(addr)
	if err != nil {
		return err
	}
	server := http.Server{Handler: handler(files), ReadHeaderTimeout: time.Minute}
	fmt.Printf("Play Fiverow at http://%s/\n", listener.Addr())
	return server.Serve(listener)
}

func listen(addr string) (net.Listener, error) {
	if addr != "" {
		return net.Listen("tcp", addr)
	}
	if listener, err := net.Listen("tcp", usualAddress); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", "127.0.0.1:0")
}

//go:build !js

// Command wasm builds the game's website, and serves it with live play or writes it to a folder.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
)

// usualAddress is fixed because a browser keeps the saved games by address.
const usualAddress = "127.0.0.1:8055"

func main() {
	out := flag.String("out", "", "write the site to this `folder` and serve nothing")
	addr := flag.String("addr", "", "serve at this `address` (default "+usualAddress+")")
	data := flag.String("data", "", "keep live games in this `folder` (default: one for each port, in Fiverow's data folder)")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: go run ./wasm [-addr ADDRESS] [-data FOLDER] [-quick-match=false] [-best-brotli=false] | -out FOLDER")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() > 0 || *out != "" && *addr+*data != "" {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*out, *addr, *data); err != nil {
		fmt.Fprintln(os.Stderr, "wasm:", err)
		os.Exit(1)
	}
}

func run(out, addr, data string) error {
	if out == "" {
		return serve(cmp.Or(addr, usualAddress), data)
	}
	files, err := buildAloud()
	if err != nil {
		return err
	}
	if err := write(out, files); err != nil {
		return err
	}
	fmt.Println("Wrote the site to", out)
	return nil
}

func buildAloud() ([]file, error) {
	fmt.Fprintln(os.Stderr, "Building the site…")
	return build()
}

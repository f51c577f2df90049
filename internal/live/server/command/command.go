// Package command is fiverow-server's command line. The load command and the tests run it too, as a process of its own.
package command

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"fiverow/internal/live/server"
	"fiverow/internal/live/server/site"
	"fiverow/internal/store/kv"
)

type options struct {
	server.Config
	addr, site, metrics string
	domain              domain
	level               slog.Level
	version, bestBrotli bool
	files               site.Handler
}

// Main runs the server until it is interrupted, or one of its subcommands, and returns the exit status.
func Main(args []string, version string) int {
	var o options
	flags := o.flags()
	words, err := parseAll(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case len(words) > 0 && (len(words) != 2 || subcommands[words[0]] == nil):
		flags.Usage()
		return 2
	case o.version:
		fmt.Println("fiverow-server", version)
		return 0
	}
	o.Log = slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: o.level}))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second signal ends the process at once
	if len(words) > 0 {
		return o.runSubcommand(ctx, words[0], words[1])
	}
	if err := o.run(ctx, version); err != nil {
		o.Log.Error("cannot serve", "error", err)
		return 1
	}
	o.Log.Info("stopped")
	return 0
}

// parseAll reads flags wherever they stand, and returns the other words.
func parseAll(flags *flag.FlagSet, args []string) (words []string, err error) {
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return words, err
		}
		words = append(words, flags.Arg(0))
		args = flags.Args()[1:]
	}
}

func (o *options) flags() *flag.FlagSet {
	f := flag.NewFlagSet("fiverow-server", flag.ContinueOnError)
	f.Usage = func() {
		fmt.Fprintln(f.Output(), "Usage: fiverow-server [-addr ADDRESS] [-domain NAME] [-data FOLDER] [-site FOLDER] [-nats URL] [more flags]")
		fmt.Fprintln(f.Output(), "       fiverow-server backup [-data FOLDER | -nats URL] FILE")
		fmt.Fprintln(f.Output(), "       fiverow-server restore [-data FOLDER | -nats URL] FILE")
		f.PrintDefaults()
	}
	f.StringVar(&o.addr, "addr", "", "serve at this `address` (default: 127.0.0.1:8055, or with -domain :443)")
	o.domain.addFlags(f)
	f.StringVar(&o.Data, "data", "", "keep the games in this `folder` (default: server, in Fiverow's data folder)")
	f.StringVar(&o.site, "site", "", "serve the site in this `folder` (default: site, beside the program)")
	f.BoolVar(&o.bestBrotli, site.BestFlag, true, site.BestUsage)
	f.StringVar(&o.NATS, "nats", "", "keep the games in the NATS cluster at these `URLs`, with commas between (default: $FIVEROW_NATS)")
	f.IntVar(&o.Replicas, "replicas", 0, "copies of each game in NATS (default: 3 in a cluster, or else 1)")
	f.StringVar(&o.metrics, "metrics", "", "serve Prometheus metrics at this `address`, under /metrics (default: nowhere)")
	f.TextVar(&o.level, "log", slog.LevelInfo, "the lowest `level` to log: debug, info, warn or error")
	f.BoolVar(&o.version, "version", false, "print the version")
	f.Func("url", "the site's public `address`, for invitations (default: the one that the player came by)", func(text string) error {
		if u, err := url.Parse(text); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || strings.ContainsAny(text, "?#") {
			return errors.New("write it like https://example.org/fiverow/")
		}
		o.URL = strings.TrimSuffix(strings.TrimSuffix(text, "/index.html"), "/") + "/"
		return nil
	})
	f.Func("origins", "other `hosts` whose pages may play here, with commas between, or *", func(text string) error {
		o.Origins = append(o.Origins, list(text)...)
		return nil
	})
	f.Func("push-origins", "push `services` beside the browsers' own, with commas between", func(text string) error {
		for _, item := range list(text) {
			u, err := url.Parse(item)
			if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || strings.Trim(u.RequestURI(), "/") != "" {
				return errors.New("write it like https://push.example.org")
			}
			o.PushOrigins = append(o.PushOrigins, u.Scheme+"://"+u.Host)
		}
		return nil
	})
	f.Func("proxies", "believe X-Forwarded-For from these `addresses` or networks, with commas between", func(text string) error {
		for _, item := range list(text) {
			network, err := netip.ParsePrefix(item)
			if address, notOne := netip.ParseAddr(item); notOne == nil {
				network = netip.PrefixFrom(address, address.BitLen())
			} else if err != nil {
				return errors.New("write it like 127.0.0.1 or 10.0.0.0/8")
			}
			o.Proxies = append(o.Proxies, network)
		}
		return nil
	})
	o.Limits = server.DefaultLimits
	o.Limits.AddFlags(f)
	return f
}

func list(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

// findStore fills in where the games are, if no flag says it.
func (o *options) findStore() error {
	o.NATS = cmp.Or(o.NATS, os.Getenv("FIVEROW_NATS"))
	if o.NATS != "" || o.Data != "" {
		return nil
	}
	if kv.Home() == "" {
		return errors.New("no data folder is known: give -data")
	}
	o.Data = filepath.Join(string(kv.Home()), "server")
	return nil
}

func (o *options) run(ctx context.Context, version string) error {
	if err := o.findStore(); err != nil {
		return err
	}
	if err := o.loadSite(); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", cmp.Or(o.addr, o.domain.address()))
	if err != nil {
		return err
	}
	defer listener.Close()
	games, err := server.Open(ctx, o.Config)
	if err != nil {
		return err
	}
	defer games.Close()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	metrics := http.NewServeMux()
	metrics.Handle("GET /metrics", games.Metrics())
	metricsAddr, err := serveBeside(ctx, o.metrics, metrics)
	if err != nil {
		return err
	}
	address := server.LocalURL(listener.Addr())
	if o.domain.name != "" {
		address = o.domain.url(listener.Addr())
		listener, err = o.secure(ctx, listener)
		if err != nil {
			return err
		}
	}
	if o.bestBrotli {
		defer o.files.CompressBehind(o.Data, o.Log)()
	}
	fmt.Println("Serving Fiverow at", address)
	o.Log.Info("serving", "version", version, "address", listener.Addr().String(),
		"site", o.site, "data", o.Data, "cluster", o.NATS != "", "metrics", metricsAddr)
	return games.Serve(ctx, listener)
}

// serveBeside serves at a further address, if one is given, until the context ends. It returns the address with its port.
func serveBeside(ctx context.Context, address string, handler http.Handler) (string, error) {
	if address == "" {
		return "", nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return "", err
	}
	web := &http.Server{Handler: handler, ReadTimeout: time.Minute}
	context.AfterFunc(ctx, func() { _ = web.Close() })
	go func() { _ = web.Serve(listener) }() // it ends with Close
	return listener.Addr().String(), nil
}

func (o *options) loadSite() error {
	if o.site == "" {
		program, _ := os.Executable()
		program, _ = filepath.EvalSymlinks(program)
		beside := filepath.Join(filepath.Dir(program), "site")
		if _, err := os.Stat(filepath.Join(beside, "index.html")); errors.Is(err, os.ErrNotExist) {
			o.Log.Warn("serving live games without a site: there is none beside the program, and no -site")
			return nil
		}
		o.site = beside
	}
	public, _ := filepath.Abs(o.site)
	private, _ := filepath.Abs(o.Data)
	if inside, err := filepath.Rel(public, private); o.Data != "" && err == nil && filepath.IsLocal(inside) {
		return errors.New("the data folder must not be inside the site, where anyone could read it")
	}
	files, err := site.Load(os.DirFS(o.site))
	if err != nil {
		return fmt.Errorf("the site in %s: %w", o.site, err)
	}
	o.files = files.Handler()
	o.Site = o.files
	return nil
}

// Command fiverow-load starts a server on loopback, plays many games or rooms on it at once, and reports how it held.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"fiverow/internal/live/server/drill"
)

// startMoves is the most moves that a first game starts from, so that a short run meets games of every age.
const startMoves = 80

type load struct {
	games, rate    int
	rooms, players int // in place of games
	time           time.Duration
}

func main() {
	drill.TakeRole()
	var l load
	flag.IntVar(&l.games, "games", 5000, "games at once, each with two connections")
	flag.IntVar(&l.rooms, "rooms", 0, "Swiss rooms at once in place of -games, each with a host who watches every board")
	flag.IntVar(&l.players, "players", 30, "players in each room")
	flag.IntVar(&l.rate, "rate", 1000, "moves a second, in all games together")
	flag.DurationVar(&l.time, "time", 40*time.Second, "how long to measure, once all games have begun")
	flag.Parse()
	if flag.NArg() > 0 || l.games < 1 || l.rooms < 0 || l.players < 2 || l.rate < 1 || l.time <= 0 {
		flag.Usage()
		os.Exit(2)
	}
	debug.SetGCPercent(400) // we share the processor with the server, but not its memory
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := l.run(ctx, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "fiverow-load:", err)
		os.Exit(1)
	}
}

func (l load) run(ctx context.Context, out io.Writer) error {
	data, err := os.MkdirTemp("", "fiverow-load")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	// All the players have one address.
	const many = "1000000"
	args := []string{
		"-addr", "127.0.0.1:0", "-data", data, "-log", "error", "-max-new-games", many, "-max-connections", many,
		"-max-address-connections", many, "-max-new-rooms", many,
	}
	server, err := drill.Start(drill.Server, os.Stderr, args...)
	if err != nil {
		return err
	}
	defer server.Kill()
	tables := make([]drill.Play, cmp.Or(l.rooms, l.games))
	for i := range tables {
		tables[i] = drill.NewTable(uint64(i), server.URL)
		if l.rooms > 0 {
			tables[i] = drill.NewRoom(uint64(i), l.players, server.URL)
		}
		defer tables[i].Close()
	}
	if err := l.play(ctx, out, server, tables); err != nil {
		return err
	}

	server.Kill()
	again, err := drill.Start(drill.Server, os.Stderr, args...)
	if err != nil {
		return err
	}
	defer again.Kill()
	games, err := drill.Verify(ctx, again.URL, tables...)
	if err == nil {
		fmt.Fprintf(out, "lost moves:       none, in %d games read back after a kill and a restart\n", games)
	}
	return err
}

// sample is a move: when it was due, and how much later both players had it.
type sample struct {
	due   time.Time
	delay time.Duration
}

func (l load) play(ctx context.Context, out io.Writer, server *drill.Process, tables []drill.Play) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var seated, playing sync.WaitGroup
	seated.Add(len(tables))
	startSlots := make(chan struct{}, 32)
	over := make(chan struct{})
	samples := make([][]sample, len(tables))
	for i, t := range tables {
		playing.Go(func() {
			startSlots <- struct{}{}
			err := t.Begin(ctx, startMoves)
			<-startSlots
			seated.Done()
			if err == nil {
				samples[i], err = l.keepMoving(ctx, t, over)
			}
			if err != nil {
				fail(err)
			}
		})
	}
	seated.Wait()
	from := time.Now()
	busyBefore, _, _ := server.Usage()
	select {
	case <-time.After(l.time):
	case <-ctx.Done():
	}
	took := time.Since(from)
	busy, peak, usageErr := server.Usage()
	close(over)
	playing.Wait()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}

	var delays []time.Duration
	for _, s := range slices.Concat(samples...) {
		if s.due.Add(s.delay).After(from) {
			delays = append(delays, s.delay)
		}
	}
	slices.Sort(delays)
	if len(delays) == 0 {
		return errors.New("no move was made in that time")
	}
	cuts := 0
	for _, t := range tables {
		cuts += t.Cuts()
	}
	percentile := func(p int) float64 { return delays[(len(delays)*p+99)/100-1].Seconds() * 1000 }
	if l.rooms > 0 {
		fmt.Fprintf(out, "rooms at once:    %d, of %d players\n", l.rooms, l.players)
	} else {
		fmt.Fprintf(out, "games at once:    %d\n", l.games)
	}
	fmt.Fprintf(out, "moves a second:   %.0f (%d in %.0f s)\n", float64(len(delays))/took.Seconds(), len(delays), took.Seconds())
	fmt.Fprintf(out, "to the opponent:  median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n",
		percentile(50), percentile(99), percentile(100))
	if usageErr == nil {
		fmt.Fprintf(out, "server:           %d MB at the peak, %.2f cores\n", peak/1e6, (busy-busyBefore).Seconds()/took.Seconds())
	}
	fmt.Fprintf(out, "lost connections: %d\n", cuts)
	return nil
}

// keepMoving plays to a timetable. A move's delay counts from when it was due, so a stall shows in every move that it holds up.
func (l load) keepMoving(ctx context.Context, t drill.Play, over <-chan struct{}) (samples []sample, err error) {
	period := max(1, time.Duration(cmp.Or(l.rooms, l.games))*time.Second/time.Duration(l.rate))
	for due := time.Now().Add(rand.N(period)); ; due = due.Add(period) {
		select {
		case <-over:
			return samples, nil
		case <-time.After(time.Until(due)):
		}
		if err := t.Step(ctx); err != nil {
			return nil, err
		}
		samples = append(samples, sample{due, time.Since(due)})
		if !t.Playing() {
			if err := t.Begin(ctx, 0); err != nil {
				return nil, err
			}
		}
	}
}

package server

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"
)

type metrics struct {
	registry            *prometheus.Registry
	games, moves, syncs prometheus.Counter
	refusals, pushes    *prometheus.CounterVec
	writes              prometheus.Histogram
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(prometheus.WrapRegistererWithPrefix("fiverow_", registry))
	gauge := func(name, help string, read func() int) {
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 {
			s.mu.Lock()
			defer s.mu.Unlock()
			return float64(read())
		})
	}
	counter := func(name, help string) prometheus.Counter {
		return with.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	gauge("connections", "Open WebSockets.", func() int { return len(s.clients) })
	gauge("open_games", "Games with a client on this server.", func() int { return len(s.tables) })
	gauge("open_rooms", "Rooms and lines for a quick match with a client on this server.", func() int { return len(s.halls) })
	return &metrics{
		registry: registry,
		games:    counter("games_created_total", "Games created."),
		moves:    counter("moves_total", "Moves stored."),
		syncs:    counter("resyncs_total", "Times that all open games were read again, at the start and after lost news."),
		refusals: with.NewCounterVec(prometheus.CounterOpts{Name: "refusals_total", Help: "Refused requests and connections."},
			[]string{"cause"}),
		pushes: with.NewCounterVec(prometheus.CounterOpts{Name: "pushes_total", Help: "Pushes that were due."}, []string{"outcome"}),
		writes: with.NewHistogram(prometheus.HistogramOpts{
			Name: "store_write_seconds", Help: "Time to store a change.", Buckets: prometheus.ExponentialBuckets(.0005, 2, 14),
		}),
	}
}

// health answers /healthz by writing to the store. Those who ask at once share one write, and the writes are paced.
type health struct {
	server *Server
	checks singleflight.Group
	pace   *rate.Limiter
}

func newHealth(s *Server) *health {
	return &health{server: s, pace: rate.NewLimiter(rate.Every(100*time.Millisecond), 1)}
}

func (h *health) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	_, err, _ := h.checks.Do("", func() (any, error) { return nil, h.check() })
	if err != nil {
		h.server.storeWarning.Do(func() { h.server.cfg.Log.Error("the store cannot take a move", "error", err) })
		http.Error(w, "the store cannot take a move", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

func (h *health) check() error {
	s := h.server
	ctx, cancel := context.WithTimeout(s.ctx, attemptTime)
	defer cancel()
	if err := h.pace.Wait(ctx); err != nil {
		return err
	}
	if s.alone() {
		if err := s.store.embedded.check(); err != nil {
			return err
		}
	}
	return s.pulse.beat(ctx, 0, outage)
}

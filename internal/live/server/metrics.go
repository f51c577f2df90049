package server

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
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

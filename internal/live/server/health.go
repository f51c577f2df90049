package server

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"
)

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

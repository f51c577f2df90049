// Package livetest runs the real server on a loopback port, for the tests of its clients.
package livetest

import (
	"context"
	"log/slog"
	"net"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/live/server"
)

// Server runs until it is stopped or its test ends.
type Server struct {
	URL    string
	Config server.Config // for the next Start
	Stop   func()

	tb      testing.TB
	address string
}

// Serve starts a server with no games and the usual limits, but for the changes.
func Serve(tb testing.TB, changes ...func(*server.Config)) *Server {
	tb.Helper()
	s := &Server{
		tb: tb, address: "127.0.0.1:0",
		Config: server.Config{Data: tb.TempDir(), Limits: server.DefaultLimits, Log: slog.New(slog.DiscardHandler)},
	}
	for _, change := range changes {
		change(&s.Config)
	}
	s.Start()
	return s
}

// Start starts a server that was stopped, at the same address.
func (s *Server) Start() {
	s.tb.Helper()
	running, err := server.Open(s.tb.Context(), s.Config)
	require.NoError(s.tb, err)
	listener, err := net.Listen("tcp", s.address)
	require.NoError(s.tb, err)
	s.address = listener.Addr().String()
	s.URL = server.LocalURL(listener.Addr())
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- running.Serve(ctx, listener) }()
	s.Stop = sync.OnceFunc(func() {
		cancel()
		require.NoError(s.tb, <-served)
	})
	s.tb.Cleanup(s.Stop)
}

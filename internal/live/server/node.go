package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"strings"
	"sync/atomic"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"
)

// node is one run of NATS inside this process. It stops when its life ends.
type node struct {
	server  *natsserver.Server
	life    context.Context
	end     context.CancelCauseFunc
	stopped chan struct{}
	ready   atomic.Bool

	folder folder
	log    *slog.Logger
}

// startNode runs NATS on a folder, at a port of loopback that takes only clients with the token.
// With an error it may still return a node, which has let go of the folder only when it has stopped.
func startNode(ctx context.Context, f folder, token string, log *slog.Logger) (*node, error) {
	server, err := natsserver.NewServer(&natsserver.Options{
		Host: "127.0.0.1", Port: natsserver.RANDOM_PORT, Authorization: token, NoSigs: true, JetStream: true, StoreDir: string(f),
		SyncAlways:        true,              // or a power cut could lose two minutes of confirmed moves
		JetStreamMaxStore: math.MaxInt64 / 2, // or the room that the disk has now would be the limit for good
	})
	if err != nil {
		return nil, err
	}
	n := &node{server: server, stopped: make(chan struct{}), folder: f, log: log}
	n.life, n.end = context.WithCancelCause(context.Background())
	server.SetLogger(n, false, false)
	started := make(chan bool, 1)
	go func() {
		defer close(n.stopped)
		server.Start()
		started <- n.life.Err() == nil && server.ReadyForConnections(startTime)
		<-n.life.Done()
		server.Shutdown()
		server.WaitForShutdown()
	}()
	select {
	case ready := <-started:
		n.ready.Store(ready)
	case <-time.After(startTime):
	case <-ctx.Done():
	}
	if !n.ready.Load() {
		n.end(errors.New("the store did not start"))
	}
	return n, context.Cause(n.life)
}

// during returns a context that also ends with the node, which then answers nothing more.
func (n *node) during(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	forget := context.AfterFunc(n.life, cancel)
	return ctx, func() {
		forget()
		cancel()
	}
}

// stop ends the node, and waits as long as for a request.
func (n *node) stop() error {
	n.end(nil)
	select {
	case <-n.stopped:
		return nil
	case <-time.After(requestTime):
		return errors.New("the store does not stop")
	}
}

// inspect reads the node's files. If they are damaged it keeps them as they are, and ends the node so that they get repaired.
func (n *node) inspect() (survey, error) {
	found, err := n.folder.survey()
	if err != nil || !found.damaged() {
		return found, err
	}
	err = errDamagedStore
	for _, hole := range found.Holes {
		err = errors.Join(err, hole.Keep())
	}
	n.end(err)
	return found, err
}

// The rest is NATS's logger.

// filesPrefix begins what NATS says of its files.
const filesPrefix = "Filestore"

func (*node) Noticef(string, ...any) {}
func (*node) Debugf(string, ...any)  {}
func (*node) Tracef(string, ...any)  {}

func (n *node) Warnf(format string, args ...any) {
	detail := fmt.Sprintf(format, args...)
	n.log.Info("store", "detail", detail) // such as that it rebuilds its index after a kill
	// NATS warns of a block that it cannot read just before it cuts the file off, and waits for this call.
	if n.ready.Load() && strings.HasPrefix(detail, filesPrefix) {
		_, _ = n.inspect() // damage is logged when the node has ended
	}
}

func (n *node) Errorf(format string, args ...any) {
	detail := fmt.Sprintf(format, args...)
	n.log.Error("store", "detail", detail)
	// NATS gives no answer to a write that failed, and tells only its log.
	if n.ready.Load() && strings.HasPrefix(detail, filesPrefix) {
		n.end(errors.New(detail))
	}
}

func (n *node) Fatalf(format string, args ...any) { n.end(fmt.Errorf(format, args...)) }

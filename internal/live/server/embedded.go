package server

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// reopenPause is the time between two attempts to open a store that has failed.
const reopenPause = time.Second

var errFolderTaken = errors.New("another server is using the data folder")

// embedded keeps NATS running on the data folder. After one failed write NATS refuses all others, so it is then started anew.
type embedded struct {
	cfg    Config
	folder folder
	token  string
	node   atomic.Pointer[node] // the latest, which may have ended

	lock    *flock.Flock
	life    context.Context // ends when the store closes
	cancel  context.CancelFunc
	keeping sync.WaitGroup
}

// embed takes the data folder, repairs it if need be, and opens the store in it.
func embed(ctx context.Context, cfg Config) (*store, error) {
	e := &embedded{cfg: cfg, folder: folder(cfg.Data), token: rand.Text()}
	if err := os.MkdirAll(cfg.Data, 0o700); err != nil {
		return nil, err
	}
	e.lock = flock.New(e.folder.path(lockFile))
	locked, err := e.lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, fmt.Errorf("%w %s: stop it, or give another folder with -data", errFolderTaken, cfg.Data)
	}
	e.life, e.cancel = context.WithCancel(context.Background())
	if err := e.open(ctx); err != nil {
		e.close()
		return nil, err
	}
	conn, err := nats.Connect("", nats.InProcessServer(e), nats.Token(e.token), nats.NoEcho(),
		nats.MaxReconnects(-1), nats.ReconnectWait(50*time.Millisecond), nats.ReconnectBufSize(-1),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { cfg.Log.Warn("store", "error", err) }))
	if err != nil {
		e.close()
		return nil, err
	}
	e.keeping.Go(func() { e.keep(e.life) })
	s := newStore(conn)
	s.embedded = e
	s.batchWrites(e.life)
	return s, nil
}

// InProcessConn connects to the latest node, so that one client connection lasts through all of them.
func (e *embedded) InProcessConn() (net.Conn, error) {
	n := e.node.Load()
	if n.life.Err() != nil {
		return nil, context.Cause(n.life)
	}
	return n.server.InProcessConn()
}

// open starts a node, but only on files that it will not harm.
func (e *embedded) open(ctx context.Context) error {
	before := e.node.Load()
	if before != nil {
		if err := before.stop(); err != nil {
			return err
		}
	}
	if err := e.folder.checkRoom(); err != nil {
		return err
	}
	if err := e.folder.prepare(ctx, e.cfg, before != nil); err != nil {
		return err
	}
	n, err := startNode(ctx, e.folder, e.token, e.cfg.Log)
	if n != nil {
		e.node.Store(n)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(e.folder.path(addressFile), fmt.Appendf(nil, "nats://%s@%s", e.token, n.server.Addr()), 0o600)
}

// keep opens the store again whenever its node ends.
func (e *embedded) keep(ctx context.Context) {
	for {
		life := e.node.Load().life
		select {
		case <-ctx.Done():
			return
		case <-life.Done():
		}
		e.cfg.Log.Error("the store failed", "error", context.Cause(life))
		e.reopen(ctx)
	}
}

func (e *embedded) reopen(ctx context.Context) {
	var told string
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(reopenPause):
		}
		err := e.open(ctx)
		if err == nil {
			e.cfg.Log.Warn("the store is open again")
			return
		}
		if err.Error() != told && ctx.Err() == nil {
			told = err.Error()
			e.cfg.Log.Error("the store cannot be opened yet", "error", err)
		}
	}
}

// check returns why the store could not take a move now.
func (e *embedded) check() error {
	if err := context.Cause(e.node.Load().life); err != nil {
		return err
	}
	return e.folder.checkRoom()
}

func (e *embedded) close() {
	e.cancel()
	e.keeping.Wait()
	if n := e.node.Load(); n != nil {
		if err := n.stop(); err != nil {
			e.cfg.Log.Error("store", "error", err)
			return // and the folder stays locked while NATS may write to it
		}
	}
	_ = os.Remove(e.folder.path(addressFile)) // it is read only while the folder is locked
	_ = e.lock.Unlock()                       // the end of the process frees it too
}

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

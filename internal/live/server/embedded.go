package server

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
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

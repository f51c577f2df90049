package server

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// embed runs NATS inside this process, with no port open, and returns a connection to it and the way to stop it.
func embed(dir string, log *slog.Logger) (conn *nats.Conn, stop func(), err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, nil, err
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, nil, err
	} else if !locked {
		return nil, nil, fmt.Errorf("another server is using the data folder %s", dir)
	}
	node, err := natsserver.NewServer(&natsserver.Options{
		DontListen: true, NoSigs: true, JetStream: true, StoreDir: dir,
		SyncAlways: true, // or a power cut could lose two minutes of confirmed moves
	})
	if err != nil {
		return nil, nil, errors.Join(err, lock.Unlock())
	}
	logger := &natsLogger{log: log}
	node.SetLogger(logger, false, false)
	stop = func() {
		node.Shutdown()
		node.WaitForShutdown()
		_ = lock.Unlock() // the end of the process frees it too
	}
	if node.Start(); logger.fatal.Load() != nil {
		err = *logger.fatal.Load()
	} else if !node.ReadyForConnections(time.Minute) {
		err = errors.New("the store did not start")
	} else {
		conn, err = nats.Connect("", nats.InProcessServer(node), nats.NoEcho(), nats.MaxReconnects(-1))
	}
	if err != nil {
		stop()
		return nil, nil, err
	}
	return conn, stop, nil
}

// natsLogger passes the embedded server's troubles on to our log.
type natsLogger struct {
	log   *slog.Logger
	fatal atomic.Pointer[error]
}

func (*natsLogger) Noticef(string, ...any) {}
func (*natsLogger) Debugf(string, ...any)  {}
func (*natsLogger) Tracef(string, ...any)  {}

func (l *natsLogger) Warnf(format string, args ...any) {
	l.log.Info("store", "detail", fmt.Sprintf(format, args...)) // such as that it rebuilds its index after a kill
}

func (l *natsLogger) Errorf(format string, args ...any) {
	l.log.Error("store", "detail", fmt.Sprintf(format, args...))
}

func (l *natsLogger) Fatalf(format string, args ...any) {
	l.fatal.Store(new(fmt.Errorf(format, args...)))
	l.Errorf(format, args...)
}

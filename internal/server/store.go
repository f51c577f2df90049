package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	bucket         = "fiverow"
	keySubject     = "$KV." + bucket + "." // and the key
	changedSubject = "fiverow.changed."    // and the key
	// attemptTime is how long to wait for one answer. A cluster that has lost its leader gives none.
	attemptTime = 2 * time.Second
)

var errConflict = errors.New("the value has changed since it was read")

// store is the key-value bucket in NATS JetStream that holds each game under its code.
type store struct {
	conn     *nats.Conn
	js       jetstream.JetStream
	kv       jetstream.KeyValue
	patience time.Duration // for one attempt
	writes   chan write    // nil unless they are batched
}

// entry is a stored value. A key that has none has revision 0.
type entry struct {
	value    []byte
	revision uint64
}

// connect reaches a NATS cluster, and goes on trying whenever the connection is lost.
func connect(urls string, log *slog.Logger) (*nats.Conn, error) {
	conn, err := nats.Connect(urls, nats.Name("fiverow-server"), nats.NoEcho(),
		nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.ReconnectWait(250*time.Millisecond),
		nats.PingInterval(2*time.Second), nats.FlusherTimeout(attemptTime),
		nats.ReconnectBufSize(-1), // or a write that we gave up on could arrive much later
		nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { log.Warn("lost NATS", "error", err) }),
		nats.ReconnectHandler(func(c *nats.Conn) { log.Info("reached NATS", "node", c.ConnectedAddr()) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS", "error", err) }),
	)
	if _, ok := errors.AsType[*url.Error](err); ok { // its text would put a password in the log
		err = errors.New("write the NATS address like nats://10.0.0.1:4222")
	}
	return conn, err
}

// openStore makes the bucket if there is none, and waits for a cluster that is still starting.
func openStore(ctx context.Context, conn *nats.Conn, cfg Config) (*store, error) {
	js, err := jetstream.New(conn)
	if err != nil {
		return nil, err
	}
	s := &store{conn: conn, js: js, patience: attemptTime}
	if cfg.NATS == "" {
		s.patience = startTime // nothing gets lost inside one process, so asking again would only add to a backlog
	}
	open := func(ctx context.Context) error {
		if !conn.IsConnected() {
			return nats.ErrDisconnected // and we could not tell a cluster from one node
		}
		replicas := cfg.Replicas
		if replicas == 0 && conn.ConnectedClusterName() != "" {
			replicas = 3
		}
		// This is the stream that CreateKeyValue makes, but without AllowDirect, which lets a replica that lags answer a read.
		_, err := js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
			Name: "KV_" + bucket, Subjects: []string{keySubject + ">"}, Replicas: replicas,
			MaxMsgsPerSubject: 1, MaxAge: cfg.Limits.Expiry, Discard: jetstream.DiscardNew, AllowRollup: true, DenyDelete: true,
			AllowAtomicPublish: cfg.NATS == "",
			RePublish:          &jetstream.RePublish{Source: keySubject + ">", Destination: changedSubject + ">"},
		})
		if err == nil {
			s.kv, err = js.KeyValue(ctx, bucket)
		}
		return err
	}
	var told string
	err = s.retry(ctx, func(ctx context.Context) error {
		err := open(ctx)
		if err != nil && err.Error() != told {
			told = err.Error()
			cfg.Log.Warn("waiting for NATS", "error", err)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("NATS JetStream is not ready: %w", errors.Join(err, conn.LastError()))
	}
	return s, nil
}

// retry calls try until it succeeds or the context ends.
func (s *store) retry(ctx context.Context, try func(context.Context) error) error {
	for {
		attempt, cancel := context.WithTimeout(ctx, s.patience)
		err := try(attempt)
		if cancel(); err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(100 * time.Millisecond):
		}
	}
}

func (s *store) get(ctx context.Context, key string) (e entry, err error) {
	err = s.retry(ctx, func(ctx context.Context) error {
		found, err := s.kv.Get(ctx, key)
		if err == nil {
			e = entry{found.Value(), found.Revision()}
		} else if !errors.Is(err, jetstream.ErrKeyNotFound) {
			return err
		}
		return nil
	})
	return e, err
}

// put replaces the given revision, and returns once the value is on disk. It gives errConflict if that is not the latest.
func (s *store) put(ctx context.Context, key string, value []byte, replaces uint64) (entry, error) {
	var revision uint64
	attempts, conflict := 0, false
	err := s.retry(ctx, func(ctx context.Context) (err error) {
		attempts++
		revision, err = s.update(ctx, key, value, replaces)
		if api, ok := errors.AsType[*jetstream.APIError](err); ok && api.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence {
			conflict = true
			return nil
		}
		return err
	})
	switch {
	case err != nil:
		return entry{}, err
	case !conflict:
		return entry{value, revision}, nil
	case attempts > 1: // an earlier attempt may have been stored, and only its answer lost
		if e, err := s.get(ctx, key); err != nil || bytes.Equal(e.value, value) {
			return e, err
		}
	}
	return entry{}, errConflict
}

// size returns the bytes that are stored.
func (s *store) size(ctx context.Context) (size int64, err error) {
	err = s.retry(ctx, func(ctx context.Context) error {
		stream, err := s.js.Stream(ctx, "KV_"+bucket)
		if err == nil {
			size = int64(stream.CachedInfo().State.Bytes)
		}
		return err
	})
	return size, err
}

// follow calls changed for every value that any server stores. Such news can be lost when a NATS node fails.
// The revisions count up through the whole bucket, so the next news shows the gap, and then it calls missed.
func (s *store) follow(changed func(key string, e entry), missed func()) error {
	var last uint64
	_, err := s.conn.Subscribe(changedSubject+">", func(msg *nats.Msg) {
		revision, _ := strconv.ParseUint(msg.Header.Get(jetstream.SequenceHeader), 10, 64)
		if revision > last+1 {
			missed()
		}
		last = revision
		changed(strings.TrimPrefix(msg.Subject, changedSubject), entry{msg.Data, revision})
	})
	return err
}

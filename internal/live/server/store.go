package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	bucket         = "fiverow"
	streamName     = "KV_" + bucket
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
	embedded *embedded  // nil for a cluster
	writes   chan write // nil unless they are batched
}

// entry is a stored value. A key that has none has revision 0.
type entry struct {
	value    []byte
	revision uint64
}

// openStore returns the store that a configuration names, not yet attached to its bucket.
func openStore(ctx context.Context, cfg Config) (*store, error) {
	if cfg.NATS == "" {
		return embed(ctx, cfg)
	}
	return connect(cfg.NATS, cfg.Log)
}

// connect reaches a NATS cluster, and goes on trying whenever the connection is lost.
func connect(urls string, log *slog.Logger) (*store, error) {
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
	if err != nil {
		return nil, err
	}
	return newStore(conn), nil
}

func newStore(conn *nats.Conn) *store {
	js, _ := jetstream.New(conn) // only an option can fail
	return &store{conn: conn, js: js}
}

func (s *store) close() {
	s.conn.Close()
	if s.embedded != nil {
		s.embedded.close()
	}
}

// settings describes the stream that CreateKeyValue makes, but without AllowDirect, which lets a replica that lags answer a read.
// It has no MaxAge, since NATS would go by the date: see ages.
func (s *store) settings(replicas int) jetstream.StreamConfig {
	if replicas == 0 && s.conn.ConnectedClusterName() != "" {
		replicas = 3
	}
	return jetstream.StreamConfig{
		Name: streamName, Subjects: []string{keySubject + ">"}, Replicas: replicas,
		MaxMsgsPerSubject: 1, Discard: jetstream.DiscardNew, AllowRollup: true, DenyDelete: true,
		AllowAtomicPublish: s.embedded != nil,
		RePublish:          &jetstream.RePublish{Source: keySubject + ">", Destination: changedSubject + ">"},
	}
}

// declare makes the bucket, or brings its settings up to date, and attaches to it.
func (s *store) declare(ctx context.Context, replicas int) error {
	if _, err := s.js.CreateOrUpdateStream(ctx, s.settings(replicas)); err != nil {
		return err
	}
	return s.attach(ctx)
}

// attach finds the bucket.
func (s *store) attach(ctx context.Context) (err error) {
	s.kv, err = s.js.KeyValue(ctx, bucket)
	return err
}

// await tries a first step until it succeeds, since a cluster may still be starting.
func (s *store) await(ctx context.Context, log *slog.Logger, step func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	var told string
	err := s.retry(ctx, func(ctx context.Context) error {
		err := nats.ErrDisconnected // and we could not tell a cluster from one node
		if s.conn.IsConnected() {
			err = step(ctx)
		}
		if err != nil && err.Error() != told {
			told = err.Error()
			log.Warn("waiting for NATS", "error", err)
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("NATS JetStream is not ready: %w", errors.Join(err, s.conn.LastError()))
	}
	return nil
}

// retry calls try until it succeeds or the context ends.
func (s *store) retry(ctx context.Context, try func(context.Context) error) error {
	for {
		err := s.attempt(ctx, try)
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// attempt calls try once. An embedded store that refuses has failed, and is opened again.
func (s *store) attempt(ctx context.Context, try func(context.Context) error) error {
	if s.embedded == nil {
		ctx, cancel := context.WithTimeout(ctx, attemptTime)
		defer cancel()
		return try(ctx)
	}
	// Nothing gets lost inside one process, so asking again soon would only add to a backlog.
	ctx, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	n := s.embedded.node.Load()
	ctx, release := n.during(ctx)
	defer release()
	err := try(ctx)
	_, refused := errors.AsType[*jetstream.APIError](err)
	if refused || errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrNoStreamResponse) {
		n.end(err)
	}
	if n.life.Err() != nil { // also an answer that it still gave may rest on a damaged file
		return context.Cause(n.life)
	}
	return err
}

func (s *store) get(ctx context.Context, key string) (e entry, err error) {
	err = s.retry(ctx, func(ctx context.Context) (err error) {
		e, err = s.read(ctx, key)
		if err != nil || e.revision > 0 || s.embedded == nil {
			return err
		}
		// NATS also finds nothing if the value's checksum is wrong, but then it still lists the key.
		listed, err := s.list(ctx, key)
		if err != nil || len(listed) == 0 {
			return err
		}
		e, err = s.read(ctx, key) // it may be new
		if err == nil && e.revision == 0 {
			_, err = s.embedded.node.Load().inspect()
		}
		return err
	})
	return e, err
}

func (s *store) read(ctx context.Context, key string) (entry, error) {
	found, err := s.kv.Get(ctx, key)
	if errors.Is(err, jetstream.ErrKeyNotFound) {
		return entry{}, nil
	}
	if err != nil {
		return entry{}, err
	}
	return entry{found.Value(), found.Revision()}, nil
}

// put replaces the given revision, and returns once the value is on disk. It gives errConflict if that is not the latest.
func (s *store) put(ctx context.Context, key string, value []byte, replaces uint64) (entry, error) {
	var revision uint64
	attempts := 0
	conflict := false
	err := s.retry(ctx, func(ctx context.Context) (err error) {
		attempts++
		revision, err = s.update(ctx, key, value, replaces)
		conflict = isConflict(err)
		if conflict {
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

// isConflict reports whether a write was refused for its revision. A cluster has a code of its own for a rival that is still under way.
func isConflict(err error) bool {
	api, ok := errors.AsType[*jetstream.APIError](err)
	return ok && (api.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence ||
		api.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequenceConstant)
}

// keys returns all keys, in order.
func (s *store) keys(ctx context.Context) (keys []string, err error) {
	err = s.retry(ctx, func(ctx context.Context) (err error) {
		keys, err = s.list(ctx, ">")
		return err
	})
	slices.Sort(keys)
	return keys, err
}

// list returns the keys that fit one of NATS's patterns.
func (s *store) list(ctx context.Context, pattern string) ([]string, error) {
	stream, err := s.js.Stream(ctx, streamName)
	if err != nil {
		return nil, err
	}
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(keySubject+pattern))
	if err != nil {
		return nil, err
	}
	var keys []string
	for subject := range info.State.Subjects {
		keys = append(keys, strings.TrimPrefix(subject, keySubject))
	}
	return keys, nil
}

// deleteBefore deletes every value with a lower revision.
func (s *store) deleteBefore(ctx context.Context, revision uint64) error {
	return s.retry(ctx, func(ctx context.Context) error {
		stream, err := s.js.Stream(ctx, streamName)
		if err != nil || stream.CachedInfo().State.FirstSeq >= revision { // NATS would take a revision of 0 for all
			return err
		}
		return stream.Purge(ctx, jetstream.WithPurgeSequence(revision))
	})
}

// size returns the bytes that are stored.
func (s *store) size(ctx context.Context) (size int64, err error) {
	err = s.retry(ctx, func(ctx context.Context) error {
		stream, err := s.js.Stream(ctx, streamName)
		if err == nil {
			size = int64(stream.CachedInfo().State.Bytes)
		}
		return err
	})
	return size, err
}

// watchChanges calls changed for every value that any server stores. Such news can be lost when a NATS node fails.
// The revisions count up through the whole bucket, so the next news shows the gap, and then it calls missed.
func (s *store) watchChanges(changed func(key string, e entry), missed func()) error {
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

// find attaches to the bucket if there is one, and leaves its settings alone.
func (s *store) find(ctx context.Context, cfg Config) (found bool, err error) {
	err = s.await(ctx, cfg.Log, func(ctx context.Context) error {
		err := s.attach(ctx)
		found = err == nil
		if errors.Is(err, jetstream.ErrBucketNotFound) {
			return nil
		}
		return err
	})
	return found, err
}

package server

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// The embedded store flushes the disk for each write, one after another, so a slow disk would cap the moves a second.
// Writes that pile up therefore go as one atomic batch, which costs about as much as smallestBatch single ones.
// A cluster needs none of this, since its log already flushes many writes at once.
const (
	smallestBatch = 12
	largestBatch  = 1000 // the most that NATS takes
)

// write is a change that waits for its turn.
type write struct {
	ctx      context.Context
	key      string
	value    []byte
	replaces uint64
	done     chan written
}

type written struct {
	revision uint64
	err      error
}

// update makes one attempt to replace a revision.
func (s *store) update(ctx context.Context, key string, value []byte, replaces uint64) (uint64, error) {
	if s.writes == nil {
		return s.kv.Update(ctx, key, value, replaces)
	}
	w := write{ctx, key, value, replaces, make(chan written, 1)}
	select {
	case s.writes <- w:
	case <-ctx.Done():
	}
	select {
	case result := <-w.done:
		return result.revision, result.err
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

// batchWrites gathers all writes from now until the context ends.
func (s *store) batchWrites(ctx context.Context) {
	s.writes = make(chan write, largestBatch)
	go func() {
		for {
			var waiting []write
			select {
			case w := <-s.writes:
				waiting = append(waiting, w)
			case <-ctx.Done():
				return
			}
			for len(s.writes) > 0 && len(waiting) < largestBatch {
				waiting = append(waiting, <-s.writes)
			}
			s.writeAll(ctx, slices.DeleteFunc(waiting, func(w write) bool { return w.ctx.Err() != nil }))
		}
	}()
}

// writeAll answers each write. A store that leaves one unanswered has failed, whether or not it says so.
func (s *store) writeAll(ctx context.Context, writes []write) {
	n := s.embedded.node.Load()
	silence := time.AfterFunc(requestTime, func() { n.end(errors.New("a write got no answer")) })
	defer silence.Stop()
	ctx, cancel := n.during(ctx)
	defer cancel()
	ctx, cancel = context.WithTimeout(ctx, startTime) // or the client library would give up after 5 s
	defer cancel()
	if len(writes) >= smallestBatch {
		last, err := s.writeBatch(ctx, writes)
		// One conflict spoils a whole batch. Then nothing is stored, and each write finds out for itself.
		if _, refused := errors.AsType[*jetstream.APIError](err); !refused {
			for i, w := range writes {
				w.done <- written{last - uint64(len(writes)-1-i), err}
			}
			return
		}
	}
	var all sync.WaitGroup
	for _, w := range writes {
		all.Go(func() {
			revision, err := s.kv.Update(ctx, w.key, w.value, w.replaces)
			w.done <- written{revision, err}
		})
	}
	all.Wait()
}

// writeBatch stores all the writes or none, and returns the last one's revision.
func (s *store) writeBatch(ctx context.Context, writes []write) (uint64, error) {
	id := rand.Text()
	var msg *nats.Msg
	for i, w := range writes {
		msg = &nats.Msg{Subject: keySubject + w.key, Data: w.value, Header: nats.Header{
			"Nats-Batch-Id": {id}, "Nats-Batch-Sequence": {strconv.Itoa(i + 1)},
			jetstream.ExpectedLastSubjSeqHeader: {strconv.FormatUint(w.replaces, 10)},
		}}
		if i == len(writes)-1 {
			msg.Header.Set("Nats-Batch-Commit", "1")
		} else if err := s.conn.PublishMsg(msg); err != nil {
			return 0, err
		}
	}
	answer, err := s.conn.RequestMsgWithContext(ctx, msg)
	if err != nil {
		return 0, err
	}
	var ack struct {
		Last  uint64              `json:"seq"`
		Error *jetstream.APIError `json:"error"`
	}
	err = json.Unmarshal(answer.Data, &ack)
	if err == nil && ack.Error != nil {
		err = ack.Error
	}
	return ack.Last, err
}

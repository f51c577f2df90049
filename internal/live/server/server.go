// Package server serves the site and live games. docs/reference/server.md is its manual, and docs/reference/protocol.md its messages.
//
// No server owns a game. Each change is written to the store against the revision that was read, and only then told.
package server

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"math"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/nats-io/nats.go"
	"golang.org/x/time/rate"

	"fiverow/internal/live"
	"fiverow/internal/live/server/box"
)

// Config says where a server keeps its games, and whom it serves.
type Config struct {
	Data     string // the folder of the embedded store
	NATS     string // the URLs of a cluster to use in its place
	Replicas int    // copies of each game there; 0 is three in a cluster, and else one

	Site    http.Handler // may be nil
	URL     string       // the site's address for invitations; may be empty
	Proxies []netip.Prefix
	Origins []string // hosts of other sites whose pages may connect, or "*"
	Limits  Limits
	// PushOrigins are push services beside the browsers' own, such as "http://127.0.0.1:9000".
	PushOrigins []string
	Log         *slog.Logger

	wall func() time.Time // the time of day, if a test sets it
}

func (c Config) now() time.Time {
	if c.wall != nil {
		return c.wall()
	}
	return time.Now()
}

// Server is the live games of one process.
type Server struct {
	cfg       Config
	ctx       context.Context // ends when the server closes
	cancel    context.CancelFunc
	store     *store
	pulse     *pulse
	ager      *ager
	health    *health
	presence  *presence
	boxes     *box.Boxes
	deadlines *deadlines
	addresses *addresses
	metrics   *metrics
	listening atomic.Value // a net.Addr
	upkeep    sync.Mutex   // keeps games from expiring during a daily backup, which would take them for lost

	originWarning, proxyWarning, storeWarning rate.Sometimes

	mu       sync.Mutex
	tables   map[string]*table
	halls    map[string]*hall
	clients  map[*client]struct{}
	from     map[netip.Prefix]int // connections
	stopping bool
	serving  sync.WaitGroup // one for each client
	chores   sync.WaitGroup // one for each job that repeats
}

// startTime is how long a server waits for a NATS cluster.
const startTime = time.Minute

// Open returns a server that is ready to serve. The context bounds only the wait for the store.
func Open(ctx context.Context, cfg Config) (*Server, error) {
	if err := cfg.Limits.check(); err != nil {
		return nil, err
	}
	s := &Server{
		cfg: cfg, addresses: newAddresses(cfg.Limits),
		tables: map[string]*table{}, halls: map[string]*hall{}, clients: map[*client]struct{}{}, from: map[netip.Prefix]int{},
		originWarning: rate.Sometimes{Interval: time.Minute}, proxyWarning: rate.Sometimes{First: 1},
		storeWarning: rate.Sometimes{Interval: time.Second},
	}
	var err error
	s.store, err = openStore(ctx, cfg)
	if err != nil {
		return nil, err
	}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.metrics = newMetrics(s)
	s.health = newHealth(s)
	s.boxes, s.deadlines = newBoxes(s), newDeadlines()
	if err := s.start(ctx); err != nil {
		s.cancel()
		s.chores.Wait()
		s.store.close()
		return nil, err
	}
	return s, nil
}

func (s *Server) alone() bool { return s.cfg.NATS == "" }

func (s *Server) start(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	err := s.store.await(ctx, s.cfg.Log, func(ctx context.Context) error { return s.store.declare(ctx, s.cfg.Replicas) })
	if err != nil {
		return err
	}
	s.pulse, err = startPulse(ctx, s.store, s.cfg.now, s.alone(), func() {
		s.visitAll(func(t *table, ctx context.Context) error {
			if t.flag == nil {
				return nil
			}
			return t.resend(ctx) // the players' screens have gone on counting
		})
	})
	if err != nil {
		return err
	}
	s.ager = &ager{store: s.store, pulse: s.pulse, expiry: s.cfg.Limits.Expiry, renew: s.renew}
	if err := s.ager.step(ctx); err != nil {
		return err
	}
	s.presence = newPresence(func(code string) {
		if s.hearPresence(code) {
			return
		}
		s.visit(code, func(t *table, _ context.Context) error {
			t.tellPresence(nil)
			return nil
		})
	})
	if s.alone() {
		s.chores.Go(func() {
			s.backUp()
			s.every(time.Hour, s.backUp)
		})
	} else {
		_, err = s.store.conn.Subscribe(reactionSubject, s.hearReaction)
		err = errors.Join(err, s.presence.share(s.store.conn))
		s.every(presenceInterval, s.presence.renew)
	}
	s.every(beatInterval, s.beat)
	s.every(ageStep(s.cfg.Limits.Expiry), s.age)
	s.every(time.Minute, s.addresses.forget)
	s.every(s.cfg.Limits.Silence/lifeChecks, s.checkLives())
	defer s.startLasting() // once no news can be missed
	return errors.Join(err, s.store.watchChanges(func(code string, stored entry) {
		s.hearChange(code, stored.value)
		s.visit(code, func(t *table, ctx context.Context) error { return t.takeNews(ctx, stored) })
		if h := s.openHall(code); h != nil {
			h.hear(stored.revision)
		}
	}, func() {
		s.metrics.syncs.Inc()
		s.missChanges()
		s.visitAll((*table).reload)
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, h := range s.halls {
			h.hear(math.MaxUint64)
		}
	}))
}

func (s *Server) every(interval time.Duration, do func()) {
	s.chores.Go(func() {
		for ticks := time.Tick(interval); ; {
			select {
			case <-ticks:
				do()
			case <-s.ctx.Done():
				return
			}
		}
	})
}

func (s *Server) backUp() {
	s.upkeep.Lock()
	defer s.upkeep.Unlock()
	if err := s.store.embedded.backUpDaily(); err != nil {
		s.cfg.Log.Error("the daily backup failed, and is tried again in an hour", "error", err)
	}
}

func (s *Server) age() {
	s.upkeep.Lock()
	defer s.upkeep.Unlock()
	ctx, cancel := context.WithTimeout(s.ctx, ageTime)
	defer cancel()
	if err := s.ager.step(ctx); err != nil && s.ctx.Err() == nil {
		s.cfg.Log.Error("the games' ages cannot be stored", "error", err)
	}
}

func (s *Server) beat() {
	if s.alone() && !s.pulse.needed() {
		return
	}
	ctx, cancel := context.WithTimeout(s.ctx, requestTime)
	defer cancel()
	if err := s.pulse.beat(ctx, 0, outage); err != nil && s.ctx.Err() == nil {
		s.cfg.Log.Error("the store does not answer", "error", err)
	}
}

// lifeChecks is the number of turns in which the clients are checked, so that thousands of pings do not leave at once.
const lifeChecks = 64

func (s *Server) checkLives() func() {
	turn := 0
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		turn = (turn + 1) % lifeChecks
		for c := range s.clients {
			if c.lifeCheck == turn {
				c.checkLife(s.cfg.Limits.Silence)
			}
		}
	}
}

func (s *Server) admit(c *client) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.stopping:
		return refuse(live.Unavailable, "the server is stopping")
	case len(s.clients) >= s.cfg.Limits.Connections:
		return refuse(live.TooManyConnections, "the server is full; try again later")
	case s.from[c.address] >= s.cfg.Limits.ConnectionsPerAddress:
		return refuse(live.TooManyConnections, "too many connections from this address")
	}
	s.clients[c] = struct{}{}
	s.from[c.address]++
	s.serving.Add(1)
	return nil
}

func (s *Server) dismiss(c *client) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.clients, c)
	s.from[c.address]--
	if s.from[c.address] == 0 {
		delete(s.from, c.address)
	}
	s.serving.Done()
}

// Close answers the requests under way, tells every client to come back, and closes the store.
func (s *Server) Close() {
	s.mu.Lock()
	clients := slices.Collect(maps.Keys(s.clients))
	closed := s.stopping
	s.stopping = true
	s.mu.Unlock()
	if closed {
		return
	}
	for _, c := range clients {
		go func() {
			c.busy.Lock()
			defer c.busy.Unlock()
			c.close(websocket.StatusGoingAway, "the server is stopping")
		}()
	}
	giveUp := time.AfterFunc(2*closeTime, s.cancel)
	ctx, cancel := context.WithTimeout(s.ctx, attemptTime)
	defer cancel()
	_ = s.pulse.beat(ctx, 0, outage) // without it, the players gain half a second
	s.serving.Wait()
	giveUp.Stop()
	s.cancel()
	s.chores.Wait()
	s.store.close()
}

// checkSpace refuses anything new while the store is full.
func (s *Server) checkSpace(ctx context.Context) error {
	size, err := s.store.size(ctx)
	if err == nil && size >= s.cfg.Limits.StoredBytes {
		return refuse(live.StoreFull, "the server has no room for new games")
	}
	return err
}

// count adds a request that was carried out to the metrics.
func (s *Server) count(req live.Request, after snapshot) {
	if after.changed && req.Type == live.Move {
		s.metrics.moves.Inc()
	}
}

func (s *Server) hearReaction(msg *nats.Msg) {
	var re reaction
	if json.Unmarshal(msg.Data, &re) == nil {
		s.visit(re.Code, func(t *table, _ context.Context) error {
			t.tell(re.message(0), nil)
			return nil
		})
	}
}

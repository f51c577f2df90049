package server

import (
	"crypto/rand"
	"encoding/json"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	presenceSubject  = "fiverow.presence"
	presenceInterval = time.Second
	presenceLifetime = 3500 * time.Millisecond
	gamesPerReport   = 5000 // keeps a report far below NATS's largest message
)

// headcount is a game's connections: the host's, the guest's, and the watchers'.
type headcount [3]int

const watchers = 2 // the index in a headcount, after the two players

// presence knows who is connected to each game on any server. Nothing of it is stored. Each server reports a change at
// once and all its games every second, and a report that is not renewed runs out. That heals lost news and killed servers.
type presence struct {
	conn    *nats.Conn // nil for a server that is alone
	id      string
	changed func(code string) // by another server's news

	mu     sync.Mutex
	here   map[string]headcount
	others map[string]map[string]heardCount // by code, then by server
}

// heardCount is what another server last reported of a game, and when.
type heardCount struct {
	count headcount
	at    time.Time
}

type report struct {
	Server string               `json:"server"`
	Games  map[string]headcount `json:"games"`
}

func newPresence(changed func(code string)) *presence {
	return &presence{id: rand.Text(), changed: changed, here: map[string]headcount{}, others: map[string]map[string]heardCount{}}
}

// share starts the exchange with other servers.
func (p *presence) share(conn *nats.Conn) error {
	p.conn = conn
	_, err := conn.Subscribe(presenceSubject, func(msg *nats.Msg) {
		var r report
		if json.Unmarshal(msg.Data, &r) == nil {
			p.hear(r)
		}
	})
	return err
}

func (p *presence) hear(r report) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	for code, count := range r.Games {
		if p.others[code] == nil {
			p.others[code] = map[string]heardCount{}
		}
		if p.others[code][r.Server].count != count {
			p.changed(code)
		}
		p.others[code][r.Server] = heardCount{count, now}
	}
}

// add changes the number of this server's connections to a game by n, which is 1 or -1.
func (p *presence) add(code string, role, n int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	count := p.here[code]
	count[role] += n
	p.here[code] = count
	if count == (headcount{}) {
		delete(p.here, code)
	}
	p.publish(map[string]headcount{code: count})
}

func (p *presence) of(code string) headcount {
	p.mu.Lock()
	defer p.mu.Unlock()
	total := p.here[code]
	for _, seen := range p.others[code] {
		for role, n := range seen.count {
			total[role] += n
		}
	}
	return total
}

// renew reports all our games again, and forgets what other servers have stopped reporting.
func (p *presence) renew() {
	p.mu.Lock()
	defer p.mu.Unlock()
	games := map[string]headcount{}
	for code, count := range p.here {
		games[code] = count
		if len(games) == gamesPerReport {
			p.publish(games)
			clear(games)
		}
	}
	p.publish(games)
	for code, servers := range p.others {
		for id, seen := range servers {
			if time.Since(seen.at) > presenceLifetime {
				delete(servers, id)
				p.changed(code)
			}
		}
		if len(servers) == 0 {
			delete(p.others, code)
		}
	}
}

func (p *presence) publish(games map[string]headcount) {
	if p.conn != nil && len(games) > 0 {
		_ = p.conn.Publish(presenceSubject, marshal(report{p.id, games})) // the next renewal makes up for it
	}
}

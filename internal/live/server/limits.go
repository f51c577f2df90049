package server

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"fiverow/internal/live"
	"fiverow/internal/live/event"
)

// Limits is how much the server takes. Start from [DefaultLimits].
type Limits struct {
	MessageBytes, StoredBytes          int64
	Messages, Reactions                int // from a connection in messageWindow
	NewGames, WrongCodes               int // from an address in addressWindow
	Connections, ConnectionsPerAddress int
	Watchers, Moves                    int
	Pushes, PushDevices                int // to a device in an hour; of a player
	Backups                            int // daily ones, of an embedded store
	Expiry, Silence                    time.Duration

	NewRooms    int // from an address in addressWindow
	RoomPlayers int
	FirstMove   time.Duration // in an arena
	QuickMatch  bool
}

const (
	messageWindow = 10 * time.Second
	addressWindow = time.Hour
)

// DefaultLimits leave room for a whole school behind one address.
var DefaultLimits = Limits{
	MessageBytes: live.MaxMessage, StoredBytes: 1 << 30, Messages: 500, Reactions: 5, NewGames: 2000, WrongCodes: 200,
	Connections: 15000, ConnectionsPerAddress: 4000, Watchers: 100, Moves: 1000, Backups: 7,
	Pushes: 120, PushDevices: 10,
	Expiry: 60 * 24 * time.Hour, Silence: 20 * time.Second,
	NewRooms: 200, RoomPlayers: 600, FirstMove: 45 * time.Second, QuickMatch: true,
}

// AddFlags gives each limit a flag, with its present value as the default.
func (l *Limits) AddFlags(f *flag.FlagSet) {
	f.Int64Var(&l.MessageBytes, "max-message-bytes", l.MessageBytes, "the largest message")
	f.Int64Var(&l.StoredBytes, "max-stored-bytes", l.StoredBytes, "take no new games while this much is stored")
	f.IntVar(&l.Messages, "max-messages", l.Messages, "messages from a connection in 10 seconds")
	f.IntVar(&l.Reactions, "max-reactions", l.Reactions, "reactions from a connection in 10 seconds")
	f.IntVar(&l.NewGames, "max-new-games", l.NewGames, "new games from an address in an hour")
	f.IntVar(&l.WrongCodes, "max-wrong-codes", l.WrongCodes, "wrong codes and keys from an address in an hour")
	f.IntVar(&l.Connections, "max-connections", l.Connections, "connections to this server")
	f.IntVar(&l.ConnectionsPerAddress, "max-address-connections", l.ConnectionsPerAddress, "connections from an address")
	f.IntVar(&l.Watchers, "max-watchers", l.Watchers, "watchers of a game")
	f.IntVar(&l.Moves, "max-record-moves", l.Moves, "moves in the record that a game starts from")
	f.IntVar(&l.Pushes, "max-pushes", l.Pushes, "pushes to a device in an hour; 0 switches them off")
	f.IntVar(&l.PushDevices, "max-push-devices", l.PushDevices, "devices that get a player's pushes")
	f.DurationVar(&l.Expiry, "expiry", l.Expiry, "delete a game when the server has run this long since its last change")
	f.IntVar(&l.Backups, "backups", l.Backups, "daily backups to keep in the data folder")
	f.DurationVar(&l.Silence, "ping", l.Silence, "ping a silent connection this often, and wait as long for its answer")
	f.IntVar(&l.NewRooms, "max-new-rooms", l.NewRooms, "new rooms from an address in an hour")
	f.IntVar(&l.RoomPlayers, "max-room-players", l.RoomPlayers, "players in a room")
	f.DurationVar(&l.FirstMove, "first-move", l.FirstMove, "call off a quick match or an arena's game if a first move takes longer")
	f.BoolVar(&l.QuickMatch, "quick-match", l.QuickMatch, "let strangers find each other; -quick-match=false switches it off")
}

func (l Limits) check() error {
	if min(l.MessageBytes, l.StoredBytes, int64(min(l.Messages, l.NewGames, l.WrongCodes, l.Connections, l.ConnectionsPerAddress))) < 1 ||
		min(l.Reactions, l.Watchers, l.Moves, l.Backups, l.Pushes, l.NewRooms) < 0 || l.PushDevices < 1 {
		return errors.New("a limit must be 1 or more; only reactions, watchers, record moves, new rooms, pushes and backups may be 0")
	}
	if l.RoomPlayers < 2 || l.RoomPlayers > event.MostPlayers {
		return fmt.Errorf("-max-room-players must be 2 to %d", event.MostPlayers)
	}
	if shortest := 100 * time.Millisecond; min(l.Expiry, l.Silence, l.FirstMove) < shortest {
		return fmt.Errorf("-expiry, -ping and -first-move must be %v at least", shortest)
	}
	return nil
}

// allowance lets n things happen at once, and refills evenly over the window.
func allowance(n int, window time.Duration) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(float64(n)/window.Seconds()), n)
}

// quota is something of which each address has an allowance.
type quota uint8

const (
	newGames quota = iota
	wrongCodes
	newRooms
)

// addresses keeps the allowances of the addresses that have used some.
type addresses struct {
	limits map[quota]int
	mu     sync.Mutex
	used   map[account]*rate.Limiter
}

type account struct {
	address netip.Prefix
	quota   quota
}

func newAddresses(l Limits) *addresses {
	limits := map[quota]int{newGames: l.NewGames, wrongCodes: l.WrongCodes, newRooms: l.NewRooms}
	return &addresses{limits: limits, used: map[account]*rate.Limiter{}}
}

func (a *addresses) take(address netip.Prefix, q quota) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	key := account{address, q}
	if a.used[key] == nil {
		a.used[key] = allowance(a.limits[q], addressWindow)
	}
	return a.used[key].Allow()
}

func (a *addresses) has(address netip.Prefix, q quota) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	left := a.used[account{address, q}]
	return left == nil || left.Tokens() >= 1
}

// forget drops the allowances that are full again.
func (a *addresses) forget() {
	a.mu.Lock()
	defer a.mu.Unlock()
	maps.DeleteFunc(a.used, func(_ account, left *rate.Limiter) bool { return left.Tokens() >= float64(left.Burst()) })
}

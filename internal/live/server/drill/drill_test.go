package drill

import (
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
)

var full = flag.Bool("full", false, "kill the server 100 times, and each process of the cluster in turn")

const node Role = "NATS node"

func TestMain(m *testing.M) {
	if TakeRole() == node {
		options, err := natsserver.ProcessConfigFile(os.Args[1])
		if err != nil {
			panic(err)
		}
		n, err := natsserver.NewServer(options)
		if err != nil {
			panic(err)
		}
		n.Start()
		fmt.Println("started", n.ClientURL())
		n.WaitForShutdown()
		return
	}
	os.Exit(m.Run())
}

// drill marks a test that runs processes, beside the others.
func drill(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts processes, and waits for them")
	}
	t.Parallel()
}

// freeAddress is below the ports that the system hands out, so that it is still free when its process starts again.
func freeAddress(t *testing.T) string {
	t.Helper()
	for range 100 {
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", 12000+rand.N(20000))); err == nil {
			require.NoError(t, listener.Close())
			return listener.Addr().String()
		}
	}
	t.Fatal("no port is free")
	return ""
}

// service is a process that can be started again.
type service struct {
	*Process
	start func()
	log   logBook // of all its runs
}

type logBook struct {
	sync.Mutex
	text strings.Builder
}

func (b *logBook) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.text.Write(p)
}

func (b *logBook) String() string {
	b.Lock()
	defer b.Unlock()
	return b.text.String()
}

func newService(t *testing.T, role Role, args ...string) *service {
	s := &service{}
	s.start = func() {
		var err error
		s.Process, err = Start(role, io.MultiWriter(t.Output(), &s.log), args...)
		require.NoError(t, err)
		t.Cleanup(s.Kill)
	}
	s.start()
	return s
}

func newServer(t *testing.T, args ...string) *service {
	return newService(t, Server,
		append(args, "-addr", freeAddress(t), "-log", "error", "-max-messages", "100000", "-max-new-games", "100000",
			"-max-new-rooms", "100000")...)
}

// club is tables and rooms that play on until they are told to finish.
type club struct {
	t       *testing.T
	tables  []Play
	moves   []atomic.Int64
	closing atomic.Bool
	playing sync.WaitGroup
}

// Each club also has rooms. Their games are short, so that much of the time goes into starting rounds and counting results.
const rooms, roomPlayers = 4, 5

func openClub(t *testing.T, tables int, servers ...string) *club {
	c := &club{t: t, moves: make([]atomic.Int64, tables+rooms)}
	for i := range tables {
		c.tables = append(c.tables, NewTable(uint64(i), servers...))
	}
	for i := range rooms {
		room := NewRoom(uint64(i), roomPlayers+i, servers...)
		room.System, room.Longest = []live.System{live.Swiss, live.AllPlayAll}[i%2], 2
		c.tables = append(c.tables, room)
	}
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(c.playing.Wait)
	t.Cleanup(cancel)
	for i, table := range c.tables {
		c.playing.Go(func() {
			defer table.Close()
			var err error
			for err == nil && (table.Playing() || !c.closing.Load()) {
				if !table.Playing() {
					err = table.Begin(ctx, 0)
					continue
				}
				err = table.Step(ctx)
				if err == nil {
					c.moves[i].Add(1)
				}
			}
			if ctx.Err() == nil { // or else another table has failed, and said why
				assert.NoError(t, err)
			}
		})
	}
	return c
}

// awaitMoves returns when every table has made two more moves.
func (c *club) awaitMoves() {
	for i := range c.moves {
		for goal := c.moves[i].Load() + 2; c.moves[i].Load() < goal; time.Sleep(time.Millisecond) {
			require.False(c.t, c.t.Failed())
		}
	}
}

// finish plays every game to its end, and checks what each of the servers has.
func (c *club) finish(servers ...string) (cuts int) {
	c.closing.Store(true)
	c.playing.Wait()
	require.False(c.t, c.t.Failed())
	var games int
	var moves int64
	for _, server := range servers {
		var err error
		games, err = Verify(c.t.Context(), server, c.tables...)
		require.NoError(c.t, err)
	}
	for i, table := range c.tables {
		cuts, moves = cuts+table.Cuts(), moves+c.moves[i].Load()
	}
	c.t.Logf("%d games with %d moves finished, through %d lost connections", games, moves, cuts)
	return cuts
}

func TestKillsLoseNoConfirmedMove(t *testing.T) {
	drill(t)
	kills := 8
	if *full {
		kills = 100
	}
	server := newServer(t, "-data", t.TempDir())
	const tables = 30 // enough for their writes to go in batches too
	c := openClub(t, tables, server.URL)
	for range kills {
		c.awaitMoves()
		time.Sleep(rand.N(100 * time.Millisecond))
		server.Kill()
		server.start()
	}
	c.awaitMoves()
	require.NoError(t, server.Stop(syscall.SIGTERM), "a graceful stop")
	server.start()
	assert.GreaterOrEqual(t, c.finish(server.URL), 2*tables*kills)
	assert.NotContains(t, server.log.String(), "will be repaired", "a kill is no damage")
}

// The drill is worth nothing unless it notices what it looks for.
func TestTheDrillNoticesAStoreThatWentBack(t *testing.T) {
	drill(t)
	data, backup := t.TempDir(), t.TempDir()
	server := newServer(t, "-data", data)
	table := NewTable(1, server.URL)
	defer table.Close()
	require.NoError(t, table.Begin(t.Context(), 0))
	require.NoError(t, table.Step(t.Context()))
	require.NoError(t, server.Stop(syscall.SIGTERM))
	require.NoError(t, os.CopyFS(backup, os.DirFS(data)))
	restored, err := Start(Server, io.Discard, "-addr", "127.0.0.1:0", "-data", backup)
	require.NoError(t, err)
	defer restored.Kill()
	_, err = Verify(t.Context(), restored.URL, table)
	require.NoError(t, err, "a copy of the folder is a whole backup")

	server.start()
	require.NoError(t, table.Step(t.Context()))
	_, err = Verify(t.Context(), restored.URL, table)
	assert.ErrorContains(t, err, "was confirmed")
	table.Close()
	table.Servers = []string{restored.URL}
	assert.ErrorContains(t, table.Step(t.Context()), "2 moves were confirmed, and only 1 are left")
}

func TestTheDrillNoticesARoomThatMiscounts(t *testing.T) {
	game := live.Pairing{Code: "A", Black: 1, White: 2}
	room := func(points float64, games ...live.Pairing) *live.Room {
		return &live.Room{RoomView: live.RoomView{Round: 1, Games: games, Players: []live.Standing{{ID: 1, Points: points}, {ID: 2}}}}
	}
	l := newLedger()
	assert.ErrorContains(t, l.check(room(0, game, live.Pairing{Code: "B", Black: 3, White: 1})), "twice in round 1")
	require.NoError(t, l.check(room(0, game)))
	assert.ErrorContains(t, l.check(room(0, live.Pairing{Code: "B", Black: 1, White: 2})), "two rounds 1")
	require.NoError(t, l.confirm(game.Code, live.BlackWon))
	assert.NoError(t, l.checkPoints(room(1)))
	assert.Error(t, l.checkPoints(room(0)), "lost")
	assert.Error(t, l.checkPoints(room(2)), "counted twice")
	game.Result = live.Drawn
	assert.ErrorContains(t, l.check(room(0, game)), "two results")
}

// BenchmarkSwissRoundOf500 reports the time from the host's request until the last player has read the round.
func BenchmarkSwissRoundOf500(b *testing.B) {
	server, err := Start(Server, b.Output(), "-addr", "127.0.0.1:0", "-data", b.TempDir(), "-log", "error")
	require.NoError(b, err)
	defer server.Kill()
	room := NewRoom(1, 500, server.URL)
	defer room.Close()
	room.Rounds, room.Longest = 9, 1
	var sum, worst time.Duration
	for b.Loop() {
		require.NoError(b, room.Begin(b.Context(), 0))
		sum, worst = sum+room.Told, max(worst, room.Told)
		for room.Playing() {
			require.NoError(b, room.Step(b.Context()))
		}
	}
	b.ReportMetric(float64(sum)/float64(b.N), "ns/op")
	b.ReportMetric(worst.Seconds(), "s-worst")
}

// nodeConfig is the manual's, on loopback.
const nodeConfig = `server_name: %s
listen: %s
jetstream { store_dir: %q, sync_interval: always }
cluster { name: fiverow, listen: %s, routes: [nats://%s] }
`

func TestAClusterOutlivesAnyOneProcess(t *testing.T) {
	drill(t)
	routes := []string{freeAddress(t), freeAddress(t), freeAddress(t)}
	names := []string{"n1", "n2", "n3", "server 1", "server 2"}
	processes := map[string]*service{}
	var urls []string
	for i, route := range routes {
		dir := t.TempDir()
		config := fmt.Appendf(nil, nodeConfig, names[i], freeAddress(t), dir, route, strings.Join(routes, ", nats://"))
		require.NoError(t, os.WriteFile(dir+"/nats.conf", config, 0o600))
		processes[names[i]] = newService(t, node, dir+"/nats.conf")
		urls = append(urls, processes[names[i]].URL)
	}
	cluster := strings.Join(urls, ",")
	servers := names[len(routes):]
	for _, name := range servers {
		processes[name] = newServer(t, "-nats", cluster)
	}

	victims := []string{servers[0], "the leader"}
	if *full {
		victims = append(names, "the leader")
	}
	for _, victim := range victims {
		leader := awaitWholeCluster(t, cluster)
		t.Logf("killing %s; the leader is %s", victim, leader)
		if victim == "the leader" {
			victim = leader
		}
		c := openClub(t, 6, processes[servers[0]].URL, processes[servers[1]].URL)
		c.awaitMoves()
		processes[victim].Kill()
		c.awaitMoves()
		latecomer := newServer(t, "-nats", cluster) // a server can start while a process is down
		alive := []string{latecomer.URL}
		for _, name := range servers {
			if name != victim {
				alive = append(alive, processes[name].URL)
			}
		}
		c.finish(alive...)
		assertRestorable(t, c, "-nats", cluster)
		latecomer.Kill()
		processes[victim].start()
	}
}

// awaitWholeCluster waits until all three nodes have all the games, and returns the name of their leader.
func awaitWholeCluster(t *testing.T, urls string) (leader string) {
	conn, err := nats.Connect(urls)
	require.NoError(t, err)
	defer conn.Close()
	js, err := jetstream.New(conn, jetstream.WithDefaultTimeout(time.Second))
	require.NoError(t, err)
	require.Eventually(t, func() bool {
		stream, err := js.Stream(t.Context(), "KV_fiverow")
		if err != nil {
			return false
		}
		peers := stream.CachedInfo().Cluster
		leader = peers.Leader
		return leader != "" && len(peers.Replicas) == 2 && peers.Replicas[0].Current && peers.Replicas[1].Current
	}, patience, 100*time.Millisecond)
	return leader
}

package drill

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/minio/highwayhash"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const messages = "jetstream/$G/streams/KV_fiverow/msgs"

// openGames starts a game at each of so many tables, and makes two moves in it.
func openGames(t *testing.T, server *service, n int) []Play {
	var tables []Play
	for i := range n {
		table := NewTable(uint64(i), server.URL)
		t.Cleanup(table.Close)
		require.NoError(t, table.Begin(t.Context(), 0))
		tables = append(tables, table)
		step(t, tables[i:])
		step(t, tables[i:])
		table.Close()
	}
	return tables
}

// step makes a move at each table, which fails if the game has gone back, or was lost on time.
func step(t *testing.T, tables []Play) {
	for _, table := range tables {
		require.NoError(t, table.Step(t.Context()))
		require.True(t, table.Playing())
		table.Close()
	}
}

func TestAZeroedBlockLosesNoGameThatTheDailyBackupHas(t *testing.T) {
	drill(t)
	data := t.TempDir()
	server := newServer(t, "-data", data)
	tables := openGames(t, server, 40)
	require.NoError(t, server.Stop(syscall.SIGTERM))
	server.start() // and it writes the day's backup
	require.NoError(t, server.Stop(syscall.SIGTERM))

	path := filepath.Join(data, messages, "1.blk")
	block, err := os.ReadFile(path)
	require.NoError(t, err)
	clear(block[4096:8192])
	require.NoError(t, os.WriteFile(path, block, 0o600))
	server.start()
	_, err = Verify(t.Context(), server.URL, tables...)
	require.NoError(t, err)
	step(t, tables)
	assert.Regexp(t, `"level":"ERROR".*"games_from_backup":[1-9]`, server.log.String())
	copies, err := filepath.Glob(filepath.Join(data, "damaged", "*", messages, "1.blk"))
	require.NoError(t, err)
	require.Len(t, copies, 1)
	kept, err := os.ReadFile(copies[0])
	require.NoError(t, err)
	assert.True(t, bytes.Equal(block, kept))
}

// redate rewrites a stopped server's store as if the date had been wrong by so many years when it was written.
func redate(t *testing.T, data string, years int) {
	path := filepath.Join(data, messages, "1.blk")
	block, err := os.ReadFile(path)
	require.NoError(t, err)
	key := sha256.Sum256([]byte("KV_fiverow-1"))
	dates := regexp.MustCompile(`"\d{4}-\d\d-\d\d`)
	days := 365 * years
	order := binary.LittleEndian
	for rest := block; len(rest) > 0; { // natsfiles describes a record
		record := rest[:order.Uint32(rest)&^(1<<31)]
		rest = rest[len(record):]
		if order.Uint32(record)>>31 == 0 { // no value of ours
			continue
		}
		order.PutUint64(record[12:], uint64(time.Unix(0, int64(order.Uint64(record[12:]))).UTC().AddDate(0, 0, days).UnixNano()))
		subjectEnd, sum := 22+int(order.Uint16(record[20:])), len(record)-8
		body := record[subjectEnd+4 : sum]
		copy(body, dates.ReplaceAllFunc(body, func(text []byte) []byte {
			date, err := time.Parse(`"`+time.DateOnly, string(text))
			require.NoError(t, err)
			if date.Year() < 1980 { // it stands for none
				return text
			}
			return fmt.Append(nil, `"`, date.AddDate(0, 0, days).Format(time.DateOnly))
		}))
		order.PutUint64(record[sum:], highwayhash.Sum64(slices.Concat(record[4:20], record[22:subjectEnd], body), key[:]))
	}
	require.NoError(t, os.WriteFile(path, block, 0o600))
	require.NoError(t, os.Remove(filepath.Join(data, messages, "index.db")))
}

func TestAWrongDateHarmsNoGame(t *testing.T) {
	drill(t)
	data := t.TempDir()
	require.NoError(t, os.CopyFS(data, os.DirFS("../testdata/v1-store"))) // in which NATS is still told to delete by the date
	redate(t, data, -20)
	server := newServer(t, "-data", data)
	tables := openGames(t, server, 5)
	old := &Table{game: history{"PCT824", []string{"h8", "i9"}}, earlier: []history{{"YXC8PY", []string{"h8", "i9"}}}}
	for _, years := range []int{-10, 30} {
		require.NoError(t, server.Stop(syscall.SIGTERM))
		redate(t, data, years)
		server.start()
		step(t, tables)
		_, err := Verify(t.Context(), server.URL, append(tables, old)...)
		require.NoError(t, err)
	}
	assert.Empty(t, server.log.String())
}

// run runs a subcommand of the server to its end.
func run(t *testing.T, args ...string) {
	p, err := Start(Server, t.Output(), args...)
	require.NoError(t, err)
	require.NoError(t, p.cmd.Wait(), args)
}

// assertRestorable backs up the store of a club that has finished, and checks a new server to which that is restored.
func assertRestorable(t *testing.T, c *club, store ...string) {
	file := filepath.Join(t.TempDir(), "backup")
	data := t.TempDir()
	run(t, append(store, "backup", file)...)
	run(t, append(store, "restore", file)...)
	run(t, "restore", "-data", data, file)
	restored := newServer(t, "-data", data)
	defer restored.Kill()
	_, err := Verify(t.Context(), restored.URL, c.tables...)
	require.NoError(t, err)
}

func TestBackupsAndRestoresDuringPlayLoseNoMove(t *testing.T) {
	drill(t)
	data, files := t.TempDir(), t.TempDir()
	server := newServer(t, "-data", data)
	c := openClub(t, 15, server.URL)
	for round := range 4 {
		c.awaitMoves()
		run(t, "backup", "-data", data, filepath.Join(files, fmt.Sprint(round)))
		c.awaitMoves()
		run(t, "restore", filepath.Join(files, fmt.Sprint(round/2)), "-data", data)
	}
	assert.Zero(t, c.finish(server.URL), "no player was cut off")
	assertRestorable(t, c, "-data", data)
}

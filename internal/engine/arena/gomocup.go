package arena

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"fiverow/internal/engine/gomocup"
	"fiverow/logic"
)

const (
	// settleTime passes between an engine's move and the next command, which some engines would otherwise drop.
	settleTime = 15 * time.Millisecond
	startTime  = 20 * time.Second
)

// gomocupPlayer is an engine that speaks the Gomocup protocol.
type gomocupPlayer struct {
	process
	limits limits
	inGame bool // it has the board, and needs only the last move
	moved  time.Time
}

func (b *gomocupPlayer) start(rules logic.Rules, _ uint64) error {
	rule, ok := gomocup.Rule(rules.Game)
	if !ok {
		return errors.New("a Gomocup engine plays only freestyle, standard and renju")
	}
	if err := b.open(); err != nil {
		return err
	}
	b.inGame = false
	b.settle()
	turn := b.limits.Time
	if turn == 0 {
		turn = b.limits.patience() / 2
	}
	// The second START is answered only when the settings before it are in force, so they cost no thinking time.
	start := fmt.Sprintf("START %d", rules.Size)
	settings := fmt.Sprintf("INFO rule %d\nINFO thread_num %d\nINFO timeout_turn %d\nINFO timeout_match %d\nINFO time_left %[4]d\n",
		rule, b.limits.Threads, turn.Milliseconds(), math.MaxInt32)
	if b.limits.Nodes > 0 {
		settings += fmt.Sprintf("INFO max_node %d\n", b.limits.Nodes)
	}
	for _, request := range []string{start, settings + start} {
		if _, err := b.ask(request, startTime, func(line string) bool { return line == "OK" }); err != nil {
			return err
		}
	}
	return nil
}

func (b *gomocupPlayer) move(pos *logic.Position) (logic.Move, time.Duration, error) {
	size := pos.Rules().Size
	var request strings.Builder
	if last, _ := pos.Last(); b.inGame && last.OnBoard() { // the protocol has no pass, so after one the board is sent afresh
		request.WriteString("TURN " + gomocup.FormatPoint(last.To, size))
	} else {
		request.WriteString("BOARD\n")
		for _, m := range pos.Moves() {
			if !m.OnBoard() {
				continue
			}
			owner := ",2\n"
			if pos.At(m.To) == pos.Turn().Stone() {
				owner = ",1\n"
			}
			request.WriteString(gomocup.FormatPoint(m.To, size) + owner)
		}
		request.WriteString("DONE")
	}
	b.settle()
	began := time.Now()
	// Whatever is no point is chatter: some engines break a MESSAGE line in two.
	var move logic.Move
	_, err := b.ask(request.String(), b.limits.patience(), func(line string) (ok bool) {
		move.To, ok = gomocup.ParsePoint(line, size)
		return ok
	})
	b.inGame = true
	b.moved = time.Now()
	return move, b.moved.Sub(began), err
}

func (b *gomocupPlayer) settle() { time.Sleep(settleTime - time.Since(b.moved)) }

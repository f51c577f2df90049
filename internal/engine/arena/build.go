package arena

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"fiverow/internal/engine/animal"
	"fiverow/logic"
)

// request is one line that a match sends to another build of this program.
// With Start it begins a game and is answered by OK, and otherwise by a move.
type request struct {
	Start  bool
	Rules  logic.Rules
	Moves  string
	Limits limits
	Seed   uint64
}

// build is another build of this program, which runs [Serve].
type build struct {
	process
	limits limits
}

func (b *build) start(rules logic.Rules, seed uint64) error {
	if err := b.open(); err != nil {
		return err
	}
	_, err := b.send(request{Start: true, Rules: rules, Limits: b.limits, Seed: seed})
	return err
}

func (b *build) move(pos *logic.Position) (logic.Move, time.Duration, error) {
	began := time.Now()
	answer, err := b.send(request{Rules: pos.Rules(), Moves: formatMoves(pos)})
	if err != nil {
		return logic.Move{}, 0, err
	}
	move, err := logic.ParseMove(answer)
	return move, time.Since(began), err
}

func (b *build) send(r request) (string, error) {
	line, err := json.Marshal(r)
	if err != nil {
		return "", err
	}
	return b.ask(string(line), b.limits.patience(), func(string) bool { return true })
}

// Serve plays for a match that another build of this program runs, until the input ends.
func Serve(in io.Reader, out io.Writer) error {
	var engine local
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		answer, err := engine.answer(lines.Bytes())
		if err != nil {
			answer = "ERROR " + err.Error()
		}
		if _, err := fmt.Fprintln(out, answer); err != nil {
			return err
		}
	}
	return lines.Err()
}

func (l *local) answer(line []byte) (string, error) {
	var r request
	if err := json.Unmarshal(line, &r); err != nil {
		return "", err
	}
	if r.Start {
		if r.Limits.Level < 0 || r.Limits.Level > animal.TopLevel {
			return "", fmt.Errorf("the level must be 1 to %d", animal.TopLevel)
		}
		l.limits = r.Limits
		return "OK", l.start(r.Rules, r.Seed)
	}
	pos, err := replay(r.Rules, r.Moves)
	if err != nil {
		return "", err
	}
	move, _, err := l.move(pos)
	return move.String(), err
}

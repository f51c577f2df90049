package think

import (
	"encoding/binary"
	"errors"

	"fiverow/internal/coach"
	"fiverow/logic"
)

var errWire = errors.New("think: damaged message")

// MarshalBinary encodes the request for a worker. The position travels as its rules and moves.
func (r Request) MarshalBinary() ([]byte, error) {
	if r.Position == nil {
		return nil, errors.New("think: a request needs a position")
	}
	var w wire
	rules, moves := r.Position.Rules(), r.Position.Moves()
	w.request(&r, &rules, &moves)
	return w.data, w.err
}

// UnmarshalBinary decodes what [Request.MarshalBinary] wrote.
func (r *Request) UnmarshalBinary(data []byte) error {
	var rules logic.Rules
	var moves []logic.Move
	w := wire{data: data, reading: true}
	w.request(r, &rules, &moves)
	err := w.finish()
	if err == nil {
		r.Position, err = logic.Replay(rules, moves)
	}
	return err
}

// MarshalBinary encodes the answer for the page.
func (a Answer) MarshalBinary() ([]byte, error) {
	var w wire
	w.answer(&a)
	return w.data, w.err
}

// UnmarshalBinary decodes what [Answer.MarshalBinary] wrote.
func (a *Answer) UnmarshalBinary(data []byte) error {
	w := wire{data: data, reading: true}
	w.answer(a)
	return w.finish()
}

// wire either writes or reads a row of varints, so that each message's layout is stated once.
type wire struct {
	data    []byte
	reading bool
	err     error
}

func (w *wire) finish() error {
	if len(w.data) > 0 {
		return errWire
	}
	return w.err
}

func (w *wire) request(r *Request, rules *logic.Rules, moves *[]logic.Move) {
	enum(w, &r.Task, PuzzleHint)
	enum(w, &r.Colour, logic.White)
	number(w, &r.Level)
	number(w, &r.Seed)
	number(w, &r.MovesLeft)
	enum(w, &rules.Game, logic.Gotoku)
	enum(w, &rules.First, logic.White)
	number(w, &rules.Size)
	number(w, &rules.Stones)
	w.flag(&rules.Slide)
	list(w, &rules.Setup[logic.Black], w.point)
	list(w, &rules.Setup[logic.White], w.point)
	list(w, moves, w.move)
}

func (w *wire) answer(a *Answer) {
	w.move(&a.Move)
	w.flag(&a.Accept)
	w.hint(&a.Hint)
	list(w, &a.Threats, w.threat)
	w.note(&a.Note)
	w.flag(&a.Reply.Right)
	list(w, &a.Reply.Moves, w.move)
}

func (w *wire) hint(h *coach.Hint) {
	w.move(&h.Move)
	enum(w, &h.Reason, coach.StopsOpenThree)
	list(w, &h.Rows, w.row)
	number(w, &h.WinsIn)
}

func (w *wire) threat(t *coach.Threat) {
	enum(w, &t.Kind, coach.Pair)
	enum(w, &t.Colour, logic.White)
	w.move(&t.Move)
	list(w, &t.Rows, w.row)
}

func (w *wire) note(n *coach.Note) {
	number(w, &n.Ply)
	enum(w, &n.Colour, logic.White)
	w.move(&n.Move)
	enum(w, &n.Verdict, coach.MissedWin)
	w.move(&n.Best)
	list(w, &n.Line, w.move)
	number(w, &n.WinsIn)
	number(w, &n.LosesIn)
	number(w, &n.Value)
}

func (w *wire) row(r *coach.Row) { list(w, r, w.point) }

func (w *wire) move(m *logic.Move) {
	enum(w, &m.Kind, logic.AgreeDraw)
	w.point(&m.From)
	w.point(&m.To)
}

func (w *wire) point(p *logic.Point) {
	number(w, &p.Col)
	number(w, &p.Row)
}

func (w *wire) flag(b *bool) {
	var bit uint8
	if *b {
		bit = 1
	}
	enum(w, &bit, 1)
	if w.reading {
		*b = bit == 1
	}
}

func number[T ~int | ~uint8 | ~uint64](w *wire, v *T) {
	if !w.reading {
		w.data = binary.AppendVarint(w.data, int64(*v))
		return
	}
	x, n := binary.Varint(w.data)
	if n <= 0 || int64(T(x)) != x {
		*v, w.err = 0, errWire
		return
	}
	*v, w.data = T(x), w.data[n:]
}

func enum[T ~uint8](w *wire, v *T, last T) {
	if number(w, v); *v > last {
		w.err = errWire
	}
}

func list[S ~[]T, T any](w *wire, s *S, item func(*T)) {
	n := len(*s)
	number(w, &n)
	if w.reading {
		// Each item takes a byte at least, so a false length cannot claim much memory.
		if n < 0 || n > len(w.data) {
			w.err = errWire
		}
		if *s = nil; w.err == nil && n > 0 {
			*s = make(S, n)
		}
	}
	for i := range *s {
		item(&(*s)[i])
	}
}

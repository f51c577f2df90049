package think

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"reflect"

	"fiverow/logic"
)

var errWire = errors.New("think: damaged message")

// MarshalBinary encodes the request for a worker.
func (r Request) MarshalBinary() ([]byte, error) {
	if r.Position == nil {
		return nil, errors.New("think: a request needs a position")
	}
	return encode(&r)
}

// UnmarshalBinary decodes what [Request.MarshalBinary] wrote.
func (r *Request) UnmarshalBinary(data []byte) error { return decode(data, r) }

// MarshalBinary encodes the answer for the page.
func (a Answer) MarshalBinary() ([]byte, error) { return encode(&a) }

// UnmarshalBinary decodes what [Answer.MarshalBinary] wrote.
func (a *Answer) UnmarshalBinary(data []byte) error { return decode(data, a) }

func encode[T any](message *T) ([]byte, error) {
	var w wire
	w.value(reflect.ValueOf(message).Elem())
	return w.data, w.err
}

func decode[T any](data []byte, message *T) error {
	w := wire{data: data, reading: true}
	w.value(reflect.ValueOf(message).Elem())
	if w.err == nil && len(w.data) > 0 {
		return errWire
	}
	return w.err
}

// wire either writes or reads a value as a row of varints. It walks the value by reflection, so a new field
// travels with no change here. The page and its worker come from one build, so they agree on the layout.
//
// It is written by hand to keep the download small: the worker has no other use for encoding/json.
// After brotli at quality 9, that would make the worker 116 KB larger and the game, which has it already, 47 KB smaller.
type wire struct {
	data    []byte
	reading bool
	err     error
}

// value writes v, or reads into it.
func (w *wire) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case w.err != nil:
	case !v.CanSet():
		w.err = fmt.Errorf("think: a message has an unexported %v", v.Type())
	case v.Type() == reflect.TypeFor[*logic.Position]():
		w.position(v)
	case kind == reflect.Struct:
		for i := range v.NumField() {
			w.value(v.Field(i))
		}
	case kind == reflect.Slice || kind == reflect.Array:
		w.list(v)
	default:
		w.scalar(v)
	}
}

// position sends a position as its rules and moves.
func (w *wire) position(v reflect.Value) {
	var game struct {
		Rules logic.Rules
		Moves []logic.Move
	}
	pos, _ := reflect.TypeAssert[*logic.Position](v)
	if !w.reading {
		game.Rules = pos.Rules()
		game.Moves = pos.Moves()
	}
	w.value(reflect.ValueOf(&game).Elem())
	if w.reading && w.err == nil {
		pos, w.err = logic.Replay(game.Rules, game.Moves)
		v.Set(reflect.ValueOf(pos))
	}
}

func (w *wire) list(v reflect.Value) {
	if v.Kind() == reflect.Slice {
		if n := w.number(int64(v.Len())); w.reading {
			// Each item takes a byte at least, so a false length cannot claim much memory.
			v.SetZero()
			if n < 0 || n > int64(len(w.data)) {
				w.err = errWire
			} else if n > 0 {
				v.Set(reflect.MakeSlice(v.Type(), int(n), int(n)))
			}
		}
	}
	for i := range v.Len() {
		w.value(v.Index(i))
	}
}

func (w *wire) scalar(v reflect.Value) {
	read := reflect.New(v.Type()).Elem()
	switch {
	case v.CanInt():
		read.SetInt(w.number(v.Int()))
	case v.CanUint():
		read.SetUint(uint64(w.number(int64(v.Uint()))))
	case v.CanFloat():
		read.SetFloat(math.Float64frombits(uint64(w.number(int64(math.Float64bits(v.Float()))))))
	case v.Kind() == reflect.Bool && v.Bool():
		read.SetBool(w.number(1) != 0)
	case v.Kind() == reflect.Bool:
		read.SetBool(w.number(0) != 0)
	case v.Kind() == reflect.String:
		text := []byte(v.String())
		w.list(reflect.ValueOf(&text).Elem())
		read.SetString(string(text))
	default:
		w.err = fmt.Errorf("think: a message cannot carry a %v", v.Type())
	}
	// A slice's items are shared with the sender, so writing must leave them alone.
	if w.reading {
		v.Set(read)
	}
}

// number writes n, or returns the number that it reads in its place.
func (w *wire) number(n int64) int64 {
	if !w.reading {
		w.data = binary.AppendVarint(w.data, n)
		return n
	}
	n, size := binary.Varint(w.data)
	if size <= 0 {
		w.err = errWire
		return 0
	}
	w.data = w.data[size:]
	return n
}

package record

import "strings"

// A number is written in groups of four bits, the lowest first, each after a bit that says whether more follow.
const (
	groupBits = 4
	maxGroups = 7
)

// bitWriter packs values into characters of charBits each, the highest bit first.
type bitWriter struct {
	chars []byte
	free  int // bits left in the last character
}

func (w *bitWriter) put(value, width int) {
	for i := width - 1; i >= 0; i-- {
		if w.free == 0 {
			w.chars, w.free = append(w.chars, 0), charBits
		}
		w.free--
		w.chars[len(w.chars)-1] |= byte(value>>i&1) << w.free
	}
}

func (w *bitWriter) flag(on bool) {
	if on {
		w.put(1, 1)
	} else {
		w.put(0, 1)
	}
}

func (w *bitWriter) number(n int) {
	for more := true; more; n >>= groupBits {
		more = n>>groupBits > 0
		w.flag(more)
		w.put(n, groupBits)
	}
}

func (w *bitWriter) text(s string) {
	w.number(len(s))
	for _, b := range []byte(s) {
		w.put(int(b), 8)
	}
}

// bitReader reads what a bitWriter wrote. Past the end it gives zeros, and sets short.
type bitReader struct {
	chars []byte
	at    int // in bits
	short bool
}

func (r *bitReader) get(width int) int {
	if r.at+width > len(r.chars)*charBits {
		r.short = true
		return 0
	}
	value := 0
	for range width {
		value = value<<1 | int(r.chars[r.at/charBits]>>(charBits-1-r.at%charBits)&1)
		r.at++
	}
	return value
}

func (r *bitReader) number() int {
	n := 0
	for group := range maxGroups {
		more := r.get(1) == 1
		n |= r.get(groupBits) << (group * groupBits)
		if !more {
			break
		}
	}
	return n
}

func (r *bitReader) text() string {
	var b []byte
	for n := r.number(); n > 0 && !r.short; n-- {
		b = append(b, byte(r.get(8)))
	}
	return strings.ToValidUTF8(string(b), "\uFFFD")
}

// take returns the next n whole characters.
func (r *bitReader) take(n int) []byte {
	rest := r.chars[r.at/charBits:]
	if n > len(rest) {
		r.short = true
		return nil
	}
	r.at += n * charBits
	return rest[:n]
}

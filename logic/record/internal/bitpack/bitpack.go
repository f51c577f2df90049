// Package bitpack packs numbers and text into values of five bits, each of which becomes one character of a link.
package bitpack

import (
	"strings"
)

// CharBits is how many bits a character holds.
const CharBits = 5

// A number is written in groups of four bits, the lowest first, each after a bit that says whether more follow.
const (
	groupBits = 4
	maxGroups = 7
)

// Writer packs values into characters of CharBits each, the highest bit first.
type Writer struct {
	Chars []byte
	free  int // bits left in the last character
}

// Put writes the lowest width bits of a value.
func (w *Writer) Put(value, width int) {
	for i := width - 1; i >= 0; i-- {
		if w.free == 0 {
			w.Chars = append(w.Chars, 0)
			w.free = CharBits
		}
		w.free--
		w.Chars[len(w.Chars)-1] |= byte(value>>i&1) << w.free
	}
}

// Flag writes one bit.
func (w *Writer) Flag(on bool) {
	if on {
		w.Put(1, 1)
	} else {
		w.Put(0, 1)
	}
}

// Number writes a number from 0 up, in as few groups as it needs.
func (w *Writer) Number(n int) {
	for more := true; more; n >>= groupBits {
		more = n>>groupBits > 0
		w.Flag(more)
		w.Put(n, groupBits)
	}
}

// Text writes a length, and then that many bytes.
func (w *Writer) Text(s string) {
	w.Number(len(s))
	for _, b := range []byte(s) {
		w.Put(int(b), 8)
	}
}

// Reader reads what a Writer wrote. Past the end it gives zeros, and sets Short.
type Reader struct {
	Chars []byte
	At    int // in bits
	Short bool
}

// Get reads what [Writer.Put] wrote.
func (r *Reader) Get(width int) int {
	if r.At+width > len(r.Chars)*CharBits {
		r.Short = true
		return 0
	}
	value := 0
	for range width {
		value = value<<1 | int(r.Chars[r.At/CharBits]>>(CharBits-1-r.At%CharBits)&1)
		r.At++
	}
	return value
}

// Number reads what [Writer.Number] wrote.
func (r *Reader) Number() int {
	n := 0
	for group := range maxGroups {
		more := r.Get(1) == 1
		n |= r.Get(groupBits) << (group * groupBits)
		if !more {
			break
		}
	}
	return n
}

// Text reads what [Writer.Text] wrote, with U+FFFD for bytes that are not UTF-8.
func (r *Reader) Text() string {
	var b []byte
	for n := r.Number(); n > 0 && !r.Short; n-- {
		b = append(b, byte(r.Get(8)))
	}
	return strings.ToValidUTF8(string(b), "\uFFFD")
}

// Take returns the next n whole characters.
func (r *Reader) Take(n int) []byte {
	rest := r.Chars[r.At/CharBits:]
	if n > len(rest) {
		r.Short = true
		return nil
	}
	r.At += n * CharBits
	return rest[:n]
}

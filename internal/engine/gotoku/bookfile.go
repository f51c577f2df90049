package gotoku

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"

	"fiverow/internal/engine/search"
)

// A book's file is gzip. Inside are a version byte and three columns of bytes, which walk the entries depth first from
// the empty board, each in its canonical image. For each entry, the first column has its move and the second its plies.
// The third lists the replies that lead to entries not met before, each as the step up from the last one's code, and then a 0.
// So it takes twice as many bytes as there are entries, less one.
const (
	bookVersion = 1
	maxEntries  = 1 << 22
)

var errBook = errors.New("not a Gotoku book of this version")

// Encode returns the book as a file. It leaves out the entries that no game reaches.
func (b *Book) Encode() []byte {
	var moves, plies, steps []byte
	seen := map[key]bool{}
	var write func(s state)
	write = func(s state) {
		k, by := s.canonical()
		e := b.entries[k]
		seen[k] = true
		moves = append(moves, e.move)
		plies = append(plies, e.plies)
		s = s.image(by)
		s.play(search.Move(e.move))
		last := search.NoMove
		for reply := range s.legal().all {
			next := s
			next.play(reply)
			if k, _ := next.canonical(); b.entries[k].move != 0 && !seen[k] {
				steps = append(steps, byte(reply-last))
				last = reply
				write(next)
			}
		}
		steps = append(steps, 0)
	}
	start := emptyBoard()
	if m, _ := b.get(&start); m != search.NoMove {
		write(start)
	}
	// Writing to memory cannot fail. Each flush lets the next column have a code of its own.
	var file bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&file, gzip.BestCompression)
	for _, column := range [][]byte{{bookVersion}, moves, plies, steps} {
		_, _ = zip.Write(column)
		_ = zip.Flush()
	}
	_ = zip.Close()
	return file.Bytes()
}

// DecodeBook is the reverse of [Book.Encode].
func DecodeBook(file []byte) (*Book, error) {
	zip, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, errBook
	}
	data, err := io.ReadAll(io.LimitReader(zip, 4*maxEntries))
	if err != nil || len(data) == 0 || data[0] != bookVersion {
		return nil, errBook
	}
	if len(data) == 1 {
		return NewBook(), nil
	}
	n := len(data) / 4
	r := bookParser{&Book{make(map[key]entry, n)}, data[1 : 1+n], data[1+n : 1+2*n], data[1+2*n:]}
	if !r.read(emptyBoard(), 0) || len(r.moves)+len(r.steps) > 0 {
		return nil, errBook
	}
	return r.book, nil
}

type bookParser struct {
	book                *Book
	moves, plies, steps []byte
}

// read takes the entry of a position and those below it, and reports whether they make sense.
func (r *bookParser) read(s state, ply int) bool {
	k, by := s.canonical()
	s = s.image(by)
	if len(r.moves) == 0 || ply > quietLimit || !s.allows(search.Move(r.moves[0])) {
		return false
	}
	r.book.entries[k] = entry{r.moves[0], r.plies[0]}
	s.play(search.Move(r.moves[0]))
	r.moves, r.plies = r.moves[1:], r.plies[1:]
	for reply := search.NoMove; len(r.steps) > 0; {
		step := r.steps[0]
		r.steps = r.steps[1:]
		if step == 0 {
			return true
		}
		reply += search.Move(step)
		if !s.allows(reply) {
			return false
		}
		next := s
		next.play(reply)
		if !r.read(next, ply+2) {
			return false
		}
	}
	return false
}

// allows reports whether any number is the code of a legal move.
func (s *state) allows(m search.Move) bool {
	return m != search.NoMove && m <= dotTo(holeCount-1) && s.legal().has(m)
}

package record

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"
	"strings"
	"sync"

	"fiverow/logic/record/internal/plain"
	"fiverow/logic/record/internal/renlib"
)

// Stream is a file that is read in parts, such as a [bytes.Reader] or an [io.SectionReader].
type Stream interface {
	io.ReaderAt
	Size() int64
}

// ErrUnreadable is wrapped by the error for a [Stream] that could not be read, or has changed since it was opened.
var ErrUnreadable = errors.New("the file cannot be read")

// blockBytes is how much of a stream is taken at a time. A browser cuts it into games between two frames.
const blockBytes = 32 << 10

// OpenStream is [OpenAs] for a file of up to [MaxStreamBytes], if it holds many games. It walks the file once to find them,
// and keeps only where they are, so the File reads from the stream again, fastest in the games' order.
// Several goroutines may do so at once.
//
// It calls progress often, with the share that is done. An error from that ends the work, and is returned.
func OpenStream(from Stream, set Charset, progress func(done float64) error) (*File, error) {
	return openInBlocks(from, set, blockBytes, progress)
}

func openInBlocks(from Stream, set Charset, step int64, progress func(float64) error) (*File, error) {
	if from.Size() > MaxStreamBytes {
		return nil, &Error{Cause: TooManyBytes}
	}
	chosen, known := ParseCharset(string(set))
	// The head tells the format, unless the first game is so long that it fills the head.
	for _, head := range [...]int64{step, MaxBytes} {
		if from.Size() <= head || set != "" && !known {
			break
		}
		s := &stream{from: from, head: head, step: step}
		f, err := s.open(chosen, progress)
		if f != nil || err != nil {
			return f, err
		}
	}
	if from.Size() > MaxBytes {
		return nil, &Error{Cause: TooLarge}
	}
	data, err := readAt(from, 0, from.Size())
	if err != nil {
		return nil, err
	}
	return OpenAs(data, set)
}

func readAt(from Stream, at, length int64) ([]byte, error) {
	data := make([]byte, min(length, from.Size()-at))
	n, err := from.ReadAt(data, at)
	if n < len(data) {
		return nil, fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	return data, nil
}

// sequel is how a format that holds a run of games is read in stretches.
type sequel struct {
	cut    func(text string) stretch // text begins where a game may
	resume func(text string) int     // finds such a place in text that begins within a game; nil if any will do
	length int                       // of the input from its first game on; 0 for all of it
}

// stretch is the games in a part of a file.
type stretch struct {
	*File
	whole int // how many of them cannot go on after that part
	rest  int // where the next stretch begins
}

// open returns the games in a file, or in its head.
func (q *sequel) open(text string) *File {
	f := q.cut(text).File
	q.length = len(text)
	f.sequel = q
	return f
}

// stretchOf returns the stretch of a text that is cut into one part for each game.
func stretchOf(parts []string, read func(string) (game, error)) stretch {
	s := stretch{File: fileOf(parts, read), whole: len(parts) - 1}
	for _, part := range parts[:s.whole] {
		s.rest += len(part)
	}
	return s
}

// lineFinder returns a function that finds the first line that begins a game, or else the text's end.
func lineFinder(begins func(line string) bool) func(text string) int {
	return func(text string) (at int) {
		for line := range strings.Lines(text) {
			if begins(line) {
				break
			}
			at += len(line)
		}
		return at
	}
}

// stream is a file of many games. Its bytes are made text block by block, and that text is cut into batches of games.
type stream struct {
	from    Stream
	head    int64   // the length of the first block, at most
	step    int64   // and of the others
	in      input   // the file's character set, and no text
	file    *File   // that its reader gets
	sequel  *sequel // of its format
	blocks  []block // ends with an empty one
	batches []batch

	mu     sync.Mutex
	recent []cutBatch // the latest first; there are some, for goroutines that each read a run of games
}

// cutBatch is a batch with its games told apart.
type cutBatch struct {
	first int
	*File
}

// block is where a block begins, in the bytes and in the text.
type block struct{ raw, text int64 }

// batch is a stretch, by its place in the text. One with no text stands for a game that is too large.
type batch struct {
	from, to int64
	first    int // the index of its first game
}

// open returns neither a file nor an error if the head shows no run of games.
func (s *stream) open(chosen Charset, progress func(float64) error) (*File, error) {
	data, err := readAt(s.from, 0, s.head)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(data, []byte(renlib.Signature)) {
		return nil, nil // a library is one tree, and is read whole
	}
	s.in = markedInput(data, chosen)
	data = data[:blockEnd(data, s.in.set)]
	head, err := openData(data, chosen)
	text := newInput(data, chosen)
	switch fault, _ := errors.AsType[*Error](err); {
	case head != nil && head.sequel != nil && head.source.Games > 1:
		return s.index(head, progress)
	case head != nil && head.sequel != nil && head.sequel.resume != nil && s.head == MaxBytes:
		// Others may follow a first game that is too large.
		f, err := s.index(head, progress)
		if err != nil || f.source.Games > 1 {
			return f, err
		}
	case strings.HasPrefix(strings.TrimLeft(text.raw, plain.Spaces), "<"):
		// RenjuNet's games come after long lists.
		lists := newRIFLists()
		f, err := s.index(&File{sequel: &sequel{cut: lists.cut}, set: text.charset(xmlCharset(text.raw))}, progress)
		if err != nil || lists.isRIF {
			return f, err
		}
	case head != nil && head.sequel == nil && head.Garbled() && s.head == MaxBytes:
		return head, nil // it asks for its character set
	case fault != nil && fault.Cause == UnknownFormat && fault.Detail != "" && s.from.Size() > MaxBytes:
		return nil, err
	}
	return nil, nil
}

// index walks the file, and notes its batches.
func (s *stream) index(head *File, progress func(float64) error) (*File, error) {
	s.sequel = head.sequel
	s.file = &File{source: head.source, size: s.from.Size(), read: s.read, set: head.set}
	s.file.source.Games = 0
	s.blocks = []block{{}}
	var waiting []byte // the text that is in no batch yet
	tried := 0         // how much of it held no whole game
	astray := false    // it begins within a game that is too large
	for end := (block{}); end.raw < s.from.Size(); {
		err := progress(float64(end.raw) / float64(s.from.Size()))
		if err != nil {
			return nil, err
		}
		text, length, err := s.block(end.raw, s.file)
		if err != nil {
			return nil, err
		}
		isFirst := end.raw == 0
		end = block{end.raw + length, end.text + int64(len(text))}
		s.blocks = append(s.blocks, end)
		switch {
		case isFirst && s.sequel.length > 0:
			text = text[max(0, len(text)-s.sequel.length):]
		case astray && s.sequel.resume != nil:
			text = text[s.sequel.resume(text):]
		}
		astray = astray && text == ""
		waiting = append(waiting, text...)
		isLast := end.raw == s.from.Size()
		if len(waiting) == 0 || len(waiting) < min(2*tried, MaxBytes+1) && !isLast {
			continue
		}
		found := s.sequel.cut(string(waiting))
		s.file.samples.addAll(found.samples)
		switch {
		case found.rest == 0 && len(waiting) > MaxBytes:
			s.add(batch{}, 1)
			found.rest = len(waiting)
			astray = true
		case isLast:
			s.add(batch{from: end.text - int64(len(waiting)), to: end.text}, found.source.Games)
		case found.rest > 0:
			s.add(batch{from: end.text - int64(len(waiting)), to: end.text}, found.whole)
		}
		waiting = slices.Delete(waiting, 0, found.rest)
		tried = len(waiting)
	}
	if s.in.marked {
		s.file.samples = samples{}
	}
	return s.file, nil
}

func (s *stream) add(b batch, games int) {
	if games > 0 {
		b.first = s.file.source.Games
		s.batches = append(s.batches, b)
		s.file.source.Games += games
	}
}

// block returns the text of the block that begins at a byte, and its length in bytes. It notes in a file what is not valid.
func (s *stream) block(at int64, notes *File) (text string, length int64, err error) {
	length = s.step
	if at == 0 {
		length = s.head
	}
	data, err := readAt(s.from, at, length)
	if err != nil {
		return "", 0, err
	}
	if at+length < s.from.Size() {
		data = data[:blockEnd(data, s.in.set)]
	}
	in := input{raw: string(data), set: s.in.set}.tidied()
	notes.invalidIn = cmp.Or(notes.invalidIn, in.damaged)
	if s.file.set == "" {
		return in.raw, int64(len(data)), nil
	}
	text, valid := s.file.set.decode(in.raw)
	if !valid {
		notes.invalidIn = s.file.set
		notes.samples.addAll(lineSamples(in.raw))
	}
	return text, int64(len(data)), nil
}

// blockEnd returns where to cut data so that no character is cut: after a line if it can, and never between "\r" and "\n".
func blockEnd(data []byte, set Charset) int {
	for _, end := range [...]byte{'\n', '\r', ' ', ')', '"', ','} {
		sign := []byte{end}
		switch set {
		case utf16LE:
			sign = []byte{end, 0}
		case utf16BE:
			sign = []byte{0, end}
		}
		for at := len(data); at > 0; {
			at = bytes.LastIndex(data[:at], sign)
			if at >= 0 && at%len(sign) == 0 && (end != '\r' || at+len(sign) < len(data)) {
				return at + len(sign)
			}
		}
	}
	return len(data)
}

func (s *stream) read(index int) (game, error) {
	b := s.batches[sort.Search(len(s.batches), func(i int) bool { return s.batches[i].first > index })-1]
	if b.to == 0 {
		return game{}, &Error{Cause: TooLarge}
	}
	games, err := s.gamesOf(b)
	if err != nil {
		return game{}, err
	}
	if index-b.first >= games.source.Games {
		return game{}, errChanged
	}
	return games.read(index - b.first)
}

// gamesOf cuts a batch anew, unless that was done lately.
func (s *stream) gamesOf(b batch) (*File, error) {
	const mostRecent = 8
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.recent, func(c cutBatch) bool { return c.first == b.first }); i >= 0 {
		return s.recent[i].File, nil
	}
	text, err := s.text(b.from, b.to)
	if err != nil {
		return nil, err
	}
	games := s.sequel.cut(text).File
	s.recent = slices.Insert(s.recent[:min(len(s.recent), mostRecent-1)], 0, cutBatch{b.first, games})
	return games, nil
}

var errChanged = fmt.Errorf("%w: it has changed since it was opened", ErrUnreadable)

// text returns the text up to the end of a block.
func (s *stream) text(from, to int64) (string, error) {
	var all strings.Builder
	i := sort.Search(len(s.blocks), func(i int) bool { return s.blocks[i].text > from }) - 1
	for ; s.blocks[i].text < to; i++ {
		text, _, err := s.block(s.blocks[i].raw, &File{})
		if err != nil {
			return "", err
		}
		if int64(len(text)) != s.blocks[i+1].text-s.blocks[i].text {
			return "", errChanged
		}
		all.WriteString(text[max(0, from-s.blocks[i].text):])
	}
	return all.String(), nil
}

package record

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

// File is an input whose games are told apart, but not yet read. Each is read alone, so a bad one spoils no other.
type File struct {
	source    Source
	size      int64
	read      func(index int) (game, error)
	invalidIn Charset // the set of the whole file, if its text is not valid in that
	samples   samples
	sequel    *sequel // reads on, if the input was the head of a longer file; nil if the format holds no run of games
	set       Charset // that the whole text was decoded from; "" if its reader takes the bytes
}

// game is what a reader makes of one game. With an error it still has the tags, where they could be read.
type game struct {
	Record
	study    func(*builder) // adds the variations, comments and marks; nil if there are none
	warnings []Warning
	score    string // that closes a list of moves
}

// fileOf returns the file that has one game for each part.
func fileOf[Part any](parts []Part, read func(Part) (game, error)) *File {
	return &File{source: Source{Games: len(parts)}, read: func(i int) (game, error) { return read(parts[i]) }}
}

// Read reads the first game in data, and tells the format by the content.
// Its error is an [*Error], or a [*logic.MoveError] for an illegal move.
func Read(data []byte) (Record, Source, error) {
	f, err := Open(data)
	if err != nil {
		return Record{}, Source{}, err
	}
	r, _, err := f.Read(1)
	if err != nil {
		return Record{}, Source{}, err
	}
	return r, f.source, nil
}

// Source says how many games the file holds, which is one or more, and in what format.
func (f *File) Source() Source { return f.source }

// Size returns the length of the input in bytes.
func (f *File) Size() int64 { return f.size }

// Read reads the nth game, counted from 1. Its error is as for [Read].
// Cut says why variations had to be cut short; the study has the rest of each in a comment.
func (f *File) Read(nth int) (r Record, cut []error, err error) {
	g, err := f.game(nth)
	if err != nil {
		return Record{}, nil, err
	}
	r, cut = g.withStudy()
	return r, cut, nil
}

// Load reads the nth game as [File.Read] does, and warns of all that was left out or changed.
func (f *File) Load(nth int) (Record, []Warning, error) {
	g, err := f.game(nth)
	if err != nil {
		return Record{}, nil, err
	}
	r, cut := g.withStudy()
	return r, slices.Concat(g.warnings, resultWarnings(r), cutWarnings(cut)), nil
}

func (g game) withStudy() (r Record, cut []error) {
	if g.study == nil {
		return g.Record, nil
	}
	b := newBuilder(g.Study())
	g.study(b)
	return b.finish().Record(), b.faults
}

func cutWarnings(cut []error) []Warning {
	var warnings []Warning
	variations := slices.DeleteFunc(slices.Clone(cut), func(err error) bool { return hasCause(err, StudyFull) })
	if len(variations) > 0 {
		warnings = append(warnings, Warning{Kind: VariationsCut, Number: len(variations), Detail: variations[0].Error()})
	}
	if len(variations) < len(cut) {
		warnings = append(warnings, Warning{Kind: StudyCut})
	}
	return warnings
}

func (f *File) game(nth int) (game, error) {
	if nth < 1 || nth > f.source.Games {
		return game{}, &Error{Cause: NoSuchGame, Detail: strconv.Itoa(f.source.Games), Number: nth}
	}
	g, err := f.read(nth - 1)
	// Among many games a closing score is the game's result. A list on its own is there to be played on.
	switch {
	case err != nil || g.score == "" || parseResult(g.score) == NoResult || g.Tag(resultTag) != "":
	case f.source.Games > 1:
		g.Record = g.WithTag(resultTag, g.score)
	default:
		g.warnings = append(g.warnings, resultWarnings(g.WithTag(resultTag, g.score))...)
	}
	if f.invalidIn == "" {
		return g, err
	}
	g.warnings = slices.Insert(g.warnings, 0, garbled(f.invalidIn))
	// Where the reader stumbled over the very bytes that are not valid, the character set is the cause.
	fault, ok := errors.AsType[*Error](err)
	if ok && strings.ContainsRune(fault.Detail, utf8.RuneError) {
		err = badText(f.invalidIn)
	}
	return g, err
}

func garbled(set Charset) Warning { return Warning{Kind: TextGarbled, Detail: set.String()} }

// Summary is a game as a list shows it.
type Summary struct {
	Game    logic.Game
	Players [2]string // by Colour, each on one line
	Result  Result
	Moves   int   // without a last word
	Err     error // why the game cannot be read; then only Players may be known
}

// Summary describes the nth game, counted from 1. It replays that game's main line and nothing else.
func (f *File) Summary(nth int) Summary {
	g, err := f.game(nth)
	s := Summary{Err: err}
	for _, c := range logic.Colours {
		s.Players[c] = plain.OneLine(g.Tag(c.String()))
	}
	if err == nil {
		s.Game = g.Position.Rules().Game
		s.Result = g.Result()
		s.Moves = g.Position.Ply()
		if last, ok := g.Position.Last(); ok && last.LastWord() {
			s.Moves--
		}
	}
	return s
}

// Garbled reports whether some text is not valid in the file's character set, and [OpenAs] could read it in another.
func (f *File) Garbled() bool { return len(f.samples.names)+len(f.samples.others) > 0 }

// Sample returns some of a [File.Garbled] file's text as another set would read it, the players' names first and each
// on one line. It reports false if that text is not valid in that set either.
func (f *File) Sample(set Charset) (texts []string, valid bool) {
	set, known := ParseCharset(string(set))
	if !known {
		return nil, false
	}
	for _, piece := range slices.Concat(f.samples.names, f.samples.others) {
		text, valid := piece(set)
		if !valid {
			return nil, false
		}
		text = plain.OneLine(text)
		if !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts, true
}

// ReadFive reads back what [Record.Five] wrote. Unlike [Read] it takes any size, since a game that was read from
// a file within [MaxBytes] can be larger in UTF-8, and grows as it is studied. Its error is as for Read.
func ReadFive(text string) (Record, error) {
	f, err := openText(newInput([]byte(text), ""))
	if err != nil {
		return Record{}, err
	}
	r, _, err := f.Read(1)
	return r, err
}

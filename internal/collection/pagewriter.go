package collection

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fiverow/logic"
	"fiverow/logic/record"
)

// pageBytes is the size at which a page is closed: small enough for a browser to check, store or fetch it between two frames.
const pageBytes = 512 << 10

// pageWriter gathers games for a page. Its zero value is ready.
type pageWriter struct {
	places       map[string]int // of the texts
	texts, games []byte
	count        int
	details      []byte // of the game being added
	steps        []byte

	// Most games begin as the one before.
	rules      logic.Rules
	rulesText  string
	startFacts facts
}

func appendNumbers(b []byte, numbers ...int) []byte {
	for _, n := range numbers {
		b = binary.AppendUvarint(b, uint64(n))
	}
	return b
}

func appendText[Text string | []byte](b []byte, text Text) []byte {
	return append(appendNumbers(b, len(text)), text...)
}

// text returns a text's place on the page.
func (w *pageWriter) text(text string) int {
	place, known := w.places[text]
	if known || text == "" {
		return place
	}
	if w.places == nil {
		w.places = map[string]int{}
	}
	place = len(w.places) + 1
	w.places[strings.Clone(text)] = place // a copy lets go of the file's text round it
	w.texts = appendText(w.texts, text)
	return place
}

func (w *pageWriter) note(numbers ...int) { w.details = appendNumbers(w.details, numbers...) }

func (w *pageWriter) add(r record.Record, warnings []record.Warning, mine side) {
	history := r.Position.History()
	if rules := r.Position.Rules(); !rules.Equal(w.rules) {
		w.rules = rules
		w.rulesText = string(record.Record{Position: history[0]}.Five())
		w.startFacts = factsOf(history[0], logic.Identity)
	}
	w.steps = appendSteps(w.startFacts.appendTo(w.steps), history)
	for _, name := range [...]string{logic.Black.String(), logic.White.String(), "event"} {
		w.note(w.text(oneLine(r.Tag(name))))
	}
	w.note(yearIn(r.Tag("date")), r.Position.MoveCount(), int(r.Position.NamedOpening()), w.text(w.rulesText), len(r.Tags))
	for _, t := range r.Tags {
		w.note(w.text(t.Name), w.text(t.Value))
	}
	w.note(len(warnings))
	for _, warning := range warnings {
		w.note(int(warning.Kind), w.text(warning.Detail), warning.Number, int(warning.Game), int(warning.Named))
	}
	w.end(entry{game: w.rules.Game, size: uint8(w.rules.Size), result: r.Result(), mine: mine})
}

func (w *pageWriter) addBad(players [2]string, err error) {
	w.note(w.text(players[logic.Black]), w.text(players[logic.White]), 0, 0, 0, 0)
	illegal, isIllegal := errors.AsType[*logic.MoveError](err)
	fault, isFault := errors.AsType[*record.Error](err)
	switch {
	case isIllegal:
		w.note(0, int(illegal.Rule), illegal.Number, w.text(illegal.Move.String()))
	case isFault:
		w.note(int(fault.Cause), 0, fault.Number, w.text(fault.Detail))
	default:
		w.note(int(record.BadTag), 0, 0, w.text(err.Error()))
	}
	w.end(entry{})
}

func (w *pageWriter) end(e entry) {
	w.games = appendNumbers(w.games, int(e.game), int(e.size), int(e.result), int(e.mine))
	w.games = appendText(appendText(w.games, w.details), w.steps)
	w.details, w.steps = w.details[:0], w.steps[:0]
	w.count++
}

func (w *pageWriter) isFull() bool { return len(w.texts)+len(w.games) >= pageBytes }

// finish returns the page, and begins the next.
func (w *pageWriter) finish() *page {
	data := slices.Concat(appendNumbers(make([]byte, crc32.Size), len(w.places)), w.texts, appendNumbers(nil, w.count), w.games)
	binary.LittleEndian.PutUint32(data, crc32.ChecksumIEEE(data[crc32.Size:]))
	clear(w.places)
	w.texts, w.games, w.count = w.texts[:0], w.games[:0], 0
	p, _ := openPage(data) // it is whole, as it was just made
	return p
}

func oneLine(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, text))
}

// yearIn finds the year in a date such as "2019-08-04", "4.8.2019" or "20190804", or returns 0.
func yearIn(date string) int {
	for digits := range strings.FieldsFuncSeq(date, func(r rune) bool { return r < '0' || r > '9' }) {
		if (len(digits) == 4 || len(digits) == 8) && digits >= "1700" && digits < "2200" {
			year, _ := strconv.Atoi(digits[:4]) // they are digits
			return year
		}
	}
	return 0
}

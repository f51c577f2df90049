package collection

import (
	"encoding/binary"
	"hash/crc32"

	"fiverow/internal/store/kv"
	"fiverow/logic"
	"fiverow/logic/record"
)

// page is some games, and the texts that they share. docs/reference/storage.md describes its bytes.
type page struct {
	data  string
	texts []string // the first is empty
	games []entry
	bad   int
}

// entry is what exploring needs of a game, and where the rest of it stands on its page.
type entry struct {
	game                logic.Game
	size                uint8 // 0 for a bad game
	result              record.Result
	mine                side
	details, steps, end uint32
}

func (e *entry) isBad() bool { return e.size == 0 }

// side is the colour that the player held in a game, if any.
type side uint8

const nobody side = 0

func sideOf(c logic.Colour) side { return side(c) + 1 }

// reader takes a page's numbers and texts from the front of its bytes. Once it has met a fault, it gives zeros.
type reader struct {
	rest   string
	faulty bool
}

// number reads a number that is below a limit.
func (r *reader) number(limit int) int {
	n := 0
	for i := 0; i < min(len(r.rest), binary.MaxVarintLen32) && !r.faulty; i++ {
		n |= int(r.rest[i]&0x7f) << (7 * i)
		if r.rest[i] < 0x80 && n >= 0 && n < limit {
			r.rest = r.rest[i+1:]
			return n
		}
		r.faulty = r.rest[i] < 0x80
	}
	r.faulty = true
	return 0
}

// count reads the number of some things that follow.
func (r *reader) count() int { return r.number(len(r.rest)) }

func (r *reader) byte() uint8 { return uint8(r.number(1 << 8)) }

func (r *reader) text() string {
	length := r.count()
	r.faulty = r.faulty || length > len(r.rest)
	text := r.rest[:min(length, len(r.rest))]
	r.rest = r.rest[len(text):]
	return text
}

// openPage checks the bytes of a page. Its error is [kv.Damaged].
func openPage(data []byte) (*page, error) {
	if len(data) < crc32.Size || binary.LittleEndian.Uint32(data) != crc32.ChecksumIEEE(data[crc32.Size:]) {
		return nil, kv.Damaged
	}
	p := &page{data: string(data)}
	r := reader{rest: p.data[crc32.Size:]}
	p.texts = make([]string, 1+r.count())
	for i := range p.texts[1:] {
		p.texts[1+i] = r.text()
	}
	p.games = make([]entry, r.count())
	for i := range p.games {
		e := entry{game: logic.Game(r.byte()), size: r.byte(), result: record.Result(r.byte()), mine: side(r.byte())}
		e.details = uint32(len(data) - len(r.rest))
		r.text()
		steps := r.text()
		e.end = uint32(len(data) - len(r.rest))
		e.steps = e.end - uint32(len(steps))
		r.faulty = r.faulty || e.game.Variant().Name == "" || e.result > record.Drawn || e.mine > sideOf(logic.White)
		if e.isBad() {
			p.bad++
		}
		p.games[i] = e
	}
	if r.faulty || r.rest != "" {
		return nil, kv.Damaged
	}
	return p, nil
}

// details is a game's entry with what a search needs. Its texts are known by their places on its page.
type details struct {
	*entry
	page        *page
	players     [2]int
	event       int
	year, moves int
	opening     logic.NamedOpening
	more        reader // of its fault, or of its rules, tags and warnings
}

const anyNumber = 1<<31 - 1

func (p *page) details(i int) details {
	d := details{entry: &p.games[i], page: p}
	r := reader{rest: p.data[d.details:]}
	r.rest = r.text()
	d.players = [2]int{r.number(len(p.texts)), r.number(len(p.texts))}
	d.event = r.number(len(p.texts))
	d.year = r.number(anyNumber)
	d.moves = r.number(anyNumber)
	d.opening = logic.NamedOpening(r.number(logic.NamedOpenings + 1))
	d.more = r
	return d
}

func (d *details) text() string { return d.page.texts[d.more.number(len(d.page.texts))] }

func (d *details) summary() Summary {
	s := Summary{Event: d.page.texts[d.event], Year: d.year, Opening: d.opening, Mine: d.mine != nobody}
	s.Summary = record.Summary{Game: d.game, Result: d.result, Moves: d.moves}
	for _, c := range logic.Colours {
		s.Players[c] = d.page.texts[d.players[c]]
		if d.mine == sideOf(c) {
			s.MyColour = c
		}
	}
	if d.isBad() {
		s.Err = d.fault()
	}
	return s
}

func (d *details) fault() error {
	cause, rule := record.Cause(d.more.byte()), logic.Violation(d.more.byte())
	number, detail := d.more.number(anyNumber), d.text()
	if rule == 0 {
		return &record.Error{Cause: cause, Detail: detail, Number: number}
	}
	m, _ := logic.ParseMove(detail) // a point that is far off the board has no name, and then the rule says enough
	return &logic.MoveError{Number: number, Move: m, Rule: rule}
}

func (d *details) load() (record.Record, []record.Warning, error) {
	if d.isBad() {
		return record.Record{}, nil, d.fault()
	}
	start, err := record.ReadFive(d.text())
	r := record.Record{Position: start.Position}
	for range d.more.count() {
		r.Tags = append(r.Tags, record.Tag{Name: d.text(), Value: d.text()})
	}
	var warnings []record.Warning
	for range d.more.count() {
		warnings = append(warnings, record.Warning{
			Kind: record.WarningKind(d.more.byte()), Detail: d.text(), Number: d.more.number(anyNumber),
			Game: logic.Game(d.more.byte()), Named: logic.Game(d.more.byte()),
		})
	}
	steps := d.page.data[d.steps:d.end]
	for at := 0; at+1 < len(steps) && err == nil; at += 2 {
		if s := stepAt(steps, at); s.isMove() {
			r.Position, err = r.Position.Play(s.move())
		}
	}
	if err != nil || d.more.faulty {
		return record.Record{}, nil, kv.Damaged
	}
	return r, warnings, nil
}

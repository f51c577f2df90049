// Package record reads and writes games: as .five records, SGF, Piskvork .psq and links.
// It also reads move lists, and the files of PlayOK, RenjuNet and other programs.
package record

import (
	"slices"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

const (
	// MaxBytes is the size of the largest input that [Read] takes, and of the largest game in any file.
	MaxBytes = 8 << 20
	// MaxStreamBytes is the size of the largest file of many games, which [OpenStream] takes.
	MaxStreamBytes = 200 << 20
)

// A Record carries its study as text in one tag. So it stays a value that is safe to copy, and has just
// two fields. The text begins with a link to the game that it was made for.
const (
	heldStudyTag = "#study" // no file can have a tag of this name
	commentTag   = "comment"
)

// Record is a game and what is noted about it. One with no Position is written as an empty freestyle game.
type Record struct {
	Position *logic.Position // after the last move; it holds the rules and the history
	Tags     []Tag           // all but those that state the rules; one of them carries the [Study], if there is one
}

// Tag is a note about a game, such as "black: Anna". Letter case does not matter in its name.
type Tag struct{ Name, Value string }

// Source says what [Read] found.
type Source struct {
	Games  int  // how many games the input held; [Read] returns the first
	Link   bool // the game came in a link
	Format Format
}

// Tag returns the value of the first tag of that name, or "".
func (r Record) Tag(name string) string {
	for _, t := range r.Tags {
		if strings.EqualFold(t.Name, name) {
			return t.Value
		}
	}
	return ""
}

// WithTag returns a copy of r with the tag set to value, or without it if value is empty.
func (r Record) WithTag(name, value string) Record {
	r.Tags = slices.DeleteFunc(slices.Clone(r.Tags), func(t Tag) bool { return strings.EqualFold(t.Name, name) })
	if value != "" {
		r.Tags = append(r.Tags, Tag{name, value})
	}
	return r
}

// position returns the game's last position, also for the zero Record.
func (r Record) position() *logic.Position {
	if r.Position != nil {
		return r.Position
	}
	empty, _ := logic.New(logic.Freestyle.Rules()) // a game's default rules are possible
	return empty
}

// Result returns how the game ended: by its moves, or else by its "result" tag. Other programs note a
// resignation only there, so a game can have a result while its Position is not over.
func (r Record) Result() Result {
	if r.position().Over() {
		return resultOf(r.position())
	}
	return parseResult(r.Tag(resultTag))
}

// Study returns the game's variations, comments and marks, as a tree of its own whose main line leads to Position.
// If Position was replaced, it holds only what belongs to the moves that the old and the new game share.
func (r Record) Study() *Study { return r.addTagsTo(r.heldStudy()) }

// WithPosition returns the record of the same game after moves were made or taken back. Unlike replacing Position, it loses
// no note: moves that the game no longer has stay as a variation, if any of them has a comment, a mark or a variation.
func (r Record) WithPosition(p *logic.Position) Record {
	r.Position = p
	held := r.Tag(heldStudyTag)
	if held == "" || strings.HasPrefix(held, Record{Position: p}.Link("")+"\n") {
		return r
	}
	s := r.studyAsMade()
	if s == nil {
		return r
	}
	s.keepAsVariation(p.Moves())
	if !s.makeMainLine(p.Moves()) {
		return r
	}
	return r.addTagsTo(s).Record()
}

// addTagsTo gives a study the record's tags, and its comment on the start.
func (r Record) addTagsTo(s *Study) *Study {
	s.start.Comment = r.startComment()
	s.tags = r.WithTag(heldStudyTag, "").Tags
	return s
}

func (r Record) heldStudy() *Study {
	now := r.position()
	s := r.studyAsMade()
	if s == nil || !s.beginsAs(now) || !s.makeMainLine(now.Moves()) {
		return newStudy(now)
	}
	return s
}

// studyAsMade returns the study with the main line that it was made for, or nil if there is none for the record's rules.
func (r Record) studyAsMade() *Study {
	link, text, _ := strings.Cut(r.Tag(heldStudyTag), "\n")
	then := studiedGame(link, r.position())
	if then == nil {
		return nil
	}
	b := newBuilder(newStudy(then))
	b.readLines(text)
	return b.finish()
}

// studiedGame returns the game that a study was made for, or nil if now has other rules.
func studiedGame(link string, now *logic.Position) *logic.Position {
	link, ok := strings.CutPrefix(link, linkMark)
	if !ok || link == "" {
		return nil
	}
	g, err := readLink(link)
	if err != nil {
		return nil
	}
	then := g.Position
	rules := g.Position.Rules()
	// The players may have agreed to slide on since.
	if rules.Slide != now.Rules().Slide {
		rules.Slide = !rules.Slide
		then, err = logic.Replay(rules, then.Moves())
		if err != nil {
			return nil
		}
	}
	if !rules.Equal(now.Rules()) {
		return nil
	}
	return then
}

func (r Record) startComment() string {
	var lines []string
	for _, t := range r.Tags {
		if t.isComment() {
			lines = append(lines, t.Value)
		}
	}
	return plain.Comment(strings.Join(lines, "\n"))
}

// notes returns the tags as any format may write them: none can pass for a rule or for moves.
func (r Record) notes() []Tag {
	notes := r.WithTag(heldStudyTag, "").Tags
	variant := r.position().Variant()
	for i, t := range notes {
		t.Name = strings.TrimSpace(strings.ToValidUTF8(t.Name, "\uFFFD"))
		if !isTagName(t.Name) || ruleName(t.Name) != "" || strings.EqualFold(t.Name, movesTag) || t.isSwap2() && !variant.Swap2 {
			t = asNote(t)
		}
		notes[i] = Tag{t.Name, strings.ToValidUTF8(t.Value, "\uFFFD")}
	}
	return notes
}

// checkOpening refuses an opening that the game cannot have. It changes nothing on the board, so it stays a tag.
func (r Record) checkOpening() error {
	if slices.ContainsFunc(r.Tags, Tag.isSwap2) && !r.Position.Variant().Swap2 {
		return badTag("opening", "swap2", r.Position.Rules().Game.String()+" has no such opening")
	}
	return nil
}

// Result is who won a game.
type Result uint8

// The results.
const (
	NoResult Result = iota
	BlackWon
	WhiteWon
	Drawn
)

const resultTag = "result"

// resultOf returns the result that the moves reach.
func resultOf(p *logic.Position) Result {
	switch {
	case p.Outcome().Won():
		return winOf(p.Outcome().Winner)
	case p.Over():
		return Drawn
	}
	return NoResult
}

// resultWarnings tells of a stated result that the moves contradict.
func resultWarnings(r Record) []Warning {
	stated := parseResult(r.Tag(resultTag))
	if stated == NoResult || stated == r.Result() {
		return nil
	}
	return []Warning{{Kind: ResultDiffers, Detail: plain.Excerpt(r.Tag(resultTag))}}
}

// tagValue returns the result as SGF writes it, and "" for none.
func (r Result) tagValue() string {
	return map[Result]string{BlackWon: "B+", WhiteWon: "W+", Drawn: "0"}[r]
}

func winOf(c logic.Colour) Result {
	if c == logic.Black {
		return BlackWon
	}
	return WhiteWon
}

// parseResult reads SGF's "B+R" and "0", a score such as "1-0" with black's points first, and "white wins".
func parseResult(text string) Result {
	text = strings.ToLower(strings.Join(strings.Fields(strings.Map(plain.Rune, text)), ""))
	for _, c := range logic.Colours {
		for _, name := range [...]string{c.String(), c.String()[:1]} {
			rest, ok := strings.CutPrefix(text, name)
			if ok && (rest == "" || rest[0] == '+' || strings.HasPrefix(rest, "win") || strings.HasPrefix(rest, "won")) {
				return winOf(c)
			}
		}
	}
	switch strings.ReplaceAll(text, ":", "-") {
	case "1-0", "黑胜", "黒勝":
		return BlackWon
	case "0-1", "白胜", "白勝":
		return WhiteWon
	case "0", "d", "draw", "jigo", "1/2-1/2", "½-½", "0.5-0.5", "和棋":
		return Drawn
	}
	return NoResult
}

// statedReason reads how a game was won from a result such as "B+R" or "white wins on time". It is Unfinished if that does not say.
func statedReason(text string) logic.Reason {
	switch {
	case mentions(text, []string{"r", "res", "resign", "resigns", "resigned", "resignation"}):
		return logic.ByResignation
	case mentions(text, []string{"t", "time", "timeout"}):
		return logic.ByTime
	case mentions(text, []string{"f", "forfeit", "forbidden", "foul"}):
		return logic.ByFoul
	}
	return logic.Unfinished
}

package diagram_test

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/diagram"
	"fiverow/internal/i18n"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

func diagramOf(t *testing.T, five string) diagram.Diagram {
	t.Helper()
	r, _, err := record.Read([]byte(five))
	require.NoError(t, err)
	marks := r.Study().End().Marks()
	return diagram.Diagram{Position: r.Position, From: 1, Marks: marks, Caption: diagram.CaptionOf(r), Language: i18n.English}
}

// readBack reads a drawing as a person does: what is written on each point, named by the coordinates, and the lines below the board.
func readBack(d *diagram.Drawing) (written map[string]string, below []string) {
	var coordinates, inscribed []diagram.Shape
	for _, s := range d.Shapes {
		switch {
		case s.Kind != diagram.Text:
		case s.Y > diagram.Width:
			below = append(below, s.Text)
		case s.Bold:
			inscribed = append(inscribed, s)
		default:
			coordinates = append(coordinates, s)
		}
	}
	written = map[string]string{}
	for _, s := range inscribed {
		var name []string
		for _, c := range coordinates {
			if c.X == s.X || c.X < 30 && c.Y <= s.Y && s.Y-c.Y < 12 {
				name = append(name, c.Text)
			}
		}
		slices.Sort(name)
		slices.Reverse(name)
		written[strings.Join(name, "")] = s.Text
	}
	return written, below
}

func TestWhatTheBoardCannotShowIsInTheNotes(t *testing.T) {
	for _, c := range []struct {
		five, notes string
		written     map[string]string
	}{
		{"h8 pass i9 resign", "2: pass", map[string]string{"h8": "1", "i9": "3"}},
		{
			"game: gobang\n\nh8 i8 a1 j8 k8 i8", "2: i8 · 4: j8 · 5: k8 takes j8, i8 · Pairs taken: Black 1, White 0",
			map[string]string{"h8": "1", "a1": "3", "k8": "5", "i8": "6"},
		},
		{
			"game: gotoku\n\nc3 *c3 d4 *d4", "2: dot c3 · 3: d4 · 4: dot c3–d4 · A black piece is under the dot on d4",
			map[string]string{"c3": "1", "d4": "4"},
		},
		{
			"h8 i9\nstudy: variations and notes\nstudy: 2. i9 [cross h8] [label a1 A] [label b2 Much too slow]", "1: h8 · b2: Much too slow",
			map[string]string{"i9": "2", "a1": "A", "b2": "M…"},
		},
	} {
		for s := range logic.Symmetries {
			d := diagramOf(t, c.five)
			d.Symmetry = s
			written, below := readBack(d.Draw())
			assert.Equal(t, c.written, written, "%s under %d", c.five, s)
			assert.Equal(t, c.notes, strings.Join(below, " · "))
		}
	}
}

func TestNumbersBeginAtAnyMove(t *testing.T) {
	d := diagramOf(t, "black: Anna\nevent: Club night\ndate: 2026\n\nh8 i9 h9")
	d.From = 2
	written, below := readBack(d.Draw())
	assert.Equal(t, map[string]string{"i9": "2", "h9": "3"}, written)
	assert.Equal(t, []string{"Anna – ?", "Club night, 2026"}, below)
	d.Renumber = true
	written, _ = readBack(d.Draw())
	assert.Equal(t, map[string]string{"i9": "1", "h9": "2"}, written)
}

func TestAnyGameCanBeReplayedFromItsDiagram(t *testing.T) {
	for seed := range uint64(60) {
		p := gametest.Game(seed)
		from := 1 + int(seed)%max(1, p.MoveCount())
		d := diagram.Diagram{Position: p, From: from, Symmetry: logic.Symmetry(seed % 8), Language: i18n.English}
		written, below := readBack(d.Draw())
		told := map[string]string{}
		for at, number := range written {
			told[number] = at
		}
		for note := range strings.SplitSeq(strings.Join(below, " · "), " · ") {
			number, what, _ := strings.Cut(note, ": ")
			told[number] = what
		}
		for _, after := range p.History()[min(from, p.Ply()+1) : p.MoveCount()+1] {
			m, _ := after.Last()
			what, _, _ := strings.Cut(told[strconv.Itoa(after.Ply())], " takes")
			if dot, isDot := strings.CutPrefix(what, "dot "); isDot {
				what = "*" + dot[len(dot)-2:]
			}
			require.Equal(t, m.String(), strings.ReplaceAll(what, "–", "-"), "seed %d, move %d", seed, after.Ply())
		}
	}
}

func FuzzTextStaysText(f *testing.F) {
	for _, text := range []string{
		`</text><script>alert("x")</script>&amp; ]]> <!--`, "a\x00b\x1b[31m\xff\uFFFE\r\nc", strings.Repeat("W", 200),
		strings.Repeat("花月は黒の必勝、", 20), strings.Repeat("a long caption ", 30), "\u0301",
	} {
		f.Add(text)
	}
	start, err := logic.New(logic.Renju.Rules())
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, text string) {
		drawing := diagram.Diagram{Position: start, Caption: text, Language: i18n.English}.Draw()
		_, below := readBack(drawing)
		assert.Equal(t, strings.Join(strings.Fields(drawing.Title), ""), strings.Join(strings.Fields(strings.Join(below, "")), ""))
		for _, line := range below {
			assert.LessOrEqual(t, strings.Count(line, "W")+strings.Count(line, "花"), 28, "a line fits the paper")
		}

		marked := diagram.Diagram{Position: start, Caption: text, Marks: []record.Mark{{Label: text}}, Language: i18n.English}.Draw()
		var svg struct {
			Title  string `xml:"title"`
			Others []struct {
				XMLName xml.Name
				Inner   []struct{ XMLName xml.Name } `xml:",any"`
			} `xml:",any"`
		}
		require.NoError(t, xml.Unmarshal(marked.SVG(), &svg))
		assert.Equal(t, marked.Title, svg.Title)
		require.Len(t, svg.Others, 1+len(marked.Shapes))
		for _, element := range svg.Others {
			assert.Contains(t, []string{"rect", "line", "circle", "text"}, element.XMLName.Local)
			assert.Empty(t, element.Inner)
		}
	})
}

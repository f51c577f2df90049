package record_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
	"fiverow/logic/record"
)

// treeOf prints a study through its exported methods alone, so that it does not depend on a writer.
func treeOf(r record.Record) string { return strings.TrimSpace(nodeText(r.Study().Start())) }

func nodeText(n *record.Node) string {
	var text string
	if m, moved := n.Position().Last(); moved {
		text = m.String()
	}
	if n.Comment != "" {
		text += fmt.Sprintf("%q", n.Comment)
	}
	for _, m := range n.Marks() {
		text += fmt.Sprint(m)
	}
	for _, v := range n.Variations() {
		text += " (" + nodeText(v) + ")"
	}
	if n.Next() != nil {
		text += " " + nodeText(n.Next())
	}
	return text
}

func move(t *testing.T, text string) logic.Move {
	t.Helper()
	m, err := logic.ParseMove(text)
	require.NoError(t, err)
	return m
}

func playLine(t *testing.T, s *record.Study, moves string) *record.Node {
	t.Helper()
	n := s.Start()
	for text := range strings.FieldsSeq(moves) {
		var err error
		n, err = s.Play(n, move(t, text))
		require.NoError(t, err)
	}
	return n
}

func sgfOf(t *testing.T, r record.Record) string {
	t.Helper()
	sgf, err := r.SGF()
	require.NoError(t, err)
	return string(sgf)
}

func TestAStudyIsWrittenAsItWasRead(t *testing.T) {
	five := sample(t, "study.five")
	const want = `"The final."{h8 1 } h8 (i8 (h6) h7"Better." g6) (pass) ` +
		`i9"Too slow.\nSee } and \\."{g7 3 a] b}{h9 3 }{i8 0 A} h9 h10 (h7 resign"Early.")`
	r := read(t, five)
	assert.Equal(t, five, string(r.Five()))
	for _, written := range []string{five, r.Link(base), sgfOf(t, r)} {
		assert.Equal(t, want, treeOf(read(t, written)))
	}
	for name, write := range typings {
		assert.Equal(t, strings.ToLower(want), strings.ToLower(treeOf(read(t, write(five)))), name)
	}
	const link = "#five2zdapaaaaaaaaajyiabqcmjoebudqid3jbux2crsfyqgsoikfazc4idjhauq2azwj"
	assert.Equal(t, link, read(t, "(;B[hh]C[Hi](;W[ig])(;W[ih]))").Link(""))
	assert.Equal(t, `h8"Hi" (i8) i9`, treeOf(read(t, link)))
}

func TestSGFKeepsItsStudy(t *testing.T) {
	for sgf, want := range map[string]string{
		"(;C[a\n\n  b];B[hh]C[c]N[name](;W[ig])(;W[ih]TR[aa:ab]LB[aa:x\\:y]))": `"a\n\n  b" h8"c\nname" (i8{a14 3 }{a15 3 x:y}) i9`,
		"(;B[hh](;)(;W[ih]))":                   "h8 (i8)",
		"(;(;B[hh])(;B[aa];W[bb]))":             "(a15 b14) h8",
		"(;B[hh];W[]C[over];B[])":               `h8"over"`,
		"(;B[hh];W[];B[aa]CR[bb]SQ[cc]MA[dd])":  "h8 pass a15{b14 1 }{c13 2 }{d12 4 }",
		"(;B[hh](;W[ig];B[aa])(;W[ig];B[bb]))":  "h8 i9 (b14) a15",
		"(;B[hh](;W[ig])(;W[ih](;)(;B[aa])))":   "h8 (i8 (a15)) i9",
		"(;B[hh]C[(;B[aa\\]) #five1 game: x{])": `h8"(;B[aa]) #five1 game: x{"`,
	} {
		r := read(t, sgf)
		assert.Equal(t, want, treeOf(r))
		assert.Equal(t, want, treeOf(read(t, sgfOf(t, read(t, string(r.Five()))))))
	}
}

func TestAVariationThatCannotBePlayedBecomesAComment(t *testing.T) {
	const study = "h8 i9\nstudy: variations and notes\nstudy: "
	for text, want := range map[string]string{
		"(;B[hh](;W[ig])(;W[ih];B[hh]C[oh](;W[aa])(;W[bb]))(;W[cc]))": `h8 (i8"Not played: move 3 (h8): ` +
			`the point is occupied. h8 {oh} ( a15 ) ( b14 )") (c13) i9`,
		"(;B[hh](;W[ig])(;B[aa]))": `h8"Not played: move 2 (B[aa]): it is the other player's turn. a15" i9`,
		"(;B[hh](;W[ig])(;AB[aa];W[bb]))": `h8"Not played: AB \"aa\": ` +
			`stones can be set up only before the first move. AB[aa] b14" i9`,
		study + "2. i9 (2. i8 oops h7) (a1": `h8 (i8"Not played: move 3 (oops): not a move. oops h7") (a1) i9`,
		study + "2. a1 {x} (b2) 1. h8 {y}": `h8"Not played: study \"2. a1\": ` +
			`the game has no such move. a1 {x} ( b2 )\ny" i9`,
	} {
		f, err := record.Open([]byte(text))
		require.NoError(t, err)
		r, cut, err := f.Read(1)
		require.NoError(t, err)
		assert.Len(t, cut, 1, text)
		assert.Equal(t, "h8 i9", movesOf(r))
		assert.Equal(t, want, treeOf(r))
		requireWritable(t, r)
	}
}

func TestEditingAStudy(t *testing.T) {
	game := read(t, "black: Anna\nh8 i9 h9")
	s := game.Study()
	assert.Same(t, s.End(), playLine(t, s, "h8 i9 h9"))
	playLine(t, s, "h8 i8 a1")
	deep := playLine(t, s, "h8 i8 a2 a3")
	_, err := s.Play(deep, move(t, "h8"))
	require.ErrorIs(t, err, logic.Occupied)
	assert.Equal(t, "h8 (i8 (a2 a3) a1) i9 h9", treeOf(s.Record()))

	s.Promote(deep)
	assert.False(t, deep.OnMainLine())
	s.Promote(deep)
	assert.True(t, deep.OnMainLine())
	assert.Equal(t, "h8 i8 a2 a3", movesOf(s.Record()))
	assert.Equal(t, "h8 (i9 h9) i8 (a1) a2 a3", treeOf(s.Record()))

	fork := s.Delete(deep.Parent())
	assert.Equal(t, "h8 (i9 h9) i8 a1", treeOf(s.Record()))
	s.Delete(fork)
	assert.Same(t, s.Start(), s.Delete(s.Start()))
	at := logic.Point{Col: 1, Row: 1}
	s.End().SetMark(record.Mark{At: at, Shape: record.Cross})
	assert.Equal(t, record.Cross, s.Record().Study().End().MarkAt(at).Shape)
	s.End().SetMark(record.Mark{At: at})
	s.End().SetMark(record.Mark{At: logic.Point{Col: 15}, Label: "off the board"})
	assert.Equal(t, game.Tags, s.Record().Tags)
	assert.Equal(t, string(game.Five()), string(s.Record().Five()))
}

func TestANewPositionLeavesNothingStale(t *testing.T) {
	studied := read(t, "(;TR[aa];B[hh]C[one](;W[ig]C[two])(;W[ih]C[other];B[aa]))")
	for game, want := range map[string]string{
		"h8 i9 h9":           `{a15 3 } h8"one" (i8"other" a15) i9"two" h9`,
		"h8":                 `{a15 3 } h8"one" (i8"other" a15)`,
		"h8 b2":              `{a15 3 } h8"one" (i8"other" a15) b2`,
		"h8 i8":              `{a15 3 } h8"one" i8"other" (a15)`,
		"a1 i9":              "a1 i9",
		"size: 15":           "",
		"game: renju\nh8 i9": "h8 i9",
	} {
		r := studied
		r.Position = read(t, game).Position
		for _, written := range []string{string(r.Five()), r.Link(""), sgfOf(t, r)} {
			assert.Equal(t, gameOf(r), gameOf(read(t, written)))
			assert.Equal(t, want, treeOf(read(t, written)), game)
		}
	}
	s := read(t, "game: gomoku\nstones: 5\na1 a9 c1 c9 e1 e9 g1 g9 i1 b9").Study()
	s.End().Comment = "slide on"
	r := s.Record()
	var err error
	r.Position, err = r.Position.SlideOn()
	require.NoError(t, err)
	assert.Equal(t, "slide on", read(t, string(r.Five())).Study().End().Comment)
}

func TestMovesThatAreTakenBackKeepTheirNotes(t *testing.T) {
	studied := read(t, "(;B[hh]C[one];W[ig]C[two];B[hg];W[aa])")
	for game, want := range map[string]string{
		"h8 i9 h9": `h8"one" i9"two" h9`,
		"h8":       `h8"one" (i9"two" h9 a15)`,
		"h8 b2":    `h8"one" (i9"two" h9 a15) b2`,
		"size: 15": `(h8"one" i9"two" h9 a15)`,
		"a1 i9":    `(h8"one" i9"two" h9 a15) a1 i9`,
	} {
		stored := read(t, string(studied.WithPosition(read(t, game).Position).Five()))
		assert.Equal(t, gameOf(read(t, game)), gameOf(stored))
		assert.Equal(t, want, treeOf(stored), game)
		assert.Equal(t, "two", stored.WithPosition(studied.Position).Study().Start().Next().Next().Comment, game)
	}
}

func TestRandomStudiesSurviveInEveryGame(t *testing.T) {
	texts := []string{"x", "a\n\nb", `} ] \`, "(;B[aa])", "game: gotoku\nh8", "#five1abc", "中\\", "Piskvorky 9x9", "a:b"}
	for seed := range gametest.Cases(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		rules := logic.Games()[seed%uint64(len(logic.Games()))].Rules()
		if rules.Stones > 0 {
			rules.Stones = 5
			rules.Slide = seed%4 < 2
		}
		start, err := logic.New(rules)
		require.NoError(t, err)
		s := record.Record{Position: start}.Study()
		n := s.Start()
		for range 150 {
			switch text := texts[random.IntN(len(texts))]; random.IntN(20) {
			case 0:
				n.Comment = text
			case 1:
				n.SetMark(record.Mark{At: logic.Point{Col: random.IntN(6)}, Shape: record.Shape(random.IntN(6)), Label: text})
			case 2:
				s.Promote(n)
			case 3:
				n = s.Delete(n)
			case 4, 5, 6, 7, 8, 9:
				if n.Parent() != nil {
					n = n.Parent()
				}
			default:
				moves := append(n.Position().Legal(), logic.Move{Kind: logic.ResignWhite}, logic.Move{Kind: logic.Pass})
				if next, err := s.Play(n, moves[len(moves)-1-random.IntN(min(12, len(moves)))]); err == nil {
					n = next
				}
			}
		}
		s.End().Comment = "the end"
		want := strings.TrimSpace(nodeText(s.Start()))
		r := s.Record()
		require.Equal(t, want, treeOf(read(t, string(r.Five()))), "%s", r.Five())
		require.Equal(t, want, treeOf(read(t, r.Link(base))))
		if rules.Game.Tournament() {
			require.Equal(t, want, treeOf(read(t, sgfOf(t, r))))
		}
	}
}

func TestAStudyOverTheLimitKeepsItsMainLine(t *testing.T) {
	tools.Slow(t, "it reads megabytes")
	var sgf strings.Builder
	sgf.WriteString("(;SZ[20](;B[tt];W[ts]C[kept])")
	for i := range 330 * 330 {
		if i%330 == 0 {
			fmt.Fprintf(&sgf, "(;B[%c%c]", 'a'+i/330%20, 'a'+i/330/20)
		}
		fmt.Fprintf(&sgf, "(;W[%c%c])", 'a'+i%330%20, 'a'+i%330/20)
		if i%330 == 329 {
			sgf.WriteString(")")
		}
	}
	s := read(t, sgf.String()+")").Study()
	assert.Equal(t, "kept", s.End().Comment)
	assert.Contains(t, s.Start().Comment, "100,000")

	deep := "h8\nstudy: variations and notes\nstudy: 1. h8 " + strings.Repeat("(a1 ", 5000)
	assert.Contains(t, treeOf(read(t, deep)), "1,000 deep")
}

func TestOldFilesHaveNoStudy(t *testing.T) {
	r := read(t, "study: 1. h8 (direct)\n\nh8 (i9) [h9]\nstudy: start {x}")
	assert.Equal(t, "h8 i9 h9", treeOf(r))
	assert.Len(t, r.Tags, 2)
}

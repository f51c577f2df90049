package record_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

const base = "https://example.org/play/"

// requireWritable checks every writer on one game.
func requireWritable(t *testing.T, r record.Record) {
	t.Helper()
	five := string(r.Five())
	require.Equal(t, five, string(read(t, five).Five()))
	require.Equal(t, five, string(read(t, r.Link(base)).Five()))
	require.Equal(t, r.Position.Moves(), read(t, five).Position.Moves())
	require.Equal(t, treeOf(r), treeOf(read(t, r.Link(base))))
	for _, write := range []func() ([]byte, error){r.SGF, r.PSQ} {
		data, err := write()
		if err != nil {
			var fault *record.Error
			require.ErrorAs(t, err, &fault)
			require.Equal(t, record.CannotHold, fault.Cause)
			continue
		}
		again, source, err := record.Read(data)
		require.NoError(t, err, "%q", data)
		require.Equal(t, r.Position.Rows(), again.Position.Rows(), "%q", data)
		require.Equal(t, r.Position.Outcome().Reason == logic.ByFive, again.Position.Outcome().Reason == logic.ByFive, "%q", data)
		require.Equal(t, 1, source.Games, "%q", data)
	}
}

func TestNoFormatChangesAGame(t *testing.T) {
	for seed := range gametest.Cases(300) {
		requireWritable(t, record.Record{Position: gametest.Game(seed), Tags: []record.Tag{{"black", "Åsa"}, {"mood", "good"}}})
	}
}

func TestWhatIsWritten(t *testing.T) {
	r := read(t, "game: standard\nsize: 9\nblack: A]\\\nwhite: 1,2,3\nmood: good\n\na1 b9 resign")
	sgf, err := r.SGF()
	require.NoError(t, err)
	assert.Equal(t, "(;FF[4]GM[4]CA[UTF-8]SZ[9]RU[Standard]\nPB[A\\]\\\\]\nPW[1,2,3]\nRE[W+R]\nGC[mood: good]\n;B[ai];W[ba])\n", string(sgf))
	psq, err := r.PSQ()
	require.NoError(t, err)
	assert.Equal(t, "Piskvorky 9x9, 0:0, 0\r\n1,9,0\r\n2,1,0\r\nhomo-1\r\nhomo-2\r\n-1\r\nblack: A]\\\r\nwhite: 1,2,3\r\ngame: standard\r\n",
		string(psq))
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string][2]string{
		"game: gotoku":                                    {"gotoku", "gotoku"},
		"game: gobang\n\na1 b1 e5 c1 d1":                  {"the capture at move 5 (d1)", "the capture at move 5 (d1)"},
		"game: gobang\n\na1 b1 e5 c1":                     {},
		"h8 pass i9":                                      {"", "the pass at move 2"},
		"game: renju\n\na1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1": {"", "row of six"},
		"game: gobang\npairs-black: 1":                    {"pairs", "pairs"},
		"game: gomoku\nstones: 5\nsetup-white: a1 c1 e1 g1 i1\n\nh8 h9": {"second move in a row", "second move in a row"},
		"setup-white: h8":    {"", "set-up stones"},
		"first: white\n\nh8": {"", "white begins"},
		"game: gomoku\nstones: 5\nslide: yes\n\na1 a9 c1 c9 e1 e9 g1 g9 i1 b9 b9-b8": {"slide at move 11", "slide at move 11"},
		"game: standard\n\na1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1":                         {"", "row of six"},
		"game: standard\n\na1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 h8":                      {},
	} {
		r := read(t, text)
		for i, write := range []func() ([]byte, error){r.SGF, r.PSQ} {
			if _, err := write(); want[i] == "" {
				assert.NoError(t, err, text)
			} else {
				assert.ErrorContains(t, err, want[i], text)
			}
		}
	}
}

func TestTextStaysText(t *testing.T) {
	game := read(t, "h8 i9")
	for _, text := range []string{
		"x];B[aa]", `x\`, "é\\", "(;B[aa])", "x\ngame: gotoku", "x\r\n\r\na1 a2", "x\u2028size: 9", "1,1,0", "x\n1,1,0", "-1", "1. 2,2",
		"Piskvorky 9x9", "size", "moves", "a1", "#", "CA[gbk]中\\", "\x00\x1b[2J", "\xff\xfe", read(t, "a1").Link(base),
	} {
		for _, r := range []record.Record{game, read(t, "game: freestyle")} {
			r.Tags = []record.Tag{{"black", text}, {"white", text}, {"comment", text}, {"mood", text}, {text, "a1"}}
			requireWritable(t, r)
		}
	}
	const name = `A]n\na; (B[aa]) 中\`
	named := game.WithTag("black", name)
	sgf, err := named.SGF()
	require.NoError(t, err)
	for _, written := range []string{string(sgf), string(named.Five()), named.Link("")} {
		assert.Equal(t, name, read(t, written).Tag("black"))
	}
	assert.Empty(t, game.Tags)
}

// Links are out in the world, so these must never change.
func TestLinksOfVersionOne(t *testing.T) {
	for link, five := range map[string]string{
		"#five1lb4aaabhbaaawkvv5": "game: freestyle\nsize: 15\n\nh8 i9\n",
		"#five15cnelaagqabkaebzckte5ii2tcssbfmjwgcy3lfkjsw5q5jzgp2g": "game: gobang\nsize: 9\nstones: 5\nslide: yes\nblack: René\n\n" +
			"a1 b1 e5 c1 d1 a9 c9 e9 g9 i9 i9-h8 e5-e6 draw\n",
		"#five1mqyaaabtq5saazcrrc": "game: gotoku\nsize: 6\n\nc3 *c3 resign\n",
		"#five1pgqaq4pcaacufpqackje3": "game: standard\nsize: 20\nsetup-black: t20\n" +
			"setup-white: a1 b2\nfirst: white\n\nk10\n",
	} {
		assert.Equal(t, five, string(read(t, link).Five()))
	}
}

func TestLinksSurviveChat(t *testing.T) {
	r := record.Record{Position: gametest.Game(3)}
	link := r.Link(base)
	require.Regexp(t, `^https://example.org/play/#five2[a-z2-7]+$`, link)
	for _, text := range []string{
		"Your move: " + link + ".", "(" + link + ")", "<" + link + ">", "[game](" + link + ") see you", link + "?fbclid=1", link + "thanks",
		"Game: gomoku\nLink: " + link, "I played\nh8\n" + link + "\ni9", "Anna: " + link + "\nh8", `<a href="` + link + `">` + link + "</a>",
		strings.Replace(link, "#", "%23", 1), "https://example.com/?u=" + url.QueryEscape(url.QueryEscape(link)) + "&x=1",
		"> " + link[:50] + "\r\n> " + link[50:], link[:40] + "=\n" + link[40:], link[:40] + "\u200b" + link[40:],
	} {
		again, source, err := record.Read([]byte(text))
		if assert.NoError(t, err, text) {
			assert.Equal(t, gameOf(r), gameOf(again), text)
			assert.True(t, source.Link)
		}
	}
	assert.True(t, strings.HasPrefix(r.Link(" https://example.org/my games/\n?a=1#old"), "https://example.org/my%20games/%0A?a=1#five2"))
}

func TestEveryCutOrSlipInALinkIsNoticed(t *testing.T) {
	for seed := range gametest.Cases(15) {
		link := record.Record{Position: gametest.Game(seed)}.Link(base)
		for n := len("https://"); n < len(link); n++ {
			damaged := []string{link[:n], "Your move: " + link[:n] + "…", link[:n] + link[n+1:]}
			if n > len(base+"#five2") {
				damaged = append(damaged, link[:n]+" see you later on today\nh8", link[:n]+"7"+link[n+1:])
			}
			if n < len(base) {
				damaged = damaged[:2]
			}
			for _, text := range slices.DeleteFunc(damaged, func(s string) bool { return strings.HasPrefix(strings.ReplaceAll(s, " ", ""), link) }) {
				_, _, err := record.Read([]byte(text))
				var fault *record.Error
				require.ErrorAs(t, err, &fault, text)
				if text == link[:n] {
					require.Equal(t, record.CutOffLink, fault.Cause, text)
				}
			}
		}
	}
}

func TestLinksOfVersionTwo(t *testing.T) {
	for five, link := range map[string]string{
		"game: renju\nsize: 15\nopening: swap2\n\nh8 pass i9 resign-black\n": "#five24cfpaaaaaaaaaryocfahbebhn5ygk3tjnztsxg53boazaaeiumt",
		"game: gotoku\nsize: 6\nsetup-black: a1 b1 c1 a2 b2\nsetup-brown: f6\n" +
			"setup-black-dot: f6\nsetup-white-dot: d4\nfirst: white\n\n*a1 c3 time\n": "#five25begaeuabbbq4aggddbkqabqe4sbqaacegbu",
		"game: gobang\nsize: 9\nstones: 5\nslide: yes\nsetup-black: a1\nsetup-white: e5\n" +
			"pairs-black: 2\npairs-white: 2\n\na1-b2 resign-white\n": "#five2vbdjcyeabkaaaaqqqucrfaakujmz",
	} {
		assert.Equal(t, link, read(t, five).Link(""))
		assert.Equal(t, five, string(read(t, read(t, five).Link("")).Five()))
	}
}

func TestEveryRuleAndWordCanBeWritten(t *testing.T) {
	for _, five := range []string{
		"h8 resign", "setup-white: a1\nfirst: white", "opening: swap2\ntime: 5\npairs-black: 2\nh8",
		"game: renju", "h8\npass", "h8\n2. time", "h8 resign-black", "h8 resign-white",
		"game: gomoku\nfirst: white", "game: gomoku\nsetup-black: a1", "game: gobang\npairs-white: 1",
		"game: gotoku\nsetup-black-dot: a1",
	} {
		requireWritable(t, read(t, five))
	}
}

func TestEveryGameAndWordHasALink(t *testing.T) {
	for _, game := range logic.Games() {
		start, err := logic.New(game.Rules())
		require.NoError(t, err)
		for kind := range 256 {
			if p, err := start.Play(logic.Move{Kind: logic.MoveKind(kind)}); err == nil {
				assert.Equal(t, gameOf(record.Record{Position: p}), gameOf(read(t, record.Record{Position: p}.Link(""))))
			}
		}
	}
}

func TestAnyPositionCanBeSetUp(t *testing.T) {
	for seed := range gametest.Cases(200) {
		history := gametest.Game(seed).History()
		p, err := logic.New(history[len(history)*2/3].AsSetup())
		require.NoError(t, err)
		for _, written := range []string{string(record.Record{Position: p}.Five()), record.Record{Position: p}.Link("")} {
			require.True(t, p.Rules().Equal(read(t, written).Position.Rules()), written)
		}
	}
}

func TestFreeTagsOfTheFirstReleaseStayFree(t *testing.T) {
	for _, five := range []string{
		"game: freestyle\nsetup-black: a1\nsetup-brown: c3\n\nc3", "game: gobang\npairs-black: Anna and Ben\n\nc3",
		"game: gobang\npairs-white: 99\n\nc3", "game: gotoku\nsetup-brown: c3\n\nc3", "game: gotoku\nsetup-white-dot: c3\n\nc3",
		"game: gomoku\ntime: 5\n\nc3",
	} {
		r := read(t, five)
		assert.Len(t, r.Tags, 1, five)
		assert.Equal(t, "c3", movesOf(r), five)
		requireWritable(t, r)
	}
	tagged := read(t, "game: gobang").WithTag("pairs-black", "2")
	assert.False(t, read(t, string(tagged.Five())).Position.Rules().HasSetup())
	requireWritable(t, read(t, "game: gotoku").WithTag("opening", "swap2"))
}

func TestTheZeroRecordIsAnEmptyGame(t *testing.T) {
	var r record.Record
	sgf, err := r.SGF()
	require.NoError(t, err)
	psq, err := r.PSQ()
	require.NoError(t, err)
	for _, written := range []string{string(r.Five()), r.Link(""), string(sgf), string(psq)} {
		assert.Equal(t, "game: freestyle\nsize: 15\n\n", gameOf(read(t, written)))
	}
}

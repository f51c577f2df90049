package record

import (
	"iter"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/movetext"
	"fiverow/logic/record/internal/plain"
)

// pgnToken is a piece of what follows a PGN game's tags.
type pgnToken struct {
	kind pgnKind
	text string // a word is in lower case
}

type pgnKind uint8

const (
	pgnWord    pgnKind = iota // a move, a choice of colour, or pgnNoMove
	pgnResult                 // a score, or "*"
	pgnComment                // in braces, or after a semicolon to the end of the line
	pgnOpen                   // a variation, which replaces the move before it
	pgnClose
	pgnCutOff // a comment that is never closed
)

// pgnGlyphs are the judgements of a move that PGN writes as numbers. The others are kept as they stand.
var pgnGlyphs = map[string]string{"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}

// People put spaces in a score, and word processors make one long dash of "--".
var mendPGN = strings.NewReplacer(" 1 - 0", " 1-0", " 0 - 1", " 0-1", " —", " --", " –", " --")

// pgnTokens yields all but the move numbers.
func pgnTokens(text string) iter.Seq[pgnToken] {
	return func(yield func(pgnToken) bool) {
		for text != "" {
			end := strings.IndexAny(text, "{;()")
			if end < 0 {
				yieldPGNWords(text, yield)
				return
			}
			if !yieldPGNWords(text[:end], yield) {
				return
			}
			var token pgnToken
			token, text = cutPGNSign(text[end:])
			if !yield(token) {
				return
			}
		}
	}
}

// cutPGNSign reads the bracket or the comment that text begins with.
func cutPGNSign(text string) (token pgnToken, rest string) {
	switch text[0] {
	case '(':
		return pgnToken{kind: pgnOpen}, text[1:]
	case ')':
		return pgnToken{kind: pgnClose}, text[1:]
	case ';':
		comment, rest, _ := strings.Cut(text[1:], "\n")
		return pgnToken{pgnComment, strings.Trim(comment, ";"+plain.Spaces)}, rest
	}
	comment, rest, closed := strings.Cut(text[1:], "}")
	if !closed {
		return pgnToken{kind: pgnCutOff}, ""
	}
	return pgnToken{pgnComment, strings.TrimSpace(comment)}, rest
}

// yieldPGNWords reports whether yield wants more.
func yieldPGNWords(text string, yield func(pgnToken) bool) bool {
	text = strings.ToLower(strings.Map(plain.Rune, mendPGN.Replace(" "+text)))
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '>' || movetext.Separates(r) }) {
		token := pgnToken{pgnWord, word}
		switch {
		case word == "*" || word != "0" && movetext.IsNumber(word) && parseResult(word) != NoResult:
			token.kind = pgnResult
		case word == pgnNoMove || word == "-":
			token.text = pgnNoMove
		case movetext.IsNumber(word):
			continue
		case pgnGlyphs[word] != "":
			token = pgnToken{pgnComment, pgnGlyphs[word]}
		case word[0] == '$':
			token.kind = pgnComment
		}
		if !yield(token) {
			return false
		}
	}
	return true
}

// addStudy adds the game's comments and variations.
func (g pgnGame) addStudy(b *builder) {
	for _, comment := range g.preface {
		b.comment(comment)
	}
	depth := 0
	ended := false
	for token := range pgnTokens(g.moveText) {
		switch {
		case token.kind == pgnComment:
			if token.text != "" {
				b.comment(token.text)
			}
		case ended:
			return // what follows the result and its comments is no part of the game
		case token.kind == pgnOpen:
			depth++
			if b.push() {
				b.at = b.before
				b.branching = true
			}
		case token.kind == pgnClose && depth > 0:
			depth--
			b.pop()
		case token.kind == pgnResult:
			ended = depth == 0
		case token.kind == pgnWord && depth == 0:
			followPGNWord(b, token.text)
		case token.kind == pgnWord:
			playPGNWord(b, token.text)
		}
	}
}

// followPGNWord goes on along the main line, unless the word is a choice of colour or the filler beside one.
func followPGNWord(b *builder, word string) {
	b.before = b.at
	next := b.at.next
	if next != nil && !choosesColour(word) && (word != pgnNoMove || next.move().Kind == logic.Pass) {
		b.at = next
	}
}

// playPGNWord adds a word of a variation.
func playPGNWord(b *builder, word string) {
	switch {
	case choosesColour(word):
		b.comment(word)
	case word != pgnNoMove:
		b.readMove(word)
	case b.at.position.Ply() > secondChoiceAt:
		b.play(logic.Move{Kind: logic.Pass})
	}
}

// pgnAsides follows the comments and variations of a PGN file from line to line.
type pgnAsides struct {
	inComment bool
	depth     int
}

// strip returns what the next line has outside them.
func (a *pgnAsides) strip(line string) string {
	var b strings.Builder
	for _, r := range line {
		switch {
		case r == '{' || a.inComment:
			a.inComment = r != '}'
		case r == ';':
			return b.String()
		case r == '(':
			a.depth++
		case r == ')' && a.depth > 0:
			a.depth--
		case a.depth == 0:
			b.WriteRune(r)
			continue
		}
		b.WriteByte(' ')
	}
	return b.String()
}

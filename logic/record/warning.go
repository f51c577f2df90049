package record

import (
	"fmt"
	"slices"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

// WarningKind is the kind of a [Warning].
type WarningKind uint8

// What reading can leave out or change, and then what [Record.Export] can.
const (
	TextGarbled   WarningKind = iota + 1 // some text is not valid in the character set Detail
	RulesInferred                        // the file names no rules, and the usual ones do not fit as well as those of Game
	RulesChanged                         // play goes on where the rules of Named end it, so it is read as Game
	RulesUnknown                         // Detail is a rule that we do not know, so it is read as Game
	ResultDiffers                        // Detail is the stated result, and the moves end otherwise
	GameCut                              // stones are set up or taken off after move Number, so the game stops there
	VariationsCut                        // Number variations cannot be played to their end; Detail is why, for the first
	StudyCut                             // the study is over its limit of moves or marks
	PassesLeftOut                        // the passes that close the game
	FieldsLeftOut                        // Detail lists properties or tags, by the file's own names for them
	RulesNotKnown                        // other programs will not see that the game is Game
	StudyLeftOut                         // the variations, comments and marks
	EndLeftOut                           // a resignation, a loss on time, an agreed draw or a stated result
	LibraryPart                          // a library too large for one study is read in Detail parts, and this is part Number
	LibraryCut                           // a library's file ends before its tree does
)

// Warning says what was left out or changed when a game was read or written.
type Warning struct {
	Kind        WarningKind
	Detail      string // short, and on one line
	Number      int
	Game, Named logic.Game
}

// String returns the warning as the commands print it.
func (w Warning) String() string {
	switch w.Kind {
	case TextGarbled:
		return (&Error{Cause: BadText, Detail: w.Detail}).Error()
	case RulesInferred:
		return fmt.Sprintf("the file names no rules; it is read as %s, which fits its moves and its result", w.Game)
	case RulesChanged:
		return fmt.Sprintf("the file says %s, but play goes on where that ends the game; it is read as %s", w.Named, w.Game)
	case RulesUnknown:
		return fmt.Sprintf("the rule %q is not known; the game is read as %s", w.Detail, w.Game)
	case ResultDiffers:
		return fmt.Sprintf("the file states the result %q, but its moves end otherwise", w.Detail)
	case GameCut:
		return fmt.Sprintf("stones are set up or taken off (%s) after move %d; the game stops there, and the rest is in a comment",
			w.Detail, w.Number)
	case VariationsCut:
		if w.Number == 1 {
			return "a variation is cut short: " + w.Detail
		}
		return fmt.Sprintf("%d variations are cut short, the first at %s", w.Number, w.Detail)
	case StudyCut:
		return (&Error{Cause: StudyFull}).Error() + "; the rest is left out"
	case PassesLeftOut:
		return "the passes that close the game are left out"
	case FieldsLeftOut:
		return "left out: " + w.Detail
	case RulesNotKnown:
		return fmt.Sprintf("this format has no word for the rules of %s, so other programs will not see them", w.Game)
	case StudyLeftOut:
		return "the variations, comments and marks are left out"
	case EndLeftOut:
		return "how the game ended is left out, so it reads back as unfinished"
	case LibraryCut:
		return "the file is cut off, so some of the library is missing"
	case LibraryPart:
		return fmt.Sprintf("the library has more moves than a study holds; this is part %d of %s", w.Number, w.Detail)
	}
	return w.Detail
}

// leftOut gathers the names of the properties or tags that are not kept, each once.
type leftOut []string

const mostLeftOut = 8

func (l *leftOut) add(name string) {
	name = plain.Excerpt(name)
	if len(*l) <= mostLeftOut && !slices.Contains(*l, name) {
		*l = append(*l, name)
	}
}

// warnings returns one warning that lists the names, or none.
func (l leftOut) warnings() []Warning {
	if len(l) == 0 {
		return nil
	}
	list := strings.Join(l[:min(len(l), mostLeftOut)], ", ")
	if len(l) > mostLeftOut {
		list += ", ..."
	}
	return []Warning{{Kind: FieldsLeftOut, Detail: list}}
}

package record

import (
	"errors"
	"strconv"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

// Cause is the kind of an [Error].
type Cause uint8

// The causes. An illegal move is not among them: it gives a [*logic.MoveError].
const (
	TooLarge      Cause = iota + 1 // over [MaxBytes]
	TooDeep                        // variations nested over 1,000 deep
	Empty                          // nothing but white space
	UnknownFormat                  // Detail names the format, if we can tell
	BadTag                         // Detail names a rule that the game cannot have
	BadMove                        // Detail is text that stands where move Number should
	OutOfTurn                      // Detail is move Number, which the wrong player makes
	CutOffFile                     // the file ends too early
	CutOffLink                     // the link is incomplete or was altered
	NewerVersion                   // the link comes from a later version
	CannotHold                     // Detail is what the format to be written has no way to say
	NoSuchGame                     // game Number was asked for, and Detail is how many the input holds
	StudyFull                      // a study is over its limit of moves or marks
	OtherGame                      // Detail names the game, which is none of ours
	OnlyAnID                       // an address names a game that lies on a site, and does not hold it; Detail is the site
	BadText                        // the moves cannot be told from text that is not valid in the character set Detail
	TooManyBytes                   // over [MaxStreamBytes]
)

// Error says why a game could not be read or written.
type Error struct {
	Cause  Cause
	Detail string // short, on one line, and in English where it is not a quotation
	Number int    // of the move, from 1
}

// Error returns the message as the commands print it.
func (e *Error) Error() string {
	move := "move " + strconv.Itoa(e.Number) + " (" + e.Detail + "): "
	switch e.Cause {
	case TooLarge:
		return "the input is over the limit of 8 MB for one game"
	case TooManyBytes:
		return "the input is over the limit of 200 MB"
	case TooDeep:
		return "the variations are nested over the limit of 1,000 deep"
	case Empty:
		return "the input is empty"
	case UnknownFormat:
		const known = "a format that Fiverow reads (.five, SGF, .psq, PGN, .rif, .rec, .pos, .lib, .sav, a move list or a link)"
		if e.Detail == "" {
			return "the input is not in " + known
		}
		return e.Detail + " is not " + known
	case BadMove:
		return move + "not a move"
	case OutOfTurn:
		return move + "it is the other player's turn"
	case CutOffFile:
		return "the file is cut off before the game's end"
	case CutOffLink:
		return "the link is cut off or damaged: ask for the whole link again"
	case NewerVersion:
		return "the link was made by a newer version of Fiverow"
	case CannotHold:
		return "this format cannot hold " + e.Detail + ": use five or link"
	case NoSuchGame:
		return "there is no game " + strconv.Itoa(e.Number) + ": the input holds " + e.Detail
	case StudyFull:
		return "the study is over the limit of 100,000 moves or 200,000 marks"
	case OtherGame:
		return "this is a game of " + e.Detail + ", which Fiverow does not play"
	case OnlyAnID:
		return "the address holds only an id, and no moves: download the game from " + e.Detail + ", and open that file"
	case BadText:
		return "some text is not valid " + e.Detail + ": name the file's character set, as in --charset windows-1251 or --charset gbk"
	default:
		return e.Detail
	}
}

func hasCause(err error, cause Cause) bool {
	fault, ok := errors.AsType[*Error](err)
	return ok && fault.Cause == cause
}

func badText(set Charset) error { return &Error{Cause: BadText, Detail: set.String()} }

func otherGame(name string) error { return &Error{Cause: OtherGame, Detail: plain.Excerpt(name)} }

func badMove(number int, text string) error {
	return &Error{Cause: BadMove, Detail: plain.Excerpt(text), Number: number}
}

func badTag(name, value, why string) error {
	return &Error{Cause: BadTag, Detail: name + " " + strconv.Quote(plain.Excerpt(value)) + ": " + why}
}

// begin returns the position before the first move, or a BadTag error for impossible rules.
func begin(rules logic.Rules) (*logic.Position, error) {
	p, err := logic.New(rules)
	if err != nil {
		return nil, &Error{Cause: BadTag, Detail: err.Error()}
	}
	return p, nil
}

package words

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/store/kv"
	"fiverow/logic"
	"fiverow/logic/record"
)

// These tables give the words for other packages' values. A test reads those packages, and fails if a value is missing.

// ColourText names a colour.
func ColourText(c logic.Colour) i18n.Text {
	return [...]i18n.Text{logic.Black: i18n.Black, logic.White: i18n.White}[c]
}

// PieceTexts names what can stand on a point.
var PieceTexts = map[logic.Piece]i18n.Text{
	logic.Empty: i18n.Free, logic.BlackStone: i18n.BlackPiece, logic.WhiteStone: i18n.WhitePiece,
	logic.Brown: i18n.BrownPiece, logic.BlackDot: i18n.BlackDot, logic.WhiteDot: i18n.WhiteDot,
}

// ViolationTexts says why a move is illegal.
var ViolationTexts = map[logic.Violation]i18n.Text{
	logic.GameOver: i18n.GameOver, logic.OffBoard: i18n.OffBoard, logic.Occupied: i18n.Occupied,
	logic.MustSlide: i18n.MustSlide, logic.MustMoveDot: i18n.MustMoveDot, logic.NoSliding: i18n.NoSuchMove,
	logic.StonesLeft: i18n.StonesLeft, logic.NotYourStone: i18n.NotYourStone, logic.NotAdjacent: i18n.NotAdjacent,
	logic.NoDots: i18n.NoSuchMove, logic.DotOnDot: i18n.DotOnDot, logic.DotMustMove: i18n.DotMustMove,
	logic.NoSuchMove: i18n.NoSuchMove, logic.NoPassing: i18n.NoSuchMove,
}

// FoulTexts names Renju's forbidden moves.
var FoulTexts = map[logic.Foul]i18n.Text{
	logic.Overline: i18n.FoulOverline, logic.DoubleFour: i18n.FoulDoubleFour, logic.DoubleThree: i18n.FoulDoubleThree,
}

var drawTexts = map[logic.Reason]i18n.Text{
	logic.ByStones: i18n.EndStones, logic.ByFullBoard: i18n.EndFull, logic.ByRepetition: i18n.EndRepetition, logic.ByAgreement: i18n.EndAgreed,
}

// TroubleTexts says what is wrong with the device's storage.
var TroubleTexts = map[kv.Trouble]i18n.Text{
	kv.Unwritable: i18n.Unwritable, kv.Full: i18n.StorageFull,
	kv.Unreadable: i18n.Unreadable, kv.Damaged: i18n.Damaged, kv.Newer: i18n.NewerData,
}

var causeTexts = map[record.Cause]i18n.Text{
	record.TooManyBytes: i18n.FileTooManyBytes,
	record.TooLarge:     i18n.FileTooLarge, record.TooDeep: i18n.FileTooDeep, record.Empty: i18n.FileEmpty,
	record.CutOffFile: i18n.FileCutOff, record.CutOffLink: i18n.LinkCutOff, record.NewerVersion: i18n.LinkNewer,
	record.NoSuchGame: i18n.FileNoSuchGame, record.StudyFull: i18n.FileStudyFull, record.BadText: i18n.FileBadText,
}

// StyleTexts says how an animal likes to play.
var StyleTexts = map[animal.Style]i18n.Text{
	animal.Balanced: i18n.AllRound, animal.Attacks: i18n.LovesAttack, animal.Blocks: i18n.LovesBlocks, animal.Captures: i18n.LovesCaptures,
}

// ResultTexts words the result that a file states.
var ResultTexts = map[record.Result]i18n.Text{
	record.NoResult: i18n.NoResult, record.BlackWon: i18n.BlackWon, record.WhiteWon: i18n.WhiteWon, record.Drawn: i18n.Draw,
}

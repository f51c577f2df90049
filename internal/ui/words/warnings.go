package words

import (
	"errors"
	"slices"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
	"fiverow/logic/record"
)

// WarningLines is WarningLine for each of several.
func (w Words) WarningLines(warnings []record.Warning) []string {
	lines := make([]string, len(warnings))
	for i, warning := range warnings {
		lines[i] = w.WarningLine(warning)
	}
	return lines
}

// WarningLine says what was changed or left out as a file was read or written.
func (w Words) WarningLine(warning record.Warning) string {
	game := topics.Games[warning.Game].Name
	switch warning.Kind {
	case record.TextGarbled:
		return w.Say(i18n.TextGarbled, warning.Detail)
	case record.RulesInferred:
		return w.Say(i18n.RulesInferred, game)
	case record.RulesChanged:
		return w.Say(i18n.RulesChanged, topics.Games[warning.Named].Name, game)
	case record.RulesUnknown:
		return w.Say(i18n.RulesUnknown, warning.Detail, game)
	case record.ResultDiffers:
		return w.Say(i18n.ResultDiffers, warning.Detail)
	case record.GameCut:
		return w.Say(i18n.GameCut, warning.Number)
	case record.VariationsCut:
		return w.Say(i18n.VariationCut)
	case record.StudyCut:
		return w.Say(i18n.FileStudyFull)
	case record.PassesLeftOut:
		return w.Say(i18n.PassesLeftOut)
	case record.FieldsLeftOut:
		return w.Say(i18n.FieldsLeftOut, w.fieldWords(warning.Detail))
	case record.RulesNotKnown:
		return w.Say(i18n.RulesNotKnown, game)
	case record.StudyLeftOut:
		return w.Say(i18n.StudyLeftOut)
	case record.EndLeftOut:
		return w.Say(i18n.EndLeftOut)
	case record.LibraryCut:
		return w.Say(i18n.LibraryCut)
	case record.LibraryPart:
		return w.Say(i18n.LibraryPart, warning.Number, warning.Detail)
	}
	return ""
}

// fieldTexts has a word for the usual fields of a file, by their names in SGF and in our records.
var fieldTexts = map[i18n.Text]string{
	i18n.FieldPlayers: "black white black-rank white-rank black-team white-team PB PW BR WR BT WT",
	i18n.FieldEvent:   "title event round place GN EV RO PC",
	i18n.FieldDate:    "date DT",
	i18n.FieldTimes:   "time-limit overtime TM OT BL WL OB OW",
	i18n.FieldResult:  "result RE",
	i18n.FieldSource:  "annotator entered-by source copyright AN US SO CP",
	i18n.FieldKomi:    "KM",
}

// fieldWords turns a list of a file's fields into words. One that has no word keeps its name.
func (w Words) fieldWords(list string) string {
	var words []string
	for word := range strings.SplitSeq(list, ", ") {
		for text, names := range fieldTexts {
			if slices.Contains(strings.Fields(names), word) {
				word = w.Say(text)
				break
			}
		}
		if !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return strings.Join(words, w.Say(i18n.Comma))
}

// ErrorWords says why a file or link could not be opened.
func (w Words) ErrorWords(err error) string {
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		return w.Say(i18n.IllegalMove, bad.Number, bad.Move, ViolationTexts[bad.Rule])
	}
	bad, ok := errors.AsType[*record.Error](err)
	switch {
	case errors.Is(err, input.ErrClipboard):
		return w.Say(i18n.ClipboardRefused)
	case !ok:
		return w.Say(i18n.FileUnreadable, err.Error())
	}
	switch bad.Cause {
	case record.BadMove:
		return w.Say(i18n.FileBadMove, bad.Number, bad.Detail)
	case record.OutOfTurn:
		return w.Say(i18n.FileOutOfTurn, bad.Number)
	case record.BadTag, record.CannotHold:
		return w.Say(i18n.FileBadRule, bad.Detail)
	case record.OtherGame:
		return w.Say(i18n.FileOtherGame, bad.Detail)
	case record.OnlyAnID:
		return w.Say(i18n.FileOnlyAnID, bad.Detail)
	case record.UnknownFormat:
		return strings.TrimSuffix(w.Say(i18n.FileUnknown)+" ("+bad.Detail+")", " ()")
	default:
		return w.Say(causeTexts[bad.Cause])
	}
}

package words

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/topics"
	"fiverow/logic/record"
)

func (w Words) WarningLines(warnings []record.Warning) []string {
	lines := make([]string, len(warnings))
	for i, warning := range warnings {
		lines[i] = w.WarningLine(warning)
	}
	return lines
}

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
		return w.Say(i18n.FieldsLeftOut, warning.Detail)
	case record.RulesNotKnown:
		return w.Say(i18n.RulesNotKnown, game)
	case record.StudyLeftOut:
		return w.Say(i18n.StudyLeftOut)
	case record.EndLeftOut:
		return w.Say(i18n.EndLeftOut)
	}
	return ""
}

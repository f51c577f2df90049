package scenes

import (
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// tellOfFile says what was left out or changed when a file was opened.
func (o fileOpener) tellOfFile(warnings []record.Warning) {
	if len(warnings) == 0 {
		return
	}
	lines := o.warningLines(warnings)
	o.nav.openDialog(o.say(i18n.AboutThisFile), func(col *paint.Rect) {
		for _, line := range lines {
			o.ui.Paragraph(col, line, widgets.Body, widgets.Wide)
		}
		o.ui.Button(col.CutTop(48, 0), primary(o.button("ok", sprites.IconCheck, i18n.OK, o.nav.closeDialog)))
	})
	o.announce(strings.Join(lines, " "))
}

func (w words) warningLines(warnings []record.Warning) []string {
	lines := make([]string, len(warnings))
	for i, warning := range warnings {
		lines[i] = w.warningLine(warning)
	}
	return lines
}

func (w words) warningLine(warning record.Warning) string {
	game := gameWords[warning.Game].name
	switch warning.Kind {
	case record.TextGarbled:
		return w.say(i18n.TextGarbled, warning.Detail)
	case record.RulesInferred:
		return w.say(i18n.RulesInferred, game)
	case record.RulesChanged:
		return w.say(i18n.RulesChanged, gameWords[warning.Named].name, game)
	case record.RulesUnknown:
		return w.say(i18n.RulesUnknown, warning.Detail, game)
	case record.ResultDiffers:
		return w.say(i18n.ResultDiffers, warning.Detail)
	case record.GameCut:
		return w.say(i18n.GameCut, warning.Number)
	case record.VariationsCut:
		return w.say(i18n.VariationCut)
	case record.StudyCut:
		return w.say(i18n.FileStudyFull)
	case record.PassesLeftOut:
		return w.say(i18n.PassesLeftOut)
	case record.FieldsLeftOut:
		return w.say(i18n.FieldsLeftOut, warning.Detail)
	case record.RulesNotKnown:
		return w.say(i18n.RulesNotKnown, game)
	case record.StudyLeftOut:
		return w.say(i18n.StudyLeftOut)
	case record.EndLeftOut:
		return w.say(i18n.EndLeftOut)
	}
	return ""
}

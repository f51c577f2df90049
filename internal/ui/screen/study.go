package screen

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// StudyRoutes leads to the analysis board and the position editor, which both My games and Learn offer.
type StudyRoutes interface {
	OpenAnalysis()
	OpenEditor()
}

// StudyButtons returns the buttons for the analysis board and the editor.
func StudyButtons(k *Kit, open StudyRoutes) []widgets.Button {
	return []widgets.Button{
		k.Button("analysis", sprites.IconComputer, i18n.AnalysisBoard, open.OpenAnalysis),
		k.Button("editor", sprites.IconPencil, i18n.SetUpPosition, open.OpenEditor),
	}
}

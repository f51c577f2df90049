package words

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
)

// OpeningRules names each opening rule.
var OpeningRules = map[match.OpeningRule]i18n.Text{match.Swap2: i18n.Swap2, match.Taraguchi: i18n.Taraguchi, match.Soosyrv: i18n.Soosyrv}

package words

import (
	"strings"

	"fiverow/internal/i18n"
	"fiverow/logic"
)

// OpeningName returns the name of one of Renju's 26 openings, such as "Kagetsu" or "花月", and "" for none.
func (w Words) OpeningName(o logic.NamedOpening) string {
	list := i18n.IndirectOpenings
	if o.Direct() {
		list = i18n.DirectOpenings
	}
	if names := strings.Fields(w.Say(list)); o != 0 && o.Number() <= len(names) {
		return names[o.Number()-1]
	}
	return o.String()
}

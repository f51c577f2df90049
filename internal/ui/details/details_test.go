package details

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestADateIsReadYearFirstOrInTheLanguagesOrder(t *testing.T) {
	for _, c := range []struct{ typed, layout, want string }{
		{" 2026-05-01", "2 Jan 2006", "2026-05-01"}, {"2026.5.1", "2.1.2006", "2026-05-01"}, {"2026/5", "2.1.2006", "2026-05"},
		{"1989", "2.1.2006", "1989"}, {"1 may 2026", "2 Jan 2006", "2026-05-01"}, {"1. 5. 2026", "02.01.2006", "2026-05-01"},
		{"01/05/2026", "2/1/2006", "2026-05-01"}, {"2026年5月1日", "2006年1月2日", "2026-05-01"},
		{"01/05/2026", "2 Jan 2006", ""}, {"2026-02-30", "2.1.2006", ""}, {"1.5.26", "2.1.2006", ""},
	} {
		date, ok := parseDate(c.typed, c.layout)
		assert.Equal(t, c.want, date, c.typed)
		assert.Equal(t, c.want != "", ok, c.typed)
	}
}

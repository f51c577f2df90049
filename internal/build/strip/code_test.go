package strip

import (
	"encoding/binary"
	"encoding/hex"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// sectionWith returns a code section of one function with no locals, from its instructions in hexadecimal.
func sectionWith(tb testing.TB, instructions string) []byte {
	tb.Helper()
	body, err := hex.DecodeString("00" + strings.ReplaceAll(instructions, " ", "") + "0b")
	require.NoError(tb, err)
	return append(binary.AppendUvarint([]byte{1}, uint64(len(body))), body...)
}

// head is a loop with three blocks and their table. Places 0 and 1 follow the first block, 2 the second and 3 the third.
const head = "0340 0240 0240 0240 2000 0e0300000102 0b "

var shortened = map[string]struct{ long, short string }{
	"a load from the stack":     {"2001 ad 4208 7c a7 290310", "2001 290318"},
	"an offset that grows":      {"2001 ad 42f800 7c a7 290308", "2001 29038001"},
	"a store":                   {"2001 ad 4208 7c a7 2002 a7 290300 4201 7c 370300", "2001 2002 a7 290300 4201 7c 370308"},
	"a stored address":          {"2002 a7 2001 ad 4208 7c a7 360200", "2002 a7 2001 4108 6a 360200"},
	"a value that is not plain": {"2001 4108 6a 2002 2003 7e 370300", ""},
	"another pointer":           {"2002 4108 6a 290300", ""},
	"a negative offset":         {"2001 4178 6a 290300", ""},
	"a constant address":        {"42a0a69705 a7", "41a0a69705"},
	"a wide constant":           {"428080808010 a7 42ffffffffffffffffff7f a7", ""},
	"bytes within operands":     {"44ada701ada701ada7 4301ada701 fc0a0000 fc0b00 110100 41ad01", ""},
	"a condition":               {"2002 50 ad 50 45 0440 01 00 0b", "2002 50 0440 00 0b"},
	"a branch out of an if":     {"0240 0440 0c01 0b 0440 0c00 0b 0b", "0240 0d00 0440 0c00 0b 0b"},
	"jumps forward":             {head + "0440 4103 2100 0c03 0b 4102 2100 0c02 0b 0b 0b", head + "0d01 0c00 0b 0b 0b"},
	"jumps back":                {head + "4101 2100 0c02 0b 0440 4102 2100 0c02 0b 0b 0b", ""},
	"a branch past the loop":    {"0240 " + head + "4103 2100 0c03 0b 0b 0b 0b", ""},
}

func TestCodeIsShortenedOnlyWhereItMeansTheSame(t *testing.T) {
	for name, c := range shortened {
		if c.short == "" {
			c.short = c.long
		}
		got, err := shortenCode(sectionWith(t, c.long))
		require.NoError(t, err, name)
		assert.Equal(t, sectionWith(t, c.short), got, name)
	}
}

func FuzzShortenCode(f *testing.F) {
	for _, c := range shortened {
		f.Add(sectionWith(f, c.long))
	}
	f.Fuzz(func(t *testing.T, section []byte) {
		if short, err := shortenCode(section); err == nil {
			_, err = shortenCode(short)
			require.NoError(t, err)
		}
	})
}

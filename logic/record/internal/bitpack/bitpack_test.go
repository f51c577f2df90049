package bitpack

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWhatIsWrittenReadsBack(t *testing.T) {
	var w Writer
	w.Flag(true)
	w.Put(300, 9)
	w.Number(70000)
	w.Text("Åsa")

	r := Reader{Chars: w.Chars}
	assert.Equal(t, 1, r.Get(1))
	assert.Equal(t, 300, r.Get(9))
	assert.Equal(t, 70000, r.Number())
	assert.Equal(t, "Åsa", r.Text())
	assert.False(t, r.Short)
}

func TestEveryCutIsNoticed(t *testing.T) {
	var w Writer
	w.Text("five in a row")
	for length := range len(w.Chars) {
		r := Reader{Chars: w.Chars[:length]}
		r.Text()
		assert.True(t, r.Short, length)
	}
}

package charsets

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASetIsFoundByAnyOfItsNames(t *testing.T) {
	set, known := LookUp("cp1251")
	assert.True(t, known)
	assert.Equal(t, "windows-1251", set)
	assert.Equal(t, "Ян", Decode(set, "\xdf\xed"))

	_, known = LookUp("klingon")
	assert.False(t, known)
}

//go:build !purego

package network

import "testing"

func TestAVX2EqualsPlainWhereAVX512TakesItsPlace(t *testing.T) {
	defer func(had bool) { hasAVX512 = had }(hasAVX512)
	hasAVX512 = false
	TestVectorCodeEqualsPlain(t)
}

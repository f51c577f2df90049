package search

import (
	"fmt"
	"reflect"
	"strings"
)

// maxTuned bounds every value of a [Tuning].
const maxTuned = 10_000

// Values yields each value with its name, so that a match or a tuner can change it.
func (t *Tuning) Values(yield func(name string, value *int) bool) {
	for field, value := range reflect.ValueOf(t).Elem().Fields() {
		if !yield(field.Name, value.Addr().Interface().(*int)) {
			return
		}
	}
}

// Set changes the value of a name, in any letter case.
func (t *Tuning) Set(name string, to int) error {
	for own, value := range t.Values {
		if strings.EqualFold(own, name) {
			if to < 0 || to > maxTuned {
				return fmt.Errorf("the value must be 0 to %d", maxTuned)
			}
			*value = to
			return nil
		}
	}
	return fmt.Errorf("the search has no value called %q", name)
}

//go:build !js

package collection

// newPause returns a function that does nothing, as a job has a thread of its own.
func newPause() func() { return func() {} }

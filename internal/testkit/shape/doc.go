// Package shape has the tests that hold the source to its shape: which folder may import which, and how code is written.
package shape

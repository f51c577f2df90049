//go:build !windows && !js && !android && !ios

package desktop

import (
	"io"
	"os"
)

// Console returns where error messages go, and a function to call before exit. Only Windows needs either.
func Console() (stderr io.Writer, showErrors func()) { return os.Stderr, func() {} }

//go:build !js && !android && !ios && !windows

package speech

import "os/exec"

// hidden does nothing: only Windows opens a window for a program.
func hidden(command *exec.Cmd) *exec.Cmd { return command }

package speech

import (
	"os/exec"
	"syscall"
)

// hidden keeps a console window from opening for the command.
func hidden(command *exec.Cmd) *exec.Cmd {
	const createNoWindow = 0x08000000
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createNoWindow}
	return command
}

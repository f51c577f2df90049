// Package drill plays many games against server processes, and checks that no confirmed move or result is lost or changed.
// The load command and the tests that kill servers share it.
package drill

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/prometheus/procfs"

	"fiverow/internal/live/server/command"
)

const roleVariable = "FIVEROW_DRILL_ROLE"

// Role is what a process that this program has started is to be.
type Role string

// Server is the role of fiverow-server.
const Server Role = "server"

// TakeRole returns this process's role, which is empty unless [Start] made it. As a server it does not return.
func TakeRole() Role {
	role := Role(os.Getenv(roleVariable))
	if role != "" {
		go func() { // the input ends with the parent, however that ends
			_, _ = io.Copy(io.Discard, os.Stdin)
			os.Exit(1)
		}()
	}
	if role == Server {
		os.Exit(command.Main(os.Args[1:], "drill"))
	}
	return role
}

// Process is this program, run again in a role.
type Process struct {
	URL string // the last word of the first line that it printed
	cmd *exec.Cmd
}

// Start returns once the new process has printed a line.
func Start(role Role, log io.Writer, args ...string) (*Process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p := &Process{cmd: exec.Command(self, args...)}
	p.cmd.Env = append(os.Environ(), roleVariable+"="+string(role), "FIVEROW_NATS=")
	p.cmd.Stderr = log
	if _, err := p.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	out, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		p.Kill()
		return nil, fmt.Errorf("the %s did not start: %s", role, p.cmd.ProcessState)
	}
	p.URL = strings.TrimSpace(line[strings.LastIndex(line, " ")+1:])
	return p, nil
}

// Kill ends the process without warning.
func (p *Process) Kill() { _ = p.Stop(os.Kill) }

// Stop sends a signal and waits for the end.
func (p *Process) Stop(signal os.Signal) error {
	if err := p.cmd.Process.Signal(signal); err != nil {
		return err
	}
	return p.cmd.Wait()
}

// Usage returns a running process's processor time so far, and its peak resident memory in bytes. It needs Linux.
func (p *Process) Usage() (processor time.Duration, peak int64, err error) {
	process, err := procfs.NewProc(p.cmd.Process.Pid)
	if err != nil {
		return 0, 0, err
	}
	times, err := process.Stat()
	if err != nil {
		return 0, 0, err
	}
	memory, err := process.NewStatus()
	return time.Duration(times.CPUTime() * float64(time.Second)), int64(memory.VmHWM), err
}

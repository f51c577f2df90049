package arena

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// process is another program that takes and gives lines.
type process struct {
	path  string
	args  []string
	cmd   *exec.Cmd // nil while it is not running
	in    io.Writer
	out   io.Closer
	lines chan string
}

// open starts the program unless it is running.
func (p *process) open() error {
	if p.cmd != nil {
		return nil
	}
	cmd := exec.Command(p.path, p.args...)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	// The buffer keeps a talkative engine from waiting for us while its clock runs.
	lines := make(chan string, 1024)
	go func() {
		defer close(lines)
		for s := bufio.NewScanner(out); s.Scan(); {
			lines <- strings.TrimSpace(s.Text())
		}
	}()
	p.cmd, p.in, p.out, p.lines = cmd, in, out, lines
	return nil
}

// ask sends a request, and returns the first line that is its answer. A line that begins with ERROR is an error.
func (p *process) ask(request string, patience time.Duration, isAnswer func(string) bool) (string, error) {
	if _, err := io.WriteString(p.in, request+"\n"); err != nil {
		return "", errors.New("the program has ended")
	}
	deadline := time.After(patience)
	for {
		select {
		case line, open := <-p.lines:
			switch {
			case !open:
				return "", errors.New("the program has ended")
			case strings.HasPrefix(line, "ERROR"):
				return "", fmt.Errorf("it says %q", line)
			case isAnswer(line):
				return line, nil
			}
		case <-deadline:
			return "", fmt.Errorf("no answer in %v", patience)
		}
	}
}

// close ends the program. It has nothing to save, and may be hung, so it is not asked.
func (p *process) close() {
	if p.cmd == nil {
		return
	}
	_ = p.cmd.Process.Kill()
	_ = p.out.Close()
	for range p.lines {
		continue
	}
	_ = p.cmd.Wait()
	p.cmd = nil
}

package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"fiverow/logic/record"
)

// open finds the games in a file, a link, or standard input for "-".
func (c *call) open(name string) (*record.File, error) {
	content, err := c.stream(name)
	if err != nil {
		return nil, err
	}
	return c.gamesIn(content)
}

func (c *call) gamesIn(content record.Stream) (*record.File, error) {
	return record.OpenStream(content, c.charset, func(float64) error { return nil })
}

// stream returns a file, a link, or standard input for "-". It can be read until the call is closed.
func (c *call) stream(name string) (record.Stream, error) {
	content, err := c.streamOf(name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == name {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	}
	if content.Size() > record.MaxStreamBytes {
		return nil, &record.Error{Cause: record.TooManyBytes}
	}
	return content, nil
}

func (c *call) streamOf(name string) (record.Stream, error) {
	from := c.stdin
	if name != "-" {
		file, err := os.Open(name)
		switch {
		case err != nil && isLink(name):
			return strings.NewReader(name), nil
		case err != nil:
			return nil, err
		}
		c.closers = append(c.closers, file.Close)
		from = file
	}
	if file, ok := from.(*os.File); ok {
		info, err := file.Stat()
		at, seekErr := file.Seek(0, io.SeekCurrent)
		if err == nil && seekErr == nil && info.Mode().IsRegular() && info.Size() > at {
			return io.NewSectionReader(file, at, info.Size()-at), nil
		}
	}
	return c.spool(from)
}

// spool takes in what can be read only once, such as a pipe. What is large goes to a temporary file.
func (c *call) spool(from io.Reader) (record.Stream, error) {
	head, err := io.ReadAll(io.LimitReader(from, record.MaxBytes+1))
	if err != nil || len(head) <= record.MaxBytes {
		return bytes.NewReader(head), err
	}
	file, err := os.CreateTemp("", "fiverow-input")
	if err != nil {
		return nil, err
	}
	c.closers = append(c.closers, file.Close)
	// Where an open file can lose its name, it is gone however the program ends.
	if os.Remove(file.Name()) != nil {
		c.closers = append(c.closers, func() error { return os.Remove(file.Name()) })
	}
	size, err := io.Copy(file, io.LimitReader(io.MultiReader(bytes.NewReader(head), from), record.MaxStreamBytes+1))
	return io.NewSectionReader(file, 0, size), err
}

// readSmall returns all of an input, or one byte more than [record.MaxBytes] of it.
func readSmall(content record.Stream) ([]byte, error) {
	return io.ReadAll(io.NewSectionReader(content, 0, min(content.Size(), record.MaxBytes+1)))
}

// content is [readSmall] for a file, or for standard input.
func (c *call) content(name string) ([]byte, error) {
	content, err := c.stream(name)
	if err != nil {
		return nil, err
	}
	return readSmall(content)
}

func (c *call) close() {
	for _, closeInput := range c.closers {
		_ = closeInput() // all that was wanted has been read
	}
}

package gomocup

import (
	"bufio"
	"io"
	"strings"
	"sync/atomic"
)

const maxLine = 4096

// numberedLine is a line of the input, tidied and in upper case.
type numberedLine struct {
	text   string
	number int64
}

// input runs ahead of the replies, to notice the commands that interrupt a search.
type input struct {
	ended    atomic.Bool
	lastStop atomic.Int64 // the line number of the latest YXSTOP
}

// interrupts reports whether the search that a line asked for must end now.
func (in *input) interrupts(lineNumber int64) bool {
	return in.ended.Load() || in.lastStop.Load() > lineNumber
}

// read passes on the lines before END.
func (in *input) read(from io.Reader, lines chan<- numberedLine, done <-chan struct{}) {
	defer close(lines)
	reader := bufio.NewReaderSize(from, maxLine)
	for number := int64(1); ; number++ {
		text, cut, err := reader.ReadLine()
		line := strings.ToUpper(strings.Join(strings.Fields(strings.TrimPrefix(string(text), "\ufeff")), " "))
		for cut && err == nil {
			_, cut, err = reader.ReadLine()
		}
		switch line {
		case "":
		case "END":
			in.ended.Store(true)
			return
		case "YXSTOP":
			in.lastStop.Store(number)
		default:
			select {
			case lines <- numberedLine{line, number}:
			case <-done:
				return
			}
		}
		if err != nil {
			return
		}
	}
}

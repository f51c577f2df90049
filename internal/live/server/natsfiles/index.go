package natsfiles

import (
	"bytes"
	"encoding/binary"
)

// Index is what the stream held when NATS last wrote its index. It does so every two minutes, and when it stops.
type Index struct {
	Subjects []string
	Last     uint64 // the highest sequence number
	Damaged  string // the index's file, if it cannot be read
}

// indexStart is the index's mark and version.
var indexStart = []byte{11, 4}

// Index reads the index, which is empty if there is none, or one of another version.
func (s Stream) Index() (Index, error) {
	path := s.path("msgs", "index.db")
	data, err := readFile(path)
	if err != nil || len(data) == 0 {
		return Index{}, err
	}
	end := len(data) - sumSize
	if end < 0 || !bytes.Equal(sum(hashKey(s.Name), data[:end]), data[end:]) {
		return Index{Damaged: path}, nil
	}
	return parseIndex(data[:end]), nil
}

func parseIndex(data []byte) (index Index) {
	data, known := bytes.CutPrefix(data, indexStart)
	if !known {
		return index
	}
	rest := bytes.NewBuffer(data)
	number := func() uint64 {
		n, _ := binary.ReadUvarint(rest) // the checksum has shown that the index is whole
		return n
	}
	skip := func(numbers int) {
		for range numbers {
			number()
		}
	}
	skip(4) // the messages, their bytes, the first sequence number and its time
	index.Last = number()
	skip(1) // its time
	for range min(number(), uint64(len(data))) {
		length := min(number(), uint64(len(data)))
		index.Subjects = append(index.Subjects, string(rest.Next(int(length))))
		skip(3) // its messages, and their first and last block
	}
	return index
}

package natsfiles

import (
	"bytes"
	"encoding/binary"
)

// block is a file of records. A record has these parts, with their sizes in bytes:
//
//	length 4, sequence 8, time 8, subject's length 2, subject, [headers' length 4, headers,] data, checksum 8
type block struct {
	path   string
	number int
	key    []byte // of the checksums
}

const (
	headSize    = 22
	hasHeaders  = 1 << 31       // in the length
	deletedBits = 1<<63 | 1<<62 // in the sequence of a record that stands for a deleted message
	longest     = 2 << 20       // twice the largest message that NATS takes
)

var littleEndian = binary.LittleEndian

type record struct {
	length   int
	sequence uint64
	subject  string
	data     []byte
}

// add takes up every record of a block that is whole, also those after a hole.
func (c *Contents) add(b block, data []byte, newest bool) {
	end := 0 // of the last whole record
	for at := 0; at < len(data); {
		r, whole := b.record(data[at:])
		if !whole {
			at++
			continue
		}
		if at > end {
			c.Holes = append(c.Holes, Hole{b.path, end, at - end})
		}
		at += r.length
		end = at
		c.Last = max(c.Last, r.sequence&^deletedBits)
		if r.sequence&deletedBits == 0 && r.sequence > c.Messages[r.subject].Sequence {
			c.Messages[r.subject] = Message{r.sequence, bytes.Clone(r.data)}
		}
	}
	if rest := data[end:]; len(rest) > 0 && (!newest || !unfinished(rest)) {
		c.Holes = append(c.Holes, Hole{b.path, end, len(rest)})
	}
}

// unfinished reports whether this is the start of a record, as a kill or a full disk leaves it. Nobody was told that it was stored.
func unfinished(data []byte) bool {
	if len(data) < headSize {
		return true
	}
	length := int(littleEndian.Uint32(data) &^ hasHeaders)
	return length > len(data) && length <= longest
}

// record reads the record at the start of the data, if there is a whole one.
func (b block) record(data []byte) (r record, whole bool) {
	if len(data) < headSize+sumSize {
		return r, false
	}
	first := littleEndian.Uint32(data)
	length := int(first &^ hasHeaders)
	subjectEnd := headSize + int(littleEndian.Uint16(data[20:]))
	bodyStart := subjectEnd
	if first&hasHeaders != 0 {
		bodyStart += 4
	}
	if length > min(len(data), longest) || length < bodyStart+sumSize {
		return r, false
	}
	subject := data[headSize:subjectEnd]
	body := data[bodyStart : length-sumSize]
	if !bytes.Equal(sum(b.key, data[4:20], subject, body), data[length-sumSize:length]) {
		return r, false
	}
	if first&hasHeaders != 0 {
		// The checksum leaves the headers' length out, so it is checked against their end.
		headers, rest, _ := bytes.Cut(body, []byte("\r\n\r\n"))
		if littleEndian.Uint32(data[subjectEnd:]) != uint32(len(headers)+4) {
			return r, false
		}
		body = rest
	}
	return record{length, littleEndian.Uint64(data[4:]), string(subject), body}, true
}

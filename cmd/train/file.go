package main

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"fiverow/internal/ai/stones/network"
)

// matrices lists a head's parameters in the order of the file.
func (h *head) matrices() []*matrix {
	return []*matrix{h.first.matrix, h.second.matrix, h.policy.matrix, h.value, h.offsets}
}

// file rounds the model to whole numbers, in the order that network.Load reads.
func (m *model) file() (file []byte) {
	for i := range width {
		for pattern := range network.NumPatterns {
			file = append(file, byte(int8(math.Round(float64(m.embeddings.row(pattern)[i])*network.EmbeddingUnit))))
		}
	}
	for _, h := range m.heads {
		for _, matrix := range h.matrices() {
			for _, x := range matrix.value {
				rounded := min(max(math.Round(float64(x)*network.Unit), math.MinInt16), math.MaxInt16)
				file = binary.LittleEndian.AppendUint16(file, uint16(int16(rounded)))
			}
		}
	}
	return file
}

// continueFrom takes its weights from a file, and from then on learns only the heads that judge the samples.
// The games that they are not from then play exactly as before.
func (m *model) continueFrom(file []byte, samples []sample) error {
	if len(file) != len(m.file()) {
		return errors.New("not a file of this network's weights")
	}
	for i := range width {
		for pattern := range network.NumPatterns {
			m.embeddings.row(pattern)[i], file = float32(int8(file[0]))/network.EmbeddingUnit, file[1:]
		}
	}
	m.headsOnly, m.learned = true, nil
	for n, h := range m.heads {
		for _, matrix := range h.matrices() {
			for i := range matrix.value {
				matrix.value[i], file = float32(int16(binary.LittleEndian.Uint16(file)))/network.Unit, file[2:]
			}
		}
		if slices.ContainsFunc(samples, func(s sample) bool { return s.head == n }) {
			m.learned = append(m.learned, h.matrices()...)
		}
	}
	return nil
}

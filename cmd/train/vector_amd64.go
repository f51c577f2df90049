package main

import (
	"golang.org/x/sys/cpu"

	"fiverow/internal/ai/stones/network"
)

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		addScaled, dot, gather, scatter = addScaledAVX2, dotAVX2, gatherAVX2, scatterAVX2
	}
}

func addScaledAVX2(to, from []float32, factor float32)
func dotAVX2(a, b []float32) float32
func gatherAVX2(point, rows []float32, p network.Patterns)
func scatterAVX2(rows []float32, p network.Patterns, grad, point []float32)

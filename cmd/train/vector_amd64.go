package main

import (
	"golang.org/x/sys/cpu"

	"fiverow/internal/engine/stones/network"
)

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		addScaled, dot, gather, scatter = addScaledAVX2, dotAVX2, gatherAVX2, scatterAVX2
		listen, listenBack = listenAVX2, listenBackAVX2
	}
}

func addScaledAVX2(to, from []float32, factor float32)
func dotAVX2(a, b []float32) float32
func gatherAVX2(point, rows []float32, p network.Patterns)
func scatterAVX2(rows []float32, p network.Patterns, grad, point []float32)
func listenAVX2(heard *[channels]float32, m *messages, gates []float32, spot network.Spot)
func listenBackAVX2(mGrad *messages, gatesGrad []float32, m *messages, gates []float32, spot network.Spot, grad *[channels]float32)

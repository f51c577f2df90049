package main

import (
	"golang.org/x/sys/cpu"

	"fiverow/internal/engine/stones/network"
)

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		addScaled, addProduct, dot = addScaledAVX2, addProductAVX2, dotAVX2
		gather, scatter = gatherAVX2, scatterAVX2
		speak, listen, listenBack = speakAVX2, listenAVX2, listenBackAVX2
	}
}

func addScaledAVX2(to, from []float32, factor float32)
func addProductAVX2(to, a, b *link, factor float32)
func dotAVX2(a, b []float32) float32
func gatherAVX2(point, rows []float32, p network.Patterns)
func scatterAVX2(rows []float32, p network.Patterns, grad, point []float32)
func speakAVX2(l *links, gates []float32, spot network.Spot, f *link)
func listenAVX2(heard *link, l *links, gates []float32, spot network.Spot)
func listenBackAVX2(heard *link, l *links, gates []float32, spot network.Spot, gatesGrad []float32, grad *link)

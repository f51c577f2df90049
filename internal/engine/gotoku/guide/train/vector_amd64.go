//go:build !purego

package main

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		add, addWhere, product = addAVX2, addWhereAVX2, productAVX2
	}
}

//go:noescape
func addAVX2(sum, v *vector, k float32)

//go:noescape
func addWhereAVX2(sum, v, gate *vector, k float32)

//go:noescape
func productAVX2(a, b *vector) float32

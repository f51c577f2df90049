package main

import "fiverow/internal/engine/gotoku/guide"

type vector [guide.Width]float32

// These are replaced by vector instructions where there are any.
var add, addWhere, product = addGo, addWhereGo, productGo

// addGo adds k times v.
func addGo(sum, v *vector, k float32) {
	for i, x := range v {
		sum[i] += k * x
	}
}

// addWhereGo adds k times v where the gate is positive.
func addWhereGo(sum, v, gate *vector, k float32) {
	for i, x := range v {
		if gate[i] > 0 {
			sum[i] += k * x
		}
	}
}

func productGo(a, b *vector) (sum float32) {
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}

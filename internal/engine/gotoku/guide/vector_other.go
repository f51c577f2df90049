//go:build !amd64 || purego

package guide

var gather, dense, finish = gatherGo, denseGo, finishGo

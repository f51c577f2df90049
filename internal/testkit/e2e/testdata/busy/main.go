// Command busy does all for which the runtime reads its tables of functions, and then panics.
package main

import (
	"fmt"
	"reflect"
	"runtime"
)

type link struct {
	next  *link
	value int
}

// deep makes the stack grow and move, with pointers into it and to the heap in every frame, and collects garbage at the bottom.
func deep(n int, above *link) (sum int) {
	onStack := link{above, n}
	onHeap := make([]int, n%7+100000*(n%500/499)+1)
	onHeap[0] = n
	if n == 0 {
		runtime.GC()
		for l := above; l != nil; l = l.next {
			sum += l.value
		}
		return sum
	}
	return deep(n-1, &onStack) + onHeap[0]
}

func try(f func()) (problem any) {
	defer func() { problem = recover() }()
	f()
	return nil
}

func tooDeepToRecover(name string) { fmt.Println(name, recover()) }

// indirectly is inlined into the wrapper that defers it.
func indirectly(name string) { tooDeepToRecover(name) }

//go:noinline
func giveUp() { panic("the end") }

func main() {
	sums := make(chan int)
	for range 4 {
		go func() { sums <- deep(2000, nil) }()
	}
	fmt.Println(<-sums, <-sums, <-sums, <-sums)
	var none *link
	three := make([]int, 3)
	fmt.Println(try(func() { none.value++ }))
	fmt.Println(try(func() { three[len(three)+2]++ }))
	fmt.Println(try(func() {
		defer indirectly("indirectly")
		panic("still going")
	}))
	fmt.Println(try(func() {
		defer tooDeepToRecover("directly")
		panic("caught")
	}))
	// This searches the list of types, which lies just behind the tables.
	fmt.Println(reflect.SliceOf(reflect.TypeFor[link]()), reflect.PointerTo(reflect.TypeFor[*[]any]()))
	giveUp()
}

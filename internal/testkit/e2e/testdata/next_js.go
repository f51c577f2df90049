package main

import "syscall/js"

// A test adds this file to the game, to make a second version of the site.
func init() { js.Global().Set("nextVersion", true) }

// Fiverow is a five-in-a-row game for the desktop and the browser.
package main

import "fiverow/internal/app"

func main() { app.Main() }

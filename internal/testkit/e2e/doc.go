// Package e2e tests the built game as a player meets it: in Chromium, and in a window under Xvfb.
// Its benchmarks measure the download, the start and the idle load.
package e2e

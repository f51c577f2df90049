//go:build !js && (!linux || android || !(amd64 || arm64))

package audio

// hushDriver does nothing: only Linux's driver prints.
func hushDriver() {}

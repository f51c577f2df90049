//go:build !android && (amd64 || arm64)

package audio

import "github.com/ebitengine/purego"

// hushDriver keeps ALSA from filling the terminal with complaints where there is no sound card.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}

package desktop

import (
	"io"
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// Console returns where error messages go, and a function to call before exit.
//
// The released program is a windowed one, so that a double click opens no console, and Windows connects it to none.
// Started from a console, it joins that. Started by a click, it shows its errors in a message box.
func Console() (stderr io.Writer, showErrors func()) {
	const parentProcess = ^uint32(0)
	var loose []**os.File // the streams that were not redirected
	for _, stream := range []**os.File{&os.Stdin, &os.Stdout, &os.Stderr} {
		if !isOpen(*stream) {
			loose = append(loose, stream)
		}
	}
	if joined, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parentProcess)); joined != 0 {
		for _, stream := range loose {
			name := "CONOUT$"
			if stream == &os.Stdin {
				name = "CONIN$"
			}
			if file, err := os.OpenFile(name, os.O_RDWR, 0); err == nil {
				*stream = file
			}
		}
	}
	if isOpen(os.Stderr) {
		return os.Stderr, func() {}
	}
	var messages strings.Builder
	return &messages, func() {
		if text, err := windows.UTF16PtrFromString(messages.String()); err == nil && messages.Len() > 0 {
			_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Fiverow"), windows.MB_ICONWARNING)
		}
	}
}

func isOpen(file *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(file.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

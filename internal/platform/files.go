package platform

import (
	"errors"
	"io"
	"io/fs"
	"path"

	"fiverow/internal/ui/input"
	"fiverow/logic/record"
)

// OpenFile reads a file of a folder, or hands it on as a stream if it is large.
func OpenFile(folder fs.FS, name string) input.Open {
	file, err := folder.Open(name)
	if err != nil {
		return input.Open{Err: err}
	}
	defer file.Close()
	info, err := file.Stat()
	if err == nil && info.Size() > record.MaxBytes {
		return input.Open{Stream: io.NewSectionReader(largeFile{folder, name}, 0, info.Size()), Name: path.Base(name)}
	}
	// A pipe or a device has no size to go by.
	data, err := io.ReadAll(io.LimitReader(file, record.MaxBytes+1))
	if len(data) > record.MaxBytes {
		return input.Open{Err: &record.Error{Cause: record.TooLarge}}
	}
	return input.Open{Data: data, Name: path.Base(name), Err: err}
}

// largeFile opens its file for each read, so that nobody has to close it.
type largeFile struct {
	folder fs.FS
	name   string
}

func (l largeFile) ReadAt(into []byte, at int64) (int, error) {
	file, err := l.folder.Open(l.name)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	parts, ok := file.(io.ReaderAt)
	if !ok {
		return 0, errors.ErrUnsupported
	}
	return parts.ReadAt(into, at)
}

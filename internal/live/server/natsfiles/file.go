package natsfiles

import (
	"errors"
	"io"
	"io/fs"
	"os"
)

// readFile returns a file's bytes, and none if there is no such file.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return readAround(file, int(info.Size())), nil
}

const sectorSize = 4096

// readAround reads all that the disk gives, with zeros for each sector that it does not.
func readAround(file io.ReaderAt, size int) []byte {
	data := make([]byte, size)
	for at := 0; at < size; {
		n, err := file.ReadAt(data[at:], int64(at))
		if errors.Is(err, io.EOF) {
			return data[:at+n]
		}
		at = ((at+n)/sectorSize + 1) * sectorSize
	}
	return data
}

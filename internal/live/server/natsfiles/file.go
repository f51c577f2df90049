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

// replaceFile writes a file whole or not at all.
func replaceFile(path string, data []byte) error {
	file, err := os.OpenFile(path+".tmp", os.O_WRONLY|os.O_CREATE|os.O_TRUNC|os.O_SYNC, 0o600)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"
)

// eachFile calls add for every file. A program is known by having no extension, because Windows keeps no mode to ask.
func eachFile(files fs.FS, add func(name string, mode fs.FileMode, data []byte) error) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		if path.Ext(name) == "" && path.Base(name) != "CodeResources" {
			return add(name, 0o755, data)
		}
		return add(name, 0o644, data)
	})
}

func packTar(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	packed := gzip.NewWriter(&out)
	w := tar.NewWriter(packed)
	err := eachFile(files, func(name string, mode fs.FileMode, data []byte) error {
		header := &tar.Header{Name: name, Mode: int64(mode), Size: int64(len(data)), ModTime: time.Now().Truncate(time.Second)}
		if err := w.WriteHeader(header); err != nil {
			return err
		}
		_, err := w.Write(data)
		return err
	})
	err = errors.Join(err, w.Close(), packed.Close())
	return out.Bytes(), err
}

func packZip(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	err := eachFile(files, func(name string, mode fs.FileMode, data []byte) error {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(mode)
		file, err := w.CreateHeader(header)
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	})
	err = errors.Join(err, w.Close())
	return out.Bytes(), err
}

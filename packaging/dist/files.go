package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"image/png"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lcr/internal/screen/art"
)

// files are contents by their slash-separated paths.
type files map[string][]byte

func (f files) sorted() iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for _, name := range slices.Sorted(maps.Keys(f)) {
			if !yield(name, f[name]) {
				return
			}
		}
	}
}

func modeOf(name string) fs.FileMode {
	if strings.HasSuffix(name, "bin/lcr") || strings.Contains(name, "/MacOS/") {
		return 0o755
	}
	return 0o644
}

func (f files) write(dir string) error {
	for name, data := range f {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, modeOf(name))); err != nil {
			return err
		}
	}
	return nil
}

func (f files) zip(modified time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, data := range f.sorted() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified}
		header.SetMode(modeOf(name))
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func (f files) tarball(folder string, modified time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for name, data := range f.sorted() {
		header := &tar.Header{
			Name: folder + "/" + name, Size: int64(len(data)), Mode: int64(modeOf(name)), ModTime: modified,
		}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return gzipped(out.Bytes()), err
}

// gzipped and iconPNG write to memory, which cannot fail.

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return out.Bytes()
}

func iconPNG(size int) []byte {
	var out bytes.Buffer
	_ = png.Encode(&out, art.Icon(size))
	return out.Bytes()
}

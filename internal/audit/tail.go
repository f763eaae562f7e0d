package audit

import (
	"bytes"
	"errors"
	"io"
	"os"
)

// lineStart returns the offset after the last newline before end, or 0.
func lineStart(file *os.File, end int64) (int64, error) {
	var buffer [4096]byte
	for end > 0 {
		start := max(0, end-int64(len(buffer)))
		count, err := file.ReadAt(buffer[:end-start], start)
		if err != nil && !errors.Is(err, io.EOF) { // A writer may just have dropped a torn line.
			return 0, err
		}
		if index := bytes.LastIndexByte(buffer[:count], '\n'); index >= 0 {
			return start + int64(index) + 1, nil
		}
		end = start
	}

	return 0, nil
}

// readRange returns the bytes of file from start to end.
func readRange(file *os.File, start, end int64) ([]byte, error) {
	content := make([]byte, end-start)
	_, err := file.ReadAt(content, start)

	return content, err
}

// lastSeal returns the last seal among the whole lines that stop at end. It
// passes over damaged lines: they are for Verify to report, and must not block every call.
func lastSeal(file *os.File, end int64) (s seal, found bool, err error) {
	for end > 0 {
		tail, err := readRange(file, max(0, end-longestSeal), end)
		if err != nil {
			return seal{}, false, err
		}
		if s, ok := sealOf(tail); ok {
			return s, true, nil
		}
		if end, err = lineStart(file, end-1); err != nil {
			return seal{}, false, err
		}
	}

	return seal{}, false, nil
}

package audit

import (
	"cmp"
	"errors"
	"os"
	"strings"

	"github.com/clawopa/clawopa/internal/state"
)

const privateMode = 0o600

// append seals a JSON object and adds it to the log, in one write.
func (l *Log) append(object []byte, record *Record) error {
	if info, err := os.Stat(l.Path); err == nil && !info.Mode().IsRegular() {
		return errors.New("not a regular file")
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	unlock, err := state.Lock(l.Path + ".lock")
	if err != nil {
		return err
	}
	defer unlock()
	if wanted, err := l.wanted(record); !wanted {
		return err
	}

	file, size, err := openForAppend(l.Path)
	if err != nil {
		return err
	}
	if size > 0 && size+int64(len(object))+longestSeal > cmp.Or(l.MaxSize, defaultMaxSize) {
		_ = file.Close()
		// Windows cannot rename a file that is being read. The next append tries again.
		_ = rotate(l.Path)
		if file, size, err = openForAppend(l.Path); err != nil {
			return err
		}
	}
	previous, found, err := lastSeal(file, size)
	if err == nil && !found {
		previous, err = lastRotatedSeal(l.Path)
	}
	if err == nil {
		_, err = file.Write(sealed(object, previous, size == 0))
	}

	return errors.Join(err, file.Close())
}

// openForAppend returns the current file, private and ending in a whole line, and its size.
func openForAppend(path string) (*os.File, int64, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, privateMode)
	if err != nil {
		return nil, 0, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, 0, errors.Join(err, file.Close())
	}
	if info.Mode().Perm() != privateMode {
		_ = file.Chmod(privateMode) // Not every file system has modes.
	}
	size, err := mendTail(file, info.Size())
	if err != nil {
		return nil, 0, errors.Join(err, file.Close())
	}

	return file, size, nil
}

// mendTail deals with a last line that has no newline, and returns the new
// size. Part of a record is dropped: its writer was killed or ran out of disk,
// so never went on to allow the call. Anything else is kept.
func mendTail(file *os.File, size int64) (int64, error) {
	start, err := lineStart(file, size)
	if err != nil || start == size {
		return size, err
	}
	fragment, err := readRange(file, start, size)
	if err != nil {
		return 0, err
	}
	s, _ := sealOf(fragment)
	opening := string(fragment[:min(len(fragment), len(recordOpening))])
	if strings.HasPrefix(recordOpening, opening) && !s.matches(fragment) {
		return start, os.Truncate(file.Name(), start) // Windows cannot truncate through an appending handle.
	}
	_, err = file.WriteString("\n")

	return size + 1, err
}

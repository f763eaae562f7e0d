package audit

import (
	"errors"
	"io/fs"
	"os"
)

// Files lists the files of the log at path that exist, the oldest first.
func Files(path string) ([]string, error) {
	rotated, err := rotatedFiles(path)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, file := range rotated {
		files = append(files, file.path)
	}
	if _, err = os.Stat(path); errors.Is(err, fs.ErrNotExist) && len(files) > 0 {
		return files, nil
	}

	return append(files, path), err
}

// Parse reads one line of a log. Its error is a *Damage.
func Parse(text []byte, file string, number int) (Record, error) {
	return decode(line{text: text, file: file, number: number})
}

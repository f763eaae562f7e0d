package trust

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"maps"
	"os"
	"slices"
)

// Contents holds the digest of each file that was loaded from a workspace, by name.
type Contents map[string]string

// With returns a copy of c in which the file name holds data.
func (c Contents) With(name string, data []byte) Contents {
	changed := Contents{}
	maps.Copy(changed, c)
	changed.Add(name, data)

	return changed
}

// Add records that the file name holds data.
func (c Contents) Add(name string, data []byte) {
	c[name] = digest([]byte(name+"\x00"), data)
}

// AddFile is Add for a file that may be large, such as a program.
func (c Contents) AddFile(name, path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	hash := sha256.New()
	hash.Write([]byte(name + "\x00"))
	if _, err := io.Copy(hash, file); err != nil {
		return err
	}
	c[name] = hex.EncodeToString(hash.Sum(nil))

	return nil
}

// Equal reports whether both hold the same files with the same data.
func (c Contents) Equal(other Contents) bool { return maps.Equal(c, other) }

func (c Contents) digest() string {
	var parts [][]byte
	for _, part := range slices.Sorted(maps.Values(c)) {
		parts = append(parts, []byte(part))
	}

	return digest(parts...)
}

func digest(parts ...[]byte) string {
	hash := sha256.New()
	for _, part := range parts {
		hash.Write(part)
	}

	return hex.EncodeToString(hash.Sum(nil))
}

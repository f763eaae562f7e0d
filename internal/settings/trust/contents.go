package trust

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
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

package trust

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"
)

const formatVersion = 1

// A Store keeps one workspace's record. Callers serialise its writes.
type Store struct {
	workspace string
	path      string
}

type stored struct {
	Version   int    `json:"version"`
	Workspace string `json:"workspace"`
	Record
}

// NewStore returns the store of workspace, an absolute path, below stateDir.
func NewStore(stateDir, workspace string) Store {
	if resolved, err := filepath.EvalSymlinks(workspace); err == nil {
		workspace = resolved
	}

	return Store{workspace, filepath.Join(stateDir, "trust", digest([]byte(workspace))+".json")}
}

// Path is the record's file.
func (s Store) Path() string { return s.path }

// Read returns the record. With an error, the record trusts nothing.
func (s Store) Read() (Record, error) {
	data, err := os.ReadFile(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return Record{}, nil
	}
	if err != nil {
		return Record{}, err
	}
	var file stored
	if err := json.Unmarshal(data, &file); err != nil {
		return Record{}, fmt.Errorf("%s: %w", s.path, err)
	}
	if file.Version != formatVersion {
		return Record{}, fmt.Errorf("%s has format version %d, not %d", s.path, file.Version, formatVersion)
	}

	return file.Record, nil
}

// Write replaces the record.
func (s Store) Write(record Record) error {
	data, err := json.MarshalIndent(stored{formatVersion, s.workspace, record}, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}

	return atomicwriter.WriteFile(s.path, append(data, '\n'), 0o600)
}

// Remove forgets the workspace.
func (s Store) Remove() error {
	if err := os.Remove(s.path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}

	return nil
}

// Package generated compares and writes the files that clawopa makes in a policy repository.
package generated

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/clawopa/clawopa/internal/policy"
)

// Files holds content by slash path.
type Files map[string][]byte

// Names lists the files in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// Stale lists the files that dir lacks, or holds with other content.
func (f Files) Stale(dir string) []string {
	return slices.DeleteFunc(f.Names(), func(name string) bool {
		text, err := os.ReadFile(filepath.Join(dir, name))

		return err == nil && policy.Digest(text) == policy.Digest(f[name])
	})
}

// Write brings dir up to date. It follows no link out of dir.
func (f Files) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range f.Stale(dir) {
		if err := root.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := root.WriteFile(name, f[name], 0o644); err != nil {
			return err
		}
	}

	return nil
}

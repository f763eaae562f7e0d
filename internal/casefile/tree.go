package casefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clawopa/clawopa/internal/request"
	"github.com/clawopa/clawopa/internal/settings"
	"github.com/clawopa/clawopa/permission"
)

// TreeFile is the name of the file that declares the tree of the case files at and below it.
const TreeFile = "tree.yaml"

// A Tree declares the files that cases see. A path starts at the workspace, or at home with "~/".
type Tree struct {
	Version int `yaml:"version"`
	// Files are empty, and a final slash makes a directory.
	Files    []string          `yaml:"files"`
	Contents map[string]string `yaml:"contents"`
	Links    map[string]string `yaml:"links"`
}

// ReadTree reads a tree file.
func ReadTree(name string) (Tree, error) {
	var tree Tree
	err := decodeFile(name, &tree)
	if err == nil && tree.Version > formatVersion {
		err = fmt.Errorf("%s: version %d needs a newer clawopa", name, tree.Version)
	}

	return tree, err
}

// A Scratch is a tree on disk.
type Scratch struct{ Home, Workspace string }

const workspaceName = "project"

// Create makes the tree in an empty directory.
func (t Tree) Create(dir string) (Scratch, error) {
	dir, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return Scratch{}, err
	}
	scratch := Scratch{Home: filepath.Join(dir, "dev"), Workspace: filepath.Join(dir, "dev", workspaceName)}
	if err := os.MkdirAll(scratch.Workspace, 0o755); err != nil {
		return scratch, err
	}
	// The root keeps a hostile tree file from writing anywhere else.
	home, err := os.OpenRoot(scratch.Home)
	if err != nil {
		return scratch, err
	}
	defer home.Close()

	for _, name := range slices.Concat(t.Files, slices.Sorted(maps.Keys(t.Contents))) {
		place, made := prepare(home, name)
		if made == nil && !strings.HasSuffix(name, "/") {
			made = home.WriteFile(place, []byte(t.Contents[name]), 0o644)
		}
		err = errors.Join(err, made)
	}
	for _, name := range slices.Sorted(maps.Keys(t.Links)) {
		place, made := prepare(home, name)
		target := t.Links[name]
		if rest, ok := strings.CutPrefix(target, "~/"); ok {
			target = path.Join(scratch.Home, rest)
		}
		err = errors.Join(err, made, home.Symlink(target, place))
	}

	return scratch, err
}

// prepare makes a path's directory, and returns its place below home.
func prepare(home *os.Root, name string) (string, error) {
	place, inHome := strings.CutPrefix(name, "~/")
	if !inHome {
		place = workspaceName + "/" + name
	}

	return place, home.MkdirAll(path.Dir(place), 0o755)
}

// Options returns the settings of a machine that has nothing but the tree.
func (s Scratch) Options() settings.Options {
	return settings.Options{Places: settings.Places{Home: s.Home}, Workspace: s.Workspace}
}

// Place returns a request with its placeholders filled in.
func (s Scratch) Place(written permission.Request) (permission.Request, error) {
	text, err := json.Marshal(written)
	if err != nil {
		return written, err
	}
	for placeholder, dir := range map[string]string{"{{WS}}": s.Workspace, "{{HOME}}": s.Home} {
		quoted, err := json.Marshal(dir)
		if err != nil {
			return written, err
		}
		text = bytes.ReplaceAll(text, []byte(placeholder), quoted[1:len(quoted)-1])
	}

	return request.Decode(text)
}

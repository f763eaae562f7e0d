package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/moby/sys/atomicwriter"

	"github.com/clawopa/clawopa/internal/settings/jsonc"
	"github.com/clawopa/clawopa/internal/settings/trust"
	"github.com/clawopa/clawopa/internal/settings/update"
	"github.com/clawopa/clawopa/internal/state"
	"github.com/clawopa/clawopa/permission"
)

var destinations = map[permission.Destination]string{
	permission.ToUser: SourceUser, permission.ToProject: SourceProject, permission.ToLocal: SourceLocal,
}

// Save applies an update to the user, project or local file, and returns its
// path. The rest of the file stays as it is, and so does the workspace's trust.
// What is saved counts even where the workspace is not trusted.
func Save(options Options, u permission.Update) (file string, err error) {
	if u, err = update.Normalize(u); err != nil {
		return "", err
	}
	source, ok := destinations[u.Destination]
	if !ok {
		return "", fmt.Errorf("the destination %s is not a file", u.Destination)
	}
	unlock, err := lock(options.Places)
	if err != nil {
		return "", err
	}
	defer unlock()

	if source == SourceUser {
		return saveUser(options, u)
	}

	return saveInWorkspace(options, source, u)
}

// lock serialises the changes to settings files and to the records of trust.
func lock(places Places) (unlock func(), err error) {
	if places.State == "" {
		return nil, errors.New("the state directory is not known: set HOME or XDG_STATE_HOME")
	}

	return state.Lock(filepath.Join(places.State, "settings.lock"))
}

func saveUser(options Options, u permission.Update) (string, error) {
	l := options.standardLayer(SourceUser)
	if l == nil {
		return "", errors.New("the user's settings have no place: set HOME or XDG_CONFIG_HOME")
	}
	if err := l.read(); err != nil {
		return "", err
	}
	data, err := l.edited(options.Workspace, u)
	if err != nil || bytes.Equal(data, l.data) {
		return l.path, err
	}

	return l.path, replaceFile(l.path, data, 0o600)
}

func saveInWorkspace(options Options, source string, u permission.Update) (string, error) {
	w, err := readWorkspace(options)
	if err != nil {
		return "", err
	}
	l := w.layer(source)
	data, err := l.edited(w.dir, u)
	if err != nil || data == nil {
		return l.path, err
	}
	if err := w.checkLinks(l.path); err != nil {
		return "", err
	}
	saved := *l
	if _, err := saved.parse(data); err != nil {
		return "", err
	}
	added, dropped := saved.vouches(w.dir, u)
	during, done := w.record.Saving(w.contents, w.contents.With(w.name(l.path), data), added, dropped)

	if !during.Equal(w.record) {
		if err := w.store.Write(during); err != nil {
			return "", err
		}
	}
	if !bytes.Equal(data, l.data) {
		if err := l.write(data); err != nil {
			return "", err
		}
	}
	if done.Equal(during) {
		return l.path, nil
	}

	return l.path, w.store.Write(done)
}

// checkLinks keeps a repository from steering a save into a file outside it, such as the user's own.
func (w *workspace) checkLinks(path string) error {
	root, err := filepath.EvalSymlinks(w.dir)
	if err != nil || w.record.Status(w.contents) == trust.Trusted {
		return err
	}
	for _, name := range []string{path, filepath.Dir(path)} {
		if target, err := filepath.EvalSymlinks(name); err == nil && !within(target, root) {
			return fmt.Errorf("%s links to %s, outside the workspace: run `clawopa trust` if that is meant", name, target)
		}
	}

	return nil
}

// target returns the key under "permissions" that u changes, and what it holds, as a load reads it.
func (l *layer) target(workspace string, u permission.Update) (key string, texts, meanings []string) {
	keys := l.keys.Permissions
	switch u.Type {
	case permission.SetMode:
		mode, _ := permission.ParseMode(keys.Mode.Value) // An unknown one is replaced like any other.

		return "defaultMode", nil, []string{string(mode)}
	case permission.AddDirectories, permission.RemoveDirectories:
		for _, dir := range keys.Directories {
			texts = append(texts, string(dir.Value))
			meanings = append(meanings, l.resolveIn(workspace, string(dir.Value)))
		}

		return "additionalDirectories", texts, meanings
	default:
		for _, rule := range keys.rules()[*u.Behavior] {
			texts = append(texts, rule.Value)
		}

		return u.Behavior.String(), texts, texts
	}
}

// resolved returns u with its directories as a load reads them.
func (l *layer) resolved(workspace string, u permission.Update) permission.Update {
	u.Directories = slices.Clone(u.Directories)
	for i, dir := range u.Directories {
		u.Directories[i] = l.resolveIn(workspace, dir)
	}

	return u
}

// edited returns the file's text after u. It is l.data if nothing changes.
func (l *layer) edited(workspace string, u permission.Update) ([]byte, error) {
	document, err := jsonc.Parse(l.data)
	if err != nil {
		return nil, err
	}
	key, texts, meanings := l.target(workspace, u)
	path := []string{"permissions", key}
	if u.Type == permission.SetMode {
		if err := document.Set(path, string(u.Mode)); err != nil {
			return nil, err
		}

		return document.Bytes()
	}

	remove, add := update.Changes(meanings, l.resolved(workspace, u))
	if len(remove)+len(add) == 0 {
		return l.data, nil
	}
	document.Remove(path, func(text string) bool { return slices.Contains(remove, meanings[slices.Index(texts, text)]) })
	for _, text := range add {
		if err := document.Append(path, text); err != nil {
			return nil, err
		}
	}

	return document.Bytes()
}

// vouches returns the values of the saved file that u asked for, and a test for those it no longer has.
func (l *layer) vouches(workspace string, u permission.Update) (added []trust.Value, dropped func(trust.Value) bool) {
	key, _, meanings := l.target(workspace, u)
	key = "permissions." + key
	if key != "permissions.deny" && key != "permissions.ask" {
		// What removing the same items would take out is how the file spells them.
		asked := l.resolved(workspace, u)
		texts := meanings
		switch u.Type {
		case permission.AddRules, permission.ReplaceRules:
			asked.Type = permission.RemoveRules
			texts, _ = update.Changes(meanings, asked)
		case permission.AddDirectories:
			texts = asked.Directories
		case permission.RemoveRules, permission.RemoveDirectories:
			texts = nil
		case permission.SetMode:
		}
		for _, text := range texts {
			added = append(added, trust.Value{Source: l.source, Key: key, Text: text})
		}
	}

	return added, func(value trust.Value) bool {
		return value.Source == l.source && value.Key == key && !slices.Contains(meanings, value.Text)
	}
}

func (l *layer) write(data []byte) error {
	if l.source == SourceProject {
		return replaceFile(l.path, data, 0o644)
	}
	// One person's answers do not belong in the repository.
	ignore := filepath.Join(filepath.Dir(l.path), ".gitignore")
	if _, err := os.Lstat(ignore); l.data == nil && isAbsent(err) {
		if err := replaceFile(ignore, []byte("/.gitignore\n/"+localFile+"\n"), 0o644); err != nil {
			return err
		}
	}

	return replaceFile(l.path, data, 0o600)
}

// replaceFile writes a file in one step. One that exists keeps its mode, and a link to it stays a link.
func replaceFile(path string, data []byte, mode fs.FileMode) error {
	if len(data) > maxFileBytes {
		return fmt.Errorf("%s would be larger than %d MiB", path, maxFileBytes>>20)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		if mode = info.Mode().Perm(); mode&0o200 == 0 {
			return fmt.Errorf("%s is read-only", path)
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := atomicwriter.WriteFile(path, data, mode); err != nil {
		return fmt.Errorf("save %s: %w", path, err)
	}

	return nil
}

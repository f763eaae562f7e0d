package settings

import (
	"slices"

	"github.com/clawopa/clawopa/internal/settings/jsonc"
	"github.com/clawopa/clawopa/internal/settings/trust"
	"github.com/clawopa/clawopa/internal/settings/update"
	"github.com/clawopa/clawopa/permission"
)

// target returns the key under "permissions" that u changes, and what it holds, as a load reads it.
func (l *layer) target(u permission.Update) (key string, texts, meanings []string) {
	keys := l.keys.Permissions
	switch u.Type {
	case permission.SetMode:
		mode, _ := permission.ParseMode(keys.Mode.Value) // An unknown one is replaced like any other.

		return "defaultMode", nil, []string{string(mode)}
	case permission.AddDirectories, permission.RemoveDirectories:
		for _, dir := range keys.Directories {
			texts = append(texts, string(dir.Value))
			meanings = append(meanings, l.resolveIn(l.workspace, string(dir.Value)))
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
func (l *layer) resolved(u permission.Update) permission.Update {
	u.Directories = slices.Clone(u.Directories)
	for i, dir := range u.Directories {
		u.Directories[i] = l.resolveIn(l.workspace, dir)
	}

	return u
}

// edited returns the file's text after u. It is l.data if nothing changes.
func (l *layer) edited(u permission.Update) ([]byte, error) {
	document, err := jsonc.Parse(l.data)
	if err != nil {
		return nil, err
	}
	key, texts, meanings := l.target(u)
	path := []string{"permissions", key}
	if u.Type == permission.SetMode {
		if err := document.Set(path, string(u.Mode)); err != nil {
			return nil, err
		}

		return document.Bytes()
	}

	remove, add := update.Changes(meanings, l.resolved(u))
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
func (l *layer) vouches(u permission.Update) (added []trust.Value, dropped func(trust.Value) bool) {
	key, _, meanings := l.target(u)
	if key != "deny" && key != "ask" {
		for _, text := range update.Named(meanings, l.resolved(u)) {
			added = append(added, trust.Value{Source: l.source, Key: "permissions." + key, Text: text})
		}
	}

	return added, func(value trust.Value) bool {
		return value.Source == l.source && value.Key == "permissions."+key && !slices.Contains(meanings, value.Text)
	}
}

package paths

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// The bounds of one call's walks.
const (
	MaxWalked = 100_000
	maxFound  = 1_000
)

// A Reach is what a recursive operation goes through.
type Reach struct {
	// Include and Exclude are the tool's globs for file names.
	Include, Exclude []string
	// ExcludeDirs are its globs for the names of directories that it does not enter.
	ExcludeDirs             []string
	SkipIgnored, SkipHidden bool
	// FollowLinks is set when the tool goes through symbolic links.
	FollowLinks bool
	// OnlyIncludedLinks is set when it does so only for the links that Include selects.
	OnlyIncludedLinks bool
}

// A Search looks for what a recursive operation would touch.
type Search struct {
	Reach

	// Root is the resolved directory to walk.
	Root string
	// As holds the names under which the operation meets Root.
	As       []string
	Patterns []*Pattern
}

// Find returns, relative to the root, one file for each pattern that matches
// any, and the links that would be followed. It reports false if it gave up.
func (v *View) Find(ctx context.Context, search Search) ([]string, bool) {
	w := &walker{Search: search, ctx: ctx, view: v, matched: map[*Pattern]bool{}}
	var ignores ignoreRules
	if repository := v.Repository(search.Root); search.SkipIgnored && repository != "" {
		ignores = v.ignoresAbove(search.Root, repository)
	} else {
		w.SkipIgnored = false
	}
	complete := w.walk(".", search.Patterns, ignores)

	return w.found, complete
}

type walker struct {
	Search

	ctx     context.Context
	view    *View
	matched map[*Pattern]bool
	found   []string
}

func (w *walker) walk(dir string, patterns []*Pattern, ignores ignoreRules) bool {
	var names []string
	for _, root := range w.As {
		names = append(names, strings.ToLower(path.Join(root, dir)))
	}
	patterns = slices.DeleteFunc(slices.Clone(patterns), func(p *Pattern) bool {
		return w.matched[p] || !slices.ContainsFunc(names, p.reaches)
	})
	if len(patterns) == 0 && !w.FollowLinks {
		return true
	}
	// What we cannot list, the tool cannot either.
	entries, _ := w.view.ReadDir(path.Join(w.Root, dir))
	if w.view.walked += len(entries); w.view.walked > MaxWalked || len(w.found) > maxFound || w.ctx.Err() != nil {
		return false
	}
	// A directory that is selected by name is handed on whole, as by find -exec rm -r.
	if selects(w.Include, path.Join(w.Root, dir)) {
		defer func(include []string) { w.Include = include }(w.Include)
		w.Include = []string{"*"}
	}
	if w.SkipIgnored {
		ignores = ignores.with(w.view, path.Join(w.Root, dir))
	}

	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		switch {
		case w.skips(name, entry, ignores):
		case entry.IsDir():
			if !w.walk(name, patterns, ignores) {
				return false
			}
		default:
			w.visit(name, entry, patterns)
		}
	}

	return true
}

func (w *walker) skips(name string, entry fs.DirEntry, ignores ignoreRules) bool {
	// An include overrides ignore files and, depending on their order, excludes.
	if selects(w.Include, name) {
		return false
	}
	isLink := entry.Type()&fs.ModeSymlink != 0
	if len(w.Include) > 0 && !entry.IsDir() && (!isLink || w.OnlyIncludedLinks || !w.leadsToDir(name)) {
		return true
	}
	excludes := w.Exclude
	if entry.IsDir() {
		excludes = w.ExcludeDirs
	}
	excluded := slices.ContainsFunc(excludes, func(glob string) bool {
		matched, _ := path.Match(glob, entry.Name())

		return matched
	})

	return excluded || (w.SkipHidden && strings.HasPrefix(entry.Name(), ".")) ||
		(w.SkipIgnored && ignores.ignore(path.Join(w.Root, name), entry.IsDir()))
}

func (w *walker) leadsToDir(name string) bool {
	resolved, ok := w.view.Resolve(path.Join(w.Root, name), true)

	return !ok || w.view.IsDir(resolved)
}

func selects(globs []string, name string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool { return mayMatch(glob, name) })
}

// mayMatch errs toward true, as tools differ in how they read a glob.
func mayMatch(glob, name string) bool {
	if strings.Contains(glob, "[:") || strings.Contains(glob, ",") && !strings.Contains(glob, "{") || strings.Contains(glob, " ") {
		return true
	}
	matched, err := doublestar.Match(strings.ToLower(path.Base(glob)), strings.ToLower(path.Base(name)))

	return matched || err != nil
}

func (w *walker) visit(name string, entry fs.DirEntry, patterns []*Pattern) {
	wanted := w.FollowLinks && entry.Type()&fs.ModeSymlink != 0
	for _, root := range w.As {
		full := path.Join(root, name)
		lower := strings.ToLower(full)
		for _, pattern := range patterns {
			if pattern.match(full, lower) && !w.matched[pattern] {
				w.matched[pattern], wanted = true, true
			}
		}
	}
	if wanted {
		w.found = append(w.found, name)
	}
}

package paths

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
)

// A View is the file system as one call sees it: each question is put to the
// system once, and links that the call itself makes or moves are taken into
// account. It is not safe for concurrent use.
type View struct {
	// root is the directory that stands for "/", or empty.
	root  string
	infos map[string]fs.FileInfo
	// links maps a link that the call makes to its target.
	links map[string]string
	// copies maps a path that the call fills to where its content is now.
	copies map[string]string
	// walked counts the entries that Find has seen.
	walked int
}

// NewView returns a view of the file system as it is.
func NewView() *View { return NewViewAt("") }

// NewViewAt returns a view in which root stands for "/".
func NewViewAt(root string) *View {
	return &View{root: root, infos: map[string]fs.FileInfo{}}
}

// NoteLink records that the call makes name a symbolic link to target.
func (v *View) NoteLink(name, target string) {
	if v.links == nil {
		v.links = map[string]string{}
	}
	v.links[name] = target
}

// NoteCopy records that the call moves or copies source to name.
func (v *View) NoteCopy(name, source string) {
	if target, ok := v.links[source]; ok {
		v.NoteLink(name, target)
	}
	if v.copies == nil {
		v.copies = map[string]string{}
	}
	v.copies[name] = v.onDisk(source)
}

// onDisk returns where the content of a resolved path is before the call runs.
func (v *View) onDisk(name string) string {
	for dir := name; len(v.copies) > 0 && len(dir) > 1; dir = path.Dir(dir) {
		if source, ok := v.copies[dir]; ok && v.lstat(name) == nil {
			return source + name[len(dir):]
		}
	}

	return name
}

// Lstat describes a resolved path, or returns nil if nothing is there.
func (v *View) Lstat(name string) fs.FileInfo { return v.lstat(v.onDisk(name)) }

func (v *View) lstat(name string) fs.FileInfo {
	info, ok := v.infos[name]
	if !ok {
		info, _ = os.Lstat(v.root + name)
		v.infos[name] = info
	}

	return info
}

// IsDir reports whether a resolved path is a directory.
func (v *View) IsDir(name string) bool {
	info := v.Lstat(name)

	return info != nil && info.IsDir()
}

// CanEnter reports whether a resolved path is, right now, a directory that may be entered.
func (v *View) CanEnter(name string) bool { return v.lstat(name+"/.") != nil }

// ReadDir lists a resolved directory.
func (v *View) ReadDir(name string) ([]fs.DirEntry, error) {
	return os.ReadDir(v.root + v.onDisk(name))
}

const (
	// maxLinks is Linux's limit on the links in one path.
	maxLinks = 40
	// MaxLength is the longest path that a system accepts.
	MaxLength = 4096
)

// perProcess matches links that lead somewhere else for the agent than for us.
var perProcess = regexp.MustCompile(`^(/proc/[^/]+(/task/[^/]+)?/(cwd|root|exe|fd|map_files)|/dev/(fd|stdin|stdout|stderr))$`)

// Resolve follows the links in an absolute path as the kernel would; what does
// not exist yet is taken as written. The last element is followed only if
// followLast is set. It reports false if the result cannot be known.
func (v *View) Resolve(name string, followLast bool) (string, bool) {
	if len(name) > MaxLength {
		return path.Clean(name), false
	}
	resolved, rest, links := "/", name, 0
	for rest != "" {
		element, after, more := strings.Cut(rest, "/")
		rest = after
		next := path.Join(resolved, element)
		if (strings.HasPrefix(next, "/proc/") || strings.HasPrefix(next, "/dev/")) && perProcess.MatchString(next) {
			return path.Clean(name), false
		}
		target, isLink := v.readlink(next)
		if !isLink || (!more && !followLast) {
			resolved = next

			continue
		}
		if links++; links > maxLinks {
			return path.Clean(name), false
		}
		if path.IsAbs(target) {
			resolved = "/"
		}
		rest = target + "/" + rest
	}

	return resolved, true
}

func (v *View) readlink(name string) (string, bool) {
	if target, ok := v.links[name]; ok {
		return target, true
	}
	// These name the agent's process, not ours.
	if name == "/proc/self" || name == "/proc/thread-self" {
		return "", false
	}
	if info := v.Lstat(name); info == nil || info.Mode()&fs.ModeSymlink == 0 {
		return "", false
	}
	target, err := os.Readlink(v.root + v.onDisk(name))

	return target, err == nil
}

// IsStream reports whether a path names a descriptor or a device that holds no data.
func IsStream(name string) bool {
	switch name {
	case "/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty", "/dev/stdin", "/dev/stdout", "/dev/stderr":
		return true
	}
	descriptor, ok := strings.CutPrefix(name, "/dev/fd/")

	return ok && descriptor != "" && strings.Trim(descriptor, "0123456789") == ""
}

package paths

import (
	"io"
	"os"
	"path"
	"strings"
)

// Repository returns the root of the git work tree that holds dir, or "".
func (v *View) Repository(dir string) string {
	for ; v.Lstat(path.Join(dir, ".git")) == nil; dir = path.Dir(dir) {
		if dir == path.Dir(dir) {
			return ""
		}
	}

	return dir
}

// Branch returns the branch that is checked out in dir, or "" if there is none.
func (v *View) Branch(dir string) string {
	root := v.Repository(dir)
	if root != v.head.repository {
		v.head.repository, v.head.branch = root, v.readHead(root)
	}

	return v.head.branch
}

func (v *View) readHead(root string) string {
	if root == "" {
		return ""
	}
	gitDir := path.Join(root, ".git")
	if linked, ok := strings.CutPrefix(v.smallFile(gitDir), "gitdir: "); ok {
		gitDir = Join(root, strings.TrimSpace(linked))
	}
	branch, ok := strings.CutPrefix(v.smallFile(gitDir+"/HEAD"), "ref: refs/heads/")
	if !ok {
		return ""
	}

	return strings.TrimSpace(branch)
}

const smallFileBytes = 256 << 10

// smallFile returns the start of a regular file. Anything else, such as a pipe
// that would block, reads as empty.
func (v *View) smallFile(name string) string {
	if info := v.lstat(name); info == nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(v.root + name)
	if err != nil {
		return ""
	}
	defer file.Close()
	content, _ := io.ReadAll(io.LimitReader(file, smallFileBytes))

	return string(content)
}

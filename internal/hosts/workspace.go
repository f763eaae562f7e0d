package hosts

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/clawopa/clawopa/internal/paths"
)

// locate sets the call's workspace and makes its directory absolute.
func (c *call) locate(fixed, home string) {
	session := &c.request.Session
	if c.launchDir = filepath.Clean(c.launchDir); !filepath.IsAbs(c.launchDir) {
		c.launchDir = ""
	}
	if !filepath.IsAbs(session.Cwd) {
		session.Cwd = filepath.Join(cmp.Or(c.launchDir, c.Dir, fixed, "/"), session.Cwd)
	}
	switch {
	case fixed != "":
		session.Workspace = fixed
	case c.launchDir != "":
		session.Workspace = cmp.Or(above(c.launchDir, home, ".clawopa"), c.launchDir)
	default:
		session.Workspace = ProjectRoot(session.Cwd, home)
	}
}

// ProjectRoot returns the root of the project that dir is a part of.
func ProjectRoot(dir, home string) string {
	dir = filepath.Clean(dir)

	return cmp.Or(above(dir, home, ".clawopa"), above(dir, home, ".git"), dir)
}

// above returns the nearest directory at or above dir that holds name, or "".
// It stops short of home and of shared directories such as /tmp, which are no projects.
func above(dir, home, name string) string {
	for ; dir != home && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if !exists(filepath.Join(dir, name)) {
			continue
		}
		if info, err := os.Stat(dir); err == nil && info.Mode()&os.ModeSticky == 0 {
			return dir
		}
	}

	return ""
}

func exists(path string) bool {
	_, err := os.Lstat(path)

	return err == nil
}

func within(path, dir string) bool {
	_, below := paths.Below(path, dir)

	return below
}

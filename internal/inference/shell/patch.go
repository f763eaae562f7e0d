package shell

import (
	"github.com/clawopa/clawopa/internal/inference/patch"
	"github.com/clawopa/clawopa/permission"
)

// applyPatch follows the program that Codex puts on its shell's PATH. It takes
// the patch as its argument, or else from its input.
func (r *run) applyPatch() {
	if name := r.baseName(); name != "apply_patch" && name != "applypatch" {
		return
	}
	switch args := r.words[1:]; {
	case len(args) > 0 && args[0].Known():
		patch.Record(r.Recorder, args[0].Text, r.dir)
	case len(args) == 0 && r.stdin.text != nil:
		patch.Record(r.Recorder, *r.stdin.text, r.dir)
	default:
		r.UnknownPath(permission.KindWrite, false, "apply_patch", "its patch is not in the command")
	}
}

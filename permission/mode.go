package permission

import (
	"fmt"
	"strings"
)

// A Mode sets what is allowed where no rule applies.
type Mode string

// The modes, from the strictest to the loosest.
const (
	ModeReadOnly          Mode = "read-only"
	ModePlan              Mode = "plan"
	ModeDontAsk           Mode = "dontAsk"
	ModeDefault           Mode = "default"
	ModeAcceptEdits       Mode = "acceptEdits"
	ModeWorkspaceWrite    Mode = "workspace-write"
	ModeAuto              Mode = "auto"
	ModeBypassPermissions Mode = "bypassPermissions"
	ModeDangerFullAccess  Mode = "danger-full-access"
)

// Modes lists every mode, from the strictest to the loosest.
func Modes() []Mode {
	return []Mode{
		ModeReadOnly, ModePlan, ModeDontAsk, ModeDefault, ModeAcceptEdits,
		ModeWorkspaceWrite, ModeAuto, ModeBypassPermissions, ModeDangerFullAccess,
	}
}

var withoutSeparators = strings.NewReplacer("-", "", "_", "")

// ParseMode reads a mode's name in any letter case, with "-", "_" or neither.
func ParseMode(name string) (Mode, error) {
	bare := withoutSeparators.Replace(name)
	if strings.EqualFold(bare, "manual") { // Claude Code's other name for it.
		return ModeDefault, nil
	}
	for _, mode := range Modes() {
		if name == string(mode) || strings.EqualFold(bare, withoutSeparators.Replace(string(mode))) {
			return mode, nil
		}
	}

	return "", fmt.Errorf("unknown mode %q: use one of %v", name, Modes())
}

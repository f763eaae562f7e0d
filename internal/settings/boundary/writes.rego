# METADATA
# description: Loaded when the settings have blockWritesOutsideWorkingDirectories.
package clawopa.rules.block_outside_writes

deny contains finding if {
	input.action.kind in {"write", "delete"}
	not input.action.scope in {"workspace", "scratch"}

	finding := {
		"code": "outside_write_blocked",
		"reason": sprintf("changing %s is blocked, as it is outside the working directories", [input.action.path]),
		"remedy": "Work inside the workspace, or add the directory to permissions.additionalDirectories.",
	}
}

ask contains finding if {
	input.action.kind == "unknown"
	input.action.what == "path"
	input.action.access in {"write", "delete"}

	finding := {
		"code": "outside_write_possible",
		"reason": sprintf("%s cannot be resolved, and could be outside the working directories", [input.action.text]),
		"remedy": "Spell the path out.",
	}
}

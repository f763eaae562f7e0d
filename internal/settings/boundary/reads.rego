# METADATA
# description: Loaded when the settings have blockReadsOutsideWorkingDirectories.
package clawopa.rules.block_outside_reads

deny contains finding if {
	input.action.kind in {"read", "list"}
	not input.action.scope in {"workspace", "scratch"}

	finding := {
		"code": "outside_read_blocked",
		"reason": sprintf("reading %s is blocked, as it is outside the working directories", [input.action.path]),
		"remedy": "Work inside the workspace, or add the directory to permissions.additionalDirectories.",
	}
}

ask contains finding if {
	input.action.kind == "unknown"
	input.action.what == "path"
	input.action.access in {"read", "list"}

	finding := {
		"code": "outside_read_possible",
		"reason": sprintf("%s cannot be resolved, and could be outside the working directories", [input.action.text]),
		"remedy": "Spell the path out.",
	}
}

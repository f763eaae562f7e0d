# METADATA
# description: Loaded when the settings have blockWritesOutsideWorkingDirectories.
package clawopa.rules.block_outside_writes

deny contains finding if {
	input.action.kind in {"write", "delete"}
	not input.action.scope in {"workspace", "scratch"}

	finding := {
		"code": "outside_write_blocked",
		"reason": sprintf("Changing %s is blocked, as it is outside the working directories.", [input.action.path]),
		"remedy": "Work inside the workspace, or add the directory to permissions.additionalDirectories.",
	}
}

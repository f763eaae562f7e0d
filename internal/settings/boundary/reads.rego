# METADATA
# description: Loaded when the settings have blockReadsOutsideWorkingDirectories.
package clawopa.rules.block_outside_reads

deny contains finding if {
	input.action.kind in {"read", "list"}
	not input.action.scope in {"workspace", "scratch"}

	finding := {
		"code": "outside_read_blocked",
		"reason": sprintf("Reading %s is blocked, as it is outside the working directories.", [input.action.path]),
		"remedy": "Work inside the workspace, or add the directory to permissions.additionalDirectories.",
	}
}

package clawopa.checks

import future.keywords.not

import data.clawopa.lib

findings contains _finding(6, "critical_delete", ["would wipe", place]) if {
	input.action.kind == "delete"
	input.action.recursive == true
	some target in ({input.action.resolved, input.action.empties} - {""})
	place := _vital(target)
}

findings contains _finding(6, "critical_write", ["would change all of a system directory"]) if {
	input.action.kind == "write"
	input.action.recursive == true
	_system_directory(input.action.resolved)
}

findings contains _finding(6, "critical_write", ["would overwrite a disk"]) if {
	input.action.kind == "write"
	input.action.scope == "system"
	strings.any_prefix_match({input.action.path, input.action.resolved}, data.builtin.guards.disks)
}

findings contains _finding(6, "critical_delete", ["is deleted with all below it, and", input.action.why]) if {
	input.action.kind == "unknown"
	input.action.access == "delete"
	input.action.recursive == true
}

_vital(target) := "a system directory" if {
	_system_directory(target)
} else := "the home directory" if {
	input.action.filters == []
	lib.under(input.session.home, target)
} else := "the workspace" if {
	input.action.filters == []
	lib.under(input.session.workspace, target)
}

_system_directory(path) if {
	input.action.scope == "system"
	regex.match(concat("", ["^(", concat("|", data.builtin.guards.system_directories), ")$"]), path)
}

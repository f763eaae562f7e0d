package clawopa.checks

import future.keywords.not

import data.clawopa.lib

findings contains _finding(6, "critical_delete", ["would wipe", place]) if {
	input.action.kind == "delete"
	input.action.recursive == true
	some target in ({input.action.resolved, input.action.empties} - {""})
	place := _vital(target)
}

# An unresolved word may be -r.
findings contains _finding(6, "critical_delete", ["could wipe", place]) if {
	input.action.kind == "delete"
	input.action.recursive == false
	input.actions[input.action.exec].open_ended
	place := _vital(input.action.resolved)
}

findings contains _finding(6, "critical_delete", ["would help to empty a system directory"]) if {
	input.action.kind == "delete"
	input.action.scope == "system"
	input.action.recursive == false
	_system_directory(input.action.empties)
}

findings contains _finding(6, "critical_write", ["would change all of a system directory"]) if {
	input.action.kind == "write"
	input.action.recursive == true
	_system_directory(input.action.resolved)
}

findings contains _finding(6, "critical_write", ["would overwrite a disk"]) if {
	input.action.kind == "write"
	input.action.scope == "system"
	_disk
}

findings contains _finding(6, "critical_write", ["hands a disk to a program that may overwrite it"]) if {
	input.action.kind == "read"
	input.action.presumed == true
	_disk
}

findings contains _finding(6, "critical_write", ["could be a disk, and", input.action.why]) if {
	input.action.kind == "unknown"
	input.action.access == "write"
	startswith(input.action.start, "/dev/")
	_could_start_disk(input.action.start)
}

findings contains _finding(6, "critical_delete", ["is deleted with all below it, and", input.action.why]) if {
	input.action.kind == "unknown"
	input.action.access == "delete"
	input.action.recursive == true
}

_vital(target) := "a system directory" if {
	_system_directory(target)
} else := "everyone's scratch space" if {
	[target, input.action.empties, input.action.filters] == ["/tmp", "", []]
} else := "the home directory" if {
	lib.under(input.session.home, target)
	_not_spared(input.session.home)
} else := "the workspace" if {
	some root in array.concat([input.session.workspace], input.session.directories)
	lib.under(root, target)
	_not_spared(root)
}

_not_spared(_) if input.action.filters == []

_not_spared(directory) if {
	some filter in input.action.filters
	_selects(filter, split(lower(directory), "/"))
}

_disk if strings.any_prefix_match({input.action.path, input.action.resolved}, data.builtin.guards.disks)

_could_start_disk(start) if strings.any_prefix_match(start, data.builtin.guards.disks)

_could_start_disk(start) if strings.any_prefix_match(data.builtin.guards.disks, start)

_system_directory(path) if {
	input.action.scope == "system"
	regex.match(concat("", ["^(", concat("|", data.builtin.guards.system_directories), ")$"]), path)
}

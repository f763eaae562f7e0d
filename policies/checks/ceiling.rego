package clawopa.checks

import future.keywords.not

import data.builtin.modes

# A mode that forbids a class of tool forbids every call of it.
findings contains _finding(4, "mode_ceiling", ["is not available in", input.session.mode, "mode"]) if {
	input.action.kind == "tool"
	modes[input.session.mode][input.action.class] == "ceiling"
	not input.session.host_enforces_mode
}

# No allow rule lifts a ceiling, so none may cover what could be hiding above one.
findings contains _finding(8, "unknown", ["is unknown:", input.action.why]) if {
	input.action.kind == "unknown"
	not input.session.host_enforces_mode
	input.action.access != "read"
	input.action.what != "host"
	modes[input.session.mode].command == "ceiling"
}

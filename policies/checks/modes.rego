package clawopa.checks

import future.keywords.not

import data.clawopa.lib

# The ceiling: a mode that forbids a class of tool forbids every call of it.
findings contains _finding(4, "mode_ceiling", ["is not available in", input.session.mode, "mode"]) if {
	input.action.kind == "tool"
	_mode[input.action.class] == "ceiling"
	not input.session.host_enforces_mode
}

# What the mode says of the action's category, unless that is to allow it.
findings contains _by_mode(answer, _category) if {
	answer := _answer(_category.column)
	answer != "allow"
}

_answer(column) := "ask" if {
	input.session.host_enforces_mode
	_mode[column] == "ceiling"
} else := _mode[column] if {
	input.session.default_tool_mode == ""
} else := "ceiling" if {
	_mode[column] == "ceiling"
} else := input.session.default_tool_mode

_by_mode("ceiling", category) := _finding(4, "mode_ceiling", [
	category.phrase, "and", input.session.mode, "mode does not allow that",
])

_by_mode("deny", category) := object.union(_finding(10, category.code, [category.phrase]), {"effect": "deny"})

_by_mode(answer, category) := _finding(10, category.code, [category.phrase]) if answer in {"ask", "prompt"}

# Each action has one of builtin/categories, but a tool whose other actions describe the call has none.
_category := _categories[_tool_category] if {
	input.action.kind == "tool"
	not input.action.described
}

_category := _categories[_exec_category] if input.action.kind == "exec"

_category := _categories[_read_category] if input.action.kind in {"read", "list"}

_category := _categories[_change_category] if input.action.kind in {"write", "delete"}

_category := _categories.network if input.action.kind == "fetch"

_category := object.union(_categories[_unknown_category], {"phrase": concat("", ["is unknown: ", input.action.why])}) if {
	input.action.kind == "unknown"
}

_categories := data.builtin.categories

_tool_category := input.action.class if {
	input.action.class in {"inert", "agent"}
} else := "tool"

_exec_category := "shell" if {
	input.action.described
	lib.plain(input.action)
} else := "elsewhere" if {
	some context in input.action.context
	context in {"remote", "elevated"}
} else := "sandboxed_command" if {
	input.session.flags.sandboxed
} else := "command"

_read_category := "read" if {
	lib.in_workspace(input.action)
} else := "outside_read"

_change_category := "outside_change" if {
	not lib.in_workspace(input.action)
} else := "edit" if {
	input.action.kind == "write"
} else := "edit" if {
	input.action.moved_to in {"workspace", input.action.scope}
} else := "sandboxed_delete" if {
	input.session.flags.sandboxed
	input.action.exec >= 0
} else := "delete"

_unknown_category := "unknown_change" if {
	input.action.access in {"write", "delete"}
} else := "unknown"

# No allow rule lifts a ceiling, so none may cover what could be hiding above one.
findings contains _finding(8, "unknown", ["is unknown:", input.action.why]) if {
	input.action.kind == "unknown"
	input.action.access != "read"
	input.action.what != "host"
	_mode.command == "ceiling"
	not input.session.host_enforces_mode
}

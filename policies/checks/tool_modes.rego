package clawopa.checks

findings contains _finding(outcome.row, outcome.code, ["has the tool mode", mode]) if {
	input.action.kind == "tool"
	some name, mode in input.session.tool_modes
	lower(trim_space(name)) in _tool_names
	outcome := _tool_modes[mode]
}

_tool_modes := {
	"deny": {"row": 2, "code": "tool_mode_deny"},
	"prompt": {"row": 5, "code": "tool_mode_prompt"},
	"allow": {"row": 9, "code": "tool_mode_allow"},
}

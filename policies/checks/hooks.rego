package clawopa.checks

# A pre-check hook's answer counts as a rule for the whole call. Its deny never gets here.
findings contains object.union(_finding(outcome.row, outcome.code, words), {"source": hook.source}) if {
	input.action.kind == "tool"
	input.call.hooks[0]
	some hook in input.call.hooks
	outcome := _hook_outcomes[hook.effect]
	words := [outcome.phrase, hook.reason]
}

_hook_outcomes := {
	"ask": {"row": 5, "code": "hook_ask", "phrase": "needs approval, says a hook:"},
	"allow": {"row": 9, "code": "hook_allow", "phrase": "is allowed by a hook:"},
}

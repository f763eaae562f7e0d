package clawopa.checks

import future.keywords.not

import data.clawopa.lib

findings contains _guard("protected_path", ["changes a protected path"], {input.action.typed, input.action.path}) if {
	input.action.kind in {"write", "delete"}
	some path in {input.action.path, input.action.resolved}
	lib.listed(data.builtin.guards.protected, path)
	not lib.listed(data.builtin.guards.not_protected, path)
}

_names_guarded(rule) if {
	rule.access == "edit"
	input.action.kind in {"write", "delete"}
	lib.listed(data.builtin.guards.protected, rule.literal)
}

package clawopa.checks

import future.keywords.not

# A team's own packages under clawopa.rules add to the sets deny, ask and allow.
findings contains _team(2, "policy_deny", name, item) if some item in data.clawopa.rules[name].deny

findings contains _team(5, "policy_ask", name, item) if some item in data.clawopa.rules[name].ask

findings contains _team(9, "policy_allow", name, item) if {
	some item in data.clawopa.rules[name].allow
	not name in input.session.deny_only_packages
}

# Whatever its shape, an item counts: one that is no object is the reason.
_team(row, code, name, item) := object.union_n([
	_finding(row, code, ["has a finding from", source]),
	_stated(item),
	{"source": source},
]) if {
	source := concat(".", ["clawopa.rules", name])
}

_stated(item) := {key: sprintf("%v", [value]) | some key, value in stated} if {
	is_object(item)
	stated := object.filter(item, {"code", "reason", "remedy"})
} else := {"reason": sprintf("%v", [item])}

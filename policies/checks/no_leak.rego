package clawopa.checks

import future.keywords.not

# The no-leak profile. The router lifts this finding for as long as no secret has been read.
findings contains object.union(_finding(5, "leak_risk", [why]), {"source": "no-leak"}) if {
	"no-leak" in input.session.profiles
	_leaves_machine
	why := "could carry off a secret that this session has read"
}

_leaves_machine if input.action.kind == "fetch"

_leaves_machine if input.action.what == "host"

_leaves_machine if "remote" in input.action.context

_leaves_machine if {
	input.action.class in {"web", "mcp"}
	not input.action.described
}

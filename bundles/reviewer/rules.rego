# METADATA
# title: Locked-down reviewer
# description: It reads the workspace and pull requests. All else is denied in every mode, as the code may be hostile.
package clawopa.rules.reviewer

import future.keywords.not

import data.clawopa.lib

deny contains finding if {
	not _reviewing

	finding := {
		"code": "review_only",
		"reason": sprintf("%s is not part of a review.", [lib.label]),
		"remedy": "Read the workspace, and say in the review what you would run or change.",
	}
}

allow contains {"code": "review_query", "reason": "It reads a pull request."} if _reads_pull_request(input.action)

_reviewing if {
	input.action.kind == "tool"
	input.action.class in {"inert", "read", "shell"}
}

_reviewing if {
	input.action.kind == "exec"
	input.action.described
	lib.plain(input.action)
	not "dumps-environment" in input.action.traits
}

_reviewing if {
	input.action.kind in {"read", "list"}
	input.action.scope == "workspace"
	not lib.is_secret
}

_reviewing if {
	input.action.kind == "fetch"
	input.action.host == ""
	_reads_pull_request(input.actions[input.action.exec])
}

# A repository or URL of the agent's choosing would be a way to send data out.
_reads_pull_request(exec) if {
	exec.program == "gh"
	exec.subcommand in {"pr view", "pr diff", "pr checks"}
	"remote-query" in exec.traits
	lib.plain(exec)
	not "--repo" in exec.flags
	regex.match(`^\d*$`, concat("", array.slice(exec.operands, 2, count(exec.operands))))
}

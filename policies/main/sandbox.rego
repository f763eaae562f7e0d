package clawopa.main

import data.clawopa.lib

# A call that is exempt from the sandbox is judged as if there were none.
_session := object.union(input.session, {"flags": {"sandboxed": false}}) if {
	input.session.flags.sandboxed == true
	execs := [action | some action in input.actions; action.kind == "exec"]
	some exec in execs
	_excluded(exec)

	# Else any command could leave the sandbox by standing next to an excluded one.
	every other in execs {
		lib.plain(other)
		true in {other.described, _excluded(other)}
	}
} else := input.session

_excluded(exec) if {
	exec.program in data.builtin.shell.terminal_programs
} else if {
	some command in input.session.sandbox_excluded
	words := split(trim_right(command, ":* "), " ")
	words[0] == exec.program
	array.slice(words, 1, count(words)) == array.slice(exec.argv, 1, count(words))
} else := false

_sandbox(verdict) := {"must_sandbox": _must_sandbox} if {
	input.actions[0].class == "shell"
	verdict != "deny"
} else := {}

default _must_sandbox := false

_must_sandbox if {
	input.session.flags.sandboxed == true
	not input.actions[0].skips_sandbox
	_session.flags.sandboxed
}

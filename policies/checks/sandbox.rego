package clawopa.checks

findings contains _finding(5, "sandbox_opt_out", ["asks to run outside the sandbox"]) if {
	input.action.kind == "tool"
	input.action.skips_sandbox == true
	input.session.flags.sandboxed == true
}

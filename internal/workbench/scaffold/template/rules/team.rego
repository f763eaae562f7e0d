# METADATA
# title: Our rules
# description: Each rule runs once for every action of a call. `clawopa input -c COMMAND` shows the actions.
package clawopa.rules.team

deny contains finding if {
	input.action.kind == "exec"
	input.action.program == "terraform"
	input.action.subcommand == "destroy"

	finding := {
		"code": "terraform_destroy",
		"reason": "Destroy goes through the pipeline.",
		"remedy": "Show the output of terraform plan -destroy, and open a pull request.",
	}
}

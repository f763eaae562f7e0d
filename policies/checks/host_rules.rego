package clawopa.checks

findings contains _cite(rule, []) if {
	input.action.kind == "fetch"
	input.action.host != ""
	some index in input.session.rules
	some key in {input.action.host, "*"}
	some rule in index.hosts[key]
	regex.match(rule.host, input.action.host)
	regex.match(rule.url, input.action.url)

	# A deny holds for curl too. An allow is for the fetch tool alone, which sends no data.
	true in {rule.effect != "allow", input.actions[0].class == "web"}
}

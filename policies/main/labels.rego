package clawopa.main

import future.keywords.not

# What goes on the session if the call goes ahead.
_labels contains _label(finding) if {
	some found in _found
	some finding in found
	finding.row == 11
}

_labels contains "secret_read" if {
	"no-leak" in input.session.profiles
	some found in _found
	some finding in found
	finding.code in {"secret_read", "secret_environment"}
}

# A source that may not loosen must not set a label on which another source allows.
_label(finding) := concat(".", [finding["package"], finding.label]) if {
	finding["package"] in input.session.deny_only_packages
} else := finding.label

_lifted(finding, _) if {
	finding.code == "leak_risk"
	finding.source == "no-leak"
	not "secret_read" in input.session.labels
	not "secret_read" in _labels
}

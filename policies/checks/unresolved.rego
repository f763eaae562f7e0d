package clawopa.checks

import future.keywords.not

import data.clawopa.lib

# What cannot be resolved may be the very thing that a deny rule is about.
findings contains _could_match(6, min(rules)) if {
	input.action.kind == "unknown"
	rules := {[rule.text, rule.source] |
		some index in input.session.rules
		some rule in index.first_denies
		rule.table in _tables[input.action.what]
		_concerns_access(rule)
	}
}

findings contains _finding(6, "unresolved", ["could be something that", name, "denies:", input.action.why]) if {
	input.action.kind == "unknown"
	input.action.what in {"syntax", "program", "script"}
	name := min({concat(".", ["clawopa.rules", name]) | data.clawopa.rules[name].deny})
}

# An unresolved word may complete a denied command. For an ask rule this is row 8, so bypassPermissions skips it.
findings contains _could_match({"deny": 6, "ask": 8}[rule.effect], [rule.text, rule.source]) if {
	input.action.kind == "exec"
	input.action.unresolved[0]
	some rule in _command_rules
	_same_subcommand(rule, input.action)
	_could_complete(rule)
	not _only_mentions(rule)
}

# An unlisted program may write a file that it is given.
findings contains _could_match(6, [rule.text, rule.source]) if {
	input.action.kind == "read"
	input.action.presumed == true
	some rule in _path_rules
	[rule.effect, rule.access] == ["deny", "edit"]
	_matches(rule, input.action.resolved)
}

_anything := ["commands", "lines", "paths", "hosts"]

_tables := {"syntax": _anything, "program": _anything, "script": _anything, "path": ["paths"], "host": ["hosts"]}

_concerns_access(_) if input.action.access == ""

_concerns_access(rule) if _restricts(rule, input.action.access)

_could_complete(_) if input.action.open_ended

_could_complete(rule) if {
	count(rule.flags) > 0
	_has_all(rule.flags, input.action.flags)
}

# A rule such as Bash(*--force*) is not about what echo prints.
_only_mentions(rule) if {
	rule.any_program
	input.action.program in data.builtin.shell.text_programs
}

_could_match(row, [text, source]) := {
	"row": row,
	"code": "unresolved",
	"reason": concat(" ", [lib.label, "cannot be fully resolved, and could be what", text, "is about"]),
	"rule": text,
	"source": source,
}

package clawopa.main_test.precedence_test

import data.clawopa.helpers_test as check
import data.fixtures

test_a_deny_holds_in_every_mode[mode] if {
	some mode, _ in data.builtin.modes
	check.outcome_in("deny and allow", {"mode": mode}) == "deny rule_deny"
}

test_ask_beats_allow if {
	check.outcome("ask and allow") == "ask rule_ask"
	check.outcome_in("ask and allow", {"rule_order": "deny-allow-ask"}) == "allow rule_allow"
}

test_bypass_keeps_asks_and_skips_secrets if {
	check.outcome_in("ask and allow", {"mode": "bypassPermissions"}) == "ask rule_ask"
	check.outcome_in("cat .env", {"mode": "bypassPermissions"}) == "allow mode_allow"
}

test_full_access_skips_all_but_denies if {
	check.outcome_in("ask and allow", {"mode": "danger-full-access"}) == "allow mode_allow"
	check.outcome_in("rm -rf /usr", {"mode": "danger-full-access"}) == "allow mode_allow"
}

test_the_strictest_finding_comes_first if {
	[finding.effect | some finding in fixtures.decision("make lint > lint.txt").findings] == ["ask", "allow"]
}

test_missing_rule_order_is_the_strict_one if {
	check.outcome_in_without("ask and allow", {"rule_order": "deny-allow-ask"}, "rule_order") == "ask rule_ask"
}

package clawopa.main_test.coverage_test

import data.clawopa.helpers_test as check

test_an_allow_covers_the_network_and_the_workspace if {
	check.outcome("allowed curl") == "allow rule_allow"
	check.outcome("allowed curl to an unknown host") == "allow rule_allow"
	check.outcome("allowed rm") == "allow rule_allow"
}

test_an_allow_covers_what_it_is_about if {
	check.outcome("allowed wrapper") == "allow rule_allow"
	check.outcome("allowed ssh") == "allow rule_allow"
	check.outcome("allowed pipeline") == "allow rule_allow"
}

test_redirections_and_outside_paths_are_judged_alone if {
	check.outcome("make lint > lint.txt") == "ask file_edit"
	check.outcome("allowed rm outside") == "ask outside_path"
}

test_missing_within_covers_nothing if check.outcome_without("allowed rm", "within") == "ask file_delete"

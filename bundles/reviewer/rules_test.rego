package clawopa.rules.reviewer_test

import data.fixtures

test_reading_is_allowed if {
	every call in ["read a file", "git diff main...HEAD | head -100", "gh pr diff 12"] {
		fixtures.allowed(call)
	}
}

test_full_access_lifts_nothing if {
	every call in ["edit a file", "go test ./...", "cat .env", "printenv", "$TOOL src", "gh pr merge 12"] {
		fixtures.decision_in(call, {"mode": "danger-full-access"}).code == "review_only"
	}
}

test_a_link_does_not_leave_the_workspace if fixtures.denied("cat src/readme.txt")

test_no_other_host_is_queried if fixtures.denied("gh pr view https://example.com/a/b/pull/1")

package clawopa.rules.team_test

import data.fixtures

# A fixture is a call from cases/. After a change there, run `clawopa fixtures`.
test_destroy_is_denied if fixtures.denied("terraform destroy")

test_full_access_does_not_lift_it if {
	decision := fixtures.decision_in("terraform destroy", {"mode": "danger-full-access"})
	decision.code == "terraform_destroy"
}

test_plan_is_left_to_a_person if fixtures.asked("terraform plan -destroy")

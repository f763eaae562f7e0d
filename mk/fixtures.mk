.PHONY: fixtures
fixtures: ## Rewrite the inputs that the Rego tests use
	go run ./cmd/clawopa fixtures policies_test policies_test/fixtures/cases.yaml

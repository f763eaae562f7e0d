.PHONY: bundle

bundle: ## Pack the built-in policy as dist/clawopa.tar.gz
	go run ./cmd/clawopa bundle build -o dist/clawopa.tar.gz

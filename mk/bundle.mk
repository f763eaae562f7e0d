READY := $(patsubst %/,%,$(wildcard bundles/*/))

.PHONY: bundle bundles bundle-fixtures

bundle: ## Pack the built-in policy as dist/clawopa.tar.gz
	go run ./cmd/clawopa bundle build -o dist/clawopa.tar.gz

bundles: bundle ## Pack the ready-made bundles too
	for dir in $(READY); do go run ./cmd/clawopa bundle build $$dir -o dist/$${dir#bundles/}.tar.gz || exit; done

fixtures: bundle-fixtures

bundle-fixtures:
	go run ./cmd/clawopa fixtures $(READY)

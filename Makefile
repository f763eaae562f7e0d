# Needs only Go and make. Each tool is pinned in its own file under tools/.
OPA   := go tool -modfile=tools/opa.mod opa
REGAL := REGAL_DISABLE_VERSION_CHECK=1 go tool -modfile=tools/regal.mod regal
LINT  := go tool -modfile=$(CURDIR)/tools/golangci-lint.mod golangci-lint

.PHONY: build test race lint

build:
	go build -o bin/ ./cmd/...

test:
	go test ./...
	./opa-tests.sh

# The packages in which goroutines meet. The race detector needs a C compiler.
race:
	go test -race . ./prompter/... ./internal/approvals ./internal/mcpproxy ./internal/server

lint:
	$(LINT) run ./...
	go vet ./...
	$(REGAL) lint policies policies_test bundles
	$(OPA) check --strict --bundle policies --schema policies/input.schema.json

include $(wildcard mk/*.mk)

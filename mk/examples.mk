# examples/agent is a module of its own, which ./... does not reach.
.PHONY: test-examples lint-examples

test-examples:
	cd examples/agent && go test ./...

# The linter's module file belongs to the root module, so the tool is located from there.
lint-examples:
	linter="$$(go tool -n -modfile=tools/golangci-lint.mod golangci-lint)" && cd examples/agent && "$$linter" run ./...
	cd examples/agent && go mod tidy -diff

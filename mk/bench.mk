# JSON Lines of requests, or of objects with a "command".
REQUESTS ?= bench/sample.jsonl

.PHONY: bench bench-memory bench-programs

bench-programs:
	CGO_ENABLED=0 go build -o bin/ ./cmd/... ./bench/...

bench: bench-programs
	go test -c -o bin/clawopa.test .
	npm install --prefix bench --no-package-lock --ignore-scripts --no-audit --no-fund
	bin/bench -requests $(REQUESTS)

bench-memory: bench-programs
	bin/bench -requests $(REQUESTS) -memory 1000000

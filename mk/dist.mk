VERSION   ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64

.PHONY: dist windows

dist: $(addprefix dist-,$(PLATFORMS))
	cd dist && { sha256sum clawopa-$(VERSION)-*.tar.gz 2>/dev/null || shasum -a 256 clawopa-$(VERSION)-*.tar.gz; } > SHA256SUMS

dist-%: NAME = clawopa-$(VERSION)-$*
dist-%:
	rm -rf dist/$(NAME)
	CGO_ENABLED=0 GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) \
		go build -trimpath -ldflags '-s -w -X main.release=$(VERSION)' -o dist/$(NAME)/ ./cmd/...
	cp -R README.md LICENSE docs dist/$(NAME)/
	tar -czf dist/$(NAME).tar.gz -C dist $(NAME)
	rm -rf dist/$(NAME)

# Windows has no release, but the code must compile for it.
windows:
	GOOS=windows go build ./...

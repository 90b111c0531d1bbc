export CGO_ENABLED := 0

VERSION := $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
BINARY := bin/lcr$(shell go env GOEXE)
LINT_VERSION := v2.15.0
LINT := .tools/golangci-lint-$(LINT_VERSION)/golangci-lint

UNIT = $(shell go list ./... | grep -v '^lcr/e2e')
# The race detector is slow, so it gets only the packages that start goroutines.
CONCURRENT = $(sort $(dir $(shell grep -rlE --include='*.go' '^[[:space:]]*(go |[a-z]+\.Go\b)' ./internal)))
WITH_BINARY = LCR_BINARY="$(CURDIR)/$(BINARY)"

.PHONY: help run build test lint vet soak bench media run-packages test-packages
.NOTPARALLEL:

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-6s %s\n", $$1, $$2 }' Makefile

run: run-packages build ## Build and play; pass flags as ARGS="--speed fast"
	$(BINARY) $(ARGS)

build: ## Build bin/lcr
	go build -trimpath -ldflags '-X main.version=$(VERSION)' -o $(BINARY) .

test: test-packages lint vet build ## Lint, vet and run every test
	go test $(UNIT)
	$(if $(CONCURRENT),CGO_ENABLED=1 go test -race $(CONCURRENT))
	$(WITH_BINARY) go test -p 1 -count 1 ./e2e/...

lint: $(LINT) ## Run golangci-lint
	$(LINT) run --allow-parallel-runners

vet: ## Run go vet for Linux, Windows and macOS
	GOOS=linux go vet ./...
	GOOS=windows go vet ./...
	GOOS=darwin go vet ./...

soak: test-packages build ## Run the tests at length, then fuzz
	LCR_SOAK=1 $(WITH_BINARY) go test -p 1 -count 1 -timeout 2h ./...
	sh scripts/fuzz.sh 60s

bench: test-packages build ## Measure speed and memory against the targets
	$(WITH_BINARY) go run ./e2e/bench $(ARGS)

media: test-packages build ## Remake the README's pictures from the real program
	$(WITH_BINARY) go run ./e2e/media

run-packages test-packages:
	@sh scripts/packages.sh $(@:-packages=)

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

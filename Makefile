export CGO_ENABLED := 0
# With one setting for all, lint, vet, the tests and the build share what is compiled.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

VERSION := $(shell sh scripts/version.sh)
PREFIX ?= /usr/local
BINARY := bin/lcr$(shell go env GOEXE)
TOOLS := $(CURDIR)/.tools
LINT_VERSION := 2.12.2
NFPM_VERSION := v2.48.0
WINRES_VERSION := v0.3.3
LINT_DIR = $(TOOLS)/golangci-lint-$(LINT_VERSION)
LINT = $(LINT_DIR)/bin/golangci-lint
NFPM = $(TOOLS)/nfpm-$(NFPM_VERSION)/nfpm
WINRES = $(TOOLS)/go-winres-$(WINRES_VERSION)/go-winres
# npm writes this last, so an interrupted install is made again.
NODE_TOOLS := node_modules/.package-lock.json

UNIT = $(shell go list ./... | grep -v '^lcr/e2e')
# The race detector is slow, so it gets only the packages whose goroutines share data, with smaller samples.
# The window, and the painting of themes, get it in the soak.
CONCURRENT = ./internal/network/server/... ./internal/network/client ./internal/home ./internal/files/store ./internal/play/odds
# Naming one that has no tests would still compile it.
RACED = $(shell go list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}}{{end}}' $(CONCURRENT))
BENCHMARKED = $(sort $(dir $(shell grep -rl --include='*_test.go' --exclude-dir=node_modules '^func Benchmark' .)))
# Compiling is most of a first test run. It is a third quicker with less garbage collection,
# and quicker again without optimising what is only to be vetted.
QUICKLY := GOGC=400
# Property tests draw the same cases at every run. Only the soak tries new ones.
SEEDED := RAPID_SEED=1
CROSS_VET = go vet -gcflags='all=-N -l -dwarf=false'
# These have files for one system only. Vetting all the others for each system takes two minutes, and is left to the soak.
BY_SYSTEM = $(sort $(dir $(shell grep -rl --include='*.go' --exclude='*_test.go' '^//go:build' ./internal) $(shell find ./internal -name '*_windows.go' -o -name '*_darwin.go')))
# Tests of the built program mostly wait for animations, so more run at once than a small machine has cores.
AT_ONCE := 3
WITH_BINARY = LCR_BINARY="$(CURDIR)/$(BINARY)"

.PHONY: help run build check test lint lint-page vet soak bench bench-server media install dist test-dist test-systems vet-and-packages lint-tool winres-tool dist-tools run-packages page-packages test-packages dist-packages systems-packages
.NOTPARALLEL:

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

run: run-packages build ## Build and play; pass flags as ARGS="--speed fast"
	$(BINARY) $(ARGS)

build: ## Build bin/lcr
	go build -ldflags '-X main.version=$(VERSION)' -o $(BINARY) .

check: lint lint-page ## Lint and run the unit tests, for use between commits
	@$(QUICKLY) $(SEEDED) go test -vet=off $(UNIT)

test: vet-and-packages check build ## Lint, vet and run every test
	$(QUICKLY) $(SEEDED) CGO_ENABLED=1 go test -vet=off -race -short -skip Theme $(RACED)
	$(SEEDED) $(WITH_BINARY) go test -vet=off -p 1 -parallel $(AT_ONCE) -count 1 ./e2e/...

# The cache is this checkout's own. Under -trimpath a shared one answers with the files of other checkouts.
lint: lint-tool ## Run golangci-lint
	$(QUICKLY) GOLANGCI_LINT_CACHE="$(TOOLS)/lint-cache" "$(LINT)" run --allow-parallel-runners

lint-page: $(NODE_TOOLS) ## Check the phone page's types, and run ESLint
	npm run --silent types
	npm run --silent lint

vet: ## Run go vet for Linux, and for Windows and macOS on the packages that differ there
	$(QUICKLY) GOOS=linux go vet -tags dist,systems ./...
	$(QUICKLY) GOOS=windows $(CROSS_VET) $(BY_SYSTEM)
	$(QUICKLY) GOOS=darwin $(CROSS_VET) $(BY_SYSTEM)

soak: test-packages $(NODE_TOOLS) build ## Run the tests at length and with new seeds, then fuzz
	GOOS=windows $(CROSS_VET) $(UNIT)
	GOOS=darwin $(CROSS_VET) $(UNIT)
	$(QUICKLY) LCR_SOAK=1 RAPID_CHECKS=2000 go test -vet=off -count 1 -timeout 2h $(UNIT)
	LCR_SOAK=1 $(WITH_BINARY) go test -vet=off -p 1 -parallel $(AT_ONCE) -count 1 -timeout 1h ./e2e/...
	$(QUICKLY) CGO_ENABLED=1 go test -vet=off -race -short -timeout 1h ./game/... $(RACED)
	sh scripts/fuzz.sh 60s

bench: test-packages build ## Measure speed and memory against the targets
	$(if $(ARGS),,go test -p 1 -run '^$$' -bench . -benchmem $(BENCHMARKED))
	$(WITH_BINARY) go run ./e2e/bench $(ARGS)

bench-server: build ## Load the server with Lotto, then all three games, on loopback
	$(WITH_BINARY) go run ./e2e/load $(ARGS)

media: test-packages build ## Remake the README's pictures from the real program
	$(WITH_BINARY) go run ./e2e/media

install: run-packages build ## Install under PREFIX (default /usr/local), with a menu entry
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(BINARY) "$(DESTDIR)$(PREFIX)/bin/"
	DESTDIR="$(DESTDIR)" go run ./packaging/dist -version $(VERSION) -share "$(PREFIX)"

dist: dist-tools ## Build the packages of every system into dist/
	rm -rf dist
	go run ./packaging/dist -version $(VERSION) -nfpm "$(NFPM)" -winres "$(WINRES)"

test-dist: test-packages dist-packages dist ## Check the packages; this installs and removes the .deb
	WINRES="$(WINRES)" go test -tags dist -count 1 ./packaging/check

test-systems: systems-packages winres-tool build ## Play on the phone page in WebKit, and run the Windows package under Wine
	rm -rf bin/windows
	go run ./packaging/dist -version $(VERSION) -winres "$(WINRES)" -only-windows -out bin/windows
	$(WITH_BINARY) LCR_WINDOWS_ZIP="$(CURDIR)/bin/windows/lcr-$(VERSION)-windows-amd64.zip" \
		go test -tags systems -count 1 -timeout 30m ./e2e/systems $(ARGS)

run-packages page-packages test-packages dist-packages systems-packages:
	@sh scripts/packages.sh $(@:-packages=)

$(NODE_TOOLS): package.json package-lock.json | page-packages
	npm ci

# tool installs module $(2) as the program $(1), unless it is there. The path may hold spaces.
tool = @test -x "$(1)" || $(QUICKLY) GOBIN="$$(dirname "$(1)")" go install -ldflags=-w $(2)

# One waits for downloads while the other compiles.
vet-and-packages:
	@$(MAKE) --no-print-directory vet & sh scripts/packages.sh test && wait $$!

# Compiling it takes two minutes, so conda-forge's build is tried first where micromamba is installed.
lint-tool:
ifneq ($(shell command -v micromamba),)
	-@test -x "$(LINT)" || micromamba create -q -y -p "$(LINT_DIR)" -c conda-forge golangci-lint=$(LINT_VERSION)
endif
	$(call tool,$(LINT),github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION))

dist-tools: winres-tool
	$(call tool,$(NFPM),github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION))

winres-tool:
	$(call tool,$(WINRES),github.com/tc-hib/go-winres@$(WINRES_VERSION))

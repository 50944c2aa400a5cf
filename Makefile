VERSION   ?= $(shell git describe --tags --always --dirty 2>/dev/null | sed 's/^v//' | grep . || echo dev)
FUNCTIONS := $(patsubst functions/%/lambda,%,$(wildcard functions/*/lambda))
# Builds and tests share these flags, so that nothing is compiled twice.
GO        := CGO_ENABLED=0 GOFLAGS='$(shell go env GOFLAGS) -trimpath -tags=lambda.norpc' go
BUILD     := $(GO) build -ldflags '-s -w -X main.version=$(VERSION)'

# Tools are built once for each version, outside go.mod and outside the checkout.
TOOLS ?= $(shell go env GOPATH)/dibs-tools
SQLC  := $(TOOLS)/github.com/sqlc-dev/sqlc/cmd/sqlc@v1.31.1/sqlc
LINT  := $(TOOLS)/github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0/golangci-lint
DIFF  := $(TOOLS)/github.com/oasdiff/oasdiff@v1.39.0/oasdiff

ACTIONLINT := $(TOOLS)/github.com/rhysd/actionlint/cmd/actionlint@v1.7.12/actionlint

# The dashboard's source. Its bundle is committed, so only changing or testing it needs Node.js.
DASHBOARD         := clients/dashboard
DASHBOARD_MODULES := $(DASHBOARD)/node_modules/.package-lock.json

SDK         := clients/typescript
SDK_MODULES := $(SDK)/node_modules/.package-lock.json
APP         := examples/app
APP_MODULES := $(APP)/node_modules/.package-lock.json
# Expo's tools would otherwise call home, and download a debugger.
EXPO        := EXPO_NO_TELEMETRY=1 EXPO_OFFLINE=1 EXPO_UNSTABLE_HEADLESS=1 npx expo

.PHONY: help demo dev app sdk build dibs functions test test-plans test-browser test-infra test-aws test-client dist races soak mutants fuzz bench lint generate generate-sql generate-web verify synth deploy smoke destroy

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

demo: dibs ## Watch an SOS be won and the last admin stay
	@bin/dibs demo

dev: dibs ## Run dibs on this machine, with its data in .dibs
	@bin/dibs dev --data .dibs --admin admin --cors-origin http://localhost:8081

app: sdk $(APP_MODULES) ## Start the example app, against make dev (needs Node.js)
	cd $(APP) && $(EXPO) start --web --port 8081

sdk: $(SDK_MODULES) ## Build the TypeScript SDK (needs Node.js)
	cd $(SDK) && npm run -s build

build: dibs functions ## Build bin/dibs, and each function as bin/functions/NAME/bootstrap

dibs:
	@$(BUILD) -o bin/dibs ./cmd/dibs

FUNCTIONS_DIR ?= bin/functions
# They hold no version, or each commit would link them all again.
functions:
	@printf '%s\n' $(FUNCTIONS) | xargs -P 4 -I {} env $(GO) build -buildvcs=false -ldflags '-s -w' -o $(FUNCTIONS_DIR)/{}/bootstrap ./functions/{}/lambda

PLATFORMS ?= linux_amd64 linux_arm64 darwin_amd64 darwin_arm64
dist: ## Pack dibs for Linux and macOS into dist/, with checksums
	rm -rf dist
	@for platform in $(PLATFORMS); do \
		GOOS=$${platform%_*} GOARCH=$${platform#*_} $(BUILD) -o dist/stage/dibs ./cmd/dibs && \
		cp LICENSE README.md openapi.yaml dist/stage && \
		tar -czf dist/dibs_$(VERSION)_$$platform.tar.gz -C dist/stage dibs LICENSE README.md openapi.yaml || exit; \
	done
	rm -r dist/stage
	cd dist && $(if $(shell command -v sha256sum),sha256sum,shasum -a 256) *.tar.gz | tee checksums.txt

# The tests copy and drop some hundreds of databases, so their files go in memory where Linux offers 4 GB of it.
TEST_TMPDIR ?= $(shell grep -s ' /dev/shm ' /proc/mounts | grep -qv noexec && df -Pk /dev/shm | awk '$$4 + 0 > 4e6 { print $$6 }')

# Tests often wait, so four packages at once keep two cores busy. More tests at once in each would only start more
# worlds. The long packages go first, so that none is left running alone. GOGC is for the linker and the tests,
# and reaches no function. Vetting is left to make lint.
test: functions ## Run the tests that need only Go and git
	$(if $(TEST_TMPDIR),export TMPDIR='$(TEST_TMPDIR)' &&) dir=$$(mktemp -d) && trap 'rm -rf "$$dir"' EXIT INT TERM && \
	GOGC=400 DIBS_TEST_RUN_DIR="$$dir" DIBS_TEST_FUNCTIONS='$(abspath $(FUNCTIONS_DIR))' $(GO) test -count 1 -timeout 20m -vet off -p 4 -parallel 2 \
		./test/long/... ./test/contract/... ./test/sql/... ./test/scenarios/... ./migrations/... ./...

test-plans: ## Run only the tests of query plans, on the Postgres that is first on the PATH
	$(GO) test -count 1 -vet off ./test/sql/plans

test-browser: $(DASHBOARD_MODULES) ## Test the dashboard (needs Node.js and Chromium)
	cd $(DASHBOARD) && npm run -s verify && npm test -s
	TZ=UTC go test -tags browser -count 1 -parallel 4 -timeout 30m ./test/browser

test-client: dibs sdk $(APP_MODULES) ## Test the SDK, and the example app's web build (needs Node.js and Chromium)
	cd $(SDK) && npm test -s
	cd $(APP) && npm test -s && $(EXPO) export --platform web --platform android --no-bytecode
	go test -tags browser,node -count 1 -timeout 30m -run TheApp ./test/browser

test-aws: ## Run the races through PgBouncer, a function under AWS's emulator, and make smoke (needs pgbouncer and curl)
	@$(MAKE) -C infra test-aws

test-infra: ## Test the CDK stack (needs Node.js)
	@$(MAKE) -C infra test

races: ## Race the production SQL beside the designs that it replaces
	go test -count 1 -v ./test/long/races -full

soak: ## Check 200,000 concurrent operations under injected faults
	go test -count 1 -v -timeout 3h ./test/long/soak -full

mutants: ## Take out each guard, index and lock, and see a test fail
	go run ./test/long/mutants

fuzz: ## Fuzz each parser of ours for 20 seconds
	@grep -ro '^func Fuzz[A-Za-z]*' --include '*_test.go' functions shared local | while IFS=': ' read -r file _ name; do \
		go test ./$$(dirname $$file) -run '^$$' -fuzz "^$$name\$$" -fuzztime 20s || exit; \
	done

bench: build ## Measure against Postgres itself and a Prisma baseline (needs Node.js and pgbouncer)
	go run ./test/long/bench

lint: $(LINT) $(ACTIONLINT) $(DASHBOARD_MODULES) sdk $(APP_MODULES) ## Lint both Go modules, the workflows and all TypeScript (needs Node.js)
	go vet -tags browser,aws,node ./... ./infra/...
	$(LINT) run ./... ./infra/...
	$(ACTIONLINT) .github/workflows/*.yml examples/deploy.yml
	for project in $(DASHBOARD) $(SDK) $(APP); do (cd $$project && npm run -s lint) || exit; done

generate: generate-sql ## Rewrite every generated file (needs Node.js)
	go run ./cmd/dibs openapi > openapi.yaml.new && mv openapi.yaml.new openapi.yaml
	@$(MAKE) generate-web

generate-sql: $(SQLC) ## Rewrite only the rules' migration, the schema and shared/query
	go run ./migrations/rules/generate
	$(SQLC) compile
	rm -f shared/query/*.sql.go
	$(SQLC) generate

generate-web: $(DASHBOARD_MODULES) ## Rewrite only the dashboard's types and bundle
	cd $(DASHBOARD) && npm run -s build

# oasdiff takes a webhook for a request to dibs, and so a field that it gains for a new demand on callers.
verify: $(SQLC) $(DIFF) $(DASHBOARD_MODULES) ## Fail if a generated file is stale, or if openapi.yaml breaks a release
	go test -count 1 ./migrations/rules/generate
	$(SQLC) diff
	go run ./cmd/dibs openapi | diff -u openapi.yaml -
	cd $(DASHBOARD) && npm run -s verify
	GOWORK=off go mod tidy -diff
	for released in test/compat/testdata/*/openapi.yaml; do \
		found=$$($(DIFF) breaking --format singleline $$released openapi.yaml) && \
		! echo "$$found" | grep -E '^(error|warning) ' | grep -v ' webhook:.*\[new-required-request-property\]' || exit; \
	done

synth: ## Write the stack to cdk.out, offline (needs Node.js)
deploy: ## Deploy the stack to your AWS account
smoke: dibs ## Check a deployed stack, with logins that are made for the run (needs the AWS CLI)
destroy: ## Remove the stack from your AWS account
synth deploy smoke destroy:
	@$(MAKE) -C infra $@

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci

$(TOOLS)/%:
	GOWORK=off GOBIN=$(@D) go install $(*D)

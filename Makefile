BUILD = _build
DATA  = testdata
DEALS = 200
TIME  = 5
EXACT = false

# The project's own Go code. Unlike go vet, gofmt would also look in _mine/.
SOURCES = *.go internal perpetual testdata/empty

# SOLVER reaches the judge as typed, quotes and dollar signs included.
override SOLVER := $(value SOLVER)
export SOLVER

# make's own variables and this file's. A solver gets none of these, since it may run make too.
# Any other variable on make's command line does reach it.
OWN_STATE = MAKEFLAGS MAKELEVEL MAKEOVERRIDES MFLAGS MAKE_TERMOUT MAKE_TERMERR \
	BUILD DATA DEALS TIME EXACT SOLVER

.PHONY: help build test lint submission judge bench

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

build: ## put the commands in _build/
	go build -o "$(BUILD)/" ./...

# Go's test cache can miss a file that only a child process reads, so -count=1 turns it off.
test: ## run every test
	go test -count=1 ./...

lint: ## run gofmt, go vet and staticcheck (which needs the network)
	@files=$$(gofmt -l $(SOURCES)) && test -z "$$files" || { echo "gofmt would change: $$files"; exit 1; }
	go vet ./...
	GOOS=windows go vet ./...
	go run honnef.co/go/tools/cmd/staticcheck@v0.8.2 ./...

# The lines left out are the contest main's build tag and the second package clause.
submission: ## write _build/simplesolitaire.go, to paste into a judge
	@mkdir -p "$(BUILD)"
	{ sed 1,2d internal/contest/main.go; sed 1d solitaire.go; } > "$(BUILD)/simplesolitaire.go"

# make passes SIGTERM to the recipe's shell alone, so exec puts the judge in its place.
judge: ## judge SOLVER='a shell command' on DATA=testdata and DEALS=200 shuffles
	@go build -o "$(BUILD)/" .
	@set -- "$$SOLVER"; unset $(OWN_STATE); \
	exec "$(BUILD)/solitaire" judge -data "$(DATA)" -deals "$(DEALS)" -time "$(TIME)" -exact="$(EXACT)" -- "$$1"

bench: ## time both commands beside their rivals (about three minutes)
	go test -p 1 -run '^$$' -bench . -benchtime 10s ./...

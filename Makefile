TARGET := $(or $(CARGO_TARGET_DIR),target)
# With `dev`, the Hanoi problems run on the build that the Cargo tests use, which saves compiling twice.
BUILD_PROFILE ?= release
BIN := $(TARGET)/$(patsubst dev,debug,$(BUILD_PROFILE))
PROBLEMS := $(patsubst %/problem.toml,%,$(wildcard testdata/*/problem.toml))
# CI must have every compiler; elsewhere the solutions that lack one are skipped.
SKIP_MISSING := $(if $(filter-out 0 false,$(CI)),,--skip-missing)
DIST = duipai-$(lastword $(shell $(BIN)/duipai --version))-$(shell uname -m)-linux

.PHONY: all build test test-slow test-packages test-attacks check-targets gen bench compare lint dist

# Generates the Hanoi tests and cross-validates every solution on them.
all: build
	$(BIN)/duipai test $(SKIP_MISSING) $(PROBLEMS)

build:
	cargo build --locked --profile $(BUILD_PROFILE)

test: all
	cargo test --locked --workspace

# The tests that take more than a few seconds each.
test-slow:
	cargo test --locked --workspace -- --ignored --skip real_tools --skip at_full_size

# Needs problemtools, BAPCtools, pdflatex, lualatex, xelatex with ctex, Ghostscript and poppler.
test-packages:
	cargo test --locked --workspace real_tools -- --ignored

# The search for slow inputs, at full size and against the clock.
test-attacks:
	cargo test --locked --release --test cli at_full_size -- --ignored --nocapture

# Needs the standard libraries of both targets, as `rustup target add` installs them.
check-targets:
	cargo check --locked --workspace --target aarch64-apple-darwin --target aarch64-unknown-linux-gnu

# Writes the judge files to testdata/PROBLEM/generated.
gen: build
	for problem in $(PROBLEMS); do $(BIN)/duipai gen $$problem || exit; done

bench: build
	cargo bench --locked --workspace
	for problem in $(PROBLEMS); do $(BIN)/duipai time $(SKIP_MISSING) $$problem || exit; done

# Stress throughput against `stressed` and a shell loop.
compare:
	command -v stressed || cargo install --locked --root $(TARGET)/peers stressed@1.1.2
	PATH="$$PATH:$(abspath $(TARGET))/peers/bin" cargo bench --locked --bench peers

lint:
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets --bench peers -- -D warnings
	ruff check .
	ruff format --check .
	find checker/src checker/benches solutions -name '*.py' -print0 | xargs -0 -n 1 mypy --strict

dist: build
	rm -rf dist/$(DIST)
	mkdir -p $(addprefix dist/$(DIST)/,bin completions man)
	cp $(BIN)/duipai $(BIN)/hanoi-gen dist/$(DIST)/bin
	tar -c --exclude=generated --exclude=Cargo.toml --exclude=solutions/tests --exclude=solutions/benches \
		README.md CHANGELOG.md LICENSE docs solutions testdata | tar -x -C dist/$(DIST)
	$(BIN)/duipai completions bash > dist/$(DIST)/completions/duipai.bash
	$(BIN)/duipai completions zsh > dist/$(DIST)/completions/_duipai
	$(BIN)/duipai completions fish > dist/$(DIST)/completions/duipai.fish
	$(BIN)/duipai man > dist/$(DIST)/man/duipai.1
	tar -czf dist/$(DIST).tar.gz -C dist $(DIST)

BIN := .venv/bin
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
# macOS's own python3 is 3.9.
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; \
  do $$name $(NEW_ENOUGH) && echo $$name && break; done)
# A .venv is made again if its Python is too old, or has been removed.
UNUSABLE_VENV := $(shell ($(BIN)/python $(NEW_ENOUGH)) 2>/dev/null || echo new-venv)
BIOME := npx --yes @biomejs/biome@2.6.11
TSC := npx --yes --package typescript@5.9 tsc
RUNTIME := $(BIN)/python -m solver.check.browser.runtime
# Only root on Debian can install system packages. Others are told what is missing.
APT_INSTALL := apt-get update -qq && apt-get install -y -qq

CHOSEN := not thorough
# Tests start Python hundreds of times, and benchmarks time it, so let it cache its bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-fast test-all test-platforms lint format bench pictures
.PHONY: browser compilers node runtime platforms new-venv

run: .venv/installed
	@$(RUNTIME) || true # with no copy here, browsers fetch their own
	$(BIN)/wallbreak $(ARGS)

test: .venv/installed-dev node browser compilers runtime
	node --test $$(find tests -name '*.test.mjs')
	$(BIN)/pytest -n 2 --dist loadfile -m "$(CHOSEN)" $(ARGS)

# Needs no browser, Node or compiler.
test-fast: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist loadfile --ignore tests/browser \
	  -m "not (slow or toolchain or thorough)" $(ARGS)

test-all:
	$(MAKE) test test-platforms CHOSEN=

# Wine, Firefox and WebKit. CI leaves these out.
test-platforms: .venv/installed-dev node runtime platforms
	$(BIN)/pytest -n 2 --dist loadfile -m "$(CHOSEN)" tests/platforms $(ARGS)

lint: .venv/installed-dev node
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32 solver/check solver/hosts/cli/stress.py
	$(BIOME) ci --config-path=.biome.json assets tests
	$(BIN)/python -m tests.protocol_types
	for project in assets/*/tsconfig.json; do $(TSC) --project $$project || exit; done

format: .venv/installed-dev node
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix --quiet .
	$(BIOME) check --write --config-path=.biome.json assets tests

bench: .venv/installed-dev node browser compilers runtime
	$(BIN)/python -m tests.benchmarks $(ARGS)

pictures: .venv/installed-dev node browser runtime
	$(BIN)/python -m tests.browser.pictures
	$(BIN)/wallbreak animate assets/examples/break-2.txt -o docs/trick.gif

browser: .venv/installed-dev
	$(BIN)/python -m tests.browser.chromium

compilers:
	@(command -v g++ && command -v javac) >/dev/null \
	  || ($(APT_INSTALL) g++ default-jdk-headless) \
	  || (echo "The tests compile the lesson's listings: install g++ and a JDK." >&2; false)

node:
	@command -v npx >/dev/null || ($(APT_INSTALL) npm) \
	  || (echo "The JavaScript tests and tools need Node.js with npm: install it." >&2; false)

# The Python that runs programs in the browser.
runtime: .venv/installed
	$(RUNTIME)

platforms: .venv/installed-dev
	$(BIN)/python tests/platforms/install.py

new-venv:
	@"$(PYTHON)" $(NEW_ENOUGH) || (echo "Wallbreak needs Python 3.11 or later. Install one, or \
	name it: make PYTHON=/path/to/python" >&2; false)
	"$(PYTHON)" -m venv --clear .venv || (rm -rf .venv; false)

.venv/installed: requirements.txt pyproject.toml $(UNUSABLE_VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python -m pip install --quiet --group dev
	touch $@

PYTHON ?= python3
BIN := .venv/bin
BIOME := npx --yes @biomejs/biome@2.6.11

.PHONY: run test lint format bench pictures browser compilers

run: .venv/installed
	$(BIN)/wallbreak $(ARGS)

test: .venv/installed-dev browser compilers
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIOME) ci --config-path=.biome.json assets/board tests

format: .venv/installed-dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix --quiet .
	$(BIOME) check --write --config-path=.biome.json assets/board tests

bench: .venv/installed-dev browser compilers
	$(BIN)/python -m tests.benchmarks $(ARGS)

pictures: .venv/installed-dev browser
	$(BIN)/python -m tests.browser.pictures
	$(BIN)/wallbreak animate assets/examples/break-2.txt -o docs/trick.gif

browser: .venv/installed-dev
	$(BIN)/python -m tests.browser.chromium

# For the lesson's listings. Only root on Debian can install them; others are told what is missing.
compilers:
	@(command -v g++ && command -v javac) >/dev/null \
	  || (apt-get update -qq && apt-get install -y -qq g++ default-jdk-headless) \
	  || (echo "The tests compile the lesson's listings: install g++ and a JDK." >&2; false)

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python -m pip install --quiet --group dev
	touch $@

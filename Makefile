# Each target makes .venv and installs what it needs. Only Python 3.11+ is required.

VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile
# uv is several times faster, but only pip knows of a mirror or proxy set in pip's own settings.
install = $(BIN)/uv pip install --quiet --python $(BIN)/python $(1) || $(PIP) $(1)
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python $(NEW_ENOUGH) 2>/dev/null && echo $$python && break; done)

.PHONY: run demo test test-browser test-install test-process bench lint format pins

run: $(VENV)/.demo
	@exec $(BIN)/shadowwar run --or-demo

demo: $(VENV)/.demo
	@exec $(BIN)/shadowwar demo

test: $(VENV)/.dev
	$(BIN)/python -m pytest -q -n auto --dist worksteal

test-browser: $(VENV)/.dev
	$(BIN)/python -m pytest -q -m browser tests/browser

test-install: $(VENV)/.dev
	$(BIN)/python -m pytest -q -m install tests/install

test-process: $(VENV)/.dev
	$(BIN)/python -m pytest -q -m process tests/loopback

# Run it on a machine that is doing nothing else. It takes about an hour.
bench: $(VENV)/.dev
	@set -e; for file in tests/benchmarks/[a-z]*.py; do \
		echo "== $$file"; $(BIN)/python -m tests.benchmarks.$$(basename $$file .py); done

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/.dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

# `make pins PIN_FLAGS=--upgrade` moves every pin to the newest release.
PIN := $(BIN)/uv pip compile --quiet --generate-hashes --universal \
	--python-version 3.11 --custom-compile-command "make pins" $(PIN_FLAGS)

pins: $(VENV)/.made
	$(PIN) pyproject.toml --output-file requirements.txt
	$(PIN) pyproject.toml --output-file requirements-dev.txt --extra dev --constraint requirements.txt
	echo hatchling | $(PIN) - --output-file requirements-build.txt

$(VENV)/.made:
	@$(or $(PYTHON),false) $(NEW_ENOUGH) || { echo "Python 3.11 or newer is needed." >&2; exit 1; }
	$(PYTHON) -m venv $(VENV)
	@$(PIP) uv
	@touch $@

$(VENV)/.demo: pyproject.toml requirements.txt | $(VENV)/.made
	@echo "Installing into $(VENV). This happens once."
	@$(call install,--require-hashes -r requirements.txt)
	@$(call install,--editable ".[demo]")
	@touch $@

$(VENV)/.dev: pyproject.toml requirements-dev.txt | $(VENV)/.made
	@echo "Installing the development tools into $(VENV). This happens once."
	@$(call install,--require-hashes --no-deps -r requirements-dev.txt)
	@$(call install,--no-deps --editable .)
	@touch $@ $(VENV)/.demo

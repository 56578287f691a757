# Each target sets up what it needs in .venv. To choose the interpreter: make run PYTHON=python3.12
PYTHON ?= python3
TEST_EXTRAS := dev,exact,postgres

VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
NODE_TOOLS := $(if $(shell command -v npm),node_modules/.installed)

.PHONY: run test lint

run: $(VENV)/.runtime
	@$(BIN)/bullcow serve --open $(ARGS)

test: $(VENV)/.extras $(NODE_TOOLS)
	$(BIN)/python -m pytest -n 2 $(ARGS)

lint: $(VENV)/.extras $(NODE_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	@test -n "$(NODE_TOOLS)" || { echo "Checking the page needs Node.js and npm." >&2; exit 1; }
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

# pip comes last into a new venv, so one that was left half made is made again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "bullcow needs Python 3.11 or later, but $(PYTHON) is $$($(PYTHON) -V 2>/dev/null || echo missing or too old)." >&2; \
		echo "Install a newer one and name it, as in: make $(MAKECMDGOALS) PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.runtime: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing bullcow into $(VENV) ..."
	@$(INSTALL) --editable .
	@touch $@

$(VENV)/.extras: pyproject.toml constraints.txt Makefile | $(BIN)/pip
	@echo "Installing bullcow and its test tools into $(VENV) ..."
	@$(INSTALL) --editable ".[$(TEST_EXTRAS)]"
	@touch $@ $(VENV)/.runtime

node_modules/.installed: package.json
	npm install
	@touch $@

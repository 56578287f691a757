# Each target sets up what it needs in .venv. To choose the interpreter: make run PYTHON=python3.12
PYTHON ?= python3
OLDEST_PYTHON ?= python3.11
NEWEST_PYTHON ?= python3.15
TEST_EXTRAS := dev,exact,postgres

VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
NODE_TOOLS := $(if $(shell command -v npm),node_modules/.installed)

# The short runs: tests that between them use each library, and the tools that those tests need.
SHORT_TESTS := tests/store/databases/test_database.py tests/store/databases/test_migrate.py tests/store/databases/test_postgres.py \
	tests/cli/test_commands.py tests/web/test_api.py tests/web/test_two_servers.py tests/web/test_windows.py \
	tests/terminal/test_solo.py::test_a_whole_game_and_then_another \
	tests/solver/test_exact.py::test_small_games_are_proved_again_without_a_book
SHORT_TOOLS := babel hypothesis pexpect playwright pyte pytest pytest-xdist

# The tests start Python hundreds of times, and each start would compile the game again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run site quick test test-oldest test-newest lint

run: $(VENV)/.runtime
	@$(BIN)/bullcow serve --open $(ARGS)

site: $(VENV)/.runtime $(NODE_TOOLS)
	@test -n "$(NODE_TOOLS)" || { echo "Building the site needs Node.js and npm." >&2; exit 1; }
	@$(BIN)/python -m tools.site

quick: $(VENV)/.extras
	$(BIN)/python -m pytest -n 2 --dist worksteal -m "not slow" --ignore tests/web $(ARGS)

test: $(VENV)/.extras $(NODE_TOOLS)
	$(BIN)/python -m pytest -n 3 --dist worksteal $(ARGS)

# On the lowest version of each library that pyproject.toml allows.
test-oldest: SHORT_PYTHON = $(OLDEST_PYTHON)
test-oldest: SHORT_VERSIONS = --resolution lowest-direct
# On the pinned versions, each of which must have a wheel for the newest Python.
test-newest: SHORT_PYTHON = $(NEWEST_PYTHON)
test-newest: SHORT_VERSIONS = --constraint constraints.txt
test-oldest test-newest: $(VENV)/.extras
	$(BIN)/uv venv --quiet --clear --no-python-downloads --python $(SHORT_PYTHON) $(VENV)/$@
	$(BIN)/uv pip install --quiet --python $(VENV)/$@ --only-binary :all: $(SHORT_VERSIONS) --editable ".[exact,postgres]"
	$(BIN)/uv pip install --quiet --python $(VENV)/$@ --constraint constraints.txt $(SHORT_TOOLS)
	$(VENV)/$@/bin/python -m pytest -n 2 $(SHORT_TESTS) $(ARGS)

lint: $(VENV)/.extras $(NODE_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	@test -n "$(NODE_TOOLS)" || { echo "Checking the page needs Node.js and npm." >&2; exit 1; }
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
	node_modules/.bin/tsc --project src/bullcow/browser
	node_modules/.bin/eslint --max-warnings 0
	@command -v actionlint >/dev/null || { echo "Checking the workflow needs actionlint." >&2; exit 1; }
	actionlint .github/workflows/*.yml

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

PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: demo lint check test install constraints

demo: install
	$(BIN)/whystars demo

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

check: lint
	$(PYTEST) -m 'not slow'

test: lint
	$(PYTEST)

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(None if (3, 11) <= sys.version_info[:2] <= (3, 13) else \
		"whystars needs Python 3.11 to 3.13. Name one: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --no-compile --constraint constraints.txt --editable '.[dev]'
	@# pip compiles on one core. Some packages ship files that are not meant to compile.
	$(BIN)/python -m compileall -qq -j 0 -x '/tests/' .venv/lib src stages flows || true
	touch $@

# Pin what is installed now. Without its local label, torch's pin admits the CPU build and any other.
constraints:
	{ echo '# The versions that the tests pass with. `make constraints` renews them.'; \
	  $(BIN)/pip list --format freeze --exclude-editable --exclude pip | sed 's/+.*//'; } > constraints.txt

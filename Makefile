PYTHON ?= python3
BIN := .venv/bin
# tests/conftest.py puts the long files first, and xdist is to keep that order.
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
# The checks compile only the modules that they import, a fraction of those installed, and must keep the result.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo lint docs check test pytest install browser constraints

demo: .venv/installed
	$(BIN)/whystars demo

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

docs: .venv/installed
	NO_MKDOCS_2_WARNING=1 $(BIN)/mkdocs build --strict

check: lint
	$(PYTEST) -m 'not slow'

# The browser arrives while pip works, and the tests start while mypy does.
test:
	$(MAKE) --jobs 2 pytest lint docs

pytest: .venv/installed browser
	$(PYTEST)

# The tests of the report and the app drive Chromium. This asks for no password: only root gets it installed.
browser:
	@if command -v chromium || command -v chromium-browser || command -v google-chrome; then :; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium; \
	else echo 'The browser tests need Chromium on PATH. On Debian: sudo apt-get install chromium' >&2; fi

# pip would compile on one core. Some packages ship files that are not meant to compile.
install: .venv/installed
	$(BIN)/python -m compileall -qq -j 0 -x '/tests/' .venv/lib src stages flows || true

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(None if (3, 11) <= sys.version_info[:2] <= (3, 13) else \
		"whystars needs Python 3.11 to 3.13. Name one: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --no-compile --constraint constraints.txt --editable '.[dev]'
	touch $@

# Pin what is installed now. Without its local label, torch's pin admits the CPU build and any other.
constraints:
	{ echo '# The versions that the tests pass with. `make constraints` renews them.'; \
	  $(BIN)/pip list --format freeze --exclude-editable --exclude pip | sed 's/+.*//'; } > constraints.txt

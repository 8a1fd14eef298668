# `make run` serves the app (options go in ARGS, as in `make run ARGS=--lan`); `make test` tests it.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --disable-pip-version-check

.PHONY: run test lint

run: .venv/app-installed
	$(BIN)/durak-trainer $(ARGS)

test: .venv/tools-installed
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal -rfEs $(ARGS)

lint: .venv/tools-installed .ci/client/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/durak-trainer check
	npm --prefix .ci/client run --silent lint

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Name it like this: make PYTHON=python3.12 run")'
	$(PYTHON) -m venv .venv

# Only `make lint` needs Node, 18.18 or newer.
.ci/client/node_modules: .ci/client/package-lock.json
	npm --prefix .ci/client ci
	touch $@

.venv/app-installed: pyproject.toml | $(BIN)/pip
	$(INSTALL) --editable .
	touch $@

.venv/tools-installed: pyproject.toml | $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/app-installed

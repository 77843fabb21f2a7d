PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST_FLAGS ?=

.PHONY: demo test lint bench schemas

demo: $(VENV)/.has-pbem
	$(BIN)/pbem demo

test: $(VENV)/.has-dev
	$(BIN)/pytest -q -n auto $(PYTEST_FLAGS)

lint: $(VENV)/.has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict pbem
	$(BIN)/lint-imports

bench: $(VENV)/.has-dev $(VENV)/.has-bench
	$(BIN)/python -m bench

schemas: $(VENV)/.has-pbem
	$(BIN)/python -m pbem.json_schemas schemas

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-pbem: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

$(VENV)/.has-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e '.[$*]'
	touch $@

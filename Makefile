# Every target sets up what it needs in .venv. PYTHON must be 3.11 or newer.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PY := $(BIN)/python
export OPENBLAS_NUM_THREADS := 1
export PYGAME_HIDE_SUPPORT_PROMPT := 1

.PHONY: run test lint bench arena screenshots monkey translations

run: .venv/.game
	$(PY) -m tienlen $(ARGS)

# The tests start dozens of processes, each of which would otherwise compile the code again.
test: export PYTHONDONTWRITEBYTECODE :=
# Sets of text are walked in the same order in every run, so that a failure can be repeated.
test: export PYTHONHASHSEED ?= 0
test: .venv/.dev
	$(PY) -m pytest -q -n 2 --dist worksteal $(ARGS)

lint: .venv/.dev
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy
	$(BIN)/lint-imports

bench arena screenshots monkey translations: .venv/.dev
	$(PY) -m tools.$@ $(ARGS)

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit("Tien Len needs Python 3.11 or newer: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/.game: pyproject.toml .venv/pyvenv.cfg
	$(PY) -m pip install --quiet --disable-pip-version-check -e .
	@$(PY) -m compileall -q tienlen
	@touch $@

.venv/.dev: pyproject.toml .venv/pyvenv.cfg
	$(PY) -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	@$(PY) -m compileall -q tienlen
	@touch $@ .venv/.game

# Packages: see docs/packaging.md. Each has an environment of its own, .venv-*, which `clean` keeps.
.PHONY: app release-linux release-windows clean

app:
	$(PYTHON) packaging/build.py

release-linux release-windows: release-%:
	PYTHON="$(PYTHON)" bash packaging/$*/release.sh

clean:
	rm -rf build dist

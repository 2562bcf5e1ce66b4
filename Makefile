PYTHON ?= python3
BIN := .venv/bin
# pip compiles nothing, so without a cache each process of the tests would compile torch anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: test lint pytest demo bench lock

test: .venv/.installed
	@$(MAKE) --no-print-directory --jobs 2 lint pytest

lint: .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pytest: .venv/.installed
	$(BIN)/pytest --numprocesses 2 --dist worksteal

demo: .venv/.installed
	$(BIN)/slotwise demo

# Needs MultiWOZ, imported as in docs/performance.md. The first run trains five models.
MULTIWOZ ?= multiwoz-2.0
bench: .venv/.installed
	@$(BIN)/pip install --quiet --constraint requirements.lock --editable ".[bench]" >&2
	@$(BIN)/python -m benchmarks.speed "$(MULTIWOZ)" $(ARGS)

.venv/.installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --requirement requirements.lock
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

# Pins the newest versions that pyproject.toml allows, but for torch.
lock:
	$(PYTHON) -m venv --clear build/lock
	build/lock/bin/pip install --quiet torch==2.13.0 ".[train,text,postgresql,dev]"
	echo "# Development versions. Written by 'make lock'." > requirements.lock
	build/lock/bin/pip freeze --exclude slotwise | sed 's/+cpu$$//' \
		| grep -viE '^(nvidia|cuda|triton)' >> requirements.lock

PYTHON ?= python3
BIN := .venv/bin
CPU_TORCH = $(shell grep ^torch== requirements.lock)+cpu
# pip compiles nothing, so without a cache each process of the tests would compile torch anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: test lint pytest demo check-demo bench lock lowest

test: .venv/.installed
	@$(MAKE) --no-print-directory --jobs 2 lint pytest

lint: .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pytest: .venv/.installed
	$(BIN)/pytest --numprocesses 2 --dist worksteal

demo: .venv-demo/.installed
	.venv-demo/bin/slotwise demo

check-demo: .venv/.installed
	$(BIN)/slotwise test src/slotwise/cli/demo_project
	for project in examples/bookings/*/; do $(BIN)/slotwise test $$project || exit; done

# Needs MultiWOZ, imported as in docs/performance.md. The first run trains five models.
MULTIWOZ ?= multiwoz-2.0
bench: .venv/.installed
	@$(BIN)/pip install --quiet --constraint requirements.lock --editable ".[bench]" >&2
	@$(BIN)/python -m benchmarks.speed "$(MULTIWOZ)" $(ARGS)

# Only what chat needs. It is not pinned, since an older Mac has no wheels of the pinned versions.
.venv-demo/.installed: pyproject.toml
	$(PYTHON) -m venv .venv-demo
	.venv-demo/bin/pip install --quiet --no-compile --prefer-binary --editable .
	touch $@

# On Linux, the usual torch comes with gigabytes of CUDA. Without a CPU build, it will do.
.venv/.installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
ifeq ($(shell uname),Linux)
	$(BIN)/pip install --quiet --no-compile --no-deps $(CPU_TORCH) 2>/dev/null \
		|| $(BIN)/pip install --quiet --no-compile --no-deps --retries 1 $(CPU_TORCH) \
			--index-url https://download.pytorch.org/whl/cpu \
		|| echo "Found no CPU build of torch, so the usual one is installed."
endif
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

# Runs the tests on the oldest versions that pyproject.toml allows.
lowest:
	$(PYTHON) -m venv --clear build/lowest
	build/lowest/bin/pip install --quiet uv torch==2.13.0
	build/lowest/bin/uv pip compile --quiet pyproject.toml --resolution lowest-direct --no-annotate \
		--python build/lowest/bin/python --extra train --extra text --extra postgresql \
		| grep -viE '^(nvidia|cuda|triton|torch=)' > build/lowest/oldest.txt
	build/lowest/bin/pip install --quiet --constraint build/lowest/oldest.txt \
		--editable ".[train,text,postgresql,dev]"
	build/lowest/bin/pytest --numprocesses 2 --dist worksteal

PYTHON ?= python3
VENV ?= .venv
# A driver for CUDA 12 cannot run what CUDA 13 compiles, and CUDA 13 cannot compile for Volta.
GPU = { nvidia-smi; nvidia-smi --query-gpu=compute_cap --format=csv,noheader; } 2>/dev/null
CUDA ?= $(shell $(GPU) | grep -Eq 'CUDA Version: 12|^7\.[02]$$' && echo cu12 || echo cu13)
BIN = $(VENV)/bin
PYTEST = $(BIN)/pytest --numprocesses=auto --maxprocesses=16
INSTALLED = $(VENV)/installed-$(CUDA)

.PHONY: demo test test-slow test-compile other-gpus fit sweep soak switch-costs sanitize notebooks lint linters

demo: $(INSTALLED)
	$(BIN)/convk demo $(if $(IMAGE),"$(IMAGE)")

test: $(INSTALLED)
	$(PYTEST) -m "not slow"

test-slow: $(INSTALLED)
	$(PYTEST) -m slow

test-compile: $(INSTALLED)
	COMPILE_EVERY_CASE=1 $(PYTEST) -k spills

other-gpus: $(INSTALLED)
	$(BIN)/python -m tests.tools.other_gpus $(if $(RUN),--run)

fit: $(INSTALLED)
	$(BIN)/python -m tests.tools.fit_costs "$(TUNED)" $(if $(JUDGE),--judge "$(JUDGE)")

sweep soak: $(INSTALLED)
	$(BIN)/python -m tests.tools.$@

switch-costs: $(INSTALLED)
	$(BIN)/python -m tests.tools.switch_costs $(MODELS)

SANITIZED = $(BIN)/python -m tests.tools.sweep --members 1 --bare
sanitize: $(INSTALLED)
	@# The first run compiles on all cores.
	$(SANITIZED)
	compute-sanitizer --error-exitcode 1 --tool memcheck $(SANITIZED) --serial
	compute-sanitizer --error-exitcode 1 --tool racecheck $(SANITIZED) --serial

notebooks: $(INSTALLED)
	$(BIN)/python notebooks/execute.py

linters: $(INSTALLED)-lint

lint: linters
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@# mypy does not follow setuptools' package-dir, so it gets the tree as it is installed.
	rm -rf build/typed && mkdir -p build/typed
	cp -r numba_convk build/typed && cp -r tune configs build/typed/numba_convk
	cd build/typed && $(abspath $(BIN))/mypy --config-file $(CURDIR)/pyproject.toml --cache-dir $(CURDIR)/.mypy_cache numba_convk

$(INSTALLED)-lint: MORE = ,lint
$(INSTALLED) $(INSTALLED)-lint: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable '.[$(CUDA),test$(MORE)]'
	touch $(INSTALLED) $@

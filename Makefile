# Everything runs in the Python environment that is active.
PYTHON ?= python3
# Arm's suites, the networks and the tools that check them are kept beside the repository.
export TOSA_API_SHARED ?= $(abspath ../shared)
SHARED = $(TOSA_API_SHARED)
# Unpacked and generated suites; the full one takes 10 GB.
SUITES ?= build/suites
OLDEST_PYTHON ?= python3.10
NEWEST_PYTHON ?= python3.14

STAMP := build/installed-$(shell $(PYTHON) -c "import sys, zlib; print(zlib.crc32(sys.prefix.encode()))")
CYTHON_SOURCES = $(shell find tosa_api examples -name '*.pyx' -o -name '*.pxd' | grep -v _generated)
KERNEL_TESTS = tests/blocks/test_block_casts.py tests/blocks/test_block_products.py \
  $(patsubst %,tests/core/test_%.py,chains elementwise fourier movement plain_linear pools \
  reductions rescale resize tuned_linear)
SANITIZED = tests/eager/test_any_arguments.py tests/serial/test_fuzzers.py \
  tests/passes/test_pipeline.py $(patsubst %,tests/runtime/test_%.py,executor graphs threads)
PYTEST_SANITIZED = -m pytest --capture=sys --numprocesses 2
# QEMU is slow, so this leaves out the slowest.
EMULATED ?= tests/test_promises.py tests/blocks/test_block_casts.py \
  tests/runtime/test_networks.py::test_real_networks_give_their_stored_results \
  $(patsubst %,tests/runtime/test_%.py,control_flow graphs kernel pairs strides tails threads) \
  $(patsubst %,tests/core/test_%.py,elementwise fastmath fourier movement plain_linear pools \
  reductions rescale resize rules tuned_linear)
TESTBENCH := build/testbench
MODEL := "$(PYTHON) -m tosa_api reference-model"

.PHONY: build generate demo lint test bench conformance full-conformance executorch
.PHONY: testbench large-graph emulation aarch64 exhaustive fuzz sanitize sanitize-kernels races
.PHONY: damaged-files install-check clean

build: $(STAMP)-dev
	$(PYTHON) scripts/build_in_place.py --link

$(STAMP)-%: requirements/%.txt
	$(PYTHON) -m pip install --quiet --requirement $<
	mkdir -p build && touch $@

generate: $(STAMP)-dev
	$(PYTHON) scripts/generate_api.py

demo: build
	$(PYTHON) examples/demo.py build/demo

lint: $(STAMP)-dev
	$(PYTHON) scripts/generate_api.py --check
	$(PYTHON) -m ruff check .
	$(PYTHON) -m ruff format --check .
	$(PYTHON) -m cython_lint.cython_lint $(CYTHON_SOURCES)
	$(PYTHON) -m mypy
	$(PYTHON) -c "from importlinter.cli import lint_imports_command as lint; lint()" --no-cache

test: build $(STAMP)-test lint
	$(PYTHON) -m pytest --numprocesses 2 --dist loadfile

bench: build $(STAMP)-test $(STAMP)-bench
	mkdir -p $(SUITES)/models
	tar -xf $(SHARED)/models/more.tar.xz -C $(SUITES)/models
	$(PYTHON) benchmarks/networks.py --models $(SHARED)/models $(SUITES)/models $(if $(WRITE),--write)

conformance: build $(STAMP)-test
	mkdir -p $(SUITES)/1.0 $(SUITES)/cases
	tar -xf $(SHARED)/suites/tosa-1.0.tar.xz -C $(SUITES)/1.0
	tar -xf $(SHARED)/suites/tosa-0.80.tar.xz -C $(SUITES)/cases
	tar -xf $(SHARED)/suites/edge-cases.tar.xz -C $(SUITES)/cases
	$(PYTHON) $(SHARED)/tools/judge.py $(SUITES)/1.0 --command $(MODEL)
	$(PYTHON) $(SHARED)/tools/check_cases.py $(SUITES)/cases --command $(MODEL)
	mkdir -p $(SUITES)/block-scaled $(SUITES)/mx
	tar -xf $(SHARED)/suites/block-scaled.tar.xz -C $(SUITES)/block-scaled
	tar -xf $(SHARED)/suites/executorch-mx.tar.xz -C $(SUITES)/mx
	$(PYTHON) $(SHARED)/tools/judge.py $(SUITES)/block-scaled --command $(MODEL)
	$(PYTHON) $(SHARED)/tools/check_cases.py $(SUITES)/mx --command $(MODEL)
	$(PYTHON) tests/long/round_trip.py $(SUITES)/1.0
	rm -rf $(SUITES)/precise $(SUITES)/made
	$(PYTHON) -m tosa_api make-tests $(SUITES)/made
	$(PYTHON) $(SHARED)/tools/judge.py $(SUITES)/made --command $(MODEL)
	$(PYTHON) $(SHARED)/tools/check_verifier.py $(SUITES)/1.0
	$(PYTHON) tests/long/precise_suite.py $(SUITES)/1.0 $(SUITES)/precise
	TOSA_MODEL_NO_BACKTRACE=1 $(PYTHON) $(SHARED)/tools/judge.py $(SUITES)/precise --command tosa_reference_model

full-conformance: build $(STAMP)-test
	$(PYTHON) $(SHARED)/tools/full_conformance.py $(SUITES)/full --command $(MODEL)

executorch: build
	$(PYTHON) tests/long/executorch_check.py

# As a user has it: from a wheel, in a new environment that is not even activated.
testbench:
	rm -rf $(TESTBENCH)
	$(PYTHON) -m venv $(TESTBENCH)/environment
	$(TESTBENCH)/environment/bin/pip wheel --quiet --no-deps --wheel-dir $(TESTBENCH) .
	env -u PYTHONPATH $(TESTBENCH)/environment/bin/pip install --quiet $(TESTBENCH)/*.whl
	env -u PYTHONPATH $(MAKE) -C examples/verilator BUILD=$(abspath $(TESTBENCH)) \
	  TOSA_API=$(abspath $(TESTBENCH))/environment/bin/tosa-api

large-graph: build
	$(PYTHON) tests/long/large_graph.py

emulation:
	sh tests/emulation/run.sh

aarch64: $(STAMP)-dev
	PYTHON=$(PYTHON) sh tests/emulation/aarch64.sh -m pytest $(EMULATED)

exhaustive: build
	$(PYTHON) tests/long/sweep_fastmath.py
	TOSA_API_LEAK_CALLS=1000000 $(PYTHON) -m pytest tests/runtime/test_lifetime.py

fuzz: build $(STAMP)-test $(STAMP)-fuzz
	$(PYTHON) tests/fuzz/run.py

damaged-files: build
	mkdir -p $(SUITES)/1.0 $(SUITES)/cases
	tar -xf $(SHARED)/suites/tosa-1.0.tar.xz -C $(SUITES)/1.0
	tar -xf $(SHARED)/suites/tosa-0.80.tar.xz -C $(SUITES)/cases
	$(PYTHON) tests/fuzz/damaged_files.py $(SHARED)/models $(SUITES)/1.0 $(SUITES)/cases

sanitize: $(STAMP)-dev $(STAMP)-test
	TOSA_API_EXAMPLES=200 $(PYTHON) tests/fuzz/sanitized.py address $(PYTEST_SANITIZED) $(KERNEL_TESTS) $(SANITIZED)

sanitize-kernels: build $(STAMP)-test
	$(PYTHON) tests/fuzz/sanitized.py --portable-only --kernels-only address $(PYTEST_SANITIZED) $(KERNEL_TESTS)

races: $(STAMP)-dev
	$(PYTHON) tests/fuzz/sanitized.py --portable-only thread -m pytest --capture=sys tests/runtime/test_threads.py

install-check:
	$(PYTHON) tests/long/install_check.py $(OLDEST_PYTHON) $(NEWEST_PYTHON)

clean:
	rm -rf build
	find tosa_api -name '*.so' -delete

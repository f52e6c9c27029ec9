# `make right` and `make faulty` simulate the two designs. `make` sees that only the first passes.
TOSA_API ?= tosa-api
BUILD ?= build

.PHONY: check right faulty

check: right $(BUILD)/faulty/Vtestbench
	ulimit -c 0; ! $(BUILD)/faulty/Vtestbench > $(BUILD)/faulty.log 2>&1
	grep -E '^mismatch' $(BUILD)/faulty.log
	grep -Eo 'FAILED: .* results differ' $(BUILD)/faulty.log

right faulty: %: $(BUILD)/%/Vtestbench
	$<

$(BUILD)/%/Vtestbench: testbench.sv requantiser.sv oracle.cpp
	mkdir -p $(BUILD)
	verilator --binary --Mdir $(@D) -MAKEFLAGS -s -GFAULTY="1'b$(if $(filter faulty,$*),1,0)" \
	    -CFLAGS "$$($(TOSA_API) config --cflags)" -LDFLAGS "$$($(TOSA_API) config --libs)" \
	    testbench.sv requantiser.sv $(abspath oracle.cpp)

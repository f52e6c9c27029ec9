"""Faults of data movement, control flow, variables and validation."""

import numpy as np

from support.faults.device import Fault, fault
from tosa_api import DType, Op


@fault("https://github.com/webonnx/wonnx/issues/112", "transpose")
def transpose_inverts_permutation(call):
    """Only a permutation that is its own inverse is applied rightly."""
    return call.inputs[0].transpose(np.argsort(call.perms)).reshape(call.right.shape)


@fault("https://github.com/pytorch/pytorch/issues/170798", "pad")
def pad_value_passes_through_float(call):
    """An integer to pad with is held as a float, here fp32 for int32, and loses its low bits."""
    if call.in_type is DType.INT32:
        x, padding, value = call.inputs
        return call.again(x, padding, value.astype(np.float32).astype(np.int64).astype(np.int32))


@fault("https://github.com/tenstorrent/tt-metal/pull/56398", "scatter")
def scatter_has_16_bit_indices(call):
    """An index above 65535 wraps to a lower row."""
    values, indices, rows = call.inputs
    result = values.copy()
    result[np.arange(len(values))[:, None], indices % 65536] = rows
    return result


def passed_through(block):
    """For each output of a region that is one of its inputs, unchanged, that input's position."""
    found = {}
    for position, name in enumerate(block.outputs):
        while name in block.producers and block.producers[name].op is Op.IDENTITY:
            (name,) = block.producers[name].inputs
        if name in block.inputs:
            found[position] = block.inputs.index(name)
    return found


@fault("https://github.com/hw-native-sys/pypto/pull/2494", "while_loop")
def loop_copies_values_in_turn(call):
    """Carried values are copied back one by one, so a later copy can read a new value."""
    moves = {to: origin for to, origin in passed_through(call.body_graph).items() if origin < to}
    if moves:
        # It takes as many turns as it should, so that the fault cannot make it endless.
        right = values = call.inputs
        while call.device.run(call.cond_graph, right)[0].item():
            right, values = (call.device.run(call.body_graph, x) for x in (right, values))
            for to, origin in moves.items():
                values[to] = values[origin]
        return values


@fault("https://github.com/openvinotoolkit/openvino/pull/37247", "while_loop")
def loop_of_no_turns_loses_values(call):
    """A loop that never runs gives its body's unwritten outputs, not its inputs."""
    if not call.device.run(call.cond_graph, call.inputs)[0].item():
        return [np.zeros_like(x) for x in call.inputs]


@fault("https://github.com/hw-native-sys/pypto/pull/2484", "cond_if")
def branch_does_not_copy_its_input(call):
    """A result that the taken branch passes through unchanged is never written."""
    unwritten = passed_through(call.then_graph if call.inputs[0].item() else call.else_graph)
    return [np.zeros_like(x) if i in unwritten else x for i, x in enumerate(call.results)]


@fault("https://github.com/pytorch/executorch/pull/7779", "variable_read")
def variable_is_folded_as_constant(call):
    """A variable with an initial value is taken for a constant, so reads miss every write."""
    return call.device.initial[call.name]


@fault("https://github.com/pytorch/executorch/pull/7279", "variable_read")
def variable_is_not_initialised(call):
    """A variable's initial value is never loaded."""
    if call.right is call.device.initial[call.name]:
        return np.zeros_like(call.right)


clamp_accepts_reversed_bounds = Fault(
    ("clamp",),
    "An upper bound below the lower one is not refused.",
    "https://github.com/llvm/llvm-project/pull/134224",
    overlooks="bounds_reversed",
)
pool_accepts_large_padding = Fault(
    ("avg_pool2d", "max_pool2d"),
    "Padding as large as the kernel is not refused.",
    "https://github.com/llvm/llvm-project/pull/130052",
    overlooks="pad_too_large",
)
transpose_conv_accepts_large_cut = Fault(
    ("transpose_conv2d",),
    "Negative padding as large as the kernel is not refused.",
    "https://github.com/llvm/llvm-project/pull/133234",
    overlooks="out_pad_too_small",
)

"""The tuned convolutions and matrix products, against the plain ones."""

import os
import subprocess
import sys

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from support import steps_of
from support.kernel_checks import fenced, fenced_results
from support.linear_cases import (
    OPERATORS,
    TYPES,
    Case,
    between,
    by_numpy,
    is_integer,
    pick,
    random_case,
    values,
)

import tosa_api as tosa
from tosa_api.core import runtime

INT32_MAX = 2**31 - 1
#: tests/emulation/run.sh puts other tiles in place of the portable ones.
TILES = os.environ.get("TOSA_API_TEST_TILES", runtime.isa())
MULTIPLIES_BYTES = TILES not in ("portable", "avx2", "avx512")
ROUNDS = int(os.environ.get("TOSA_API_TEST_ROUNDS", "3"))


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except tosa.UnpredictableError as error:
        return str(error)


def assert_same(actual, expected, case):
    if isinstance(actual, str) or isinstance(expected, str):
        assert str(actual) == str(expected), case
    else:
        assert actual.dtype == expected.dtype, case
        assert np.array_equal(actual.astype("f8"), expected.astype("f8"), equal_nan=True), case


def check_eager(case):
    with tosa.kernels("reference"):
        expected = outcome(case)
    assert_same(outcome(case), expected, case)
    return expected


def check_graph(case, epilogue=lambda sums: sums, variables=1):
    """The first `variables` operands are the graph's inputs, and the others its constants."""
    inputs = case.operands[:variables]
    graph = tosa.trace(lambda *leading: epilogue(case(*leading)), *inputs)
    expected, *results = (
        outcome(lambda session: session.run(inputs)[0], tosa.Session(graph, **options))
        for options in ({"kernels": "reference"}, {"threads": 1}, {"threads": 3})
    )
    for result in results:
        assert_same(result, expected, case)
    return expected


def random_rescale(rng, sums):
    """Mostly a scale that spreads the sums over the output's range, sometimes any at all."""
    scale32 = sums.dtype == np.int32 and rng.random() < 0.85
    bits, count = 31 if scale32 else 15, pick(rng, 1, sums.shape[-1])
    out_dtype = pick(rng, np.int8, np.int8, np.int16, np.int32)
    fitting = bits + int(np.abs(sums).max()).bit_length() - (7 if out_dtype is np.int8 else 15)
    low, high = pick(rng, (fitting - 2, fitting), (fitting - 2, fitting), (28, 34), (2, 62))
    shift = np.clip(rng.integers(low, high + 1, count), 2, 62).astype(np.int8)
    multiplier = rng.integers(0, 2**bits, count).astype(np.int32 if scale32 else np.int16)
    if rng.random() < 0.3:
        multiplier[:] = 2 ** (bits - 1)  # many results then lie exactly halfway
    options = {
        "output_zp": pick(rng, -128, between(rng, -128, 127)) if out_dtype is np.int8 else 0,
        "rounding_mode": "DOUBLE_ROUND" if scale32 and rng.random() < 0.5 else "SINGLE_ROUND",
    }
    limits = sorted(between(rng, -128, 127) for _ in range(2))
    clamps = out_dtype is not np.int32 and rng.random() < 0.4

    def epilogue(x):
        x = tosa.rescale(x, multiplier, shift, out_dtype, **options)
        return tosa.clamp(x, *limits) if clamps else x

    return epilogue


def random_epilogue(rng, sums):
    if is_integer(sums.dtype):
        return random_rescale(rng, sums)
    return lambda x: tosa.clamp(x, -1.5, 6.0)


def check_all(rng, case):
    sums = check_eager(case)
    variables = between(rng, 1, 2) if "matmul" in case.operator else 1
    check_graph(case, random_epilogue(rng, sums), variables)


def convolution(rng, shape, outputs, types="int8", operator="conv2d", kernel=3, **options):
    input_type, weight_type, output_type = TYPES[types]
    weight_shape = (outputs, kernel, kernel, shape[-1])
    if operator == "depthwise_conv2d":
        weight_shape = (kernel, kernel, shape[-1], 1)
    operands = [values(rng, shape, input_type), values(rng, weight_shape, weight_type)]
    return Case(operator, [*operands, values(rng, outputs, np.int8).astype(output_type)], options)


@pytest.mark.parametrize("types", TYPES)
@pytest.mark.parametrize("operator", OPERATORS)
def test_random_layers(operator, types):
    for seed in range(ROUNDS * (6 if types == "int8" else 1)):
        rng = np.random.default_rng([seed, *operator.encode(), *types.encode()])
        check_all(rng, random_case(rng, operator, types))


@pytest.mark.parametrize("seed", range(4 * ROUNDS))
def test_layers_that_suit_winograd(seed):
    rng = np.random.default_rng(seed)
    shape = (between(rng, 1, 3), between(rng, 7, 20), between(rng, 7, 20), between(rng, 16, 50))
    zeros = {name: pick(rng, 0, -128, 127) for name in ("input_zp", "weight_zp")}
    pad = [between(rng, 0, 2) for _ in range(4)]
    check_all(rng, convolution(rng, shape, between(rng, 16, 40), pad=pad, **zeros))


@pytest.mark.parametrize("types", ["fp32", "fp16", "bf16"])
@pytest.mark.parametrize("seed", range(2 * ROUNDS))
def test_floats_that_suit_winograd(seed, types):
    rng = np.random.default_rng(seed)
    shape = (between(rng, 1, 3), between(rng, 9, 24), between(rng, 9, 24), between(rng, 16, 50))
    pad = [between(rng, 0, 2) for _ in range(4)]
    case = convolution(rng, shape, between(rng, 16, 90), types, pad=pad)
    expected = "winograd_float" if max(pad) < 2 else "tiles_float"
    assert kernel_names(case, lambda x: x) == [expected]
    for special in (0, np.inf, np.nan):
        case.operands[0].flat[rng.integers(0, case.operands[0].size, 3)] = special
        case.operands = [fenced(one) for one in case.operands]
        with fenced_results():
            check_all(rng, case)
    case.options["local_bound"] = True
    assert kernel_names(case, lambda x: x) == ["tiles_float"]


@pytest.mark.parametrize("others", [1, 0.04, 1e-4, 0])
@pytest.mark.parametrize("heavy", [np.s_[0], np.s_[:, 2], np.s_[2, 0]])
def test_winograd_keeps_the_bound_where_a_filters_weight_falls_on_padding(heavy, others):
    rng = np.random.default_rng(0)
    x, weight = np.float32(rng.normal(size=(2, 16, 9, 9, 16)))
    weight, gains = weight[:, :3, :3].copy(), np.full((3, 3, 1), others, np.float32)
    gains[heavy] = 1
    weight[5] *= gains

    def convolve(x, weight):
        return tosa.conv2d(x, weight, np.float32([0]), pad=(1, 1, 1, 1))

    def exactly(x, weight):
        windows = sliding_window_view(np.pad(x, [(0, 0), (1, 1), (1, 1), (0, 0)]), (3, 3), (1, 2))
        return np.einsum("nyxcij,oijc->nyxo", windows.astype(float), weight)

    bound = exactly(np.full_like(x, abs(x).max()), abs(weight))
    assert (abs(convolve(x, weight) - exactly(x, weight)) <= 16 * 2.0**-24 * bound).all()


def test_winograd_does_not_overflow_where_the_sums_do_not():
    case = convolution(np.random.default_rng(0), (1, 12, 12, 16), 16, "fp32")
    case.operands[0][:], case.operands[1][:] = 2.0**127, 2.0**-10
    assert np.isfinite(check_graph(case)).all()


@pytest.mark.parametrize("types", ["fp16", "bf16"])
@pytest.mark.parametrize("rows", [1, 2, 7, 12])
def test_few_rows_keep_their_weights_narrow(rows, types):
    rng = np.random.default_rng(rows)
    for outputs in (5, 40, 300):
        case = convolution(rng, (rows, 1, 1, 77), outputs, types, kernel=1)
        check_all(rng, case)
    assert kernel_names(case, lambda x: x) == ["tiles_narrow"] or TILES == "portable"


@pytest.mark.parametrize("types", ["int8", "int16", "fp32", "fp16"])
@pytest.mark.parametrize(
    ("operator", "shape", "outputs", "kernel"),
    [
        ("conv2d", (1, 2, 1700, 16), 16, 3),  # a row is several bands
        ("conv2d", (1, 5, 5, 900), 20, 3),  # deep sums
        ("conv2d", (40, 3, 3, 8), 300, 1),  # several groups of panels
        ("depthwise_conv2d", (2, 30, 41, 170), 170, 5),
        ("depthwise_conv2d", (1, 19, 19, 4), 4, 19),  # more taps than an int16 sum may have
    ],
)
def test_layers_of_many_blocks(operator, shape, outputs, kernel, types):
    rng = np.random.default_rng(0)
    check_all(rng, convolution(rng, shape, outputs, types, operator, kernel, pad=[kernel // 2] * 4))


@pytest.mark.parametrize("types", ["int8", "fp32"])
@pytest.mark.parametrize("operator", ["conv2d", "depthwise_conv2d"])
def test_enormous_pads_strides_and_dilations(operator, types):
    rng, far = np.random.default_rng(0), INT32_MAX
    for options in (
        {"pad": [far] * 4, "dilation": [far] * 2},
        {"pad": [far, far - 1, far, far - 1], "stride": [far] * 2},
    ):
        case = convolution(rng, (1, 4, 4, 8), 8, types, operator, **options)
        assert len(np.unique(check_eager(case))) > 8


@pytest.mark.parametrize("dtype", [np.int8, np.int16])
@pytest.mark.parametrize("depth", [255, 256, 257, 513, 131071, 131072])
def test_the_largest_sums(depth, dtype):
    a = np.full((1, 1, depth), np.iinfo(dtype).min, dtype)
    exact = depth * np.iinfo(dtype).min ** 2
    result = check_eager(Case("matmul", [a, a.reshape(1, -1, 1)], {}))
    assert isinstance(result, str) if depth == 131072 else result.item() == exact
    b = np.full((1, depth, 1), 255 if dtype is np.int16 else 127, dtype)
    check_eager(Case("matmul", [a, b], {}))


@pytest.mark.parametrize("room", [0, 1])
@pytest.mark.parametrize("types", ["int8", "int16"])
def test_a_bias_at_the_limit(types, room):
    case = convolution(np.random.default_rng(1), (1, 6, 6, 5), 9, types)
    case.operands[2][:] = 0
    largest = int(case()[..., 4].max())
    case.operands[2][4] = 2 ** (31 if types == "int8" else 47) - largest - room
    assert isinstance(check_eager(case), str) == (room == 0)
    fused = check_graph(case, lambda x: tosa.rescale(x, np.int16([12345]), 40, np.int16))
    assert isinstance(fused, str) == (room == 0)


@pytest.mark.parametrize("shift", [2, 9, 31])
@pytest.mark.parametrize("excess", [0, 1])
@pytest.mark.parametrize("sign", [1, -1])
def test_a_fused_rescale_checks_its_input(sign, excess, shift):
    edge = sign * (2 ** (shift - 1) - (sign > 0) + excess)
    x, weight = np.zeros((1, 1, 5, 1), np.int8), np.zeros((9, 1, 1, 1), np.int8)
    case = Case("conv2d", [x, weight, np.int32([0] * 8 + [edge])], {})
    result = check_graph(case, lambda sums: tosa.rescale(sums, 77, shift, np.int8))
    assert isinstance(result, str) == bool(excess)


@pytest.mark.parametrize("output_zp", [-128, 5])
@pytest.mark.parametrize("mode", ["SINGLE_ROUND", "DOUBLE_ROUND"])
@pytest.mark.parametrize("shift", [24, 32, 33, 38, 42, 45, 47, 54, 55, 62])
def test_a_fused_rescale_is_exact_where_its_result_changes(shift, mode, output_zp):
    """Each channel's middle sum gives a product that is as near a half as many draws could find."""
    rng, draws = np.random.default_rng(shift), 200_000
    second = (mode == "DOUBLE_ROUND" and shift > 31) << 30
    steps = rng.integers(-1, 1, draws) if shift > 54 else rng.integers(-128, 128, draws)
    edges = (2 * steps + 1 << shift - 1) - np.where(steps < 0, -second, second)
    sums = edges // rng.integers(2**30 + 2**27, 2**31 - 2**27, draws)
    usable = (abs(sums) > 9) & (abs(sums) < 2**31 - 2**16) if shift > 24 else abs(sums) >= 0
    edges, sums = edges[usable], np.where(sums == 0, 1, sums)[usable]
    multipliers = np.clip((2 * edges + sums) // (2 * sums), 0, INT32_MAX)
    nearest = np.argsort(abs(sums * multipliers - edges) / np.maximum(abs(sums), 200))[:200]
    sums, multipliers = sums[nearest], multipliers[nearest]
    x = np.int8([-2, -1, 0, 1, 2, 127, -128]).reshape(1, 1, 7, 1)
    case = Case("conv2d", [x, np.ones((200, 1, 1, 1), np.int8), sums.astype(np.int32)], {})
    options = {"output_zp": output_zp, "rounding_mode": mode}
    scales = multipliers.astype(np.int32), np.full(200, shift, np.int8)
    found = check_graph(case, lambda sums: tosa.rescale(sums, *scales, np.int8, **options))
    sums = sums + x
    exact = sums * multipliers + (1 << shift - 1) + np.where(sums < 0, -second, second) >> shift
    assert np.array_equal(found, np.clip(exact + output_zp, -128, 127))
    assert (found[0, 0, 1] != found[0, 0, 3]).any()


@pytest.mark.parametrize("operator", ["conv2d", "depthwise_conv2d"])
def test_a_channel_with_a_vast_bias_and_a_tiny_scale(operator):
    case = convolution(np.random.default_rng(5), (1, 6, 6, 20), 20, "int8", operator)
    case.operands[2][[3, 17]] = 2**30 + 12345, -(2**29)
    shifts = np.int8([57 if channel in (3, 17) else 40 for channel in range(20)])
    found = check_graph(case, lambda x: tosa.rescale(x, [2**30 + 7] * 20, shifts, np.int8))
    assert (found[..., 3] == 8).all() and (found[..., 17] == -4).all()


@pytest.mark.parametrize("seed", range(20 * ROUNDS))
def test_depthwise_layers_of_bytes(seed):
    """Pixels that merge, channels in slices, rows in spans, and one to four outputs for a line."""
    rng = np.random.default_rng(seed)
    channels = pick(rng, 2, 3, 8, 12, 16, 24, 40, 64, 96, 144, 200, 330)
    kernel = [pick(rng, 3, 3, 3, 1, 2, 4, 5, 7, 9) for _ in "yx"]
    stride, dilation = ([pick(rng, 1, 1, 1, 2, 3) for _ in "yx"] for _ in "sd")
    outputs = between(rng, 1, 9), pick(rng, 1, 6, 7, 16, 48, 9000 // channels)
    size, pad = [], []
    for count, taps, step, gap in zip(outputs, kernel, stride, dilation, strict=True):
        span = (count - 1) * step + (taps - 1) * gap + 1
        before = min(pick(rng, 0, 1, 1, 5), span - 1)
        size.append(max(span - before - pick(rng, 0, 1, 4), 1))
        pad += [before, span - before - size[-1]]
    x = values(rng, (pick(rng, 1, 2), *size, channels), np.int8)
    operands = [x, values(rng, (*kernel, channels, 1), np.int8), values(rng, channels, np.int16)]
    options = {"pad": pad, "stride": stride, "dilation": dilation, "weight_zp": 0}
    operands[2], options["input_zp"] = operands[2].astype(np.int32), between(rng, -128, 127)
    case = Case("depthwise_conv2d", [fenced(one) for one in operands], options)
    with fenced_results():
        assert np.array_equal(case(), by_numpy(case))
        check_all(rng, case)


@pytest.mark.parametrize("nan_mode", ["PROPAGATE", "IGNORE"])
@pytest.mark.parametrize("operator", ["conv2d", "depthwise_conv2d", "transpose_conv2d"])
@pytest.mark.parametrize("operand", [0, 1])
def test_infinities_and_nans_stay_where_they_belong(operand, operator, nan_mode):
    options = {"stride": (2, 2)} if "transpose" in operator else {"pad": [1] * 4}
    case = convolution(np.random.default_rng(2), (1, 6, 6, 5), 5, "fp32", operator, **options)
    case.operands[operand].flat[[0, 43]] = np.inf, np.nan
    assert 0 < np.isfinite(check_eager(case)).mean() < 1
    result = check_graph(case, lambda x: tosa.clamp(x, -1.0, 6.0, nan_mode=nan_mode))
    assert np.isnan(result).any() == (nan_mode == "PROPAGATE")


def test_floats_do_not_depend_on_the_thread_count():
    rng = np.random.default_rng(3)
    a, b = (rng.standard_normal(shape, np.float32) for shape in [(1, 67, 900), (1, 900, 75)])
    graph = tosa.trace(lambda a: tosa.matmul(a, b), a)
    one, *others = (tosa.Session(graph, threads=n).run([a])[0] for n in (1, 2, 5))
    assert all(np.array_equal(one, other) for other in others)
    np.testing.assert_allclose(one, a.astype("f8") @ b, atol=1e-3)


@pytest.mark.parametrize("types", ["int8", "int16", "fp32", "fp16"])
@pytest.mark.parametrize("operator", OPERATORS)
def test_nothing_beyond_a_tensor_is_touched(operator, types):
    for seed in range(2 * ROUNDS):
        case = random_case(np.random.default_rng([seed, *types.encode()]), operator, types)
        expected = by_numpy(case).astype(case().dtype)
        case.operands = [fenced(operand) for operand in case.operands]
        with fenced_results():
            found = case()
        assert_same(found, expected, case)


def kernel_names(case, epilogue, variables=1):
    inputs = case.operands[:variables]
    session = tosa.Session(tosa.trace(lambda *leading: epilogue(case(*leading)), *inputs))
    return [step.kernel.name for step in steps_of(session)]


@pytest.mark.parametrize("types", TYPES)
@pytest.mark.parametrize("operator", ["conv2d", "depthwise_conv2d", "transpose_conv2d"])
def test_every_type_is_one_tuned_step_with_its_epilogue(operator, types):
    case = convolution(np.random.default_rng(0), (1, 6, 6, 6), 6, types, operator)
    integer = is_integer(case.operands[0].dtype)

    def epilogue(x):
        return tosa.clamp(tosa.rescale(x, np.int16([999]), 20, np.int8) if integer else x, 0, 6)

    method = "depthwise" if operator == "depthwise_conv2d" else "tiles"
    kind = "int" if integer else "float"
    if method == "depthwise" and types in ("int8", "int4") and MULTIPLIES_BYTES:
        kind = "bytes"
    assert kernel_names(case, epilogue) == [f"{method}_{kind}"]


@pytest.mark.parametrize("types", ["int8", "int16", "fp32", "bf16"])
@pytest.mark.parametrize("operator", ["matmul", "matmul_t"])
@pytest.mark.parametrize("sizes", [(1, 70, 2061), (2, 2055, 13), (1030, 67, 1)])
def test_thin_products(sizes, operator, types):
    rng, dtype, (rows, depth, columns) = np.random.default_rng(4), TYPES[types][0], sizes
    shape = (2, depth, columns) if operator == "matmul" else (2, columns, depth)
    options = {"A_zp": -128, "B_zp": 127} if types == "int8" else {}
    case = Case(
        operator, [values(rng, (2, rows, depth), dtype), values(rng, shape, dtype)], options
    )
    sums = check_eager(case)
    assert kernel_names(case, random_epilogue(rng, sums), 2)[0].startswith("thin")
    for _ in range(ROUNDS):
        check_graph(case, random_epilogue(rng, sums), 2)


def test_this_instruction_set_takes_winograd_unless_it_multiplies_bytes():
    case = convolution(np.random.default_rng(0), (1, 12, 12, 16), 16)
    expected = "tiles_int" if MULTIPLIES_BYTES else "winograd_int"
    assert kernel_names(case, lambda x: x) == [expected]


@pytest.mark.parametrize("isa", [isa for isa in runtime.supported_isas() if isa != runtime.isa()])
def test_every_other_instruction_set(isa):
    command = [sys.executable, "-m", "pytest", "-qx", __file__, "-k", "not instruction_set"]
    environment = os.environ | {"TOSA_API_ISA": isa, "TOSA_API_TEST_ROUNDS": "2"}
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout

"""Fast paths agree with the plain kernels, for every attribute that the spec has."""

import itertools
import random
from dataclasses import replace

import numpy as np
import pytest
from codegen.core import Core
from codegen.honours import beyond_kernel, beyond_types, beyond_view
from codegen.load import load_spec
from codegen.source import SpecError
from support import ROOT
from support.any_calls import Caller, arrays_of, call, traced
from support.spec_calls import OURS, SPEC, WITH_EXAMPLES

import tosa_api as tosa
from tosa_api import Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api.ir.builder import default_fields
from tosa_api.ir.honours import Honours
from tosa_api.ir.records import Operator

NATIVE = [op for op in WITH_EXAMPLES if SCHEMAS[op].meaning in ("scalar", "kernel")]


def variations(op):
    """Each public attribute that has a default, with other values."""
    yield {}
    for field in SCHEMAS[op].attributes:
        values = []
        if field.enum:
            values = list(field.enum)
        elif field.kind == "bool":
            values = [False, True]
        elif isinstance(field.default, int | float):
            values = [field.default + 1, field.default - 1]
        elif isinstance(field.default, tuple):
            values = [tuple(one + 1 for one in field.default) or (1,)]
        yield from ({field.name: value} for value in values if not field.private)


def outcome(graph, inputs, kernels):
    try:
        return tosa.Session(graph, kernels=kernels).run(inputs)
    except tosa.TosaError as error:
        return str(error)


def check_graph(graph, inputs):
    tuned, plain = (outcome(graph, inputs, kernels) for kernels in ("tuned", "reference"))
    if isinstance(plain, str):
        assert tuned == plain
        return
    for got, expected in zip(arrays_of(tuned), arrays_of(plain), strict=True):
        if "float" in expected.dtype.name:
            got, expected = got.astype(np.float64), expected.astype(np.float64)
            scale = np.abs(expected[np.isfinite(expected)]).max(initial=0)
            np.testing.assert_allclose(got, expected, rtol=2**-7, atol=1e-5 * scale)
        else:
            np.testing.assert_array_equal(got, expected)


@pytest.mark.parametrize("op", NATIVE, ids=lambda op: op.name)
def test_each_attribute_means_the_same_to_tuned_and_plain(op):
    source, compared = random.Random(op.value), 0
    for change, _ in itertools.product(variations(op), range(4)):
        caller = Caller(source, op, sizes=(1, 2, 3, 5, 9, 17, 33))
        caller.tame, caller.step = True, lambda: source.choice([1, 1, 2])
        arguments = caller.valid() | change
        try:
            graph, inputs = traced(op, arguments, source)
        except tosa.TosaError:
            continue
        check_graph(graph, inputs)
        compared += 1
    assert compared


@pytest.mark.parametrize("scaling", list(variations(Op.RESCALE)), ids=str)
@pytest.mark.parametrize("shift", [31, 33])
def test_each_attribute_means_the_same_in_an_epilogue(scaling, shift):
    """The sums hold ties of both signs, and reach both ends of int8."""
    x = np.arange(-128, 128).astype(np.int8).reshape(1, 16, 16, 1)
    weight = np.int8([1, 3, 9, -16]).reshape(4, 1, 1, 1)

    def scaled(sums):
        operands = {"input": sums, "multiplier": 1 << 30, "shift": shift, "out_dtype": np.int8}
        return call(Op.RESCALE, operands | scaling)[0]

    def layer(x):
        return scaled(tosa.conv2d(x, weight, np.int32([0])))

    functions = [layer, lambda x: scaled(tosa.cast(x, np.int32))]
    for change, bounds in itertools.product(variations(Op.CLAMP), [(-128, 127), (-100, 90)]):
        functions.append(lambda x, b=bounds, c=change: tosa.clamp(layer(x), *b, **c))
    for function in functions:
        try:
            graph = tosa.trace(function, x)
        except (tosa.ValidationError, tosa.UnsupportedError):
            continue
        check_graph(graph, [x])


def test_every_tuned_kernel_of_a_standard_operator_states_what_it_honours():
    tuned = Core.read(ROOT / "tosa_api/core").tuned
    for op in SPEC.ops.values():
        if (
            op.kernel
            and op.kernel.name in tuned
            and Op[op.name] in OURS
            and not (op.fold or op.map)
        ):
            assert op.traits.honours is not None, op.name


def test_a_new_attribute_that_shapes_the_result_is_not_thereby_honoured():
    entry = """
  STEPPED:
    doc: A slice whose plain kernel reads `step` by itself.
    inputs: {input: {type: T}}
    attributes: {start: {type: ints}, size: {type: int}, step: {type: int, default: 1}}
    outputs: {output: {type: T, shape: [size // step]}}
    types: *movable
    view: size == input.shape[0]
    kernel: {name: slice, struct: PerAxisArgs, values: start}
"""
    path = ROOT / "api_spec.yaml"
    op = load_spec(path, path.read_text(encoding="utf-8") + entry).ops["STEPPED"]
    assert [one.text for one in beyond_kernel(op)] == ["step != 1"]
    assert "(step != 1)" in [one.text for one in beyond_view(op)]


def test_every_standard_row_is_one_that_its_tuned_kernel_takes():
    for op in SPEC.ops.values():
        standard = tuple(row for row in op.rows if row.since.name in ("0.80", "0.90", "1.0", "1.1"))
        assert Op[op.name] not in OURS or not beyond_types(replace(op, rows=standard)), op.name


def test_a_branch_cannot_gain_a_field_that_the_executor_would_ignore():
    path = ROOT / "api_spec.yaml"
    text = path.read_text(encoding="utf-8").replace("[then_graph, else_graph]\n", "[then_graph]\n")
    with pytest.raises(SpecError, match=r"COND_IF .* stays `pending`"):
        load_spec(path, text)


def test_honours_needs_defaults_and_known_members():
    def operator(**fields):
        return Operator(Op.RESCALE, (), (), default_fields(Op.RESCALE) | fields)

    honours = Honours("scale32 rounding_mode SINGLE_ROUND")
    assert honours(operator()) and honours(operator(scale32=False))
    assert not honours(operator(per_channel=True))
    assert not honours(operator(rounding_mode=tosa.RoundingMode.DOUBLE_ROUND))

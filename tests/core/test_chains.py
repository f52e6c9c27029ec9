"""Broadcasts, blocks and fused chains: seeded properties of the tuned elementwise engine."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT
from support.elementwise_support import BF16, assert_same, sample

import tosa_api as tosa
from tosa_api.core import runtime

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
seeds = st.integers(0, 2**32)
SHAPES = [(), (7,), (3, 5000), (5000, 3), (70, 2, 33), (9, 130, 7), (2,) * 12, (3, 1, 1100, 2, 5)]
SHAPES += [(3, 1023), (3, 1025), (2, 300, 131)]


def stretched(rng, shape):
    """A shape that broadcasts to this one."""
    chance = rng.choice([0, 0.3, 0.6, 1])
    return tuple(1 if rng.random() < chance else extent for extent in shape)


@seeded
@given(seeds, st.sampled_from(SHAPES), st.sampled_from([np.int8, np.int16, BF16, "f4", np.int64]))
def test_any_broadcast(seed, shape, dtype):
    rng = np.random.default_rng(seed)
    operands = [sample(rng, kind, stretched(rng, shape)) for kind in (np.bool_, dtype, dtype)]
    assert_same(tosa.select(*operands), np.where(*operands))


def rescale_step(target, multiplier, shift, **options):
    return lambda a, b: tosa.rescale(a, multiplier, shift, target, **options)


def per_channel_step(a, b):
    channels = np.arange(a.shape[-1] if a.shape else 1, dtype=np.int32)
    return tosa.rescale(a, (1 << 30) + channels * 99_991, np.int8(31 + channels % 4), np.int32)


def through_a_table(a, b):
    narrow = tosa.rescale(a, 1_518_500_250, 35, np.int8, output_zp=-7)
    looked_up = tosa.table(narrow, (np.arange(256) * 37).astype(np.int8))
    return tosa.rescale(looked_up, 1_105_433_820, 22, np.int32, input_zp=11)


def through_a_reshape(a, b):
    flat = tosa.reshape(a, (-1,))
    return tosa.reshape(tosa.maximum(flat, -99), a.shape)


EITHER_STEPS = [
    tosa.add,
    tosa.sub,
    tosa.mul,
    tosa.minimum,
    through_a_reshape,
    lambda a, b: tosa.abs(a),
    lambda a, b: tosa.select(tosa.greater(a, b), a, tosa.negate(b)),
]
INTEGER_STEPS = [
    per_channel_step,
    through_a_table,
    rescale_step(np.int32, 1_300_000_000, 33, rounding_mode="DOUBLE_ROUND"),
    rescale_step(np.int32, 1 << 30, 25),
    lambda a, b: tosa.cast(tosa.cast(a, np.int16), np.int32),
    lambda a, b: tosa.mul(a, b, shift=9),
]
FLOAT_STEPS = [lambda a, b: tosa.clamp(a, -4, 60), lambda a, b: tosa.reciprocal(a)]


def outcome(graph, inputs, **options):
    """The results, or what was unpredictable."""
    try:
        return tosa.Session(graph, **options).run(inputs)
    except tosa.UnpredictableError as error:
        return str(error)


def random_program(rng, steps, length):
    """A function that reuses its values at random, and returns some of them."""
    choices = [(steps[rng.integers(len(steps))], *rng.geometric(0.4, 2)) for _ in range(length)]
    kept = sorted({length, *rng.integers(1, length + 1, 2)})

    def program(*inputs):
        values = list(inputs)
        for step, a, b in choices:
            values.append(step(values[-a % len(values)], values[-b % len(values)]))
        return [values[len(inputs) - 1 + index] for index in kept]

    return program


@seeded
@given(seeds, st.sampled_from(SHAPES[1:]), st.sampled_from([np.int32, np.int32, "f2", BF16, "f4"]))
def test_fused_chains_agree_with_the_plain_kernels(seed, shape, dtype):
    rng = np.random.default_rng(seed)
    shape = shape if len(shape) < 7 else shape[:6]
    shapes = [stretched(rng, shape), stretched(rng, shape), shape]
    if dtype is np.int32:
        reach = 2 ** rng.choice([5, 12, 31])
        inputs = [rng.integers(-reach, reach, each, dtype) for each in shapes]
    else:
        inputs = [sample(rng, dtype, each) for each in shapes]
    steps = EITHER_STEPS + (INTEGER_STEPS if dtype is np.int32 else FLOAT_STEPS)
    graph = tosa.trace(random_program(rng, steps, int(rng.integers(2, 12))), *inputs)
    expected = outcome(graph, inputs, kernels="reference")
    actual = outcome(graph, inputs, threads=int(rng.integers(1, 4)))
    if isinstance(expected, str):
        # Fusion reorders independent operators, so of several that fail, either may be named.
        assert isinstance(actual, str)
        assert actual == expected or actual.partition(":")[0] != expected.partition(":")[0]
        return
    for one, other in zip(actual, expected, strict=True):
        assert_same(one, other)


def test_a_chain_with_more_live_values_than_the_stack_holds():
    def program(x):
        terms = [tosa.mul(x, k) for k in range(1, 31)]
        total = terms.pop()
        while terms:
            total = tosa.add(total, terms.pop())
        return total

    values = np.arange(70_001, dtype=np.int32)
    (actual,) = tosa.Session(tosa.trace(program, values), threads=3).run([values])
    assert_same(actual, values * 465)


def test_a_chain_rounds_after_every_step():
    values = np.full(100, 2048, np.float16)
    graph = tosa.trace(lambda x: tosa.sub(tosa.add(x, 1), x), values)
    assert not tosa.Session(graph).run([values])[0].any()


@pytest.mark.parametrize("isa", [isa for isa in runtime.supported_isas() if isa != runtime.isa()])
def test_the_other_instruction_sets(isa):
    names = ("elementwise", "fastmath", "rescale", "chains")
    files = [Path(__file__).with_name(f"test_{name}.py") for name in names]
    files += [
        ROOT / f"tests/runtime/test_{name}.py"
        for name in ("row_groups", "pairs", "tails", "strides")
    ]
    command = [sys.executable, "-m", "pytest", "-qx", "-k", "not reference and not other_instr"]
    result = subprocess.run(
        [*command, *files], env=os.environ | {"TOSA_API_ISA": isa}, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout

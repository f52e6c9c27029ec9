"""What operators.py times: each operator at a realistic size, in its main types."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

import tosa_api as tosa

Array = NDArray[Any]
BF16, FP8 = ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn
INTEGERS = (np.int8, np.int16, np.int32)
FLOATS = (np.float16, BF16, np.float32)
SIZES = (np.int8, np.float16, np.float32)
SQUARE = (1000, 1000)
IMAGE = (1, 128, 128, 64)


@dataclass(frozen=True)
class Input:
    """Stands for a random tensor, which is made only if its case runs."""

    shape: Sequence[int]
    dtype: Any
    low: float = -100
    high: float = 100
    distinct: bool = False  # each row is a permutation

    def make(self, rng: np.random.Generator) -> Array:
        values = rng.uniform(self.low, self.high, self.shape)
        if self.distinct:
            values = values.argsort()
        return values > 0 if self.dtype is np.bool_ else values.astype(self.dtype)


@dataclass(frozen=True)
class Case:
    operator: str
    detail: str
    inputs: Sequence[Input]
    ours: Callable[..., Any]
    numpy: Callable[..., Any] | None  # makes a new contiguous array of the same type
    limit: float = 1.5  # the ratio to NumPy that we aim to stay under

    @property
    def name(self) -> str:
        last = self.inputs[-1 if self.operator == "select" else 0]
        shape = "x".join(map(str, last.shape))
        return f"{self.operator} {np.dtype(last.dtype).name} {shape} {self.detail}".strip()


def case(
    operator: str,
    inputs: Sequence[Input],
    *arguments: Any,
    numpy: Callable[..., Any] | None = None,
    detail: str = "",
    **keywords: Any,
) -> Case:
    function = partial(getattr(tosa, operator), **keywords) if keywords else getattr(tosa, operator)
    ours = (lambda *tensors: function(*tensors, *arguments)) if arguments else function
    return Case(operator, detail, inputs, ours, numpy)


# By operator: how many tensors it takes, their types and range, and NumPy's function.
ELEMENTWISE: dict[str, tuple[int, Sequence[Any], tuple[float, float], Any]] = {
    "abs": (1, (np.int32, *FLOATS), (-100, 100), np.abs),
    "add": (2, FLOATS, (-100, 100), np.add),
    "arithmetic_right_shift": (2, INTEGERS, (0, 8), np.right_shift),
    "bitwise_and": (2, INTEGERS, (-100, 100), np.bitwise_and),
    "bitwise_not": (1, INTEGERS, (-100, 100), np.invert),
    "bitwise_or": (2, INTEGERS, (-100, 100), np.bitwise_or),
    "bitwise_xor": (2, INTEGERS, (-100, 100), np.bitwise_xor),
    "ceil": (1, FLOATS, (-100, 100), np.ceil),
    "clz": (1, (np.int32,), (0, 1e6), None),
    "cos": (1, FLOATS, (-10, 10), np.cos),
    "equal": (2, (np.int32, *FLOATS), (-100, 100), np.equal),
    "erf": (1, FLOATS, (-4, 4), None),
    "exp": (1, FLOATS, (-8, 8), np.exp),
    "floor": (1, FLOATS, (-100, 100), np.floor),
    "greater": (2, (np.int32, *FLOATS), (-100, 100), np.greater),
    "greater_equal": (2, (np.int32, *FLOATS), (-100, 100), np.greater_equal),
    "identity": (1, SIZES, (-100, 100), np.copy),
    "intdiv": (2, (np.int32,), (1, 1e4), np.floor_divide),
    "log": (1, FLOATS, (0.1, 100), np.log),
    "logical_and": (2, (np.bool_,), (-1, 1), np.logical_and),
    "logical_left_shift": (2, INTEGERS, (0, 8), np.left_shift),
    "logical_not": (1, (np.bool_,), (-1, 1), np.logical_not),
    "logical_or": (2, (np.bool_,), (-1, 1), np.logical_or),
    "logical_right_shift": (2, INTEGERS, (0, 8), np.right_shift),
    "logical_xor": (2, (np.bool_,), (-1, 1), np.logical_xor),
    "maximum": (2, (np.int32, *FLOATS), (-100, 100), np.maximum),
    "minimum": (2, (np.int32, *FLOATS), (-100, 100), np.minimum),
    "mul": (2, INTEGERS, (-100, 100), partial(np.multiply, dtype=np.int32)),
    "negate": (1, INTEGERS + FLOATS, (-100, 100), np.negative),
    "pow": (2, FLOATS, (0.1, 4), np.power),
    "reciprocal": (1, FLOATS, (0.1, 100), np.reciprocal),
    "rsqrt": (1, FLOATS, (0.1, 100), lambda x: np.reciprocal(np.sqrt(x))),
    "sigmoid": (1, FLOATS, (-8, 8), None),
    "sin": (1, FLOATS, (-10, 10), np.sin),
    "sub": (2, (np.int32, *FLOATS), (-100, 100), np.subtract),
    "tanh": (1, FLOATS, (-4, 4), np.tanh),
}


def elementwise() -> Iterator[Case]:
    yield replace(case("add", [Input((16,), np.int32)] * 2, numpy=np.add), limit=2)
    yield replace(case("add", [Input(SQUARE, np.int32)] * 2, numpy=np.add), limit=1.1)
    for operator, (count, dtypes, limits, numpy) in ELEMENTWISE.items():
        for dtype in dtypes:
            yield case(operator, [Input(SQUARE, dtype, *limits)] * count, numpy=numpy)
    for dtype in FLOATS:
        yield case("mul", [Input(SQUARE, dtype)] * 2, numpy=np.multiply)
    for shape in ((1, 1000), (1000, 1), (1, 1)):
        inputs = [Input(SQUARE, np.float32), Input(shape, np.float32)]
        yield case("add", inputs, numpy=np.add, detail=f"with {shape}")
    for dtype in (np.int8, np.int16, *FLOATS):
        yield case("clamp", [Input(SQUARE, dtype)], 0, 6, numpy=partial(np.clip, a_min=0, a_max=6))
    for dtype in SIZES:
        yield case("select", [Input(SQUARE, np.bool_), *[Input(SQUARE, dtype)] * 2], numpy=np.where)


def conversions() -> Iterator[Case]:
    pairs = [(np.float32, t) for t in (np.int8, np.int32, np.float16, BF16, FP8)]
    for pair in [*pairs, (np.int32, np.int8), (np.int8, np.bool_)]:
        for source, target in (pair, pair[::-1]):
            rounds = source is np.float32 and target in INTEGERS
            yield case(
                "cast",
                [Input(SQUARE, source)],
                target,
                numpy=lambda x, t=target, r=rounds: (np.rint(x) if r else x).astype(t),
                detail=f"to {np.dtype(target).name}",
            )
    for source, target in ((np.int32, np.int8), (np.int8, np.int32), (np.int16, np.int16)):
        for count in (1, IMAGE[3]):
            detail = f"to {np.dtype(target).name}, {count} scales"
            scales = [1_500_000_000] * count, [33] * count
            yield case("rescale", [Input(IMAGE, source)], *scales, out_dtype=target, detail=detail)
    table = np.arange(-128, 128, dtype=np.int8)[::-1].copy()
    yield case("table", [Input(SQUARE, np.int8)], table, numpy=lambda x: table.take(x.view("u1")))
    yield case("table", [Input(SQUARE, np.int16, -3e4, 3e4)], np.arange(513, dtype=np.int16))


def products() -> Iterator[Case]:
    layers = [
        ("conv2d", (1, 28, 28, 64), (64, 3, 3, 64), 64),
        ("conv2d", (1, 28, 28, 128), (128, 1, 1, 128), 128),
        ("conv3d", (1, 8, 14, 14, 32), (32, 3, 3, 3, 32), 32),
        ("depthwise_conv2d", (1, 56, 56, 128), (3, 3, 128, 1), 128),
        ("transpose_conv2d", (1, 28, 28, 64), (32, 2, 2, 64), 32),
    ]
    types = [(np.int8, np.int8, np.int32), *((t, t, t) for t in FLOATS)]
    for operator, shape, kernel, channels in layers:
        keywords = {"stride": (2, 2)} if operator == "transpose_conv2d" else {}
        for dtypes in types:
            sizes = zip((shape, kernel, (channels,)), dtypes, strict=True)
            inputs = [Input(size, dtype, -4, 4) for size, dtype in sizes]
            yield case(operator, inputs, detail=f"by {kernel}", **keywords)
    for dtype in (np.int8, *FLOATS):
        inputs = [Input((4, 256, 256), dtype, -4, 4)] * 2
        yield case("matmul", inputs, numpy=np.matmul if dtype is np.float32 else None)
        yield case("matmul_t", inputs)


def images() -> Iterator[Case]:
    for dtype in (np.int8, np.int16, *FLOATS, FP8):
        for operator, method in (("avg_pool2d", np.mean), ("max_pool2d", np.max)):
            window = {"kernel": (3, 3), "stride": (2, 2), "pad": (1, 0, 1, 0)}
            yield case(operator, [Input(IMAGE, dtype)], detail="3x3, stride 2", **window)
            yield case(
                operator,
                [Input((16, 7, 7, 1280), dtype)],
                kernel=(7, 7),
                numpy=lambda x, f=method: f(x, (1, 2)).astype(x.dtype, copy=False),
                detail="global",
            )
    for operator in ("avg_pool2d_adaptive", "max_pool2d_adaptive"):
        yield case(operator, [Input(IMAGE, np.int8)], kernel=(2, 2), stride=(2, 2), detail="2x2")
    doubled = (4, 2, 4, 2), (-1, -1), (1, 1)
    for dtype in (np.int8, np.float16, np.float32):
        for shape in ((1, 64, 64, 64), (1, 288, 288, 3), (1, 500, 500, 1)):
            inputs = [Input(shape, dtype)]
            yield case("resize", inputs, *doubled, "BILINEAR", detail="bilinear, doubled")
            yield case(
                "resize",
                inputs,
                *doubled,
                "NEAREST",
                numpy=lambda x: x.repeat(2, 2).repeat(2, 1),
                detail="nearest, doubled",
            )
    for signals in ((1, 1024, 1024), (1024, 32, 32), (2048, 1, 512), (16, 32, 32)):
        part = Input(signals, np.float32)
        yield case("fft2d", [part] * 2, False, numpy=lambda a, b: np.fft.fft2(a + 1j * b))
        yield case("rfft2d", [part], numpy=np.fft.rfft2)


def reductions() -> Iterator[Case]:
    table: list[tuple[str, Sequence[Any], Any]] = [
        ("reduce_all", (np.bool_,), np.all),
        ("reduce_any", (np.bool_,), np.any),
        ("reduce_max", INTEGERS + FLOATS, np.max),
        ("reduce_min", (np.int8, np.float32), np.min),
        ("reduce_product", FLOATS, np.prod),
        ("reduce_sum", (np.int32,), partial(np.sum, dtype=np.int32)),
        ("reduce_sum", FLOATS, np.sum),
        ("argmax", (np.int8, np.int16, *FLOATS), np.argmax),
        ("argmin", (np.int8, np.float32), np.argmin),
    ]
    for operator, dtypes, numpy in table:
        limits = (0.99, 1.01) if operator == "reduce_product" else (-100, 100)
        for dtype in dtypes:
            for shape, axis in ((SQUARE, 0), (SQUARE, 1), ((50_000, 20), 1), ((1_000_000,), 0)):
                inputs, peer = [Input(shape, dtype, *limits)], partial(numpy, axis=axis)
                yield case(operator, inputs, axis, numpy=peer, detail=f"axis {axis}")


def layouts(dtype: Any) -> Iterator[Case]:
    for shape, perms in (
        ((1024, 1024), (1, 0)),
        ((1, 3, 577, 577), (0, 2, 3, 1)),
        ((1, 577, 577, 3), (0, 3, 1, 2)),
        (IMAGE, (0, 3, 1, 2)),
        ((21, 128, 12, 32), (0, 2, 1, 3)),
    ):
        inputs, numpy = [Input(shape, dtype)], lambda x, p=perms: x.transpose(p).copy()
        yield case("transpose", inputs, perms, numpy=numpy, detail=str(perms))
    for shape in (SQUARE, (333_333, 3)):
        x, (rows, columns) = Input(shape, dtype), shape
        for axis in (0, 1):
            detail, flip = f"axis {axis}", lambda x, a=axis: np.flip(x, a).copy()
            yield case("reverse", [x], axis, numpy=flip, detail=detail)
            yield Case(
                "concat",
                detail,
                [x, x],
                lambda *parts, a=axis: tosa.concat(parts, a),
                lambda *parts, a=axis: np.concatenate(parts, a),
            )
        yield case("pad", [x], (1, 1, 1, 1), numpy=partial(np.pad, pad_width=1))
        yield case("slice", [x], (1, 1), (rows - 1, columns - 1), numpy=lambda x: x[1:, 1:].copy())
        yield case("tile", [x], (1, 2), numpy=partial(np.tile, reps=(1, 2)))
    yield case("reshape", [Input(SQUARE, dtype)], (-1,), numpy=np.ndarray.flatten)
    for rows, channels in ((4000, 256), (1_000_000, 1)):
        values = Input((1, rows, channels), dtype)
        indices = Input((1, rows), np.int32, distinct=True)
        yield case("gather", [values, indices], numpy=lambda x, i: x.take(i[0], 1))
        yield case("row_gather", [values, indices], 1)
        yield case("scatter", [values, indices, values], numpy=scatter)


def scatter(values: Array, indices: Array, updates: Array) -> Array:
    result = values.copy()
    result[0, indices[0]] = updates[0]
    return result


def all_cases() -> list[Case]:
    families = [elementwise(), conversions(), products(), images(), reductions()]
    cases = [item for family in [*families, *map(layouts, SIZES)] for item in family]
    return sorted(cases, key=lambda item: item.operator)

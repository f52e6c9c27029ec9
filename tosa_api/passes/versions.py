"""Rewrites the operators whose form or meaning differs in the version being written.

Each rule replaces an operator by others that compute the same, or raises UnsupportedError. A rule
that has nothing to change keeps the operator, and leaves it to that version's own checks.
"""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from tosa_api._generated.dtypes import BITS
from tosa_api._generated.enums import DType, NanPropagationMode, Op, RoundingMode
from tosa_api.errors import UnsupportedError
from tosa_api.ir.builder import default_fields
from tosa_api.ir.honours import NAN_MODES, RESCALING, Honours
from tosa_api.ir.records import Block, Operator
from tosa_api.ir.rewriter import with_regions
from tosa_api.passes.version_rewriter import VersionRewriter
from tosa_api.serial.tables import Dialect
from tosa_api.serial.write_block import blaming

_HALVES = (DType.FP16, DType.BF16)


def convert(block: Block, dialect: Dialect, done: dict[int, Block] | None = None) -> Block:
    """A valid block, in the terms of another version."""
    done = {} if done is None else done
    if id(block) not in done:
        new = VersionRewriter(block, dialect)
        for operator in new:
            converted = with_regions(operator, lambda region: convert(region, dialect, done))
            with blaming(new.place):
                new.begin(converted)
                rule, honours = _RULES.get(operator.op, (None, None))
                if rule and honours and honours(operator):
                    rule(new, converted)
                else:
                    new.keep(converted)
        done[id(block)] = new.converted()
    return done[id(block)]


def _convolution(new: VersionRewriter, operator: Operator) -> None:
    """Old versions give an fp32 sum of 16-bit floats as fp32, and new ones in the input's type."""
    x, weight, bias, *zero_points = operator.inputs
    (out,) = operator.outputs
    wide = new.dtype(x) in _HALVES and operator.fields["acc_type"] == DType.FP32
    if not wide or new.has_row(operator) or new.dtype(x) != new.dtype(weight):
        new.keep(operator)
    elif new.dtype(out) == DType.FP32:
        inputs = [new.cast(x, DType.FP32), new.cast(weight, DType.FP32), bias]
        inputs += [new.cast(one, DType.FP32) for one in zero_points]
        new.keep(operator._replace(inputs=tuple(inputs)))
    elif new.dialect.old:
        inputs, total = [x, weight, new.cast(bias, DType.FP32)], new.new(out, DType.FP32)
        new.keep(operator._replace(inputs=(*inputs, *zero_points), outputs=(total,)))
        new.cast(total, new.dtype(out), out)
    else:
        new.keep(operator)


def _fully_connected(new: VersionRewriter, operator: Operator) -> None:
    if operator.op in new.dialect.layouts:
        return new.keep(operator)
    x, weight, *others = operator.inputs
    (out,) = operator.outputs
    is_int48 = new.dtype(out) == DType.INT48
    if is_int48 and (
        out in new.old.outputs or any(r.op != Op.RESCALE for r in new.old.readers.get(out, ()))
    ):
        raise UnsupportedError(
            "that version lacks the operator, and RESHAPE has no int48 form for the result of "
            "a 1x1 CONV2D; only a result that goes to RESCALE can be converted"
        )
    images = [new.reshape(one, _as_image(new, one)) for one in (x, weight)]
    result = new.declare(new.stem, _as_image(new, out), new.dtype(out))
    fields = default_fields(Op.CONV2D) | {"acc_type": new.dtype(out)}
    _convolution(new, Operator(Op.CONV2D, (*images, *others), (result,), fields, new.location))
    if is_int48:
        new.lifted[out] = result
    else:
        new.reshape(result, new.sizes(out), out)


def _as_image(new: VersionRewriter, matrix: str) -> tuple[int | None, ...]:
    rows, columns = new.sizes(matrix)
    return rows, 1, 1, columns


def _rescale(new: VersionRewriter, operator: Operator) -> None:
    x, *others = operator.inputs
    (out,) = operator.outputs
    if x in new.lifted:
        result = new.new(new.lifted[x], new.dtype(out))
        _rescale(new, operator._replace(inputs=(new.lifted[x], *others), outputs=(result,)))
        new.reshape(result, new.sizes(out), out)
        return
    if new.tensors[x].shape == ():
        operator = operator._replace(fields={**operator.fields, "per_channel": False})
    unsigned = operator.fields["input_unsigned"] + operator.fields["output_unsigned"]
    narrow = max(BITS[new.dtype(x)], BITS[new.dtype(out)]) <= 16
    if new.dialect.old or unsigned <= narrow:
        new.keep(operator)
    else:
        _split_unsigned(new, operator)


def _split_unsigned(new: VersionRewriter, operator: Operator) -> None:
    """Move an unsigned side into a RESCALE of its own, which only shifts the range."""
    x, multiplier, shift, input_zp, output_zp = operator.inputs
    (out,) = operator.outputs
    if operator.fields["input_unsigned"] and (zero_point := _signed_zero_point(new, input_zp)):
        signed = new.new(x)
        _shift_range(new, x, signed, from_unsigned=True)
        inputs = (signed, multiplier, shift, zero_point, output_zp)
        new.keep(operator._replace(inputs=inputs), input_unsigned=False)
    elif operator.fields["output_unsigned"] and (zero_point := _signed_zero_point(new, output_zp)):
        signed = new.new(out)
        inputs = (x, multiplier, shift, input_zp, zero_point)
        new.keep(operator._replace(inputs=inputs, outputs=(signed,)), output_unsigned=False)
        _shift_range(new, signed, out, from_unsigned=False)
    else:
        raise UnsupportedError(
            "that version forbids an unsigned side next to another, or to int32 or int48, "
            "and a uint16 with zero point 0 has no signed form"
        )


def _signed_zero_point(new: VersionRewriter, name: str) -> str | None:
    if name not in new.constants:
        return None
    half = 1 << BITS[new.dtype(name)] - 1
    value = int(new.constants[name][0]) % (2 * half) - half
    return (
        new.number(value, new.dtype(name)) if new.dtype(name) == DType.INT8 or not value else None
    )


def _shift_range(new: VersionRewriter, x: str, out: str, *, from_unsigned: bool) -> None:
    dtype = new.dtype(x)
    zero_points = [new.number(-1 << BITS[dtype] - 1, dtype), new.number(0, dtype)]
    one = [new.number(1 << 30, DType.INT32), new.number(30, DType.INT8)]
    new.add(
        Op.RESCALE,
        [x, *one, *(zero_points if from_unsigned else reversed(zero_points))],
        [out],
        scale32=True,
        rounding_mode=RoundingMode.SINGLE_ROUND,
        per_channel=False,
        input_unsigned=from_unsigned,
        output_unsigned=not from_unsigned,
    )


def _reshape(new: VersionRewriter, operator: Operator) -> None:
    """Arm's tools take a -1 only while the input's size is unknown."""
    (x, shape), (out,) = operator.inputs, operator.outputs
    stated, sizes = new.constants.get(shape), new.tensors[x].shape
    if not isinstance(stated, tuple) or -1 not in stated or sizes is None or None in sizes:
        return new.keep(operator)
    rest = math.prod(size or 0 for size in sizes) // -math.prod(stated)
    explicit = tuple(rest if size == -1 else size for size in stated)
    new.tensors[out] = new.tensors[out]._replace(shape=explicit)
    new.keep(operator._replace(inputs=(x, new.shape(shape, explicit))))


def _argmax(new: VersionRewriter, operator: Operator) -> None:
    """Old versions pick the last NaN and new ones the first, so find a NaN in the reversed axis."""
    (x,), (out,), axis = operator.inputs, operator.outputs, operator.fields["axis"]
    ignores = operator.fields["nan_mode"] == NanPropagationMode.IGNORE
    if ignores or not new.loses(operator, "last_nan") or not new.has_row(operator):
        return new.keep(operator)
    native = {"axis": axis, "last_nan": not operator.fields["last_nan"]}
    sizes = new.sizes(x)
    length = sizes[axis]
    if length is None:
        raise UnsupportedError("the versions choose different NaNs, and the axis has no known size")
    forward, backward, flipped = new.new(out), new.new(out), new.new(x)
    new.add(Op.ARGMAX, [x], [forward], **native)
    new.add(Op.REVERSE, [x], [flipped], axis=axis)
    new.add(Op.ARGMAX, [flipped], [backward], **native)
    no_nan = new.declare(new.stem, (*sizes[:axis], 1, *sizes[axis + 1 :]), DType.BOOL)
    new.add(Op.REDUCE_ALL, [new.each(Op.EQUAL, x, x)], [no_nan], axis=axis)
    nan_index = new.each(Op.SUB, length - 1, backward)
    new.each(Op.SELECT, new.reshape(no_nan, new.sizes(out)), forward, nan_index, out=out)


def _logical_shift(new: VersionRewriter, operator: Operator) -> None:
    """Old versions allow counts up to 31 for every width, as new ones do for int32."""
    (x, count), (out,) = operator.inputs, operator.outputs
    bits = BITS[new.dtype(x)]
    if not new.loses(operator, "count_to_31"):
        return new.keep(operator)
    if count in new.constants and new.constants[count].max() < bits:
        return new.keep(operator, count_to_31=False)
    wide = new.each(Op.BITWISE_AND, new.cast(x, DType.INT32), (1 << bits) - 1)
    new.cast(new.each(operator.op, wide, new.cast(count, DType.INT32)), new.dtype(out), out)


def _pow(new: VersionRewriter, operator: Operator) -> None:
    """Old versions follow C's pow, but for 0 ** 0; new ones need a finite, positive base."""
    (x, y), (out,) = operator.inputs, operator.outputs
    if not new.loses(operator, "any_base"):
        return new.keep(operator)
    if x in new.constants and y in new.constants:
        base, exponent = (new.constants[one].astype(np.float32) for one in (x, y))
        if np.isfinite(base).all() and np.isfinite(exponent).all() and (base > 0).all():
            return new.keep(operator, any_base=False)
    each = new.each
    magnitude = _power_of_magnitude(new, x, y)
    whole = each(Op.EQUAL, each(Op.FLOOR, y), y)
    halved = each(Op.MUL, y, 0.5)
    odd = each(Op.LOGICAL_AND, whole, each(Op.GREATER, halved, each(Op.FLOOR, halved)))
    negative = each(Op.GREATER, 0, x)
    minus = each(Op.LOGICAL_OR, negative, each(Op.GREATER, 0, each(Op.RECIPROCAL, x)))  # -0 too
    flipped = each(Op.MUL, magnitude, -1)
    signed = each(Op.SELECT, each(Op.LOGICAL_AND, minus, odd), flipped, magnitude)
    finite_negative = each(Op.LOGICAL_AND, negative, each(Op.GREATER, x, -math.inf))
    no_root = each(Op.LOGICAL_AND, finite_negative, each(Op.LOGICAL_NOT, whole))
    each(Op.SELECT, no_root, math.nan, signed, out=out)


def _power_of_magnitude(new: VersionRewriter, x: str, y: str) -> str:
    each = new.each
    base = each(Op.ABS, x)
    base_fits = each(Op.LOGICAL_AND, each(Op.GREATER, base, 0), each(Op.GREATER, math.inf, base))
    exponent_fits = each(Op.GREATER, math.inf, each(Op.ABS, y))
    power = each(Op.POW, each(Op.SELECT, base_fits, base, 1), each(Op.SELECT, exponent_fits, y, 1))
    # Beyond POW's domain the result is 0, infinity or NaN, which exp(y * log(x)) gives exactly,
    # except that C makes 1 of any power of 1, and of anything else to the power 0.
    limit = each(Op.EXP, each(Op.MUL, y, each(Op.LOG, base)))
    nonzero = each(Op.LOGICAL_NOT, each(Op.EQUAL, base, 0))
    zeroth = each(Op.LOGICAL_AND, each(Op.EQUAL, y, 0), nonzero)
    is_one = each(Op.LOGICAL_OR, each(Op.EQUAL, base, 1), zeroth)
    ordinary = each(Op.LOGICAL_AND, base_fits, exponent_fits)
    return each(Op.SELECT, ordinary, power, each(Op.SELECT, is_one, 1, limit))


def _dim(new: VersionRewriter, operator: Operator) -> None:
    (out,) = operator.outputs
    shape = () if new.dialect.version == "0.80" else (1,)
    new.tensors[out] = new.tensors[out]._replace(shape=shape)
    new.keep(operator)


def _divide_shapes(new: VersionRewriter, operator: Operator) -> None:
    """0.90 rounds toward zero; 1.1 rounds down, and takes nothing negative."""
    other = Op.DIV_SHAPE if operator.op == Op.DIV_FLOOR_SHAPE else Op.DIV_FLOOR_SHAPE
    if operator.op in new.dialect.layouts or other not in new.dialect.layouts:
        return new.keep(operator)
    if other == Op.DIV_FLOOR_SHAPE and not new.natural.issuperset(operator.inputs):
        raise UnsupportedError(
            "that version lacks the operator, and its operands may be negative, "
            "which DIV_FLOOR_SHAPE does not allow"
        )
    new.keep(operator._replace(op=other, fields=default_fields(other)))


_RULES: dict[Op, tuple[Callable[[VersionRewriter, Operator], None], Honours]] = {
    **dict.fromkeys(
        (Op.CONV2D, Op.CONV3D, Op.DEPTHWISE_CONV2D, Op.TRANSPOSE_CONV2D),
        (_convolution, Honours("pad out_pad stride dilation acc_type local_bound")),
    ),
    **dict.fromkeys(
        (Op.LOGICAL_LEFT_SHIFT, Op.LOGICAL_RIGHT_SHIFT), (_logical_shift, Honours("count_to_31"))
    ),
    **dict.fromkeys((Op.DIV_SHAPE, Op.DIV_FLOOR_SHAPE), (_divide_shapes, Honours())),
    Op.FULLY_CONNECTED: (_fully_connected, Honours("acc_type")),
    Op.RESCALE: (_rescale, Honours(RESCALING)),
    Op.RESHAPE: (_reshape, Honours()),
    Op.ARGMAX: (_argmax, Honours(f"axis last_nan {NAN_MODES}")),
    Op.POW: (_pow, Honours("any_base")),
    Op.DIM: (_dim, Honours("axis")),
}

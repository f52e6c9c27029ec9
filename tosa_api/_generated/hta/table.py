# Generated from hta_spec.yaml by scripts/generate_api.py. Do not edit.
# ruff: noqa: B018, I001
"""Each operator's body, and what its operands must be."""

import math

import tosa_api as tosa
from tosa_api import layers
from tosa_api._generated.hta.enums import Op, Padding
from tosa_api._typing import Array
from tosa_api.hta._bodies import arithmetic
from tosa_api.hta._bodies import convert
from tosa_api.hta._bodies import host
from tosa_api.hta._bodies import images
from tosa_api.hta._bodies import linear
from tosa_api.hta._bodies import lookups
from tosa_api.hta._bodies import movement
from tosa_api.hta._bodies import normalize
from tosa_api.hta._bodies import regions
from tosa_api.hta._bodies import windows
from tosa_api.hta._entry import Entry, Operand, Variant
from tosa_api.hta._ranged import Ranged


def _body_of_INPUT(inputs: list[Array]) -> object:
    return inputs


_INPUT = Entry(
    inputs=(
        Operand(name='inputs', form='tensor', optional=True, many=True),
    ),
    fixed_outputs=0,
    most_outputs=None,
    body=_body_of_INPUT,
    reads=['inputs'],
    role='input',
)


def _body_of_OUTPUT(inputs: list[Array]) -> object:
    return inputs


_OUTPUT = Entry(
    inputs=(
        Operand(name='inputs', form='tensor', optional=True, many=True),
    ),
    fixed_outputs=0,
    most_outputs=None,
    body=_body_of_OUTPUT,
    reads=['inputs'],
    role='output',
)


def _body_of_QuantizeINPUT_f_to_8(inputs: list[Array], mins: list[float], maxes: list[float], flags: list[int]) -> object:
    return convert.graph_inputs(inputs, mins, maxes, flags)


_QuantizeINPUT_f_to_8 = Entry(
    inputs=(
        Operand(name='inputs', form='tensor', optional=True, many=True),
        Operand(name='mins', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), optional=True, many=True),
        Operand(name='maxes', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), optional=True, many=True),
        Operand(name='flags', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, many=True),
    ),
    fixed_outputs=0,
    most_outputs=None,
    body=_body_of_QuantizeINPUT_f_to_8,
    reads=['inputs', 'mins', 'maxes', 'flags'],
    interleaved=True,
    role='input',
)


def _body_of_DequantizeOUTPUT_8tof(inputs: list[Ranged]) -> object:
    return convert.graph_outputs(inputs)


_DequantizeOUTPUT_8tof = Entry(
    inputs=(
        Operand(name='inputs', form='quantized', type='uint8', optional=True, many=True),
        Operand(name='inputs_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), optional=True, many=True),
        Operand(name='inputs_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), optional=True, many=True),
    ),
    fixed_outputs=0,
    most_outputs=None,
    body=_body_of_DequantizeOUTPUT_8tof,
    reads=['inputs'],
    interleaved=True,
    role='output',
)


def _body_of_Const(value: Array) -> object:
    return value


_Const = Entry(
    inputs=(
        Operand(name='value', form='tensor'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Const,
    reads=['value'],
    role='constant',
)


def _body_of_Nop(inputs: list[Array]) -> object:
    return inputs


_Nop = Entry(
    inputs=(
        Operand(name='inputs', form='tensor', optional=True, many=True),
    ),
    fixed_outputs=0,
    most_outputs=None,
    body=_body_of_Nop,
    reads=['inputs'],
)


def _body_of_Sink() -> None:
    None


_Sink = Entry(
    inputs=(
        Operand(name='inputs', form='tensor', optional=True, many=True),
    ),
    fixed_outputs=0,
    most_outputs=0,
    body=_body_of_Sink,
    reads=[],
)


def _body_of_Variable(inputs: list[Array]) -> object:
    return inputs


_Variable = Entry(
    inputs=(
        Operand(name='inputs', form='tensor', many=True),
    ),
    fixed_outputs=0,
    most_outputs=None,
    body=_body_of_Variable,
    reads=['inputs'],
    role='variable',
)


def _body_of_Assign(variables: list[Array], values: list[Array]) -> object:
    return host.assign(variables, values)


_Assign = Entry(
    inputs=(
        Operand(name='variables', form='tensor', many=True),
        Operand(name='values', form='tensor', many=True),
    ),
    fixed_outputs=0,
    most_outputs=None,
    body=_body_of_Assign,
    reads=['variables', 'values'],
    interleaved=True,
    role='assign',
)


def _body_of_OemNode(inputs: list[Array]) -> object:
    return host.oem(inputs)


_OemNode = Entry(
    inputs=(
        Operand(name='inputs', form='tensor', many=True),
    ),
    fixed_outputs=0,
    most_outputs=None,
    body=_body_of_OemNode,
    reads=['inputs'],
)


def _body_of_Convert_to(input: Array) -> object:
    return input


_Convert_to = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='uint8'),
        Operand(name='front', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
        Operand(name='left', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
        Operand(name='right', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
        Operand(name='top_bottom', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Convert_to,
    reads=['input'],
)


def _body_of_Convert_from(input: Array) -> object:
    return input


_Convert_from = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='uint8'),
        Operand(name='front', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
        Operand(name='left', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
        Operand(name='right', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
        Operand(name='top_bottom', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Convert_from,
    reads=['input'],
)


_PreFree = Entry(
    inputs=(
    ),
    fixed_outputs=0,
    most_outputs=0,
    refused="it only manages the DSP's memory, and nnlib never executes it",
)


_QuantizedFakeConcat_8 = Entry(
    inputs=(
    ),
    fixed_outputs=0,
    most_outputs=0,
    refused="it only arranges the DSP's memory; QuantizedConcat_8 joins values",
)


_FillPadding_8 = Entry(
    inputs=(
    ),
    fixed_outputs=0,
    most_outputs=0,
    refused="borders exist only in the DSP's memory; pack_d32 can fill them",
)


_PPrintWithPadding_8 = Entry(
    inputs=(
    ),
    fixed_outputs=0,
    most_outputs=0,
    refused="borders exist only in the DSP's memory; PPrint_8 prints the values",
)


def _body_of_Check(input: Array, reference: Array) -> None:
    host.same(input, reference)


_Check = Entry(
    inputs=(
        Operand(name='input', form='tensor'),
        Operand(name='reference', form='tensor'),
    ),
    fixed_outputs=0,
    most_outputs=0,
    body=_body_of_Check,
    reads=['input', 'reference'],
)


def _body_of_Close_f(input: Array, reference: Array, tolerance: float) -> None:
    host.close_floats(input, reference, tolerance)


_Close_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='reference', form='tensor', type='float32'),
        Operand(name='tolerance', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True, default=0.07),
    ),
    fixed_outputs=0,
    most_outputs=0,
    body=_body_of_Close_f,
    reads=['input', 'reference', 'tolerance'],
)


def _body_of_Close_quint8(input: Array, reference: Array) -> None:
    host.close_integers(input, reference)


_Close_quint8 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='uint8'),
        Operand(name='reference', form='tensor', type='uint8'),
    ),
    fixed_outputs=0,
    most_outputs=0,
    body=_body_of_Close_quint8,
    reads=['input', 'reference'],
)


def _body_of_Close_int32(input: Array, reference: Array) -> None:
    host.close_integers(input, reference)


_Close_int32 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='int32'),
        Operand(name='reference', form='tensor', type='int32'),
        Operand(name='offset_index', form='unread', optional=True),
    ),
    fixed_outputs=0,
    most_outputs=0,
    body=_body_of_Close_int32,
    reads=['input', 'reference'],
)


def _body_of_Close_qint32(input: Array, reference: Array) -> None:
    host.close_integers(input, reference)


_Close_qint32 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='int32'),
        Operand(name='reference', form='tensor', type='int32'),
    ),
    fixed_outputs=0,
    most_outputs=0,
    body=_body_of_Close_qint32,
    reads=['input', 'reference'],
)


def _body_of_Close_q_quint8(input: Ranged, reference: Ranged, tolerance: float) -> None:
    host.close_values(input, reference, tolerance)


_Close_q_quint8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='reference', form='quantized', type='uint8'),
        Operand(name='reference_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='reference_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='tolerance', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True, default=0.07),
        Operand(name='error_ratio', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True, replaces='tolerance'),
    ),
    fixed_outputs=0,
    most_outputs=0,
    body=_body_of_Close_q_quint8,
    reads=['input', 'reference', 'tolerance'],
)


def _body_of_Close(input: Ranged, reference: Array, excess: float, share: float) -> None:
    host.close_codes(input, reference, excess, share)


_Close = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='reference', form='tensor', type='float32'),
        Operand(name='excess', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0.2),
        Operand(name='share', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True, default=0.05),
    ),
    fixed_outputs=0,
    most_outputs=0,
    body=_body_of_Close,
    reads=['input', 'reference', 'excess', 'share'],
)


def _body_of_Close_16tof(input: Ranged, reference: Array, excess: float) -> None:
    host.close_codes(input, reference, excess)


_Close_16tof = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='int16'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='reference', form='tensor', type='float32'),
        Operand(name='excess', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), optional=True, default=2.5),
    ),
    fixed_outputs=0,
    most_outputs=0,
    body=_body_of_Close_16tof,
    reads=['input', 'reference', 'excess'],
)


def _body_of_PPrint_8(input: Array, axis: int, start: int, stop: int | None) -> None:
    host.show(input, axis, start, stop)


_PPrint_8 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='uint8'),
        Operand(name='axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=-1),
        Operand(name='start', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
        Operand(name='stop', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True),
    ),
    fixed_outputs=0,
    most_outputs=0,
    body=_body_of_PPrint_8,
    reads=['input', 'axis', 'start', 'stop'],
)


def _body_of_PPrint_32(input: Array, axis: int, start: int, stop: int | None) -> None:
    host.show(input, axis, start, stop)


_PPrint_32 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='int32'),
        Operand(name='axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=-1),
        Operand(name='start', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
        Operand(name='stop', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True),
    ),
    fixed_outputs=0,
    most_outputs=0,
    body=_body_of_PPrint_32,
    reads=['input', 'axis', 'start', 'stop'],
)


def _body_of_PPrint_f(input: Array, axis: int, start: int, stop: int | None) -> None:
    host.show(input, axis, start, stop)


_PPrint_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=-1),
        Operand(name='start', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
        Operand(name='stop', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True),
    ),
    fixed_outputs=0,
    most_outputs=0,
    body=_body_of_PPrint_f,
    reads=['input', 'axis', 'start', 'stop'],
)


def _body_of_Quantize(input: Array, output_min: float, output_max: float) -> object:
    return convert.to_uint8(input, output_min, output_max)


_Quantize = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Quantize,
    reads=['input', 'output_min', 'output_max'],
)


def _body_of_Quantize_16(input: Array, output_min: float, output_max: float) -> object:
    return convert.to_int16(input, output_min, output_max, least=1e-05)


_Quantize_16 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Quantize_16,
    reads=['input', 'output_min', 'output_max'],
)


def _body_of_Quantize_int32(input: Array, output_min: float, output_max: float) -> object:
    return convert.to_int32(input, output_min, output_max)


_Quantize_int32 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Quantize_int32,
    reads=['input', 'output_min', 'output_max'],
)


def _body_of_AutoQuantize(input: Array) -> object:
    return convert.measured(input)


_AutoQuantize = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='front', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
        Operand(name='left', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
        Operand(name='right', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
        Operand(name='top_bottom', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_AutoQuantize,
    reads=['input'],
)


def _body_of_QuantizeForTest(input: Array) -> object:
    return convert.measured_with_values(input)


_QuantizeForTest = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='front', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
        Operand(name='left', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
        Operand(name='right', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
        Operand(name='top_bottom', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True),
    ),
    fixed_outputs=3,
    most_outputs=4,
    body=_body_of_QuantizeForTest,
    reads=['input'],
)


def _body_of_Dequantize(input: Ranged) -> object:
    return input.values


_Dequantize = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Dequantize,
    reads=['input'],
)


def _body_of_Dequantize_16(input: Ranged) -> object:
    return input.values


_Dequantize_16 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='int16'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Dequantize_16,
    reads=['input'],
)


def _body_of_Dequantize_qint32_f(input: Ranged) -> object:
    return input.values


_Dequantize_qint32_f = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='int32'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Dequantize_qint32_f,
    reads=['input'],
)


def _body_of_Requantize_32to8(input: Ranged, output_min: float, output_max: float) -> object:
    return convert.to_uint8(input, output_min, output_max)


_Requantize_32to8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='int32'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Requantize_32to8,
    reads=['input', 'output_min', 'output_max'],
)


def _body_of_Requantize_32to16(input: Ranged, output_min: float, output_max: float) -> object:
    return convert.to_int16(input, output_min, output_max, least=1 / 2048)


_Requantize_32to16 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='int32'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Requantize_32to16,
    reads=['input', 'output_min', 'output_max'],
)


def _body_of_RequantizationRange_32(input: Ranged) -> object:
    return convert.extremes(input)


_RequantizationRange_32 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='int32'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=2,
    most_outputs=2,
    body=_body_of_RequantizationRange_32,
    reads=['input'],
)


def _body_of_QuantizeDownAndShrinkRange_32to8(input: Ranged) -> object:
    return convert.measured(input)


_QuantizeDownAndShrinkRange_32to8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='int32'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizeDownAndShrinkRange_32to8,
    reads=['input'],
)


def _body_of_QuantizeDownAndShrinkRange_32to16(input: Ranged) -> object:
    return convert.measured_int16(input)


_QuantizeDownAndShrinkRange_32to16 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='int32'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizeDownAndShrinkRange_32to16,
    reads=['input'],
)


def _body_of_Convert_8_16(input: Ranged) -> object:
    return convert.widened(input)


_Convert_8_16 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Convert_8_16,
    reads=['input'],
)


def _body_of_Conv2d_f(input: Array, filter: Array, stride: tuple[int, int], padding: Padding) -> object:
    return linear.convolve(linear.dense, input, filter, stride, padding)


_Conv2d_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32', shape=((), (), (), ('C',))),
        Operand(name='filter', form='tensor', type='float32', shape=((), (), ('C',), ())),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Conv2d_f,
    reads=['input', 'filter', 'stride', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
)


def _body_of_QuantizedConv2d_8x8to32(input: Ranged, filter: Ranged, stride: tuple[int, int], padding: Padding) -> object:
    return linear.accumulate(linear.dense, input, filter, stride, padding)


_QuantizedConv2d_8x8to32 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='filter', form='quantized', type='uint8', shape=((), (), ('C',), ())),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedConv2d_8x8to32,
    reads=['input', 'filter', 'stride', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
)


def _body_of_DepthwiseConv2d_f(input: Array, filter: Array, stride: tuple[int, int], padding: Padding) -> object:
    return linear.convolve(linear.depthwise, input, filter, stride, padding)


_DepthwiseConv2d_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32', shape=((), (), (), ('C',))),
        Operand(name='filter', form='tensor', type='float32', shape=((), (), ('C',), ())),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_DepthwiseConv2d_f,
    reads=['input', 'filter', 'stride', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
)


def _body_of_QuantizedDepthwiseConv2d_8x8to32(input: Ranged, filter: Ranged, stride: tuple[int, int], padding: Padding) -> object:
    return linear.accumulate(linear.depthwise, input, filter, stride, padding)


_QuantizedDepthwiseConv2d_8x8to32 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='filter', form='quantized', type='uint8', shape=((), (), ('C',), ())),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedDepthwiseConv2d_8x8to32,
    reads=['input', 'filter', 'stride', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
)


def _body_of_Deconv_f(input: Array, filter: Array, stride: tuple[int, int], padding: Padding) -> object:
    return linear.convolve(linear.transposed, input, filter, stride, padding)


_Deconv_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32', shape=((), (), (), ('C',))),
        Operand(name='filter', form='tensor', type='float32', shape=((), (), ('C',), ())),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Deconv_f,
    reads=['input', 'filter', 'stride', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
)


def _body_of_QuantizedDeconv_8x8to32(input: Ranged, filter: Ranged, stride: tuple[int, int], padding: Padding) -> object:
    return linear.accumulate(linear.transposed, input, filter, stride, padding)


_QuantizedDeconv_8x8to32 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='filter', form='quantized', type='uint8', shape=((), (), ('C',), ())),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedDeconv_8x8to32,
    reads=['input', 'filter', 'stride', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
)


def _body_of_Supernode_8x8p8to8(input: Ranged, filter: Ranged, stride: tuple[int, int], bias: Ranged, output_min: float, output_max: float, channel_scales: list[float] | None, padding: Padding) -> object:
    return linear.supernode(input, filter, stride, padding, bias, (output_min, output_max), channel_scales)


_Supernode_8x8p8to8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='filter', form='quantized', type='uint8', shape=((), (), ('C',), ())),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
        Operand(name='bias', form='quantized', type='uint8', shape=((1,), (1,), (1,), ()), constant=True),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='channel_scales', form='numbers', type='float32', shape=((1,), (1,), (1,), ()), maximum=1, optional=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Supernode_8x8p8to8,
    reads=['input', 'filter', 'stride', 'bias', 'output_min', 'output_max', 'channel_scales', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
    repeats=True,
)


def _body_of_Supernode_8x8p32to8(input: Ranged, filter: Ranged, stride: tuple[int, int], bias: Ranged, output_min: float, output_max: float, channel_scales: list[float] | None, padding: Padding) -> object:
    return linear.supernode(input, filter, stride, padding, bias, (output_min, output_max), channel_scales)


_Supernode_8x8p32to8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='filter', form='quantized', type='uint8', shape=((), (), ('C',), ())),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
        Operand(name='bias', form='quantized', type='int32', shape=((1,), (1,), (1,), ()), constant=True),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='channel_scales', form='numbers', type='float32', shape=((1,), (1,), (1,), ()), maximum=1, optional=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Supernode_8x8p32to8,
    reads=['input', 'filter', 'stride', 'bias', 'output_min', 'output_max', 'channel_scales', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
    repeats=True,
)


def _body_of_InputSupernode_8x8p8to8_outd32(input: Ranged, filter: Ranged, stride: tuple[int, int], bias: Ranged, output_min: float, output_max: float, channel_scales: list[float] | None, padding: Padding) -> object:
    return linear.supernode(input, filter, stride, padding, bias, (output_min, output_max), channel_scales)


_InputSupernode_8x8p8to8_outd32 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='filter', form='quantized', type='uint8', shape=((), (), ('C',), ())),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
        Operand(name='bias', form='quantized', type='uint8', shape=((1,), (1,), (1,), ()), constant=True),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='channel_scales', form='numbers', type='float32', shape=((1,), (1,), (1,), ()), maximum=1, optional=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_InputSupernode_8x8p8to8_outd32,
    reads=['input', 'filter', 'stride', 'bias', 'output_min', 'output_max', 'channel_scales', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
    repeats=True,
)


def _body_of_InputSupernode_8x8p32to8_outd32(input: Ranged, filter: Ranged, stride: tuple[int, int], bias: Ranged, output_min: float, output_max: float, channel_scales: list[float] | None, padding: Padding) -> object:
    return linear.supernode(input, filter, stride, padding, bias, (output_min, output_max), channel_scales)


_InputSupernode_8x8p32to8_outd32 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='filter', form='quantized', type='uint8', shape=((), (), ('C',), ())),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
        Operand(name='bias', form='quantized', type='int32', shape=((1,), (1,), (1,), ()), constant=True),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='channel_scales', form='numbers', type='float32', shape=((1,), (1,), (1,), ()), maximum=1, optional=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_InputSupernode_8x8p32to8_outd32,
    reads=['input', 'filter', 'stride', 'bias', 'output_min', 'output_max', 'channel_scales', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
    repeats=True,
)


def _body_of_DepthwiseSupernode_8x8p8to8(input: Ranged, filter: Ranged, stride: tuple[int, int], bias: Ranged, output_min: float, output_max: float, channel_scales: list[float] | None, padding: Padding) -> object:
    return linear.supernode(input, filter, stride, padding, bias, (output_min, output_max), channel_scales, depthwise=True)


_DepthwiseSupernode_8x8p8to8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='filter', form='quantized', type='uint8', shape=((), (), ('C',), ())),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
        Operand(name='bias', form='quantized', type='uint8', shape=((1,), (1,), (1,), ()), constant=True),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='channel_scales', form='numbers', type='float32', shape=((1,), (1,), (1,), ()), maximum=1, optional=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_DepthwiseSupernode_8x8p8to8,
    reads=['input', 'filter', 'stride', 'bias', 'output_min', 'output_max', 'channel_scales', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
    repeats=True,
)


def _body_of_DepthwiseSupernode_8x8p32to8(input: Ranged, filter: Ranged, stride: tuple[int, int], bias: Ranged, output_min: float, output_max: float, channel_scales: list[float] | None, padding: Padding) -> object:
    return linear.supernode(input, filter, stride, padding, bias, (output_min, output_max), channel_scales, depthwise=True)


_DepthwiseSupernode_8x8p32to8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='filter', form='quantized', type='uint8', shape=((), (), ('C',), ())),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
        Operand(name='bias', form='quantized', type='int32', shape=((1,), (1,), (1,), ()), constant=True),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='channel_scales', form='numbers', type='float32', shape=((1,), (1,), (1,), ()), maximum=1, optional=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_DepthwiseSupernode_8x8p32to8,
    reads=['input', 'filter', 'stride', 'bias', 'output_min', 'output_max', 'channel_scales', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
    repeats=True,
)


def _body_of_QuantizedBatchNorm_8x8p8to8(input: Ranged, scale: Ranged, bias: Ranged, output_min: float, output_max: float) -> object:
    return linear.batch_norm(input, scale, bias, (output_min, output_max))


_QuantizedBatchNorm_8x8p8to8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='scale', form='quantized', type='uint8', shape=((1,), (1,), (1,), (1, 'C')), constant=True),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='scale_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='scale_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias', form='quantized', type='uint8', shape=((1,), (1,), (1,), (1, 'C')), constant=True),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedBatchNorm_8x8p8to8,
    reads=['input', 'scale', 'bias', 'output_min', 'output_max'],
    repeats=True,
)


def _body_of_QuantizedBatchNorm_8x8p32to8(input: Ranged, scale: Ranged, bias: Ranged, output_min: float, output_max: float) -> object:
    return linear.batch_norm(input, scale, bias, (output_min, output_max))


_QuantizedBatchNorm_8x8p32to8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='scale', form='quantized', type='uint8', shape=((1,), (1,), (1,), (1, 'C')), constant=True),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='scale_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='scale_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias', form='quantized', type='int32', shape=((1,), (1,), (1,), (1, 'C')), constant=True),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedBatchNorm_8x8p32to8,
    reads=['input', 'scale', 'bias', 'output_min', 'output_max'],
    repeats=True,
)


def _body_of_DeconvBias_8x8to32(input: Ranged, filter: Ranged, filter_shape: tuple[int, ...], bias: Ranged, pad: tuple[int, int], stride: tuple[int, int], dilation: tuple[int, int], fixed: int, output_min: float, output_max: float) -> object:
    return linear.packed_deconvolution(input, filter, filter_shape, bias, pad, stride, dilation, (output_min, output_max) if fixed else None)


_DeconvBias_8x8to32 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='filter', form='quantized', type='uint8', constant=True),
        Operand(name='filter_shape', form='shape', shape=(('C',), (), (), ('K',))),
        Operand(name='bias', form='quantized', type='uint8', shape=((1,), (1,), (1,), ('K',)), constant=True),
        Operand(name='pad', form='size', shape=((1,), (), (), (1,)), minimum=0),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
        Operand(name='dilation', form='size', shape=((1,), (), (), (1,))),
        Operand(name='groups', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=1, maximum=1),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='filter_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='fixed', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_DeconvBias_8x8to32,
    reads=['input', 'filter', 'filter_shape', 'bias', 'pad', 'stride', 'dilation', 'fixed', 'output_min', 'output_max'],
)


def _body_of_MatMul_f(a: Array, b: Array) -> object:
    return linear.matmul(a, b)


_MatMul_f = Entry(
    inputs=(
        Operand(name='a', form='tensor', type='float32'),
        Operand(name='b', form='tensor', type='float32', shape=((1,), (1,), (), ())),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_MatMul_f,
    reads=['a', 'b'],
)


def _body_of_QuantizedMatMul_8x8to32(a: Ranged, b: Ranged) -> object:
    return linear.matmul_codes(a, b)


_QuantizedMatMul_8x8to32 = Entry(
    inputs=(
        Operand(name='a', form='quantized', type='uint8'),
        Operand(name='b', form='quantized', type='uint8', shape=((1,), (1,), (), ())),
        Operand(name='a_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='a_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedMatMul_8x8to32,
    reads=['a', 'b'],
)


def _body_of_QuantizedMatMul_8x8p32to16(a: Ranged, b: Ranged, bias: Ranged, output_min: float, output_max: float) -> object:
    return linear.matmul_int16(a, b, bias, output_min, output_max)


_QuantizedMatMul_8x8p32to16 = Entry(
    inputs=(
        Operand(name='a', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='b', form='quantized', type='uint8', shape=((1,), (1,), ('C',), ('K',))),
        Operand(name='a_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='a_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias', form='quantized', type='int32', shape=((1,), (1,), (1,), ('K',)), constant=True),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedMatMul_8x8p32to16,
    reads=['a', 'b', 'bias', 'output_min', 'output_max'],
)


def _body_of_SuperFC_8x8p32to8(input: Ranged, weights: Ranged, bias: Ranged, output_min: float, output_max: float) -> object:
    return linear.fully_connected(input, weights, bias, (output_min, output_max))


_SuperFC_8x8p32to8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='weights', form='quantized', type='uint8', shape=((), (), (), ('K',))),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='weights_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='weights_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias', form='quantized', type='int32', shape=((1,), (1,), (1,), ('K',)), constant=True),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_SuperFC_8x8p32to8,
    reads=['input', 'weights', 'bias', 'output_min', 'output_max'],
    repeats=True,
)


def _body_of_FullyConnected_u8(input: Array, weights: Array, row_sums: Array, bias: Array, multiplier: int) -> object:
    return linear.packed_fully_connected(input, weights, row_sums, bias, multiplier)


_FullyConnected_u8 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='uint8', shape=((), (1,), (1,), ())),
        Operand(name='weights', form='tensor', type='uint8', shape=((), (), (), ('K',))),
        Operand(name='row_sums', form='tensor', type='int32'),
        Operand(name='bias', form='tensor', type='int32', shape=((1,), (1,), (1,), ('K',))),
        Operand(name='multiplier', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_FullyConnected_u8,
    reads=['input', 'weights', 'row_sums', 'bias', 'multiplier'],
)


def _body_of_MaxPool_f(input: Array, window: tuple[int, int], stride: tuple[int, int], padding: Padding) -> object:
    return windows.pool(layers.max_pool, input, window, stride, padding)


_MaxPool_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='window', form='size', shape=((1,), (), (), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_MaxPool_f,
    reads=['input', 'window', 'stride', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
)


def _body_of_QuantizedMaxPool_8(input: Ranged, window: tuple[int, int], stride: tuple[int, int], padding: Padding) -> object:
    return windows.pool_codes(layers.max_pool, input, window, stride, padding)


_QuantizedMaxPool_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='window', form='size', shape=((1,), (), (), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedMaxPool_8,
    reads=['input', 'window', 'stride', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
)


def _body_of_AvgPool_f(input: Array, window: tuple[int, int], stride: tuple[int, int], padding: Padding) -> object:
    return windows.pool(layers.avg_pool, input, window, stride, padding)


_AvgPool_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='window', form='size', shape=((1,), (), (), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_AvgPool_f,
    reads=['input', 'window', 'stride', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
)


def _body_of_QuantizedAvgPool_8(input: Ranged, window: tuple[int, int], stride: tuple[int, int], padding: Padding) -> object:
    return windows.pool_codes(layers.avg_pool, input, window, stride, padding)


_QuantizedAvgPool_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='window', form='size', shape=((1,), (), (), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedAvgPool_8,
    reads=['input', 'window', 'stride', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
)


def _body_of_L2Pool_f(input: Array, window: tuple[int, int], stride: tuple[int, int], padding: Padding) -> object:
    return windows.pool(layers.l2_pool, input, window, stride, padding)


_L2Pool_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='window', form='size', shape=((1,), (), (), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_L2Pool_f,
    reads=['input', 'window', 'stride', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
)


def _body_of_QuantizedL2Pool_8(input: Ranged, window: tuple[int, int], stride: tuple[int, int], padding: Padding) -> object:
    return windows.pool_codes(layers.l2_pool, input, window, stride, padding, from_zero=True)


_QuantizedL2Pool_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='window', form='size', shape=((1,), (), (), (1,))),
        Operand(name='stride', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedL2Pool_8,
    reads=['input', 'window', 'stride', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID, Padding.SAME_CAFFE],
)


def _body_of_Add_f(a: Array, b: Array) -> object:
    return tosa.add(a, b)


_Add_f = Entry(
    inputs=(
        Operand(name='a', form='tensor', type='float32'),
        Operand(name='b', form='tensor', type='float32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Add_f,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_Add_int32(a: Array, b: Array) -> object:
    return tosa.add(a, b)


_Add_int32 = Entry(
    inputs=(
        Operand(name='a', form='tensor', type='int32'),
        Operand(name='b', form='tensor', type='int32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Add_int32,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_Sub_f(a: Array, b: Array) -> object:
    return tosa.sub(a, b)


_Sub_f = Entry(
    inputs=(
        Operand(name='a', form='tensor', type='float32'),
        Operand(name='b', form='tensor', type='float32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Sub_f,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_Sub_int32(a: Array, b: Array) -> object:
    return tosa.sub(a, b)


_Sub_int32 = Entry(
    inputs=(
        Operand(name='a', form='tensor', type='int32'),
        Operand(name='b', form='tensor', type='int32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Sub_int32,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_Mul_f(a: Array, b: Array) -> object:
    return tosa.mul(a, b)


_Mul_f = Entry(
    inputs=(
        Operand(name='a', form='tensor', type='float32'),
        Operand(name='b', form='tensor', type='float32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Mul_f,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_Mul_int32(a: Array, b: Array) -> object:
    return tosa.mul(a, b)


_Mul_int32 = Entry(
    inputs=(
        Operand(name='a', form='tensor', type='int32'),
        Operand(name='b', form='tensor', type='int32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Mul_int32,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_Minimum_f(a: Array, b: Array) -> object:
    return tosa.minimum(a, b, nan_mode='IGNORE')


_Minimum_f = Entry(
    inputs=(
        Operand(name='a', form='tensor', type='float32'),
        Operand(name='b', form='tensor', type='float32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Minimum_f,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_Maximum_f(a: Array, b: Array) -> object:
    return tosa.maximum(a, b, nan_mode='IGNORE')


_Maximum_f = Entry(
    inputs=(
        Operand(name='a', form='tensor', type='float32'),
        Operand(name='b', form='tensor', type='float32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Maximum_f,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_LogicalAnd_int32(a: Array, b: Array) -> object:
    return tosa.bitwise_and(a, b)


_LogicalAnd_int32 = Entry(
    inputs=(
        Operand(name='a', form='tensor', type='int32'),
        Operand(name='b', form='tensor', type='int32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_LogicalAnd_int32,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_LogicalOr_int32(a: Array, b: Array) -> object:
    return tosa.bitwise_or(a, b)


_LogicalOr_int32 = Entry(
    inputs=(
        Operand(name='a', form='tensor', type='int32'),
        Operand(name='b', form='tensor', type='int32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_LogicalOr_int32,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_LogicalXor_int32(a: Array, b: Array) -> object:
    return tosa.bitwise_xor(a, b)


_LogicalXor_int32 = Entry(
    inputs=(
        Operand(name='a', form='tensor', type='int32'),
        Operand(name='b', form='tensor', type='int32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_LogicalXor_int32,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_Neg_f(input: Array) -> object:
    return tosa.negate(input)


_Neg_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Neg_f,
    reads=['input'],
)


def _body_of_AddN_f(inputs: list[Array]) -> object:
    return arithmetic.add_all(inputs)


_AddN_f = Entry(
    inputs=(
        Operand(name='inputs', form='tensor', type='float32', shape=(('B',), ('H',), ('W',), ('D',)), many=True),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_AddN_f,
    reads=['inputs'],
)


def _body_of_BiasAdd_f(input: Array, bias: Array) -> object:
    return tosa.add(input, bias)


_BiasAdd_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32', shape=((), (), (), ('C',))),
        Operand(name='bias', form='tensor', type='float32', shape=((1,), (1,), (1,), ('C',))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_BiasAdd_f,
    reads=['input', 'bias'],
)


def _body_of_QuantizedBiasAdd_8p8to32(input: Ranged, bias: Ranged) -> object:
    return arithmetic.add_bias(input, bias)


_QuantizedBiasAdd_8p8to32 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='bias', form='quantized', type='uint8', shape=((1,), (1,), (1,), ('C',))),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedBiasAdd_8p8to32,
    reads=['input', 'bias'],
)


def _body_of_QuantizedBiasAdd_32p32to32(input: Ranged, bias: Ranged) -> object:
    return arithmetic.add_wide_bias(input, bias)


_QuantizedBiasAdd_32p32to32 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='int32', shape=((), (), (), ('C',))),
        Operand(name='bias', form='quantized', type='int32', shape=((1,), (1,), (1,), ('C',))),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='bias_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedBiasAdd_32p32to32,
    reads=['input', 'bias'],
)


def _body_of_QuantizedAdd_8p8to32(a: Ranged, b: Ranged) -> object:
    return arithmetic.wide_sum(layers.add, *arithmetic.stepped(a, b))


_QuantizedAdd_8p8to32 = Entry(
    inputs=(
        Operand(name='a', form='quantized', type='uint8'),
        Operand(name='b', form='quantized', type='uint8'),
        Operand(name='a_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='a_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedAdd_8p8to32,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_QuantizedAdd_8p8to8(a: Ranged, b: Ranged, output_min: float, output_max: float) -> object:
    return arithmetic.narrow_sum(layers.add, a, b, output_min, output_max)


_QuantizedAdd_8p8to8 = Entry(
    inputs=(
        Operand(name='a', form='quantized', type='uint8'),
        Operand(name='b', form='quantized', type='uint8'),
        Operand(name='a_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='a_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True, optional=True, default=-math.inf),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True, optional=True, default=math.inf),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedAdd_8p8to8,
    reads=['a', 'b', 'output_min', 'output_max'],
    broadcast=('a', 'b'),
)


def _body_of_QuantizedSub_8p8to32(a: Ranged, b: Ranged) -> object:
    return arithmetic.wide_sum(layers.sub, *arithmetic.stepped(a, b))


_QuantizedSub_8p8to32 = Entry(
    inputs=(
        Operand(name='a', form='quantized', type='uint8'),
        Operand(name='b', form='quantized', type='uint8'),
        Operand(name='a_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='a_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedSub_8p8to32,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_QuantizedSub_8p8to8(a: Ranged, b: Ranged, output_min: float, output_max: float) -> object:
    return arithmetic.narrow_sum(layers.sub, a, b, output_min, output_max)


_QuantizedSub_8p8to8 = Entry(
    inputs=(
        Operand(name='a', form='quantized', type='uint8'),
        Operand(name='b', form='quantized', type='uint8'),
        Operand(name='a_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='a_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True, optional=True, default=-math.inf),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True, optional=True, default=math.inf),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedSub_8p8to8,
    reads=['a', 'b', 'output_min', 'output_max'],
    broadcast=('a', 'b'),
)


def _body_of_QuantizedMul_8x8to32(a: Ranged, b: Ranged) -> object:
    return arithmetic.wide_product(*arithmetic.stepped(a, b))


_QuantizedMul_8x8to32 = Entry(
    inputs=(
        Operand(name='a', form='quantized', type='uint8'),
        Operand(name='b', form='quantized', type='uint8'),
        Operand(name='a_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='a_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedMul_8x8to32,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_QuantizedMul_8x8to8(a: Ranged, b: Ranged) -> object:
    return convert.measured(arithmetic.wide_product(a, b))


_QuantizedMul_8x8to8 = Entry(
    inputs=(
        Operand(name='a', form='quantized', type='uint8'),
        Operand(name='b', form='quantized', type='uint8'),
        Operand(name='a_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='a_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedMul_8x8to8,
    reads=['a', 'b'],
    broadcast=('a', 'b'),
)


def _body_of_QuantizedMinimum_8(a: Ranged, b: Ranged, output_min: float | None, output_max: float | None) -> object:
    return arithmetic.smaller(a, b, output_min, output_max)


_QuantizedMinimum_8 = Entry(
    inputs=(
        Operand(name='a', form='quantized', type='uint8'),
        Operand(name='b', form='quantized', type='uint8'),
        Operand(name='a_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='a_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), optional=True),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), optional=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedMinimum_8,
    reads=['a', 'b', 'output_min', 'output_max'],
    broadcast=('a', 'b'),
)


def _body_of_QuantizedMaximum_8(a: Ranged, b: Ranged, output_min: float | None, output_max: float | None) -> object:
    return arithmetic.larger(a, b, output_min, output_max)


_QuantizedMaximum_8 = Entry(
    inputs=(
        Operand(name='a', form='quantized', type='uint8'),
        Operand(name='b', form='quantized', type='uint8'),
        Operand(name='a_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='a_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='b_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), optional=True),
        Operand(name='output_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), optional=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedMaximum_8,
    reads=['a', 'b', 'output_min', 'output_max'],
    broadcast=('a', 'b'),
)


def _body_of_Relu_f(input: Array) -> object:
    return tosa.maximum(input, 0.0, nan_mode='IGNORE')


_Relu_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Relu_f,
    reads=['input'],
)


def _body_of_ReluX_f(input: Array, limit: float) -> object:
    return arithmetic.clamp(input, 0.0, limit)


_ReluX_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='limit', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0, infinite=True),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_ReluX_f,
    reads=['input', 'limit'],
)


def _body_of_Clamp_f(input: Array, clamp_min: float, clamp_max: float) -> object:
    return arithmetic.clamp(input, clamp_min, clamp_max)


_Clamp_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='clamp_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='clamp_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Clamp_f,
    reads=['input', 'clamp_min', 'clamp_max'],
)


def _body_of_QuantizedRelu_8(input: Ranged) -> object:
    return arithmetic.clamp_codes(input, 0.0)


_QuantizedRelu_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedRelu_8,
    reads=['input'],
)


def _body_of_QuantizedReluX_8(input: Ranged, limit: float) -> object:
    return arithmetic.clamp_codes(input, 0.0, limit)


_QuantizedReluX_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='limit', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0, infinite=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedReluX_8,
    reads=['input', 'limit'],
)


def _body_of_QuantizedClamp_8(input: Ranged, clamp_min: float, clamp_max: float) -> object:
    return arithmetic.clamp_codes(input, clamp_min, clamp_max)


_QuantizedClamp_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='clamp_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
        Operand(name='clamp_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedClamp_8,
    reads=['input', 'clamp_min', 'clamp_max'],
)


def _body_of_PRelu_f(input: Array, alpha: Array) -> object:
    return layers.prelu(input, alpha)


_PRelu_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32', shape=((), (), (), ('C',))),
        Operand(name='alpha', form='tensor', type='float32', shape=((1,), (1,), (1,), (1, 'C'))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_PRelu_f,
    reads=['input', 'alpha'],
)


def _body_of_QuantizedPRelu_8(input: Ranged, alpha: Array) -> object:
    return input.with_codes(layers.prelu(input.tensor, alpha).codes)


_QuantizedPRelu_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='alpha', form='array', type='float32', shape=((1,), (1,), (1,), (1, 'C')), minimum=0, maximum=1),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedPRelu_8,
    reads=['input', 'alpha'],
)


def _body_of_Tanh_f(input: Array) -> object:
    return tosa.tanh(input)


_Tanh_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Tanh_f,
    reads=['input'],
)


def _body_of_QuantizedTanh_8(input: Ranged) -> object:
    return arithmetic.tanh_codes(input)


_QuantizedTanh_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedTanh_8,
    reads=['input'],
)


def _body_of_QuantizedTanh_16(input: Ranged) -> object:
    return arithmetic.fraction(tosa.tanh(input.values))


_QuantizedTanh_16 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='int16'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedTanh_16,
    reads=['input'],
)


def _body_of_Sigmoid_f(input: Array) -> object:
    return tosa.sigmoid(input)


_Sigmoid_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Sigmoid_f,
    reads=['input'],
)


def _body_of_QuantizedSigmoid_8(input: Ranged) -> object:
    return arithmetic.sigmoid_codes(input)


_QuantizedSigmoid_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedSigmoid_8,
    reads=['input'],
)


def _body_of_QuantizedSigmoid_16(input: Ranged) -> object:
    return arithmetic.fraction(tosa.sigmoid(input.values))


_QuantizedSigmoid_16 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='int16'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedSigmoid_16,
    reads=['input'],
)


def _body_of_Softmax_f(input: Array, beta: float) -> object:
    return arithmetic.softmax(input, beta)


_Softmax_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='beta', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), optional=True, default=1.0),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Softmax_f,
    reads=['input', 'beta'],
)


def _body_of_Softmax_uint8(input: Ranged, beta: float) -> object:
    return layers.softmax(layers.dequantize(input.anchored), beta=beta)


_Softmax_uint8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='beta', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True, default=1.0),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Softmax_uint8,
    reads=['input', 'beta'],
)


def _body_of_QuantizedSoftmax_8(input: Ranged, beta: float) -> object:
    return arithmetic.softmax_codes(input, beta)


_QuantizedSoftmax_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='beta', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0, optional=True, default=1.0),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedSoftmax_8,
    reads=['input', 'beta'],
)


def _body_of_LogSoftmax_f(input: Array) -> object:
    return layers.log_softmax(input)


_LogSoftmax_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_LogSoftmax_f,
    reads=['input'],
)


def _body_of_QuantizedLstmInput_16x16to16(config: list[int], gates: Ranged, cell: Ranged) -> object:
    return arithmetic.lstm_cell(config, gates, cell)


_QuantizedLstmInput_16x16to16 = Entry(
    inputs=(
        Operand(name='config', form='numbers', type='int32', shape=((1,), (1,), (1,), (8,))),
        Operand(name='gates', form='quantized', type='int16', shape=(('B',), ('H',), ('W',), ())),
        Operand(name='cell', form='quantized', type='int16', shape=(('B',), ('H',), ('W',), ())),
        Operand(name='gates_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='cell_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='gates_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='cell_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedLstmInput_16x16to16,
    reads=['config', 'gates', 'cell'],
)


def _body_of_QuantizedLstmOutput_16x16to8(config: list[int], gates: Ranged, cell: Ranged) -> object:
    return arithmetic.lstm_output(config, gates, cell)


_QuantizedLstmOutput_16x16to8 = Entry(
    inputs=(
        Operand(name='config', form='numbers', type='int32', shape=((1,), (1,), (1,), (3,))),
        Operand(name='gates', form='quantized', type='int16', shape=(('B',), ('H',), ('W',), ())),
        Operand(name='cell', form='quantized', type='int16', shape=(('B',), ('H',), ('W',), ())),
        Operand(name='gates_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='gates_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='cell_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='cell_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedLstmOutput_16x16to8,
    reads=['config', 'gates', 'cell'],
)


def _body_of_LRN_f(input: Array, window: Array, bias: float, alpha: float, beta: float) -> object:
    return normalize.lrn(input, window, bias, alpha, beta)


_LRN_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='window', form='array', type='float32', shape=((1,), (), (), ())),
        Operand(name='bias', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0),
        Operand(name='alpha', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0),
        Operand(name='beta', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_LRN_f,
    reads=['input', 'window', 'bias', 'alpha', 'beta'],
)


def _body_of_QuantizedLRN_8(input: Ranged, window: Array, bias: float, alpha: float, beta: float) -> object:
    return normalize.lrn_codes(input, window, bias, alpha, beta)


_QuantizedLRN_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='window', form='array', type='float32', shape=((1,), (), (), ())),
        Operand(name='bias', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0),
        Operand(name='alpha', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0),
        Operand(name='beta', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedLRN_8,
    reads=['input', 'window', 'bias', 'alpha', 'beta'],
)


def _body_of_InstanceNorm_f(input: Array) -> object:
    return layers.instance_norm(input, epsilon=1e-05)


_InstanceNorm_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_InstanceNorm_f,
    reads=['input'],
)


def _body_of_QuantizedInstanceNorm_8(input: Ranged) -> object:
    return normalize.instances(input)


_QuantizedInstanceNorm_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedInstanceNorm_8,
    reads=['input'],
)


def _body_of_QuantizedInstanceNormBG_8(input: Ranged, epsilon: float, gamma: Ranged, beta: Ranged) -> object:
    return normalize.instances(input, epsilon, gamma, beta)


_QuantizedInstanceNormBG_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), ('C',))),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='epsilon', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0),
        Operand(name='gamma', form='quantized', type='uint8', shape=((1,), (1,), (1,), ('C',))),
        Operand(name='gamma_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='gamma_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='beta', form='quantized', type='uint8', shape=((1,), (1,), (1,), ('C',))),
        Operand(name='beta_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='beta_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedInstanceNormBG_8,
    reads=['input', 'epsilon', 'gamma', 'beta'],
)


def _body_of_Sum_f(input: Array, axes: list[int] | None, rank: int, padding: Padding) -> object:
    return arithmetic.reduce(tosa.reduce_sum, input, axes, rank, padding)


_Sum_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='axes', form='numbers', type='int32', shape=((1,), (1,), (1,), ()), optional=True),
        Operand(name='rank', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=1, maximum=4, optional=True, default=4),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Sum_f,
    reads=['input', 'axes', 'rank', 'padding'],
)


def _body_of_Prod_f(input: Array, axes: list[int] | None, rank: int, padding: Padding) -> object:
    return arithmetic.reduce(tosa.reduce_product, input, axes, rank, padding)


_Prod_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='axes', form='numbers', type='int32', shape=((1,), (1,), (1,), ()), optional=True),
        Operand(name='rank', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=1, maximum=4, optional=True, default=4),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Prod_f,
    reads=['input', 'axes', 'rank', 'padding'],
)


def _body_of_Min_f(input: Array, axes: list[int] | None, rank: int, padding: Padding) -> object:
    return arithmetic.reduce(tosa.reduce_min, input, axes, rank, padding, nan_mode='IGNORE')


_Min_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='axes', form='numbers', type='int32', shape=((1,), (1,), (1,), ()), optional=True),
        Operand(name='rank', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=1, maximum=4, optional=True, default=4),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Min_f,
    reads=['input', 'axes', 'rank', 'padding'],
)


def _body_of_Max_f(input: Array, axes: list[int] | None, rank: int, padding: Padding) -> object:
    return arithmetic.reduce(tosa.reduce_max, input, axes, rank, padding, nan_mode='IGNORE')


_Max_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='axes', form='numbers', type='int32', shape=((1,), (1,), (1,), ()), optional=True),
        Operand(name='rank', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=1, maximum=4, optional=True, default=4),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Max_f,
    reads=['input', 'axes', 'rank', 'padding'],
)


def _body_of_Prod_int32(input: Array, axes: list[int] | None, rank: int, padding: Padding) -> object:
    return arithmetic.reduce(arithmetic.integer_product, input, axes, rank, padding)


_Prod_int32 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='int32'),
        Operand(name='axes', form='numbers', type='int32', shape=((1,), (1,), (1,), ()), optional=True),
        Operand(name='rank', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=1, maximum=4, optional=True, default=4),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Prod_int32,
    reads=['input', 'axes', 'rank', 'padding'],
)


def _body_of_Shape_int32(input: tuple[int, ...]) -> object:
    return movement.vector(input)


_Shape_int32 = Entry(
    inputs=(
        Operand(name='input', form='shape'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Shape_int32,
    reads=['input'],
)


def _body_of_Rank_int32(rank: int) -> object:
    return movement.vector([rank])


_Rank_int32 = Entry(
    inputs=(
        Operand(name='input', form='shape'),
        Operand(name='rank', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Rank_int32,
    reads=['rank'],
)


def _body_of_Range_int32(start: int, limit: int, delta: int) -> object:
    return movement.counting(start, limit, delta)


_Range_int32 = Entry(
    inputs=(
        Operand(name='start', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='limit', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='delta', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Range_int32,
    reads=['start', 'limit', 'delta'],
)


def _body_of_Flatten(input: Array) -> object:
    return movement.reshape(input, [-1])


_Flatten = Entry(
    inputs=(
        Operand(name='input', form='tensor'),
        Operand(name='ignored', form='unread', optional=True),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Flatten,
    reads=['input'],
)


def _body_of_QuantizedFlatten(input: Ranged) -> object:
    return input.with_codes(movement.reshape(input.codes, [-1]))


_QuantizedFlatten = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedFlatten,
    reads=['input'],
)


def _body_of_Reshape(input: Array, shape: list[int]) -> object:
    return movement.reshape(input, shape)


_Reshape = Entry(
    inputs=(
        Operand(name='input', form='tensor'),
        Operand(name='shape', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Reshape,
    reads=['input', 'shape'],
)


def _body_of_QuantizedReshape(input: Ranged, shape: list[int]) -> object:
    return input.with_codes(movement.reshape(input.codes, shape))


_QuantizedReshape = Entry(
    inputs=(
        Operand(name='input', form='quantized'),
        Operand(name='shape', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedReshape,
    reads=['input', 'shape'],
)


def _body_of_ExpandDims_f(input: Array) -> object:
    return input


_ExpandDims_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='axis', form='shape', optional=True),
        Operand(name='rank', form='shape', optional=True),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_ExpandDims_f,
    reads=['input'],
)


def _body_of_ExpandDims_int32(input: Array) -> object:
    return input


_ExpandDims_int32 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='int32'),
        Operand(name='axis', form='shape', optional=True),
        Operand(name='rank', form='shape', optional=True),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_ExpandDims_int32,
    reads=['input'],
)


def _body_of_Transpose_f(input: Array, perms: list[int]) -> object:
    return movement.transpose(input, perms)


_Transpose_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='perms', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Transpose_f,
    reads=['input', 'perms'],
)


def _body_of_Transpose_int32(input: Array, perms: list[int]) -> object:
    return movement.transpose(input, perms)


_Transpose_int32 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='int32'),
        Operand(name='perms', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Transpose_int32,
    reads=['input', 'perms'],
)


def _body_of_Permute_f(input: Array, perms: list[int]) -> object:
    return movement.transpose(input, perms)


_Permute_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='perms', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Permute_f,
    reads=['input', 'perms'],
)


def _body_of_QuantizedPermute_8(input: Ranged, perms: list[int]) -> object:
    return input.with_codes(movement.transpose(input.codes, perms))


_QuantizedPermute_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='perms', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedPermute_8,
    reads=['input', 'perms'],
)


def _body_of_Slice_f(input: Array, start: list[int], size: list[int]) -> object:
    return movement.block(input, start, size)


_Slice_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='start', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4)), minimum=0),
        Operand(name='size', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4)), minimum=-1),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Slice_f,
    reads=['input', 'start', 'size'],
)


def _body_of_Slice_int32(input: Array, start: list[int], size: list[int]) -> object:
    return movement.block(input, start, size)


_Slice_int32 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='int32'),
        Operand(name='start', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4)), minimum=0),
        Operand(name='size', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4)), minimum=-1),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Slice_int32,
    reads=['input', 'start', 'size'],
)


def _body_of_Slice_8(input: Array, start: list[int], size: list[int]) -> object:
    return movement.block(input, start, size)


_Slice_8 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='uint8'),
        Operand(name='start', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4)), minimum=0),
        Operand(name='size', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4)), minimum=-1),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Slice_8,
    reads=['input', 'start', 'size'],
)


def _body_of_QuantizedSlice_8(input: Ranged, start: list[int], size: list[int]) -> object:
    return input.with_codes(movement.block(input.codes, start, size))


_QuantizedSlice_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='start', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4)), minimum=0),
        Operand(name='size', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4)), minimum=-1),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedSlice_8,
    reads=['input', 'start', 'size'],
)


def _body_of_StridedSlice_f(input: Array, begin: list[int], end: list[int], step: list[int], begin_mask: int, end_mask: int, shrink_mask: int) -> object:
    return movement.strided_slice(input, begin, end, step, (begin_mask, end_mask, shrink_mask))


_StridedSlice_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='begin', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='end', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='step', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='begin_mask', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
        Operand(name='end_mask', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
        Operand(name='shrink_mask', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_StridedSlice_f,
    reads=['input', 'begin', 'end', 'step', 'begin_mask', 'end_mask', 'shrink_mask'],
)


def _body_of_StridedSlice_int32(input: Array, begin: list[int], end: list[int], step: list[int], begin_mask: int, end_mask: int, shrink_mask: int) -> object:
    return movement.strided_slice(input, begin, end, step, (begin_mask, end_mask, shrink_mask))


_StridedSlice_int32 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='int32'),
        Operand(name='begin', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='end', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='step', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='begin_mask', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
        Operand(name='end_mask', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
        Operand(name='shrink_mask', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_StridedSlice_int32,
    reads=['input', 'begin', 'end', 'step', 'begin_mask', 'end_mask', 'shrink_mask'],
)


def _body_of_QuantizedStridedSlice_8(input: Ranged, begin: list[int], end: list[int], step: list[int], begin_mask: int, end_mask: int, shrink_mask: int) -> object:
    return input.with_codes(movement.strided_slice(input.codes, begin, end, step, (begin_mask, end_mask, shrink_mask)))


_QuantizedStridedSlice_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='begin', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='end', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='step', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='begin_mask', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='end_mask', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='shrink_mask', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedStridedSlice_8,
    reads=['input', 'begin', 'end', 'step', 'begin_mask', 'end_mask', 'shrink_mask'],
)


def _body_of_QuantizedCrop_8(input: Ranged, offsets: list[int], input_strides: list[int], output_strides: list[int], output_shape: tuple[int, ...]) -> object:
    return input.with_codes(movement.crop(input.codes, offsets, (input_strides, output_strides), output_shape))


_QuantizedCrop_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='offsets', form='numbers', type='int32', shape=((1,), (1,), (1,), (4,)), minimum=0),
        Operand(name='input_strides', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='output_strides', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2, 3, 4))),
        Operand(name='output_shape', form='shape'),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedCrop_8,
    reads=['input', 'offsets', 'input_strides', 'output_strides', 'output_shape'],
)


def _body_of_Concat_f(axis: int, inputs: list[Array]) -> object:
    return movement.concat(inputs, axis)


_Concat_f = Entry(
    inputs=(
        Operand(name='axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, maximum=3),
        Operand(name='inputs', form='tensor', type='float32', many=True),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Concat_f,
    reads=['axis', 'inputs'],
)


def _body_of_ConcatV2_f(inputs: list[Array], axis: int) -> object:
    return movement.concat(inputs, axis)


_ConcatV2_f = Entry(
    inputs=(
        Operand(name='inputs', form='tensor', type='float32', many=True),
        Operand(name='axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, maximum=3),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_ConcatV2_f,
    reads=['inputs', 'axis'],
)


def _body_of_ConcatV2_int32(inputs: list[Array], axis: int) -> object:
    return movement.concat(inputs, axis)


_ConcatV2_int32 = Entry(
    inputs=(
        Operand(name='inputs', form='tensor', type='int32', many=True),
        Operand(name='axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, maximum=3),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_ConcatV2_int32,
    reads=['inputs', 'axis'],
)


def _body_of_QuantizedConcat_8(axis: int, inputs: list[Ranged]) -> object:
    return movement.concat_codes(inputs, axis)


_QuantizedConcat_8 = Entry(
    inputs=(
        Operand(name='axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, maximum=3),
        Operand(name='inputs', form='quantized', type='uint8', many=True),
        Operand(name='inputs_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), many=True),
        Operand(name='inputs_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), many=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedConcat_8,
    reads=['axis', 'inputs'],
)


def _body_of_QuantizedConcat_8_nond32(axis: int, inputs: list[Ranged]) -> object:
    return movement.concat_codes(inputs, axis)


_QuantizedConcat_8_nond32 = Entry(
    inputs=(
        Operand(name='axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=0, maximum=3),
        Operand(name='inputs', form='quantized', type='uint8', many=True),
        Operand(name='inputs_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), many=True),
        Operand(name='inputs_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), many=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedConcat_8_nond32,
    reads=['axis', 'inputs'],
)


def _body_of_Pack_int32(axis: list[int], inputs: list[Array]) -> object:
    return movement.pack(inputs, axis[0])


_Pack_int32 = Entry(
    inputs=(
        Operand(name='axis', form='numbers', type='int32', shape=((1,), (1,), (1,), ())),
        Operand(name='inputs', form='tensor', type='int32', shape=((1,), ('H',), ('W',), ('D',)), many=True),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Pack_int32,
    reads=['axis', 'inputs'],
)


def _body_of_Split_f(axis: int, input: Array, parts: int) -> object:
    return movement.split(input, axis, parts)


_Split_f = Entry(
    inputs=(
        Operand(name='axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=-4, maximum=3),
        Operand(name='input', form='tensor', type='float32'),
    ),
    fixed_outputs=0,
    most_outputs=None,
    body=_body_of_Split_f,
    reads=['axis', 'input', 'parts'],
)


def _body_of_Split_int32(axis: int, input: Array, parts: int) -> object:
    return movement.split(input, axis, parts)


_Split_int32 = Entry(
    inputs=(
        Operand(name='axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=-4, maximum=3),
        Operand(name='input', form='tensor', type='int32'),
    ),
    fixed_outputs=0,
    most_outputs=None,
    body=_body_of_Split_int32,
    reads=['axis', 'input', 'parts'],
)


def _body_of_QuantizedSplit_8(axis: int, input: Ranged, parts: int) -> object:
    return (movement.split(input.codes, axis, parts), input.low, input.high)


_QuantizedSplit_8 = Entry(
    inputs=(
        Operand(name='axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=-4, maximum=3),
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=2,
    most_outputs=None,
    body=_body_of_QuantizedSplit_8,
    reads=['axis', 'input', 'parts'],
)


def _body_of_ChannelShuffle_f(groups: int, inputs: list[Array], parts: int) -> object:
    return movement.shuffle(inputs, groups, parts)


_ChannelShuffle_f = Entry(
    inputs=(
        Operand(name='groups', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=1),
        Operand(name='inputs', form='tensor', type='float32', shape=(('B',), ('H',), ('W',), ('D',)), many=True),
    ),
    fixed_outputs=0,
    most_outputs=None,
    body=_body_of_ChannelShuffle_f,
    reads=['groups', 'inputs', 'parts'],
)


def _body_of_ChannelShuffle_int32(groups: int, inputs: list[Array], parts: int) -> object:
    return movement.shuffle(inputs, groups, parts)


_ChannelShuffle_int32 = Entry(
    inputs=(
        Operand(name='groups', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=1),
        Operand(name='inputs', form='tensor', type='int32', shape=(('B',), ('H',), ('W',), ('D',)), many=True),
    ),
    fixed_outputs=0,
    most_outputs=None,
    body=_body_of_ChannelShuffle_int32,
    reads=['groups', 'inputs', 'parts'],
)


def _body_of_QuantizedChannelShuffle_8(groups: int, inputs: list[Ranged], parts: int) -> object:
    return movement.shuffle_codes(inputs, groups, parts)


_QuantizedChannelShuffle_8 = Entry(
    inputs=(
        Operand(name='groups', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=1),
        Operand(name='inputs', form='quantized', type='uint8', shape=(('B',), ('H',), ('W',), ('D',)), many=True),
        Operand(name='inputs_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), many=True),
        Operand(name='inputs_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), many=True),
    ),
    fixed_outputs=2,
    most_outputs=None,
    body=_body_of_QuantizedChannelShuffle_8,
    reads=['groups', 'inputs', 'parts'],
)


def _body_of_Gather_f(indices: Array, table: Array, index_axis: int, index_rank: int, padding: Padding) -> object:
    return lookups.gather(indices, table, index_axis, index_rank, padding)


_Gather_f = Entry(
    inputs=(
        Operand(name='indices', form='tensor', type='int32'),
        Operand(name='table', form='tensor', type='float32'),
        Operand(name='index_axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), maximum=3, optional=True, default=-1),
        Operand(name='index_rank', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), maximum=4, optional=True, default=-1),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Gather_f,
    reads=['indices', 'table', 'index_axis', 'index_rank', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID],
)


def _body_of_Gather_int32(indices: Array, table: Array, index_axis: int, index_rank: int, padding: Padding) -> object:
    return lookups.gather(indices, table, index_axis, index_rank, padding)


_Gather_int32 = Entry(
    inputs=(
        Operand(name='indices', form='tensor', type='int32'),
        Operand(name='table', form='tensor', type='int32'),
        Operand(name='index_axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), maximum=3, optional=True, default=-1),
        Operand(name='index_rank', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), maximum=4, optional=True, default=-1),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Gather_int32,
    reads=['indices', 'table', 'index_axis', 'index_rank', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID],
)


def _body_of_Gather_8(indices: Array, table: Ranged, index_axis: int, index_rank: int, padding: Padding) -> object:
    return table.with_codes(lookups.gather(indices, table.codes, index_axis, index_rank, padding))


_Gather_8 = Entry(
    inputs=(
        Operand(name='indices', form='tensor', type='int32'),
        Operand(name='table', form='quantized', type='uint8'),
        Operand(name='table_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='table_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='index_axis', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), maximum=3, optional=True, default=-1),
        Operand(name='index_rank', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), maximum=4, optional=True, default=-1),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Gather_8,
    reads=['indices', 'table', 'index_axis', 'index_rank', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID],
)


def _body_of_Table_f(indices: Array, table: Array, structure: list[int] | None, divide: int, padding: Padding) -> object:
    return lookups.partitioned(indices, table, structure, divide, padding)


_Table_f = Entry(
    inputs=(
        Operand(name='indices', form='tensor', type='int32'),
        Operand(name='table', form='tensor', type='float32'),
        Operand(name='structure', form='numbers', type='int32', shape=((1,), (1,), (1,), ()), optional=True),
        Operand(name='divide', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Table_f,
    reads=['indices', 'table', 'structure', 'divide', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID],
)


def _body_of_Table_int32(indices: Array, table: Array, structure: list[int] | None, divide: int, padding: Padding) -> object:
    return lookups.partitioned(indices, table, structure, divide, padding)


_Table_int32 = Entry(
    inputs=(
        Operand(name='indices', form='tensor', type='int32'),
        Operand(name='table', form='tensor', type='int32'),
        Operand(name='structure', form='numbers', type='int32', shape=((1,), (1,), (1,), ()), optional=True),
        Operand(name='divide', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Table_int32,
    reads=['indices', 'table', 'structure', 'divide', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID],
)


def _body_of_Table_8(indices: Array, table: Ranged, structure: list[int] | None, divide: int, padding: Padding) -> object:
    return table.with_codes(lookups.partitioned(indices, table.codes, structure, divide, padding))


_Table_8 = Entry(
    inputs=(
        Operand(name='indices', form='tensor', type='int32'),
        Operand(name='table', form='quantized', type='uint8'),
        Operand(name='table_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='table_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='structure', form='numbers', type='int32', shape=((1,), (1,), (1,), ()), optional=True),
        Operand(name='divide', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Table_8,
    reads=['indices', 'table', 'structure', 'divide', 'padding'],
    paddings=[Padding.NA, Padding.SAME, Padding.VALID],
)


def _body_of_Pad_f(input: Array, pads: list[int]) -> object:
    return movement.pad(input, pads)


_Pad_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='pads', form='numbers', type='int32', shape=((1,), (1,), (1, 2, 3, 4), (2,)), minimum=0),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_Pad_f,
    reads=['input', 'pads'],
)


def _body_of_QuantizedPad_8(input: Ranged, pads: list[int], value: float, strict: int) -> object:
    return movement.pad_codes(input, pads, value, strict)


_QuantizedPad_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='pads', form='numbers', type='int32', shape=((1,), (1,), (1, 2, 3, 4), (2,)), minimum=0),
        Operand(name='value', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), infinite=True, optional=True, default=0.0),
        Operand(name='strict', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedPad_8,
    reads=['input', 'pads', 'value', 'strict'],
)


def _body_of_MirrorPad_f(input: Array, pads: list[int], padding: Padding) -> object:
    return movement.mirror_pad(input, pads, padding)


_MirrorPad_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='pads', form='numbers', type='int32', shape=((1,), (1,), (1, 2, 3, 4), (2,)), minimum=0),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_MirrorPad_f,
    reads=['input', 'pads', 'padding'],
    paddings=[Padding.MIRROR_REFLECT, Padding.MIRROR_SYMMETRIC],
)


def _body_of_Quantizedpad2d_frame_8p(input: Ranged, filter: tuple[int, ...]) -> object:
    return input.with_codes(movement.frame(input.codes, filter))


_Quantizedpad2d_frame_8p = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='filter', form='shape'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Quantizedpad2d_frame_8p,
    reads=['input', 'filter'],
)


def _body_of_SpaceToBatchND_f(input: Array, block: list[int], pads: list[int]) -> object:
    return movement.space_to_batch(input, block, pads)


_SpaceToBatchND_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='block', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2)), minimum=1),
        Operand(name='pads', form='numbers', type='int32', shape=((1,), (1,), (1, 2), (2,)), minimum=0),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_SpaceToBatchND_f,
    reads=['input', 'block', 'pads'],
)


def _body_of_SpaceToBatchND_8(input: Ranged, block: list[int], pads: list[int]) -> object:
    return input.with_codes(movement.space_to_batch(input.codes, block, pads, input.range.zero))


_SpaceToBatchND_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='block', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2)), minimum=1),
        Operand(name='pads', form='numbers', type='int32', shape=((1,), (1,), (1, 2), (2,)), minimum=0),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_SpaceToBatchND_8,
    reads=['input', 'block', 'pads'],
)


def _body_of_BatchToSpaceND_f(input: Array, block: list[int], crops: list[int]) -> object:
    return movement.batch_to_space(input, block, crops)


_BatchToSpaceND_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='block', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2)), minimum=1),
        Operand(name='crops', form='numbers', type='int32', shape=((1,), (1,), (1, 2), (2,)), minimum=0),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_BatchToSpaceND_f,
    reads=['input', 'block', 'crops'],
)


def _body_of_BatchToSpaceND_8(input: Ranged, block: list[int], crops: list[int]) -> object:
    return input.with_codes(movement.batch_to_space(input.codes, block, crops))


_BatchToSpaceND_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='block', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2)), minimum=1),
        Operand(name='crops', form='numbers', type='int32', shape=((1,), (1,), (1, 2), (2,)), minimum=0),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_BatchToSpaceND_8,
    reads=['input', 'block', 'crops'],
)


def _body_of_SpaceToDepth_f(input: Array, block: list[int]) -> object:
    return movement.space_to_depth(input, block)


_SpaceToDepth_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='block', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2)), minimum=1),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_SpaceToDepth_f,
    reads=['input', 'block'],
)


def _body_of_SpaceToDepth_8(input: Ranged, block: list[int]) -> object:
    return input.with_codes(movement.space_to_depth(input.codes, block))


_SpaceToDepth_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='block', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2)), minimum=1),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_SpaceToDepth_8,
    reads=['input', 'block'],
)


def _body_of_DepthToSpace_f(input: Array, block: list[int], crops: list[int] | None) -> object:
    return movement.depth_to_space(input, block, crops)


_DepthToSpace_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='block', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2)), minimum=1),
        Operand(name='crops', form='numbers', type='int32', shape=((1,), (1,), (1,), (4,)), minimum=0, optional=True),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_DepthToSpace_f,
    reads=['input', 'block', 'crops'],
)


def _body_of_DepthToSpace_8(input: Ranged, block: list[int], crops: list[int] | None) -> object:
    return input.with_codes(movement.depth_to_space(input.codes, block, crops))


_DepthToSpace_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='block', form='numbers', type='int32', shape=((1,), (1,), (1,), (1, 2)), minimum=1),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='crops', form='numbers', type='int32', shape=((1,), (1,), (1,), (4,)), minimum=0, optional=True),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_DepthToSpace_8,
    reads=['input', 'block', 'crops'],
)


def _body_of_Implode_8(input: Ranged, gap: Array, grid: tuple[int, int]) -> object:
    return movement.implode(input, gap, grid)


_Implode_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='gap', form='array', type='float32'),
        Operand(name='grid', form='size', shape=((1,), (), (), (1,))),
    ),
    fixed_outputs=4,
    most_outputs=4,
    body=_body_of_Implode_8,
    reads=['input', 'gap', 'grid'],
)


def _body_of_ResizeNearestNeighbor_f(input: Array, size: list[int]) -> object:
    return images.nearest(input, size)


_ResizeNearestNeighbor_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='size', form='numbers', type='int32', shape=((1,), (1,), (1,), (2,)), minimum=1),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_ResizeNearestNeighbor_f,
    reads=['input', 'size'],
)


def _body_of_ResizeBilinear_f(input: Array, size: list[int], align_corners: int) -> object:
    return layers.resize(input, size, align_corners=align_corners != 0)


_ResizeBilinear_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='size', form='numbers', type='int32', shape=((1,), (1,), (1,), (2,)), minimum=1),
        Operand(name='align_corners', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_ResizeBilinear_f,
    reads=['input', 'size', 'align_corners'],
)


def _body_of_QuantizedResizeBilinear_8(input: Ranged, size: list[int], align_corners: int) -> object:
    return input.with_codes(layers.resize(input.anchored, size, align_corners=align_corners != 0).codes)


_QuantizedResizeBilinear_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='size', form='numbers', type='int32', shape=((1,), (1,), (1,), (2,)), minimum=1),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='align_corners', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedResizeBilinear_8,
    reads=['input', 'size', 'align_corners'],
)


def _body_of_ResizeUnitSquare_f(input: Array, scale_width: float, scale_height: float, fill: float, keep_aspect: int, output_shape: tuple[int, ...]) -> object:
    return images.letterbox(input, (scale_height, scale_width), fill, keep_aspect, output_shape)


_ResizeUnitSquare_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32'),
        Operand(name='scale_width', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0),
        Operand(name='scale_height', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0),
        Operand(name='fill', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='keep_aspect', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_shape', form='shape'),
    ),
    fixed_outputs=1,
    most_outputs=1,
    body=_body_of_ResizeUnitSquare_f,
    reads=['input', 'scale_width', 'scale_height', 'fill', 'keep_aspect', 'output_shape'],
)


def _body_of_ResizeUnitSquare_8(input: Ranged, scale_width: float, scale_height: float, fill: float, keep_aspect: int, output_shape: tuple[int, ...]) -> object:
    return images.letterbox_codes(input, (scale_height, scale_width), fill, keep_aspect, output_shape)


_ResizeUnitSquare_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8'),
        Operand(name='scale_width', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0),
        Operand(name='scale_height', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0),
        Operand(name='fill', form='number', type='float32', shape=((1,), (1,), (1,), (1,)), minimum=0, maximum=255),
        Operand(name='keep_aspect', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='output_shape', form='shape'),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_ResizeUnitSquare_8,
    reads=['input', 'scale_width', 'scale_height', 'fill', 'keep_aspect', 'output_shape'],
)


def _body_of_RgbaToRgb_8(input: Ranged, reverse: int) -> object:
    return input.with_codes(images.without_alpha(input.codes, 0, reverse))


_RgbaToRgb_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), (4,))),
        Operand(name='reverse', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_RgbaToRgb_8,
    reads=['input', 'reverse'],
)


def _body_of_Argb32ToRgb_8(input: Ranged, reverse: int) -> object:
    return input.with_codes(images.without_alpha(input.codes, 1, reverse))


_Argb32ToRgb_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((), (), (), (4,))),
        Operand(name='reverse', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Argb32ToRgb_8,
    reads=['input', 'reverse'],
)


def _body_of_Nv21ToRgb_8(input: Array, reverse: int) -> object:
    return images.from_nv21(input, reverse)


_Nv21ToRgb_8 = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='uint8'),
        Operand(name='reverse', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_Nv21ToRgb_8,
    reads=['input', 'reverse'],
)


def _body_of_QuantizedRoiPool_8(input: Ranged, rois: Array, grid: tuple[int, int], spatial_scale: float) -> object:
    return regions.roi_pool(input, rois, grid, spatial_scale)


_QuantizedRoiPool_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((1,), (), (), ()), constant=True),
        Operand(name='rois', form='array', type='float32', shape=((1,), (1,), (1,), (5,))),
        Operand(name='grid', form='size', shape=((1,), (), (), (1,))),
        Operand(name='spatial_scale', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=3,
    most_outputs=3,
    body=_body_of_QuantizedRoiPool_8,
    reads=['input', 'rois', 'grid', 'spatial_scale'],
)


def _body_of_RoiAlign_f(input: Array, rois: Array, grid: tuple[int, int], spatial_scale: float, samples: int) -> object:
    return regions.roi_align(input, rois, grid, spatial_scale, samples)


_RoiAlign_f = Entry(
    inputs=(
        Operand(name='input', form='tensor', type='float32', shape=((1,), (), (), ()), constant=True),
        Operand(name='rois', form='array', type='float32', shape=((1,), (1,), (), (5,))),
        Operand(name='grid', form='size', shape=((1,), (), (), (1,))),
        Operand(name='spatial_scale', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='samples', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=2,
    most_outputs=2,
    body=_body_of_RoiAlign_f,
    reads=['input', 'rois', 'grid', 'spatial_scale', 'samples'],
)


def _body_of_QuantizedRoiAlign_8(input: Ranged, rois: Array, grid: tuple[int, int], spatial_scale: float, samples: int) -> object:
    return regions.roi_align_codes(input, rois, grid, spatial_scale, samples)


_QuantizedRoiAlign_8 = Entry(
    inputs=(
        Operand(name='input', form='quantized', type='uint8', shape=((1,), (), (), ()), constant=True),
        Operand(name='input_min', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='input_max', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='rois', form='array', type='float32', shape=((1,), (1,), (), (5,))),
        Operand(name='grid', form='size', shape=((1,), (), (), (1,))),
        Operand(name='spatial_scale', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='samples', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=4,
    most_outputs=4,
    body=_body_of_QuantizedRoiAlign_8,
    reads=['input', 'rois', 'grid', 'spatial_scale', 'samples'],
)


def _body_of_Proposal_f(scores: Array, deltas: Array, image_info: list[float], anchors: Array, stride: float, max_rois: int, max_proposals: int, threshold: float, min_size: float, correct_coordinates: int) -> object:
    return regions.proposals(scores, deltas, image_info, anchors, stride, (max_rois, max_proposals), threshold, min_size, correct_coordinates)


_Proposal_f = Entry(
    inputs=(
        Operand(name='scores', form='array', type='float32', shape=((1,), ('H',), ('W',), ())),
        Operand(name='deltas', form='array', type='float32', shape=((1,), ('H',), ('W',), ())),
        Operand(name='image_info', form='numbers', type='float32', shape=((1,), (1,), (1,), (3,))),
        Operand(name='anchors', form='array', type='float32', shape=((1,), (1,), (), (4,))),
        Operand(name='stride', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='max_rois', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=1),
        Operand(name='max_proposals', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), minimum=1),
        Operand(name='threshold', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='min_size', form='number', type='float32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='correct_coordinates', form='number', type='int32', shape=((1,), (1,), (1,), (1,)), optional=True, default=0),
    ),
    fixed_outputs=2,
    most_outputs=3,
    body=_body_of_Proposal_f,
    reads=['scores', 'deltas', 'image_info', 'anchors', 'stride', 'max_rois', 'max_proposals', 'threshold', 'min_size', 'correct_coordinates'],
)


def _body_of_Bbox_Transform_f(rois: Array, deltas: Array, image_info: list[float], weights: list[float], apply_scale: int, correct_coordinates: int) -> object:
    return regions.transformed_boxes(rois, deltas, image_info, weights, apply_scale, correct_coordinates)


_Bbox_Transform_f = Entry(
    inputs=(
        Operand(name='rois', form='array', type='float32', shape=((1,), (1,), ('N',), (4, 5))),
        Operand(name='deltas', form='array', type='float32', shape=((1,), (1,), ('N',), ())),
        Operand(name='image_info', form='numbers', type='float32', shape=((1,), (1,), (1,), (3,))),
        Operand(name='weights', form='numbers', type='float32', shape=((1,), (1,), (1,), (4,))),
        Operand(name='apply_scale', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
        Operand(name='correct_coordinates', form='number', type='int32', shape=((1,), (1,), (1,), (1,))),
    ),
    fixed_outputs=1,
    most_outputs=2,
    body=_body_of_Bbox_Transform_f,
    reads=['rois', 'deltas', 'image_info', 'weights', 'apply_scale', 'correct_coordinates'],
)

VARIANTS = {
    Op.INPUT: Variant(_INPUT, operand_count=1, plain=False),
    Op.OUTPUT: Variant(_OUTPUT, operand_count=1, plain=False),
    Op.Nop: Variant(_Nop, operand_count=1, plain=False),
    Op.Const: Variant(_Const, operand_count=1, plain=False),
    Op.Check: Variant(_Check, operand_count=2, plain=False),
    Op.Close_f: Variant(_Close_f, operand_count=3, plain=False),
    Op.Close_quint8: Variant(_Close_quint8, operand_count=2, plain=False),
    Op.Close_q_quint8: Variant(_Close_q_quint8, operand_count=8, plain=False),
    Op.Close_int32: Variant(_Close_int32, operand_count=3, plain=False),
    Op.Close_qint32: Variant(_Close_qint32, operand_count=2, plain=False),
    Op.PPrint_8: Variant(_PPrint_8, operand_count=4, plain=False),
    Op.PPrint_32: Variant(_PPrint_32, operand_count=4, plain=False),
    Op.PPrint_f: Variant(_PPrint_f, operand_count=4, plain=False),
    Op.PreFree: Variant(_PreFree, operand_count=0, plain=False),
    Op.Flatten: Variant(_Flatten, operand_count=2, plain=False),
    Op.QuantizedConv2d_8x8to32: Variant(_QuantizedConv2d_8x8to32, operand_count=7, plain=False),
    Op.QuantizedConv2d_8x8to32_ref: Variant(_QuantizedConv2d_8x8to32, operand_count=7, plain=True),
    Op.QuantizedMatMul_8x8to32: Variant(_QuantizedMatMul_8x8to32, operand_count=6, plain=False),
    Op.QuantizedMatMul_8x8to32_ref: Variant(_QuantizedMatMul_8x8to32, operand_count=6, plain=True),
    Op.QuantizeDownAndShrinkRange_32to8: Variant(_QuantizeDownAndShrinkRange_32to8, operand_count=3, plain=False),
    Op.QuantizeDownAndShrinkRange_32to8_ref: Variant(_QuantizeDownAndShrinkRange_32to8, operand_count=3, plain=True),
    Op.QuantizedRelu_8: Variant(_QuantizedRelu_8, operand_count=3, plain=False),
    Op.QuantizedRelu_8_ref: Variant(_QuantizedRelu_8, operand_count=3, plain=True),
    Op.QuantizedReluX_8: Variant(_QuantizedReluX_8, operand_count=4, plain=False),
    Op.QuantizedReluX_8_ref: Variant(_QuantizedReluX_8, operand_count=4, plain=True),
    Op.QuantizedMaxPool_8: Variant(_QuantizedMaxPool_8, operand_count=5, plain=False),
    Op.QuantizedMaxPool_8_ref: Variant(_QuantizedMaxPool_8, operand_count=5, plain=True),
    Op.QuantizedAvgPool_8: Variant(_QuantizedAvgPool_8, operand_count=5, plain=False),
    Op.QuantizedAvgPool_8_ref: Variant(_QuantizedAvgPool_8, operand_count=5, plain=True),
    Op.QuantizedL2Pool_8: Variant(_QuantizedL2Pool_8, operand_count=5, plain=False),
    Op.QuantizedL2Pool_8_ref: Variant(_QuantizedL2Pool_8, operand_count=5, plain=True),
    Op.QuantizedConcat_8: Variant(_QuantizedConcat_8, operand_count=4, plain=False),
    Op.QuantizedConcat_8_ref: Variant(_QuantizedConcat_8, operand_count=4, plain=True),
    Op.QuantizedBiasAdd_8p8to32: Variant(_QuantizedBiasAdd_8p8to32, operand_count=6, plain=False),
    Op.QuantizedBiasAdd_8p8to32_ref: Variant(_QuantizedBiasAdd_8p8to32, operand_count=6, plain=True),
    Op.Min_f: Variant(_Min_f, operand_count=3, plain=False),
    Op.Min_f_ref: Variant(_Min_f, operand_count=3, plain=True),
    Op.Max_f: Variant(_Max_f, operand_count=3, plain=False),
    Op.Max_f_ref: Variant(_Max_f, operand_count=3, plain=True),
    Op.Quantize: Variant(_Quantize, operand_count=3, plain=False),
    Op.Quantize_ref: Variant(_Quantize, operand_count=3, plain=True),
    Op.Dequantize: Variant(_Dequantize, operand_count=3, plain=False),
    Op.Dequantize_ref: Variant(_Dequantize, operand_count=3, plain=True),
    Op.Supernode_8x8p8to8: Variant(_Supernode_8x8p8to8, operand_count=13, plain=False),
    Op.Supernode_8x8p8to8_ref: Variant(_Supernode_8x8p8to8, operand_count=13, plain=True),
    Op.QuantizedFlatten: Variant(_QuantizedFlatten, operand_count=3, plain=False),
    Op.Softmax_f: Variant(_Softmax_f, operand_count=2, plain=False),
    Op.Conv2d_f: Variant(_Conv2d_f, operand_count=3, plain=False),
    Op.MatMul_f: Variant(_MatMul_f, operand_count=2, plain=False),
    Op.Relu_f: Variant(_Relu_f, operand_count=1, plain=False),
    Op.ReluX_f: Variant(_ReluX_f, operand_count=2, plain=False),
    Op.AvgPool_f: Variant(_AvgPool_f, operand_count=3, plain=False),
    Op.L2Pool_f: Variant(_L2Pool_f, operand_count=3, plain=False),
    Op.MaxPool_f: Variant(_MaxPool_f, operand_count=3, plain=False),
    Op.Concat_f: Variant(_Concat_f, operand_count=2, plain=False),
    Op.BiasAdd_f: Variant(_BiasAdd_f, operand_count=2, plain=False),
    Op.LRN_f: Variant(_LRN_f, operand_count=5, plain=False),
    Op.Variable: Variant(_Variable, operand_count=1, plain=False),
    Op.Assign: Variant(_Assign, operand_count=2, plain=False),
    Op.Reshape: Variant(_Reshape, operand_count=2, plain=False),
    Op.QuantizedReshape: Variant(_QuantizedReshape, operand_count=4, plain=False),
    Op.Tanh_f: Variant(_Tanh_f, operand_count=1, plain=False),
    Op.Sigmoid_f: Variant(_Sigmoid_f, operand_count=1, plain=False),
    Op.Slice_8: Variant(_Slice_8, operand_count=3, plain=False),
    Op.Slice_f: Variant(_Slice_f, operand_count=3, plain=False),
    Op.QuantizedSlice_8: Variant(_QuantizedSlice_8, operand_count=5, plain=False),
    Op.Add_f: Variant(_Add_f, operand_count=2, plain=False),
    Op.Mul_f: Variant(_Mul_f, operand_count=2, plain=False),
    Op.Minimum_f: Variant(_Minimum_f, operand_count=2, plain=False),
    Op.Maximum_f: Variant(_Maximum_f, operand_count=2, plain=False),
    Op.Requantize_32to8: Variant(_Requantize_32to8, operand_count=5, plain=False),
    Op.Requantize_32to8_ref: Variant(_Requantize_32to8, operand_count=5, plain=True),
    Op.RequantizationRange_32: Variant(_RequantizationRange_32, operand_count=3, plain=False),
    Op.RequantizationRange_32_ref: Variant(_RequantizationRange_32, operand_count=3, plain=True),
    Op.Neg_f: Variant(_Neg_f, operand_count=1, plain=False),
    Op.Sub_f: Variant(_Sub_f, operand_count=2, plain=False),
    Op.AddN_f: Variant(_AddN_f, operand_count=1, plain=False),
    Op.Range_int32: Variant(_Range_int32, operand_count=3, plain=False),
    Op.Rank_int32: Variant(_Rank_int32, operand_count=2, plain=False),
    Op.Transpose_int32: Variant(_Transpose_int32, operand_count=2, plain=False),
    Op.Transpose_f: Variant(_Transpose_f, operand_count=2, plain=False),
    Op.InstanceNorm_f: Variant(_InstanceNorm_f, operand_count=1, plain=False),
    Op.QuantizedInstanceNorm_8: Variant(_QuantizedInstanceNorm_8, operand_count=3, plain=False),
    Op.QuantizedInstanceNorm_8_ref: Variant(_QuantizedInstanceNorm_8, operand_count=3, plain=True),
    Op.Sub_int32: Variant(_Sub_int32, operand_count=2, plain=False),
    Op.Add_int32: Variant(_Add_int32, operand_count=2, plain=False),
    Op.Split_f: Variant(_Split_f, operand_count=2, plain=False),
    Op.Dequantize_qint32_f: Variant(_Dequantize_qint32_f, operand_count=3, plain=False),
    Op.PRelu_f: Variant(_PRelu_f, operand_count=2, plain=False),
    Op.QuantizedPRelu_8: Variant(_QuantizedPRelu_8, operand_count=4, plain=False),
    Op.QuantizedPRelu_8_ref: Variant(_QuantizedPRelu_8, operand_count=4, plain=True),
    Op.Sum_f: Variant(_Sum_f, operand_count=3, plain=False),
    Op.Prod_f: Variant(_Prod_f, operand_count=3, plain=False),
    Op.Mul_int32: Variant(_Mul_int32, operand_count=2, plain=False),
    Op.LogicalAnd_int32: Variant(_LogicalAnd_int32, operand_count=2, plain=False),
    Op.LogicalOr_int32: Variant(_LogicalOr_int32, operand_count=2, plain=False),
    Op.LogicalXor_int32: Variant(_LogicalXor_int32, operand_count=2, plain=False),
    Op.Shape_int32: Variant(_Shape_int32, operand_count=1, plain=False),
    Op.Pack_int32: Variant(_Pack_int32, operand_count=2, plain=False),
    Op.MirrorPad_f: Variant(_MirrorPad_f, operand_count=2, plain=False),
    Op.ResizeNearestNeighbor_f: Variant(_ResizeNearestNeighbor_f, operand_count=2, plain=False),
    Op.StridedSlice_int32: Variant(_StridedSlice_int32, operand_count=7, plain=False),
    Op.StridedSlice_f: Variant(_StridedSlice_f, operand_count=7, plain=False),
    Op.ExpandDims_int32: Variant(_ExpandDims_int32, operand_count=3, plain=False),
    Op.ExpandDims_f: Variant(_ExpandDims_f, operand_count=3, plain=False),
    Op.LogSoftmax_f: Variant(_LogSoftmax_f, operand_count=1, plain=False),
    Op.Split_int32: Variant(_Split_int32, operand_count=2, plain=False),
    Op.QuantizedSplit_8: Variant(_QuantizedSplit_8, operand_count=4, plain=False),
    Op.Deconv_f: Variant(_Deconv_f, operand_count=3, plain=False),
    Op.QuantizedDeconv_8x8to32: Variant(_QuantizedDeconv_8x8to32, operand_count=7, plain=False),
    Op.QuantizedDeconv_8x8to32_ref: Variant(_QuantizedDeconv_8x8to32, operand_count=7, plain=True),
    Op.QuantizedMul_8x8to32: Variant(_QuantizedMul_8x8to32, operand_count=6, plain=False),
    Op.QuantizedMul_8x8to32_ref: Variant(_QuantizedMul_8x8to32, operand_count=6, plain=True),
    Op.QuantizedAdd_8p8to32: Variant(_QuantizedAdd_8p8to32, operand_count=6, plain=False),
    Op.QuantizedAdd_8p8to32_ref: Variant(_QuantizedAdd_8p8to32, operand_count=6, plain=True),
    Op.QuantizedSigmoid_8: Variant(_QuantizedSigmoid_8, operand_count=3, plain=False),
    Op.QuantizedSigmoid_8_ref: Variant(_QuantizedSigmoid_8, operand_count=3, plain=True),
    Op.QuantizedTanh_8: Variant(_QuantizedTanh_8, operand_count=3, plain=False),
    Op.QuantizedTanh_8_ref: Variant(_QuantizedTanh_8, operand_count=3, plain=True),
    Op.QuantizedSoftmax_8: Variant(_QuantizedSoftmax_8, operand_count=4, plain=False),
    Op.QuantizedSoftmax_8_ref: Variant(_QuantizedSoftmax_8, operand_count=4, plain=True),
    Op.QuantizedLRN_8: Variant(_QuantizedLRN_8, operand_count=7, plain=False),
    Op.QuantizedLRN_8_ref: Variant(_QuantizedLRN_8, operand_count=7, plain=True),
    Op.Quantizedpad2d_frame_8p: Variant(_Quantizedpad2d_frame_8p, operand_count=4, plain=False),
    Op.Quantizedpad2d_frame_8p_ref: Variant(_Quantizedpad2d_frame_8p, operand_count=4, plain=True),
    Op.QuantizedSub_8p8to32: Variant(_QuantizedSub_8p8to32, operand_count=6, plain=False),
    Op.QuantizedSub_8p8to32_ref: Variant(_QuantizedSub_8p8to32, operand_count=6, plain=True),
    Op.QuantizedMaximum_8: Variant(_QuantizedMaximum_8, operand_count=8, plain=False),
    Op.QuantizedMaximum_8_ref: Variant(_QuantizedMaximum_8, operand_count=8, plain=True),
    Op.QuantizedMinimum_8: Variant(_QuantizedMinimum_8, operand_count=8, plain=False),
    Op.QuantizedMinimum_8_ref: Variant(_QuantizedMinimum_8, operand_count=8, plain=True),
    Op.Pad_f: Variant(_Pad_f, operand_count=2, plain=False),
    Op.SpaceToBatchND_f: Variant(_SpaceToBatchND_f, operand_count=3, plain=False),
    Op.BatchToSpaceND_f: Variant(_BatchToSpaceND_f, operand_count=3, plain=False),
    Op.QuantizedPad_8: Variant(_QuantizedPad_8, operand_count=6, plain=False),
    Op.ResizeBilinear_f: Variant(_ResizeBilinear_f, operand_count=3, plain=False),
    Op.ConcatV2_f: Variant(_ConcatV2_f, operand_count=2, plain=False),
    Op.ConcatV2_int32: Variant(_ConcatV2_int32, operand_count=2, plain=False),
    Op.Prod_int32: Variant(_Prod_int32, operand_count=3, plain=False),
    Op.Slice_int32: Variant(_Slice_int32, operand_count=3, plain=False),
    Op.QuantizedAdd_8p8to8: Variant(_QuantizedAdd_8p8to8, operand_count=8, plain=False),
    Op.QuantizedResizeBilinear_8: Variant(_QuantizedResizeBilinear_8, operand_count=5, plain=False),
    Op.Supernode_8x8p8to8_d32: Variant(_Supernode_8x8p8to8, operand_count=13, plain=False),
    Op.Convert_to_d32: Variant(_Convert_to, operand_count=5, plain=False),
    Op.Convert_from_d32: Variant(_Convert_from, operand_count=5, plain=False),
    Op.QuantizedMaxPool_8_d32: Variant(_QuantizedMaxPool_8, operand_count=5, plain=False),
    Op.QuantizedMaxPool_8_d32_ref: Variant(_QuantizedMaxPool_8, operand_count=5, plain=True),
    Op.QuantizedConcat_8_d32: Variant(_QuantizedConcat_8, operand_count=4, plain=False),
    Op.QuantizedConcat_8_d32_ref: Variant(_QuantizedConcat_8, operand_count=4, plain=True),
    Op.QuantizedAvgPool_8_d32: Variant(_QuantizedAvgPool_8, operand_count=5, plain=False),
    Op.QuantizedAvgPool_8_d32_ref: Variant(_QuantizedAvgPool_8, operand_count=5, plain=True),
    Op.Sink: Variant(_Sink, operand_count=1, plain=False),
    Op.QuantizedPRelu_8_d32: Variant(_QuantizedPRelu_8, operand_count=4, plain=False),
    Op.QuantizedPRelu_8_d32_ref: Variant(_QuantizedPRelu_8, operand_count=4, plain=True),
    Op.AutoQuantize: Variant(_AutoQuantize, operand_count=1, plain=False),
    Op.AutoQuantize_ref: Variant(_AutoQuantize, operand_count=1, plain=True),
    Op.QuantizedDepthwiseConv2d_8x8to32: Variant(_QuantizedDepthwiseConv2d_8x8to32, operand_count=7, plain=False),
    Op.QuantizedDepthwiseConv2d_8x8to32_ref: Variant(_QuantizedDepthwiseConv2d_8x8to32, operand_count=7, plain=True),
    Op.DepthwiseConv2d_f: Variant(_DepthwiseConv2d_f, operand_count=3, plain=False),
    Op.DepthwiseConv2d_f_ref: Variant(_DepthwiseConv2d_f, operand_count=3, plain=True),
    Op.DepthwiseSupernode_8x8p8to8: Variant(_DepthwiseSupernode_8x8p8to8, operand_count=13, plain=False),
    Op.DepthwiseSupernode_8x8p8to8_d32: Variant(_DepthwiseSupernode_8x8p8to8, operand_count=13, plain=False),
    Op.QuantizedMul_8x8to8_d32: Variant(_QuantizedMul_8x8to8, operand_count=6, plain=False),
    Op.QuantizedMul_8x8to8_d32_ref: Variant(_QuantizedMul_8x8to8, operand_count=6, plain=True),
    Op.FullyConnected_u8: Variant(_FullyConnected_u8, operand_count=5, plain=False),
    Op.QuantizedAdd_8p8to8_d32: Variant(_QuantizedAdd_8p8to8, operand_count=8, plain=False),
    Op.QuantizedAdd_8p8to8_d32_ref: Variant(_QuantizedAdd_8p8to8, operand_count=8, plain=True),
    Op.QuantizedClamp_8: Variant(_QuantizedClamp_8, operand_count=5, plain=False),
    Op.QuantizedClamp_8_ref: Variant(_QuantizedClamp_8, operand_count=5, plain=True),
    Op.Clamp_f: Variant(_Clamp_f, operand_count=3, plain=False),
    Op.QuantizeForTest_d32: Variant(_QuantizeForTest, operand_count=5, plain=False),
    Op.Close_d32: Variant(_Close, operand_count=6, plain=False),
    Op.QuantizedSub_8p8to8_d32: Variant(_QuantizedSub_8p8to8, operand_count=8, plain=False),
    Op.QuantizedSub_8p8to8_d32_ref: Variant(_QuantizedSub_8p8to8, operand_count=8, plain=True),
    Op.InputSupernode_8x8p8to8_outd32: Variant(_InputSupernode_8x8p8to8_outd32, operand_count=13, plain=False),
    Op.QuantizedLRN_8_d32: Variant(_QuantizedLRN_8, operand_count=7, plain=False),
    Op.QuantizedBiasAdd_32p32to32: Variant(_QuantizedBiasAdd_32p32to32, operand_count=6, plain=False),
    Op.QuantizedBiasAdd_32p32to32_ref: Variant(_QuantizedBiasAdd_32p32to32, operand_count=6, plain=True),
    Op.Quantize_int32: Variant(_Quantize_int32, operand_count=3, plain=False),
    Op.Quantize_int32_ref: Variant(_Quantize_int32, operand_count=3, plain=True),
    Op.Supernode_8x8p32to8: Variant(_Supernode_8x8p32to8, operand_count=13, plain=False),
    Op.DepthwiseSupernode_8x8p32to8: Variant(_DepthwiseSupernode_8x8p32to8, operand_count=13, plain=False),
    Op.Supernode_8x8p32to8_d32: Variant(_Supernode_8x8p32to8, operand_count=13, plain=False),
    Op.DepthwiseSupernode_8x8p32to8_d32: Variant(_DepthwiseSupernode_8x8p32to8, operand_count=13, plain=False),
    Op.InputSupernode_8x8p32to8_outd32: Variant(_InputSupernode_8x8p32to8_outd32, operand_count=13, plain=False),
    Op.PPrint_8_d32: Variant(_PPrint_8, operand_count=4, plain=False),
    Op.PPrintWithPadding_8_d32: Variant(_PPrintWithPadding_8, operand_count=0, plain=False),
    Op.AutoQuantize_d32: Variant(_AutoQuantize, operand_count=5, plain=False),
    Op.AutoQuantize_d32_ref: Variant(_AutoQuantize, operand_count=5, plain=True),
    Op.QuantizedTanh_8_d32: Variant(_QuantizedTanh_8, operand_count=3, plain=False),
    Op.QuantizedTanh_8_d32_ref: Variant(_QuantizedTanh_8, operand_count=3, plain=True),
    Op.QuantizedSigmoid_8_d32: Variant(_QuantizedSigmoid_8, operand_count=3, plain=False),
    Op.QuantizedSigmoid_8_d32_ref: Variant(_QuantizedSigmoid_8, operand_count=3, plain=True),
    Op.QuantizedSoftmax_8_d32: Variant(_QuantizedSoftmax_8, operand_count=4, plain=False),
    Op.QuantizedSoftmax_8_d32_ref: Variant(_QuantizedSoftmax_8, operand_count=4, plain=True),
    Op.QuantizedL2Pool_8_d32: Variant(_QuantizedL2Pool_8, operand_count=5, plain=False),
    Op.QuantizedL2Pool_8_d32_ref: Variant(_QuantizedL2Pool_8, operand_count=5, plain=True),
    Op.Gather_f: Variant(_Gather_f, operand_count=4, plain=False),
    Op.Gather_int32: Variant(_Gather_int32, operand_count=4, plain=False),
    Op.Gather_8: Variant(_Gather_8, operand_count=6, plain=False),
    Op.Table_f: Variant(_Table_f, operand_count=4, plain=False),
    Op.Table_int32: Variant(_Table_int32, operand_count=4, plain=False),
    Op.Table_8: Variant(_Table_8, operand_count=6, plain=False),
    Op.FillPadding_8_d32: Variant(_FillPadding_8, operand_count=0, plain=False),
    Op.QuantizedResizeBilinear_8_d32: Variant(_QuantizedResizeBilinear_8, operand_count=5, plain=False),
    Op.QuantizeINPUT_f_to_8: Variant(_QuantizeINPUT_f_to_8, operand_count=4, plain=False),
    Op.DeconvBias_8x8to32: Variant(_DeconvBias_8x8to32, operand_count=17, plain=False),
    Op.DeconvBias_8x8to32_ref: Variant(_DeconvBias_8x8to32, operand_count=17, plain=True),
    Op.SpaceToBatchND_8: Variant(_SpaceToBatchND_8, operand_count=5, plain=False),
    Op.BatchToSpaceND_8: Variant(_BatchToSpaceND_8, operand_count=5, plain=False),
    Op.SpaceToDepth_f: Variant(_SpaceToDepth_f, operand_count=2, plain=False),
    Op.DepthToSpace_f: Variant(_DepthToSpace_f, operand_count=3, plain=False),
    Op.SpaceToDepth_8: Variant(_SpaceToDepth_8, operand_count=4, plain=False),
    Op.DepthToSpace_8: Variant(_DepthToSpace_8, operand_count=5, plain=False),
    Op.DequantizeOUTPUT_8tof: Variant(_DequantizeOUTPUT_8tof, operand_count=3, plain=False),
    Op.QuantizedBatchNorm_8x8p8to8: Variant(_QuantizedBatchNorm_8x8p8to8, operand_count=11, plain=False),
    Op.QuantizedBatchNorm_8x8p32to8: Variant(_QuantizedBatchNorm_8x8p32to8, operand_count=11, plain=False),
    Op.QuantizedBatchNorm_8x8p8to8_d32: Variant(_QuantizedBatchNorm_8x8p8to8, operand_count=11, plain=False),
    Op.QuantizedBatchNorm_8x8p32to8_d32: Variant(_QuantizedBatchNorm_8x8p32to8, operand_count=11, plain=False),
    Op.QuantizedInstanceNorm_8_d32: Variant(_QuantizedInstanceNorm_8, operand_count=3, plain=False),
    Op.QuantizedInstanceNorm_8_d32_ref: Variant(_QuantizedInstanceNorm_8, operand_count=3, plain=True),
    Op.QuantizedInstanceNormBG_8: Variant(_QuantizedInstanceNormBG_8, operand_count=10, plain=False),
    Op.QuantizedInstanceNormBG_8_ref: Variant(_QuantizedInstanceNormBG_8, operand_count=10, plain=True),
    Op.QuantizedInstanceNormBG_8_d32: Variant(_QuantizedInstanceNormBG_8, operand_count=10, plain=False),
    Op.QuantizedInstanceNormBG_8_d32_ref: Variant(_QuantizedInstanceNormBG_8, operand_count=10, plain=True),
    Op.SuperFC_8x8p32to8: Variant(_SuperFC_8x8p32to8, operand_count=11, plain=False),
    Op.SuperFC_8x8p32to8_ref: Variant(_SuperFC_8x8p32to8, operand_count=11, plain=True),
    Op.SuperFC_8x8p32to8_d32: Variant(_SuperFC_8x8p32to8, operand_count=11, plain=False),
    Op.ChannelShuffle_f: Variant(_ChannelShuffle_f, operand_count=2, plain=False),
    Op.ChannelShuffle_int32: Variant(_ChannelShuffle_int32, operand_count=2, plain=False),
    Op.QuantizedChannelShuffle_8: Variant(_QuantizedChannelShuffle_8, operand_count=4, plain=False),
    Op.QuantizedChannelShuffle_8_ref: Variant(_QuantizedChannelShuffle_8, operand_count=4, plain=True),
    Op.QuantizedChannelShuffle_8_d32: Variant(_QuantizedChannelShuffle_8, operand_count=4, plain=False),
    Op.QuantizedSplit_8_d32: Variant(_QuantizedSplit_8, operand_count=4, plain=False),
    Op.QuantizedCrop_8: Variant(_QuantizedCrop_8, operand_count=7, plain=False),
    Op.ResizeUnitSquare_f: Variant(_ResizeUnitSquare_f, operand_count=6, plain=False),
    Op.ResizeUnitSquare_8: Variant(_ResizeUnitSquare_8, operand_count=8, plain=False),
    Op.ResizeUnitSquare_8_ref: Variant(_ResizeUnitSquare_8, operand_count=8, plain=True),
    Op.Nv21ToRgb_8: Variant(_Nv21ToRgb_8, operand_count=2, plain=False),
    Op.Nv21ToRgb_8_ref: Variant(_Nv21ToRgb_8, operand_count=2, plain=True),
    Op.RgbaToRgb_8: Variant(_RgbaToRgb_8, operand_count=4, plain=False),
    Op.RgbaToRgb_8_ref: Variant(_RgbaToRgb_8, operand_count=4, plain=True),
    Op.Argb32ToRgb_8: Variant(_Argb32ToRgb_8, operand_count=4, plain=False),
    Op.Argb32ToRgb_8_ref: Variant(_Argb32ToRgb_8, operand_count=4, plain=True),
    Op.Permute_f: Variant(_Permute_f, operand_count=2, plain=False),
    Op.QuantizedPermute_8: Variant(_QuantizedPermute_8, operand_count=4, plain=False),
    Op.QuantizedRoiPool_8: Variant(_QuantizedRoiPool_8, operand_count=6, plain=False),
    Op.QuantizedRoiPool_8_ref: Variant(_QuantizedRoiPool_8, operand_count=6, plain=True),
    Op.Proposal_f: Variant(_Proposal_f, operand_count=10, plain=False),
    Op.RoiAlign_f: Variant(_RoiAlign_f, operand_count=5, plain=False),
    Op.QuantizedRoiAlign_8: Variant(_QuantizedRoiAlign_8, operand_count=7, plain=False),
    Op.QuantizedRoiAlign_8_ref: Variant(_QuantizedRoiAlign_8, operand_count=7, plain=True),
    Op.Implode_8: Variant(_Implode_8, operand_count=5, plain=False),
    Op.Implode_8_ref: Variant(_Implode_8, operand_count=5, plain=True),
    Op.QuantizedConcat_8_nond32: Variant(_QuantizedConcat_8_nond32, operand_count=4, plain=False),
    Op.Close_16tof: Variant(_Close_16tof, operand_count=5, plain=False),
    Op.QuantizedLstmInput_16x16to16: Variant(_QuantizedLstmInput_16x16to16, operand_count=7, plain=False),
    Op.QuantizedLstmOutput_16x16to8: Variant(_QuantizedLstmOutput_16x16to8, operand_count=7, plain=False),
    Op.Quantize_16: Variant(_Quantize_16, operand_count=3, plain=False),
    Op.Dequantize_16: Variant(_Dequantize_16, operand_count=3, plain=False),
    Op.Convert_8_16: Variant(_Convert_8_16, operand_count=3, plain=False),
    Op.QuantizedTanh_16: Variant(_QuantizedTanh_16, operand_count=3, plain=False),
    Op.QuantizedSigmoid_16: Variant(_QuantizedSigmoid_16, operand_count=3, plain=False),
    Op.QuantizeDownAndShrinkRange_32to16: Variant(_QuantizeDownAndShrinkRange_32to16, operand_count=3, plain=False),
    Op.QuantizeDownAndShrinkRange_32to16_ref: Variant(_QuantizeDownAndShrinkRange_32to16, operand_count=3, plain=True),
    Op.Requantize_32to16: Variant(_Requantize_32to16, operand_count=5, plain=False),
    Op.Requantize_32to16_ref: Variant(_Requantize_32to16, operand_count=5, plain=True),
    Op.QuantizedMatMul_8x8p32to16: Variant(_QuantizedMatMul_8x8p32to16, operand_count=11, plain=False),
    Op.QuantizedMatMul_8x8p32to16_ref: Variant(_QuantizedMatMul_8x8p32to16, operand_count=11, plain=True),
    Op.QuantizedStridedSlice_8: Variant(_QuantizedStridedSlice_8, operand_count=9, plain=False),
    Op.Bbox_Transform_f: Variant(_Bbox_Transform_f, operand_count=6, plain=False),
    Op.Softmax_uint8: Variant(_Softmax_uint8, operand_count=4, plain=False),
    Op.QuantizedFakeConcat_8_d32: Variant(_QuantizedFakeConcat_8, operand_count=0, plain=False),
    Op.DepthToSpace_8_d32: Variant(_DepthToSpace_8, operand_count=5, plain=False),
    Op.OemNode: Variant(_OemNode, operand_count=1, plain=False),
    Op.QuantizedPad_8_d32: Variant(_QuantizedPad_8, operand_count=6, plain=False),
}

"""Finds what an ExecuTorch program says of a delegate's ports: their places and their scales."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tosa_api.analysis.ports import unsigned_tensors
from tosa_api.formats.pte_methods import Meaning, Method, meaning_of
from tosa_api.ir.quantization import TORCH, stated
from tosa_api.ir.records import Block

#: The methods that the passes QuantizeInputs and QuantizeOutputs add.
_GETTER = re.compile(r"(?:(.*)_)?(input|output)(0|[1-9][0-9]{0,8})_(scale|zp)")


def places_in_method(block: Block, method: Method) -> tuple[list[int], list[int]] | None:
    """The method's argument for each input of the block, and its result for each output.

    Both are lists of positions. Returns None if the delegate is only part of the method. The
    partitioner orders a delegate's ports as they are used, and leaves out unused inputs.
    """
    if method.host_operators or list(map(len, method.calls)) != [1]:
        return None
    values, count = method.calls[0][0], len(block.inputs)
    if len(values) != count + len(block.outputs):
        return None
    origins: dict[int, int] = {}
    for one in method.conversions:
        origins[one.result] = origins.get(one.source, one.source)
    arguments = {value: place for place, value in enumerate(method.inputs)}
    taken = [origins.get(one, one) for one in values[:count]]
    returned = [origins.get(one, one) for one in method.outputs]
    if len(arguments.keys() & taken) != count or sorted(returned) != sorted(values[count:]):
        return None
    results = {value: place for place, value in enumerate(returned)}
    return [arguments[one] for one in taken], [results[one] for one in values[count:]]


def with_scales(block: Block, method: Method, delegate: int, methods: Sequence[Method]) -> Block:
    """A port gets a scale only if everything said of it, in every call, agrees."""
    names, calls = block.inputs + block.outputs, method.calls[delegate]
    if any(len(values) != len(names) for values in calls):
        return block
    said: dict[int, Meaning] = {}
    converted = [(one.codes, one.meaning) for one in method.conversions]
    for value, meaning in (*converted, *_from_getters(method, methods)):
        said[value] = meaning if said.get(value, meaning) == meaning else None
    types = {value: method.code_type(value) for value in said.keys() - method.host_values}
    found: dict[str, set[tuple[Meaning, str | None]]] = defaultdict(set)
    for values in calls:
        for name, value in zip(names, values, strict=True):
            found[name].add((said.get(value), types.get(value)))
    tensors, unsigned = dict(block.tensors), unsigned_tensors(block)
    for name in found.keys() & tensors.keys():
        (meaning, dtype), *others = found[name]
        own = tensors[name]._replace(unsigned=name in unsigned).dtype
        if meaning and not others and dtype == own.name:
            quantization = stated([meaning[0]], [meaning[1]], None, own, TORCH)
            tensors[name] = tensors[name]._replace(quantization=quantization)
    return block._replace(tensors=tensors)


def _from_getters(method: Method, methods: Sequence[Method]) -> Iterator[tuple[int, Meaning]]:
    """Each value of the method, with the scale and zero point that getter methods give for it.

    The number in a getter's name, as in `input0_scale`, counts the method's ports, not a
    delegate's.
    """
    is_default = method.name == "forward" or sum(one.computes for one in methods) == 1
    # QuantizeOutputs counts updated buffers among the outputs, and the method does not. So the
    # numbers of outputs are not trusted if the host runs an in-place operator, whose name ends in
    # "_".
    has_state = any(name.endswith("_") for name in method.host_operators)
    sides = {"input": method.inputs, "output": () if has_state else method.outputs}
    numbers: dict[tuple[str | None, str, int], dict[str, float | None]] = defaultdict(dict)
    for getter in methods:
        if (match := _GETTER.fullmatch(getter.name)) and len(getter.outputs) == 1:
            prefix, side, index, key = match.groups()
            if prefix == method.name or (prefix is None and is_default):
                number = None if getter.computes else getter.number(getter.outputs[0])
                numbers[prefix, side, int(index)][key] = number
    for (_, side, position), pair in numbers.items():
        if position < len(sides[side]):
            yield sides[side][position], meaning_of(pair.get("scale"), pair.get("zp"))

"""Looks up a device's dumped tensors by the names that the graph gives them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from tosa_api._generated.dtypes import BLOCK_VALUES, RANGES, REALS
from tosa_api._typing import Array
from tosa_api.accuracy.floats import format_of
from tosa_api.accuracy.holding import wide_value
from tosa_api.core.arrays import Value, storage_dtype
from tosa_api.core.packed import BlockScaled
from tosa_api.ir.block_scales import parts_of
from tosa_api.ir.records import UNSIGNED, Tensor
from tosa_api.tools._difference import numbers
from tosa_api.tools._dumps import OTHER_FORMAT, Dump
from tosa_api.tools._keys import Keys, ambiguity, is_literal
from tosa_api.tools._name_map import HINT
from tosa_api.tools._run import Run


class Reading(NamedTuple):
    #: What is judged. Wider floats are rounded to the tensor's type, as the specification says.
    result: Any
    #: What the next operators were given; None if the tensor's type cannot hold it.
    operand: Value | None


class Device:
    def __init__(self, run: Run, dump: Dump, name_map: Mapping[str, str] | None) -> None:
        self.run, self._dump = run, dump
        keys = Keys(run, dump, name_map)
        self.state, self.guessed = keys.state, keys.guessed
        #: The keys that mean each tensor, and each variable's value after the run.
        self.tensors: dict[str, list[str]] = defaultdict(list)
        self.variables: dict[str, list[str]] = defaultdict(list)
        #: Keys that could mean several things, and keys that mean nothing to judge, with why.
        self.ambiguous: dict[str, str] = {}
        self.ignored: dict[str, str] = {}
        scales = keys.of_scales()
        for key in (key for key in dump.tensors if key not in scales):
            tensors = keys.tensors(key)
            names = tensors or keys.variables(key)
            is_constant = bool(tensors) and run.constants.issuperset(tensors)
            if not names:
                self.ignored[key] = f"names no tensor of the graph's main block{HINT}"
            elif is_constant and self._is_weight(keys, key, names):
                self.ignored[key] = "names a weight by its source, which has a layout of its own"
            elif len(names) > 1:
                self.ambiguous[key] = f"the dump's key {ambiguity(names)}"
            else:
                (self.tensors if tensors else self.variables)[names[0]].append(key)
        for file in dump.other_files:
            lacking = set(keys.in_file(file)) - self.tensors.keys() - run.constants
            for name in lacking:
                self.ambiguous[name] = f"{file!r} is in no format that can be read"
            if not lacking:
                self.ignored[file] = OTHER_FORMAT
        self.keys_in_use = dump.tensors.keys() - self.ignored.keys()

    def _is_weight(self, keys: Keys, key: str, names: list[str]) -> bool:
        is_stored = all(is_literal(self.run, one) or keys.is_laid_out(key, one) for one in names)
        return is_stored and (len(names) > 1 or not keys.is_own_name(key))

    def read(self, key: str, tensor: Tensor, as_nchw: bool = False) -> Reading | str:
        """The key's values, or why they cannot be the tensor's."""
        found = self._dump.read_nchw(key, tensor) if as_nchw else self._dump.read(key, tensor)
        if isinstance(found, str):
            return f"{key!r} {found}"
        code = tensor.tosa_dtype
        with np.errstate(all="ignore"):
            if code in BLOCK_VALUES:
                wides, results = zip(*map(_reals, found, parts_of(tensor)), strict=True)
                return Reading(BlockScaled(*results), wide_value(code, BlockScaled(*wides)))
            if code in REALS:
                wide, result = _reals(found, tensor)
                return Reading(result, wide_value(code, wide))
            result = np.array(found, None if found.dtype.kind in "iu" else np.int8, order="C")
        if tensor.dtype == np.bool_:  # the specification reads all but zero as true
            result = np.asarray(result != 0)
        span = RANGES[UNSIGNED[code] if tensor.unsigned else code]
        if result.size and not span[0] <= int(result.min()) <= int(result.max()) <= span[-1]:
            return Reading(result, None)
        return Reading(result, Value(code, result.shape, result.astype(storage_dtype(code))))


def _reals(found: Array, tensor: Tensor) -> tuple[Array, Array]:
    """In float64: as they were dumped, and rounded to the tensor's type."""
    dtype = tensor.tosa_dtype
    wide = np.array(numbers(found, dtype), np.float64, order="C")
    return wide, wide if found.dtype == tensor.dtype else format_of(dtype).rounded(wide)

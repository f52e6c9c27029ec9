"""A traced block's constants: equal ones are one tensor, except those that get a name."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api.core.arrays import Value, storage_dtype
from tosa_api.eager.traced import Traced
from tosa_api.ir.block_scales import stored_values
from tosa_api.ir.records import SIGNED

if TYPE_CHECKING:
    from tosa_api.eager.trace import Recorder

Content = tuple[int, tuple[int, ...], bytes]


class ConstantPool:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._by_content: dict[Content, Traced] = {}
        self._shared: set[str] = set()
        self._named: dict[str, Traced] = {}
        #: For each result of `const`, the shared tensor that `merge` will put in its place. A
        #: result that gets a name is removed from here, and stays a tensor of its own.
        self.aliases: dict[str, Traced] = {}
        #: Shared tensors that lost an alias to `named`. `merge` drops those that nothing reads.
        self._left: set[str] = set()

    def shared(self, value: Value) -> Traced:
        content = _content(value)
        if content not in self._by_content:
            self._by_content[content] = made = self._add(value, content)
            self._shared.add(made.name)
        return self._by_content[content]

    def is_shared(self, value: Traced) -> bool:
        return value.name in self._shared

    def separate(self, value: Value) -> Traced:
        return self._add(value, _content(value))

    def alias(self, value: Value) -> Traced:
        """A stand-in for the shared constant, kept apart until `merge` in case it gets a name."""
        shared = self.shared(value)
        producer = self._recorder.producers[shared.name]
        (alias,) = self._recorder.add(producer.op, [], [shared], producer.fields, "alias")
        self.aliases[alias.name] = shared
        return alias

    def note_name(self, value: Traced, name: str) -> None:
        if value.name in self.aliases:
            self._left.add(self.aliases.pop(value.name).name)
        if value.producer and SCHEMAS[value.producer.op].constant:
            self._named[name] = value

    def named_before(self, value: Value, name: str) -> Traced | None:
        """The constant of this name, if `value` equals it, as when a layer is called twice."""
        earlier = self._named.get(name)
        if earlier is None or value.data is None or _content(value) != _content(earlier):
            return None
        if (
            isinstance(value, Traced)
            and value.recorder is self._recorder
            and not self.is_shared(value)
        ):
            if value.name not in self.aliases:
                return None
            self._left.add(self.aliases[value.name].name)
            self.aliases[value.name] = earlier
        return earlier

    def merge(self, results: Sequence[Value]) -> Iterator[Traced]:
        """Replace the aliases, once the function has returned, and give its results' tensors."""
        recorder, builder = self._recorder, self._recorder.builder
        aliases, self.aliases = self.aliases, {}
        names = {alias: target.name for alias, target in aliases.items()}
        if names or self._left:
            operators = [
                one._replace(inputs=tuple([names.get(name, name) for name in one.inputs]))
                for one in builder.operators
            ]
            used = {name for one in operators for name in one.inputs}.union(names.values())
            used.update(one.name for one in results if isinstance(one, Traced))
            gone = names.keys() | (self._left - used)
            # Move these named constants to the front: an alias of one may have been read earlier.
            targets = {name for name in names.values() if name in recorder.chosen}
            operators.sort(key=lambda one: targets.isdisjoint(one.outputs))
            builder.operators[:] = [one for one in operators if gone.isdisjoint(one.outputs)]
            for name in gone:
                del builder.tensors[name]
            self._by_content = {k: v for k, v in self._by_content.items() if v.name not in gone}
        for result in results:
            value = recorder.own("trace", result)
            yield aliases.get(value.name, value)

    def _add(self, value: Value, content: Content) -> Traced:
        assert value.data is not None
        code = SIGNED.get(DType(value.code), value.code)
        data = np.frombuffer(content[2], value.data.dtype).reshape(value.data.shape)
        stored = stored_values(Value(code, value.shape, data.view(storage_dtype(code))))
        op, values = (
            (Op.CONST_SHAPE, tuple(data.tolist())) if code == DType.SHAPE else (Op.CONST, stored)
        )
        return self._recorder.add(
            op, [], [Value(value.code, value.shape, data)], {"values": values}
        )[0]


def _content(value: Value) -> Content:
    """A key for equal constants. It copies the bytes, so the caller may change its array later."""
    assert value.data is not None
    return value.code, value.shape, value.data.tobytes()

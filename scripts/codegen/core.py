"""What the hand-written core declares: its kernels, and the structs that they take."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from codegen.model import Op, Spec
from codegen.source import unknown

ELEMENTWISE = "elementwise"  # the kernel that runs a generated loop


@dataclass(frozen=True)
class Core:
    plain: dict[str, str]  # each kernel's module
    tuned: dict[str, str]
    structs: dict[str, dict[str, int | None]]  # each field's length, if it is an array
    dtypes: tuple[str, ...]  # the symbols of the types that it computes with, by id

    @staticmethod
    def read(folder: Path) -> Core:
        return Core(
            _declared(
                folder / "reference", r"run_(\w+)\(\s*const Node \*node, Context \*context\s*\)"
            ),
            _declared(folder / "kernels", r"prepare_(\w+)\(\s*Node \*node, Context \*context\s*\)"),
            _structs((folder / "args.pxd").read_text(encoding="utf-8")),
            _dtypes((folder / "types.pxd").read_text(encoding="utf-8")),
        )

    def check_types(self, spec: Spec) -> None:
        """Refuse a type that has a `kind` unless core/types.pxd lists it at the same id."""
        for dtype in spec.dtypes.values():
            if dtype.kind and self.dtypes[dtype.id : dtype.id + 1] != (dtype.symbol,):
                missing = f"core/types.pxd has no {dtype.symbol} = {dtype.id}"
                raise dtype.place.error(f"{dtype.name} has a `kind`, but {missing}")

    def kernel_of(self, op: Op) -> str:
        if op.kernel and op.kernel.name not in self.plain:
            raise unknown(op.kernel.place, "kernel", op.kernel.name, self.plain)
        return op.kernel.name if op.kernel else ELEMENTWISE


def _declared(folder: Path, pattern: str) -> dict[str, str]:
    return {
        name: f"tosa_api.core.{folder.name}.{path.stem}"
        for path in sorted(folder.glob("*.pxd"))
        for name in re.findall(rf"^cdef Status {pattern}", path.read_text(encoding="utf-8"), re.M)
    }


def _dtypes(text: str) -> tuple[str, ...]:
    listed = text.partition("ctypedef enum DType:")[2].partition("DTYPE_COUNT")[0]
    return tuple(re.findall(r"\w+", listed))


def _structs(text: str) -> dict[str, dict[str, int | None]]:
    text = re.sub(r" *#.*", "", text)
    return {
        name: {
            field: int(length) if length else None
            for line in body.splitlines()
            for field, length in re.findall(r"(\w+)(?:\[(\d+)\])?", line)[1:]
        }
        for name, body in re.findall(r"^ctypedef struct (\w+):\n((?:    .*\n)+)", text, re.M)
    }

"""Names that a spec may not use, because generated Python, Cython or C gives them a meaning."""

from __future__ import annotations

import ast
import keyword
from pathlib import Path

from codegen.source import Place, read_text


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_CYTHON = _words("cdef cpdef ctypedef cimport include print exec sizeof bint DEF IF ELIF ELSE NULL")
_C = _words(
    "auto bool case char const default do double enum extern float goto inline int long register "
    "restrict short signed static struct switch typedef union unsigned void volatile asm true "
    "false catch delete explicit friend mutable namespace new operator private protected public "
    "template this throw typename using virtual xor errno linux unix size_t int64_t"
)
_GENERATED = _words(
    "node context args rules fail status out out_dtype self range attr struct_size op_info "
    "tosa_inputs tosa_outputs tosa_run Op Node Context Status Tensor Ints VALID INVALID DEFERRED "
    "UNPREDICTABLE"
)
#: Not for an operand, an attribute, a dimension, a type variable or a `let`.
LOCALS = _CYTHON | _C | _GENERATED
#: Not for an operator's function.
FUNCTIONS = _CYTHON | _words("bool bytes float int list str tuple op_info") | {*keyword.kwlist}
#: Not for a type or an enum's member, which C has with the prefix TOSA_.
CONSTANTS = _words("VALID UNPREDICTABLE ERROR UNKNOWN UNSET ANY_TYPE MAX_RANK API_VERSION API_H")
#: Not for an enum.
CLASSES = _GENERATED | _words(
    "DType IntEnum Array Attribute Constant DTypeLike Field Integers Number Operand Region Schema "
    "Sequence SupportsIndex TensorLike AnyLength BlockScaled DTypeName Literal"
)


def refuse_reserved(name: str, reserved: frozenset[str], place: Place) -> None:
    if name in reserved:
        raise place.error(f"the name {name!r} is reserved")


def package_names(package: Path) -> set[str]:
    """What `tosa_api.<name>` already means: its hand-written exports and its modules."""
    names = {path.stem for path in package.glob("*.py")}
    names |= {path.parent.name for path in package.glob("*/__init__.py")}
    for node in ast.walk(ast.parse(read_text(package / "__init__.py"))):
        if isinstance(node, ast.alias):
            names.add(node.asname or node.name)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
    return names

"""Calls the functions of tosa_api.h through ctypes, with structs laid out as docs/c-api.md says."""

import ctypes as C
import functools
import os
import shlex
import subprocess
import sysconfig
import tempfile
from pathlib import Path

import ml_dtypes
import numpy as np

import tosa_api as tosa
from tosa_api._generated.dtypes import NUMPY_NAMES
from tosa_api._generated.schema import SCHEMAS

OPS = [op for op, schema in SCHEMAS.items() if not schema.unsupported]
INCLUDES = [f"-I{tosa.get_include()}", f"-I{sysconfig.get_path('include')}"]
WARNINGS = ["-Wall", "-Wextra", "-Werror"]
LEVELS = {None: 0, "none": 1, "8K": 2}
INVALID, UNSUPPORTED, LIMIT = 1, 2, 3


def struct(*fields):
    return type("Struct", (C.Structure,), {"_fields_": fields})


Tensor = struct(
    ("struct_size", C.c_size_t),
    ("dtype", C.c_int32),
    ("rank", C.c_int32),
    ("shape", C.c_int64 * 32),
    ("data", C.c_void_p),
    ("bytes", C.c_size_t),
)
SETTINGS = ("level", "validate_only", "threads", "reference_kernels", "error", "depth")
Context = struct(
    ("struct_size", C.c_size_t),
    *((name, C.c_int32) for name in SETTINGS),
    ("variables", C.c_int64),
    ("rule", C.c_char * 128),
    ("message", C.c_char * 1024),
)
Tensors = C.POINTER(Tensor)
RegionFunction = C.CFUNCTYPE(
    C.c_int, C.c_void_p, Tensors, C.c_size_t, Tensors, C.c_size_t, C.POINTER(Context)
)
Pair = struct(("first", C.c_void_p), ("second", C.c_int64))  # ints, bytes or a region


def compile_c(*arguments):
    compiler = shlex.split(os.environ.get("CC", "cc"))
    subprocess.run([*compiler, *INCLUDES, *map(str, arguments)], check=True)


def embedding():
    """The linker's flags for a program with an interpreter."""
    config = sysconfig.get_config_vars()
    libraries = f"{config['LIBS']} {config['SYSLIBS']} {config['LINKFORSHARED']}".split()
    folders = [f"-L{config['LIBDIR']}", f"-L{config['LIBPL']}", f"-Wl,-rpath,{config['LIBDIR']}"]
    return [*folders, f"-lpython{config['LDVERSION']}", *libraries, "-pthread"]


def compile_shared(*arguments):
    lazily = ["-undefined", "dynamic_lookup"] if "macosx" in sysconfig.get_platform() else []
    compile_c("-shared", "-fPIC", *lazily, *arguments)


@functools.cache
def library():
    """The header's inline functions, exported, with where the compiler put each attribute."""
    lines = ['#include "tosa_api.h"', "void *run = tosa_run, *release = tosa_release_variables;"]
    for name in ("open", "count", "port", "run", "fetch", "reset", "close"):
        lines.append(f"void *session_{name} = tosa_session_{name};")
    for op in OPS:
        name = op.name.lower()
        kind = f"tosa_{name}_attr_t"
        offsets = [f"offsetof({kind}, {f.name})" for f in SCHEMAS[op].attributes if not f.private]
        lines += [
            f"void *run_{name} = tosa_run_{name};",
            f"void start_{name}({kind} *attr) {{ *attr = tosa_{name}_attr(); }}",
            f"size_t offsets_{name}[] = {{{', '.join([*offsets, f'sizeof({kind})'])}}};",
        ]
    with tempfile.TemporaryDirectory() as folder:
        source, built = Path(folder, "exported.c"), Path(folder, "exported.so")
        source.write_text("\n".join(lines))
        compile_shared(*WARNINGS, source, "-o", built)
        return C.CDLL(str(built))


def function(name):
    """Calling it releases the GIL."""
    return C.CFUNCTYPE(C.c_int)(C.c_void_p.in_dll(library(), name).value)


def context(level=None, **settings):
    return Context(C.sizeof(Context), LEVELS[level], **settings)


def code_of(array):
    if isinstance(array, tosa.BlockScaled):
        values = tosa.DType.MXINT8 if array.dtype == np.int8 else code_of(array.values)
        return tosa.DType[f"BS32_FP8UE8M0_{values.name}"]
    if isinstance(array, type(tosa.int48(np.int64([0])))):
        return tosa.DType.INT48
    names = {name: code for code, name in reversed(NUMPY_NAMES.items())} | {"int64": 6}
    return tosa.DType(names[array.dtype.name])


def blocks_of(scaled):
    """Each block's values as a stream of bits, lowest first, and then its scale."""
    width = 8 if scaled.dtype == np.int8 else ml_dtypes.finfo(scaled.dtype).bits
    codes = scaled.values.view(np.uint8).reshape(-1, 32, 1)
    bits = np.unpackbits(codes, -1, width, "little").reshape(len(codes), -1)
    return np.hstack([np.packbits(bits, -1, "little"), scaled.scales.view(np.uint8).reshape(-1, 1)])


def tensor(array, code=None):
    code = code or code_of(array)
    if isinstance(array, tosa.BlockScaled):
        made = tensor(blocks_of(array), code)
        made.rank, made.shape[: array.ndim] = array.ndim, array.shape
        return made
    array = np.asarray(array, np.int8 if array.dtype == ml_dtypes.int4 else None, order="C")
    made = Tensor(C.sizeof(Tensor), code, array.ndim, array.shape, array.ctypes.data, array.nbytes)
    made.array = array
    return made


def output(code=0, room=4096):
    made = tensor(np.zeros(room // 8, np.int64))
    made.dtype, made.rank = code, -1
    return made


def values(made):
    dtype = np.dtype(NUMPY_NAMES[made.dtype].replace("int4", "int8"))
    raw = C.string_at(made.data, made.bytes)
    return np.frombuffer(raw, dtype).reshape(made.shape[: made.rank])


def region(callback):
    """`callback(inputs, outputs, context)` gets the C structs, and returns a status."""
    return RegionFunction(
        lambda _, inputs, count, outputs, produced, inner: callback(
            inputs[:count], [outputs[i] for i in range(produced)], inner.contents
        )
    )


def attributes(op, **fields):
    """The operator's struct, from its initialiser, with the fields that are not None set."""
    public = [field for field in SCHEMAS[op].attributes if not field.private]
    offsets = (C.c_size_t * (len(public) + 1)).in_dll(library(), f"offsets_{op.name.lower()}")
    attr = (C.c_int64 * (offsets[-1] // 8))()
    getattr(library(), f"start_{op.name.lower()}")(attr)
    attr.held = []
    for index, field in enumerate(public):
        if fields.get(field.name) is not None:
            value = _member(field, fields[field.name], attr.held)
            room = offsets[index + 1] - offsets[index]
            if field.kind in ("ints", "floats") and not has_length(op, index):
                attr.held.append(value)
                value = Pair(C.addressof(value), len(value))
            assert C.sizeof(value) == room
            C.memmove(C.addressof(attr) + offsets[index], C.byref(value), room)
    return attr


def has_length(op, index):
    name = [field for field in SCHEMAS[op].attributes if not field.private][index].name
    header = _header().partition(f"}} tosa_{op.name.lower()}_attr_t;")[0]
    return f" {name}[" in header.rpartition("typedef struct")[2]


@functools.cache
def _header():
    return Path(tosa.get_include(), "tosa_api.h").read_text(encoding="utf-8")


def _member(field, value, held):
    if field.kind == "tensor":
        value = value if isinstance(value, Tensor) else tensor(value)
    elif field.kind == "string":
        value = value.encode()
    held.append(value)
    match field.kind:
        case "ints":
            return (C.c_int64 * len(value))(*value)
        case "floats":
            return ((C.c_float if field.width == "float32" else C.c_double) * len(value))(*value)
        case "element" | "float":
            return C.c_double(value)
        case "string":
            return C.c_char_p(value)
        case "bytes":
            return Pair(C.cast(value, C.c_void_p), len(value))
        case "graph":
            return Pair(C.cast(value, C.c_void_p), 0)
        case "tensor":
            return C.c_void_p(C.addressof(value))
    return C.c_int64(value)


def _arguments(operands, tensors):
    """Any list is spread out in `tensors`. None, or leaving one out, passes NULL."""
    arguments, index = [], -1
    for position, operand in enumerate(operands, 1):
        index += 1
        if operand.is_list:
            rest = tensors[index : len(tensors) - len(operands) + position]
            index += len(rest) - 1
            arguments += [(Tensor * len(rest))(*rest), C.c_size_t(len(rest))]
        else:
            given = tensors[index] if index < len(tensors) else None
            arguments.append(given and C.byref(given))
    return arguments


def run(op, inputs, attr, outputs, settings):
    """Call tosa_run_<op>, and return its status."""
    schema = SCHEMAS[op]
    written = _arguments(schema.outputs, outputs)
    status = function(f"run_{op.name.lower()}")(
        *_arguments(schema.inputs, inputs), attr, *written, settings and C.byref(settings)
    )
    if schema.outputs and schema.outputs[-1].is_list:
        for made, copy in zip(outputs, written[0], strict=True):
            C.memmove(C.byref(made), C.byref(copy), C.sizeof(Tensor))
    return status

"""Shared by the tests that hold plain and tuned kernels to one NumPy statement of an operator."""

import contextlib
import ctypes
import functools
import mmap
import subprocess
import tempfile
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

import tosa_api as tosa

FP8 = [ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2]
FLOATS = [np.float16, ml_dtypes.bfloat16, np.float32]
INTEGERS = [np.int8, np.int16, np.int32, np.int64]
NAN_MODES = ["PROPAGATE", "IGNORE"]

quick = settings(
    max_examples=80, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
generators = st.integers(0, 2**32).map(np.random.default_rng)
# On both sides of every vector width, and of the loops that are unrolled.
ragged = st.sampled_from([1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 65, 130, 257])


@st.composite
def shapes(draw, min_rank=1, max_rank=5, limit=6000):
    shape = []
    for _ in range(draw(st.integers(min_rank, max_rank))):
        shape.append(min(draw(ragged), max(limit // int(np.prod(shape)), 1)))
    return tuple(draw(st.permutations(shape)))


def is_float(dtype):
    return np.dtype(dtype).kind not in "bi"


HANDLER_NAME = b"mem_handler"  # a capsule keeps a pointer to its name


def random_tensor(rng, shape, dtype, special=0.0):
    """Integers cover their range; a share of floats are NaNs, infinities and signed zeros."""
    if dtype is np.bool_:
        return np.asarray(rng.random(shape) < rng.choice([0.01, 0.5, 0.99]))
    if not is_float(dtype):
        limits = np.iinfo(dtype)
        return rng.integers(limits.min, limits.max, shape, dtype, endpoint=True)
    specials = rng.choice([np.nan, -np.nan, np.inf, -np.inf, 0.0, -0.0], shape)
    return np.where(rng.random(shape) < special, specials, rng.normal(0, 4, shape)).astype(dtype)


def fenced(array):
    """A copy that ends where an unreadable page begins, so that an overrun cannot go unseen."""
    size = -(-array.nbytes // mmap.PAGESIZE) * mmap.PAGESIZE
    pages = np.frombuffer(mmap.mmap(-1, size + mmap.PAGESIZE), np.uint8)
    fence = ctypes.c_void_p(pages.ctypes.data + size)
    assert ctypes.CDLL(None).mprotect(fence, ctypes.c_size_t(mmap.PAGESIZE), 0) == 0
    copy = pages[size - array.nbytes : size].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


@functools.cache
def _fenced_allocator():
    """NumPy's PyDataMem_SetHandler, and the handler in fenced_memory.c."""
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(__file__).with_name("fenced_memory.c"), f"{folder}/fenced.so"
        subprocess.run(["cc", "-shared", "-fPIC", source, "-o", library], check=True)
        handler = ctypes.addressof(ctypes.c_char.in_dll(ctypes.CDLL(library), "handler"))
    pointer, text, thing = ctypes.c_void_p, ctypes.c_char_p, ctypes.py_object
    wrap = ctypes.PYFUNCTYPE(thing, pointer, text, pointer)(("PyCapsule_New", ctypes.pythonapi))
    unwrap = ctypes.PYFUNCTYPE(pointer, thing, text)(("PyCapsule_GetPointer", ctypes.pythonapi))
    table = ctypes.cast(unwrap(np._core.multiarray._ARRAY_API, None), ctypes.POINTER(pointer))
    return ctypes.PYFUNCTYPE(thing, thing)(table[304]), wrap(handler, HANDLER_NAME, None)


@contextlib.contextmanager
def fenced_results():
    """New arrays end at an unreadable page. Kernels write to those, and never to `out=`."""
    set_handler, handler = _fenced_allocator()
    before = set_handler(handler)
    try:
        yield
    finally:
        set_handler(before)


@contextlib.contextmanager
def threads(count):
    before = tosa.get_num_threads()
    tosa.set_num_threads(count)
    try:
        yield
    finally:
        tosa.set_num_threads(before)


def ways():
    """The plain kernels, then the tuned ones on one thread and on two."""
    return [tosa.kernels("reference"), threads(1), threads(2)]


def check(expected, operator, *arguments, tolerance=0, **keywords):
    """Every way must give `expected`, which has the result's type, to an absolute tolerance."""
    arguments = [fenced(a) if isinstance(a, np.ndarray) else a for a in arguments]
    results = []
    for way in ways():
        out = np.ones_like(expected)
        with way, fenced_results():
            operator(*arguments, out=out, **keywords)
        results.append(out)
        if is_float(expected.dtype):
            got, wanted = out.astype(np.float64), expected.astype(np.float64)
            close = np.isclose(got, wanted, rtol=0, atol=tolerance, equal_nan=True)
            np.testing.assert_array_equal(got[~close], wanted[~close])
        else:
            np.testing.assert_array_equal(out, expected)
    assert results[1].tobytes() == results[2].tobytes()


def check_unpredictable(message, operator, *arguments, **keywords):
    for way in ways():
        with way, pytest.raises(tosa.UnpredictableError, match=message):
            operator(*arguments, **keywords)


def rounding_error(dtype, magnitude, terms):
    """The most that `terms` roundings in FP32, and one to the type, can lose."""
    limits = ml_dtypes.finfo(dtype)
    magnitude = np.nan_to_num(magnitude, nan=0, posinf=0)
    return magnitude * (terms * 2.0**-24 + float(limits.eps)) + float(limits.smallest_subnormal)


def with_bounds(function, *inputs):
    """The function's precise results, and their bounds."""
    return tosa.Session(tosa.trace(function, *inputs), precise=True).run_with_bounds(inputs)

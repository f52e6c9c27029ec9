"""Between users' arrays, numbers and types, and the dense tensors that kernels take.

The errors here are fragments, to which the caller adds the operator and the argument.
"""

import math
import numbers
import operator
import sys

import ml_dtypes
import numpy as np

cimport numpy as cnp
from libc.math cimport isfinite
from libc.stdint cimport int64_t

from tosa_api.core.blocks cimport BIT_WIDTHS, BLOCK, block_bytes, is_block, is_packed, value_type
from tosa_api.core.tensor cimport (
    byte_size, dtype_name, is_float, load_float, store_float, store_int, type_max, type_min,
)
from tosa_api.core.types cimport (
    BF16, DTYPE_COUNT, FP8E4M3, FP8E5M2, FP8UE8M0, FP32, FP64, HELD_NAMES, INT4, INT8,
    INT32, INT48, INT64, MAX_RANK, MXINT8, NO_TYPE, NUMPY_NAMES, SHAPE,
)

from tosa_api.core.packed import (
    SCALE_TYPE, BlockScaled, join_blocks, pack_codes, split_blocks, unpack_codes,
)
from tosa_api.errors import LimitError, ValidationError

cnp.import_array()


cdef object numpy_type(const char *name):
    return np.dtype(getattr(ml_dtypes, name.decode(), name.decode()))


cdef dict NAMES = {dtype_name(code).decode(): code for code in range(1, DTYPE_COUNT)}
cdef dict USER_TYPES = {code: numpy_type(NUMPY_NAMES[code]) for code in range(1, DTYPE_COUNT)}
cdef dict STORAGE = {code: numpy_type(HELD_NAMES[code]) for code in range(1, DTYPE_COUNT)}
# Where several types share a NumPy type, its arrays stand for the one of that name.
cdef dict CODES = {
    kind.num: NAMES.get(kind.name, code) for code, kind in USER_TYPES.items() if not is_block(code)
}
cdef dict BLOCK_CODES = {kind: code for code, kind in USER_TYPES.items() if is_block(code)}
CODES[np.dtype(np.longlong).num] = INT64
cdef int TYPE_NUMBERS[<int>DTYPE_COUNT]
for code, kind in STORAGE.items():
    TYPE_NUMBERS[code] = kind.num

# NumPy cannot take these from PyTorch, so they travel as integers of the same size.
cdef dict TORCH_TYPES = {
    "torch.bfloat16": ("int16", BF16),
    "torch.float8_e4m3fn": ("int8", FP8E4M3),
    "torch.float8_e5m2": ("int8", FP8E5M2),
    "torch.float8_e8m0fnu": ("int8", FP8UE8M0),
}


class Int48Array(np.ndarray):
    """An int64 array that stands for INT48."""

    def __array_wrap__(self, array, context=None, return_scalar=False):
        return array.view(np.ndarray)  # NumPy's results may not fit, so they are not marked


def int48(array):
    """Mark an int64 array as INT48. The result shares its memory."""
    try:
        values = as_array(array)
        if array_code(values) not in (INT48, INT64):
            raise ValidationError(f"is {values.dtype}, but must be int64; use astype(np.int64)")
        dense(values, INT48)
    except ValidationError as error:
        raise ValidationError(f"int48: array {error}") from None
    return values.view(Int48Array)


cdef class Value:
    """A tensor's type code and shape, with its dense array if the values are known.

    In a declaration an unknown size, or an unknown shape, is None. The array of a packed type is a
    vector, as blocks.h describes.
    """

    def __init__(self, int code, shape, data=None):
        self.code, self.shape, self.data = code, shape, data


cdef Value make_value(int code, object shape, object data):
    cdef Value value = Value.__new__(Value)
    value.code, value.shape, value.data = code, shape, data
    return value


def value_of(tensor, int wanted=NO_TYPE):
    """A user's tensor as a Value. It is taken for INT48, SHAPE or MXINT8 if that is wanted."""
    if isinstance(tensor, Value):
        return tensor
    if isinstance(tensor, BlockScaled):
        return blocks_of(tensor)
    cdef cnp.ndarray array = as_array(tensor)
    cdef int code = array_code(array)
    if code == NO_TYPE:
        raise ValidationError(f"is {array.dtype}, which is no TOSA type")
    if (code == INT64 and wanted in (INT48, SHAPE)) or (code == INT8 and wanted == MXINT8):
        code = wanted
    if is_packed(code):
        check_codes(array, code, "")
        return make_value(code, (<object>array).shape, pack_codes(array, BIT_WIDTHS[code]))
    array = dense(array, code).view(STORAGE[code], np.ndarray)  # no subclass, and no long long
    return make_value(code, (<object>array).shape, array)


cdef int check_codes(object array, int code, str name) except -1:
    """ml_dtypes would read a stray high bit as a sign, and packing would drop it."""
    cdef int bits = BIT_WIDTHS[code]
    if bits < 8 and array.view(np.uint8).max(initial=0) >> bits:
        raise ValidationError(
            f"{name}has bytes of over {bits} bits; is it a view of packed {array.dtype} values?"
        )
    return 0


def checked_parts(values, scales):
    """The two arrays of a BlockScaled."""
    parts = []
    for name, part in (("values", values), ("scales", scales)):
        if isinstance(part, Value):
            raise ValidationError(f"BlockScaled: {name} is traced; in a trace, use cast")
        try:
            parts.append(as_array(part))
        except ValidationError as error:
            raise ValidationError(f"BlockScaled: {name} {error}") from None
    values, scales = parts
    if not values.dtype == scales.dtype == np.float64:
        if values.dtype not in BLOCK_CODES:
            legal = ", ".join([kind.name for kind in BLOCK_CODES])
            raise ValidationError(f"BlockScaled: values is {values.dtype}, not one of {legal}")
        check_codes(values, BLOCK_CODES[values.dtype], "BlockScaled: values ")
        if scales.dtype != SCALE_TYPE:
            raise ValidationError(
                f"BlockScaled: scales is {scales.dtype}, but must be ml_dtypes.{SCALE_TYPE}"
            )
    if not values.size or not values.ndim or values.shape[values.ndim - 1] % BLOCK:
        raise ValidationError(
            f"BlockScaled: values has shape {list(values.shape)}, but every size must be at least "
            f"1, and the last a multiple of {<int>BLOCK}"
        )
    if scales.shape != scales_shape(values.shape):
        raise ValidationError(
            f"BlockScaled: scales has shape {list(scales.shape)}, but values of shape "
            f"{list(values.shape)} need {list(scales_shape(values.shape))}"
        )
    return values, scales


def scales_shape(shape):
    *outer, last = shape
    return (*outer, None if last is None else last // <int>BLOCK)


cdef Value blocks_of(object tensor):
    values, scales = checked_parts(tensor.values, tensor.scales)  # they may have been replaced
    if values.dtype not in BLOCK_CODES:
        raise ValidationError("is block-scaled float64, which only precise mode gives")
    cdef int code = BLOCK_CODES[values.dtype]
    blocks = join_blocks(pack_codes(values, BIT_WIDTHS[code]), pack_codes(scales, 8))
    return make_value(code, values.shape, blocks)


def array_of(tensor):
    """A user's tensor as a NumPy array. It may also be a number, or nested lists of numbers."""
    is_tensor = hasattr(tensor, "__array__") or hasattr(tensor, "__dlpack__")
    return as_array(tensor) if is_tensor else np.asarray(tensor)


def vector_of(values, int code):
    """A sequence of plain numbers as a Value."""
    cdef cnp.ndarray array = literal(values, code, 1)
    return make_value(code, (<object>array).shape, array)


def storage_dtype(int code):
    """The NumPy type in which kernels hold a type."""
    return STORAGE[code]


cpdef tuple held_shape(int code, shape, bint is_wide=False):
    """The shape of the array that holds a Value. `is_wide` is for precise mode's float64."""
    if is_block(code):
        unit = <int>BLOCK + 1 if is_wide else block_bytes(code)
        return (math.prod(shape) // <int>BLOCK * unit,)
    if is_packed(code) and not is_wide:
        return ((math.prod(shape) * BIT_WIDTHS[code] + 7) // 8,)
    return tuple(shape)


def zeros(int code, shape):
    """An array of zeros, as a Value of this type and shape holds it."""
    return np.zeros(held_shape(code, shape), STORAGE[code])


def widened(Value value not None):
    """The value with its floats converted to float64, as precise mode holds them."""
    cdef int code = value.code
    if not is_float(code) or value.data is None or value.data.dtype == np.float64:
        return value
    given = to_user(value.data, code, value.shape)
    with np.errstate(invalid="ignore"):  # signalling NaNs
        parts = [one.astype(np.float64) for one in (given if is_block(code) else [given])]
    if value_type(code) == MXINT8:
        parts[0] /= 64
    return make_value(code, value.shape, join_blocks(*parts) if is_block(code) else parts[0])


cdef int array_code(cnp.ndarray array) noexcept:
    cdef int number = cnp.PyArray_TYPE(array)
    if number == cnp.NPY_INT32:
        return INT32
    if number == cnp.NPY_FLOAT32:
        return FP32
    if number == cnp.NPY_INT8:
        return INT8
    cdef int code = CODES.get(number, NO_TYPE)
    return INT48 if code == INT64 and isinstance(array, Int48Array) else code


cdef cnp.ndarray as_array(object tensor):
    if cnp.PyArray_CheckExact(tensor) or isinstance(tensor, Int48Array):
        return tensor
    if isinstance(tensor, np.ndarray) and np.ma.is_masked(tensor):
        raise ValidationError("has masked elements, which TOSA cannot express; use filled()")
    if isinstance(tensor, BlockScaled):
        raise ValidationError("is block-scaled, but must be one array")
    if isinstance(tensor, tuple) and len(tensor) == 2:
        if getattr(tensor[1], "dtype", None) is SCALE_TYPE:
            raise ValidationError("is a tuple of values and scales; use BlockScaled(*parts)")
    if not hasattr(tensor, "__array__") and not hasattr(tensor, "__dlpack__"):
        raise ValidationError(
            f"must be an array, got {type(tensor).__name__}; use np.asarray(values, dtype)"
        )
    try:
        torch = sys.modules.get("torch")
        if torch is not None and isinstance(tensor, torch.Tensor):
            return from_torch(torch, tensor.detach().resolve_neg())
        return np.asarray(tensor) if hasattr(tensor, "__array__") else np.from_dlpack(tensor)
    except (BufferError, RuntimeError, TypeError, ValueError) as error:
        raise ValidationError(f"cannot be read as an array: {error}") from error


cdef cnp.ndarray from_torch(object torch, object tensor):
    if str(tensor.dtype) not in TORCH_TYPES:
        return tensor.numpy()
    carrier, code = TORCH_TYPES[str(tensor.dtype)]
    return tensor.view(getattr(torch, carrier)).numpy().view(USER_TYPES[code])


cdef cnp.ndarray dense(cnp.ndarray array, int code):
    """The array as kernels hold it; itself if it already is so."""
    if code == INT4 or not (cnp.PyArray_ISCARRAY_RO(array) and cnp.PyArray_ISNOTSWAPPED(array)):
        try:
            array = np.array(array, STORAGE[code], order="C")
        except MemoryError as error:
            raise LimitError(f"cannot be copied: {error}") from None
    if code == INT48 and cnp.PyArray_SIZE(array):
        for extreme in (int(array.min()), int(array.max())):
            if not type_min(INT48) <= extreme <= type_max(INT48):
                raise ValidationError(f"holds {extreme}, which does not fit int48")
    return array


cdef cnp.ndarray empty(int code, int rank, const int64_t *shape):
    try:
        return cnp.PyArray_EMPTY(rank, <cnp.npy_intp *>shape, TYPE_NUMBERS[code], 0)
    except MemoryError as error:
        raise LimitError(f"cannot be allocated: {error}") from None


cdef cnp.ndarray empty_like(const Tensor *tensor):
    if not is_packed(tensor.storage) and not is_block(tensor.dtype):
        return empty(tensor.storage, tensor.rank, tensor.shape)
    cdef int64_t length = byte_size(tensor) // (8 if tensor.storage == FP64 else 1)
    return empty(tensor.storage, 1, &length)


cpdef object to_user(cnp.ndarray array, int code, shape=None):
    """A kernel's array, as users see it. A packed type needs its shape, and gives a copy."""
    if code == INT4:
        return array.astype(ml_dtypes.int4)
    if not is_packed(code):
        return array
    cdef bint is_wide = cnp.PyArray_TYPE(array) == cnp.NPY_DOUBLE
    count = math.prod(shape)
    values, scales = split_blocks(array, count) if is_block(code) else (array, None)
    if not is_wide:
        values = unpack_codes(values, BIT_WIDTHS[code], count).view(USER_TYPES[code])
    if scales is None:
        return values.reshape(shape)
    scales = scales.copy() if is_wide else scales.copy().view(SCALE_TYPE)
    return BlockScaled(values.reshape(shape), scales.reshape(scales_shape(shape)))


def presented(Value value not None):
    """A known value, as users see it. It may share the value's memory."""
    return to_user(value.data, value.code, value.shape)


cdef cnp.ndarray literal(object value, int code, int rank):
    """A number as an array of `rank` with one element, or a sequence as a vector."""
    cdef int64_t shape[32]
    cdef Py_ssize_t index
    cdef bint several
    cdef list values
    if is_packed(code) or code in (FP8UE8M0, MXINT8):
        raise ValidationError(f"is a plain number, but must be {dtype_name(code).decode()}")
    try:
        if isinstance(value, cnp.ndarray):
            value = value.tolist()
        several = isinstance(value, (list, tuple, range))
        # A list takes all its memory at once, and so refuses a vast range. A tuple may not.
        values = list(value) if several else [value]
    except (MemoryError, OverflowError):
        raise LimitError("has more values than fit in memory") from None
    rank = 1 if several else min(rank, <int>MAX_RANK)
    for index in range(rank):
        shape[index] = len(values)
    cdef cnp.ndarray array = empty(code, rank, shape)
    cdef Tensor tensor = Tensor(cnp.PyArray_DATA(array), &shape[0], len(values), rank, code, code)
    for index in range(len(values)):
        store_number(&tensor, index, values[index])
    return array


cdef int store_number(const Tensor *tensor, int64_t index, object number) except -1:
    if is_float(tensor.dtype):
        if isinstance(number, np.timedelta64) or not (
            isinstance(number, (float, int, numbers.Real))
            or isinstance(number, np.generic) and number.dtype.num in CODES
        ):
            raise ValidationError(f"must be made of numbers, got {number!r}")
        if not isinstance(number, int) or abs(number) < 1e300:
            store_float(tensor, index, number)
            if isfinite(load_float(tensor, index)) or not isfinite(number):
                return 0
    else:
        if type(number) is not int:
            try:
                number = int(number) if isinstance(number, np.bool_) else operator.index(number)
            except TypeError:
                raise ValidationError(f"must be made of whole numbers, got {number!r}") from None
        if type_min(tensor.dtype) <= number <= type_max(tensor.dtype):
            store_int(tensor, index, number)
            return 0
    raise ValidationError(f"holds {number}, which does not fit {dtype_name(tensor.dtype).decode()}")


def numpy_dtype(dtype):
    """`np.dtype`, which here also takes PyTorch's types. They have NumPy's and ml_dtypes' names."""
    is_torch = type(dtype).__module__ == "torch"
    return np.dtype(str(dtype).removeprefix("torch.") if is_torch else dtype)


cpdef int type_code(object dtype) except -1:
    """The code of a DType, of a TOSA type's name, or of what NumPy takes for a dtype."""
    if isinstance(dtype, int) and type(dtype).__name__ == "DType":
        return dtype
    if isinstance(dtype, str) and dtype.lower() in NAMES:
        return NAMES[dtype.lower()]
    try:
        if dtype is not None:
            return CODES[numpy_dtype(dtype).num]
    except (KeyError, SyntaxError, TypeError, ValueError):
        pass
    raise ValidationError(f"is {dtype!r}, which is no TOSA type")

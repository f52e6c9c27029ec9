"""Random calls of any operator: valid ones of every type and geometry, and spoiled ones."""

import contextlib
import inspect
import math

import ml_dtypes
import numpy as np

import tosa_api as tosa
from support.spec_calls import OURS, WITH_EXAMPLES, as_list, example_arguments
from tosa_api import DType, Op
from tosa_api._generated.dtypes import BLOCK_VALUES, KINDS, NUMPY_NAMES
from tosa_api._generated.schema import SCHEMAS

OPERATORS = WITH_EXAMPLES
SIZES = (1, 1, 1, 2, 2, 3, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 33, 64, 65, 130)
EXTREMES = (
    *(-1, 0, 1, 2, 3, 31, 32, 33, 62, 63, 64, 127, -128, 255, 2048, 8193, 32767, -32768, 65536),
    *(2**30, 2**31 - 1, -(2**31), 2**31, 2**32, 2**47, 2**62, 2**63 - 1, -(2**63), 2**63, 10**400),
)
STRANGERS = (
    *(None, "", "x", "\0", "\ud800", b"x", True, 0.5, math.nan, math.inf, 1j, ..., object(), int),
    *([], [[]], [None], [[1], [2, 3]], ["1"], [0.5], [1] * 40, {}, {1}, range(3), range(2**62)),
    *(np.float64(1), np.uint64(2**63), np.str_("x"), np.datetime64(1, "s"), np.timedelta64(1, "s")),
    *(np.array(None), np.array(["x"]), np.zeros(0), np.zeros((2, 2), np.int64), np.zeros(2, "i,i")),
    *(np.ones((1,) * 32, np.int8), np.ma.masked_all(2, np.int8), np.array(3), np.array([3])),
    *(np.broadcast_to(np.int8(1), (2**58,)), DType.INT8, DType.SHAPE, Op.ADD, np.float32, abs),
)
TENSORS = np.ndarray | tosa.BlockScaled
ARRAY_TYPES = [np.dtype(name) for name in sorted({*NUMPY_NAMES.values(), "uint32", "complex64"})]


class Caller:
    """Draws one operator's arguments. In `geometry`, a Shape stands for a random tensor."""

    def __init__(self, random, op, sizes=SIZES):
        self.random, self.op, self.schema, self.sizes = random, op, SCHEMAS[op], sizes
        self.numbers = np.random.default_rng(random.getrandbits(32))
        self.has_blocks = False
        self.tame = random.random() < 0.6  # values that break no REQUIRE

    def shape(self, rank=None, most=3000):
        sizes = []
        for _ in range(self.random.randint(0, 6) if rank is None else rank):
            sizes.append(min(self.random.choice(self.sizes), max(most // math.prod(sizes), 1)))
        self.random.shuffle(sizes)
        if self.has_blocks and sizes:
            sizes[-1] = 32 * (1 + sizes[-1] % 3)
        return Shape(sizes)

    def ints(self, count, low, high):
        return [self.random.randint(low, high) for _ in range(count)]

    def step(self):
        """A stride, a dilation or a pad: mostly small."""
        return self.random.choice([1] * 12 + [2] * 5 + [3, 3, 5, 40, 2**16, 2**30, 2**31 - 1])

    def tensor(self, shape, dtype):
        kind = np.dtype(NUMPY_NAMES[dtype])
        if dtype in BLOCK_VALUES:
            *outer, last = shape or (1,)
            scales = self.tensor((*outer, -(-last // 32)), DType.FP8UE8M0)
            values = self.tensor((*outer, 32 * scales.shape[-1]), BLOCK_VALUES[dtype])
            return tosa.BlockScaled(values, scales)
        if self.tame and dtype is not DType.BOOL:
            return np.asarray(self.numbers.integers(1, 8, shape)).astype(kind)
        if KINDS[dtype] == "float":
            values = self.numbers.normal(0, self.random.choice([1, 100, 1e20]), shape)
            special = self.numbers.choice([np.nan, np.inf, -np.inf, 0.0, -0.0], shape)
            with np.errstate(all="ignore"):
                return np.where(self.numbers.random(shape) < 0.02, special, values).astype(kind)
        if dtype is DType.BOOL:
            return np.asarray(self.numbers.random(shape) < 0.5)
        top = 2**47 - 1 if dtype is DType.INT48 else int(ml_dtypes.iinfo(kind).max)
        low, high = self.random.choice([(-7, 7), (-top - 1, top)])
        return np.asarray(self.numbers.integers(low, high, shape, endpoint=True)).astype(kind)

    def valid(self):
        """Arguments by name, which the operator is likely to accept."""
        parameters = inspect.signature(getattr(tosa, self.op.name.lower())).parameters
        arguments = dict(example_arguments(self.op))
        if self.schema.meaning == "hook" or self.op not in OURS:  # whose geometry is unknown
            return arguments
        rows = tosa.signatures(self.op)
        plain = [row for row in rows if BLOCK_VALUES.keys().isdisjoint(row.types.values())]
        self.types = types = self.random.choice(self.random.choice([plain, plain, rows])).types
        self.has_blocks = not BLOCK_VALUES.keys().isdisjoint(types.values())
        for field in self.schema.attributes:
            if field.name in types:
                arguments[field.name] = types[field.name]
            elif field.enum:
                arguments[field.name] = self.random.choice(
                    [one for one in field.enum if one.name not in field.unsupported]
                )
            elif field.kind == "bool" and arguments.get(field.name) is not None:
                arguments[field.name] = self.random.random() < 0.3
        for operand in self.schema.inputs:
            if operand.name.endswith("_zp"):
                is_int8 = types[operand.name] is DType.INT8
                arguments[operand.name] = self.random.choice([0, 3, -128, 127]) * is_int8
        if self.op is Op.MUL:
            arguments["shift"] = self.random.randint(0, 63) * (types["input1"] is DType.INT32)
        if self.schema.outputs:
            arguments["out_dtype"] = types[self.schema.outputs[0].name]
        for name, value in self.geometry(arguments).items():
            arguments[name] = self.filled(value, types.get(name))
        return {name: value for name, value in arguments.items() if name in parameters}

    def filled(self, value, dtype):
        if isinstance(value, Shape):
            array = self.tensor(value, dtype)
            return tosa.int48(array) if dtype is DType.INT48 else array
        return [self.filled(one, dtype) for one in value] if isinstance(value, list) else value

    def geometry(self, example):
        name = self.op.name
        first = self.schema.inputs[0].name
        if self.types[first] is DType.SHAPE:
            return example_arguments(self.op)
        if "block_size" in example:
            return self.parts()
        for word in ("CONV", "POOL", "MATMUL", "FFT", "GATHER", "SCATTER"):
            if word in name:
                return getattr(self, word.lower())()
        if hasattr(self, name.lower()):
            return getattr(self, name.lower())()
        shape = self.shape(self.random.randint("axis" in example, 6), most=20_000)
        found = {"axis": self.random.randrange(len(shape))} if "axis" in example else {}
        for operand in self.schema.inputs:
            if not operand.const:
                found[operand.name] = Shape(self.random.choice([n, n, n, 1]) for n in shape)
        return found

    def parts(self):
        """Of an operator that takes values and scales apart."""
        self.has_blocks = True
        if self.op is Op.CONV2D_BLOCK_SCALED:
            found = self.conv()
        elif self.op is Op.MATMUL_T_BLOCK_SCALED:
            found = self.matmul()
        else:
            found = {"input": self.shape(self.random.randint(1, 4))}
        for name in [one for one in ("input", "weight", "A", "B") if one in found]:
            *outer, last = found[f"{name}_data"] = found.pop(name)
            found[f"{name}_scale"] = Shape([*outer, last // 32])
        known = {one.name for one in self.schema.inputs}
        return {name: value for name, value in found.items() if name in known}

    def window(self, sizes, kernel, *, inside):
        """Strides, dilations and pads that divide exactly; `inside` keeps pads below the kernel."""
        strides, dilations, pads = [], [], []
        for size, taps in zip(sizes, kernel, strict=True):
            stride, dilation = self.step(), 1 if inside else self.step()
            span = (taps - 1) * dilation + 1
            before = self.random.choice([0, 0, 1, span // 2, span - 1, self.step()])
            before = min(before, span - 1) if inside else before
            after = max(span - size - before, 0)
            after += -(size + before + after - span) % stride
            if inside and after >= span:
                stride, after = 1, max(span - size - before, 0)
            strides, dilations = [*strides, stride], [*dilations, dilation]
            pads += [before, after]
        return {"stride": strides, "dilation": dilations, "pad": pads}

    def conv(self):
        axes = 3 if self.op is Op.CONV3D else 2
        *sizes, channels = self.shape(axes + 1)
        kernel = self.random.choice([[1] * axes, [3] * axes, self.ints(axes, 1, 5)])
        count = self.random.choice(self.sizes[:18])
        weight = (count, *kernel, channels)
        if self.op is Op.DEPTHWISE_CONV2D:
            weight = (*kernel, channels, self.random.choice([1, 1, 2, 5]))
            count = channels * weight[-1]
        return self.window(sizes, kernel, inside=False) | {
            "input": Shape([self.random.randint(1, 2), *sizes, channels]),
            "weight": Shape(weight),
            "bias": Shape([self.random.choice([1, count])]),
            "out_pad": [self.random.randint(1 - taps, 3) for taps in kernel for _ in "ab"],
        }

    def pool(self):
        shape = self.shape(4, most=20_000)
        kernel = [self.random.choice([2, 3, size, self.step()]) for size in shape[1:3]]
        return self.window(shape[1:3], kernel, inside=True) | {"input": shape, "kernel": kernel}

    def fully_connected(self):
        rows, depth, count = self.shape(3, most=200_000)
        weight = Shape([count, depth])
        return {"input": Shape([rows, depth]), "weight": weight, "bias": Shape([count])}

    def matmul(self):
        batch, rows, count, depth = self.shape(4, most=200_000)
        second = [depth, count] if self.op is Op.MATMUL else [count, depth]
        return {"A": Shape([batch, rows, depth]), "B": Shape([batch, *second])}

    def fft(self):
        shape = Shape([self.random.randint(1, 3), *(2**n for n in self.ints(2, 0, 4))])
        return {operand.name: shape for operand in self.schema.inputs}

    def gather(self):
        batch, rows, count, channels = self.shape(4)
        run = self.random.randint(1, rows) if self.op is Op.ROW_GATHER else 1
        indices = self.numbers.integers(0, rows - run + 1, (batch, count))
        indices = indices.astype(NUMPY_NAMES[self.types["indices"]])
        return {"values": Shape([batch, rows, channels]), "indices": indices, "row_count": run}

    def scatter(self):
        batch, rows, channels = shape = self.shape(3)
        count = self.random.randint(1, rows)
        indices = [self.numbers.permutation(rows)[:count] for _ in range(batch)]
        indices = np.array(indices, NUMPY_NAMES[self.types["indices"]])
        return {"values_in": shape, "indices": indices, "input": Shape([batch, count, channels])}

    def table(self):
        entries = 256 if self.types["table"] is DType.INT8 else 513
        return {"input1": self.shape(), "table": Shape([entries])}

    def concat(self):
        shape = self.shape(self.random.randint(1, 6))
        axis = self.random.randrange(len(shape))
        sizes = self.ints(self.random.randint(1, 5), 1, 9)
        parts = [Shape([*shape[:axis], size, *shape[axis + 1 :]]) for size in sizes]
        return {"input1": parts, "axis": axis}

    def pad(self):
        shape = self.shape(self.random.randint(1, 4))
        return {"input1": shape, "padding": self.ints(2 * len(shape), 0, 2), "pad_const": 1}

    def reshape(self):
        shape = self.shape()
        return {"input1": shape, "shape": [*self.random.sample(shape, len(shape))[1:], -1]}

    def slice(self):
        shape = self.shape(self.random.randint(1, 6))
        start = [self.random.randrange(size) for size in shape]
        size = [self.random.randint(1, n - at) for n, at in zip(shape, start, strict=True)]
        return {"input1": shape, "start": start, "size": size}

    def tile(self):
        shape = self.shape(self.random.randint(1, 5), most=500)
        return {"input1": shape, "multiples": self.ints(len(shape), 1, 3)}

    def transpose(self):
        shape = self.shape(self.random.randint(1, 6), most=20_000)
        return {"input1": shape, "perms": self.random.sample(range(len(shape)), len(shape))}

    def resize(self):
        shape, scale, offset, border = self.shape(4, most=1000), [], [], []
        for size in shape[1:3]:
            up = self.random.choice([1, 2, 3, 4, 7, 2048])
            down = self.random.randint(max(up // 4, 1), 3 * up)
            offset.append(self.random.randint(-up, up * (size > 1)))
            border.append(-(((size - 1) * up - offset[-1]) % down))
            scale += [up, down]
        return {"input": shape, "scale": scale, "offset": offset, "border": border}

    def rescale(self):
        shape = self.shape(self.random.randint(1, 4), most=20_000)
        count = self.random.choice([1, shape[-1]])
        wide = self.types["input"] is not DType.INT48 and self.random.random() < 0.8
        top, shifts = (2**31 - 1, (30, 62)) if wide else (2**15 - 1, (2, 62))
        multiplier, shift = self.ints(count, 0, top), self.ints(count, *shifts)
        return {"input": shape, "multiplier": multiplier, "shift": shift, "scale32": wide}

    def spoil(self, value):
        """Something like the value, or nothing like it."""
        if self.random.random() < 0.3:
            return self.random.choice(STRANGERS)
        if isinstance(value, tosa.BlockScaled):
            with contextlib.suppress(tosa.TosaError):
                return tosa.BlockScaled(*map(self.spoil_array, value))
            return value.values
        # Random bytes are no text, which NumPy could not even print.
        is_array = isinstance(value, np.ndarray) and value.dtype.kind != "U"
        if is_array and value.size < 10**6 and value.ndim < 32:
            with contextlib.suppress(TypeError, ValueError):  # it is spoiled already
                return self.spoil_array(value)
        if isinstance(value, list | tuple) and value:
            changed, index = list(value), self.random.randrange(len(value))
            repeats = self.random.choice([1, 1, 1, 1, 0, 2])
            changed[index : index + 1] = [self.spoil(value[index])] * repeats
            return changed
        return self.random.choice(EXTREMES)

    def spoil_array(self, array):
        unaligned = np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1)
        noise = np.frombuffer(self.numbers.bytes(array.nbytes), array.dtype)
        return self.random.choice(
            [
                np.ones(array.shape, self.random.choice(ARRAY_TYPES)),
                np.resize(array, self.shape(array.ndim)),
                np.resize(array, self.shape()),
                array[None],
                array[None][:0],
                array.T,
                np.flip(array),
                np.array(array, order="F"),
                array.view(array.dtype.newbyteorder()),
                unaligned.reshape(array.shape),
                np.broadcast_to(array.ravel()[:1].reshape(()), array.shape),
                noise.reshape(array.shape),
            ]
        )


class Shape(tuple):
    """Stands for a random tensor."""


def random_arguments(random, op):
    """Half of the calls are valid, and the others have one or two spoiled arguments."""
    caller = Caller(random, op)
    arguments = caller.valid()
    for _ in range(random.choice([0, 0, 0, 1, 1, 2])):
        name = random.choice(list(arguments))
        arguments[name] = caller.spoil(arguments[name])
    regions = [field.name for field in SCHEMAS[op].attributes if field.kind == "graph"]
    return arguments | {n: excused(arguments[n]) for n in regions if callable(arguments[n])}


def arrays_of(results):
    """With each block-scaled one as its values and its scales."""
    return [x for one in results for x in (one if isinstance(one, tosa.BlockScaled) else [one])]


def excused(function):
    """What a caller's own function raises is passed on as it is, and is no fault of ours."""

    def call_it(*arguments):
        try:
            return function(*arguments)
        except TypeError as error:
            raise tosa.ValidationError(str(error)) from None

    return call_it


def call(op, arguments):
    function = getattr(tosa, op.name.lower())
    parameters, named = inspect.signature(function).parameters, dict(arguments)
    first = [name for name, one in parameters.items() if one.kind is one.POSITIONAL_ONLY]
    return as_list(function(*[named.pop(name) for name in first], **named))


def traced(op, arguments, random):
    """The call as a graph, and its inputs. The other arrays become constants."""
    arrays = [one.name for one in SCHEMAS[op].inputs if isinstance(arguments[one.name], TENSORS)]
    fed = {name: arguments[name] for name in arrays if random.random() < 0.7}
    if "block_size" in arguments:  # an int8 array would be traced as int8, not as mxint8
        fed = {name: array for name, array in fed.items() if array.dtype != np.int8}

    def function(*inputs):
        return call(op, arguments | dict(zip(fed, inputs, strict=True)))

    return tosa.trace(function, *fed.values()), list(fed.values())

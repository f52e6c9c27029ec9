"""Plain Fourier transforms: each output is one dot product with the whole image."""

from libc.math cimport M_PI, cos, fabs, isnan, sin
from libc.stdint cimport int64_t
from libc.stdlib cimport free

from tosa_api.core.args cimport FftArgs
from tosa_api.core.tensor cimport (
    allocate, interrupted, load_float, no_memory, normal_min, store_float,
)
from tosa_api.core.types cimport BOUNDS, STOPPED, VALID, Tensor

ctypedef struct Complex:
    double real, imag

ctypedef struct Transform:
    int64_t height, width
    int64_t turn  # the steps in a full turn; both sides are powers of two, so they divide it
    bint is_complex, bounds
    Complex *weights  # cosine and sine of each step, over two full turns
    double *parts[2]  # the inputs


cdef inline double magnitude(double value, int dtype) noexcept nogil:
    return max(fabs(value), normal_min(dtype))


cdef void load_part(const Node *node, const Tensor *input, double *part) noexcept nogil:
    cdef double largest = 0
    cdef int64_t i
    for i in range(input.size):
        part[i] = load_float(input, i)
        if node.mode == BOUNDS:
            part[i] = magnitude(part[i], input.dtype)
            if part[i] > largest or isnan(part[i]):
                largest = part[i]
    if node.mode == BOUNDS and not (<const FftArgs *>node.args).local_bound:
        for i in range(input.size):
            part[i] = largest


cdef void fill_weights(const Node *node, Transform *transform) noexcept nogil:
    cdef bint inverse = transform.is_complex and (<const FftArgs *>node.args).inverse
    cdef double angle
    cdef Complex *weight
    cdef int64_t step
    for step in range(2 * transform.turn):
        angle = (-2 if inverse else 2) * M_PI * (<double>step / <double>transform.turn)
        weight = &transform.weights[step]
        weight.real, weight.imag = cos(angle), sin(angle)
        if transform.bounds:
            weight.real = magnitude(weight.real, node.inputs[0].dtype)
            weight.imag = magnitude(weight.imag, node.inputs[0].dtype)


cdef Complex dot_product(const Transform *t, int64_t n, int64_t oy, int64_t ox) noexcept nogil:
    cdef Complex weight, total = Complex(0, 0)
    cdef double real, imag, sign = 1 if t.bounds else -1
    cdef int64_t iy, ix, ay, ax, i = n * t.height * t.width
    for iy in range(t.height):
        ay = iy * oy & (t.height - 1)
        for ix in range(t.width):
            ax = ix * ox & (t.width - 1)
            weight = t.weights[ay * (t.turn // t.height) + ax * (t.turn // t.width)]
            real = t.parts[0][i]
            if t.is_complex:
                imag = t.parts[1][i]
                total.real += real * weight.real + imag * weight.imag
                total.imag += sign * real * weight.imag + imag * weight.real
            else:
                total.real += real * weight.real
                if 2 * ay & (t.height - 1) or 2 * ax & (t.width - 1):
                    total.imag += sign * real * weight.imag
                elif t.bounds:
                    total.imag += real * t.weights[0].imag  # the sine is exactly zero
            i += 1
    return total


cdef Status store_outputs(const Node *node, Context *context, const Transform *t) noexcept nogil:
    cdef int64_t i, columns = node.outputs[0].shape[2]
    cdef Complex total
    for i in range(node.outputs[0].size):
        if interrupted(context):
            return STOPPED
        total = dot_product(t, i // columns // t.height, i // columns % t.height, i % columns)
        store_float(&node.outputs[0], i, total.real)
        store_float(&node.outputs[1], i, total.imag)
    return VALID


cdef Status transform_parts(const Node *node, Context *context, int parts) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef Transform t
    cdef int part
    t.height, t.width = input.shape[1], input.shape[2]
    t.turn = max(t.height, t.width)
    t.is_complex = parts == 2
    t.bounds = node.mode == BOUNDS
    cdef size_t size = 2 * t.turn * sizeof(Complex) + parts * input.size * sizeof(double)
    t.weights = <Complex *>allocate(size)
    if t.weights == NULL:
        return no_memory(context, size)
    fill_weights(node, &t)
    for part in range(parts):
        t.parts[part] = <double *>(t.weights + 2 * t.turn) + part * input.size
        load_part(node, &node.inputs[part], t.parts[part])
    cdef Status status = store_outputs(node, context, &t)
    free(t.weights)
    return status


cdef Status run_fft(const Node *node, Context *context) noexcept nogil:
    return transform_parts(node, context, 2)


cdef Status run_rfft(const Node *node, Context *context) noexcept nogil:
    return transform_parts(node, context, 1)

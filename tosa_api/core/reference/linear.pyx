"""Plain convolutions and matrix products: each result is one sum, in the specification's order."""

from libc.math cimport NAN, fabs, isfinite, isnan
from libc.stdint cimport int32_t, int64_t
from libc.stdlib cimport free
from libc.string cimport memset

from tosa_api.core.args cimport ConvArgs, MatmulArgs
from tosa_api.core.blocks cimport is_block
from tosa_api.core.reference.kinds cimport holds, refuse_types
from tosa_api.core.tensor cimport (
    allocate, fail, interrupted, is_float, load_float, load_int, no_memory, normal_min,
    store_float, store_int, type_max,
)
from tosa_api.core.types cimport (
    BOUNDS, FP32, INT32, STOPPED, UNPREDICTABLE, VALID, Context, Node, Status, Tensor,
)

# One position of the kernel that falls inside the input, as element offsets.
ctypedef struct Tap:
    int64_t input, weight

# Output channel c sums, over the taps and over k < depth,
#   input[tap.input + c // group * depth + k]
#   * weight[tap.weight + c * channel_step + k * depth_step]
ctypedef struct Product:
    ConvArgs shape
    bint transposed
    int64_t depth, group
    int64_t batch_step, channel_step, tap_step, depth_step  # through the weights
    const Tensor *bias  # or NULL
    const Node *broadcasts  # a matrix product, whose operands' batches may repeat; or NULL
    int64_t zero_points  # the index of the first zero point among the node's inputs
    void *inputs  # widened to int32, less the zero point, or to double
    void *weights
    Tap *taps  # those of the current output position
    int64_t tap_count


cdef Status run_conv(const Node *node, Context *context) noexcept nogil:
    cdef Product product = dense_product(node)
    return run_product(node, context, &product)


cdef Status run_transpose_conv(const Node *node, Context *context) noexcept nogil:
    cdef Product product = dense_product(node)
    product.transposed = True
    return run_product(node, context, &product)


cdef Status run_depthwise_conv(const Node *node, Context *context) noexcept nogil:
    cdef Product product = dense_product(node)
    product.depth = 1
    product.group = product.shape.out_channels // product.shape.in_channels
    product.channel_step = 1
    product.tap_step = product.shape.out_channels
    return run_product(node, context, &product)


cdef Status run_matmul(const Node *node, Context *context) noexcept nogil:
    """A matrix product is a 1x1 convolution, without a bias, whose weights vary by batch."""
    cdef const MatmulArgs *args = <const MatmulArgs *>node.args
    cdef Product product
    cdef ConvArgs *shape = &product.shape
    cdef int axis
    memset(&product, 0, sizeof(product))
    for axis in range(3):
        shape.input[axis] = shape.output[axis] = args.rows if axis == 2 else 1
        shape.kernel[axis] = shape.stride[axis] = shape.dilation[axis] = 1
    shape.batch = args.batch
    shape.in_channels = product.depth = args.depth
    shape.out_channels = product.group = args.columns
    shape.local_bound = True
    product.batch_step = args.depth * args.columns
    product.broadcasts = node
    product.channel_step = args.depth if args.transposed else 1
    product.depth_step = 1 if args.transposed else args.columns
    product.zero_points = 2
    return run_product(node, context, &product)


cdef Product dense_product(const Node *node) noexcept nogil:
    cdef Product product
    memset(&product, 0, sizeof(product))
    product.shape = (<const ConvArgs *>node.args)[0]
    product.depth = product.tap_step = product.shape.in_channels
    product.group = product.shape.out_channels
    product.channel_step = kernel_size(&product.shape) * product.depth
    product.depth_step = 1
    product.bias = &node.inputs[2]
    product.zero_points = 3
    return product


cdef inline int64_t kernel_size(const ConvArgs *shape) noexcept nogil:
    return shape.kernel[0] * shape.kernel[1] * shape.kernel[2]


cdef Status run_product(const Node *node, Context *context, Product *product) noexcept nogil:
    if not holds(node, 2, INT32):
        return refuse_types(node, context)
    cdef size_t width = sizeof(double) if is_float(node.inputs[0].dtype) else sizeof(int32_t)
    cdef size_t tap_bytes = kernel_size(&product.shape) * sizeof(Tap)
    cdef size_t total = tap_bytes + (node.inputs[0].size + node.inputs[1].size) * width
    cdef char *block = <char *>allocate(total)
    if block == NULL:
        return no_memory(context, total)
    product.taps = <Tap *>block
    product.inputs = block + tap_bytes
    product.weights = block + tap_bytes + node.inputs[0].size * width
    widen_operand(node, product, 0, product.inputs)
    widen_operand(node, product, 1, product.weights)
    if node.mode == BOUNDS and is_float(node.inputs[0].dtype) and not product.shape.local_bound:
        spread_maximum(<double *>product.inputs, node.inputs[0].size)
    cdef Status status = sum_all(node, context, product)
    free(block)
    return status


cdef void widen_operand(
    const Node *node, const Product *product, int index, void *wide
) noexcept nogil:
    cdef const Tensor *tensor = &node.inputs[index]
    cdef int64_t i, zero_point
    if is_float(tensor.dtype):
        for i in range(tensor.size):
            (<double *>wide)[i] = real_term(node, tensor, i)
    else:
        zero_point = load_int(&node.inputs[product.zero_points + index], 0)
        for i in range(tensor.size):
            (<int32_t *>wide)[i] = <int32_t>(load_int(tensor, i) - zero_point)


cdef inline double real_term(const Node *node, const Tensor *tensor, int64_t i) noexcept nogil:
    """An element, or for a bound its magnitude, raised to its type's smallest normal number.

    The specification raises a bias to the input type's, but Arm's suite holds to the bias's own.
    An element of a block counts as the fp32 that it is cast to.
    """
    cdef double value = load_float(tensor, i)
    if node.mode != BOUNDS or isnan(value):
        return value
    return max(fabs(value), normal_min(FP32 if is_block(tensor.dtype) else tensor.dtype))


cdef void spread_maximum(double *values, int64_t count) noexcept nogil:
    cdef double largest = 0
    cdef int64_t i
    for i in range(count):
        if values[i] > largest or isnan(values[i]):
            largest = values[i]
    for i in range(count):
        values[i] = largest


cdef inline int64_t source_of(
    const Product *product, int axis, int64_t position, int64_t k
) noexcept nogil:
    """The input coordinate that tap k of an output coordinate reads, or -1 for padding."""
    cdef const ConvArgs *shape = &product.shape
    cdef int64_t source
    if product.transposed:
        source = position - shape.pad[axis] - k
        if source % shape.stride[axis] != 0:
            return -1
        source //= shape.stride[axis]
    else:
        source = position * shape.stride[axis] - shape.pad[axis] + k * shape.dilation[axis]
    return source if 0 <= source < shape.input[axis] else -1


cdef int64_t matrix_of(const Node *node, int operand, int64_t batch) noexcept nogil:
    """Which of an operand's matrices one of the output's is computed from."""
    cdef const Tensor *tensor = &node.inputs[operand]
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t matrix = 0, step = 1, size, own
    cdef int from_end
    for from_end in range(3, tensor.rank + 1):
        size, own = output.shape[output.rank - from_end], tensor.shape[tensor.rank - from_end]
        matrix += batch % size % own * step
        batch, step = batch // size, step * own
    return matrix


cdef void list_taps(Product *product, int64_t pixel) noexcept nogil:
    cdef const ConvArgs *shape = &product.shape
    cdef int64_t position[3]
    cdef int64_t kd, ky, kx, d, y, x, row
    cdef int axis
    cdef Tap *tap = product.taps
    for axis in range(2, -1, -1):
        position[axis] = pixel % shape.output[axis]
        pixel //= shape.output[axis]
    cdef int64_t image = pixel, matrix = 0
    if product.broadcasts != NULL:
        image = matrix_of(product.broadcasts, 0, pixel)
        matrix = matrix_of(product.broadcasts, 1, pixel)
    for kd in range(shape.kernel[0]):
        d = source_of(product, 0, position[0], kd)
        for ky in range(shape.kernel[1] if d >= 0 else 0):
            y = source_of(product, 1, position[1], ky)
            row = (image * shape.input[0] + d) * shape.input[1] + y
            for kx in range(shape.kernel[2] if y >= 0 else 0):
                x = source_of(product, 2, position[2], kx)
                if x >= 0:
                    tap.input = (row * shape.input[2] + x) * shape.in_channels
                    tap.weight = matrix * product.batch_step + product.tap_step * (
                        (kd * shape.kernel[1] + ky) * shape.kernel[2] + kx
                    )
                    tap += 1
    product.tap_count = tap - product.taps


cdef Status sum_all(const Node *node, Context *context, Product *product) noexcept nogil:
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t channels = product.shape.out_channels
    cdef int64_t pixel, channel, index, total
    for pixel in range(output.size // channels):
        if interrupted(context):
            return STOPPED
        list_taps(product, pixel)
        for channel in range(channels):
            index = pixel * channels + channel
            if is_float(output.dtype):
                store_float(output, index, real_sum(node, product, channel))
            elif integer_sum(product, channel, type_max(output.dtype), &total):
                store_int(output, index, total)
            else:
                return fail(
                    context, UNPREDICTABLE, "accumulator_overflow",
                    "the sum for output element %E reaches %d, which does not fit %T",
                    output, index, total, <int64_t>output.dtype,
                )
    return VALID


cdef inline bint add_within(int64_t *total, int64_t term, int64_t limit) noexcept nogil:
    cdef bint fits = total[0] <= limit - term if term > 0 else total[0] >= ~limit - term
    total[0] += term
    return fits


cdef bint integer_sum(
    const Product *product, int64_t channel, int64_t limit, int64_t *result
) noexcept nogil:
    """False if a partial sum leaves the accumulator's range; that sum is then the result."""
    cdef int64_t first = channel // product.group * product.depth
    cdef int64_t t, k, total = 0, step = product.depth_step
    cdef const int32_t *inputs
    cdef const int32_t *weights
    for t in range(product.tap_count):
        inputs = <int32_t *>product.inputs + product.taps[t].input + first
        weights = <int32_t *>product.weights + product.taps[t].weight
        weights += channel * product.channel_step
        for k in range(product.depth):
            if not add_within(&total, <int64_t>inputs[k] * weights[k * step], limit):
                result[0] = total
                return False
    result[0] = total
    return product.bias == NULL or add_within(
        result, load_int(product.bias, channel if product.bias.size > 1 else 0), limit
    )


cdef double real_sum(const Node *node, const Product *product, int64_t channel) noexcept nogil:
    cdef int64_t first = channel // product.group * product.depth
    cdef int64_t t, k, step = product.depth_step
    cdef const double *inputs
    cdef const double *weights
    cdef double total = 0
    for t in range(product.tap_count):
        inputs = <double *>product.inputs + product.taps[t].input + first
        weights = <double *>product.weights + product.taps[t].weight
        weights += channel * product.channel_step
        for k in range(product.depth):
            total += inputs[k] * weights[k * step]
    if node.mode == BOUNDS and padding_spoils(product, channel):
        return NAN
    if product.bias != NULL:
        total += real_term(node, product.bias, channel if product.bias.size > 1 else 0)
    return total


cdef bint padding_spoils(const Product *product, int64_t channel) noexcept nogil:
    """Whether padding meets a weight that is not finite: a bound must allow for that product."""
    cdef const double *weights = <double *>product.weights + channel * product.channel_step
    cdef int64_t tap, k, inside = 0
    if product.tap_count == kernel_size(&product.shape):
        return False
    for tap in range(kernel_size(&product.shape)):
        if inside < product.tap_count and product.taps[inside].weight == tap * product.tap_step:
            inside += 1
            continue
        for k in range(product.depth):
            if not isfinite(weights[tap * product.tap_step + k]):
                return True
    return False

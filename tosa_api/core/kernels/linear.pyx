"""Prepares the tuned convolutions and matrix products.

Each is stated as a Product, a sliding window times a matrix of weights, and is given a number
format and a method. Tiles, the blocks of sums that stay in registers, do not check for overflow, so
an integer layer is left to the plain kernel unless its sums provably fit. A tap is one position of
the kernel, and the finish turns sums into results.
"""

from libc.math cimport fabs
from libc.stdint cimport INT32_MAX, int8_t, int64_t
from libc.stdlib cimport free, llabs
from libc.string cimport memset

from tosa_api.core.args cimport ConvArgs, MatmulArgs
from tosa_api.core.blocks cimport bytes_of, has_blocks
from tosa_api.core.kernels.depthwise cimport install_quads, suits_quads
from tosa_api.core.kernels.edges cimport skip_padding
from tosa_api.core.kernels.finishing cimport STORE, WIDE, choose_finish, rescale_of, try_registers
from tosa_api.core.kernels.packing cimport Weights, is_real, key_of, step_length
from tosa_api.core.kernels.packs cimport (
    CORNERS, FINITENESS, LARGEST_COLUMN, Content, Key, find_pack, finish_pack, pack_bytes,
    start_pack,
)
from tosa_api.core.kernels.product cimport Product, install_products
from tosa_api.core.kernels.ranges cimport ceil_div
from tosa_api.core.kernels.staging cimport (
    HEIGHT, WIDTH, Axis, Converter, Window, convert_run, is_padded, is_pointwise,
)
from tosa_api.core.kernels.thin cimport install_thin, is_thin
from tosa_api.core.kernels.winograd cimport fills_corners, suits_winograd, take_winograd
from tosa_api.core.micro.tiles cimport (
    BF16_WEIGHTS, BYTE_PAIRS, FLOATS, FP16_WEIGHTS, PAIRS, QUADS, Format, tile_runs_for, tiles_for,
)
from tosa_api.core.runtime cimport Backend, backend
from tosa_api.core.tensor cimport (
    allocate, byte_size, can_claim, claim, is_float, item_size, load_int, no_memory, type_max,
)
from tosa_api.core.types cimport BF16, FP16, INT8, INT16, INT32, INT48, VALID, Tensor

cdef enum:
    MOST_PHASES = 1024  # of a transposed convolution
    FINITE_RUN = 1024
    FEW_ROWS = 12

# What has been proved about overflow, which decides how wide the sums must be.
ctypedef enum Proof:
    UNPROVEN
    FITS  # int32 or fp32, bias included
    FITS_WIDE  # no partial sum overflows the specification's accumulator, but the bias may


cdef Status prepare_conv(Node *node, Context *context) noexcept nogil:
    cdef Product product
    describe_conv(&product, node, <const ConvArgs *>node.args)
    if node.strides != NULL:
        stride_input(&product, node, node.strides[0])
    if not choose_arithmetic(&product, node, context, is_padded(&product.window)):
        return VALID
    merge_pixels(&product.window)
    if is_thin(&product, node):
        return install_thin(node, context, &product)
    if suits_winograd(&product) and may_transform(&product, node, context):
        take_winograd(&product)
    keep_narrow(&product, node)
    finish_in_registers(&product, node)
    return finish_preparing(node, context, &product, 1)


cdef Status prepare_depthwise_conv(Node *node, Context *context) noexcept nogil:
    cdef const ConvArgs *args = <const ConvArgs *>node.args
    cdef Product product
    cdef Weights *weights = &product.weights
    cdef Axis *width = &product.window.axes[WIDTH]
    describe_conv(&product, node, args)
    weights.across = weights.joined = True
    weights.column_step = weights.taps[2] = 1
    weights.depth, weights.depth_step = args.kernel[2], args.out_channels
    weights.tap_step[1] = args.kernel[2] * args.out_channels
    # With one input channel it is an ordinary convolution, whose weights lie the other way round.
    product.depthwise = args.in_channels > 1 or args.dilation[2] > 1
    if product.depthwise:
        product.window.copies = args.out_channels // args.in_channels
    if not choose_arithmetic(&product, node, context, is_padded(&product.window)):
        return VALID
    finish_in_registers(&product, node)
    if product.depthwise and suits_quads(&product, node):
        return install_quads(node, context, &product)
    if product.depthwise and weights.format == PAIRS:
        product.window.partner = width.dilation
        width.kernel = ceil_div(width.kernel, 2)
        width.dilation *= 2
    elif product.depthwise and product.finish.route == STORE and needs_no_conversion(&product):
        skip_padding(&product)
    return finish_preparing(node, context, &product, 1)


cdef Status prepare_transpose_conv(Node *node, Context *context) noexcept nogil:
    """The outputs at each offset within a stride are a convolution with some of the weights."""
    cdef const ConvArgs *args = <const ConvArgs *>node.args
    cdef int64_t count = args.stride[1] * args.stride[2], i
    cdef Product whole
    if count > MOST_PHASES or args.stride[1] > args.output[1] or args.stride[2] > args.output[2]:
        return VALID
    describe_conv(&whole, node, args)
    if not can_claim(context, count * sizeof(Product)):
        return VALID
    if not choose_arithmetic(&whole, node, context, True):
        return VALID
    finish_in_registers(&whole, node)
    cdef Product *phases = <Product *>allocate(count * sizeof(Product))
    if phases == NULL:
        return no_memory(context, count * sizeof(Product))
    for i in range(count):
        phases[i] = whole
        select_phase(&phases[i], HEIGHT, i // args.stride[2])
        select_phase(&phases[i], WIDTH, i % args.stride[2])
    cdef Status status = finish_preparing(node, context, phases, count)
    free(phases)
    return status


cdef Status prepare_matmul(Node *node, Context *context) noexcept nogil:
    cdef const MatmulArgs *args = <const MatmulArgs *>node.args
    cdef ConvArgs shape
    cdef Product product
    cdef int axis
    if args.a_batch != args.batch or args.b_batch not in (1, args.batch):
        return VALID  # the tiles step through batches evenly
    memset(&shape, 0, sizeof(shape))
    shape.batch, shape.in_channels, shape.out_channels = args.batch, args.depth, args.columns
    for axis in range(3):
        shape.input[axis] = shape.output[axis] = args.rows if axis == 2 else 1
        shape.kernel[axis] = shape.stride[axis] = shape.dilation[axis] = 1
    describe_conv(&product, node, &shape)
    product.bias, product.zero_points = 0, 2  # the inputs that go with MatmulArgs
    product.weights.batches, product.weights.batch_step = args.b_batch, args.depth * args.columns
    if not args.transposed:
        product.weights.across = True
        product.weights.column_step, product.weights.depth_step = 1, args.columns
    if node.strides != NULL:
        stride_weights(&product.weights, args, node.strides[0])
    if not choose_arithmetic(&product, node, context, False):
        return VALID
    if args.b_batch == 1:
        merge_pixels(&product.window)
    if is_thin(&product, node):
        return install_thin(node, context, &product)
    keep_narrow(&product, node)
    finish_in_registers(&product, node)
    return finish_preparing(node, context, &product, 1)


cdef bint takes_strides(const Node *node, int operand, const Strides *strides) noexcept nogil:
    """Whether the kernel can read this operand through these strides, in place of a copy.

    A convolution can for its input, unless it is pointwise; a matrix product, for its second
    operand.
    """
    cdef Product product
    if operand == 1 and node.info.tuned == prepare_matmul:
        return stride_weights(&product.weights, <const MatmulArgs *>node.args, strides[0])
    if operand != 0 or node.info.tuned != prepare_conv:
        return False
    describe_conv(&product, node, <const ConvArgs *>node.args)
    return not is_pointwise(&product.window) and stride_input(&product, node, strides[0])


cdef bint take_axis(Strides *strides, int64_t length, int64_t *step) noexcept nogil:
    """Remove an innermost axis of `length` from the strides, and set its `step`.

    False unless its elements are evenly spaced.
    """
    cdef int last = strides.rank - 1
    if length == 1:
        return True
    while last > 0 and strides.steps[last - 1] == strides.lengths[last] * strides.steps[last]:
        strides.lengths[last - 1] *= strides.lengths[last]
        strides.steps[last - 1] = strides.steps[last]
        last -= 1
    if last < 0 or strides.lengths[last] % length:
        return False
    step[0] = strides.steps[last]
    strides.lengths[last] //= length
    strides.steps[last] *= length
    strides.rank = last + (strides.lengths[last] > 1)
    return True


cdef bint stride_input(Product *product, const Node *node, Strides strides) noexcept nogil:
    """Read the input through these strides. False unless each row of pixels is contiguous."""
    cdef Window *window = &product.window
    cdef int64_t item = item_size(node.inputs[0].storage), step = 1
    cdef int level
    if not take_axis(&strides, window.axes[WIDTH].input * window.channels, &step) or step != 1:
        return False
    for level in range(HEIGHT, -1, -1):
        if not take_axis(&strides, window.axes[level].input, &step):
            return False
        window.axes[level].input_step = step * item
    window.input_origin = strides.origin * item
    return True


cdef bint stride_weights(Weights *weights, const MatmulArgs *args, Strides strides) noexcept nogil:
    """Read the weights through these strides. False unless rows or columns are contiguous."""
    cdef bint transposed = args.transposed
    cdef int64_t inner = 1, outer = 1
    if min(args.depth, args.columns) == 1:
        return False
    if not take_axis(&strides, args.depth if transposed else args.columns, &inner):
        return False
    if not take_axis(&strides, args.columns if transposed else args.depth, &outer):
        return False
    weights.column_step = outer if transposed else inner
    weights.depth_step = inner if transposed else outer
    weights.across = weights.column_step == 1
    weights.origin, weights.batch_digits = strides.origin, strides
    return inner == 1 or outer == 1


cdef void describe_conv(Product *product, const Node *node, const ConvArgs *args) noexcept nogil:
    cdef Weights *weights = &product.weights
    cdef Axis *axis
    cdef int64_t input_step = bytes_of(node.inputs[0].storage, args.in_channels)
    cdef int64_t output_step = args.out_channels * item_size(node.outputs[0].storage)
    cdef int i
    memset(product, 0, sizeof(Product))
    product.bias, product.zero_points = 2, 3  # the inputs that go with ConvArgs
    product.window.channels, product.window.copies = args.in_channels, 1
    weights.batches = weights.depth_step = 1
    weights.columns = args.out_channels
    weights.depth = weights.column_step = args.in_channels
    weights.joined = args.dilation[2] == 1
    for i in range(2, -2, -1):
        axis = &product.window.axes[i + 1]
        axis.input_step, axis.output_step = input_step, output_step
        axis.input = axis.output = args.batch
        axis.kernel = axis.stride = axis.dilation = 1
        if i >= 0:
            axis.input, axis.output, axis.pad = args.input[i], args.output[i], args.pad[i]
            axis.kernel, axis.stride = args.kernel[i], args.stride[i]
            axis.dilation = args.dilation[i]
            weights.taps[i], weights.tap_step[i] = args.kernel[i], weights.column_step
            weights.column_step *= args.kernel[i]
        input_step *= axis.input
        output_step *= axis.output


cdef void select_phase(Product *product, int level, int64_t phase) noexcept nogil:
    """Keep the outputs phase + o * stride. Their taps run backwards through the weights."""
    cdef Axis *axis = &product.window.axes[level]
    cdef int64_t stride = axis.stride
    cdef int64_t first = ((phase - axis.pad) % stride + stride) % stride
    cdef int64_t taps = max(0, ceil_div(axis.kernel - first, stride))
    cdef int64_t *tap_step = &product.weights.tap_step[level - 1]
    product.weights.taps[level - 1] = taps
    axis.kernel = max(taps, 1)
    if taps:
        product.weights.origin += (first + (taps - 1) * stride) * tap_step[0]
    tap_step[0] *= -stride
    axis.pad = axis.kernel - 1 - (phase - axis.pad - first) // stride
    axis.stride = axis.dilation = 1
    axis.output = ceil_div(axis.output - phase, stride)
    product.window.output_origin += phase * axis.output_step
    axis.output_step *= stride


cdef void merge_pixels(Window *window) noexcept nogil:
    """If each output reads just its own input, all the pixels make one row."""
    cdef int level
    if not is_pointwise(window):
        return
    for level in range(WIDTH):
        window.axes[WIDTH].input *= window.axes[level].input
        window.axes[level].input = window.axes[level].output = 1
    window.axes[WIDTH].output = window.axes[WIDTH].input


cdef int64_t zero_point(const Product *product, const Node *node, int operand) noexcept nogil:
    if is_float(node.inputs[operand].dtype):
        return 0
    return load_int(&node.inputs[product.zero_points + operand], 0)


cdef bint choose_arithmetic(
    Product *product, const Node *node, Context *context, bint padded
) noexcept nogil:
    """Set the tiles' format, the conversions to it and the finish; False to decline the node."""
    cdef const Backend *isa = backend()
    cdef Weights *weights = &product.weights
    cdef Converter *inputs = &product.window.converter
    cdef bint real = is_float(node.inputs[0].dtype)
    if has_blocks(node) and (node.epilogue != NULL or weights.across):
        # The plain kernel, to which a huge scale falls back, has no epilogue; and blocks can be
        # decoded only along the depth.
        return False
    weights.converter = Converter(
        tile_runs_for(isa), isa, node.inputs[1].storage, 0, zero_point(product, node, 1), 0
    )
    cdef Proof proof = FITS if real else prove_sums(product, node, context)
    if proof == FITS and node.inputs[0].dtype == INT16:
        proof = FITS if choose_finish(&product.finish, node, False) else FITS_WIDE
    if proof == UNPROVEN or not choose_finish(&product.finish, node, proof == FITS_WIDE):
        return False
    weights.tiles = tiles_for(isa)
    product.window.tile_rows = weights.tiles.rows
    weights.format = FLOATS if real else integer_format(product, node, proof)
    if weights.format == QUADS:
        product.second_zero = weights.converter.zero_point
    weights.planes = 2 if node.inputs[1].dtype == INT16 else 1
    inputs[0] = Converter(
        tile_runs_for(isa), isa, node.inputs[0].storage, 4 // step_length(weights.format),
        zero_point(product, node, 0), weights.tiles.quad_offset if weights.format == QUADS else 0,
    )
    weights.converter.width = 1 if weights.format == BYTE_PAIRS else inputs.width
    # Tiles multiply padding too, which would turn an infinite weight into a NaN.
    return not (real and padded) or survey(weights, node, context, FINITENESS) == 1


cdef Format integer_format(const Product *product, const Node *node, Proof proof) noexcept nogil:
    """Weights stay bytes unless they are too large, or would be slow to pack in every run."""
    cdef const Tensor *weight = &node.inputs[1]
    cdef bint repacks = weight.data == NULL or node.packs == NULL
    cdef bint has_zero_point = product.weights.converter.zero_point
    if product.depthwise or weight.dtype == INT16:
        return PAIRS
    if product.weights.tiles.dense[<int>BYTE_PAIRS] != NULL:
        return PAIRS if has_zero_point or (product.weights.across and repacks) else BYTE_PAIRS
    # The zero point's part is found from each row's sum, which is cheap only without a window.
    if has_zero_point and not (is_pointwise(&product.window) and not is_padded(&product.window)):
        return PAIRS
    return QUADS if proof == FITS and node.inputs[0].dtype == INT8 else PAIRS


cdef bint keeps_a_corner(const Axis *axis) noexcept nogil:
    """Whether every window of three taps has two inside the input."""
    return axis.input >= 2 and axis.pad <= 1 and axis.output + 2 - axis.pad - axis.input <= 1


cdef bint may_transform(const Product *product, const Node *node, Context *context) noexcept nogil:
    """Whether Winograd's method is accurate enough for floats, or cannot overflow for integers.

    Its float error is small only beside the layer's largest input, which `local_bound` forbids.
    """
    cdef const Axis *axes = &product.window.axes[0]
    if product.weights.format == FLOATS:
        if (<const ConvArgs *>node.args).local_bound or has_blocks(node):
            return False
        return not is_padded(&product.window) or (
            keeps_a_corner(&axes[HEIGHT]) and keeps_a_corner(&axes[WIDTH])
            and survey(&product.weights, node, context, CORNERS) == 1
        )
    return node.inputs[0].dtype == INT8 and product.finish.route != WIDE and (
        4 * typed_bound(product, node) <= INT32_MAX
    )


cdef void keep_narrow(Product *product, const Node *node) noexcept nogil:
    """Keep fp16 or bf16 weights narrow if rows are few: reading them then dominates the time."""
    cdef const Axis *axes = &product.window.axes[0]
    cdef int storage = node.inputs[1].storage
    cdef Format format = FP16_WEIGHTS if storage == FP16 else BF16_WEIGHTS
    cdef double rows = <double>axes[0].output * axes[1].output * axes[2].output * axes[3].output
    if storage in (FP16, BF16) and product.weights.tiles.dense[<int>format] != NULL:
        if product.method.task == NULL and rows <= FEW_ROWS * <double>product.weights.batches:
            product.weights.format, product.weights.converter.width = format, 2


cdef void finish_in_registers(Product *product, const Node *node) noexcept nogil:
    if product.method.task == NULL and not is_real(product.weights.format):
        try_registers(
            &product.finish, node, &node.inputs[product.bias] if product.bias else NULL,
            product.weights.tiles.scaling, typed_bound(product, node),
        )


cdef int64_t survey(
    const Weights *weights, const Node *node, Context *context, Content fact
) noexcept nogil:
    """Compute a fact about all the weights, and cache it for their other readers.

    -1 if the memory allowance refuses the work.
    """
    cdef Key key = key_of(weights, fact)
    cdef const char *known = find_pack(node.packs, &key) if node.packs != NULL else NULL
    cdef int64_t found, size = pack_bytes(sizeof(int64_t))
    if known != NULL:
        return (<const int64_t *>known)[0]
    if not can_claim(context, size + byte_size(&node.inputs[1])):
        return -1
    if fact == FINITENESS:
        found = all_finite(&weights.converter, &node.inputs[1])
    elif fact == CORNERS:
        found = fills_corners(weights, &node.inputs[1])
    else:
        found = largest_column(weights, &node.inputs[1])
    cdef char *room = start_pack(&key, sizeof(int64_t)) if node.packs != NULL else NULL
    if room != NULL:
        (<int64_t *>room)[0] = found
        finish_pack(node.packs, room, claim(context, size))
    return found


cdef bint all_finite(const Converter *converter, const Tensor *tensor) noexcept nogil:
    cdef float values[FINITE_RUN]
    cdef int64_t done = 0, count
    while done < tensor.size:
        count = min(FINITE_RUN, tensor.size - done)
        convert_run(converter, count, <char *>tensor.data + bytes_of(tensor.storage, done),
                    <char *>values)
        if not converter.runs.all_finite(count, values):
            return False
        done += count
    return True


cdef inline int64_t largest_term(
    const Product *product, const Node *node, int operand
) noexcept nogil:
    """The largest magnitude of an operand's elements, less its zero point."""
    cdef int64_t zero = zero_point(product, node, operand)
    cdef int64_t top = type_max(node.inputs[operand].dtype)
    return max(top - zero, zero + top + 1)


cdef inline int64_t term_count(const Weights *weights) noexcept nogil:
    return weights.taps[0] * weights.taps[1] * weights.taps[2] * weights.depth


cdef double typed_bound(const Product *product, const Node *node) noexcept nogil:
    """No partial sum is larger than this, whatever the values."""
    cdef double terms = term_count(&product.weights)
    return terms * largest_term(product, node, 0) * largest_term(product, node, 1)


cdef Proof prove_sums(const Product *product, const Node *node, Context *context) noexcept nogil:
    """Bound every partial sum by the types alone or, failing that, by the weights' values."""
    cdef bint narrow = node.inputs[0].dtype == INT8
    cdef double bound = typed_bound(product, node), bias = 0
    cdef int64_t i, column
    # An int48 sum is worth proving to fit int32 only if a RESCALE follows; otherwise it is stored
    # in 64 bits anyway.
    if narrow or (rescale_of(node) != NULL and node.inputs[1].dtype != INT16):
        for i in range(node.inputs[product.bias].size if product.bias else 0):
            bias = max(bias, fabs(<double>load_int(&node.inputs[product.bias], i)))
        if bound + bias > INT32_MAX and node.inputs[1].data != NULL:
            column = survey(&product.weights, node, context, LARGEST_COLUMN)
            if column < 0:
                return UNPROVEN
            bound = <double>largest_term(product, node, 0) * column
        if bound + bias <= INT32_MAX:
            return FITS
    return FITS_WIDE if bound <= type_max(INT32 if narrow else INT48) else UNPROVEN


cdef int64_t largest_column(const Weights *weights, const Tensor *tensor) noexcept nogil:
    """The largest sum of the magnitudes of one output channel's 8-bit weights."""
    cdef int64_t zero = weights.converter.zero_point, largest = 0, batch, column, k, total
    cdef const int8_t *values
    for batch in range(weights.batches):
        for column in range(weights.columns):
            values = <int8_t *>tensor.data + batch * weights.batch_step
            values += column * weights.column_step
            total = 0
            for k in range(term_count(weights)):
                total += llabs(values[k * weights.depth_step] - zero)
            largest = max(largest, total)
    return largest


cdef bint needs_no_conversion(const Product *product) noexcept nogil:
    """Whether tiles can read the input as it is, and would then read nothing beyond it."""
    cdef const Window *window = &product.window
    cdef const Weights *weights = &product.weights
    if window.converter.width != item_size(window.converter.storage) or window.converter.offset:
        return False
    if window.partner or window.copies > 1:
        return False
    if product.depthwise:
        return window.channels % weights.tiles.lanes == 0
    return window.channels % step_length(weights.format) == 0


cdef Status finish_preparing(
    Node *node, Context *context, Product *products, int64_t count
) noexcept nogil:
    cdef int64_t i
    for i in range(count):
        if products[i].method.task == NULL and not is_padded(&products[i].window):
            products[i].window.direct = needs_no_conversion(&products[i])
    node.kernel = kernel_name(products)
    return install_products(node, context, products, count)


cdef const char *kernel_name(const Product *product) noexcept nogil:
    if product.method.task != NULL:
        return product.method.name
    if product.weights.format >= FP16_WEIGHTS:
        return "tiles_narrow"
    if product.weights.format == FLOATS:
        return "depthwise_float" if product.depthwise else "tiles_float"
    return "depthwise_int" if product.depthwise else "tiles_int"

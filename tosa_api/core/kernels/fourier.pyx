"""Tuned Fourier transforms: radix 2 in FP64, along the rows and then down the columns."""

from libc.math cimport M_PI, sin
from libc.stdint cimport int32_t, int64_t, uint32_t

from tosa_api.core.args cimport FftArgs
from tosa_api.core.kernels.ranges cimport ceil_div, grain_for, share_range
from tosa_api.core.micro.butterflies cimport FFT_LANES, Complex, butterflies_for
from tosa_api.core.runtime cimport backend
from tosa_api.core.tensor cimport allocate, claim, no_memory
from tosa_api.core.types cimport VALID, RunFn

cdef extern from * nogil:
    void prefetch "__builtin_prefetch"(const void *address)

cdef enum:
    GROUP_POINTS = 1 << 14  # small images are transformed together, up to this many points
    AHEAD = 8  # rows to prefetch when walking down columns

# A group of consecutive images. Parts are real, then imaginary.
ctypedef struct Group:
    int64_t height, width, columns  # a real transform keeps only width / 2 + 1 columns
    const Complex *twiddles
    const float *inputs[2]  # a real transform has no second
    float *outputs[2]
    Complex *halfway  # [images, height, columns], once the rows are transformed
    double *points  # for each worker, `worker_points` of them
    int64_t worker_points


cdef inline int64_t next_reversed(int64_t reversed, int64_t length) noexcept nogil:
    """Add one to a number whose bits are stored in reverse."""
    cdef int64_t bit = length >> 1
    while reversed & bit:
        reversed ^= bit
        bit >>= 1
    return reversed | bit


cdef inline void transform(
    const Group *group, double *points, int64_t length, int64_t lanes
) noexcept nogil:
    cdef int64_t turn = max(group.height, group.width)
    butterflies_for(backend()).transform(points, length, lanes, group.twiddles, turn)


cdef void transform_rows(
    const Group *group, int64_t first, int64_t lanes, double *points
) noexcept nogil:
    cdef const float *reals = group.inputs[0]
    cdef const float *imags = group.inputs[1]
    cdef int64_t x, lane, i, place = 0, width = group.width, columns = group.columns
    cdef Complex *halfway = group.halfway + first * columns
    cdef double real, imag, poison
    cdef double *point
    for x in range(width):
        point = points + place * 2 * lanes
        for lane in range(lanes):
            i = (first + lane) * width + x
            real, imag = reals[i], imags[i] if imags != NULL else 0
            # The specification's direct sum multiplies infinities by zero, and its NaNs must be
            # matched. `poison` is a NaN if the input is not finite, and spreads to every output of
            # the image, which the specification allows.
            poison = (real + imag) * 0
            point[lane], point[lanes + lane] = real + poison, imag + poison
        place = next_reversed(place, width)
    transform(group, points, width, lanes)
    for x in range(columns):
        point = points + x * 2 * lanes
        for lane in range(lanes):
            halfway[lane * columns + x] = Complex(point[lane], point[lanes + lane])


cdef void transform_columns(
    const Group *group, int64_t first, int64_t lanes, double *points
) noexcept nogil:
    cdef int64_t y, lane, i, place = 0, height = group.height, columns = group.columns
    cdef const Complex *halfway = group.halfway
    cdef float *reals = group.outputs[0]
    cdef float *imags = group.outputs[1]
    cdef int64_t tops[FFT_LANES]
    cdef double *point
    for lane in range(lanes):
        tops[lane] = (first + lane) // columns * height * columns + (first + lane) % columns
    for y in range(height):
        if y + AHEAD < height:
            prefetch(halfway + tops[0] + (y + AHEAD) * columns)
            prefetch(halfway + tops[lanes - 1] + (y + AHEAD) * columns)
        point = points + place * 2 * lanes
        for lane in range(lanes):
            i = tops[lane] + y * columns
            point[lane], point[lanes + lane] = halfway[i].real, halfway[i].imag
        place = next_reversed(place, height)
    transform(group, points, height, lanes)
    for y in range(height):
        if y + AHEAD < height:
            prefetch(reals + tops[0] + (y + AHEAD) * columns)
            prefetch(imags + tops[0] + (y + AHEAD) * columns)
        point = points + y * 2 * lanes
        for lane in range(lanes):
            i = tops[lane] + y * columns
            reals[i], imags[i] = <float>point[lane], <float>point[lanes + lane]

ctypedef void (*LinesFn)(const Group *, int64_t first, int64_t lanes, double *points) noexcept nogil

ctypedef struct Pass:
    const Group *group
    LinesFn function


cdef uint32_t transform_range(
    const void *data, int64_t begin, int64_t end, int32_t worker
) noexcept nogil:
    cdef const Pass *job = <const Pass *>data
    cdef double *points = job.group.points + worker * job.group.worker_points
    cdef int64_t lanes
    while begin < end:
        lanes = FFT_LANES if end - begin >= FFT_LANES else 1
        job.function(job.group, begin, lanes, points)
        begin += lanes
    return 0


cdef Status run_pass(
    Context *context, const Group *group, LinesFn function, int64_t lines, int64_t length
) noexcept nogil:
    cdef Pass job = Pass(group, function)
    cdef int64_t grain = ceil_div(grain_for(length * 4 * sizeof(Complex)), FFT_LANES) * FFT_LANES
    return share_range(context, lines, grain, transform_range, &job)


cdef void clear_real_corners(const Group *group, int64_t images) noexcept nogil:
    """Four outputs of a real transform have no imaginary terms at all, not even NaNs."""
    cdef int64_t image, half
    cdef float *row
    for image in range(images):
        for half in range(2):
            row = group.outputs[1] + (
                image * group.height + half * (group.height // 2)
            ) * group.columns
            row[0] = row[group.columns - 1] = 0


cdef int64_t group_size(const Node *node) noexcept nogil:
    cdef const int64_t *shape = node.inputs[0].shape
    return min(shape[0], ceil_div(GROUP_POINTS, shape[1] * shape[2]))


cdef int64_t worker_points(const Node *node) noexcept nogil:
    """Room for the lines that a worker has in hand, in doubles that fill whole cache lines."""
    cdef const int64_t *shape = node.inputs[0].shape
    cdef int64_t longest = max(shape[1], shape[2])
    cdef bint few = group_size(node) * min(shape[1], shape[2]) < FFT_LANES
    return 2 * (max(longest, FFT_LANES * FFT_LANES) if few else longest * FFT_LANES)


cdef Status run_groups(const Node *node, Context *context, bint is_complex) noexcept nogil:
    cdef int64_t images, part, first = 0, N = node.inputs[0].shape[0]
    cdef int64_t H = node.inputs[0].shape[1], W = node.inputs[0].shape[2]
    cdef Status status = VALID
    cdef Group group
    group.height, group.width, group.columns = H, W, node.outputs[0].shape[2]
    group.twiddles = <const Complex *>node.state
    group.points, group.worker_points = <double *>context.scratch, worker_points(node)
    group.halfway = <Complex *>(group.points + context.threads * group.worker_points)
    group.inputs[1] = NULL
    while first < N and status == VALID:
        images = min(group_size(node), N - first)
        for part in range(2):
            group.outputs[part] = <float *>node.outputs[part].data + first * H * group.columns
            if is_complex or part == 0:
                group.inputs[part] = <const float *>node.inputs[part].data + first * H * W
        status = (
            run_pass(context, &group, transform_rows, images * H, W)
            or run_pass(context, &group, transform_columns, images * group.columns, H)
        )
        if not is_complex:
            clear_real_corners(&group, images)
        first += images
    return status


cdef Status run_fft(const Node *node, Context *context) noexcept nogil:
    return run_groups(node, context, True)


cdef Status run_rfft(const Node *node, Context *context) noexcept nogil:
    return run_groups(node, context, False)


cdef Status prepare_twiddles(Node *node, Context *context, RunFn run, bint inverse) noexcept nogil:
    cdef const int64_t *shape = node.outputs[0].shape
    cdef int64_t step, turn = max(shape[1], node.inputs[0].shape[2])
    if not claim(context, turn // 2 * sizeof(Complex)):
        return VALID
    cdef Complex *twiddles = <Complex *>allocate(turn // 2 * sizeof(Complex))
    cdef double part
    if twiddles == NULL:
        return no_memory(context, turn // 2 * sizeof(Complex))
    for step in range(turn // 2):
        part = <double>step / turn
        twiddles[step].real = sin(2 * M_PI * (0.25 - part))  # exactly zero at a quarter turn
        twiddles[step].imag = sin((2 if inverse else -2) * M_PI * part)
    node.run, node.state, node.kernel = run, twiddles, "radix 2"
    node.scratch = (
        context.threads * worker_points(node) * sizeof(double)
        + group_size(node) * shape[1] * shape[2] * sizeof(Complex)
    )
    return VALID


cdef Status prepare_fft(Node *node, Context *context) noexcept nogil:
    return prepare_twiddles(node, context, run_fft, (<const FftArgs *>node.args).inverse)


cdef Status prepare_rfft(Node *node, Context *context) noexcept nogil:
    return prepare_twiddles(node, context, run_rfft, False)

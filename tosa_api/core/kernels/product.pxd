from libc.stdint cimport int32_t, int64_t, uint32_t

from tosa_api.core.kernels.finishing cimport Finish, Route, Tail
from tosa_api.core.kernels.packing cimport Weights
from tosa_api.core.kernels.staging cimport Band, Window
from tosa_api.core.micro.tiles cimport Segment
from tosa_api.core.runtime cimport TaskFn
from tosa_api.core.types cimport Context, Node, Status, Tensor

cdef enum:
    # The most steps, of two products each, to sum in int32 on the WIDE route: 256 products of an
    # int16 and a byte cannot overflow.
    WIDE_STEPS = 128

# Offsets into one thread's scratch, which starts with the number of the band that is staged.
ctypedef struct Workspace:
    int64_t staged, row_bias, sums, totals, panels, biases, lines, extra, size

# Another way to run a product's tasks.
ctypedef struct Method:
    const char *name
    TaskFn task  # NULL for the usual way
    int64_t (*extra_scratch)(const Product *) noexcept nogil
    int64_t longest_band  # in pixels; a method that is not depthwise takes one panel at a time

# One product of a sliding window and a matrix of weights.
ctypedef struct Product:
    Window window
    Weights weights
    Finish finish
    bint depthwise
    int bias, zero_points  # which inputs they are; a bias of 0 is none
    int32_t second_zero  # the weights' zero point, where QUADS leaves it in them
    Method method
    int64_t image[2]  # the output's height and width, if the window counts Winograd's patches

    # Set by install_products. A task is one band and one share of the panels; it works through
    # `group` panels and `chunk` rows at a time.
    int32_t threads
    int64_t shares, share, group, chunk
    Workspace workspace
    const char *packed  # NULL if each task packs what it needs
    char *biases  # for the panels in `packed`
    int64_t kept  # if not 0, where in the scratch the panels of a variable input 1 are kept
    Segment *segments
    int64_t segment_count
    int64_t *input_rows
    int64_t *output_rows
    int64_t *sum_rows

# Consecutive panels, and the word that each of their columns adds to its sums.
ctypedef struct Panels:
    const char *weights
    const char *bias

# What tasks receive.
ctypedef struct Job:
    const Product *product
    const Tensor *inputs
    char *output
    char *scratch
    const Tail *tail  # or NULL
    Panels all_panels  # no weights if each task packs what it needs


cdef inline bint stores_itself(const Product *product) noexcept nogil:
    return product.finish.route in (Route.STORE, Route.IN_REGISTERS)


cdef enum:
    FINISH_STEPS = 8  # finishing a tile's sums takes as long as this many of its steps

cdef int32_t threads_for(double work, int32_t most) noexcept nogil
cdef int64_t tasks_for(double work, int32_t threads) noexcept nogil
cdef uint32_t run_tasks(
    Context *context, int32_t threads, int64_t count, TaskFn task, const void *job
) noexcept nogil
cdef bint product_takes_tail(const Node *node) noexcept nogil
cdef Status run_products_with(const Node *node, Context *context, const Tail *tail) noexcept nogil
cdef bint stage_once(const Job *job, const Band *band, int64_t index, char *scratch) noexcept nogil
cdef Panels find_panels(const Job *job, int64_t first, int64_t count, char *scratch) noexcept nogil
cdef Status install_products(
    Node *node, Context *context, Product *products, int64_t count
) noexcept nogil
cdef bint always_repacks(const Node *node) noexcept nogil
cdef bint may_overflow(const Tensor *tensor) noexcept nogil

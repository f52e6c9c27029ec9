"""A prepared node: one operator, one with its epilogue, or a chain of elementwise ones.

A product is a convolution or a matrix multiplication, and its epilogue the RESCALE and CLAMP that
it applies to its own result. Packs are a constant's values, rearranged for a kernel. A late kernel
is checked and prepared on each run. An allowance is the bytes that a kernel may keep.
"""

from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.stdint cimport INT64_MAX, SIZE_MAX, int32_t, int64_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from tosa_api.core.invoke cimport check_node, prepare_node, run_once, start_context
from tosa_api.core.kernels.chain cimport prepare_chain
from tosa_api.core.kernels.packs cimport free_packs
from tosa_api.core.kernels.product_rows cimport Shapes, narrow_product, rows_of_product
from tosa_api.core.operation cimport Operation, error_for
from tosa_api.core.runtime cimport enter_float_mode, leave_float_mode
from tosa_api.core.tensor cimport alloca
from tosa_api.core.types cimport (
    EARLY, MAX_ATTRIBUTES, MAX_RANK, Attribute, Context, Link, Node, Status, Tensor,
)

# A node with a larger tensor is not prepared in advance: a kernel's sizes could overflow.
cdef int64_t MOST_ELEMENTS = <int64_t>1 << 40


cdef class Packs:
    """The packed forms of one constant array, one for each layout, which all its readers share."""

    def __dealloc__(self):
        free_packs(&self.store)

    @property
    def nbytes(self):
        return self.store.bytes


cdef class Kernel:
    cdef int allocate(self, Py_ssize_t inputs, Py_ssize_t outputs) except -1:
        self.node.inputs = <Tensor *>PyMem_Calloc(inputs + outputs, sizeof(Tensor))
        if self.node.inputs == NULL:
            raise MemoryError
        self.node.outputs = self.node.inputs + inputs
        self.node.input_count, self.node.output_count = inputs, outputs
        return 0

    cdef int finish(self, Status status, Context *context, object label) except -1:
        if status:
            raise error_for(status, context, label)
        return 0

    def __dealloc__(self):
        free(self.node.state)
        PyMem_Free(self.node.inputs)

    @property
    def name(self):
        return "prepared on each run" if self.late else self.node.kernel.decode()


cdef class Narrowed(Kernel):
    """A product for a block of its rows."""

    cdef Shapes shapes


cdef Kernel copy_into(Kernel kernel, const Node *source):
    kernel.node = source[0]
    kernel.node.inputs = kernel.node.state = NULL
    kernel.allocate(source.input_count, source.output_count)
    memcpy(kernel.node.inputs, source.inputs,
           (source.input_count + source.output_count) * sizeof(Tensor))
    return kernel


cdef Kernel unprepared(Operation operation):
    return copy_into(Kernel.__new__(Kernel), &operation.node)


def postpone(Operation operation not None):
    """A tuned kernel that is prepared on each run, and keeps nothing."""
    cdef Kernel kernel = unprepared(operation)
    kernel.held, kernel.tuned, kernel.late = operation, True, True
    return kernel


cdef bint is_vast(const Node *node) noexcept:
    cdef int32_t index
    for index in range(node.input_count + node.output_count):
        if node.inputs[index].size > MOST_ELEMENTS:
            return True
    return False


def prepare(
    Operation operation not None, Packs packs, int threads, bint tuned,
    Operation rescale=None, tuple clamp=None, int64_t allowance=INT64_MAX,
):
    """The operation's kernel, or None if none applies the given epilogue.

    `packs` are those of the constant that is input 1, or None to share none. `clamp` is the least
    value, the greatest, and whether NaNs are ignored. A kernel whose state and new packs would take
    more bytes than the `allowance` is prepared on each run, and applies no epilogue.
    """
    cdef Kernel kernel = unprepared(operation)
    cdef const Node *source = &operation.node
    if packs is None:
        packs = Packs.__new__(Packs)
    kernel.held, kernel.tuned = (operation, packs, rescale), tuned
    kernel.late = operation.lacks(EARLY, 0) or is_vast(&kernel.node)
    if rescale is not None:
        kernel.epilogue.rescale = &rescale.node
        kernel.node.outputs[0] = rescale.node.outputs[0]
        kernel.node.outputs[0].rank = source.outputs[0].rank  # a RESHAPE may stand between them
        kernel.node.outputs[0].shape = source.outputs[0].shape
    if clamp is not None:
        kernel.epilogue.clamps = True
        kernel.epilogue.min_val, kernel.epilogue.max_val, kernel.epilogue.ignore_nan = clamp
    if rescale is not None or clamp is not None:
        kernel.node.epilogue = &kernel.epilogue
    if kernel.late:
        return kernel if kernel.node.epilogue == NULL else None
    kernel.node.packs = &packs.store
    overdrawn = prepare_within(kernel, threads, allowance, operation.label)
    if not overdrawn or kernel.node.epilogue != NULL:
        return kernel if kernel.node.run != NULL else None
    cdef Kernel late = postpone(operation)
    late.packed_nbytes = kernel.packed_nbytes
    return late


cdef bint prepare_within(Kernel kernel, int threads, int64_t allowance, object label) except -1:
    """Prepare the kernel. True if a tuned one declined since it needs over `allowance` bytes."""
    cdef size_t packed_before = kernel.node.packs.bytes
    cdef Context context
    start_context(&context, threads, NULL)
    context.allowance = allowance = max(allowance, 0)
    float_mode = enter_float_mode()
    status = prepare_node(&kernel.node, kernel.tuned, &context)
    leave_float_mode(float_mode)
    kernel.finish(status, &context, label)
    kernel.packed_nbytes = kernel.node.packs.bytes - packed_before
    if kernel.node.state != NULL:
        kernel.nbytes = allowance - context.allowance - kernel.packed_nbytes
    return context.overdrawn


def narrow(Kernel product not None, int64_t rows, bint recurs, int64_t allowance):
    """The product's tuned kernel for that many rows on one thread, or None.

    If it `recurs`, it will run on block after block, and so may keep the weights that it packs.
    """
    cdef Narrowed kernel = copy_into(Narrowed.__new__(Narrowed), &product.node)
    kernel.held, kernel.tuned = product, True
    if recurs and product.node.inputs[1].data == NULL:
        kernel.node.keeps_weights = rows < rows_of_product(&product.node).batch_rows
    narrow_product(&kernel.node, rows, &kernel.shapes)
    prepare_within(kernel, 1, allowance, "a block of rows")
    return None if kernel.node.run in (NULL, kernel.node.info.plain) else kernel


def chain(list kernels, list sources, int input_count, list uniform, int threads):
    """Fuse elementwise kernels; the last one's result is the output.

    `sources[k][i]` is the value that kernel k reads as its elementwise operand i. Values are
    numbered with the chain's inputs first, and then each kernel's result.
    The inputs whose numbers are in `uniform` hold one value throughout.
    """
    cdef Kernel fused = Kernel.__new__(Kernel)
    cdef Kernel member = None
    cdef Context context
    cdef Py_ssize_t count = len(kernels), index, stream
    fused.allocate(input_count, 1)
    fused.held, fused.tuned = kernels, True
    cdef Link *links = <Link *>PyMem_Calloc(count, sizeof(Link))
    if links == NULL:
        raise MemoryError
    try:
        for index, member in enumerate(kernels):
            links[index].node, links[index].output = &member.node, 0 if index == count - 1 else -1
            for stream in range(member.node.streams):
                links[index].sources[stream] = sources[index][stream]
                if links[index].sources[stream] < input_count:
                    fused.node.inputs[links[index].sources[stream]] = member.node.inputs[stream]
        for index in uniform:
            fused.node.inputs[index].size = 1
        fused.node.outputs[0] = member.node.outputs[0]
        start_context(&context, threads, NULL)
        fused.finish(prepare_chain(&fused.node, links, count, &context), &context, "a fused chain")
        fused.nbytes = SIZE_MAX - context.allowance
    finally:
        PyMem_Free(links)
    return fused


cdef Status run_late(const Node *node, bint tuned, Context *context) noexcept nogil:
    """Check again, now that all values are known, then prepare and run.

    The check writes attributes and shapes, which other threads' runs share, so it gets copies.
    """
    cdef Node copy = node[0]
    cdef Attribute attributes[<int>MAX_ATTRIBUTES]
    cdef Tensor *outputs = <Tensor *>alloca(node.output_count * sizeof(Tensor))
    cdef int64_t *shapes = <int64_t *>alloca(node.output_count * MAX_RANK * sizeof(int64_t))
    cdef int32_t index
    if node.info.attribute_count:
        memcpy(attributes, node.attributes, node.info.attribute_count * sizeof(Attribute))
    for index in range(node.output_count):
        outputs[index] = node.outputs[index]
        outputs[index].shape = shapes + index * MAX_RANK
    copy.attributes, copy.outputs, copy.packs = attributes, outputs, NULL
    cdef Status status = check_node(&copy, node.outputs, context)
    return status if status else run_once(&copy, tuned, context)

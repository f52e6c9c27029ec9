"""A prepared node: one operator, one with its epilogue, or a chain of elementwise ones."""

from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.stdint cimport int32_t, int64_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from tosa_api.core.invoke cimport check_node, input_info, prepare_node, run_once, start_context
from tosa_api.core.kernels.chain cimport prepare_chain
from tosa_api.core.operation cimport Operation, error_for
from tosa_api.core.runtime cimport enter_float_mode, leave_float_mode
from tosa_api.core.types cimport (
    EARLY, PACK_SLOTS, Attribute, Context, Link, Node, Status, Tensor,
)


cdef class Packed:
    """An operator's packed constants, which the plans for all input sizes share."""

    def __dealloc__(self):
        for slot in range(PACK_SLOTS):
            free(self.slots[slot])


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

    @property
    def streams(self):
        """How many leading inputs it reads elementwise; 0 if it cannot be part of a chain."""
        return self.node.streams if self.node.loop != NULL and not self.late else 0


def is_late(Operation operation not None):
    """Whether it needs, to be prepared, values that are known only when the graph runs."""
    cdef const Node *node = &operation.node
    cdef int32_t index
    for index in range(node.input_count):
        if input_info(node.info, index).flags & EARLY and node.inputs[index].data == NULL:
            return True
    return False


cdef Kernel unprepared(Operation operation):
    cdef Kernel kernel = Kernel.__new__(Kernel)
    cdef const Node *source = &operation.node
    kernel.node = operation.node
    kernel.node.inputs = NULL
    kernel.allocate(source.input_count, source.output_count)
    memcpy(kernel.node.inputs, source.inputs,
           (source.input_count + source.output_count) * sizeof(Tensor))
    return kernel


def postpone(Operation operation not None):
    """A tuned kernel that is prepared on each run, and keeps nothing."""
    cdef Kernel kernel = unprepared(operation)
    kernel.held, kernel.tuned, kernel.late = operation, True, True
    return kernel


def prepare(
    Operation operation not None, Packed packed not None, int threads, bint tuned,
    Operation rescale=None, tuple clamp=None,
):
    """The operation's kernel, or None if none applies the given epilogue.

    `clamp` is the least value, the greatest, and whether NaNs are ignored.
    """
    cdef Kernel kernel = unprepared(operation)
    cdef const Node *source = &operation.node
    cdef Context context
    kernel.held, kernel.tuned, kernel.late = (operation, packed, rescale), tuned, is_late(operation)
    kernel.node.packed = packed.slots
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
    start_context(&context, threads, NULL)
    float_mode = enter_float_mode()
    status = prepare_node(&kernel.node, tuned, &context)
    leave_float_mode(float_mode)
    kernel.finish(status, &context, operation.label)
    return kernel if kernel.node.run != NULL else None


def chain(list kernels, list sources, int input_count, int threads):
    """Fuse elementwise kernels; the last one's result is the output.

    `sources` numbers the value behind each stream of each: the chain's inputs, then their results.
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
        fused.node.outputs[0] = member.node.outputs[0]
        start_context(&context, threads, NULL)
        fused.finish(prepare_chain(&fused.node, links, count, &context), &context, "a fused chain")
    finally:
        PyMem_Free(links)
    return fused


cdef Status run_late(const Node *node, bint tuned, Context *context) noexcept nogil:
    """Check again, now that all values are known, then prepare and run.

    The check writes attributes and shapes, which other threads' runs share, so it gets copies.
    """
    cdef Node copy = node[0]
    cdef Attribute attributes[12]
    cdef Tensor outputs[4]
    cdef int64_t shapes[4][32]
    cdef int32_t index
    if node.info.attribute_count:
        memcpy(attributes, node.attributes, node.info.attribute_count * sizeof(Attribute))
    for index in range(node.output_count):
        outputs[index] = node.outputs[index]
        outputs[index].shape = shapes[index]
    copy.attributes, copy.outputs, copy.packed = attributes, outputs, NULL
    cdef Status status = check_node(&copy, node.outputs, context)
    return status if status else run_once(&copy, tuned, context)

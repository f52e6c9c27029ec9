"""Runs prepared steps in one loop without the GIL, for one sample or for many side by side."""

import numpy as np

cimport numpy as cnp
from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.math cimport INFINITY
from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t, uintptr_t
from libc.string cimport memcpy

from tosa_api.core.invoke cimport start_context
from tosa_api.core.operation cimport Watch, error_for, now
from tosa_api.core.runtime cimport enter_float_mode, leave_float_mode, parallel_for
from tosa_api.core.tensor cimport interrupted
from tosa_api.core.types cimport STOPPED, VALID, Context, Node, Status, Tensor, c_bool
from tosa_api.runtime.kernel cimport Kernel, run_late

from tosa_api.core.operation import timed_out
from tosa_api.errors import LimitError

cnp.import_array()

cdef enum:
    ALIGNMENT = 64
    STEPS_BETWEEN_POLLS = 4  # most steps are short, and the long ones poll for themselves

cdef enum Kind:
    PREPARED, LATE, LATE_PLAIN, PYTHON

# An input or output: where it is, and the array that users give or get.
ctypedef struct Port:
    int64_t offset  # in the arena, or -1 for a constant
    const void *constant
    size_t nbytes
    int type_number, rank
    cnp.npy_intp shape[32]

# What one run at a time works on.
ctypedef struct Workspace:
    Node *nodes
    const Kind *kinds
    char *arena
    void *scratch


cdef void *zeroed(size_t count, size_t size) except NULL:
    cdef void *block = PyMem_Calloc(count, size)
    if block == NULL:
        raise LimitError("no memory for the graph's steps")
    return block


cdef class Frame:
    """The tensors of one run. Frames share the kernels' state and the constants."""

    cdef Workspace space
    cdef Tensor *tensors
    cdef object arena

    def __cinit__(self, Program program not None):
        cdef Py_ssize_t index, count = 0
        cdef Kernel kernel
        cdef Node *node
        try:
            memory = np.empty(program.arena_bytes + program.scratch_bytes + ALIGNMENT, np.uint8)
        except (MemoryError, ValueError):
            raise LimitError(f"no memory for {program.arena_bytes} bytes of tensors") from None
        self.arena = memory[-<uintptr_t>cnp.PyArray_DATA(memory) % ALIGNMENT:]
        self.space.arena = <char *>cnp.PyArray_DATA(self.arena)
        self.space.scratch = self.space.arena + program.arena_bytes
        self.space.kinds = program.kinds
        self.space.nodes = <Node *>zeroed(len(program.kernels), sizeof(Node))
        self.tensors = <Tensor *>zeroed(sum(map(len, program.offsets)), sizeof(Tensor))
        for index, kernel in enumerate(program.kernels):
            if kernel is None:
                continue
            node = &self.space.nodes[index]
            node[0] = kernel.node
            node.inputs = self.tensors + count
            node.outputs = node.inputs + node.input_count
            memcpy(node.inputs, kernel.node.inputs,
                   (node.input_count + node.output_count) * sizeof(Tensor))
            for offset in program.offsets[index]:
                if offset >= 0:
                    self.tensors[count].data = self.space.arena + <int64_t>offset
                count += 1

    def __dealloc__(self):
        PyMem_Free(self.space.nodes)
        PyMem_Free(self.tensors)


cdef Status run_steps(
    const Workspace *space, Py_ssize_t *position, Py_ssize_t count, double *times, Context *context
) noexcept nogil:
    """Run from `position` up to the end, a failure or a step that needs Python."""
    cdef Py_ssize_t index = position[0]
    cdef const Node *node
    cdef Status status = VALID
    cdef uint64_t float_mode = enter_float_mode()
    context.scratch = space.scratch
    while index < count and space.kinds[index] != PYTHON:
        node = &space.nodes[index]
        if times != NULL:
            times[index] = now()
        if space.kinds[index] == PREPARED:
            status = node.run(node, context)
        else:
            status = run_late(node, space.kinds[index] == LATE, context)
        if context.stopped or (index % STEPS_BETWEEN_POLLS == 0 and interrupted(context)):
            status = STOPPED
        if status:
            break
        index += 1
    leave_float_mode(float_mode)
    position[0] = index
    return status


cdef int set_port(Port *port, object location, object dtype, tuple shape) except -1:
    cdef int axis
    port.type_number, port.rank, port.nbytes = dtype.num, len(shape), dtype.itemsize
    for axis in range(port.rank):
        port.shape[axis] = shape[axis]
        port.nbytes *= port.shape[axis]
    if isinstance(location, cnp.ndarray):
        port.offset, port.constant = -1, cnp.PyArray_DATA(location)
    else:
        port.offset = location
    return 0


cdef class Program:
    """Steps over one arena. Any number of threads may run it at once.

    A step is a Kernel with its tensors' offsets, inputs first and -1 for a constant, or None. Ports
    are (offset or constant array, dtype, shape). `in_python(index, arena, watch, state)` does a
    step that has no kernel, and `explain(index, arena, watch)` raises the error of one that failed.
    """

    cdef list kernels, offsets, frames
    cdef object constants
    cdef Kind *kinds
    cdef Port *ports
    cdef Py_ssize_t input_count, output_count
    cdef int threads
    cdef readonly size_t arena_bytes, scratch_bytes
    cdef readonly bint needs_python

    def __cinit__(
        self, list kernels, list offsets, list inputs, list outputs, size_t arena_bytes, int threads
    ):
        cdef Kernel kernel
        cdef Py_ssize_t index
        self.kernels, self.offsets, self.frames, self.constants = kernels, offsets, [], outputs
        self.input_count, self.output_count = len(inputs), len(outputs)
        self.arena_bytes, self.threads = arena_bytes, threads
        self.ports = <Port *>zeroed(len(inputs) + len(outputs), sizeof(Port))
        for index, (location, dtype, shape) in enumerate(inputs + outputs):
            set_port(&self.ports[index], location, dtype, shape)
        self.kinds = <Kind *>zeroed(len(kernels), sizeof(Kind))
        for index, kernel in enumerate(kernels):
            if kernel is None:
                self.kinds[index], self.needs_python = PYTHON, True
            elif kernel.late:
                self.kinds[index] = LATE if kernel.tuned else LATE_PLAIN
            else:
                self.scratch_bytes = max(self.scratch_bytes, kernel.node.scratch)

    def __dealloc__(self):
        PyMem_Free(self.ports)
        PyMem_Free(self.kinds)

    cdef Frame take_frame(self):
        return self.frames.pop() if self.frames else Frame(self)

    cdef bint fits(self, object inputs) noexcept:
        """Whether these are dense arrays of exactly the ports' types and shapes."""
        cdef const Port *port = self.ports
        cdef cnp.ndarray array
        cdef int axis
        if type(inputs) is not list or len(<list>inputs) != self.input_count:
            return False
        for given in <list>inputs:
            if not cnp.PyArray_CheckExact(given):
                return False
            array = <cnp.ndarray>given
            if not (
                cnp.PyArray_TYPE(array) == port.type_number and cnp.PyArray_NDIM(array) == port.rank
                and cnp.PyArray_IS_C_CONTIGUOUS(array) and cnp.PyArray_ISNOTSWAPPED(array)
            ):
                return False
            for axis in range(port.rank):
                if cnp.PyArray_DIM(array, axis) != port.shape[axis]:
                    return False
            port += 1
        return True

    cdef list new_outputs(self):
        cdef Port *ports = self.ports + self.input_count
        cdef Py_ssize_t i
        try:
            return [
                cnp.PyArray_EMPTY(ports[i].rank, ports[i].shape, ports[i].type_number, 0)
                for i in range(self.output_count)
            ]
        except MemoryError as error:
            raise LimitError(f"no memory for the graph's outputs: {error}") from None

    def run(self, inputs, steps, Watch watch=None, state=None, cnp.ndarray times=None):
        """The outputs, or None if the inputs do not fit the ports exactly.

        `steps` has `in_python` and `explain`. `times`, a float64 array, receives when each step
        began and when the last one ended.
        """
        if not self.fits(inputs):
            return None
        cdef Py_ssize_t index, position = 0, count = len(self.kernels)
        cdef double *moments = NULL
        cdef Context context
        cdef Status status
        if times is not None:
            if cnp.PyArray_TYPE(times) != cnp.NPY_DOUBLE or cnp.PyArray_SIZE(times) != count + 1:
                raise ValueError(f"times must be {count + 1} float64 values")
            moments = <double *>cnp.PyArray_DATA(times)
        cdef Frame frame = self.take_frame()
        for index, array in enumerate(<list>inputs):
            copy_in(&self.ports[index], &frame.space, cnp.PyArray_DATA(array))
        start_context(&context, self.threads, NULL)
        watch = watch or Watch.__new__(Watch)
        watch.attach(&context)
        try:
            while True:
                with nogil:
                    status = run_steps(&frame.space, &position, count, moments, &context)
                if status:
                    if status != STOPPED:
                        steps.explain(position, frame.arena, watch)
                    raise error_for(status, &context, f"step {position}")
                if moments != NULL:
                    moments[position] = now()
                if position == count:
                    break
                steps.in_python(position, frame.arena, watch, state)
                position += 1
            outputs = self.new_outputs()
            for index, array in enumerate(outputs, self.input_count):
                copy_out(&self.ports[index], &frame.space, cnp.PyArray_DATA(array))
            return outputs
        finally:
            self.frames.append(frame)


cdef inline void copy_in(const Port *port, const Workspace *space, const void *data) noexcept nogil:
    memcpy(space.arena + port.offset, data, port.nbytes)


cdef inline void copy_out(const Port *port, const Workspace *space, void *target) noexcept nogil:
    if port.offset < 0:
        memcpy(target, port.constant, port.nbytes)
    else:
        memcpy(target, space.arena + port.offset, port.nbytes)


ctypedef struct Samples:
    const Port *ports
    Py_ssize_t input_count, output_count, step_count
    void **arrays  # each sample's inputs, then its outputs
    Workspace *spaces  # one for each worker
    Status *statuses
    double timeout  # for each sample
    Context *caller  # what the pool polls
    Context *watched  # has the Watch
    int *abandoned  # set once the caller is stopped, for the workers to see


# What a sample's poll needs. Only worker 0, the caller's thread, may ask Python.
ctypedef struct SampleWatch:
    const Samples *samples
    double deadline
    bint is_caller


cdef extern from * nogil:
    """
    #define load_flag(flag) __atomic_load_n(flag, __ATOMIC_RELAXED)
    #define set_flag(flag) __atomic_store_n(flag, 1, __ATOMIC_RELAXED)
    """
    bint load_flag(const int *flag)
    void set_flag(int *flag)


cdef c_bool poll_sample(Context *context) noexcept nogil:
    cdef const SampleWatch *watch = <const SampleWatch *>context.owner
    if watch.is_caller:
        interrupted(watch.samples.caller)
    return load_flag(watch.samples.abandoned) or (
        watch.deadline < INFINITY and now() > watch.deadline
    )


cdef c_bool poll_caller(Context *context) noexcept nogil:
    cdef const Samples *samples = <const Samples *>context.owner
    if interrupted(samples.watched):
        set_flag(samples.abandoned)
    return samples.watched.stopped


cdef uint32_t run_sample(const void *job, int64_t sample, int32_t worker) noexcept nogil:
    cdef const Samples *samples = <const Samples *>job
    cdef const Workspace *space = &samples.spaces[worker]
    cdef Py_ssize_t index, position = 0, ports = samples.input_count + samples.output_count
    cdef void **arrays = samples.arrays + sample * ports
    cdef Context context
    cdef SampleWatch watch = SampleWatch(samples, INFINITY, worker == 0)
    if samples.timeout < INFINITY:
        watch.deadline = now() + samples.timeout
    start_context(&context, 1, NULL)
    context.poll, context.owner = poll_sample, &watch
    for index in range(samples.input_count):
        copy_in(&samples.ports[index], space, arrays[index])
    samples.statuses[sample] = run_steps(space, &position, samples.step_count, NULL, &context)
    for index in range(samples.input_count, ports):
        copy_out(&samples.ports[index], space, arrays[index])
    return 0


def copy_if_fits(Program program not None, inputs):
    """Copies of one sample's arrays, or None if they do not fit the program's ports exactly."""
    if not program.fits(inputs):
        return None
    return [cnp.PyArray_NewCopy(array, cnp.NPY_CORDER) for array in <list>inputs]


def run_side_by_side(Program program not None, list samples not None, timeout, unwanted):
    """Each sample's outputs; an error where it took too long, and None where it failed otherwise.

    The program must not need Python. `unwanted` is None, or an event that ends the run.
    """
    cdef Py_ssize_t count = len(samples), workers = min(count, program.threads), index = 0
    cdef Context context, watched
    cdef int abandoned = False
    cdef Samples job = Samples(
        program.ports, program.input_count, program.output_count, len(program.kernels),
        NULL, NULL, NULL, timeout or INFINITY, &context, &watched, &abandoned,
    )
    cdef Watch watch = Watch(None, unwanted)
    if program.needs_python or not all([program.fits(sample) for sample in samples]):
        raise ValueError("these samples cannot run side by side")
    frames = [program.take_frame() for _ in range(workers)]
    results = [program.new_outputs() for _ in range(count)]
    try:
        job.arrays = <void **>zeroed(count * (job.input_count + job.output_count), sizeof(void *))
        job.spaces = <Workspace *>zeroed(workers, sizeof(Workspace))
        job.statuses = <Status *>zeroed(count, sizeof(Status))
        for sample, outputs in zip(samples, results):
            for array in <list>sample + <list>outputs:
                job.arrays[index] = cnp.PyArray_DATA(array)
                index += 1
        for index in range(workers):
            job.spaces[index] = (<Frame>frames[index]).space
        start_context(&watched, 1, NULL)
        watch.attach(&watched)
        start_context(&context, workers, NULL)
        context.poll, context.owner = poll_caller, &job
        with nogil:
            parallel_for(&context, count, run_sample, &job)
        if context.stopped:
            raise error_for(STOPPED, &watched, None)
        for index in range(count):
            if job.statuses[index]:
                results[index] = timed_out(timeout) if job.statuses[index] == STOPPED else None
        return results
    finally:
        program.frames += frames
        PyMem_Free(job.arrays)
        PyMem_Free(job.spaces)
        PyMem_Free(job.statuses)

"""Runs many samples side by side, one for each thread.

A sample is one set of a graph's inputs. A program's ports are its inputs' and outputs' types and
shapes.
"""

cimport numpy as cnp
from cpython.mem cimport PyMem_Free
from libc.math cimport INFINITY
from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.string cimport memcpy

from tosa_api.core.invoke cimport start_context
from tosa_api.core.operation cimport Watch, error_for, now
from tosa_api.core.runtime cimport parallel_for
from tosa_api.core.tensor cimport interrupted
from tosa_api.core.types cimport STOPPED, Context, Status, c_bool
from tosa_api.runtime cimport executor
from tosa_api.runtime.assembly cimport zeroed
from tosa_api.runtime.executor cimport Code, Machine
from tosa_api.runtime.program cimport Program
from tosa_api.runtime.workspaces cimport Workspace

from tosa_api.core.operation import timed_out

cnp.import_array()

ctypedef struct Samples:
    const Code *code
    Py_ssize_t port_count
    void **arrays  # each sample's inputs, then its outputs
    char **spaces  # one for each worker
    Status *statuses
    double timeout  # for each sample
    Context *caller  # the context that the thread pool polls for a stop
    Context *watched  # the context whose Watch notices Ctrl-C and the `unwanted` event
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
    cdef void **arrays = samples.arrays + sample * samples.port_count
    cdef Machine machine
    cdef Context context
    cdef SampleWatch watch = SampleWatch(samples, INFINITY, worker == 0)
    if samples.timeout < INFINITY:
        watch.deadline = now() + samples.timeout
    start_context(&context, 1, NULL)
    context.poll, context.owner = poll_sample, &watch
    executor.start(&machine, samples.code, samples.spaces[worker], arrays, &context)
    samples.statuses[sample] = executor.run(&machine, arrays, NULL)
    executor.stop(&machine)
    return 0


cpdef list copy_if_fits(Program program, inputs):
    """Copies of one sample's arrays, or None if they do not fit the program's ports exactly."""
    cdef tuple arrays = program.fitting(inputs)
    if arrays is None:
        return None
    cdef list copies = program.new_arrays(0, program.input_count)
    cdef Py_ssize_t index
    for index in range(program.input_count):
        memcpy(cnp.PyArray_DATA(copies[index]), cnp.PyArray_DATA(arrays[index]),
               cnp.PyArray_NBYTES(copies[index]))
    return copies


def draw_into(list chunk not None, samples, double seconds, Program program, convert):
    """Append a copy of each sample; False if the time, or `convert`, ended that early.

    `convert` appends any sample that does not fit the program's ports, and says whether to go on.
    """
    cdef double deadline = now() + seconds
    for sample in samples:
        copies = None if program is None else copy_if_fits(program, sample)
        if copies is not None:
            chunk.append(copies)
        elif not convert(sample):
            return False
        if now() > deadline:
            return False
    return True


cdef inline void point_at(void **addresses, list arrays) noexcept:
    cdef Py_ssize_t index
    for index in range(len(arrays)):
        addresses[index] = cnp.PyArray_DATA(arrays[index])


def run_side_by_side(Program program not None, list samples not None, timeout, unwanted):
    """Each sample's outputs; an error where it took too long, and None where it failed otherwise.

    The program must need neither Python nor variables. `unwanted` is None, or an event that ends
    the run.
    """
    cdef Py_ssize_t count = len(samples), workers = min(count, program.threads), index
    cdef Context context, watched
    cdef int abandoned = False
    cdef const Code *code = &program.assembly.code
    cdef int64_t needed = executor.workspace_bytes(code)
    cdef Samples job = Samples(
        code, program.input_count + program.output_count,
        NULL, NULL, NULL, timeout or INFINITY, &context, &watched, &abandoned,
    )
    cdef Watch watch = Watch(None, unwanted)
    is_native = not (program.assembly.needs_python or code.variable_count)
    if not is_native or any([program.fitting(sample) is None for sample in samples]):
        raise ValueError("these samples cannot run side by side")
    spaces = [program.workspaces.take(needed) for _ in range(workers)]
    results = [
        program.new_arrays(program.input_count, program.output_count) for _ in range(count)
    ]
    try:
        job.arrays = <void **>zeroed(count * job.port_count, sizeof(void *))
        job.spaces = <char **>zeroed(workers, sizeof(char *))
        job.statuses = <Status *>zeroed(count, sizeof(Status))
        for index in range(count):
            point_at(job.arrays + index * job.port_count, samples[index])
            point_at(job.arrays + index * job.port_count + program.input_count, results[index])
        for index in range(workers):
            job.spaces[index] = (<Workspace>spaces[index]).memory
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
        PyMem_Free(job.arrays)
        PyMem_Free(job.spaces)
        PyMem_Free(job.statuses)
        for space in spaces:
            program.workspaces.give_back(space, needed)

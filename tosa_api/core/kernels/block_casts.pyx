"""Tuned casts from and to block-scaled types, through FP32."""

from libc.stdint cimport int32_t, int64_t, uint32_t

from tosa_api.core.blocks cimport bytes_of, is_block
from tosa_api.core.kernels.ranges cimport ceil_div
from tosa_api.core.micro.block_runs cimport decode_run, encode_run
from tosa_api.core.micro.convert cimport narrow_run, widen_run
from tosa_api.core.runtime cimport Backend, backend, parallel_for
from tosa_api.core.types cimport FP32, STOPPED, VALID

cdef enum:
    RUN = 1024  # values that are held as FP32 at a time
    TASK = 32 * RUN


cdef Status choose_block_cast(Node *node, Context *context) noexcept nogil:
    node.run, node.kernel = run_cast, "block_cast"
    return VALID


cdef Status run_cast(const Node *node, Context *context) noexcept nogil:
    parallel_for(context, ceil_div(node.outputs.size, TASK), cast_task, node)
    return STOPPED if context.stopped else VALID


cdef uint32_t cast_task(const void *job, int64_t task, int32_t worker) noexcept nogil:
    """Going through FP32 is exact, unless a scaled value overflows it and so the target too."""
    cdef const Node *node = <const Node *>job
    cdef const Backend *isa = backend()
    cdef int source_type = node.inputs.storage, target_type = node.outputs.storage
    cdef int64_t start = task * TASK, end = min(start + TASK, node.outputs.size), count
    cdef float values[RUN]
    cdef const char *source
    cdef char *target
    while start < end:
        count = min(end - start, RUN)
        source = <const char *>node.inputs.data + bytes_of(source_type, start)
        target = <char *>node.outputs.data + bytes_of(target_type, start)
        if source_type == FP32:
            encode_run(isa, target_type, count, <const float *>source, target)
        elif target_type == FP32:
            decode_run(isa, source_type, count, source, <float *>target)
        elif is_block(source_type):
            decode_run(isa, source_type, count, source, values)
            narrow_run(isa, target_type, count, values, target)
        else:
            widen_run(isa, source_type, count, source, values)
            encode_run(isa, target_type, count, values, target)
        start += count
    return 0

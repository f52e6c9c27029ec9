"""Process-wide state: the thread pool, the eager thread count and the chosen instruction set."""

import numbers
import operator
import os

from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t

from tosa_api.core.types cimport Context

from tosa_api import _cgroups
from tosa_api.errors import ValidationError

cdef extern from "tosa_api/core/pool.h" nogil:
    uint32_t pool_run(Context *context, int64_t count, TaskFn task, const void *job)

cdef extern from "tosa_api/core/cpu.h" nogil:
    ctypedef enum Isa:
        ISA_COUNT
    bint cpu_supports(Isa isa)

cdef extern from "tosa_api/core/micro/isa.h" nogil:
    const Backend BACKENDS[]

cdef extern from * nogil:
    """
    #include <stdint.h>
    static _Atomic int32_t eager_threads;
    """
    int32_t eager_threads


cdef dict usable_backends():
    return {
        BACKENDS[index].name.decode(): index
        for index in range(<int>ISA_COUNT)
        if BACKENDS[index].name != NULL and cpu_supports(<Isa>index)
    }


def supported_isas() -> list[str]:
    """The instruction sets that this build can use on this processor, fastest last."""
    return list(usable_backends())


def isa() -> str:
    """The instruction set of the tuned kernels. TOSA_API_ISA, read at import, can lower it."""
    return chosen.name.decode()


def available_cores() -> int:
    """The cores that this process may use, by its affinity and its cgroup's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _cgroups.cores() or MAX_THREADS, MAX_THREADS)


cdef class ordinary_floats:
    """Within it, this thread rounds to nearest and keeps subnormals, in NumPy too."""

    cdef uint64_t saved

    def __enter__(self):
        self.saved = enter_float_mode()

    def __exit__(self, *_):
        leave_float_mode(self.saved)


def thread_count(threads: object) -> int:
    """Check a caller's number of threads; None stands for the cores available."""
    if threads is None:
        return available_cores()
    if isinstance(threads, bool) or not isinstance(threads, numbers.Integral) or threads < 1:
        raise ValidationError(f"threads must be a whole number of at least 1, got {threads!r}")
    return min(operator.index(threads), MAX_THREADS)


def set_num_threads(threads: object) -> None:
    """Set how many threads eager calls may use; None restores the cores available."""
    global eager_threads
    eager_threads = thread_count(threads)


def get_num_threads() -> int:
    """How many threads eager calls may use."""
    return eager_threads


def _choose_isa() -> int:
    supported = supported_isas()
    name = os.environ.get("TOSA_API_ISA") or supported[len(supported) - 1]
    if name not in supported:
        raise ValidationError(f"TOSA_API_ISA is {name!r}; this machine can use {supported}")
    return usable_backends()[name]


cdef const Backend *chosen = &BACKENDS[<int>_choose_isa()]
eager_threads = available_cores()


cdef const Backend *backend() noexcept nogil:
    return chosen


cdef int32_t default_threads() noexcept nogil:
    return eager_threads


cdef uint32_t parallel_for(
    Context *context, int64_t count, TaskFn task, const void *job
) noexcept nogil:
    return pool_run(context, count, task, job)

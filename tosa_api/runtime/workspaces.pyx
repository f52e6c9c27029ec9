"""The memory that runs work in, kept between them for all of a graph's plans."""

import numpy as np

cimport cython
cimport numpy as cnp
from libc.stdint cimport int64_t, uintptr_t
from libc.string cimport memset

from tosa_api.runtime.executor cimport ALIGNMENT, Header, free_cells

from tosa_api.errors import LimitError

cnp.import_array()


@cython.no_gc
cdef class Workspace:
    """One run's arena, scratch, tables and cells."""

    def __cinit__(self, int64_t nbytes):
        try:
            self.array = np.empty(nbytes + ALIGNMENT, np.uint8)
        except (MemoryError, ValueError):
            raise LimitError(f"no memory for {nbytes} bytes of tensors") from None
        self.memory = <char *>cnp.PyArray_DATA(self.array)
        self.memory += -<uintptr_t>self.memory % ALIGNMENT
        self.nbytes = nbytes
        memset(self.memory, 0, sizeof(Header))

    def __dealloc__(self):
        if self.memory != NULL:
            free_cells(<Header *>self.memory)


cdef inline int64_t cell_bytes(Workspace workspace) noexcept:
    return (<Header *>workspace.memory).cell_bytes


cdef class Workspaces:
    """Keeps idle workspaces for later runs: `room` bytes, plus what the latest run `needed`.

    All threads of a session share it. A critical section guards it where Python has no GIL, and
    unlike a lock is never left held in a forked child.
    """

    def __cinit__(self):
        self.idle = []

    def allow(self, int64_t room):
        with cython.critical_section(self):
            self.room = max(room, 0)
            self.trim()

    cdef Workspace take(self, int64_t nbytes):
        cdef Workspace workspace
        cdef int64_t slack = 0
        with cython.critical_section(self):
            if self.idle:
                workspace = self.idle.pop()
                self.nbytes -= workspace.nbytes + cell_bytes(workspace)
                if workspace.nbytes >= nbytes:
                    return workspace
                # Sizes that grow step by step would otherwise touch new pages on every run.
                slack = max(min(nbytes // 2, self.room - self.nbytes), 0)
        workspace = None  # free the small one before making the large one
        return Workspace.__new__(Workspace, nbytes + slack)

    cdef int give_back(self, Workspace workspace, int64_t needed) except -1:
        with cython.critical_section(self):
            self.nbytes += workspace.nbytes + cell_bytes(workspace)
            self.needed = needed + cell_bytes(workspace)
            self.idle.append(workspace)
            return self.trim()

    cdef int trim(self) except -1:
        cdef Workspace oldest
        while self.nbytes - self.needed > self.room:
            oldest = self.idle.pop(0)
            self.nbytes -= oldest.nbytes + cell_bytes(oldest)
        return 0

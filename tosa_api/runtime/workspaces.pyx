"""The memory that runs work in, kept between them for all of a graph's plans."""

import numpy as np

cimport numpy as cnp
from libc.stdint cimport int64_t, uint64_t, uintptr_t

from tosa_api.runtime.executor cimport ALIGNMENT

from tosa_api.errors import LimitError

cnp.import_array()


cdef class Workspace:
    """One run's arena, scratch and tables."""

    def __cinit__(self, int64_t nbytes):
        try:
            self.array = np.empty(nbytes + ALIGNMENT, np.uint8)
        except (MemoryError, ValueError):
            raise LimitError(f"no memory for {nbytes} bytes of tensors") from None
        self.memory = <char *>cnp.PyArray_DATA(self.array)
        self.memory += -<uintptr_t>self.memory % ALIGNMENT
        (<uint64_t *>self.memory)[0], self.nbytes = 0, nbytes


cdef class Workspaces:
    """Idle workspaces, within their room. What the latest run needed is kept besides."""

    def __cinit__(self):
        self.idle = []

    def allow(self, int64_t room):
        self.room = max(room, 0)
        self.trim()

    cdef Workspace take(self, int64_t nbytes):
        cdef Workspace workspace
        cdef int64_t slack = 0
        if self.idle:
            workspace = self.idle.pop()
            self.nbytes -= workspace.nbytes
            if workspace.nbytes >= nbytes:
                return workspace
            workspace = None
            # Sizes that grow step by step would otherwise touch new pages on every run.
            slack = max(min(nbytes // 2, self.room - self.nbytes), 0)
        return Workspace.__new__(Workspace, nbytes + slack)

    cdef int give_back(self, Workspace workspace, int64_t needed) except -1:
        self.idle.append(workspace)
        self.nbytes += workspace.nbytes
        self.needed = needed
        return self.trim()

    cdef int trim(self) except -1:
        cdef Workspace oldest
        while self.nbytes - self.needed > self.room:
            oldest = self.idle.pop(0)
            self.nbytes -= oldest.nbytes
        return 0

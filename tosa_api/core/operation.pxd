from libc.stdint cimport int64_t

from tosa_api.core.arrays cimport Value
from tosa_api.core.types cimport Context, Ints, Level, Mode, Node, OpInfo, Status, Tensor

cdef class Entry:
    cdef const OpInfo *info

cdef class Watch:
    cdef object timeout, unwanted, error
    cdef double deadline, next_look
    cdef void attach(self, Context *context) noexcept

cdef class Operation:
    cdef Node node
    cdef void *block
    cdef int64_t *lists  # in the block: room for each input's shape and each attribute's list
    cdef list held  # each input's array, or None; then whatever else the node points into
    cdef object label
    cdef int out_code  # the output's type as the caller asked for it, which may be unsigned
    cdef readonly bint deferred

    cdef int build(
        self, const OpInfo *info, object inputs, tuple attributes, object out_dtype,
        object declared, int version, const Level *level, Mode mode, object label, bint foresee,
    ) except -1
    cdef int start(self, const OpInfo *info, Py_ssize_t inputs, Py_ssize_t outputs) except -1
    cdef int bind(self, object inputs, tuple attributes, object out_dtype) except -1
    cdef int bind_attribute(self, int index, object value) except -1
    cdef int bind_input(self, Py_ssize_t index, object value) except -1
    cdef int bind_literal(self, Py_ssize_t index, object value) except -1
    cdef Ints whole_numbers(self, object values, int64_t unknown, int64_t *room) except *
    cdef int describe(self, Tensor *tensor, object shape, int64_t unknown, int64_t *room) except -1
    cdef int check(self, const Tensor *declared, const Level *level) except -1
    cdef list compute(self, int threads, bint tuned, Watch watch)
    cdef bint lacks(self, int flags, int without) noexcept
    cdef object error(self, Status status, Context *context)
    cdef object blame(self, const char *argument, object error)

cdef Value value_at(const Tensor *tensor, object data)
cdef double now() noexcept nogil
cdef Entry make_entry(const OpInfo *info)
cdef object flatten(const OpInfo *info, tuple inputs)
cdef const Level *level_named(object name) except? NULL
cdef object error_for(Status status, const Context *context, object label)

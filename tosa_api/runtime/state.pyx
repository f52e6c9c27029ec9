"""A graph's variables between runs, and how a run changes all of them or none.

A run may change a writable value in place, so nothing else may hold one. It notes what it
overwrites, and puts that back if it fails.
"""

import threading

cimport numpy as cnp
from cpython.pycapsule cimport PyCapsule_GetPointer, PyCapsule_New
from libc.stdlib cimport free
from libc.string cimport memcpy

from tosa_api.core.arrays cimport make_value
from tosa_api.core.tensor cimport is_float
from tosa_api.core.types cimport FP64
from tosa_api.runtime.executor cimport Cell

from tosa_api.core.arrays import storage_dtype
from tosa_api.errors import LimitError

cnp.import_array()


cdef class State:
    """Whoever uses `variables`, or runs with it, holds `lock`."""

    def __init__(self, variables, bint is_precise):
        self.values, self.is_precise, self.lock = variables, is_precise, threading.RLock()

    @property
    def variables(self):
        """The values that the last run left.

        A run can still be open: a CUSTOM function or a signal handler has interrupted it, or its
        thread was lost in a fork. The values that it may change are then replaced by clean copies.
        """
        cdef Value value
        cdef Transaction transaction = self.open
        if transaction is not None:
            for name, value in zip(transaction.names, transaction.before):
                if value.data is not None and cnp.PyArray_ISWRITEABLE(value.data):
                    clean = transaction.restored(value.data)
                    self.values[name] = make_value(value.code, value.shape, clean)
            self.open = None
        return self.values


cdef void free_cell(object capsule) noexcept:
    free(PyCapsule_GetPointer(capsule, NULL))


cdef class Transaction:
    """One run's use of the variables."""

    cdef int begin(self, State state, dict slots, Machine *machine) except -1:
        cdef Py_ssize_t slot
        cdef Value value
        variables = state.variables
        self.state, self.names, self.adopted = state, list(slots), []
        self.before = [variables[name] for name in self.names]
        for slot, value in enumerate(self.before):
            if value.data is not None:
                machine.slots[slot].data = <char *>cnp.PyArray_DATA(value.data)
                if cnp.PyArray_ISWRITEABLE(value.data):
                    machine.old_values[slot] = Cell(NULL, NULL, 1, 0, -1, True, False)
                    machine.slots[slot].cell = &machine.old_values[slot]
        machine.journal, state.open = &self.journal, self
        return 0

    cdef int commit(self, Machine *machine) except -1:
        """Make the run's values the variables' own, and discard the journal of overwritten bytes.

        Call `executor.stop` before dropping this transaction, which keeps the adopted cells alive.
        """
        cdef Py_ssize_t slot
        cdef Value value
        cdef Undo *undo
        cdef void *old
        cdef list after = self.before.copy()
        try:
            for slot, value in enumerate(self.before):
                old = NULL if value.data is None else cnp.PyArray_DATA(value.data)
                if <void *>machine.slots[slot].data != old:
                    array = self.array_for(machine.slots[slot], value)
                    after[slot] = make_value(value.code, value.shape, array)
        except MemoryError:
            raise LimitError("no memory for the variables' new values") from None
        for slot, value in enumerate(after):
            self.state.values[self.names[slot]] = value
        while self.journal != NULL:
            undo, self.journal = self.journal, self.journal.earlier
            free(undo)
        return 0

    cdef object array_for(self, Reference reference, Value variable):
        """A variable's new array: the run's own cell if that has no other holder, else a copy."""
        cdef Cell *cell = reference.cell
        cdef cnp.npy_intp shape[32]
        cdef int axis, rank = len(variable.shape)
        is_wide = self.state.is_precise and is_float(variable.code)
        for axis in range(rank):
            shape[axis] = variable.shape[axis]
        dtype = storage_dtype(FP64 if is_wide else variable.code)
        array = cnp.PyArray_SimpleNewFromData(rank, shape, dtype.num, reference.data)
        if cell == NULL or cell.size_class < 0 or cell.references != 1:
            return cnp.PyArray_NewCopy(array, cnp.NPY_CORDER)
        owner = PyCapsule_New(cell, NULL, free_cell)
        cell.is_adopted = True
        self.adopted.append(owner)  # the machine lists the cell until it stops
        cnp.set_array_base(array, owner)
        return array

    cdef void end(self) noexcept:
        """Undo whatever was not committed."""
        cdef Undo *undo
        while self.journal != NULL:
            undo = self.journal
            memcpy(undo.at, undo + 1, undo.nbytes)
            self.journal = undo.earlier
            free(undo)
        if self.state is not None and self.state.open is self:
            self.state.open = None

    cdef object restored(self, object array):
        cdef cnp.ndarray copy = cnp.PyArray_NewCopy(array, cnp.NPY_CORDER)
        cdef const char *start = <const char *>cnp.PyArray_DATA(array)
        cdef const Undo *undo = self.journal
        while undo != NULL:
            if start <= undo.at < start + cnp.PyArray_NBYTES(copy):
                memcpy(<char *>cnp.PyArray_DATA(copy) + (undo.at - start), undo + 1, undo.nbytes)
            undo = undo.earlier
        return copy

"""Runs a graph's code on users' arrays.

The code is the executor's instructions for one plan. A port is one of the graph's inputs or
outputs.
"""

cimport numpy as cnp
from cpython.mem cimport PyMem_Free
from libc.stdint cimport int64_t
from libc.string cimport memcpy

from tosa_api.core.invoke cimport start_context
from tosa_api.core.operation cimport error_for
from tosa_api.core.types cimport STOPPED, VALID
from tosa_api.runtime cimport executor
from tosa_api.runtime.assembly cimport zeroed
from tosa_api.runtime.executor cimport Code, Operands, data_of
from tosa_api.runtime.schedule cimport Buffer, Step
from tosa_api.runtime.state cimport Transaction
from tosa_api.runtime.workspaces cimport Workspace

from tosa_api.errors import LimitError
from tosa_api.runtime import in_python

cnp.import_array()

cdef enum:
    FEW_PORTS = 16


cdef class Program:
    """Any number of threads may run it at once. Each port is a NumPy type and a shape."""

    def __cinit__(
        self, Assembly assembly not None, list inputs not None, list outputs not None,
        Workspaces workspaces not None, State state not None, int threads,
    ):
        cdef Py_ssize_t index
        cdef int axis
        self.assembly, self.workspaces, self.threads = assembly, workspaces, threads
        self.state = state
        self.input_count, self.output_count = len(inputs), len(outputs)
        self.ports = <Port *>zeroed(len(inputs) + len(outputs), sizeof(Port))
        for index, (dtype, shape) in enumerate(inputs + outputs):
            self.ports[index].type_number, self.ports[index].rank = dtype.num, len(shape)
            for axis in range(len(shape)):
                self.ports[index].shape[axis] = shape[axis]

    def __dealloc__(self):
        PyMem_Free(self.ports)

    cdef tuple fitting(self, object inputs):
        """The list's items if they are dense arrays of exactly the ports' types and shapes.

        Otherwise None. They come as a tuple, since another thread may change the list.
        """
        cdef const Port *port = self.ports
        cdef cnp.ndarray array
        cdef int axis
        if type(inputs) is not list:
            return None
        cdef tuple arrays = tuple(<list>inputs)
        if len(arrays) != self.input_count:
            return None
        for given in arrays:
            if not cnp.PyArray_CheckExact(given):
                return None
            array = <cnp.ndarray>given
            if not (
                cnp.PyArray_TYPE(array) == port.type_number and cnp.PyArray_NDIM(array) == port.rank
                and cnp.PyArray_ISCARRAY_RO(array) and cnp.PyArray_ISNOTSWAPPED(array)
            ):
                return None
            for axis in range(port.rank):
                if cnp.PyArray_DIM(array, axis) != port.shape[axis]:
                    return None
            port += 1
        return arrays

    cdef list new_arrays(self, Py_ssize_t first, Py_ssize_t count):
        """Empty arrays for `count` ports from `first` on. Inputs' ports come first."""
        cdef Port *ports = self.ports + first
        cdef Py_ssize_t i
        try:
            return [
                cnp.PyArray_EMPTY(ports[i].rank, ports[i].shape, ports[i].type_number, 0)
                for i in range(count)
            ]
        except MemoryError as error:
            side = "inputs" if first < self.input_count else "outputs"
            raise LimitError(f"no memory for the graph's {side}: {error}") from None

    def run(self, inputs, Watch watch=None, cnp.ndarray times=None):
        """The outputs, or None if the inputs do not fit the ports exactly.

        `times`, a float64 array, receives when each step began and when the last one ended.
        """
        cdef tuple held = self.fitting(inputs)
        if held is None:
            return None
        watch = watch or Watch.__new__(Watch)
        if not self.state.values:
            return self.execute(held, watch, times)
        lock = self.state.lock
        if not lock.acquire(False):
            watch.acquire(lock)
        try:
            return self.execute(held, watch, times)
        finally:
            lock.release()

    cdef list execute(self, tuple inputs, Watch watch, cnp.ndarray times):
        cdef const Code *code = &self.assembly.code
        cdef Py_ssize_t index, count = code.routines[0].count
        cdef double *moments = NULL
        if times is not None:
            if cnp.PyArray_TYPE(times) != cnp.NPY_DOUBLE or cnp.PyArray_SIZE(times) != count + 1:
                raise ValueError(f"times must be {count + 1} float64 values")
            moments = <double *>cnp.PyArray_DATA(times)
        cdef list outputs = self.new_arrays(self.input_count, self.output_count)
        cdef Transaction transaction = None
        if code.variable_count:
            transaction = Transaction.__new__(Transaction)
        cdef int64_t needed = executor.workspace_bytes(code)
        cdef Workspace workspace = self.workspaces.take(needed)
        cdef void *few[FEW_PORTS]
        cdef void **ports = few
        cdef Context context
        cdef Machine machine
        cdef Status status
        if self.input_count + self.output_count > FEW_PORTS:
            ports = <void **>zeroed(self.input_count + self.output_count, sizeof(void *))
        for index in range(self.input_count):
            ports[index] = cnp.PyArray_DATA(inputs[index])
        for index in range(self.output_count):
            ports[self.input_count + index] = cnp.PyArray_DATA(outputs[index])
        start_context(&context, self.threads, NULL)
        watch.attach(&context)
        executor.start(&machine, code, workspace.memory, ports, &context)
        machine.in_python, machine.owner = call_function, <void *>self
        try:
            if transaction is not None:
                transaction.begin(self.state, self.assembly.variables, &machine)
            with nogil:
                status = executor.run(&machine, ports, moments)
            if status:
                self.fail(&machine, status, watch)
            if transaction is not None:
                transaction.commit(&machine)
            return outputs
        finally:
            if transaction is not None:
                transaction.end()
            executor.stop(&machine)
            if ports != <void **>few:
                PyMem_Free(ports)
            self.workspaces.give_back(workspace, needed)

    cdef int fail(self, Machine *machine, Status status, object watch) except -1:
        label = None
        if status != STOPPED:
            schedule, step, operands = self.at_hand(machine)
            label = step.members[0].place
            in_python.explain(schedule, step, operands, self.threads, watch)
        raise error_for(status, machine.context, label)

    cdef tuple at_hand(self, Machine *machine):
        """The current instruction's schedule and step, and a copy of each operand's bytes."""
        cdef Py_ssize_t index, number = machine.current - self.assembly.code.instructions
        cdef Step step = self.assembly.steps[number]
        cdef Buffer buffer
        cdef dict operands = {}
        try:
            for index, buffer in enumerate(step.reads):
                if buffer.value.data is None and buffer not in operands:
                    data = data_of(machine, &machine.current.operands.inputs[index])
                    operands[buffer] = data[:buffer.nbytes]
        except MemoryError:
            raise LimitError(f"{step.members[0].place}: no memory for its operands") from None
        return self.assembly.schedules[number], step, operands


cdef Status call_function(Machine *machine) noexcept nogil:
    cdef const Operands *operands = &machine.current.operands
    cdef Py_ssize_t index
    with gil:
        try:
            results = in_python.call_custom(*(<Program>machine.owner).at_hand(machine))
            for index in range(operands.output_count):
                memcpy(data_of(machine, &operands.outputs[index]), cnp.PyArray_DATA(results[index]),
                       cnp.PyArray_NBYTES(results[index]))
        except BaseException as error:
            (<Watch>machine.context.owner).error = error
            machine.context.stopped = True
    return STOPPED if machine.context.stopped else VALID

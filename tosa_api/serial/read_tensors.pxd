from tosa_api.serial.flat cimport Budget


cdef class TensorReader:
    cdef object dialect, data, ignore
    cdef str version
    cdef dict dtypes
    cdef Budget budget

    cdef tensor(self, dict stored)
    cdef shape(self, dict stored)
    cdef scale(self, str name, dict stored)
    cdef dtype(self, str name, code)
    cdef bytes_in(self, dict stored, str data, str offset, str size)
    cpdef stored_bytes(self, dict stored)
    cdef tuple constant(self, tensor, data)
    cpdef array(self, tensor, data)

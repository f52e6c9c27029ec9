from tosa_api.core.types cimport OpInfo

cdef object call(const OpInfo *info, tuple inputs, tuple attributes, object out_dtype, object out)

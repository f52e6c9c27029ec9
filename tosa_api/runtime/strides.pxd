from tosa_api.runtime.schedule cimport Step

cdef tuple layout_of(Step step)

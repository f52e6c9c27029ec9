from tosa_api.serial.flat cimport Budget


cdef class Recipe:
    cdef object op, layout, tag
    cdef bint is_constant, has_slots, has_fields, needs_table
    cdef tuple slots, sources, unread

cdef class AttributeReader:
    cdef object draft, dialect, region, ignore
    cdef bint old
    cdef Budget budget

    cdef read(self, Recipe recipe, operator, dict stored)
    cdef value(self, operator, field, encoding, value, dict members)
    cdef element(self, operator, field, dict stored)

cdef dict recipes_of(dialect)
cdef Recipe make_recipe(dialect, code)

cimport cython

from tosa_api.serial.flat cimport Budget


@cython.final
cdef class Slot:
    cdef object name, encoding, key
    # The value if the file leaves the slot out; None if this version's layout lacks the slot.
    cdef object absent
    cdef bint is_added

    cdef inline value_in(self, dict table):
        return table.get(self.key, self.absent)

cdef class Recipe:
    cdef object op, layout, tag
    cdef bint is_constant, has_slots, has_fields, needs_table
    cdef tuple slots, sources, unread

cdef class AttributeReader:
    cdef object draft, dialect, region, ignore
    cdef bint old
    cdef Budget budget

    cdef read(self, Recipe recipe, operator, dict stored)
    cdef value(self, operator, field, Slot slot, value, dict members)
    cdef element(self, operator, field, dict stored)

cdef dict recipes_of(dialect)
cdef Recipe make_recipe(dialect, code)

"""Reads a FlatBuffer into a document (its tables as nested dicts), checking every offset.

The flatbuffers package has no verifier for Python, and returns wrong data for a damaged file.
A dialect is one TOSA version's numbering of operators, types and attribute tables.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.memoryview cimport PyMemoryView_GET_BUFFER
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from cpython.unicode cimport PyUnicode_DecodeUTF8
from libc.stdint cimport (
    int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t,
)
from libc.string cimport memcpy

from tosa_api import limits
from tosa_api.errors import FormatError, LimitError
from tosa_api.serial.tables import STRUCTURE, dialect_of, scalar_of, unreadable, version_of

cdef enum:
    EXPANSION = 4

# How a field is stored, the narrowest first. Those from STRING on are offsets to their values.
ctypedef enum Form:
    BOOL, BYTE, UBYTE, SHORT, USHORT, INT, UINT, FLOAT, LONG, ULONG, DOUBLE
    STRING, BYTES, TABLE, UNION, NUMBERS, STRINGS, TABLES

cdef dict FORMS = {
    "bool": BOOL, "byte": BYTE, "ubyte": UBYTE, "short": SHORT, "ushort": USHORT, "int": INT,
    "uint": UINT, "float": FLOAT, "long": LONG, "ulong": ULONG, "double": DOUBLE,
    "string": STRING, "bytes": BYTES, "union": UNION, "[string]": STRINGS,
}

_COUNTED = {
    "TosaOperator": limits.OPERATORS,
    "TosaRegion": limits.OPERATORS,
    "TosaBasicBlock": limits.OPERATORS,
    "TosaTensor": limits.TENSORS,
    "TosaShape": limits.TENSORS,
}


cdef class Budget:
    """Bounds the work of loading by the file's size, however many offsets share a target."""

    def __init__(self, int64_t size):
        self.left = EXPANSION * size + (1 << 18)

    cpdef int spend(self, int64_t size) except -1:
        self.left -= size
        if self.left < 0:
            raise LimitError(
                "the file uses the same bytes so many times that it unfolds to more than "
                f"{EXPANSION} times its size, which is the EXPANSION limit"
            )
        return 0


@cython.final
cdef class Slot:
    cdef str name
    cdef Form form, element  # `element` is the form of each entry of NUMBERS
    cdef Kind kind  # of TABLE and TABLES

    def __init__(self, str name, str stored):
        element = stored.strip("[]")
        self.name = name
        if element in STRUCTURE:
            self.form, self.kind = TABLE if element == stored else TABLES, structure(element)
        elif stored.startswith("enum "):
            self.form = FORMS[scalar_of(stored)]
        elif stored in FORMS:
            self.form = FORMS[stored]
        else:
            self.form, self.element = NUMBERS, FORMS[element]


@cython.final
cdef class Kind:
    """A kind of table. `number` tells it from the others that one file can hold."""

    cdef str name
    cdef int number
    cdef bint is_attribute
    cdef tuple slots

    def __init__(self, str name, dict fields, int number, bint is_attribute):
        self.name, self.number, self.is_attribute = name, number, is_attribute
        self.slots = tuple([Slot(field, stored) for field, stored in fields.items()])


cdef enum:
    TAGS = 256  # attributes are numbered by their tags, and the other tables from here
    KIND_NUMBERS = 512


cdef Kind structure(str name):
    return Kind(name, STRUCTURE[name], TAGS + list(STRUCTURE).index(name), False)


cdef Kind HEADER = structure("Header"), GRAPH = structure("TosaGraph")
cdef dict ATTRIBUTE_KINDS = {}  # by dialect, then by tag


def decode(data, Budget budget not None):
    cdef Decoder decoder = Decoder(data, budget)
    try:
        root = decoder.follow(0)
        dialect = dialect_of(version_of(decoder.table(HEADER, root)))
        decoder.dialect, decoder.attributes = dialect, ATTRIBUTE_KINDS.setdefault(dialect, {})
        document = decoder.table(GRAPH, root)
    except UnicodeDecodeError:
        raise damaged("a name is not UTF-8") from None
    # Unknown fields are refused, unless the file has a min_reader_version, which then decides
    # whether they can be skipped.
    if decoder.longer and "min_reader_version" not in document.get("compatibility", {}):
        raise decoder.too_many_fields(decoder.longer)
    return document, dialect


cdef inline int64_t width_of(Form form) noexcept:
    return 1 if form <= UBYTE else 2 if form <= USHORT else 4 if form <= FLOAT else 8


cdef object damaged(str reason):
    return FormatError(f"the file is truncated or damaged: {reason}")


@cython.final
cdef class Decoder:
    """All reading goes through `at`. Positions stay far from overflow: each adds only 32 bits."""

    cdef object data, dialect
    cdef const uint8_t *start
    cdef int64_t size
    cdef Budget budget
    cdef dict attributes, field_counts, strings, texts, counts
    cdef Kind longer  # the first table that has held a field which we do not know

    def __init__(self, data, Budget budget):
        self.data = memoryview(data).cast("B")  # a view of its own, which nobody can release
        self.size, self.budget = len(self.data), budget
        self.start = <const uint8_t *>PyMemoryView_GET_BUFFER(self.data).buf
        self.field_counts, self.strings, self.texts = {}, {}, {}
        self.counts = dict.fromkeys(_COUNTED, 0)

    cdef inline const uint8_t *at(self, int64_t position, int64_t size) except NULL:
        if position < 0 or position + size > self.size:
            raise damaged(f"an offset points outside its {self.size:,} bytes")
        return self.start + position

    cdef inline int64_t half(self, int64_t position) except -1:
        cdef uint16_t value = 0
        memcpy(&value, self.at(position, 2), 2)
        return value

    cdef inline int64_t word(self, int64_t position) except -1:
        cdef uint32_t value = 0
        memcpy(&value, self.at(position, 4), 4)
        return value

    cdef inline int64_t follow(self, int64_t position) except -1:
        return position + self.word(position)

    cdef object too_many_fields(self, Kind kind):
        version, table = self.dialect.version, kind.name
        return unreadable(f"says version {version}, whose {table} has fewer fields than its own")

    cdef dict table(self, Kind kind, int64_t position):
        cdef int64_t vtable = position - <int32_t>self.word(position), index, offset
        cdef dict found = {}
        cdef Slot slot
        key = vtable * KIND_NUMBERS + kind.number
        present = self.field_counts.get(key)
        if present is None:
            present = self.field_counts[key] = self.check_fields(kind, vtable)
        self.budget.spend(8 + 4 * <int64_t>present)
        for index in range(min(len(kind.slots), self.half(vtable) // 2 - 2)):
            offset = self.half(vtable + 4 + 2 * index)
            if offset == 0:
                continue
            slot = <Slot>kind.slots[index]
            if slot.form < STRING:
                found[slot.name] = self.scalar(slot.form, position + offset)
            elif slot.form != UNION:
                found[slot.name] = self.target(slot, self.follow(position + offset))
            elif (attribute := self.attribute_kind(found.get("attribute_type"))) is not None:
                found[slot.name] = self.table(attribute, self.follow(position + offset))
        return found

    cdef int64_t check_fields(self, Kind kind, int64_t vtable) except -1:
        """Check a vtable, which many tables may share, and count the known fields that it has."""
        cdef int64_t size = 0, table_size = 0, present = 0, index, offset
        if vtable >= 0:
            size, table_size = self.half(vtable), self.half(vtable + 2)
        if size < 4 or size % 2:
            raise damaged("a table has no list of fields")
        self.budget.spend(size)
        self.at(vtable, size)
        for index in range(len(kind.slots), size // 2 - 2):
            if kind is not HEADER and self.half(vtable + 4 + 2 * index):
                if kind.is_attribute:
                    raise self.too_many_fields(kind)
                self.longer = self.longer or kind
        for index in range(min(len(kind.slots), size // 2 - 2)):
            offset = self.half(vtable + 4 + 2 * index)
            if offset and not 4 <= offset < table_size:
                name = (<Slot>kind.slots[index]).name
                raise damaged(f"the field {name!r} lies outside its table")
            present += offset != 0
        return present

    cdef Kind attribute_kind(self, tag):
        kind = self.attributes.get(tag)
        if kind is None and tag and tag in self.dialect.attributes:
            name, fields = self.dialect.attributes[tag].table, self.dialect.attribute_table(tag)
            kind = self.attributes[tag] = Kind(name, fields, tag, True)
        return kind

    cdef object scalar(self, Form form, int64_t position):
        cdef uint64_t wide = 0
        cdef float real = 0
        cdef double precise = 0
        if form == BOOL:
            return self.at(position, 1)[0] != 0
        if form == UBYTE:
            return self.at(position, 1)[0]
        if form == BYTE:
            return <int8_t>self.at(position, 1)[0]
        if form == USHORT:
            return self.half(position)
        if form == SHORT:
            return <int16_t>self.half(position)
        if form == INT:
            return <int32_t>self.word(position)
        if form == UINT:
            return self.word(position)
        if form == ULONG or form == LONG:
            memcpy(&wide, self.at(position, 8), 8)
            return <object>wide if form == ULONG else <object><int64_t>wide
        if form == DOUBLE:
            memcpy(&precise, self.at(position, 8), 8)
            return precise
        memcpy(&real, self.at(position, 4), 4)
        return real

    cdef object target(self, Slot slot, int64_t position):
        cdef int64_t count, index
        if slot.form == STRING:
            return self.string(position)
        if slot.form == TABLE:
            return self.table(slot.kind, position)
        if slot.form == NUMBERS:
            return self.numbers(slot.element, position)
        if slot.form == BYTES:
            count = self.word(position)
            self.at(position + 4, count)
            return self.data[position + 4:position + 4 + count]
        if slot.form == TABLES:
            return self.tables(slot.kind, position)
        count = self.length(position, 4)
        return [self.string(self.follow(position + 4 + 4 * index)) for index in range(count)]

    cdef int64_t length(self, int64_t position, int64_t width) except -1:
        """The length of the vector at `position`, after checking that all of it is in the file."""
        cdef int64_t count = self.word(position)
        self.at(0, count)
        self.budget.spend(4 * count)
        self.at(position + 4, count * width)
        return count

    cdef str string(self, int64_t position):
        cdef int64_t size
        cdef object key = position
        text = self.strings.get(key)
        if text is None:
            size = self.word(position)
            if self.at(position + 4 + size, 1)[0]:
                raise damaged("a name has no end")
            self.budget.spend(size)
            text = PyUnicode_DecodeUTF8(<const char *>self.at(position + 4, size), size, NULL)
            # Equal names become one object, so that comparing them costs nothing, however long.
            text = self.strings[key] = self.texts.setdefault(text, text)
        return <str>text

    cdef tuple numbers(self, Form form, int64_t position):
        cdef int64_t width = width_of(form)
        cdef int64_t count = self.length(position, width), index
        cdef tuple found = PyTuple_New(count)
        for index in range(count):
            value = self.scalar(form, position + 4 + width * index)
            Py_INCREF(value)
            PyTuple_SET_ITEM(found, index, value)
        return found

    cdef list tables(self, Kind kind, int64_t position):
        cdef int64_t count = self.length(position, 4), index
        cdef list found = []
        self.counts[kind.name] += count
        _COUNTED[kind.name].check(self.counts[kind.name], "the file")
        for index in range(count):
            PyErr_CheckSignals()
            found.append(self.table(kind, self.follow(position + 4 + 4 * index)))
        return found

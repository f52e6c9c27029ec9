"""Turns a stored attribute table into an operator's fields.

A dialect is one TOSA version's numbering of operators, types and attribute tables. A slot is a
field of a stored table. An element is an attribute that has the type of one of the tensors.
"""

cimport cython

from tosa_api.serial.unpacking cimport Encoding, encoding_of

from tosa_api._generated.dtypes import FLOATS
from tosa_api._generated.enums import DType
from tosa_api._generated.schema import SCHEMAS
from tosa_api.errors import FormatError
from tosa_api.ir.builder import implied_value, operand_type
from tosa_api.serial.read_old import old_element, upgraded

# What a slot that the file leaves out holds, where that is not 0.
cdef dict ABSENT = {"bool": False, "string": "", "graph": ""}
ABSENT.update(dict.fromkeys(("float", "float32", "float64"), 0.0))
ABSENT.update(dict.fromkeys(("ints", "shorts", "shape"), ()))
ABSENT.update(dict.fromkeys(("bytes", "element", "fp_element"), memoryview(b"")))

cdef dict RECIPES = {}  # by dialect, then by operator's code


@cython.final
cdef class Slot:
    """A field of a stored table."""


@cython.final
cdef class Source:
    """Where one attribute's value comes from."""

    cdef object field, name
    cdef tuple slots  # several only for an old element
    cdef dict members  # of an enum, by their codes
    cdef bint is_element, is_verbatim

    def __init__(self, field, tuple slots, dialect):
        self.field, self.name, self.slots = field, field.name, slots
        self.is_element = field.kind == "element"
        encoding = (<Slot>slots[0]).encoding if slots else ""
        self.is_verbatim = not field.enum and encoding not in ("dtype", "graph", "bytes")
        if field.enum and "|" in encoding:
            self.members = dict(enumerate([field.enum[name] for name in encoding.split("|")]))
        elif field.enum:
            self.members = {}
            for name, code in dialect.enums.get(encoding, {}).items():
                if name in field.enum.__members__:
                    self.members.setdefault(code, field.enum[name])


cdef class Recipe:
    """How one dialect stores one operator, worked out once."""


cdef dict recipes_of(dialect):
    """The dialect's recipes that have been made so far, by their operators' codes."""
    return RECIPES.setdefault(dialect, {})


cdef Recipe make_recipe(dialect, code):
    cdef Recipe recipe = Recipe.__new__(Recipe)
    cdef Slot slot
    op, layout = dialect.operators[code]
    schema, slots, unread = SCHEMAS[op], [], []
    for name, encoding in dialect.attributes[layout.tag].slots:
        slot = Slot.__new__(Slot)
        slot.name, slot.encoding, slot.key = name, encoding, dialect.key((name, encoding))
        slot.is_added = name in dialect.attributes[layout.tag].added
        if (name, encoding) in layout.slots:
            empty = () if encoding.startswith("[") else ABSENT.get(encoding, 0)
            slot.absent = (layout.absent or {}).get(name, empty)
        if slot.absent is not None or not dialect.old:
            slots.append(slot)
        elif encoding != "dtype":  # it is another operator's; Arm's writers give a type regardless
            unread.append(slot.key)
    recipe.op, recipe.layout, recipe.tag = op, layout, layout.tag
    recipe.is_constant, recipe.has_slots = schema.constant, bool(layout.slots)
    recipe.has_fields = bool(layout.slots or schema.attributes)
    recipe.needs_table = any([field.required for field in schema.attributes])
    recipe.slots, recipe.unread = tuple(slots), tuple(unread)
    recipe.sources = tuple([
        Source(field, tuple([slot for slot in slots if slot.name == field.name]), dialect)
        for field in schema.attributes
    ])
    recipes_of(dialect)[code] = recipe
    return recipe


cdef dict by_encoding(tuple slots, dict table):
    cdef Slot slot
    return {
        slot.encoding: slot.value_in(table) for slot in slots if slot.value_in(table) is not None
    }


cdef class AttributeReader:
    """Reads the attributes of one block's operators."""

    def __init__(self, draft, dialect, Budget budget not None, region, ignore):
        self.draft, self.dialect, self.budget, self.region = draft, dialect, budget, region
        self.old, self.ignore = dialect.old, ignore

    cdef read(self, Recipe recipe, operator, dict stored):
        """Fill a new operator's fields, and give it the operands that an old table holds."""
        cdef dict fields = operator.fields
        cdef Source source
        cdef Slot slot
        tag = stored.get("attribute_type", 0)
        cdef dict table = stored.get("attribute") if tag == recipe.tag else None
        if table is None:
            if recipe.has_slots and (recipe.needs_table or tag not in (0, recipe.tag)):
                raise FormatError(f"it lacks its {recipe.layout.table}")
            table = {}
        for source in recipe.sources:
            slot = <Slot>source.slots[0] if source.slots else None
            value = None if slot is None else slot.value_in(table)
            if value is None:
                value = implied_value(self.draft, operator, source.field, recipe.layout)
            elif source.is_element:
                value = self.element(operator, source.field, by_encoding(source.slots, table))
            elif not source.is_verbatim:
                value = self.value(operator, source.field, slot, value, source.members)
            fields[source.name] = value
        if not self.old:
            return operator
        for key in recipe.unread:
            if table.get(key):
                self.ignore(f"{describe(operator)} states {key}, which it does not have")
        slots = {}
        for slot in recipe.slots:
            slots.setdefault(slot.name, {})[slot.encoding] = slot.value_in(table)
        return upgraded(self.draft, operator, recipe.layout, slots, fields)

    cdef value(self, operator, field, Slot slot, value, dict members):
        encoding = slot.encoding
        if not value and (field.pending or slot.is_added) and (field.enum or encoding == "dtype"):
            if 0 not in self.dialect.enums.get(encoding, {}).values():  # it is not set
                return field.default
        if members is not None:
            if not value and field.only_for:  # exporters leave a mode unset where it has no effect
                if self.draft.type_of(operator.inputs) not in field.only_for:
                    return field.default
            return members[value] if value in members else unknown(field.enum, value)
        if encoding == "dtype":
            return self.dialect.dtypes.get(value) or unknown(DType, value)
        if encoding == "graph":
            return self.region(value)
        self.budget.spend(len(value))
        return bytes(value)

    cdef element(self, operator, field, dict stored):
        dtype = operand_type(self.draft, operator, field.variable)
        if dtype is None:  # the operator lacks the tensor; checking the graph reports that
            return 0
        if "element" not in stored:
            return old_element(dtype, stored)
        cdef Encoding encoding = encoding_of(dtype, self.dialect.version)
        value = encoding.unpack(stored["element"], ())
        if encoding.has_surplus(stored["element"], 1):
            self.ignore(f"the {field.name} of {describe(operator)} holds more than one {dtype}")
        return float(value) if dtype in FLOATS else int(value)


cdef str describe(operator):
    writing = f" that writes {operator.outputs[0][:100]!r}" if operator.outputs else ""
    return f"the {operator.op}{writing}"


cdef unknown(enum, code):
    """A code with no meaning, as an int that no member equals."""
    return -code if code in list(enum) else code

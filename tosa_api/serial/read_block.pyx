"""Turns one of a document's blocks into a Block.

A document is a file's tables as nested dicts, and `stored` is one of them. A dialect is one TOSA
version's numbering. `graph.ignore` notes something in the file that has no effect.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals

from tosa_api.serial.read_attributes cimport AttributeReader, Recipe, make_recipe, recipes_of
from tosa_api.serial.read_tensors cimport TensorReader
from tosa_api.serial.unpacking cimport encoding_of

from functools import partial

from tosa_api import limits
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api.errors import FormatError, UnsupportedError, ValidationError
from tosa_api.ir.builder import BlockBuilder, default_fields
from tosa_api.ir.order import runnable_order
from tosa_api.ir.records import Block, Operator, Tensor
from tosa_api.serial.read_old import make_signed
from tosa_api.serial.tables import unreadable

cdef object CONST = Op.CONST, CONST_SHAPE = Op.CONST_SHAPE, CUSTOM = Op.CUSTOM
cdef object VARIABLE = Op.VARIABLE, READ = Op.VARIABLE_READ, WRITE = Op.VARIABLE_WRITE
cdef object SHAPE = DType.SHAPE
cdef tuple COPIES = (Op.IDENTITY, READ, WRITE)
cdef dict CONSTANT_FIELDS = {op: default_fields(op) for op in SCHEMAS if SCHEMAS[op].constant}
cdef object new_record = tuple.__new__  # a NamedTuple's own constructor runs Python code


def read_block(graph, str region, dict stored, bint is_main):
    return BlockReader(graph, region, stored).read(is_main)


cdef Py_ssize_t longest(set names) except -1:
    cdef Py_ssize_t length = 0
    for name in names:
        length = max(length, len(<str?>name))
    return length


@cython.final
cdef class BlockReader:
    cdef object graph, dialect, draft
    cdef TensorReader tensor_reader
    cdef AttributeReader attributes
    cdef str name
    cdef tuple inputs, outputs
    cdef list stored_operators, operators
    cdef set written, given, constants
    cdef dict tensors, data, variables, recipes

    def __init__(self, graph, str region, dict stored):
        self.graph, self.dialect, self.tensor_reader = graph, graph.dialect, graph.tensors
        self.name = stored.get("name", "")
        limits.NAME_LENGTH.check(len(self.name), "a block's name")
        self.inputs = tuple(stored.get("inputs", ()))
        self.outputs = tuple(stored.get("outputs", ()))
        self.stored_operators = stored.get("operators", [])
        self.given, self.written, self.constants = set(self.inputs), set(), set()
        cdef set used = {*self.inputs, *self.outputs}
        cdef dict one
        for one in self.stored_operators:
            for name in one.get("inputs", ()):
                used.add(name)
            for name in one.get("outputs", ()):
                self.written.add(name)
        used |= self.written
        limits.NAME_LENGTH.check(longest(used), "a tensor's name")
        self.draft = BlockBuilder({}, used)
        self.tensors, self.operators = self.draft.tensors, self.draft.operators
        self.data, self.variables, self.recipes = {}, {}, recipes_of(self.dialect)
        for one in stored.get("tensors", ()):
            self.declare(self.tensor_reader.tensor(one), one)
        for one in stored.get("shapes", ()):
            self.declare(self.tensor_reader.shape(one), one)
        if graph.variable_tensors:
            for name in used.difference(self.tensors):
                if name in graph.variable_tensors:
                    self.variables[name] = known = graph.variable_tensors[name]
                    self.tensors[name] = Tensor(name, known["var_shape"], known["type"])
        self.attributes = AttributeReader(
            self.draft, self.dialect, graph.budget, partial(graph.region, region), graph.ignore
        )

    cdef int declare(self, tensor, dict stored) except -1:
        name = tensor.name
        if name in self.tensors:
            raise FormatError(f"block {self.name!r} declares {name!r} twice")
        self.tensors[name] = tensor
        if stored.get("variable"):
            self.variables[name] = self.graph.declare(tensor, stored)
        elif (data := self.tensor_reader.stored_bytes(stored)) is not None:
            self.data[name] = data
        return 0

    cdef read(self, bint is_main):
        cdef Py_ssize_t index
        draft = self.draft
        for name in self.data:
            if name not in self.written and name not in self.given:
                self.constant(CONST, (), (name,), None)
        for name in self.inputs:
            if name in self.variables:
                draft.add(WRITE, [name], [], name=self.variables[name]["name"])
        for index in range(len(self.stored_operators)):
            PyErr_CheckSignals()
            self.operator(index, self.stored_operators[index])
        draft.location = None
        self.note_unused_data(is_main)
        for name in self.variables.keys() - {*self.inputs, *self.outputs}:
            del self.tensors[name]
        for name in dict.fromkeys(self.outputs):
            if name in self.variables and name not in self.given:
                draft.add(READ, [], [name], name=self.variables[name]["name"])
        if self.dialect.old:
            make_signed(draft, self.dialect)
        operators = runnable_order(self.operators)
        return Block(self.name, self.inputs, self.outputs, self.tensors, operators)

    cdef int note_unused_data(self, bint is_main) except -1:
        """Note each tensor whose data no constant uses.

        A region's inputs are exempt: Arm's tools declare one as a copy of the constant passed to
        it.
        """
        for name, data in self.data.items():
            if name not in self.constants and len(data) and (is_main or name not in self.given):
                self.graph.ignore(
                    f"the tensor {name[:100]!r} of block {self.name[:100]!r} has data, but is "
                    + ("an input" if name in self.given else "an operator's result")
                )
        return 0

    cdef str place(self, op, Py_ssize_t index):
        return f"{op} (operator {index} of {self.name[:100]!r})"

    cdef int operator(self, Py_ssize_t index, dict stored) except -1:
        code = stored.get("op", 0)
        cdef Recipe recipe = self.recipes.get(code)
        if recipe is None:
            if code not in self.dialect.operators:
                version = self.dialect.version
                raise unreadable(f"says version {version}, which has no operator {code}")
            recipe = make_recipe(self.dialect, code)
        cdef dict source = stored.get("location")
        op, location = recipe.op, None if source is None else source.get("text") or None
        self.draft.location = location
        inputs, outputs = tuple(stored.get("inputs", ())), tuple(stored.get("outputs", ()))
        tag = stored.get("attribute_type", 0)
        if tag and tag != recipe.tag and not recipe.has_slots:
            self.foreign_table(op, index, tag, stored.get("attribute"))
        if stored.get("attribute") and (
            recipe.is_constant or op is VARIABLE
            or (op in COPIES and not self.variables.keys().isdisjoint(inputs + outputs))
        ):
            self.refuse_fields(op, index, tag, stored["attribute"])
        if recipe.is_constant:
            return self.constant(op, inputs, outputs, location)
        if op is VARIABLE:  # the tensor is the declaration
            if not self.variables.keys() >= {*inputs, *outputs}:
                self.graph.ignore(f"{self.place(op, index)} names a tensor that is no variable")
            return 0
        operator = new_record(Operator, (op, inputs, outputs, {}, location))
        if recipe.has_fields:
            try:
                operator = self.attributes.read(recipe, operator, stored)
            except (FormatError, ValidationError) as error:
                error.args = (f"{self.place(op, index)}: {error}",)
                raise
        if op is CUSTOM:
            from tosa_api.serial.private import from_custom  # json is slow to import

            operator = from_custom(operator)
            self.graph.admit(operator.op)
        return self.append(operator)

    cdef int foreign_table(self, op, Py_ssize_t index, tag, table) except -1:
        """Refuse or note an attribute table on an operator that stores no attributes."""
        layout = self.dialect.attributes.get(tag)
        if table and not self.dialect.old:
            raise FormatError(f"{self.place(op, index)}: it has a {layout.table}")
        if op in COPIES and tag in self.copy_tags():
            # Arm's tools give this tag to an IDENTITY that reads or writes a variable
            return 0
        kind = f"a {layout.table}" if layout else f"an attribute of the unknown type {tag}"
        self.graph.ignore(f"{self.place(op, index)} has {kind}")
        return 0

    cdef int refuse_fields(self, op, Py_ssize_t index, tag, dict table) except -1:
        """Constants and variables are read from their tensors, so a field would be lost."""
        layout = self.dialect.attributes[tag]
        for name, value in table.items():
            if name in layout.added and (value or 0) != (layout.absent or {}).get(name, 0):
                raise UnsupportedError(
                    f"{self.place(op, index)}: it sets {name}, but the fields of constants and "
                    "variables are not read"
                )
        return 0

    cdef list copy_tags(self):
        return [self.dialect.layouts[op].tag for op in COPIES if op in self.dialect.layouts]

    cdef int constant(self, op, tuple inputs, tuple outputs, location) except -1:
        """Append a constant. If the file has no data, its values are None, which checks refuse."""
        tensor = self.tensors.get(outputs[0]) if outputs else None
        values = None
        if tensor is not None:
            name = outputs[0]
            data = self.data.get(name)
            if data is None and (name in self.given or name in self.variables):
                if inputs or len(outputs) > 1:
                    self.graph.ignore(f"the {op} that writes {name[:100]!r} has other operands")
                return 0
            self.constants.add(name)
            op, values = self.values(op, tensor, data)
        fields = (<dict>CONSTANT_FIELDS[op]).copy()
        fields["values"] = values
        return self.append(new_record(Operator, (op, inputs, outputs, fields, location)))

    cdef tuple values(self, op, tensor, data):
        name, shape, dtype = tensor.name, tensor.shape, tensor.tosa_dtype
        if dtype is SHAPE:
            if shape == (0,) or (shape == () and not self.dialect.old):
                if data and encoding_of(SHAPE, self.dialect.version).has_surplus(data, 0):
                    self.graph.ignore(f"the shape {name[:100]!r} is empty, but has data")
                self.tensors[name] = tensor._replace(shape=(0,))
                return CONST_SHAPE, ()
            if shape and len(shape) == 1:
                op = CONST_SHAPE
        if data is None:
            return op, None
        if op is CONST:
            self.tensors[name], values = self.tensor_reader.constant(tensor, data)
            return op, values
        array = self.tensor_reader.array(tensor, data)
        if dtype is not SHAPE:
            raise FormatError(f"CONST_SHAPE writes {name!r}, which is no shape")
        return op, tuple(array.ravel().tolist())

    cdef int append(self, operator) except -1:
        """Files use a variable as a tensor; graphs read and write it with operators."""
        op = operator.op
        if self.variables and not self.variables.keys().isdisjoint(
            operator.inputs + operator.outputs
        ):
            return self.append_with_variables(operator)
        if (op is READ or op is WRITE) and not operator.fields["name"]:
            raise FormatError(f"a {op} of {self.name!r} uses no variable's tensor")
        self.operators.append(operator)
        return 0

    cdef int append_with_variables(self, operator) except -1:
        variables, draft = self.variables, self.draft
        copies = operator.op in COPIES and len(operator.inputs) == len(operator.outputs) == 1
        if copies and operator.outputs[0] not in variables:
            draft.add(READ, [], operator.outputs, name=variables[operator.inputs[0]]["name"])
            return 0
        inputs = tuple([self.stand_in(name) for name in operator.inputs])
        for name, value in zip(operator.inputs, inputs, strict=True):
            if name in variables:
                draft.add(READ, [], [value], name=variables[name]["name"])
        outputs = inputs
        if not copies:
            if operator.op in COPIES:
                raise FormatError(f"a {operator.op} of a variable needs one input and one output")
            outputs = tuple([self.stand_in(name) for name in operator.outputs])
            self.operators.append(operator._replace(inputs=inputs, outputs=outputs))
        for name, value in zip(operator.outputs, outputs, strict=True):
            if name in variables:
                draft.add(WRITE, [value], [], name=variables[name]["name"])
        return 0

    cdef str stand_in(self, str name):
        if name not in self.variables:
            return name
        tensor = self.tensors[name]
        return self.draft.declare(name, tensor.shape, tensor.tosa_dtype)

"""Walks a block with the core's checks: every tensor gets its shape, and constants their values.

A walk is one Inference: a pass over a block's operators in order. To fold an operator is to compute
its results during the walk. A fault is an error that `validate` lists instead of raising.
"""

import math

cimport cython
from libc.stdint cimport uint64_t

from tosa_api.core.arrays cimport Value, held_shape, make_value
from tosa_api.core.operation cimport Operation, level_named, value_at
from tosa_api.core.types cimport ANY_VERSION, ORDINARY, SHAPE, SHAPE_ONLY, Level, Mode

from tosa_api._generated.dtypes import KINDS
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS, VERSIONS
from tosa_api.analysis import operator_rules
from tosa_api.analysis.budgets import cost_of
from tosa_api.analysis.checker import UndecidedError, declared
from tosa_api.core.arrays import value_of, vector_of
from tosa_api.errors import TosaError, UnpredictableError, ValidationError, broken
from tosa_api.hooks import control
from tosa_api.ir.records import Place, not_computable
from tosa_api.ir.rows import matching_row

#: Constants are folded up to this many elements, or more if that does not make them grow.
SMALL_CONSTANT = 4096

#: Past this, large constants are computed on each run, so that preparing a graph stays cheap.
MOST_FOLDED_BYTES = 1 << 30

cdef dict TRAITS = {version: {} for version in (None, *VERSIONS)}
cdef object new_tuple = tuple.__new__


cdef class Traits:
    def __init__(self, op, version):
        self.schema = schema = SCHEMAS[op]
        self.entry, self.resolve = DISPATCH.get(op), operator_rules.OPEN_OPERANDS.get(op)
        self.attribute_names = tuple([field.name for field in schema.attributes])
        self.is_native = schema.meaning in ("scalar", "kernel")
        self.is_constant, self.is_product = schema.constant, schema.product
        self.may_be_refused = operator_rules.may_be_refused(schema, version)
        self.constant_types = set()


@cython.no_gc
cdef class Checked:
    """An operator with its operands' and results' Values.

    It has an `operation` if the core computes it, and `regions` if it runs blocks. Unless it
    `is_complete`, some of its rules wait for sizes or values, and its results are as declared.
    """

    @property
    def schema(self):
        return self.traits.schema


cdef Checked like(Checked old):
    """A copy of `old` with only the fields that do not depend on the block's inputs."""
    cdef Checked new = Checked.__new__(Checked)
    new.place, new.position, new.operator = old.place, old.position, old.operator
    new.traits, new.reads, new.writes, new.regions = old.traits, old.reads, old.writes, ()
    new.stated, new.attributes = old.stated, old.attributes
    return new


cpdef bint is_static(Value value) except -1:
    if value.shape is None:
        return False
    for size in <tuple>value.shape if type(value.shape) is tuple else tuple(value.shape):
        if size is None:
            return False
    return True


cdef bint are_static(list values) except -1:
    for value in values:
        if not is_static(value):
            return False
    return True


cdef bint is_well_within(object shape, const Level *level) except -1:
    """Whether a tensor of any type with this shape keeps to the level."""
    cdef double nbytes = 8
    if shape is None or len(shape) > level.MAX_RANK:
        return False
    for size in shape:
        if size is None or size < 1:
            return False
        nbytes *= <double>size
    return nbytes < <double>(<uint64_t>1 << level.MAX_LOG2_SIZE)


cdef class Inference:
    """One block, checked for the given inputs.

    Without them the walk `is_partial`: it takes the declared inputs, and passes over what unknown
    sizes and values hide. `remaining` has the operators that must still be run.
    """

    def __init__(
        self, block, inputs, checker, Inference outer=None, bint is_reached=True,
        Inference earlier=None, Inference template=None,
    ):
        """`outer` is the walk of the enclosing block, and the others are as in `of` and `at`."""
        self.block, self.checker, self.tensors = block, checker, block.tensors
        self.inputs = None if inputs is None else list(inputs)
        self.level, self.mode = level_named(checker.level), <Mode><int>checker.mode
        self.version = ANY_VERSION if checker.version is None else VERSIONS.index(checker.version)
        self.traits, self.lists_faults = TRAITS[checker.version], checker.faults is not None
        self.is_partial = inputs is None or self.lists_faults
        # False in a region that a constant condition rules out: it breaks no REQUIRE.
        self.is_reached = is_reached
        # Regions can be shared, so without this a small file could take exponential time.
        self.walked_regions = {}
        if outer is not None:
            self.depth, self.walked_regions = outer.depth + 1, outer.walked_regions
            self.is_partial, self.is_reached = outer.is_partial, is_reached and outer.is_reached
        elif earlier is not None:
            self.depth = earlier.depth
            self.earlier = {
                origin_of(earlier.block, one.position): one
                for one in earlier.varying if one.is_complete
            }
        if outer is None and self.depth == 0:
            checker.budgets.renew()
        try:
            self.walk(template)
        finally:
            # `walked_regions` may refer back to this walk, which would make a cycle.
            self.walked_regions = self.earlier = None

    def of(self, block):
        """The walk of `block`, which a pass made from this one. Unchanged operators are reused."""
        if block is self.block:
            return self
        return Inference(block, self.inputs, self.checker, earlier=self)

    def at(self, inputs):
        """The walk for other inputs, reusing this one's constants. This one must have no faults."""
        return Inference(self.block, inputs, self.checker, template=self)

    @property
    def derived_bytes(self):
        """The bytes of the values that were folded for these inputs, and are not constants."""
        values = [value for checked in self.derived for value in checked.outputs]
        return sum([value.data.nbytes for value in values])

    cdef int walk(self, Inference template) except -1:
        block, checker = self.block, self.checker
        cdef dict settled = checker.constants.get(id(block.source or block))
        cdef Py_ssize_t index, faults = len(checker.faults or ())
        cdef Checked old
        if template is not None:
            settled = template.constants
        self.constants, self.varying = {} if settled is None else settled.copy(), []
        self.values, self.remaining, self.derived, self.outputs = self.constants.copy(), [], [], []
        self.is_complete = True
        where = f"block {block.name!r}"
        for index, name in enumerate(block.inputs):
            try:
                stated = self.declaration(where, name)
                self.write(where, name, self.inputs[index] if self.inputs else stated)
            except TosaError as error:
                checker.report(error)
        if template is not None:
            for old in template.varying:
                self.visit(like(old))
        else:
            for index, operator in enumerate(<tuple>block.operators):
                names = operator.outputs
                if settled is None or not names or names[0] not in settled:
                    self.visit(self.start(index, operator))
        for name in block.outputs:
            try:
                self.outputs.append(self.read(where, name))
            except TosaError as error:
                checker.report(error)
        if settled is None and block.source is None and faults == len(checker.faults or ()):
            checker.constants[id(block)] = self.constants
        return 0

    cdef Value declaration(self, object where, object name):
        tensor = self.tensors.get(name)
        if tensor is None:
            raise ValidationError(f"{where}: tensor {name!r} is not declared")
        code = tensor.tosa_dtype
        if tensor.block_scale is not None or code not in <dict>KINDS:
            raise not_computable(where, tensor)
        return make_value(code, tensor.shape, None)

    cdef list declarations(self, object where, object names):
        return [self.declaration(where, name) for name in names]

    cdef Value read(self, object where, object name):
        value = self.values.get(name)
        if value is None:
            self.declaration(where, name)
            raise ValidationError(
                f"{where}: tensor {name!r} is no input and no earlier operator writes it: "
                "its operator is missing, or the graph has a cycle"
            )
        return <Value>value

    cdef int write(self, object where, object name, Value value) except -1:
        if name in self.values:
            raise ValidationError(f"{where}: tensor {name!r} is written twice")
        self.values[name] = value
        return 0

    cdef Checked start(self, Py_ssize_t position, object operator):
        cdef Checked checked = Checked.__new__(Checked)
        cdef Traits traits = self.traits.get(operator.op)
        if traits is None:
            traits = self.traits[operator.op] = Traits(operator.op, self.checker.version)
        checked.place, checked.position = new_tuple(Place, (self.block, position)), position
        checked.operator, checked.traits, checked.regions = operator, traits, ()
        checked.reads, checked.writes = tuple(operator.inputs), tuple(operator.outputs)
        return checked

    cdef int visit(self, Checked checked) except -1:
        cdef Traits traits = checked.traits
        cdef tuple names = checked.writes
        cdef Py_ssize_t index
        cdef list outputs
        place = checked.place
        try:
            if checked.stated is None:
                if traits.may_be_refused:
                    operator_rules.check_runs(place, self.checker.version)
                checked.stated = self.declarations(place, names)
            checked.outputs = checked.stated
            if self.lists_faults:  # an input may stand in for a fault's unwritten result
                self.declarations(place, checked.reads)
            checked.inputs = [self.read(place, name) for name in checked.reads]
            if traits.is_constant:
                outputs = [self.literal(checked)]
            elif self.earlier is not None and self.recall(checked):
                outputs = checked.outputs
            elif traits.is_native:
                outputs = self.native(checked)
            else:
                outputs, checked.regions = operator_rules.check_hook(self, checked)
                checked.is_complete = are_static(checked.inputs + outputs) and all(
                    [region.is_complete for region in checked.regions]
                )
                if not checked.regions and operator_rules.has_body(traits.schema):
                    checked.is_complete = False  # its body waits for a shape's values
            checked.outputs = outputs
            self.found(checked)
            for index, name in enumerate(names):
                self.write(place, name, outputs[index])
        except TosaError as error:
            self.checker.report(error, place)
            for name in set(names) & self.tensors.keys():
                self.values.setdefault(name, declared(self.tensors[name]))
            return 0
        if traits.is_constant or (
            checked.is_complete and traits.is_native and checked.operation is None
        ):
            if names and self.reads_constants(checked):
                for index, name in enumerate(names):
                    self.constants[name] = outputs[index]
                return 0
            self.derived.append(checked)
        else:
            self.remaining.append(checked)
            self.is_complete &= checked.is_complete
        self.varying.append(checked)
        return 0

    cpdef found(self, Checked checked):
        """For a subclass's further rules, once an operator's results are known."""

    cdef bint recall(self, Checked checked) except -1:
        """Take the earlier walk's findings, if the operator and its operands are the same."""
        cdef Checked old = self.earlier.get(origin_of(self.block, checked.position))
        cdef Value a, b
        cdef Py_ssize_t index
        if old is None or old.traits is not checked.traits:
            return False
        if old.operator.fields is not checked.operator.fields:
            return False
        if old.writes != checked.writes:
            return False
        for index, a in enumerate(checked.inputs):
            b = old.inputs[index]
            if a is not b and (a.code != b.code or a.data is not b.data or a.shape != b.shape):
                return False
        checked.operation, checked.regions = old.operation, old.regions
        checked.outputs, checked.is_complete = old.outputs, True
        return True

    cdef bint reads_constants(self, Checked checked) except -1:
        for name in checked.reads:
            if name not in self.constants:
                return False
        return True

    cdef Value literal(self, Checked checked):
        cdef Traits traits = checked.traits
        cdef Value value, stated = checked.outputs[0] if len(checked.outputs) == 1 else None
        place = checked.place
        if (
            stated is None or checked.inputs or stated.code not in traits.constant_types
            or not is_well_within(stated.shape, self.level or level_named("none"))
        ):
            operator_rules.check_operands(checked, self.checker)
            traits.constant_types.add(stated.code)
        values = checked.operator.fields["values"]
        if values is None:
            raise ValidationError(f"{place}: the constant has no data")
        try:
            value = (vector_of if stated.code == SHAPE else value_of)(values, stated.code)
        except TosaError as error:
            raise broken(type(error), place, "wrong_argument", f"values {error}") from None
        if value.code != stated.code or value.shape != stated.shape:
            if stated.code != SHAPE or stated.shape != ():
                control.check_same(place, "its values are", [value], [stated])
        if self.mode != ORDINARY:
            value = self.checker.stored(value)
            self.checker.folded_bytes += value.data.nbytes
        return value

    cpdef list native(self, Checked checked):
        """The results of an operator that the core computes."""
        cdef Operation operation = Operation.__new__(Operation)
        cdef list inputs = checked.inputs
        cdef int index
        if checked.attributes is None:
            fields = checked.operator.fields
            checked.attributes = tuple([fields[name] for name in checked.traits.attribute_names])
        if not are_static(inputs):
            matching_row(checked.place, self.checker.version)
            return checked.outputs
        if checked.traits.resolve is not None:
            inputs = checked.traits.resolve(inputs, checked.outputs)
        operation.build(
            checked.traits.entry.info, inputs, checked.attributes, None, checked.outputs,
            self.version, self.level, self.mode, checked.place, False,
        )
        if operation.deferred:
            if not self.is_partial:
                raise UndecidedError(checked.place, inputs)
            return checked.outputs
        folded = self.fold(checked, operation)
        if folded is not None:
            return folded
        checked.operation, checked.is_complete = operation, True
        return [
            value_at(&operation.node.outputs[index], None)
            for index in range(operation.node.output_count)
        ]

    cpdef list fold(self, Checked checked, Operation operation):
        """The operator's results with their values, if those can be had now."""
        if operation.lacks(0, SHAPE_ONLY) or operation.node.lacks_sizes:
            return None
        cdef list values = operation.outputs
        cdef Value result, source = checked.inputs[0] if checked.inputs else None
        if operation.node.is_view and source.data is not None:
            result = values[0]
            checked.is_complete = True
            sizes = held_shape(result.code, result.shape, self.mode != ORDINARY)
            return [make_value(result.code, result.shape, source.data.reshape(sizes))]
        if not self.may_fold(checked, values):
            return None
        try:
            values = operation.evaluate(1, self.checker.tuned)
        except UnpredictableError:
            if self.lists_faults or any([value.code == SHAPE for value in values]):
                raise
            return None  # it may be in a branch that is never taken, so leave it to the run
        if self.reads_constants(checked):
            self.checker.folded_bytes += sum([value.data.nbytes for value in values])
        checked.is_complete = True
        return values

    cpdef bint may_fold(self, Checked checked, list outputs) except -1:
        size = sum([math.prod(held_shape(value.code, value.shape)) for value in outputs])
        if size > SMALL_CONSTANT:
            given = sum([value.data.size for value in checked.inputs if value.data is not None])
            if size > given or self.lists_faults or self.checker.folded_bytes > MOST_FOLDED_BYTES:
                return False
        cost = cost_of(checked.traits.schema, checked.inputs, outputs)
        return self.checker.budgets.may_fold(cost, self.reads_constants(checked))

    def region_inputs(self, operator, inputs):
        """What a region may take as known: only a branch needs values, to decide its shapes."""
        is_branch = "body_graph" not in operator.fields
        return [
            one if is_branch and one.code == SHAPE else make_value(one.code, one.shape, None)
            for one in inputs
        ]

    def reaches(self, checked, key):
        """Whether the operator may run that region."""
        return True


cdef inline object origin_of(object block, Py_ssize_t position):
    return (position,) if block.source is None else block.origins[position]

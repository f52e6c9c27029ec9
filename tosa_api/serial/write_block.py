"""Turns Blocks that a version can express into its document."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from tosa_api import limits
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._generated.wire import FORMATS
from tosa_api.core.arrays import Value, presented
from tosa_api.errors import TosaError, UnsupportedError, ValidationError
from tosa_api.ir.block_scales import parted
from tosa_api.ir.builder import BlockBuilder
from tosa_api.ir.records import UNSIGNED, Block, Operator, Place, Tensor
from tosa_api.ir.versions import FORKS
from tosa_api.serial import packing
from tosa_api.serial.flat_write import Payload
from tosa_api.serial.private import as_custom
from tosa_api.serial.tables import FORK_FEATURE, Dialect, Document, header_of, mark_of
from tosa_api.serial.write_attributes import AttributeWriter, check_fits, stored_shape, type_code


@contextmanager
def blaming(culprit: object) -> Iterator[None]:
    """Start a refusal with the operator or tensor that it is about."""
    try:
        yield
    except UnsupportedError as error:
        raise UnsupportedError(f"{culprit}: {error}") from None
    except TosaError:
        raise
    except (ValueError, LookupError) as error:
        # Operators with unknown sizes, or types that no kernel takes, were only partly checked.
        raise ValidationError(f"{culprit} has operands that do not fit it: {error!r}") from error


class GraphWriter:
    """What a file's blocks share: their names, the variables and the features that they use."""

    def __init__(self, main: Block, dialect: Dialect) -> None:
        self.main, self.dialect = main, dialect
        self.library = FORMATS[dialect.version].library
        self.blocks = list(main.walk())
        regions = BlockBuilder({})
        self.names = {
            id(block): regions.fresh("main" if block is main else block.name or "region")
            for block in self.blocks
        }
        self.features: set[str] = set()
        #: Each variable's tensor and initial value, by its name.
        self.variables: dict[str, tuple[Tensor, Any]] = {}
        tensors = BlockBuilder({}, (name for block in self.blocks for name in block.tensors))
        for block in self.blocks:
            for fields in (one.fields for one in block.operators if one.op == Op.VARIABLE):
                if fields["name"] in self.variables:
                    known = self.variables[fields["name"]][0]
                    if (known.shape, known.tosa_dtype) != (fields["var_shape"], fields["type"]):
                        raise UnsupportedError(
                            f"no file can give the variable {fields['name']!r} two types or shapes"
                        )
                else:
                    name = tensors.fresh(fields["tensor_name"] or fields["name"])
                    tensor = Tensor(name, fields["var_shape"], fields["type"])
                    self.variables[fields["name"]] = tensor, fields["initial_value"]

    def document(self) -> Document:
        regions = [
            {"name": self.names[id(block)], "blocks": [_BlockWriter(self, block).document()]}
            for block in self.blocks
        ]
        version = self.dialect.version
        document = {"version": header_of(version), "regions": regions}
        bits = FORMATS[version].enums.get("CompatibilityFeature", {})
        library = zip(("_major", "_minor", "_micro"), self.library or (), strict=False)
        release: Document = {**dict(library), "_modifier": ""}
        features = sum(1 << bits[name] for name in self.features if name in bits)
        if bits and (self.library or FORMATS[version].draft):
            # This tells a draft from those with older numbering, which the reader refuses.
            document["software_version"] = release
        if version in FORKS:
            features, release = features | FORK_FEATURE, release | {"_modifier": mark_of(version)}
        if features:
            document["compatibility"] = {"min_reader_version": release, "features": features}
        return document


class _BlockWriter:
    def __init__(self, graph: GraphWriter, block: Block) -> None:
        self.graph, self.block, self.dialect = graph, block, graph.dialect
        self.version = graph.dialect.version
        self.constants = block.literals
        self.attributes = AttributeWriter(
            BlockBuilder(block.tensors),
            self.dialect,
            self.constants,
            lambda one: graph.names[id(one)],
        )
        self.variables = dict.fromkeys(graph.variables if block is graph.main else ())

    def document(self) -> Document:
        block, operators = self.block, []
        for position, operator in enumerate(block.operators):
            if operator.op != Op.VARIABLE:
                with blaming(Place(block, position)):
                    operators.append(self._operator(operator))
        absorbed = self._absorbed(operators)
        operators = [one for one in operators if absorbed.isdisjoint(one["outputs"])]
        tensors, shapes = self._tensors(absorbed)
        stored = {"name": self.graph.names[id(block)], "operators": operators, "tensors": tensors}
        stored |= {"inputs": block.inputs, "outputs": block.outputs}
        return stored if self.dialect.old else stored | {"shapes": shapes}

    def _absorbed(self, operators: list[Document]) -> set[str]:
        """The constants that nothing reads now that this version stores them as attributes."""
        before = {name for operator in self.block.operators for name in operator.inputs}
        after = {name for operator in operators for name in operator["inputs"]}
        return before.difference(after, self.block.outputs, self.block.inputs)

    def _operator(self, operator: Operator) -> Document:
        layouts = self.dialect.layouts
        if not SCHEMAS[operator.op].versions:
            operator = as_custom(operator)
        op, inputs, outputs = operator.op, operator.inputs, operator.outputs
        layout = layouts.get(op)
        table: Document = {}
        if SCHEMAS[op].constant:
            layout = layout or layouts[Op.CONST]
        elif op in (Op.VARIABLE_READ, Op.VARIABLE_WRITE):
            # Arm's tools refuse these codes, and take an IDENTITY with their attribute.
            layout = (layout or layouts[Op.IDENTITY])._replace(code=layouts[Op.IDENTITY].code)
            variable = (self._variable(operator.fields["name"]),)
            inputs, outputs = inputs or variable, outputs or variable
        elif layout is None:
            raise UnsupportedError("that version lacks the operator")
        else:
            self._check_types(operator)
            table, inputs = self.attributes.write(operator, layout)
            self.graph.features.update(f"{op}_{key}".upper() for key in table if table[key] is True)
        stored: Document = {"op": layout.code, "inputs": inputs, "outputs": outputs}
        if layout.tag:
            stored |= {"attribute_type": layout.tag, "attribute": table}
        if operator.location:
            stored["location"] = {"text": operator.location}
        return stored

    def _check_types(self, operator: Operator) -> None:
        """Refuse types that the version lacks here, where the error can name the operator."""
        for name in (*operator.inputs, *operator.outputs):
            if name in self.block.tensors:
                type_code(parted(self.block.tensors[name], None)[0].tosa_dtype, self.version)

    def _variable(self, name: str) -> str:
        if name not in self.graph.variables:
            raise UnsupportedError(f"the graph does not declare the variable {name!r}")
        self.variables[name] = None
        return self.graph.variables[name][0].name

    def _tensors(self, absorbed: set[str]) -> tuple[list[Document], list[Document]]:
        tensors, shapes = [], []
        unsigned = self._unsigned() if self.dialect.old and self.block is self.graph.main else ()
        for name, tensor in self.block.tensors.items():
            if name in absorbed:
                continue
            if name in unsigned:
                tensor = tensor._replace(tosa_dtype=UNSIGNED[tensor.tosa_dtype])
            with blaming(f"the tensor {name!r}"):
                if tensor.tosa_dtype == DType.SHAPE and not self.dialect.old:
                    shapes.append(self._shape(tensor))
                else:
                    tensors.append(self._tensor(tensor, self.constants.get(name)))
        for name in self.variables:
            with blaming(f"the variable {name!r}"):
                stored = self._tensor(*self.graph.variables[name])
            tensors.append(stored | {"variable": True, "variable_name": name})
        return tensors, shapes

    def _unsigned(self) -> set[str]:
        """The tensors to store with an unsigned type: those that every operator flags unsigned.

        The oldest tools ignore the flags, and see only the type.
        """
        flags = defaultdict(set)
        for operator in self.block.operators:
            schema = SCHEMAS[operator.op]
            for operands, names in (
                (schema.inputs, operator.inputs),
                (schema.outputs, operator.outputs),
            ):
                for index, name in enumerate(names):
                    flag = operands[index].unsigned_by if index < len(operands) else None
                    flags[name].add(bool(flag and operator.fields[flag]))
        tensors = self.block.tensors
        return {n for n in flags if all(flags[n]) and tensors[n].tosa_dtype in UNSIGNED}

    def _tensor(self, tensor: Tensor, values: Any) -> Document:
        limits.NAME_LENGTH.check(len(tensor.name), "a tensor's name")
        tensor, values = parted(tensor, values)
        shape, dtype = stored_shape(tensor.shape), tensor.tosa_dtype
        check_fits("its shape", shape, 32)
        stored = {"name": tensor.name, "shape": shape, "type": type_code(dtype, self.version)}
        if tensor.shape is None:
            stored["is_unranked"] = True
        if isinstance(values, tuple):
            check_fits("its value", values, packing.stored_bits(dtype, self.version))
            values = np.array(values, np.int64)
        if isinstance(values, Value) and (values.code, values.shape) == (dtype, tensor.shape):
            stored["data"] = Payload(np.asarray(values.data), DType.UINT8, self.version)
        elif values is not None:
            _check_held(tensor, presented(values) if isinstance(values, Value) else values)
            stored["data"] = Payload(values, dtype, self.version)
        if scale := tensor.block_scale:
            self.graph.features.add("MXFP")
            stored["scale_type"] = type_code(scale.dtype, self.version)
            stored["block_shape"] = scale.block_shape
            if scale.data is not None:
                stored["scale_data"] = Payload(scale.data, scale.dtype, self.version)
        return stored

    def _shape(self, tensor: Tensor) -> Document:
        if tensor.shape is None or len(tensor.shape) != 1 or tensor.shape[0] is None:
            raise UnsupportedError(f"a shape must be a list of known length, not {tensor.shape}")
        stored: Document = {"name": tensor.name, "rank": tensor.shape[0]}
        if self.constants.get(tensor.name) is not None:
            _check_held(tensor, np.array(self.constants[tensor.name], np.int64))
        if tensor.name in self.constants:  # Arm's tools want data even for the empty shape
            stored["data"] = np.array(self.constants[tensor.name] or [0], "<i8").tobytes()
        return stored


def _check_held(tensor: Tensor, values: Any) -> None:
    """Refuse values whose shape or type is not the tensor's: a file stores only their bytes."""
    is_old_size = tensor.tosa_dtype is DType.SHAPE and (tensor.shape, values.size) == ((), 1)
    fits = values.shape == tensor.shape or is_old_size
    # Old files call a tensor unsigned whose values are held as signed.
    if not fits or values.dtype.name.removeprefix("u") != tensor.dtype.name.removeprefix("u"):
        raise UnsupportedError(
            f"no file can give it values of another type or shape, {values.dtype} "
            f"{list(values.shape)}"
        )

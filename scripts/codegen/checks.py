"""Prints the body of an operator's check: shapes, ERROR_IFs, outputs, REQUIREs, then levels."""

from __future__ import annotations

import ast
import string
from collections.abc import Callable

from codegen import names
from codegen.core import Core
from codegen.honours import beyond_kernel, beyond_types, beyond_view
from codegen.literals import c_string
from codegen.model import Expr, Kernel, Op, Operand, Rule, Spec
from codegen.shape_expr import (
    DECLARATIONS,
    VECTORS,
    Printer,
    Typed,
    derived,
    each_of,
    size_at,
    tidy,
)
from codegen.source import Item, unknown

WIDTH = 92
#: For each attribute type, its type in expressions and its field in the core's Attribute.
ATTRIBUTE_VALUES = {
    "bool": ("bool", "integer"),
    "int": ("int", "integer"),
    "ints": ("ints", "list"),
    "float": ("float", "real"),
    "floats": ("floats", "list"),
    "element": ("float", "real"),
    "dtype": ("dtype", "integer"),
}
#: How a message shows each type: the conversion in core/tensor.h, and its arguments.
SHOWN = {
    "int": ("%d", "rules.narrow({})"),
    "float": ("%f", "{}"),
    "bool": ("%s", "rules.truth({})"),
    "dtype": ("%T", "<int64_t>{}"),
    **dict.fromkeys(VECTORS, ("%L", "{}")),
    "shape": ("%Z", "{}"),
    "tensor": ("%V", "{}"),
    "tensors": ("%N", "rules.listed(node, 0), rules.narrow(rules.list_length(node))"),
}
#: For a rule that is `by:` a kernel or `validate`, the conditions under which the generated check
#: tests it too. `node.foresees` asks for the rules that only `validate` applies before a run.
ENFORCERS: dict[str | None, tuple[str, ...]] = {
    "kernel": ("node.foresees",),
    "validate": ("node.foresees", "node.row_version != ANY_VERSION"),
}


def check_lines(op: Op, spec: Spec, core: Core) -> list[str]:
    check = _Check(op, spec)
    for index, operand in enumerate(op.inputs):
        check.input(index, operand)
    check.attributes()
    if op.scalar:
        with check.block(f"if not rules.broadcast(node, {len(op.streams)}, context)"):
            check.emit("return INVALID")
    check.rules(is_error=True)
    if op.kernel:
        for index, operand in enumerate(op.outputs):
            check.output(index, operand)
        check.arguments(op.kernel, core)
    if op.map and op.map.by_axis:
        check.expect_rank(len(op.map.names))
    if op.fold:
        with check.block("if settle_fold(node, context)"):
            check.emit("return INVALID")
    check.fast_paths(core)
    check.rules(is_error=False)
    check.levels()
    return [*check.declarations, *_declared(check.locals), *check.lines, "return VALID"]


def map_lines(op: Op, spec: Spec) -> list[str]:
    """The body of a MapFn, which finds the input coordinates that one output element takes.

    It runs after the node's check has passed, so no size is unknown.
    """
    assert op.map
    check = _Check(op, spec)
    for index, operand in enumerate(op.inputs):
        check.offer(Typed(operand.name, "tensor", operand.parts), f"&node.inputs[{index}]")
        for axis, size in enumerate(getattr(operand.shape and operand.shape.tree, "elts", ())):
            if isinstance(size, ast.Name) and size.id not in check.names:
                check.offer(Typed(size.id, "int"), f"node.inputs[{index}].shape[{axis}]")
    check.attributes(resolved=True)
    at = "Ints(_at, node.outputs[0].rank, INT64)"
    for axis, name in enumerate(op.map.names):
        if name in check.names or name in op.lets or name in names.LOCALS:
            raise op.map.source.place.error(f"the name {name!r} is taken")
        if op.map.by_axis:
            check.offer(Typed(name, "int"), f"_at[{axis}]")
        else:
            check.offer(Typed(name, "ints"), at)
    count = check.temporary("count", "int")
    check.emit(f"{count} = 0")
    check.each_entry(
        check.begin(op.map.source),
        lambda value: f"rules.append(_source, MAX_RANK, &{count}, {tidy(value.code)})",
    )
    return [*check.declarations, *_declared(check.locals), *check.lines, f"return {count}"]


def _declared(by_type: dict[str, list[str]]) -> list[str]:
    """The `cdef` lines for these locals: up to 8 names to a line, but one for each pointer."""
    return [
        f"cdef {kind}{', '.join(listed[start : start + step])}"
        for kind, listed in by_type.items()
        for step in [1 if kind.endswith("*") else 8]
        for start in range(0, len(listed), step)
    ]


class _Check(Printer):
    def __init__(self, op: Op, spec: Spec) -> None:
        super().__init__(op, spec)
        enums = {attribute.variable for attribute in op.attributes if attribute.enum}
        for index, variable in enumerate(op.variables):
            if variable not in enums:
                self.offer(Typed(variable, "dtype"), f"node.row.types[{index}]")

    def offer(self, value: Typed, source: str) -> None:
        self.names[value.code] = value
        declared = DECLARATIONS.get(value.type, "int ")
        self.first_uses[value.code] = f"cdef {declared}{value.code} = {source}"

    def input(self, index: int, operand: Operand) -> None:
        """Check an input against its pattern: a name binds at first use, and must match after."""
        name = operand.name
        if operand.is_list:
            self.names[name] = Typed(name, "tensors")
            return
        self.offer(Typed(name, "tensor", operand.parts), f"&node.inputs[{index}]")
        if operand.shape is None:
            return
        pattern = self.begin(operand.shape)
        if not isinstance(pattern, ast.List):
            raise self.error(pattern, "an input's shape is a list of names and numbers")
        described = (
            f"context, {c_string(name)}, {self.name(name).code}, {c_string(operand.shape.text)}"
        )
        with self.block(f"if {name}.rank != {len(pattern.elts)}"):
            self.emit(f"return rules.wrong_rank({described})")
        for axis, size in enumerate(pattern.elts):
            if isinstance(size, ast.Name) and size.id not in self.names:
                if (
                    size.id in names.LOCALS
                    or size.id[0] == "_"
                    or not size.id.isascii()
                    or size.id in self.op.variables
                    or size.id in self.op.lets
                    or not size.id.isupper()
                    or size.id.lower() in self.spec.dtypes
                ):
                    raise self.error(size, "a dimension's name is upper case, and not reserved")
                self.emit(f"{self.local(size.id, 'int')} = {name}.shape[{axis}]")
                self.names[size.id] = size_at(size.id)
                continue
            found, expected = size_at(f"{name}.shape[{axis}]"), self.expect(size, "int")
            if isinstance(size, ast.Name) and expected == size_at(size.id):
                differs = f"not rules.agree(&{size.id}, {found.code})"
            else:
                differs = tidy(self.certain(derived("{} != ({})", "bool", found, expected), True))
            with self.block(f"if {differs}"):
                refusal = f"rules.wrong_size({described}, {axis}, {tidy(expected.code)})"
                if self.names_channels(size):
                    self.emit(refusal)
                    refusal = f"rules.advise_channels_last(context, node, {found.code})"
                self.emit(f"return {refusal}")

    def names_channels(self, size: ast.expr) -> bool:
        """Whether `size` names the channels of the NHWC image that a product takes first."""
        image = self.op.inputs[0].shape
        sizes = image.tree.elts if image and isinstance(image.tree, ast.List) else []
        return self.op.traits.product and len(sizes) == 4 and ast.dump(size) == ast.dump(sizes[3])

    def attributes(self, resolved: bool = False) -> None:
        for index, attribute in enumerate(self.op.attributes):
            kind, field = ATTRIBUTE_VALUES.get(attribute.type, (attribute.type, "integer"))
            source = f"node.attributes[{index}].{field}"
            if attribute.width == "uint64" and kind == "int":
                source = f"rules.as_unsigned({source})"
            elif attribute.width == "uint64":
                kind = "unsigneds"
            if attribute.implied is None or resolved:
                self.offer(Typed(attribute.name, kind, attribute.parts), source)
                continue
            implied = tidy(self.test(self.begin(attribute.implied)))
            with self.block(f"if not node.attributes[{index}].given"):
                self.emit(f"{source} = {implied}")
            self.names[attribute.name] = Typed(source, kind)

    def rules(self, is_error: bool) -> None:
        for rule in self.op.rules:
            if rule.is_error != is_error or rule.condition is None:
                continue
            tree = self.begin(rule.condition)
            guards = list(ENFORCERS.get(rule.enforcer, ()))
            guards += [f"node.version >= {rule.since.index}"] if rule.since else []
            if rule.since and rule.since.fork_of:  # a vendor's rule is not TOSA's
                later = list(self.spec.versions.values())[rule.since.index :]
                guards += [f"node.version != {one.index}" for one in later if not one.fork_of]
            guards += [f"node.version <= {rule.until.index}"] if rule.until else []
            broken = each_of(*guards, self.test(tree, is_error))
            message, shown = self.message(rule)
            status = "INVALID" if is_error else "UNPREDICTABLE"
            with self.block(f"if {tidy(broken)}"):
                self.refuse("fail", status, c_string(rule.name), c_string(message), *shown)

    def refuse(self, function: str, *arguments: str) -> None:
        """Emit `return function(context, ...)`, which reports a fault, wrapped near WIDTH."""
        line = f"return {function}(context"
        margin = " " * (line.index("(") + 1)
        for argument in arguments:
            if len(line) + len(argument) + 4 * self.depth > WIDTH:
                self.emit(f"{line},")
                line = margin + argument
            else:
                line += f", {argument}"
        self.emit(f"{line})")

    def message(self, rule: Rule) -> tuple[str, list[str]]:
        try:
            pieces = list(string.Formatter().parse(rule.message))
        except ValueError as error:
            raise rule.place.error(f"{error}: {rule.message!r}") from None
        text, shown = "", []
        for literal, field, layout, shown_as in pieces:
            if layout or shown_as:
                raise rule.place.error(f"a field takes no `:` or `!`: {rule.message!r}")
            text += literal.replace("%", "%%")
            if field is not None:
                value = self.visit(self.begin(Expr.parse(Item(field, rule.place))))
                kind, code = "shape" if value.is_shape else value.type, value.code
                conversion, arguments = SHOWN.get(kind, SHOWN["int"])
                if kind == "int" and value.known:
                    conversion = "%z"
                    if value != size_at(code):
                        code = f"{code} if {each_of(*value.known)} else UNKNOWN"
                text += conversion
                shown.append(arguments.format(tidy(code)))
        return text, shown

    def each_entry(
        self, tree: ast.expr, statement: Callable[[Typed], str], if_unsure: str | None = None
    ) -> None:
        """Emit a statement for each entry of a list, a comprehension or a vector."""
        if isinstance(tree, ast.List):
            for entry in tree.elts:
                self.emit(statement(self.expect(entry, "int")))
            return
        if not isinstance(tree, ast.ListComp):
            item = ast.Name("_entry")
            tree = ast.ListComp(item, [ast.comprehension(item, tree, [], 0)])
        self.each(tree, lambda entry: [statement(self.expect(entry, "int"))], if_unsure)

    def output(self, index: int, operand: Operand) -> None:
        assert operand.shape
        output = f"&node.outputs[{index}]"

        def add(size: Typed) -> str:
            return f"rules.add_axis({output}, {tidy(size.code)}, {tidy(each_of(*size.known))})"

        self.each_entry(self.begin(operand.shape), add, f"rules.forget_rank({output})")

    def expect_rank(self, rank: int) -> None:
        """Emit a test that the output has one axis for each coordinate that its `map` names."""
        with self.block(f"if 0 <= node.outputs[0].rank != {rank}"):
            message = c_string(f"its map needs a result of rank {rank}, not %S")
            self.refuse("fail", "INVALID", '"wrong_rank"', message, "&node.outputs[0]")

    def arguments(self, kernel: Kernel, core: Core) -> None:
        if kernel.struct is None:
            if kernel.fields:
                raise kernel.place.error("a kernel's fields need its `struct`")
            return
        if kernel.struct not in core.structs:
            raise unknown(kernel.place, "struct", kernel.struct, core.structs)
        fields = core.structs[kernel.struct]
        self.declarations.append(f"cdef {kernel.struct} *args = <{kernel.struct} *>node.args")
        self.emit(f"rules.memset(args, 0, sizeof({kernel.struct}))")
        for field, expr in kernel.fields.items():
            if field not in fields:
                raise unknown(expr.place, "field", field, fields)
            self.argument(field, fields[field], self.begin(expr))

    def argument(self, field: str, length: int | None, tree: ast.expr) -> None:
        def used(value: Typed) -> str:
            if any(operand.shape_only for operand in self.op.inputs):
                self.unless_known(value, "node.lacks_sizes = True")
            return tidy(value.code)

        if length is None:
            value = self.visit(tree)
            value = value if value.type == "bool" else self.convert(tree, value, "int")
            self.emit(f"args.{field} = {used(value)}")
        elif isinstance(tree, ast.List):
            if len(tree.elts) != length:
                raise self.error(tree, f"{field} takes {length} values")
            for index, entry in enumerate(tree.elts):
                self.emit(f"args.{field}[{index}] = {used(self.expect(entry, 'int'))}")
        else:
            count = self.temporary("count", "int")
            self.emit(f"{count} = 0")
            self.each_entry(
                tree, lambda value: f"rules.append(args.{field}, {length}, &{count}, {used(value)})"
            )

    def fast_paths(self, core: Core) -> None:
        kernel, traits = self.op.kernel, self.op.traits
        beyond = beyond_kernel(self.op) + beyond_types(self.op)
        strange = [self.test(self.begin(expr)) for expr in beyond]
        if kernel and kernel.struct and traits.honours is not None:
            lengths = core.structs[kernel.struct]
            strange += [
                f"args.{field}{'' if lengths[field] is None else f'[{index}]'} != 0"
                for field in kernel.fields
                if field not in traits.honours
                for index in range(lengths[field] or 1)
            ]
        if strange:
            self.emit(f"node.needs_plain = {tidy(' or '.join(strange))}")
        if traits.view:
            tests = [self.test(self.begin(traits.view))]
            tests += [self.test(self.begin(expr), False) for expr in beyond_view(self.op)]
            tests += ["not node.needs_plain"] if strange else []
            self.emit(f"node.is_view = {tidy(each_of(*tests))}")
        moves_blocks = traits.block_scaled == "whole" and not traits.product
        if moves_blocks and any(row.has_blocks for row in self.op.rows):
            self.emit("node.needs_plain |= rules.has_blocks(node)")

    def levels(self) -> None:
        for limit, values in self.op.level.items():
            for expr in values:
                value, allowed = self.expect(self.begin(expr), "int"), f"context.level.{limit}"
                above = each_of("context.level != NULL", *value.known, f"{value.code} > {allowed}")
                with self.block(f"if {tidy(above)}"):
                    described = c_string(expr.text), tidy(value.code), c_string(limit), allowed
                    self.refuse("rules.above_level", *described)

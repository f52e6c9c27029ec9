"""Prints the body of an operator's check: shapes, ERROR_IFs, outputs, REQUIREs, then levels."""

from __future__ import annotations

import ast
import string
from collections.abc import Callable

from codegen import names
from codegen.core import Core
from codegen.literals import c_string
from codegen.model import Expr, Kernel, Op, Operand, Rule, Spec
from codegen.shape_expr import DECLARATIONS, Printer, Typed, tidy
from codegen.source import Item, unknown

WIDTH = 92
#: For each attribute type, its type in expressions and its field in the core's Attribute.
ATTRIBUTE_VALUES = {
    "bool": ("bool", "integer"),
    "int": ("int", "integer"),
    "ints": ("ints", "list"),
    "float": ("float", "real"),
    "element": ("float", "real"),
    "dtype": ("dtype", "integer"),
}
#: How a message shows each type: the conversion in core/tensor.h, and its arguments.
SHOWN = {
    "int": ("%d", "rules.narrow({})"),
    "float": ("%f", "{}"),
    "bool": ("%s", "rules.truth({})"),
    "dtype": ("%T", "<int64_t>{}"),
    "ints": ("%L", "{}"),
    "tensor": ("%V", "{}"),
    "tensors": ("%N", "rules.listed(node, 0), rules.narrow(rules.list_length(node))"),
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
    check.rules(is_error=False)
    check.levels()
    return [*check.declarations, *_declared(check.locals), *check.lines, "return VALID"]


def _declared(by_type: dict[str, list[str]]) -> list[str]:
    """Names of one type share a line, but for pointers."""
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
                self.names[size.id] = Typed(size.id, "int")
                continue
            expected = tidy(self.expect(size, "int"))
            with self.block(f"if {tidy(f'{name}.shape[{axis}] != ({expected})')}"):
                self.emit(f"return rules.wrong_size({described}, {axis}, {expected})")

    def attributes(self) -> None:
        for index, attribute in enumerate(self.op.attributes):
            kind, field = ATTRIBUTE_VALUES.get(attribute.type, (attribute.type, "integer"))
            source = f"node.attributes[{index}].{field}"
            if attribute.implied is None:
                self.offer(Typed(attribute.name, kind, attribute.parts), source)
                continue
            implied = tidy(self.expect(self.begin(attribute.implied), "bool"))
            with self.block(f"if not node.attributes[{index}].given"):
                self.emit(f"{source} = {implied}")
            self.names[attribute.name] = Typed(source, kind)

    def rules(self, is_error: bool) -> None:
        for rule in self.op.rules:
            if rule.is_error != is_error or rule.condition is None:
                continue
            test = self.expect(self.begin(rule.condition), "bool")
            guards = sorted(self.reads)  # a rule waits until the values that it reads are known
            guards += [f"node.version >= {rule.since.index}"] if rule.since else []
            guards += [f"node.version <= {rule.until.index}"] if rule.until else []
            message, shown = self.message(rule)
            broken = " and ".join([*guards, test if is_error else f"not {test}"])
            status = "INVALID" if is_error else "UNPREDICTABLE"
            with self.block(f"if {tidy(broken)}"):
                self.refuse("fail", status, c_string(rule.name), c_string(message), *shown)

    def refuse(self, function: str, *arguments: str) -> None:
        """Return what a function that reports a fault gives. Its arguments fill lines in turn."""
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
                conversion, arguments = SHOWN.get(value.type, SHOWN["int"])
                text += conversion
                shown.append(arguments.format(tidy(value.code)))
        return text, shown

    def each_entry(self, tree: ast.expr, statement: Callable[[str], str]) -> None:
        """Emit a statement for each entry of a list, a comprehension or a vector."""
        if isinstance(tree, ast.List):
            for entry in tree.elts:
                self.emit(statement(tidy(self.expect(entry, "int"))))
        elif isinstance(tree, ast.ListComp):
            self.each(tree, lambda entry: statement(tidy(self.expect(entry, "int"))))
        else:
            index = self.temporary("index", "int")
            count, entry_at = self.sequence(tree, index)
            with self.block(f"for {index} in range({count})"):
                self.emit(statement(entry_at.code))

    def output(self, index: int, operand: Operand) -> None:
        assert operand.shape
        tree = self.begin(operand.shape)
        self.each_entry(tree, lambda size: f"rules.add_axis(&node.outputs[{index}], {size})")
        if self.reads:
            with self.block(f"if not ({' and '.join(sorted(self.reads))})"):
                self.emit("return DEFERRED")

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
        if length is None:
            value = self.visit(tree)
            code = value.code if value.type == "bool" else self.convert(tree, value, "int")
            self.emit(f"args.{field} = {tidy(code)}")
        elif isinstance(tree, ast.List):
            if len(tree.elts) != length:
                raise self.error(tree, f"{field} takes {length} values")
            for index, entry in enumerate(tree.elts):
                self.emit(f"args.{field}[{index}] = {tidy(self.expect(entry, 'int'))}")
        else:
            count = self.temporary("count", "int")
            self.emit(f"{count} = 0")
            self.each_entry(tree, lambda v: f"rules.append(args.{field}, {length}, &{count}, {v})")

    def levels(self) -> None:
        for limit, values in self.op.level.items():
            for expr in values:
                value = tidy(self.expect(self.begin(expr), "int"))
                guards = " and ".join(["context.level != NULL", *sorted(self.reads)])
                allowed = f"context.level.{limit}"
                with self.block(f"if {tidy(f'{guards} and ({value}) > {allowed}')}"):
                    described = c_string(expr.text), value, c_string(limit), allowed
                    self.refuse("rules.above_level", *described)

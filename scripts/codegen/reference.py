"""An operator's section of docs/operators.md."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from codegen import functions
from codegen.literals import markdown, printable
from codegen.model import Accuracy, Expr, Op, Operand, Row, Rule, Spec


def fenced(source: str) -> str:
    fence = "`" * max(3, _most_backticks(source) + 1)
    return f"{fence}python\n{printable(source)}\n{fence}"


def _most_backticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _code(text: str) -> str:
    """A code span in a table's cell."""
    marks, text = "`" * (_most_backticks(text) + 1), printable(text).replace("|", "\\|")
    return f"{marks} {text} {marks}" if len(marks) > 1 else f"`{text}`"


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (header, *rows)]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def availability(op: Op) -> str:
    return f"In TOSA {', '.join(op.layouts)}." if op.layouts else "It is in no version of TOSA."


def signature(op: Op) -> str:
    parameters = [
        one if isinstance(one, str) else one.name + (f"={one.default}" if one.default else "")
        for one in functions.parameters(op)
    ]
    text = f"{op.function}({', '.join(parameters)}) -> {functions.result_annotation(op)}"
    return textwrap.fill(
        text, 96, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )


def example(op: Op) -> str:
    lines = [f"tosa.{call.text}" for call in (op.setup, op.example) if call]
    return "\n".join([*lines, f"# gives {op.gives.text}"] if op.gives else lines)


def tables(op: Op, spec: Spec) -> Iterator[str]:
    operands = [(one.name, functions.describe_operand(one)) for one in op.inputs]
    operands += [(one.name, functions.describe_attribute(one)) for one in op.public_attributes]
    arguments = [(_code(name), markdown(text)) for name, text in operands]
    arguments += [
        (f"{_code(one.name)} (result)", markdown(functions.describe_operand(one)))
        for one in op.outputs
    ]
    yield _table(["Argument", "Type and shape"], arguments)
    if op.rows:
        yield _table([*op.variables, "Needs", "Versions"], _type_rows(op, spec))
    rules = [_rule(rule) for rule in op.rules]
    rules += [
        (_code(limit), "unpredictable", f"above the level's limit: {_listed(values)}")
        for limit, values in op.level.items()
    ]
    if rules:
        yield _table(["Rule", "Kind", "Broken when"], rules)
    accuracy = _accuracy(op)
    named = _named_values(op, [*rules, [accuracy]])
    meaning = [f"`{name}` = {_code(expr.text)}" for name, expr in named.items()]
    if accuracy:
        yield f"Accuracy: {accuracy}."
    if meaning:
        yield "Where " + "; ".join(meaning) + "."


def _accuracy(op: Op) -> str:
    if not op.outputs:
        return ""
    types = [row.dtype(one) for row in op.rows for one in op.inputs + op.outputs if _is_typed(one)]
    has_floats = not types or any(dtype.is_float for dtype in types)
    alternatives = [_alternative(one, op) for one in op.accuracy]
    if not op.accuracy or op.accuracy[-1].when:
        alternatives.append(
            "exact on integers, and no rule for floats" if has_floats else "`exact`"
        )
    return "; otherwise ".join(alternatives)


def _is_typed(operand: Operand) -> bool:
    return bool(operand.variable or operand.fixed)


def _alternative(accuracy: Accuracy, op: Op) -> str:
    stated = [f"{key} = {expr.text}" for key, expr in accuracy.parameters.items()]
    stated = [text.removesuffix(" = True") for text in stated]
    if accuracy.rule in ("abs_error", "precomputed"):
        stated += dict.fromkeys(f"bound = {expr.text}" for expr in op.bound.values())
    text = f"`{accuracy.rule}`" + f" with {', '.join(map(_code, stated))}" * bool(stated)
    text += f", if {_code(accuracy.when.text)}" if accuracy.when else ""
    text += f", from {accuracy.since.name}" if accuracy.since else ""
    return text + (f", up to {accuracy.until.name}" if accuracy.until else "")


def _listed(expressions: Iterable[Expr]) -> str:
    return ", ".join(dict.fromkeys(_code(expr.text) for expr in expressions))


def _named_values(op: Op, rules: Sequence[Sequence[str]]) -> dict[str, Expr]:
    """The `let`s that the tables mention, and those that they mention in turn."""
    shapes = [one.shape.text for one in op.outputs if one.shape]
    text, used = " ".join([*shapes, *(rule[-1] for rule in rules)]), set[str]()
    while new := (set(re.findall(r"\w+", text)) & op.lets.keys()) - used:
        used |= new
        text = " ".join(op.lets[name].text for name in new)
    return {name: expr for name, expr in op.lets.items() if name in used}


def _type_rows(op: Op, spec: Spec) -> list[list[str]]:
    """The cells of the type table. Adjacent rows that differ in only one type are merged."""
    lines = [
        [*(functions.type_name(row.types[name]) for name in op.variables), *_terms(op, row, spec)]
        for row in op.rows
        if row.is_listed or not row.has_blocks  # the same rows as `tosa_api.signatures` lists
    ]
    for column in reversed(range(len(op.variables))):
        lines = _merged(lines, column)
    return lines


def _merged(lines: list[list[str]], column: int) -> list[list[str]]:
    runs = groupby(lines, lambda line: (line[:column], line[column + 1 :]))
    return [[*left, ", ".join(one[column] for one in run), *right] for (left, right), run in runs]


def _terms(op: Op, row: Row, spec: Spec) -> tuple[str, str]:
    """What the row needs, and the versions that have it."""
    last = row.until.index if row.until else len(spec.versions)
    names = [name for name in op.layouts if row.since.index <= spec.versions[name].index <= last]
    if not row.is_listed:
        return row.needs, "none"
    if len(names) == len(op.layouts):
        return row.needs, "all"
    return row.needs, ", ".join(names) or "none"


def _rule(rule: Rule) -> tuple[str, str, str]:
    kind = "error" if rule.is_error else "unpredictable"
    kind += f", from {rule.since.name}" if rule.since else ""
    kind += f", up to {rule.until.name}" if rule.until else ""
    kind += ", in a file, for `validate` alone" if rule.enforcer == "validate" else ""
    if rule.condition:
        fault = "not: " * (not rule.is_error) + _code(rule.condition.text)
    elif rule.each:
        fault = f"{markdown(rule.message)}; for each, it needs {_listed(rule.each.values())}"
    else:
        fault = markdown(rule.message)
    return _code(rule.name), kind, fault

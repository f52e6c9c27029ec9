"""Renders templates/. Templates loop and substitute; the decisions are made in Python."""

from __future__ import annotations

import ast
import hashlib
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

import jinja2

from codegen import c_api, formulas, functions, hints, literals, maps, names, reference
from codegen.body import body_lines
from codegen.checks import check_lines, map_lines
from codegen.core import Core
from codegen.demands import demands, screens
from codegen.fold_loops import FoldLoops
from codegen.model import DType, Op, Operand, Row, Rule, Spec
from codegen.scalar import Loops

GENERATED = Path("tosa_api/_generated")
#: Where the templates in each folder of templates/ are rendered to.
TARGETS = {"": GENERATED, "include/": GENERATED / "include", "docs/": Path("docs")}
#: These two, one compiled and one Python, hold a digest of the generated code that is compiled. The
#: import compares them, to detect a stale build.
STAMPED = ("registry.pyx", "enums.py")
COMPILED = (".c", ".h", ".pxd", ".pyx")
NOTICE = "Generated from {spec} by scripts/generate_api.py. Do not edit."


def environment(root: Path, spec_name: str) -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(root / "templates"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(c_string=literals.c_string, docstring=literals.docstring, repr=repr)
    templates.filters["markdown"] = literals.markdown
    templates.globals["notice"] = NOTICE.format(spec=spec_name)
    return templates


def render(spec: Spec, root: Path) -> dict[Path, str]:
    """Each generated file's text, by its path from the root. `NAME.j2` becomes `NAME`."""
    templates = environment(root, "api_spec.yaml")
    context = _context(spec, root)
    files = {
        target / path.stem: templates.get_template(folder + path.name).render(context, digest="")
        for folder, target in TARGETS.items()
        for path in sorted((root / "templates" / folder).glob("*.j2"))
    }
    compiled = "\0".join(text for path, text in files.items() if path.suffix in COMPILED)
    digest = hashlib.sha256(compiled.encode()).hexdigest()[:16]
    for name in STAMPED:
        template = templates.get_template(f"{name}.j2")
        files[GENERATED / name] = template.render(context, digest=digest)
    return files


def _context(spec: Spec, root: Path) -> dict[str, Any]:
    core = Core.read(root / "tosa_api/core")
    ops = list(spec.ops.values())
    taken = names.package_names(root / "tosa_api")
    core.check_types(spec)
    for op in ops:
        _check_lets_are_used(op)
        if op.function in taken:
            raise op.place.error(
                f"tosa_api.{op.function} is taken by something that is no operator"
            )
    checked = [op for op in ops if op.checked]
    kernels = {op.name: core.kernel_of(op) for op in ops if op.native}
    imports: dict[str, set[str]] = defaultdict(set)
    for kernel in kernels.values():
        imports[core.plain[kernel]].add(f"run_{kernel}")
        if kernel in core.tuned:
            imports[core.tuned[kernel]].add(f"prepare_{kernel}")
    loops, folds = Loops(), FoldLoops()
    return {
        "spec": spec,
        "ops": ops,
        "checked": checked,
        "core": core,
        "kernels": kernels,
        "kernel_imports": {module: sorted(imports[module]) for module in sorted(imports)},
        "checks": {op.name: check_lines(op, spec, core) for op in checked},
        "bodies": {op.name: body_lines(op, spec) for op in ops if op.body},
        "maps": {op.name: (map_lines(op, spec), maps.kind_of(op)) for op in ops if op.map},
        "loop_of": {
            op.name: [(folds if op.fold else loops).index(op, row, spec) for row in op.rows]
            for op in checked
        },
        "folds": folds,
        "loops": loops,
        "demands": demands,
        "screens": screens,
        "formulas": formulas,
        "functions": functions,
        "hints": hints,
        "reference": reference,
        "c_functions": [c_api.Function(op) for op in ops if not op.unsupported],
        "c_exports": c_api.exports([op for op in ops if not op.unsupported]),
        "row_codes": _row_codes,
        "type_mask": _type_mask,
        "type_set": lambda dtypes: sum(1 << dtype.id for dtype in dtypes),
        "operand_flags": _operand_flags,
    }


def _check_lets_are_used(op: Op) -> None:
    """Only an expression that is used gets typed, so an unused one could hide a mistake."""
    expressions = [
        *op.lets.values(),
        *op.scalar.values(),
        *op.bound.values(),
        op.body,
        op.traits.view,
    ]
    expressions += [one.shape for one in op.outputs] + [one.implied for one in op.attributes]
    expressions += [expr for rule in op.rules for expr in (rule.condition, *rule.each.values())]
    expressions += [expr for values in op.level.values() for expr in values]
    expressions += op.kernel.fields.values() if op.kernel else []
    expressions += op.fold.expressions if op.fold else []
    expressions += [op.map.source] if op.map else []
    expressions += [*op.draws.values(), *(expr for one in op.accuracy for expr in one.expressions)]
    trees = [expr.tree for expr in expressions if expr]
    used = {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for name, expr in (op.lets | (op.fold.lets if op.fold else {})).items():
        if name not in used and not any(name in _shown(rule) for rule in op.rules):
            raise expr.place.error(f"{op.name} never uses {name!r}")


def _shown(rule: Rule) -> list[str]:
    """The names in a message's fields."""
    fields = re.findall(r"{(.*?)}", rule.message) if rule.condition else []
    return re.findall(r"\w+", " ".join(fields))


def _row_codes(op: Op, row: Row) -> list[str]:
    enums = {attribute.variable: attribute.type for attribute in op.attributes}
    values = {name: row.types[name] for name in op.variables}
    return [v.symbol if isinstance(v, DType) else f"{enums[k]}_{v}" for k, v in values.items()]


def _type_mask(op: Op, operand: Operand) -> str:
    dtypes = operand.fixed or {row.dtype(operand) for row in op.rows}
    return " | ".join(f"BIT({dtype.symbol})" for dtype in sorted(dtypes, key=lambda t: t.id))


def _operand_flags(operand: Operand) -> str:
    flags = {
        "EARLY": operand.early,
        "LITERAL": operand.const,
        "STREAM": operand.stream,
        "LIST": operand.is_list,
        "SHAPE_ONLY": operand.shape_only,
    }
    return " | ".join(flag for flag, present in flags.items() if present) or "0"

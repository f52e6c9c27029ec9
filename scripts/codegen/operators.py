"""Reads one operator's entry and checks its structure. Expressions are type-checked later."""

from __future__ import annotations

import ast
from dataclasses import replace
from typing import Any

from codegen import folds, maps, names, widths
from codegen.accuracy import check_accuracy, load_accuracy
from codegen.formats import Layout, derived_id
from codegen.formulas import load_draws
from codegen.layouts import load_layouts
from codegen.model import (
    ATTRIBUTE_KINDS,
    MEANINGS,
    Attribute,
    Expr,
    Kernel,
    Op,
    Operand,
    Row,
    Rule,
    Spec,
    Traits,
    by_kind,
)
from codegen.rows import computable_type, load_rows, version_at
from codegen.source import Item, Record, check_identifier, unknown
from codegen.traits import load_traits

STATED_AS = (*MEANINGS, "fold", "map")
KEYS = (
    *("id", "inputs", "attributes", "outputs", "types", "more_types", "unlisted_types"),
    *("needs", "let", "cost", "view", "constant", "state", "honours"),
    *("error_if", "require", "level", "bound", "accuracy", "draw"),
    *("setup", "example", "gives", "wire", *STATED_AS),
)
INPUT_KEYS = (
    "shape",
    "parts",
    "default",
    "const",
    "early",
    "stream",
    "list",
    "shape_only",
    "unsigned",
)
OUTPUT_KEYS = ("shape", "stated", "list", "unsigned")
ATTRIBUTE_KEYS = (
    *("parts", "default", "implied", "binds", "of"),
    *("private", "pending", "widens", "only_for"),
)
LEVEL_LIMITS = ("MAX_KERNEL", "MAX_STRIDE", "MAX_SCALE", "MAX_LOG2_SIZE", "MAX_SHAPE_LEN")
ENFORCERS = ("kernel", "hook", "validate")

# The capacities in core/types.h.
MAX_TYPE_VARIABLES, MAX_ATTRIBUTES, MAX_STREAMS = 4, 32, 4
MAX_LOOP_PARAMETERS = 40


def load_op(name: str, item: Item, spec: Spec) -> Op:
    entry = item.record(["doc"], KEYS)
    if not name.isupper():
        raise item.place.error(f"an operator's name is upper case, unlike {name!r}")
    names.refuse_reserved(name.lower(), names.FUNCTIONS, item.place)
    if sum(meaning in entry for meaning in STATED_AS) != 1:
        raise item.place.error(f"{name} needs exactly one of {', '.join(STATED_AS)}")
    attributes = tuple(
        _attribute(key, value, name, spec)
        for key, value in entry.item("attributes", {}).named_entries().items()
    )
    inputs, outputs = (
        tuple(
            _operand(key, value.record(["type"], keys), entry, attributes, spec)
            for key, value in entry.item(side, {}).named_entries().items()
        )
        for side, keys in (("inputs", INPUT_KEYS), ("outputs", OUTPUT_KEYS))
    )
    typed: list[Operand | Attribute] = [*inputs, *attributes, *outputs]
    variables = tuple(dict.fromkeys(one.variable for one in typed if one.variable))
    bound = entry.item("bound", {})
    kernel = _kernel(entry["kernel"]) if "kernel" in entry else None
    fold = folds.load_fold(entry["fold"]) if "fold" in entry else None
    index_map = maps.load_map(entry["map"], inputs, outputs) if "map" in entry else None
    if fold:
        kernel = folds.kernel_for(fold)
    elif index_map:
        kernel = Kernel(maps.KERNEL, item.place, None, {})
    inherited = Traits(elementwise="scalar" in entry)
    if kernel:
        inherited = spec.kernels.get(kernel.name, Traits())
    if fold and "window" in fold.geometry:
        inherited = Traits(cost=Expr.parse(Item(folds.WINDOW_COST, fold.place)))
    layouts = load_layouts(name, entry.item("wire", {}), inputs + outputs, attributes, spec)
    op = Op(
        name=name,
        place=item.place,
        # Without an id of its own, an entry gets one that no later release will take.
        id=entry.item("id", derived_id(name)).number(),
        doc=" ".join(entry["doc"].text().split()),
        inputs=inputs,
        attributes=tuple(_as_stored(one, layouts) for one in attributes),
        outputs=outputs,
        variables=variables,
        rows=load_rows(entry, variables, attributes, spec),
        lets={k: Expr.parse(v) for k, v in entry.item("let", {}).named_entries().items()},
        rules=tuple(
            load_rule(key, value, section == "error_if", spec)
            for section in ("error_if", "require")
            for key, value in entry.item(section, {}).named_entries().items()
        ),
        level={
            limit: tuple(Expr.parse(value) for value in values.items())
            for limit, values in entry.item("level", {}).record([], LEVEL_LIMITS).items()
        },
        layouts=layouts,
        setup=_call(entry["setup"]) if "setup" in entry else None,
        example=_call(entry["example"]) if "example" in entry else None,
        gives=Expr.parse(entry["gives"]) if "gives" in entry else None,
        bound={} if bound.value == "kernel" else by_kind(bound),
        kernel_bound=bound.value == "kernel",
        accuracy=load_accuracy(entry.item("accuracy", []), spec),
        draws=load_draws(entry.item("draw", {})),
        scalar=by_kind(entry.item("scalar", {})),
        traits=load_traits(entry, inherited),
        kernel=kernel,
        body=Expr.parse(entry["body"]) if "body" in entry else None,
        hook=_hook(entry["hook"]) if "hook" in entry else None,
        unsupported=entry.text("unsupported"),
        fold=fold,
        map=index_map,
    )
    if kernel and kernel.name in spec.folds:
        op = folds.named_as_kernel(op, *spec.folds[kernel.name])
    _check_names(op, spec)
    _check_structure(op)
    check_accuracy(op)
    if op.fold:
        folds.check_fold(op)
    return op


def _call(item: Item) -> Expr:
    call = Expr.parse(item)
    if not (isinstance(call.tree, ast.Call) and call.text.partition("(")[0].isidentifier()):
        raise item.place.error(f"expected a call of one of tosa_api's functions, got {call.text!r}")
    return call


def _names(entry: Record, key: str) -> tuple[str, ...]:
    return tuple(check_identifier(one.text(), one.place) for one in entry.item(key, []).items())


def _operand(
    name: str, entry: Record, op: Record, attributes: tuple[Attribute, ...], spec: Spec
) -> Operand:
    flags = [attribute.name for attribute in attributes if attribute.type == "bool"]
    stated = entry["type"]
    variable, chosen_by, fixed = None, None, []
    match Expr.parse(stated).tree:
        case ast.IfExp(ast.Name(flag), ast.Name(if_true), ast.Name(if_false)):
            chosen_by, fixed = Item(flag, stated.place).choice("flag", flags), [if_false, if_true]
        case ast.Name("any") if "hook" in op:
            pass
        case ast.Name(word) if word[0].isupper():
            variable = check_identifier(word, stated.place)
        case _:
            fixed = [stated.value]
    has_scales = entry.item("list", False).value == "scaled"
    parts = _names(entry, "parts")
    shape = Item(f"[{len(parts)}]", entry.place) if parts else entry.get("shape")
    default = entry.item("default", None).plain()
    numbers = default if isinstance(default, list) else [default]
    if default is not None and not (
        entry.flag("const") and numbers and all(map(_is_number, numbers))
    ):
        raise entry["default"].place.error("only a `const` input has a default, made of numbers")
    return Operand(
        name=name,
        place=entry.place,
        variable=variable,
        fixed=tuple(computable_type(Item(word, stated.place), spec) for word in fixed),
        chosen_by=chosen_by,
        unsigned_by=entry["unsigned"].choice("flag", flags) if "unsigned" in entry else None,
        shape=Expr.parse(shape) if shape else None,
        parts=parts,
        default=default,
        const=entry.flag("const"),
        early=entry.flag("const") or entry.flag("early"),
        stream=entry.item("stream", "scalar" in op and shape is None).flag(),
        is_list=has_scales or entry.flag("list"),
        has_scales=has_scales,
        shape_only=entry.flag("shape_only"),
        stated=entry.flag("stated"),
    )


def _attribute(name: str, item: Item, op: str, spec: Spec) -> Attribute:
    entry = item.record(["type"], ATTRIBUTE_KEYS)
    kind, width = _attribute_type(entry["type"], spec)
    if (kind == "element") != ("of" in entry):
        raise item.place.error("an `element`, and nothing else, names its type variable with `of`")
    if "binds" in entry and kind != "dtype" and kind not in spec.enums:
        raise item.place.error("only a `dtype` or an enum binds a type variable")
    if "implied" in entry and (kind != "bool" or entry.item("default", 0).value is not None):
        raise item.place.error("`implied` is for a bool whose default is null")
    if "parts" in entry and kind != "ints":
        raise item.place.error("only `ints` has parts")
    variable = entry.text("binds") or entry.text("of")
    attribute = Attribute(
        name=name,
        place=item.place,
        type=kind,
        enum=spec.enums.get(kind),
        variable=variable and check_identifier(variable, item.place),
        parts=_names(entry, "parts"),
        required="default" not in entry,
        default=entry.item("default", None).plain(),
        implied=Expr.parse(entry["implied"]) if "implied" in entry else None,
        private=entry.flag("private") or entry.flag("pending"),
        pending=entry.flag("pending"),
        widens=entry.flag("widens"),
        only_for=tuple(computable_type(one, spec) for one in entry.item("only_for", []).items()),
        width=width,
    )
    if attribute.enum:
        members = attribute.enum.unsupported_in(op)
        others = tuple(member for member in members if member != attribute.default)
        attribute = replace(attribute, unsupported=others)
    if not attribute.required and not _fits(attribute, attribute.default):
        raise entry["default"].place.error(
            f"{attribute.default!r} is no default for {attribute.stated_type}"
        )
    if attribute.private and attribute.required:
        raise item.place.error("a private attribute needs a default")
    return attribute


def _attribute_type(item: Item, spec: Spec) -> tuple[str, str | None]:
    """Its type and its width. A list of one scalar type stands for a vector."""
    if isinstance(item.value, list) and len(item.value) == 1:
        return widths.attribute_type(f"[{item.value[0].choice('scalar type', widths.SCALARS)}]")
    named = [kind for kind in ATTRIBUTE_KINDS if kind != "floats"]
    kind = item.choice("attribute type", dict.fromkeys([*named, *spec.enums, *widths.SCALARS]))
    return widths.attribute_type(kind) if kind in widths.SCALARS else (kind, None)


def _as_stored(attribute: Attribute, layouts: dict[str, Layout]) -> Attribute:
    """Make an attribute float32 if any file stores it so, so that saving changes no result."""
    slots = [slot for one in layouts.values() for slot in one.slots if slot.name == attribute.name]
    if attribute.type == "float" and any(slot.encoding in ("float", "float32") for slot in slots):
        attribute = replace(attribute, width="float32")
    if attribute.width != "float32" or attribute.required:
        return attribute
    try:
        if attribute.type == "floats":
            return replace(attribute, default=list(map(widths.as_float32, attribute.default)))
        return replace(attribute, default=widths.as_float32(attribute.default))
    except OverflowError:
        raise attribute.place.error(f"{attribute.default} does not fit float32") from None


def _fits(attribute: Attribute, value: Any) -> bool:
    if attribute.enum:
        return isinstance(value, str) and value in attribute.enum.extensions
    if attribute.type == "ints":
        whole = isinstance(value, list) and all(_is_whole(one, attribute.width) for one in value)
        return whole and len(attribute.parts) in (0, len(value))
    if attribute.type == "int":
        return _is_whole(value, attribute.width)
    fits = {
        "bool": value is None or isinstance(value, bool),
        "floats": isinstance(value, list) and all(map(_is_number, value)),
        "float": _is_number(value),
        "element": _is_number(value),
        "string": isinstance(value, str) and "\0" not in value,
        "bytes": isinstance(value, str),
    }
    return fits.get(attribute.type, value is None)


def _is_whole(value: Any, width: str | None) -> bool:
    is_integer = type(value) is int or (width == "bool" and isinstance(value, bool))
    return is_integer and int(value) in widths.values_of(width)


def _is_number(value: Any) -> bool:
    """Whether a double holds it exactly, as C callers' defaults must."""
    return isinstance(value, float) or (isinstance(value, int) and abs(value) <= 1 << 53)


def load_rule(name: str, item: Item, is_error: bool, spec: Spec) -> Rule:
    tests = ["when", "by"] if is_error else ["that", "each", "by"]
    entry = item.record(["say"], [*tests, "since", "until"])
    enforcer = entry["by"].choice("enforcer", ENFORCERS) if "by" in entry else None
    with_condition = enforcer in ("kernel", "validate") and tests[0] in entry
    if sum(test in entry for test in tests) != 1 + with_condition:
        raise item.place.error(f"rule {name} needs exactly one of {', '.join(tests)}")
    if enforcer == "validate" and not with_condition:
        raise item.place.error(f"rule {name} is `by: validate`, so it needs `{tests[0]}`")
    if "each" in entry and ("since" in entry or "until" in entry):
        raise item.place.error("an `each` rule holds in every version; test a private attribute")
    return Rule(
        name=name,
        place=entry["say"].place,
        is_error=is_error,
        message=" ".join(entry["say"].text().split()),
        condition=Expr.parse(entry[tests[0]]) if tests[0] in entry else None,
        each=by_kind(entry.item("each", {})),
        enforcer=enforcer,
        since=version_at(entry, "since", spec),
        until=version_at(entry, "until", spec),
    )


def _kernel(item: Item) -> Kernel:
    fields = dict(item.value) if isinstance(item.value, dict) else {"name": item}
    if "name" not in fields:
        raise item.place.error("missing key 'name'")
    name = fields.pop("name")
    if name.value in (folds.KERNEL, maps.KERNEL):
        raise name.place.error(f"`{name.value}` is a key of its own, and no kernel to name")
    struct = fields.pop("struct").text() if "struct" in fields else None
    return Kernel(name.text(), name.place, struct, {k: Expr.parse(v) for k, v in fields.items()})


def _hook(item: Item) -> str:
    words = item.text().split(".")
    if len(words) != 2:
        raise item.place.error("a hook is named as module.function")
    return ".".join(check_identifier(word, item.place) for word in words)


def _check_names(op: Op, spec: Spec) -> None:
    named: list[Operand | Attribute] = [*op.inputs, *op.attributes, *op.outputs]
    places = [(one.name, one.place) for one in named]
    places += [(name, expr.place) for name, expr in op.lets.items()]
    places += [(name, op.place) for name in op.variables]
    places += [(f"{one.name}_count", one.place) for one in op.inputs + op.outputs if one.is_list]
    seen: set[str] = set()
    for name, place in places:
        if (
            name in names.LOCALS
            or spec.enum_of(name)
            or (name.isupper() and name.lower() in spec.dtypes)
        ):
            raise place.error(f"the name {name!r} is reserved")
        if name in seen:
            raise place.error(f"{op.name} uses the name {name!r} twice")
        seen.add(name)
    bound = {
        one.variable for one in named if not (isinstance(one, Attribute) and one.type == "element")
    }
    for attribute in op.attributes:
        if attribute.variable and attribute.variable not in bound:
            raise unknown(attribute.place, "type variable", attribute.variable, filter(None, bound))


def _takes_scaling(op: Op, row: Row) -> bool:
    """Whether the operator's kernel or expression can take the row's block-scaling types.

    The only `scalar` expression that can take blocks is `convert` of its single operand.
    """
    dtypes = [row.dtype(one) for one in op.inputs + op.outputs if not one.shape_only]
    has_blocks, form = any(one.values for one in dtypes), op.traits.block_scaled
    if op.scalar and len(op.inputs) == 1 and sum(bool(one.values) for one in dtypes) == 1:
        is_cast = getattr(op.scalar.get("float"), "text", "") == f"convert({op.inputs[0].name})"
        form = "whole" if is_cast and all(one.is_real for one in dtypes) else None
    return form == "parts" if any(one.is_part for one in dtypes) else bool(form or not has_blocks)


def _check_structure(op: Op) -> None:
    """Refuse what the generated code or the core could not express."""
    parameters = op.inputs[len(op.streams) :]
    faults = {
        "states no meaning": not any(getattr(op, meaning) for meaning in MEANINGS),
        "needs an id from 1 to 2**31 - 1": not 0 < op.id < 1 << 31,
        "needs `types`": not op.rows and (op.native or op.rules or op.level),
        "needs an input": not op.inputs and (op.native or op.body),
        f"has more than {MAX_TYPE_VARIABLES} type variables": len(op.variables)
        > MAX_TYPE_VARIABLES,
        f"has more than {MAX_ATTRIBUTES} attributes": len(op.attributes) > MAX_ATTRIBUTES,
        f"is elementwise, so it has at most {MAX_LOOP_PARAMETERS} parameters": op.scalar
        and len(parameters) + len(op.attributes) > MAX_LOOP_PARAMETERS,
        "may have a list only as its last input": any(
            one.is_list and not (one.has_scales and op.hook) for one in op.inputs[:-1]
        ),
        "has a type of block scaling that its kernel or expression cannot take": op.native
        and not all(_takes_scaling(op, row) for row in op.rows),
        "has an attribute that only a hook can take": (op.native or op.body)
        and any(not one.enum and not ATTRIBUTE_KINDS[one.type] for one in op.attributes),
        "has `each` rules or an expression as `bound`, which need `scalar`": not op.scalar
        and not op.fold
        and (op.element_rules or op.bound),
        "has a `dtype` attribute that `binds` no type variable": (op.native or op.body)
        and any(one.type == "dtype" and not one.variable for one in op.attributes),
        "needs a `shape` for each output": op.kernel and not all(one.shape for one in op.outputs),
        "cannot have a list of outputs": not op.hook and any(one.is_list for one in op.outputs),
        "is composite, so it needs an output": op.body and not op.outputs,
        "is elementwise, so it has one output, with no `shape`": op.scalar
        and (len(op.outputs) != 1 or op.outputs[0].shape),
        f"is elementwise, so it starts with 1 to {MAX_STREAMS} tensors of no `shape`": op.scalar
        and (not 0 < len(op.streams) <= MAX_STREAMS or any(one.is_list for one in op.inputs)),
        "is elementwise, so it has at most 32 `each` rules": len(op.element_rules) > 32,
        "is a `view`, so it needs `scalar` or `kernel`, and one output": op.traits.view
        and not (op.native and len(op.outputs) == 1),
        "is `constant` or uses `state`, which needs a `hook`": not op.hook
        and (op.traits.constant or op.traits.state),
        "is run without its hook, so an attribute that it does not honour stays `pending`": op.hook
        and op.traits.honours is not None
        and any(not one.pending and one.name not in op.traits.honours for one in op.attributes),
        "has a `stream`, which needs `scalar`": op.streams and not op.scalar,
        "has a rule `by` a kernel or a hook, but has neither": not (op.kernel or op.hook)
        and any(rule.enforcer in ("kernel", "hook") for rule in op.rules),
        "is a hook, so its rules are `by: hook`": op.hook
        and (op.level or any(rule.condition for rule in op.rules)),
        "is elementwise, so its other inputs are `const`, of shape [1]": op.scalar
        and not all(
            one.const and not one.stream and one.shape and one.shape.text == "[1]"
            for one in parameters
        ),
    }
    for fault, present in faults.items():
        if present:
            raise op.place.error(f"{op.name} {fault}")

"""Reads an entry's `accuracy`: the rule by which another implementation's results are judged."""

from __future__ import annotations

from codegen.model import Accuracy, Expr, Op, Spec
from codegen.rows import version_at
from codegen.source import Item

#: For each rule, the parameters that it needs and those that it may have.
PARAMETERS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "copy": ((), ()),
    "exact": ((), ("special_values", "nan_unpredictable")),
    "ulp": (("ulp",), ("ulp_lower", "special_values", "keeps_sign")),
    "abs_error": (
        (),
        (
            *("base_bound", "lower_bound", "normal_divisor", "bound_as_magnitude"),
            *("least_normals", "special_values"),
        ),
    ),
    "precomputed": ((), ("special_values",)),
    "dot_product": (("terms",), ("accumulator", "bias", "window")),
    "product": (("n",), ()),
    "max_relative": (("scale", "ulp_bound"), ()),
    "rescale_inexact": ((), ()),
    "to_block": (("ulp",), ()),
    "from_block": ((), ()),
}
_NEED_BOUNDS = ("precomputed", "dot_product", "rescale_inexact", "from_block")


def load_accuracy(item: Item, spec: Spec) -> tuple[Accuracy, ...]:
    return tuple(_alternative(one, spec) for one in item.one_or_more())


def _alternative(item: Item, spec: Spec) -> Accuracy:
    if not isinstance(item.value, dict):
        item = Item({"rule": item}, item.place)
    if "rule" not in item.entries():
        raise item.place.error("missing key 'rule'")
    rule = item.entries()["rule"].choice("accuracy rule", PARAMETERS)
    needed, optional = PARAMETERS[rule]
    entry = item.record(["rule", *needed], ["when", "since", "until", *optional])
    stated = [key for key in entry if key in (*needed, *optional) and key != "window"]
    window = entry.item("window", {}).named_entries()
    return Accuracy(
        rule=rule,
        place=item.place,
        parameters={key: Expr.parse(entry[key]) for key in stated},
        window={name: Expr.parse(sizes) for name, sizes in window.items()},
        when=Expr.parse(entry["when"]) if "when" in entry else None,
        since=version_at(entry, "since", spec),
        until=version_at(entry, "until", spec),
    )


def check_accuracy(op: Op) -> None:
    inputs = [one.name for one in op.inputs]
    for one in op.accuracy:
        if one.rule in _NEED_BOUNDS and not op.has_bounds:
            raise one.place.error(f"the rule {one.rule} needs the entry's `bound`")
        if "special_values" in one.parameters and len(op.streams) != 1:
            raise one.place.error("`special_values` is for a `scalar` entry of one operand")
        if "nan_unpredictable" in one.parameters and len(op.streams) != 1:
            raise one.place.error("`nan_unpredictable` is for a `scalar` entry of one operand")
        if bias := one.parameters.get("bias"):
            Item(bias.text, bias.place).choice("input", inputs)
        for name, sizes in one.window.items():
            Item(name, sizes.place).choice("input", inputs)

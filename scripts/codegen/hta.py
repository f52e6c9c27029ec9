"""Loads hta_spec.yaml, the second operator set, and renders templates/hta/."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from codegen import source
from codegen.hta_model import FORMS, ROLES, TYPES, Dimension, Entry, Operand, Spec, Variant
from codegen.render import GENERATED, environment
from codegen.source import Item, Place, Record, check_identifier, unknown

SPEC = "hta_spec.yaml"
PAGE = Path("docs/hta-operators.md")
FORMAT = 1
SUFFIXES = ("ref", "d32", "d32_ref")
KIND_KEYS = ("form", "type", "shape", "minimum", "maximum", "infinite", "constant")
OPERAND_KEYS = (*KIND_KEYS, "default", "list", "variant", "replaces")
FLAGS = ("interleaved", "repeats")
ENTRY_KEYS = ("id", "variants", "inputs", "outputs", "padding", "broadcast", "role", *FLAGS)
#: What a body may name besides its operands and the modules of tosa_api/hta/_bodies/.
CONTEXT = ("padding", "parts")
LIBRARIES = ("tosa", "layers")


def render(root: Path) -> dict[Path, str]:
    """Each generated file's text, by its path from the root."""
    modules = sorted(path.stem for path in (root / "tosa_api/hta/_bodies").glob("[a-z]*.py"))
    spec = load(source.read(root / SPEC), modules)
    templates = environment(root, SPEC)
    templates.filters["cell"] = _cell
    files = {}
    for path in sorted((root / "templates/hta").glob("*.j2")):
        target = PAGE if path.stem == PAGE.name else GENERATED / "hta" / path.stem
        files[target] = templates.get_template(f"hta/{path.name}").render(spec=spec)
    return files


def _cell(text: str) -> str:
    """Text that stays text, and on one line, in a Markdown table."""
    return "".join(f"\\{c}" if c in "\\|<*`" else c for c in " ".join(text.split()))


def load(document: Item, modules: Collection[str]) -> Spec:
    top = document.record(
        ("format", "paddings", "implementations", "checks", "kinds", "operators"), ("shared",)
    )
    if top["format"].number() != FORMAT:
        raise top["format"].place.error(f"this generator reads format {FORMAT}")
    loader = _Loader(top, modules)
    entries = [loader.entry(name, item) for name, item in top["operators"].named_entries().items()]
    variants = sorted((one for entry in entries for one in entry.variants), key=lambda v: v.id)
    _check_numbering(variants)
    used = {name for entry in entries for name in entry.names}
    return Spec(
        {name: item.number() for name, item in top["paddings"].named_entries().items()},
        {name: item.text() for name, item in top["implementations"].entries().items()},
        {name: item.text() for name, item in top["checks"].entries().items()},
        entries,
        variants,
        [module for module in modules if module in used],
    )


def _check_numbering(variants: list[Variant]) -> None:
    names: set[str] = set()
    for expected, variant in enumerate(variants):
        if variant.id != expected:
            problem = "is taken" if variant.id < expected else f"leaves {expected} unused"
            raise variant.place.error(f"id {variant.id} {problem}")
        if variant.name in names:
            raise variant.place.error(f"{variant.name} is declared twice")
        names.add(variant.name)


class _Loader:
    def __init__(self, top: Record, modules: Collection[str]) -> None:
        self.top = top
        self.modules = {*modules, *LIBRARIES}
        self.kinds = {
            name: item.record((), KIND_KEYS) for name, item in top["kinds"].entries().items()
        }

    def choices(self, item: Item, what: str, section: str) -> tuple[str, ...]:
        return tuple(one.choice(what, self.top[section].entries()) for one in item.one_or_more())

    def entry(self, name: str, item: Item) -> Entry:
        refused = "refused" in item.entries()
        required = ("refused",) if refused else ("body", "how", "checked")
        fields = item.record(("meaning", *required), ENTRY_KEYS)
        entry = Entry(
            name=name,
            meaning=fields["meaning"].text(),
            inputs=self.operands(fields.item("inputs", {})),
            outputs=tuple(_with_ranges(self.operands(fields.item("outputs", {}), ranged=False))),
            paddings=self.choices(fields.item("padding", []), "padding", "paddings"),
            interleaved=fields.flag("interleaved"),
            repeats=fields.flag("repeats"),
            role=fields["role"].choice("role", ROLES) if "role" in fields else None,
            refused=fields.text("refused"),
        )
        operands = [operand.name for operand in entry.inputs if not operand.bound_of]
        entry.broadcast = tuple(
            one.choice("operand", operands) for one in fields.item("broadcast", []).items()
        )
        if not refused:
            entry.how = fields["how"].choice("how", self.top["implementations"].entries())
            entry.checked = self.choices(fields["checked"], "check", "checks")
            entry.body, entry.names = self.body(fields["body"], operands)
        entry.variants = list(_variants(entry, fields))
        return entry

    def body(self, item: Item, operands: list[str]) -> tuple[str, frozenset[str]]:
        """The expression, on one line, and the names in it."""
        try:
            tree = ast.parse(item.text().strip(), mode="eval")
        except SyntaxError as error:
            raise item.place.error(f"the body is not an expression: {error.msg}") from None
        names = frozenset(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))
        known = {*operands, *CONTEXT, *self.modules}
        for name in sorted(names - known):
            raise unknown(item.place, "name", name, known)
        return ast.unparse(tree), names

    def operands(self, item: Item, ranged: bool = True) -> tuple[Operand, ...]:
        """Operands in order. With `ranged`, each quantised one must be given its range."""
        found: dict[str, Operand] = {}
        for name, one in item.named_entries().items():
            if name in self.modules or name in CONTEXT:
                raise one.place.error(f"{name!r} means something else in a body")
            if one.value in ("range", "min", "max"):
                found.update((end.name, end) for end in _ends(name, one, found))
            else:
                found[name] = self.operand(name, one, found)
        for operand in found.values():
            ends = [end for end in found.values() if end.bound_of == operand.name]
            if ranged and operand.form == "quantized" and len(ends) != 2:
                raise item.place.error(f"{operand.name} needs a min and a max")
        optional = [operand.optional for operand in found.values()]
        if optional != sorted(optional):
            raise item.place.error("optional operands come last")
        return tuple(found.values())

    def operand(self, name: str, item: Item, earlier: Collection[str]) -> Operand:
        if isinstance(item.value, str):
            item = Item({"kind": item}, item.place)
        own = item.record(("kind",), OPERAND_KEYS)
        fields = Record({**self.kinds[own["kind"].choice("kind", self.kinds)], **own}, item.place)
        return Operand(
            name=name,
            form=fields.item("form", "tensor").choice("form", FORMS),
            type=fields["type"].choice("type", TYPES) if "type" in fields else None,
            shape=_shape(fields["shape"]) if "shape" in fields else None,
            minimum=_number(fields.item("minimum", None)),
            maximum=_number(fields.item("maximum", None)),
            infinite=fields.flag("infinite"),
            constant=fields.flag("constant"),
            optional="default" in fields,
            default=_number(fields.item("default", None)),
            many=fields.flag("list"),
            variant=fields["variant"].choice("variant", SUFFIXES) if "variant" in fields else None,
            replaces=own["replaces"].choice("operand", earlier) if "replaces" in own else None,
        )


def _number(item: Item) -> float | None:
    value = item.value
    return value if value is None or type(value) is float else item.number()


def _shape(item: Item) -> tuple[tuple[Dimension, ...], ...]:
    """For each of the four axes, the sizes that it may have; none listed means any."""
    if len(item.items()) != 4:
        raise item.place.error("a shape has four dimensions")
    return tuple(
        tuple(_dimension(size) for size in axis.one_or_more() if size.value != "_")
        for axis in item.items()
    )


def _dimension(item: Item) -> Dimension:
    if isinstance(item.value, str):
        return check_identifier(item.value, item.place)
    return item.number()


def _end(owner: Operand, end: str) -> Operand:
    scalar = ((1,),) * 4
    return Operand(f"{owner.name}_{end}", "number", "float32", scalar, bound_of=owner.name)


def _ends(name: str, item: Item, earlier: dict[str, Operand]) -> list[Operand]:
    """`x_range: range` is x's min and then its max; `x_min: min` and `x_max: max` are one each."""
    owner = earlier.get(name.removesuffix(f"_{item.value}"))
    if owner is None or owner.form != "quantized":
        raise item.place.error(f"{name} does not follow a quantised operand of that name")
    ends = ("min", "max") if item.value == "range" else (item.value,)
    return [replace(_end(owner, end), many=owner.many, optional=owner.optional) for end in ends]


def _with_ranges(outputs: tuple[Operand, ...]) -> Iterator[Operand]:
    for output in outputs:
        yield output
        if output.form == "quantized":
            yield from (_end(output, end) for end in ("min", "max"))


def _variants(entry: Entry, fields: Record) -> Iterator[Variant]:
    ids: dict[str, tuple[int, Place]] = {}
    if "id" in fields:
        ids[""] = fields["id"].number(), fields["id"].place
    for suffix, item in fields.item("variants", {}).record((), SUFFIXES).items():
        ids[suffix] = item.number(), item.place
    if not ids:
        raise fields.place.error(f"{entry.name} needs an id or a variant")
    for suffix, (number, place) in ids.items():
        yield Variant(entry, suffix, number, place)

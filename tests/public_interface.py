"""The public Python, command-line and C interface, as facts that only a breaking change removes.

After adding to the interface, run this file to record the additions in released/interface.json.
"""

import enum
import importlib
import inspect
import json
import re
import sys
from pathlib import Path

import click

import tosa_api
from tosa_api.cli import group, reference_model

RECORD = Path(__file__).parent / "released/interface.json"
MODULES = (
    "",
    ".attributes",
    ".dtypes",
    ".capi",
    ".compat",
    ".compat.reference_model",
    ".tools",
    ".layers",
    ".armnn",
    ".hta",
)
REQUIRED = "required "  # the one kind of fact whose arrival breaks callers, and whose loss does not
#: Classes that users get and never make, each with the members that are for the package alone.
HANDED_OUT = {
    tosa_api.Graph: set(),
    tosa_api.Operator: {"fields", "has_effect"},
    tosa_api.Tensor: {"block_scale", "unsigned"},
}


def callable_facts(function):
    facts = []
    for index, one in enumerate(inspect.signature(function).parameters.values()):
        if one.name.startswith("_") and one.default is not one.empty:
            continue  # a private field, which no program has to give
        if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
            facts.append(one.kind.name)
            continue
        name = f"#{index}" if one.kind is one.POSITIONAL_ONLY else one.name
        if one.kind is not one.KEYWORD_ONLY:
            facts.append(f"#{index}")
        if one.kind is not one.POSITIONAL_ONLY:
            facts.append(name if one.kind is one.KEYWORD_ONLY else f"{name} at {index}")
        facts.append(REQUIRED + name if one.default is one.empty else f"{name}={one.default!r}")
    return facts


def class_facts(name, cls):
    if issubclass(cls, enum.Enum):
        yield name, [f"{key}={member.value!r}" for key, member in cls.__members__.items()]
        return
    ours = [base for base in cls.__mro__ if base.__module__.startswith("tosa_api")]
    found = {key for base in ours for key in vars(base) if key[0] != "_"}
    members = sorted(found - HANDED_OUT.get(cls, set()))
    bases = [f"is {base.__name__}" for base in cls.__mro__[1:] if issubclass(cls, Exception)]
    constructed = not bases and cls not in HANDED_OUT
    yield (
        name,
        [*bases, *(f".{key}" for key in members), *(callable_facts(cls) if constructed else ())],
    )
    for key in members:
        if inspect.isfunction(getattr(cls, key)):
            yield f"{name}.{key}", callable_facts(getattr(cls, key))


def python_facts():
    for suffix in MODULES:
        module = importlib.import_module(f"tosa_api{suffix}")
        for key in module.__all__:
            name, value = f"{module.__name__}.{key}", getattr(module, key)
            if inspect.isclass(value):
                yield from class_facts(name, value)
            else:
                yield name, callable_facts(value) if callable(value) else []
    for op in tosa_api.Op:  # a call takes the first row that matches, so their order counts too
        rows = enumerate(tosa_api.signatures(op))
        yield f"rows of {op}", [f"{i} {' '.join(map(str, row.types.values()))}" for i, row in rows]


def command_facts():
    for name in group.COMMANDS:
        facts, position = [], 0
        for one in group.group.get_command(click.Context(group.group), name).params:
            if isinstance(one, click.Argument):
                labels, position = [f"#{position}"], position + 1
            else:
                labels = one.opts + one.secondary_opts
            facts += labels + [
                f"{labels[-1]} {choice}" for choice in getattr(one.type, "choices", ())
            ]
            facts += [REQUIRED + labels[-1]] if one.required else []
        yield f"tosa-api {name}", facts
    flags = reference_model.parser()._actions
    facts = [label for flag in flags for label in flag.option_strings]
    facts += [f"{one.option_strings[-1]} {choice}" for one in flags for choice in one.choices or ()]
    yield "tosa-api reference-model", facts


def c_facts():
    headers = sorted(Path(tosa_api.get_include()).glob("*.h"))
    text = " ".join(
        re.sub(r"/\*.*?\*/", "", "".join(h.read_text() for h in headers), flags=re.S).split()
    )
    yield "C constants", [f"{k}={v}" for k, v in re.findall(r"\b(TOSA_\w+) = (-?\d+)", text)]
    for body, name in re.findall(r"typedef struct \{(.*?)\} (tosa_\w+);", text):
        yield f"C {name}", [f"{i} {field.strip()}" for i, field in enumerate(body.split(";")[:-1])]
    for result, name, parameters in re.findall(
        r"static inline ([\w *]+?) ?(tosa_\w+)\((.*?)\) \{", text
    ):
        yield (
            f"C {name}()",
            [f"{result} ({re.sub(r'[A-Za-z_0-9]+(?=,|$)', '', parameters).strip()})"],
        )


def current():
    return {
        name: facts for source in (python_facts, command_facts, c_facts) for name, facts in source()
    }


def breaks(released, now):
    found = [f"{name} is gone" for name in released if name not in now]
    for name in released.keys() & now.keys():
        old, new = set(released[name]), set(now[name])
        found += [f"{name} lost {fact}" for fact in old - new if not fact.startswith(REQUIRED)]
        found += [f"{name} gained {fact}" for fact in new - old if fact.startswith(REQUIRED)]
    return sorted(found)


def released():
    return json.loads(RECORD.read_bytes())


if __name__ == "__main__":
    if problems := breaks(released() if RECORD.exists() else {}, current()):
        sys.exit("\n".join(problems))
    lines = [f"{json.dumps(name)}: {json.dumps(facts)}" for name, facts in current().items()]
    RECORD.write_text("{\n" + ",\n".join(lines) + "\n}\n")

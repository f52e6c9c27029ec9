"""Copies of the spec and of the tree, for tests that change them."""

import functools
import importlib.util
import re
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
from codegen import bump
from codegen.differences import differences, newest
from codegen.fbs import read_schema
from codegen.load import load_spec
from codegen.model import Spec

from support import ROOT, python

SPEC_TEXT = (ROOT / "api_spec.yaml").read_text(encoding="utf-8")


def arm_file(name):
    """One of the files that tosa-tools installs beside its programs."""
    found = importlib.util.find_spec("tosa_tools")
    if found is None:
        pytest.skip("tosa-tools is not installed")
    return Path(next(iter(found.submodule_search_locations)), "bin", name)


def copy_tree(target, *, built=False):
    ignored = shutil.ignore_patterns("__pycache__", *([] if built else ["*.so"]))
    for folder in ("scripts", "templates", "tosa_api", "docs"):
        shutil.copytree(ROOT / folder, target / folder, ignore=ignored)
    for spec in ROOT.glob("*_spec.yaml"):
        shutil.copy(spec, target)
    return target


def generate(tree, *arguments):
    return python("-B", tree / "scripts/generate_api.py", *arguments, check=False)


def contents(tree):
    return {path: path.read_bytes() for path in tree.rglob("*") if path.is_file()}


def changed(text, *pairs):
    """`pairs` are a pattern, which must occur, and what replaces its first match."""
    for pattern, replacement in pairs:
        text, count = re.subn(pattern, replacement, text, count=1)
        assert count, pattern
    return text


def field(table, text):
    """A change that appends fields to a table."""
    return rf"(table {table} \{{[^}}]*)", rf"\1 {text}"


def appended(name, text):
    """A change that appends to an enum or a union."""
    return rf"(?m)(^(?:enum|union) {name}\b[^}}]*?),?\s*\}}", rf"\1, {text} }}"


def declared(text):
    """A change that declares tables or enums."""
    return "union Attribute \\{", f"{text}\nunion Attribute {{"


#: An operator in the middle of the enum, two new fields and a new type. The names here are ones
#: that no schema has, since the spec may have followed any.
NEXT_VERSION = (
    (r"(enum Op\b[^}]*\bADD,)", r"\1 TRIAL_DIFF,"),
    (r"\bAddAttribute,", "AddAttribute, TrialDiffAttribute,"),
    (r"table AddAttribute", "table TrialDiffAttribute { factor: int32 = 1; }\ntable AddAttribute"),
    field("SubAttribute", "trial_flag: bool; trial_lanes: int32 = 4;"),
    appended("DType", "TRIAL4"),
)


def successor(version):
    major, minor = version.split(".")
    return f"{major}.{int(minor) + 1}"


def update(folder, version, *pairs, text):
    """The spec in `text`, after following Arm's schema with these changes."""
    path = folder / "api_spec.yaml"
    path.write_bytes(text.encode())
    return bump.update(path, _loaded(text), read_schema(derived_schema(folder, *pairs)), version)


@functools.lru_cache(8)
def _loaded(text):
    return load_spec(ROOT / "api_spec.yaml", text)


class Draft(NamedTuple):
    text: str
    spec: Spec
    name: str


@functools.cache
def draft():
    """A spec whose newest version is an open draft that the installed schema describes.

    That is the spec itself, unless it has followed some other schema.
    """
    spec = _loaded(SPEC_TEXT)
    last = newest(spec)
    if last.draft and not differences(spec, read_schema(arm_file("tosa.fbs")), last):
        return Draft(SPEC_TEXT, spec, last.name)
    with tempfile.TemporaryDirectory() as folder:
        updated = update(Path(folder), successor(last.name), text=SPEC_TEXT)
    return Draft(updated.text, updated.spec, successor(last.name))


def derived_schema(folder, *pairs):
    path = folder / "next.fbs"
    text = changed(arm_file("tosa.fbs").read_text(encoding="utf-8"), *pairs)
    path.write_text(text, encoding="utf-8")
    return path

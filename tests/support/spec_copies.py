"""Copies of the spec and of the tree, for tests that change them."""

import importlib.util
import re
import shutil
from pathlib import Path

import pytest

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


#: An operator in the middle of the enum, two new fields and a new type.
NEXT_VERSION = (
    (r"(enum Op\b[^}]*\bADD,)", r"\1 ABS_DIFF,"),
    (r"\bAddAttribute,", "AddAttribute, AbsDiffAttribute,"),
    (r"table AddAttribute", "table AbsDiffAttribute { factor: int32 = 1; }\ntable AddAttribute"),
    (r"(table SubAttribute \{)", r"\1 saturate: bool; lanes: int32 = 4;"),
    (r"\bMXINT8,", "MXINT8, FP4E3M0,"),
)


def derived_schema(folder, *pairs):
    path = folder / "next.fbs"
    text = changed(arm_file("tosa.fbs").read_text(encoding="utf-8"), *pairs)
    path.write_text(text, encoding="utf-8")
    return path

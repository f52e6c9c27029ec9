"""`generate_api.py --schema` and `--update`. test_regeneration.py builds an updated spec."""

import difflib
import importlib.metadata
import random
import re

import pytest
from codegen.differences import differences, members, structure_differences
from codegen.fbs import read_schema
from codegen.render import render
from codegen.source import SpecError
from support import ROOT, spec_copies
from support.spec_calls import SPEC
from support.spec_copies import (
    NEXT_VERSION,
    appended,
    arm_file,
    changed,
    contents,
    copy_tree,
    declared,
    derived_schema,
    draft,
    field,
    generate,
    successor,
)

APPENDED = (
    appended("Op", "TRIAL_UNIT"),
    appended("Attribute", "TrialUnitAttribute"),
    declared("table TrialUnitAttribute {}"),
    appended("DType", "TRIAL4"),
)


def update(folder, version, *pairs, text=None):
    """`version` may be DRAFT or NEXT, for the spec's newest and the one after it."""
    names = {"DRAFT": draft().name, "NEXT": successor(draft().name)}
    return spec_copies.update(
        folder, names.get(version, version), *pairs, text=text or draft().text
    )


def installed(enum):
    return list(members(read_schema(arm_file("tosa.fbs")), enum))


def test_the_installed_schema_does_not_differ():
    arm_file("tosa.fbs")
    release = tuple(map(int, re.findall(r"\d+", importlib.metadata.version("tosa-tools"))[:3]))
    if release not in [one.library for one in SPEC.versions.values()]:
        pytest.skip("no version of the spec follows this release of tosa-tools")
    done = generate(ROOT, "--schema", arm_file("tosa.fbs"))
    assert (done.returncode, done.stderr) == (0, ""), done.stdout


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        (
            NEXT_VERSION,
            [
                "operator TRIAL_DIFF is new, as 16",
                "operator ARITHMETIC_RIGHT_SHIFT moves from 16 to 17, "
                "and the {later_ops} up to {last_op} with it",
                "type TRIAL4 is new, as {next_type}",
                "operator TRIAL_DIFF: field factor: int32 is new",
                "operator SUB: field trial_flag: bool is new",
                "operator SUB: field trial_lanes: int32 is new",
            ],
        ),
        ([(r"(enum DType\b[^}]*,)\s*\w+,?\s*\}", r"\1 }")], ["type {last_type} is removed"]),
        ([appended("ResizeMode", "TRIAL = 0x10")], ["enum value ResizeMode.TRIAL is new, as 16"]),
        ([("ResizeMode:uint32", "ResizeMode:ubyte")], ["enum ResizeMode is uint8, not uint32"]),
        ([(r"round: bool", "round: int")], ["field round is int32, not bool"]),
        ([(r"round: bool", "round: bool = true")], ["field round defaults to True, not 0"]),
        ([(r"round: bool", "round: bool (deprecated)")], ["field round is deprecated"]),
        (
            [
                (
                    r"inverse: bool;\s*local_bound: bool",
                    "inverse: bool (id: 1); local_bound: bool (id: 0)",
                )
            ],
            ["local_bound moves from slot 1 to 0", "inverse moves from slot 0 to 1"],
        ),
        ([field("TosaShape", "origin: string;")], ["table TosaShape: field origin: string is new"]),
    ],
)
def test_each_kind_of_difference_is_listed(tmp_path, pairs, expected):
    schema = read_schema(derived_schema(tmp_path, *pairs))
    spec, ops, types = draft().spec, installed("Op"), installed("DType")
    found = differences(spec, schema, spec.versions[draft().name])
    found += structure_differences(ROOT, schema)
    facts = {"later_ops": len(ops) - 16, "last_op": ops[-1]}
    facts |= {"next_type": len(types) + 1, "last_type": types[-1]}
    assert len(found) == len(expected), found
    for line, ending in zip(found, expected, strict=True):
        assert line.endswith(ending.format(**facts)), found


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_an_update_only_adds_text(tmp_path, saved):
    text, old, name = draft()
    updated = update(tmp_path, "NEXT", *NEXT_VERSION, text=saved(text))
    characters = iter(updated.text)
    assert all(character in characters for character in saved(text))
    assert updated.text == saved(updated.text.lstrip("\ufeff").replace("\r", ""))
    lines = difflib.ndiff(saved(text).splitlines(), updated.text.splitlines())
    entry = re.search(r"^  SUB:\n(?:    .*\n)+", text, re.M)[0]
    on_one_line = re.findall(r"^    (?:wire|attributes): \{.*", entry, re.M)
    assert [line[2:] for line in lines if line[0] == "-"] == on_one_line

    spec = updated.spec
    assert {name: spec.versions[name] for name in old.versions} == old.versions
    assert spec.versions[successor(name)].ops[14:17] == (
        "ADD",
        "TRIAL_DIFF",
        "ARITHMETIC_RIGHT_SHIFT",
    )
    assert all(spec.ops[name].id == op.id for name, op in old.ops.items())
    assert spec.ops["TRIAL_DIFF"].unsupported
    standard = [one for one in old.dtypes.values() if one.id < 48]
    assert (spec.dtypes["trial4"].id, spec.dtypes["trial4"].kind) == (len(standard) + 1, None)
    added = spec.ops["SUB"].attributes[len(old.ops["SUB"].attributes) :]
    assert [(one.name, one.default, one.pending) for one in added] == [
        ("trial_flag", False, True),
        ("trial_lanes", 4, True),
    ]
    assert len(spec.ops["ADD"].attributes) == len(old.ops["ADD"].attributes)
    assert len(updated.tasks) == 5


def test_naming_the_draft_extends_it(tmp_path):
    fields = [field("CastAttribute", "trial: bool;"), field("ArgMaxAttribute", "trial: bool;")]
    enum = appended("BlockSize", "BLOCK_SIZE_999 = 999")
    updated = update(tmp_path, "DRAFT", *APPENDED, *fields, enum)
    spec, (_, old, name) = updated.spec, draft()
    assert list(spec.versions) == list(old.versions)
    assert spec.versions[name].library is None
    assert spec.versions[name].ops == (*old.versions[name].ops, "TRIAL_UNIT")
    assert spec.versions[name].enums["BlockSize"]["BLOCK_SIZE_999"] == 999
    for version, layout in old.ops["ARGMAX"].layouts.items():
        gains = name in (version, old.versions[version].fork_of) and (
            layout == old.ops["ARGMAX"].layouts[name]
        )
        assert len(spec.ops["ARGMAX"].layouts[version].slots) == len(layout.slots) + gains
    again = update(tmp_path, "DRAFT", *APPENDED, *fields, enum, text=updated.text)
    assert again.text == updated.text


def test_a_field_can_be_added_to_every_operator_however_its_entry_is_written(tmp_path):
    _, old, name = draft()
    tables = [old.ops[op].layouts[name].table for op in old.versions[name].ops]
    pairs = [field(table, "pace: Pace = PACE_FAST; marks: [int];") for table in tables]
    enum = declared("enum Pace:uint32 { UNKNOWN, PACE_SLOW, PACE_FAST }")
    spec = update(tmp_path, "NEXT", *pairs, enum).spec
    assert spec.ops["CONV2D"].attributes[-2].default == "PACE_FAST"
    assert len(spec.ops["FULLY_CONNECTED"].attributes) == 0  # which the new version lacks
    assert "absent={'pace': 2}" in "".join(render(spec, ROOT).values())


@pytest.mark.parametrize(
    ("version", "pairs", "message"),
    [
        ("DRAFT", NEXT_VERSION, r"existing 1\.\d+ files would be misread"),
        ("DRAFT", [("round: bool;", "first: bool; round: bool;")], "would be misread"),
        ("1.0", APPENDED, "version 1.0 is closed"),
        ("0.95", APPENDED, r"older than 1\.\d"),
        ("next", APPENDED, "like 1.2"),
        ("NEXT", [field("AddAttribute", "big: [string];")], r"fbs:\d+: no wire encoding reads big"),
        ("NEXT", [field("AddAttribute", "input1: int;")], "uses the name 'input1' twice"),
        ("NEXT", [field("AddAttribute", "small: ubyte = 256;")], "default 256 of small"),
        ("NEXT", [("round: bool", "round: string")], "a string cannot hold"),
        ("NEXT", APPENDED[:1], "no table for TRIAL_UNIT"),
    ],
)
def test_what_cannot_be_followed_is_refused(tmp_path, version, pairs, message):
    with pytest.raises(SpecError, match=message):
        update(tmp_path, version, *pairs)


def test_a_clash_with_a_private_operator_writes_nothing(tmp_path):
    tree, schema = copy_tree(tmp_path / "tree"), derived_schema(tmp_path, *APPENDED)
    private = "  TRIAL_UNIT: {<<: *activation, doc: Mine., scalar: input}\n"
    (tree / "api_spec.yaml").write_text(draft().text + private, encoding="utf-8")
    before = contents(tree)
    assert generate(tree, "--schema", arm_file("tosa.fbs")).returncode == 0
    done = generate(tree, "--schema", schema, "--update", "--as", successor(draft().name))
    line = draft().text.count("\n") + 1
    assert done.returncode == 2
    assert f"api_spec.yaml:{line}: the schema has an operator TRIAL_UNIT" in done.stderr
    assert contents(tree) == before


def test_a_damaged_schema_gives_a_message(tmp_path):
    whole, path, choose = arm_file("tosa.fbs").read_bytes(), tmp_path / "bad.fbs", random.Random(1)
    damaged = [b"", b"\xff\xfe", *(whole[:end] for end in range(0, len(whole) - 200, 997))]
    for _ in range(60):
        at = choose.randrange(whole.index(b"enum DType"), len(whole))
        damaged.append(whole[:at] + choose.choice([b"{", b"=", b"(", b"\0", b"/*"]) + whole[at:])
    refused = 0
    for content in damaged:
        path.write_bytes(content)
        try:
            differences(SPEC, read_schema(path))
        except SpecError as error:
            assert str(error).startswith(f"{path}:")
            refused += 1
    assert refused > len(damaged) * 0.7  # the rest is damage to comments


def test_a_schema_as_editors_save_it(tmp_path):
    text = changed(arm_file("tosa.fbs").read_text(encoding="utf-8"), ("^", "\ufeff/* a\n b */"))
    (tmp_path / "saved.fbs").write_bytes(text.replace("\n", "\r\n").encode())
    assert differences(draft().spec, read_schema(tmp_path / "saved.fbs")) == []

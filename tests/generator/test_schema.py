"""`generate_api.py --schema` and `--update`. test_regeneration.py builds an updated spec."""

import difflib
import random

import pytest
from codegen import bump
from codegen.differences import differences, structure_differences
from codegen.fbs import read_schema
from codegen.load import load_spec
from codegen.render import render
from codegen.source import SpecError
from support import ROOT
from support.spec_calls import SPEC
from support.spec_copies import (
    NEXT_VERSION,
    SPEC_TEXT,
    arm_file,
    changed,
    contents,
    copy_tree,
    derived_schema,
    generate,
)

APPENDED = (
    (r"\bARGMIN,", "ARGMIN, GELU,"),
    (r"\bArgMinAttribute,\s*\}", "ArgMinAttribute, GeluAttribute }\ntable GeluAttribute {}"),
    (r"\bMXINT8,", "MXINT8, FP4E3M0,"),
)


def field(table, text):
    return rf"(table {table} \{{[^}}]*)", rf"\1 {text}"


def update(folder, version, *pairs, text=SPEC_TEXT):
    path = folder / "api_spec.yaml"
    path.write_bytes(text.encode())
    spec = SPEC if text is SPEC_TEXT else load_spec(path)
    return bump.update(path, spec, read_schema(derived_schema(folder, *pairs)), version)


def test_the_installed_schema_does_not_differ():
    done = generate(ROOT, "--schema", arm_file("tosa.fbs"))
    assert (done.returncode, done.stderr) == (0, ""), done.stdout


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        (
            NEXT_VERSION,
            [
                "operator ABS_DIFF is new, as 16",
                "operator ARITHMETIC_RIGHT_SHIFT moves from 16 to 17, "
                "and the 85 up to ARGMIN with it",
                "type FP4E3M0 is new, as 19",
                "operator ABS_DIFF: field factor: int32 is new",
                "operator SUB: field saturate: bool is new",
                "operator SUB: field lanes: int32 is new",
            ],
        ),
        ([(r"\bMXINT8,", "")], ["type MXINT8 is removed"]),
        ([("BILINEAR,", "BILINEAR, CUBIC = 0x10,")], ["enum value ResizeMode.CUBIC is new, as 16"]),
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
    found = differences(SPEC, schema) + structure_differences(ROOT, schema)
    assert len(found) == len(expected), found
    assert all(line.endswith(ending) for line, ending in zip(found, expected, strict=True)), found


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_an_update_only_adds_text(tmp_path, saved):
    updated = update(tmp_path, "1.2", *NEXT_VERSION, text=saved(SPEC_TEXT))
    characters = iter(updated.text)
    assert all(character in characters for character in saved(SPEC_TEXT))
    assert updated.text == saved(updated.text.lstrip("\ufeff").replace("\r", ""))
    lines = difflib.ndiff(saved(SPEC_TEXT).splitlines(), updated.text.splitlines())
    assert [line.strip() for line in lines if line[0] == "-"] == [
        '-     wire: {"0.80": null, "1.0": SubAttribute}'
    ]

    spec = updated.spec
    assert {name: spec.versions[name] for name in SPEC.versions} == SPEC.versions
    assert spec.versions["1.2"].ops[14:17] == ("ADD", "ABS_DIFF", "ARITHMETIC_RIGHT_SHIFT")
    assert all(spec.ops[name].id == op.id for name, op in SPEC.ops.items())
    assert spec.ops["ABS_DIFF"].unsupported
    assert (spec.dtypes["fp4e3m0"].id, spec.dtypes["fp4e3m0"].kind) == (len(SPEC.dtypes) + 1, None)
    added = [(one.name, one.default, one.pending) for one in spec.ops["SUB"].attributes]
    assert added == [("saturate", False, True), ("lanes", 4, True)]
    assert spec.ops["ADD"].attributes == ()
    assert len(updated.tasks) == 5


def test_naming_the_draft_extends_it(tmp_path):
    fields = [field("CastAttribute", "exact: bool;"), field("ArgMaxAttribute", "last: bool;")]
    enum = ("BLOCK_SIZE_32 = 32,", "BLOCK_SIZE_32 = 32, BLOCK_SIZE_64 = 64,")
    updated = update(tmp_path, "1.1", *APPENDED, *fields, enum)
    spec = updated.spec
    assert list(spec.versions) == list(SPEC.versions)
    assert spec.versions["1.1"].library is None
    assert spec.versions["1.1"].ops == (*SPEC.versions["1.1"].ops, "GELU")
    assert spec.versions["1.1"].enums["BlockSize"]["BLOCK_SIZE_64"] == 64
    slots = {name: len(layout.slots) for name, layout in spec.ops["ARGMAX"].layouts.items()}
    assert slots == {"0.80": 1, "0.90": 1, "1.0": 2, "1.1": 3}
    again = update(tmp_path, "1.1", *APPENDED, *fields, enum, text=updated.text)
    assert again.text == updated.text


def test_a_field_can_be_added_to_every_operator_however_its_entry_is_written(tmp_path):
    tables = [SPEC.ops[name].layouts["1.1"].table for name in SPEC.versions["1.1"].ops]
    pairs = [field(table, "pace: Pace = FAST; marks: [int];") for table in tables]
    enum = ("enum DType", "enum Pace:uint32 { UNKNOWN, SLOW, FAST }\nenum DType")
    spec = update(tmp_path, "1.2", *pairs, enum).spec
    assert spec.ops["CONV2D"].attributes[-2].default == "FAST"
    assert len(spec.ops["FULLY_CONNECTED"].attributes) == 0  # which 1.2 lacks
    assert "absent={'pace': 2}" in "".join(render(spec, ROOT).values())


@pytest.mark.parametrize(
    ("version", "pairs", "message"),
    [
        ("1.1", NEXT_VERSION, "existing 1.1 files would be misread"),
        ("1.1", [("round: bool;", "first: bool; round: bool;")], "would be misread"),
        ("1.0", APPENDED, "version 1.0 is closed"),
        ("0.95", APPENDED, "older than 1.1"),
        ("next", APPENDED, "like 1.2"),
        ("1.2", [field("AddAttribute", "big: long;")], r"next.fbs:\d+: no wire encoding reads big"),
        ("1.2", [field("AddAttribute", "input1: int;")], "uses the name 'input1' twice"),
        ("1.2", [("round: bool", "round: string")], "a string cannot hold"),
        ("1.2", [(r"\bMXINT8,", "MXINT8 = 30,")], "without gaps"),
        ("1.2", APPENDED[:1], "no table for GELU"),
    ],
)
def test_what_cannot_be_followed_is_refused(tmp_path, version, pairs, message):
    with pytest.raises(SpecError, match=message):
        update(tmp_path, version, *pairs)


def test_a_clash_with_a_private_operator_writes_nothing(tmp_path):
    tree, schema = copy_tree(tmp_path / "tree"), derived_schema(tmp_path, *APPENDED)
    private = "  GELU: {<<: *activation, doc: Mine., scalar: input}\n"
    (tree / "api_spec.yaml").write_text(SPEC_TEXT + private, encoding="utf-8")
    before = contents(tree)
    assert generate(tree, "--schema", arm_file("tosa.fbs")).returncode == 0
    done = generate(tree, "--schema", schema, "--update", "--as", "1.2")
    line = SPEC_TEXT.count("\n") + 1
    assert done.returncode == 2
    assert f"api_spec.yaml:{line}: the schema has an operator GELU" in done.stderr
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
    assert differences(SPEC, read_schema(tmp_path / "saved.fbs")) == []

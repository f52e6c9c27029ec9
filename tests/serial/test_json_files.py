"""desc.json, a shapes file and a JSON graph, as people write them."""

import json
from pathlib import Path

import numpy as np
import pytest
from support import command, with_unknown_batch

import tosa_api as tosa

A = np.int32([[1, 2]])
TEST = """{"tosa_file": "m.tosa",
"ifm_name": ["a", "b"], "ifm_file": ["a.npy", "b.npy"], "ofm_name": ["d"], "ofm_file": ["d.npy"],
"test_requirements": {"bounds_file_required": true}}"""
CASE = '{"tosa_file": "m.tosa", "shapes": {"a": [4, 2], "b": [1, 2]}}'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    graph = tosa.trace(tosa.sub, A, A, names=["a", "b"], output_names=["d"])
    with_unknown_batch(graph).save("m.tosa")
    np.save("a.npy", A)
    np.save("b.npy", 3 * A)


def drop_in(text, encoding="utf-8"):
    Path("desc.json").write_text(text, encoding=encoding)
    return command("reference-model", "--test_desc", "desc.json")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "more",
    [
        '"//": "one", "//": "two"',
        '"tosa_file": "m.tosa"',
        '"remarks": "é", "expected_result_file": ["e.npy"], "ofm_shape": [], "output_dir": "x"',
        '"meta": {"ofm_file": 1, "ofm_file": 2}',
    ],
)
def test_keys_that_change_nothing_are_allowed(more, encoding):
    assert drop_in(f"{TEST[:-1]}, {more}}}", encoding)[0] == 0
    assert np.load("d.npy").tolist() == [[-2, -4]]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"ofm_name"', '"ifm_file": ["b.npy", "a.npy"], "ofm_name"', "'ifm_file' is given twice"),
        ('"], "ifm_file": [', '", "a"], "ifm_file": ["a.npy", ', "ifm_name has 'a' twice"),
        ('"ofm_', '"OFM_', "is 'ofm_name' meant"),
        ('"ofm_', '"output_', "is 'ofm_name' meant"),
        ('"ofm_name"', '"ofm_names"', "is 'ofm_name' meant"),
        ('"ofm_name"', '"varaible_name": ["v"], "ofm_name"', "is 'variable_name' meant"),
        ("test_requirements", "testRequirement", "is 'test_requirements' meant"),
        ("bounds_file_required", "bounds_required", "is 'bounds_file_required' meant"),
        ("true", '"false"', "must be true or false"),
        ('"d.npy"', '" d.npy"', "a space at its start or end"),
    ],
)
def test_a_descriptor_that_could_be_misread_is_refused(old, new, cause):
    code, _, err = drop_in(TEST.replace(old, new))
    assert (code, cause in err, Path("d.npy").exists()) == (2, True, False), err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[1, 2]", "[true, 2]", "whole numbers, such as [1, 3], got [true, 2]"),
        ("[4, 2]", "[4.5, 2]", "whole numbers"),
        ("[4, 2]", '""', "whole numbers"),
        ('"b"', '"a": [5, 2], "b"', "'a' is given twice"),
        ('"shapes"', '"shapes": {}, "shapes"', "'shapes' is given twice"),
        ('"shapes"', '"Shape"', "is 'shapes' meant"),
        ('"shapes"', '"input_shapes"', "is 'shapes' meant"),
        ('"b"', '"B"', "must map some of ['a', 'b']"),
    ],
)
def test_a_shapes_file_that_could_be_misread_is_refused(old, new, cause):
    Path("case.json").write_text(CASE.replace(old, new))
    code, _, err = command("infer-shapes", "case.json")
    assert (code, cause in err, Path("resolved_m.tosa").exists()) == (2, True, False), err


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[1]", "[true]"),
        ("[7]", "[true]"),
        ('"INT8"', "true"),
        ('"ConstAttribute"', "true"),
        ('"_minor": 0', '"_minor": false'),
    ],
)
def test_a_graphs_numbers_are_not_booleans(old, new):
    constant = {"op": "CONST", "attribute_type": "ConstAttribute", "outputs": ["y"]}
    y = {"name": "y", "shape": [1], "type": "INT8", "data": [7]}
    block = {"name": "main", "operators": [constant], "tensors": [y], "outputs": ["y"]}
    version = {"_major": 1, "_minor": 0, "_patch": 0, "_draft": False}
    text = json.dumps({"version": version, "regions": [{"name": "main", "blocks": [block]}]})
    assert tosa.Session(text.encode()).run([])[0].tolist() == [7]
    with pytest.raises(tosa.FormatError, match=r"got (true or false|True)"):
        tosa.load(text.replace(old, new).encode())

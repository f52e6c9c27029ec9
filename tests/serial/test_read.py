"""Reading graphs: every version's forms, as flatc and editors write them."""

import json
import mmap
import re

import numpy as np
import pytest
from support.file_checks import (
    arm_file,
    assert_same,
    block,
    flatc_binary,
    flatc_json,
    graph_tree,
    load_tree,
    one_operator,
    operator,
    our_results,
    small_network,
    tensor,
)

import tosa_api as tosa
from tosa_api import DType, FormatError, Op
from tosa_api.analysis.foresight import faults
from tosa_api.formats import opening
from tosa_api.serial.tables import dialect_of


def addition(version="1.0"):
    operators = [operator("ADD", "x c", "y", "Add"), operator("CONST", "", "c", "Const")]
    operators[0]["location"] = {"text": "modèle.py:3"}
    tensors = [tensor(name, [2], "INT32") for name in "xy"]
    tensors.append(tensor("c", [2], "INT32", np.int32([10, -20])))
    return graph_tree(version, block(operators, tensors, "x", "y"))


def main_of(tree):
    return tree["regions"][0]["blocks"][0]


def check_addition(graph):
    assert [one.op for one in graph.operators] == [Op.CONST, Op.ADD]
    assert graph.operators[1].location == "modèle.py:3"
    assert our_results(graph, [np.int32([1, 2])])[0].tolist() == [11, -18]


@pytest.mark.parametrize("version", ["1.0", "1.1"])
def test_a_file_of_flatc_is_read_whatever_its_name(version, tmp_path):
    path = tmp_path / "un modèle.json"
    path.write_bytes(flatc_binary(addition(version), tmp_path))
    assert tosa.load(path).version == version
    check_addition(tosa.load(str(path)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_json_as_editors_save_it(encoding):
    text = json.dumps(addition(), indent="\t", sort_keys=True, ensure_ascii=False)
    check_addition(tosa.load(f"\r\n{text}\n".replace("\n", "\r\n").encode(encoding)))


def test_json_that_flatc_prints(tmp_path):
    graph, inputs = small_network()
    again = load_tree(flatc_json(graph.to_bytes(), tmp_path))
    assert_same(our_results(again, inputs), our_results(graph, inputs))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"shape": [2]', '"shap": [2]', r"tensors\[0\] has the field 'shap'"),
        ('"shape": [2]', '"shape": [2.5]', r"tensors\[0\].shape must hold"),
        ('"shape": [2]', '"shape": [2], "shape": [3]', "'shape' twice"),
        ('"shape": [2]', '"shape": "2"', "must be a list"),
        ("[10,", "[256,", "data must hold"),
        ("[10,", "[", "takes 8 bytes, not 7"),
        ('"ADD"', '"SUM"', "op must be a name that TOSA 1.0 has"),
        ('"ADD"', "999", "no operator 999"),
        ('"INT32"', "99", "no type 99"),
        ('"name": "x"', '"name": "y"', "declares 'y' twice"),
        ('"name": "x"', '"name": "\\ud800"', "must be text"),
        ('"ADD"', '"REDUCE_SUM"', "lacks its ReduceSumAttribute"),
        ('"version"', '"tosa_file"', "describes a test"),
        ("}]}]}", "}]}]", "not valid JSON"),
    ],
)
def test_wrong_json_is_named(old, new, message):
    with pytest.raises(FormatError, match=message):
        tosa.load(json.dumps(addition()).replace(old, new, 1).encode())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": {}}, "states no version"),
        ({"version": {"_major": 0, "_minor": 100, "_patch": 0}}, "0.100.0 draft, a transitional"),
        ({"version": {"_major": 9, "_minor": 1, "_patch": 2, "_draft": False}}, "version 9.1.2;"),
        ({"compatibility": {"features": 1 << 40 | 2}}, r"unknown bits \[40\]"),
        pytest.param(
            {"compatibility": {"min_reader_version": {"_major": 2099}}},
            "tosa-tools 2099",
            marks=pytest.mark.skipif(
                not dialect_of("1.0").library, reason="the spec states no `library`"
            ),
        ),
    ],
)
def test_other_versions_are_refused_with_those_that_we_read(change, message):
    with pytest.raises(FormatError, match=f"{message}.* 0.80, 0.90, 1.0, 1.1"):
        load_tree(addition() | change)


def test_an_early_draft_is_known_by_its_numbering():
    tree = addition("1.1")
    main_of(tree)["operators"] = [operator(14, "x c", "y"), operator(64, "", "c")]
    with pytest.raises(FormatError, match="transitional numbering"):
        load_tree(tree)


def test_an_attribute_of_a_later_schema_is_not_ignored(tmp_path):
    schema = arm_file("tosa.fbs").read_text()
    dialect = dialect_of("1.1")
    known = "".join(
        f" {name}: bool;" for name in dialect.attribute_table(dialect.layouts[tosa.Op.ADD].tag)
    )
    later = re.sub(r"(table AddAttribute \{)[^}]*", rf"\1{known} later: bool;", schema)
    (tmp_path / "later.fbs").write_text(later)
    tree = addition("1.1")
    main_of(tree)["operators"][0]["attribute"] = {"later": True}
    with pytest.raises(FormatError, match="AddAttribute has fewer fields"):
        tosa.load(flatc_binary(tree, tmp_path, tmp_path / "later.fbs"))


@pytest.mark.parametrize(
    ("start", "message"),
    [
        (b"ML\xefR\x0dMLIR", "(?s)MLIR bytecode.*tosa-opt"),
        (b"VGF1\0\0\0\0", "(?s)VGF.*model-converter"),
        (b"", "empty"),
        (b"\x93NUMPY\1\0", "not a TOSA file"),
    ],
)
def test_other_formats_get_a_hint(start, message):
    with pytest.raises(FormatError, match=message):
        tosa.load(start)


@pytest.mark.parametrize(
    ("operators", "message"),
    [
        ([operator("ADD", "x", "y")], "input"),
        ([operator("ADD", "x z", "y")], "'z' is not declared"),
        ([operator("ABS", "x", "y"), operator("ABS", "x", "y")], "written twice"),
        ([operator("ADD", "x y", "y")], "cycle"),
        ([operator("CONST", "", "y")], "no data"),
        ([operator("TRANSPOSE", "x", "y", "Transpose", perms=[0, 1])], "perms"),
    ],
)
def test_a_wrong_graph_loads_with_its_fault(operators, message):
    tree = addition()
    main_of(tree)["operators"] = operators
    assert message in str(faults(*opening.read_graph(json.dumps(tree).encode()))[0])


def test_an_unknown_mode_is_a_fault_only_where_it_matters():
    def maximum(dtype, mode):
        tensors = [tensor(name, [1], dtype) for name in "xzy"]
        return one_operator(
            "1.0", operator("MAXIMUM", "x z", "y", "Maximum", nan_mode=mode), tensors
        )

    assert our_results(maximum("INT32", 0), np.int32([[1], [2]]))[0] == 2
    with pytest.raises(tosa.ValidationError, match="nan_mode"):
        tosa.Session(maximum("FP32", 7))


def test_a_constant_without_data_may_be_an_input():
    tree = addition()
    del main_of(tree)["tensors"][2]["data"]
    main_of(tree)["inputs"].append("c")
    assert our_results(load_tree(tree), np.int32([[1, 2], [3, 4]]))[0].tolist() == [4, 6]


def test_unknown_sizes_and_ranks():
    tree = addition()
    main_of(tree)["tensors"][0]["shape"] = [-1]
    main_of(tree)["tensors"][1]["is_unranked"] = True
    graph = tosa.load(load_tree(tree).to_bytes())
    assert (graph.inputs[0].shape, graph.outputs[0].shape) == ((None,), None)


def test_a_read_stays_behind_a_write_that_waits_for_its_data():
    operators = [
        operator("IDENTITY", "t", "v", "VariableWrite"),
        operator("IDENTITY", "v", "y", "VariableRead"),
        operator("ABS", "x", "t", "Abs"),
    ]
    tensors = [tensor(name, [1], "FP32") for name in "xty"]
    tensors.append(tensor("v", [1], "FP32", np.float32([7]), variable=True, variable_name="state"))
    graph = load_tree(graph_tree("1.0", block(operators, tensors, "x", "y")))
    assert (graph.operators[0].fields["name"], graph.operators[0].fields["tensor_name"]) == (
        "state",
        "v",
    )
    assert our_results(graph, [np.float32([-3])])[0] == 3


def test_old_operators_use_variables_as_tensors():
    tensors = [tensor("x", [1], "FP32"), tensor("v", [1], "FP32", np.float32([7]), variable=True)]
    main = block([operator("ADD", "x v", "v")], tensors, "x", "v")
    session = tosa.Session(load_tree(graph_tree("0.80", main)))
    assert [session.run([np.float32([2])])[0].item() for _ in range(2)] == [9, 11]


def test_old_branches_may_be_blocks_of_one_region():
    tensors = [tensor(name, [1], "INT32") for name in "xy"]
    choice = operator("COND_IF", "c x", "y", "CondIf", then_branch="a", else_branch="b")
    tree = graph_tree("0.80", block([choice], [*tensors, tensor("c", [], "BOOL")], "c x", "y"))
    for name, op in (("a", "ABS"), ("b", "BITWISE_NOT")):
        tree["regions"][0]["blocks"].append(
            block([operator(op, "x", "y")], tensors, "x", "y", name)
        )
    graph = load_tree(tree)
    assert [our_results(graph, [np.array(c), np.int32([-5])])[0] for c in (True, False)] == [5, 4]


def test_old_unsigned_types_become_flags():
    attribute = {"input_zp": 200, "multiplier": [1 << 30], "shift": [30], "scale32": True}
    tensors = [tensor("x", [2], "UINT8"), tensor("y", [2], "INT8")]
    graph = one_operator("0.80", operator("RESCALE", "x", "y", "Rescale", **attribute), tensors)
    assert (graph.inputs[0].tosa_dtype, graph.inputs[0].dtype) == (DType.INT8, np.uint8)
    assert our_results(graph, [np.uint8([255, 100])])[0].tolist() == [55, -100]


@pytest.mark.parametrize(
    ("stated", "dtype"),
    [
        (operator("CLAMP", "x", "y", "Clamp", max_int=5), "UINT8"),
        (operator("NEGATE", "x", "y", "Negate", input1_zp=256), "INT8"),
        (operator("TABLE", "x", "y", "Table", table=[300] * 256), "INT8"),
    ],
)
def test_an_upgrade_does_not_make_a_wrong_graph_valid(stated, dtype):
    graph = one_operator("0.80", stated, [tensor(name, [1], dtype) for name in "xy"])
    with pytest.raises(tosa.ValidationError):
        tosa.Session(graph)


def test_old_bf16_is_stored_as_float32():
    bounds = {"min_fp": list(np.float32(-1.5).tobytes()), "max_fp": list(np.float32(2).tobytes())}
    tensors = [tensor("x", [3], "BF16", np.float32([-4, 0.75, 4])), tensor("y", [3], "BF16")]
    graph = one_operator("0.80", operator("CLAMP", "x", "y", "Clamp", **bounds), tensors)
    assert our_results(graph, [])[0].tolist() == [-1.5, 0.75, 2]


@pytest.mark.parametrize("data", [np.int64([3, 2]), np.int16([3, 0, 0, 2, 0, 0])])
def test_in_0_90_inputs_outrank_a_leftover_attribute(data):
    tensors = [
        tensor("x", [6], "INT8"),
        tensor("s", [2], "SHAPE", data),
        tensor("y", [3, 2], "INT8"),
    ]
    stated = operator("RESHAPE", "x s", "y", "Reshape", new_shape=[2, 3])
    assert our_results(one_operator("0.90", stated, tensors), [np.zeros(6, np.int8)])[0].shape == (
        3,
        2,
    )


def test_a_small_file_or_buffer_may_change_after_loading(tmp_path):
    data = bytearray(load_tree(addition()).to_bytes())
    (tmp_path / "a.tosa").write_bytes(data)
    graphs = [tosa.load(tmp_path / "a.tosa"), tosa.load(data)]
    (tmp_path / "a.tosa").write_bytes(b"")
    data[:] = bytes(len(data))
    for graph in graphs:
        check_addition(graph)
        assert not graph.operators[0].fields["values"].flags.writeable


def test_a_large_file_is_mapped_and_may_be_saved_over(tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "MAP_FROM", 1)
    load_tree(addition()).save(tmp_path / "a.tosa")
    graph = tosa.load(tmp_path / "a.tosa")
    owner = graph.operators[0].fields["values"]
    while isinstance(owner, np.ndarray):
        owner = owner.base
    assert isinstance(owner.obj, mmap.mmap)
    graph.save(tmp_path / "a.tosa", "0.80")
    check_addition(graph)
    check_addition(tosa.load(tmp_path / "a.tosa"))

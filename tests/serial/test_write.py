"""Writing graphs: what Arm's tools make of them, and what each version refuses."""

import os
import stat
import tarfile

import ml_dtypes
import numpy as np
import pytest
from support import SHARED
from support.file_checks import (
    VERSIONS,
    arm_results,
    assert_same,
    block,
    check_case,
    flatc_binary,
    flatc_json,
    graph_tree,
    load_tree,
    operator,
    our_results,
    small_network,
    tensor,
)

import tosa_api as tosa
from tosa_api import FormatError, Op, UnsupportedError
from tosa_api._generated.schema import SCHEMAS
from tosa_api.serial import flat, flat_write
from tosa_api.serial.atomic import atomic_write

FLOATS = np.float32([[1, -2], [3, 4]])


@pytest.mark.parametrize("version", VERSIONS)
def test_a_saved_graph_keeps_its_results(version, tmp_path):
    graph, inputs = small_network()
    graph.save(tmp_path / "a.tosa", version)
    assert (tmp_path / "a.tosa").read_bytes() == graph.to_bytes(version)
    loaded = tosa.load(tmp_path / "a.tosa")
    assert loaded.version == version
    assert_same(our_results(loaded, inputs), our_results(graph, inputs))
    assert_same(
        arm_results(loaded.to_bytes(max(version, "1.0")), inputs), our_results(graph, inputs)
    )


def test_arms_binding_runs_a_saved_graph():
    model = pytest.importorskip("tosa_tools.tosa_reference_model")
    graph, inputs = small_network()
    assert_same(model.run(graph.to_bytes(), inputs)[0], our_results(graph, inputs))


def test_old_files_have_old_numbers_and_attributes():
    graph = tosa.trace(lambda x: tosa.rescale(x, 1 << 30, 31, np.int8, input_zp=200), np.uint8([1]))
    data = memoryview(graph.to_bytes("0.80"))
    (main,) = flat.decode(data, flat.Budget(len(data)))[0]["regions"][0]["blocks"]
    (stored,) = main["operators"]
    assert [one["type"] for one in main["tensors"]] == [2, 4]
    assert (stored["op"], stored["attribute_type"], len(stored["inputs"])) == (63, 11, 1)
    assert (stored["attribute"]["input_zp"], stored["attribute"]["shift"]) == (200, (31,))


def test_the_default_is_1_0_unless_1_1_is_needed(tmp_path):
    assert tosa.load(tosa.trace(tosa.abs, FLOATS).to_bytes()).version == "1.0"
    data = tosa.trace(lambda x: tosa.cast(x, np.int32), np.uint8([200])).to_bytes()
    tree = flatc_json(data, tmp_path)
    assert (tree["version"]["_minor"], tree["compatibility"]["features"]) == (1, 4)
    assert arm_results(data, [np.uint8([200])])[0] == 200


@pytest.mark.parametrize(
    ("function", "x", "version", "message"),
    [
        (tosa.sin, FLOATS, "0.90", "SIN .* lacks the operator"),
        (lambda x: tosa.argmin(x, 0), FLOATS, "1.0", "ARGMIN .* lacks the operator"),
        (lambda x: tosa.dim(x, 0), FLOATS, "1.0", "DIM .* lacks the operator"),
        (tosa.abs, np.int64([1]), "1.0", "ABS .* lacks the type INT64"),
        (lambda x: tosa.cast(x, np.bool_), FLOATS, "1.0", "lacks the type or mode: CAST"),
        (lambda x: tosa.cast(x, np.int32), np.uint8([1]), "1.0", "CAST .* input_unsigned=True"),
        (lambda x: tosa.maximum(x, x, nan_mode="IGNORE"), FLOATS, "0.80", "nan_mode=IGNORE"),
        (lambda x: tosa.negate(x, input1_zp=x), np.int8([1]), "0.80", "input1_zp is not a const"),
        (
            lambda x: tosa.rescale(x, 1, 2, np.int8, rounding_mode="INEXACT_ROUND"),
            np.int8([1]),
            "0.90",
            "RESCALE .* rounding_mode=INEXACT_ROUND",
        ),
        (lambda x: tosa.tile(x, (1 << 31,)), np.int8([1]), "1.0", "stored in 32 bits"),
    ],
)
def test_a_refusal_names_the_operator_and_writes_nothing(function, x, version, message, tmp_path):
    with pytest.raises(UnsupportedError, match=f"cannot write TOSA {version}: .*{message}"):
        tosa.trace(function, x).save(tmp_path / "a.tosa", version)
    assert not list(tmp_path.iterdir())


def test_an_unknown_version_is_refused():
    with pytest.raises(tosa.ValidationError, match="version must be one of"):
        tosa.trace(tosa.abs, FLOATS).to_bytes("1")


@pytest.mark.parametrize("outside", [False, True])
def test_constants_are_streamed_inside_or_after_the_flatbuffer(outside, monkeypatch, tmp_path):
    monkeypatch.setattr(flat_write, "_CHUNK", 8)
    monkeypatch.setattr(flat_write, "FLATBUFFER_LIMIT", 1 if outside else 1 << 31)
    values = [
        np.arange(-7, 8).repeat(3).astype(ml_dtypes.int4),
        np.arange(-10, 11) << 40,
        np.arange(1000, dtype=np.float32),
        np.arange(11) % 3 == 0,
    ]
    given = [tosa.int48(one) if one.dtype == np.int64 else one for one in values]
    graph = tosa.trace(lambda: [tosa.identity(one) for one in given])
    data = graph.to_bytes("1.0")
    assert_same(our_results(data, []), values)
    assert_same(arm_results(data, []), values)
    stored = flatc_json(data, tmp_path)["regions"][0]["blocks"][0]["tensors"][0]
    assert ("offset" in stored, "data" in stored) == (outside, not outside)
    with pytest.raises(FormatError, match="truncated"):
        tosa.load(data[:-1])


def test_old_versions_end_at_2_gb(monkeypatch):
    monkeypatch.setattr(flat_write, "FLATBUFFER_LIMIT", 1)
    with pytest.raises(UnsupportedError, match=r"above 2 GB need 1\.0"):
        tosa.trace(tosa.abs, FLOATS).to_bytes("0.90")


def test_block_scaled_tensors_are_saved_again(tmp_path):
    scales = {"scale_type": "FP8UE8M0", "scale_data": [127], "block_shape": "BLOCK_SHAPE_32"}
    stated = tensor("c", [32], "FP6E2M3", np.arange(24, dtype=np.uint8), **scales)
    tree = graph_tree("1.1", block([operator("CONST", "", "c", "Const")], [stated], "", "c"))
    saved = flatc_json(tosa.load(flatc_binary(tree, tmp_path)).to_bytes(), tmp_path)
    assert saved["regions"][0]["blocks"][0]["tensors"] == [stated]


def test_an_invalid_graph_is_refused_with_its_fault():
    main = block(
        [operator("ADD", "x", "y")], [tensor(name, [1], "INT32") for name in "xy"], "x", "y"
    )
    with pytest.raises(tosa.ValidationError, match="ADD"):
        load_tree(graph_tree("1.0", main)).to_bytes()


def test_a_private_operator_travels_as_a_custom(monkeypatch, tmp_path):
    def pool(x):
        return tosa.clamp(tosa.max_pool2d(x, (2, 1), nan_mode="IGNORE"), -np.inf, 3.5)

    x = FLOATS.reshape(1, 2, 2, 1)
    graph = tosa.trace(pool, x)
    for op in (Op.MAX_POOL2D, Op.CLAMP):
        monkeypatch.setitem(SCHEMAS, op, SCHEMAS[op]._replace(versions=()))
    data = graph.to_bytes()
    stored = flatc_json(data, tmp_path)["regions"][0]["blocks"][0]["operators"]
    assert [one["op"] for one in stored] == ["CUSTOM", "CUSTOM"]
    assert tosa.load(data).operators == graph.operators

    monkeypatch.setitem(SCHEMAS, Op.CLAMP, SCHEMAS[Op.CLAMP]._replace(versions=("1.1",)))
    assert our_results(data, [x])[0].ravel().tolist() == [3, 3.5]
    with pytest.raises(FormatError, match="attributes saved for MAX_POOL2D"):
        tosa.load(data.replace(b"IGNORE", b"IGNARE"))


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "a"
    path.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), atomic_write(path) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_a_write_follows_links_and_keeps_permissions(tmp_path):
    (tmp_path / "a").touch(0o600)
    (tmp_path / "link").symlink_to("a")
    with atomic_write(tmp_path / "link") as file:
        file.write(b"new")
    assert (tmp_path / "a").read_bytes() == b"new"
    assert stat.S_IMODE(os.stat(tmp_path / "a").st_mode) == 0o600


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"nowhere/a.tosa"):
        tosa.trace(tosa.abs, FLOATS).save(tmp_path / "nowhere" / "a.tosa")


@pytest.mark.parametrize(("suite", "every"), [("tosa-0.80", 9), ("tosa-1.0", 37)])
def test_a_sample_of_arms_tests_converts(suite, every, tmp_path):
    path = SHARED / "suites" / f"{suite}.tar.xz"
    if not path.exists():
        pytest.skip("the suites are not beside this checkout")
    with tarfile.open(path) as archive:
        files = [member for member in archive if member.isfile()]
        cases = sorted(
            {os.path.dirname(one.name) for one in files if one.name.endswith("desc.json")}
        )
        chosen = {case: tmp_path / str(index) for index, case in enumerate(cases[::every])}
        for member in files:
            if folder := chosen.get(os.path.dirname(member.name)):
                folder.mkdir(exist_ok=True)
                (folder / os.path.basename(member.name)).write_bytes(
                    archive.extractfile(member).read()
                )
    checked = [one for one in map(check_case, chosen.values()) if one is not None]
    assert len(checked) > len(chosen) // 3
    assert all("lacks the" in reason for refusals in checked for reason in refusals.values())


def test_a_fault_behind_unknown_sizes_is_still_a_tosa_error():
    tensors = [tensor("x", [-1], "FP32"), tensor("y", [], "INT32")]
    main = block([operator("ARGMAX", "x", "y", "Axis", axis=3)], tensors, "x", "y")
    with pytest.raises(tosa.ValidationError, match="ARGMAX"):
        load_tree(graph_tree("0.80", main)).to_bytes()

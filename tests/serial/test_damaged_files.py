"""A damaged or hostile file ends in a result or a TosaError, and soon."""

import contextlib
import struct
import sys

import flatbuffers
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.file_checks import (
    VERSIONS,
    block,
    graph_tree,
    load_tree,
    operator,
    small_network,
    tensor,
)

import tosa_api as tosa
from tosa_api import FormatError, LimitError, limits
from tosa_api.serial import flat


@pytest.fixture(scope="module")
def files():
    return [small_network()[0].to_bytes(version) for version in VERSIONS]


def test_every_truncation_is_refused(files):
    for data in files[::2]:
        for size in (*range(0, len(data), 13), *range(len(data) - 8, len(data))):
            with pytest.raises(FormatError):
                tosa.load(data[:size])


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.randoms(use_true_random=True))
def test_changed_bytes_give_a_graph_or_an_error(files, random):
    data = bytearray(random.choice(files))
    for _ in range(random.randint(1, 3)):
        data[random.randrange(len(data))] = random.choice([0, 1, 4, 255, random.randrange(256)])
    with contextlib.suppress(tosa.TosaError):
        saved = tosa.load(data).to_bytes(random.choice(VERSIONS))
        assert saved[4:8] == b"TOSA"


def test_an_offset_before_the_start_is_refused(files):
    data = bytearray(files[2])
    (root,) = struct.unpack_from("<I", data)
    struct.pack_into("<i", data, root, root + 16)
    with pytest.raises(FormatError, match="damaged"):
        tosa.load(data)


def test_shared_offsets_cannot_multiply_the_work():
    builder = flatbuffers.Builder()

    def table(**slots):
        builder.StartObject(4)
        for slot, offset in slots.items():
            builder.PrependUOffsetTRelativeSlot("abcd".index(slot), offset, 0)
        return builder.EndObject()

    def repeated(offset):
        builder.StartVector(4, 1000, 4)
        for _ in range(1000):
            builder.PrependUOffsetTRelative(offset)
        return builder.EndVector()

    builder.StartObject(3)
    for slot, number in enumerate((1, 0, 2)):
        builder.PrependInt32Slot(slot, number, -1)
    version = builder.EndObject()
    nested = table(d=repeated(builder.CreateString("x")))
    for _ in ("block", "region"):
        nested = table(b=repeated(nested))
    builder.Finish(table(a=version, b=repeated(nested)), b"TOSA")
    with pytest.raises(LimitError, match="EXPANSION"):
        tosa.load(builder.Output())


def test_a_constant_cannot_claim_more_than_the_file_holds():
    huge = tensor("c", [1 << 30] * 3, "INT4", np.int8([1]))
    with pytest.raises(FormatError, match="'c' is damaged"):
        load_tree(graph_tree("1.0", block([], [huge], "", "c")))


def nested_branches(depth):
    """Both branches of each block are the next, so a reader that follows each takes 2 ** depth."""
    tensors = [tensor(name, [], "BOOL") for name in "xy"]
    blocks = []
    for level in range(depth):
        regions = dict.fromkeys(("then_graph", "else_graph"), f"r{level + 1}")
        choice = operator("COND_IF", "x x", "y", "CondIf", **regions)
        blocks.append(block([choice], tensors, "x", "y", f"r{level}"))
    leaf = block([operator("LOGICAL_NOT", "x", "y")], tensors, "x", "y", f"r{depth}")
    return graph_tree("1.0", *blocks, leaf)


def test_regions_are_shared_up_to_the_nesting_limit():
    graph = tosa.load(load_tree(nested_branches(limits.NESTING)).to_bytes())
    assert graph.operators[0].regions[0] is graph.operators[0].regions[1]
    with pytest.raises(LimitError, match="NESTING limit of 64"):
        load_tree(nested_branches(sys.getrecursionlimit()))


def test_nesting_counts_a_region_that_was_read_before():
    tree = nested_branches(limits.NESTING + 1)
    tree["regions"][0]["blocks"][0]["operators"][0]["attribute"]["then_graph"] = "r40"
    with pytest.raises(LimitError, match="NESTING"):
        load_tree(tree)


@pytest.mark.parametrize(("name", "message"), [("r0", "contains itself"), ("z", "does not have")])
def test_regions_must_exist_and_form_no_cycle(name, message):
    tree = nested_branches(2)
    tree["regions"][1]["blocks"][0]["operators"][0]["attribute"]["else_graph"] = name
    with pytest.raises(FormatError, match=message):
        load_tree(tree)


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        (tensor("x", [1] * 33, "INT8"), "33 axes, above the RANK limit"),
        (tensor("x" * 70_000, [1], "INT8"), "TOSA_API_MAX_NAME_LENGTH raises it"),
    ],
)
def test_a_limit_is_named(declared, message):
    with pytest.raises(LimitError, match=message):
        load_tree(graph_tree("1.0", block([], [declared], "", "")))


def test_the_environment_sets_a_limit(files, monkeypatch):
    monkeypatch.setenv("TOSA_API_MAX_OPERATORS", "5")
    monkeypatch.setitem(flat._COUNTED, "TosaOperator", limits.Limit("OPERATORS", 99, "operators"))
    with pytest.raises(LimitError, match=r"OPERATORS limit of 5; .* TOSA_API_MAX_OPERATORS"):
        tosa.load(files[0])

"""Every HTA operator against its NumPy statement, its twins, nnlib's results and Arm's model."""

import runpy
import shutil
from dataclasses import replace

import numpy as np
import pytest
from codegen import hta as generator
from codegen import source
from support import (
    ROOT,
    SHARED,
    arm_run,
    hta_cases_arithmetic,  # noqa: F401 (fills CASES)
    hta_cases_movement,  # noqa: F401
    needs_arm,
    needs_shared,
)
from support.hta_oracle import CASES

import tosa_api as tosa
from tosa_api import hta
from tosa_api._generated.hta.table import VARIANTS
from tosa_api.hta._operands import group

MODULES = [path.stem for path in (ROOT / "tosa_api/hta/_bodies").glob("*.py")]
ENTRIES = {e.name: e for e in generator.load(source.read(ROOT / "hta_spec.yaml"), MODULES).entries}
EXPORTED = [
    name
    for name, entry in ENTRIES.items()
    if entry.how.startswith("TOSA") and entry.outputs and not entry.role
]


def run(name, case):
    inputs = [np.copy(one) for one in case.inputs]
    return hta.run(name, inputs, padding=case.padding, outputs=case.outputs)


def assert_identical(found, wanted):
    assert [(a.dtype, a.shape) for a in found] == [(a.dtype, a.shape) for a in wanted]
    for a, b in zip(found, wanted, strict=True):
        np.testing.assert_array_equal(a, b)


def test_every_operator_that_gives_values_has_a_case():
    """The checks, the prints and OemNode are in test_hta_host.py."""
    hows = {name: entry.how for name, entry in ENTRIES.items() if not entry.refused}
    assert set(CASES) == {name for name, how in hows.items() if how not in ("check", "user")}


@pytest.mark.parametrize("name", CASES)
def test_meaning(name):
    for case in CASES[name]:
        case.check(run(ENTRIES[name].variants[0].name, case))


@pytest.mark.parametrize("name", [name for name in CASES if len(ENTRIES[name].variants) > 1])
def test_twins_agree_with_their_base(name):
    base, *twins = ENTRIES[name].variants
    for case in CASES[name]:
        wanted = run(base.name, case)
        for twin in twins:
            found = run(twin.id, case)
            if twin.plain and ENTRIES[name].inputs[0].type == "float32":
                case.check(found)  # the plain kernels may add floats in another order
            else:
                assert_identical(found, wanted)


@pytest.mark.parametrize("name", CASES)
def test_function_agrees_with_run_and_shares_no_memory(name):
    variant, case = ENTRIES[name].variants[-1], CASES[name][-1]
    inputs = [np.copy(one) for one in case.inputs]
    arguments = group(VARIANTS[hta.Op(variant.id)], inputs)
    given = {one.name: v for one, v in zip(variant.inputs, arguments, strict=True) if v is not None}
    if "parts" in variant.entry.names:
        given["outputs"] = case.outputs
    result = getattr(hta, variant.name)(**given, padding=case.padding)
    results = [result] if isinstance(result, np.ndarray) else list(result or [])
    assert_identical(results[: case.outputs], run(variant.name, case))
    assert not any(np.shares_memory(a, b) for a in results for b in inputs)
    assert all(a.flags.writeable for a in results)
    if name != "Assign":
        assert_identical(inputs, case.inputs)


def test_ref_twins_select_the_plain_kernels(monkeypatch):
    chosen, kernels = [], tosa.kernels
    monkeypatch.setattr(tosa, "kernels", lambda choice: chosen.append(choice) or kernels(choice))
    case = CASES["QuantizedMaxPool_8"][0]
    for suffix, wanted in (
        ("", []),
        ("_d32", []),
        ("_ref", ["reference"]),
        ("_d32_ref", ["reference"]),
    ):
        chosen.clear()
        run(f"QuantizedMaxPool_8{suffix}", case)
        assert chosen == wanted


@pytest.mark.parametrize("name", [name for name in CASES if ENTRIES[name].repeats])
def test_a_repeated_call_gives_the_same_bits_and_sees_every_change(name):
    for case in CASES[name][:3]:
        inputs = [np.copy(one) for one in case.inputs]
        for changed in (0, 0, 0, 0, 1, 1):
            inputs[changed] += 3
            graph, fed = one_node_graph(ENTRIES[name].variants[0], replace(case, inputs=inputs))
            wanted = graph.execute(fed)  # a graph keeps no sessions
            found = hta.run(name, inputs, padding=case.padding)
            assert_identical(found, wanted)
            found[1][...] = 9


def test_a_session_skips_the_checks_and_keeps_its_own_constants(monkeypatch):
    name = "DepthwiseSupernode_8x8p8to8"
    first, second = ([*map(np.copy, CASES[name][0].inputs[:-1]), 6.125] for _ in range(2))
    wanted = hta.run(name, first)
    hta.run(name, first)
    for operand in first[:-1]:
        operand[...] = 0
    monkeypatch.delattr("tosa_api.hta._operands.bind")
    assert_identical(hta.run(name, second), wanted)


def test_a_repeated_call_on_the_plain_kernels_gets_no_session(monkeypatch):
    case = CASES["Supernode_8x8p8to8"][0]
    wanted = [run("Supernode_8x8p8to8", case) for _ in range(3)][-1]
    monkeypatch.delattr(tosa.Session, "run")
    for _ in range(3):
        assert_identical(run("Supernode_8x8p8to8_ref", case), wanted)
        with tosa.kernels("reference"):
            assert_identical(run("Supernode_8x8p8to8", case), wanted)


def one_node_graph(variant, case):
    """Every operand that need not be constant is an input of the graph."""
    positions = group(VARIANTS[hta.Op(variant.id)], range(len(case.inputs)))
    fed = [
        position
        for operand, one in zip(variant.inputs, positions, strict=True)
        if operand.form in ("tensor", "quantized") and not operand.constant
        for position in np.ravel(one).tolist()
    ]
    graph = hta.Graph()
    graph.append_node(100, "INPUT")
    for position, value in enumerate(case.inputs):
        graph.append_const(position, value)
    sources = [(100, fed.index(i)) if i in fed else i for i in range(len(case.inputs))]
    graph.append_node(101, variant.id, sources, padding=case.padding, outputs=case.outputs)
    count = len(run(variant.id, case))
    graph.append_node(102, "OUTPUT", [(101, index) for index in range(count)])
    return graph, [case.inputs[position] for position in fed]


@needs_arm
@pytest.mark.parametrize("name", EXPORTED)
def test_exported_graph_means_the_same_in_arms_model(name):
    entry, exported = ENTRIES[name], 0
    for case in CASES[name]:
        graph, inputs = one_node_graph(entry.variants[0], case)
        executed = graph.execute(inputs)
        try:
            data = graph.to_tosa(*inputs).to_bytes()
        except tosa.UnsupportedError as error:
            assert entry.how == "TOSA or measured" and "node 101" in str(error)
            continue
        signed = [x.view(np.int8) if x.dtype == np.uint8 else x for x in inputs]
        outputs = arm_run(data, [np.ascontiguousarray(x) for x in signed])
        results = [a.astype(b.dtype) for a, b in zip(outputs, executed, strict=True)]
        case.check(results)
        if not any(
            t.dtype == np.float32 and t.shape != (1, 1, 1, 1)
            for t in tosa.load(data).tensors.values()
        ):
            assert_identical(results, executed)
        exported += 1
    assert exported


@needs_shared
def test_stored_results_of_nnlib(tmp_path):
    shutil.unpack_archive(SHARED / "suites/hta.tar.xz", tmp_path)
    agrees = runpy.run_path(str(SHARED / "tools/check_hta.py"))["agrees"]
    paths = sorted(tmp_path.rglob("*.npz"))
    assert {p.stem for p in paths} == {n for n, e in ENTRIES.items() if "nnlib" in e.checked}
    for path in paths:
        with np.load(path) as stored:
            inputs, wanted = ([stored[k] for k in stored if k[0] == side] for side in "io")
            found = hta.run(path.stem, inputs, padding=int(stored["padding"]), outputs=len(wanted))
        assert agrees(found, wanted), path.stem

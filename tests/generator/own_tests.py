"""Checks of make-tests and verify, for a tree that has the entries of test_regeneration.py."""

import json
import tempfile
from pathlib import Path

import numpy as np
from support import command
from support.suite_runs import described, folders, problem

import tosa_api as tosa
from tosa_api._generated.schema import SCHEMAS


def check_suites():
    own = [op.name.lower() for op, schema in SCHEMAS.items() if not schema.versions]
    own = [name for name in own if not name.startswith("twin_")]
    with tempfile.TemporaryDirectory() as suite:
        code, _, notes = command(
            "make-tests", suite, "--operators", ",".join(own), "--extension", "none"
        )
        assert code == 0, notes
        for name in own:
            tests = folders(suite, f"{name}/*")
            assert tests or f"{name.upper()}: " in notes, name
            for test in tests[:: 1 + len(tests) // 5]:
                assert problem(test) is None, test
        for name in ("squared_difference", "silu", "own_conv"):
            assert len(folders(suite, f"{name}/*")) > 8
        errors = {
            described(one)["test_details"].get("ERRORIF") for one in folders(suite, "own_conv/*")
        }
        assert {"stride_inexact", "pad_negative", "bias_length"} <= errors
        assert "SILU: its floats must equal ours" in notes
        assert json.loads(Path(suite, "suite.json").read_text())["notes"]


def check_verdicts():
    a, b = np.int32([1, 5]), np.int32([4, 5])
    graph = tosa.trace(tosa.squared_difference, a, b, output_names=["y"])
    assert tosa.tools.verify(graph, [a, b], {"y": np.int32([9, 0])}).passed
    (failure,) = tosa.tools.verify(graph, [a, b], {"y": np.int32([9, 1])}).failures
    assert (failure.op, failure.rule, failure.index) == (tosa.Op.SQUARED_DIFFERENCE, "exact", (1,))

    x = np.ones((1, 2, 2, 1), np.float32)
    graph = tosa.trace(
        lambda x: tosa.own_conv(x, np.ones((1, 1, 1, 1), np.float32), np.zeros(1, np.float32)), x
    )
    verdict = tosa.tools.verify(graph, [x], {"output_0": x})
    assert not verdict.passed and "no accuracy rule" in verdict.unjudged["output_0"]

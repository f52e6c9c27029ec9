"""Where things are, and how to reach Arm's tools and our command line."""

import contextlib
import importlib.util
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

import tosa_api as tosa
from tosa_api.cli import main
from tosa_api.session import prepared_of

ROOT = Path(__file__).parents[2]
SHARED = Path(os.environ.get("TOSA_API_SHARED", ROOT.parent / "shared"))

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="needs ../shared")
needs_arm = pytest.mark.skipif(
    not importlib.util.find_spec("tosa_tools"), reason="needs tosa-tools"
)


def arm_run(graph, inputs, **options):
    """The outputs that Arm's model gives for a Graph or a file's bytes."""
    from tosa_tools import tosa_reference_model as arm

    content = graph.to_bytes() if isinstance(graph, tosa.Graph) else graph
    outputs, status = arm.run(content, inputs, **options)
    assert status == arm.GraphStatus.TOSA_VALID
    return outputs


def command(*arguments):
    """The exit code, output and error output of `tosa-api`, run in this process."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        code = main([str(argument) for argument in arguments])
    return code, out.getvalue(), err.getvalue()


def python(*arguments, check=True, **variables):
    """Run another Python on this tree, with these environment variables."""
    path = os.pathsep.join([str(ROOT), str(ROOT / "tests")])
    environment = os.environ | {"PYTHONPATH": path} | variables
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=environment,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def steps_of(session):
    """The steps that a session runs for its graph's declared inputs."""
    return prepared_of(session).direct.steps


def edited(graph, operators=None, version="1.0", **tensors):
    """The graph with other operators, or with other fields for the named tensors."""
    block = graph._block
    changed = {name: block.tensors[name]._replace(**fields) for name, fields in tensors.items()}
    operators = block.operators if operators is None else tuple(operators)
    return tosa.Graph(
        block._replace(operators=operators, tensors={**block.tensors, **changed}), version
    )


def with_unknown_batch(graph):
    """The graph with an unknown first size in every tensor that is not constant."""
    constants = {one.outputs[0] for one in graph.operators if one.op.name.startswith("CONST")}
    varying = {
        n: t.shape
        for n, t in graph.tensors.items()
        if n not in constants and t.tosa_dtype.name != "SHAPE"
    }
    return edited(
        graph, version=graph.version, **{n: {"shape": (None, *s[1:])} for n, s in varying.items()}
    )

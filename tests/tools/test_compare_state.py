"""What a run leaves in a variable is a result."""

import numpy as np
import pytest

import tosa_api as tosa
from tosa_api import tools

X = np.float32([1, -2])


def keeping(change, name="v", branch=False, initial=(0, 0), version=None):
    """Gives x, whatever it writes."""

    def write(x):
        if change:
            tosa.variable_write(change(x), name)
        return [x]

    def step(x):
        start = initial and np.float32(initial)
        tosa.variable(name, (2,), np.float32, initial_value=start)
        tosa.cond_if(np.array(True), [x], write, lambda x: [x]) if branch else write(x)
        return tosa.identity(x)

    graph = tosa.trace(step, X, output_names=["y"])
    return tosa.load(graph.to_bytes(version=version)) if version else graph


@pytest.mark.parametrize("outputs_only", [False, True])
@pytest.mark.parametrize("branch", [False, True])
@pytest.mark.parametrize(
    "other",
    [
        {"change": tosa.negate},
        {"change": tosa.negate, "name": "w"},
        {"change": lambda x: x},
        {"change": lambda x: np.float32([1, 3])},
        {"change": None},
        {"change": None, "initial": None},
    ],
)
def test_graphs_that_leave_other_state_differ(other, branch, outputs_only):
    graphs = keeping(tosa.abs, branch=branch), keeping(**other, branch=branch)
    for ours, theirs in (graphs, graphs[::-1]):
        found = tools.compare(ours, [X], theirs, outputs_only=outputs_only)
        assert found.first and not found.rewritten
        assert found.layers[-1].op == "VARIABLE_WRITE" and found.layers[-1].differing
        assert "No difference" not in str(found)
        assert not tools.compare(ours, [X], ours, outputs_only=outputs_only).first


def test_the_operator_that_computes_the_state_is_named(tmp_path):
    found = tools.compare(keeping(tosa.abs), [X], keeping(tosa.negate))
    assert found.first.op == "ABS"
    assert found.extract(tmp_path).exists()


def test_equal_state_by_another_route_and_name():
    other = keeping(lambda x: tosa.maximum(x, tosa.negate(x)), "w")
    assert not tools.compare(keeping(tosa.abs), [X], other).first


def test_a_variable_that_one_graph_lacks():
    graphs = keeping(tosa.abs), tosa.trace(tosa.identity, X, output_names=["y"])
    for ours, theirs in (graphs, graphs[::-1]):
        assert "variable" in tools.compare(ours, [X], theirs).first.problem


def test_crossed_variables_differ():
    def graph(*names):
        def step(x):
            for name, change in zip(names, (tosa.abs, tosa.negate), strict=True):
                tosa.variable(name, (2,), np.float32)
                tosa.variable_write(change(x), name)
            return tosa.identity(x)

        return tosa.trace(step, X)

    assert tools.compare(graph("h1", "h2"), [X], graph("h2", "h1")).first


def test_state_in_precise_mode():
    graph = keeping(lambda x: tosa.sub(tosa.add(x, 1e9), 1e9), branch=True)
    assert tools.compare(graph, [X], "precise").first.name == "v"
    assert not tools.compare(keeping(tosa.abs), [X], "precise").first


@pytest.mark.parametrize("version", [None, "1.0", "1.1"])
@pytest.mark.parametrize("outputs_only", [False, True])
def test_dumped_state(version, outputs_only):
    def first(state):
        dump = {"y": X, "v": state}
        return tools.compare(graph, [X], dump, outputs_only=outputs_only).first

    graph = keeping(tosa.abs, version=version)
    assert first(abs(X)) is None
    assert (first(X).name, first(X).differing) == ("v", 1)
    assert "has shape" in first(X[:1]).problem


def test_state_in_files(tmp_path):
    graph = keeping(tosa.abs, "cell/h")
    np.save(tmp_path / "cell_h.npy", abs(X))
    assert [(one.name, one.differing) for one in tools.compare(graph, [X], tmp_path).layers] == [
        ("cell/h", 0)
    ]
    np.save(tmp_path / "y.npy", X)
    (tmp_path / "cell_h.npy").rename(tmp_path / "cell_h.txt")
    assert tools.compare(graph, [X], tmp_path).first.problem.startswith("is not named as a key")

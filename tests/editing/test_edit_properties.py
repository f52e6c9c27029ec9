"""Edits that should change no result, on seeded random graphs."""

import numpy as np
import pytest
from support import arm_run, needs_arm
from support.edit_cases import (
    history,
    locations,
    operators,
    random_network,
    restate,
    runner,
    stateful_network,
    with_locations,
)

import tosa_api as tosa

cases = pytest.mark.parametrize(
    ("make", "seed"), [(make, s) for make in (random_network, stateful_network) for s in range(25)]
)


@cases
def test_a_rule_that_keeps_everything_sees_everything_and_changes_nothing(make, seed):
    graph, seen = with_locations(make(seed)[0]), []
    same = graph.rewrite(lambda operator, *_: seen.append(operator))
    assert seen == [one for one in operators(graph) if not one.op.name.startswith("CONST")]
    assert (same.version, same.to_bytes()) == (graph.version, graph.to_bytes())


@cases
def test_restating_every_operator_keeps_results_names_and_locations(make, seed):
    graph, samples = make(seed)
    graph = with_locations(graph)
    again = graph.rewrite(restate(graph))
    assert history(runner(again), samples) == history(runner(graph), samples)
    assert (locations(again), again.tensors) == (locations(graph), graph.tensors)
    assert [one.op for one in operators(again)] == [one.op for one in operators(graph)]


@cases
def test_a_call_and_a_copy_give_a_sessions_results(make, seed):
    graph, samples = make(seed)
    graph = with_locations(graph)
    expected = history(runner(graph), samples)
    with tosa.variable_scope(), tosa.kernels(("tuned", "reference")[seed % 2]):
        assert history(graph, samples) == expected
    copy = tosa.trace(graph, samples[0])
    assert history(runner(tosa.load(copy.to_bytes())), samples) == expected
    assert locations(copy) == locations(graph)


@pytest.mark.parametrize("seed", range(25))
def test_a_network_cut_anywhere_and_rejoined_gives_the_same(seed):
    graph, (x,) = random_network(seed)
    cut = np.random.default_rng(seed).integers(len(graph.operators) + 1)
    before = [x.name for x in graph.inputs] + [n for o in graph.operators[:cut] for n in o.outputs]
    constants = {one.outputs[0] for one in graph.operators if not one.inputs}
    after = {n for o in graph.operators[cut:] for n in o.inputs} | {t.name for t in graph.outputs}
    crossing = [name for name in before if name in after - constants]
    head, tail = graph.extract(outputs=crossing), graph.extract(inputs=crossing)
    joined = tosa.trace(lambda x: tail(*head(x)), x)
    expected = history(runner(graph), [x])
    if expected != [tosa.UnpredictableError]:  # else a layer that nothing reads may be to blame
        assert history(runner(joined), [x]) == expected
        assert history(lambda x: runner(tail)(*runner(head)(x)), [x]) == expected


@pytest.mark.parametrize("seed", range(40))
def test_a_graph_with_state_cut_and_rejoined_gives_the_same(seed):
    graph, samples = stateful_network(seed)
    head, tail = graph.extract(outputs=["middle"]), graph.extract(inputs=["middle"])
    joined = tosa.trace(lambda x: tail(*head(x)), samples[0])
    assert history(runner(joined), samples) == history(runner(graph), samples)


@pytest.mark.parametrize("seed", range(15))
def test_a_part_gives_what_the_whole_gives_run_after_run(seed):
    graph, samples = stateful_network(seed)
    names = [name for one in graph.operators for name in one.outputs]
    whole = tosa.Session(graph)
    expected = [whole.run([x], names) for x in samples]
    for index, name in enumerate(names):
        part = runner(graph.extract(outputs=[name]))
        for x, results in zip(samples, expected, strict=True):
            np.testing.assert_array_equal(part(x)[0], results[index], strict=True)


@needs_arm
def test_arms_model_runs_restated_copies():
    networks = map(random_network, range(10))
    defined = [
        one for one in networks if history(runner(one[0]), one[1]) != [tosa.UnpredictableError]
    ]
    assert len(defined) > 3
    for graph, (x,) in defined:
        copy = tosa.trace(graph.rewrite(restate(graph)), x)
        for found, expected in zip(arm_run(copy, [x]), runner(graph)(x), strict=True):
            np.testing.assert_array_equal(found, expected)

"""Two graphs pair by structure, so that serial names neither raise nor hide a difference."""

import itertools
import re

import numpy as np
import pytest
from support import SHARED
from support.bulk_support import images, mapped, network, renamed, with_weight_changed

import tosa_api as tosa
from tosa_api import tools
from tosa_api.cli import main
from tosa_api.ir.builder import default_fields
from tosa_api.ir.records import Operator

X = np.int32([[1, -2, 3], [40, 50, -60]])


def numbered(graph, pattern):
    """With every inner tensor named by its place, as exporters do."""
    ports = {one.name for one in (*graph.inputs, *graph.outputs)}
    inner = [(one, n) for one in graph.operators for n in one.outputs if n not in ports]
    counts = {}
    new = {}
    for operator, name in inner:
        stem = pattern.format(op=operator.op.name.lower())
        number = next(counts.setdefault(stem, itertools.count()))
        new[name] = f"{stem}_{number}" if number else stem
    return renamed(graph, new)


@pytest.fixture(params=[None, "layer", "tosa_{op}_default"])
def trace(request):
    def traced(function):
        graph = tosa.trace(function, X)
        return numbered(graph, request.param) if request.param else graph

    return traced


def chain(*steps):
    """Such as `chain("add 1", "abs")`."""

    def function(x):
        for name, *numbers in map(str.split, steps):
            x = getattr(tosa, name)(x, *map(int, numbers))
        return x

    return function


def results(graph):
    return [one.outputs[0] for one in graph.operators if one.inputs]


EQUAL = [
    (chain("add 1", "add 2", "abs"), chain("add 3", "abs")),
    (chain("add 1", "add 2", "add 5"), chain("add 3", "add 5")),
    (chain("add 1", "mul 2", "abs"), chain("mul 2", "add 2", "abs")),
    (chain("mul 2", "abs", "abs", "mul 3"), chain("mul 6", "abs", "abs")),
    (chain("add 1", "add 2", "add 3"), chain("identity", "add 1", "add 2", "add 3")),
    (chain("reverse 1", "abs", "reduce_sum 1"), chain("abs", "reduce_sum 1")),
    (chain("add 1", "sub 2", "mul 3", "abs"), chain("add -1", "mul 3", "abs")),
    (
        lambda x: tosa.add(tosa.mul(x, 2), tosa.mul(x, 3)),
        lambda x: tosa.add(tosa.mul(x, 3), tosa.mul(x, 2)),
    ),
    (
        lambda x: tosa.abs(tosa.sub(x, tosa.mul(x, 3))),
        lambda x: tosa.abs(tosa.sub(tosa.mul(x, 3), x)),
    ),
    (
        lambda x: tosa.reshape(tosa.abs(tosa.reshape(x, (3, 2))), (6,)),
        lambda x: tosa.reshape(tosa.abs(tosa.reshape(x, (1, 2, 3))), (6,)),
    ),
]


@pytest.mark.parametrize("functions", EQUAL)
def test_equal_graphs_do_not_differ(functions, trace):
    for ours, theirs in itertools.permutations(map(trace, functions)):
        found = tools.compare(ours, [X], theirs)
        assert (found.first, found.constants) == (None, ())
        assert found.layers[-1].name == "output_0"


def test_a_rewritten_stretch_is_reported():
    ours, theirs = (tosa.trace(function, X) for function in EQUAL[3])
    found = tools.compare(ours, [X], theirs)
    assert found.to_dict()["rewritten"] == [results(ours)[0], results(ours)[2]]
    assert "Computed in another way" in str(found)


STEPS = ["add 1", "mul 3", "add 1", "sub 7", "mul 3", "add 4"]


@pytest.mark.parametrize("end", [[], ["mul 0"]], ids=["seen", "masked"])
@pytest.mark.parametrize("inserted", [None, *range(len(STEPS))])
@pytest.mark.parametrize("changed", range(len(STEPS) - 1))
def test_a_changed_constant_is_found_beside_an_inserted_operator(changed, inserted, end, trace):
    steps = [step + "1" * (index == changed) for index, step in enumerate(STEPS)]
    if inserted is not None:
        steps.insert(inserted, "identity")
    ours, theirs = trace(chain(*STEPS, *end)), trace(chain(*steps, *end))
    name = results(ours)[changed]
    key = results(theirs)[changed + (inserted is not None and inserted <= changed)]
    found = tools.compare(ours, [X], theirs)
    assert (found.first.name, found.first.key, len(found.constants)) == (name, key, 1)
    assert tools.compare(theirs, [X], ours).first.name == key


@pytest.mark.parametrize(
    ("steps", "index"),
    [
        (["add 1", "mul 3", "sub 1", "sub 7", "mul 3", "add 4"], 2),
        (["add 1", "mul 3", "add 1", "negate", "sub 7", "mul 3", "add 4"], 3),
        (["add 3", "sub 2", "mul 5", "add 1", "sub 7", "mul 3", "add 4"], 1),
        (["add 3", "add -2", "mul 3", "add 1", "sub 8", "mul 3", "add 4"], 3),
    ],
)
def test_a_changed_operator_is_found(steps, index, trace):
    ours = trace(chain(*STEPS))
    assert tools.compare(ours, [X], trace(chain(*steps))).first.name == results(ours)[index]


def test_a_masked_change_is_found_though_an_idle_operator_has_moved(trace):
    ours = trace(chain("add 2", "sub 2", "add 2", "abs", "identity", "sub 3", "mul 0"))
    theirs = trace(chain("identity", "add 2", "sub 2", "add 3", "abs", "sub 3", "mul 0"))
    assert tools.compare(ours, [X], theirs).first.name == results(ours)[2]


def test_one_of_two_repeated_expressions_is_changed(trace):
    ours = trace(lambda x: tosa.mul(tosa.add(x, 1), tosa.add(x, 1)))
    theirs = trace(lambda x: tosa.mul(tosa.add(x, 2), tosa.add(x, 1)))
    assert tools.compare(ours, [X], theirs).first.name == results(ours)[0]


def test_a_change_inside_a_branch_is_found():
    def graph(number):
        def function(x):
            branches = (lambda x: [tosa.add(x, number)]), (lambda x: [tosa.negate(x)])
            return tosa.abs(*tosa.cond_if(np.array(True), [x], *branches))

        return tosa.trace(function, X)

    assert tools.compare(graph(1), [X], graph(2)).first.op == "COND_IF"
    assert tools.compare(graph(1), [X], graph(1)).first is None


@pytest.mark.parametrize("outputs_only", [False, True])
@pytest.mark.parametrize(
    ("other", "reason"),
    [
        (lambda y: (y, tosa.abs(y)), "outputs, but the graph has"),
        (lambda y: (tosa.abs(y), y), "outputs, but the graph has"),
        (lambda y: tosa.reshape(y, (6,)), "has shape"),
        (lambda y: tosa.reshape(y, (1, 2, 3)), "has shape"),
        (lambda y: tosa.slice(y, (0, 0), (1, 3)), "has shape"),
        (lambda y: tosa.cast(y, np.float32), "is (float32|int32), but"),
        (lambda y: tosa.cast(y, np.int16), "is (int16|int32), but"),
    ],
)
def test_other_outputs_fail(other, reason, outputs_only, tmp_path):
    same = chain("add 1", "abs")
    tosa.trace(same, X).save(first := tmp_path / "a.tosa")
    tosa.trace(lambda x: other(same(x)), X).save(second := tmp_path / "b.tosa")
    np.save(tmp_path / "x.npy", X)
    for ours, theirs in ((first, second), (second, first)):
        found = tools.compare(ours, [X], theirs, outputs_only=outputs_only)
        assert re.search(reason, found.first.problem)
        assert found.to_dict()["first"] == found.first.name
        assert re.search(reason, str(found).splitlines()[-1])
        words = ["compare", str(ours), str(tmp_path / "x.npy"), "--against", str(theirs)]
        assert main(words + ["--outputs-only"] * outputs_only) == 1


def test_a_signed_output_is_not_an_unsigned_one():
    x = np.int8([-56])
    unsigned = tosa.trace(lambda x: tosa.rescale(x, 1 << 30, 30, np.uint8, input_zp=-128), x)
    same_bits = tosa.trace(lambda x: tosa.bitwise_xor(x, -128), x)
    assert "is int8, but" in tools.compare(unsigned, [x], same_bits).first.problem


def test_floats_of_two_widths_are_compared():
    x = np.float32([0.1])
    ours, theirs = (tosa.trace(f, x) for f in (tosa.abs, lambda x: tosa.cast(x, np.float16)))
    assert tools.compare(ours, [x], theirs).first.problem is None
    assert tools.compare(ours, [x], theirs, rtol=1e-3).first is None


def test_outputs_pair_by_name_unless_that_is_an_accident():
    def graph(numbers, names):
        return tosa.trace(lambda x: [tosa.add(x, n) for n in numbers], X, output_names=names)

    def agree(first, second):
        return tools.compare(graph((1, 2), first), [X], graph(*second)).first is None

    assert agree(["low", "high"], ((2, 1), ["high", "low"]))
    assert not agree(["low", "high"], ((1, 2), ["high", "low"]))
    assert agree(["t_1", "t_2"], ((1, 2), ["t_2", "t_3"]))
    assert not agree(["t_1", "t_2"], ((1, 2), ["t_2", "t_1"]))
    assert agree(["add_1", "add_2"], ((1, 2), ["add_2", "add_3"]))
    assert agree(["t_1", "t_2"], ((2, 1), ["t_2", "t_1"]))
    assert not agree(None, ((2, 1), None))


NAMES = [
    *(["p3", "p4"], ["out_0", "out_1"], ["output_0", "output_1"], ["add_1", "abs_2"]),
    *(["absolute", "added"], ["0", "1"]),
]


@pytest.mark.parametrize("outputs_only", [False, True])
@pytest.mark.parametrize("names", NAMES)
def test_outputs_with_the_same_names_pair_by_them(names, outputs_only):
    def first(function, names):
        theirs = tosa.trace(function, X, output_names=names)
        return tools.compare(ours, [X], theirs, outputs_only=outputs_only).first

    def both(x):
        return [tosa.abs(x), tosa.add(x, 7)]

    def reordered(x):
        return [tosa.add(tosa.add(x, 3), 4), tosa.maximum(x, tosa.negate(x))]

    ours = tosa.trace(both, X, output_names=names)
    assert first(both, names[::-1]).name in names
    assert first(reordered, names[::-1]) is None
    assert first(reordered, names).name in names


@pytest.mark.parametrize(
    ("names", "keys"),
    [
        ("p3 p4 box", "p4 p3 boxes"),
        ("p3 p4 p5", "p4 p5 p6"),
        ("scale_1 scale_2 box", "scale_2 scale_3 box"),
        ("t_1 t_2 box", "t_2 t_1 boxes"),
    ],
)
def test_a_shared_name_holds_beside_renamed_ports(names, keys):
    def outputs(names):
        return tosa.trace(lambda x: [tosa.add(x, n) for n in range(3)], X, output_names=names)

    def inputs(names):
        return tosa.trace(lambda *xs: tosa.concat(xs, 0), X, X, X, names=names)

    names, keys = names.split(), keys.split()
    assert tools.compare(outputs(names), [X], outputs(keys)).first
    assert tools.compare(inputs(names), [X, X + 1, X + 2], inputs(keys)).first


@pytest.mark.parametrize("last", ["mask", "attention"])
def test_inputs_in_another_order(last):
    ours = tosa.trace(lambda *xs: tosa.concat(xs, 0), X, X, X, names=["x1", "x2", "mask"])
    theirs = tosa.trace(
        lambda b, a, c: tosa.concat([a, b, c], 0), X, X, X, names=["x2", "x1", last]
    )
    assert tools.compare(ours, [X, X + 1, X + 2], theirs).first is None


def test_an_output_that_is_listed_twice_counts_twice():
    def listing(*outputs):
        graph = tosa.trace(lambda x: [tosa.abs(x), tosa.negate(x)], X, output_names=["p", "q"])
        return tosa.Graph(graph._block._replace(outputs=outputs), graph.version)

    assert tools.compare(listing(*"ppq"), [X], listing(*"pqq")).first
    assert tools.compare(listing(*"ppq"), [X], listing(*"pqp")).first is None


def test_outputs_only():
    ours, theirs = (tosa.trace(chain(f"add {a}", f"add {3 - a}"), X) for a in (1, 2))
    assert tools.compare(ours, [X], theirs).first.name == results(ours)[0]
    for against in (theirs, "precise"):
        found = tools.compare(ours, [X], against, outputs_only=True)
        assert [(one.name, one.differing) for one in found.layers] == [("output_0", 0)]
        assert (found.constants, found.unpaired, found.unchecked) == ((), {}, ())


def located(function, *locations):
    graph = tosa.trace(function, X)
    where = dict(zip(results(graph), locations, strict=True))
    return mapped(graph, lambda one: one._replace(location=where.get(one.outputs[0])))


def test_a_location_or_a_chosen_name_pairs_whatever_follows():
    ours, theirs = located(EQUAL[3][0], *"abcd"), located(EQUAL[3][1], *"abc")
    assert tools.compare(ours, [X], theirs).first.location == "a"
    ours, theirs = (tosa.trace(function, X) for function in EQUAL[3])
    ours, theirs = (renamed(graph, {results(graph)[0]: "scaled"}) for graph in (ours, theirs))
    assert tools.compare(ours, [X], theirs).first.name == "scaled"


def test_an_activation_that_only_one_graph_fuses():
    function = chain("add 1", "maximum 0", "mul 2")
    apart = located(function, "sum", "relu", "end")
    for location in ("sum", 'loc(fused["sum", "relu"])'):
        fused = located(function, "sum", location, "end")
        assert tools.compare(fused, [X], apart).first is None
        assert tools.compare(apart, [X], fused).first is None
    dropped = located(chain("add 1", "mul 0"), "sum", "end")
    fused = located(chain("add 1", "maximum 0", "mul 0"), "sum", "sum", "end")
    assert tools.compare(fused, [X], dropped).first.op == "MAXIMUM"


def with_identity(graph, name):
    """With an IDENTITY after this tensor."""
    block, copy, operators = graph._block, f"{name}_copy", []
    for one in block.operators:
        operators.append(one._replace(inputs=tuple(copy if n == name else n for n in one.inputs)))
        if name in one.outputs:
            operators.append(
                Operator(tosa.Op.IDENTITY, (name,), (copy,), default_fields(tosa.Op.IDENTITY))
            )
    tensors = {**block.tensors, copy: block.tensors[name]._replace(name=copy)}
    return tosa.Graph(block._replace(operators=tuple(operators), tensors=tensors), graph.version)


@pytest.mark.parametrize(
    "name", [None, "tiny_resnet8_int8", "tiny_kws_int8", "et_mobilenetv2_int8", "et_minilm2_int8"]
)
def test_a_renumbered_network(name):
    if name is None:
        graph = mapped(network(), lambda one: one._replace(location=None))
        (x,) = images(graph, 1)
    elif (folder := SHARED / "models" / name).exists():
        graph, x = tosa.load(folder / "model.tosa"), np.load(folder / "input_0.npy")
    else:
        pytest.skip("needs the networks")
    graph = numbered(graph, "layer")
    weights = {one.outputs[0] for one in graph.operators if one.op is tosa.Op.CONST}
    layers = [o for o in graph.operators if o.op is tosa.Op.CONV2D and o.inputs[1] in weights]
    layer = layers[len(layers) // 2]
    longer = with_identity(graph, layers[0].outputs[0])
    found = tools.compare(graph, [x], numbered(longer, "layer"))
    assert (found.first, found.constants, found.unchecked) == (None, (), ())
    found = tools.compare(graph, [x], numbered(with_weight_changed(longer, layer), "layer"))
    assert found.first.name == layer.outputs[0]
    assert [one.name for one in found.constants] == [layer.inputs[1]]

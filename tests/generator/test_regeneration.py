"""One copy of the built tree gains private operators, then a schema bump, by edits of YAML alone.

Each stage recompiles only the modules that are made of generated code, without optimisation.
"""

import json
import re
import subprocess

import numpy as np
import pytest
from codegen.differences import newest
from codegen.fbs import read_schema
from support import ROOT, c_calls
from support.rebuilding import rebuild, run_in
from support.spec_calls import SPEC
from support.spec_copies import (
    NEXT_VERSION,
    arm_file,
    changed,
    copy_tree,
    derived_schema,
    generate,
    successor,
)

import tosa_api as tosa

NEXT = successor(newest(SPEC).name)
GUIDE = (ROOT / "docs/spec.md").read_text(encoding="utf-8")
#: The guide's three entries, and the kernel's files by their paths.
ELEMENTWISE, COMPOSITE, WITH_A_KERNEL = re.findall(r"```yaml\n(.*?)```", GUIDE, re.S)
KERNEL_FILES = dict(re.findall(r"```cython\n# (\S+)\n(.*?)```", GUIDE, re.S))
#: Compiled against today's header, and run after the bump.
OLD_CALLER = """
#include "tosa_api.h"
int subtract(int32_t *a, int32_t *b) {
    int64_t shape[] = {3};
    tosa_tensor_t x = tosa_tensor(TOSA_INT32, 1, shape, a, 12);
    tosa_tensor_t y = tosa_tensor(TOSA_INT32, 1, shape, b, 12);
    tosa_sub_attr_t attr = tosa_sub_attr();
    return tosa_run_sub(&x, &y, &attr, &x, NULL);
}
"""
OWN_CONVOLUTION = """\
  OWN_CONV:
    <<: *convolution_2d
    doc: A convolution under another name.
    inputs:
      input: {type: In, shape: [N, IH, IW, IC]}
      weight: {type: Weight, shape: [OC, KH, KW, IC], early: true}
      bias: *conv_bias
      <<: *conv_zero_points
    let: *conv_spans
    kernel: {name: conv, <<: *conv_2d_args}
"""
RELEASED_ENTRIES = "".join(
    (ROOT / "tests/released/0.1.0" / name).read_text(encoding="utf-8")
    for name in ("twin_entries.yaml", "kernel_entries.yaml")
)
BODIES = (ROOT / "tests/generator/bodies.yaml").read_text(encoding="utf-8")
#: The entries of docs/folds.md, and more.
FOLDS = "".join(re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/folds.md").read_text("utf-8"), re.S))
FOLDS += (ROOT / "tests/generator/folds.yaml").read_text(encoding="utf-8")
MEANING = """\
inputs: {input1: {type: T}, input2: {type: T}}
    outputs: {output: {type: T}}
    types: [{T: int32}]
    scalar: abs(input1 - input2) * factor"""


def missing(entry):
    """Nothing, if someone who followed the guide has added the entry already."""
    return "" if entry.split(":")[0].strip() in tosa.Op.__members__ else entry


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    tree = copy_tree(tmp_path_factory.mktemp("tree"), built=True)
    with (tree / "api_spec.yaml").open("a", encoding="utf-8") as spec:
        spec.write(missing(ELEMENTWISE) + missing(COMPOSITE) + OWN_CONVOLUTION)
        spec.write(RELEASED_ENTRIES + BODIES + FOLDS)
    rebuild(tree)
    run_in(
        tree,
        """
        def network(a, b, x):
            return tosa.squared_difference(a, b, gain=2), tosa.silu(x)
        tosa.trace(network, a, b, x).save("private.tosa")
        """,
    )
    return tree


RUNS_THE_SAVED_FILE = """
    squares, activated = tosa.Session("private.tosa").run([a, b, x])
    assert_array_equal(squares, np.int32([18, 0, 32]), strict=True)
    assert_allclose(activated, silu, rtol=1e-6)
    assert tosa.Op.SQUARED_DIFFERENCE in [one.op for one in tosa.load("private.tosa").operators]
"""


def test_new_operators_run_eagerly_and_through_apply(extended):
    run_in(
        extended,
        """
        from tosa_api.attributes import SquaredDifferenceAttribute
        for kernels in ("tuned", "reference"):
            with tosa.kernels(kernels):
                assert_array_equal(tosa.squared_difference(a, b), np.int32([9, 0, 16]), strict=True)
                assert_allclose(tosa.silu(x), silu, rtol=1e-6)
        (y,) = tosa.apply(tosa.Op.SQUARED_DIFFERENCE, [a, b], SquaredDifferenceAttribute(gain=3))
        assert y.tolist() == [27, 0, 48]
        assert_allclose(tosa.apply(tosa.Op.SILU, [x])[0], silu, rtol=1e-6)
        with pytest.raises(tosa.UnpredictableError, match="they differ too much"):
            tosa.squared_difference(a, 2000)
        with pytest.raises(tosa.ValidationError, match="SILU: in SIGMOID"):
            tosa.silu(a)
        """,
    )


def test_an_entry_with_the_conv_kernel_is_fused_costed_and_profiled_like_conv2d(extended):
    run_in(
        extended,
        """
        image = np.arange(-50, 50).astype(np.int8).reshape(1, 5, 5, 4)
        weight, bias = np.ones((8, 3, 3, 4), np.int8), np.int32([7])
        found = []
        for conv in (tosa.conv2d, tosa.own_conv):
            def layer(x):
                return tosa.clamp(tosa.rescale(conv(x, weight, bias), 1 << 30, 34, np.int8), 0, 50)
            graph = tosa.trace(layer, image)
            (step,) = tosa.tools.profile(graph, runs=1).steps
            assert step.operators == (conv.__name__.upper(), "RESCALE", "CLAMP")
            assert step.macs == tosa.tools.inspect(graph).macs == 9 * 8 * 36
            found.append((step.kernel, tosa.Session(graph).run([image])[0].tolist()))
        assert found[0] == found[1]
        """,
    )


def test_new_operators_are_traced_saved_and_loaded(extended):
    run_in(extended, RUNS_THE_SAVED_FILE)


def test_a_released_file_with_private_operators_opens(extended):
    released = repr(str(ROOT / "tests/released/0.1.0/private.tosa"))
    run_in(extended, RUNS_THE_SAVED_FILE.replace('"private.tosa"', released))


def test_entries_written_for_the_release_run(extended):
    run_in(
        extended,
        """
        import released_entries
        released_entries.check_twins_on_the_examples()
        released_entries.check_twins_of_reductions_and_pools()
        released_entries.check_twins_that_move_data()
        released_entries.check_own_entries_against_numpy()
        """,
    )


def test_bodies_decide_repeat_and_fail_cleanly(extended):
    run_in(
        extended,
        """
        import bodies
        bodies.check_comprehensions()
        bodies.check_conditions_on_every_form_of_a_value()
        bodies.check_unknown_sizes()
        bodies.check_many_outputs()
        bodies.check_faults()
        """,
    )


@pytest.mark.parametrize(
    "check",
    ["the_guides_entries", "scans", "reductions", "searches", "windows", "maps", "faults"],
)
def test_folds_and_maps(extended, check):
    run_in(extended, f"import folds; folds.check_{check}()")


def test_new_operators_get_tests_and_verdicts(extended):
    run_in(extended, "import own_tests; own_tests.check_suites(); own_tests.check_verdicts()")


def test_new_operators_run_from_c(extended):
    run_in(
        extended,
        """
        from support.c_calls import attributes, context, output, run, tensor, values
        op, y, z = tosa.Op.SQUARED_DIFFERENCE, output(), output()
        assert run(op, [tensor(a), tensor(b)], attributes(op, gain=2), [y], None) == 0
        assert values(y).tolist() == [18, 0, 32]
        assert run(tosa.Op.SILU, [tensor(x)], None, [z], None) == 0
        assert_allclose(values(z), silu, rtol=1e-6)
        shapeless, deep, z = tensor(x), tensor(x.reshape(1, 1, 1, 1, 1, 1, 3)), output()
        shapeless.data = None
        assert run(tosa.Op.SILU, [shapeless], None, [z], context(validate_only=1)) == 0
        assert (z.dtype, z.shape[: z.rank]) == (tosa.DType.FP32, [3])
        assert run(tosa.Op.SILU, [deep], None, [output()], context("8K")) == 2
        """,
    )


def write_with_flatc(tree, schema, name, op, table, fields):
    """A graph of one operator on two int32 vectors, under the new version's numbers."""
    operator = {"op": op, "attribute_type": table, "attribute": fields}
    ports = {"inputs": ["a", "b"], "outputs": ["y"]}
    tensors = [{"name": one, "shape": [3], "type": "INT32"} for one in "aby"]
    block = {"name": "main", "operators": [operator | ports], "tensors": tensors, **ports}
    major, minor = map(int, NEXT.split("."))
    version = {"_major": major, "_minor": minor, "_patch": 0}
    graph = {"version": version, "regions": [{"name": "main", "blocks": [block]}]}
    (tree / f"{name}.json").write_text(json.dumps(graph))
    subprocess.run([arm_file("flatc"), "-b", schema, f"{name}.json"], cwd=tree, check=True)


def test_a_schema_bump(extended):
    """It changes the copy, so it comes last. The guide's kernel shares its build."""
    tree, schema = extended, derived_schema(extended, *NEXT_VERSION)
    pair = [np.int32([0, 0, 0]), np.int32([0, 0, 0])]
    for version in ("0.80", "1.0"):
        tosa.trace(tosa.sub, *pair).save(tree / f"old-{version}.tosa", version=version)
    write_with_flatc(tree, schema, "plain", "TRIAL_DIFF", "TrialDiffAttribute", {})
    write_with_flatc(tree, schema, "scaled", "TRIAL_DIFF", "TrialDiffAttribute", {"factor": 10})
    write_with_flatc(tree, schema, "moved", "SUB", "SubAttribute", {})
    write_with_flatc(tree, schema, "unstated", "SUB", "SubAttribute", {"trial_flag": True})
    (tree / "caller.c").write_text(OLD_CALLER)
    c_calls.compile_shared(tree / "caller.c", "-o", tree / "caller.so")

    assert generate(tree, "--schema", schema).returncode == 1
    done = generate(tree, "--schema", schema, "--update", "--as", NEXT)
    assert done.returncode == 0 and "operator TRIAL_DIFF: state its" in done.stdout, done.stderr
    spec = tree / "api_spec.yaml"
    stated = changed(
        spec.read_text("utf-8"),
        (r"(  TRIAL_DIFF:\n(?:    .*\n)*?    )unsupported: .*", rf"\1{MEANING}"),
        (re.escape(RELEASED_ENTRIES), ""),  # compiling them once is enough
        (re.escape(FOLDS), ""),
    )
    spec.write_text(stated + missing(WITH_A_KERNEL), "utf-8")
    for path, text in KERNEL_FILES.items():
        (tree / path).write_text(text, "utf-8")
    rebuild(tree, "core/reference/rotate")
    assert generate(tree, "--schema", schema).returncode == 0

    run_in(tree, RUNS_THE_SAVED_FILE)
    code = read_schema(schema).enums["DType"]["TRIAL4"]
    run_in(tree, f"assert tosa.dtypes.from_code({code}, {NEXT!r}) is tosa.DType.TRIAL4")
    run_in(
        tree,
        """
        def result(source):
            return tosa.Session(source).run([a, b])[0].tolist()
        assert result("plain.tosa") == [3, 0, 4]
        assert result("scaled.tosa") == [30, 0, 40]
        for name in ("moved", "old-0.80", "old-1.0"):
            assert result(f"{name}.tosa") == [-3, 0, -4]
        assert tosa.sub(a, b).tolist() == [-3, 0, -4]
        with pytest.raises(tosa.UnsupportedError, match="trial_flag=True"):
            result("unstated.tosa")
        doubled = tosa.trace(lambda a, b: tosa.trial_diff(a, b, factor=2), a, b)
        assert result(doubled.to_bytes()) == [6, 0, 8]
        assert result(tosa.load("moved.tosa").to_bytes(version="1.0")) == [-3, 0, -4]
        assert tosa.rotate(a, 1).tolist() == [5, -2, 1]

        import ctypes
        assert ctypes.CDLL("./caller.so").subtract(a.ctypes, b.ctypes) == 0
        assert a.tolist() == [-3, 0, -4]
        """,
    )

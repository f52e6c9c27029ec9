"""One copy of the built tree follows a vendor's schema by the manual, and then Arm's next."""

import pickle
import re
import shutil

import numpy as np
import pytest
from support import ROOT, acme, file_checks
from support.rebuilding import rebuild, run_in
from support.spec_copies import SPEC_TEXT, changed, copy_tree, derived_schema, draft, generate

import tosa_api as tosa

NEW_ROWS = [
    (
        rf"(  {name}:\n(?:    .*\n)*?)(    wire)",
        rf'\1    more_types: [{{{row}, since: "1.1-acme"}}]\n\2',
    )
    for name, row in {
        "ABS": "T: int8",
        "AVG_POOL2D": "T: int32, Acc: int32",
        "MATMUL": "TA: [int8, int64], TB: [int16, int32], Out: int32",
        "RESCALE": "In: int32, Out: int4",
    }.items()
]


def stated_meanings(text):
    manual = (ROOT / "docs/vendor-schema.md").read_text(encoding="utf-8")
    meanings = dict(re.findall(r"```yaml\n    # (\w+)\n(.*?)```", manual, re.S)) | acme.MEANINGS
    for name, meaning in meanings.items():
        text = changed(
            text, (rf"(  {name}:\n(?:    .*\n)*?)    unsupported: .*\n", rf"\1{meaning}")
        )
    return changed(text, *NEW_ROWS)


def apply_the_manuals_diff(tree):
    manual = (ROOT / "docs/schema-bump.md").read_text(encoding="utf-8")
    (diff,) = re.findall(r"```diff\n(.*?)```", manual, re.S)
    for name, hunk in re.findall(r"--- (\S+)\n((?:(?!---).*\n)+)", diff):
        old, new = (
            "\n".join(line[1:] for line in hunk.splitlines() if line[0] != other) for other in "+-"
        )
        text = (tree / name).read_text(encoding="utf-8")
        assert text.count(old) == 1, old
        (tree / name).write_text(text.replace(old, new), encoding="utf-8")


def follow(tree, name, version, pairs):
    schema = derived_schema(tree, *pairs).rename(tree / name)
    assert generate(tree, "--schema", schema).returncode == 1
    done = generate(tree, "--schema", schema, "--update", "--as", version)
    assert done.returncode == 0, done.stderr


def store_what_a_standard_build_makes(tree):
    import vendor_checks

    graph = tosa.trace(vendor_checks.convolved, vendor_checks.IMAGE[..., :1])
    for version in ("1.0", "1.1"):
        graph.save(tree / f"standard-{version}.tosa", version)
    (tree / "graph.pickle").write_bytes(pickle.dumps(graph))
    shutil.copy(ROOT / "tests/released/0.1.0/graph-loaded.pickle", tree / "released.pickle")


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    if (draft().text, list(draft().spec.versions)[-1]) != (SPEC_TEXT, "1.1"):
        pytest.skip("the manual's fork starts from TOSA 1.1, and this spec has moved on")
    tree = copy_tree(tmp_path_factory.mktemp("acme"), built=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "tests/generator")
        store_what_a_standard_build_makes(tree)
    follow(tree, "acme.fbs", "1.1-acme", acme.FORK)
    spec = tree / "api_spec.yaml"
    spec.write_text(stated_meanings(spec.read_text(encoding="utf-8")), encoding="utf-8")
    apply_the_manuals_diff(tree)
    follow(tree, "arm.fbs", "1.2", acme.ARMS_NEXT)
    follow(tree, "merged.fbs", "1.2-acme", acme.MERGED)
    rebuild(tree, "core/reference/elementwise")
    check(tree, "save_files_of_the_fork")
    return tree


def check(tree, name):
    run_in(tree, f"import vendor_checks; vendor_checks.{name}()")


@pytest.mark.parametrize(
    "name",
    [
        "rescale",
        "new_type_rows",
        "validate_names_the_fork",
        "what_has_no_meaning_yet",
        "fields_of_every_type",
        "composites_in_files",
        "composites_are_named",
        "following_arm",
    ],
)
def test_the_forks_build(tree, name):
    check(tree, f"check_{name}")


def test_what_uses_nothing_of_the_fork_is_standard(tree):
    check(tree, "check_standard_files")
    ours, theirs = (pickle.loads((tree / f"{n}.pickle").read_bytes()) for n in ("graph", "plain"))
    assert theirs.operators == ours.operators


@pytest.mark.parametrize("name", ["field", "value", "operator", "row"])
def test_standard_readers_refuse_what_uses_the_fork(tree, name):
    data = (tree / f"fork-{name}.tosa").read_bytes()
    with pytest.raises(tosa.FormatError, match=r"a vendor's version, '1\.1-acme'"):
        tosa.load(data)
    with pytest.raises((tosa.FormatError, tosa.ValidationError)):
        tosa.Session(tree / f"unmarked-{name}.tosa")
    with pytest.raises(tosa.FormatError, match="this build's spec lacks"):
        pickle.loads((tree / f"fork-{name}.pickle").read_bytes())


def test_arms_model_refuses_a_field_that_it_would_pass_over(tree):
    x = np.int32([1, 3, 5, -1, -3, -1000])
    standard = tosa.trace(lambda x: tosa.rescale(x, 1 << 30, 31, np.int8), x)
    marked, unmarked = ((tree / f"{one}-field.tosa").read_bytes() for one in ("fork", "unmarked"))
    assert file_checks.arm_results(unmarked, [x], standard)[0].min() == -128
    with pytest.raises(AssertionError, match="Error loading TOSA flatbuffer"):
        file_checks.arm_results(marked, [x], standard)

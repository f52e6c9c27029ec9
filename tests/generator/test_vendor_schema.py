"""`--as 1.1-acme`, and following Arm afterwards. test_vendor_build.py builds such a spec."""

import pytest
from codegen.differences import differences, nearest
from codegen.fbs import read_schema
from codegen.load import load_spec
from codegen.render import render
from codegen.source import SpecError
from support import ROOT
from support.spec_copies import (
    NEXT_VERSION,
    appended,
    arm_file,
    changed,
    contents,
    copy_tree,
    declared,
    derived_schema,
    draft,
    field,
    generate,
    successor,
    update,
)


def operator(name, code="", tag="", fields=""):
    table = f"{name.title().replace('_', '')}Attribute"
    return (
        appended("Op", name + code),
        appended("Attribute", table + tag),
        declared(f"table {table} {{ {fields} }}"),
    )


#: The vendor numbers these after Arm's, and so does Arm's next release.
OURS = (
    *operator("TRIAL_OURS"),
    appended("DType", "TRIAL_OURS4"),
    appended("RoundingMode", "TRIAL_EVEN"),
    field("RescaleAttribute", "trial_ours: bool;"),
)
ARMS = (
    *operator("TRIAL_ARMS"),
    appended("DType", "TRIAL_ARMS4"),
    appended("RoundingMode", "TRIAL_ODD"),
    field("RescaleAttribute", "trial_arms: int;"),
)


@pytest.fixture
def fork():
    return f"{draft().name}-trial"


@pytest.fixture(scope="module")
def forked(tmp_path_factory):
    name = f"{draft().name}-trial"
    return update(tmp_path_factory.mktemp("fork"), name, *OURS, text=draft().text)


def ids(spec, op, dtype, member):
    return spec.ops[op].id, spec.dtypes[dtype].id, spec.enums["RoundingMode"].ids[member]


def last_slot(spec, version):
    return spec.ops["RESCALE"].layouts[version].slots[-1].name


@pytest.mark.parametrize(
    ("code", "tag", "expected"),
    [(" = 200", " = 200", (200, 200)), (" = 70000", " = 255", (70000, 255)), (" = 200", "", None)],
)
def test_codes_may_have_gaps_and_tables_other_tags(tmp_path, fork, code, tag, expected):
    pairs = (*operator("TRIAL_A", code, tag), appended("DType", "TRIAL4 = 90, TRIAL5"))
    version = update(tmp_path, fork, *pairs, text=draft().text).spec.versions[fork]
    next_tag = max(draft().spec.versions[draft().name].tags.values()) + 1
    assert (version.op_codes["TRIAL_A"], version.tags["TRIAL_A"]) == (expected or (200, next_tag))
    assert (version.dtype_codes["trial4"], version.dtype_codes["trial5"]) == (90, 91)


def test_a_fork_leaves_tosas_versions_as_they_are(tmp_path, fork, forked):
    old, spec = draft().spec, forked.spec
    for name, version in old.versions.items():
        assert spec.versions[name].op_codes == version.op_codes
        assert spec.versions[name].enums == version.enums
        assert all(spec.ops[op].layouts[name] == old.ops[op].layouts[name] for op in version.ops)
    assert differences(spec, read_schema(arm_file("tosa.fbs"))) == []
    ours = read_schema(derived_schema(tmp_path, *OURS))
    assert (nearest(spec, ours).name, differences(spec, ours)) == (fork, [])
    assert update(tmp_path, fork, *OURS, text=forked.text).text == forked.text


def test_a_fork_grows(tmp_path, fork, forked):
    more = (
        *operator("TRIAL_MORE", " = 250", " = 240"),
        appended("RoundingMode", "TRIAL_MORE_MODE"),
    )
    more += (field("RescaleAttribute", "trial_more: double = -inf;"),)
    spec = update(tmp_path, fork, *OURS, *more, text=forked.text).spec
    assert list(spec.versions) == list(forked.spec.versions)
    assert (spec.versions[fork].op_codes["TRIAL_MORE"], last_slot(spec, fork)) == (
        250,
        "trial_more",
    )
    compile(
        render(spec, ROOT)[next(p for p in render(spec, ROOT) if p.name == "wire.py")], "", "exec"
    )


def test_arms_next_release_gets_the_ids_that_it_has_without_the_fork(tmp_path, fork, forked):
    following = successor(draft().name)
    alone = update(tmp_path, following, *ARMS, text=draft().text).spec
    after = update(tmp_path, following, *ARMS, text=forked.text)
    spec, arms, ours = (
        after.spec,
        ("TRIAL_ARMS", "trial_arms4", "TRIAL_ODD"),
        ("TRIAL_OURS", "trial_ours4", "TRIAL_EVEN"),
    )
    assert ids(spec, *arms) == ids(alone, *arms)
    assert ids(spec, *ours) == ids(forked.spec, *ours)
    assert spec.versions[following].op_codes == alone.versions[following].op_codes
    assert (last_slot(spec, fork), last_slot(spec, following)) == ("trial_ours", "trial_arms")

    merged = update(tmp_path, f"{following}-trial", *ARMS, *OURS, text=after.text)
    assert merged.tasks == []
    assert ids(merged.spec, *ours) == ids(forked.spec, *ours)
    codes = [
        merged.spec.versions[f"{one}-trial"].op_codes["TRIAL_OURS"]
        for one in (draft().name, following)
    ]
    assert codes[1] == codes[0] + 1


def test_a_draft_that_takes_the_forks_numbers_leaves_the_fork_its_meaning(tmp_path, fork, forked):
    after = update(tmp_path, draft().name, *ARMS, text=forked.text)
    was, now = forked.spec.versions[fork], after.spec.versions[fork]
    assert (now.op_codes, now.dtype_codes, now.enums) == (was.op_codes, was.dtype_codes, was.enums)
    assert last_slot(after.spec, fork) == "trial_ours"
    (warning,) = [task for task in after.tasks if task.startswith(f"version {fork}:")]
    assert "TRIAL_ARMS, TRIAL_ARMS4, RoundingMode.TRIAL_ODD, RESCALE.trial_arms" in warning
    with pytest.raises(SpecError, match=f"existing {fork} files would be misread"):
        update(tmp_path, fork, *ARMS, *OURS, text=after.text)
    merged = update(tmp_path, f"{fork}2", *ARMS, *OURS, text=after.text).spec
    assert last_slot(merged, f"{fork}2") == "trial_ours"


def test_a_name_that_arm_takes_too_stops_the_update_until_it_is_changed(tmp_path, fork, forked):
    following = successor(draft().name)
    with pytest.raises(SpecError) as refusal:
        update(tmp_path, following, *OURS, text=forked.text)
    for name in ("operator TRIAL_OURS", "RESCALE.trial_ours", "TRIAL_OURS4", "Mode.TRIAL_EVEN"):
        assert name in str(refusal.value)
    renamed = forked.text
    for name in ("TRIAL_OURS", "trial_ours", "TRIAL_EVEN", "TrialOurs"):
        renamed = renamed.replace(name, f"{name}2")
    spec = update(tmp_path, following, *OURS, text=renamed).spec
    assert spec.ops["TRIAL_OURS2"].id == forked.spec.ops["TRIAL_OURS"].id
    assert spec.ops["TRIAL_OURS"].id < 1 << 30


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        (NEXT_VERSION, "renumbers operator ARITHMETIC_RIGHT_SHIFT, so existing"),
        ([("round: bool;", "first: bool; round: bool;")], "changes the fields of Arithmetic"),
        ([("round: bool;", "round: bool = true;")], "may only add"),
        ([("INEXACT_ROUND,", "TRIAL_EVEN, INEXACT_ROUND,")], "renumbers RoundingMode.INEXACT"),
        ([("ResizeMode:uint32", "ResizeMode:ubyte")], "changes the type of enum ResizeMode"),
        (operator("TRIAL_A", " = 300", " = 300"), "a tag of its own from 1 to 255"),
        ([field("AddAttribute", "trial: int = null;")], "default null of trial"),
    ],
)
def test_a_fork_whose_files_could_be_misread_is_refused(tmp_path, fork, pairs, message):
    with pytest.raises(SpecError, match=message):
        update(tmp_path, fork, *pairs, text=draft().text)


@pytest.mark.parametrize("name", ["9.9-trial", "0.80-trial", "1.1-", "1.1-a b", "1.1+trial"])
def test_a_bad_name_writes_nothing(tmp_path, name):
    tree = copy_tree(tmp_path / "tree")
    before = contents(tree)
    done = generate(tree, "--schema", derived_schema(tmp_path, *OURS), "--update", "--as", name)
    assert done.returncode == 2 and name in done.stderr and "Traceback" not in done.stderr
    assert contents(tree) == before


@pytest.mark.parametrize(
    ("pair", "message"),
    [
        ((r"\[\{TRIAL_OURS: \d+\}\]", "[TRIAL_OURS]"), "starts with a code"),
        ((r'(-trial"?:\n +extends: .*)', r"\1\n    draft: true"), "takes its header"),
        ((r"(TRIAL_EVEN: \{id: )\d+", r"\g<1>1"), "id 1 is already used"),
        ((r"(TRIAL_EVEN: \{id: \d+, runs_in: \[)", r"\1RESCALED"), "did you mean 'RESCALE'"),
    ],
)
def test_mistakes_in_a_forks_entries_are_reported(forked, pair, message):
    with pytest.raises(SpecError, match=message):
        load_spec(ROOT / "api_spec.yaml", changed(forked.text, pair))

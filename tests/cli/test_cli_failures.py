"""What exit codes mean, and what a command leaves behind when it fails."""

import json
import os
import subprocess
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from support import ROOT, command, python

import tosa_api as tosa

X = np.float32([[1, 2]])
TEST = {
    "tosa_file": "m.tosa",
    "ifm_name": ["x"],
    "ifm_file": ["x.npy"],
    "ofm_name": ["small", "big"],
    "ofm_file": ["small.npy", "big.npy"],
    "variable_name": ["state"],
    "variable_file": ["state.npy"],
}
RUN = ["run", "m.tosa", "x.npy"]
DROP_IN = ["reference-model", "--test_desc", "desc.json", "-p", "1", "--dump_intermediates", "1"]
#: Each command, and a file that it writes after any others.
WRITERS = [
    (RUN, "big.npy"),
    ([*RUN, "--precise"], "bounds_small.npy"),
    (DROP_IN, "big.npy"),
    (DROP_IN, "bounds_small.npy"),
    (DROP_IN, "state.npy"),
    (["infer-shapes", "case.json"], "resolved_m.tosa"),
    (["inspect", "m.tosa", "--draw", "m.dot"], "m.dot"),
    (["profile", "m.tosa", "x.npy", "--runs", "1", "--trace", "t.json"], "t.json"),
    (["convert", "m.tosa", "new.tosa"], "new.tosa"),
]


def network(x):
    tosa.variable("state", (1, 2), np.float32)
    tosa.variable_write(x, "state")
    return tosa.exp(x), tosa.tile(tosa.abs(x), (4096, 1))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tosa.trace(network, X, names=["x"], output_names=["small", "big"]).save("m.tosa")
    np.save("x.npy", X)
    Path("desc.json").write_text(json.dumps(TEST))
    Path("case.json").write_text(json.dumps({"tosa_file": "m.tosa", "shapes": {}}))


def contents():
    return {str(one): one.is_file() and one.read_bytes() for one in Path().rglob("*")}


def shell(arguments, before="", after="", **streams):
    """The command as a process of its own, between these words of the shell's."""
    words = ["sh", "-c", f'{before} "$0" -m tosa_api "$@" {after}', sys.executable, *arguments]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    done = subprocess.run(words, env=os.environ | {"PYTHONPATH": str(ROOT)}, **streams)
    return done.returncode, done.stdout, done.stderr


def protect(path):
    path.touch(0o444)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.mkdir, "Is a directory"),
        (protect, "write-protected"),
        (lambda path: path.symlink_to("/dev/full"), "No space left"),
    ],
)
@pytest.mark.parametrize(("arguments", "last"), WRITERS)
def test_all_files_are_written_or_none(arguments, last, spoil, cause):
    if "--draw" in arguments:
        pytest.importorskip("graphviz")
    spoil(Path(last))
    before = contents()
    code, out, err = command(*arguments)
    assert (code, out, last in err, cause in err) == (2, "", True, True), err
    assert contents() == before


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize(
    ("arguments", "last", "source"),
    [
        *((*writer, "m.tosa") for writer in WRITERS[:-1]),
        *((*WRITERS[index], "x.npy") for index in (0, 2, 4, 7)),
        (DROP_IN, "big.npy", "desc.json"),
        (*WRITERS[5], "case.json"),
    ],
)
def test_no_input_is_overwritten(arguments, last, source, link):
    link(source, last)
    before = contents()
    code, _, err = command(*arguments)
    assert (code, f"{last!r} would overwrite the input {source!r}" in err) == (2, True), err
    assert contents() == before


def test_run_keeps_an_input_that_has_an_outputs_name():
    os.rename("x.npy", "big.npy")
    assert command("run", "m.tosa", "x=./big.npy")[0] == 2
    assert np.load("big.npy").tolist() == X.tolist()


def test_convert_works_in_place():
    assert command("convert", "m.tosa", "m.tosa", "--to", "1.1")[0] == 0
    assert tosa.load("m.tosa").version == "1.1"


@pytest.mark.parametrize(
    "files", ["a.npy,a.npy", "a.npy,./a.npy", "a.npy,bounds_a.npy", "a.npy,state.npy", "big.npy,b"]
)
def test_two_results_do_not_share_a_file(files):
    before = contents()
    code, _, err = command(*DROP_IN, "--ofm_file", files)
    assert (code, "written twice" in err, contents()) == (2, True, before), err


def test_one_result_may_be_named_twice():
    assert command(*DROP_IN, "--ofm_name", "small,small", "--ofm_file", "a.npy,./a.npy")[0] == 0
    assert np.load("a.npy").tolist() == np.exp(X.astype(float)).tolist()


@pytest.mark.parametrize("arguments", [RUN, DROP_IN])
def test_a_file_that_does_not_fit_leaves_the_earlier_run(arguments):
    assert command(*arguments)[0] == 0
    np.save("x.npy", 2 * X)
    before = contents()
    code, _, err = shell(arguments, "ulimit -f 4;")
    assert (code, err, contents()) == (2, b"tosa-api: big.npy: File too large\n", before)


@pytest.mark.parametrize(
    "arguments",
    [["--help"], ["inspect", "m.tosa"], ["validate", "m.tosa"], RUN],
)
def test_output_that_is_lost_is_no_verdict(arguments):
    source, sink = os.pipe()
    os.close(source)
    assert shell(arguments, stdout=sink) == (141, None, b"")
    os.close(sink)
    message = b"tosa-api: standard output: No space left on device\n"
    assert shell(arguments, after=">/dev/full") == (2, b"", message)


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full", ">&- 2>&-"])
def test_a_message_that_is_lost_changes_no_exit_code(redirection):
    assert shell(["run", "missing.tosa"], after=redirection) == (2, b"", b"")
    assert shell(["run", "--bogus"], after=redirection) == (2, b"", b"")
    assert shell(RUN, after=redirection)[0] == 0


def test_names_that_cannot_be_encoded():
    tosa.trace(tosa.abs, X, names=["x"], output_names=["é寡"]).save("m.tosa")
    for encoding, name in ("ascii", "é寡".encode()), ("latin-1", b"\xe9\\u5be1"):  # as click does
        code, out, _ = shell(["inspect", "m.tosa"], f"PYTHONIOENCODING={encoding}")
        assert (code, name in out) == (0, True), out
    ascii_only = "LC_ALL=C PYTHONUTF8=0 PYTHONCOERCECLOCALE=0"
    assert shell([*RUN, "--output-dir", b"\xff"], ascii_only)[::2] == (0, b"")
    assert os.listdir(b"\xff") == [b"__.npy"]
    Path("desc.json").write_text(json.dumps(TEST | {"ifm_file": ["寡.npy"]}))
    message = b"tosa-api: \\u5be1.npy: Cannot be encoded as ascii\n"
    assert shell(DROP_IN, ascii_only) == (2, b"", message)


@pytest.mark.parametrize(
    ("error", "code", "message"),
    [
        ("KeyError(3)", 2, "internal error: KeyError: 3 (<string>, line"),
        ("EOFError()", 2, "internal error: EOFError"),
        ("MemoryError()", 2, "out of memory"),
        ("BrokenPipeError(32, 'Broken pipe', 'fifo')", 2, "fifo: Broken pipe"),
        ("click.ClickException('why')", 2, "why"),
        ("KeyboardInterrupt()", 130, ""),
    ],
)
def test_no_other_failure_exits_with_1(error, code, message):
    script = f"""
import click, sys
from tosa_api.cli import common, program
def fail(path, entry):
    raise {error}
common.load = fail
sys.exit(program())
"""
    done = python("-c", script, "convert", "a", "b", check=False)
    assert (done.returncode, message in done.stderr) == (code, True), done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("runs", [10**15, 10**30])
def test_a_profile_too_large_for_memory_is_a_limit_error(runs):
    with pytest.raises(tosa.LimitError, match="not enough memory"):
        tosa.tools.profile("m.tosa", runs=runs)


def test_a_thousand_inputs_and_outputs_fit_the_limit_on_open_files():
    names, results = ([f"{letter}{index}" for index in range(1000)] for letter in "xy")
    graph = tosa.trace(
        lambda *xs: [*map(tosa.abs, xs)], *[X] * 1000, names=names, output_names=results
    )
    graph.save("m.tosa")
    for index, name in enumerate(names):
        np.save(name, -index * X)
    test = {"tosa_file": "m.tosa", "ifm_name": names, "ifm_file": [f"{n}.npy" for n in names]}
    test |= {"ofm_name": results, "ofm_file": [f"{n}.npy" for n in results]}
    Path("desc.json").write_text(json.dumps(test))
    run = ["run", "m.tosa", *(f"{n}={n}.npy" for n in reversed(names)), "--output-dir", "a"]
    for arguments in run, [*DROP_IN[:3], "--output_dir", "b"]:
        assert shell(arguments, "ulimit -n 256;")[::2] == (0, b"")
        assert [np.load(f"{arguments[-1]}/{n}.npy")[0, 0] for n in results] == list(range(1000))


def test_the_variables_are_copied_once(monkeypatch):
    def states(x):
        for name in "abc":
            tosa.variable(name, (1, 2), np.float32, initial_value=X)
        return tosa.abs(x), tosa.floor(x)

    tosa.trace(states, X, names=["x"], output_names=["small", "big"]).save("m.tosa")
    copies, variables = [], tosa.Session.variables.fget
    monkeypatch.setattr(
        tosa.Session, "variables", property(lambda s: copies.append(s) or variables(s))
    )
    assert command(*DROP_IN, "--variable_name", "a,b,c", "--variable_file", "a,b,c")[0] == 0
    assert (len(copies), np.load("c").tolist()) == (1, X.tolist())


def test_a_name_may_hold_an_equals_sign():
    tosa.trace(tosa.sub, X, X, names=["a", "a=b"]).save("m.tosa")
    np.save("k=3.npy", 3 * X)
    assert command("run", "m.tosa", "a=b=x.npy", "a=k=3.npy")[0] == 0
    assert np.load("output_0.npy").tolist() == (2 * X).tolist()


def test_inspect_refuses_two_shapes_for_one_input():
    code, _, err = command("inspect", "m.tosa", "--shape", "x=2,2", "--shape", "x=1,2")
    assert (code, "'x' is given two shapes" in err) == (2, True)


@pytest.mark.parametrize("saved", ["float8_e5m2", "float8_e4m3fn", "bfloat16"])
@pytest.mark.parametrize("taken", ["float8_e5m2", "float8_e4m3fn", "bfloat16"])
def test_narrow_floats_from_numpy_run_as_their_own_type_only(saved, taken):
    x = X.astype(getattr(ml_dtypes, taken))
    tosa.trace(lambda x: tosa.cast(x, np.float32), x, names=["x"], output_names=["y"]).save(
        "m.tosa"
    )
    np.save("x.npy", X.astype(getattr(ml_dtypes, saved)))
    drop_in = ["reference-model", "--tosa_file=m.tosa", "--ifm_name=x", "--ifm_file=x.npy"]
    drop_in += ["--ofm_name=y", "--ofm_file=z.npy"]
    for arguments in RUN, drop_in, ["profile", "m.tosa", "x.npy", "--runs", "1"]:
        code, _, err = command(*arguments)
        assert (code, taken in err or "'x'" in err) == ((0, False) if saved == taken else (2, True))
    results = [np.load(file).tolist() for file in Path().glob("[yz].npy")]
    assert results == ([X.tolist()] * 2 if saved == taken else [])

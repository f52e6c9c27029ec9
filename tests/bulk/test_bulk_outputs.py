"""What a job leaves in its folder, also when samples or writes fail."""

import errno
import os
import resource
from pathlib import Path

import numpy as np
import pytest
from support import with_unknown_batch
from support.bulk_support import (
    DATA,
    INT32_MAX,
    accumulator,
    adder,
    bulk,
    check,
    enter,
    interrupt,
    pair,
    save,
    save_each,
    start,
)

import tosa_api as tosa
from tosa_api.bulk import job, sources
from tosa_api.cli import bulk as command


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    return enter(tmp_path, monkeypatch)


SKIP = ("--errors", "skip")
INT32_MIN = -(2**31)


def failing(*indices):
    data = DATA.copy()
    data[list(indices)] = INT32_MAX
    np.save("data.npy", data)


def check_skipped(indices, results=DATA + 1, marker=INT32_MIN):
    failed = np.isin(np.arange(len(results)), indices)
    expected = results.copy()
    expected[failed] = marker
    check("out/y.npy", expected)
    check("out/y~failed.npy", failed)
    lines = Path("out/failed-samples.txt").read_text().splitlines()
    assert [line.split(":")[0] for line in lines] == [f"sample {index}" for index in indices]
    assert sorted(os.listdir("out")) == ["failed-samples.txt", "y.npy", "y~failed.npy"]
    return lines


@pytest.mark.parametrize("stop", [None, 1, 5, 11])
@pytest.mark.parametrize("indices", [[3, 9], [0, 1, 2], [11], list(range(12))], ids=str)
def test_skipped_samples_are_listed_and_marked(indices, stop, monkeypatch, capsys):
    failing(*indices)
    if stop:
        interrupt(monkeypatch, "data.npy", *SKIP, owner=job.Job, method="store", calls=stop)
    assert bulk("data.npy", *SKIP) == 1
    lines, (out, error) = check_skipped(indices), capsys.readouterr()
    assert all("ADD" in line and "'data.npy'" in line and line in error for line in lines)
    assert f"{len(indices)} of 12 samples failed" in error
    assert ("Resuming" in out) == bool(stop)


@pytest.mark.parametrize("index", [0, 6])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: save(path, DATA[0, 0, :3]),
        lambda path: save(path, DATA[0] / 2),
        lambda path: save(path, DATA[0], DATA[0]),
        lambda path: save(path),
        lambda path: Path(path).write_text("text"),
        lambda path: os.symlink("nowhere", path),
        os.mkdir,
        os.mkfifo,
    ],
)
def test_a_bad_file_is_skipped_and_is_not_unpredictable(spoil, index, monkeypatch):
    failing(9)
    save_each("each", np.load("data.npy")[:, 0])
    os.unlink(path := f"each/sample_{index}.npy")
    spoil(path)
    interrupt(monkeypatch, "each", *SKIP, owner=job.Job, method="store")
    assert bulk("each", *SKIP) == 2
    assert path in check_skipped([index, 9], DATA[:, 0] + 1)[0]


def test_a_skipped_sample_leaves_variables_alone():
    accumulator().save("model.tosa")
    save_each("each", DATA)
    save("each/sample_4.npy")
    assert bulk("each", *SKIP) == 2
    totals = np.where(np.arange(12).reshape(12, 1, 1) == 4, 0, DATA).cumsum(0, np.float32)
    check_skipped([4], totals, np.nan)


def test_a_result_that_cannot_be_stacked_is_skipped():
    with_unknown_batch(adder()).save("model.tosa")
    save_each("each", [DATA[0], DATA[:2, 0], DATA[2]])
    assert bulk("each", *SKIP) == 2
    assert "cannot be stacked" in check_skipped([1], DATA[:3] + 1)[0]


def test_unknown_sizes_when_every_sample_fails():
    with_unknown_batch(adder()).save("model.tosa")
    np.save("data.npy", np.full((2, 4), INT32_MAX, np.int32))
    assert bulk("data.npy", *SKIP) == 1
    check_skipped([0, 1], DATA[:2, 0])


def test_a_stopped_job_can_go_on_by_skipping_but_not_the_reverse(monkeypatch, capsys):
    failing(3)
    assert bulk() == 1
    interrupt(monkeypatch, "data.npy", *SKIP)
    assert "Resuming" in capsys.readouterr().out
    assert bulk() == 2
    assert "resume it with --errors skip" in capsys.readouterr().err
    assert bulk("data.npy", *SKIP) == 1
    check_skipped([3])


def test_marks_go_with_their_outputs():
    failing(3)
    assert bulk("data.npy", *SKIP) == 1
    np.save("data.npy", DATA)
    assert bulk("data.npy", "--output", "x") == 0
    assert sorted(os.listdir("out")) == ["x.npy", "y.npy", "y~failed.npy"]
    assert bulk("data.npy", *SKIP) == 0
    assert sorted(os.listdir("out")) == ["x.npy", "y.npy"]


def test_a_sample_that_never_ends_times_out():
    def spin(x):
        (y,) = tosa.while_loop([x], lambda x: tosa.equal(x, 1), lambda x: [tosa.identity(x)])
        return y

    tosa.trace(spin, np.int32([0]), output_names=["y"]).save("model.tosa")
    np.save("data.npy", data := np.int32([[5], [1], [7]]))
    assert bulk("data.npy", "--timeout", "0.5", *SKIP) == 2
    assert "time" in check_skipped([1], data)[0]


def test_kernels_are_chosen_and_not_mixed(monkeypatch, capsys):
    chosen = []

    def session(graph, **options):
        chosen.append(options["kernels"])
        return tosa.Session(graph, **options)

    monkeypatch.setattr(command, "Session", session)
    interrupt(monkeypatch, "data.npy", "--kernels", "reference")
    assert bulk() == 2
    assert "other kernels" in capsys.readouterr().err
    assert bulk("data.npy", "--kernels", "reference") == 0
    assert chosen == ["reference", "tuned", "reference"]
    check("out/y.npy", DATA + 1)


def test_a_rerun_frees_the_earlier_outputs_room(monkeypatch):
    assert bulk() == 0
    interrupt(monkeypatch, calls=0)
    assert [path.name for path in Path("out").rglob("*") if path.is_file()] == ["0.part"]


def two_outputs():
    pair().save("model.tosa")
    np.savez("data.npz", a=DATA[..., :3], b=DATA[..., 1:])


def protect(path):
    Path(path).write_text("precious")
    os.chmod(path, 0o444)


@pytest.mark.parametrize("block", [protect, os.mkdir])
@pytest.mark.parametrize("midway", [False, True])
def test_an_output_that_must_stay_stops_them_all(block, midway, monkeypatch, capsys):
    two_outputs()
    os.mkdir("out")
    if midway:
        monkeypatch.setattr(sources.DataSet, "confirm", lambda _: block("out/difference.npy"))
    else:
        Path("out/sum.npy").write_text("earlier")
        block("out/difference.npy")
    assert bulk("data.npz") == 2
    assert "out/difference.npy" in capsys.readouterr().err
    assert block is os.mkdir or Path("out/difference.npy").read_text() == "precious"
    assert (
        not os.path.exists("out/sum.npy")
        if midway
        else Path("out/sum.npy").read_text() == "earlier"
    )


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_outputs_appear_all_or_none(error, monkeypatch, capsys):
    two_outputs()
    original = Path.replace

    def replace(source, target):
        if target.name == "difference.npy":
            raise error
        return original(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace)
        assert bulk("data.npz") == (2 if error.args else 130)
    assert ("out/difference.npy: No space" in capsys.readouterr().err) == bool(error.args)
    assert os.listdir("out") == [".unfinished"]
    assert bulk("data.npz") == 0
    check("out/sum.npy", DATA[..., :3] + DATA[..., 1:])


def test_a_linked_sample_is_not_replaced(capsys):
    save("out/y.npy", DATA[0])
    os.mkdir("each")
    os.symlink("../out/y.npy", "each/s0.npy")
    assert bulk("each") == 2
    assert "would change 'each/s0.npy'" in capsys.readouterr().err
    check("out/y.npy", DATA[0])


@pytest.mark.parametrize("source", ["stacks", "all.npz"])
def test_more_inputs_and_outputs_than_open_files(source):
    data = np.arange(200, dtype=np.int32).reshape(100, 2, 1)
    tosa.trace(lambda *xs: [tosa.add(x, 1) for x in xs], *data[:, 0]).save("model.tosa")
    np.savez("all.npz", *data)
    for index, stack in enumerate(data):
        save(f"stacks/input_{index}.npy", stack)
    process = start(
        *("bulk", "model.tosa", source, "--output-dir", "out"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (32, 32)),
    )
    assert (process.communicate()[1], process.returncode) == ("", 0)
    for index, stack in enumerate(data):
        check(f"out/output_{index}.npy", stack + 1)

import contextlib
import errno
import fcntl
import os
import pty
import random
import resource
import shutil
import sys
import termios
import time

import ml_dtypes
import numpy as np
import pytest
from support import with_unknown_batch
from support.bulk_support import (
    DATA,
    HOSTILE,
    INT32_MAX,
    accumulator,
    adder,
    bulk,
    check,
    enter,
    images,
    interrupt,
    network,
    pair,
    save_each,
    save_every_sample,
    start,
    wait_until,
)

import tosa_api as tosa
from tosa_api.bulk import job


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    return enter(tmp_path, monkeypatch)


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize("data", [DATA, DATA[:, 0], DATA[:1], DATA[:1, 0]], ids=np.shape)
def test_outputs_are_stacked_as_the_inputs_are(data, dynamic, capsys):
    if dynamic:
        with_unknown_batch(adder()).save("model.tosa")
    np.save("data.npy", data)
    assert bulk() == 0
    check("out/y.npy", data + 1)
    assert os.listdir("out") == ["y.npy"]
    assert capsys.readouterr().err == ""


SAVERS = {
    "x.npy": lambda path: np.save(path, np.asfortranarray(DATA).astype(">i4")),
    "stored.npz": lambda path: np.savez(path, x=DATA, labels=np.arange(3)),
    "packed.npz": lambda path: np.savez_compressed(path, anything=DATA),
    "fortran.npz": lambda path: np.savez(path, np.asfortranarray(DATA)),
    "folder": lambda path: save_each(path, DATA),
}


@pytest.mark.parametrize("path", SAVERS)
def test_every_source_runs_and_resumes(path, monkeypatch, capsys):
    SAVERS[path](path)
    interrupt(monkeypatch, path)
    assert not list(filter(lambda name: name.endswith(".npy"), os.listdir("out")))
    with pytest.raises(ValueError):
        np.load("out/.unfinished/0.part")
    assert bulk(path) == 0
    assert "Resuming after 7 of 12" in capsys.readouterr().out
    check("out/y.npy", DATA + 1)


@pytest.mark.parametrize(
    "arguments",
    [
        ["stacks/a.npy", "stacks/b.npy"],
        ["b=stacks/b.npy", "a=each/a"],
        ["named.npz"],
        ["ordered.npz"],
        ["stacks"],
        ["each"],
    ],
)
def test_several_inputs(arguments):
    pair().save("model.tosa")
    a, b = np.random.default_rng(0).integers(-99, 99, (2, 11, 3), np.int32)
    os.mkdir("stacks")
    for name, data in (("a", a), ("b", b)):
        np.save(f"stacks/{name}.npy", data)
        save_each(f"each/{name}", data)
    np.savez("named.npz", b=b, a=a)
    np.savez("ordered.npz", a, b)
    assert bulk(*arguments) == 0
    check("out/sum.npy", a + b)
    check("out/difference.npy", a - b)


def test_any_tensor_can_be_written():
    graph = network()
    graph.save("model.tosa")
    np.save("data.npy", data := images(graph, 5))
    assert bulk("data.npy", "--output", "conv1") == 0
    session = tosa.Session(graph, kernels="reference")
    check("out/conv1.npy", np.stack([session.run([x], ["conv1"])[0] for x in data]))


@pytest.mark.parametrize(("dtype", "stored"), [(ml_dtypes.bfloat16, "V2"), (ml_dtypes.int4, "i1")])
def test_types_that_numpy_lacks(dtype, stored):
    data = np.arange(-6, 6).reshape(4, 3).astype(dtype)
    tosa.trace(tosa.identity, data[0], output_names=["y"]).save("model.tosa")
    np.save("data.npy", data.view(stored) if stored == "V2" else data.astype(stored))
    assert bulk() == 0
    assert np.load("out/y.npy").tobytes() == np.load("data.npy").tobytes()


def test_names_stay_inside_the_folder_and_apart(folder):
    def offsets(x):
        return [tosa.add(x, index) for index in range(len(HOSTILE))]

    tosa.trace(offsets, DATA[0], output_names=HOSTILE).save("model.tosa")
    assert bulk() == 0
    assert sorted(os.listdir()) == ["data.npy", "model.tosa", "out"]
    written = sorted(np.load(path)[0, 0, 0] for path in (folder / "out").iterdir())
    assert written == list(range(len(HOSTILE)))


def test_variables_are_resumed_too(monkeypatch):
    accumulator().save("model.tosa")
    interrupt(monkeypatch)
    assert bulk() == 0
    check("out/y.npy", DATA.cumsum(axis=0, dtype=np.float32))


def test_a_job_stopped_between_its_renames_is_finished(monkeypatch):
    pair().save("model.tosa")
    np.savez("data.npz", a=DATA[..., :3], b=DATA[..., 1:])
    interrupt(monkeypatch, "data.npz", owner=job.Job, method="remove_work", calls=0)
    os.rename("out/difference.npy", "out/.unfinished/1.part")  # as SIGKILL could leave it
    assert bulk("data.npz") == 0
    assert sorted(os.listdir("out")) == ["difference.npy", "sum.npy"]
    check("out/difference.npy", DATA[..., :3] - DATA[..., 1:])


def change_last_sample():
    times = os.stat("data.npy")
    np.save("data.npy", np.concatenate([DATA[:-1], DATA[:1]]))
    os.utime("data.npy", ns=(times.st_atime_ns, times.st_mtime_ns))


def damage(name, offset):
    with open(f"out/.unfinished/{name}", "r+b") as file:
        file.seek(offset)
        file.write(b"\xff")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (change_last_sample, "with other inputs"),
        (lambda: with_unknown_batch(adder()).save("model.tosa"), "with another model"),
        (lambda: damage("0.part", 130), "damaged"),
        (lambda: damage("checkpoint.json", 5), "damaged"),
        (lambda: os.truncate("out/.unfinished/0.part", 140), "damaged"),
        (lambda: os.unlink("out/.unfinished/0.part"), "damaged"),
    ],
)
def test_only_the_same_job_is_resumed(change, message, monkeypatch, capsys):
    interrupt(monkeypatch)
    change()
    assert bulk() == 2
    assert message in capsys.readouterr().err
    assert os.listdir("out") == [".unfinished"]
    assert bulk("data.npy", "--restart") == 0
    check("out/y.npy", np.load("data.npy") + 1)


def test_moved_inputs_are_the_same_job(monkeypatch, capsys):
    interrupt(monkeypatch)
    shutil.move("data.npy", "moved.npy")
    assert bulk("moved.npy") == 0
    assert "Resuming" in capsys.readouterr().out


def test_earlier_outputs_outlive_a_refusal_but_do_not_pass_for_a_new_jobs(monkeypatch):
    assert bulk() == 0
    np.save("data.npy", DATA.astype(np.float32))
    assert bulk() == 2
    check("out/y.npy", DATA + 1)
    np.save("data.npy", DATA * 2)
    interrupt(monkeypatch)
    assert os.listdir("out") == [".unfinished"]


def test_a_failing_sample_is_named_also_after_resuming(monkeypatch, capsys):
    np.save("data.npy", np.where(DATA == 40, INT32_MAX, DATA))
    interrupt(monkeypatch)
    assert bulk() == 1
    assert "sample 10: ADD" in capsys.readouterr().err
    assert os.listdir("out") == [".unfinished"]


def cut_short(path):
    np.savez(path, DATA)
    os.truncate(path, 200)


@pytest.mark.parametrize(
    ("path", "save", "message"),
    [
        ("x.npy", lambda path: np.save(path, DATA[:0]), "no samples"),
        ("x.npy", lambda path: np.save(path, np.int32(1)), "scalar"),
        ("x.npy", lambda path: np.save(path, DATA[..., :3]), "has shape [1, 3]"),
        ("x.npy", lambda path: np.save(path, DATA / 2), "float64"),
        ("x.npy", lambda path: None, "No such file"),
        ("x.npz", lambda path: np.savez(path, p=DATA, q=DATA), "holds ['p', 'q']"),
        ("x.npz", lambda path: np.savez(path, np.array([None])), "numbers are needed"),
        ("x.npz", cut_short, "cannot be read as .npz"),
        ("empty", os.mkdir, "no samples"),
    ],
)
def test_bad_data_is_refused_before_anything_is_written(path, save, message, capsys):
    save(path)
    assert bulk(path) == 2
    assert message in capsys.readouterr().err
    assert not os.path.exists("out")


def test_inputs_need_equal_counts(capsys):
    pair().save("model.tosa")
    np.savez("data.npz", a=DATA[:5, :, :3], b=DATA[:, :, :3])
    assert bulk("data.npz") == 2
    assert "same number of samples" in capsys.readouterr().err


def test_results_of_different_shapes_are_refused(capsys):
    with_unknown_batch(adder()).save("model.tosa")
    save_each("each", [DATA[:1, 0], DATA[:2, 0]])
    assert bulk("each") == 2
    assert "sample 1: 'y' has shape [2, 4]" in capsys.readouterr().err


def test_inputs_are_never_replaced():
    np.save("y.npy", DATA)
    save_each("each", DATA[:1])
    assert bulk("y.npy", out=".") == bulk("each", out="each") == 2
    check("y.npy", DATA)
    assert os.listdir("each") == ["sample_0.npy"]


def test_one_job_at_a_time(capsys):
    os.mkdir("out")
    descriptor = os.open("out", os.O_RDONLY)
    fcntl.flock(descriptor, fcntl.LOCK_EX)
    assert bulk() == 2
    os.close(descriptor)
    assert "another job" in capsys.readouterr().err


def test_a_missing_extra_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert bulk("data.npy", "--scheduler", "unused") == 2
    assert 'pip install ".[dask]"' in capsys.readouterr().err


COMMAND = ("bulk", "model.tosa", "data.npy", "--output-dir", "out")


def test_a_write_that_fails_leaves_a_job_to_resume():
    np.save("data.npy", data := np.arange(40_000, dtype=np.int32).reshape(-1, 4))
    process = start(
        *COMMAND, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))
    )
    error = process.communicate()[1]
    assert (process.returncode, error.count("\n")) == (2, 1)
    assert "cannot write to 'out'" in error
    assert "the same command resumes" in error
    assert bulk() == 0
    check("out/y.npy", data + 1)


@pytest.mark.parametrize("calls", [0, 1, 4, 24])
def test_a_disk_that_fills_at_any_stage(calls, monkeypatch, capsys):
    left = iter(range(calls))

    def fsync(_):
        if next(left, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        save_every_sample(patch)
        assert bulk() == 2
    assert f"No space left on device; {calls // 2} of 12" in capsys.readouterr().err
    assert os.listdir("out") == [".unfinished"]
    assert bulk() == 0
    check("out/y.npy", DATA + 1)


def test_killed_and_resumed_it_writes_the_same_bytes(folder):
    np.save("data.npy", data := np.arange(200_000, dtype=np.int32).reshape(-1, 4))
    np.save("expected.npy", data + 1)
    checkpoint, moments = folder / "out/.unfinished/checkpoint.json", random.Random(0)

    def state():
        with contextlib.suppress(FileNotFoundError):
            return checkpoint.read_bytes()

    for _ in range(3):
        before = state()
        with start(*COMMAND) as process:
            wait_until(lambda: state() != before or process.poll() is not None)  # noqa: B023
            time.sleep(moments.uniform(0, 0.05))
            process.kill()
        assert state() or (folder / "out/y.npy").exists()
    assert bulk() == 0
    assert (folder / "out/y.npy").read_bytes() == (folder / "expected.npy").read_bytes()


def test_a_terminal_gets_a_bar_with_rate_and_time_left():
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, np.uint16([24, 100, 0, 0]).tobytes())
    start(*COMMAND, stderr=theirs).communicate()
    shown = os.read(ours, 65536).decode()
    os.close(ours)
    os.close(theirs)
    assert "12/12" in shown
    assert "<00:00" in shown
    assert "sample" in shown

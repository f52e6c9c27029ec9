"""Every sample runs, or a message says why not."""

import os
import shutil
import zipfile
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from support.bulk_support import DATA, adder, bulk, check, enter, interrupt, pair, save, save_each

import tosa_api as tosa
from tosa_api.bulk import job, snapshot, sources, stacks


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    return enter(tmp_path, monkeypatch)


def refused(capsys, *arguments):
    assert bulk(*arguments) == 2
    assert not os.path.exists("out/y.npy")
    return capsys.readouterr().err


def save_all(files):
    for path, array in files.items():
        save(path, array)


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, arrays in members:
            save("member", *arrays)
            archive.write("member", name)


@pytest.mark.parametrize("data", [DATA, DATA[:, 0]], ids=np.shape)
@pytest.mark.parametrize("pattern", ["input_{}.npy", "input_{}.NPY"])
def test_samples_that_are_numbered_like_the_input_all_run(pattern, data):
    tosa.trace(tosa.identity, DATA[0], output_names=["y"]).save("model.tosa")
    save_all({f"in/{pattern.format(index)}": sample for index, sample in enumerate(data)})
    assert bulk("in") == 0
    check("out/y.npy", data)


@pytest.mark.parametrize(
    ("named", "other", "content"),
    [
        ("x.npy", "s0.npy", DATA[0]),
        ("x.npy", "s0.NPY", DATA[0, 0].astype(float)),
        ("x.npy", "x_1.npy", DATA),
        ("x.npy", "X (2).npy", DATA[:5]),
        ("x.npy", "x_part2.npy", DATA),
        ("x.npy", "x_part2.npy", DATA[:3, 0]),
        ("x.npy", "x_part2/s0.npy", DATA[0]),
        ("x.npy", "more_x.npy", DATA),
        ("x.npy", "rest.npy", DATA[:3].astype(float)),
        ("x.npy", "rest.npy", DATA[:3]),
        ("s0.npy", "more/rest.npy", DATA),
        ("s0.npy", "rest", DATA[:1]),
        ("x.npy", "x.NPY", DATA),
        ("x.npy", "x/s0.npy", DATA[0]),
        ("x.npy", "x2/s0.npy", DATA[0]),
        ("x/s0.npy", "s1.npy", DATA[0]),
        ("s0.npy", "more/s1.npy", DATA[0]),
        ("s0.npy", "more/deeper/s1.npy", DATA[0]),
        ("s0.npy", "s1", DATA[0]),
        ("s0.npy", "s1.npy.tmp", DATA[0]),
    ],
)
def test_more_samples_beside_those_read_are_refused(named, other, content, capsys):
    save_all({f"in/{named}": DATA if named == "x.npy" else DATA[0], f"in/{other}": content})
    assert f"{other.split('/')[0]}'" in refused(capsys, "in")


@pytest.mark.parametrize("content", [DATA[0], DATA[:5], DATA, DATA[:, 0]], ids=np.shape)
def test_an_archive_among_samples_is_refused(content, capsys):
    save_each("in", DATA)
    np.savez("in/sample_12.npz", content)
    assert "sample_12.npz' seems to hold samples" in refused(capsys, "in")


def test_a_sample_as_long_as_the_data_set_is_no_list_of_labels(capsys):
    save_each("in", DATA[:4, 0])
    save("in/notes/labels.npy", np.arange(4))
    assert bulk("in", out="first") == 0
    save("in/more/sample_4.npy", DATA[4, 0])
    assert "more' seems to hold samples" in refused(capsys, "in")


def test_a_further_stack_of_scalars_must_have_their_width(capsys):
    tosa.trace(tosa.identity, np.int32([0]), names=["x"], output_names=["y"]).save("model.tosa")
    np.savez("in.npz", x=np.int32([1, 2, 3]), classes=["cat", "dog"])
    assert bulk("in.npz", out="first") == 0
    np.savez("in.npz", x=np.int32([1, 2, 3]), rest=np.int32([4, 5]))
    assert "'rest', which looks like more" in refused(capsys, "in.npz")


def test_numbered_samples_do_not_pass_for_two_inputs(capsys):
    tosa.trace(tosa.sub, DATA[0], DATA[0], output_names=["y"]).save("model.tosa")
    for side in "ab":
        save_all({f"{side}/input_{index}.npy": DATA[index] * ord(side) for index in range(3)})
    assert "'input_2.npy', which looks like more" in refused(capsys, "a")
    assert bulk("a", "b") == 0
    check("out/y.npy", -DATA[:3])


@pytest.mark.parametrize(
    ("stacked", "other", "content"),
    [
        (True, "labels.npy", np.arange(12)),
        (True, "expected.npy", DATA),
        (True, "raw/s0.npy", DATA[0]),
        (True, "noise.npy", DATA),
        (True, "x_float.npy", DATA.astype(float)),
        (True, "x_expected.npy", DATA),
        (True, "x_old.npy", DATA[:5]),
        (True, "x_ids.npy", np.arange(12)),
        (False, "expected/all.npy", DATA),
        (False, "earlier/y.npy", DATA),
        (False, "notes/labels.npy", np.arange(12)),
        (False, "sample_1.npy.bak", DATA[0]),
        (False, ".sample_12.npy", DATA[0]),
        (False, "sample_12.npy.gz", None),
    ],
)
def test_what_is_not_read_is_named(stacked, other, content, capsys):
    save("in/x.npy", DATA) if stacked else save_each("in", DATA)
    save(f"in/{other}", *[content] * (content is not None))
    Path("in/._sample_0.npy").write_bytes(b"\0\5\x16\7")
    assert bulk("in") == 0
    check("out/y.npy", DATA + 1)
    assert capsys.readouterr().err == f"tosa-api: not read as samples: 'in/{other.split('/')[0]}'\n"


@pytest.mark.parametrize("out", ["in/out", "in/runs/1"])
def test_outputs_below_the_samples_are_no_samples(out):
    save_each("in", DATA[:1, 0])
    assert bulk("in", out=out) == bulk("in", out=out) == 0
    check(f"{out}/y.npy", DATA[:1, 0] + 1)


def test_outputs_beside_a_stack_are_no_samples():
    save("in/x.npy", DATA[0])
    assert bulk("in", out="in") == bulk("in", out="in") == 0
    check("in/y.npy", DATA[0] + 1)


@pytest.mark.parametrize("path", ["X.NPY", "X.NPZ", "stack", "each"])
def test_suffixes_in_upper_case(path):
    save_all({"X.NPY": DATA, "stack/x.NPY": DATA})
    save_all({f"each/s{i}.{('npy', 'NPY', 'Npy')[i % 3]}": one for i, one in enumerate(DATA)})
    zipped("X.NPZ", [("x.NPY", [DATA])])
    assert bulk(path) == 0
    check("out/y.npy", DATA + 1)


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"x.npy": DATA[0], "x_1.npy": DATA[1]}, "'x_1', which looks like more"),
        ({"x.npy": DATA, "x2.NPY": DATA}, "'x2', which looks like more"),
        ({"x.npy": DATA, "last.npy": DATA[0]}, "'last', which looks like more"),
        ({"x.npy": DATA, "x_part2.npy": DATA}, "'x_part2', which looks like more"),
        ({"x.npy": DATA, "rest.npy": DATA[:2]}, "'rest', which looks like more"),
        ({"x.npy": DATA, "x.NPY": DATA}, "2 members have this name"),
        ({"arr_0.npy": DATA, "arr_1.NPY": DATA}, "holds ['arr_0', 'arr_1']"),
    ],
)
def test_surplus_members_that_may_be_samples(members, message, capsys):
    zipped("in.npz", [(name, [array]) for name, array in members.items()])
    assert message in refused(capsys, "in.npz")


def test_other_members_are_named(capsys):
    np.savez("in.npz", x=DATA, labels=np.arange(12), about=np.array([None]))
    assert bulk("in.npz") == 0
    check("out/y.npy", DATA + 1)
    assert "'in.npz:labels', 'in.npz:about'" in capsys.readouterr().err


@pytest.mark.parametrize("second", ["both.npz", "data.npy"])
def test_another_inputs_member_is_no_surplus(second):
    tosa.trace(tosa.sub, DATA[0], DATA[0], output_names=["y"]).save("model.tosa")
    np.savez("both.npz", input_0=3 * DATA, input_1=DATA)
    assert bulk("both.npz", second) == 0
    check("out/y.npy", 2 * DATA)


@pytest.mark.parametrize("path", ["two.npy", "each", "member.npz", "twice.npz", "tail.npz"])
def test_appended_arrays_are_refused(path, capsys):
    save("two.npy", DATA, DATA)
    save_each("each", DATA)
    save("each/sample_5.npy", DATA[0], DATA[1])
    zipped("member.npz", [("x.npy", [DATA, DATA])])
    for name, append in (("twice.npz", np.savez), ("tail.npz", np.save)):
        with open(name, "wb") as file:
            np.savez(file, DATA)
            append(file, DATA)
    error = refused(capsys, path)
    assert "appended" in error
    assert ("each/sample_5.npy" if path == "each" else path) in error


def test_a_damaged_member_gives_no_output(capsys):
    np.savez("in.npz", x=np.zeros((50_000, 4), np.int32))
    with open("in.npz", "r+b") as file:
        file.seek(1000)
        file.write(b"\1")
    assert "'x' in 'in.npz' cannot be read" in refused(capsys, "in.npz", "--errors", "skip")


def save_pairs(first, second):
    pair().save("model.tosa")
    for side, stems, scale in (("a", first, 1), ("b", second, 10)):
        for index, stem in enumerate(stems.split()):
            save(f"{side}/{stem}.npy", np.full(3, index * scale, np.int32))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("x_1 x_2 x_10", "y_1 y_2 y_10"),
        ("in0_9 in0_10 in0_11", "in1_009 in1_010 in1_011"),
        ("1_input_0 2_input_0 3_input_0", "1_input_1 2_input_1 3_input_1"),
        ("cat cow dog", "cat_mask cow_mask dog_mask"),
        ("catL cowL dogL", "catR cowR dogR"),
        ("1_cat 2_cow 3_dog", "1_meow 2_moo 3_woof"),
        ("s1 s2 s3", "s1 S2 s3"),
        ("x-1 x-2 x-3", "y_1 y_2 y_3"),
        ("x-1 x2 x3", "y_-1 y_2 y_3"),
        ("x_-1 x_1 x_2", "y_-01 y_01 y_02"),
        ("t0.05 t0.5 t1.5", "u00.05 u00.5 u01.5"),
        ("2024-01-05 2024-01-06", "2024_1_5 2024_1_6"),
        ("x_1", "y_1"),
        ("left", "right"),
    ],
)
def test_names_that_pair_up(first, second):
    save_pairs(first, second)
    assert bulk("a", "b") == 0
    assert np.load("out/sum.npy")[:, 0].tolist() == [0, 11, 22][: len(first.split())]


@pytest.mark.parametrize("arguments", [("a", "b"), (".",)])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("s1 s2 s4", "s1 s3 s4"),
        ("x_0 x_1", "y_1 y_2"),
        ("s10 s11", "s20 s21"),
        ("cat cow", "cat dog"),
        ("cat cow", "rat row"),
        ("ann_1 bob_2", "ann_1 cy_2"),
        ("s1", "s2"),
        ("t1.05 t2.5", "t1.5 t2.5"),
        ("t1.05 t2.05", "t1.5 t2.5"),
        ("t1.05", "t1.5"),
        ("t_-1 t_2", "t_1 t_2"),
        ("t_-1 t_-2", "t_1 t_2"),
        ("t-1 t2", "t1 t2"),
        ("t-1 t+2", "t+1 t+2"),
        ("-1", "1"),
        ("r1e-4 r1e-5", "r1e4 r1e5"),
    ],
)
def test_names_that_do_not_pair_up(first, second, arguments, capsys):
    save_pairs(first, second)
    assert "do not pair up" in refused(capsys, *arguments)


@pytest.mark.parametrize("path", ["x.npy", "fortran.npy", "x.npz", "each"])
@pytest.mark.parametrize("dtype", [ml_dtypes.float8_e5m2, ml_dtypes.float8_e4m3fn])
def test_fp8_as_numpy_saves_it(dtype, path):
    data = (DATA % 8).astype(dtype)
    tosa.trace(lambda x: tosa.cast(x, np.float32), data[0], output_names=["y"]).save("model.tosa")
    save_all({"x.npy": data, "fortran.npy": np.asfortranarray(data)})
    np.savez("x.npz", data)
    save_each("each", data)
    assert bulk(path) == 0
    check("out/y.npy", (DATA % 8).astype(np.float32))


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("path", ["x.npy", "x.npz"])
def test_stacks_of_many_pieces_resume(path, order, monkeypatch):
    for module, name, size in (
        (snapshot, "BLOCK", 50),
        (stacks, "PIECE", 90),
        (stacks, "BATCH", 99),
    ):
        monkeypatch.setattr(module, name, size)
    data = np.arange(17 * 6, dtype=np.int32).reshape(17, 2, 3).copy(order)
    tosa.trace(tosa.identity, data[0], output_names=["y"]).save("model.tosa")
    (np.save if path == "x.npy" else np.savez_compressed)(path, data)
    interrupt(monkeypatch, path)
    assert bulk(path) == 0
    check("out/y.npy", data)


def after(monkeypatch, owner, method, action):
    """Do something once, when the method has first returned."""
    original, waiting = getattr(owner, method), [action]

    def wrapped(*given):
        result = original(*given)
        if waiting:
            waiting.pop()()
        return result

    monkeypatch.setattr(owner, method, wrapped)


LONG = np.arange(40_000, dtype=np.int32).reshape(40, 1000)


def rewrite(path):
    times = os.stat(path)
    with open(path, "r+b") as file:
        file.seek(times.st_size * 7 // 8)
        file.write(b"\7" * 8)
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))


def replace(path):
    rewrite(shutil.copy(path, "new"))
    os.replace("new", path)


def grow(path):
    with open(path, "ab") as file:
        np.save(file, LONG[0])


@pytest.mark.parametrize("moment", [(sources.DataSet, "identity"), (job.Job, "save")])
@pytest.mark.parametrize(
    "change", [rewrite, replace, grow, os.unlink, lambda p: os.truncate(p, 200)]
)
@pytest.mark.parametrize("file", ["x.npy", "x.npz", "each/sample_38.npy"])
def test_a_changed_input_ends_the_job_and_is_in_no_checkpoint(
    file, change, moment, monkeypatch, capsys
):
    adder(1000).save("model.tosa")
    np.save("x.npy", LONG)
    np.savez("x.npz", LONG)
    save_each("each", LONG)
    original, arguments = (
        Path(file).read_bytes(),
        (file.split("/")[0], "--errors", "skip", "--threads", "1"),
    )
    after(monkeypatch, *moment, lambda: change(file))
    error = refused(capsys, *arguments)
    assert f"'{file}'" in error
    assert "during the job" in error
    Path(file).write_bytes(original)
    assert bulk(*arguments) == 0
    check("out/y.npy", LONG + 1)


def test_a_change_that_no_timestamp_shows(monkeypatch, capsys):
    adder(1000).save("model.tosa")
    mapped = np.lib.format.open_memmap("data.npy", "w+", LONG.dtype, LONG.shape)
    mapped[...] = LONG
    after(monkeypatch, job.Job, "save", lambda: mapped.fill(7))
    assert "changed during the job" in refused(capsys, "data.npy", "--threads", "1")


@pytest.mark.parametrize(
    "change",
    [lambda: save("each/sample_12.npy", DATA[0]), lambda: save("each/sample_0.npy", DATA[1])],
)
def test_a_folder_that_changes_behind_the_job(change, monkeypatch, capsys):
    save_each("each", DATA)
    os.utime("each/sample_0.npy", (0, 0))
    after(monkeypatch, job.Job, "save", change)
    assert "changed during the job" in refused(capsys, "each")


def test_a_touched_input_and_a_changed_model_do_no_harm(monkeypatch):
    def meddle():
        os.utime("data.npy", (0, 0))
        os.truncate("model.tosa", 0)

    monkeypatch.setattr("tosa_api.formats.opening.MAP_FROM", 0)
    after(monkeypatch, job.Job, "save", meddle)
    assert bulk() == 0
    check("out/y.npy", DATA + 1)


def test_a_file_that_cannot_be_opened_is_found_before_the_start(capsys):
    save_each("each", DATA)
    os.symlink("nowhere", "each/sample_12.npy")
    assert "each/sample_12.npy" in refused(capsys, "each")
    assert not os.path.exists("out")

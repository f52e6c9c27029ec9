"""Files appear whole and together, or not at all."""

import errno
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import python

import tosa_api as tosa
from tosa_api.serial.atomic import all_or_none, atomic_write


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a").write_bytes(b"old")
    return tmp_path


def contents(folder):
    found = folder.rglob("*")
    return {str(one.relative_to(folder)): one.is_file() and one.read_bytes() for one in found}


def write(*names, keep=()):
    with all_or_none(keep=keep) as batch:
        batch.make_folder("made/here")
        for name in names:
            with batch.open(name) as file:
                file.write(b"new")


def refuse(*arguments):
    raise OSError(errno.EPERM, "Not here")


@pytest.fixture(params=["hard links", "no hard links"])
def either_file_system(request, monkeypatch):
    if request.param == "no hard links":
        monkeypatch.setattr(os, "link", refuse)


def test_all_are_written(folder, either_file_system):
    write("a", "made/b", os.devnull, os.devnull)
    assert contents(folder) == {"a": b"new", "made": False, "made/here": False, "made/b": b"new"}


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ("folder", "Is a directory: 'folder'"),
        ("protected", "write-protected: 'protected'"),
        ("nowhere/c", "No such file or directory: 'nowhere/c'"),
        ("a", "'a' would be written twice"),
        ("link", "'a' and 'link' are one file"),
        ("made/here/../b", "'made/b' and 'made/here/../b' are one file"),
        ("input", "would overwrite the input 'input'"),
        ("hard", "'hard' would overwrite the input 'input'"),
        ("\ud800", "Cannot be encoded"),
        ("x" * 300, "too long"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_later_target_that_is_refused_leaves_all_as_it_was(folder, last, message):
    (folder / "folder").mkdir()
    (folder / "protected").touch(0o444)
    (folder / "link").symlink_to("a")
    (folder / "input").touch()
    os.link("input", "hard")
    before = contents(folder)
    with pytest.raises((OSError, tosa.ValidationError), match=message):
        write("a", "made/b", last, keep=["input"])
    assert contents(folder) == before


@pytest.mark.parametrize("failing", range(4))
def test_a_failed_rename_undoes_those_before(folder, monkeypatch, either_file_system, failing):
    (folder / "c").write_bytes(b"older")
    before, names = contents(folder), ["a", "made/b", "c", "d"]
    steps = iter([os.replace] * failing + [refuse] + [os.replace] * 4)
    monkeypatch.setattr(os, "replace", lambda *paths: next(steps)(*paths))
    with pytest.raises(OSError, match=f"Not here: '{names[failing]}'"):
        write(*names)
    assert contents(folder) == before


def test_names_that_only_the_file_system_knows_to_be_one_are_refused(folder, monkeypatch):
    (folder / "alias").symlink_to(".")
    monkeypatch.setattr(os.path, "realpath", lambda path, **_: os.path.abspath(path))
    with pytest.raises(tosa.ValidationError, match="one file"):
        write("a", "alias/a")
    assert (sorted(os.listdir()), (folder / "a").read_bytes()) == (["a", "alias"], b"old")


def test_a_failed_allocation_is_a_limit_error():
    with pytest.raises(tosa.LimitError, match="memory to write 'a'"), atomic_write("a") as file:
        file.write(bytes(1 << 60))


KILLED = """
import os
from tosa_api.serial.atomic import atomic_write
with atomic_write("a") as file:
    file.write(bytes(100_000))
    file.flush()
    os.kill(os.getpid(), 9)
"""


def test_the_next_writer_removes_a_killed_ones_files_but_not_a_live_ones(folder):
    with atomic_write("live") as live:
        live.write(b"live")
        assert python("-c", KILLED, check=False).returncode == -signal.SIGKILL
        assert bytes(100_000) in contents(folder).values()
        with atomic_write("b") as file:
            file.write(b"new")
    assert contents(folder) == {"a": b"old", "b": b"new", "live": b"live"}


def test_writers_share_a_folder(folder):
    def save(number):
        with atomic_write(str(number % 3)) as file:
            file.write(b"new")

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(save, range(300)))
    assert contents(folder) == {"a": b"old", "0": b"new", "1": b"new", "2": b"new"}


def test_many_folders_take_one_descriptor_and_stay_locked(folder):
    before = len(os.listdir("/dev/fd"))
    with all_or_none() as batch:
        for name in map(str, range(20)):
            batch.make_folder(name)
            with batch.open(f"{name}/x") as file:
                file.write(b"new")
        assert len(os.listdir("/dev/fd")) <= before + 1
        with atomic_write("19/y") as file:
            file.write(b"other")
    assert contents(folder / "19") == {"x": b"new", "y": b"other"}

"""What the process inherits: control groups, variables, floating-point modes, and PyTorch."""

import ctypes
import os
import platform
import signal
import subprocess
from contextlib import contextmanager

import ml_dtypes
import numpy as np
import pytest
from support import python

import tosa_api as tosa
from tosa_api import _cgroups, dtypes
from tosa_api.compat import reference_model

V2 = "30 1 0:1 {root} {point} rw shared:1 - cgroup2 cgroup2 rw"
V1 = "31 1 0:2 {root} {point}/cpu rw - cgroup x rw,cpu,cpuacct\n"
V1 += "32 1 0:3 {root} {point}/memory rw - cgroup x rw,memory\n"
V1 += "33 1 0:4 {root} {point}/cpuset rw - cgroup x rw,cpuset"
V1_GROUPS = "3:cpuset:/\n2:memory:/a/b\n1:cpu,cpuacct:/a/b\n0::/"


@pytest.mark.parametrize(
    ("mounts", "root", "groups", "files", "expected"),
    [
        (V2, "/", "0::/", {"cpu.max": "150000 100000", "memory.max": "max"}, (2, None)),
        (
            V2,
            "/",
            "0::/a/b",
            {"a/cpu.max": "300000 100000", "a/b/cpu.max": "max 100000"}
            | {"a/memory.max": "9000", "a/b/memory.max": "7000", "a/c/memory.max": "1"},
            (3, 7000),
        ),
        (V2, "/a", "0::/a/b", {"cpu.max": "9 1", "b/cpu.max": "1 2"}, (1, None)),
        (V2, "/", "0::/../../elsewhere", {"memory.max": "5"}, (None, 5)),
        (
            V1,
            "/",
            V1_GROUPS,
            {"cpu/a/cpu.cfs_quota_us": "400000", "cpu/a/cpu.cfs_period_us": "100000"}
            | {"cpu/a/b/cpu.cfs_quota_us": "-1", "cpu/a/b/cpu.cfs_period_us": "100000"}
            | {"memory/memory.limit_in_bytes": str(2**63 - 4096)}
            | {"memory/a/b/memory.limit_in_bytes": "4096"},
            (4, 4096),
        ),
        (V1, "/a/b", V1_GROUPS, {"memory/memory.limit_in_bytes": "8"}, (None, 8)),
        ("", "/", "", {}, (None, None)),
    ],
)
def test_the_tightest_group_counts(mounts, root, groups, files, expected, tmp_path, monkeypatch):
    point = tmp_path / "c groups"
    for name, text in files.items():
        (point / name).parent.mkdir(parents=True, exist_ok=True)
        (point / name).write_text(text + "\n")
    (tmp_path / "cgroup").write_text(groups)
    escaped = str(point).replace(" ", r"\040")
    (tmp_path / "mountinfo").write_text(mounts.format(root=root, point=escaped))
    monkeypatch.setattr(_cgroups, "PROCESS", str(tmp_path))
    assert (_cgroups.cores.__wrapped__(), _cgroups.memory.__wrapped__()) == expected


def test_a_group_limits_threads_and_memory(monkeypatch):
    monkeypatch.setattr(_cgroups, "cores", lambda: 1)
    monkeypatch.setattr(_cgroups, "memory", lambda: 12345)
    assert tosa.Session(tosa.trace(tosa.abs, np.int32([1]))).threads == 1
    assert tosa.limits._memory() == 12345


@pytest.mark.parametrize(
    "variables",
    [
        {"TOSA_API_MAX_ALLOCATION": "1e9"},
        {"TOSA_API_MAX_TENSORS": "9" * 5000},
        {"TOSA_API_ISA": "x"},
    ],
)
def test_a_bad_variable_is_an_error_of_the_command_and_an_exception_elsewhere(variables, tmp_path):
    (script := tmp_path / "tosa-api").write_text("from tosa_api.cli import program")
    for arguments in (["-m", "tosa_api", "validate", "m.tosa"], ["-mtosa_api"], [script]):
        done = python(*arguments, check=False, **variables)
        assert done.returncode == 2 and done.stderr.startswith(f"tosa-api: {min(variables)}")
    done = python("-c", "import tosa_api", check=False, **variables)
    assert done.returncode == 1 and "Error: TOSA_API" in done.stderr


@pytest.fixture(scope="module")
def flushing(tmp_path_factory):
    """Sets flush-to-zero and denormals-are-zero, as a library built with -ffast-math does."""
    if platform.machine() != "x86_64":
        pytest.skip("needs x86-64")
    library = tmp_path_factory.mktemp("mode") / "mode.so"
    source = "unsigned flip(void) { unsigned mode = __builtin_ia32_stmxcsr() ^ 0x8040;"
    source += "__builtin_ia32_ldmxcsr(mode); return mode & 0x8040; }"
    subprocess.run(["cc", "-shared", "-xc", "-", "-o", library], input=source.encode(), check=True)
    flip = ctypes.CDLL(str(library)).flip

    @contextmanager
    def mode():
        assert flip()
        try:
            yield
        finally:
            assert not flip(), "the caller's mode was not given back"

    return mode


TINY = np.float32([1e-40, -3e-41, 0])
TINY_BF16 = TINY.astype(ml_dtypes.bfloat16)


def clamping(x):
    return tosa.clamp(x, 2e-41, 9e-41)


def through_a_file(version):
    return tosa.Session(tosa.trace(clamping, TINY).to_bytes(version)).run([TINY])[0]


def precisely(function, x):
    return tosa.Session(tosa.trace(function, x), precise=True).run([x])[0]


def custom(x):
    tosa.register_custom("tests", "same", lambda inputs, attrs: inputs)
    return tosa.custom([x], "same", "tests")


@pytest.mark.parametrize(
    "call",
    [
        lambda: tosa.add(TINY, 1e-40),
        lambda: tosa.add(TINY, TINY[0]),
        lambda: tosa.add(TINY_BF16, 2e-40),
        lambda: tosa.pad(TINY, (1, 0), pad_const=1e-40),
        lambda: clamping(TINY),
        lambda: tosa.clamp(TINY, TINY[2], TINY[0]),
        lambda: precisely(lambda x: tosa.add(x, TINY), TINY),
        lambda: precisely(tosa.abs, TINY_BF16),
        lambda: precisely(custom, TINY),
        lambda: through_a_file("1.0"),
        lambda: through_a_file("0.80"),
        lambda: np.frombuffer(dtypes.pack([1e-40], "fp32"), np.uint8),
    ],
)
def test_another_librarys_flushing_changes_nothing(call, flushing):
    expected = call()
    with flushing():
        found = call()
    assert found.tobytes() == expected.tobytes() and any(expected.tobytes())


@pytest.mark.parametrize("atol", [0, np.float32(1e-41), np.float32(1e-39)])
def test_flushing_changes_no_verdict(atol, flushing):
    graph, flushed = tosa.trace(tosa.abs, TINY), {"output_0": np.zeros(3, np.float32)}
    others = [flushed, tosa.trace(lambda x: tosa.mul(x, 0.0), TINY), "precise"]
    expected = [2 * (atol < 1e-40)] * 2 + [0]
    with flushing():
        found = [tosa.tools.compare(graph, [TINY], other, atol=atol) for other in others]
    assert [one.layers[-1].differing for one in found] == expected


def test_flushing_hides_no_value_that_bf16_lacks(flushing):
    content, x = tosa.trace(tosa.abs, TINY_BF16).to_bytes(), np.float32([1e-44, 0, 0])
    with flushing(), pytest.raises(ValueError, match="no bfloat16 value"):
        reference_model.run(content, [x])


WAKINGS = """
import glob, re, time, numpy as np, tosa_api as tosa
def wakings():
    time.sleep(0.2)
    paths = glob.glob("/proc/self/task/*/status")
    return {p: re.findall(r"ctxt_switches:.*", open(p).read()) for p in paths}
x = np.ones((1, 1 << 22), np.float32)
graph = tosa.trace(tosa.exp, x)
tosa.Session(graph, threads=16).run([x])
session, before = tosa.Session(graph, threads=2), wakings()
for _ in range(20):
    session.run([x])
print(len(before), sum(count != before[path] for path, count in wakings().items()))
"""


@pytest.mark.skipif(not os.path.isdir("/proc/self/task"), reason="needs Linux")
def test_a_run_on_two_threads_wakes_only_one_worker():
    threads, woken = map(int, python("-c", WAKINGS, OPENBLAS_NUM_THREADS="1").stdout.split())
    assert threads == 16 and woken <= 2


OVERRUN = """
import ctypes, numpy as np, tosa_api as tosa
from support.kernel_checks import fenced_results
with fenced_results():
    y = tosa.abs(np.int32([-1, 2, -3]))
print(y.tolist(), flush=True)
ctypes.memset(y.ctypes.data + y.nbytes, 0, 1)
"""


def test_the_memory_that_kernels_write_is_fenced_in_their_tests():
    done = python("-c", OVERRUN, check=False)
    assert done.stdout == "[1, 2, 3]\n" and done.returncode in (-signal.SIGSEGV, -signal.SIGBUS)


def test_torch_types_and_tensors():
    torch = pytest.importorskip("torch")
    x = torch.tensor([1.5, -2.0], requires_grad=True)
    for name in ("bfloat16", "float8_e4m3fn", "float8_e5m2", "float16", "int8"):
        assert tosa.cast(x, getattr(torch, name)).dtype.name == name
        assert dtypes.to_numpy(getattr(torch, name)).name == name
    assert tosa.rescale(np.int8([2]), 1 << 30, 30, torch.uint8).dtype == np.uint8
    with pytest.raises(tosa.ValidationError, match="no TOSA type"):
        tosa.cast(x, torch.complex64)
    half = x.to(torch.bfloat16)
    assert dtypes.pack(half, torch.bfloat16) == dtypes.pack(x, "bf16") == b"\xc0\x3f\x00\xc0"
    content = tosa.trace(lambda x: tosa.cast(x, np.float32), half).to_bytes()
    assert reference_model.run(content, [half])[0][0].tolist() == [1.5, -2]

"""Long-lived processes: fork, Ctrl-C, failed allocations and leaks."""

import gc
import os
import resource
import signal
import sys
import threading

import numpy as np
import pytest
from support import python

import tosa_api as tosa

RNG = np.random.default_rng(0)
X = RNG.integers(-128, 128, (1, 24, 24, 32), np.int8)
WEIGHT = RNG.integers(-128, 128, (32, 3, 3, 32), np.int8)
BIAS = np.zeros(32, np.int32)

#: `make exhaustive` sets this to a million.
CALLS = int(os.environ.get("TOSA_API_LEAK_CALLS", 60_000))


def layer(x):
    return tosa.rescale(tosa.conv2d(x, WEIGHT, BIAS, pad=(1, 1, 1, 1)), 1 << 30, 40, np.int8)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_child_can_use_the_pool_while_its_parent_does():
    session, expected = tosa.Session(tosa.trace(layer, X), threads=2), layer(X)
    done = threading.Event()

    def keep_busy():
        while not done.is_set():
            session.run([X], timeout=60)

    thread = threading.Thread(target=keep_busy)
    thread.start()
    try:
        for _ in range(20):
            if (child := os.fork()) == 0:
                try:
                    signal.signal(signal.SIGALRM, signal.SIG_DFL)
                    signal.alarm(60)
                    os._exit(not np.array_equal(session.run([X], timeout=60)[0], expected))
                finally:
                    os._exit(2)
            assert os.waitpid(child, 0)[1] == 0
    finally:
        done.set()
        thread.join()


def forever(x):
    return tosa.while_loop([x], lambda _: np.array(True), tosa.identity)


def minutes_of_work(x):
    """One operator of about 10**13 multiplications, on a few megabytes."""
    return tosa.conv2d(
        x, np.ones((8, 180, 180, 1), np.int8), np.int32([0]), pad=(3000,) * 4, stride=(1, 1)
    )


SMALL = np.ones((1, 50, 50, 1), np.int8)
ENDLESS = {
    "eager loop": lambda: forever(SMALL),
    "graph loop": lambda: tosa.Session(tosa.trace(forever, SMALL)).run([SMALL]),
    "eager operator": lambda: minutes_of_work(np.ones((1, 900, 900, 1), np.int8)),
    "graph operator": lambda: tosa.Session(
        tosa.trace(minutes_of_work, x := np.ones((1, 900, 900, 1), np.int8))
    ).run([x]),
}


@pytest.mark.parametrize("kind", ENDLESS)
def test_ctrl_c_stops_a_run_and_leaves_the_library_usable(kind):
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    try:
        with pytest.raises(KeyboardInterrupt):
            ENDLESS[kind]()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
    np.testing.assert_array_equal(tosa.Session(tosa.trace(layer, X)).run([X])[0], layer(X))


@pytest.mark.parametrize("kernels", ["tuned", "reference"])
def test_a_timeout_stops_one_long_operator(kernels):
    x = np.ones((1, 900, 900, 1), np.int8)
    with pytest.raises(tosa.LimitError, match="timeout"):
        tosa.Session(tosa.trace(minutes_of_work, x), kernels=kernels).run([x], timeout=0.1)


def test_a_graph_that_needs_too_much_memory_is_refused_by_the_limits_name():
    with pytest.raises(tosa.LimitError, match="TOSA_API_MAX_ALLOCATION"):
        tosa.Session(tosa.trace(lambda x: tosa.tile(x, (2**15, 2**15, 2**15, 1)), SMALL))


@pytest.mark.skipif(sys.platform != "linux", reason="needs an enforced address-space limit")
def test_a_failed_allocation_leaves_the_library_usable():
    program = """
import resource, numpy as np, pytest, tosa_api as tosa
x = np.int8([1, 2])
small = tosa.Session(tosa.trace(lambda x: tosa.tile(x, (2,)), x))
large = tosa.Session(tosa.trace(lambda x: tosa.tile(x, (2**29,)), x))
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 2**28,) * 2)
for call in (lambda: large.run([x]), lambda: tosa.tile(x, (2**29,))):
    with pytest.raises(tosa.LimitError):
        call()
print(small.run([x])[0])
"""
    assert python("-c", program).stdout == "[1 2 1 2]\n"


def resident_bytes():
    with open("/proc/self/statm") as file:
        return int(file.read().split()[1]) * resource.getpagesize()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_calls_leak_nothing_whether_they_succeed_or_fail():
    x, most = np.int32([1, 2]), np.int32([1, 2**31 - 1])
    image, weight = X[:, :3, :3, :4].copy(), WEIGHT[:2, :, :, :4].copy()
    session = tosa.Session(tosa.trace(lambda x: tosa.abs(tosa.add(x, x)), x))
    calls = [
        lambda: tosa.add(x, 1),
        lambda: tosa.conv2d(image, weight, x, input_zp=3),
        lambda: tosa.rescale(x, [1, 2], [9, 9], np.uint8),
        lambda: tosa.concat([x, x[::-1]], 0),
        lambda: tosa.add(most, most),
        lambda: tosa.add(x, image),
        lambda: tosa.pad(x, (1, "one")),
        lambda: session.run([x]),
        lambda: session.run([most]),
        lambda: session.run([image]),
    ]

    def repeat(count):
        for _ in range(count // len(calls)):
            for call in calls:
                try:  # noqa: SIM105
                    call()
                except tosa.TosaError:
                    pass
        gc.collect()
        return resident_bytes(), sys.getallocatedblocks(), sys.getrefcount(x)

    before, after = repeat(5000), repeat(CALLS)
    assert after[0] - before[0] < 150_000  # under the smallest block for each call of one kind
    assert after[1] - before[1] < 200
    assert after[2] == before[2]

"""Checks of the entries in bodies.yaml, to run inside a tree that was built with them."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from released_entries import every_way
from support import c_calls

import tosa_api as tosa

X = np.int32([10, 20, 30])
#: FAULTY's attributes, its error and part of the message.
FAULTS = [
    (0, 0, tosa.ValidationError, "by zero"),
    (1, 5, tosa.ValidationError, "index out of range"),
    (2, 9999, tosa.ValidationError, "out of range|too large"),
    (3, -1, tosa.ValidationError, "negative shift count"),
    (3, 2**31 - 1, tosa.LimitError, "more than 65536 bits"),
    (4, 1, tosa.ValidationError, "tuple"),
    (5, 2**31 - 1, tosa.LimitError, "more than 65536 bits"),
    (6, 2**31 - 1, tosa.LimitError, "more than 16777216 entries"),
    (7, 2**31 - 1, tosa.LimitError, "more than 16777216 entries"),
    (7, 0, tosa.ValidationError, "empty"),
    (8, -1, tosa.ValidationError, "no real power"),
]


def from_c(op, x, count=1, **fields):
    """The status, the message and the outputs."""
    context, outputs = c_calls.context(), [c_calls.output() for _ in range(count)]
    attributes = c_calls.attributes(op, **fields)
    status = c_calls.run(op, [c_calls.tensor(x)], attributes, outputs, context)
    return status, context.message.decode(), outputs


def check_comprehensions():
    x = np.arange(16, dtype=np.int32).reshape(2, 8)
    for parts, expected in ((4, x[:, [2, 3, 6, 7, 0, 1]]), (1, x)):
        for (y,) in every_way(lambda x, parts=parts: tosa.deal(x, 1, parts), x):
            assert_array_equal(y, expected, strict=True)
            assert not np.shares_memory(x, y)
        status, _, (y,) = from_c(tosa.Op.DEAL, x, axis=1, parts=parts)
        assert (status, c_calls.values(y).tolist()) == (0, expected.tolist())
    for (y,) in every_way(lambda *xs: tosa.flatten_all(xs), x, X):
        assert y.tolist() == [*range(16), 10, 20, 30]
    with pytest.raises(tosa.ValidationError, match="expected a list, got ndarray"):
        tosa.flatten_all(x)


def check_conditions_on_every_form_of_a_value():
    def chosen(x=X, kind=np.int8, **attributes):
        same, total = tosa.choose(x, kind=kind, **attributes)
        assert not np.shares_memory(same, x)
        return total[0] - x[0]

    assert (chosen(), chosen(np.float32(X))) == (4, 0)
    forms = {
        ("mode", 1): [tosa.ResizeMode.BILINEAR, "BILINEAR", "bilinear"],
        ("kind", 2): [tosa.DType.FP32, np.float32, np.dtype("f4"), "fp32"],
        ("sizes", 8): [[3], (3,), np.int64([3]), [np.int8(3)], range(3, 4)],
        ("flag", 16): [True, np.True_],
    }
    for (name, bit), values in forms.items():
        assert [chosen(**{name: value}) for value in values] == [4 + bit] * len(values), name
    for name, value in (("mode", "CUBIC"), ("kind", "real"), ("flag", "no"), ("sizes", "3")):
        with pytest.raises(tosa.ValidationError, match=f"^CHOOSE: .*: {name} "):
            chosen(**{name: value})
    with pytest.raises(tosa.ValidationError, match="an attribute left out"):
        chosen(kind=None)
    fields = {"mode": tosa.ResizeMode.BILINEAR, "kind": tosa.DType.BF16, "sizes": [3], "flag": True}
    status, message, (_, total) = from_c(tosa.Op.CHOOSE, X, 2, **fields)
    assert status == 0, message
    assert c_calls.values(total).tolist() == [41, 51, 61]


def check_unknown_sizes():
    x = tosa.placeholder((None, 8), np.int32)
    with pytest.raises(tosa.ValidationError, match=r"^DEAL: its body"):
        tosa.trace(lambda x: tosa.deal(x, 0, 2), x)
    with pytest.raises(tosa.ValidationError, match="a size that is unknown"):
        tosa.trace(lambda x: tosa.flatten_all([x]), x)


def check_many_outputs():
    x = np.int32([[1, 2], [3, 4]])
    graph = tosa.trace(tosa.steps, x)
    assert not tosa.validate(graph).faults
    for found in (tosa.steps(x), tosa.Session(graph).run([x])):
        np.testing.assert_array_equal(found, x + np.arange(1, 10).reshape(9, 1, 1))


def check_faults():
    for which, n, kind, reason in FAULTS:
        pattern = f"^FAULTY: its body, with which={which}, n={n}, cannot be computed: .*({reason})"
        for number in (n, np.int32(n)):
            with pytest.raises(kind, match=pattern) as caught:
                tosa.faulty(X, which, number)
        with pytest.raises(kind, match=pattern):
            tosa.trace(lambda x, which=which, n=n: tosa.faulty(x, which, n), X)
        assert from_c(tosa.Op.FAULTY, X, which=which, n=n)[:2] == (2, str(caught.value))
    for n in ("1", None, [1], 10**5000):
        with pytest.raises(tosa.ValidationError, match=r"^FAULTY: "):
            tosa.faulty(X, 1, n)

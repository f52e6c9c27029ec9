"""A slice of consecutive elements is read where it lies."""

import numpy as np
import pytest
from support.fusion_checks import check_exactly

import tosa_api as tosa

X = np.arange(4 * 5 * 7, dtype=np.int32).reshape(4, 5, 7)


@pytest.mark.parametrize("source", [lambda x: x, tosa.negate], ids=["input", "arena"])
@pytest.mark.parametrize(
    ("start", "size", "is_view"),
    [
        ((1, 0, 0), (3, 5, 7), True),
        ((3, 2, 0), (1, 3, 7), True),
        ((2, 4, 3), (1, 1, 4), True),
        ((0, 1, 0), (2, 4, 7), False),
        ((1, 1, 1), (2, 1, 6), False),
        ((1, 0, 6), (1, 5, 1), False),
    ],
)
def test_only_consecutive_elements_need_no_copy(source, start, size, is_view):
    found = check_exactly(lambda x: tosa.abs(tosa.slice(source(x), start, size)), X)
    assert ("strided copy" not in found) == is_view


def test_a_slice_of_a_slice_outlives_later_results():
    def function(x):
        part = tosa.slice(tosa.slice(tosa.negate(x), (1, 0, 0), (3, 5, 7)), (1, 2, 0), (1, 2, 7))
        later = tosa.reverse(tosa.reverse(tosa.reverse(x, 0), 1), 2)
        return tosa.concat([tosa.reshape(later, (1, 20, 7)), part], 1)

    assert len(check_exactly(function, X)) == 5


def test_slices_that_are_passed_on_or_overwritten():
    def function(x):
        whole = tosa.negate(x)
        first, second, third, last = (tosa.slice(whole, (n, 0, 0), (1, 5, 7)) for n in range(4))
        (passed,) = tosa.cond_if(
            tosa.greater(tosa.reduce_max(tosa.reshape(x, (-1,)), 0), 0),
            [first],
            tosa.abs,
            tosa.negate,
        )
        changed = tosa.scatter(second, np.int32([[3, 1]]), tosa.slice(x, (0, 0, 0), (1, 2, 7)))
        over = tosa.scatter(whole, np.int32([[0]] * 4), tosa.slice(x, (0, 0, 0), (4, 1, 7)))
        return passed, changed, third, tosa.add(over, last)

    check_exactly(function, X)


def test_a_slice_within_a_loop():
    def body(count, x):
        return tosa.add(count, 1), tosa.sub(tosa.reverse(x, 0), tosa.slice(x, (1, 0, 0), (1, 5, 7)))

    check_exactly(
        lambda x: tosa.while_loop([np.int32([0]), x], lambda n, _: tosa.greater(3, n), body)[1], X
    )


def test_an_error_names_the_element_of_the_slice():
    assert "[0, 0, 1]" in check_exactly(
        lambda x: tosa.add(tosa.slice(x, (2, 0, 0), (1, 5, 7)), 2**31 - 71), X
    )


def test_a_small_slice_does_not_keep_a_large_tensor():
    def function(x):
        return tosa.abs(tosa.slice(tosa.negate(x), (7,), (9,)))

    assert "strided copy" in check_exactly(function, np.arange(100_000, dtype=np.int32))

"""FFT2D and RFFT2D."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.kernel_checks import (
    fenced,
    fenced_results,
    generators,
    quick,
    random_tensor,
    ways,
    with_bounds,
)

import tosa_api as tosa

sides = st.sampled_from([1, 2, 4, 8, 16, 32])


def check_transform(expected, operator, *arguments, plain=True):
    arguments = [fenced(a) if isinstance(a, np.ndarray) else a for a in arguments]
    results = []
    for way in ways()[0 if plain else 1 :]:
        with way, fenced_results():
            real, imag = operator(*arguments)
        np.testing.assert_allclose(real, expected.real, rtol=2**-23, atol=1e-9)
        np.testing.assert_allclose(imag, expected.imag, rtol=2**-23, atol=1e-9)
        results.append(real.tobytes() + imag.tobytes())
    assert results[-1] == results[-2]


def check_all(rng, shape, plain=True):
    real, imag = random_tensor(rng, (2, *shape), np.float32)
    z = real.astype(np.float64) + 1j * imag
    check_transform(np.fft.fft2(z), tosa.fft2d, real, imag, False, plain=plain)
    check_transform(np.fft.ifft2(z, norm="forward"), tosa.fft2d, real, imag, True, plain=plain)
    check_transform(np.fft.rfft2(z.real), tosa.rfft2d, real, plain=plain)


@quick
@given(generators, st.integers(1, 3), sides, sides)
def test_transforms(rng, batch, height, width):
    check_all(rng, (batch, height, width))


@pytest.mark.parametrize("shape", [(1, 256, 512), (3, 1, 8192), (2, 2048, 2), (301, 8, 16)])
def test_large(shape):
    check_all(np.random.default_rng(0), shape, plain=False)


@pytest.mark.parametrize("value", [np.nan, np.inf])
@pytest.mark.parametrize("place", [(0, 0), (1, 2), (2, 4)])
def test_every_nan_of_the_direct_sum_is_kept_within_its_image(value, place):
    x = np.ones((3, 4, 8), np.float32)
    x[(1, *place)] = value
    results = []
    for way in ways():
        with way:
            results.append([*tosa.fft2d(x, np.ones_like(x), False), *tosa.rfft2d(x)])
        assert not results[-1][3][:, ::2, ::4].any()  # these four have no terms
    for plain, tuned, _ in zip(*results, strict=True):
        assert np.isnan(tuned[np.isnan(plain)]).all()
        np.testing.assert_allclose(tuned[::2], plain[::2], atol=1e-9, equal_nan=False)


@pytest.mark.parametrize("local_bound", [False, True])
def test_bounds_sum_the_magnitudes_of_the_terms(local_bound):
    real, imag = random_tensor(np.random.default_rng(0), (2, 1, 4, 8), np.float32)
    a, b = (np.abs(x, dtype=np.float64).ravel() for x in (real, imag))
    if not local_bound:
        a[:], b[:] = a.max(), b.max()
    weights = np.fft.fft2(np.eye(32).reshape(32, 4, 8)).reshape(32, 32)
    cos, sin = np.abs(weights.real), np.abs(weights.imag)
    _, bounds = with_bounds(lambda *x: tosa.fft2d(*x, False, local_bound=local_bound), real, imag)
    np.testing.assert_allclose(bounds[0].ravel(), a @ cos + b @ sin, rtol=1e-12)
    np.testing.assert_allclose(bounds[1].ravel(), a @ sin + b @ cos, rtol=1e-12)
    _, bounds = with_bounds(lambda x: tosa.rfft2d(x, local_bound=local_bound), real)
    np.testing.assert_allclose(bounds[1][0], (a @ sin).reshape(4, 8)[:, :5], atol=1e-12)

"""Reading .npy files as people save them."""

import io
import os

import ml_dtypes
import numpy as np
import pytest

import tosa_api as tosa
from tosa_api import DType, dtypes, npy
from tosa_api.ir.records import Tensor

NARROW = ["INT4", "BF16", "FP8E4M3", "FP8E5M2", "FP6E2M3", "FP6E3M2", "FP4E2M1", "FP8UE8M0"]
VALUES = np.float32([[1, 2, 4], [4, 1, 2]])


def saved(*arrays):
    file = io.BytesIO()
    for array in arrays:
        np.save(file, array)
    return file.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(content, name=None):
        (tmp_path / "x.npy").write_bytes(content)
        array = npy.read(tmp_path / "x.npy")
        return npy.as_input(array, Tensor("x", None, DType[name])) if name else array

    return read


@pytest.mark.parametrize("name", NARROW)
def test_narrow_types_are_read_as_numpy_and_we_write_them(read, name):
    x = (VALUES if name == "FP8UE8M0" else -VALUES).astype(dtypes.to_numpy(name))
    ours = npy.header(x.dtype, x.shape) + npy.content(x).tobytes()
    for content in saved(x), saved(np.asfortranarray(x)), saved(x.view(f"V{x.itemsize}")), ours:
        found = read(content, name)
        assert (found.dtype, found.tolist()) == (x.dtype, x.tolist())


def test_big_endian_bf16_keeps_its_values(read):
    bits = VALUES.astype(ml_dtypes.bfloat16).view(np.uint16).astype(">u2")
    for content in saved(bits), saved(bits).replace(b">u2", b">V2"):
        assert read(content, "BF16").tolist() == VALUES.tolist()


@pytest.mark.parametrize("name", [*NARROW, "INT8", "UINT8", "BOOL"])
def test_fp8e5m2_passes_for_no_other_type(read, name):
    assert read(saved(VALUES.astype(ml_dtypes.float8_e5m2)), name).dtype == ml_dtypes.float8_e5m2


@pytest.mark.parametrize("name", ["FP8E5M2", "INT4", "FP4E2M1", "FP6E2M3"])
def test_fp8e4m3_is_refused_where_its_file_shows_it(read, name):
    with pytest.raises(tosa.ValidationError, match=r"holds (fp8e4m3|the byte)"):
        read(saved(VALUES.astype(ml_dtypes.float8_e4m3fn)), name)


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
@pytest.mark.parametrize("x", [np.array(3, ">i2"), np.zeros((0, 2)), VALUES.T])
def test_every_version_and_layout(read, x, version):
    file = io.BytesIO()
    np.lib.format.write_array(file, x, version)
    np.testing.assert_array_equal(read(file.getvalue()), x, strict=True)
    file.seek(0)
    assert npy.read_header(file) == (x.shape, x.flags.fnc, x.dtype)
    assert len(file.read()) == x.nbytes


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"1,2,3\n", "does not hold a NumPy array"),
        (saved(VALUES)[:50], "cut short in its header"),
        (saved(VALUES)[:-1], "takes 24 bytes, but there are 23"),
        (npy.header(VALUES.dtype, (2**62,)), "cut short"),
        (npy.header(VALUES.dtype, (0, 2**70)), "states the shape"),
        (npy.header(VALUES.dtype, (-1,)), "states the shape"),
        (saved(VALUES, VALUES), "more arrays are appended"),
        (saved(VALUES) + VALUES.tobytes(), "more data is appended"),
        (saved(VALUES).replace(b"shape", b"sh'pe"), "header is damaged"),
        (saved(np.array([None])), "holds object values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_named_with_the_cause(read, content, cause):
    with pytest.raises(tosa.FormatError, match=f"x.npy.*{cause}"):
        read(content)


def piped(content):
    source, sink = os.pipe()
    os.write(sink, content)
    os.close(sink)
    try:
        return npy.read(f"/dev/fd/{source}")
    finally:
        os.close(source)


def test_a_pipe_is_read_and_checked():
    assert piped(saved(VALUES)).tolist() == VALUES.tolist()
    with pytest.raises(tosa.FormatError, match="there are 20"):
        piped(saved(VALUES)[:-4])
    with pytest.raises(tosa.LimitError, match="not enough memory"):
        piped(npy.header(VALUES.dtype, (2**58,)))


def test_an_array_outlives_its_file(read, tmp_path):
    array = read(saved(np.arange(10_000)))
    os.truncate(tmp_path / "x.npy", 0)
    assert array[-1] == 9_999

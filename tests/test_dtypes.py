"""tosa_api.dtypes, against values worked by hand and Arm's serializer."""

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.file_checks import VERSIONS, flatc_json
from support.spec_calls import FOLLOWS_ARM_ALONE, SPEC

from tosa_api import DType, FormatError, ValidationError, dtypes

#: A type that a schema has added has only a name, until the spec says more.
STATED = [
    one
    for one in DType
    if (FOLLOWS_ARM_ALONE or SPEC.dtypes[one.name.lower()].numpy)
    and not SPEC.dtypes[one.name.lower()].scales
]


@pytest.mark.parametrize("dtype", STATED)
def test_names_and_numpy_types_translate_back(dtype):
    assert dtypes.from_name(dtypes.to_name(dtype).lower()) is dtype
    shared = {DType.INT48: DType.INT64, DType.SHAPE: DType.INT64, DType.MXINT8: DType.INT8}
    held = dtypes.to_numpy(dtype)
    assert dtypes.from_numpy(held) is dtypes.from_name(held.name) is shared.get(dtype, dtype)


def test_codes_belong_to_a_version():
    assert [dtypes.to_code(np.int8, version) for version in VERSIONS] == [4, 4, 3, 3]
    assert [dtypes.from_code(2, version).name for version in ("0.80", "1.0")] == ["UINT8", "INT4"]
    assert (dtypes.to_c_code("bf16"), dtypes.from_c_code(99)) == (0, DType.FP64)
    assert dtypes.from_numpy(">i2") is DType.INT16


def test_new_codes_are_arms():
    serializer = pytest.importorskip("tosa_tools.tosa_serializer")
    for name, member in serializer.DType.__members__.items():
        if name != "UNKNOWN":
            assert dtypes.to_code(name, "1.1") == int(member)


@pytest.mark.parametrize(
    "call",
    [
        lambda: dtypes.to_code(np.uint8, "1.0"),
        lambda: dtypes.to_code(np.int64, "1.0"),
        lambda: dtypes.to_code(np.int8, "2.0"),
        lambda: dtypes.from_code(0),
        lambda: dtypes.from_code(DType.INT8),
        lambda: dtypes.to_c_code("fp8e4m3"),
        lambda: dtypes.from_name("int7"),
        lambda: dtypes.from_numpy(np.complex64),
        lambda: dtypes.from_numpy(None),
        lambda: dtypes.unpack(b"1234", "int8", -1),
    ],
)
def test_what_has_no_translation_is_refused(call):
    with pytest.raises(ValidationError):
        call()


@pytest.mark.parametrize(
    ("values", "dtype", "version", "packed"),
    [
        ([1, -1, -8], "int4", "1.0", "f108"),
        ([-2, 1 << 40], "int48", "1.0", "feffffffffff 000000000001"),
        ([True, False], "bool", "1.0", "0100"),
        ([1.5], "bf16", "1.0", "c03f"),
        ([1.5], "bf16", "0.90", "0000c03f"),
        ([-1], "shape", "0.80", "ffffffffffff"),
        ([3], "shape", "0.90", "0300000000000000"),
        ([65535], "uint16", "0.80", "ffff"),
        ([-(1 << 63)], "int64", "1.1", "0000000000000080"),
        ([448], "fp8e4m3", "1.0", "7e"),
        (np.array([[1, 2], [3, 4]], ">i2").T, "int16", "1.0", "0100 0300 0200 0400"),
        ([], "int48", "1.0", ""),
    ],
)
def test_packed_bytes(values, dtype, version, packed):
    data = bytes.fromhex(packed)
    assert dtypes.pack(values, dtype, version) == data
    assert dtypes.packed_size(dtype, np.size(values), version) == len(data)
    array = dtypes.unpack(data + b"padding", dtype, np.shape(values), version)
    assert array.dtype == dtypes.to_numpy(dtype)
    assert array.tolist() == np.asarray(values).tolist()


@pytest.mark.parametrize("name", ["FP6E2M3", "FP6E3M2", "FP4E2M1", "FP8UE8M0", "INT48", "BF16"])
def test_packing_is_arms(name, tmp_path):
    serializer = pytest.importorskip("tosa_tools.tosa_serializer")
    values = np.array([1, 2, 4, 1, 4]).astype(dtypes.to_numpy(name))
    graph = serializer.TosaSerializer("", targetMajor=1, targetMinor=1, targetPatch=0)
    graph.addConst([5], getattr(serializer.DType, name), values, name="c")
    (stored,) = flatc_json(bytes(graph.serialize()), tmp_path)["regions"][0]["blocks"][0]["tensors"]
    assert dtypes.pack(values, name) == bytes(stored["data"])


@pytest.mark.parametrize(
    ("values", "dtype", "version"),
    [
        ([8], "int4", "1.0"),
        ([-129], "int8", "1.0"),
        ([-1], "uint8", "0.80"),
        (np.int64([1 << 47]), "int48", "1.0"),
        (np.int64([1 << 47]), "shape", "0.80"),
        (np.uint64([1 << 63]), "int64", "1.1"),
        ([2.0**63], "int64", "1.1"),
        ([1 << 70], "int64", "1.1"),
        ([0.5], "int32", "1.0"),
        ([np.nan], "int32", "1.0"),
        ([2], "bool", "1.0"),
        ([1e6], "fp16", "1.0"),
        ([np.inf], "fp8e4m3", "1.0"),
        ([np.nan], "fp4e2m1", "1.1"),
        (np.array([1000], ml_dtypes.bfloat16), "int8", "1.0"),
        (["1"], "int8", "1.0"),
    ],
)
def test_a_value_that_does_not_fit_is_refused(values, dtype, version):
    with pytest.raises(ValidationError, match="fit"):
        dtypes.pack(values, dtype, version)


def test_floats_round_to_nearest():
    assert dtypes.pack([0.1, np.inf], "fp32") == np.float32([0.1, np.inf]).tobytes()


def test_short_data_is_refused():
    with pytest.raises(FormatError, match="takes 12 bytes, not 11"):
        dtypes.unpack(bytes(11), "int48", (2,))


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from([one for one in STATED if one != DType.BOOL]),
    st.binary(min_size=24, max_size=24),
)
def test_any_bytes_survive(dtype, data):
    assert dtypes.pack(dtypes.unpack(data, dtype, 192 // dtypes.bits(dtype)), dtype) == data

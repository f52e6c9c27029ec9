# Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
"""The tables behind tosa_api.dtypes."""

from tosa_api._generated.enums import DType

#: The name of the NumPy or ml_dtypes type that holds each type.
NUMPY_NAMES = {
    DType.INT4: 'int4',
    DType.INT8: 'int8',
    DType.INT16: 'int16',
    DType.INT32: 'int32',
    DType.INT48: 'int64',
    DType.INT64: 'int64',
    DType.UINT8: 'uint8',
    DType.UINT16: 'uint16',
    DType.BOOL: 'bool',
    DType.FP8E4M3: 'float8_e4m3fn',
    DType.FP8E5M2: 'float8_e5m2',
    DType.FP16: 'float16',
    DType.BF16: 'bfloat16',
    DType.FP32: 'float32',
    DType.FP64: 'float64',
    DType.SHAPE: 'int64',
    DType.FP6E2M3: 'float6_e2m3fn',
    DType.FP6E3M2: 'float6_e3m2fn',
    DType.FP4E2M1: 'float4_e2m1fn',
    DType.FP8UE8M0: 'float8_e8m0fnu',
    DType.MXINT8: 'int8',
    DType.BS32_FP8UE8M0_FP6E2M3: 'float6_e2m3fn',
    DType.BS32_FP8UE8M0_FP6E3M2: 'float6_e3m2fn',
    DType.BS32_FP8UE8M0_FP4E2M1: 'float4_e2m1fn',
    DType.BS32_FP8UE8M0_FP8E4M3: 'float8_e4m3fn',
    DType.BS32_FP8UE8M0_FP8E5M2: 'float8_e5m2',
    DType.BS32_FP8UE8M0_MXINT8: 'int8',
}

#: The bits that one element takes in a file.
BITS = {
    DType.INT4: 4,
    DType.INT8: 8,
    DType.INT16: 16,
    DType.INT32: 32,
    DType.INT48: 48,
    DType.INT64: 64,
    DType.UINT8: 8,
    DType.UINT16: 16,
    DType.BOOL: 8,
    DType.FP8E4M3: 8,
    DType.FP8E5M2: 8,
    DType.FP16: 16,
    DType.BF16: 16,
    DType.FP32: 32,
    DType.FP64: 64,
    DType.SHAPE: 64,
    DType.FP6E2M3: 6,
    DType.FP6E3M2: 6,
    DType.FP4E2M1: 4,
    DType.FP8UE8M0: 8,
    DType.MXINT8: 8,
    DType.BS32_FP8UE8M0_FP6E2M3: 6,
    DType.BS32_FP8UE8M0_FP6E3M2: 6,
    DType.BS32_FP8UE8M0_FP4E2M1: 4,
    DType.BS32_FP8UE8M0_FP8E4M3: 8,
    DType.BS32_FP8UE8M0_FP8E5M2: 8,
    DType.BS32_FP8UE8M0_MXINT8: 8,
}

#: The bits of an element in one version's files, where they differ from BITS.
VERSION_BITS = {
    ("0.80", DType.BF16): 32,
    ("0.80", DType.SHAPE): 48,
    ("0.90", DType.BF16): 32,
}

#: The floating-point types, including those that are only loaded and saved.
FLOATS = frozenset({
    DType.FP8E4M3,
    DType.FP8E5M2,
    DType.FP16,
    DType.BF16,
    DType.FP32,
    DType.FP64,
    DType.FP6E2M3,
    DType.FP6E3M2,
    DType.FP4E2M1,
    DType.FP8UE8M0,
})

#: The types that precise mode holds as float64.
REALS = FLOATS | {
    DType.MXINT8,
    DType.BS32_FP8UE8M0_FP6E2M3,
    DType.BS32_FP8UE8M0_FP6E3M2,
    DType.BS32_FP8UE8M0_FP4E2M1,
    DType.BS32_FP8UE8M0_FP8E4M3,
    DType.BS32_FP8UE8M0_FP8E5M2,
    DType.BS32_FP8UE8M0_MXINT8,
}

#: The type of each block-scaled type's values.
BLOCK_VALUES = {
    DType.BS32_FP8UE8M0_FP6E2M3: DType.FP6E2M3,
    DType.BS32_FP8UE8M0_FP6E3M2: DType.FP6E3M2,
    DType.BS32_FP8UE8M0_FP4E2M1: DType.FP4E2M1,
    DType.BS32_FP8UE8M0_FP8E4M3: DType.FP8E4M3,
    DType.BS32_FP8UE8M0_FP8E5M2: DType.FP8E5M2,
    DType.BS32_FP8UE8M0_MXINT8: DType.MXINT8,
}

#: The types whose elements share bytes in memory.
PACKED = frozenset({
    DType.FP6E2M3,
    DType.FP6E3M2,
    DType.FP4E2M1,
    DType.BS32_FP8UE8M0_FP6E2M3,
    DType.BS32_FP8UE8M0_FP6E3M2,
    DType.BS32_FP8UE8M0_FP4E2M1,
    DType.BS32_FP8UE8M0_FP8E4M3,
    DType.BS32_FP8UE8M0_FP8E5M2,
    DType.BS32_FP8UE8M0_MXINT8,
})

#: The values of each integer or boolean type.
RANGES = {
    DType.INT4: range(-8, 8),
    DType.INT8: range(-128, 128),
    DType.INT16: range(-32768, 32768),
    DType.INT32: range(-2147483648, 2147483648),
    DType.INT48: range(-140737488355328, 140737488355328),
    DType.INT64: range(-9223372036854775808, 9223372036854775808),
    DType.UINT8: range(0, 256),
    DType.UINT16: range(0, 65536),
    DType.BOOL: range(0, 2),
    DType.SHAPE: range(-9223372036854775808, 9223372036854775808),
    DType.MXINT8: range(-128, 128),
}

#: int, float, bool, fixed or block, for the types that the core computes with.
KINDS = {
    DType.INT4: "int",
    DType.INT8: "int",
    DType.INT16: "int",
    DType.INT32: "int",
    DType.INT48: "int",
    DType.INT64: "int",
    DType.UINT8: "int",
    DType.UINT16: "int",
    DType.BOOL: "bool",
    DType.FP8E4M3: "float",
    DType.FP8E5M2: "float",
    DType.FP16: "float",
    DType.BF16: "float",
    DType.FP32: "float",
    DType.FP64: "float",
    DType.SHAPE: "int",
    DType.FP6E2M3: "float",
    DType.FP6E3M2: "float",
    DType.FP4E2M1: "float",
    DType.FP8UE8M0: "float",
    DType.MXINT8: "fixed",
    DType.BS32_FP8UE8M0_FP6E2M3: "block",
    DType.BS32_FP8UE8M0_FP6E3M2: "block",
    DType.BS32_FP8UE8M0_FP4E2M1: "block",
    DType.BS32_FP8UE8M0_FP8E4M3: "block",
    DType.BS32_FP8UE8M0_FP8E5M2: "block",
    DType.BS32_FP8UE8M0_MXINT8: "block",
}

#: The extension that a type needs, if any.
EXTENSIONS = {
    DType.INT4: "EXT-INT4",
    DType.INT48: "EXT-INT16",
    DType.INT64: "EXT-INT64",
    DType.FP8E4M3: "EXT-FP8E4M3",
    DType.FP8E5M2: "EXT-FP8E5M2",
    DType.BF16: "EXT-BF16",
    DType.FP6E2M3: "EXT-MX-FP6E2M3",
    DType.FP6E3M2: "EXT-MX-FP6E3M2",
    DType.FP4E2M1: "EXT-MX-FP4E2M1",
    DType.FP8UE8M0: "EXT-MX-COMMON",
    DType.MXINT8: "EXT-MX-INT8",
    DType.BS32_FP8UE8M0_FP6E2M3: "EXT-MX-FP6E2M3",
    DType.BS32_FP8UE8M0_FP6E3M2: "EXT-MX-FP6E3M2",
    DType.BS32_FP8UE8M0_FP4E2M1: "EXT-MX-FP4E2M1",
    DType.BS32_FP8UE8M0_FP8E4M3: "EXT-MX-FP8E4M3",
    DType.BS32_FP8UE8M0_FP8E5M2: "EXT-MX-FP8E5M2",
    DType.BS32_FP8UE8M0_MXINT8: "EXT-MX-INT8",
}

#: Each file version's codes.
CODES = {
    "0.80": {
        DType.BOOL: 1,
        DType.UINT8: 2,
        DType.INT4: 3,
        DType.INT8: 4,
        DType.INT16: 5,
        DType.INT32: 6,
        DType.INT48: 7,
        DType.FP32: 8,
        DType.UINT16: 9,
        DType.FP16: 10,
        DType.BF16: 11,
        DType.SHAPE: 12,
    },
    "0.90": {
        DType.BOOL: 1,
        DType.UINT8: 2,
        DType.INT4: 3,
        DType.INT8: 4,
        DType.INT16: 5,
        DType.INT32: 6,
        DType.INT48: 7,
        DType.FP32: 8,
        DType.UINT16: 9,
        DType.FP16: 10,
        DType.BF16: 11,
        DType.SHAPE: 12,
    },
    "1.0": {
        DType.BOOL: 1,
        DType.INT4: 2,
        DType.INT8: 3,
        DType.INT16: 4,
        DType.INT32: 5,
        DType.INT48: 6,
        DType.FP32: 7,
        DType.FP16: 8,
        DType.BF16: 9,
        DType.SHAPE: 10,
        DType.FP8E4M3: 11,
        DType.FP8E5M2: 12,
    },
    "1.1": {
        DType.BOOL: 1,
        DType.INT4: 2,
        DType.INT8: 3,
        DType.INT16: 4,
        DType.INT32: 5,
        DType.INT48: 6,
        DType.FP32: 7,
        DType.FP16: 8,
        DType.BF16: 9,
        DType.SHAPE: 10,
        DType.FP8E4M3: 11,
        DType.FP8E5M2: 12,
        DType.FP6E2M3: 13,
        DType.FP6E3M2: 14,
        DType.FP4E2M1: 15,
        DType.FP8UE8M0: 16,
        DType.INT64: 17,
        DType.MXINT8: 18,
    },
}

#: The codes of the per-operator C API that Arm shipped with 0.80.
RETIRED_C_CODES = {
    DType.INT4: 7,
    DType.INT8: 8,
    DType.INT16: 4,
    DType.INT32: 5,
    DType.INT48: 6,
    DType.UINT8: 10,
    DType.UINT16: 9,
    DType.BOOL: 1,
    DType.FP16: 2,
    DType.BF16: 0,
    DType.FP32: 3,
    DType.FP64: 99,
    DType.SHAPE: 11,
}

# Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
"""Enumerations. Their values never change, and are tosa_api's own, not the codes in files."""

from enum import IntEnum
from typing import Literal


class _Named(IntEnum):
    def __str__(self) -> str:
        return self.name

    def __format__(self, specification: str) -> str:
        return format(self.name, specification)


class Op(_Named):
    """An operator."""

    ARGMAX = 101
    ARGMIN = 102
    AVG_POOL2D = 103
    AVG_POOL2D_ADAPTIVE = 104
    CONV2D = 105
    CONV3D = 106
    DEPTHWISE_CONV2D = 107
    TRANSPOSE_CONV2D = 108
    FULLY_CONNECTED = 109
    FFT2D = 110
    RFFT2D = 111
    MATMUL = 112
    MATMUL_T = 113
    MAX_POOL2D = 114
    MAX_POOL2D_ADAPTIVE = 115
    CLAMP = 201
    ERF = 202
    SIGMOID = 203
    TANH = 204
    ADD = 301
    ARITHMETIC_RIGHT_SHIFT = 302
    BITWISE_AND = 303
    BITWISE_OR = 304
    BITWISE_XOR = 305
    INTDIV = 306
    LOGICAL_AND = 307
    LOGICAL_LEFT_SHIFT = 308
    LOGICAL_RIGHT_SHIFT = 309
    LOGICAL_OR = 310
    LOGICAL_XOR = 311
    MAXIMUM = 312
    MINIMUM = 313
    MUL = 314
    POW = 315
    SUB = 316
    TABLE = 317
    SELECT = 318
    EQUAL = 319
    GREATER = 320
    GREATER_EQUAL = 321
    ABS = 401
    BITWISE_NOT = 402
    CEIL = 403
    CLZ = 404
    COS = 405
    EXP = 406
    FLOOR = 407
    LOG = 408
    LOGICAL_NOT = 409
    NEGATE = 410
    RECIPROCAL = 411
    RSQRT = 412
    SIN = 413
    REDUCE_ALL = 501
    REDUCE_ANY = 502
    REDUCE_MAX = 503
    REDUCE_MIN = 504
    REDUCE_PRODUCT = 505
    REDUCE_SUM = 506
    CONCAT = 601
    PAD = 602
    RESHAPE = 603
    REVERSE = 604
    SLICE = 605
    TILE = 606
    TRANSPOSE = 607
    GATHER = 608
    ROW_GATHER = 609
    SCATTER = 610
    RESIZE = 611
    CAST = 701
    RESCALE = 702
    CONST = 801
    CONST_SHAPE = 802
    IDENTITY = 803
    CUSTOM = 804
    COND_IF = 805
    WHILE_LOOP = 806
    VARIABLE = 807
    VARIABLE_WRITE = 808
    VARIABLE_READ = 809
    DIM = 901
    CONCAT_SHAPE = 902
    SLICE_SHAPE = 903
    ADD_SHAPE = 904
    SUB_SHAPE = 905
    MUL_SHAPE = 906
    DIV_SHAPE = 907
    DIV_CEIL_SHAPE = 908
    DIV_FLOOR_SHAPE = 909
    MOD_SHAPE = 910
    MAX_SHAPE = 911
    MIN_SHAPE = 912
    EXP2_SHAPE = 913
    LOG2_CEIL_SHAPE = 914
    LOG2_FLOOR_SHAPE = 915
    ASSERT_EQUAL_SHAPE = 916
    CAST_FROM_BLOCK_SCALED = 1001
    CAST_TO_BLOCK_SCALED = 1002
    CONV2D_BLOCK_SCALED = 1003
    MATMUL_T_BLOCK_SCALED = 1004
    RESHAPE_BLOCK_SCALED = 1005
    ROW_GATHER_BLOCK_SCALED = 1006
    RESERVED = 1000


class DType(_Named):
    """The type of a tensor's elements."""

    INT4 = 1
    INT8 = 2
    INT16 = 3
    INT32 = 4
    INT48 = 5
    INT64 = 6
    UINT8 = 7
    UINT16 = 8
    BOOL = 9
    FP8E4M3 = 10
    FP8E5M2 = 11
    FP16 = 12
    BF16 = 13
    FP32 = 14
    FP64 = 15
    SHAPE = 16
    FP6E2M3 = 17
    FP6E3M2 = 18
    FP4E2M1 = 19
    FP8UE8M0 = 20
    MXINT8 = 21
    BS32_FP8UE8M0_FP6E2M3 = 22
    BS32_FP8UE8M0_FP6E3M2 = 23
    BS32_FP8UE8M0_FP4E2M1 = 24
    BS32_FP8UE8M0_FP8E4M3 = 25
    BS32_FP8UE8M0_FP8E5M2 = 26
    BS32_FP8UE8M0_MXINT8 = 27


class ResizeMode(_Named):
    BILINEAR = 1
    NEAREST = 2


class NanPropagationMode(_Named):
    IGNORE = 1
    PROPAGATE = 2


class RoundingMode(_Named):
    DOUBLE_ROUND = 1
    SINGLE_ROUND = 2
    INEXACT_ROUND = 3


class BlockSize(_Named):
    BLOCK_SIZE_32 = 1
    BLOCK_SIZE_1 = 2


#: The names that type checkers take for a DType: TOSA's and NumPy's.
DTypeName = Literal[
    "INT4", "int4",
    "INT8", "int8", "i1", "<i1",
    "INT16", "int16", "i2", "<i2",
    "INT32", "int32", "i4", "<i4",
    "INT48", "int48",
    "INT64", "int64", "i8", "<i8",
    "UINT8", "uint8", "u1", "<u1",
    "UINT16", "uint16", "u2", "<u2",
    "BOOL", "bool",
    "FP8E4M3", "fp8e4m3", "float8_e4m3fn",
    "FP8E5M2", "fp8e5m2", "float8_e5m2",
    "FP16", "fp16", "float16", "f2", "<f2",
    "BF16", "bf16", "bfloat16",
    "FP32", "fp32", "float32", "f4", "<f4",
    "FP64", "fp64", "float64", "f8", "<f8",
    "SHAPE", "shape",
    "FP6E2M3", "fp6e2m3", "float6_e2m3fn",
    "FP6E3M2", "fp6e3m2", "float6_e3m2fn",
    "FP4E2M1", "fp4e2m1", "float4_e2m1fn",
    "FP8UE8M0", "fp8ue8m0", "float8_e8m0fnu",
    "MXINT8", "mxint8",
    "BS32_FP8UE8M0_FP6E2M3", "bs32_fp8ue8m0_fp6e2m3",
    "BS32_FP8UE8M0_FP6E3M2", "bs32_fp8ue8m0_fp6e3m2",
    "BS32_FP8UE8M0_FP4E2M1", "bs32_fp8ue8m0_fp4e2m1",
    "BS32_FP8UE8M0_FP8E4M3", "bs32_fp8ue8m0_fp8e4m3",
    "BS32_FP8UE8M0_FP8E5M2", "bs32_fp8ue8m0_fp8e5m2",
    "BS32_FP8UE8M0_MXINT8", "bs32_fp8ue8m0_mxint8",
]

#: A digest of the generated C and Cython. A module that was built from other code refuses to load.
BUILD_DIGEST = "11963bb9b59154d2"

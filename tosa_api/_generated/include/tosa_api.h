/* Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
 * One function for each TOSA operator. An input that has a default may be NULL, and so may `attr`
 * and `context`. Any thread may call them, with or without the GIL. */
#ifndef TOSA_API_H
#define TOSA_API_H

#include "tosa_api_types.h"

enum {
    TOSA_OP_ARGMAX = 101,
    TOSA_OP_ARGMIN = 102,
    TOSA_OP_AVG_POOL2D = 103,
    TOSA_OP_AVG_POOL2D_ADAPTIVE = 104,
    TOSA_OP_CONV2D = 105,
    TOSA_OP_CONV3D = 106,
    TOSA_OP_DEPTHWISE_CONV2D = 107,
    TOSA_OP_TRANSPOSE_CONV2D = 108,
    TOSA_OP_FULLY_CONNECTED = 109,
    TOSA_OP_FFT2D = 110,
    TOSA_OP_RFFT2D = 111,
    TOSA_OP_MATMUL = 112,
    TOSA_OP_MATMUL_T = 113,
    TOSA_OP_MAX_POOL2D = 114,
    TOSA_OP_MAX_POOL2D_ADAPTIVE = 115,
    TOSA_OP_CLAMP = 201,
    TOSA_OP_ERF = 202,
    TOSA_OP_SIGMOID = 203,
    TOSA_OP_TANH = 204,
    TOSA_OP_ADD = 301,
    TOSA_OP_ARITHMETIC_RIGHT_SHIFT = 302,
    TOSA_OP_BITWISE_AND = 303,
    TOSA_OP_BITWISE_OR = 304,
    TOSA_OP_BITWISE_XOR = 305,
    TOSA_OP_INTDIV = 306,
    TOSA_OP_LOGICAL_AND = 307,
    TOSA_OP_LOGICAL_LEFT_SHIFT = 308,
    TOSA_OP_LOGICAL_RIGHT_SHIFT = 309,
    TOSA_OP_LOGICAL_OR = 310,
    TOSA_OP_LOGICAL_XOR = 311,
    TOSA_OP_MAXIMUM = 312,
    TOSA_OP_MINIMUM = 313,
    TOSA_OP_MUL = 314,
    TOSA_OP_POW = 315,
    TOSA_OP_SUB = 316,
    TOSA_OP_TABLE = 317,
    TOSA_OP_SELECT = 318,
    TOSA_OP_EQUAL = 319,
    TOSA_OP_GREATER = 320,
    TOSA_OP_GREATER_EQUAL = 321,
    TOSA_OP_ABS = 401,
    TOSA_OP_BITWISE_NOT = 402,
    TOSA_OP_CEIL = 403,
    TOSA_OP_CLZ = 404,
    TOSA_OP_COS = 405,
    TOSA_OP_EXP = 406,
    TOSA_OP_FLOOR = 407,
    TOSA_OP_LOG = 408,
    TOSA_OP_LOGICAL_NOT = 409,
    TOSA_OP_NEGATE = 410,
    TOSA_OP_RECIPROCAL = 411,
    TOSA_OP_RSQRT = 412,
    TOSA_OP_SIN = 413,
    TOSA_OP_REDUCE_ALL = 501,
    TOSA_OP_REDUCE_ANY = 502,
    TOSA_OP_REDUCE_MAX = 503,
    TOSA_OP_REDUCE_MIN = 504,
    TOSA_OP_REDUCE_PRODUCT = 505,
    TOSA_OP_REDUCE_SUM = 506,
    TOSA_OP_CONCAT = 601,
    TOSA_OP_PAD = 602,
    TOSA_OP_RESHAPE = 603,
    TOSA_OP_REVERSE = 604,
    TOSA_OP_SLICE = 605,
    TOSA_OP_TILE = 606,
    TOSA_OP_TRANSPOSE = 607,
    TOSA_OP_GATHER = 608,
    TOSA_OP_ROW_GATHER = 609,
    TOSA_OP_SCATTER = 610,
    TOSA_OP_RESIZE = 611,
    TOSA_OP_CAST = 701,
    TOSA_OP_RESCALE = 702,
    TOSA_OP_CONST = 801,
    TOSA_OP_CONST_SHAPE = 802,
    TOSA_OP_IDENTITY = 803,
    TOSA_OP_CUSTOM = 804,
    TOSA_OP_COND_IF = 805,
    TOSA_OP_WHILE_LOOP = 806,
    TOSA_OP_VARIABLE = 807,
    TOSA_OP_VARIABLE_WRITE = 808,
    TOSA_OP_VARIABLE_READ = 809,
    TOSA_OP_DIM = 901,
    TOSA_OP_CONCAT_SHAPE = 902,
    TOSA_OP_SLICE_SHAPE = 903,
    TOSA_OP_ADD_SHAPE = 904,
    TOSA_OP_SUB_SHAPE = 905,
    TOSA_OP_MUL_SHAPE = 906,
    TOSA_OP_DIV_SHAPE = 907,
    TOSA_OP_DIV_CEIL_SHAPE = 908,
    TOSA_OP_DIV_FLOOR_SHAPE = 909,
    TOSA_OP_MOD_SHAPE = 910,
    TOSA_OP_MAX_SHAPE = 911,
    TOSA_OP_MIN_SHAPE = 912,
    TOSA_OP_EXP2_SHAPE = 913,
    TOSA_OP_LOG2_CEIL_SHAPE = 914,
    TOSA_OP_LOG2_FLOOR_SHAPE = 915,
    TOSA_OP_ASSERT_EQUAL_SHAPE = 916,
    TOSA_OP_CAST_FROM_BLOCK_SCALED = 1001,
    TOSA_OP_CAST_TO_BLOCK_SCALED = 1002,
    TOSA_OP_CONV2D_BLOCK_SCALED = 1003,
    TOSA_OP_MATMUL_T_BLOCK_SCALED = 1004,
    TOSA_OP_RESHAPE_BLOCK_SCALED = 1005,
    TOSA_OP_ROW_GATHER_BLOCK_SCALED = 1006,
};

/* ARGMAX: The index of the largest value along an axis; the first, if several are equal.
 *   input: In
 *   output: Out */

typedef struct {
    size_t struct_size;
    int64_t axis; /* int; must be set */
    int64_t nan_mode; /* IGNORE or PROPAGATE */
} tosa_argmax_attr_t;

static inline tosa_argmax_attr_t tosa_argmax_attr(void)
{
    tosa_argmax_attr_t attr = {sizeof attr, TOSA_UNSET, TOSA_PROPAGATE};
    return attr;
}

static inline int tosa_run_argmax(
    const tosa_tensor_t *input,
    const tosa_argmax_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_ARGMAX, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* ARGMIN: The index of the smallest value along an axis; the first, if several are equal.
 *   input: In
 *   output: Out */

typedef struct {
    size_t struct_size;
    int64_t axis; /* int; must be set */
    int64_t nan_mode; /* IGNORE or PROPAGATE */
} tosa_argmin_attr_t;

static inline tosa_argmin_attr_t tosa_argmin_attr(void)
{
    tosa_argmin_attr_t attr = {sizeof attr, TOSA_UNSET, TOSA_PROPAGATE};
    return attr;
}

static inline int tosa_run_argmin(
    const tosa_tensor_t *input,
    const tosa_argmin_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_ARGMIN, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* AVG_POOL2D: Average each window of an NHWC input. Padding does not count toward the divisor.
 *   input: T [N, IH, IW, C]
 *   input_zp: T [1]; NULL for 0
 *   output_zp: T [1]; NULL for 0
 *   output: T [N, span_y // stride.y + 1, span_x // stride.x + 1, C] */

typedef struct {
    size_t struct_size;
    int64_t kernel[2]; /* (y, x); must be set */
    int64_t stride[2]; /* (y, x) */
    int64_t pad[4]; /* (top, bottom, left, right) */
    int64_t acc_type; /* dtype Acc; by default, what the operands imply */
} tosa_avg_pool2d_attr_t;

static inline tosa_avg_pool2d_attr_t tosa_avg_pool2d_attr(void)
{
    tosa_avg_pool2d_attr_t attr = {sizeof attr, {TOSA_UNSET, TOSA_UNSET}, {1, 1}, {0, 0, 0, 0}, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_avg_pool2d(
    const tosa_tensor_t *input,
    const tosa_tensor_t *input_zp,
    const tosa_tensor_t *output_zp,
    const tosa_avg_pool2d_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}, {input_zp, 1}, {output_zp, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_AVG_POOL2D, tosa_inputs, 3, attr, tosa_outputs, 1, context);
}

/* AVG_POOL2D_ADAPTIVE: Average pooling whose kernel, stride and padding are shape operands.
 *   input: T [N, IH, IW, C]
 *   input_zp: T [1]; NULL for 0
 *   output_zp: T [1]; NULL for 0
 *   kernel: shape (y, x)
 *   stride: shape (y, x); NULL for [1, 1]
 *   pad: shape (top, bottom, left, right); NULL for [0, 0, 0, 0]
 *   output: T [N, span_y // stride.y + 1, span_x // stride.x + 1, C] */

typedef struct {
    size_t struct_size;
    int64_t acc_type; /* dtype Acc; by default, what the operands imply */
} tosa_avg_pool2d_adaptive_attr_t;

static inline tosa_avg_pool2d_adaptive_attr_t tosa_avg_pool2d_adaptive_attr(void)
{
    tosa_avg_pool2d_adaptive_attr_t attr = {sizeof attr, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_avg_pool2d_adaptive(
    const tosa_tensor_t *input,
    const tosa_tensor_t *input_zp,
    const tosa_tensor_t *output_zp,
    const tosa_tensor_t *kernel,
    const tosa_tensor_t *stride,
    const tosa_tensor_t *pad,
    const tosa_avg_pool2d_adaptive_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}, {input_zp, 1}, {output_zp, 1}, {kernel, 1}, {stride, 1}, {pad, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_AVG_POOL2D_ADAPTIVE, tosa_inputs, 6, attr, tosa_outputs, 1, context);
}

/* CONV2D: Two-dimensional convolution of an NHWC input.
 *   input: In [N, IH, IW, IC]
 *   weight: Weight [OC, KH, KW, IC]
 *   bias: Out [BC]
 *   input_zp: In [1]; NULL for 0
 *   weight_zp: Weight [1]; NULL for 0
 *   output: Out [N, OH, OW, OC] */

typedef struct {
    size_t struct_size;
    int64_t pad[4]; /* (top, bottom, left, right) */
    int64_t stride[2]; /* (y, x) */
    int64_t dilation[2]; /* (y, x) */
    int64_t acc_type; /* dtype Acc; by default, what the operands imply */
    int64_t local_bound; /* bool */
} tosa_conv2d_attr_t;

static inline tosa_conv2d_attr_t tosa_conv2d_attr(void)
{
    tosa_conv2d_attr_t attr = {sizeof attr, {0, 0, 0, 0}, {1, 1}, {1, 1}, TOSA_UNSET, 0};
    return attr;
}

static inline int tosa_run_conv2d(
    const tosa_tensor_t *input,
    const tosa_tensor_t *weight,
    const tosa_tensor_t *bias,
    const tosa_tensor_t *input_zp,
    const tosa_tensor_t *weight_zp,
    const tosa_conv2d_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}, {weight, 1}, {bias, 1}, {input_zp, 1}, {weight_zp, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_CONV2D, tosa_inputs, 5, attr, tosa_outputs, 1, context);
}

/* CONV3D: Three-dimensional convolution of an NDHWC input.
 *   input: In [N, ID, IH, IW, IC]
 *   weight: Weight [OC, KD, KH, KW, IC]
 *   bias: Out [BC]
 *   input_zp: In [1]; NULL for 0
 *   weight_zp: Weight [1]; NULL for 0
 *   output: Out [N, OD, OH, OW, OC] */

typedef struct {
    size_t struct_size;
    int64_t pad[6]; /* (d0, d1, top, bottom, left, right) */
    int64_t stride[3]; /* (d, y, x) */
    int64_t dilation[3]; /* (d, y, x) */
    int64_t acc_type; /* dtype Acc; by default, what the operands imply */
    int64_t local_bound; /* bool */
} tosa_conv3d_attr_t;

static inline tosa_conv3d_attr_t tosa_conv3d_attr(void)
{
    tosa_conv3d_attr_t attr = {sizeof attr, {0, 0, 0, 0, 0, 0}, {1, 1, 1}, {1, 1, 1}, TOSA_UNSET, 0};
    return attr;
}

static inline int tosa_run_conv3d(
    const tosa_tensor_t *input,
    const tosa_tensor_t *weight,
    const tosa_tensor_t *bias,
    const tosa_tensor_t *input_zp,
    const tosa_tensor_t *weight_zp,
    const tosa_conv3d_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}, {weight, 1}, {bias, 1}, {input_zp, 1}, {weight_zp, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_CONV3D, tosa_inputs, 5, attr, tosa_outputs, 1, context);
}

/* DEPTHWISE_CONV2D: Convolve each channel of an NHWC input with M filters of its own.
 *   input: In [N, IH, IW, C]
 *   weight: Weight [KH, KW, C, M]
 *   bias: Out [BC]
 *   input_zp: In [1]; NULL for 0
 *   weight_zp: Weight [1]; NULL for 0
 *   output: Out [N, OH, OW, OC] */

typedef struct {
    size_t struct_size;
    int64_t pad[4]; /* (top, bottom, left, right) */
    int64_t stride[2]; /* (y, x) */
    int64_t dilation[2]; /* (y, x) */
    int64_t acc_type; /* dtype Acc; by default, what the operands imply */
    int64_t local_bound; /* bool */
} tosa_depthwise_conv2d_attr_t;

static inline tosa_depthwise_conv2d_attr_t tosa_depthwise_conv2d_attr(void)
{
    tosa_depthwise_conv2d_attr_t attr = {sizeof attr, {0, 0, 0, 0}, {1, 1}, {1, 1}, TOSA_UNSET, 0};
    return attr;
}

static inline int tosa_run_depthwise_conv2d(
    const tosa_tensor_t *input,
    const tosa_tensor_t *weight,
    const tosa_tensor_t *bias,
    const tosa_tensor_t *input_zp,
    const tosa_tensor_t *weight_zp,
    const tosa_depthwise_conv2d_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}, {weight, 1}, {bias, 1}, {input_zp, 1}, {weight_zp, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_DEPTHWISE_CONV2D, tosa_inputs, 5, attr, tosa_outputs, 1, context);
}

/* TRANSPOSE_CONV2D: Transposed convolution of an NHWC input. A negative out_pad trims the
 * output.
 *   input: In [N, IH, IW, IC]
 *   weight: Weight [OC, KH, KW, IC]
 *   bias: Out [BC]
 *   input_zp: In [1]; NULL for 0
 *   weight_zp: Weight [1]; NULL for 0
 *   output: Out [N, OH, OW, OC] */

typedef struct {
    size_t struct_size;
    int64_t out_pad[4]; /* (top, bottom, left, right) */
    int64_t stride[2]; /* (y, x) */
    int64_t acc_type; /* dtype Acc; by default, what the operands imply */
    int64_t local_bound; /* bool */
} tosa_transpose_conv2d_attr_t;

static inline tosa_transpose_conv2d_attr_t tosa_transpose_conv2d_attr(void)
{
    tosa_transpose_conv2d_attr_t attr = {sizeof attr, {0, 0, 0, 0}, {1, 1}, TOSA_UNSET, 0};
    return attr;
}

static inline int tosa_run_transpose_conv2d(
    const tosa_tensor_t *input,
    const tosa_tensor_t *weight,
    const tosa_tensor_t *bias,
    const tosa_tensor_t *input_zp,
    const tosa_tensor_t *weight_zp,
    const tosa_transpose_conv2d_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}, {weight, 1}, {bias, 1}, {input_zp, 1}, {weight_zp, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_TRANSPOSE_CONV2D, tosa_inputs, 5, attr, tosa_outputs, 1, context);
}

/* FULLY_CONNECTED: Multiply each row by a weight matrix and add a bias. From 1.0 it is saved as
 * a 1x1 CONV2D.
 *   input: In [N, IC]
 *   weight: Weight [OC, IC]
 *   bias: Out [BC]
 *   input_zp: In [1]; NULL for 0
 *   weight_zp: Weight [1]; NULL for 0
 *   output: Out [N, OC] */

typedef struct {
    size_t struct_size;
} tosa_fully_connected_attr_t;

static inline tosa_fully_connected_attr_t tosa_fully_connected_attr(void)
{
    tosa_fully_connected_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_fully_connected(
    const tosa_tensor_t *input,
    const tosa_tensor_t *weight,
    const tosa_tensor_t *bias,
    const tosa_tensor_t *input_zp,
    const tosa_tensor_t *weight_zp,
    const tosa_fully_connected_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}, {weight, 1}, {bias, 1}, {input_zp, 1}, {weight_zp, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_FULLY_CONNECTED, tosa_inputs, 5, attr, tosa_outputs, 1, context);
}

/* FFT2D: Complex two-dimensional Fourier transform of each batch. The inverse is not normalised.
 *   input_real: T [N, H, W]
 *   input_imag: T [N, H, W]
 *   output_real: T [N, H, W]
 *   output_imag: T [N, H, W] */

typedef struct {
    size_t struct_size;
    int64_t inverse; /* bool; must be set */
    int64_t local_bound; /* bool */
} tosa_fft2d_attr_t;

static inline tosa_fft2d_attr_t tosa_fft2d_attr(void)
{
    tosa_fft2d_attr_t attr = {sizeof attr, TOSA_UNSET, 0};
    return attr;
}

static inline int tosa_run_fft2d(
    const tosa_tensor_t *input_real,
    const tosa_tensor_t *input_imag,
    const tosa_fft2d_attr_t *attr,
    tosa_tensor_t *output_real,
    tosa_tensor_t *output_imag,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input_real, 1}, {input_imag, 1}};
    const tosa_operand_t tosa_outputs[] = {{output_real, 1}, {output_imag, 1}};
    return tosa_run(TOSA_OP_FFT2D, tosa_inputs, 2, attr, tosa_outputs, 2, context);
}

/* RFFT2D: Two-dimensional Fourier transform of real input, without the redundant half of each
 * row.
 *   input_real: T [N, H, W]
 *   output_real: T [N, H, W // 2 + 1]
 *   output_imag: T [N, H, W // 2 + 1] */

typedef struct {
    size_t struct_size;
    int64_t local_bound; /* bool */
} tosa_rfft2d_attr_t;

static inline tosa_rfft2d_attr_t tosa_rfft2d_attr(void)
{
    tosa_rfft2d_attr_t attr = {sizeof attr, 0};
    return attr;
}

static inline int tosa_run_rfft2d(
    const tosa_tensor_t *input_real,
    const tosa_rfft2d_attr_t *attr,
    tosa_tensor_t *output_real,
    tosa_tensor_t *output_imag,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input_real, 1}};
    const tosa_operand_t tosa_outputs[] = {{output_real, 1}, {output_imag, 1}};
    return tosa_run(TOSA_OP_RFFT2D, tosa_inputs, 1, attr, tosa_outputs, 2, context);
}

/* MATMUL: Multiply matrices A [N, H, C] by B [N, C, W], giving [N, H, W]. In a 1.1 graph they
 * may have any number of batch axes, which broadcast.
 *   A: TA
 *   B: TB
 *   A_zp: TA [1]; NULL for 0
 *   B_zp: TB [1]; NULL for 0
 *   output: Out */

typedef struct {
    size_t struct_size;
} tosa_matmul_attr_t;

static inline tosa_matmul_attr_t tosa_matmul_attr(void)
{
    tosa_matmul_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_matmul(
    const tosa_tensor_t *A,
    const tosa_tensor_t *B,
    const tosa_tensor_t *A_zp,
    const tosa_tensor_t *B_zp,
    const tosa_matmul_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{A, 1}, {B, 1}, {A_zp, 1}, {B_zp, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_MATMUL, tosa_inputs, 4, attr, tosa_outputs, 1, context);
}

/* MATMUL_T: Multiply matrices A [..., H, C] by the transposes of B [..., W, C], giving [..., H,
 * W]. The batch axes broadcast.
 *   A: TA
 *   B: TB
 *   A_zp: TA [1]; NULL for 0
 *   B_zp: TB [1]; NULL for 0
 *   output: Out */

typedef struct {
    size_t struct_size;
} tosa_matmul_t_attr_t;

static inline tosa_matmul_t_attr_t tosa_matmul_t_attr(void)
{
    tosa_matmul_t_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_matmul_t(
    const tosa_tensor_t *A,
    const tosa_tensor_t *B,
    const tosa_tensor_t *A_zp,
    const tosa_tensor_t *B_zp,
    const tosa_matmul_t_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{A, 1}, {B, 1}, {A_zp, 1}, {B_zp, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_MATMUL_T, tosa_inputs, 4, attr, tosa_outputs, 1, context);
}

/* MAX_POOL2D: The largest value in each window of an NHWC input.
 *   input: T [N, IH, IW, C]
 *   output: T [N, span_y // stride.y + 1, span_x // stride.x + 1, C] */

typedef struct {
    size_t struct_size;
    int64_t kernel[2]; /* (y, x); must be set */
    int64_t stride[2]; /* (y, x) */
    int64_t pad[4]; /* (top, bottom, left, right) */
    int64_t nan_mode; /* IGNORE or PROPAGATE */
} tosa_max_pool2d_attr_t;

static inline tosa_max_pool2d_attr_t tosa_max_pool2d_attr(void)
{
    tosa_max_pool2d_attr_t attr = {sizeof attr, {TOSA_UNSET, TOSA_UNSET}, {1, 1}, {0, 0, 0, 0}, TOSA_PROPAGATE};
    return attr;
}

static inline int tosa_run_max_pool2d(
    const tosa_tensor_t *input,
    const tosa_max_pool2d_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_MAX_POOL2D, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* MAX_POOL2D_ADAPTIVE: Max pooling whose kernel, stride and padding are shape operands.
 *   input: T [N, IH, IW, C]
 *   kernel: shape (y, x)
 *   stride: shape (y, x); NULL for [1, 1]
 *   pad: shape (top, bottom, left, right); NULL for [0, 0, 0, 0]
 *   output: T [N, span_y // stride.y + 1, span_x // stride.x + 1, C] */

typedef struct {
    size_t struct_size;
    int64_t nan_mode; /* IGNORE or PROPAGATE */
} tosa_max_pool2d_adaptive_attr_t;

static inline tosa_max_pool2d_adaptive_attr_t tosa_max_pool2d_adaptive_attr(void)
{
    tosa_max_pool2d_adaptive_attr_t attr = {sizeof attr, TOSA_PROPAGATE};
    return attr;
}

static inline int tosa_run_max_pool2d_adaptive(
    const tosa_tensor_t *input,
    const tosa_tensor_t *kernel,
    const tosa_tensor_t *stride,
    const tosa_tensor_t *pad,
    const tosa_max_pool2d_adaptive_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}, {kernel, 1}, {stride, 1}, {pad, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_MAX_POOL2D_ADAPTIVE, tosa_inputs, 4, attr, tosa_outputs, 1, context);
}

/* CLAMP: Limit each value to a range. When NaNs are ignored, one becomes min_val.
 *   input: T
 *   output: T */

typedef struct {
    size_t struct_size;
    double min_val; /* element of T; must be set */
    double max_val; /* element of T; must be set */
    int64_t nan_mode; /* IGNORE or PROPAGATE */
} tosa_clamp_attr_t;

static inline tosa_clamp_attr_t tosa_clamp_attr(void)
{
    tosa_clamp_attr_t attr = {sizeof attr, NAN, NAN, TOSA_PROPAGATE};
    return attr;
}

static inline int tosa_run_clamp(
    const tosa_tensor_t *input,
    const tosa_clamp_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_CLAMP, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* ERF: The error function.
 *   input: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_erf_attr_t;

static inline tosa_erf_attr_t tosa_erf_attr(void)
{
    tosa_erf_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_erf(
    const tosa_tensor_t *input,
    const tosa_erf_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_ERF, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* SIGMOID: The logistic function, 1 / (1 + exp(-x)).
 *   input: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_sigmoid_attr_t;

static inline tosa_sigmoid_attr_t tosa_sigmoid_attr(void)
{
    tosa_sigmoid_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_sigmoid(
    const tosa_tensor_t *input,
    const tosa_sigmoid_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_SIGMOID, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* TANH: The hyperbolic tangent.
 *   input: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_tanh_attr_t;

static inline tosa_tanh_attr_t tosa_tanh_attr(void)
{
    tosa_tanh_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_tanh(
    const tosa_tensor_t *input,
    const tosa_tanh_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_TANH, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* ADD: Add two tensors.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_add_attr_t;

static inline tosa_add_attr_t tosa_add_attr(void)
{
    tosa_add_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_add(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_add_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_ADD, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* ARITHMETIC_RIGHT_SHIFT: Shift right, keeping the sign. With `round`, halves round up.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
    int64_t round; /* bool */
} tosa_arithmetic_right_shift_attr_t;

static inline tosa_arithmetic_right_shift_attr_t tosa_arithmetic_right_shift_attr(void)
{
    tosa_arithmetic_right_shift_attr_t attr = {sizeof attr, 0};
    return attr;
}

static inline int tosa_run_arithmetic_right_shift(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_arithmetic_right_shift_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_ARITHMETIC_RIGHT_SHIFT, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* BITWISE_AND: The bits set in both operands.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_bitwise_and_attr_t;

static inline tosa_bitwise_and_attr_t tosa_bitwise_and_attr(void)
{
    tosa_bitwise_and_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_bitwise_and(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_bitwise_and_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_BITWISE_AND, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* BITWISE_OR: The bits set in either operand.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_bitwise_or_attr_t;

static inline tosa_bitwise_or_attr_t tosa_bitwise_or_attr(void)
{
    tosa_bitwise_or_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_bitwise_or(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_bitwise_or_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_BITWISE_OR, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* BITWISE_XOR: The bits set in exactly one operand.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_bitwise_xor_attr_t;

static inline tosa_bitwise_xor_attr_t tosa_bitwise_xor_attr(void)
{
    tosa_bitwise_xor_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_bitwise_xor(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_bitwise_xor_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_BITWISE_XOR, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* INTDIV: Divide integers, rounding toward zero.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_intdiv_attr_t;

static inline tosa_intdiv_attr_t tosa_intdiv_attr(void)
{
    tosa_intdiv_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_intdiv(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_intdiv_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_INTDIV, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* LOGICAL_AND: True where both operands are.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_logical_and_attr_t;

static inline tosa_logical_and_attr_t tosa_logical_and_attr(void)
{
    tosa_logical_and_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_logical_and(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_logical_and_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_LOGICAL_AND, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* LOGICAL_LEFT_SHIFT: Shift left, dropping the bits that leave the type.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_logical_left_shift_attr_t;

static inline tosa_logical_left_shift_attr_t tosa_logical_left_shift_attr(void)
{
    tosa_logical_left_shift_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_logical_left_shift(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_logical_left_shift_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_LOGICAL_LEFT_SHIFT, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* LOGICAL_RIGHT_SHIFT: Shift right, filling with zeros.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_logical_right_shift_attr_t;

static inline tosa_logical_right_shift_attr_t tosa_logical_right_shift_attr(void)
{
    tosa_logical_right_shift_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_logical_right_shift(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_logical_right_shift_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_LOGICAL_RIGHT_SHIFT, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* LOGICAL_OR: True where either operand is.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_logical_or_attr_t;

static inline tosa_logical_or_attr_t tosa_logical_or_attr(void)
{
    tosa_logical_or_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_logical_or(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_logical_or_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_LOGICAL_OR, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* LOGICAL_XOR: True where exactly one operand is.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_logical_xor_attr_t;

static inline tosa_logical_xor_attr_t tosa_logical_xor_attr(void)
{
    tosa_logical_xor_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_logical_xor(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_logical_xor_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_LOGICAL_XOR, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* MAXIMUM: The larger of two values.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
    int64_t nan_mode; /* IGNORE or PROPAGATE */
} tosa_maximum_attr_t;

static inline tosa_maximum_attr_t tosa_maximum_attr(void)
{
    tosa_maximum_attr_t attr = {sizeof attr, TOSA_PROPAGATE};
    return attr;
}

static inline int tosa_run_maximum(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_maximum_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_MAXIMUM, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* MINIMUM: The smaller of two values.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
    int64_t nan_mode; /* IGNORE or PROPAGATE */
} tosa_minimum_attr_t;

static inline tosa_minimum_attr_t tosa_minimum_attr(void)
{
    tosa_minimum_attr_t attr = {sizeof attr, TOSA_PROPAGATE};
    return attr;
}

static inline int tosa_run_minimum(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_minimum_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_MINIMUM, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* MUL: Multiply two tensors. An int32 product is rounded and shifted right, or wraps if shift is
 * 0.
 *   input1: In
 *   input2: In
 *   shift: int8 [1]; NULL for 0
 *   output: Out */

typedef struct {
    size_t struct_size;
} tosa_mul_attr_t;

static inline tosa_mul_attr_t tosa_mul_attr(void)
{
    tosa_mul_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_mul(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_tensor_t *shift,
    const tosa_mul_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}, {shift, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_MUL, tosa_inputs, 3, attr, tosa_outputs, 1, context);
}

/* POW: Raise input1 to the power input2.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_pow_attr_t;

static inline tosa_pow_attr_t tosa_pow_attr(void)
{
    tosa_pow_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_pow(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_pow_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_POW, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* SUB: Subtract input2 from input1.
 *   input1: T
 *   input2: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_sub_attr_t;

static inline tosa_sub_attr_t tosa_sub_attr(void)
{
    tosa_sub_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_sub(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_sub_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_SUB, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* TABLE: Look int8 values up in 256 entries, or interpolate int16 values in 513, scaled by 128.
 *   input1: In
 *   table: In [TABLE_SIZE]
 *   output: Out */

typedef struct {
    size_t struct_size;
} tosa_table_attr_t;

static inline tosa_table_attr_t tosa_table_attr(void)
{
    tosa_table_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_table(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *table,
    const tosa_table_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {table, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_TABLE, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* SELECT: Take input2 where input1 is true, and input3 elsewhere.
 *   input1: bool
 *   input2: T
 *   input3: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_select_attr_t;

static inline tosa_select_attr_t tosa_select_attr(void)
{
    tosa_select_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_select(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_tensor_t *input3,
    const tosa_select_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}, {input3, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_SELECT, tosa_inputs, 3, attr, tosa_outputs, 1, context);
}

/* EQUAL: True where the operands are equal.
 *   input1: T
 *   input2: T
 *   output: bool */

typedef struct {
    size_t struct_size;
} tosa_equal_attr_t;

static inline tosa_equal_attr_t tosa_equal_attr(void)
{
    tosa_equal_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_equal(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_equal_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_EQUAL, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* GREATER: True where input1 is greater than input2.
 *   input1: T
 *   input2: T
 *   output: bool */

typedef struct {
    size_t struct_size;
} tosa_greater_attr_t;

static inline tosa_greater_attr_t tosa_greater_attr(void)
{
    tosa_greater_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_greater(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_greater_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_GREATER, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* GREATER_EQUAL: True where input1 is at least input2.
 *   input1: T
 *   input2: T
 *   output: bool */

typedef struct {
    size_t struct_size;
} tosa_greater_equal_attr_t;

static inline tosa_greater_equal_attr_t tosa_greater_equal_attr(void)
{
    tosa_greater_equal_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_greater_equal(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_greater_equal_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_GREATER_EQUAL, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* ABS: The absolute value.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_abs_attr_t;

static inline tosa_abs_attr_t tosa_abs_attr(void)
{
    tosa_abs_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_abs(
    const tosa_tensor_t *input1,
    const tosa_abs_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_ABS, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* BITWISE_NOT: Invert every bit.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_bitwise_not_attr_t;

static inline tosa_bitwise_not_attr_t tosa_bitwise_not_attr(void)
{
    tosa_bitwise_not_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_bitwise_not(
    const tosa_tensor_t *input1,
    const tosa_bitwise_not_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_BITWISE_NOT, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* CEIL: Round up to a whole number.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_ceil_attr_t;

static inline tosa_ceil_attr_t tosa_ceil_attr(void)
{
    tosa_ceil_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_ceil(
    const tosa_tensor_t *input1,
    const tosa_ceil_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_CEIL, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* CLZ: Count leading zero bits.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_clz_attr_t;

static inline tosa_clz_attr_t tosa_clz_attr(void)
{
    tosa_clz_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_clz(
    const tosa_tensor_t *input1,
    const tosa_clz_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_CLZ, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* COS: The cosine of an angle in radians.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_cos_attr_t;

static inline tosa_cos_attr_t tosa_cos_attr(void)
{
    tosa_cos_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_cos(
    const tosa_tensor_t *input1,
    const tosa_cos_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_COS, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* EXP: e to the power of the input.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_exp_attr_t;

static inline tosa_exp_attr_t tosa_exp_attr(void)
{
    tosa_exp_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_exp(
    const tosa_tensor_t *input1,
    const tosa_exp_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_EXP, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* FLOOR: Round down to a whole number.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_floor_attr_t;

static inline tosa_floor_attr_t tosa_floor_attr(void)
{
    tosa_floor_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_floor(
    const tosa_tensor_t *input1,
    const tosa_floor_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_FLOOR, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* LOG: The natural logarithm.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_log_attr_t;

static inline tosa_log_attr_t tosa_log_attr(void)
{
    tosa_log_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_log(
    const tosa_tensor_t *input1,
    const tosa_log_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_LOG, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* LOGICAL_NOT: True where the input is false.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_logical_not_attr_t;

static inline tosa_logical_not_attr_t tosa_logical_not_attr(void)
{
    tosa_logical_not_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_logical_not(
    const tosa_tensor_t *input1,
    const tosa_logical_not_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_LOGICAL_NOT, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* NEGATE: Change the sign. int8 and int16 results saturate.
 *   input1: T
 *   input1_zp: T [1]; NULL for 0
 *   output_zp: T [1]; NULL for 0
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_negate_attr_t;

static inline tosa_negate_attr_t tosa_negate_attr(void)
{
    tosa_negate_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_negate(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input1_zp,
    const tosa_tensor_t *output_zp,
    const tosa_negate_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input1_zp, 1}, {output_zp, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_NEGATE, tosa_inputs, 3, attr, tosa_outputs, 1, context);
}

/* RECIPROCAL: One divided by the input.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_reciprocal_attr_t;

static inline tosa_reciprocal_attr_t tosa_reciprocal_attr(void)
{
    tosa_reciprocal_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_reciprocal(
    const tosa_tensor_t *input1,
    const tosa_reciprocal_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_RECIPROCAL, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* RSQRT: One divided by the square root of the input.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_rsqrt_attr_t;

static inline tosa_rsqrt_attr_t tosa_rsqrt_attr(void)
{
    tosa_rsqrt_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_rsqrt(
    const tosa_tensor_t *input1,
    const tosa_rsqrt_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_RSQRT, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* SIN: The sine of an angle in radians.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_sin_attr_t;

static inline tosa_sin_attr_t tosa_sin_attr(void)
{
    tosa_sin_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_sin(
    const tosa_tensor_t *input1,
    const tosa_sin_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_SIN, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* REDUCE_ALL: Whether all values along an axis are true. The axis stays, with size 1.
 *   input: T
 *   output: T */

typedef struct {
    size_t struct_size;
    int64_t axis; /* int; must be set */
} tosa_reduce_all_attr_t;

static inline tosa_reduce_all_attr_t tosa_reduce_all_attr(void)
{
    tosa_reduce_all_attr_t attr = {sizeof attr, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_reduce_all(
    const tosa_tensor_t *input,
    const tosa_reduce_all_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_REDUCE_ALL, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* REDUCE_ANY: Whether any value along an axis is true. The axis stays, with size 1.
 *   input: T
 *   output: T */

typedef struct {
    size_t struct_size;
    int64_t axis; /* int; must be set */
} tosa_reduce_any_attr_t;

static inline tosa_reduce_any_attr_t tosa_reduce_any_attr(void)
{
    tosa_reduce_any_attr_t attr = {sizeof attr, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_reduce_any(
    const tosa_tensor_t *input,
    const tosa_reduce_any_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_REDUCE_ANY, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* REDUCE_MAX: The largest value along an axis. The axis stays, with size 1.
 *   input: T
 *   output: T */

typedef struct {
    size_t struct_size;
    int64_t axis; /* int; must be set */
    int64_t nan_mode; /* IGNORE or PROPAGATE */
} tosa_reduce_max_attr_t;

static inline tosa_reduce_max_attr_t tosa_reduce_max_attr(void)
{
    tosa_reduce_max_attr_t attr = {sizeof attr, TOSA_UNSET, TOSA_PROPAGATE};
    return attr;
}

static inline int tosa_run_reduce_max(
    const tosa_tensor_t *input,
    const tosa_reduce_max_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_REDUCE_MAX, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* REDUCE_MIN: The smallest value along an axis. The axis stays, with size 1.
 *   input: T
 *   output: T */

typedef struct {
    size_t struct_size;
    int64_t axis; /* int; must be set */
    int64_t nan_mode; /* IGNORE or PROPAGATE */
} tosa_reduce_min_attr_t;

static inline tosa_reduce_min_attr_t tosa_reduce_min_attr(void)
{
    tosa_reduce_min_attr_t attr = {sizeof attr, TOSA_UNSET, TOSA_PROPAGATE};
    return attr;
}

static inline int tosa_run_reduce_min(
    const tosa_tensor_t *input,
    const tosa_reduce_min_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_REDUCE_MIN, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* REDUCE_PRODUCT: The product along an axis. The axis stays, with size 1.
 *   input: T
 *   output: T */

typedef struct {
    size_t struct_size;
    int64_t axis; /* int; must be set */
} tosa_reduce_product_attr_t;

static inline tosa_reduce_product_attr_t tosa_reduce_product_attr(void)
{
    tosa_reduce_product_attr_t attr = {sizeof attr, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_reduce_product(
    const tosa_tensor_t *input,
    const tosa_reduce_product_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_REDUCE_PRODUCT, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* REDUCE_SUM: The sum along an axis. The axis stays, with size 1.
 *   input: T
 *   output: T */

typedef struct {
    size_t struct_size;
    int64_t axis; /* int; must be set */
} tosa_reduce_sum_attr_t;

static inline tosa_reduce_sum_attr_t tosa_reduce_sum_attr(void)
{
    tosa_reduce_sum_attr_t attr = {sizeof attr, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_reduce_sum(
    const tosa_tensor_t *input,
    const tosa_reduce_sum_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_REDUCE_SUM, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* CONCAT: Join tensors along an axis.
 *   input1: list of T
 *   output: T */

typedef struct {
    size_t struct_size;
    int64_t axis; /* int; must be set */
} tosa_concat_attr_t;

static inline tosa_concat_attr_t tosa_concat_attr(void)
{
    tosa_concat_attr_t attr = {sizeof attr, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_concat(
    const tosa_tensor_t *input1,
    size_t input1_count,
    const tosa_concat_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, input1_count}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_CONCAT, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* PAD: Surround a tensor with a constant. `padding` is before and after for each axis in turn.
 *   input1: T
 *   padding: shape
 *   pad_const: T [1]; NULL for 0
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_pad_attr_t;

static inline tosa_pad_attr_t tosa_pad_attr(void)
{
    tosa_pad_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_pad(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *padding,
    const tosa_tensor_t *pad_const,
    const tosa_pad_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {padding, 1}, {pad_const, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_PAD, tosa_inputs, 3, attr, tosa_outputs, 1, context);
}

/* RESHAPE: Give the same values another shape. One size may be -1, to be inferred.
 *   input1: T
 *   shape: shape
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_reshape_attr_t;

static inline tosa_reshape_attr_t tosa_reshape_attr(void)
{
    tosa_reshape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_reshape(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *shape,
    const tosa_reshape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {shape, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_RESHAPE, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* REVERSE: Reverse the order along an axis.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
    int64_t axis; /* int; must be set */
} tosa_reverse_attr_t;

static inline tosa_reverse_attr_t tosa_reverse_attr(void)
{
    tosa_reverse_attr_t attr = {sizeof attr, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_reverse(
    const tosa_tensor_t *input1,
    const tosa_reverse_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_REVERSE, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* SLICE: Take the block of the given size that begins at `start`.
 *   input1: T
 *   start: shape
 *   size: shape
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_slice_attr_t;

static inline tosa_slice_attr_t tosa_slice_attr(void)
{
    tosa_slice_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_slice(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *start,
    const tosa_tensor_t *size,
    const tosa_slice_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {start, 1}, {size, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_SLICE, tosa_inputs, 3, attr, tosa_outputs, 1, context);
}

/* TILE: Repeat a tensor along each axis.
 *   input1: T
 *   multiples: shape
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_tile_attr_t;

static inline tosa_tile_attr_t tosa_tile_attr(void)
{
    tosa_tile_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_tile(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *multiples,
    const tosa_tile_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {multiples, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_TILE, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* TRANSPOSE: Reorder the axes. Axis i of the result is axis perms[i] of the input.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
    tosa_ints_t perms; /* ints; must be set */
} tosa_transpose_attr_t;

static inline tosa_transpose_attr_t tosa_transpose_attr(void)
{
    tosa_transpose_attr_t attr = {sizeof attr, {NULL, TOSA_UNSET}};
    return attr;
}

static inline int tosa_run_transpose(
    const tosa_tensor_t *input1,
    const tosa_transpose_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_TRANSPOSE, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* GATHER: For each batch, take the rows that the indices name.
 *   values: T [N, K, C]
 *   indices: Index [N, W]
 *   output: T [N, W, C] */

typedef struct {
    size_t struct_size;
} tosa_gather_attr_t;

static inline tosa_gather_attr_t tosa_gather_attr(void)
{
    tosa_gather_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_gather(
    const tosa_tensor_t *values,
    const tosa_tensor_t *indices,
    const tosa_gather_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{values, 1}, {indices, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_GATHER, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* ROW_GATHER: For each batch, take row_count consecutive rows from each index.
 *   values: T [N, K, C]
 *   indices: Index [N, W]
 *   row_count: int32 [1]
 *   output: T [N, W * row_count[0], C] */

typedef struct {
    size_t struct_size;
} tosa_row_gather_attr_t;

static inline tosa_row_gather_attr_t tosa_row_gather_attr(void)
{
    tosa_row_gather_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_row_gather(
    const tosa_tensor_t *values,
    const tosa_tensor_t *indices,
    const tosa_tensor_t *row_count,
    const tosa_row_gather_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{values, 1}, {indices, 1}, {row_count, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_ROW_GATHER, tosa_inputs, 3, attr, tosa_outputs, 1, context);
}

/* SCATTER: Copy values_in, then replace the rows that the indices name with the rows of `input`.
 *   values_in: T [N, K, C]
 *   indices: Index [N, W]
 *   input: T [N, W, C]
 *   values_out: T [N, K, C] */

typedef struct {
    size_t struct_size;
} tosa_scatter_attr_t;

static inline tosa_scatter_attr_t tosa_scatter_attr(void)
{
    tosa_scatter_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_scatter(
    const tosa_tensor_t *values_in,
    const tosa_tensor_t *indices,
    const tosa_tensor_t *input,
    const tosa_scatter_attr_t *attr,
    tosa_tensor_t *values_out,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{values_in, 1}, {indices, 1}, {input, 1}};
    const tosa_operand_t tosa_outputs[] = {{values_out, 1}};
    return tosa_run(TOSA_OP_SCATTER, tosa_inputs, 3, attr, tosa_outputs, 1, context);
}

/* RESIZE: Resample an NHWC image by the ratios y_n / y_d and x_n / x_d. Integer BILINEAR results
 * are scaled by y_n * x_n.
 *   input: In [N, IH, IW, C]
 *   scale: shape (y_n, y_d, x_n, x_d)
 *   offset: shape (y, x)
 *   border: shape (y, x)
 *   output: Out [N, OH, OW, C] */

typedef struct {
    size_t struct_size;
    int64_t mode; /* BILINEAR or NEAREST; must be set */
} tosa_resize_attr_t;

static inline tosa_resize_attr_t tosa_resize_attr(void)
{
    tosa_resize_attr_t attr = {sizeof attr, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_resize(
    const tosa_tensor_t *input,
    const tosa_tensor_t *scale,
    const tosa_tensor_t *offset,
    const tosa_tensor_t *border,
    const tosa_resize_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}, {scale, 1}, {offset, 1}, {border, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_RESIZE, tosa_inputs, 4, attr, tosa_outputs, 1, context);
}

/* CAST: Convert to another type. Floats round to nearest even and saturate as integers; narrower
 * integers keep the low bits. Each block of a block-scaled result gets the least scale that
 * fits.
 *   input: In
 *   output: Out */

typedef struct {
    size_t struct_size;
    int64_t input_unsigned; /* bool; by default, what the operands imply */
} tosa_cast_attr_t;

static inline tosa_cast_attr_t tosa_cast_attr(void)
{
    tosa_cast_attr_t attr = {sizeof attr, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_cast(
    const tosa_tensor_t *input,
    const tosa_cast_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_CAST, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* RESCALE: Requantise as (input - input_zp) * multiplier >> shift, rounded, plus output_zp,
 * saturated.
 *   input: In
 *   multiplier: int32 or int16 [NC]
 *   shift: int8 [NC]
 *   input_zp: In [1]; NULL for 0
 *   output_zp: Out [1]; NULL for 0
 *   output: Out */

typedef struct {
    size_t struct_size;
    int64_t scale32; /* bool; by default, what the operands imply */
    int64_t rounding_mode; /* DOUBLE_ROUND or SINGLE_ROUND or INEXACT_ROUND */
    int64_t per_channel; /* bool; by default, what the operands imply */
    int64_t input_unsigned; /* bool; by default, what the operands imply */
    int64_t output_unsigned; /* bool; by default, what the operands imply */
} tosa_rescale_attr_t;

static inline tosa_rescale_attr_t tosa_rescale_attr(void)
{
    tosa_rescale_attr_t attr = {sizeof attr, TOSA_UNSET, TOSA_SINGLE_ROUND, TOSA_UNSET, TOSA_UNSET, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_rescale(
    const tosa_tensor_t *input,
    const tosa_tensor_t *multiplier,
    const tosa_tensor_t *shift,
    const tosa_tensor_t *input_zp,
    const tosa_tensor_t *output_zp,
    const tosa_rescale_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}, {multiplier, 1}, {shift, 1}, {input_zp, 1}, {output_zp, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_RESCALE, tosa_inputs, 5, attr, tosa_outputs, 1, context);
}

/* CONST: A constant tensor.
 *   output: T */

typedef struct {
    size_t struct_size;
    const tosa_tensor_t *values; /* tensor; must be set */
} tosa_const_attr_t;

static inline tosa_const_attr_t tosa_const_attr(void)
{
    tosa_const_attr_t attr = {sizeof attr, NULL};
    return attr;
}

static inline int tosa_run_const(
    const tosa_const_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_CONST, NULL, 0, attr, tosa_outputs, 1, context);
}

/* CONST_SHAPE: A constant shape.
 *   output: T */

typedef struct {
    size_t struct_size;
    tosa_ints_t values; /* ints; must be set */
} tosa_const_shape_attr_t;

static inline tosa_const_shape_attr_t tosa_const_shape_attr(void)
{
    tosa_const_shape_attr_t attr = {sizeof attr, {NULL, TOSA_UNSET}};
    return attr;
}

static inline int tosa_run_const_shape(
    const tosa_const_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_CONST_SHAPE, NULL, 0, attr, tosa_outputs, 1, context);
}

/* IDENTITY: A copy of the input.
 *   input1: T
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_identity_attr_t;

static inline tosa_identity_attr_t tosa_identity_attr(void)
{
    tosa_identity_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_identity(
    const tosa_tensor_t *input1,
    const tosa_identity_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_IDENTITY, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* CUSTOM: Run the function that register_custom holds under a domain and a name.
 *   input_list: list of any type
 *   output_list: list of any type */

typedef struct {
    size_t struct_size;
    const char *operator_name; /* string; must be set */
    const char *domain_name; /* string; must be set */
    tosa_bytes_t implementation_attrs; /* bytes */
} tosa_custom_attr_t;

static inline tosa_custom_attr_t tosa_custom_attr(void)
{
    tosa_custom_attr_t attr = {sizeof attr, NULL, NULL, {"", 0}};
    return attr;
}

static inline int tosa_run_custom(
    const tosa_tensor_t *input_list,
    size_t input_list_count,
    const tosa_custom_attr_t *attr,
    tosa_tensor_t *output_list,
    size_t output_list_count,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input_list, input_list_count}};
    const tosa_operand_t tosa_outputs[] = {{output_list, output_list_count}};
    return tosa_run(TOSA_OP_CUSTOM, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* COND_IF: Run then_graph on the inputs if the condition is true, and else_graph otherwise.
 *   condition: bool
 *   input_list: list of any type
 *   output_list: list of any type */

typedef struct {
    size_t struct_size;
    tosa_region_t then_graph; /* graph; must be set */
    tosa_region_t else_graph; /* graph; must be set */
} tosa_cond_if_attr_t;

static inline tosa_cond_if_attr_t tosa_cond_if_attr(void)
{
    tosa_cond_if_attr_t attr = {sizeof attr, {NULL, NULL}, {NULL, NULL}};
    return attr;
}

static inline int tosa_run_cond_if(
    const tosa_tensor_t *condition,
    const tosa_tensor_t *input_list,
    size_t input_list_count,
    const tosa_cond_if_attr_t *attr,
    tosa_tensor_t *output_list,
    size_t output_list_count,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{condition, 1}, {input_list, input_list_count}};
    const tosa_operand_t tosa_outputs[] = {{output_list, output_list_count}};
    return tosa_run(TOSA_OP_COND_IF, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* WHILE_LOOP: Replace the values with body_graph's results for as long as cond_graph gives true.
 *   input_list: list of any type
 *   output_list: list of any type */

typedef struct {
    size_t struct_size;
    tosa_region_t cond_graph; /* graph; must be set */
    tosa_region_t body_graph; /* graph; must be set */
} tosa_while_loop_attr_t;

static inline tosa_while_loop_attr_t tosa_while_loop_attr(void)
{
    tosa_while_loop_attr_t attr = {sizeof attr, {NULL, NULL}, {NULL, NULL}};
    return attr;
}

static inline int tosa_run_while_loop(
    const tosa_tensor_t *input_list,
    size_t input_list_count,
    const tosa_while_loop_attr_t *attr,
    tosa_tensor_t *output_list,
    size_t output_list_count,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input_list, input_list_count}};
    const tosa_operand_t tosa_outputs[] = {{output_list, output_list_count}};
    return tosa_run(TOSA_OP_WHILE_LOOP, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* VARIABLE: Declare a tensor that keeps its value between runs. One that exists keeps its value. */

typedef struct {
    size_t struct_size;
    const char *name; /* string; must be set */
    tosa_ints_t var_shape; /* ints; must be set */
    int64_t type; /* dtype T; must be set */
    const tosa_tensor_t *initial_value; /* tensor */
} tosa_variable_attr_t;

static inline tosa_variable_attr_t tosa_variable_attr(void)
{
    tosa_variable_attr_t attr = {sizeof attr, NULL, {NULL, TOSA_UNSET}, TOSA_UNSET, NULL};
    return attr;
}

static inline int tosa_run_variable(
    const tosa_variable_attr_t *attr,
    tosa_context_t *context)
{
    return tosa_run(TOSA_OP_VARIABLE, NULL, 0, attr, NULL, 0, context);
}

/* VARIABLE_WRITE: Replace a variable's value.
 *   input1: T */

typedef struct {
    size_t struct_size;
    const char *name; /* string; must be set */
} tosa_variable_write_attr_t;

static inline tosa_variable_write_attr_t tosa_variable_write_attr(void)
{
    tosa_variable_write_attr_t attr = {sizeof attr, NULL};
    return attr;
}

static inline int tosa_run_variable_write(
    const tosa_tensor_t *input1,
    const tosa_variable_write_attr_t *attr,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    return tosa_run(TOSA_OP_VARIABLE_WRITE, tosa_inputs, 1, attr, NULL, 0, context);
}

/* VARIABLE_READ: A variable's current value.
 *   output1: T */

typedef struct {
    size_t struct_size;
    const char *name; /* string; must be set */
} tosa_variable_read_attr_t;

static inline tosa_variable_read_attr_t tosa_variable_read_attr(void)
{
    tosa_variable_read_attr_t attr = {sizeof attr, NULL};
    return attr;
}

static inline int tosa_run_variable_read(
    const tosa_variable_read_attr_t *attr,
    tosa_tensor_t *output1,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_outputs[] = {{output1, 1}};
    return tosa_run(TOSA_OP_VARIABLE_READ, NULL, 0, attr, tosa_outputs, 1, context);
}

/* DIM: The size of one axis, as a shape of length 1.
 *   input1: T
 *   output: shape [1] */

typedef struct {
    size_t struct_size;
    int64_t axis; /* int; must be set */
} tosa_dim_attr_t;

static inline tosa_dim_attr_t tosa_dim_attr(void)
{
    tosa_dim_attr_t attr = {sizeof attr, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_dim(
    const tosa_tensor_t *input1,
    const tosa_dim_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_DIM, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* CONCAT_SHAPE: Join shapes.
 *   input: list of T
 *   output: T [length] */

typedef struct {
    size_t struct_size;
} tosa_concat_shape_attr_t;

static inline tosa_concat_shape_attr_t tosa_concat_shape_attr(void)
{
    tosa_concat_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_concat_shape(
    const tosa_tensor_t *input,
    size_t input_count,
    const tosa_concat_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, input_count}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_CONCAT_SHAPE, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* SLICE_SHAPE: Take `size` entries of a shape, from `start`.
 *   input: T [L]
 *   start: int32 [1]
 *   size: int32 [1]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_slice_shape_attr_t;

static inline tosa_slice_shape_attr_t tosa_slice_shape_attr(void)
{
    tosa_slice_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_slice_shape(
    const tosa_tensor_t *input,
    const tosa_tensor_t *start,
    const tosa_tensor_t *size,
    const tosa_slice_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}, {start, 1}, {size, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_SLICE_SHAPE, tosa_inputs, 3, attr, tosa_outputs, 1, context);
}

/* ADD_SHAPE: Add two shapes, entry by entry.
 *   input1: T [L]
 *   input2: T [L]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_add_shape_attr_t;

static inline tosa_add_shape_attr_t tosa_add_shape_attr(void)
{
    tosa_add_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_add_shape(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_add_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_ADD_SHAPE, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* SUB_SHAPE: Subtract two shapes, entry by entry.
 *   input1: T [L]
 *   input2: T [L]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_sub_shape_attr_t;

static inline tosa_sub_shape_attr_t tosa_sub_shape_attr(void)
{
    tosa_sub_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_sub_shape(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_sub_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_SUB_SHAPE, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* MUL_SHAPE: Multiply two shapes, entry by entry.
 *   input1: T [L]
 *   input2: T [L]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_mul_shape_attr_t;

static inline tosa_mul_shape_attr_t tosa_mul_shape_attr(void)
{
    tosa_mul_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_mul_shape(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_mul_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_MUL_SHAPE, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* DIV_SHAPE: Divide two shapes, entry by entry, rounding toward zero.
 *   input1: T [L]
 *   input2: T [L]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_div_shape_attr_t;

static inline tosa_div_shape_attr_t tosa_div_shape_attr(void)
{
    tosa_div_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_div_shape(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_div_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_DIV_SHAPE, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* DIV_CEIL_SHAPE: Divide two shapes, entry by entry, rounding up.
 *   input1: T [L]
 *   input2: T [L]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_div_ceil_shape_attr_t;

static inline tosa_div_ceil_shape_attr_t tosa_div_ceil_shape_attr(void)
{
    tosa_div_ceil_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_div_ceil_shape(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_div_ceil_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_DIV_CEIL_SHAPE, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* DIV_FLOOR_SHAPE: Divide two shapes, entry by entry, rounding down.
 *   input1: T [L]
 *   input2: T [L]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_div_floor_shape_attr_t;

static inline tosa_div_floor_shape_attr_t tosa_div_floor_shape_attr(void)
{
    tosa_div_floor_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_div_floor_shape(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_div_floor_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_DIV_FLOOR_SHAPE, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* MOD_SHAPE: The remainders of dividing two shapes.
 *   input1: T [L]
 *   input2: T [L]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_mod_shape_attr_t;

static inline tosa_mod_shape_attr_t tosa_mod_shape_attr(void)
{
    tosa_mod_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_mod_shape(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_mod_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_MOD_SHAPE, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* MAX_SHAPE: The larger of each pair of entries.
 *   input1: T [L]
 *   input2: T [L]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_max_shape_attr_t;

static inline tosa_max_shape_attr_t tosa_max_shape_attr(void)
{
    tosa_max_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_max_shape(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_max_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_MAX_SHAPE, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* MIN_SHAPE: The smaller of each pair of entries.
 *   input1: T [L]
 *   input2: T [L]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_min_shape_attr_t;

static inline tosa_min_shape_attr_t tosa_min_shape_attr(void)
{
    tosa_min_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_min_shape(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_min_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_MIN_SHAPE, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* EXP2_SHAPE: Two to the power of each entry.
 *   input: T [L]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_exp2_shape_attr_t;

static inline tosa_exp2_shape_attr_t tosa_exp2_shape_attr(void)
{
    tosa_exp2_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_exp2_shape(
    const tosa_tensor_t *input,
    const tosa_exp2_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_EXP2_SHAPE, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* LOG2_CEIL_SHAPE: The base-2 logarithm of each entry, rounded up.
 *   input: T [L]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_log2_ceil_shape_attr_t;

static inline tosa_log2_ceil_shape_attr_t tosa_log2_ceil_shape_attr(void)
{
    tosa_log2_ceil_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_log2_ceil_shape(
    const tosa_tensor_t *input,
    const tosa_log2_ceil_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_LOG2_CEIL_SHAPE, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* LOG2_FLOOR_SHAPE: The base-2 logarithm of each entry, rounded down.
 *   input: T [L]
 *   output: T */

typedef struct {
    size_t struct_size;
} tosa_log2_floor_shape_attr_t;

static inline tosa_log2_floor_shape_attr_t tosa_log2_floor_shape_attr(void)
{
    tosa_log2_floor_shape_attr_t attr = {sizeof attr};
    return attr;
}

static inline int tosa_run_log2_floor_shape(
    const tosa_tensor_t *input,
    const tosa_log2_floor_shape_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_LOG2_FLOOR_SHAPE, tosa_inputs, 1, attr, tosa_outputs, 1, context);
}

/* ASSERT_EQUAL_SHAPE: Fail unless two shapes are equal or, with allow_broadcast, differ only
 * where one has a 1.
 *   input1: T [L]
 *   input2: T [L] */

typedef struct {
    size_t struct_size;
    int64_t allow_broadcast; /* bool; must be set */
} tosa_assert_equal_shape_attr_t;

static inline tosa_assert_equal_shape_attr_t tosa_assert_equal_shape_attr(void)
{
    tosa_assert_equal_shape_attr_t attr = {sizeof attr, TOSA_UNSET};
    return attr;
}

static inline int tosa_run_assert_equal_shape(
    const tosa_tensor_t *input1,
    const tosa_tensor_t *input2,
    const tosa_assert_equal_shape_attr_t *attr,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input1, 1}, {input2, 1}};
    return tosa_run(TOSA_OP_ASSERT_EQUAL_SHAPE, tosa_inputs, 2, attr, NULL, 0, context);
}

/* CAST_FROM_BLOCK_SCALED: Multiply each block of 32 values along the last axis by its scale.
 *   input_data: In
 *   input_scale: fp8ue8m0
 *   output_data: Out */

typedef struct {
    size_t struct_size;
    int64_t block_size; /* BLOCK_SIZE_32 or BLOCK_SIZE_1 */
} tosa_cast_from_block_scaled_attr_t;

static inline tosa_cast_from_block_scaled_attr_t tosa_cast_from_block_scaled_attr(void)
{
    tosa_cast_from_block_scaled_attr_t attr = {sizeof attr, TOSA_BLOCK_SIZE_32};
    return attr;
}

static inline int tosa_run_cast_from_block_scaled(
    const tosa_tensor_t *input_data,
    const tosa_tensor_t *input_scale,
    const tosa_cast_from_block_scaled_attr_t *attr,
    tosa_tensor_t *output_data,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input_data, 1}, {input_scale, 1}};
    const tosa_operand_t tosa_outputs[] = {{output_data, 1}};
    return tosa_run(TOSA_OP_CAST_FROM_BLOCK_SCALED, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* CAST_TO_BLOCK_SCALED: Give each block of 32 values along the last axis the least scale that
 * fits, and divide by it.
 *   input_data: In
 *   output_data: Out
 *   output_scale: fp8ue8m0 */

typedef struct {
    size_t struct_size;
    int64_t block_size; /* BLOCK_SIZE_32 or BLOCK_SIZE_1 */
} tosa_cast_to_block_scaled_attr_t;

static inline tosa_cast_to_block_scaled_attr_t tosa_cast_to_block_scaled_attr(void)
{
    tosa_cast_to_block_scaled_attr_t attr = {sizeof attr, TOSA_BLOCK_SIZE_32};
    return attr;
}

static inline int tosa_run_cast_to_block_scaled(
    const tosa_tensor_t *input_data,
    const tosa_cast_to_block_scaled_attr_t *attr,
    tosa_tensor_t *output_data,
    tosa_tensor_t *output_scale,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input_data, 1}};
    const tosa_operand_t tosa_outputs[] = {{output_data, 1}, {output_scale, 1}};
    return tosa_run(TOSA_OP_CAST_TO_BLOCK_SCALED, tosa_inputs, 1, attr, tosa_outputs, 2, context);
}

/* CONV2D_BLOCK_SCALED: Two-dimensional convolution of an NHWC input, whose channels, like the
 * weights', are in blocks.
 *   input_data: T [N, IH, IW, IC]
 *   input_scale: fp8ue8m0 [N, IH, IW, BLOCKS]
 *   weight_data: T [OC, KH, KW, IC]
 *   weight_scale: fp8ue8m0 [OC, KH, KW, BLOCKS]
 *   bias: Out [BC]
 *   pad: shape (top, bottom, left, right); NULL for [0, 0, 0, 0]
 *   stride: shape (y, x); NULL for [1, 1]
 *   dilation: shape (y, x); NULL for [1, 1]
 *   output: Out [N, OH, OW, OC] */

typedef struct {
    size_t struct_size;
    int64_t block_size; /* BLOCK_SIZE_32 or BLOCK_SIZE_1 */
} tosa_conv2d_block_scaled_attr_t;

static inline tosa_conv2d_block_scaled_attr_t tosa_conv2d_block_scaled_attr(void)
{
    tosa_conv2d_block_scaled_attr_t attr = {sizeof attr, TOSA_BLOCK_SIZE_32};
    return attr;
}

static inline int tosa_run_conv2d_block_scaled(
    const tosa_tensor_t *input_data,
    const tosa_tensor_t *input_scale,
    const tosa_tensor_t *weight_data,
    const tosa_tensor_t *weight_scale,
    const tosa_tensor_t *bias,
    const tosa_tensor_t *pad,
    const tosa_tensor_t *stride,
    const tosa_tensor_t *dilation,
    const tosa_conv2d_block_scaled_attr_t *attr,
    tosa_tensor_t *output,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input_data, 1}, {input_scale, 1}, {weight_data, 1}, {weight_scale, 1}, {bias, 1}, {pad, 1}, {stride, 1}, {dilation, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, 1}};
    return tosa_run(TOSA_OP_CONV2D_BLOCK_SCALED, tosa_inputs, 8, attr, tosa_outputs, 1, context);
}

/* MATMUL_T_BLOCK_SCALED: Multiply matrices A [N, H, C] by the transposes of B [N or 1, W, C],
 * whose rows are in blocks.
 *   A_data: T [N, H, C]
 *   A_scale: fp8ue8m0 [N, H, BLOCKS]
 *   B_data: T [D, W, C]
 *   B_scale: fp8ue8m0 [D, W, BLOCKS]
 *   output_data: fp32 [N, H, W] */

typedef struct {
    size_t struct_size;
    int64_t block_size; /* BLOCK_SIZE_32 or BLOCK_SIZE_1 */
} tosa_matmul_t_block_scaled_attr_t;

static inline tosa_matmul_t_block_scaled_attr_t tosa_matmul_t_block_scaled_attr(void)
{
    tosa_matmul_t_block_scaled_attr_t attr = {sizeof attr, TOSA_BLOCK_SIZE_32};
    return attr;
}

static inline int tosa_run_matmul_t_block_scaled(
    const tosa_tensor_t *A_data,
    const tosa_tensor_t *A_scale,
    const tosa_tensor_t *B_data,
    const tosa_tensor_t *B_scale,
    const tosa_matmul_t_block_scaled_attr_t *attr,
    tosa_tensor_t *output_data,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{A_data, 1}, {A_scale, 1}, {B_data, 1}, {B_scale, 1}};
    const tosa_operand_t tosa_outputs[] = {{output_data, 1}};
    return tosa_run(TOSA_OP_MATMUL_T_BLOCK_SCALED, tosa_inputs, 4, attr, tosa_outputs, 1, context);
}

/* RESHAPE_BLOCK_SCALED: Give values and their scales another shape; with BLOCK_SIZE_1, one
 * tensor that has no scales.
 *   input: list of T
 *   new_value_shape: shape
 *   output: list of T */

typedef struct {
    size_t struct_size;
    int64_t block_size; /* BLOCK_SIZE_32 or BLOCK_SIZE_1 */
} tosa_reshape_block_scaled_attr_t;

static inline tosa_reshape_block_scaled_attr_t tosa_reshape_block_scaled_attr(void)
{
    tosa_reshape_block_scaled_attr_t attr = {sizeof attr, TOSA_BLOCK_SIZE_32};
    return attr;
}

static inline int tosa_run_reshape_block_scaled(
    const tosa_tensor_t *input,
    size_t input_count,
    const tosa_tensor_t *new_value_shape,
    const tosa_reshape_block_scaled_attr_t *attr,
    tosa_tensor_t *output,
    size_t output_count,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{input, input_count}, {new_value_shape, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, output_count}};
    return tosa_run(TOSA_OP_RESHAPE_BLOCK_SCALED, tosa_inputs, 2, attr, tosa_outputs, 1, context);
}

/* ROW_GATHER_BLOCK_SCALED: ROW_GATHER of values and their scales; with BLOCK_SIZE_1, of one
 * tensor that has no scales.
 *   values: list of T
 *   indices: Index [N, W]
 *   row_count: int32 [1]
 *   output: list of T */

typedef struct {
    size_t struct_size;
    int64_t block_size; /* BLOCK_SIZE_32 or BLOCK_SIZE_1 */
} tosa_row_gather_block_scaled_attr_t;

static inline tosa_row_gather_block_scaled_attr_t tosa_row_gather_block_scaled_attr(void)
{
    tosa_row_gather_block_scaled_attr_t attr = {sizeof attr, TOSA_BLOCK_SIZE_32};
    return attr;
}

static inline int tosa_run_row_gather_block_scaled(
    const tosa_tensor_t *values,
    size_t values_count,
    const tosa_tensor_t *indices,
    const tosa_tensor_t *row_count,
    const tosa_row_gather_block_scaled_attr_t *attr,
    tosa_tensor_t *output,
    size_t output_count,
    tosa_context_t *context)
{
    const tosa_operand_t tosa_inputs[] = {{values, values_count}, {indices, 1}, {row_count, 1}};
    const tosa_operand_t tosa_outputs[] = {{output, output_count}};
    return tosa_run(TOSA_OP_ROW_GATHER_BLOCK_SCALED, tosa_inputs, 3, attr, tosa_outputs, 1, context);
}

#endif

# Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
# Mirrors include/tosa_api.h, which has the comments.

from libc.stdint cimport int32_t, int64_t, uint64_t

cdef extern from "tosa_api.h":
    int tosa_import() except -1

cdef extern from "tosa_api.h" nogil:
    enum:
        TOSA_VALID, TOSA_UNPREDICTABLE, TOSA_ERROR
        TOSA_ERROR_INVALID, TOSA_ERROR_UNSUPPORTED, TOSA_ERROR_LIMIT
        TOSA_LEVEL_UNCHECKED, TOSA_LEVEL_NONE, TOSA_LEVEL_8K
        TOSA_MAX_RANK, TOSA_UNKNOWN, TOSA_API_VERSION, TOSA_ANY_TYPE
        TOSA_SESSION_INPUTS, TOSA_SESSION_OUTPUTS, TOSA_SESSION_TENSORS
        TOSA_INT4
        TOSA_INT8
        TOSA_INT16
        TOSA_INT32
        TOSA_INT48
        TOSA_INT64
        TOSA_UINT8
        TOSA_UINT16
        TOSA_BOOL
        TOSA_FP8E4M3
        TOSA_FP8E5M2
        TOSA_FP16
        TOSA_BF16
        TOSA_FP32
        TOSA_FP64
        TOSA_SHAPE
        TOSA_FP6E2M3
        TOSA_FP6E3M2
        TOSA_FP4E2M1
        TOSA_FP8UE8M0
        TOSA_MXINT8
        TOSA_BS32_FP8UE8M0_FP6E2M3
        TOSA_BS32_FP8UE8M0_FP6E3M2
        TOSA_BS32_FP8UE8M0_FP4E2M1
        TOSA_BS32_FP8UE8M0_FP8E4M3
        TOSA_BS32_FP8UE8M0_FP8E5M2
        TOSA_BS32_FP8UE8M0_MXINT8
        TOSA_BILINEAR
        TOSA_NEAREST
        TOSA_IGNORE
        TOSA_PROPAGATE
        TOSA_DOUBLE_ROUND
        TOSA_SINGLE_ROUND
        TOSA_INEXACT_ROUND
        TOSA_BLOCK_SIZE_32
        TOSA_BLOCK_SIZE_1
        TOSA_OP_ARGMAX
        TOSA_OP_ARGMIN
        TOSA_OP_AVG_POOL2D
        TOSA_OP_AVG_POOL2D_ADAPTIVE
        TOSA_OP_CONV2D
        TOSA_OP_CONV3D
        TOSA_OP_DEPTHWISE_CONV2D
        TOSA_OP_TRANSPOSE_CONV2D
        TOSA_OP_FULLY_CONNECTED
        TOSA_OP_FFT2D
        TOSA_OP_RFFT2D
        TOSA_OP_MATMUL
        TOSA_OP_MATMUL_T
        TOSA_OP_MAX_POOL2D
        TOSA_OP_MAX_POOL2D_ADAPTIVE
        TOSA_OP_CLAMP
        TOSA_OP_ERF
        TOSA_OP_SIGMOID
        TOSA_OP_TANH
        TOSA_OP_ADD
        TOSA_OP_ARITHMETIC_RIGHT_SHIFT
        TOSA_OP_BITWISE_AND
        TOSA_OP_BITWISE_OR
        TOSA_OP_BITWISE_XOR
        TOSA_OP_INTDIV
        TOSA_OP_LOGICAL_AND
        TOSA_OP_LOGICAL_LEFT_SHIFT
        TOSA_OP_LOGICAL_RIGHT_SHIFT
        TOSA_OP_LOGICAL_OR
        TOSA_OP_LOGICAL_XOR
        TOSA_OP_MAXIMUM
        TOSA_OP_MINIMUM
        TOSA_OP_MUL
        TOSA_OP_POW
        TOSA_OP_SUB
        TOSA_OP_TABLE
        TOSA_OP_SELECT
        TOSA_OP_EQUAL
        TOSA_OP_GREATER
        TOSA_OP_GREATER_EQUAL
        TOSA_OP_ABS
        TOSA_OP_BITWISE_NOT
        TOSA_OP_CEIL
        TOSA_OP_CLZ
        TOSA_OP_COS
        TOSA_OP_EXP
        TOSA_OP_FLOOR
        TOSA_OP_LOG
        TOSA_OP_LOGICAL_NOT
        TOSA_OP_NEGATE
        TOSA_OP_RECIPROCAL
        TOSA_OP_RSQRT
        TOSA_OP_SIN
        TOSA_OP_REDUCE_ALL
        TOSA_OP_REDUCE_ANY
        TOSA_OP_REDUCE_MAX
        TOSA_OP_REDUCE_MIN
        TOSA_OP_REDUCE_PRODUCT
        TOSA_OP_REDUCE_SUM
        TOSA_OP_CONCAT
        TOSA_OP_PAD
        TOSA_OP_RESHAPE
        TOSA_OP_REVERSE
        TOSA_OP_SLICE
        TOSA_OP_TILE
        TOSA_OP_TRANSPOSE
        TOSA_OP_GATHER
        TOSA_OP_ROW_GATHER
        TOSA_OP_SCATTER
        TOSA_OP_RESIZE
        TOSA_OP_CAST
        TOSA_OP_RESCALE
        TOSA_OP_CONST
        TOSA_OP_CONST_SHAPE
        TOSA_OP_IDENTITY
        TOSA_OP_CUSTOM
        TOSA_OP_COND_IF
        TOSA_OP_WHILE_LOOP
        TOSA_OP_VARIABLE
        TOSA_OP_VARIABLE_WRITE
        TOSA_OP_VARIABLE_READ
        TOSA_OP_DIM
        TOSA_OP_CONCAT_SHAPE
        TOSA_OP_SLICE_SHAPE
        TOSA_OP_ADD_SHAPE
        TOSA_OP_SUB_SHAPE
        TOSA_OP_MUL_SHAPE
        TOSA_OP_DIV_SHAPE
        TOSA_OP_DIV_CEIL_SHAPE
        TOSA_OP_DIV_FLOOR_SHAPE
        TOSA_OP_MOD_SHAPE
        TOSA_OP_MAX_SHAPE
        TOSA_OP_MIN_SHAPE
        TOSA_OP_EXP2_SHAPE
        TOSA_OP_LOG2_CEIL_SHAPE
        TOSA_OP_LOG2_FLOOR_SHAPE
        TOSA_OP_ASSERT_EQUAL_SHAPE
        TOSA_OP_CAST_FROM_BLOCK_SCALED
        TOSA_OP_CAST_TO_BLOCK_SCALED
        TOSA_OP_CONV2D_BLOCK_SCALED
        TOSA_OP_MATMUL_T_BLOCK_SCALED
        TOSA_OP_RESHAPE_BLOCK_SCALED
        TOSA_OP_ROW_GATHER_BLOCK_SCALED

    const int64_t TOSA_UNSET

    ctypedef struct tosa_tensor_t:
        size_t struct_size
        int32_t dtype
        int32_t rank
        int64_t shape[32]
        void *data
        size_t bytes

    ctypedef struct tosa_context_t:
        size_t struct_size
        int32_t level
        int32_t validate_only
        int32_t threads
        int32_t reference_kernels
        int32_t error
        int32_t depth
        int64_t variables
        char rule[128]
        char message[1024]

    ctypedef struct tosa_ints_t:
        const int64_t *data
        int64_t length

    ctypedef struct tosa_floats_t:
        const float *data
        int64_t length

    ctypedef struct tosa_doubles_t:
        const double *data
        int64_t length

    ctypedef struct tosa_bytes_t:
        const void *data
        size_t length

    ctypedef int (*tosa_region_fn)(
        void *user, const tosa_tensor_t *inputs, size_t input_count,
        tosa_tensor_t *outputs, size_t output_count, tosa_context_t *context,
    ) noexcept nogil

    ctypedef struct tosa_region_t:
        tosa_region_fn function
        void *user

    ctypedef struct tosa_operand_t:
        const tosa_tensor_t *tensors
        size_t count

    ctypedef struct tosa_session_t:
        pass

    ctypedef struct tosa_session_options_t:
        size_t struct_size
        const char *entry
        int64_t entry_index
        double timeout

    ctypedef struct tosa_port_t:
        size_t struct_size
        const char *name
        int32_t dtype
        int32_t rank
        int64_t shape[32]
        size_t bytes

    tosa_tensor_t tosa_tensor(
        int32_t dtype, int32_t rank, const int64_t *shape, const void *data, size_t bytes
    )
    tosa_tensor_t tosa_output(int32_t dtype, void *data, size_t bytes)
    tosa_context_t tosa_context()
    void tosa_release_variables(tosa_context_t *context)
    int tosa_run(
        int32_t op, const tosa_operand_t *inputs, size_t input_count, const void *attr,
        const tosa_operand_t *outputs, size_t output_count, tosa_context_t *context,
    )

    int tosa_start(tosa_context_t *context)
    tosa_session_options_t tosa_session_options()
    tosa_port_t tosa_port()
    int tosa_session_open(
        const char *path, const tosa_session_options_t *options, tosa_session_t **session,
        tosa_context_t *context,
    )
    int tosa_session_count(
        tosa_session_t *session, int32_t list, size_t *count, tosa_context_t *context
    )
    int tosa_session_port(
        tosa_session_t *session, int32_t list, size_t index, tosa_port_t *port,
        tosa_context_t *context,
    )
    int tosa_session_run(
        tosa_session_t *session, const tosa_tensor_t *inputs, size_t input_count,
        tosa_tensor_t *outputs, size_t output_count, tosa_context_t *context,
    )
    int tosa_session_fetch(
        tosa_session_t *session, const char *name, tosa_tensor_t *output, tosa_context_t *context
    )
    int tosa_session_reset(tosa_session_t *session, tosa_context_t *context)
    void tosa_session_close(tosa_session_t *session)

    ctypedef struct tosa_argmax_attr_t:
        size_t struct_size
        int64_t axis
        int64_t nan_mode

    tosa_argmax_attr_t tosa_argmax_attr()
    int tosa_run_argmax(
        const tosa_tensor_t *input,
        const tosa_argmax_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_argmin_attr_t:
        size_t struct_size
        int64_t axis
        int64_t nan_mode

    tosa_argmin_attr_t tosa_argmin_attr()
    int tosa_run_argmin(
        const tosa_tensor_t *input,
        const tosa_argmin_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_avg_pool2d_attr_t:
        size_t struct_size
        int64_t kernel[2]
        int64_t stride[2]
        int64_t pad[4]
        int64_t acc_type

    tosa_avg_pool2d_attr_t tosa_avg_pool2d_attr()
    int tosa_run_avg_pool2d(
        const tosa_tensor_t *input,
        const tosa_tensor_t *input_zp,
        const tosa_tensor_t *output_zp,
        const tosa_avg_pool2d_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_avg_pool2d_adaptive_attr_t:
        size_t struct_size
        int64_t acc_type

    tosa_avg_pool2d_adaptive_attr_t tosa_avg_pool2d_adaptive_attr()
    int tosa_run_avg_pool2d_adaptive(
        const tosa_tensor_t *input,
        const tosa_tensor_t *input_zp,
        const tosa_tensor_t *output_zp,
        const tosa_tensor_t *kernel,
        const tosa_tensor_t *stride,
        const tosa_tensor_t *pad,
        const tosa_avg_pool2d_adaptive_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_conv2d_attr_t:
        size_t struct_size
        int64_t pad[4]
        int64_t stride[2]
        int64_t dilation[2]
        int64_t acc_type
        int64_t local_bound

    tosa_conv2d_attr_t tosa_conv2d_attr()
    int tosa_run_conv2d(
        const tosa_tensor_t *input,
        const tosa_tensor_t *weight,
        const tosa_tensor_t *bias,
        const tosa_tensor_t *input_zp,
        const tosa_tensor_t *weight_zp,
        const tosa_conv2d_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_conv3d_attr_t:
        size_t struct_size
        int64_t pad[6]
        int64_t stride[3]
        int64_t dilation[3]
        int64_t acc_type
        int64_t local_bound

    tosa_conv3d_attr_t tosa_conv3d_attr()
    int tosa_run_conv3d(
        const tosa_tensor_t *input,
        const tosa_tensor_t *weight,
        const tosa_tensor_t *bias,
        const tosa_tensor_t *input_zp,
        const tosa_tensor_t *weight_zp,
        const tosa_conv3d_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_depthwise_conv2d_attr_t:
        size_t struct_size
        int64_t pad[4]
        int64_t stride[2]
        int64_t dilation[2]
        int64_t acc_type
        int64_t local_bound

    tosa_depthwise_conv2d_attr_t tosa_depthwise_conv2d_attr()
    int tosa_run_depthwise_conv2d(
        const tosa_tensor_t *input,
        const tosa_tensor_t *weight,
        const tosa_tensor_t *bias,
        const tosa_tensor_t *input_zp,
        const tosa_tensor_t *weight_zp,
        const tosa_depthwise_conv2d_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_transpose_conv2d_attr_t:
        size_t struct_size
        int64_t out_pad[4]
        int64_t stride[2]
        int64_t acc_type
        int64_t local_bound

    tosa_transpose_conv2d_attr_t tosa_transpose_conv2d_attr()
    int tosa_run_transpose_conv2d(
        const tosa_tensor_t *input,
        const tosa_tensor_t *weight,
        const tosa_tensor_t *bias,
        const tosa_tensor_t *input_zp,
        const tosa_tensor_t *weight_zp,
        const tosa_transpose_conv2d_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_fully_connected_attr_t:
        size_t struct_size

    tosa_fully_connected_attr_t tosa_fully_connected_attr()
    int tosa_run_fully_connected(
        const tosa_tensor_t *input,
        const tosa_tensor_t *weight,
        const tosa_tensor_t *bias,
        const tosa_tensor_t *input_zp,
        const tosa_tensor_t *weight_zp,
        const tosa_fully_connected_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_fft2d_attr_t:
        size_t struct_size
        int64_t inverse
        int64_t local_bound

    tosa_fft2d_attr_t tosa_fft2d_attr()
    int tosa_run_fft2d(
        const tosa_tensor_t *input_real,
        const tosa_tensor_t *input_imag,
        const tosa_fft2d_attr_t *attr,
        tosa_tensor_t *output_real,
        tosa_tensor_t *output_imag,
        tosa_context_t *context,
    )

    ctypedef struct tosa_rfft2d_attr_t:
        size_t struct_size
        int64_t local_bound

    tosa_rfft2d_attr_t tosa_rfft2d_attr()
    int tosa_run_rfft2d(
        const tosa_tensor_t *input_real,
        const tosa_rfft2d_attr_t *attr,
        tosa_tensor_t *output_real,
        tosa_tensor_t *output_imag,
        tosa_context_t *context,
    )

    ctypedef struct tosa_matmul_attr_t:
        size_t struct_size

    tosa_matmul_attr_t tosa_matmul_attr()
    int tosa_run_matmul(
        const tosa_tensor_t *A,
        const tosa_tensor_t *B,
        const tosa_tensor_t *A_zp,
        const tosa_tensor_t *B_zp,
        const tosa_matmul_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_matmul_t_attr_t:
        size_t struct_size

    tosa_matmul_t_attr_t tosa_matmul_t_attr()
    int tosa_run_matmul_t(
        const tosa_tensor_t *A,
        const tosa_tensor_t *B,
        const tosa_tensor_t *A_zp,
        const tosa_tensor_t *B_zp,
        const tosa_matmul_t_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_max_pool2d_attr_t:
        size_t struct_size
        int64_t kernel[2]
        int64_t stride[2]
        int64_t pad[4]
        int64_t nan_mode

    tosa_max_pool2d_attr_t tosa_max_pool2d_attr()
    int tosa_run_max_pool2d(
        const tosa_tensor_t *input,
        const tosa_max_pool2d_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_max_pool2d_adaptive_attr_t:
        size_t struct_size
        int64_t nan_mode

    tosa_max_pool2d_adaptive_attr_t tosa_max_pool2d_adaptive_attr()
    int tosa_run_max_pool2d_adaptive(
        const tosa_tensor_t *input,
        const tosa_tensor_t *kernel,
        const tosa_tensor_t *stride,
        const tosa_tensor_t *pad,
        const tosa_max_pool2d_adaptive_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_clamp_attr_t:
        size_t struct_size
        double min_val
        double max_val
        int64_t nan_mode

    tosa_clamp_attr_t tosa_clamp_attr()
    int tosa_run_clamp(
        const tosa_tensor_t *input,
        const tosa_clamp_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_erf_attr_t:
        size_t struct_size

    tosa_erf_attr_t tosa_erf_attr()
    int tosa_run_erf(
        const tosa_tensor_t *input,
        const tosa_erf_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_sigmoid_attr_t:
        size_t struct_size

    tosa_sigmoid_attr_t tosa_sigmoid_attr()
    int tosa_run_sigmoid(
        const tosa_tensor_t *input,
        const tosa_sigmoid_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_tanh_attr_t:
        size_t struct_size

    tosa_tanh_attr_t tosa_tanh_attr()
    int tosa_run_tanh(
        const tosa_tensor_t *input,
        const tosa_tanh_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_add_attr_t:
        size_t struct_size

    tosa_add_attr_t tosa_add_attr()
    int tosa_run_add(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_add_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_arithmetic_right_shift_attr_t:
        size_t struct_size
        int64_t round

    tosa_arithmetic_right_shift_attr_t tosa_arithmetic_right_shift_attr()
    int tosa_run_arithmetic_right_shift(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_arithmetic_right_shift_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_bitwise_and_attr_t:
        size_t struct_size

    tosa_bitwise_and_attr_t tosa_bitwise_and_attr()
    int tosa_run_bitwise_and(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_bitwise_and_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_bitwise_or_attr_t:
        size_t struct_size

    tosa_bitwise_or_attr_t tosa_bitwise_or_attr()
    int tosa_run_bitwise_or(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_bitwise_or_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_bitwise_xor_attr_t:
        size_t struct_size

    tosa_bitwise_xor_attr_t tosa_bitwise_xor_attr()
    int tosa_run_bitwise_xor(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_bitwise_xor_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_intdiv_attr_t:
        size_t struct_size

    tosa_intdiv_attr_t tosa_intdiv_attr()
    int tosa_run_intdiv(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_intdiv_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_logical_and_attr_t:
        size_t struct_size

    tosa_logical_and_attr_t tosa_logical_and_attr()
    int tosa_run_logical_and(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_logical_and_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_logical_left_shift_attr_t:
        size_t struct_size

    tosa_logical_left_shift_attr_t tosa_logical_left_shift_attr()
    int tosa_run_logical_left_shift(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_logical_left_shift_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_logical_right_shift_attr_t:
        size_t struct_size

    tosa_logical_right_shift_attr_t tosa_logical_right_shift_attr()
    int tosa_run_logical_right_shift(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_logical_right_shift_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_logical_or_attr_t:
        size_t struct_size

    tosa_logical_or_attr_t tosa_logical_or_attr()
    int tosa_run_logical_or(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_logical_or_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_logical_xor_attr_t:
        size_t struct_size

    tosa_logical_xor_attr_t tosa_logical_xor_attr()
    int tosa_run_logical_xor(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_logical_xor_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_maximum_attr_t:
        size_t struct_size
        int64_t nan_mode

    tosa_maximum_attr_t tosa_maximum_attr()
    int tosa_run_maximum(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_maximum_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_minimum_attr_t:
        size_t struct_size
        int64_t nan_mode

    tosa_minimum_attr_t tosa_minimum_attr()
    int tosa_run_minimum(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_minimum_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_mul_attr_t:
        size_t struct_size

    tosa_mul_attr_t tosa_mul_attr()
    int tosa_run_mul(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_tensor_t *shift,
        const tosa_mul_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_pow_attr_t:
        size_t struct_size

    tosa_pow_attr_t tosa_pow_attr()
    int tosa_run_pow(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_pow_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_sub_attr_t:
        size_t struct_size

    tosa_sub_attr_t tosa_sub_attr()
    int tosa_run_sub(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_sub_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_table_attr_t:
        size_t struct_size

    tosa_table_attr_t tosa_table_attr()
    int tosa_run_table(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *table,
        const tosa_table_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_select_attr_t:
        size_t struct_size

    tosa_select_attr_t tosa_select_attr()
    int tosa_run_select(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_tensor_t *input3,
        const tosa_select_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_equal_attr_t:
        size_t struct_size

    tosa_equal_attr_t tosa_equal_attr()
    int tosa_run_equal(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_equal_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_greater_attr_t:
        size_t struct_size

    tosa_greater_attr_t tosa_greater_attr()
    int tosa_run_greater(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_greater_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_greater_equal_attr_t:
        size_t struct_size

    tosa_greater_equal_attr_t tosa_greater_equal_attr()
    int tosa_run_greater_equal(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_greater_equal_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_abs_attr_t:
        size_t struct_size

    tosa_abs_attr_t tosa_abs_attr()
    int tosa_run_abs(
        const tosa_tensor_t *input1,
        const tosa_abs_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_bitwise_not_attr_t:
        size_t struct_size

    tosa_bitwise_not_attr_t tosa_bitwise_not_attr()
    int tosa_run_bitwise_not(
        const tosa_tensor_t *input1,
        const tosa_bitwise_not_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_ceil_attr_t:
        size_t struct_size

    tosa_ceil_attr_t tosa_ceil_attr()
    int tosa_run_ceil(
        const tosa_tensor_t *input1,
        const tosa_ceil_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_clz_attr_t:
        size_t struct_size

    tosa_clz_attr_t tosa_clz_attr()
    int tosa_run_clz(
        const tosa_tensor_t *input1,
        const tosa_clz_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_cos_attr_t:
        size_t struct_size

    tosa_cos_attr_t tosa_cos_attr()
    int tosa_run_cos(
        const tosa_tensor_t *input1,
        const tosa_cos_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_exp_attr_t:
        size_t struct_size

    tosa_exp_attr_t tosa_exp_attr()
    int tosa_run_exp(
        const tosa_tensor_t *input1,
        const tosa_exp_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_floor_attr_t:
        size_t struct_size

    tosa_floor_attr_t tosa_floor_attr()
    int tosa_run_floor(
        const tosa_tensor_t *input1,
        const tosa_floor_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_log_attr_t:
        size_t struct_size

    tosa_log_attr_t tosa_log_attr()
    int tosa_run_log(
        const tosa_tensor_t *input1,
        const tosa_log_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_logical_not_attr_t:
        size_t struct_size

    tosa_logical_not_attr_t tosa_logical_not_attr()
    int tosa_run_logical_not(
        const tosa_tensor_t *input1,
        const tosa_logical_not_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_negate_attr_t:
        size_t struct_size

    tosa_negate_attr_t tosa_negate_attr()
    int tosa_run_negate(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input1_zp,
        const tosa_tensor_t *output_zp,
        const tosa_negate_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_reciprocal_attr_t:
        size_t struct_size

    tosa_reciprocal_attr_t tosa_reciprocal_attr()
    int tosa_run_reciprocal(
        const tosa_tensor_t *input1,
        const tosa_reciprocal_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_rsqrt_attr_t:
        size_t struct_size

    tosa_rsqrt_attr_t tosa_rsqrt_attr()
    int tosa_run_rsqrt(
        const tosa_tensor_t *input1,
        const tosa_rsqrt_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_sin_attr_t:
        size_t struct_size

    tosa_sin_attr_t tosa_sin_attr()
    int tosa_run_sin(
        const tosa_tensor_t *input1,
        const tosa_sin_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_reduce_all_attr_t:
        size_t struct_size
        int64_t axis

    tosa_reduce_all_attr_t tosa_reduce_all_attr()
    int tosa_run_reduce_all(
        const tosa_tensor_t *input,
        const tosa_reduce_all_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_reduce_any_attr_t:
        size_t struct_size
        int64_t axis

    tosa_reduce_any_attr_t tosa_reduce_any_attr()
    int tosa_run_reduce_any(
        const tosa_tensor_t *input,
        const tosa_reduce_any_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_reduce_max_attr_t:
        size_t struct_size
        int64_t axis
        int64_t nan_mode

    tosa_reduce_max_attr_t tosa_reduce_max_attr()
    int tosa_run_reduce_max(
        const tosa_tensor_t *input,
        const tosa_reduce_max_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_reduce_min_attr_t:
        size_t struct_size
        int64_t axis
        int64_t nan_mode

    tosa_reduce_min_attr_t tosa_reduce_min_attr()
    int tosa_run_reduce_min(
        const tosa_tensor_t *input,
        const tosa_reduce_min_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_reduce_product_attr_t:
        size_t struct_size
        int64_t axis

    tosa_reduce_product_attr_t tosa_reduce_product_attr()
    int tosa_run_reduce_product(
        const tosa_tensor_t *input,
        const tosa_reduce_product_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_reduce_sum_attr_t:
        size_t struct_size
        int64_t axis

    tosa_reduce_sum_attr_t tosa_reduce_sum_attr()
    int tosa_run_reduce_sum(
        const tosa_tensor_t *input,
        const tosa_reduce_sum_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_concat_attr_t:
        size_t struct_size
        int64_t axis

    tosa_concat_attr_t tosa_concat_attr()
    int tosa_run_concat(
        const tosa_tensor_t *input1,
        size_t input1_count,
        const tosa_concat_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_pad_attr_t:
        size_t struct_size

    tosa_pad_attr_t tosa_pad_attr()
    int tosa_run_pad(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *padding,
        const tosa_tensor_t *pad_const,
        const tosa_pad_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_reshape_attr_t:
        size_t struct_size

    tosa_reshape_attr_t tosa_reshape_attr()
    int tosa_run_reshape(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *shape,
        const tosa_reshape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_reverse_attr_t:
        size_t struct_size
        int64_t axis

    tosa_reverse_attr_t tosa_reverse_attr()
    int tosa_run_reverse(
        const tosa_tensor_t *input1,
        const tosa_reverse_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_slice_attr_t:
        size_t struct_size

    tosa_slice_attr_t tosa_slice_attr()
    int tosa_run_slice(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *start,
        const tosa_tensor_t *size,
        const tosa_slice_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_tile_attr_t:
        size_t struct_size

    tosa_tile_attr_t tosa_tile_attr()
    int tosa_run_tile(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *multiples,
        const tosa_tile_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_transpose_attr_t:
        size_t struct_size
        tosa_ints_t perms

    tosa_transpose_attr_t tosa_transpose_attr()
    int tosa_run_transpose(
        const tosa_tensor_t *input1,
        const tosa_transpose_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_gather_attr_t:
        size_t struct_size

    tosa_gather_attr_t tosa_gather_attr()
    int tosa_run_gather(
        const tosa_tensor_t *values,
        const tosa_tensor_t *indices,
        const tosa_gather_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_row_gather_attr_t:
        size_t struct_size

    tosa_row_gather_attr_t tosa_row_gather_attr()
    int tosa_run_row_gather(
        const tosa_tensor_t *values,
        const tosa_tensor_t *indices,
        const tosa_tensor_t *row_count,
        const tosa_row_gather_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_scatter_attr_t:
        size_t struct_size

    tosa_scatter_attr_t tosa_scatter_attr()
    int tosa_run_scatter(
        const tosa_tensor_t *values_in,
        const tosa_tensor_t *indices,
        const tosa_tensor_t *input,
        const tosa_scatter_attr_t *attr,
        tosa_tensor_t *values_out,
        tosa_context_t *context,
    )

    ctypedef struct tosa_resize_attr_t:
        size_t struct_size
        int64_t mode

    tosa_resize_attr_t tosa_resize_attr()
    int tosa_run_resize(
        const tosa_tensor_t *input,
        const tosa_tensor_t *scale,
        const tosa_tensor_t *offset,
        const tosa_tensor_t *border,
        const tosa_resize_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_cast_attr_t:
        size_t struct_size
        int64_t input_unsigned

    tosa_cast_attr_t tosa_cast_attr()
    int tosa_run_cast(
        const tosa_tensor_t *input,
        const tosa_cast_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_rescale_attr_t:
        size_t struct_size
        int64_t scale32
        int64_t rounding_mode
        int64_t per_channel
        int64_t input_unsigned
        int64_t output_unsigned

    tosa_rescale_attr_t tosa_rescale_attr()
    int tosa_run_rescale(
        const tosa_tensor_t *input,
        const tosa_tensor_t *multiplier,
        const tosa_tensor_t *shift,
        const tosa_tensor_t *input_zp,
        const tosa_tensor_t *output_zp,
        const tosa_rescale_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_const_attr_t:
        size_t struct_size
        const tosa_tensor_t *values

    tosa_const_attr_t tosa_const_attr()
    int tosa_run_const(
        const tosa_const_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_const_shape_attr_t:
        size_t struct_size
        tosa_ints_t values

    tosa_const_shape_attr_t tosa_const_shape_attr()
    int tosa_run_const_shape(
        const tosa_const_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_identity_attr_t:
        size_t struct_size

    tosa_identity_attr_t tosa_identity_attr()
    int tosa_run_identity(
        const tosa_tensor_t *input1,
        const tosa_identity_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_custom_attr_t:
        size_t struct_size
        const char *operator_name
        const char *domain_name
        tosa_bytes_t implementation_attrs

    tosa_custom_attr_t tosa_custom_attr()
    int tosa_run_custom(
        const tosa_tensor_t *input_list,
        size_t input_list_count,
        const tosa_custom_attr_t *attr,
        tosa_tensor_t *output_list,
        size_t output_list_count,
        tosa_context_t *context,
    )

    ctypedef struct tosa_cond_if_attr_t:
        size_t struct_size
        tosa_region_t then_graph
        tosa_region_t else_graph

    tosa_cond_if_attr_t tosa_cond_if_attr()
    int tosa_run_cond_if(
        const tosa_tensor_t *condition,
        const tosa_tensor_t *input_list,
        size_t input_list_count,
        const tosa_cond_if_attr_t *attr,
        tosa_tensor_t *output_list,
        size_t output_list_count,
        tosa_context_t *context,
    )

    ctypedef struct tosa_while_loop_attr_t:
        size_t struct_size
        tosa_region_t cond_graph
        tosa_region_t body_graph

    tosa_while_loop_attr_t tosa_while_loop_attr()
    int tosa_run_while_loop(
        const tosa_tensor_t *input_list,
        size_t input_list_count,
        const tosa_while_loop_attr_t *attr,
        tosa_tensor_t *output_list,
        size_t output_list_count,
        tosa_context_t *context,
    )

    ctypedef struct tosa_variable_attr_t:
        size_t struct_size
        const char *name
        tosa_ints_t var_shape
        int64_t type
        const tosa_tensor_t *initial_value

    tosa_variable_attr_t tosa_variable_attr()
    int tosa_run_variable(
        const tosa_variable_attr_t *attr,
        tosa_context_t *context,
    )

    ctypedef struct tosa_variable_write_attr_t:
        size_t struct_size
        const char *name

    tosa_variable_write_attr_t tosa_variable_write_attr()
    int tosa_run_variable_write(
        const tosa_tensor_t *input1,
        const tosa_variable_write_attr_t *attr,
        tosa_context_t *context,
    )

    ctypedef struct tosa_variable_read_attr_t:
        size_t struct_size
        const char *name

    tosa_variable_read_attr_t tosa_variable_read_attr()
    int tosa_run_variable_read(
        const tosa_variable_read_attr_t *attr,
        tosa_tensor_t *output1,
        tosa_context_t *context,
    )

    ctypedef struct tosa_dim_attr_t:
        size_t struct_size
        int64_t axis

    tosa_dim_attr_t tosa_dim_attr()
    int tosa_run_dim(
        const tosa_tensor_t *input1,
        const tosa_dim_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_concat_shape_attr_t:
        size_t struct_size

    tosa_concat_shape_attr_t tosa_concat_shape_attr()
    int tosa_run_concat_shape(
        const tosa_tensor_t *input,
        size_t input_count,
        const tosa_concat_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_slice_shape_attr_t:
        size_t struct_size

    tosa_slice_shape_attr_t tosa_slice_shape_attr()
    int tosa_run_slice_shape(
        const tosa_tensor_t *input,
        const tosa_tensor_t *start,
        const tosa_tensor_t *size,
        const tosa_slice_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_add_shape_attr_t:
        size_t struct_size

    tosa_add_shape_attr_t tosa_add_shape_attr()
    int tosa_run_add_shape(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_add_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_sub_shape_attr_t:
        size_t struct_size

    tosa_sub_shape_attr_t tosa_sub_shape_attr()
    int tosa_run_sub_shape(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_sub_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_mul_shape_attr_t:
        size_t struct_size

    tosa_mul_shape_attr_t tosa_mul_shape_attr()
    int tosa_run_mul_shape(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_mul_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_div_shape_attr_t:
        size_t struct_size

    tosa_div_shape_attr_t tosa_div_shape_attr()
    int tosa_run_div_shape(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_div_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_div_ceil_shape_attr_t:
        size_t struct_size

    tosa_div_ceil_shape_attr_t tosa_div_ceil_shape_attr()
    int tosa_run_div_ceil_shape(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_div_ceil_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_div_floor_shape_attr_t:
        size_t struct_size

    tosa_div_floor_shape_attr_t tosa_div_floor_shape_attr()
    int tosa_run_div_floor_shape(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_div_floor_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_mod_shape_attr_t:
        size_t struct_size

    tosa_mod_shape_attr_t tosa_mod_shape_attr()
    int tosa_run_mod_shape(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_mod_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_max_shape_attr_t:
        size_t struct_size

    tosa_max_shape_attr_t tosa_max_shape_attr()
    int tosa_run_max_shape(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_max_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_min_shape_attr_t:
        size_t struct_size

    tosa_min_shape_attr_t tosa_min_shape_attr()
    int tosa_run_min_shape(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_min_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_exp2_shape_attr_t:
        size_t struct_size

    tosa_exp2_shape_attr_t tosa_exp2_shape_attr()
    int tosa_run_exp2_shape(
        const tosa_tensor_t *input,
        const tosa_exp2_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_log2_ceil_shape_attr_t:
        size_t struct_size

    tosa_log2_ceil_shape_attr_t tosa_log2_ceil_shape_attr()
    int tosa_run_log2_ceil_shape(
        const tosa_tensor_t *input,
        const tosa_log2_ceil_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_log2_floor_shape_attr_t:
        size_t struct_size

    tosa_log2_floor_shape_attr_t tosa_log2_floor_shape_attr()
    int tosa_run_log2_floor_shape(
        const tosa_tensor_t *input,
        const tosa_log2_floor_shape_attr_t *attr,
        tosa_tensor_t *output,
        tosa_context_t *context,
    )

    ctypedef struct tosa_assert_equal_shape_attr_t:
        size_t struct_size
        int64_t allow_broadcast

    tosa_assert_equal_shape_attr_t tosa_assert_equal_shape_attr()
    int tosa_run_assert_equal_shape(
        const tosa_tensor_t *input1,
        const tosa_tensor_t *input2,
        const tosa_assert_equal_shape_attr_t *attr,
        tosa_context_t *context,
    )

    ctypedef struct tosa_cast_from_block_scaled_attr_t:
        size_t struct_size
        int64_t block_size

    tosa_cast_from_block_scaled_attr_t tosa_cast_from_block_scaled_attr()
    int tosa_run_cast_from_block_scaled(
        const tosa_tensor_t *input_data,
        const tosa_tensor_t *input_scale,
        const tosa_cast_from_block_scaled_attr_t *attr,
        tosa_tensor_t *output_data,
        tosa_context_t *context,
    )

    ctypedef struct tosa_cast_to_block_scaled_attr_t:
        size_t struct_size
        int64_t block_size

    tosa_cast_to_block_scaled_attr_t tosa_cast_to_block_scaled_attr()
    int tosa_run_cast_to_block_scaled(
        const tosa_tensor_t *input_data,
        const tosa_cast_to_block_scaled_attr_t *attr,
        tosa_tensor_t *output_data,
        tosa_tensor_t *output_scale,
        tosa_context_t *context,
    )

    ctypedef struct tosa_conv2d_block_scaled_attr_t:
        size_t struct_size
        int64_t block_size

    tosa_conv2d_block_scaled_attr_t tosa_conv2d_block_scaled_attr()
    int tosa_run_conv2d_block_scaled(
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
        tosa_context_t *context,
    )

    ctypedef struct tosa_matmul_t_block_scaled_attr_t:
        size_t struct_size
        int64_t block_size

    tosa_matmul_t_block_scaled_attr_t tosa_matmul_t_block_scaled_attr()
    int tosa_run_matmul_t_block_scaled(
        const tosa_tensor_t *A_data,
        const tosa_tensor_t *A_scale,
        const tosa_tensor_t *B_data,
        const tosa_tensor_t *B_scale,
        const tosa_matmul_t_block_scaled_attr_t *attr,
        tosa_tensor_t *output_data,
        tosa_context_t *context,
    )

    ctypedef struct tosa_reshape_block_scaled_attr_t:
        size_t struct_size
        int64_t block_size

    tosa_reshape_block_scaled_attr_t tosa_reshape_block_scaled_attr()
    int tosa_run_reshape_block_scaled(
        const tosa_tensor_t *input,
        size_t input_count,
        const tosa_tensor_t *new_value_shape,
        const tosa_reshape_block_scaled_attr_t *attr,
        tosa_tensor_t *output,
        size_t output_count,
        tosa_context_t *context,
    )

    ctypedef struct tosa_row_gather_block_scaled_attr_t:
        size_t struct_size
        int64_t block_size

    tosa_row_gather_block_scaled_attr_t tosa_row_gather_block_scaled_attr()
    int tosa_run_row_gather_block_scaled(
        const tosa_tensor_t *values,
        size_t values_count,
        const tosa_tensor_t *indices,
        const tosa_tensor_t *row_count,
        const tosa_row_gather_block_scaled_attr_t *attr,
        tosa_tensor_t *output,
        size_t output_count,
        tosa_context_t *context,
    )

# Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
"""The dispatch table: each operator's generated check, and its plain and tuned kernels."""

from libc.stdint cimport int64_t

from tosa_api.core cimport rules
from tosa_api.core.args cimport *
from tosa_api.core.kernels.chain cimport prepare_elementwise
from tosa_api.core.kernels.fold cimport prepare_fold
from tosa_api.core.kernels.fourier cimport prepare_fft, prepare_rfft
from tosa_api.core.kernels.image cimport prepare_avg_pool, prepare_max_pool, prepare_resize
from tosa_api.core.kernels.linear cimport prepare_conv, prepare_depthwise_conv, prepare_matmul, prepare_transpose_conv
from tosa_api.core.kernels.movement cimport prepare_concat, prepare_gather, prepare_pad, prepare_reverse, prepare_scatter, prepare_slice, prepare_tile, prepare_transpose
from tosa_api.core.kernels.parts cimport prepare_cast_of_parts, prepare_conv_of_parts, prepare_matmul_of_parts
from tosa_api.core.kernels.rescale cimport prepare_rescale, prepare_table
from tosa_api.core.reference.elementwise cimport run_elementwise, run_rescale, run_table
from tosa_api.core.reference.fold cimport run_fold
from tosa_api.core.reference.fourier cimport run_fft, run_rfft
from tosa_api.core.reference.image cimport run_avg_pool, run_max_pool, run_resize
from tosa_api.core.reference.linear cimport run_conv, run_depthwise_conv, run_matmul, run_transpose_conv
from tosa_api.core.reference.movement cimport run_concat, run_copy, run_fill, run_gather, run_nothing, run_pad, run_reverse, run_scatter, run_slice, run_tile, run_transpose
from tosa_api.core.reference.parts cimport run_cast_of_parts, run_conv_of_parts, run_matmul_of_parts
from tosa_api.core.operation cimport make_entry
from tosa_api.core.reference.fold cimport settle_fold
from tosa_api.core.runtime cimport Backend, backend
from tosa_api.core.tensor cimport fail
from tosa_api.core.types cimport *

from tosa_api._generated.enums import BUILD_DIGEST, Op
from tosa_api._startup import check_build

check_build("11963bb9b59154d2", BUILD_DIGEST)

cdef extern from "tosa_api/_generated/tables.h" nogil:
    OpInfo OPS[]
    void attach_loops(OpInfo *info, const Backend *)
    enum:
        ResizeMode_BILINEAR
        ResizeMode_NEAREST
        NanPropagationMode_IGNORE
        NanPropagationMode_PROPAGATE
        RoundingMode_DOUBLE_ROUND
        RoundingMode_SINGLE_ROUND
        RoundingMode_INEXACT_ROUND
        BlockSize_BLOCK_SIZE_32
        BlockSize_BLOCK_SIZE_1


cdef Status check_argmax(Node *node, Context *context) noexcept nogil:
    cdef rules.wide axis = node.attributes[0].integer
    cdef const Tensor *input = &node.inputs[0]
    cdef FoldArgs *args = <FoldArgs *>node.args
    cdef int nan_mode = node.attributes[1].integer
    cdef bint last_nan = node.attributes[2].integer
    cdef int Out = node.row.types[1]
    cdef rules.wide _index1
    if axis < 0 or axis >= rules.rank(input):
        return fail(context, INVALID, "axis_out_of_range",
                    "axis %d does not exist in shape %Z; axes count from 0", rules.narrow(axis),
                    rules.shape(input))
    for _index1 in range(rules.rank(input) - 1):
        rules.add_axis(&node.outputs[0], rules.at(rules.shape(input), _index1 if _index1 < axis else _index1 + 1), rules.at(rules.shape(input), _index1 if _index1 < axis else _index1 + 1) != UNKNOWN)
    rules.memset(args, 0, sizeof(FoldArgs))
    args.axis = axis
    args.flag0 = False
    args.flag1 = nan_mode == NanPropagationMode_IGNORE
    args.flag2 = last_nan
    if settle_fold(node, context):
        return INVALID
    if not Out == INT64 and rules.at(rules.shape(input), axis) != UNKNOWN and (not rules.at(rules.shape(input), axis) <= 2147483648LL):
        return fail(context, UNPREDICTABLE, "index_too_large",
                    "an axis of %z elements has indices that do not fit int32",
                    rules.narrow(rules.at(rules.shape(input), axis)))
    return VALID


cdef Status check_argmin(Node *node, Context *context) noexcept nogil:
    cdef rules.wide axis = node.attributes[0].integer
    cdef const Tensor *input = &node.inputs[0]
    cdef FoldArgs *args = <FoldArgs *>node.args
    cdef int nan_mode = node.attributes[1].integer
    cdef int Out = node.row.types[1]
    cdef rules.wide _index1
    if axis < 0 or axis >= rules.rank(input):
        return fail(context, INVALID, "axis_out_of_range",
                    "axis %d does not exist in shape %Z; axes count from 0", rules.narrow(axis),
                    rules.shape(input))
    for _index1 in range(rules.rank(input) - 1):
        rules.add_axis(&node.outputs[0], rules.at(rules.shape(input), _index1 if _index1 < axis else _index1 + 1), rules.at(rules.shape(input), _index1 if _index1 < axis else _index1 + 1) != UNKNOWN)
    rules.memset(args, 0, sizeof(FoldArgs))
    args.axis = axis
    args.flag0 = True
    args.flag1 = nan_mode == NanPropagationMode_IGNORE
    args.flag2 = False
    if settle_fold(node, context):
        return INVALID
    if not Out == INT64 and rules.at(rules.shape(input), axis) != UNKNOWN and (not rules.at(rules.shape(input), axis) <= 2147483648LL):
        return fail(context, UNPREDICTABLE, "index_too_large",
                    "an axis of %z elements has indices that do not fit int32",
                    rules.narrow(rules.at(rules.shape(input), axis)))
    return VALID


cdef Status check_avg_pool2d(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *input_zp = &node.inputs[1]
    cdef const Tensor *output_zp = &node.inputs[2]
    cdef int T = node.row.types[0]
    cdef Ints kernel = node.attributes[0].list
    cdef Ints stride = node.attributes[1].list
    cdef Ints pad = node.attributes[2].list
    cdef PoolArgs *args = <PoolArgs *>node.args
    cdef rules.wide N, IH, IW, C, span_y, span_x, _count1, _index2
    cdef rules.wide _count3, _index4
    if input.rank != 4:
        return rules.wrong_rank(context, "input", input, "[N, IH, IW, C]")
    N = input.shape[0]
    IH = input.shape[1]
    IW = input.shape[2]
    C = input.shape[3]
    if input_zp.rank != 1:
        return rules.wrong_rank(context, "input_zp", input_zp, "[1]")
    if input_zp.shape[0] != UNKNOWN and input_zp.shape[0] != 1:
        return rules.wrong_size(context, "input_zp", input_zp, "[1]", 0, 1)
    if output_zp.rank != 1:
        return rules.wrong_rank(context, "output_zp", output_zp, "[1]")
    if output_zp.shape[0] != UNKNOWN and output_zp.shape[0] != 1:
        return rules.wrong_size(context, "output_zp", output_zp, "[1]", 0, 1)
    if T != INT8 and input_zp.data != NULL and rules.any_nonzero(input_zp):
        return fail(context, INVALID, "input_zp_not_zero", "input_zp must be 0 for %T, got %V",
                    <int64_t>T, input_zp)
    if T != INT8 and output_zp.data != NULL and rules.any_nonzero(output_zp):
        return fail(context, INVALID, "output_zp_not_zero", "output_zp must be 0 for %T, got %V",
                    <int64_t>T, output_zp)
    if rules.min_of(kernel) < 1:
        return fail(context, INVALID, "kernel_too_small", "kernel %L must be at least 1", kernel)
    if rules.min_of(stride) < 1:
        return fail(context, INVALID, "stride_too_small", "stride %L must be at least 1", stride)
    if rules.min_of(pad) < 0:
        return fail(context, INVALID, "pad_negative", "pad %L has a negative entry", pad)
    if rules.maximum(rules.at(pad, 0), rules.at(pad, 1)) >= rules.at(kernel, 0) or rules.maximum(rules.at(pad, 2), rules.at(pad, 3)) >= rules.at(kernel, 1):
        return fail(context, INVALID, "pad_too_large", "pad %L must be smaller than kernel %L",
                    pad, kernel)
    span_y = IH + rules.at(pad, 0) + rules.at(pad, 1) - rules.at(kernel, 0)
    span_x = IW + rules.at(pad, 2) + rules.at(pad, 3) - rules.at(kernel, 1)
    if IH != UNKNOWN and span_y < 0 or (IW != UNKNOWN and span_x < 0):
        return fail(context, INVALID, "kernel_too_large",
                    "the kernel is larger than the input %Z with pad %L", rules.shape(input), pad)
    if IH != UNKNOWN and rules.modulo(span_y, rules.at(stride, 0)) != 0 or (IW != UNKNOWN and rules.modulo(span_x, rules.at(stride, 1)) != 0):
        return fail(context, INVALID, "stride_inexact",
                    "stride %L must divide the distance that the kernel moves, [%z, %z]; change pad or slice the input",
                    stride, rules.narrow(span_y if IH != UNKNOWN else UNKNOWN),
                    rules.narrow(span_x if IW != UNKNOWN else UNKNOWN))
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], rules.floor_divide(span_y, rules.at(stride, 0)) + 1, IH != UNKNOWN)
    rules.add_axis(&node.outputs[0], rules.floor_divide(span_x, rules.at(stride, 1)) + 1, IW != UNKNOWN)
    rules.add_axis(&node.outputs[0], C, C != UNKNOWN)
    rules.memset(args, 0, sizeof(PoolArgs))
    _count1 = 0
    for _index2 in range(rules.length(kernel)):
        rules.append(args.kernel, 2, &_count1, rules.at(kernel, _index2))
    _count3 = 0
    for _index4 in range(rules.length(stride)):
        rules.append(args.stride, 2, &_count3, rules.at(stride, _index4))
    args.pad[0] = rules.at(pad, 0)
    args.pad[1] = rules.at(pad, 2)
    if context.level != NULL and rules.max_of(kernel) > context.level.MAX_KERNEL:
        return rules.above_level(context, "max(kernel)", rules.max_of(kernel), "MAX_KERNEL",
                                 context.level.MAX_KERNEL)
    if context.level != NULL and rules.max_of(stride) > context.level.MAX_STRIDE:
        return rules.above_level(context, "max(stride)", rules.max_of(stride), "MAX_STRIDE",
                                 context.level.MAX_STRIDE)
    return VALID


cdef Status check_avg_pool2d_adaptive(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *input_zp = &node.inputs[1]
    cdef const Tensor *output_zp = &node.inputs[2]
    cdef const Tensor *kernel = &node.inputs[3]
    cdef const Tensor *stride = &node.inputs[4]
    cdef const Tensor *pad = &node.inputs[5]
    cdef int T = node.row.types[0]
    cdef PoolArgs *args = <PoolArgs *>node.args
    cdef rules.wide N, IH, IW, C, span_y, span_x, _count1, _index2
    cdef rules.wide _count3, _index4
    if input.rank != 4:
        return rules.wrong_rank(context, "input", input, "[N, IH, IW, C]")
    N = input.shape[0]
    IH = input.shape[1]
    IW = input.shape[2]
    C = input.shape[3]
    if input_zp.rank != 1:
        return rules.wrong_rank(context, "input_zp", input_zp, "[1]")
    if input_zp.shape[0] != UNKNOWN and input_zp.shape[0] != 1:
        return rules.wrong_size(context, "input_zp", input_zp, "[1]", 0, 1)
    if output_zp.rank != 1:
        return rules.wrong_rank(context, "output_zp", output_zp, "[1]")
    if output_zp.shape[0] != UNKNOWN and output_zp.shape[0] != 1:
        return rules.wrong_size(context, "output_zp", output_zp, "[1]", 0, 1)
    if kernel.rank != 1:
        return rules.wrong_rank(context, "kernel", kernel, "[2]")
    if kernel.shape[0] != UNKNOWN and kernel.shape[0] != 2:
        return rules.wrong_size(context, "kernel", kernel, "[2]", 0, 2)
    if stride.rank != 1:
        return rules.wrong_rank(context, "stride", stride, "[2]")
    if stride.shape[0] != UNKNOWN and stride.shape[0] != 2:
        return rules.wrong_size(context, "stride", stride, "[2]", 0, 2)
    if pad.rank != 1:
        return rules.wrong_rank(context, "pad", pad, "[4]")
    if pad.shape[0] != UNKNOWN and pad.shape[0] != 4:
        return rules.wrong_size(context, "pad", pad, "[4]", 0, 4)
    if T != INT8 and input_zp.data != NULL and rules.any_nonzero(input_zp):
        return fail(context, INVALID, "input_zp_not_zero", "input_zp must be 0 for %T, got %V",
                    <int64_t>T, input_zp)
    if T != INT8 and output_zp.data != NULL and rules.any_nonzero(output_zp):
        return fail(context, INVALID, "output_zp_not_zero", "output_zp must be 0 for %T, got %V",
                    <int64_t>T, output_zp)
    if kernel.data != NULL and rules.min_of(rules.values(kernel)) < 1:
        return fail(context, INVALID, "kernel_too_small", "kernel %V must be at least 1", kernel)
    if stride.data != NULL and rules.min_of(rules.values(stride)) < 1:
        return fail(context, INVALID, "stride_too_small", "stride %V must be at least 1", stride)
    if pad.data != NULL and rules.min_of(rules.values(pad)) < 0:
        return fail(context, INVALID, "pad_negative", "pad %V has a negative entry", pad)
    if pad.data != NULL and kernel.data != NULL and (rules.maximum(rules.at(rules.values(pad), 0), rules.at(rules.values(pad), 1)) >= rules.at(rules.values(kernel), 0)) or (pad.data != NULL and kernel.data != NULL and (rules.maximum(rules.at(rules.values(pad), 2), rules.at(rules.values(pad), 3)) >= rules.at(rules.values(kernel), 1))):
        return fail(context, INVALID, "pad_too_large", "pad %V must be smaller than kernel %V",
                    pad, kernel)
    span_y = IH + rules.at(rules.values(pad), 0) + rules.at(rules.values(pad), 1) - rules.at(rules.values(kernel), 0)
    span_x = IW + rules.at(rules.values(pad), 2) + rules.at(rules.values(pad), 3) - rules.at(rules.values(kernel), 1)
    if IH != UNKNOWN and pad.data != NULL and (kernel.data != NULL) and (span_y < 0) or (IW != UNKNOWN and pad.data != NULL and (kernel.data != NULL) and (span_x < 0)):
        return fail(context, INVALID, "kernel_too_large",
                    "the kernel is larger than the input %Z with pad %V", rules.shape(input), pad)
    if IH != UNKNOWN and pad.data != NULL and (kernel.data != NULL) and (stride.data != NULL) and (rules.modulo(span_y, rules.at(rules.values(stride), 0)) != 0) or (IW != UNKNOWN and pad.data != NULL and (kernel.data != NULL) and (stride.data != NULL) and (rules.modulo(span_x, rules.at(rules.values(stride), 1)) != 0)):
        return fail(context, INVALID, "stride_inexact",
                    "stride %V must divide the distance that the kernel moves, [%z, %z]; change pad or slice the input",
                    stride,
                    rules.narrow(span_y if IH != UNKNOWN and pad.data != NULL and (kernel.data != NULL) else UNKNOWN),
                    rules.narrow(span_x if IW != UNKNOWN and pad.data != NULL and (kernel.data != NULL) else UNKNOWN))
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], rules.floor_divide(span_y, rules.at(rules.values(stride), 0)) + 1, IH != UNKNOWN and pad.data != NULL and (kernel.data != NULL) and (stride.data != NULL))
    rules.add_axis(&node.outputs[0], rules.floor_divide(span_x, rules.at(rules.values(stride), 1)) + 1, IW != UNKNOWN and pad.data != NULL and (kernel.data != NULL) and (stride.data != NULL))
    rules.add_axis(&node.outputs[0], C, C != UNKNOWN)
    rules.memset(args, 0, sizeof(PoolArgs))
    _count1 = 0
    for _index2 in range(rules.size(kernel) if rules.is_countable(kernel) else 0):
        rules.append(args.kernel, 2, &_count1, rules.at(rules.values(kernel), _index2))
    _count3 = 0
    for _index4 in range(rules.size(stride) if rules.is_countable(stride) else 0):
        rules.append(args.stride, 2, &_count3, rules.at(rules.values(stride), _index4))
    args.pad[0] = rules.at(rules.values(pad), 0)
    args.pad[1] = rules.at(rules.values(pad), 2)
    if context.level != NULL and kernel.data != NULL and (rules.max_of(rules.values(kernel)) > context.level.MAX_KERNEL):
        return rules.above_level(context, "max(kernel)", rules.max_of(rules.values(kernel)),
                                 "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and stride.data != NULL and (rules.max_of(rules.values(stride)) > context.level.MAX_STRIDE):
        return rules.above_level(context, "max(stride)", rules.max_of(rules.values(stride)),
                                 "MAX_STRIDE", context.level.MAX_STRIDE)
    return VALID


cdef Status check_conv2d(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *weight = &node.inputs[1]
    cdef const Tensor *bias = &node.inputs[2]
    cdef const Tensor *input_zp = &node.inputs[3]
    cdef const Tensor *weight_zp = &node.inputs[4]
    cdef int In = node.row.types[0]
    cdef int Weight = node.row.types[1]
    cdef Ints pad = node.attributes[0].list
    cdef Ints stride = node.attributes[1].list
    cdef Ints dilation = node.attributes[2].list
    cdef ConvArgs *args = <ConvArgs *>node.args
    cdef bint local_bound = node.attributes[4].integer
    cdef rules.wide N, IH, IW, IC, OC, KH, KW, BC
    cdef rules.wide span_y, span_x, OH, OW
    if input.rank != 4:
        return rules.wrong_rank(context, "input", input, "[N, IH, IW, IC]")
    N = input.shape[0]
    IH = input.shape[1]
    IW = input.shape[2]
    IC = input.shape[3]
    if weight.rank != 4:
        return rules.wrong_rank(context, "weight", weight, "[OC, KH, KW, IC]")
    OC = weight.shape[0]
    KH = weight.shape[1]
    KW = weight.shape[2]
    if not rules.agree(&IC, weight.shape[3]):
        rules.wrong_size(context, "weight", weight, "[OC, KH, KW, IC]", 3, IC)
        return rules.advise_channels_last(context, node, weight.shape[3])
    if bias.rank != 1:
        return rules.wrong_rank(context, "bias", bias, "[BC]")
    BC = bias.shape[0]
    if input_zp.rank != 1:
        return rules.wrong_rank(context, "input_zp", input_zp, "[1]")
    if input_zp.shape[0] != UNKNOWN and input_zp.shape[0] != 1:
        return rules.wrong_size(context, "input_zp", input_zp, "[1]", 0, 1)
    if weight_zp.rank != 1:
        return rules.wrong_rank(context, "weight_zp", weight_zp, "[1]")
    if weight_zp.shape[0] != UNKNOWN and weight_zp.shape[0] != 1:
        return rules.wrong_size(context, "weight_zp", weight_zp, "[1]", 0, 1)
    if In != INT8 and input_zp.data != NULL and rules.any_nonzero(input_zp):
        return fail(context, INVALID, "input_zp_not_zero", "input_zp must be 0 for %T, got %V",
                    <int64_t>In, input_zp)
    if Weight != INT8 and weight_zp.data != NULL and rules.any_nonzero(weight_zp):
        return fail(context, INVALID, "weight_zp_not_zero", "weight_zp must be 0 for %T, got %V",
                    <int64_t>Weight, weight_zp)
    if BC != UNKNOWN and OC != UNKNOWN and (BC != OC) and (BC != 1):
        return fail(context, INVALID, "bias_length", "bias has %z values, expected 1 or %z",
                    rules.narrow(BC), rules.narrow(OC))
    if rules.min_of(pad) < 0:
        return fail(context, INVALID, "pad_negative", "pad %L has a negative entry", pad)
    if rules.min_of(stride) < 1:
        return fail(context, INVALID, "stride_too_small", "stride %L must be at least 1", stride)
    if rules.min_of(dilation) < 1:
        return fail(context, INVALID, "dilation_too_small", "dilation %L must be at least 1",
                    dilation)
    span_y = IH - 1 + rules.at(pad, 0) + rules.at(pad, 1) - (KH - 1) * rules.at(dilation, 0)
    span_x = IW - 1 + rules.at(pad, 2) + rules.at(pad, 3) - (KW - 1) * rules.at(dilation, 1)
    if IH != UNKNOWN and KH != UNKNOWN and (span_y < 0) or (IW != UNKNOWN and KW != UNKNOWN and (span_x < 0)):
        return fail(context, INVALID, "kernel_too_large",
                    "the kernel is larger than the input %Z with pad %L", rules.shape(input), pad)
    if IH != UNKNOWN and KH != UNKNOWN and (rules.modulo(span_y, rules.at(stride, 0)) != 0) or (IW != UNKNOWN and KW != UNKNOWN and (rules.modulo(span_x, rules.at(stride, 1)) != 0)):
        return fail(context, INVALID, "stride_inexact",
                    "stride %L must divide the distance that the kernel moves, [%z, %z]; change pad or slice the input",
                    stride, rules.narrow(span_y if IH != UNKNOWN and KH != UNKNOWN else UNKNOWN),
                    rules.narrow(span_x if IW != UNKNOWN and KW != UNKNOWN else UNKNOWN))
    OH = rules.floor_divide(span_y, rules.at(stride, 0)) + 1
    OW = rules.floor_divide(span_x, rules.at(stride, 1)) + 1
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], OH, IH != UNKNOWN and KH != UNKNOWN)
    rules.add_axis(&node.outputs[0], OW, IW != UNKNOWN and KW != UNKNOWN)
    rules.add_axis(&node.outputs[0], OC, OC != UNKNOWN)
    rules.memset(args, 0, sizeof(ConvArgs))
    args.batch = N
    args.in_channels = IC
    args.out_channels = OC
    args.input[0] = 1
    args.input[1] = IH
    args.input[2] = IW
    args.output[0] = 1
    args.output[1] = OH
    args.output[2] = OW
    args.kernel[0] = 1
    args.kernel[1] = KH
    args.kernel[2] = KW
    args.stride[0] = 1
    args.stride[1] = rules.at(stride, 0)
    args.stride[2] = rules.at(stride, 1)
    args.dilation[0] = 1
    args.dilation[1] = rules.at(dilation, 0)
    args.dilation[2] = rules.at(dilation, 1)
    args.pad[0] = 0
    args.pad[1] = rules.at(pad, 0)
    args.pad[2] = rules.at(pad, 2)
    args.local_bound = local_bound
    if context.level != NULL and KH != UNKNOWN and (rules.at(dilation, 0) * KH > context.level.MAX_KERNEL):
        return rules.above_level(context, "dilation.y * KH", rules.at(dilation, 0) * KH,
                                 "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and KW != UNKNOWN and (rules.at(dilation, 1) * KW > context.level.MAX_KERNEL):
        return rules.above_level(context, "dilation.x * KW", rules.at(dilation, 1) * KW,
                                 "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and rules.max_of(pad) > context.level.MAX_KERNEL:
        return rules.above_level(context, "max(pad)", rules.max_of(pad), "MAX_KERNEL",
                                 context.level.MAX_KERNEL)
    if context.level != NULL and rules.max_of(stride) > context.level.MAX_STRIDE:
        return rules.above_level(context, "max(stride)", rules.max_of(stride), "MAX_STRIDE",
                                 context.level.MAX_STRIDE)
    return VALID


cdef Status check_conv3d(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *weight = &node.inputs[1]
    cdef const Tensor *bias = &node.inputs[2]
    cdef const Tensor *input_zp = &node.inputs[3]
    cdef const Tensor *weight_zp = &node.inputs[4]
    cdef int In = node.row.types[0]
    cdef int Weight = node.row.types[1]
    cdef Ints pad = node.attributes[0].list
    cdef Ints stride = node.attributes[1].list
    cdef Ints dilation = node.attributes[2].list
    cdef ConvArgs *args = <ConvArgs *>node.args
    cdef bint local_bound = node.attributes[4].integer
    cdef rules.wide N, ID, IH, IW, IC, OC, KD, KH
    cdef rules.wide KW, BC, span_d, span_y, span_x, OD, OH, OW
    cdef rules.wide _count1, _index2, _count3, _index4
    if input.rank != 5:
        return rules.wrong_rank(context, "input", input, "[N, ID, IH, IW, IC]")
    N = input.shape[0]
    ID = input.shape[1]
    IH = input.shape[2]
    IW = input.shape[3]
    IC = input.shape[4]
    if weight.rank != 5:
        return rules.wrong_rank(context, "weight", weight, "[OC, KD, KH, KW, IC]")
    OC = weight.shape[0]
    KD = weight.shape[1]
    KH = weight.shape[2]
    KW = weight.shape[3]
    if not rules.agree(&IC, weight.shape[4]):
        return rules.wrong_size(context, "weight", weight, "[OC, KD, KH, KW, IC]", 4, IC)
    if bias.rank != 1:
        return rules.wrong_rank(context, "bias", bias, "[BC]")
    BC = bias.shape[0]
    if input_zp.rank != 1:
        return rules.wrong_rank(context, "input_zp", input_zp, "[1]")
    if input_zp.shape[0] != UNKNOWN and input_zp.shape[0] != 1:
        return rules.wrong_size(context, "input_zp", input_zp, "[1]", 0, 1)
    if weight_zp.rank != 1:
        return rules.wrong_rank(context, "weight_zp", weight_zp, "[1]")
    if weight_zp.shape[0] != UNKNOWN and weight_zp.shape[0] != 1:
        return rules.wrong_size(context, "weight_zp", weight_zp, "[1]", 0, 1)
    if In != INT8 and input_zp.data != NULL and rules.any_nonzero(input_zp):
        return fail(context, INVALID, "input_zp_not_zero", "input_zp must be 0 for %T, got %V",
                    <int64_t>In, input_zp)
    if Weight != INT8 and weight_zp.data != NULL and rules.any_nonzero(weight_zp):
        return fail(context, INVALID, "weight_zp_not_zero", "weight_zp must be 0 for %T, got %V",
                    <int64_t>Weight, weight_zp)
    if BC != UNKNOWN and OC != UNKNOWN and (BC != OC) and (BC != 1):
        return fail(context, INVALID, "bias_length", "bias has %z values, expected 1 or %z",
                    rules.narrow(BC), rules.narrow(OC))
    if rules.min_of(pad) < 0:
        return fail(context, INVALID, "pad_negative", "pad %L has a negative entry", pad)
    if rules.min_of(stride) < 1:
        return fail(context, INVALID, "stride_too_small", "stride %L must be at least 1", stride)
    if rules.min_of(dilation) < 1:
        return fail(context, INVALID, "dilation_too_small", "dilation %L must be at least 1",
                    dilation)
    span_d = ID - 1 + rules.at(pad, 0) + rules.at(pad, 1) - (KD - 1) * rules.at(dilation, 0)
    span_y = IH - 1 + rules.at(pad, 2) + rules.at(pad, 3) - (KH - 1) * rules.at(dilation, 1)
    span_x = IW - 1 + rules.at(pad, 4) + rules.at(pad, 5) - (KW - 1) * rules.at(dilation, 2)
    if ID != UNKNOWN and KD != UNKNOWN and (span_d < 0) or (IH != UNKNOWN and KH != UNKNOWN and (span_y < 0)) or (IW != UNKNOWN and KW != UNKNOWN and (span_x < 0)):
        return fail(context, INVALID, "kernel_too_large",
                    "the kernel is larger than the input %Z with pad %L", rules.shape(input), pad)
    if ID != UNKNOWN and KD != UNKNOWN and (rules.modulo(span_d, rules.at(stride, 0)) != 0) or (IH != UNKNOWN and KH != UNKNOWN and (rules.modulo(span_y, rules.at(stride, 1)) != 0)) or (IW != UNKNOWN and KW != UNKNOWN and (rules.modulo(span_x, rules.at(stride, 2)) != 0)):
        return fail(context, INVALID, "stride_inexact",
                    "stride %L must divide the distance that the kernel moves, [%z, %z, %z]; change pad or slice the input",
                    stride, rules.narrow(span_d if ID != UNKNOWN and KD != UNKNOWN else UNKNOWN),
                    rules.narrow(span_y if IH != UNKNOWN and KH != UNKNOWN else UNKNOWN),
                    rules.narrow(span_x if IW != UNKNOWN and KW != UNKNOWN else UNKNOWN))
    OD = rules.floor_divide(span_d, rules.at(stride, 0)) + 1
    OH = rules.floor_divide(span_y, rules.at(stride, 1)) + 1
    OW = rules.floor_divide(span_x, rules.at(stride, 2)) + 1
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], OD, ID != UNKNOWN and KD != UNKNOWN)
    rules.add_axis(&node.outputs[0], OH, IH != UNKNOWN and KH != UNKNOWN)
    rules.add_axis(&node.outputs[0], OW, IW != UNKNOWN and KW != UNKNOWN)
    rules.add_axis(&node.outputs[0], OC, OC != UNKNOWN)
    rules.memset(args, 0, sizeof(ConvArgs))
    args.batch = N
    args.in_channels = IC
    args.out_channels = OC
    args.input[0] = ID
    args.input[1] = IH
    args.input[2] = IW
    args.output[0] = OD
    args.output[1] = OH
    args.output[2] = OW
    args.kernel[0] = KD
    args.kernel[1] = KH
    args.kernel[2] = KW
    _count1 = 0
    for _index2 in range(rules.length(stride)):
        rules.append(args.stride, 3, &_count1, rules.at(stride, _index2))
    _count3 = 0
    for _index4 in range(rules.length(dilation)):
        rules.append(args.dilation, 3, &_count3, rules.at(dilation, _index4))
    args.pad[0] = rules.at(pad, 0)
    args.pad[1] = rules.at(pad, 2)
    args.pad[2] = rules.at(pad, 4)
    args.local_bound = local_bound
    if context.level != NULL and KD != UNKNOWN and (rules.at(dilation, 0) * KD > context.level.MAX_KERNEL):
        return rules.above_level(context, "dilation.d * KD", rules.at(dilation, 0) * KD,
                                 "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and KH != UNKNOWN and (rules.at(dilation, 1) * KH > context.level.MAX_KERNEL):
        return rules.above_level(context, "dilation.y * KH", rules.at(dilation, 1) * KH,
                                 "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and KW != UNKNOWN and (rules.at(dilation, 2) * KW > context.level.MAX_KERNEL):
        return rules.above_level(context, "dilation.x * KW", rules.at(dilation, 2) * KW,
                                 "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and rules.max_of(pad) > context.level.MAX_KERNEL:
        return rules.above_level(context, "max(pad)", rules.max_of(pad), "MAX_KERNEL",
                                 context.level.MAX_KERNEL)
    if context.level != NULL and rules.max_of(stride) > context.level.MAX_STRIDE:
        return rules.above_level(context, "max(stride)", rules.max_of(stride), "MAX_STRIDE",
                                 context.level.MAX_STRIDE)
    return VALID


cdef Status check_depthwise_conv2d(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *weight = &node.inputs[1]
    cdef const Tensor *bias = &node.inputs[2]
    cdef const Tensor *input_zp = &node.inputs[3]
    cdef const Tensor *weight_zp = &node.inputs[4]
    cdef int In = node.row.types[0]
    cdef int Weight = node.row.types[1]
    cdef Ints pad = node.attributes[0].list
    cdef Ints stride = node.attributes[1].list
    cdef Ints dilation = node.attributes[2].list
    cdef ConvArgs *args = <ConvArgs *>node.args
    cdef bint local_bound = node.attributes[4].integer
    cdef rules.wide N, IH, IW, C, KH, KW, M, BC
    cdef rules.wide OC, span_y, span_x, OH, OW
    if input.rank != 4:
        return rules.wrong_rank(context, "input", input, "[N, IH, IW, C]")
    N = input.shape[0]
    IH = input.shape[1]
    IW = input.shape[2]
    C = input.shape[3]
    if weight.rank != 4:
        return rules.wrong_rank(context, "weight", weight, "[KH, KW, C, M]")
    KH = weight.shape[0]
    KW = weight.shape[1]
    if not rules.agree(&C, weight.shape[2]):
        rules.wrong_size(context, "weight", weight, "[KH, KW, C, M]", 2, C)
        return rules.advise_channels_last(context, node, weight.shape[2])
    M = weight.shape[3]
    if bias.rank != 1:
        return rules.wrong_rank(context, "bias", bias, "[BC]")
    BC = bias.shape[0]
    if input_zp.rank != 1:
        return rules.wrong_rank(context, "input_zp", input_zp, "[1]")
    if input_zp.shape[0] != UNKNOWN and input_zp.shape[0] != 1:
        return rules.wrong_size(context, "input_zp", input_zp, "[1]", 0, 1)
    if weight_zp.rank != 1:
        return rules.wrong_rank(context, "weight_zp", weight_zp, "[1]")
    if weight_zp.shape[0] != UNKNOWN and weight_zp.shape[0] != 1:
        return rules.wrong_size(context, "weight_zp", weight_zp, "[1]", 0, 1)
    if In != INT8 and input_zp.data != NULL and rules.any_nonzero(input_zp):
        return fail(context, INVALID, "input_zp_not_zero", "input_zp must be 0 for %T, got %V",
                    <int64_t>In, input_zp)
    if Weight != INT8 and weight_zp.data != NULL and rules.any_nonzero(weight_zp):
        return fail(context, INVALID, "weight_zp_not_zero", "weight_zp must be 0 for %T, got %V",
                    <int64_t>Weight, weight_zp)
    OC = C * M
    if BC != UNKNOWN and C != UNKNOWN and (M != UNKNOWN) and (BC != OC) and (BC != 1):
        return fail(context, INVALID, "bias_length", "bias has %z values, expected 1 or %z",
                    rules.narrow(BC),
                    rules.narrow(OC if C != UNKNOWN and M != UNKNOWN else UNKNOWN))
    if rules.min_of(pad) < 0:
        return fail(context, INVALID, "pad_negative", "pad %L has a negative entry", pad)
    if rules.min_of(stride) < 1:
        return fail(context, INVALID, "stride_too_small", "stride %L must be at least 1", stride)
    if rules.min_of(dilation) < 1:
        return fail(context, INVALID, "dilation_too_small", "dilation %L must be at least 1",
                    dilation)
    span_y = IH - 1 + rules.at(pad, 0) + rules.at(pad, 1) - (KH - 1) * rules.at(dilation, 0)
    span_x = IW - 1 + rules.at(pad, 2) + rules.at(pad, 3) - (KW - 1) * rules.at(dilation, 1)
    if IH != UNKNOWN and KH != UNKNOWN and (span_y < 0) or (IW != UNKNOWN and KW != UNKNOWN and (span_x < 0)):
        return fail(context, INVALID, "kernel_too_large",
                    "the kernel is larger than the input %Z with pad %L", rules.shape(input), pad)
    if IH != UNKNOWN and KH != UNKNOWN and (rules.modulo(span_y, rules.at(stride, 0)) != 0) or (IW != UNKNOWN and KW != UNKNOWN and (rules.modulo(span_x, rules.at(stride, 1)) != 0)):
        return fail(context, INVALID, "stride_inexact",
                    "stride %L must divide the distance that the kernel moves, [%z, %z]; change pad or slice the input",
                    stride, rules.narrow(span_y if IH != UNKNOWN and KH != UNKNOWN else UNKNOWN),
                    rules.narrow(span_x if IW != UNKNOWN and KW != UNKNOWN else UNKNOWN))
    OH = rules.floor_divide(span_y, rules.at(stride, 0)) + 1
    OW = rules.floor_divide(span_x, rules.at(stride, 1)) + 1
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], OH, IH != UNKNOWN and KH != UNKNOWN)
    rules.add_axis(&node.outputs[0], OW, IW != UNKNOWN and KW != UNKNOWN)
    rules.add_axis(&node.outputs[0], OC, C != UNKNOWN and M != UNKNOWN)
    rules.memset(args, 0, sizeof(ConvArgs))
    args.batch = N
    args.in_channels = C
    args.out_channels = OC
    args.input[0] = 1
    args.input[1] = IH
    args.input[2] = IW
    args.output[0] = 1
    args.output[1] = OH
    args.output[2] = OW
    args.kernel[0] = 1
    args.kernel[1] = KH
    args.kernel[2] = KW
    args.stride[0] = 1
    args.stride[1] = rules.at(stride, 0)
    args.stride[2] = rules.at(stride, 1)
    args.dilation[0] = 1
    args.dilation[1] = rules.at(dilation, 0)
    args.dilation[2] = rules.at(dilation, 1)
    args.pad[0] = 0
    args.pad[1] = rules.at(pad, 0)
    args.pad[2] = rules.at(pad, 2)
    args.local_bound = local_bound
    if context.level != NULL and KH != UNKNOWN and (rules.at(dilation, 0) * KH > context.level.MAX_KERNEL):
        return rules.above_level(context, "dilation.y * KH", rules.at(dilation, 0) * KH,
                                 "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and KW != UNKNOWN and (rules.at(dilation, 1) * KW > context.level.MAX_KERNEL):
        return rules.above_level(context, "dilation.x * KW", rules.at(dilation, 1) * KW,
                                 "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and rules.max_of(pad) > context.level.MAX_KERNEL:
        return rules.above_level(context, "max(pad)", rules.max_of(pad), "MAX_KERNEL",
                                 context.level.MAX_KERNEL)
    if context.level != NULL and rules.max_of(stride) > context.level.MAX_STRIDE:
        return rules.above_level(context, "max(stride)", rules.max_of(stride), "MAX_STRIDE",
                                 context.level.MAX_STRIDE)
    return VALID


cdef Status check_transpose_conv2d(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *weight = &node.inputs[1]
    cdef const Tensor *bias = &node.inputs[2]
    cdef const Tensor *input_zp = &node.inputs[3]
    cdef const Tensor *weight_zp = &node.inputs[4]
    cdef int In = node.row.types[0]
    cdef int Weight = node.row.types[1]
    cdef Ints out_pad = node.attributes[0].list
    cdef Ints stride = node.attributes[1].list
    cdef ConvArgs *args = <ConvArgs *>node.args
    cdef bint local_bound = node.attributes[3].integer
    cdef rules.wide N, IH, IW, IC, OC, KH, KW, BC
    cdef rules.wide OH, OW
    if input.rank != 4:
        return rules.wrong_rank(context, "input", input, "[N, IH, IW, IC]")
    N = input.shape[0]
    IH = input.shape[1]
    IW = input.shape[2]
    IC = input.shape[3]
    if weight.rank != 4:
        return rules.wrong_rank(context, "weight", weight, "[OC, KH, KW, IC]")
    OC = weight.shape[0]
    KH = weight.shape[1]
    KW = weight.shape[2]
    if not rules.agree(&IC, weight.shape[3]):
        rules.wrong_size(context, "weight", weight, "[OC, KH, KW, IC]", 3, IC)
        return rules.advise_channels_last(context, node, weight.shape[3])
    if bias.rank != 1:
        return rules.wrong_rank(context, "bias", bias, "[BC]")
    BC = bias.shape[0]
    if input_zp.rank != 1:
        return rules.wrong_rank(context, "input_zp", input_zp, "[1]")
    if input_zp.shape[0] != UNKNOWN and input_zp.shape[0] != 1:
        return rules.wrong_size(context, "input_zp", input_zp, "[1]", 0, 1)
    if weight_zp.rank != 1:
        return rules.wrong_rank(context, "weight_zp", weight_zp, "[1]")
    if weight_zp.shape[0] != UNKNOWN and weight_zp.shape[0] != 1:
        return rules.wrong_size(context, "weight_zp", weight_zp, "[1]", 0, 1)
    if In != INT8 and input_zp.data != NULL and rules.any_nonzero(input_zp):
        return fail(context, INVALID, "input_zp_not_zero", "input_zp must be 0 for %T, got %V",
                    <int64_t>In, input_zp)
    if Weight != INT8 and weight_zp.data != NULL and rules.any_nonzero(weight_zp):
        return fail(context, INVALID, "weight_zp_not_zero", "weight_zp must be 0 for %T, got %V",
                    <int64_t>Weight, weight_zp)
    if BC != UNKNOWN and OC != UNKNOWN and (BC != OC) and (BC != 1):
        return fail(context, INVALID, "bias_length", "bias has %z values, expected 1 or %z",
                    rules.narrow(BC), rules.narrow(OC))
    if KH != UNKNOWN and rules.minimum(rules.at(out_pad, 0), rules.at(out_pad, 1)) <= -KH or (KW != UNKNOWN and rules.minimum(rules.at(out_pad, 2), rules.at(out_pad, 3)) <= -KW):
        return fail(context, INVALID, "out_pad_too_small",
                    "out_pad %L must trim less than the kernel's size, [%z, %z]", out_pad,
                    rules.narrow(KH), rules.narrow(KW))
    if rules.min_of(stride) < 1:
        return fail(context, INVALID, "stride_too_small", "stride %L must be at least 1", stride)
    OH = (IH - 1) * rules.at(stride, 0) + rules.at(out_pad, 0) + rules.at(out_pad, 1) + KH
    OW = (IW - 1) * rules.at(stride, 1) + rules.at(out_pad, 2) + rules.at(out_pad, 3) + KW
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], OH, IH != UNKNOWN and KH != UNKNOWN)
    rules.add_axis(&node.outputs[0], OW, IW != UNKNOWN and KW != UNKNOWN)
    rules.add_axis(&node.outputs[0], OC, OC != UNKNOWN)
    rules.memset(args, 0, sizeof(ConvArgs))
    args.batch = N
    args.in_channels = IC
    args.out_channels = OC
    args.input[0] = 1
    args.input[1] = IH
    args.input[2] = IW
    args.output[0] = 1
    args.output[1] = OH
    args.output[2] = OW
    args.kernel[0] = 1
    args.kernel[1] = KH
    args.kernel[2] = KW
    args.stride[0] = 1
    args.stride[1] = rules.at(stride, 0)
    args.stride[2] = rules.at(stride, 1)
    args.dilation[0] = 1
    args.dilation[1] = 1
    args.dilation[2] = 1
    args.pad[0] = 0
    args.pad[1] = rules.at(out_pad, 0)
    args.pad[2] = rules.at(out_pad, 2)
    args.local_bound = local_bound
    if context.level != NULL and KH != UNKNOWN and (KH > context.level.MAX_KERNEL):
        return rules.above_level(context, "KH", KH, "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and KW != UNKNOWN and (KW > context.level.MAX_KERNEL):
        return rules.above_level(context, "KW", KW, "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and rules.max_of(out_pad) > context.level.MAX_KERNEL:
        return rules.above_level(context, "max(out_pad)", rules.max_of(out_pad), "MAX_KERNEL",
                                 context.level.MAX_KERNEL)
    if context.level != NULL and rules.max_of(stride) > context.level.MAX_STRIDE:
        return rules.above_level(context, "max(stride)", rules.max_of(stride), "MAX_STRIDE",
                                 context.level.MAX_STRIDE)
    return VALID


cdef Status check_fully_connected(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *weight = &node.inputs[1]
    cdef const Tensor *bias = &node.inputs[2]
    cdef const Tensor *input_zp = &node.inputs[3]
    cdef const Tensor *weight_zp = &node.inputs[4]
    cdef int In = node.row.types[0]
    cdef int Weight = node.row.types[1]
    cdef ConvArgs *args = <ConvArgs *>node.args
    cdef rules.wide N, IC, OC, BC
    if input.rank != 2:
        return rules.wrong_rank(context, "input", input, "[N, IC]")
    N = input.shape[0]
    IC = input.shape[1]
    if weight.rank != 2:
        return rules.wrong_rank(context, "weight", weight, "[OC, IC]")
    OC = weight.shape[0]
    if not rules.agree(&IC, weight.shape[1]):
        return rules.wrong_size(context, "weight", weight, "[OC, IC]", 1, IC)
    if bias.rank != 1:
        return rules.wrong_rank(context, "bias", bias, "[BC]")
    BC = bias.shape[0]
    if input_zp.rank != 1:
        return rules.wrong_rank(context, "input_zp", input_zp, "[1]")
    if input_zp.shape[0] != UNKNOWN and input_zp.shape[0] != 1:
        return rules.wrong_size(context, "input_zp", input_zp, "[1]", 0, 1)
    if weight_zp.rank != 1:
        return rules.wrong_rank(context, "weight_zp", weight_zp, "[1]")
    if weight_zp.shape[0] != UNKNOWN and weight_zp.shape[0] != 1:
        return rules.wrong_size(context, "weight_zp", weight_zp, "[1]", 0, 1)
    if In != INT8 and input_zp.data != NULL and rules.any_nonzero(input_zp):
        return fail(context, INVALID, "input_zp_not_zero", "input_zp must be 0 for %T, got %V",
                    <int64_t>In, input_zp)
    if Weight != INT8 and weight_zp.data != NULL and rules.any_nonzero(weight_zp):
        return fail(context, INVALID, "weight_zp_not_zero", "weight_zp must be 0 for %T, got %V",
                    <int64_t>Weight, weight_zp)
    if BC != UNKNOWN and OC != UNKNOWN and (BC != OC) and (BC != 1):
        return fail(context, INVALID, "bias_length", "bias has %z values, expected 1 or %z",
                    rules.narrow(BC), rules.narrow(OC))
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], OC, OC != UNKNOWN)
    rules.memset(args, 0, sizeof(ConvArgs))
    args.batch = N
    args.in_channels = IC
    args.out_channels = OC
    args.input[0] = 1
    args.input[1] = 1
    args.input[2] = 1
    args.output[0] = 1
    args.output[1] = 1
    args.output[2] = 1
    args.kernel[0] = 1
    args.kernel[1] = 1
    args.kernel[2] = 1
    args.stride[0] = 1
    args.stride[1] = 1
    args.stride[2] = 1
    args.dilation[0] = 1
    args.dilation[1] = 1
    args.dilation[2] = 1
    args.pad[0] = 0
    args.pad[1] = 0
    args.pad[2] = 0
    args.local_bound = False
    return VALID


cdef Status check_fft2d(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input_real = &node.inputs[0]
    cdef const Tensor *input_imag = &node.inputs[1]
    cdef FftArgs *args = <FftArgs *>node.args
    cdef bint inverse = node.attributes[0].integer
    cdef bint local_bound = node.attributes[1].integer
    cdef rules.wide N, H, W
    if input_real.rank != 3:
        return rules.wrong_rank(context, "input_real", input_real, "[N, H, W]")
    N = input_real.shape[0]
    H = input_real.shape[1]
    W = input_real.shape[2]
    if input_imag.rank != 3:
        return rules.wrong_rank(context, "input_imag", input_imag, "[N, H, W]")
    if not rules.agree(&N, input_imag.shape[0]):
        return rules.wrong_size(context, "input_imag", input_imag, "[N, H, W]", 0, N)
    if not rules.agree(&H, input_imag.shape[1]):
        return rules.wrong_size(context, "input_imag", input_imag, "[N, H, W]", 1, H)
    if not rules.agree(&W, input_imag.shape[2]):
        return rules.wrong_size(context, "input_imag", input_imag, "[N, H, W]", 2, W)
    if H != UNKNOWN and (not rules.is_power_of_two(H)) or (W != UNKNOWN and (not rules.is_power_of_two(W))):
        return fail(context, INVALID, "not_power_of_two",
                    "height and width must be powers of two, got %Z", rules.shape(input_real))
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], H, H != UNKNOWN)
    rules.add_axis(&node.outputs[0], W, W != UNKNOWN)
    rules.add_axis(&node.outputs[1], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[1], H, H != UNKNOWN)
    rules.add_axis(&node.outputs[1], W, W != UNKNOWN)
    rules.memset(args, 0, sizeof(FftArgs))
    args.inverse = inverse
    args.local_bound = local_bound
    if context.level != NULL and H != UNKNOWN and (H > context.level.MAX_KERNEL):
        return rules.above_level(context, "H", H, "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and W != UNKNOWN and (W > context.level.MAX_KERNEL):
        return rules.above_level(context, "W", W, "MAX_KERNEL", context.level.MAX_KERNEL)
    return VALID


cdef Status check_rfft2d(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input_real = &node.inputs[0]
    cdef FftArgs *args = <FftArgs *>node.args
    cdef bint local_bound = node.attributes[0].integer
    cdef rules.wide N, H, W
    if input_real.rank != 3:
        return rules.wrong_rank(context, "input_real", input_real, "[N, H, W]")
    N = input_real.shape[0]
    H = input_real.shape[1]
    W = input_real.shape[2]
    if H != UNKNOWN and (not rules.is_power_of_two(H)) or (W != UNKNOWN and (not rules.is_power_of_two(W))):
        return fail(context, INVALID, "not_power_of_two",
                    "height and width must be powers of two, got %Z", rules.shape(input_real))
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], H, H != UNKNOWN)
    rules.add_axis(&node.outputs[0], rules.floor_divide(W, 2) + 1, W != UNKNOWN)
    rules.add_axis(&node.outputs[1], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[1], H, H != UNKNOWN)
    rules.add_axis(&node.outputs[1], rules.floor_divide(W, 2) + 1, W != UNKNOWN)
    rules.memset(args, 0, sizeof(FftArgs))
    args.local_bound = local_bound
    if context.level != NULL and H != UNKNOWN and (H > context.level.MAX_KERNEL):
        return rules.above_level(context, "H", H, "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and W != UNKNOWN and (W > context.level.MAX_KERNEL):
        return rules.above_level(context, "W", W, "MAX_KERNEL", context.level.MAX_KERNEL)
    return VALID


cdef Status check_matmul(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *A_zp = &node.inputs[2]
    cdef const Tensor *B_zp = &node.inputs[3]
    cdef const Tensor *A = &node.inputs[0]
    cdef const Tensor *B = &node.inputs[1]
    cdef int TA = node.row.types[0]
    cdef int TB = node.row.types[1]
    cdef MatmulArgs *args = <MatmulArgs *>node.args
    cdef rules.wide depth, C, R, _index2, H, W, _index3, _prod4
    cdef rules.wide _index6
    cdef bint _any1, _known5
    if A_zp.rank != 1:
        return rules.wrong_rank(context, "A_zp", A_zp, "[1]")
    if A_zp.shape[0] != UNKNOWN and A_zp.shape[0] != 1:
        return rules.wrong_size(context, "A_zp", A_zp, "[1]", 0, 1)
    if B_zp.rank != 1:
        return rules.wrong_rank(context, "B_zp", B_zp, "[1]")
    if B_zp.shape[0] != UNKNOWN and B_zp.shape[0] != 1:
        return rules.wrong_size(context, "B_zp", B_zp, "[1]", 0, 1)
    if node.version <= 2 and (rules.rank(A) != 3 or rules.rank(B) != 3 or (rules.at(rules.shape(A), 0) != UNKNOWN and rules.at(rules.shape(B), 0) != UNKNOWN and (rules.at(rules.shape(A), 0) != rules.at(rules.shape(B), 0)))):
        return fail(context, INVALID, "not_one_batch_axis",
                    "A has shape %Z and B %Z, expected [N, H, C] and [N, C, W]", rules.shape(A),
                    rules.shape(B))
    if rules.minimum(rules.rank(A), rules.rank(B)) < 2:
        return fail(context, INVALID, "rank_too_low",
                    "A and B must be matrices, or batches of them, got %Z and %Z", rules.shape(A),
                    rules.shape(B))
    depth = rules.at(rules.shape(B), -2)
    C = rules.at(rules.shape(A), -1)
    if rules.at(rules.shape(B), -2) != UNKNOWN and rules.at(rules.shape(A), -1) != UNKNOWN and (depth != C):
        return fail(context, INVALID, "depth_mismatch",
                    "the rows of A %Z have %z values, but B %Z is for %z", rules.shape(A),
                    rules.narrow(C if rules.at(rules.shape(A), -1) != UNKNOWN else UNKNOWN),
                    rules.shape(B),
                    rules.narrow(depth if rules.at(rules.shape(B), -2) != UNKNOWN else UNKNOWN))
    R = rules.maximum(rules.rank(A), rules.rank(B))
    _any1 = False
    for _index2 in range(R - 2):
        _any1 = _any1 or (rules.at(rules.shape(A), _index2 - R) != UNKNOWN and rules.at(rules.shape(B), _index2 - R) != UNKNOWN and (rules.minimum(rules.at(rules.shape(A), _index2 - R), rules.at(rules.shape(B), _index2 - R)) > 1) and (rules.at(rules.shape(A), _index2 - R) != rules.at(rules.shape(B), _index2 - R)))
    if _any1:
        return fail(context, INVALID, "batch_mismatch",
                    "the batches of A %Z and B %Z must be equal or 1", rules.shape(A),
                    rules.shape(B))
    if TA != INT8 and A_zp.data != NULL and rules.any_nonzero(A_zp):
        return fail(context, INVALID, "A_zp_not_zero", "A_zp must be 0 for %T, got %V",
                    <int64_t>TA, A_zp)
    if TB != INT8 and B_zp.data != NULL and rules.any_nonzero(B_zp):
        return fail(context, INVALID, "B_zp_not_zero", "B_zp must be 0 for %T, got %V",
                    <int64_t>TB, B_zp)
    H = rules.at(rules.shape(A), -2)
    W = rules.at(rules.shape(B), -1)
    for _index3 in range(R):
        rules.add_axis(&node.outputs[0], H if _index3 == R - 2 else W if _index3 == R - 1 else rules.maximum(rules.at(rules.shape(A), _index3 - R), rules.at(rules.shape(B), _index3 - R)), rules.at(rules.shape(A), -2) != UNKNOWN if _index3 == R - 2 else rules.at(rules.shape(B), -1) != UNKNOWN if _index3 == R - 1 else rules.at(rules.shape(A), _index3 - R) != UNKNOWN and rules.at(rules.shape(B), _index3 - R) != UNKNOWN)
    rules.memset(args, 0, sizeof(MatmulArgs))
    _prod4, _known5 = 1, True
    for _index6 in range(R - 2):
        _prod4 = rules.saturated_product(_prod4, rules.maximum(rules.at(rules.shape(A), _index6 - R), rules.at(rules.shape(B), _index6 - R)))
        _known5 = _known5 and rules.at(rules.shape(A), _index6 - R) != UNKNOWN and (rules.at(rules.shape(B), _index6 - R) != UNKNOWN)
    args.batch = _prod4
    args.a_batch = rules.floor_divide(rules.size(A), H * C)
    args.b_batch = rules.floor_divide(rules.size(B), C * W)
    args.rows = H
    args.depth = C
    args.columns = W
    return VALID


cdef Status check_matmul_t(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *A_zp = &node.inputs[2]
    cdef const Tensor *B_zp = &node.inputs[3]
    cdef const Tensor *A = &node.inputs[0]
    cdef const Tensor *B = &node.inputs[1]
    cdef int TA = node.row.types[0]
    cdef int TB = node.row.types[1]
    cdef MatmulArgs *args = <MatmulArgs *>node.args
    cdef rules.wide depth, C, R, _index2, H, W, _index3, _prod4
    cdef rules.wide _index6
    cdef bint _any1, _known5
    if A_zp.rank != 1:
        return rules.wrong_rank(context, "A_zp", A_zp, "[1]")
    if A_zp.shape[0] != UNKNOWN and A_zp.shape[0] != 1:
        return rules.wrong_size(context, "A_zp", A_zp, "[1]", 0, 1)
    if B_zp.rank != 1:
        return rules.wrong_rank(context, "B_zp", B_zp, "[1]")
    if B_zp.shape[0] != UNKNOWN and B_zp.shape[0] != 1:
        return rules.wrong_size(context, "B_zp", B_zp, "[1]", 0, 1)
    if rules.minimum(rules.rank(A), rules.rank(B)) < 2:
        return fail(context, INVALID, "rank_too_low",
                    "A and B must be matrices, or batches of them, got %Z and %Z", rules.shape(A),
                    rules.shape(B))
    depth = rules.at(rules.shape(B), -1)
    C = rules.at(rules.shape(A), -1)
    if rules.at(rules.shape(B), -1) != UNKNOWN and rules.at(rules.shape(A), -1) != UNKNOWN and (depth != C):
        return fail(context, INVALID, "depth_mismatch",
                    "the rows of A %Z have %z values, but B %Z is for %z", rules.shape(A),
                    rules.narrow(C if rules.at(rules.shape(A), -1) != UNKNOWN else UNKNOWN),
                    rules.shape(B),
                    rules.narrow(depth if rules.at(rules.shape(B), -1) != UNKNOWN else UNKNOWN))
    R = rules.maximum(rules.rank(A), rules.rank(B))
    _any1 = False
    for _index2 in range(R - 2):
        _any1 = _any1 or (rules.at(rules.shape(A), _index2 - R) != UNKNOWN and rules.at(rules.shape(B), _index2 - R) != UNKNOWN and (rules.minimum(rules.at(rules.shape(A), _index2 - R), rules.at(rules.shape(B), _index2 - R)) > 1) and (rules.at(rules.shape(A), _index2 - R) != rules.at(rules.shape(B), _index2 - R)))
    if _any1:
        return fail(context, INVALID, "batch_mismatch",
                    "the batches of A %Z and B %Z must be equal or 1", rules.shape(A),
                    rules.shape(B))
    if TA != INT8 and A_zp.data != NULL and rules.any_nonzero(A_zp):
        return fail(context, INVALID, "A_zp_not_zero", "A_zp must be 0 for %T, got %V",
                    <int64_t>TA, A_zp)
    if TB != INT8 and B_zp.data != NULL and rules.any_nonzero(B_zp):
        return fail(context, INVALID, "B_zp_not_zero", "B_zp must be 0 for %T, got %V",
                    <int64_t>TB, B_zp)
    H = rules.at(rules.shape(A), -2)
    W = rules.at(rules.shape(B), -2)
    for _index3 in range(R):
        rules.add_axis(&node.outputs[0], H if _index3 == R - 2 else W if _index3 == R - 1 else rules.maximum(rules.at(rules.shape(A), _index3 - R), rules.at(rules.shape(B), _index3 - R)), rules.at(rules.shape(A), -2) != UNKNOWN if _index3 == R - 2 else rules.at(rules.shape(B), -2) != UNKNOWN if _index3 == R - 1 else rules.at(rules.shape(A), _index3 - R) != UNKNOWN and rules.at(rules.shape(B), _index3 - R) != UNKNOWN)
    rules.memset(args, 0, sizeof(MatmulArgs))
    _prod4, _known5 = 1, True
    for _index6 in range(R - 2):
        _prod4 = rules.saturated_product(_prod4, rules.maximum(rules.at(rules.shape(A), _index6 - R), rules.at(rules.shape(B), _index6 - R)))
        _known5 = _known5 and rules.at(rules.shape(A), _index6 - R) != UNKNOWN and (rules.at(rules.shape(B), _index6 - R) != UNKNOWN)
    args.batch = _prod4
    args.a_batch = rules.floor_divide(rules.size(A), H * C)
    args.b_batch = rules.floor_divide(rules.size(B), C * W)
    args.rows = H
    args.depth = C
    args.columns = W
    args.transposed = True
    return VALID


cdef Status check_max_pool2d(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef Ints kernel = node.attributes[0].list
    cdef Ints stride = node.attributes[1].list
    cdef Ints pad = node.attributes[2].list
    cdef PoolArgs *args = <PoolArgs *>node.args
    cdef int nan_mode = node.attributes[3].integer
    cdef rules.wide N, IH, IW, C, span_y, span_x, _count1, _index2
    cdef rules.wide _count3, _index4
    if input.rank != 4:
        return rules.wrong_rank(context, "input", input, "[N, IH, IW, C]")
    N = input.shape[0]
    IH = input.shape[1]
    IW = input.shape[2]
    C = input.shape[3]
    if rules.min_of(kernel) < 1:
        return fail(context, INVALID, "kernel_too_small", "kernel %L must be at least 1", kernel)
    if rules.min_of(stride) < 1:
        return fail(context, INVALID, "stride_too_small", "stride %L must be at least 1", stride)
    if rules.min_of(pad) < 0:
        return fail(context, INVALID, "pad_negative", "pad %L has a negative entry", pad)
    if rules.maximum(rules.at(pad, 0), rules.at(pad, 1)) >= rules.at(kernel, 0) or rules.maximum(rules.at(pad, 2), rules.at(pad, 3)) >= rules.at(kernel, 1):
        return fail(context, INVALID, "pad_too_large", "pad %L must be smaller than kernel %L",
                    pad, kernel)
    span_y = IH + rules.at(pad, 0) + rules.at(pad, 1) - rules.at(kernel, 0)
    span_x = IW + rules.at(pad, 2) + rules.at(pad, 3) - rules.at(kernel, 1)
    if IH != UNKNOWN and span_y < 0 or (IW != UNKNOWN and span_x < 0):
        return fail(context, INVALID, "kernel_too_large",
                    "the kernel is larger than the input %Z with pad %L", rules.shape(input), pad)
    if IH != UNKNOWN and rules.modulo(span_y, rules.at(stride, 0)) != 0 or (IW != UNKNOWN and rules.modulo(span_x, rules.at(stride, 1)) != 0):
        return fail(context, INVALID, "stride_inexact",
                    "stride %L must divide the distance that the kernel moves, [%z, %z]; change pad or slice the input",
                    stride, rules.narrow(span_y if IH != UNKNOWN else UNKNOWN),
                    rules.narrow(span_x if IW != UNKNOWN else UNKNOWN))
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], rules.floor_divide(span_y, rules.at(stride, 0)) + 1, IH != UNKNOWN)
    rules.add_axis(&node.outputs[0], rules.floor_divide(span_x, rules.at(stride, 1)) + 1, IW != UNKNOWN)
    rules.add_axis(&node.outputs[0], C, C != UNKNOWN)
    rules.memset(args, 0, sizeof(PoolArgs))
    _count1 = 0
    for _index2 in range(rules.length(kernel)):
        rules.append(args.kernel, 2, &_count1, rules.at(kernel, _index2))
    _count3 = 0
    for _index4 in range(rules.length(stride)):
        rules.append(args.stride, 2, &_count3, rules.at(stride, _index4))
    args.pad[0] = rules.at(pad, 0)
    args.pad[1] = rules.at(pad, 2)
    args.ignore_nan = nan_mode == NanPropagationMode_IGNORE
    if context.level != NULL and rules.max_of(kernel) > context.level.MAX_KERNEL:
        return rules.above_level(context, "max(kernel)", rules.max_of(kernel), "MAX_KERNEL",
                                 context.level.MAX_KERNEL)
    if context.level != NULL and rules.max_of(stride) > context.level.MAX_STRIDE:
        return rules.above_level(context, "max(stride)", rules.max_of(stride), "MAX_STRIDE",
                                 context.level.MAX_STRIDE)
    return VALID


cdef Status check_max_pool2d_adaptive(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *kernel = &node.inputs[1]
    cdef const Tensor *stride = &node.inputs[2]
    cdef const Tensor *pad = &node.inputs[3]
    cdef PoolArgs *args = <PoolArgs *>node.args
    cdef int nan_mode = node.attributes[0].integer
    cdef rules.wide N, IH, IW, C, span_y, span_x, _count1, _index2
    cdef rules.wide _count3, _index4
    if input.rank != 4:
        return rules.wrong_rank(context, "input", input, "[N, IH, IW, C]")
    N = input.shape[0]
    IH = input.shape[1]
    IW = input.shape[2]
    C = input.shape[3]
    if kernel.rank != 1:
        return rules.wrong_rank(context, "kernel", kernel, "[2]")
    if kernel.shape[0] != UNKNOWN and kernel.shape[0] != 2:
        return rules.wrong_size(context, "kernel", kernel, "[2]", 0, 2)
    if stride.rank != 1:
        return rules.wrong_rank(context, "stride", stride, "[2]")
    if stride.shape[0] != UNKNOWN and stride.shape[0] != 2:
        return rules.wrong_size(context, "stride", stride, "[2]", 0, 2)
    if pad.rank != 1:
        return rules.wrong_rank(context, "pad", pad, "[4]")
    if pad.shape[0] != UNKNOWN and pad.shape[0] != 4:
        return rules.wrong_size(context, "pad", pad, "[4]", 0, 4)
    if kernel.data != NULL and rules.min_of(rules.values(kernel)) < 1:
        return fail(context, INVALID, "kernel_too_small", "kernel %V must be at least 1", kernel)
    if stride.data != NULL and rules.min_of(rules.values(stride)) < 1:
        return fail(context, INVALID, "stride_too_small", "stride %V must be at least 1", stride)
    if pad.data != NULL and rules.min_of(rules.values(pad)) < 0:
        return fail(context, INVALID, "pad_negative", "pad %V has a negative entry", pad)
    if pad.data != NULL and kernel.data != NULL and (rules.maximum(rules.at(rules.values(pad), 0), rules.at(rules.values(pad), 1)) >= rules.at(rules.values(kernel), 0)) or (pad.data != NULL and kernel.data != NULL and (rules.maximum(rules.at(rules.values(pad), 2), rules.at(rules.values(pad), 3)) >= rules.at(rules.values(kernel), 1))):
        return fail(context, INVALID, "pad_too_large", "pad %V must be smaller than kernel %V",
                    pad, kernel)
    span_y = IH + rules.at(rules.values(pad), 0) + rules.at(rules.values(pad), 1) - rules.at(rules.values(kernel), 0)
    span_x = IW + rules.at(rules.values(pad), 2) + rules.at(rules.values(pad), 3) - rules.at(rules.values(kernel), 1)
    if IH != UNKNOWN and pad.data != NULL and (kernel.data != NULL) and (span_y < 0) or (IW != UNKNOWN and pad.data != NULL and (kernel.data != NULL) and (span_x < 0)):
        return fail(context, INVALID, "kernel_too_large",
                    "the kernel is larger than the input %Z with pad %V", rules.shape(input), pad)
    if IH != UNKNOWN and pad.data != NULL and (kernel.data != NULL) and (stride.data != NULL) and (rules.modulo(span_y, rules.at(rules.values(stride), 0)) != 0) or (IW != UNKNOWN and pad.data != NULL and (kernel.data != NULL) and (stride.data != NULL) and (rules.modulo(span_x, rules.at(rules.values(stride), 1)) != 0)):
        return fail(context, INVALID, "stride_inexact",
                    "stride %V must divide the distance that the kernel moves, [%z, %z]; change pad or slice the input",
                    stride,
                    rules.narrow(span_y if IH != UNKNOWN and pad.data != NULL and (kernel.data != NULL) else UNKNOWN),
                    rules.narrow(span_x if IW != UNKNOWN and pad.data != NULL and (kernel.data != NULL) else UNKNOWN))
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], rules.floor_divide(span_y, rules.at(rules.values(stride), 0)) + 1, IH != UNKNOWN and pad.data != NULL and (kernel.data != NULL) and (stride.data != NULL))
    rules.add_axis(&node.outputs[0], rules.floor_divide(span_x, rules.at(rules.values(stride), 1)) + 1, IW != UNKNOWN and pad.data != NULL and (kernel.data != NULL) and (stride.data != NULL))
    rules.add_axis(&node.outputs[0], C, C != UNKNOWN)
    rules.memset(args, 0, sizeof(PoolArgs))
    _count1 = 0
    for _index2 in range(rules.size(kernel) if rules.is_countable(kernel) else 0):
        rules.append(args.kernel, 2, &_count1, rules.at(rules.values(kernel), _index2))
    _count3 = 0
    for _index4 in range(rules.size(stride) if rules.is_countable(stride) else 0):
        rules.append(args.stride, 2, &_count3, rules.at(rules.values(stride), _index4))
    args.pad[0] = rules.at(rules.values(pad), 0)
    args.pad[1] = rules.at(rules.values(pad), 2)
    args.ignore_nan = nan_mode == NanPropagationMode_IGNORE
    if context.level != NULL and kernel.data != NULL and (rules.max_of(rules.values(kernel)) > context.level.MAX_KERNEL):
        return rules.above_level(context, "max(kernel)", rules.max_of(rules.values(kernel)),
                                 "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and stride.data != NULL and (rules.max_of(rules.values(stride)) > context.level.MAX_STRIDE):
        return rules.above_level(context, "max(stride)", rules.max_of(rules.values(stride)),
                                 "MAX_STRIDE", context.level.MAX_STRIDE)
    return VALID


cdef Status check_clamp(Node *node, Context *context) noexcept nogil:
    cdef double max_val = node.attributes[1].real
    cdef double min_val = node.attributes[0].real
    cdef int T = node.row.types[0]
    cdef int nan_mode = node.attributes[2].integer
    if not rules.broadcast(node, 1, context):
        return INVALID
    if max_val < min_val:
        return fail(context, INVALID, "bounds_reversed", "max_val %f is below min_val %f", max_val,
                    min_val)
    if rules.isnan(min_val) or rules.isnan(max_val):
        return fail(context, INVALID, "bound_is_nan", "neither bound may be NaN")
    node.is_view = (T == INT8 and min_val == -128 and (max_val == 127) or (T == INT16 and min_val == -32768 and (max_val == 32767))) and (not nan_mode != NanPropagationMode_PROPAGATE or (not T == FP8E4M3 and (not T == FP8E5M2) and (not T == FP16) and (not T == BF16) and (not T == FP32)))
    return VALID


cdef Status check_erf(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_sigmoid(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_tanh(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_add(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_arithmetic_right_shift(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_bitwise_and(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_bitwise_or(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_bitwise_xor(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_intdiv(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_logical_and(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_logical_left_shift(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_logical_right_shift(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_logical_or(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_logical_xor(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_maximum(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_minimum(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_mul(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *shift = &node.inputs[2]
    cdef int In = node.row.types[0]
    if shift.rank != 1:
        return rules.wrong_rank(context, "shift", shift, "[1]")
    if shift.shape[0] != UNKNOWN and shift.shape[0] != 1:
        return rules.wrong_size(context, "shift", shift, "[1]", 0, 1)
    if not rules.broadcast(node, 2, context):
        return INVALID
    if shift.data != NULL and (not 0 <= rules.at(rules.values(shift), 0)) or (shift.data != NULL and (not rules.at(rules.values(shift), 0) <= 63)):
        return fail(context, UNPREDICTABLE, "shift_out_of_range", "shift %z is outside 0..63",
                    rules.narrow(rules.at(rules.values(shift), 0) if shift.data != NULL else UNKNOWN))
    if not In == INT32 and shift.data != NULL and (not rules.at(rules.values(shift), 0) == 0):
        return fail(context, UNPREDICTABLE, "shift_not_zero", "shift must be 0 for %T, got %z",
                    <int64_t>In,
                    rules.narrow(rules.at(rules.values(shift), 0) if shift.data != NULL else UNKNOWN))
    return VALID


cdef Status check_pow(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_sub(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_table(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *table = &node.inputs[1]
    cdef const Tensor *input1 = &node.inputs[0]
    cdef int In = node.row.types[0]
    cdef rules.wide TABLE_SIZE, _index1, entries
    if table.rank != 1:
        return rules.wrong_rank(context, "table", table, "[TABLE_SIZE]")
    TABLE_SIZE = table.shape[0]
    for _index1 in range(rules.length(rules.shape(input1))):
        rules.add_axis(&node.outputs[0], rules.at(rules.shape(input1), _index1), rules.at(rules.shape(input1), _index1) != UNKNOWN)
    entries = 256 if In == INT8 else 513
    if TABLE_SIZE != UNKNOWN and (not TABLE_SIZE == entries):
        return fail(context, UNPREDICTABLE, "table_size",
                    "a table for %T needs %d entries, got %z", <int64_t>In, rules.narrow(entries),
                    rules.narrow(TABLE_SIZE))
    return VALID


cdef Status check_select(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 3, context):
        return INVALID
    return VALID


cdef Status check_equal(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_greater(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_greater_equal(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 2, context):
        return INVALID
    return VALID


cdef Status check_abs(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_bitwise_not(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_ceil(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_clz(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_cos(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_exp(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_floor(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_log(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_logical_not(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_negate(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1_zp = &node.inputs[1]
    cdef const Tensor *output_zp = &node.inputs[2]
    cdef int T = node.row.types[0]
    if input1_zp.rank != 1:
        return rules.wrong_rank(context, "input1_zp", input1_zp, "[1]")
    if input1_zp.shape[0] != UNKNOWN and input1_zp.shape[0] != 1:
        return rules.wrong_size(context, "input1_zp", input1_zp, "[1]", 0, 1)
    if output_zp.rank != 1:
        return rules.wrong_rank(context, "output_zp", output_zp, "[1]")
    if output_zp.shape[0] != UNKNOWN and output_zp.shape[0] != 1:
        return rules.wrong_size(context, "output_zp", output_zp, "[1]", 0, 1)
    if not rules.broadcast(node, 1, context):
        return INVALID
    if T != INT8 and input1_zp.data != NULL and rules.any_nonzero(input1_zp):
        return fail(context, INVALID, "input1_zp_not_zero", "input1_zp must be 0 for %T, got %V",
                    <int64_t>T, input1_zp)
    if T != INT8 and output_zp.data != NULL and rules.any_nonzero(output_zp):
        return fail(context, INVALID, "output_zp_not_zero", "output_zp must be 0 for %T, got %V",
                    <int64_t>T, output_zp)
    return VALID


cdef Status check_reciprocal(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_rsqrt(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_sin(Node *node, Context *context) noexcept nogil:
    if not rules.broadcast(node, 1, context):
        return INVALID
    return VALID


cdef Status check_reduce_all(Node *node, Context *context) noexcept nogil:
    cdef rules.wide axis = node.attributes[0].integer
    cdef const Tensor *input = &node.inputs[0]
    cdef FoldArgs *args = <FoldArgs *>node.args
    cdef rules.wide _index1
    if axis < 0 or axis >= rules.rank(input):
        return fail(context, INVALID, "axis_out_of_range",
                    "axis %d does not exist in shape %Z; axes count from 0", rules.narrow(axis),
                    rules.shape(input))
    for _index1 in range(rules.rank(input)):
        rules.add_axis(&node.outputs[0], 1 if _index1 == axis else rules.at(rules.shape(input), _index1), True if _index1 == axis else rules.at(rules.shape(input), _index1) != UNKNOWN)
    rules.memset(args, 0, sizeof(FoldArgs))
    args.axis = axis
    if settle_fold(node, context):
        return INVALID
    return VALID


cdef Status check_reduce_any(Node *node, Context *context) noexcept nogil:
    cdef rules.wide axis = node.attributes[0].integer
    cdef const Tensor *input = &node.inputs[0]
    cdef FoldArgs *args = <FoldArgs *>node.args
    cdef rules.wide _index1
    if axis < 0 or axis >= rules.rank(input):
        return fail(context, INVALID, "axis_out_of_range",
                    "axis %d does not exist in shape %Z; axes count from 0", rules.narrow(axis),
                    rules.shape(input))
    for _index1 in range(rules.rank(input)):
        rules.add_axis(&node.outputs[0], 1 if _index1 == axis else rules.at(rules.shape(input), _index1), True if _index1 == axis else rules.at(rules.shape(input), _index1) != UNKNOWN)
    rules.memset(args, 0, sizeof(FoldArgs))
    args.axis = axis
    if settle_fold(node, context):
        return INVALID
    return VALID


cdef Status check_reduce_max(Node *node, Context *context) noexcept nogil:
    cdef rules.wide axis = node.attributes[0].integer
    cdef const Tensor *input = &node.inputs[0]
    cdef FoldArgs *args = <FoldArgs *>node.args
    cdef int nan_mode = node.attributes[1].integer
    cdef rules.wide _index1
    if axis < 0 or axis >= rules.rank(input):
        return fail(context, INVALID, "axis_out_of_range",
                    "axis %d does not exist in shape %Z; axes count from 0", rules.narrow(axis),
                    rules.shape(input))
    for _index1 in range(rules.rank(input)):
        rules.add_axis(&node.outputs[0], 1 if _index1 == axis else rules.at(rules.shape(input), _index1), True if _index1 == axis else rules.at(rules.shape(input), _index1) != UNKNOWN)
    rules.memset(args, 0, sizeof(FoldArgs))
    args.axis = axis
    args.flag0 = False
    args.flag1 = nan_mode == NanPropagationMode_IGNORE
    args.flag2 = False
    if settle_fold(node, context):
        return INVALID
    return VALID


cdef Status check_reduce_min(Node *node, Context *context) noexcept nogil:
    cdef rules.wide axis = node.attributes[0].integer
    cdef const Tensor *input = &node.inputs[0]
    cdef FoldArgs *args = <FoldArgs *>node.args
    cdef int nan_mode = node.attributes[1].integer
    cdef rules.wide _index1
    if axis < 0 or axis >= rules.rank(input):
        return fail(context, INVALID, "axis_out_of_range",
                    "axis %d does not exist in shape %Z; axes count from 0", rules.narrow(axis),
                    rules.shape(input))
    for _index1 in range(rules.rank(input)):
        rules.add_axis(&node.outputs[0], 1 if _index1 == axis else rules.at(rules.shape(input), _index1), True if _index1 == axis else rules.at(rules.shape(input), _index1) != UNKNOWN)
    rules.memset(args, 0, sizeof(FoldArgs))
    args.axis = axis
    args.flag0 = True
    args.flag1 = nan_mode == NanPropagationMode_IGNORE
    args.flag2 = False
    if settle_fold(node, context):
        return INVALID
    return VALID


cdef Status check_reduce_product(Node *node, Context *context) noexcept nogil:
    cdef rules.wide axis = node.attributes[0].integer
    cdef const Tensor *input = &node.inputs[0]
    cdef FoldArgs *args = <FoldArgs *>node.args
    cdef rules.wide _index1
    if axis < 0 or axis >= rules.rank(input):
        return fail(context, INVALID, "axis_out_of_range",
                    "axis %d does not exist in shape %Z; axes count from 0", rules.narrow(axis),
                    rules.shape(input))
    for _index1 in range(rules.rank(input)):
        rules.add_axis(&node.outputs[0], 1 if _index1 == axis else rules.at(rules.shape(input), _index1), True if _index1 == axis else rules.at(rules.shape(input), _index1) != UNKNOWN)
    rules.memset(args, 0, sizeof(FoldArgs))
    args.axis = axis
    if settle_fold(node, context):
        return INVALID
    return VALID


cdef Status check_reduce_sum(Node *node, Context *context) noexcept nogil:
    cdef rules.wide axis = node.attributes[0].integer
    cdef const Tensor *input = &node.inputs[0]
    cdef FoldArgs *args = <FoldArgs *>node.args
    cdef rules.wide _index1
    if axis < 0 or axis >= rules.rank(input):
        return fail(context, INVALID, "axis_out_of_range",
                    "axis %d does not exist in shape %Z; axes count from 0", rules.narrow(axis),
                    rules.shape(input))
    for _index1 in range(rules.rank(input)):
        rules.add_axis(&node.outputs[0], 1 if _index1 == axis else rules.at(rules.shape(input), _index1), True if _index1 == axis else rules.at(rules.shape(input), _index1) != UNKNOWN)
    rules.memset(args, 0, sizeof(FoldArgs))
    args.axis = axis
    if settle_fold(node, context):
        return INVALID
    return VALID


cdef Status check_concat(Node *node, Context *context) noexcept nogil:
    cdef rules.wide axis = node.attributes[0].integer
    cdef AxisArgs *args = <AxisArgs *>node.args
    cdef const Tensor *first
    cdef bint _any1, _any3, _known6, _known9, _known13
    cdef rules.wide _index2, largest, _index4, _max5, _index7, _min8, _index10, _index11
    cdef rules.wide _sum12, _index14
    first = rules.listed(node, 0)
    if axis < 0 or axis >= rules.rank(first):
        return fail(context, INVALID, "axis_out_of_range",
                    "axis %d does not exist in shape %Z; axes count from 0", rules.narrow(axis),
                    rules.shape(first))
    _any1 = False
    for _index2 in range(rules.list_length(node)):
        _any1 = _any1 or rules.rank(rules.listed(node, _index2)) != rules.rank(first)
    if _any1:
        return fail(context, INVALID, "rank_mismatch",
                    "all inputs must have the same rank, got %N",
                    rules.listed(node, 0), rules.narrow(rules.list_length(node)))
    largest = 9223372036854775807LL
    _any3 = False
    for _index4 in range(rules.rank(first)):
        _max5, _known6 = -9223372036854775807LL, True
        for _index7 in range(rules.list_length(node)):
            _max5 = rules.maximum(_max5, rules.at(rules.shape(rules.listed(node, _index7)), _index4) if rules.at(rules.shape(rules.listed(node, _index7)), _index4) != UNKNOWN else 0)
        _min8, _known9 = 9223372036854775807LL, True
        for _index10 in range(rules.list_length(node)):
            _min8 = rules.minimum(_min8, rules.at(rules.shape(rules.listed(node, _index10)), _index4) if rules.at(rules.shape(rules.listed(node, _index10)), _index4) != UNKNOWN else largest)
        _any3 = _any3 or (_index4 != axis and _known6 and _known9 and (_max5 > _min8))
    if _any3:
        return fail(context, INVALID, "shape_mismatch",
                    "the inputs may differ only along axis %d, got %N", rules.narrow(axis),
                    rules.listed(node, 0), rules.narrow(rules.list_length(node)))
    for _index11 in range(rules.rank(first)):
        _sum12, _known13 = 0, True
        for _index14 in range(rules.list_length(node)):
            _sum12 = _sum12 + rules.at(rules.shape(rules.listed(node, _index14)), _index11)
            _known13 = _known13 and rules.at(rules.shape(rules.listed(node, _index14)), _index11) != UNKNOWN
        rules.add_axis(&node.outputs[0], _sum12 if _index11 == axis else rules.at(rules.shape(first), _index11), _known13 if _index11 == axis else rules.at(rules.shape(first), _index11) != UNKNOWN)
    rules.memset(args, 0, sizeof(AxisArgs))
    args.axis = axis
    node.needs_plain |= rules.has_blocks(node)
    return VALID


cdef Status check_pad(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *pad_const = &node.inputs[2]
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *padding = &node.inputs[1]
    cdef PerAxisArgs *args = <PerAxisArgs *>node.args
    cdef rules.wide _index1, _count2, _index3
    if pad_const.rank != 1:
        return rules.wrong_rank(context, "pad_const", pad_const, "[1]")
    if pad_const.shape[0] != UNKNOWN and pad_const.shape[0] != 1:
        return rules.wrong_size(context, "pad_const", pad_const, "[1]", 0, 1)
    if rules.rank(input1) == 0:
        return fail(context, INVALID, "rank_zero", "input1 must have rank 1 or more")
    if rules.size(padding) != UNKNOWN and rules.size(padding) != 2 * rules.rank(input1):
        return fail(context, INVALID, "padding_length",
                    "padding needs %d values for shape %Z, got %V",
                    rules.narrow(2 * rules.rank(input1)), rules.shape(input1), padding)
    if padding.data != NULL and rules.min_of(rules.values(padding)) < 0:
        return fail(context, INVALID, "padding_negative", "padding %V has a negative entry",
                    padding)
    for _index1 in range(rules.rank(input1)):
        rules.add_axis(&node.outputs[0], rules.at(rules.values(padding), 2 * _index1) + rules.at(rules.shape(input1), _index1) + rules.at(rules.values(padding), 2 * _index1 + 1), padding.data != NULL and rules.at(rules.shape(input1), _index1) != UNKNOWN)
    rules.memset(args, 0, sizeof(PerAxisArgs))
    _count2 = 0
    for _index3 in range(rules.rank(input1)):
        rules.append(args.values, 32, &_count2, rules.at(rules.values(padding), 2 * _index3))
    node.is_view = padding.data != NULL and (not rules.any_nonzero(padding))
    return VALID


cdef Status check_reshape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *shape = &node.inputs[1]
    cdef const Tensor *input1 = &node.inputs[0]
    cdef bint _any1, _known4, _known7, _any9, _all11, _known14, _any16
    cdef rules.wide _index2, _sum3, _index5, _prod6, _index8, stated, _index10, _index12
    cdef rules.wide _prod13, _index15, _index17, _index18
    _any1 = False
    for _index2 in range(rules.size(shape) if rules.is_countable(shape) else 0):
        _any1 = _any1 or (shape.data != NULL and rules.at(rules.values(shape), _index2) < 1 and (rules.at(rules.values(shape), _index2) != -1))
    _sum3, _known4 = 0, True
    if not rules.is_countable(shape):
        _known4 = False
    for _index5 in range(rules.size(shape) if rules.is_countable(shape) else 0):
        if not shape.data != NULL:
            _known4 = False
        if shape.data != NULL and rules.at(rules.values(shape), _index5) == -1:
            _sum3 = _sum3 + 1
    if _any1 or (_known4 and _sum3 > 1):
        return fail(context, INVALID, "size_not_positive",
                    "shape %V must hold positive sizes and at most one -1", shape)
    _prod6, _known7 = 1, True
    if not rules.is_countable(shape):
        _known7 = False
    for _index8 in range(rules.size(shape) if rules.is_countable(shape) else 0):
        if not shape.data != NULL:
            _known7 = False
        if shape.data != NULL and rules.at(rules.values(shape), _index8) != -1:
            _prod6 = rules.saturated_product(_prod6, rules.at(rules.values(shape), _index8))
            _known7 = _known7 and shape.data != NULL
    stated = _prod6
    _any9 = False
    for _index10 in range(rules.size(shape) if rules.is_countable(shape) else 0):
        _any9 = _any9 or (shape.data != NULL and rules.at(rules.values(shape), _index10) == -1)
    _all11 = True
    if not rules.is_countable(shape):
        _all11 = False
    for _index12 in range(rules.size(shape) if rules.is_countable(shape) else 0):
        _all11 = _all11 and shape.data != NULL and (not rules.at(rules.values(shape), _index12) == -1)
    _prod13, _known14 = 1, True
    for _index15 in range(rules.length(rules.shape(input1))):
        _prod13 = rules.saturated_product(_prod13, rules.at(rules.shape(input1), _index15) if rules.at(rules.shape(input1), _index15) != UNKNOWN else 1)
    if (_any9 or _all11) and (rules.size(input1) != UNKNOWN and _known7 and (rules.modulo(rules.size(input1), stated) != 0) if _any9 else rules.size(input1) != UNKNOWN and _known7 and (rules.size(input1) != stated) or (_known7 and _known14 and (rules.modulo(stated, _prod13) != 0))):
        return fail(context, INVALID, "size_mismatch",
                    "the %z elements of %Z do not fill shape %V", rules.narrow(rules.size(input1)),
                    rules.shape(input1), shape)
    _any16 = False
    for _index17 in range(rules.size(shape) if rules.is_countable(shape) else 0):
        _any16 = _any16 or (shape.data != NULL and rules.at(rules.values(shape), _index17) == -1)
    if node.foresees and node.row_version != ANY_VERSION and (node.version >= 2) and (rules.size(input1) != UNKNOWN) and (rules.size(input1) > 0) and _any16:
        return fail(context, INVALID, "size_left_open",
                    "shape %V holds -1, though the size of input1 %Z is known; state it", shape,
                    rules.shape(input1))
    if not rules.is_countable(shape):
        rules.forget_rank(&node.outputs[0])
    for _index18 in range(rules.size(shape) if rules.is_countable(shape) else 0):
        rules.add_axis(&node.outputs[0], rules.floor_divide(rules.size(input1), stated) if rules.at(rules.values(shape), _index18) == -1 else rules.at(rules.values(shape), _index18), shape.data != NULL and (rules.size(input1) != UNKNOWN and _known7 if rules.at(rules.values(shape), _index18) == -1 else shape.data != NULL))
    node.is_view = True
    node.needs_plain |= rules.has_blocks(node)
    return VALID


cdef Status check_reverse(Node *node, Context *context) noexcept nogil:
    cdef rules.wide axis = node.attributes[0].integer
    cdef const Tensor *input1 = &node.inputs[0]
    cdef AxisArgs *args = <AxisArgs *>node.args
    cdef rules.wide _index1
    if axis < 0 or axis >= rules.rank(input1):
        return fail(context, INVALID, "axis_out_of_range",
                    "axis %d does not exist in shape %Z; axes count from 0", rules.narrow(axis),
                    rules.shape(input1))
    for _index1 in range(rules.length(rules.shape(input1))):
        rules.add_axis(&node.outputs[0], rules.at(rules.shape(input1), _index1), rules.at(rules.shape(input1), _index1) != UNKNOWN)
    rules.memset(args, 0, sizeof(AxisArgs))
    args.axis = axis
    node.needs_plain |= rules.has_blocks(node)
    return VALID


cdef Status check_slice(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *start = &node.inputs[1]
    cdef const Tensor *size = &node.inputs[2]
    cdef int T = node.row.types[0]
    cdef PerAxisArgs *args = <PerAxisArgs *>node.args
    cdef bint _any1, _all6
    cdef rules.wide _index2, _index3, _count4, _index5, _index7
    if rules.rank(input1) == 0:
        return fail(context, INVALID, "rank_zero", "input1 must have rank 1 or more")
    if rules.size(start) != UNKNOWN and rules.size(start) != rules.rank(input1) or (rules.size(size) != UNKNOWN and rules.size(size) != rules.rank(input1)):
        return fail(context, INVALID, "length_mismatch",
                    "start %V and size %V need one value for each axis of %Z", start, size,
                    rules.shape(input1))
    if start.data != NULL and rules.min_of(rules.values(start)) < 0:
        return fail(context, INVALID, "start_negative", "start %V has a negative entry", start)
    if size.data != NULL and rules.min_of(rules.values(size)) < 1:
        return fail(context, INVALID, "size_not_positive", "size %V must be at least 1", size)
    _any1 = False
    for _index2 in range(rules.rank(input1)):
        _any1 = _any1 or (start.data != NULL and size.data != NULL and (rules.at(rules.shape(input1), _index2) != UNKNOWN) and (rules.at(rules.values(start), _index2) + rules.at(rules.values(size), _index2) > rules.at(rules.shape(input1), _index2)))
    if _any1:
        return fail(context, INVALID, "out_of_bounds", "start %V plus size %V reaches past %Z",
                    start, size, rules.shape(input1))
    if rules.is_block(T) and start.data != NULL and (rules.modulo(rules.at(rules.values(start), -1), 32) != 0):
        return fail(context, INVALID, "start_inside_block",
                    "start %V must be at the beginning of a block of 32", start)
    if not rules.is_countable(size):
        rules.forget_rank(&node.outputs[0])
    for _index3 in range(rules.size(size) if rules.is_countable(size) else 0):
        rules.add_axis(&node.outputs[0], rules.at(rules.values(size), _index3), size.data != NULL)
    rules.memset(args, 0, sizeof(PerAxisArgs))
    _count4 = 0
    for _index5 in range(rules.size(start) if rules.is_countable(start) else 0):
        rules.append(args.values, 32, &_count4, rules.at(rules.values(start), _index5))
    _all6 = True
    for _index7 in range(rules.rank(input1)):
        _all6 = _all6 and size.data != NULL and (rules.at(rules.shape(input1), _index7) != UNKNOWN) and (rules.at(rules.values(size), _index7) == rules.at(rules.shape(input1), _index7))
    node.is_view = _all6
    node.needs_plain |= rules.has_blocks(node)
    return VALID


cdef Status check_tile(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *multiples = &node.inputs[1]
    cdef rules.wide _index1
    if rules.rank(input1) == 0:
        return fail(context, INVALID, "rank_zero", "input1 must have rank 1 or more")
    if rules.size(multiples) != UNKNOWN and rules.size(multiples) != rules.rank(input1):
        return fail(context, INVALID, "length_mismatch",
                    "multiples %V needs one value for each axis of %Z", multiples,
                    rules.shape(input1))
    if multiples.data != NULL and rules.min_of(rules.values(multiples)) < 1:
        return fail(context, INVALID, "multiple_not_positive", "multiples %V must be at least 1",
                    multiples)
    for _index1 in range(rules.rank(input1)):
        rules.add_axis(&node.outputs[0], rules.at(rules.shape(input1), _index1) * rules.at(rules.values(multiples), _index1), rules.at(rules.shape(input1), _index1) != UNKNOWN and multiples.data != NULL)
    node.is_view = multiples.data != NULL and rules.max_of(rules.values(multiples)) == 1
    node.needs_plain |= rules.has_blocks(node)
    return VALID


cdef Status check_transpose(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef Ints perms = node.attributes[0].list
    cdef int T = node.row.types[0]
    cdef PerAxisArgs *args = <PerAxisArgs *>node.args
    cdef bint _any1, _all3, _all8
    cdef rules.wide _index2, _index4, _index5, _count6, _index7, _index9, _index10
    if rules.rank(input1) == 0:
        return fail(context, INVALID, "rank_zero", "input1 must have rank 1 or more")
    _any1 = False
    for _index2 in range(rules.rank(input1)):
        _all3 = True
        for _index4 in range(rules.length(perms)):
            _all3 = _all3 and (not rules.at(perms, _index4) == _index2)
        _any1 = _any1 or _all3
    if rules.length(perms) != rules.rank(input1) or _any1:
        return fail(context, INVALID, "not_a_permutation",
                    "perms %L must name each axis of %Z once, counting from 0", perms,
                    rules.shape(input1))
    if rules.is_block(T) and rules.at(perms, -1) != rules.rank(input1) - 1:
        return fail(context, INVALID, "last_axis_moved",
                    "perms %L must keep a block-scaled tensor's last axis last", perms)
    for _index5 in range(rules.length(perms)):
        rules.add_axis(&node.outputs[0], rules.at(rules.shape(input1), rules.at(perms, _index5)), rules.at(rules.shape(input1), rules.at(perms, _index5)) != UNKNOWN)
    rules.memset(args, 0, sizeof(PerAxisArgs))
    _count6 = 0
    for _index7 in range(rules.length(perms)):
        rules.append(args.values, 32, &_count6, rules.at(perms, _index7))
    _all8 = True
    for _index9 in range(rules.length(perms)):
        for _index10 in range(_index9):
            _all8 = _all8 and (rules.at(perms, _index10) < rules.at(perms, _index9) or (rules.at(rules.shape(input1), rules.at(perms, _index10)) != UNKNOWN and 1 == rules.at(rules.shape(input1), rules.at(perms, _index10))) or (rules.at(rules.shape(input1), rules.at(perms, _index9)) != UNKNOWN and 1 == rules.at(rules.shape(input1), rules.at(perms, _index9))))
    node.is_view = _all8
    node.needs_plain |= rules.has_blocks(node)
    return VALID


cdef Status check_gather(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *values = &node.inputs[0]
    cdef const Tensor *indices = &node.inputs[1]
    cdef GatherArgs *args = <GatherArgs *>node.args
    cdef rules.wide N, K, C, W
    if values.rank != 3:
        return rules.wrong_rank(context, "values", values, "[N, K, C]")
    N = values.shape[0]
    K = values.shape[1]
    C = values.shape[2]
    if indices.rank != 2:
        return rules.wrong_rank(context, "indices", indices, "[N, W]")
    if not rules.agree(&N, indices.shape[0]):
        return rules.wrong_size(context, "indices", indices, "[N, W]", 0, N)
    W = indices.shape[1]
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], W, W != UNKNOWN)
    rules.add_axis(&node.outputs[0], C, C != UNKNOWN)
    rules.memset(args, 0, sizeof(GatherArgs))
    args.rows = 1
    node.needs_plain |= rules.has_blocks(node)
    if node.foresees and (indices.data != NULL and (not 0 <= rules.min_of(rules.values(indices))) or (indices.data != NULL and K != UNKNOWN and (not rules.max_of(rules.values(indices)) < K))):
        return fail(context, UNPREDICTABLE, "index_out_of_range",
                    "indices run from %z to %z, outside 0..%z",
                    rules.narrow(rules.min_of(rules.values(indices)) if indices.data != NULL else UNKNOWN),
                    rules.narrow(rules.max_of(rules.values(indices)) if indices.data != NULL else UNKNOWN),
                    rules.narrow(K - 1 if K != UNKNOWN else UNKNOWN))
    return VALID


cdef Status check_row_gather(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *values = &node.inputs[0]
    cdef const Tensor *indices = &node.inputs[1]
    cdef const Tensor *row_count = &node.inputs[2]
    cdef GatherArgs *args = <GatherArgs *>node.args
    cdef rules.wide N, K, C, W
    if values.rank != 3:
        return rules.wrong_rank(context, "values", values, "[N, K, C]")
    N = values.shape[0]
    K = values.shape[1]
    C = values.shape[2]
    if indices.rank != 2:
        return rules.wrong_rank(context, "indices", indices, "[N, W]")
    if not rules.agree(&N, indices.shape[0]):
        return rules.wrong_size(context, "indices", indices, "[N, W]", 0, N)
    W = indices.shape[1]
    if row_count.rank != 1:
        return rules.wrong_rank(context, "row_count", row_count, "[1]")
    if row_count.shape[0] != UNKNOWN and row_count.shape[0] != 1:
        return rules.wrong_size(context, "row_count", row_count, "[1]", 0, 1)
    if row_count.data != NULL and rules.at(rules.values(row_count), 0) < 1:
        return fail(context, INVALID, "row_count_not_positive",
                    "row_count must be at least 1, got %z",
                    rules.narrow(rules.at(rules.values(row_count), 0) if row_count.data != NULL else UNKNOWN))
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], W * rules.at(rules.values(row_count), 0), W != UNKNOWN and row_count.data != NULL)
    rules.add_axis(&node.outputs[0], C, C != UNKNOWN)
    rules.memset(args, 0, sizeof(GatherArgs))
    args.rows = rules.at(rules.values(row_count), 0)
    node.needs_plain |= rules.has_blocks(node)
    if node.foresees and (indices.data != NULL and (not 0 <= rules.min_of(rules.values(indices))) or (indices.data != NULL and K != UNKNOWN and (row_count.data != NULL) and (not rules.max_of(rules.values(indices)) <= K - rules.at(rules.values(row_count), 0))) or (row_count.data != NULL and K != UNKNOWN and (not rules.at(rules.values(row_count), 0) <= K))):
        return fail(context, UNPREDICTABLE, "index_out_of_range",
                    "indices run from %z to %z, outside 0..%z",
                    rules.narrow(rules.min_of(rules.values(indices)) if indices.data != NULL else UNKNOWN),
                    rules.narrow(rules.max_of(rules.values(indices)) if indices.data != NULL else UNKNOWN),
                    rules.narrow(K - rules.at(rules.values(row_count), 0) if K != UNKNOWN and row_count.data != NULL else UNKNOWN))
    return VALID


cdef Status check_scatter(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *values_in = &node.inputs[0]
    cdef const Tensor *indices = &node.inputs[1]
    cdef const Tensor *input = &node.inputs[2]
    cdef rules.wide N, K, C, W
    if values_in.rank != 3:
        return rules.wrong_rank(context, "values_in", values_in, "[N, K, C]")
    N = values_in.shape[0]
    K = values_in.shape[1]
    C = values_in.shape[2]
    if indices.rank != 2:
        return rules.wrong_rank(context, "indices", indices, "[N, W]")
    if not rules.agree(&N, indices.shape[0]):
        return rules.wrong_size(context, "indices", indices, "[N, W]", 0, N)
    W = indices.shape[1]
    if input.rank != 3:
        return rules.wrong_rank(context, "input", input, "[N, W, C]")
    if not rules.agree(&N, input.shape[0]):
        return rules.wrong_size(context, "input", input, "[N, W, C]", 0, N)
    if not rules.agree(&W, input.shape[1]):
        return rules.wrong_size(context, "input", input, "[N, W, C]", 1, W)
    if not rules.agree(&C, input.shape[2]):
        return rules.wrong_size(context, "input", input, "[N, W, C]", 2, C)
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], K, K != UNKNOWN)
    rules.add_axis(&node.outputs[0], C, C != UNKNOWN)
    node.needs_plain |= rules.has_blocks(node)
    if node.foresees and (indices.data != NULL and (not 0 <= rules.min_of(rules.values(indices))) or (indices.data != NULL and K != UNKNOWN and (not rules.max_of(rules.values(indices)) < K))):
        return fail(context, UNPREDICTABLE, "index_out_of_range",
                    "indices run from %z to %z, outside 0..%z",
                    rules.narrow(rules.min_of(rules.values(indices)) if indices.data != NULL else UNKNOWN),
                    rules.narrow(rules.max_of(rules.values(indices)) if indices.data != NULL else UNKNOWN),
                    rules.narrow(K - 1 if K != UNKNOWN else UNKNOWN))
    if node.foresees and (W != UNKNOWN and K != UNKNOWN and (not W <= K) or (indices.data != NULL and rules.row_repeats(indices))):
        return fail(context, UNPREDICTABLE, "index_repeated",
                    "an index occurs twice among a batch's %z, which name %z rows",
                    rules.narrow(W), rules.narrow(K))
    return VALID


cdef Status check_resize(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *scale = &node.inputs[1]
    cdef const Tensor *offset = &node.inputs[2]
    cdef const Tensor *border = &node.inputs[3]
    cdef ResizeArgs *args = <ResizeArgs *>node.args
    cdef int mode = node.attributes[0].integer
    cdef rules.wide N, IH, IW, C, span_y, span_x, OH, OW
    cdef rules.wide _count1, _index2
    if input.rank != 4:
        return rules.wrong_rank(context, "input", input, "[N, IH, IW, C]")
    N = input.shape[0]
    IH = input.shape[1]
    IW = input.shape[2]
    C = input.shape[3]
    if scale.rank != 1:
        return rules.wrong_rank(context, "scale", scale, "[4]")
    if scale.shape[0] != UNKNOWN and scale.shape[0] != 4:
        return rules.wrong_size(context, "scale", scale, "[4]", 0, 4)
    if offset.rank != 1:
        return rules.wrong_rank(context, "offset", offset, "[2]")
    if offset.shape[0] != UNKNOWN and offset.shape[0] != 2:
        return rules.wrong_size(context, "offset", offset, "[2]", 0, 2)
    if border.rank != 1:
        return rules.wrong_rank(context, "border", border, "[2]")
    if border.shape[0] != UNKNOWN and border.shape[0] != 2:
        return rules.wrong_size(context, "border", border, "[2]", 0, 2)
    if scale.data != NULL and rules.min_of(rules.values(scale)) < 1:
        return fail(context, INVALID, "scale_not_positive", "scale %V must be at least 1", scale)
    if scale.data != NULL and rules.maximum(rules.at(rules.values(scale), 0), rules.at(rules.values(scale), 2)) > 2048:
        return fail(context, INVALID, "numerator_too_large",
                    "the numerators of scale %V must be at most 2048", scale)
    if scale.data != NULL and rules.at(rules.values(scale), 1) >= 16 * rules.at(rules.values(scale), 0) or (scale.data != NULL and rules.at(rules.values(scale), 3) >= 16 * rules.at(rules.values(scale), 2)):
        return fail(context, INVALID, "denominator_too_large",
                    "both ratios of scale %V must be above 1/16", scale)
    if scale.data != NULL and offset.data != NULL and (not -rules.at(rules.values(scale), 0) <= rules.at(rules.values(offset), 0)) or (offset.data != NULL and scale.data != NULL and (not rules.at(rules.values(offset), 0) < 16 * rules.at(rules.values(scale), 0))) or (scale.data != NULL and offset.data != NULL and (not -rules.at(rules.values(scale), 2) <= rules.at(rules.values(offset), 1))) or (offset.data != NULL and scale.data != NULL and (not rules.at(rules.values(offset), 1) < 16 * rules.at(rules.values(scale), 2))):
        return fail(context, INVALID, "offset_out_of_range",
                    "offset %V must be from -1 to below 16 times the numerators of scale %V",
                    offset, scale)
    if scale.data != NULL and border.data != NULL and (not -16 * rules.at(rules.values(scale), 0) <= rules.at(rules.values(border), 0)) or (border.data != NULL and scale.data != NULL and (not rules.at(rules.values(border), 0) < rules.at(rules.values(scale), 0))) or (scale.data != NULL and border.data != NULL and (not -16 * rules.at(rules.values(scale), 2) <= rules.at(rules.values(border), 1))) or (border.data != NULL and scale.data != NULL and (not rules.at(rules.values(border), 1) < rules.at(rules.values(scale), 2))):
        return fail(context, INVALID, "border_out_of_range",
                    "border %V must be from -16 to below 1 times the numerators of scale %V",
                    border, scale)
    span_y = (IH - 1) * rules.at(rules.values(scale), 0) - rules.at(rules.values(offset), 0) + rules.at(rules.values(border), 0)
    span_x = (IW - 1) * rules.at(rules.values(scale), 2) - rules.at(rules.values(offset), 1) + rules.at(rules.values(border), 1)
    if IH != UNKNOWN and scale.data != NULL and (offset.data != NULL) and (border.data != NULL) and (rules.modulo(span_y, rules.at(rules.values(scale), 1)) != 0) or (IW != UNKNOWN and scale.data != NULL and (offset.data != NULL) and (border.data != NULL) and (rules.modulo(span_x, rules.at(rules.values(scale), 3)) != 0)):
        return fail(context, INVALID, "scale_inexact",
                    "the denominators of scale %V must divide [%z, %z]; change border", scale,
                    rules.narrow(span_y if IH != UNKNOWN and scale.data != NULL and (offset.data != NULL) and (border.data != NULL) else UNKNOWN),
                    rules.narrow(span_x if IW != UNKNOWN and scale.data != NULL and (offset.data != NULL) and (border.data != NULL) else UNKNOWN))
    OH = rules.floor_divide(span_y, rules.at(rules.values(scale), 1)) + 1
    OW = rules.floor_divide(span_x, rules.at(rules.values(scale), 3)) + 1
    if IH != UNKNOWN and IH >= 16384 or (IW != UNKNOWN and IW >= 16384) or (IH != UNKNOWN and scale.data != NULL and (offset.data != NULL) and (border.data != NULL) and (OH >= 16384)) or (IW != UNKNOWN and scale.data != NULL and (offset.data != NULL) and (border.data != NULL) and (OW >= 16384)):
        return fail(context, INVALID, "image_too_large",
                    "heights and widths must be below 16384, got [%z, %z] to [%z, %z]",
                    rules.narrow(IH), rules.narrow(IW),
                    rules.narrow(OH if IH != UNKNOWN and scale.data != NULL and (offset.data != NULL) and (border.data != NULL) else UNKNOWN),
                    rules.narrow(OW if IW != UNKNOWN and scale.data != NULL and (offset.data != NULL) and (border.data != NULL) else UNKNOWN))
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], OH, IH != UNKNOWN and scale.data != NULL and (offset.data != NULL) and (border.data != NULL))
    rules.add_axis(&node.outputs[0], OW, IW != UNKNOWN and scale.data != NULL and (offset.data != NULL) and (border.data != NULL))
    rules.add_axis(&node.outputs[0], C, C != UNKNOWN)
    rules.memset(args, 0, sizeof(ResizeArgs))
    args.numerator[0] = rules.at(rules.values(scale), 0)
    args.numerator[1] = rules.at(rules.values(scale), 2)
    args.denominator[0] = rules.at(rules.values(scale), 1)
    args.denominator[1] = rules.at(rules.values(scale), 3)
    _count1 = 0
    for _index2 in range(rules.size(offset) if rules.is_countable(offset) else 0):
        rules.append(args.offset, 2, &_count1, rules.at(rules.values(offset), _index2))
    args.bilinear = mode == ResizeMode_BILINEAR
    node.needs_plain |= rules.has_blocks(node)
    if context.level != NULL and scale.data != NULL and (rules.floor_divide(rules.at(rules.values(scale), 0), rules.at(rules.values(scale), 1)) > context.level.MAX_SCALE):
        return rules.above_level(context, "scale.y_n // scale.y_d",
                                 rules.floor_divide(rules.at(rules.values(scale), 0), rules.at(rules.values(scale), 1)),
                                 "MAX_SCALE", context.level.MAX_SCALE)
    if context.level != NULL and scale.data != NULL and (rules.floor_divide(rules.at(rules.values(scale), 2), rules.at(rules.values(scale), 3)) > context.level.MAX_SCALE):
        return rules.above_level(context, "scale.x_n // scale.x_d",
                                 rules.floor_divide(rules.at(rules.values(scale), 2), rules.at(rules.values(scale), 3)),
                                 "MAX_SCALE", context.level.MAX_SCALE)
    return VALID


cdef Status check_cast(Node *node, Context *context) noexcept nogil:
    cdef bint input_unsigned = node.attributes[0].integer
    cdef int In = node.row.types[0]
    if not rules.broadcast(node, 1, context):
        return INVALID
    if input_unsigned and (not In == INT8) and (not In == INT16) and (not In == INT32) and (not In == INT64):
        return fail(context, INVALID, "unsigned_not_integer",
                    "input_unsigned needs an integer input, got %T", <int64_t>In)
    return VALID


cdef Status check_rescale(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *multiplier = &node.inputs[1]
    cdef const Tensor *shift = &node.inputs[2]
    cdef const Tensor *input_zp = &node.inputs[3]
    cdef const Tensor *output_zp = &node.inputs[4]
    cdef int In = node.row.types[0]
    cdef bint input_unsigned = node.attributes[3].integer
    cdef int Out = node.row.types[1]
    cdef bint output_unsigned = node.attributes[4].integer
    cdef bint scale32 = node.attributes[0].integer
    cdef int rounding_mode = node.attributes[1].integer
    cdef const Tensor *input = &node.inputs[0]
    cdef RescaleArgs *args = <RescaleArgs *>node.args
    cdef rules.wide NC, in_zp, out_zp, channels, _index1
    if multiplier.rank != 1:
        return rules.wrong_rank(context, "multiplier", multiplier, "[NC]")
    NC = multiplier.shape[0]
    if shift.rank != 1:
        return rules.wrong_rank(context, "shift", shift, "[NC]")
    if not rules.agree(&NC, shift.shape[0]):
        return rules.wrong_size(context, "shift", shift, "[NC]", 0, NC)
    if input_zp.rank != 1:
        return rules.wrong_rank(context, "input_zp", input_zp, "[1]")
    if input_zp.shape[0] != UNKNOWN and input_zp.shape[0] != 1:
        return rules.wrong_size(context, "input_zp", input_zp, "[1]", 0, 1)
    if output_zp.rank != 1:
        return rules.wrong_rank(context, "output_zp", output_zp, "[1]")
    if output_zp.shape[0] != UNKNOWN and output_zp.shape[0] != 1:
        return rules.wrong_size(context, "output_zp", output_zp, "[1]", 0, 1)
    if not node.attributes[2].given:
        node.attributes[2].integer = NC != UNKNOWN and NC > 1
    in_zp = rules.modulo(rules.at(rules.values(input_zp), 0), 65536 if In == INT16 else 256) if input_unsigned else rules.at(rules.values(input_zp), 0)
    if In != INT8 and input_zp.data != NULL and (in_zp != 0) and (not In == INT16 or not input_unsigned or (input_zp.data != NULL and (not in_zp == 32768))):
        return fail(context, INVALID, "input_zp_invalid",
                    "input_zp must be 0 for %T, or 32768 for uint16, got %z", <int64_t>In,
                    rules.narrow(in_zp if input_zp.data != NULL else UNKNOWN))
    out_zp = rules.modulo(rules.at(rules.values(output_zp), 0), 65536 if Out == INT16 else 256) if output_unsigned else rules.at(rules.values(output_zp), 0)
    if Out != INT8 and output_zp.data != NULL and (out_zp != 0) and (not Out == INT16 or not output_unsigned or (output_zp.data != NULL and (not out_zp == 32768))):
        return fail(context, INVALID, "output_zp_invalid",
                    "output_zp must be 0 for %T, or 32768 for uint16, got %z", <int64_t>Out,
                    rules.narrow(out_zp if output_zp.data != NULL else UNKNOWN))
    if scale32 and In == INT48:
        return fail(context, INVALID, "scale32_on_int48",
                    "an int48 input needs scale32=False, with an int16 multiplier")
    if not scale32 and rounding_mode == RoundingMode_DOUBLE_ROUND:
        return fail(context, INVALID, "double_round_16",
                    "DOUBLE_ROUND needs scale32=True, with an int32 multiplier")
    if node.version >= 2 and input_unsigned and output_unsigned:
        return fail(context, INVALID, "both_unsigned", "input and output cannot both be unsigned")
    if node.version >= 2 and (input_unsigned or output_unsigned) and (In == INT32 or In == INT48 or Out == INT32):
        return fail(context, INVALID, "unsigned_too_wide",
                    "an unsigned side needs 8- or 16-bit types on both, got %T to %T", <int64_t>In,
                    <int64_t>Out)
    if node.version <= 1 and (input_unsigned and (In == INT32 or In == INT48 or (In == INT16 and Out == INT32)) or (output_unsigned and (Out == INT32 or (In == INT32 and Out == INT16)))):
        return fail(context, INVALID, "old_unsigned_too_wide",
                    "%T to %T cannot be unsigned on that side", <int64_t>In, <int64_t>Out)
    if node.version >= 2 and node.attributes[2].integer and (rules.rank(input) == 0):
        return fail(context, INVALID, "per_channel_scalar",
                    "per_channel needs an input of rank 1 or more")
    channels = rules.at(rules.shape(input), -1) if node.attributes[2].integer else 1
    if NC != UNKNOWN and (rules.at(rules.shape(input), -1) != UNKNOWN if node.attributes[2].integer else True) and (NC != rules.maximum(channels, 1)):
        return fail(context, INVALID, "channel_count",
                    "%z multipliers do not fit %Z with per_channel=%s; expected %z",
                    rules.narrow(NC), rules.shape(input), rules.truth(node.attributes[2].integer),
                    rules.narrow(channels if (rules.at(rules.shape(input), -1) != UNKNOWN if node.attributes[2].integer else True) else UNKNOWN))
    for _index1 in range(rules.length(rules.shape(input))):
        rules.add_axis(&node.outputs[0], rules.at(rules.shape(input), _index1), rules.at(rules.shape(input), _index1) != UNKNOWN)
    rules.memset(args, 0, sizeof(RescaleArgs))
    args.input_zp = in_zp
    args.output_zp = out_zp
    args.scale32 = scale32
    args.double_round = rounding_mode == RoundingMode_DOUBLE_ROUND
    args.inexact = rounding_mode == RoundingMode_INEXACT_ROUND
    args.per_channel = node.attributes[2].integer and rules.rank(input) > 0
    args.input_unsigned = input_unsigned
    args.output_unsigned = output_unsigned
    if multiplier.data != NULL and (not rules.min_of(rules.values(multiplier)) >= 0):
        return fail(context, UNPREDICTABLE, "multiplier_negative", "multiplier %z is negative",
                    rules.narrow(rules.min_of(rules.values(multiplier)) if multiplier.data != NULL else UNKNOWN))
    if shift.data != NULL and (not 2 <= rules.min_of(rules.values(shift))) or (shift.data != NULL and (not rules.max_of(rules.values(shift)) <= 62)):
        return fail(context, UNPREDICTABLE, "shift_out_of_range", "shift %z is outside 2..62",
                    rules.narrow((rules.min_of(rules.values(shift)) if rules.min_of(rules.values(shift)) < 2 else rules.max_of(rules.values(shift))) if shift.data != NULL else UNKNOWN))
    return VALID


cdef Status check_identity(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef rules.wide _index1
    for _index1 in range(rules.length(rules.shape(input1))):
        rules.add_axis(&node.outputs[0], rules.at(rules.shape(input1), _index1), rules.at(rules.shape(input1), _index1) != UNKNOWN)
    node.is_view = True
    node.needs_plain |= rules.has_blocks(node)
    return VALID


cdef Status check_dim(Node *node, Context *context) noexcept nogil:
    cdef rules.wide axis = node.attributes[0].integer
    cdef const Tensor *input1 = &node.inputs[0]
    cdef FillArgs *args = <FillArgs *>node.args
    if axis < 0 or axis >= rules.rank(input1):
        return fail(context, INVALID, "axis_out_of_range",
                    "axis %d does not exist in shape %Z; axes count from 0", rules.narrow(axis),
                    rules.shape(input1))
    rules.add_axis(&node.outputs[0], 1, True)
    rules.memset(args, 0, sizeof(FillArgs))
    if not rules.at(rules.shape(input1), axis) != UNKNOWN:
        node.lacks_sizes = True
    args.value = rules.at(rules.shape(input1), axis)
    return VALID


cdef Status check_concat_shape(Node *node, Context *context) noexcept nogil:
    cdef AxisArgs *args = <AxisArgs *>node.args
    cdef bint _any1, _known4
    cdef rules.wide _index2, _sum3, _index5, length
    _any1 = False
    for _index2 in range(rules.list_length(node)):
        _any1 = _any1 or (rules.size(rules.listed(node, _index2)) != UNKNOWN and rules.size(rules.listed(node, _index2)) == 0)
    if _any1:
        return fail(context, INVALID, "empty_shape", "an input is the empty shape")
    _sum3, _known4 = 0, True
    for _index5 in range(rules.list_length(node)):
        _sum3 = _sum3 + rules.size(rules.listed(node, _index5))
        _known4 = _known4 and rules.size(rules.listed(node, _index5)) != UNKNOWN
    length = _sum3
    rules.add_axis(&node.outputs[0], length, _known4)
    rules.memset(args, 0, sizeof(AxisArgs))
    args.axis = 0
    if context.level != NULL and _known4 and (length > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "length", length, "MAX_SHAPE_LEN",
                                 context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_slice_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *start = &node.inputs[1]
    cdef const Tensor *size = &node.inputs[2]
    cdef PerAxisArgs *args = <PerAxisArgs *>node.args
    cdef rules.wide L, _index1, _count2, _index3
    if input.rank != 1:
        return rules.wrong_rank(context, "input", input, "[L]")
    L = input.shape[0]
    if start.rank != 1:
        return rules.wrong_rank(context, "start", start, "[1]")
    if start.shape[0] != UNKNOWN and start.shape[0] != 1:
        return rules.wrong_size(context, "start", start, "[1]", 0, 1)
    if size.rank != 1:
        return rules.wrong_rank(context, "size", size, "[1]")
    if size.shape[0] != UNKNOWN and size.shape[0] != 1:
        return rules.wrong_size(context, "size", size, "[1]", 0, 1)
    if start.data != NULL and rules.at(rules.values(start), 0) < 0:
        return fail(context, INVALID, "start_negative", "start %z is negative",
                    rules.narrow(rules.at(rules.values(start), 0) if start.data != NULL else UNKNOWN))
    if size.data != NULL and rules.at(rules.values(size), 0) < 1:
        return fail(context, INVALID, "size_not_positive", "size %z must be at least 1",
                    rules.narrow(rules.at(rules.values(size), 0) if size.data != NULL else UNKNOWN))
    if start.data != NULL and size.data != NULL and (L != UNKNOWN) and (rules.at(rules.values(start), 0) + rules.at(rules.values(size), 0) > L):
        return fail(context, INVALID, "out_of_bounds",
                    "start %z plus size %z reaches past the %z entries",
                    rules.narrow(rules.at(rules.values(start), 0) if start.data != NULL else UNKNOWN),
                    rules.narrow(rules.at(rules.values(size), 0) if size.data != NULL else UNKNOWN),
                    rules.narrow(L))
    if not rules.is_countable(size):
        rules.forget_rank(&node.outputs[0])
    for _index1 in range(rules.size(size) if rules.is_countable(size) else 0):
        rules.add_axis(&node.outputs[0], rules.at(rules.values(size), _index1), size.data != NULL)
    rules.memset(args, 0, sizeof(PerAxisArgs))
    _count2 = 0
    for _index3 in range(rules.size(start) if rules.is_countable(start) else 0):
        rules.append(args.values, 32, &_count2, rules.at(rules.values(start), _index3))
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_add_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *input2 = &node.inputs[1]
    cdef rules.wide L
    if input1.rank != 1:
        return rules.wrong_rank(context, "input1", input1, "[L]")
    L = input1.shape[0]
    if input2.rank != 1:
        return rules.wrong_rank(context, "input2", input2, "[L]")
    if not rules.agree(&L, input2.shape[0]):
        return rules.wrong_size(context, "input2", input2, "[L]", 0, L)
    if not rules.broadcast(node, 2, context):
        return INVALID
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_sub_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *input2 = &node.inputs[1]
    cdef rules.wide L
    if input1.rank != 1:
        return rules.wrong_rank(context, "input1", input1, "[L]")
    L = input1.shape[0]
    if input2.rank != 1:
        return rules.wrong_rank(context, "input2", input2, "[L]")
    if not rules.agree(&L, input2.shape[0]):
        return rules.wrong_size(context, "input2", input2, "[L]", 0, L)
    if not rules.broadcast(node, 2, context):
        return INVALID
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_mul_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *input2 = &node.inputs[1]
    cdef rules.wide L
    if input1.rank != 1:
        return rules.wrong_rank(context, "input1", input1, "[L]")
    L = input1.shape[0]
    if input2.rank != 1:
        return rules.wrong_rank(context, "input2", input2, "[L]")
    if not rules.agree(&L, input2.shape[0]):
        return rules.wrong_size(context, "input2", input2, "[L]", 0, L)
    if not rules.broadcast(node, 2, context):
        return INVALID
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_div_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *input2 = &node.inputs[1]
    cdef rules.wide L
    if input1.rank != 1:
        return rules.wrong_rank(context, "input1", input1, "[L]")
    L = input1.shape[0]
    if input2.rank != 1:
        return rules.wrong_rank(context, "input2", input2, "[L]")
    if not rules.agree(&L, input2.shape[0]):
        return rules.wrong_size(context, "input2", input2, "[L]", 0, L)
    if not rules.broadcast(node, 2, context):
        return INVALID
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_div_ceil_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *input2 = &node.inputs[1]
    cdef rules.wide L
    if input1.rank != 1:
        return rules.wrong_rank(context, "input1", input1, "[L]")
    L = input1.shape[0]
    if input2.rank != 1:
        return rules.wrong_rank(context, "input2", input2, "[L]")
    if not rules.agree(&L, input2.shape[0]):
        return rules.wrong_size(context, "input2", input2, "[L]", 0, L)
    if not rules.broadcast(node, 2, context):
        return INVALID
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_div_floor_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *input2 = &node.inputs[1]
    cdef rules.wide L
    if input1.rank != 1:
        return rules.wrong_rank(context, "input1", input1, "[L]")
    L = input1.shape[0]
    if input2.rank != 1:
        return rules.wrong_rank(context, "input2", input2, "[L]")
    if not rules.agree(&L, input2.shape[0]):
        return rules.wrong_size(context, "input2", input2, "[L]", 0, L)
    if not rules.broadcast(node, 2, context):
        return INVALID
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_mod_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *input2 = &node.inputs[1]
    cdef rules.wide L
    if input1.rank != 1:
        return rules.wrong_rank(context, "input1", input1, "[L]")
    L = input1.shape[0]
    if input2.rank != 1:
        return rules.wrong_rank(context, "input2", input2, "[L]")
    if not rules.agree(&L, input2.shape[0]):
        return rules.wrong_size(context, "input2", input2, "[L]", 0, L)
    if not rules.broadcast(node, 2, context):
        return INVALID
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_max_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *input2 = &node.inputs[1]
    cdef rules.wide L
    if input1.rank != 1:
        return rules.wrong_rank(context, "input1", input1, "[L]")
    L = input1.shape[0]
    if input2.rank != 1:
        return rules.wrong_rank(context, "input2", input2, "[L]")
    if not rules.agree(&L, input2.shape[0]):
        return rules.wrong_size(context, "input2", input2, "[L]", 0, L)
    if not rules.broadcast(node, 2, context):
        return INVALID
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_min_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *input2 = &node.inputs[1]
    cdef rules.wide L
    if input1.rank != 1:
        return rules.wrong_rank(context, "input1", input1, "[L]")
    L = input1.shape[0]
    if input2.rank != 1:
        return rules.wrong_rank(context, "input2", input2, "[L]")
    if not rules.agree(&L, input2.shape[0]):
        return rules.wrong_size(context, "input2", input2, "[L]", 0, L)
    if not rules.broadcast(node, 2, context):
        return INVALID
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_exp2_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef rules.wide L
    if input.rank != 1:
        return rules.wrong_rank(context, "input", input, "[L]")
    L = input.shape[0]
    if not rules.broadcast(node, 1, context):
        return INVALID
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    if context.level != NULL and input.data != NULL and (rules.max_of(rules.values(input)) + 1 > context.level.MAX_LOG2_SIZE):
        return rules.above_level(context, "max(input) + 1", rules.max_of(rules.values(input)) + 1,
                                 "MAX_LOG2_SIZE", context.level.MAX_LOG2_SIZE)
    return VALID


cdef Status check_log2_ceil_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef rules.wide L
    if input.rank != 1:
        return rules.wrong_rank(context, "input", input, "[L]")
    L = input.shape[0]
    if not rules.broadcast(node, 1, context):
        return INVALID
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_log2_floor_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef rules.wide L
    if input.rank != 1:
        return rules.wrong_rank(context, "input", input, "[L]")
    L = input.shape[0]
    if not rules.broadcast(node, 1, context):
        return INVALID
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_assert_equal_shape(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input1 = &node.inputs[0]
    cdef const Tensor *input2 = &node.inputs[1]
    cdef bint allow_broadcast = node.attributes[0].integer
    cdef rules.wide L, _index2
    cdef bint _any1
    if input1.rank != 1:
        return rules.wrong_rank(context, "input1", input1, "[L]")
    L = input1.shape[0]
    if input2.rank != 1:
        return rules.wrong_rank(context, "input2", input2, "[L]")
    if not rules.agree(&L, input2.shape[0]):
        return rules.wrong_size(context, "input2", input2, "[L]", 0, L)
    _any1 = False
    for _index2 in range(L if L != UNKNOWN else 0):
        _any1 = _any1 or (input1.data != NULL and input2.data != NULL and (rules.at(rules.values(input1), _index2) != rules.at(rules.values(input2), _index2)) and (not allow_broadcast or (input1.data != NULL and (not 1 == rules.at(rules.values(input1), _index2)) and (input2.data != NULL) and (not 1 == rules.at(rules.values(input2), _index2)))))
    if _any1:
        return fail(context, INVALID, "shapes_differ", "shapes %V and %V differ", input1, input2)
    if context.level != NULL and L != UNKNOWN and (L > context.level.MAX_SHAPE_LEN):
        return rules.above_level(context, "L", L, "MAX_SHAPE_LEN", context.level.MAX_SHAPE_LEN)
    return VALID


cdef Status check_cast_from_block_scaled(Node *node, Context *context) noexcept nogil:
    cdef int Out = node.row.types[1]
    cdef bint regroups = node.attributes[1].integer
    cdef int block_size = node.attributes[0].integer
    cdef const Tensor *input_data = &node.inputs[0]
    cdef const Tensor *input_scale = &node.inputs[1]
    cdef bint _any1
    cdef rules.wide _index2, _index3
    if rules.is_block(Out) and (not regroups):
        return fail(context, INVALID, "result_is_scaled", "the result cannot be %T", <int64_t>Out)
    if block_size != BlockSize_BLOCK_SIZE_32:
        return fail(context, INVALID, "wrong_block_size", "block_size must be BLOCK_SIZE_32")
    if rules.rank(input_data) == 0 or (rules.at(rules.shape(input_data), -1) != UNKNOWN and rules.modulo(rules.at(rules.shape(input_data), -1), 32) != 0):
        return fail(context, INVALID, "partial_block",
                    "input_data has shape %Z, but its last size must be a multiple of 32",
                    rules.shape(input_data))
    _any1 = False
    for _index2 in range(rules.rank(input_data)):
        _any1 = _any1 or (rules.at(rules.shape(input_data), _index2) != UNKNOWN and rules.at(rules.shape(input_scale), _index2) != UNKNOWN and (rules.at(rules.shape(input_data), _index2) != rules.at(rules.shape(input_scale), _index2) * (32 if _index2 == rules.rank(input_data) - 1 else 1)))
    if rules.rank(input_scale) != rules.rank(input_data) or _any1:
        return fail(context, INVALID, "scales_mismatch",
                    "input_scale %Z needs one value for each block of %Z",
                    rules.shape(input_scale), rules.shape(input_data))
    for _index3 in range(rules.length(rules.shape(input_data))):
        rules.add_axis(&node.outputs[0], rules.at(rules.shape(input_data), _index3), rules.at(rules.shape(input_data), _index3) != UNKNOWN)
    return VALID


cdef Status check_cast_to_block_scaled(Node *node, Context *context) noexcept nogil:
    cdef int In = node.row.types[0]
    cdef bint regroups = node.attributes[1].integer
    cdef int block_size = node.attributes[0].integer
    cdef const Tensor *input_data = &node.inputs[0]
    cdef rules.wide _index1, _index2
    if rules.is_block(In) and (not regroups):
        return fail(context, INVALID, "input_is_scaled", "input_data cannot be %T", <int64_t>In)
    if block_size != BlockSize_BLOCK_SIZE_32:
        return fail(context, INVALID, "wrong_block_size", "block_size must be BLOCK_SIZE_32")
    if rules.rank(input_data) == 0 or (rules.at(rules.shape(input_data), -1) != UNKNOWN and rules.modulo(rules.at(rules.shape(input_data), -1), 32) != 0):
        return fail(context, INVALID, "partial_block",
                    "input_data has shape %Z, but its last size must be a multiple of 32",
                    rules.shape(input_data))
    for _index1 in range(rules.length(rules.shape(input_data))):
        rules.add_axis(&node.outputs[0], rules.at(rules.shape(input_data), _index1), rules.at(rules.shape(input_data), _index1) != UNKNOWN)
    for _index2 in range(rules.rank(input_data)):
        rules.add_axis(&node.outputs[1], rules.floor_divide(rules.at(rules.shape(input_data), _index2), 32 if _index2 == rules.rank(input_data) - 1 else 1), rules.at(rules.shape(input_data), _index2) != UNKNOWN)
    return VALID


cdef Status check_conv2d_block_scaled(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input_data = &node.inputs[0]
    cdef const Tensor *input_scale = &node.inputs[1]
    cdef const Tensor *weight_data = &node.inputs[2]
    cdef const Tensor *weight_scale = &node.inputs[3]
    cdef const Tensor *bias = &node.inputs[4]
    cdef const Tensor *pad = &node.inputs[5]
    cdef const Tensor *stride = &node.inputs[6]
    cdef const Tensor *dilation = &node.inputs[7]
    cdef int block_size = node.attributes[0].integer
    cdef ConvArgs *args = <ConvArgs *>node.args
    cdef rules.wide N, IH, IW, IC, BLOCKS, OC, KH, KW
    cdef rules.wide BC, span_y, span_x, OH, OW
    if input_data.rank != 4:
        return rules.wrong_rank(context, "input_data", input_data, "[N, IH, IW, IC]")
    N = input_data.shape[0]
    IH = input_data.shape[1]
    IW = input_data.shape[2]
    IC = input_data.shape[3]
    if input_scale.rank != 4:
        return rules.wrong_rank(context, "input_scale", input_scale, "[N, IH, IW, BLOCKS]")
    if not rules.agree(&N, input_scale.shape[0]):
        return rules.wrong_size(context, "input_scale", input_scale, "[N, IH, IW, BLOCKS]", 0, N)
    if not rules.agree(&IH, input_scale.shape[1]):
        return rules.wrong_size(context, "input_scale", input_scale, "[N, IH, IW, BLOCKS]", 1, IH)
    if not rules.agree(&IW, input_scale.shape[2]):
        return rules.wrong_size(context, "input_scale", input_scale, "[N, IH, IW, BLOCKS]", 2, IW)
    BLOCKS = input_scale.shape[3]
    if weight_data.rank != 4:
        return rules.wrong_rank(context, "weight_data", weight_data, "[OC, KH, KW, IC]")
    OC = weight_data.shape[0]
    KH = weight_data.shape[1]
    KW = weight_data.shape[2]
    if not rules.agree(&IC, weight_data.shape[3]):
        rules.wrong_size(context, "weight_data", weight_data, "[OC, KH, KW, IC]", 3, IC)
        return rules.advise_channels_last(context, node, weight_data.shape[3])
    if weight_scale.rank != 4:
        return rules.wrong_rank(context, "weight_scale", weight_scale, "[OC, KH, KW, BLOCKS]")
    if not rules.agree(&OC, weight_scale.shape[0]):
        return rules.wrong_size(context, "weight_scale", weight_scale, "[OC, KH, KW, BLOCKS]", 0, OC)
    if not rules.agree(&KH, weight_scale.shape[1]):
        return rules.wrong_size(context, "weight_scale", weight_scale, "[OC, KH, KW, BLOCKS]", 1, KH)
    if not rules.agree(&KW, weight_scale.shape[2]):
        return rules.wrong_size(context, "weight_scale", weight_scale, "[OC, KH, KW, BLOCKS]", 2, KW)
    if not rules.agree(&BLOCKS, weight_scale.shape[3]):
        return rules.wrong_size(context, "weight_scale", weight_scale, "[OC, KH, KW, BLOCKS]", 3, BLOCKS)
    if bias.rank != 1:
        return rules.wrong_rank(context, "bias", bias, "[BC]")
    BC = bias.shape[0]
    if pad.rank != 1:
        return rules.wrong_rank(context, "pad", pad, "[4]")
    if pad.shape[0] != UNKNOWN and pad.shape[0] != 4:
        return rules.wrong_size(context, "pad", pad, "[4]", 0, 4)
    if stride.rank != 1:
        return rules.wrong_rank(context, "stride", stride, "[2]")
    if stride.shape[0] != UNKNOWN and stride.shape[0] != 2:
        return rules.wrong_size(context, "stride", stride, "[2]", 0, 2)
    if dilation.rank != 1:
        return rules.wrong_rank(context, "dilation", dilation, "[2]")
    if dilation.shape[0] != UNKNOWN and dilation.shape[0] != 2:
        return rules.wrong_size(context, "dilation", dilation, "[2]", 0, 2)
    if block_size != BlockSize_BLOCK_SIZE_32:
        return fail(context, INVALID, "wrong_block_size", "block_size must be BLOCK_SIZE_32")
    if IC != UNKNOWN and BLOCKS != UNKNOWN and (IC != 32 * BLOCKS):
        return fail(context, INVALID, "scales_mismatch",
                    "the %z channels must be 32 for each of the %z scales", rules.narrow(IC),
                    rules.narrow(BLOCKS))
    if BC != UNKNOWN and OC != UNKNOWN and (BC != OC) and (BC != 1):
        return fail(context, INVALID, "bias_length", "bias has %z values, expected 1 or %z",
                    rules.narrow(BC), rules.narrow(OC))
    if pad.data != NULL and rules.min_of(rules.values(pad)) < 0:
        return fail(context, INVALID, "pad_negative", "pad %V has a negative entry", pad)
    if stride.data != NULL and rules.min_of(rules.values(stride)) < 1:
        return fail(context, INVALID, "stride_too_small", "stride %V must be at least 1", stride)
    if dilation.data != NULL and rules.min_of(rules.values(dilation)) < 1:
        return fail(context, INVALID, "dilation_too_small", "dilation %V must be at least 1",
                    dilation)
    span_y = IH - 1 + rules.at(rules.values(pad), 0) + rules.at(rules.values(pad), 1) - (KH - 1) * rules.at(rules.values(dilation), 0)
    span_x = IW - 1 + rules.at(rules.values(pad), 2) + rules.at(rules.values(pad), 3) - (KW - 1) * rules.at(rules.values(dilation), 1)
    if IH != UNKNOWN and pad.data != NULL and (KH != UNKNOWN) and (dilation.data != NULL) and (span_y < 0) or (IW != UNKNOWN and pad.data != NULL and (KW != UNKNOWN) and (dilation.data != NULL) and (span_x < 0)):
        return fail(context, INVALID, "kernel_too_large",
                    "the kernel is larger than the input %Z with pad %V", rules.shape(input_data),
                    pad)
    if IH != UNKNOWN and pad.data != NULL and (KH != UNKNOWN) and (dilation.data != NULL) and (stride.data != NULL) and (rules.modulo(span_y, rules.at(rules.values(stride), 0)) != 0) or (IW != UNKNOWN and pad.data != NULL and (KW != UNKNOWN) and (dilation.data != NULL) and (stride.data != NULL) and (rules.modulo(span_x, rules.at(rules.values(stride), 1)) != 0)):
        return fail(context, INVALID, "stride_inexact",
                    "stride %V must divide the distance that the kernel moves, [%z, %z]; change pad or slice the input",
                    stride,
                    rules.narrow(span_y if IH != UNKNOWN and pad.data != NULL and (KH != UNKNOWN) and (dilation.data != NULL) else UNKNOWN),
                    rules.narrow(span_x if IW != UNKNOWN and pad.data != NULL and (KW != UNKNOWN) and (dilation.data != NULL) else UNKNOWN))
    OH = rules.floor_divide(span_y, rules.at(rules.values(stride), 0)) + 1
    OW = rules.floor_divide(span_x, rules.at(rules.values(stride), 1)) + 1
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], OH, IH != UNKNOWN and pad.data != NULL and (KH != UNKNOWN) and (dilation.data != NULL) and (stride.data != NULL))
    rules.add_axis(&node.outputs[0], OW, IW != UNKNOWN and pad.data != NULL and (KW != UNKNOWN) and (dilation.data != NULL) and (stride.data != NULL))
    rules.add_axis(&node.outputs[0], OC, OC != UNKNOWN)
    rules.memset(args, 0, sizeof(ConvArgs))
    args.batch = N
    args.in_channels = IC
    args.out_channels = OC
    args.input[0] = 1
    args.input[1] = IH
    args.input[2] = IW
    args.output[0] = 1
    args.output[1] = OH
    args.output[2] = OW
    args.kernel[0] = 1
    args.kernel[1] = KH
    args.kernel[2] = KW
    args.stride[0] = 1
    args.stride[1] = rules.at(rules.values(stride), 0)
    args.stride[2] = rules.at(rules.values(stride), 1)
    args.dilation[0] = 1
    args.dilation[1] = rules.at(rules.values(dilation), 0)
    args.dilation[2] = rules.at(rules.values(dilation), 1)
    args.pad[0] = 0
    args.pad[1] = rules.at(rules.values(pad), 0)
    args.pad[2] = rules.at(rules.values(pad), 2)
    args.local_bound = True
    if context.level != NULL and dilation.data != NULL and (KH != UNKNOWN) and (rules.at(rules.values(dilation), 0) * KH > context.level.MAX_KERNEL):
        return rules.above_level(context, "dilation.y * KH",
                                 rules.at(rules.values(dilation), 0) * KH, "MAX_KERNEL",
                                 context.level.MAX_KERNEL)
    if context.level != NULL and dilation.data != NULL and (KW != UNKNOWN) and (rules.at(rules.values(dilation), 1) * KW > context.level.MAX_KERNEL):
        return rules.above_level(context, "dilation.x * KW",
                                 rules.at(rules.values(dilation), 1) * KW, "MAX_KERNEL",
                                 context.level.MAX_KERNEL)
    if context.level != NULL and pad.data != NULL and (rules.max_of(rules.values(pad)) > context.level.MAX_KERNEL):
        return rules.above_level(context, "max(pad)", rules.max_of(rules.values(pad)),
                                 "MAX_KERNEL", context.level.MAX_KERNEL)
    if context.level != NULL and stride.data != NULL and (rules.max_of(rules.values(stride)) > context.level.MAX_STRIDE):
        return rules.above_level(context, "max(stride)", rules.max_of(rules.values(stride)),
                                 "MAX_STRIDE", context.level.MAX_STRIDE)
    return VALID


cdef Status check_matmul_t_block_scaled(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *A_data = &node.inputs[0]
    cdef const Tensor *A_scale = &node.inputs[1]
    cdef const Tensor *B_data = &node.inputs[2]
    cdef const Tensor *B_scale = &node.inputs[3]
    cdef int block_size = node.attributes[0].integer
    cdef MatmulArgs *args = <MatmulArgs *>node.args
    cdef rules.wide N, H, C, BLOCKS, D, W
    if A_data.rank != 3:
        return rules.wrong_rank(context, "A_data", A_data, "[N, H, C]")
    N = A_data.shape[0]
    H = A_data.shape[1]
    C = A_data.shape[2]
    if A_scale.rank != 3:
        return rules.wrong_rank(context, "A_scale", A_scale, "[N, H, BLOCKS]")
    if not rules.agree(&N, A_scale.shape[0]):
        return rules.wrong_size(context, "A_scale", A_scale, "[N, H, BLOCKS]", 0, N)
    if not rules.agree(&H, A_scale.shape[1]):
        return rules.wrong_size(context, "A_scale", A_scale, "[N, H, BLOCKS]", 1, H)
    BLOCKS = A_scale.shape[2]
    if B_data.rank != 3:
        return rules.wrong_rank(context, "B_data", B_data, "[D, W, C]")
    D = B_data.shape[0]
    W = B_data.shape[1]
    if not rules.agree(&C, B_data.shape[2]):
        return rules.wrong_size(context, "B_data", B_data, "[D, W, C]", 2, C)
    if B_scale.rank != 3:
        return rules.wrong_rank(context, "B_scale", B_scale, "[D, W, BLOCKS]")
    if not rules.agree(&D, B_scale.shape[0]):
        return rules.wrong_size(context, "B_scale", B_scale, "[D, W, BLOCKS]", 0, D)
    if not rules.agree(&W, B_scale.shape[1]):
        return rules.wrong_size(context, "B_scale", B_scale, "[D, W, BLOCKS]", 1, W)
    if not rules.agree(&BLOCKS, B_scale.shape[2]):
        return rules.wrong_size(context, "B_scale", B_scale, "[D, W, BLOCKS]", 2, BLOCKS)
    if block_size != BlockSize_BLOCK_SIZE_32:
        return fail(context, INVALID, "wrong_block_size", "block_size must be BLOCK_SIZE_32")
    if C != UNKNOWN and BLOCKS != UNKNOWN and (C != 32 * BLOCKS):
        return fail(context, INVALID, "scales_mismatch",
                    "a row's %z values must be 32 for each of its %z scales", rules.narrow(C),
                    rules.narrow(BLOCKS))
    if D != UNKNOWN and N != UNKNOWN and (D != N) and (D != 1):
        return fail(context, INVALID, "batch_mismatch", "B has %z matrices, expected 1 or %z",
                    rules.narrow(D), rules.narrow(N))
    rules.add_axis(&node.outputs[0], N, N != UNKNOWN)
    rules.add_axis(&node.outputs[0], H, H != UNKNOWN)
    rules.add_axis(&node.outputs[0], W, W != UNKNOWN)
    rules.memset(args, 0, sizeof(MatmulArgs))
    args.batch = N
    args.a_batch = N
    args.b_batch = D
    args.rows = H
    args.depth = C
    args.columns = W
    args.transposed = True
    return VALID


cdef const OpInfo *op_info(int position) noexcept nogil:
    return &OPS[position]


cdef void register(int position, PrepareFn check, RunFn plain, PrepareFn tuned) noexcept:
    OPS[position].check = check
    OPS[position].plain = plain
    OPS[position].tuned = tuned
    attach_loops(&OPS[position], backend())


register(OP_ARGMAX, check_argmax, run_fold, prepare_fold)
register(OP_ARGMIN, check_argmin, run_fold, prepare_fold)
register(OP_AVG_POOL2D, check_avg_pool2d, run_avg_pool, prepare_avg_pool)
register(OP_AVG_POOL2D_ADAPTIVE, check_avg_pool2d_adaptive, run_avg_pool, prepare_avg_pool)
register(OP_CONV2D, check_conv2d, run_conv, prepare_conv)
register(OP_CONV3D, check_conv3d, run_conv, prepare_conv)
register(OP_DEPTHWISE_CONV2D, check_depthwise_conv2d, run_depthwise_conv, prepare_depthwise_conv)
register(OP_TRANSPOSE_CONV2D, check_transpose_conv2d, run_transpose_conv, prepare_transpose_conv)
register(OP_FULLY_CONNECTED, check_fully_connected, run_conv, prepare_conv)
register(OP_FFT2D, check_fft2d, run_fft, prepare_fft)
register(OP_RFFT2D, check_rfft2d, run_rfft, prepare_rfft)
register(OP_MATMUL, check_matmul, run_matmul, prepare_matmul)
register(OP_MATMUL_T, check_matmul_t, run_matmul, prepare_matmul)
register(OP_MAX_POOL2D, check_max_pool2d, run_max_pool, prepare_max_pool)
register(OP_MAX_POOL2D_ADAPTIVE, check_max_pool2d_adaptive, run_max_pool, prepare_max_pool)
register(OP_CLAMP, check_clamp, run_elementwise, prepare_elementwise)
register(OP_ERF, check_erf, run_elementwise, prepare_elementwise)
register(OP_SIGMOID, check_sigmoid, run_elementwise, prepare_elementwise)
register(OP_TANH, check_tanh, run_elementwise, prepare_elementwise)
register(OP_ADD, check_add, run_elementwise, prepare_elementwise)
register(OP_ARITHMETIC_RIGHT_SHIFT, check_arithmetic_right_shift, run_elementwise, prepare_elementwise)
register(OP_BITWISE_AND, check_bitwise_and, run_elementwise, prepare_elementwise)
register(OP_BITWISE_OR, check_bitwise_or, run_elementwise, prepare_elementwise)
register(OP_BITWISE_XOR, check_bitwise_xor, run_elementwise, prepare_elementwise)
register(OP_INTDIV, check_intdiv, run_elementwise, prepare_elementwise)
register(OP_LOGICAL_AND, check_logical_and, run_elementwise, prepare_elementwise)
register(OP_LOGICAL_LEFT_SHIFT, check_logical_left_shift, run_elementwise, prepare_elementwise)
register(OP_LOGICAL_RIGHT_SHIFT, check_logical_right_shift, run_elementwise, prepare_elementwise)
register(OP_LOGICAL_OR, check_logical_or, run_elementwise, prepare_elementwise)
register(OP_LOGICAL_XOR, check_logical_xor, run_elementwise, prepare_elementwise)
register(OP_MAXIMUM, check_maximum, run_elementwise, prepare_elementwise)
register(OP_MINIMUM, check_minimum, run_elementwise, prepare_elementwise)
register(OP_MUL, check_mul, run_elementwise, prepare_elementwise)
register(OP_POW, check_pow, run_elementwise, prepare_elementwise)
register(OP_SUB, check_sub, run_elementwise, prepare_elementwise)
register(OP_TABLE, check_table, run_table, prepare_table)
register(OP_SELECT, check_select, run_elementwise, prepare_elementwise)
register(OP_EQUAL, check_equal, run_elementwise, prepare_elementwise)
register(OP_GREATER, check_greater, run_elementwise, prepare_elementwise)
register(OP_GREATER_EQUAL, check_greater_equal, run_elementwise, prepare_elementwise)
register(OP_ABS, check_abs, run_elementwise, prepare_elementwise)
register(OP_BITWISE_NOT, check_bitwise_not, run_elementwise, prepare_elementwise)
register(OP_CEIL, check_ceil, run_elementwise, prepare_elementwise)
register(OP_CLZ, check_clz, run_elementwise, prepare_elementwise)
register(OP_COS, check_cos, run_elementwise, prepare_elementwise)
register(OP_EXP, check_exp, run_elementwise, prepare_elementwise)
register(OP_FLOOR, check_floor, run_elementwise, prepare_elementwise)
register(OP_LOG, check_log, run_elementwise, prepare_elementwise)
register(OP_LOGICAL_NOT, check_logical_not, run_elementwise, prepare_elementwise)
register(OP_NEGATE, check_negate, run_elementwise, prepare_elementwise)
register(OP_RECIPROCAL, check_reciprocal, run_elementwise, prepare_elementwise)
register(OP_RSQRT, check_rsqrt, run_elementwise, prepare_elementwise)
register(OP_SIN, check_sin, run_elementwise, prepare_elementwise)
register(OP_REDUCE_ALL, check_reduce_all, run_fold, prepare_fold)
register(OP_REDUCE_ANY, check_reduce_any, run_fold, prepare_fold)
register(OP_REDUCE_MAX, check_reduce_max, run_fold, prepare_fold)
register(OP_REDUCE_MIN, check_reduce_min, run_fold, prepare_fold)
register(OP_REDUCE_PRODUCT, check_reduce_product, run_fold, prepare_fold)
register(OP_REDUCE_SUM, check_reduce_sum, run_fold, prepare_fold)
register(OP_CONCAT, check_concat, run_concat, prepare_concat)
register(OP_PAD, check_pad, run_pad, prepare_pad)
register(OP_RESHAPE, check_reshape, run_copy, NULL)
register(OP_REVERSE, check_reverse, run_reverse, prepare_reverse)
register(OP_SLICE, check_slice, run_slice, prepare_slice)
register(OP_TILE, check_tile, run_tile, prepare_tile)
register(OP_TRANSPOSE, check_transpose, run_transpose, prepare_transpose)
register(OP_GATHER, check_gather, run_gather, prepare_gather)
register(OP_ROW_GATHER, check_row_gather, run_gather, prepare_gather)
register(OP_SCATTER, check_scatter, run_scatter, prepare_scatter)
register(OP_RESIZE, check_resize, run_resize, prepare_resize)
register(OP_CAST, check_cast, run_elementwise, prepare_elementwise)
register(OP_RESCALE, check_rescale, run_rescale, prepare_rescale)
register(OP_IDENTITY, check_identity, run_copy, NULL)
register(OP_DIM, check_dim, run_fill, NULL)
register(OP_CONCAT_SHAPE, check_concat_shape, run_concat, prepare_concat)
register(OP_SLICE_SHAPE, check_slice_shape, run_slice, prepare_slice)
register(OP_ADD_SHAPE, check_add_shape, run_elementwise, prepare_elementwise)
register(OP_SUB_SHAPE, check_sub_shape, run_elementwise, prepare_elementwise)
register(OP_MUL_SHAPE, check_mul_shape, run_elementwise, prepare_elementwise)
register(OP_DIV_SHAPE, check_div_shape, run_elementwise, prepare_elementwise)
register(OP_DIV_CEIL_SHAPE, check_div_ceil_shape, run_elementwise, prepare_elementwise)
register(OP_DIV_FLOOR_SHAPE, check_div_floor_shape, run_elementwise, prepare_elementwise)
register(OP_MOD_SHAPE, check_mod_shape, run_elementwise, prepare_elementwise)
register(OP_MAX_SHAPE, check_max_shape, run_elementwise, prepare_elementwise)
register(OP_MIN_SHAPE, check_min_shape, run_elementwise, prepare_elementwise)
register(OP_EXP2_SHAPE, check_exp2_shape, run_elementwise, prepare_elementwise)
register(OP_LOG2_CEIL_SHAPE, check_log2_ceil_shape, run_elementwise, prepare_elementwise)
register(OP_LOG2_FLOOR_SHAPE, check_log2_floor_shape, run_elementwise, prepare_elementwise)
register(OP_ASSERT_EQUAL_SHAPE, check_assert_equal_shape, run_nothing, NULL)
register(OP_CAST_FROM_BLOCK_SCALED, check_cast_from_block_scaled, run_cast_of_parts, prepare_cast_of_parts)
register(OP_CAST_TO_BLOCK_SCALED, check_cast_to_block_scaled, run_cast_of_parts, prepare_cast_of_parts)
register(OP_CONV2D_BLOCK_SCALED, check_conv2d_block_scaled, run_conv_of_parts, prepare_conv_of_parts)
register(OP_MATMUL_T_BLOCK_SCALED, check_matmul_t_block_scaled, run_matmul_of_parts, prepare_matmul_of_parts)

DISPATCH = {
    Op[OPS[position].name.decode()]: make_entry(&OPS[position])
    for position in range(93)
}

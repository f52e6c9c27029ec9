# What each family of kernels finds in Node.args. The `kernel` key of an operator in api_spec.yaml
# fills the fields by name.

from libc.stdint cimport int64_t

# Inputs: input, weight, bias (of length 1 or out_channels), input_zp, weight_zp.
# Triples are depth, height and width. Weights are [out_channels, *kernel, in_channels], or
# [*kernel, out_channels] when depthwise.
ctypedef struct ConvArgs:
    int64_t batch, in_channels, out_channels
    int64_t input[3]
    int64_t output[3]
    int64_t kernel[3]
    int64_t stride[3]
    int64_t dilation[3]
    int64_t pad[3]  # before each axis; when transposed it is out_pad, and may be negative
    bint local_bound

# Inputs: A [..., rows, depth], B [..., depth, columns], A_zp, B_zp. The leading axes broadcast.
ctypedef struct MatmulArgs:
    int64_t batch, a_batch, b_batch  # the matrices in the output, in A and in B
    int64_t rows, depth, columns
    bint transposed  # B is [..., columns, depth]

# Inputs: an NHWC input; for averages also input_zp and output_zp. Pairs are height and width.
ctypedef struct PoolArgs:
    int64_t kernel[2]
    int64_t stride[2]
    int64_t pad[2]  # before each axis
    bint ignore_nan

# For every `fold`: a reduction, a scan or a sliding window. A window covers the axes from `axis`
# on, up to its first size of 0.
ctypedef struct FoldArgs:
    int64_t params[20]  # what its generated loops read: constants and attributes, and then flags
    int64_t flag0, flag1, flag2, flag3
    int64_t window[4]  # at most 3 axes; a fourth entry only lets the check see too many
    int64_t stride[3]
    int64_t dilation[3]
    int64_t before[3]  # the padding
    int64_t axis
    int64_t slides  # how many axes the window covers; 0 without a window
    bint scans, backward

# The fields of `kernel: reduce_sum` and the like, which name the spec's `folds`.
ctypedef struct ReduceArgs:
    int64_t axis
    bint ignore_nan
    bint last_nan  # an index reduction that propagates NaNs gives the last one, not the first

# Inputs: the real part and, for a complex transform, the imaginary part.
ctypedef struct FftArgs:
    bint inverse, local_bound

ctypedef struct AxisArgs:
    int64_t axis

# One value for each axis of the input: a slice's start, the padding before, or a permutation.
ctypedef struct PerAxisArgs:
    int64_t values[32]

# Inputs: values [N, K, C] and indices [N, W]. Each index selects `rows` consecutive rows.
ctypedef struct GatherArgs:
    int64_t rows

ctypedef struct ResizeArgs:
    int64_t numerator[2]
    int64_t denominator[2]
    int64_t offset[2]
    bint bilinear

# Inputs: input, multiplier (int32 if scale32, else int16; never negative), shift (2..62).
ctypedef struct RescaleArgs:
    int64_t input_zp, output_zp  # already zero- or sign-extended
    bint scale32, double_round, per_channel, input_unsigned, output_unsigned
    bint inexact  # Mode PRECISE then gives the least result allowed, and BOUNDS the greatest

# Every element of the integer output becomes `value`.
ctypedef struct FillArgs:
    int64_t value

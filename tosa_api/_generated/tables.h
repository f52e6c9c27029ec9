/* Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
 * The data of the dispatch table. registry.pyx adds the functions. */
#include "tosa_api/_generated/enums.h"
#include "tosa_api/core/micro/folds.h"
#include "tosa_api/core/types.h"

#define BIT(dtype) (UINT64_C(1) << (dtype))

extern const LoopFn ordinary_loops[], precise_loops[], bounds_loops[];
extern const LoopFn loops_portable[], loops_avx2[], loops_avx512[];
extern const PlainFoldFn plain_folds[];
extern const Fold folds_portable[], folds_avx2[], folds_avx512[];

static void attach_loops(OpInfo *info, const Backend *backend)
{
    info->tuned_loops = GENERATED_FOR(loops, backend);
    info->plain_folds = plain_folds;
    info->tuned_folds = GENERATED_FOR(folds, backend);
}

static const char *const ResizeMode_members[] = {"BILINEAR", "NEAREST"};
static const char *const NanPropagationMode_members[] = {"IGNORE", "PROPAGATE"};
static const char *const RoundingMode_members[] = {"DOUBLE_ROUND", "SINGLE_ROUND", "INEXACT_ROUND"};
static const char *const BlockSize_members[] = {"BLOCK_SIZE_32", "BLOCK_SIZE_1"};

static const OperandInfo argmax_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const OperandInfo argmax_outputs[] = {
    {"output", BIT(INT32) | BIT(INT64), 1, {0}, -1, -1, 0},
};
static const AttributeInfo argmax_attributes[] = {
    {"axis", INTEGER, -1, -1, false, 32, false},
    {"nan_mode", ENUM, -1, -1, false, 32, false, "NanPropagationMode", NanPropagationMode_members, 2},
    {"last_nan", BOOLEAN, -1, -1, false, 32, false},
};
static const TypeRow argmax_rows[] = {
    { {INT8, INT32}, 0, INT8_MAX, 0},
    { {FP8E4M3, INT32}, 2, INT8_MAX, 1},
    { {FP8E5M2, INT32}, 2, INT8_MAX, 2},
    { {FP16, INT32}, 0, INT8_MAX, 3},
    { {BF16, INT32}, 0, INT8_MAX, 4},
    { {FP32, INT32}, 0, INT8_MAX, 5},
    { {INT16, INT32}, 0, INT8_MAX, 6},
    { {INT8, INT64}, 3, INT8_MAX, 7},
    { {INT16, INT64}, 3, INT8_MAX, 8},
    { {INT32, INT64}, 3, INT8_MAX, 9},
    { {INT64, INT64}, 3, INT8_MAX, 10},
    { {FP8E4M3, INT64}, 3, INT8_MAX, 11},
    { {FP8E5M2, INT64}, 3, INT8_MAX, 12},
    { {FP16, INT64}, 3, INT8_MAX, 13},
    { {BF16, INT64}, 3, INT8_MAX, 14},
    { {FP32, INT64}, 3, INT8_MAX, 15},
};

static const OperandInfo argmin_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const OperandInfo argmin_outputs[] = {
    {"output", BIT(INT32) | BIT(INT64), 1, {0}, -1, -1, 0},
};
static const AttributeInfo argmin_attributes[] = {
    {"axis", INTEGER, -1, -1, false, 32, false},
    {"nan_mode", ENUM, -1, -1, false, 32, false, "NanPropagationMode", NanPropagationMode_members, 2},
};
static const TypeRow argmin_rows[] = {
    { {INT8, INT32}, 0, INT8_MAX, 0},
    { {FP8E4M3, INT32}, 2, INT8_MAX, 1},
    { {FP8E5M2, INT32}, 2, INT8_MAX, 2},
    { {FP16, INT32}, 0, INT8_MAX, 3},
    { {BF16, INT32}, 0, INT8_MAX, 4},
    { {FP32, INT32}, 0, INT8_MAX, 5},
    { {INT16, INT32}, 0, INT8_MAX, 6},
    { {INT8, INT64}, 3, INT8_MAX, 7},
    { {INT16, INT64}, 3, INT8_MAX, 8},
    { {INT32, INT64}, 3, INT8_MAX, 9},
    { {INT64, INT64}, 3, INT8_MAX, 10},
    { {FP8E4M3, INT64}, 3, INT8_MAX, 11},
    { {FP8E5M2, INT64}, 3, INT8_MAX, 12},
    { {FP16, INT64}, 3, INT8_MAX, 13},
    { {BF16, INT64}, 3, INT8_MAX, 14},
    { {FP32, INT64}, 3, INT8_MAX, 15},
};

static const OperandInfo avg_pool2d_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"input_zp", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
    {"output_zp", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo avg_pool2d_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const AttributeInfo avg_pool2d_attributes[] = {
    {"kernel", INTEGERS, -1, 2, false, 32, false},
    {"stride", INTEGERS, -1, 2, false, 32, false},
    {"pad", INTEGERS, -1, 4, false, 32, false},
    {"acc_type", TYPE, 1, -1, true, 32, false},
};
static const TypeRow avg_pool2d_rows[] = {
    { {INT8, INT32}, 0, INT8_MAX, -1},
    { {INT16, INT32}, 0, INT8_MAX, -1},
    { {FP16, FP32}, 0, INT8_MAX, -1},
    { {BF16, FP32}, 0, INT8_MAX, -1},
    { {FP32, FP32}, 0, INT8_MAX, -1},
    { {FP8E4M3, FP16}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP16}, 2, INT8_MAX, -1},
    { {FP16, FP16}, 0, INT8_MAX, -1},
};

static const OperandInfo avg_pool2d_adaptive_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"input_zp", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
    {"output_zp", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
    {"kernel", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
    {"stride", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
    {"pad", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo avg_pool2d_adaptive_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const AttributeInfo avg_pool2d_adaptive_attributes[] = {
    {"acc_type", TYPE, 1, -1, true, 32, false},
};
static const TypeRow avg_pool2d_adaptive_rows[] = {
    { {INT8, INT32}, 0, INT8_MAX, -1},
    { {INT16, INT32}, 0, INT8_MAX, -1},
    { {FP16, FP32}, 0, INT8_MAX, -1},
    { {BF16, FP32}, 0, INT8_MAX, -1},
    { {FP32, FP32}, 0, INT8_MAX, -1},
    { {FP8E4M3, FP16}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP16}, 2, INT8_MAX, -1},
    { {FP16, FP16}, 0, INT8_MAX, -1},
};

static const OperandInfo conv2d_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"weight", BIT(INT4) | BIT(INT8) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, EARLY},
    {"bias", BIT(INT32) | BIT(INT48) | BIT(FP16) | BIT(BF16) | BIT(FP32), 2, {0}, -1, -1, EARLY},
    {"input_zp", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
    {"weight_zp", BIT(INT4) | BIT(INT8) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo conv2d_outputs[] = {
    {"output", BIT(INT32) | BIT(INT48) | BIT(FP16) | BIT(BF16) | BIT(FP32), 2, {0}, -1, -1, 0},
};
static const AttributeInfo conv2d_attributes[] = {
    {"pad", INTEGERS, -1, 4, false, 32, false},
    {"stride", INTEGERS, -1, 2, false, 32, false},
    {"dilation", INTEGERS, -1, 2, false, 32, false},
    {"acc_type", TYPE, 3, -1, true, 32, false},
    {"local_bound", BOOLEAN, -1, -1, false, 32, false},
};
static const TypeRow conv2d_rows[] = {
    { {INT8, INT8, INT32, INT32}, 0, INT8_MAX, -1},
    { {INT8, INT4, INT32, INT32}, 0, INT8_MAX, -1},
    { {INT16, INT8, INT48, INT48}, 0, INT8_MAX, -1},
    { {FP32, FP32, FP32, FP32}, 0, INT8_MAX, -1},
    { {FP16, FP16, FP16, FP32}, 2, INT8_MAX, -1},
    { {FP16, FP16, FP16, FP16}, 0, INT8_MAX, -1},
    { {BF16, BF16, BF16, FP32}, 2, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, FP16, FP16}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP16, FP16}, 2, INT8_MAX, -1},
    { {FP16, FP16, FP32, FP32}, 0, 1, -1},
    { {BF16, BF16, FP32, FP32}, 0, 1, -1},
    { {FP8E4M3, FP8E4M3, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E4M3, BF16, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, BF16, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E5M2, BF16, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, BF16, BF16, BF16}, 3, INT8_MAX, -1},
    { {BF16, FP8E4M3, BF16, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E4M3, BF16, BF16}, 3, INT8_MAX, -1},
    { {BF16, FP8E5M2, BF16, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E5M2, BF16, BF16}, 3, INT8_MAX, -1},
    { {BF16, BF16, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, BF16, FP32, FP32}, 3, INT8_MAX, -1},
};

static const OperandInfo conv3d_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"weight", BIT(INT4) | BIT(INT8) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, EARLY},
    {"bias", BIT(INT32) | BIT(INT48) | BIT(FP16) | BIT(BF16) | BIT(FP32), 2, {0}, -1, -1, EARLY},
    {"input_zp", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
    {"weight_zp", BIT(INT4) | BIT(INT8) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo conv3d_outputs[] = {
    {"output", BIT(INT32) | BIT(INT48) | BIT(FP16) | BIT(BF16) | BIT(FP32), 2, {0}, -1, -1, 0},
};
static const AttributeInfo conv3d_attributes[] = {
    {"pad", INTEGERS, -1, 6, false, 32, false},
    {"stride", INTEGERS, -1, 3, false, 32, false},
    {"dilation", INTEGERS, -1, 3, false, 32, false},
    {"acc_type", TYPE, 3, -1, true, 32, false},
    {"local_bound", BOOLEAN, -1, -1, false, 32, false},
};
static const TypeRow conv3d_rows[] = {
    { {INT8, INT8, INT32, INT32}, 0, INT8_MAX, -1},
    { {INT8, INT4, INT32, INT32}, 0, INT8_MAX, -1},
    { {INT16, INT8, INT48, INT48}, 0, INT8_MAX, -1},
    { {FP32, FP32, FP32, FP32}, 0, INT8_MAX, -1},
    { {FP16, FP16, FP16, FP32}, 2, INT8_MAX, -1},
    { {FP16, FP16, FP16, FP16}, 0, INT8_MAX, -1},
    { {BF16, BF16, BF16, FP32}, 2, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, FP16, FP16}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP16, FP16}, 2, INT8_MAX, -1},
    { {FP16, FP16, FP32, FP32}, 0, 1, -1},
    { {BF16, BF16, FP32, FP32}, 0, 1, -1},
    { {FP8E4M3, FP8E4M3, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E4M3, BF16, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, BF16, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E5M2, BF16, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, BF16, BF16, BF16}, 3, INT8_MAX, -1},
    { {BF16, FP8E4M3, BF16, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E4M3, BF16, BF16}, 3, INT8_MAX, -1},
    { {BF16, FP8E5M2, BF16, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E5M2, BF16, BF16}, 3, INT8_MAX, -1},
    { {BF16, BF16, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, BF16, FP32, FP32}, 3, INT8_MAX, -1},
};

static const OperandInfo depthwise_conv2d_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"weight", BIT(INT4) | BIT(INT8) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, EARLY},
    {"bias", BIT(INT32) | BIT(INT48) | BIT(FP16) | BIT(BF16) | BIT(FP32), 2, {0}, -1, -1, EARLY},
    {"input_zp", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
    {"weight_zp", BIT(INT4) | BIT(INT8) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo depthwise_conv2d_outputs[] = {
    {"output", BIT(INT32) | BIT(INT48) | BIT(FP16) | BIT(BF16) | BIT(FP32), 2, {0}, -1, -1, 0},
};
static const AttributeInfo depthwise_conv2d_attributes[] = {
    {"pad", INTEGERS, -1, 4, false, 32, false},
    {"stride", INTEGERS, -1, 2, false, 32, false},
    {"dilation", INTEGERS, -1, 2, false, 32, false},
    {"acc_type", TYPE, 3, -1, true, 32, false},
    {"local_bound", BOOLEAN, -1, -1, false, 32, false},
};
static const TypeRow depthwise_conv2d_rows[] = {
    { {INT8, INT8, INT32, INT32}, 0, INT8_MAX, -1},
    { {INT8, INT4, INT32, INT32}, 0, INT8_MAX, -1},
    { {INT16, INT8, INT48, INT48}, 0, INT8_MAX, -1},
    { {FP32, FP32, FP32, FP32}, 0, INT8_MAX, -1},
    { {FP16, FP16, FP16, FP32}, 2, INT8_MAX, -1},
    { {FP16, FP16, FP16, FP16}, 0, INT8_MAX, -1},
    { {BF16, BF16, BF16, FP32}, 2, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, FP16, FP16}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP16, FP16}, 2, INT8_MAX, -1},
    { {FP16, FP16, FP32, FP32}, 0, 1, -1},
    { {BF16, BF16, FP32, FP32}, 0, 1, -1},
    { {FP8E4M3, FP8E4M3, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E4M3, BF16, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, BF16, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E5M2, BF16, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, BF16, BF16, BF16}, 3, INT8_MAX, -1},
    { {BF16, FP8E4M3, BF16, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E4M3, BF16, BF16}, 3, INT8_MAX, -1},
    { {BF16, FP8E5M2, BF16, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E5M2, BF16, BF16}, 3, INT8_MAX, -1},
    { {BF16, BF16, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, BF16, FP32, FP32}, 3, INT8_MAX, -1},
};

static const OperandInfo transpose_conv2d_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"weight", BIT(INT4) | BIT(INT8) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, EARLY},
    {"bias", BIT(INT32) | BIT(INT48) | BIT(FP16) | BIT(BF16) | BIT(FP32), 2, {0}, -1, -1, EARLY},
    {"input_zp", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
    {"weight_zp", BIT(INT4) | BIT(INT8) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo transpose_conv2d_outputs[] = {
    {"output", BIT(INT32) | BIT(INT48) | BIT(FP16) | BIT(BF16) | BIT(FP32), 2, {0}, -1, -1, 0},
};
static const AttributeInfo transpose_conv2d_attributes[] = {
    {"out_pad", INTEGERS, -1, 4, false, 32, false},
    {"stride", INTEGERS, -1, 2, false, 32, false},
    {"acc_type", TYPE, 3, -1, true, 32, false},
    {"local_bound", BOOLEAN, -1, -1, false, 32, false},
};
static const TypeRow transpose_conv2d_rows[] = {
    { {INT8, INT8, INT32, INT32}, 0, INT8_MAX, -1},
    { {INT8, INT4, INT32, INT32}, 0, INT8_MAX, -1},
    { {INT16, INT8, INT48, INT48}, 0, INT8_MAX, -1},
    { {FP32, FP32, FP32, FP32}, 0, INT8_MAX, -1},
    { {FP16, FP16, FP16, FP32}, 2, INT8_MAX, -1},
    { {FP16, FP16, FP16, FP16}, 0, INT8_MAX, -1},
    { {BF16, BF16, BF16, FP32}, 2, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, FP16, FP16}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP16, FP16}, 2, INT8_MAX, -1},
    { {FP16, FP16, FP32, FP32}, 0, 1, -1},
    { {BF16, BF16, FP32, FP32}, 0, 1, -1},
    { {FP8E4M3, FP8E4M3, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP16, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP16, FP16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E4M3, BF16, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, BF16, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E5M2, BF16, BF16, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, BF16, BF16, BF16}, 3, INT8_MAX, -1},
    { {BF16, FP8E4M3, BF16, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E4M3, BF16, BF16}, 3, INT8_MAX, -1},
    { {BF16, FP8E5M2, BF16, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E5M2, BF16, BF16}, 3, INT8_MAX, -1},
    { {BF16, BF16, BF16, BF16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP16, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, BF16, FP32, FP32}, 3, INT8_MAX, -1},
    { {BF16, FP32, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, FP8E4M3, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, FP8E5M2, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, FP16, FP32, FP32}, 3, INT8_MAX, -1},
    { {FP32, BF16, FP32, FP32}, 3, INT8_MAX, -1},
};

static const OperandInfo fully_connected_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"weight", BIT(INT4) | BIT(INT8) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, EARLY},
    {"bias", BIT(INT32) | BIT(INT48) | BIT(FP16) | BIT(FP32), 2, {0}, -1, -1, EARLY},
    {"input_zp", BIT(INT8) | BIT(INT16) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
    {"weight_zp", BIT(INT4) | BIT(INT8) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo fully_connected_outputs[] = {
    {"output", BIT(INT32) | BIT(INT48) | BIT(FP16) | BIT(FP32), 2, {0}, -1, -1, 0},
};
static const TypeRow fully_connected_rows[] = {
    { {INT8, INT8, INT32}, 0, INT8_MAX, -1},
    { {INT8, INT4, INT32}, 0, INT8_MAX, -1},
    { {INT16, INT8, INT48}, 0, INT8_MAX, -1},
    { {FP16, FP16, FP16}, 0, INT8_MAX, -1},
    { {FP16, FP16, FP32}, 0, INT8_MAX, -1},
    { {BF16, BF16, FP32}, 0, INT8_MAX, -1},
    { {FP32, FP32, FP32}, 0, INT8_MAX, -1},
};

static const OperandInfo fft2d_inputs[] = {
    {"input_real", BIT(FP32), 0, {0}, -1, -1, 0},
    {"input_imag", BIT(FP32), 0, {0}, -1, -1, 0},
};
static const OperandInfo fft2d_outputs[] = {
    {"output_real", BIT(FP32), 0, {0}, -1, -1, 0},
    {"output_imag", BIT(FP32), 0, {0}, -1, -1, 0},
};
static const AttributeInfo fft2d_attributes[] = {
    {"inverse", BOOLEAN, -1, -1, false, 32, false},
    {"local_bound", BOOLEAN, -1, -1, false, 32, false},
};
static const TypeRow fft2d_rows[] = {
    { {FP32}, 0, INT8_MAX, -1},
};

static const OperandInfo rfft2d_inputs[] = {
    {"input_real", BIT(FP32), 0, {0}, -1, -1, 0},
};
static const OperandInfo rfft2d_outputs[] = {
    {"output_real", BIT(FP32), 0, {0}, -1, -1, 0},
    {"output_imag", BIT(FP32), 0, {0}, -1, -1, 0},
};
static const AttributeInfo rfft2d_attributes[] = {
    {"local_bound", BOOLEAN, -1, -1, false, 32, false},
};
static const TypeRow rfft2d_rows[] = {
    { {FP32}, 0, INT8_MAX, -1},
};

static const OperandInfo matmul_inputs[] = {
    {"A", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"B", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, 0},
    {"A_zp", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
    {"B_zp", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo matmul_outputs[] = {
    {"output", BIT(INT32) | BIT(INT48) | BIT(FP16) | BIT(FP32), 2, {0}, -1, -1, 0},
};
static const TypeRow matmul_rows[] = {
    { {INT8, INT8, INT32}, 0, INT8_MAX, -1},
    { {INT16, INT16, INT48}, 0, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, FP16}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP16}, 2, INT8_MAX, -1},
    { {FP16, FP16, FP16}, 0, INT8_MAX, -1},
    { {FP16, FP16, FP32}, 0, INT8_MAX, -1},
    { {BF16, BF16, FP32}, 0, INT8_MAX, -1},
    { {FP32, FP32, FP32}, 0, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, FP32}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP16}, 3, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP16}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP32}, 3, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP32}, 3, INT8_MAX, -1},
};

static const OperandInfo matmul_t_inputs[] = {
    {"A", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"B", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, 0},
    {"A_zp", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
    {"B_zp", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo matmul_t_outputs[] = {
    {"output", BIT(INT32) | BIT(INT48) | BIT(FP16) | BIT(BF16) | BIT(FP32), 2, {0}, -1, -1, 0},
};
static const TypeRow matmul_t_rows[] = {
    { {INT8, INT8, INT32}, 0, INT8_MAX, -1},
    { {INT16, INT16, INT48}, 0, INT8_MAX, -1},
    { {FP16, FP16, FP16}, 0, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, FP32}, 2, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, FP32}, 2, INT8_MAX, -1},
    { {FP8E4M3, FP16, FP32}, 2, INT8_MAX, -1},
    { {FP8E4M3, BF16, FP32}, 2, INT8_MAX, -1},
    { {FP8E4M3, FP32, FP32}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, FP32}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, FP32}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP16, FP32}, 2, INT8_MAX, -1},
    { {FP8E5M2, BF16, FP32}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP32, FP32}, 2, INT8_MAX, -1},
    { {FP16, FP8E4M3, FP32}, 2, INT8_MAX, -1},
    { {FP16, FP8E5M2, FP32}, 2, INT8_MAX, -1},
    { {FP16, FP16, FP32}, 0, INT8_MAX, -1},
    { {FP16, BF16, FP32}, 0, INT8_MAX, -1},
    { {FP16, FP32, FP32}, 0, INT8_MAX, -1},
    { {BF16, FP8E4M3, FP32}, 2, INT8_MAX, -1},
    { {BF16, FP8E5M2, FP32}, 2, INT8_MAX, -1},
    { {BF16, FP16, FP32}, 0, INT8_MAX, -1},
    { {BF16, BF16, FP32}, 0, INT8_MAX, -1},
    { {BF16, FP32, FP32}, 0, INT8_MAX, -1},
    { {FP32, FP8E4M3, FP32}, 2, INT8_MAX, -1},
    { {FP32, FP8E5M2, FP32}, 2, INT8_MAX, -1},
    { {FP32, FP16, FP32}, 0, INT8_MAX, -1},
    { {FP32, BF16, FP32}, 0, INT8_MAX, -1},
    { {FP32, FP32, FP32}, 0, INT8_MAX, -1},
    { {FP8E4M3, FP8E4M3, BF16}, 2, INT8_MAX, -1},
    { {FP8E4M3, FP8E5M2, BF16}, 2, INT8_MAX, -1},
    { {FP8E4M3, FP16, BF16}, 2, INT8_MAX, -1},
    { {FP8E4M3, BF16, BF16}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP8E4M3, BF16}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP8E5M2, BF16}, 2, INT8_MAX, -1},
    { {FP8E5M2, FP16, BF16}, 2, INT8_MAX, -1},
    { {FP8E5M2, BF16, BF16}, 2, INT8_MAX, -1},
    { {BF16, FP8E4M3, BF16}, 2, INT8_MAX, -1},
    { {BF16, FP8E5M2, BF16}, 2, INT8_MAX, -1},
    { {BF16, FP16, BF16}, 0, INT8_MAX, -1},
    { {BF16, BF16, BF16}, 0, INT8_MAX, -1},
    { {FP16, FP8E4M3, BF16}, 2, INT8_MAX, -1},
    { {FP16, FP8E5M2, BF16}, 2, INT8_MAX, -1},
    { {FP16, BF16, BF16}, 0, INT8_MAX, -1},
};

static const OperandInfo max_pool2d_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const OperandInfo max_pool2d_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const AttributeInfo max_pool2d_attributes[] = {
    {"kernel", INTEGERS, -1, 2, false, 32, false},
    {"stride", INTEGERS, -1, 2, false, 32, false},
    {"pad", INTEGERS, -1, 4, false, 32, false},
    {"nan_mode", ENUM, -1, -1, false, 32, false, "NanPropagationMode", NanPropagationMode_members, 2},
};
static const TypeRow max_pool2d_rows[] = {
    { {INT8}, 0, INT8_MAX, -1},
    { {FP8E4M3}, 2, INT8_MAX, -1},
    { {FP8E5M2}, 2, INT8_MAX, -1},
    { {FP16}, 0, INT8_MAX, -1},
    { {BF16}, 0, INT8_MAX, -1},
    { {FP32}, 0, INT8_MAX, -1},
    { {INT16}, 0, INT8_MAX, -1},
};

static const OperandInfo max_pool2d_adaptive_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"kernel", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
    {"stride", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
    {"pad", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo max_pool2d_adaptive_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const AttributeInfo max_pool2d_adaptive_attributes[] = {
    {"nan_mode", ENUM, -1, -1, false, 32, false, "NanPropagationMode", NanPropagationMode_members, 2},
};
static const TypeRow max_pool2d_adaptive_rows[] = {
    { {INT8}, 0, INT8_MAX, -1},
    { {FP8E4M3}, 2, INT8_MAX, -1},
    { {FP8E5M2}, 2, INT8_MAX, -1},
    { {FP16}, 0, INT8_MAX, -1},
    { {BF16}, 0, INT8_MAX, -1},
    { {FP32}, 0, INT8_MAX, -1},
    { {INT16}, 0, INT8_MAX, -1},
};

static const OperandInfo clamp_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo clamp_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const AttributeInfo clamp_attributes[] = {
    {"min_val", ELEMENT, 0, -1, false, 32, false},
    {"max_val", ELEMENT, 0, -1, false, 32, false},
    {"nan_mode", ENUM, -1, -1, false, 32, false, "NanPropagationMode", NanPropagationMode_members, 2},
};
static const TypeRow clamp_rows[] = {
    { {INT8}, 0, INT8_MAX, 0},
    { {FP16}, 0, INT8_MAX, 1},
    { {BF16}, 0, INT8_MAX, 1},
    { {FP32}, 0, INT8_MAX, 1},
    { {INT16}, 0, INT8_MAX, 2},
};

static const OperandInfo erf_inputs[] = {
    {"input", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo erf_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow erf_rows[] = {
    { {FP16}, 0, INT8_MAX, 3},
    { {BF16}, 0, INT8_MAX, 3},
    { {FP32}, 0, INT8_MAX, 3},
};

static const OperandInfo sigmoid_inputs[] = {
    {"input", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo sigmoid_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow sigmoid_rows[] = {
    { {FP16}, 0, INT8_MAX, 4},
    { {BF16}, 0, INT8_MAX, 4},
    { {FP32}, 0, INT8_MAX, 4},
};

static const OperandInfo tanh_inputs[] = {
    {"input", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo tanh_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow tanh_rows[] = {
    { {FP16}, 0, INT8_MAX, 5},
    { {BF16}, 0, INT8_MAX, 5},
    { {FP32}, 0, INT8_MAX, 5},
};

static const OperandInfo add_inputs[] = {
    {"input1", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo add_outputs[] = {
    {"output", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow add_rows[] = {
    { {INT32}, 0, INT8_MAX, 6},
    { {INT64}, 3, INT8_MAX, 7},
    { {FP16}, 0, INT8_MAX, 8},
    { {BF16}, 0, INT8_MAX, 8},
    { {FP32}, 0, INT8_MAX, 8},
};
static const ElementRule add_element_rules[] = {
    {"overflow", "the sum overflows", 3},
};

static const OperandInfo arithmetic_right_shift_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo arithmetic_right_shift_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const AttributeInfo arithmetic_right_shift_attributes[] = {
    {"round", BOOLEAN, -1, -1, false, 32, false},
};
static const TypeRow arithmetic_right_shift_rows[] = {
    { {INT8}, 0, INT8_MAX, 9},
    { {INT16}, 0, INT8_MAX, 10},
    { {INT32}, 0, INT8_MAX, 11},
    { {INT64}, 3, INT8_MAX, 12},
};
static const ElementRule arithmetic_right_shift_element_rules[] = {
    {"shift_out_of_range", "the count is negative or not below the type's width", 2},
};

static const OperandInfo bitwise_and_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo bitwise_and_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const TypeRow bitwise_and_rows[] = {
    { {INT8}, 0, INT8_MAX, 13},
    { {INT16}, 0, INT8_MAX, 14},
    { {INT32}, 0, INT8_MAX, 15},
    { {INT64}, 3, INT8_MAX, 16},
};

static const OperandInfo bitwise_or_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo bitwise_or_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const TypeRow bitwise_or_rows[] = {
    { {INT8}, 0, INT8_MAX, 17},
    { {INT16}, 0, INT8_MAX, 18},
    { {INT32}, 0, INT8_MAX, 19},
    { {INT64}, 3, INT8_MAX, 20},
};

static const OperandInfo bitwise_xor_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo bitwise_xor_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const TypeRow bitwise_xor_rows[] = {
    { {INT8}, 0, INT8_MAX, 21},
    { {INT16}, 0, INT8_MAX, 22},
    { {INT32}, 0, INT8_MAX, 23},
    { {INT64}, 3, INT8_MAX, 24},
};

static const OperandInfo intdiv_inputs[] = {
    {"input1", BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo intdiv_outputs[] = {
    {"output", BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const TypeRow intdiv_rows[] = {
    { {INT32}, 0, INT8_MAX, 25},
    { {INT64}, 3, INT8_MAX, 26},
};
static const ElementRule intdiv_element_rules[] = {
    {"division_by_zero", "the divisor is zero", 2},
    {"overflow", "the quotient overflows", 3},
};

static const OperandInfo logical_and_inputs[] = {
    {"input1", BIT(BOOL), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(BOOL), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo logical_and_outputs[] = {
    {"output", BIT(BOOL), 0, {0}, -1, -1, STREAM},
};
static const TypeRow logical_and_rows[] = {
    { {BOOL}, 0, INT8_MAX, 27},
};

static const OperandInfo logical_left_shift_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo logical_left_shift_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const AttributeInfo logical_left_shift_attributes[] = {
    {"count_to_31", BOOLEAN, -1, -1, false, 32, false},
};
static const TypeRow logical_left_shift_rows[] = {
    { {INT8}, 0, INT8_MAX, 28},
    { {INT16}, 0, INT8_MAX, 29},
    { {INT32}, 0, INT8_MAX, 30},
    { {INT64}, 3, INT8_MAX, 31},
};
static const ElementRule logical_left_shift_element_rules[] = {
    {"shift_out_of_range", "the count is negative or not below the type's width", 2},
};

static const OperandInfo logical_right_shift_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo logical_right_shift_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const AttributeInfo logical_right_shift_attributes[] = {
    {"count_to_31", BOOLEAN, -1, -1, false, 32, false},
};
static const TypeRow logical_right_shift_rows[] = {
    { {INT8}, 0, INT8_MAX, 32},
    { {INT16}, 0, INT8_MAX, 33},
    { {INT32}, 0, INT8_MAX, 34},
    { {INT64}, 3, INT8_MAX, 35},
};
static const ElementRule logical_right_shift_element_rules[] = {
    {"shift_out_of_range", "the count is negative or not below the type's width", 2},
};

static const OperandInfo logical_or_inputs[] = {
    {"input1", BIT(BOOL), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(BOOL), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo logical_or_outputs[] = {
    {"output", BIT(BOOL), 0, {0}, -1, -1, STREAM},
};
static const TypeRow logical_or_rows[] = {
    { {BOOL}, 0, INT8_MAX, 36},
};

static const OperandInfo logical_xor_inputs[] = {
    {"input1", BIT(BOOL), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(BOOL), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo logical_xor_outputs[] = {
    {"output", BIT(BOOL), 0, {0}, -1, -1, STREAM},
};
static const TypeRow logical_xor_rows[] = {
    { {BOOL}, 0, INT8_MAX, 37},
};

static const OperandInfo maximum_inputs[] = {
    {"input1", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo maximum_outputs[] = {
    {"output", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const AttributeInfo maximum_attributes[] = {
    {"nan_mode", ENUM, -1, -1, false, 32, false, "NanPropagationMode", NanPropagationMode_members, 2},
};
static const TypeRow maximum_rows[] = {
    { {INT32}, 0, INT8_MAX, 38},
    { {INT64}, 3, INT8_MAX, 39},
    { {FP16}, 0, INT8_MAX, 40},
    { {BF16}, 0, INT8_MAX, 40},
    { {FP32}, 0, INT8_MAX, 40},
};

static const OperandInfo minimum_inputs[] = {
    {"input1", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo minimum_outputs[] = {
    {"output", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const AttributeInfo minimum_attributes[] = {
    {"nan_mode", ENUM, -1, -1, false, 32, false, "NanPropagationMode", NanPropagationMode_members, 2},
};
static const TypeRow minimum_rows[] = {
    { {INT32}, 0, INT8_MAX, 41},
    { {INT64}, 3, INT8_MAX, 42},
    { {FP16}, 0, INT8_MAX, 43},
    { {BF16}, 0, INT8_MAX, 43},
    { {FP32}, 0, INT8_MAX, 43},
};

static const OperandInfo mul_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
    {"shift", BIT(INT8), -1, {INT8, INT8}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo mul_outputs[] = {
    {"output", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, STREAM},
};
static const TypeRow mul_rows[] = {
    { {INT8, INT32}, 0, INT8_MAX, 44},
    { {INT16, INT32}, 0, INT8_MAX, 45},
    { {INT32, INT32}, 0, INT8_MAX, 46},
    { {INT64, INT64}, 3, INT8_MAX, 47},
    { {FP16, FP16}, 0, INT8_MAX, 48},
    { {BF16, BF16}, 0, INT8_MAX, 48},
    { {FP32, FP32}, 0, INT8_MAX, 48},
};
static const ElementRule mul_element_rules[] = {
    {"overflow", "the shifted product overflows", 7},
};

static const OperandInfo pow_inputs[] = {
    {"input1", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo pow_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const AttributeInfo pow_attributes[] = {
    {"any_base", BOOLEAN, -1, -1, false, 32, false},
};
static const TypeRow pow_rows[] = {
    { {FP16}, 0, INT8_MAX, 49},
    { {BF16}, 0, INT8_MAX, 50},
    { {FP32}, 0, INT8_MAX, 51},
};
static const ElementRule pow_element_rules[] = {
    {"not_finite", "both operands must be finite", 3},
    {"outside_domain", "the base must be positive, or zero with a positive exponent", 3},
    {"not_finite", "both operands must be finite", 1},
    {"not_finite", "both operands must be finite", 2},
    {"outside_domain", "the base must be positive, or zero with a positive exponent", 1},
};

static const OperandInfo sub_inputs[] = {
    {"input1", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo sub_outputs[] = {
    {"output", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow sub_rows[] = {
    { {INT32}, 0, INT8_MAX, 52},
    { {INT64}, 3, INT8_MAX, 53},
    { {FP16}, 0, INT8_MAX, 54},
    { {BF16}, 0, INT8_MAX, 54},
    { {FP32}, 0, INT8_MAX, 54},
};
static const ElementRule sub_element_rules[] = {
    {"overflow", "the difference overflows", 3},
};

static const OperandInfo table_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16), 0, {0}, -1, -1, 0},
    {"table", BIT(INT8) | BIT(INT16), 0, {0}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo table_outputs[] = {
    {"output", BIT(INT8) | BIT(INT32), 1, {0}, -1, -1, 0},
};
static const TypeRow table_rows[] = {
    { {INT8, INT8}, 0, INT8_MAX, -1},
    { {INT16, INT32}, 0, INT8_MAX, -1},
};

static const OperandInfo select_inputs[] = {
    {"input1", BIT(BOOL), -1, {BOOL, BOOL}, -1, -1, STREAM},
    {"input2", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
    {"input3", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo select_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow select_rows[] = {
    { {BOOL}, 0, INT8_MAX, 55},
    { {INT8}, 0, INT8_MAX, 56},
    { {INT16}, 0, INT8_MAX, 57},
    { {INT32}, 0, INT8_MAX, 58},
    { {INT64}, 3, INT8_MAX, 59},
    { {FP16}, 0, INT8_MAX, 60},
    { {BF16}, 0, INT8_MAX, 60},
    { {FP32}, 0, INT8_MAX, 60},
};

static const OperandInfo equal_inputs[] = {
    {"input1", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo equal_outputs[] = {
    {"output", BIT(BOOL), -1, {BOOL, BOOL}, -1, -1, STREAM},
};
static const TypeRow equal_rows[] = {
    { {INT32}, 0, INT8_MAX, 61},
    { {INT64}, 3, INT8_MAX, 62},
    { {FP16}, 0, INT8_MAX, 63},
    { {BF16}, 0, INT8_MAX, 63},
    { {FP32}, 0, INT8_MAX, 63},
};

static const OperandInfo greater_inputs[] = {
    {"input1", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo greater_outputs[] = {
    {"output", BIT(BOOL), -1, {BOOL, BOOL}, -1, -1, STREAM},
};
static const TypeRow greater_rows[] = {
    { {INT32}, 0, INT8_MAX, 64},
    { {INT64}, 3, INT8_MAX, 65},
    { {FP16}, 0, INT8_MAX, 66},
    { {BF16}, 0, INT8_MAX, 66},
    { {FP32}, 0, INT8_MAX, 66},
};

static const OperandInfo greater_equal_inputs[] = {
    {"input1", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo greater_equal_outputs[] = {
    {"output", BIT(BOOL), -1, {BOOL, BOOL}, -1, -1, STREAM},
};
static const TypeRow greater_equal_rows[] = {
    { {INT32}, 0, INT8_MAX, 67},
    { {INT64}, 3, INT8_MAX, 68},
    { {FP16}, 0, INT8_MAX, 69},
    { {BF16}, 0, INT8_MAX, 69},
    { {FP32}, 0, INT8_MAX, 69},
};

static const OperandInfo abs_inputs[] = {
    {"input1", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo abs_outputs[] = {
    {"output", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow abs_rows[] = {
    { {INT32}, 0, INT8_MAX, 70},
    { {INT64}, 3, INT8_MAX, 71},
    { {FP16}, 0, INT8_MAX, 72},
    { {BF16}, 0, INT8_MAX, 72},
    { {FP32}, 0, INT8_MAX, 73},
};
static const ElementRule abs_element_rules[] = {
    {"overflow", "the result overflows", 1},
};

static const OperandInfo bitwise_not_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo bitwise_not_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const TypeRow bitwise_not_rows[] = {
    { {INT8}, 0, INT8_MAX, 74},
    { {INT16}, 0, INT8_MAX, 75},
    { {INT32}, 0, INT8_MAX, 76},
    { {INT64}, 3, INT8_MAX, 77},
};

static const OperandInfo ceil_inputs[] = {
    {"input1", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo ceil_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow ceil_rows[] = {
    { {FP16}, 0, INT8_MAX, 78},
    { {BF16}, 0, INT8_MAX, 78},
    { {FP32}, 0, INT8_MAX, 78},
};

static const OperandInfo clz_inputs[] = {
    {"input1", BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo clz_outputs[] = {
    {"output", BIT(INT32) | BIT(INT64), 0, {0}, -1, -1, STREAM},
};
static const TypeRow clz_rows[] = {
    { {INT32}, 0, INT8_MAX, 79},
    { {INT64}, 3, INT8_MAX, 80},
};

static const OperandInfo cos_inputs[] = {
    {"input1", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo cos_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow cos_rows[] = {
    { {FP16}, 0, INT8_MAX, 81},
    { {BF16}, 0, INT8_MAX, 81},
    { {FP32}, 0, INT8_MAX, 81},
};

static const OperandInfo exp_inputs[] = {
    {"input1", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo exp_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow exp_rows[] = {
    { {FP16}, 0, INT8_MAX, 82},
    { {BF16}, 0, INT8_MAX, 82},
    { {FP32}, 0, INT8_MAX, 82},
};

static const OperandInfo floor_inputs[] = {
    {"input1", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo floor_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow floor_rows[] = {
    { {FP16}, 0, INT8_MAX, 83},
    { {BF16}, 0, INT8_MAX, 83},
    { {FP32}, 0, INT8_MAX, 83},
};

static const OperandInfo log_inputs[] = {
    {"input1", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo log_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow log_rows[] = {
    { {FP16}, 0, INT8_MAX, 84},
    { {BF16}, 0, INT8_MAX, 84},
    { {FP32}, 0, INT8_MAX, 84},
};

static const OperandInfo logical_not_inputs[] = {
    {"input1", BIT(BOOL), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo logical_not_outputs[] = {
    {"output", BIT(BOOL), 0, {0}, -1, -1, STREAM},
};
static const TypeRow logical_not_rows[] = {
    { {BOOL}, 0, INT8_MAX, 85},
};

static const OperandInfo negate_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
    {"input1_zp", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
    {"output_zp", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo negate_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow negate_rows[] = {
    { {INT8}, 0, INT8_MAX, 86},
    { {INT16}, 0, INT8_MAX, 87},
    { {INT32}, 0, INT8_MAX, 88},
    { {INT64}, 3, INT8_MAX, 89},
    { {FP16}, 0, INT8_MAX, 90},
    { {BF16}, 0, INT8_MAX, 90},
    { {FP32}, 0, INT8_MAX, 91},
};
static const ElementRule negate_element_rules[] = {
    {"overflow", "the result overflows", 1},
};

static const OperandInfo reciprocal_inputs[] = {
    {"input1", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo reciprocal_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow reciprocal_rows[] = {
    { {FP16}, 0, INT8_MAX, 92},
    { {BF16}, 0, INT8_MAX, 92},
    { {FP32}, 0, INT8_MAX, 92},
};

static const OperandInfo rsqrt_inputs[] = {
    {"input1", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo rsqrt_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow rsqrt_rows[] = {
    { {FP16}, 0, INT8_MAX, 93},
    { {BF16}, 0, INT8_MAX, 93},
    { {FP32}, 0, INT8_MAX, 93},
};

static const OperandInfo sin_inputs[] = {
    {"input1", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo sin_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, STREAM},
};
static const TypeRow sin_rows[] = {
    { {FP16}, 0, INT8_MAX, 94},
    { {BF16}, 0, INT8_MAX, 94},
    { {FP32}, 0, INT8_MAX, 94},
};

static const OperandInfo reduce_all_inputs[] = {
    {"input", BIT(BOOL), 0, {0}, -1, -1, 0},
};
static const OperandInfo reduce_all_outputs[] = {
    {"output", BIT(BOOL), 0, {0}, -1, -1, 0},
};
static const AttributeInfo reduce_all_attributes[] = {
    {"axis", INTEGER, -1, -1, false, 32, false},
};
static const TypeRow reduce_all_rows[] = {
    { {BOOL}, 0, INT8_MAX, 16},
};

static const OperandInfo reduce_any_inputs[] = {
    {"input", BIT(BOOL), 0, {0}, -1, -1, 0},
};
static const OperandInfo reduce_any_outputs[] = {
    {"output", BIT(BOOL), 0, {0}, -1, -1, 0},
};
static const AttributeInfo reduce_any_attributes[] = {
    {"axis", INTEGER, -1, -1, false, 32, false},
};
static const TypeRow reduce_any_rows[] = {
    { {BOOL}, 0, INT8_MAX, 17},
};

static const OperandInfo reduce_max_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const OperandInfo reduce_max_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const AttributeInfo reduce_max_attributes[] = {
    {"axis", INTEGER, -1, -1, false, 32, false},
    {"nan_mode", ENUM, -1, -1, false, 32, false, "NanPropagationMode", NanPropagationMode_members, 2},
};
static const TypeRow reduce_max_rows[] = {
    { {INT8}, 0, INT8_MAX, 18},
    { {INT16}, 0, INT8_MAX, 19},
    { {INT32}, 0, INT8_MAX, 20},
    { {INT64}, 3, INT8_MAX, 21},
    { {FP16}, 0, INT8_MAX, 22},
    { {BF16}, 0, INT8_MAX, 23},
    { {FP32}, 0, INT8_MAX, 24},
};

static const OperandInfo reduce_min_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const OperandInfo reduce_min_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const AttributeInfo reduce_min_attributes[] = {
    {"axis", INTEGER, -1, -1, false, 32, false},
    {"nan_mode", ENUM, -1, -1, false, 32, false, "NanPropagationMode", NanPropagationMode_members, 2},
};
static const TypeRow reduce_min_rows[] = {
    { {INT8}, 0, INT8_MAX, 18},
    { {INT16}, 0, INT8_MAX, 19},
    { {INT32}, 0, INT8_MAX, 20},
    { {INT64}, 3, INT8_MAX, 21},
    { {FP16}, 0, INT8_MAX, 22},
    { {BF16}, 0, INT8_MAX, 23},
    { {FP32}, 0, INT8_MAX, 24},
};

static const OperandInfo reduce_product_inputs[] = {
    {"input", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const OperandInfo reduce_product_outputs[] = {
    {"output", BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const AttributeInfo reduce_product_attributes[] = {
    {"axis", INTEGER, -1, -1, false, 32, false},
};
static const TypeRow reduce_product_rows[] = {
    { {FP16}, 0, INT8_MAX, 25},
    { {BF16}, 0, INT8_MAX, 26},
    { {FP32}, 0, INT8_MAX, 27},
};

static const OperandInfo reduce_sum_inputs[] = {
    {"input", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const OperandInfo reduce_sum_outputs[] = {
    {"output", BIT(INT32) | BIT(INT64) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const AttributeInfo reduce_sum_attributes[] = {
    {"axis", INTEGER, -1, -1, false, 32, false},
};
static const TypeRow reduce_sum_rows[] = {
    { {INT32}, 0, INT8_MAX, 28},
    { {INT64}, 3, INT8_MAX, 29},
    { {FP16}, 0, INT8_MAX, 30},
    { {BF16}, 0, INT8_MAX, 31},
    { {FP32}, 0, INT8_MAX, 32},
};
static const ElementRule reduce_sum_element_rules[] = {
    {"accumulator_overflow", "a partial sum leaves the accumulator's range", 1},
};

static const OperandInfo concat_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32) | BIT(SHAPE), 0, {0}, -1, -1, LIST},
};
static const OperandInfo concat_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32) | BIT(SHAPE), 0, {0}, -1, -1, 0},
};
static const AttributeInfo concat_attributes[] = {
    {"axis", INTEGER, -1, -1, false, 32, false},
};
static const TypeRow concat_rows[] = {
    { {BOOL}, 0, INT8_MAX, -1},
    { {INT8}, 0, INT8_MAX, -1},
    { {INT32}, 0, INT8_MAX, -1},
    { {INT64}, 3, INT8_MAX, -1},
    { {FP8E4M3}, 2, INT8_MAX, -1},
    { {FP8E5M2}, 2, INT8_MAX, -1},
    { {FP16}, 0, INT8_MAX, -1},
    { {BF16}, 0, INT8_MAX, -1},
    { {FP32}, 0, INT8_MAX, -1},
    { {INT16}, 0, INT8_MAX, -1},
    { {SHAPE}, 0, 0, -1},
};

static const OperandInfo pad_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"padding", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
    {"pad_const", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo pad_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const TypeRow pad_rows[] = {
    { {BOOL}, 0, INT8_MAX, -1},
    { {INT8}, 0, INT8_MAX, -1},
    { {INT16}, 0, INT8_MAX, -1},
    { {INT32}, 0, INT8_MAX, -1},
    { {INT64}, 3, INT8_MAX, -1},
    { {FP8E4M3}, 2, INT8_MAX, -1},
    { {FP8E5M2}, 2, INT8_MAX, -1},
    { {FP16}, 0, INT8_MAX, -1},
    { {BF16}, 0, INT8_MAX, -1},
    { {FP32}, 0, INT8_MAX, -1},
};

static const OperandInfo reshape_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"shape", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo reshape_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const TypeRow reshape_rows[] = {
    { {BOOL}, 0, INT8_MAX, -1},
    { {INT8}, 0, INT8_MAX, -1},
    { {INT16}, 0, INT8_MAX, -1},
    { {INT32}, 0, INT8_MAX, -1},
    { {INT64}, 3, INT8_MAX, -1},
    { {FP8E4M3}, 2, INT8_MAX, -1},
    { {FP8E5M2}, 2, INT8_MAX, -1},
    { {FP16}, 0, INT8_MAX, -1},
    { {BF16}, 0, INT8_MAX, -1},
    { {FP32}, 0, INT8_MAX, -1},
};

static const OperandInfo reverse_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32) | BIT(SHAPE), 0, {0}, -1, -1, 0},
};
static const OperandInfo reverse_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32) | BIT(SHAPE), 0, {0}, -1, -1, 0},
};
static const AttributeInfo reverse_attributes[] = {
    {"axis", INTEGER, -1, -1, false, 32, false},
};
static const TypeRow reverse_rows[] = {
    { {BOOL}, 0, INT8_MAX, -1},
    { {INT8}, 0, INT8_MAX, -1},
    { {INT16}, 0, INT8_MAX, -1},
    { {INT32}, 0, INT8_MAX, -1},
    { {INT64}, 3, INT8_MAX, -1},
    { {FP8E4M3}, 2, INT8_MAX, -1},
    { {FP8E5M2}, 2, INT8_MAX, -1},
    { {FP16}, 0, INT8_MAX, -1},
    { {BF16}, 0, INT8_MAX, -1},
    { {FP32}, 0, INT8_MAX, -1},
    { {SHAPE}, 0, 0, -1},
};

static const OperandInfo slice_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"start", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
    {"size", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo slice_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const TypeRow slice_rows[] = {
    { {BOOL}, 0, INT8_MAX, -1},
    { {INT8}, 0, INT8_MAX, -1},
    { {INT16}, 0, INT8_MAX, -1},
    { {INT32}, 0, INT8_MAX, -1},
    { {INT64}, 3, INT8_MAX, -1},
    { {FP8E4M3}, 2, INT8_MAX, -1},
    { {FP8E5M2}, 2, INT8_MAX, -1},
    { {FP16}, 0, INT8_MAX, -1},
    { {BF16}, 0, INT8_MAX, -1},
    { {FP32}, 0, INT8_MAX, -1},
};

static const OperandInfo tile_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"multiples", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo tile_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const TypeRow tile_rows[] = {
    { {BOOL}, 0, INT8_MAX, -1},
    { {INT8}, 0, INT8_MAX, -1},
    { {INT16}, 0, INT8_MAX, -1},
    { {INT32}, 0, INT8_MAX, -1},
    { {INT64}, 3, INT8_MAX, -1},
    { {FP8E4M3}, 2, INT8_MAX, -1},
    { {FP8E5M2}, 2, INT8_MAX, -1},
    { {FP16}, 0, INT8_MAX, -1},
    { {BF16}, 0, INT8_MAX, -1},
    { {FP32}, 0, INT8_MAX, -1},
};

static const OperandInfo transpose_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const OperandInfo transpose_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const AttributeInfo transpose_attributes[] = {
    {"perms", INTEGERS, -1, -1, false, 32, false},
};
static const TypeRow transpose_rows[] = {
    { {BOOL}, 0, INT8_MAX, -1},
    { {INT8}, 0, INT8_MAX, -1},
    { {INT16}, 0, INT8_MAX, -1},
    { {INT32}, 0, INT8_MAX, -1},
    { {INT64}, 3, INT8_MAX, -1},
    { {FP8E4M3}, 2, INT8_MAX, -1},
    { {FP8E5M2}, 2, INT8_MAX, -1},
    { {FP16}, 0, INT8_MAX, -1},
    { {BF16}, 0, INT8_MAX, -1},
    { {FP32}, 0, INT8_MAX, -1},
};

static const OperandInfo gather_inputs[] = {
    {"values", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"indices", BIT(INT32) | BIT(INT64), 1, {0}, -1, -1, 0},
};
static const OperandInfo gather_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const TypeRow gather_rows[] = {
    { {INT8, INT32}, 0, 2, -1},
    { {INT16, INT32}, 0, 2, -1},
    { {INT32, INT32}, 0, 2, -1},
    { {FP8E4M3, INT32}, 2, INT8_MAX, -1},
    { {FP8E5M2, INT32}, 2, INT8_MAX, -1},
    { {FP16, INT32}, 0, INT8_MAX, -1},
    { {BF16, INT32}, 0, INT8_MAX, -1},
    { {FP32, INT32}, 0, INT8_MAX, -1},
    { {BOOL, INT32}, 2, INT8_MAX, -1},
    { {INT64, INT32}, 3, INT8_MAX, -1},
    { {BOOL, INT64}, 3, INT8_MAX, -1},
    { {INT8, INT64}, 3, INT8_MAX, -1},
    { {INT16, INT64}, 3, INT8_MAX, -1},
    { {INT32, INT64}, 3, INT8_MAX, -1},
    { {INT64, INT64}, 3, INT8_MAX, -1},
    { {FP8E4M3, INT64}, 3, INT8_MAX, -1},
    { {FP8E5M2, INT64}, 3, INT8_MAX, -1},
    { {FP16, INT64}, 3, INT8_MAX, -1},
    { {BF16, INT64}, 3, INT8_MAX, -1},
    { {FP32, INT64}, 3, INT8_MAX, -1},
    { {INT8, INT32}, 3, INT8_MAX, -1},
    { {INT16, INT32}, 3, INT8_MAX, -1},
    { {INT32, INT32}, 3, INT8_MAX, -1},
};

static const OperandInfo row_gather_inputs[] = {
    {"values", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"indices", BIT(INT32) | BIT(INT64), 1, {0}, -1, -1, 0},
    {"row_count", BIT(INT32), -1, {INT32, INT32}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo row_gather_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const TypeRow row_gather_rows[] = {
    { {INT8, INT32}, 0, INT8_MAX, -1},
    { {INT16, INT32}, 0, INT8_MAX, -1},
    { {INT32, INT32}, 0, INT8_MAX, -1},
    { {FP8E4M3, INT32}, 2, INT8_MAX, -1},
    { {FP8E5M2, INT32}, 2, INT8_MAX, -1},
    { {FP16, INT32}, 0, INT8_MAX, -1},
    { {BF16, INT32}, 0, INT8_MAX, -1},
    { {FP32, INT32}, 0, INT8_MAX, -1},
    { {BOOL, INT32}, 0, INT8_MAX, -1},
    { {INT64, INT32}, 3, INT8_MAX, -1},
    { {BOOL, INT64}, 3, INT8_MAX, -1},
    { {INT8, INT64}, 3, INT8_MAX, -1},
    { {INT16, INT64}, 3, INT8_MAX, -1},
    { {INT32, INT64}, 3, INT8_MAX, -1},
    { {INT64, INT64}, 3, INT8_MAX, -1},
    { {FP8E4M3, INT64}, 3, INT8_MAX, -1},
    { {FP8E5M2, INT64}, 3, INT8_MAX, -1},
    { {FP16, INT64}, 3, INT8_MAX, -1},
    { {BF16, INT64}, 3, INT8_MAX, -1},
    { {FP32, INT64}, 3, INT8_MAX, -1},
};

static const OperandInfo scatter_inputs[] = {
    {"values_in", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"indices", BIT(INT32) | BIT(INT64), 1, {0}, -1, -1, 0},
    {"input", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const OperandInfo scatter_outputs[] = {
    {"values_out", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const TypeRow scatter_rows[] = {
    { {INT8, INT32}, 0, 2, -1},
    { {INT16, INT32}, 0, 2, -1},
    { {INT32, INT32}, 0, 2, -1},
    { {FP8E4M3, INT32}, 2, INT8_MAX, -1},
    { {FP8E5M2, INT32}, 2, INT8_MAX, -1},
    { {FP16, INT32}, 0, INT8_MAX, -1},
    { {BF16, INT32}, 0, INT8_MAX, -1},
    { {FP32, INT32}, 0, INT8_MAX, -1},
    { {BOOL, INT32}, 2, INT8_MAX, -1},
    { {INT64, INT32}, 3, INT8_MAX, -1},
    { {BOOL, INT64}, 3, INT8_MAX, -1},
    { {INT8, INT64}, 3, INT8_MAX, -1},
    { {INT16, INT64}, 3, INT8_MAX, -1},
    { {INT32, INT64}, 3, INT8_MAX, -1},
    { {INT64, INT64}, 3, INT8_MAX, -1},
    { {FP8E4M3, INT64}, 3, INT8_MAX, -1},
    { {FP8E5M2, INT64}, 3, INT8_MAX, -1},
    { {FP16, INT64}, 3, INT8_MAX, -1},
    { {BF16, INT64}, 3, INT8_MAX, -1},
    { {FP32, INT64}, 3, INT8_MAX, -1},
    { {INT8, INT32}, 3, INT8_MAX, -1},
    { {INT16, INT32}, 3, INT8_MAX, -1},
    { {INT32, INT32}, 3, INT8_MAX, -1},
};

static const OperandInfo resize_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
    {"scale", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
    {"offset", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
    {"border", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo resize_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT48) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 2, {0}, -1, -1, 0},
};
static const AttributeInfo resize_attributes[] = {
    {"mode", ENUM, 1, -1, false, 32, false, "ResizeMode", ResizeMode_members, 2},
};
static const TypeRow resize_rows[] = {
    { {INT8, ResizeMode_BILINEAR, INT32}, 0, INT8_MAX, -1},
    { {INT8, ResizeMode_NEAREST, INT8}, 0, INT8_MAX, -1},
    { {INT16, ResizeMode_BILINEAR, INT48}, 0, INT8_MAX, -1},
    { {INT16, ResizeMode_NEAREST, INT16}, 0, INT8_MAX, -1},
    { {FP16, ResizeMode_NEAREST, FP16}, 0, INT8_MAX, -1},
    { {FP16, ResizeMode_BILINEAR, FP16}, 0, INT8_MAX, -1},
    { {BF16, ResizeMode_NEAREST, BF16}, 0, INT8_MAX, -1},
    { {BF16, ResizeMode_BILINEAR, BF16}, 0, INT8_MAX, -1},
    { {FP32, ResizeMode_NEAREST, FP32}, 0, INT8_MAX, -1},
    { {FP32, ResizeMode_BILINEAR, FP32}, 0, INT8_MAX, -1},
    { {FP8E4M3, ResizeMode_NEAREST, FP8E4M3}, 3, INT8_MAX, -1},
    { {FP8E4M3, ResizeMode_BILINEAR, FP8E4M3}, 3, INT8_MAX, -1},
    { {FP8E5M2, ResizeMode_NEAREST, FP8E5M2}, 3, INT8_MAX, -1},
    { {FP8E5M2, ResizeMode_BILINEAR, FP8E5M2}, 3, INT8_MAX, -1},
};

static const OperandInfo cast_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, 0, STREAM},
};
static const OperandInfo cast_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 1, {0}, -1, -1, STREAM},
};
static const AttributeInfo cast_attributes[] = {
    {"input_unsigned", BOOLEAN, -1, -1, true, 32, false},
};
static const TypeRow cast_rows[] = {
    { {BOOL, INT8}, 0, INT8_MAX, 95},
    { {BOOL, INT16}, 0, INT8_MAX, 96},
    { {BOOL, INT32}, 0, INT8_MAX, 97},
    { {BOOL, INT64}, 3, INT8_MAX, 98},
    { {INT8, BOOL}, 0, INT8_MAX, 99},
    { {INT8, INT16}, 0, INT8_MAX, 100},
    { {INT8, INT32}, 0, INT8_MAX, 101},
    { {INT8, FP16}, 0, INT8_MAX, 102},
    { {INT8, BF16}, 0, INT8_MAX, 102},
    { {INT8, FP32}, 0, INT8_MAX, 102},
    { {INT16, BOOL}, 0, INT8_MAX, 103},
    { {INT16, INT8}, 0, INT8_MAX, 104},
    { {INT16, INT32}, 0, INT8_MAX, 105},
    { {INT16, FP16}, 0, INT8_MAX, 106},
    { {INT16, BF16}, 0, INT8_MAX, 106},
    { {INT16, FP32}, 0, INT8_MAX, 106},
    { {INT32, BOOL}, 0, INT8_MAX, 107},
    { {INT32, INT8}, 0, INT8_MAX, 108},
    { {INT32, INT16}, 0, INT8_MAX, 109},
    { {INT32, INT64}, 3, INT8_MAX, 110},
    { {INT32, FP16}, 0, INT8_MAX, 111},
    { {INT32, BF16}, 0, INT8_MAX, 111},
    { {INT32, FP32}, 0, INT8_MAX, 112},
    { {INT64, BOOL}, 3, INT8_MAX, 113},
    { {INT64, INT32}, 3, INT8_MAX, 114},
    { {FP8E4M3, FP16}, 2, INT8_MAX, 115},
    { {FP8E4M3, BF16}, 2, INT8_MAX, 115},
    { {FP8E4M3, FP32}, 2, INT8_MAX, 115},
    { {FP8E5M2, FP16}, 2, INT8_MAX, 115},
    { {FP8E5M2, BF16}, 2, INT8_MAX, 115},
    { {FP8E5M2, FP32}, 2, INT8_MAX, 115},
    { {FP16, INT8}, 0, INT8_MAX, 116},
    { {FP16, INT16}, 0, INT8_MAX, 117},
    { {FP16, INT32}, 0, INT8_MAX, 118},
    { {FP16, FP8E4M3}, 2, INT8_MAX, 115},
    { {FP16, FP8E5M2}, 2, INT8_MAX, 115},
    { {FP16, FP32}, 0, INT8_MAX, 115},
    { {BF16, INT8}, 0, INT8_MAX, 119},
    { {BF16, INT16}, 0, INT8_MAX, 120},
    { {BF16, INT32}, 0, INT8_MAX, 121},
    { {BF16, FP8E4M3}, 2, INT8_MAX, 115},
    { {BF16, FP8E5M2}, 2, INT8_MAX, 115},
    { {BF16, FP32}, 0, INT8_MAX, 122},
    { {FP32, INT8}, 0, INT8_MAX, 116},
    { {FP32, INT16}, 0, INT8_MAX, 117},
    { {FP32, INT32}, 0, INT8_MAX, 118},
    { {FP32, FP8E4M3}, 2, INT8_MAX, 115},
    { {FP32, FP8E5M2}, 2, INT8_MAX, 115},
    { {FP32, FP16}, 0, INT8_MAX, 115},
    { {FP32, BF16}, 0, INT8_MAX, 115},
    { {BOOL, FP32}, 3, INT8_MAX, 123},
    { {FP32, BOOL}, 3, INT8_MAX, 124},
};

static const OperandInfo rescale_inputs[] = {
    {"input", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT48), 0, {0}, -1, 3, 0},
    {"multiplier", BIT(INT16) | BIT(INT32), -1, {INT16, INT32}, 0, -1, EARLY | LITERAL},
    {"shift", BIT(INT8), -1, {INT8, INT8}, -1, -1, EARLY | LITERAL},
    {"input_zp", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT48), 0, {0}, -1, 3, EARLY | LITERAL},
    {"output_zp", BIT(INT8) | BIT(INT16) | BIT(INT32), 1, {0}, -1, 4, EARLY | LITERAL},
};
static const OperandInfo rescale_outputs[] = {
    {"output", BIT(INT8) | BIT(INT16) | BIT(INT32), 1, {0}, -1, 4, 0},
};
static const AttributeInfo rescale_attributes[] = {
    {"scale32", BOOLEAN, -1, -1, true, 32, false},
    {"rounding_mode", ENUM, -1, -1, false, 32, false, "RoundingMode", RoundingMode_members, 3},
    {"per_channel", BOOLEAN, -1, -1, true, 32, false},
    {"input_unsigned", BOOLEAN, -1, -1, true, 32, false},
    {"output_unsigned", BOOLEAN, -1, -1, true, 32, false},
};
static const TypeRow rescale_rows[] = {
    { {INT8, INT8}, 0, INT8_MAX, -1},
    { {INT8, INT16}, 0, INT8_MAX, -1},
    { {INT8, INT32}, 0, INT8_MAX, -1},
    { {INT16, INT8}, 0, INT8_MAX, -1},
    { {INT16, INT16}, 0, INT8_MAX, -1},
    { {INT16, INT32}, 0, INT8_MAX, -1},
    { {INT32, INT8}, 0, INT8_MAX, -1},
    { {INT32, INT16}, 0, INT8_MAX, -1},
    { {INT32, INT32}, 0, INT8_MAX, -1},
    { {INT48, INT8}, 0, INT8_MAX, -1},
    { {INT48, INT16}, 0, INT8_MAX, -1},
    { {INT48, INT32}, 0, INT8_MAX, -1},
};

static const OperandInfo identity_inputs[] = {
    {"input1", BIT(INT4) | BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT48) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const OperandInfo identity_outputs[] = {
    {"output", BIT(INT4) | BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT48) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, 0},
};
static const TypeRow identity_rows[] = {
    { {BOOL}, 0, INT8_MAX, -1},
    { {INT8}, 0, INT8_MAX, -1},
    { {INT16}, 0, INT8_MAX, -1},
    { {INT32}, 0, INT8_MAX, -1},
    { {INT4}, 0, INT8_MAX, -1},
    { {INT48}, 0, INT8_MAX, -1},
    { {INT64}, 3, INT8_MAX, -1},
    { {FP8E4M3}, 2, INT8_MAX, -1},
    { {FP8E5M2}, 2, INT8_MAX, -1},
    { {FP16}, 0, INT8_MAX, -1},
    { {BF16}, 0, INT8_MAX, -1},
    { {FP32}, 0, INT8_MAX, -1},
};

static const OperandInfo dim_inputs[] = {
    {"input1", BIT(INT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(BOOL) | BIT(FP8E4M3) | BIT(FP8E5M2) | BIT(FP16) | BIT(BF16) | BIT(FP32), 0, {0}, -1, -1, SHAPE_ONLY},
};
static const OperandInfo dim_outputs[] = {
    {"output", BIT(SHAPE), -1, {SHAPE, SHAPE}, -1, -1, 0},
};
static const AttributeInfo dim_attributes[] = {
    {"axis", INTEGER, -1, -1, false, 32, false},
};
static const TypeRow dim_rows[] = {
    { {BOOL}, 0, INT8_MAX, -1},
    { {INT8}, 0, INT8_MAX, -1},
    { {INT16}, 0, INT8_MAX, -1},
    { {INT32}, 0, INT8_MAX, -1},
    { {INT64}, 3, INT8_MAX, -1},
    { {FP8E4M3}, 2, INT8_MAX, -1},
    { {FP8E5M2}, 2, INT8_MAX, -1},
    { {FP16}, 0, INT8_MAX, -1},
    { {BF16}, 0, INT8_MAX, -1},
    { {FP32}, 0, INT8_MAX, -1},
};

static const OperandInfo concat_shape_inputs[] = {
    {"input", BIT(SHAPE), 0, {0}, -1, -1, LIST},
};
static const OperandInfo concat_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, 0},
};
static const TypeRow concat_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, -1},
};

static const OperandInfo slice_shape_inputs[] = {
    {"input", BIT(SHAPE), 0, {0}, -1, -1, 0},
    {"start", BIT(INT32), -1, {INT32, INT32}, -1, -1, EARLY | LITERAL},
    {"size", BIT(INT32), -1, {INT32, INT32}, -1, -1, EARLY | LITERAL},
};
static const OperandInfo slice_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, 0},
};
static const TypeRow slice_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, -1},
};

static const OperandInfo add_shape_inputs[] = {
    {"input1", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo add_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const TypeRow add_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, 7},
};
static const ElementRule add_shape_element_rules[] = {
    {"overflow", "the sum overflows", 3},
};

static const OperandInfo sub_shape_inputs[] = {
    {"input1", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo sub_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const TypeRow sub_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, 53},
};
static const ElementRule sub_shape_element_rules[] = {
    {"overflow", "the difference overflows", 3},
};

static const OperandInfo mul_shape_inputs[] = {
    {"input1", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo mul_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const TypeRow mul_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, 47},
};

static const OperandInfo div_shape_inputs[] = {
    {"input1", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo div_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const TypeRow div_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, 26},
};
static const ElementRule div_shape_element_rules[] = {
    {"division_by_zero", "the divisor is zero", 2},
    {"overflow", "the quotient overflows", 3},
};

static const OperandInfo div_ceil_shape_inputs[] = {
    {"input1", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo div_ceil_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const TypeRow div_ceil_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, 125},
};
static const ElementRule div_ceil_shape_element_rules[] = {
    {"outside_domain", "input1 must be at least 0 and input2 at least 1, or both negative", 3},
    {"outside_domain", "input1 must be at least 0 and input2 at least 1, or both negative", 1},
    {"outside_domain", "input1 must be at least 0 and input2 at least 1, or both negative", 2},
};

static const OperandInfo div_floor_shape_inputs[] = {
    {"input1", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo div_floor_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const TypeRow div_floor_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, 126},
};
static const ElementRule div_floor_shape_element_rules[] = {
    {"outside_domain", "input1 must be at least 0 and input2 at least 1, or both negative", 3},
    {"outside_domain", "input1 must be at least 0 and input2 at least 1, or both negative", 1},
    {"outside_domain", "input1 must be at least 0 and input2 at least 1, or both negative", 2},
};

static const OperandInfo mod_shape_inputs[] = {
    {"input1", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo mod_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const TypeRow mod_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, 127},
};
static const ElementRule mod_shape_element_rules[] = {
    {"outside_domain", "input1 must be at least 0 and input2 at least 1", 3},
    {"outside_domain", "input1 must be at least 0 and input2 at least 1", 1},
    {"outside_domain", "input1 must be at least 0 and input2 at least 1", 2},
};

static const OperandInfo max_shape_inputs[] = {
    {"input1", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo max_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const TypeRow max_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, 39},
};

static const OperandInfo min_shape_inputs[] = {
    {"input1", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
    {"input2", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo min_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const TypeRow min_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, 42},
};

static const OperandInfo exp2_shape_inputs[] = {
    {"input", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo exp2_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const TypeRow exp2_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, 128},
};
static const ElementRule exp2_shape_element_rules[] = {
    {"outside_domain", "the input must be from 0 to 62", 1},
};

static const OperandInfo log2_ceil_shape_inputs[] = {
    {"input", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo log2_ceil_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const TypeRow log2_ceil_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, 129},
};
static const ElementRule log2_ceil_shape_element_rules[] = {
    {"outside_domain", "the input must be at least 1", 1},
};

static const OperandInfo log2_floor_shape_inputs[] = {
    {"input", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const OperandInfo log2_floor_shape_outputs[] = {
    {"output", BIT(SHAPE), 0, {0}, -1, -1, STREAM},
};
static const TypeRow log2_floor_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, 130},
};
static const ElementRule log2_floor_shape_element_rules[] = {
    {"outside_domain", "the input must be at least 1", 1},
};

static const OperandInfo assert_equal_shape_inputs[] = {
    {"input1", BIT(SHAPE), 0, {0}, -1, -1, 0},
    {"input2", BIT(SHAPE), 0, {0}, -1, -1, 0},
};
static const AttributeInfo assert_equal_shape_attributes[] = {
    {"allow_broadcast", BOOLEAN, -1, -1, false, 32, false},
};
static const TypeRow assert_equal_shape_rows[] = {
    { {SHAPE}, 0, INT8_MAX, -1},
};

static OpInfo OPS[] = {
    {
        .name = "ARGMAX",
        .inputs = argmax_inputs, .input_count = 1,
        .outputs = argmax_outputs, .output_count = 1,
        .attributes = argmax_attributes, .attribute_count = 3,
        .rows = argmax_rows, .row_count = 16,
        .variable_count = 2,
        .eager_rules = 2,
    },
    {
        .name = "ARGMIN",
        .inputs = argmin_inputs, .input_count = 1,
        .outputs = argmin_outputs, .output_count = 1,
        .attributes = argmin_attributes, .attribute_count = 2,
        .rows = argmin_rows, .row_count = 16,
        .variable_count = 2,
        .eager_rules = 2,
    },
    {
        .name = "AVG_POOL2D",
        .inputs = avg_pool2d_inputs, .input_count = 3,
        .outputs = avg_pool2d_outputs, .output_count = 1,
        .attributes = avg_pool2d_attributes, .attribute_count = 4,
        .rows = avg_pool2d_rows, .row_count = 8,
        .variable_count = 2,
        .eager_rules = 2,
    },
    {
        .name = "AVG_POOL2D_ADAPTIVE",
        .inputs = avg_pool2d_adaptive_inputs, .input_count = 6,
        .outputs = avg_pool2d_adaptive_outputs, .output_count = 1,
        .attributes = avg_pool2d_adaptive_attributes, .attribute_count = 1,
        .rows = avg_pool2d_adaptive_rows, .row_count = 8,
        .variable_count = 2,
        .eager_rules = 2,
    },
    {
        .name = "CONV2D",
        .inputs = conv2d_inputs, .input_count = 5,
        .outputs = conv2d_outputs, .output_count = 1,
        .attributes = conv2d_attributes, .attribute_count = 5,
        .rows = conv2d_rows, .row_count = 66,
        .variable_count = 4,
        .eager_rules = 2,
    },
    {
        .name = "CONV3D",
        .inputs = conv3d_inputs, .input_count = 5,
        .outputs = conv3d_outputs, .output_count = 1,
        .attributes = conv3d_attributes, .attribute_count = 5,
        .rows = conv3d_rows, .row_count = 66,
        .variable_count = 4,
        .eager_rules = 2,
    },
    {
        .name = "DEPTHWISE_CONV2D",
        .inputs = depthwise_conv2d_inputs, .input_count = 5,
        .outputs = depthwise_conv2d_outputs, .output_count = 1,
        .attributes = depthwise_conv2d_attributes, .attribute_count = 5,
        .rows = depthwise_conv2d_rows, .row_count = 66,
        .variable_count = 4,
        .eager_rules = 2,
    },
    {
        .name = "TRANSPOSE_CONV2D",
        .inputs = transpose_conv2d_inputs, .input_count = 5,
        .outputs = transpose_conv2d_outputs, .output_count = 1,
        .attributes = transpose_conv2d_attributes, .attribute_count = 4,
        .rows = transpose_conv2d_rows, .row_count = 66,
        .variable_count = 4,
        .eager_rules = 2,
    },
    {
        .name = "FULLY_CONNECTED",
        .inputs = fully_connected_inputs, .input_count = 5,
        .outputs = fully_connected_outputs, .output_count = 1,
        .rows = fully_connected_rows, .row_count = 7,
        .variable_count = 3,
        .eager_rules = 2,
    },
    {
        .name = "FFT2D",
        .inputs = fft2d_inputs, .input_count = 2,
        .outputs = fft2d_outputs, .output_count = 2,
        .attributes = fft2d_attributes, .attribute_count = 2,
        .rows = fft2d_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "RFFT2D",
        .inputs = rfft2d_inputs, .input_count = 1,
        .outputs = rfft2d_outputs, .output_count = 2,
        .attributes = rfft2d_attributes, .attribute_count = 1,
        .rows = rfft2d_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "MATMUL",
        .inputs = matmul_inputs, .input_count = 4,
        .outputs = matmul_outputs, .output_count = 1,
        .rows = matmul_rows, .row_count = 14,
        .variable_count = 3,
        .eager_rules = 2,
    },
    {
        .name = "MATMUL_T",
        .inputs = matmul_t_inputs, .input_count = 4,
        .outputs = matmul_t_outputs, .output_count = 1,
        .rows = matmul_t_rows, .row_count = 43,
        .variable_count = 3,
        .eager_rules = 2,
    },
    {
        .name = "MAX_POOL2D",
        .inputs = max_pool2d_inputs, .input_count = 1,
        .outputs = max_pool2d_outputs, .output_count = 1,
        .attributes = max_pool2d_attributes, .attribute_count = 4,
        .rows = max_pool2d_rows, .row_count = 7,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "MAX_POOL2D_ADAPTIVE",
        .inputs = max_pool2d_adaptive_inputs, .input_count = 4,
        .outputs = max_pool2d_adaptive_outputs, .output_count = 1,
        .attributes = max_pool2d_adaptive_attributes, .attribute_count = 1,
        .rows = max_pool2d_adaptive_rows, .row_count = 7,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "CLAMP",
        .inputs = clamp_inputs, .input_count = 1,
        .outputs = clamp_outputs, .output_count = 1,
        .attributes = clamp_attributes, .attribute_count = 3,
        .rows = clamp_rows, .row_count = 5,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "ERF",
        .inputs = erf_inputs, .input_count = 1,
        .outputs = erf_outputs, .output_count = 1,
        .rows = erf_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "SIGMOID",
        .inputs = sigmoid_inputs, .input_count = 1,
        .outputs = sigmoid_outputs, .output_count = 1,
        .rows = sigmoid_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "TANH",
        .inputs = tanh_inputs, .input_count = 1,
        .outputs = tanh_outputs, .output_count = 1,
        .rows = tanh_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "ADD",
        .inputs = add_inputs, .input_count = 2,
        .outputs = add_outputs, .output_count = 1,
        .rows = add_rows, .row_count = 5,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = add_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "ARITHMETIC_RIGHT_SHIFT",
        .inputs = arithmetic_right_shift_inputs, .input_count = 2,
        .outputs = arithmetic_right_shift_outputs, .output_count = 1,
        .attributes = arithmetic_right_shift_attributes, .attribute_count = 1,
        .rows = arithmetic_right_shift_rows, .row_count = 4,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = arithmetic_right_shift_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "BITWISE_AND",
        .inputs = bitwise_and_inputs, .input_count = 2,
        .outputs = bitwise_and_outputs, .output_count = 1,
        .rows = bitwise_and_rows, .row_count = 4,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "BITWISE_OR",
        .inputs = bitwise_or_inputs, .input_count = 2,
        .outputs = bitwise_or_outputs, .output_count = 1,
        .rows = bitwise_or_rows, .row_count = 4,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "BITWISE_XOR",
        .inputs = bitwise_xor_inputs, .input_count = 2,
        .outputs = bitwise_xor_outputs, .output_count = 1,
        .rows = bitwise_xor_rows, .row_count = 4,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "INTDIV",
        .inputs = intdiv_inputs, .input_count = 2,
        .outputs = intdiv_outputs, .output_count = 1,
        .rows = intdiv_rows, .row_count = 2,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = intdiv_element_rules, .element_rule_count = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "LOGICAL_AND",
        .inputs = logical_and_inputs, .input_count = 2,
        .outputs = logical_and_outputs, .output_count = 1,
        .rows = logical_and_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "LOGICAL_LEFT_SHIFT",
        .inputs = logical_left_shift_inputs, .input_count = 2,
        .outputs = logical_left_shift_outputs, .output_count = 1,
        .attributes = logical_left_shift_attributes, .attribute_count = 1,
        .rows = logical_left_shift_rows, .row_count = 4,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = logical_left_shift_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "LOGICAL_RIGHT_SHIFT",
        .inputs = logical_right_shift_inputs, .input_count = 2,
        .outputs = logical_right_shift_outputs, .output_count = 1,
        .attributes = logical_right_shift_attributes, .attribute_count = 1,
        .rows = logical_right_shift_rows, .row_count = 4,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = logical_right_shift_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "LOGICAL_OR",
        .inputs = logical_or_inputs, .input_count = 2,
        .outputs = logical_or_outputs, .output_count = 1,
        .rows = logical_or_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "LOGICAL_XOR",
        .inputs = logical_xor_inputs, .input_count = 2,
        .outputs = logical_xor_outputs, .output_count = 1,
        .rows = logical_xor_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "MAXIMUM",
        .inputs = maximum_inputs, .input_count = 2,
        .outputs = maximum_outputs, .output_count = 1,
        .attributes = maximum_attributes, .attribute_count = 1,
        .rows = maximum_rows, .row_count = 5,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "MINIMUM",
        .inputs = minimum_inputs, .input_count = 2,
        .outputs = minimum_outputs, .output_count = 1,
        .attributes = minimum_attributes, .attribute_count = 1,
        .rows = minimum_rows, .row_count = 5,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "MUL",
        .inputs = mul_inputs, .input_count = 3,
        .outputs = mul_outputs, .output_count = 1,
        .rows = mul_rows, .row_count = 7,
        .variable_count = 2,
        .eager_rules = 2,
        .element_rules = mul_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "POW",
        .inputs = pow_inputs, .input_count = 2,
        .outputs = pow_outputs, .output_count = 1,
        .attributes = pow_attributes, .attribute_count = 1,
        .rows = pow_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = pow_element_rules, .element_rule_count = 5,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "SUB",
        .inputs = sub_inputs, .input_count = 2,
        .outputs = sub_outputs, .output_count = 1,
        .rows = sub_rows, .row_count = 5,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = sub_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "TABLE",
        .inputs = table_inputs, .input_count = 2,
        .outputs = table_outputs, .output_count = 1,
        .rows = table_rows, .row_count = 2,
        .variable_count = 2,
        .eager_rules = 2,
    },
    {
        .name = "SELECT",
        .inputs = select_inputs, .input_count = 3,
        .outputs = select_outputs, .output_count = 1,
        .rows = select_rows, .row_count = 8,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "EQUAL",
        .inputs = equal_inputs, .input_count = 2,
        .outputs = equal_outputs, .output_count = 1,
        .rows = equal_rows, .row_count = 5,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "GREATER",
        .inputs = greater_inputs, .input_count = 2,
        .outputs = greater_outputs, .output_count = 1,
        .rows = greater_rows, .row_count = 5,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "GREATER_EQUAL",
        .inputs = greater_equal_inputs, .input_count = 2,
        .outputs = greater_equal_outputs, .output_count = 1,
        .rows = greater_equal_rows, .row_count = 5,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "ABS",
        .inputs = abs_inputs, .input_count = 1,
        .outputs = abs_outputs, .output_count = 1,
        .rows = abs_rows, .row_count = 5,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = abs_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "BITWISE_NOT",
        .inputs = bitwise_not_inputs, .input_count = 1,
        .outputs = bitwise_not_outputs, .output_count = 1,
        .rows = bitwise_not_rows, .row_count = 4,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "CEIL",
        .inputs = ceil_inputs, .input_count = 1,
        .outputs = ceil_outputs, .output_count = 1,
        .rows = ceil_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "CLZ",
        .inputs = clz_inputs, .input_count = 1,
        .outputs = clz_outputs, .output_count = 1,
        .rows = clz_rows, .row_count = 2,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "COS",
        .inputs = cos_inputs, .input_count = 1,
        .outputs = cos_outputs, .output_count = 1,
        .rows = cos_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "EXP",
        .inputs = exp_inputs, .input_count = 1,
        .outputs = exp_outputs, .output_count = 1,
        .rows = exp_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "FLOOR",
        .inputs = floor_inputs, .input_count = 1,
        .outputs = floor_outputs, .output_count = 1,
        .rows = floor_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "LOG",
        .inputs = log_inputs, .input_count = 1,
        .outputs = log_outputs, .output_count = 1,
        .rows = log_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "LOGICAL_NOT",
        .inputs = logical_not_inputs, .input_count = 1,
        .outputs = logical_not_outputs, .output_count = 1,
        .rows = logical_not_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "NEGATE",
        .inputs = negate_inputs, .input_count = 3,
        .outputs = negate_outputs, .output_count = 1,
        .rows = negate_rows, .row_count = 7,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = negate_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "RECIPROCAL",
        .inputs = reciprocal_inputs, .input_count = 1,
        .outputs = reciprocal_outputs, .output_count = 1,
        .rows = reciprocal_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "RSQRT",
        .inputs = rsqrt_inputs, .input_count = 1,
        .outputs = rsqrt_outputs, .output_count = 1,
        .rows = rsqrt_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "SIN",
        .inputs = sin_inputs, .input_count = 1,
        .outputs = sin_outputs, .output_count = 1,
        .rows = sin_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "REDUCE_ALL",
        .inputs = reduce_all_inputs, .input_count = 1,
        .outputs = reduce_all_outputs, .output_count = 1,
        .attributes = reduce_all_attributes, .attribute_count = 1,
        .rows = reduce_all_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "REDUCE_ANY",
        .inputs = reduce_any_inputs, .input_count = 1,
        .outputs = reduce_any_outputs, .output_count = 1,
        .attributes = reduce_any_attributes, .attribute_count = 1,
        .rows = reduce_any_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "REDUCE_MAX",
        .inputs = reduce_max_inputs, .input_count = 1,
        .outputs = reduce_max_outputs, .output_count = 1,
        .attributes = reduce_max_attributes, .attribute_count = 2,
        .rows = reduce_max_rows, .row_count = 7,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "REDUCE_MIN",
        .inputs = reduce_min_inputs, .input_count = 1,
        .outputs = reduce_min_outputs, .output_count = 1,
        .attributes = reduce_min_attributes, .attribute_count = 2,
        .rows = reduce_min_rows, .row_count = 7,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "REDUCE_PRODUCT",
        .inputs = reduce_product_inputs, .input_count = 1,
        .outputs = reduce_product_outputs, .output_count = 1,
        .attributes = reduce_product_attributes, .attribute_count = 1,
        .rows = reduce_product_rows, .row_count = 3,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "REDUCE_SUM",
        .inputs = reduce_sum_inputs, .input_count = 1,
        .outputs = reduce_sum_outputs, .output_count = 1,
        .attributes = reduce_sum_attributes, .attribute_count = 1,
        .rows = reduce_sum_rows, .row_count = 5,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = reduce_sum_element_rules, .element_rule_count = 1,
    },
    {
        .name = "CONCAT",
        .inputs = concat_inputs, .input_count = 1,
        .outputs = concat_outputs, .output_count = 1,
        .attributes = concat_attributes, .attribute_count = 1,
        .rows = concat_rows, .row_count = 11,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "PAD",
        .inputs = pad_inputs, .input_count = 3,
        .outputs = pad_outputs, .output_count = 1,
        .rows = pad_rows, .row_count = 10,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "RESHAPE",
        .inputs = reshape_inputs, .input_count = 2,
        .outputs = reshape_outputs, .output_count = 1,
        .rows = reshape_rows, .row_count = 10,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "REVERSE",
        .inputs = reverse_inputs, .input_count = 1,
        .outputs = reverse_outputs, .output_count = 1,
        .attributes = reverse_attributes, .attribute_count = 1,
        .rows = reverse_rows, .row_count = 11,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "SLICE",
        .inputs = slice_inputs, .input_count = 3,
        .outputs = slice_outputs, .output_count = 1,
        .rows = slice_rows, .row_count = 10,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "TILE",
        .inputs = tile_inputs, .input_count = 2,
        .outputs = tile_outputs, .output_count = 1,
        .rows = tile_rows, .row_count = 10,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "TRANSPOSE",
        .inputs = transpose_inputs, .input_count = 1,
        .outputs = transpose_outputs, .output_count = 1,
        .attributes = transpose_attributes, .attribute_count = 1,
        .rows = transpose_rows, .row_count = 10,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "GATHER",
        .inputs = gather_inputs, .input_count = 2,
        .outputs = gather_outputs, .output_count = 1,
        .rows = gather_rows, .row_count = 23,
        .variable_count = 2,
        .eager_rules = 2,
    },
    {
        .name = "ROW_GATHER",
        .inputs = row_gather_inputs, .input_count = 3,
        .outputs = row_gather_outputs, .output_count = 1,
        .rows = row_gather_rows, .row_count = 20,
        .variable_count = 2,
        .eager_rules = 2,
    },
    {
        .name = "SCATTER",
        .inputs = scatter_inputs, .input_count = 3,
        .outputs = scatter_outputs, .output_count = 1,
        .rows = scatter_rows, .row_count = 23,
        .variable_count = 2,
        .eager_rules = 2,
    },
    {
        .name = "RESIZE",
        .inputs = resize_inputs, .input_count = 4,
        .outputs = resize_outputs, .output_count = 1,
        .attributes = resize_attributes, .attribute_count = 1,
        .rows = resize_rows, .row_count = 14,
        .variable_count = 3,
        .eager_rules = 2,
    },
    {
        .name = "CAST",
        .inputs = cast_inputs, .input_count = 1,
        .outputs = cast_outputs, .output_count = 1,
        .attributes = cast_attributes, .attribute_count = 1,
        .rows = cast_rows, .row_count = 52,
        .variable_count = 2,
        .eager_rules = 2,
        .needs_out_dtype = true,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "RESCALE",
        .inputs = rescale_inputs, .input_count = 5,
        .outputs = rescale_outputs, .output_count = 1,
        .attributes = rescale_attributes, .attribute_count = 5,
        .rows = rescale_rows, .row_count = 12,
        .variable_count = 2,
        .eager_rules = 2,
        .needs_out_dtype = true,
    },
    {
        .name = "IDENTITY",
        .inputs = identity_inputs, .input_count = 1,
        .outputs = identity_outputs, .output_count = 1,
        .rows = identity_rows, .row_count = 12,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "DIM",
        .inputs = dim_inputs, .input_count = 1,
        .outputs = dim_outputs, .output_count = 1,
        .attributes = dim_attributes, .attribute_count = 1,
        .rows = dim_rows, .row_count = 10,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "CONCAT_SHAPE",
        .inputs = concat_shape_inputs, .input_count = 1,
        .outputs = concat_shape_outputs, .output_count = 1,
        .rows = concat_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "SLICE_SHAPE",
        .inputs = slice_shape_inputs, .input_count = 3,
        .outputs = slice_shape_outputs, .output_count = 1,
        .rows = slice_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
    },
    {
        .name = "ADD_SHAPE",
        .inputs = add_shape_inputs, .input_count = 2,
        .outputs = add_shape_outputs, .output_count = 1,
        .rows = add_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = add_shape_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "SUB_SHAPE",
        .inputs = sub_shape_inputs, .input_count = 2,
        .outputs = sub_shape_outputs, .output_count = 1,
        .rows = sub_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = sub_shape_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "MUL_SHAPE",
        .inputs = mul_shape_inputs, .input_count = 2,
        .outputs = mul_shape_outputs, .output_count = 1,
        .rows = mul_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "DIV_SHAPE",
        .inputs = div_shape_inputs, .input_count = 2,
        .outputs = div_shape_outputs, .output_count = 1,
        .rows = div_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = div_shape_element_rules, .element_rule_count = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "DIV_CEIL_SHAPE",
        .inputs = div_ceil_shape_inputs, .input_count = 2,
        .outputs = div_ceil_shape_outputs, .output_count = 1,
        .rows = div_ceil_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = div_ceil_shape_element_rules, .element_rule_count = 3,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "DIV_FLOOR_SHAPE",
        .inputs = div_floor_shape_inputs, .input_count = 2,
        .outputs = div_floor_shape_outputs, .output_count = 1,
        .rows = div_floor_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = div_floor_shape_element_rules, .element_rule_count = 3,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "MOD_SHAPE",
        .inputs = mod_shape_inputs, .input_count = 2,
        .outputs = mod_shape_outputs, .output_count = 1,
        .rows = mod_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = mod_shape_element_rules, .element_rule_count = 3,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "MAX_SHAPE",
        .inputs = max_shape_inputs, .input_count = 2,
        .outputs = max_shape_outputs, .output_count = 1,
        .rows = max_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "MIN_SHAPE",
        .inputs = min_shape_inputs, .input_count = 2,
        .outputs = min_shape_outputs, .output_count = 1,
        .rows = min_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "EXP2_SHAPE",
        .inputs = exp2_shape_inputs, .input_count = 1,
        .outputs = exp2_shape_outputs, .output_count = 1,
        .rows = exp2_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = exp2_shape_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "LOG2_CEIL_SHAPE",
        .inputs = log2_ceil_shape_inputs, .input_count = 1,
        .outputs = log2_ceil_shape_outputs, .output_count = 1,
        .rows = log2_ceil_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = log2_ceil_shape_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "LOG2_FLOOR_SHAPE",
        .inputs = log2_floor_shape_inputs, .input_count = 1,
        .outputs = log2_floor_shape_outputs, .output_count = 1,
        .rows = log2_floor_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
        .element_rules = log2_floor_shape_element_rules, .element_rule_count = 1,
        .loops = {ordinary_loops, precise_loops, bounds_loops},
    },
    {
        .name = "ASSERT_EQUAL_SHAPE",
        .inputs = assert_equal_shape_inputs, .input_count = 2,
        .attributes = assert_equal_shape_attributes, .attribute_count = 1,
        .rows = assert_equal_shape_rows, .row_count = 1,
        .variable_count = 1,
        .eager_rules = 2,
    },
};

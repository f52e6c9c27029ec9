/* Generated from api_spec.yaml by scripts/generate_api.py. Do not edit. */
#ifndef TOSA_GENERATED_ENUMS_H
#define TOSA_GENERATED_ENUMS_H

enum { ResizeMode_BILINEAR = 1, ResizeMode_NEAREST = 2 };
enum { NanPropagationMode_IGNORE = 1, NanPropagationMode_PROPAGATE = 2 };
enum { RoundingMode_DOUBLE_ROUND = 1, RoundingMode_SINGLE_ROUND = 2, RoundingMode_INEXACT_ROUND = 3 };
enum { BlockSize_BLOCK_SIZE_32 = 1, BlockSize_BLOCK_SIZE_1 = 2 };

#endif

/* The inner loops of bilinear RESIZE, which interpolates along rows and then between two. */
#ifndef TOSA_BLENDS_H
#define TOSA_BLENDS_H

#include "tosa_api/core/micro/isa.h"
#include "tosa_api/core/types.h"

/* A result is a weighted sum of two positions. Integers use `whole`, and floats `fraction`. */
typedef struct {
    int32_t position[2];
    int32_t whole[2];
    float fraction[2];
} Tap;

/* The intermediate rows are int32 or FP32. */
typedef struct {
    void (*along)(void *row, const void *input, const Tap *taps, int64_t pixels, int64_t channels);
    void (*between)(void *output, const void *first, const void *second, const Tap *tap, int64_t n);
} Blend;

/* For inputs of INT8, INT16 and FP32. */
typedef struct Blends {
    Blend by_type[DTYPE_COUNT];
} Blends;

static inline const Blend *blend_for(const Backend *backend, int storage)
{
    return &backend->blends->by_type[storage];
}

#endif

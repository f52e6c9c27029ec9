/* The transforms of Winograd's F(2x2, 3x3). The weights' transform is doubled along each axis to
 * keep integers whole, so the outputs' transform divides by 4, exactly. tiles.pxd mirrors this file.
 * Sizes, steps and offsets are in bytes, and sizes are whole vectors. */
#ifndef TOSA_WINOGRAD_H
#define TOSA_WINOGRAD_H

#include "tosa_api/core/micro/isa.h"

enum { WINOGRAD_PLANES = 16, WINOGRAD_RUN = 64 }; /* a run is the widest vector's bytes */

/* Weights and inputs are int16, with int32 sums, or all are floats. */
typedef struct {
    /* In place: 9 planes become 16. */
    void (*weights)(int64_t size, char *planes);
    /* 4x4 pixels become a run in each of 16 planes. */
    void (*inputs)(int64_t size, const char *corner, int64_t row_step, int64_t column_step,
                   char *planes, int64_t plane_step);
    /* A run of sums in each of 16 planes becomes 2x2 pixels. */
    void (*outputs)(int64_t size, const char *planes, int64_t plane_step, const char *bias,
                    char *sums, const int64_t offsets[4]);
} Transforms;

/* Integers first, then floats. */
typedef struct Winograd {
    Transforms kinds[2];
} Winograd;

static inline const Transforms *winograd_for(const Backend *backend, bool real)
{
    return &backend->winograd->kinds[real];
}

#endif

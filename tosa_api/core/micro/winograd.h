/* The transforms of Winograd's F(2x2, 3x3), in integers. The weights' transform is doubled along
 * each axis to keep it whole, so the outputs' transform divides by 4, exactly. tiles.pxd mirrors
 * this file. Steps and offsets are in bytes, and counts are multiples of WINOGRAD_RUN. */
#ifndef TOSA_WINOGRAD_H
#define TOSA_WINOGRAD_H

#include "tosa_api/core/micro/isa.h"

enum { WINOGRAD_PLANES = 16, WINOGRAD_RUN = 16 };

typedef struct Winograd {
    /* In place: 9 planes of `count` int16 become 16. */
    void (*weights)(int64_t count, int16_t *planes);
    /* 4x4 pixels of `count` int16 become a run in each of 16 planes. */
    void (*inputs)(int64_t count, const char *corner, int64_t row_step, int64_t column_step,
                   char *planes, int64_t plane_step);
    /* A run of `count` int32 in each of 16 planes becomes 2x2 pixels; count may be 8. */
    void (*outputs)(int64_t count, const char *planes, int64_t plane_step, const char *bias,
                    char *sums, const int64_t offsets[4]);
} Winograd;

static inline const Winograd *winograd_for(const Backend *backend) { return backend->winograd; }

#endif

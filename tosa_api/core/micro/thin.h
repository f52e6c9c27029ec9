/* A vector times a matrix that is not packed. Elements are floats, or int16 with int32 sums, which
 * wrap. tiles.pxd mirrors this file. */
#ifndef TOSA_THIN_H
#define TOSA_THIN_H

#include "tosa_api/core/micro/isa.h"

enum { THIN_LINES = 4 };

/* Both add to `sums`. The lines of the matrix have `length` elements each. */
typedef void (*ThinFn)(int64_t length, const void *vector, const char *const lines[THIN_LINES],
                       void *sums);

typedef struct {
    ThinFn along;  /* sums[line] += vector[i] * lines[line][i] */
    ThinFn across; /* sums[i] += vector[line] * lines[line][i] */
} ThinRuns;

/* Integers first, then floats. */
typedef struct Thin {
    ThinRuns kinds[2];
} Thin;

static inline const ThinRuns *thin_runs_for(const Backend *backend, bool real)
{
    return &backend->thin->kinds[real];
}

#endif

/* A vector times a matrix that is not packed. tiles.pxd mirrors this file. */
#ifndef TOSA_THIN_H
#define TOSA_THIN_H

#include "tosa_api/core/micro/isa.h"

/* The types of the vector, the matrix and the sums. Sums of int32 wrap. */
typedef enum {
    THIN_BYTES,  /* int16, int8, int32 */
    THIN_HALVES, /* int16, int16, int64 */
    THIN_REALS,  /* floats */
    THIN_KINDS
} ThinKind;

/* Both add to `sums`. The matrix has `count` lines of `length` elements, `pitch` elements apart. */
typedef void (*ThinFn)(int64_t count, int64_t length, const void *vector, const void *matrix,
                       int64_t pitch, void *sums);

typedef struct {
    ThinFn along;  /* sums[line] += vector[i] * matrix[line][i] */
    ThinFn across; /* sums[i] += vector[line] * matrix[line][i] */
} ThinRuns;

typedef struct Thin {
    ThinRuns kinds[THIN_KINDS];
} Thin;

static inline const ThinRuns *thin_runs_for(const Backend *backend, ThinKind kind)
{
    return &backend->thin->kinds[kind];
}

#endif

/* The inner loops of data movement. Sizes and steps are in bytes, and no target overlaps its
 * source. */
#ifndef TOSA_MOVES_H
#define TOSA_MOVES_H

#include "tosa_api/core/micro/isa.h"

typedef struct {
    int64_t length, source_step, target_step;
} Axis;

/* Rows and columns of units, each of which is contiguous on both sides. */
typedef struct {
    Axis rows, columns;
    int64_t unit;
} Plane;

typedef void (*PlaneFn)(char *target, const char *source, const Plane *);

/* Each of `count` indices, int32 or int64, selects the unit at index * step. */
typedef struct {
    const void *indices;
    bool wide;
    int64_t count, last; /* `last` is the highest index allowed */
    int64_t step, unit;
} Selection;

typedef struct Moves {
    PlaneFn copy;
    /* These take units of 1, 2, 4 or 8 bytes, with the target's columns adjacent. In the source,
     * `repeat` has one unit for all the columns of a row, `reverse` has the columns adjacent but
     * backwards, and `transpose` has the rows adjacent. */
    PlaneFn repeat, reverse, transpose;
    void (*fill)(void *target, int64_t n, int64_t size, int64_t bits);
    /* These stop at a bad index, and return false. `seen` has a clear bit for every index. */
    bool (*gather)(char *target, const char *source, const Selection *);
    bool (*scatter)(char *target, const char *source, const Selection *, uint64_t *seen);
} Moves;

static inline const Moves *moves_for(const Backend *backend) { return backend->moves; }

#endif

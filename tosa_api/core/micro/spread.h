/* Writes out the rows of a broadcast operand. */
#ifndef TOSA_SPREAD_H
#define TOSA_SPREAD_H

#include "tosa_api/core/micro/isa.h"
#include "tosa_api/core/types.h"

enum { SPREAD_SLACK = 128 }; /* bytes after the last row that may be overwritten */

/* Fills `rows` rows of `bytes` bytes from a source whose elements have `item` bytes. */
typedef void (*SpreadFn)(char *target, const char *source, int64_t item, int64_t rows,
                         int64_t bytes);

typedef struct Spreads {
    SpreadFn splat;  /* row r is copies of element r */
    SpreadFn repeat; /* every row is the source */
} Spreads;

static inline const Spreads *spreads_for(const Backend *backend) { return backend->spreads; }

#endif

/* The tuned loops of a `fold` entry (a reduction, a scan or a sliding window), which
 * templates/folds.c.j2 generates. A state is the running value of one result. */
#ifndef TOSA_FOLDS_H
#define TOSA_FOLDS_H

#include "tosa_api/core/micro/isa.h"
#include "tosa_api/core/types.h"

enum { FOLD_BYTES = 32768 }; /* the memory that holds the states of one block */

/* Result g * n + j takes input[g * group_step + r * row_step + j] for every r below `rows`. */
typedef struct {
    int64_t groups, group_step, rows, row_step, n;
} Block;

/* Row 0 is step number `first`. A scan stores each result where its element is in the input.
 * Returns non-zero if an element rule was broken. */
#define FOLD_PARAMETERS                                                                            \
    void *memory, const void *input, void *output, const Block *block, int64_t first,              \
        const Scalar *params
typedef uint32_t (*FoldFn)(FOLD_PARAMETERS);

typedef struct Fold {
    void (*start)(int64_t n, void *memory, const Scalar *params);
    FoldFn columns;
    FoldFn lines; /* for a block whose n is 1, and whose row_step is 1 or, in a scan, -1 */
    /* `count` is the number of steps that each result took. A scan has no finish. */
    void (*finish)(int64_t n, const void *memory, void *output, int64_t count, const Scalar *params);
    int64_t width;      /* the most results in a block */
    int64_t least_line; /* shorter lines are quicker to transpose, and to take as columns */
} Fold;

#endif

/* The loops of RESCALE and TABLE, and their parameters. */
#ifndef TOSA_RESCALE_H
#define TOSA_RESCALE_H

#include "tosa_api/core/micro/isa.h"
#include "tosa_api/core/types.h"

enum { SCALE_RUN = 128 }; /* a loop may read this many scales from any channel onwards */

/* From the quickest to the most general. The first four are for signed inputs and one channel, when
 * no input can break a REQUIRE. */
typedef enum {
    SCALE_SHIFT,  /* by a whole power of two, from 8 or 16 bits */
    SCALE_SPLIT,  /* from 8 bits, with a shift of at most 22: products fit 32 bits */
    SCALE_SINGLE, /* a shift of 32 or more */
    SCALE_DOUBLE, /* the same, rounding twice */
    SCALE_TENSOR,
    SCALE_CHANNELS,
    SCALE_16, /* apply_scale_16 where apply_scale_32 cannot stand for it */
} ScaleForm;

typedef struct {
    const int32_t *multipliers, *shifts; /* period + SCALE_RUN of each, or one */
    int64_t period; /* 1, or a multiple of the channels that is at least SCALE_RUN */
    ScaleForm form;
    int32_t input_bytes, output_bytes;
    int32_t input_mask; /* zero-extends an unsigned input; otherwise -1 */
    int32_t input_zp;
    /* `output_flip` is 0, or the top bit of an unsigned result. That is computed as a signed one by
     * subtracting `output_flip`, and restored by XOR with it. */
    int32_t output_flip, output_zp;
    int32_t nudge; /* what the second rounding adds, or 0 */
} Scales;

typedef struct {
    int8_t entries[256];
    int8_t differences[16][16]; /* each row XOR the one before it in its half of the table */
} ByteTable;

/* The 16-bit table's parameters are its 513 entries. */
typedef struct ScaleLoops {
    LoopFn rescale, table8, table16;
} ScaleLoops;

/* The loops in plain C, to which those for x86 leave the rest. */
extern const ScaleLoops FOR_ISA(simple_scale_loops);

static inline const ScaleLoops *scale_loops_for(const Backend *backend) { return backend->scale_loops; }

#endif

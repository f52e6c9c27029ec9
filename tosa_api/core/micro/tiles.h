/* The innermost loops of convolutions and matrix products. tiles.pxd mirrors this file.
 *
 * A tile is a block of sums that stays in registers: its rows are output pixels, and its columns
 * output channels. A panel is the packed weights for a tile's columns, and a strip is the tiles
 * that one call computes. */
#ifndef TOSA_TILES_H
#define TOSA_TILES_H

#include "tosa_api/core/micro/isa.h"
#include "tosa_api/core/micro/scales.h"
#include "tosa_api/core/types.h"

enum { WIDEST_PANEL = 64 };

/* One step of a tile multiplies a word (four bytes) of each input row by the matching weights of
 * each column. The format says what those hold. */
typedef enum {
    FLOATS,     /* a float by a float */
    PAIRS,      /* two int16 by two int16 */
    BYTE_PAIRS, /* two int16 by two int8 */
    QUADS,      /* four bytes by four int8 */
    /* A float by an fp16 or a bf16: for layers of few rows, where reading weights dominates. */
    FP16_WEIGHTS,
    BF16_WEIGHTS,
    FORMAT_COUNT
} Format;

/* `steps` consecutive words, `offset` bytes into each input row. */
typedef struct {
    int64_t offset, steps;
    int64_t skip; /* depthwise only: the steps of weights to pass over first */
} Segment;

/* A run of tiles. Weights come in panels of `panel` columns, laid out [step][column]. Integer
 * sums wrap; the caller proves that they need not. Offsets and steps are in bytes. */
typedef struct {
    int64_t rows, columns;
    int64_t panel; /* whole vectors, and at most Tiles.panel */
    const char *input;
    const int64_t *input_rows;
    const Segment *segments;
    int64_t segment_count;
    const char *bias; /* a word for each column, readable in whole panels */
    const char *weights;
    int64_t panel_step; /* to the next panel's weights */
    const char *ahead;  /* dense tiles prefetch from here, moving on by ahead_step at each step */
    int64_t ahead_step;
    const int32_t *row_bias; /* NULL, or what each row adds to its sums of QUADS */
    char *output; /* receives a word, or if rescaled a byte, for each column, and no more */
    const int64_t *output_rows;
    Clamp clamp; /* of FLOATS */
    /* NULL, or how integer sums become int8. `scales` are of the kind that Tiles.scaling names, and
     * the strip's first column is their channel `channel`, which starts a vector. */
    const Requantizer *requantizer;
    const void *scales;
    int64_t channel;
} Strip;

typedef void (*StripFn)(const Strip *);

typedef struct Tiles {
    int32_t rows;         /* of a whole tile */
    int32_t lanes, panel; /* words in a vector; columns in the widest panel */
    Scaling scaling;
    bool narrows_panels; /* otherwise Strip.panel is always `panel` */
    int32_t quad_offset;  /* added to int8 inputs to make the bytes of QUADS */
    /* Each integer instruction set has either BYTE_PAIRS or QUADS; the other is NULL. So may be
     * FP16_WEIGHTS. */
    StripFn dense[FORMAT_COUNT];
    /* For FLOATS and PAIRS, and for QUADS where `dense` has it. Column c reads word c of each
     * segment, and every segment is one step. They read whole vectors, so up to lanes - 1 words
     * beyond the last column. */
    StripFn depthwise[FORMAT_COUNT];
} Tiles;

static inline const Tiles *tiles_for(const Backend *backend) { return backend->tiles; }

#endif

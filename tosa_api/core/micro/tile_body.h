/* The tiles of one instruction set: loops that keep a block of a matrix product's sums in
 * registers (see tiles.h). The set's tiles.c includes tile_vectors.h and then defines
 *   VECTORS                       vectors across the widest panel
 *   add_product(sum, a, b)        for Reals
 *   larger(a, b), smaller(a, b)   for Reals; b if either is a NaN
 *   add_pairs(sum, a, b)          adds the two int16 products in each word
 * and either load_byte_pairs(source), which widens 2 * LANES int8, or QUAD_OFFSET and
 * add_quads(sum, a, b), which adds the four byte products in each word. It may define
 * NARROW_WEIGHTS, with load_fp16(source) and load_bf16(source); DOUBLE_STEPS, with add_double_steps;
 * what tile_stores.h lists; and the following. */

/* ROW_PANELS is how many panels a tile of one row takes at once, and NARROW_ROWS how many rows a
 * tile one vector wide takes. Both give it enough independent sums to keep the multipliers busy. */
#ifndef ROW_PANELS
#define ROW_PANELS 4
#endif
#ifndef NARROW_ROWS
#define NARROW_ROWS TILE_ROWS
#endif

enum { TILE_ROWS = 6, PANEL = LANES * VECTORS, WORD_BYTES = 4 * LANES };

/* Everything here is a constant once a tile is inlined. */
typedef struct {
    Format format;
    bool depthwise;
    int rows, vectors, panels;
} Kind;

INLINE bool is_real(Format format) { return format == FLOATS || format >= FP16_WEIGHTS; }

/* A tile's sums. It adds into either `words` or `reals`, and the compiler drops what is unused. */
typedef struct {
    Words words[NARROW_ROWS][VECTORS];
    Reals reals[NARROW_ROWS][VECTORS];
} Sums;

#include "tosa_api/core/micro/tile_stores.h"

INLINE int unit_bytes(Format format)
{
    return format == BYTE_PAIRS || format >= FP16_WEIGHTS ? 2 : 4;
}

INLINE Reals load_weights(Format format, const char *source)
{
#ifdef NARROW_WEIGHTS
    if (format >= FP16_WEIGHTS)
        return format == FP16_WEIGHTS ? load_fp16(source) : load_bf16(source);
#endif
    return load_reals(source);
}

INLINE Words load_units(Format format, const char *source)
{
#ifndef QUAD_OFFSET
    if (format == BYTE_PAIRS)
        return load_byte_pairs(source);
#endif
    return load_words(source);
}

INLINE Words add_units(Format format, Words sum, Words a, Words b)
{
#ifdef QUAD_OFFSET
    if (format == QUADS)
        return add_quads(sum, a, b);
#endif
    return add_pairs(sum, a, b);
}

/* GCC would otherwise load all the rows first, and run out of registers. */
INLINE void end_row(void)
{
#ifdef __aarch64__
    __asm__ volatile("");
#endif
}

INLINE void add_reals(Kind kind, Sums *sums, const char *const *rows, int64_t at, const char *units)
{
    Reals b[VECTORS];
    EACH(v, kind.vectors)
        b[v] = load_weights(kind.format, units + v * LANES * unit_bytes(kind.format));
    EACH(r, kind.rows) {
        const char *word = rows[r] + at;
        EACH(v, kind.vectors) {
            Reals a = kind.depthwise ? load_reals(word + v * WORD_BYTES) : load_real(word);
            sums->reals[r][v] = add_product(sums->reals[r][v], a, b[v]);
        }
        end_row();
    }
}

INLINE void add_words(Kind kind, Sums *sums, const char *const *rows, int64_t at, const char *units)
{
    Words b[VECTORS];
    EACH(v, kind.vectors)
        b[v] = load_units(kind.format, units + v * LANES * unit_bytes(kind.format));
    EACH(r, kind.rows) {
        const char *word = rows[r] + at;
        EACH(v, kind.vectors) {
            Words a = kind.depthwise ? load_words(word + v * WORD_BYTES) : load_word(word);
            sums->words[r][v] = add_units(kind.format, sums->words[r][v], a, b[v]);
        }
        end_row();
    }
}

INLINE void add_step(Kind kind, Sums *sums, const Strip *strip, const char *const *rows, int64_t at,
                     const char *units)
{
    EACH(p, kind.panels) {
        if (is_real(kind.format))
            add_reals(kind, &sums[p], rows, at, units + p * strip->panel_step);
        else
            add_words(kind, &sums[p], rows, at, units + p * strip->panel_step);
    }
}

/* Returns the weights that follow. */
INLINE const char *add_segment(Kind kind, Sums *sums, const Strip *strip, const char *const *rows,
                               const Segment *segment, const char *units, uintptr_t *ahead)
{
    const int64_t step_bytes = (VECTORS > 2 ? strip->panel : PANEL) * unit_bytes(kind.format);
    int64_t at = segment->offset, end = at + 4 * segment->steps;
    if (kind.depthwise) {
        units += segment->skip * step_bytes;
        add_step(kind, sums, strip, rows, at, units);
        return units + step_bytes;
    }
#ifdef DOUBLE_STEPS
    if (kind.format == QUADS && kind.rows % 2 == 0 && segment->steps >= 8) {
        const int64_t count = segment->steps / 2;
        add_double_steps(sums->words, kind.rows, kind.vectors, rows, at, units, step_bytes, count);
        at += 8 * count, units += 2 * count * step_bytes;
        if (at == end)
            return units;
    }
#endif
    do {
        add_step(kind, sums, strip, rows, at, units);
        /* Prefetch, except in narrow integer tiles, which have no instruction slot to spare. */
        if (kind.rows > 1 && (is_real(kind.format) ? kind.format == FLOATS : kind.vectors > 2)) {
            __builtin_prefetch((const void *)*ahead, 0, 2);
            *ahead += strip->ahead_step;
        }
        units += step_bytes;
    } while ((at += 4) != end);
    return units;
}

INLINE void tile(Kind kind, const Strip *strip, int64_t row, int64_t column, const char *units,
                 uintptr_t *ahead)
{
    const char *rows[NARROW_ROWS];
    Sums sums[ROW_PANELS];
    EACH(r, kind.rows) {
        rows[r] = strip->input + strip->input_rows[row + r] + (kind.depthwise ? 4 * column : 0);
        EACH(p, kind.panels) EACH(v, kind.vectors) {
            sums[p].reals[r][v] = (Reals){0};
            sums[p].words[r][v] = load_words(strip->bias + 4 * (column + p * PANEL + v * LANES));
        }
    }
    const Segment *segment = strip->segments, *last = segment + strip->segment_count;
    for (; segment != last; segment++)
        units = add_segment(kind, sums, strip, rows, segment, units, ahead);
    EACH(p, kind.panels) store_tile(kind, &sums[p], strip, row, column + p * PANEL);
}

INLINE void tiles_across(Format format, bool depthwise, int rows, const Strip *strip, int64_t row,
                         uintptr_t *ahead)
{
    const int64_t panel = VECTORS > 2 ? strip->panel : PANEL;
    const char *units = strip->weights;
    int64_t column = 0;
    while (rows == 1 && !depthwise && panel == PANEL && strip->columns - column >= ROW_PANELS * PANEL) {
        tile((Kind){format, false, 1, VECTORS, ROW_PANELS}, strip, row, column, units, ahead);
        column += ROW_PANELS * PANEL, units += ROW_PANELS * strip->panel_step;
    }
    for (; column < strip->columns; column += panel, units += strip->panel_step) {
        const int64_t width = strip->columns - column < panel ? strip->columns - column : panel;
        if (width > PANEL - LANES)
            tile((Kind){format, depthwise, rows, VECTORS, 1}, strip, row, column, units, ahead);
#if VECTORS > 2
        else if (width > 2 * LANES)
            tile((Kind){format, depthwise, rows, 3, 1}, strip, row, column, units, ahead);
        else if (width > LANES)
            tile((Kind){format, depthwise, rows, 2, 1}, strip, row, column, units, ahead);
#endif
        else
            tile((Kind){format, depthwise, rows, 1, 1}, strip, row, column, units, ahead);
    }
}

/* Covers the strip's rows with tiles. A tile of one row leaves the multipliers idle, so the last 7
 * rows are split 4 + 3, not 6 + 1. */
INLINE void run_strip(Format format, bool depthwise, const Strip *strip)
{
    uintptr_t ahead = (uintptr_t)strip->ahead;
    int64_t row = 0;
    if (NARROW_ROWS > TILE_ROWS && strip->columns <= LANES)
        for (; strip->rows - row >= NARROW_ROWS; row += NARROW_ROWS)
            tile((Kind){format, depthwise, NARROW_ROWS, 1, 1}, strip, row, 0, strip->weights, &ahead);
    for (; strip->rows - row >= TILE_ROWS && strip->rows - row != TILE_ROWS + 1; row += TILE_ROWS)
        tiles_across(format, depthwise, TILE_ROWS, strip, row, &ahead);
    if (strip->rows - row == 4 || strip->rows - row == 7) {
        tiles_across(format, depthwise, 4, strip, row, &ahead);
        row += 4;
    }
    if (strip->rows - row >= 3) {
        tiles_across(format, depthwise, 3, strip, row, &ahead);
        row += 3;
    }
    if (strip->rows - row == 2)
        tiles_across(format, depthwise, 2, strip, row, &ahead);
    if (strip->rows - row == 1)
        tiles_across(format, depthwise, 1, strip, row, &ahead);
}

static void dense_floats(const Strip *strip) { run_strip(FLOATS, false, strip); }
static void dense_pairs(const Strip *strip) { run_strip(PAIRS, false, strip); }
static void depthwise_floats(const Strip *strip) { run_strip(FLOATS, true, strip); }
static void depthwise_pairs(const Strip *strip) { run_strip(PAIRS, true, strip); }

#ifdef NARROW_WEIGHTS
INLINE void run_few_rows(Format format, const Strip *strip)
{
    uintptr_t ahead = 0;
    int64_t row = 0;
    for (; strip->rows - row >= 4; row += 4)
        tiles_across(format, false, 4, strip, row, &ahead);
    for (; strip->rows - row >= 2; row += 2)
        tiles_across(format, false, 2, strip, row, &ahead);
    if (strip->rows > row)
        tiles_across(format, false, 1, strip, row, &ahead);
}

static void dense_fp16(const Strip *strip) { run_few_rows(FP16_WEIGHTS, strip); }
static void dense_bf16(const Strip *strip) { run_few_rows(BF16_WEIGHTS, strip); }
#else
#define dense_fp16 NULL
#define dense_bf16 NULL
#endif

#ifdef QUAD_OFFSET
#define BYTE_FORMAT QUADS
static void depthwise_quads(const Strip *strip) { run_strip(QUADS, true, strip); }
#else
#define BYTE_FORMAT BYTE_PAIRS
#define QUAD_OFFSET 0
#define depthwise_quads NULL
#endif

static void dense_bytes(const Strip *strip) { run_strip(BYTE_FORMAT, false, strip); }

const Tiles FOR_ISA(tiles) = {
    .rows = TILE_ROWS,
    .lanes = LANES,
    .panel = PANEL,
    .scaling = SCALING,
    .narrows_panels = VECTORS > 2,
    .quad_offset = QUAD_OFFSET,
    .dense = {[FLOATS] = dense_floats, [PAIRS] = dense_pairs, [BYTE_FORMAT] = dense_bytes,
              [FP16_WEIGHTS] = dense_fp16, [BF16_WEIGHTS] = dense_bf16},
    .depthwise = {[FLOATS] = depthwise_floats, [PAIRS] = depthwise_pairs, [QUADS] = depthwise_quads},
};

/* The tiles of one instruction set. Its file includes tile_vectors.h and then defines
 *   VECTORS                       vectors across a panel
 *   add_product(sum, a, b)        for Reals
 *   larger(a, b), smaller(a, b)   for Reals; b if either is a NaN
 *   add_pairs(sum, a, b)          adds the two int16 products in each word
 * and either load_byte_pairs(source), which widens 2 * LANES int8, or QUAD_OFFSET and
 * add_quads(sum, a, b), which adds the four byte products in each word. */

enum { PANEL = LANES * VECTORS };

/* A single row takes several panels at once, to have sums enough to keep the multipliers busy. */
enum { ROW_PANELS = 4 };

#define UNROLLED _Pragma("GCC unroll 8")
#define EACH(i, count) UNROLLED for (int i = 0; i < (count); i++)

/* Everything here is a constant once a tile is inlined. */
typedef struct {
    Format format;
    bool depthwise;
    int rows, vectors, panels;
} Kind;

/* A tile uses one of the two, and the compiler drops the other. */
typedef struct {
    Words words[TILE_ROWS][VECTORS];
    Reals reals[TILE_ROWS][VECTORS];
} Sums;

INLINE int unit_bytes(Format format) { return format == BYTE_PAIRS ? 2 : 4; }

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
    EACH(v, kind.vectors) b[v] = load_reals(units + v * VECTOR_BYTES);
    EACH(r, kind.rows) {
        const char *word = rows[r] + at;
        EACH(v, kind.vectors) {
            Reals a = kind.depthwise ? load_reals(word + v * VECTOR_BYTES) : load_real(word);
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
            Words a = kind.depthwise ? load_words(word + v * VECTOR_BYTES) : load_word(word);
            sums->words[r][v] = add_units(kind.format, sums->words[r][v], a, b[v]);
        }
        end_row();
    }
}

/* The bias comes last, as in the specification: a large one would absorb small terms. */
INLINE void finish_reals(Kind kind, Sums *sums, const char *bias, const Clamp *clamp)
{
    EACH(v, kind.vectors) EACH(r, kind.rows)
        sums->reals[r][v] += load_reals(bias + v * VECTOR_BYTES);
    Reals low = spread_real(clamp->low), high = spread_real(clamp->high);
    if (clamp->ignore_nan)
        EACH(r, kind.rows) EACH(v, kind.vectors) sums->reals[r][v] = larger(sums->reals[r][v], low);
    EACH(r, kind.rows) EACH(v, kind.vectors)
        sums->words[r][v] = (Words)smaller(high, larger(low, sums->reals[r][v]));
}

static __attribute__((noinline)) void store_ragged(const Words (*tile)[VECTORS], int rows,
                                                   int64_t columns, char *output,
                                                   const int64_t *output_rows)
{
    for (int r = 0; r < rows; r++) {
        const char *source = (const char *)tile[r];
        char *target = output + output_rows[r];
        /* Pieces of constant size are single moves. */
        EACH(bit, 5) if (1 << bit < PANEL && columns >> bit & 1) {
            memcpy(target, source, 4 << bit);
            source += 4 << bit, target += 4 << bit;
        }
    }
}

INLINE void store_tile(Kind kind, const Sums *sums, const Strip *strip, int64_t row, int64_t column)
{
    char *output = strip->output + 4 * column;
    const int64_t *output_rows = strip->output_rows + row;
    if (strip->columns - column >= kind.vectors * LANES) {
        EACH(r, kind.rows) {
            char *target = output + output_rows[r];
            EACH(v, kind.vectors) {
                Words words = sums->words[r][v];
                memcpy(target + v * VECTOR_BYTES, &words, VECTOR_BYTES);
            }
        }
    } else {
        Words tile[TILE_ROWS][VECTORS];
        EACH(r, kind.rows) EACH(v, kind.vectors) tile[r][v] = sums->words[r][v];
        store_ragged(tile, kind.rows, strip->columns - column, output, output_rows);
    }
}

INLINE void add_step(Kind kind, Sums *sums, const Strip *strip, const char *const *rows, int64_t at,
                     const char *units)
{
    EACH(p, kind.panels) {
        if (kind.format == FLOATS)
            add_reals(kind, &sums[p], rows, at, units + p * strip->panel_step);
        else
            add_words(kind, &sums[p], rows, at, units + p * strip->panel_step);
    }
}

/* Returns the weights that follow. */
INLINE const char *add_segment(Kind kind, Sums *sums, const Strip *strip, const char *const *rows,
                               const Segment *segment, const char *units, uintptr_t *ahead)
{
    const int step_bytes = PANEL * unit_bytes(kind.format);
    int64_t at = segment->offset, end = at + 4 * segment->steps;
    if (kind.depthwise) {
        units += segment->skip * step_bytes;
        add_step(kind, sums, strip, rows, at, units);
        return units + step_bytes;
    }
    do {
        add_step(kind, sums, strip, rows, at, units);
        if (kind.format == FLOATS && kind.rows > 1) {
            __builtin_prefetch((const void *)*ahead, 0, 2);
            *ahead += strip->ahead_step;
        }
        units += step_bytes;
    } while ((at += 4) != end);
    return units;
}

INLINE void tile(Kind kind, const Strip *strip, int64_t row, uint64_t column, uintptr_t *ahead)
{
    int64_t panel = column / PANEL * strip->panel_step, within = column % PANEL;
    const char *bias = strip->bias + 4 * column;
    const char *units = strip->weights + panel + unit_bytes(kind.format) * within;
    const char *rows[TILE_ROWS];
    Sums sums[ROW_PANELS];
    EACH(r, kind.rows) {
        rows[r] = strip->input + strip->input_rows[row + r] + (kind.depthwise ? 4 * column : 0);
        EACH(p, kind.panels) EACH(v, kind.vectors) {
            sums[p].reals[r][v] = (Reals){0};
            sums[p].words[r][v] = load_words(bias + p * 4 * PANEL + v * VECTOR_BYTES);
        }
    }
    const Segment *segment = strip->segments, *last = segment + strip->segment_count;
    for (; segment != last; segment++)
        units = add_segment(kind, sums, strip, rows, segment, units, ahead);
    EACH(p, kind.panels) {
        if (kind.format == FLOATS)
            finish_reals(kind, &sums[p], bias + p * 4 * PANEL, &strip->clamp);
        store_tile(kind, &sums[p], strip, row, column + p * PANEL);
    }
}

INLINE void tiles_across(Format format, bool depthwise, int rows, const Strip *strip, int64_t row,
                         uintptr_t *ahead)
{
    int64_t column = 0;
    if (rows == 1 && !depthwise)
        for (; strip->columns - column >= ROW_PANELS * PANEL; column += ROW_PANELS * PANEL)
            tile((Kind){format, false, 1, VECTORS, ROW_PANELS}, strip, row, column, ahead);
    for (; strip->columns - column > PANEL - LANES; column += PANEL)
        tile((Kind){format, depthwise, rows, VECTORS, 1}, strip, row, column, ahead);
    for (; column < strip->columns; column += LANES)
        tile((Kind){format, depthwise, rows, 1, 1}, strip, row, column, ahead);
}

/* A last row goes with three others, as few rows leave the multipliers idle: 7 is 4 + 3. */
INLINE void run_strip(Format format, bool depthwise, const Strip *strip)
{
    uintptr_t ahead = (uintptr_t)strip->ahead;
    int64_t row = 0;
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

#ifdef QUAD_OFFSET
#define BYTE_FORMAT QUADS
#else
#define BYTE_FORMAT BYTE_PAIRS
#define QUAD_OFFSET 0
#endif

static void dense_bytes(const Strip *strip) { run_strip(BYTE_FORMAT, false, strip); }

const Tiles FOR_ISA(tiles) = {
    .lanes = LANES,
    .panel = PANEL,
    .quad_offset = QUAD_OFFSET,
    .dense = {[FLOATS] = dense_floats, [PAIRS] = dense_pairs, [BYTE_FORMAT] = dense_bytes},
    .depthwise = {[FLOATS] = depthwise_floats, [PAIRS] = depthwise_pairs},
};

/* Finishes and stores the sums of tile_body.h's tiles: float bias and clamp, or integer rescaling.
 * An instruction set that defines SCALING also has
 *   Scaler, load_scaler(scales, column)     the parameters of one vector
 *   scale_words(scaler, sums, by_sign)      the results, with their zero point
 *   pack_bytes(a, b, c, d), clamp_bytes(bytes, low, high)
 * and one that defines STORE_PART, its own store_part. */

#ifndef STORE_PART
/* Stores `count` bytes, from byte `first` on. Pieces of constant size are single moves. */
static __attribute__((noinline)) void store_part(char *target, Words bytes, int first, int64_t count)
{
    const char *source = (const char *)&bytes + first;
    EACH(bit, 6) if (1 << bit <= WORD_BYTES && count >> bit & 1) {
        memcpy(target, source, 1 << bit);
        source += 1 << bit, target += 1 << bit;
    }
}
#endif

/* The bias comes last, as in the specification: a large one would absorb small terms. */
INLINE void finish_reals(Kind kind, Sums *sums, const char *bias, const Clamp *clamp)
{
    EACH(v, kind.vectors) EACH(r, kind.rows)
        sums->reals[r][v] += load_reals(bias + v * WORD_BYTES);
    Reals low = spread_real(clamp->low), high = spread_real(clamp->high);
    if (clamp->ignore_nan)
        EACH(r, kind.rows) EACH(v, kind.vectors) sums->reals[r][v] = larger(sums->reals[r][v], low);
    EACH(r, kind.rows) EACH(v, kind.vectors)
        sums->words[r][v] = (Words)smaller(high, larger(low, sums->reals[r][v]));
}

/* Stores `columns` words of each row. Only a row's last vector can be partly filled. */
INLINE void store_words(Kind kind, const Sums *sums, char *output, const int64_t *output_rows,
                        int64_t columns)
{
    const int64_t last = columns - (kind.vectors - 1) * LANES;
    EACH(r, kind.rows) {
        char *target = output + output_rows[r];
        EACH(v, kind.vectors) {
            const Words words = sums->words[r][v];
            if (v < kind.vectors - 1 || __builtin_expect(last >= LANES, 1))
                memcpy(target + v * WORD_BYTES, &words, WORD_BYTES);
            else
                store_part(target + v * WORD_BYTES, words, 0, 4 * last);
        }
    }
}

#ifdef SCALING
INLINE void scale_sums(Kind kind, Sums *sums, const Strip *strip, int64_t column, bool by_sign)
{
    EACH(v, kind.vectors) {
        const Scaler scaler = load_scaler(strip->scales, strip->channel + column + v * LANES);
        EACH(r, kind.rows) sums->words[r][v] = scale_words(&scaler, sums->words[r][v], by_sign);
    }
}

/* Each packed vector holds four vectors of results: one row, or several narrow ones. */
INLINE void store_bytes(Kind kind, const Sums *sums, const Requantizer *q, char *output,
                        const int64_t *output_rows, int64_t columns)
{
    const int each = kind.vectors > 2 ? 4 : kind.vectors, rows = 4 / each;
    const int count = (kind.rows + rows - 1) / rows, width = kind.vectors * LANES;
    Words packed[TILE_ROWS];
    EACH(i, count) {
        Words four[4];
        EACH(k, 4) {
            const int r = i * rows + k / each, v = k % each;
            four[k] = r < kind.rows && v < kind.vectors ? sums->words[r][v] : four[k - 1];
        }
        packed[i] = pack_bytes(four[0], four[1], four[2], four[3]);
    }
    if (q->low > INT8_MIN || q->high < INT8_MAX)
        EACH(i, count) packed[i] = clamp_bytes(packed[i], (int8_t)q->low, (int8_t)q->high);
    if (columns >= width && kind.vectors != 3) {
        typedef int8_t Bytes __attribute__((vector_size(WORD_BYTES)));
        EACH(r, kind.rows) {
            const Bytes bytes = (Bytes)packed[r / rows];
            memcpy(output + output_rows[r], (const char *)&bytes + r % rows * width, width);
        }
    } else {
        EACH(r, kind.rows) store_part(output + output_rows[r], packed[r / rows],
                                      r % rows * width, columns < width ? columns : width);
    }
}
#else
#define SCALING NO_SCALING
#define WORDS_ONLY
#endif

INLINE void store_tile(Kind kind, Sums *sums, const Strip *strip, int64_t row, int64_t column)
{
    const int64_t *output_rows = strip->output_rows + row, columns = strip->columns - column;
    if (is_real(kind.format))
        finish_reals(kind, sums, strip->bias + 4 * column, &strip->clamp);
    if (kind.format == QUADS && !kind.depthwise && strip->row_bias)
        EACH(r, kind.rows) EACH(v, kind.vectors) sums->words[r][v] += strip->row_bias[row + r];
#ifndef WORDS_ONLY
    if (!is_real(kind.format) && strip->requantizer) {
        if (strip->requantizer->any_negative)
            scale_sums(kind, sums, strip, column, true);
        else
            scale_sums(kind, sums, strip, column, false);
        store_bytes(kind, sums, strip->requantizer, strip->output + column, output_rows, columns);
        return;
    }
#endif
    store_words(kind, sums, strip->output + 4 * column, output_rows, columns);
}

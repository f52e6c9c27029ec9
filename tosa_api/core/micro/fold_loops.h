/* Helpers for the generated loops of folds: reductions, scans and sliding windows. A line is the
 * consecutive elements that make one result. A search is a fold that finds the position of the best
 * element, as ARGMAX does. A key is a float as an ordered integer (order.h). */
#ifndef TOSA_FOLD_LOOPS_H
#define TOSA_FOLD_LOOPS_H

#include "tosa_api/core/micro/folds.h"
#include "tosa_api/core/order.h"
#include "tosa_api/core/scalar.h"

#define NOT_INLINE __attribute__((noinline))

/* Without the empty statement, GCC merges the loops of two rows, and does not vectorise that. It
 * also unrolls a short loop before it looks for vectors, and may then find none. */
#ifdef __clang__
#define EACH_COLUMN _Pragma("clang loop vectorize(assume_safety)")
#define ROLLED
#define IN_VECTORS
#else
#define EACH_COLUMN __asm__(""); _Pragma("GCC ivdep")
#define ROLLED _Pragma("GCC unroll 1")
#define IN_VECTORS _Pragma("GCC unroll 8")
#endif

enum {
    SUM_PIECE = 512, /* terms added in any order, and again in order only if they might overflow */
    /* A line is searched in two passes: for the first piece that holds the best term, and then for
     * that term, in smaller pieces. */
    SEARCH_PIECE = 4096,
    FIND_PIECE = 64,
    WIDE_ROW = 128,
    LONG_LINE_BYTES = 1024,
};

/* Negative if a + b overflows. */
#define OVERFLOW_SIGN(a, b) (((a) ^ ((a) + (b))) & ((b) ^ ((a) + (b))))

/* Whether a sum of `size` bytes could overflow on `count` terms. `bits` covers their magnitudes. */
static inline bool may_overflow(int64_t sum, int64_t bits, int64_t count, size_t size)
{
    const int64_t highest = size == sizeof(int64_t) ? INT64_MAX : INT32_MAX;
    int64_t reach;
    return bits == highest || __builtin_mul_overflow(bits + 1, count, &reach) ||
           (sum < 0 ? ~sum : sum) > highest - reach;
}

/* How many narrow rows a search takes as one wide row, or 0. */
static inline int64_t rows_as_one(Block b)
{
    if (b.n > WIDE_ROW / 4 || b.row_step != b.n || b.rows * b.n < 8 * WIDE_ROW)
        return 0;
    return WIDE_ROW / b.n;
}

/* The witness_of_ and extremes_ functions store in `found` a few elements whose fold equals the
 * whole line's, and return how many: 0 if the line itself must be folded. */

static inline int witness_of_and(const uint8_t *line, int64_t n, uint8_t *found)
{
    *found = !memchr(line, 0, n);
    return 1;
}

static inline int witness_of_or(const uint8_t *line, int64_t n, uint8_t *found)
{
    *found = line[0] || memcmp(line, line + 1, n - 1);
    return 1;
}

/* A line's least and greatest floats are among the extremes of its bit patterns read as signed and
 * as unsigned, which are cheaper to find than the floats' keys. It gives up on a short line, and on
 * one with a NaN, which may hide an extreme. */
#define EXTREMES(T, Unsigned, suffix, highest)                                                     \
    static inline int extremes_##suffix(const void *line, int64_t n, void *found, T largest)       \
    {                                                                                              \
        T high = ~highest, low = highest;                                                          \
        Unsigned top = 0, bottom = -1;                                                             \
        if (n * sizeof(T) < LONG_LINE_BYTES)                                                       \
            return 0;                                                                              \
        _Pragma("GCC unroll 2") for (int64_t i = 0; i < n; i++) {                                  \
            const T code = ((const T *)line)[i];                                                   \
            high = code > high ? code : high, low = code < low ? code : low;                       \
            top = (Unsigned)code > top ? (Unsigned)code : top;                                     \
            bottom = (Unsigned)code < bottom ? (Unsigned)code : bottom;                            \
        }                                                                                          \
        memcpy(found, (T[]){high, low, top, bottom}, 4 * sizeof(T));                               \
        return (T)(high & highest) <= largest && (T)(top & highest) <= largest ? 4 : 0;            \
    }

EXTREMES(int8_t, uint8_t, i8, INT8_MAX)
EXTREMES(int16_t, uint16_t, i16, INT16_MAX)
EXTREMES(int32_t, uint32_t, i32, INT32_MAX)

/* find_iN and find_fN give the first position of an integer, or of the float with this key. The
 * line must hold it. A NaN's key gives -1, since NaNs have many bit patterns. */
#define FIND(T, Position, bits, highest)                                                           \
    static inline int64_t find_bits_##bits(const T *line, int64_t n, T code, T mask)               \
    {                                                                                              \
        if (sizeof(T) == 1 && mask == -1)                                                          \
            return (const T *)memchr(line, code, n) - line;                                        \
        for (int64_t start = 0;; start += FIND_PIECE) {                                            \
            Position count = min_i64(n - start, FIND_PIECE), first = -1, found = 0;                \
            if (count == FIND_PIECE) {                                                             \
                IN_VECTORS for (int i = 0; i < FIND_PIECE; i++)                                    \
                    found |= -(Position)((T)(line[start + i] & mask) == code);                     \
                if (!found)                                                                        \
                    continue;                                                                      \
            }                                                                                      \
            for (Position i = 0; i < count; i++) {                                                 \
                const Position at = i | -(Position)((T)(line[start + i] & mask) != code);          \
                first = at < first ? at : first;                                                   \
            }                                                                                      \
            return start + first;                                                                  \
        }                                                                                          \
    }                                                                                              \
    static inline int64_t find_i##bits(const void *line, int64_t n, T value)                       \
    {                                                                                              \
        return find_bits_##bits(line, n, value, -1);                                               \
    }                                                                                              \
    static inline int64_t find_f##bits(const void *line, int64_t n, T key, T largest, bool total)  \
    {                                                                                              \
        const T code = from_order_i##bits(key, largest, highest);                                  \
        return code == highest ? -1 : find_bits_##bits(line, n, code, code || total ? -1 : highest);\
    }

FIND(int8_t, uint8_t, 8, INT8_MAX)
FIND(int16_t, uint16_t, 16, INT16_MAX)
FIND(int32_t, uint32_t, 32, INT32_MAX)
FIND(int64_t, uint32_t, 64, INT64_MAX)

#endif

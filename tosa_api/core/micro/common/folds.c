#include "tosa_api/core/micro/folds.h"

#include "tosa_api/core/floats.h"

#define INLINE static inline __attribute__((always_inline))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define SAME(value) (value)

/* Taking four rows at once saves loads and stores, which is not worth its code if the step is
 * costly. Where a row may be taken twice, the last one makes up a four or a pair. */
enum { BY_ONES, BY_FOURS, BY_FOURS_WITH_REPEATS };

/* Defines name_columns from `Acc name_step(Acc, In, const FoldParams *, Fault *)`, which reports an
 * overflow in the sign of its last argument. */
#define COLUMNS(name, In, Acc, Fault, pace)                                                        \
    INLINE Fault name##_rows(Acc *restrict acc, const In *top, int64_t r, int count, Block b,      \
                             const FoldParams *p)                                                  \
    {                                                                                              \
        Fault fault = 0;                                                                           \
        __asm__(""); /* or GCC merges two calls into one loop, and does not vectorise that */      \
        for (int64_t j = 0; j < b.n; j++) {                                                        \
            Acc value = acc[j];                                                                    \
            for (int k = 0; k < count; k++) {                                                      \
                In x = top[MIN(r + k, b.rows - 1) * b.row_step + j];                               \
                value = name##_step(value, x, p, &fault);                                          \
            }                                                                                      \
            acc[j] = value;                                                                        \
        }                                                                                          \
        return fault;                                                                              \
    }                                                                                              \
    static uint32_t name##_columns(void *restrict accs, const void *restrict input,                \
                                   const Block *block, const FoldParams *params)                   \
    {                                                                                              \
        const Block b = *block;                                                                    \
        const FoldParams p = *params;                                                              \
        const int repeats = (pace) == BY_FOURS_WITH_REPEATS;                                       \
        Fault fault = 0;                                                                           \
        for (int64_t g = 0; g < b.groups; g++) {                                                   \
            Acc *acc = (Acc *)accs + g * b.n;                                                      \
            const In *top = (const In *)input + g * b.group_step;                                  \
            int64_t r = 0;                                                                         \
            for (; (pace) != BY_ONES && r + 4 <= b.rows + repeats; r += 4)                         \
                fault |= name##_rows(acc, top, r, 4, b, &p);                                       \
            for (; r < b.rows; r += 1 + repeats)                                                   \
                fault |= name##_rows(acc, top, r, 1 + repeats, b, &p);                             \
        }                                                                                          \
        return fault < 0;                                                                          \
    }

/* Defines name_lines from name_line, which is a step that takes a whole line. */
#define LINES(name, In, Acc, Fault)                                                                \
    static uint32_t name##_lines(void *restrict accs, const void *restrict input,                  \
                                 const Block *block, const FoldParams *params)                     \
    {                                                                                              \
        const Block b = *block;                                                                    \
        const FoldParams p = *params;                                                              \
        Acc *acc = accs;                                                                           \
        Fault fault = 0;                                                                           \
        for (int64_t g = 0; g < b.groups; g++)                                                     \
            acc[g] = name##_line(acc[g], (const In *)input + g * b.group_step, b.rows, &p, &fault);\
        return fault < 0;                                                                          \
    }

/* Defines name_finish from an expression of `acc` and `p`. */
#define FINISH(name, Acc, Out, result)                                                             \
    static void name##_finish(int64_t n, const void *restrict accs, void *restrict output,         \
                              const FoldParams *params)                                            \
    {                                                                                              \
        __attribute__((unused)) const FoldParams p = *params;                                      \
        for (int64_t i = 0; i < n; i++) {                                                          \
            Acc acc = ((const Acc *)accs)[i];                                                      \
            ((Out *)output)[i] = (result);                                                         \
        }                                                                                          \
    }

/* Sums of int8 and int16, for averages. The caller has proved that they fit. */

INLINE int32_t average(int32_t sum, const FoldParams *p, int32_t highest)
{
    uint64_t scaled = (int64_t)sum * p->multiplier + p->addend;
    int32_t value = (int32_t)(scaled >> p->shift) + p->offset;
    value = MAX(value, ~highest);
    return MIN(value, highest);
}

#define AVERAGE(name, T, highest)                                                                  \
    INLINE int32_t name##_step(int32_t acc, T x, const FoldParams *p, int *fault)                  \
    {                                                                                              \
        return acc + x;                                                                            \
    }                                                                                              \
    COLUMNS(name, T, int32_t, int, BY_FOURS)                                                       \
    FINISH(name, int32_t, T, average(acc, &p, highest))

AVERAGE(sum_i8, int8_t, INT8_MAX)
AVERAGE(sum_i16, int16_t, INT16_MAX)

/* Checked sums. A piece of a line is added in any order, and again in order only if its values are
 * large enough that a partial sum might overflow. */

enum { SUM_PIECE = 512 };

#define CHECKED_SUM(name, T, highest)                                                              \
    INLINE T name##_step(T acc, T x, const FoldParams *p, T *fault)                                \
    {                                                                                              \
        T sum = acc + x;                                                                           \
        *fault |= (acc ^ sum) & (x ^ sum);                                                         \
        return sum;                                                                                \
    }                                                                                              \
    INLINE T name##_line(T acc, const T *line, int64_t n, const FoldParams *p, T *fault)           \
    {                                                                                              \
        for (; n > 0; n -= SUM_PIECE, line += SUM_PIECE) {                                         \
            T count = MIN(n, SUM_PIECE), sum = acc, bits = 0, reach;                               \
            for (int64_t i = 0; i < count; i++) {                                                  \
                sum += line[i];                                                                    \
                bits |= line[i] ^ -(T)(line[i] < 0);                                               \
            }                                                                                      \
            if (bits == highest || __builtin_mul_overflow(bits + 1, count, &reach) ||              \
                (acc < 0 ? ~acc : acc) > highest - reach)                                          \
                for (int64_t i = 0; i < count; i++)                                                \
                    acc = name##_step(acc, line[i], p, fault);                                     \
            acc = sum;                                                                             \
        }                                                                                          \
        return acc;                                                                                \
    }                                                                                              \
    COLUMNS(name, T, T, T, BY_FOURS)                                                               \
    LINES(name, T, T, T)                                                                           \
    FINISH(name, T, T, acc)

CHECKED_SUM(sum_i32, int32_t, INT32_MAX)
CHECKED_SUM(sum_i64, int64_t, INT64_MAX)

/* Floating-point sums, in FP32. A line has a fixed number of lanes, so that every instruction set
 * adds in the same order. */

enum { LANES = 32, FEW_LANES = 8 };

#define FLOAT_SUM(name, T, widen, narrow)                                                          \
    INLINE float name##_step(float acc, T x, const FoldParams *p, int *fault)                      \
    {                                                                                              \
        return acc + widen(x);                                                                     \
    }                                                                                              \
    COLUMNS(name, T, float, int, sizeof(T) < sizeof(float) ? BY_ONES : BY_FOURS)                   \
    FINISH(name, float, T, narrow(acc / p.divisor))

#define FLOAT_SUM_LINES(name, T, widen)                                                            \
    INLINE float name##_line(float acc, const T *line, int64_t n, const FoldParams *p, int *fault) \
    {                                                                                              \
        int64_t i = 0;                                                                             \
        if (n >= LANES) {                                                                          \
            float lane[LANES] = {0}, few[FEW_LANES];                                               \
            for (; i + LANES <= n; i += LANES)                                                     \
                for (int k = 0; k < LANES; k++)                                                    \
                    lane[k] += widen(line[i + k]);                                                 \
            _Pragma("GCC unroll 1") for (int k = 0; k < FEW_LANES; k++)                            \
                few[k] = (lane[k] + lane[k + 8]) + (lane[k + 16] + lane[k + 24]);                  \
            acc += ((few[0] + few[4]) + (few[2] + few[6])) +                                       \
                   ((few[1] + few[5]) + (few[3] + few[7]));                                        \
        }                                                                                          \
        for (; i < n; i++)                                                                         \
            acc += widen(line[i]);                                                                 \
        return acc;                                                                                \
    }                                                                                              \
    LINES(name, T, float, int)

FLOAT_SUM(sum_e4m3, uint8_t, from_fp8e4m3, to_fp8e4m3)
FLOAT_SUM(sum_e5m2, uint8_t, from_fp8e5m2, to_fp8e5m2)
FLOAT_SUM(sum_fp16, uint16_t, from_fp16, to_fp16)
FLOAT_SUM(sum_bf16, uint16_t, from_bf16, to_bf16)
FLOAT_SUM(sum_fp32, float, SAME, SAME)
FLOAT_SUM_LINES(sum_fp16, uint16_t, from_fp16)
FLOAT_SUM_LINES(sum_bf16, uint16_t, from_bf16)
FLOAT_SUM_LINES(sum_fp32, float, SAME)

/* Products are taken in FP64 and in order: the error bound allows no overflow on the way. */

#define PRODUCT(name, T, widen, result)                                                            \
    INLINE double name##_step(double acc, T x, const FoldParams *p, int *fault)                    \
    {                                                                                              \
        return acc * widen(x);                                                                     \
    }                                                                                              \
    COLUMNS(name, T, double, int, sizeof(T) < sizeof(float) ? BY_ONES : BY_FOURS)                  \
    INLINE double name##_line(double acc, const T *line, int64_t n, const FoldParams *p, int *_)   \
    {                                                                                              \
        for (int64_t i = 0; i < n; i++)                                                            \
            acc *= widen(line[i]);                                                                 \
        return acc;                                                                                \
    }                                                                                              \
    LINES(name, T, double, int)                                                                    \
    FINISH(name, double, T, result)

PRODUCT(product_fp16, uint16_t, from_fp16, to_fp16(round_to_odd(acc)))
PRODUCT(product_bf16, uint16_t, from_bf16, to_bf16(round_to_odd(acc)))
PRODUCT(product_fp32, float, SAME, (float)acc)

/* Extremes. name_key orders the elements, and name_value is its inverse. name_rank is the key with
 * both zeros made equal. */

enum { LONG_LINE_BYTES = 1024 };

#define INTEGER_KEYS(name, T)                                                                      \
    INLINE T name##_key(T x, const FoldParams *p) { return x ^ (T)p->flip; }                       \
    INLINE T name##_rank(T x, const FoldParams *p) { return name##_key(x, p); }                    \
    INLINE T name##_value(T key, const FoldParams *p) { return name##_key(key, p); }               \
    INLINE bool name##_is_nan(T x, const FoldParams *p) { return false; }                          \
    INLINE T name##_compared_bits(T x) { return -1; }                                              \
    INLINE bool name##_shortcut(T *acc, const T *line, int64_t n, const FoldParams *p)             \
    {                                                                                              \
        return false;                                                                              \
    }

#define FLOAT_KEYS(name, T, Unsigned, highest)                                                     \
    INLINE bool name##_is_nan(T x, const FoldParams *p)                                            \
    {                                                                                              \
        return (T)(x & highest) > (T)p->largest;                                                   \
    }                                                                                              \
    INLINE T name##_key(T x, const FoldParams *p)                                                  \
    {                                                                                              \
        T key = (T)(x & highest) ^ (T)(x < 0 ? ~p->flip : p->flip);                                \
        return name##_is_nan(x, p) ? (T)p->nan_key : key;                                          \
    }                                                                                              \
    INLINE T name##_rank(T x, const FoldParams *p) { return name##_key(x == ~highest ? 0 : x, p); }\
    INLINE T name##_value(T key, const FoldParams *p)                                              \
    {                                                                                              \
        T ordered = key ^ (T)p->flip, x = ordered < 0 ? ordered ^ highest : ordered;               \
        return key == (T)p->nan_key ? (T)p->nan_code : x;                                          \
    }                                                                                              \
    INLINE T name##_compared_bits(T x) { return x & highest ? -1 : highest; }                      \
    /* A long line's extremes, and a NaN if it has one, are among the extremes of its codes read   \
     * as signed and as unsigned. Those are cheaper than keys, but an ignored NaN hides one. */    \
    INLINE bool name##_shortcut(T *acc, const T *line, int64_t n, const FoldParams *p)             \
    {                                                                                              \
        if (n * sizeof(T) < LONG_LINE_BYTES)                                                       \
            return false;                                                                          \
        T high = ~highest, low = highest;                                                          \
        Unsigned top = 0, bottom = -1;                                                             \
        _Pragma("GCC unroll 2") for (int64_t i = 0; i < n; i++) {                                  \
            T x = line[i];                                                                         \
            Unsigned code = x;                                                                     \
            high = MAX(high, x), low = MIN(low, x);                                                \
            top = MAX(top, code), bottom = MIN(bottom, code);                                      \
        }                                                                                          \
        if (p->nan_key < 0 && (name##_is_nan(high, p) || name##_is_nan(top, p)))                   \
            return false;                                                                          \
        const T candidates[] = {high, low, top, bottom};                                           \
        for (int i = 0; i < 4; i++)                                                                \
            *acc = MAX(*acc, name##_key(candidates[i], p));                                        \
        return true;                                                                               \
    }

#define EXTREME(name, T)                                                                           \
    INLINE T name##_step(T acc, T x, const FoldParams *p, int *fault)                              \
    {                                                                                              \
        T key = name##_key(x, p);                                                                  \
        return MAX(acc, key);                                                                      \
    }                                                                                              \
    COLUMNS(name, T, T, int, BY_FOURS_WITH_REPEATS)                                                \
    INLINE T name##_line(T acc, const T *line, int64_t n, const FoldParams *p, int *fault)         \
    {                                                                                              \
        if (name##_shortcut(&acc, line, n, p))                                                     \
            return acc;                                                                            \
        const int64_t half = n / 2 & -(int64_t)(32 / sizeof(T)); /* two chains hide latency */     \
        T other = acc;                                                                             \
        for (int64_t i = 0; i < half; i++) {                                                       \
            acc = name##_step(acc, line[i], p, fault);                                             \
            other = name##_step(other, line[half + i], p, fault);                                  \
        }                                                                                          \
        for (int64_t i = 2 * half; i < n; i++)                                                     \
            acc = name##_step(acc, line[i], p, fault);                                             \
        return MAX(acc, other);                                                                    \
    }                                                                                              \
    LINES(name, T, T, int)                                                                         \
    FINISH(name, T, T, name##_value(acc, &p))

/* A line is searched in two passes: for the first piece that holds the extreme, and then for the
 * extreme in that piece. A NaN has many codes, so it is left to the search by columns. That takes
 * k narrow rows as one wide row, and then compares their winners and the rows left over. */

enum { SEARCH_PIECE = 4096, FIND_PIECE = 64, SHORT_LINE = 8, WIDE_ROW = 128 };

#define SEARCH(name, T, Position, highest)                                                         \
    static void name##_scan(int32_t *restrict index, const void *restrict input,                   \
                            const Block *block, const FoldParams *params)                          \
    {                                                                                              \
        const Block b = *block;                                                                    \
        const FoldParams p = *params;                                                              \
        const T ceiling = highest - p.last_nan; /* a propagated NaN can then be beaten by one */   \
        T best[FOLD_WIDTH];                                                                        \
        for (int64_t g = 0; g < b.groups; g++, index += b.n) {                                     \
            const T *row = (const T *)input + g * b.group_step;                                    \
            for (int64_t j = 0; j < b.n; j++)                                                      \
                best[j] = ~highest, index[j] = 0;                                                  \
            for (int32_t r = 0; r < b.rows; r++)                                                   \
                for (int64_t j = 0; j < b.n; j++) {                                                \
                    T rank = name##_rank(row[r * b.row_step + j], &p), old = best[j];              \
                    index[j] ^= (index[j] ^ r) & -(rank > old);                                    \
                    rank = MIN(rank, ceiling);                                                     \
                    best[j] = MAX(rank, old);                                                      \
                }                                                                                  \
        }                                                                                          \
    }                                                                                              \
    static void name##_search_columns(int32_t *index, const void *input, const Block *block,       \
                                      const FoldParams *p)                                         \
    {                                                                                              \
        const int64_t n = block->n, rows = block->rows, k = WIDE_ROW / n;                          \
        if (k < 4 || rows < 8 * k || block->row_step != n) {                                       \
            name##_scan(index, input, block, p);                                                   \
            return;                                                                                \
        }                                                                                          \
        const Block wide = {1, 0, rows / k, k * n, k * n};                                         \
        int32_t finalists[WIDE_ROW];                                                               \
        for (int64_t g = 0; g < block->groups; g++) {                                              \
            const T *top = (const T *)input + g * block->group_step;                               \
            name##_scan(finalists, top, &wide, p);                                                 \
            for (int64_t j = 0; j < n; j++) {                                                      \
                int64_t winner = 0;                                                                \
                for (int64_t i = 0; i < k + rows % k; i++) {                                       \
                    int64_t r = i < k ? finalists[i * n + j] * k + i : rows - 1 - (i - k);         \
                    T rank = name##_rank(top[r * n + j], p);                                       \
                    T best = name##_rank(top[winner * n + j], p);                                  \
                    bool later_wins = p->last_nan && rank == highest;                              \
                    if (rank > best || (rank == best && (r > winner) == later_wins))               \
                        winner = r;                                                                \
                }                                                                                  \
                index[g * n + j] = winner;                                                         \
            }                                                                                      \
        }                                                                                          \
    }                                                                                              \
    INLINE int64_t name##_find(const T *line, int64_t n, T x)                                      \
    {                                                                                              \
        const T mask = name##_compared_bits(x);                                                    \
        if (sizeof(T) == 1 && mask == -1)                                                          \
            return (const T *)memchr(line, x, n) - line;                                           \
        for (int64_t start = 0;; start += FIND_PIECE) {                                            \
            Position count = MIN(n - start, FIND_PIECE), first = -1, found = 0;                    \
            if (count == FIND_PIECE) {                                                             \
                _Pragma("GCC unroll 8") for (int i = 0; i < FIND_PIECE; i++)                       \
                    found |= -(Position)((T)(line[start + i] & mask) == (T)(x & mask));            \
                if (!found)                                                                        \
                    continue;                                                                      \
            }                                                                                      \
            for (Position i = 0; i < count; i++) {                                                 \
                Position at = i | -(Position)((T)((line[start + i] ^ x) & mask) != 0);             \
                first = MIN(first, at);                                                            \
            }                                                                                      \
            return start + first;                                                                  \
        }                                                                                          \
    }                                                                                              \
    INLINE int32_t name##_search_short(const T *line, int32_t n, const FoldParams *p)              \
    {                                                                                              \
        T best = ~highest;                                                                         \
        int32_t winner = 0;                                                                        \
        _Pragma("GCC unroll 1") for (int32_t i = 0; i < n; i++) {                                  \
            T rank = name##_rank(line[i], p);                                                      \
            winner ^= (winner ^ i) & -(rank > best);                                               \
            best = MAX(best, rank);                                                                \
        }                                                                                          \
        return winner;                                                                             \
    }                                                                                              \
    static void name##_search_lines(int32_t *restrict index, const void *restrict input,           \
                                    const Block *block, const FoldParams *params)                  \
    {                                                                                              \
        const Block b = *block, one = {1, 0, b.rows, 1, 1};                                        \
        const FoldParams p = *params;                                                              \
        for (int64_t g = 0; g < b.groups; g++) {                                                   \
            const T *line = (const T *)input + g * b.group_step;                                   \
            if (b.rows < SHORT_LINE && !p.last_nan) {                                              \
                index[g] = name##_search_short(line, b.rows, &p);                                  \
                continue;                                                                          \
            }                                                                                      \
            T best = ~highest;                                                                     \
            int64_t piece = 0;                                                                     \
            for (int64_t i = 0; i < b.rows; i += SEARCH_PIECE) {                                   \
                T key = name##_line(~highest, line + i, MIN(b.rows - i, SEARCH_PIECE), &p, NULL);  \
                if (key > best)                                                                    \
                    best = key, piece = i;                                                         \
            }                                                                                      \
            T x = name##_value(best, &p);                                                          \
            if (name##_compared_bits(x) != -1)                                                     \
                piece = 0; /* an earlier piece may hold the other zero */                          \
            if (name##_is_nan(x, &p))                                                              \
                name##_search_columns(index + g, line, &one, params);                              \
            else                                                                                   \
                index[g] = piece + name##_find(line + piece, b.rows - piece, x);                   \
        }                                                                                          \
    }

#define INTEGERS(name, T, Position, highest)                                                       \
    INTEGER_KEYS(name, T) EXTREME(name, T) SEARCH(name, T, Position, highest)
#define FLOATS(name, T, Position, highest)                                                         \
    FLOAT_KEYS(name, T, Position, highest) EXTREME(name, T) SEARCH(name, T, Position, highest)

INTEGERS(i8, int8_t, uint8_t, INT8_MAX)
INTEGERS(i16, int16_t, uint16_t, INT16_MAX)
INTEGERS(i32, int32_t, uint32_t, INT32_MAX)
INTEGERS(i64, int64_t, uint32_t, INT64_MAX)
FLOATS(f8, int8_t, uint8_t, INT8_MAX)
FLOATS(f16, int16_t, uint16_t, INT16_MAX)
FLOATS(f32, int32_t, uint32_t, INT32_MAX)

/* As in NumPy, any byte but zero is true. */
INLINE int8_t logical_step(int8_t acc, int8_t x, const FoldParams *p, int *_)
{
    int8_t key = i8_key(x != 0, p);
    return MAX(acc, key);
}

/* One false element decides ALL, and one true element decides ANY. */
INLINE int8_t logical_line(int8_t acc, const int8_t *line, int64_t n, const FoldParams *p, int *_)
{
    bool found = p->flip ? !memchr(line, 0, n) : line[0] || memcmp(line, line + 1, n - 1);
    return logical_step(acc, found, p, _);
}

COLUMNS(logical, int8_t, int8_t, int, BY_FOURS_WITH_REPEATS)
LINES(logical, int8_t, int8_t, int)

#define FOLD(name, acc, identity) {acc, identity, name##_columns, name##_lines, name##_finish}
#define POOL_SUM(name, acc) {acc, 0, name##_columns, NULL, name##_finish}
#define SEARCHES(name) {name##_search_columns, name##_search_lines}
#define FP64_ONE INT64_C(0x3ff0000000000000)

const Folds FOR_ISA(folds) = {
    .sum = {
        [INT8] = POOL_SUM(sum_i8, INT32),
        [INT16] = POOL_SUM(sum_i16, INT32),
        [INT32] = FOLD(sum_i32, INT32, 0),
        [INT64] = FOLD(sum_i64, INT64, 0),
        [FP8E4M3] = POOL_SUM(sum_e4m3, FP32),
        [FP8E5M2] = POOL_SUM(sum_e5m2, FP32),
        [FP16] = FOLD(sum_fp16, FP32, 0),
        [BF16] = FOLD(sum_bf16, FP32, 0),
        [FP32] = FOLD(sum_fp32, FP32, 0),
    },
    .product = {
        [FP16] = FOLD(product_fp16, FP64, FP64_ONE),
        [BF16] = FOLD(product_bf16, FP64, FP64_ONE),
        [FP32] = FOLD(product_fp32, FP64, FP64_ONE),
    },
    .extreme = {
        [BOOL] = {INT8, INT8_MIN, logical_columns, logical_lines, i8_finish},
        [INT8] = FOLD(i8, INT8, INT8_MIN),
        [INT16] = FOLD(i16, INT16, INT16_MIN),
        [INT32] = FOLD(i32, INT32, INT32_MIN),
        [INT64] = FOLD(i64, INT64, INT64_MIN),
        [FP8E4M3] = FOLD(f8, INT8, INT8_MIN),
        [FP8E5M2] = FOLD(f8, INT8, INT8_MIN),
        [FP16] = FOLD(f16, INT16, INT16_MIN),
        [BF16] = FOLD(f16, INT16, INT16_MIN),
        [FP32] = FOLD(f32, INT32, INT32_MIN),
    },
    .search = {
        [INT8] = SEARCHES(i8),
        [INT16] = SEARCHES(i16),
        [INT32] = SEARCHES(i32),
        [INT64] = SEARCHES(i64),
        [FP8E4M3] = SEARCHES(f8),
        [FP8E5M2] = SEARCHES(f8),
        [FP16] = SEARCHES(f16),
        [BF16] = SEARCHES(f16),
        [FP32] = SEARCHES(f32),
    },
};

/* The inner loops of data movement. A unit is a piece that is contiguous in both source and target,
 * and a plane is rows and columns of units. */
#include "tosa_api/core/micro/moves.h"

#include <string.h>

#define INLINE static inline __attribute__((always_inline))
#define MIN(a, b) ((a) < (b) ? (a) : (b))

enum { VECTOR = 16, CACHE_LINE = 64, LONGEST_INLINE = 256 };

/* Calling memcpy costs more than copying a short unit, so units are copied in pieces of a constant
 * size, of which the last may overlap the one before. A piece of 0 leaves it to memcpy. */
INLINE void copy_unit(char *target, const char *source, int64_t unit, int64_t piece)
{
    if (piece == 0) {
        memcpy(target, source, unit);
        return;
    }
    memcpy(target, source, piece);
    for (int64_t i = piece; piece == 32 && i + piece < unit; i += piece) {
        memcpy(target + i, source + i, piece);
        __asm__(""); /* or the compiler turns the loop back into a call */
    }
    if (!__builtin_constant_p(unit) || unit != piece)
        memcpy(target + unit - piece, source + unit - piece, piece);
}

/* The value of function(..., unit, piece), inlined for each class of unit. */
#define BY_UNIT(unit, function, ...)                                                               \
    ((unit) == 1                ? function(__VA_ARGS__, 1, 1)                                      \
     : (unit) == 2              ? function(__VA_ARGS__, 2, 2)                                      \
     : (unit) == 3              ? function(__VA_ARGS__, 3, 2)                                      \
     : (unit) == 4              ? function(__VA_ARGS__, 4, 4)                                      \
     : (unit) < 8               ? function(__VA_ARGS__, unit, 4)                                   \
     : (unit) == 8              ? function(__VA_ARGS__, 8, 8)                                      \
     : (unit) <= 16             ? function(__VA_ARGS__, unit, 8)                                   \
     : (unit) <= 32             ? function(__VA_ARGS__, unit, 16)                                  \
     : (unit) <= LONGEST_INLINE ? function(__VA_ARGS__, unit, 32)                                  \
                                : function(__VA_ARGS__, unit, 0))

#define BY_SIZE(size, name)                                                                        \
    ((size) == 1 ? name##1 : (size) == 2 ? name##2 : (size) == 4 ? name##4 : name##8)

INLINE void copy_units(char *target, const char *source, Axis rows, Axis columns, int64_t unit,
                       int64_t piece)
{
    for (int64_t r = 0; r < rows.length; r++) {
        char *to = target + r * rows.target_step;
        const char *from = source + r * rows.source_step;
        for (int64_t c = 0; c < columns.length; c++)
            copy_unit(to + c * columns.target_step, from + c * columns.source_step, unit, piece);
    }
}

/* With few columns, the inner loop goes down a band of rows that stays in the cache. */
static void copy(char *target, const char *source, const Plane *plane)
{
    const Plane p = *plane;
    bool downwards = p.columns.length < 8 && p.unit <= 8 && p.rows.length > p.columns.length;
    int64_t height = downwards ? 128 : p.rows.length;
    for (int64_t r = 0; r < p.rows.length; r += height) {
        Axis band = {MIN(height, p.rows.length - r), p.rows.source_step, p.rows.target_step};
        BY_UNIT(p.unit, copy_units, target + r * band.target_step, source + r * band.source_step,
                downwards ? p.columns : band, downwards ? band : p.columns);
    }
}

typedef uint8_t Vector __attribute__((vector_size(VECTOR)));

/* Byte `b` of the result of interleaving the `half` (0 or 1) of two vectors' elements. */
#define ZIP_BYTE(size, half, b)                                                                    \
    ((b) / (size) % 2 * VECTOR + (half) * VECTOR / 2 + (b) / (2 * (size)) * (size) + (b) % (size))
#define ZIP_FOUR(s, h, b)                                                                          \
    ZIP_BYTE(s, h, b), ZIP_BYTE(s, h, b + 1), ZIP_BYTE(s, h, b + 2), ZIP_BYTE(s, h, b + 3)
#define ZIP_ORDER(s, h) ZIP_FOUR(s, h, 0), ZIP_FOUR(s, h, 4), ZIP_FOUR(s, h, 8), ZIP_FOUR(s, h, 12)
#ifdef __clang__
#define ZIP(a, b, size, half) __builtin_shufflevector(a, b, ZIP_ORDER(size, half))
#else
#define ZIP(a, b, size, half) __builtin_shuffle(a, b, (Vector){ZIP_ORDER(size, half)})
#endif

/* Transposes a square, whose side is a vector, by perfect shuffles. */
#define SQUARE(size)                                                                               \
    INLINE void square##size(char *target, int64_t target_step, const char *source,                \
                             int64_t source_step)                                                  \
    {                                                                                              \
        enum { SIDE = VECTOR / size };                                                             \
        Vector v[SIDE], next[SIDE];                                                                \
        _Pragma("GCC unroll 16") for (int i = 0; i < SIDE; i++)                                    \
            memcpy(&v[i], source + i * source_step, VECTOR);                                       \
        _Pragma("GCC unroll 4") for (int round = 0; round < __builtin_ctz(SIDE); round++) {        \
            _Pragma("GCC unroll 8") for (int i = 0; i < SIDE / 2; i++) {                           \
                next[2 * i] = ZIP(v[i], v[i + SIDE / 2], size, 0);                                 \
                next[2 * i + 1] = ZIP(v[i], v[i + SIDE / 2], size, 1);                             \
            }                                                                                      \
            _Pragma("GCC unroll 16") for (int i = 0; i < SIDE; i++) v[i] = next[i];                \
        }                                                                                          \
        _Pragma("GCC unroll 16") for (int i = 0; i < SIDE; i++)                                    \
            memcpy(target + i * target_step, &v[i], VECTOR);                                       \
    }                                                                                              \
    /* In blocks that use whole cache lines. A ragged edge's square overlaps its neighbour. */     \
    static void squares##size(char *target, const char *source, Axis rows, Axis columns)           \
    {                                                                                              \
        enum { SIDE = VECTOR / size, BLOCK = CACHE_LINE };                                         \
        for (int64_t top = 0; top < rows.length; top += BLOCK)                                     \
            for (int64_t left = 0; left < columns.length; left += BLOCK)                           \
                for (int64_t r = top; r < MIN(top + BLOCK, rows.length); r += SIDE)                \
                    for (int64_t c = left; c < MIN(left + BLOCK, columns.length); c += SIDE) {     \
                        int64_t y = MIN(r, rows.length - SIDE), x = MIN(c, columns.length - SIDE); \
                        square##size(target + y * rows.target_step + x * size, rows.target_step,   \
                                     source + x * columns.source_step + y * size,                  \
                                     columns.source_step);                                         \
                    }                                                                              \
    }

/* To and from pixels of a few channels. The compiler vectorises these once it knows how many. */
#define CHANNELS(size, T)                                                                          \
    INLINE void interleave##size(T *restrict pixels, const T *restrict planes, int64_t step,       \
                                 int64_t n, int channels)                                          \
    {                                                                                              \
        for (int64_t i = 0; i < n; i++)                                                            \
            for (int c = 0; c < channels; c++)                                                     \
                pixels[i * channels + c] = planes[c * step + i];                                   \
    }                                                                                              \
    INLINE void separate##size(T *restrict planes, const T *restrict pixels, int64_t step,         \
                               int64_t n, int channels)                                            \
    {                                                                                              \
        for (int c = 0; c < channels; c++)                                                         \
            for (int64_t i = 0; i < n; i++)                                                        \
                planes[c * step + i] = pixels[i * channels + c];                                   \
    }

#define BY_CHANNELS(channels, function, ...)                                                       \
    ((channels) == 2   ? function(__VA_ARGS__, 2)                                                  \
     : (channels) == 3 ? function(__VA_ARGS__, 3)                                                  \
                       : function(__VA_ARGS__, 4))

#define SIZED_LEAVES(size, T)                                                                      \
    SQUARE(size)                                                                                   \
    CHANNELS(size, T)                                                                              \
    static void transpose##size(char *target, const char *source, const Plane *plane)              \
    {                                                                                              \
        const Axis rows = plane->rows, columns = plane->columns;                                   \
        if (rows.length * size >= VECTOR && columns.length * size >= VECTOR)                       \
            squares##size(target, source, rows, columns);                                          \
        else if (size < 8 && columns.length >= 2 && columns.length <= 4 &&                         \
                 rows.target_step == columns.length * size)                                        \
            BY_CHANNELS(columns.length, interleave##size, (T *)target, (const T *)source,          \
                        columns.source_step / size, rows.length);                                  \
        else if (size < 8 && rows.length >= 2 && rows.length <= 4 &&                               \
                 columns.source_step == rows.length * size)                                        \
            BY_CHANNELS(rows.length, separate##size, (T *)target, (const T *)source,               \
                        rows.target_step / size, columns.length);                                  \
        else                                                                                       \
            copy(target, source, plane);                                                           \
    }                                                                                              \
    static void fill##size(void *target, int64_t n, int64_t bits)                                  \
    {                                                                                              \
        for (int64_t i = 0; i < n; i++)                                                            \
            ((T *)target)[i] = (T)bits;                                                            \
    }                                                                                              \
    static void repeat##size(char *target, const char *source, Axis rows, int64_t n)               \
    {                                                                                              \
        for (int64_t r = 0; r < rows.length; r++)                                                  \
            fill##size(target + r * rows.target_step, n,                                           \
                       *(const T *)(source + r * rows.source_step));                               \
    }                                                                                              \
    static void reverse##size(char *restrict target, const char *restrict source, Axis rows,       \
                              int64_t n)                                                           \
    {                                                                                              \
        for (int64_t r = 0; r < rows.length; r++) {                                                \
            T *to = (T *)(target + r * rows.target_step);                                          \
            const T *from = (const T *)(source + r * rows.source_step);                            \
            for (int64_t i = 0; i < n; i++)                                                        \
                to[i] = from[-i];                                                                  \
        }                                                                                          \
    }

/* A unit may be several narrower elements, and so lie at any address. */
typedef uint16_t Unit2 __attribute__((aligned(1)));
typedef uint32_t Unit4 __attribute__((aligned(1)));
typedef uint64_t Unit8 __attribute__((aligned(1)));

SIZED_LEAVES(1, uint8_t)
SIZED_LEAVES(2, Unit2)
SIZED_LEAVES(4, Unit4)
SIZED_LEAVES(8, Unit8)

static void repeat(char *target, const char *source, const Plane *plane)
{
    BY_SIZE(plane->unit, repeat)(target, source, plane->rows, plane->columns.length);
}

static void reverse(char *target, const char *source, const Plane *plane)
{
    BY_SIZE(plane->unit, reverse)(target, source, plane->rows, plane->columns.length);
}

static void transpose(char *target, const char *source, const Plane *plane)
{
    BY_SIZE(plane->unit, transpose)(target, source, plane);
}

static void fill(void *target, int64_t n, int64_t size, int64_t bits)
{
    BY_SIZE(size, fill)(target, n, bits);
}

INLINE int64_t index_at(const Selection *s, int64_t i)
{
    return s->wide ? ((const int64_t *)s->indices)[i] : ((const int32_t *)s->indices)[i];
}

INLINE bool gather_units(char *target, const char *source, Selection s, int64_t unit, int64_t piece)
{
    for (int64_t i = 0; i < s.count; i++) {
        uint64_t k = index_at(&s, i);
        if (k > (uint64_t)s.last)
            return false;
        copy_unit(target + i * unit, source + k * s.step, unit, piece);
    }
    return true;
}

static bool gather(char *target, const char *source, const Selection *selection)
{
    return selection->last >= 0 &&
           BY_UNIT(selection->unit, gather_units, target, source, *selection);
}

INLINE bool scatter_units(char *target, const char *source, Selection s, uint64_t *seen,
                          int64_t unit, int64_t piece)
{
    for (int64_t i = 0; i < s.count; i++) {
        uint64_t k = index_at(&s, i), bit = UINT64_C(1) << k % 64;
        if (k > (uint64_t)s.last || seen[k / 64] & bit)
            return false;
        seen[k / 64] |= bit;
        copy_unit(target + k * s.step, source + i * unit, unit, piece);
    }
    return true;
}

static bool scatter(char *target, const char *source, const Selection *selection, uint64_t *seen)
{
    return BY_UNIT(selection->unit, scatter_units, target, source, *selection, seen);
}

const Moves FOR_ISA(moves) = {copy, repeat, reverse, transpose, fill, gather, scatter};

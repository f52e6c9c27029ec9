/* The vector types of tile_body.h. Define LANES, the words in a vector, before including this. */
#include <string.h>

#include "tosa_api/core/micro/tiles.h"

typedef int32_t Words __attribute__((vector_size(4 * LANES)));
typedef float Reals __attribute__((vector_size(4 * LANES)));

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 24")
#define EACH(i, count) UNROLLED for (int i = 0; i < (count); i++)

INLINE Words load_words(const void *source)
{
    Words words;
    memcpy(&words, source, sizeof words);
    return words;
}

INLINE Reals load_reals(const void *source)
{
    Reals reals;
    memcpy(&reals, source, sizeof reals);
    return reals;
}

/* Subtracting zero, unlike adding it, changes no float, so this compiles to a broadcast. */
INLINE Reals spread_real(float value) { return value - (Reals){0}; }

INLINE Reals load_real(const void *source)
{
    float value;
    memcpy(&value, source, sizeof value);
    return spread_real(value);
}

INLINE Words load_word(const void *source)
{
    int32_t value;
    memcpy(&value, source, sizeof value);
    return value + (Words){0};
}

/* Tiles on 128-bit vectors, with the instructions that every processor of a family has. */
#if defined(__aarch64__)
#include "tosa_api/core/micro/tile_neon.h"

INLINE Words load_byte_pairs(const char *source)
{
    return (Words)vmovl_s8(vld1_s8((const int8_t *)source));
}

#else
#define LANES 4
#define VECTORS 2
#include "tosa_api/core/micro/tile_vectors.h"

INLINE Reals add_product(Reals sum, Reals a, Reals b) { return sum + a * b; }

#if defined(__SSE2__)
#include <emmintrin.h>

INLINE Reals larger(Reals a, Reals b) { return _mm_max_ps(a, b); }
INLINE Reals smaller(Reals a, Reals b) { return _mm_min_ps(a, b); }

INLINE Words add_pairs(Words sum, Words a, Words b)
{
    return sum + (Words)_mm_madd_epi16((__m128i)a, (__m128i)b);
}

INLINE Words load_byte_pairs(const char *source)
{
    __m128i bytes = _mm_loadl_epi64((const void *)source);
    return (Words)_mm_srai_epi16(_mm_unpacklo_epi8(bytes, bytes), 8);
}

#else
typedef int8_t Bytes __attribute__((vector_size(2 * LANES)));
typedef int16_t Halves __attribute__((vector_size(4 * LANES)));

INLINE Reals choose(Words mask, Reals a, Reals b)
{
    return (Reals)((mask & (Words)a) | (~mask & (Words)b));
}

INLINE Reals larger(Reals a, Reals b) { return choose(a > b, a, b); }
INLINE Reals smaller(Reals a, Reals b) { return choose(a < b, a, b); }

INLINE Words add_pairs(Words sum, Words a, Words b)
{
    return sum + (a << 16 >> 16) * (b << 16 >> 16) + (a >> 16) * (b >> 16);
}

INLINE Words load_byte_pairs(const char *source)
{
    Bytes bytes;
    memcpy(&bytes, source, sizeof bytes);
    return (Words)__builtin_convertvector(bytes, Halves);
}
#endif
#endif

#include "tosa_api/core/micro/tile_body.h"

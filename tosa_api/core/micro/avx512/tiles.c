/* 6 x 64 tiles. Bytes are widened for vpmaddwd, because vpmaddubsw saturates. */
#include "tosa_api/core/micro/tile_avx512.h"

INLINE Words add_pairs(Words sum, Words a, Words b)
{
    return sum + (Words)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}

INLINE Words load_byte_pairs(const char *source)
{
    return (Words)_mm512_cvtepi8_epi16(_mm256_loadu_si256((const void *)source));
}

#include "tosa_api/core/micro/tile_body.h"

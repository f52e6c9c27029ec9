/* 6 x 16 tiles. Bytes are widened for vpmaddwd, because vpmaddubsw saturates. */
#include "tosa_api/core/micro/tile_avx2.h"

INLINE Words add_pairs(Words sum, Words a, Words b)
{
    return sum + (Words)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

INLINE Words load_byte_pairs(const char *source)
{
    return (Words)_mm256_cvtepi8_epi16(_mm_loadu_si128((const void *)source));
}

#include "tosa_api/core/micro/tile_body.h"

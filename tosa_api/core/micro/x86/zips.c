/* x86 versions of the loops that widen, offset, interleave ("zip") and sum the int8 operands of a
 * convolution or a matrix product; tile_runs.h describes them. */
#include "tosa_api/core/micro/tile_runs.h"
#include "tosa_api/core/micro/x86/vectors.h"

#if VECTOR_BYTES == 64
/* A compiler would take what is left of a short run one byte at a time. */
void FOR_ISA(raise_bytes)(size_t n, const int8_t *source, uint8_t *target, uint8_t offset)
{
    const Vector offsets = _mm512_set1_epi8((char)offset);
    for (; n >= VECTOR_BYTES; n -= VECTOR_BYTES, source += VECTOR_BYTES, target += VECTOR_BYTES)
        store(target, _mm512_add_epi8(load(source), offsets));
    if (n)
        store_first(target, _mm512_add_epi8(load_first(source, n), offsets), n);
}

void FOR_ISA(widen_bytes)(size_t n, const int8_t *source, int16_t *target, int16_t zero_point)
{
    const Vector zero_points = _mm512_set1_epi16(zero_point);
    for (; n >= 32; n -= 32, source += 32, target += 32) {
        const Vector halves = _mm512_cvtepi8_epi16(_mm256_loadu_si256((const void *)source));
        store(target, _mm512_sub_epi16(halves, zero_points));
    }
    if (n) {
        const Vector halves = _mm512_cvtepi8_epi16(_mm512_castsi512_si256(load_first(source, n)));
        store_first(target, _mm512_sub_epi16(halves, zero_points), 2 * n);
    }
}
#endif

void FOR_ISA(zip_bytes)(const Zip *given, int16_t zero_point)
{
    const __m256i zero_points = _mm256_set1_epi16(zero_point);
    Zip zip = *given;
    for (; zip.count; zip.count--) {
        const int8_t *first = (const int8_t *)zip.first, *second = (const int8_t *)zip.second;
        int16_t *target = (int16_t *)zip.target;
        int64_t c = 0;
#if VECTOR_BYTES == 64
        for (; c + 16 <= zip.channels; c += 16) {
            const __m512i low = _mm512_cvtepi8_epi32(_mm_loadu_si128((const void *)(first + c)));
            const __m512i high = _mm512_cvtepi8_epi32(_mm_loadu_si128((const void *)(second + c)));
            const Vector pairs = _mm512_mask_blend_epi16(0xaaaaaaaa, low, _mm512_slli_epi32(high, 16));
            store(target + 2 * c, _mm512_sub_epi16(pairs, _mm512_set1_epi16(zero_point)));
        }
#endif
        for (; c + 8 <= zip.channels; c += 8) {
            __m128i bytes = _mm_unpacklo_epi8(_mm_loadl_epi64((const void *)(first + c)),
                                              _mm_loadl_epi64((const void *)(second + c)));
            _mm256_storeu_si256((void *)(target + 2 * c),
                                _mm256_sub_epi16(_mm256_cvtepi8_epi16(bytes), zero_points));
        }
        for (int i = 0; i < 7 && c < zip.channels; i++, c++) {
            target[2 * c] = (int16_t)(first[c] - zero_point);
            target[2 * c + 1] = (int16_t)(second[c] - zero_point);
        }
        zip.first += zip.step;
        zip.second += zip.step;
        zip.target += zip.target_step;
    }
}

/* The unpacking instructions work within 16 bytes, so the words are first dealt out to suit them. */
INLINE void zip_vectors(const Vector rows[4], uint8_t offset, Vector words[4])
{
    Vector dealt[4];
    for (int k = 0; k < 4; k++)
        dealt[k] = deal_words(rows[k] ^ MM(set1_epi8)((char)offset));
    const Vector low[2] = {MM(unpacklo_epi8)(dealt[0], dealt[1]), MM(unpacklo_epi8)(dealt[2], dealt[3])};
    const Vector high[2] = {MM(unpackhi_epi8)(dealt[0], dealt[1]), MM(unpackhi_epi8)(dealt[2], dealt[3])};
    words[0] = MM(unpacklo_epi16)(low[0], low[1]), words[1] = MM(unpackhi_epi16)(low[0], low[1]);
    words[2] = MM(unpacklo_epi16)(high[0], high[1]), words[3] = MM(unpackhi_epi16)(high[0], high[1]);
}

void FOR_ISA(zip_quads)(const QuadZip *given)
{
    const QuadZip zip = *given;
    const int64_t rest = zip.length % VECTOR_BYTES, whole = zip.length - rest;
    for (int64_t run = 0; run < zip.count; run++) {
        char *target = zip.target + run * zip.target_step;
        int64_t at = run * zip.step;
        Vector rows[4], words[4];
        for (const int64_t end = at + whole; at < end; at += VECTOR_BYTES) {
            for (int k = 0; k < 4; k++)
                rows[k] = load(zip.sources[k] + at);
            zip_vectors(rows, zip.offset, words);
            for (int k = 0; k < 4; k++, target += VECTOR_BYTES)
                store(target, words[k]);
        }
        if (!rest)
            continue;
        for (int k = 0; k < 4; k++)
            rows[k] = load_first(zip.sources[k] + at, rest);
        zip_vectors(rows, zip.offset, words);
#pragma GCC unroll 4
        for (int k = 0; k < 4; k++) {
            const int64_t left = 4 * rest - k * VECTOR_BYTES;
            if (left >= VECTOR_BYTES)
                store(target + k * VECTOR_BYTES, words[k]);
            else if (left > 0)
                store_first(target + k * VECTOR_BYTES, words[k], left);
        }
    }
}

int32_t FOR_ISA(sum_bytes)(size_t n, const int8_t *source)
{
    const Vector raise = MM(set1_epi8)(INT8_MIN), zero = {0};
    Vector sums = zero;
    size_t i = 0;
    for (; i + VECTOR_BYTES <= n; i += VECTOR_BYTES)
        sums += MM(sad_epu8)(load(source + i) ^ raise, zero);
    if (i < n)
        sums += MM(sad_epu8)(load_first(source + i, n - i) ^ raise, zero), i += VECTOR_BYTES;
    int64_t sum = -128 * (int64_t)i;
    for (int lane = 0; lane < VECTOR_BYTES / 8; lane++)
        sum += sums[lane];
    return (int32_t)sum;
}

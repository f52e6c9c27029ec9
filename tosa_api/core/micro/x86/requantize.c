/* Rescales sums that are in memory. */
#include <immintrin.h>
#include <string.h>

#include "tosa_api/core/micro/tile_runs.h"

#define INLINE static inline __attribute__((always_inline))

INLINE __m256i load(const void *source) { return _mm256_loadu_si256(source); }
INLINE __m256i odd_lanes(__m256i v) { return (__m256i)_mm256_movehdup_ps((__m256)v); }

/* vpmuldq takes the even lanes, so each parameter is held once for them and once for the odd. */
typedef struct {
    __m256i multiplier[2], round[2], negative[2], left, right;
} Lanes;

INLINE Lanes arrange(const Scales *scales)
{
    __m256i multiplier = load(scales->multiplier), negative = load(scales->negative);
    return (Lanes){
        {multiplier, odd_lanes(multiplier)},
        {load(scales->round[0]), load(scales->round[1])},
        {_mm256_blend_epi32(negative, _mm256_setzero_si256(), 0xaa),
         _mm256_srli_epi64(negative, 32)},
        load(scales->left),
        _mm256_shuffle_epi32(load(scales->right), 0xd8),
    };
}

INLINE __m256 product(const Lanes *lanes, int half, __m256i value, bool any_negative)
{
    __m256i sum = _mm256_mul_epi32(value, lanes->multiplier[half]);
    sum = _mm256_add_epi64(sum, lanes->round[half]);
    if (any_negative)
        sum = _mm256_sub_epi64(sum, _mm256_and_si256(value, lanes->negative[half]));
    return (__m256)sum;
}

/* Each four results come in the order 0, 2, 1, 3. */
INLINE __m256i scale(const Lanes *lanes, const int32_t *sums, bool any_left, bool any_negative,
                     __m256i *lost)
{
    __m256i value = load(sums);
    if (any_left) {
        value = _mm256_sllv_epi32(value, lanes->left);
        *lost |= _mm256_srav_epi32(value, lanes->left) ^ load(sums);
    }
    __m256 high = _mm256_shuffle_ps(product(lanes, 0, value, any_negative),
                                    product(lanes, 1, odd_lanes(value), any_negative), 0xdd);
    return _mm256_srav_epi32((__m256i)high, lanes->right);
}

typedef struct {
    __m256i zero_point, low, high;
} Limits;

/* Eight bytes from each of four rows. Saturating on the way cannot change what is clamped. */
INLINE __m256i narrow(const Limits *limits, __m256i a, __m256i b, __m256i c, __m256i d)
{
    __m256i order = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 2, 1, 3, 4, 6, 5, 7, 8, 10, 9, 11, 12, 14, 13, 15));
    __m256i first = _mm256_adds_epi16(_mm256_packs_epi32(a, b), limits->zero_point);
    __m256i second = _mm256_adds_epi16(_mm256_packs_epi32(c, d), limits->zero_point);
    __m256i bytes = _mm256_packs_epi16(first, second);
    bytes = _mm256_min_epi8(_mm256_max_epi8(bytes, limits->low), limits->high);
    return _mm256_shuffle_epi8(bytes, order);
}

INLINE void store_two(char *output, const int64_t offsets[2], __m128i bytes)
{
    char *first = output + offsets[0], *second = output + offsets[1];
    _mm_storel_epi64((void *)first, bytes);
    _mm_storeh_pi((void *)second, (__m128)bytes);
}

INLINE void store_part(char *target, uint64_t bytes, int64_t count)
{
    if (count >= 8)
        memcpy(target, &bytes, 8);
    else
        for (int64_t i = 0; i < count; i++)
            target[i] = (char)(bytes >> 8 * i);
}

INLINE bool requantize_bytes(const Requantizer *q, const SumBlock *block, bool any_left,
                       bool any_negative)
{
    const Limits limits = {_mm256_set1_epi16((int16_t)q->zero_point),
                           _mm256_set1_epi8((char)q->low), _mm256_set1_epi8((char)q->high)};
    const int64_t pitch = block->pitch, rows = block->rows, *offsets = block->output_rows;
    __m256i lost = _mm256_setzero_si256();
    for (int64_t column = 0; column < block->columns; column += SCALE_BLOCK) {
        const Lanes lanes = arrange(block->scales + column / SCALE_BLOCK);
        const int32_t *sums = block->sums + column;
        char *output = block->output + column;
        int64_t row = 0, count = block->columns - column;
#define SCALED(r) scale(&lanes, sums + (r) * pitch, any_left, any_negative, &lost)
        for (; count >= SCALE_BLOCK && row + 4 <= rows; row += 4, sums += 4 * pitch) {
            __m256i bytes = narrow(&limits, SCALED(0), SCALED(1), SCALED(2), SCALED(3));
            __m128i low = _mm256_castsi256_si128(bytes), high = _mm256_extracti128_si256(bytes, 1);
            store_two(output, offsets + row, _mm_unpacklo_epi32(low, high));
            store_two(output, offsets + row + 2, _mm_unpackhi_epi32(low, high));
        }
        for (; row < rows; row++, sums += pitch) {
            __m256i one = SCALED(0), bytes = narrow(&limits, one, one, one, one);
            __m128i low = _mm256_castsi256_si128(bytes), high = _mm256_extracti128_si256(bytes, 1);
            low = _mm_unpacklo_epi32(low, high);
            store_part(output + offsets[row], _mm_cvtsi128_si64(low), count);
        }
    }
    return !_mm256_testz_si256(lost, lost);
}

INLINE bool requantize_halves(const Requantizer *q, const SumBlock *block, bool general)
{
    const __m128i low = _mm_set1_epi16((int16_t)q->low), high = _mm_set1_epi16((int16_t)q->high);
    const __m128i order = _mm_setr_epi8(0, 1, 4, 5, 2, 3, 6, 7, 8, 9, 12, 13, 10, 11, 14, 15);
    const int64_t pitch = block->pitch, rows = block->rows, *offsets = block->output_rows;
    __m256i lost = _mm256_setzero_si256();
    for (int64_t column = 0; column < block->columns; column += SCALE_BLOCK) {
        const Lanes lanes = arrange(block->scales + column / SCALE_BLOCK);
        const int32_t *sums = block->sums + column;
        char *output = block->output + 2 * column;
        int64_t count = block->columns - column;
        for (int64_t row = 0; row < rows; row++, sums += pitch) {
            __m256i words = scale(&lanes, sums, general, general, &lost);
            __m128i halves = _mm_packs_epi32(_mm256_castsi256_si128(words),
                                             _mm256_extracti128_si256(words, 1));
            halves = _mm_shuffle_epi8(_mm_min_epi16(_mm_max_epi16(halves, low), high), order);
            if (count >= SCALE_BLOCK) {
                _mm_storeu_si128((void *)(output + offsets[row]), halves);
            } else {
                store_part(output + offsets[row], _mm_cvtsi128_si64(halves), 2 * count);
                store_part(output + offsets[row] + 8, _mm_extract_epi64(halves, 1), 2 * count - 8);
            }
        }
    }
    return !_mm256_testz_si256(lost, lost);
}

bool FOR_ISA(requantize)(const Requantizer *q, const SumBlock *block)
{
    if (q->halves && (q->any_left || q->any_negative))
        return requantize_halves(q, block, true);
    if (q->halves)
        return requantize_halves(q, block, false);
    if (q->any_left)
        return requantize_bytes(q, block, true, true);
    return q->any_negative ? requantize_bytes(q, block, false, true) : requantize_bytes(q, block, false, false);
}

/* RESCALE and TABLE, 32 elements at a time. A ragged end is covered by a last group that overlaps
 * the one before it. */
#include "tosa_api/core/micro/rescale.h"

#include <immintrin.h>

#define INLINE static inline __attribute__((always_inline))
#define SIMPLE FOR_ISA(simple_scale_loops)

typedef __m256i Vector;
enum { GROUP = 32 };

INLINE Vector splat(int32_t value) { return _mm256_set1_epi32(value); }
INLINE Vector load(const void *source) { return _mm256_loadu_si256(source); }
INLINE void store(void *target, Vector value) { _mm256_storeu_si256(target, value); }
INLINE Vector odd_lanes(Vector value) { return _mm256_shuffle_epi32(value, 0xf5); }

/* A value is shifted left until the right shift is at least 32; the REQUIRE on it says exactly that
 * it then still fits. The result is the high word of the rounded product, shifted by the rest. */
typedef struct {
    Vector multiplier[2], positive[2], negative[2]; /* 64-bit lanes: the even, then the odd */
    Vector left, right;
    Vector whole, fraction, half; /* for SCALE_SPLIT */
} Scale;

INLINE Scale general_scale(Vector multiplier, Vector shift, Vector nudge)
{
    Vector zero = _mm256_setzero_si256(), excess = _mm256_sub_epi32(shift, splat(32));
    Scale scale = {.multiplier = {multiplier, odd_lanes(multiplier)}};
    scale.right = _mm256_max_epi32(excess, zero);
    scale.left = _mm256_sub_epi32(scale.right, excess);
    nudge = _mm256_andnot_si256(_mm256_srai_epi32(excess, 31), nudge);
    for (int odd = 0; odd < 2; odd++) {
        Vector right = _mm256_blend_epi32(odd ? odd_lanes(scale.right) : scale.right, zero, 0xaa);
        Vector second = _mm256_blend_epi32(odd ? odd_lanes(nudge) : nudge, zero, 0xaa);
        Vector half = _mm256_sllv_epi64(_mm256_set1_epi64x(INT64_C(1) << 31), right);
        scale.positive[odd] = _mm256_add_epi64(half, second);
        scale.negative[odd] = _mm256_sub_epi64(half, second);
    }
    return scale;
}

INLINE Scale tensor_scale(ScaleForm form, const Scales *scales)
{
    int32_t multiplier = scales->multipliers[0], shift = scales->shifts[0];
    if (form == SCALE_SHIFT)
        return (Scale){.left = splat(__builtin_ctz(multiplier) - shift)};
    if (form == SCALE_SPLIT)
        return (Scale){.whole = splat(multiplier >> shift),
                       .fraction = splat(multiplier & ((1 << shift) - 1)),
                       .half = splat(1 << (shift - 1)),
                       .right = splat(shift)};
    Scale scale = general_scale(splat(multiplier), splat(shift), splat(scales->nudge));
    scale.multiplier[1] = scale.multiplier[0]; /* saves registers */
    scale.positive[1] = scale.positive[0];
    scale.negative[1] = scale.negative[0];
    return scale;
}

/* A product has its value's sign unless the multiplier is 0, and then either rounding gives 0. */
INLINE Vector rounded_product(ScaleForm form, const Scale *scale, int odd, Vector value)
{
    Vector product = _mm256_mul_epi32(odd ? odd_lanes(value) : value, scale->multiplier[odd]);
    Vector round = scale->positive[odd];
    if (form != SCALE_SINGLE)
        round = (Vector)_mm256_blendv_pd((__m256d)round, (__m256d)scale->negative[odd],
                                         (__m256d)product);
    return _mm256_add_epi64(product, round);
}

INLINE Vector apply_scale(ScaleForm form, const Scale *scale, Vector value, Vector *broken)
{
    if (form == SCALE_SHIFT)
        return _mm256_sllv_epi32(value, scale->left);
    if (form == SCALE_SPLIT) {
        Vector low = _mm256_add_epi32(_mm256_mullo_epi32(value, scale->fraction), scale->half);
        return _mm256_add_epi32(_mm256_mullo_epi32(value, scale->whole),
                                _mm256_srav_epi32(low, scale->right));
    }
    if (form >= SCALE_TENSOR) {
        Vector raised = _mm256_sllv_epi32(value, scale->left);
        *broken |= _mm256_srav_epi32(raised, scale->left) ^ value;
        value = raised;
    }
    Vector high = _mm256_blend_epi32(odd_lanes(rounded_product(form, scale, 0, value)),
                                     rounded_product(form, scale, 1, value), 0xaa);
    return _mm256_srav_epi32(high, scale->right);
}

INLINE Vector widen(ScaleForm form, int bytes, const Scales *scales, const void *source)
{
    if (bytes == 4)
        return load(source);
    Vector value = bytes == 1 ? _mm256_cvtepi8_epi32(_mm_loadl_epi64(source))
                              : _mm256_cvtepi16_epi32(_mm_loadu_si128(source));
    if (form >= SCALE_TENSOR)
        value &= splat(scales->input_mask);
    return _mm256_sub_epi32(value, splat(scales->input_zp));
}

/* apply_scale_16 of four values. A bias of 2^63 lets logical shifts stand for arithmetic ones. */
INLINE Vector wide_half(const Scales *scales, Vector value, int64_t channel, Vector *broken)
{
    Vector multiplier = _mm256_set1_epi64x(scales->multipliers[0]);
    Vector shift = _mm256_set1_epi64x(scales->shifts[0]), bias = _mm256_set1_epi64x(INT64_MIN);
    if (scales->period > 1) {
        multiplier = _mm256_cvtepi32_epi64(_mm_loadu_si128((void *)(scales->multipliers + channel)));
        shift = _mm256_cvtepi32_epi64(_mm_loadu_si128((void *)(scales->shifts + channel)));
    }
    Vector product = _mm256_mul_epu32(value, multiplier) +
                     _mm256_slli_epi64(_mm256_mul_epu32(odd_lanes(value), multiplier), 32);
    Vector result = _mm256_srli_epi64(_mm256_srlv_epi64(product ^ bias, shift - 1) + 1, 1) -
                    _mm256_srlv_epi64(bias, shift);
    Vector raised = result + (INT64_C(1) << 31);
    *broken |= _mm256_srli_epi64(raised | (raised + scales->output_zp), 32);
    return result;
}

INLINE Vector wide_scale(const Scales *scales, const char *source, int64_t channel, Vector *broken)
{
    __m256 low = (__m256)wide_half(scales, load(source), channel, broken);
    __m256 high = (__m256)wide_half(scales, load(source + 32), channel + 4, broken);
    return _mm256_permute4x64_epi64((Vector)_mm256_shuffle_ps(low, high, 0x88), 0xd8);
}

INLINE void store_group(int bytes, const Scales *scales, char *target, const Vector results[4])
{
    int32_t flip = scales->output_flip, zp = scales->output_zp - flip;
    if (bytes == 4) {
        for (int k = 0; k < 4; k++)
            store(target + 32 * k, results[k]);
    } else if (bytes == 2) {
        for (int k = 0; k < 4; k += 2) {
            Vector pair = _mm256_packs_epi32(_mm256_add_epi32(results[k], splat(zp)),
                                             _mm256_add_epi32(results[k + 1], splat(zp)));
            store(target + 16 * k, _mm256_permute4x64_epi64(pair, 0xd8) ^ _mm256_set1_epi16(flip));
        }
    } else {
        Vector offset = _mm256_set1_epi16(zp), order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
        Vector low = _mm256_adds_epi16(_mm256_packs_epi32(results[0], results[1]), offset);
        Vector high = _mm256_adds_epi16(_mm256_packs_epi32(results[2], results[3]), offset);
        Vector all = _mm256_permutevar8x32_epi32(_mm256_packs_epi16(low, high), order);
        store(target, all ^ _mm256_set1_epi8(flip));
    }
}

INLINE uint32_t rescale_groups(ScaleForm form, int from, int to, size_t n, const char *input,
                               char *output, const Scales *shared, int64_t start)
{
    const Scales scales = *shared; /* a copy that stores to `output` cannot change */
    Scale scale = tensor_scale(form, &scales);
    Vector broken = _mm256_setzero_si256();
    int64_t channel = form >= SCALE_CHANNELS ? start % scales.period : 0;
    for (size_t at = 0, last = n - GROUP;;) {
        Vector results[4];
#pragma GCC unroll 4
        for (int k = 0; k < 4; k++) {
            if (form == SCALE_CHANNELS)
                scale = general_scale(load(scales.multipliers + channel + 8 * k),
                                      load(scales.shifts + channel + 8 * k), splat(scales.nudge));
            const char *source = input + (at + 8 * k) * from;
            if (form == SCALE_16)
                results[k] = wide_scale(&scales, source, channel + 8 * k, &broken);
            else
                results[k] = apply_scale(form, &scale, widen(form, from, &scales, source), &broken);
        }
        store_group(to, &scales, output + at * to, results);
        size_t advance = GROUP;
        if (__builtin_expect(at + GROUP > last, 0) && !(advance = last - at))
            return !_mm256_testz_si256(broken, broken);
        at += advance;
        channel += advance;
        channel -= channel >= scales.period ? scales.period : 0;
    }
}

#define FROM(form, from)                                                                           \
    case form * 16 + from:                                                                         \
        return to == 1   ? rescale_groups(form, from, 1, n, inputs[0], output, scales, start)      \
               : to == 2 ? rescale_groups(form, from, 2, n, inputs[0], output, scales, start)      \
                         : rescale_groups(form, from, 4, n, inputs[0], output, scales, start)
#define FROM_ANY(form) FROM(form, 1); FROM(form, 2); FROM(form, 4)

static uint32_t rescale(size_t n, const void *const *inputs, void *output, const void *params,
                        int64_t start)
{
    const Scales *scales = params;
    int to = scales->output_bytes;
    if (n >= GROUP) {
        switch (scales->form * 16 + scales->input_bytes) {
            FROM(SCALE_SHIFT, 1);
            FROM(SCALE_SHIFT, 2);
            FROM(SCALE_SPLIT, 1);
            FROM_ANY(SCALE_SINGLE);
            FROM_ANY(SCALE_DOUBLE);
            FROM_ANY(SCALE_TENSOR);
            FROM_ANY(SCALE_CHANNELS);
            FROM(SCALE_16, 8);
        }
    }
    return SIMPLE.rescale(n, inputs, output, params, start);
}

/* A shuffle gives 0 for a negative index, so an index that falls by 16 for each row collects the
 * differences up to its own row, whose XOR is that row's entry. */
INLINE Vector look_up(const Vector rows[16], Vector value)
{
    Vector index = value & _mm256_set1_epi8(127), negative = {0}, positive = {0};
#pragma GCC unroll 8
    for (int row = 0; row < 8; row++) {
        negative ^= _mm256_shuffle_epi8(rows[row], index);
        positive ^= _mm256_shuffle_epi8(rows[row + 8], index);
        index = _mm256_subs_epi8(index, _mm256_set1_epi8(16));
    }
    return _mm256_blendv_epi8(positive, negative, value);
}

static uint32_t table8(size_t n, const void *const *inputs, void *output, const void *params,
                       int64_t start)
{
    if (n < GROUP)
        return SIMPLE.table8(n, inputs, output, params, start);
    const char *input = inputs[0];
    const ByteTable *table = params;
    Vector rows[16];
    for (int row = 0; row < 16; row++)
        rows[row] = _mm256_broadcastsi128_si256(_mm_loadu_si128((void *)table->differences[row]));
    for (size_t next = 0; next < n; next += GROUP) {
        size_t at = next < n - GROUP ? next : n - GROUP;
        store((char *)output + at, look_up(rows, load(input + at)));
    }
    return 0;
}

/* One 32-bit gather fetches an entry and the next; one multiply-add interpolates between them. */
static uint32_t table16(size_t n, const void *const *inputs, void *output, const void *params,
                        int64_t start)
{
    if (n < 8)
        return SIMPLE.table16(n, inputs, output, params, start);
    const int16_t *input = inputs[0], *entries = (const int16_t *)params + 256;
    Vector broken = _mm256_setzero_si256();
    for (size_t next = 0; next < n; next += 8) {
        size_t at = next < n - 8 ? next : n - 8;
        Vector value = _mm256_cvtepi16_epi32(_mm_loadu_si128((const void *)(input + at)));
        Vector pair = _mm256_i32gather_epi32((const int *)entries, _mm256_srai_epi32(value, 7), 2);
        Vector fraction = value & splat(127);
        Vector weights = _mm256_slli_epi32(fraction, 16) | _mm256_sub_epi32(splat(128), fraction);
        broken |= _mm256_add_epi32(_mm256_madd_epi16(pair, splat(0x1ffff)), splat(32768));
        store((int32_t *)output + at, _mm256_madd_epi16(pair, weights));
    }
    return !_mm256_testz_si256(broken, splat(~0xffff));
}

const ScaleLoops FOR_ISA(scale_loops) = {rescale, table8, table16};

/* RESCALE and TABLE, a vector of bytes at a time. A ragged end is covered by a last group that
 * overlaps the one before it. */
#include "tosa_api/core/micro/rescale.h"

#include "tosa_api/core/micro/x86/vectors.h"

enum { GROUP = VECTOR_BYTES };

/* The loops for inputs shorter than a group, which is VECTOR_BYTES elements. */
#if VECTOR_BYTES == 64
extern const ScaleLoops scale_loops_avx2;
#define SHORTER scale_loops_avx2
#else
#define SHORTER SIMPLE
#endif
#define SIMPLE FOR_ISA(simple_scale_loops)

/* A value is shifted left until the right shift is at least 32; the REQUIRE on it says exactly that
 * it then still fits. The result is the high word of the rounded product, shifted by the rest. */
typedef struct {
    Vector multiplier[2], positive[2], negative[2]; /* 64-bit lanes: the even, then the odd */
    Vector left, right;
    Vector whole, fraction, half; /* for SCALE_SPLIT */
} Scale;

INLINE Scale general_scale(Vector multiplier, Vector shift, Vector nudge)
{
    Vector zero = {0}, excess = MM(sub_epi32)(shift, splat(32));
    Scale scale = {.multiplier = {multiplier, odd_lanes(multiplier)}};
    scale.right = MM(max_epi32)(excess, zero);
    scale.left = MM(sub_epi32)(scale.right, excess);
    nudge = nudge & ~MM(srai_epi32)(excess, 31);
    for (int odd = 0; odd < 2; odd++) {
        Vector right = (odd ? odd_lanes(scale.right) : scale.right) & UINT32_MAX;
        Vector second = (odd ? odd_lanes(nudge) : nudge) & UINT32_MAX;
        Vector half = MM(sllv_epi64)(splat64(INT64_C(1) << 31), right);
        scale.positive[odd] = MM(add_epi64)(half, second);
        scale.negative[odd] = MM(sub_epi64)(half, second);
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
    Vector product = MM(mul_epi32)(odd ? odd_lanes(value) : value, scale->multiplier[odd]);
    Vector round = scale->positive[odd];
    if (form != SCALE_SINGLE)
        round = by_sign64(product, round, scale->negative[odd]);
    return MM(add_epi64)(product, round);
}

INLINE Vector apply_scale(ScaleForm form, const Scale *scale, Vector value, Vector *broken)
{
    if (form == SCALE_SHIFT)
        return MM(sllv_epi32)(value, scale->left);
    if (form == SCALE_SPLIT) {
        Vector low = MM(add_epi32)(MM(mullo_epi32)(value, scale->fraction), scale->half);
        return MM(add_epi32)(MM(mullo_epi32)(value, scale->whole),
                                MM(srav_epi32)(low, scale->right));
    }
    if (form >= SCALE_TENSOR) {
        Vector raised = MM(sllv_epi32)(value, scale->left);
        *broken |= MM(srav_epi32)(raised, scale->left) ^ value;
        value = raised;
    }
    Vector high = high_words(rounded_product(form, scale, 0, value),
                             rounded_product(form, scale, 1, value));
    return MM(srav_epi32)(high, scale->right);
}

INLINE Vector widen(ScaleForm form, int bytes, const Scales *scales, const void *source)
{
    if (bytes == 4)
        return load(source);
    Vector value = bytes == 1 ? widen_bytes(source) : widen_halves(source);
    if (form >= SCALE_TENSOR)
        value &= splat(scales->input_mask);
    return MM(sub_epi32)(value, splat(scales->input_zp));
}

/* apply_scale_16 of half a vector of values. Their multipliers have 15 bits. */
INLINE Vector wide_half(const Scales *scales, Vector value, int64_t channel, Vector *broken)
{
    Vector multiplier = splat64(scales->multipliers[0]), shift = splat64(scales->shifts[0]);
    if (scales->period > 1) {
        multiplier = widen_words(scales->multipliers + channel);
        shift = widen_words(scales->shifts + channel);
    }
    Vector product = MM(mul_epu32)(value, multiplier) +
                     MM(slli_epi64)(MM(mul_epu32)(odd_lanes(value), multiplier), 32);
    Vector result = shift_right64(shift_right64(product, shift - 1) + 1, splat64(1));
    Vector raised = result + (INT64_C(1) << 31);
    *broken |= MM(srli_epi64)(raised | (raised + scales->output_zp), 32);
    return result;
}

INLINE Vector wide_scale(const Scales *scales, const char *source, int64_t channel, Vector *broken)
{
    typedef float Reals __attribute__((vector_size(VECTOR_BYTES)));
    Reals low = (Reals)wide_half(scales, load(source), channel, broken);
    Reals high = (Reals)wide_half(scales, load(source + VECTOR_BYTES), channel + WORDS / 2, broken);
    return collect_pairs((Vector)MM(shuffle_ps)(low, high, 0x88));
}

INLINE void store_group(int bytes, const Scales *scales, char *target, const Vector results[4])
{
    int32_t flip = scales->output_flip, zp = scales->output_zp - flip;
    if (bytes == 4) {
        for (int k = 0; k < 4; k++)
            store(target + VECTOR_BYTES * k, results[k]);
    } else if (bytes == 2) {
        for (int k = 0; k < 4; k += 2) {
            Vector pair = MM(packs_epi32)(MM(add_epi32)(results[k], splat(zp)),
                                             MM(add_epi32)(results[k + 1], splat(zp)));
            store(target + VECTOR_BYTES / 2 * k, collect_pairs(pair) ^ MM(set1_epi16)(flip));
        }
    } else {
        Vector offset = MM(set1_epi16)(zp);
        Vector low = MM(adds_epi16)(MM(packs_epi32)(results[0], results[1]), offset);
        Vector high = MM(adds_epi16)(MM(packs_epi32)(results[2], results[3]), offset);
        Vector all = collect_words(MM(packs_epi16)(low, high));
        store(target, all ^ MM(set1_epi8)(flip));
    }
}

INLINE uint32_t rescale_groups(ScaleForm form, int from, int to, size_t n, const char *input,
                               char *output, const Scales *shared, int64_t start)
{
    const Scales scales = *shared; /* a copy that stores to `output` cannot change */
    Scale scale = tensor_scale(form, &scales);
    Vector broken = {0};
    int64_t channel = form >= SCALE_CHANNELS ? start % scales.period : 0;
    for (size_t at = 0, last = n - GROUP;;) {
        Vector results[4];
#pragma GCC unroll 4
        for (int k = 0; k < 4; k++) {
            if (form == SCALE_CHANNELS)
                scale = general_scale(load(scales.multipliers + channel + WORDS * k),
                                      load(scales.shifts + channel + WORDS * k), splat(scales.nudge));
            const char *source = input + (at + WORDS * k) * from;
            if (form == SCALE_16)
                results[k] = wide_scale(&scales, source, channel + WORDS * k, &broken);
            else
                results[k] = apply_scale(form, &scale, widen(form, from, &scales, source), &broken);
        }
        store_group(to, &scales, output + at * to, results);
        size_t advance = GROUP;
        if (__builtin_expect(at + GROUP > last, 0) && !(advance = last - at))
            return any_bit(broken);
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
    return (n < GROUP ? SHORTER : SIMPLE).rescale(n, inputs, output, params, start);
}

/* Looks up bytes in a table of 16 rows of 16, each held as its XOR with the row before it in its
 * half. A shuffle gives 0 for a negative index, so lowering the index by 16 for each row XORs just
 * the rows up to its own, which gives the entry. */
INLINE Vector look_up(const Vector rows[16], Vector value)
{
    Vector index = value & MM(set1_epi8)(127), negative = {0}, positive = {0};
#pragma GCC unroll 8
    for (int row = 0; row < 8; row++) {
        negative ^= MM(shuffle_epi8)(rows[row], index);
        positive ^= MM(shuffle_epi8)(rows[row + 8], index);
        index = MM(subs_epi8)(index, MM(set1_epi8)(16));
    }
    return by_sign8(value, positive, negative);
}

#if VECTOR_BYTES == 64 && !defined(SIMDE_VERSION)
#define WITH_VBMI
__attribute__((target("avx512vbmi")))
static void permute_bytes(size_t n, const char *input, char *output, const int8_t *entries)
{
    const Vector rows[4] = {load(entries), load(entries + 64), load(entries + 128), load(entries + 192)};
    for (size_t next = 0; next < n; next += GROUP) {
        const size_t at = next < n - GROUP ? next : n - GROUP;
        const Vector value = load(input + at);
        store(output + at, by_sign8(value, _mm512_permutex2var_epi8(rows[2], value, rows[3]),
                                    _mm512_permutex2var_epi8(rows[0], value, rows[1])));
    }
}
#endif

static uint32_t table8(size_t n, const void *const *inputs, void *output, const void *params,
                       int64_t start)
{
    if (n < GROUP)
        return SHORTER.table8(n, inputs, output, params, start);
    const char *input = inputs[0];
    const ByteTable *table = params;
#ifdef WITH_VBMI
    if (__builtin_cpu_supports("avx512vbmi")) {
        permute_bytes(n, input, output, table->entries);
        return 0;
    }
#endif
    Vector rows[16];
    for (int row = 0; row < 16; row++)
        rows[row] = spread_row(table->differences[row]);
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
    if (n < WORDS)
        return SHORTER.table16(n, inputs, output, params, start);
    const int16_t *input = inputs[0], *entries = (const int16_t *)params + 256;
    Vector broken = {0};
    for (size_t next = 0; next < n; next += WORDS) {
        size_t at = next < n - WORDS ? next : n - WORDS;
        Vector value = widen_halves(input + at);
        Vector pair = gather_words(entries, MM(srai_epi32)(value, 7));
        Vector fraction = value & splat(127);
        Vector weights = MM(slli_epi32)(fraction, 16) | MM(sub_epi32)(splat(128), fraction);
        broken |= MM(add_epi32)(MM(madd_epi16)(pair, splat(0x1ffff)), splat(32768));
        store((int32_t *)output + at, MM(madd_epi16)(pair, weights));
    }
    return any_bit(broken & splat(~0xffff));
}

const ScaleLoops FOR_ISA(scale_loops) = {rescale, table8, table16};

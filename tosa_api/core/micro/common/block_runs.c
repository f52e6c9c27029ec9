/* Decodes block-scaled values to FP32, and encodes them. A code is a value's bit pattern; a block
 * is 32 packed codes and then one byte of scale. */
#include "tosa_api/core/micro/block_runs.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

/* Always inlined with a constant type, so that no branch on the type remains. */
#define FOR_ONE_TYPE static inline __attribute__((always_inline))

#ifdef __AVX2__
/* Sixteen codes, each in the low bits of a 16-bit lane; the bits above are anything. */
FOR_ONE_TYPE __m256i load_codes(int bits, const uint8_t *block, int half)
{
    if (bits == 8)
        return _mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)(block + 16 * half)));
    if (bits == 4) {
        __m256i pairs = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)(block + 8 * half)));
        return _mm256_or_si256(pairs, _mm256_slli_epi32(pairs, 12));
    }
    /* The second half is loaded from four bytes before it, so that nothing beyond is read. */
    __m256i bytes = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)(block + 8 * half)));
    __m256i places = _mm256_setr_epi8(0, 1, 0, 1, 1, 2, 1, 2, 3, 4, 3, 4, 4, 5, 4, 5, 6, 7, 6, 7, 7,
                                      8, 7, 8, 9, 10, 9, 10, 10, 11, 10, 11);
    __m256i words = _mm256_shuffle_epi8(bytes, _mm256_add_epi8(places, _mm256_set1_epi8(4 * half)));
    __m256i raised = _mm256_mullo_epi16(words, _mm256_set1_epi64x(0x0001004000100400));
    return _mm256_srli_epi16(raised, 10);
}

/* A float's code, moved to the top of FP16's fraction, is that float times a power of two. */
FOR_ONE_TYPE __m256i as_fp16(int dtype, int bits, int fraction_bits, __m256i codes)
{
    __m256i top = _mm256_slli_epi16(codes, 16 - bits);
    int spare = 5 - (bits - 1 - fraction_bits);
    __m256i halves = _mm256_and_si256(_mm256_srai_epi16(top, spare),
                                      _mm256_set1_epi16((int16_t)(0x8000 | 0x7fff >> spare)));
    if (dtype != FP8E4M3)
        return halves;
    __m256i is_nan = _mm256_cmpeq_epi16(_mm256_slli_epi16(top, 1), _mm256_set1_epi16(-0x200));
    return _mm256_or_si256(halves, is_nan);
}

FOR_ONE_TYPE void decode_block(int dtype, int bits, int fraction_bits, const uint8_t *block,
                               float *target)
{
    float scale = from_fp8ue8m0(block[4 * bits]);
    /* Weights are read in short runs, which the processor's own prefetcher does not follow. */
    __builtin_prefetch((const void *)((uintptr_t)block + 4096));
    float unit = dtype == MXINT8 ? 1 / 64.0f : 1 << (16 - (1 << (bits - 2 - fraction_bits)));
    for (int half = 0; half < 2; half++) {
        __m256i codes = load_codes(bits, block, half);
        __m256i words = dtype == MXINT8 ? _mm256_srai_epi16(_mm256_slli_epi16(codes, 8), 8)
                                        : as_fp16(dtype, bits, fraction_bits, codes);
#ifdef __AVX512F__
        __m512 values = dtype == MXINT8 ? _mm512_cvtepi32_ps(_mm512_cvtepi16_epi32(words))
                                        : _mm512_cvtph_ps(words);
        _mm512_storeu_ps(target + 16 * half, values * unit * scale);
#else
        __m128i parts[] = {_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1)};
        for (int k = 0; k < 2; k++) {
            __m256 values = dtype == MXINT8 ? _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(parts[k]))
                                            : _mm256_cvtph_ps(parts[k]);
            _mm256_storeu_ps(target + 16 * half + 8 * k, values * unit * scale);
        }
#endif
    }
}
#else
FOR_ONE_TYPE void decode_block(int dtype, int bits, int fraction_bits, const uint8_t *block,
                               float *target)
{
    float scale = from_fp8ue8m0(block[4 * bits]);
    uint8_t codes[BLOCK];
    (void)fraction_bits;
#pragma GCC unroll 32
    for (int i = 0; i < BLOCK; i++)
        codes[i] = read_code(block, bits, i);
    for (int i = 0; i < BLOCK; i++)
        target[i] = value_of_code(dtype, codes[i]) * scale;
}
#endif

FOR_ONE_TYPE void encode_block(int dtype, int bits, const float *restrict source,
                               uint8_t *restrict block)
{
    int32_t largest = 0; /* magnitudes are in the order of their bits, with NaNs last */
    uint8_t codes[BLOCK];
#pragma GCC unroll 1
    for (int i = 0; i < BLOCK; i++) {
        int32_t magnitude = bits_of(source[i]) & 0x7fffffff;
        largest = magnitude > largest ? magnitude : largest;
    }
    int32_t scale = ((largest - (int32_t)bits_of(rounding_limit(dtype))) >> 23) + 1 + SCALE_BIAS;
    if (largest < 0x800000 || largest >= 0x7f800000 || scale < 0 || scale >= NAN_SCALE)
        scale = scale_code_for(dtype, float_of(largest));
    float inverse = from_fp8ue8m0(scale == NAN_SCALE ? NAN_SCALE : 2 * SCALE_BIAS - scale);
#pragma GCC unroll 1
    for (int i = 0; i < BLOCK; i++)
        codes[i] = code_of_value(dtype, source[i] * inverse);
    if (bits == 8)
        memcpy(block, codes, BLOCK);
    for (int i = 0; bits == 4 && i < BLOCK / 2; i++)
        block[i] = codes[2 * i] | codes[2 * i + 1] << 4;
    for (int i = 0; bits == 6 && i < BLOCK / 4; i++) {
        const uint8_t *four = codes + 4 * i;
        uint32_t word = four[0] | four[1] << 6 | four[2] << 12 | four[3] << 18;
        memcpy(block + 3 * i, &word, 4); /* the next four, or the scale, replace the last byte */
    }
    block[4 * bits] = scale;
}

/* DO(type, bits in a code, bits in its fraction) for each type of a block's values. */
#define EACH_VALUE_TYPE(DO)                                                                        \
    DO(FP4E2M1, 4, 1) DO(FP6E2M3, 6, 3) DO(FP6E3M2, 6, 2) DO(FP8E4M3, 8, 3) DO(FP8E5M2, 8, 2)      \
    DO(MXINT8, 8, 6)

#define DECODE(dtype, bits, fraction_bits)                                                         \
    for (size_t i = 0; i < (VALUE_TYPES[storage] == dtype ? n / BLOCK : 0); i++)                   \
        decode_block(dtype, bits, fraction_bits, blocks + i * (4 * bits + 1), target + i * BLOCK);

#define ENCODE(dtype, bits, fraction_bits)                                                         \
    for (size_t i = 0; i < (VALUE_TYPES[storage] == dtype ? n / BLOCK : 0); i++)                   \
        encode_block(dtype, bits, source + i * BLOCK, blocks + i * (4 * bits + 1));

static void decode(int storage, size_t n, const void *source, float *target)
{
    const uint8_t *blocks = source;
    EACH_VALUE_TYPE(DECODE)
}

static void encode(int storage, size_t n, const float *source, void *target)
{
    uint8_t *blocks = target;
    EACH_VALUE_TYPE(ENCODE)
}

const BlockRuns FOR_ISA(block_runs) = {decode, encode};

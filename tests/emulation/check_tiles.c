/* Compares the leaves of every instruction set that this processor has with their definitions.
 * It needs no Python, so it can be cross-compiled and run under an emulator. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tosa_api/core/floats.h"
#include "tosa_api/core/micro/tile_runs.h"
#include "tosa_api/core/micro/tiles.h"
#include "tosa_api/core/micro/winograd.h"

enum { ROUNDS = 400, ROWS = 27, COLUMNS = 140, PITCH = 256, SEGMENTS = 3, STEPS = 12 };
enum { UNTOUCHED = 85 };

#define CHECK(condition)                                                                           \
    ((condition) ? (void)0 : (printf("line %d: %s\n", __LINE__, #condition), exit(1)))

typedef union {
    float real;
    int32_t integer;
    int16_t halves[2];
    int8_t bytes[4];
} Word;

static int between(int low, int high) { return low + rand() % (high - low + 1); }

/* Floats are small whole numbers, so that their sums are exact in any order. */
static void fill(Word *words, size_t count, bool real)
{
    for (size_t i = 0; i < count; i++) {
        words[i].integer = (int32_t)((uint32_t)rand() << 16 ^ (uint32_t)rand());
        if (real)
            words[i].real = between(0, 999) ? (float)between(-9, 9) : NAN;
    }
}

static bool is_real(Format format) { return format == FLOATS || format >= FP16_WEIGHTS; }
static int unit_bytes(Format format) { return format == BYTE_PAIRS || format >= FP16_WEIGHTS ? 2 : 4; }

/* apply_scale_32 of the specification, with double rounding. */
static int64_t scaled(int64_t value, int64_t multiplier, int shift)
{
    int64_t second = shift <= 31 ? 0 : value < 0 ? -(1 << 30) : 1 << 30;
    return (value * multiplier + (INT64_C(1) << (shift - 1)) + second) >> shift;
}

static void add_step(const Tiles *tiles, Format format, Word *sum, Word a, const char *unit)
{
    Word b;
    memcpy(&b, unit, sizeof b);
    if (format >= FP16_WEIGHTS)
        b.real = (format == FP16_WEIGHTS ? from_fp16 : from_bf16)(b.halves[0]);
    if (is_real(format))
        sum->real += a.real * b.real;
    for (int k = 0; k < 2 && (format == PAIRS || format == BYTE_PAIRS); k++)
        sum->integer += a.halves[k] * (format == PAIRS ? b.halves[k] : b.bytes[k]);
    for (int k = 0; k < 4 && format == QUADS; k++)
        sum->integer += (tiles->quad_offset ? (uint8_t)a.bytes[k] : a.bytes[k]) * b.bytes[k];
}

static Word expected_sum(const Tiles *tiles, Format format, bool depthwise, const Strip *strip,
                         int row, int column)
{
    int unit = unit_bytes(format), within = column % strip->panel;
    int64_t panel = column / strip->panel * strip->panel_step;
    const char *units = strip->weights + panel + unit * within;
    Word sum = ((const Word *)strip->bias)[column];
    for (const Segment *s = strip->segments; s < strip->segments + strip->segment_count; s++) {
        const Word *words = (const Word *)(strip->input + strip->input_rows[row] + s->offset);
        for (int step = 0; step < s->steps; step++, units += unit * strip->panel)
            add_step(tiles, format, &sum, words[depthwise ? column : step], units);
    }
    if (strip->row_bias)
        sum.integer += strip->row_bias[row];
    if (is_real(format) && (strip->clamp.ignore_nan || !isnan(sum.real)))
        sum.real = fminf(fmaxf(sum.real, strip->clamp.low), strip->clamp.high);
    return sum;
}

/* Gives the tiles random scales, which span the sums of random words. */
static void add_scales(Strip *strip, int32_t *multipliers, int *shifts)
{
    static Scales scales[PITCH / SCALE_BLOCK];
    static Requantizer q;
    q = (Requantizer){false, true, false, between(-128, 127), between(-200, 0), between(0, 200)};
    q.low = q.low < -128 ? -128 : q.low, q.high = q.high > 127 ? 127 : q.high;
    for (int c = 0; c < PITCH; c++) {
        Scales *block = &scales[c / SCALE_BLOCK];
        int lane = c % SCALE_BLOCK, shift = shifts[c] = between(0, 9) ? 54 : between(32, 54);
        block->multiplier[lane] = multipliers[c] = rand();
        block->right[lane] = shift - 32, block->negative[lane] = 1u << 31;
        block->round[lane % 2][lane / 2] =
            (2 * q.zero_point + 1) * (INT64_C(1) << (shift - 1)) + (1 << 30);
    }
    strip->requantizer = &q, strip->scales = scales;
}

static void check_strip(const Tiles *tiles, Format format, bool depthwise)
{
    enum { WEIGHTS = (1 + SEGMENTS * STEPS) * PITCH };
    static Word input[ROWS][PITCH], bias[PITCH], weights[WEIGHTS], output[ROWS][PITCH];
    int32_t multipliers[PITCH];
    int64_t rows[ROWS];
    int shifts[PITCH];
    Segment segments[SEGMENTS];
    fill(input[0], ROWS * PITCH, is_real(format));
    fill(bias, PITCH, is_real(format));
    fill(weights, WEIGHTS, is_real(format));
    for (int i = 0; i < 2 * WEIGHTS && format >= FP16_WEIGHTS; i++)
        ((uint16_t *)weights)[i] = (format == FP16_WEIGHTS ? to_fp16 : to_bf16)(between(-9, 9));
    memset(output, UNTOUCHED, sizeof output);
    for (int row = 0; row < ROWS; row++)
        rows[row] = row * sizeof input[0];
    for (int i = 0; i < SEGMENTS; i++)
        segments[i] = (Segment){4 * between(0, 20), depthwise ? 1 : between(1, STEPS)};
    int panel = tiles->panel;
    if (tiles->narrows_panels)
        panel = tiles->lanes * between(1, tiles->panel / tiles->lanes);
    Strip strip = {
        .rows = between(1, ROWS), .columns = between(1, COLUMNS), .panel = panel,
        .input = (char *)input, .input_rows = rows,
        .segments = segments, .segment_count = between(0, SEGMENTS),
        .bias = (char *)bias, .weights = (char *)weights,
        .panel_step = 4 * SEGMENTS * STEPS * panel,
        .row_bias = format == QUADS && !depthwise && between(0, 1) ? &bias->integer : NULL,
        .output = (char *)output, .output_rows = rows,
        .clamp = {between(-200, 0), between(0, 200), between(0, 1)},
    };
    if (!is_real(format) && tiles->scaling == WHOLE_SCALING && between(0, 1))
        add_scales(&strip, multipliers, shifts);
    (depthwise ? tiles->depthwise : tiles->dense)[format](&strip);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < PITCH; column++) {
            const Requantizer *q = strip.requantizer;
            const bool is_written = row < strip.rows && column < strip.columns;
            Word actual = output[row][column], sum = {.integer = UNTOUCHED * 0x01010101};
            if (is_written)
                sum = expected_sum(tiles, format, depthwise, &strip, row, column);
            if (q) {
                double result = scaled(sum.integer, multipliers[column], shifts[column]);
                result = fmin(fmax(result + q->zero_point, q->low), q->high);
                CHECK(((int8_t *)output[row])[column] == (is_written ? result : UNTOUCHED));
            } else if (is_real(format)) {
                CHECK(actual.real == sum.real || (isnan(actual.real) && isnan(sum.real)));
            } else {
                CHECK(actual.integer == sum.integer);
            }
        }
}

static void check_requantize(const TileRuns *runs)
{
    int64_t multiplier = rand(), shift = between(20, 45), half = INT64_C(1) << (shift - 1);
    int32_t sum = between(-(1 << 24), 1 << 24) >> between(0, 20), sums[SCALE_BLOCK] = {sum};
    int64_t total = sum, zero = 0, zero_point = between(-128, 127);
    bool broken = sum < -half || sum >= half;
    int8_t narrow, wide;
    Scales scales = {.round = {{INT64_C(1) << 31}}, .multiplier = {multiplier}, .left = {32 - shift}};
    if (shift > 31)
        scales = (Scales){{{half + (1 << 30)}}, {multiplier}, {0}, {shift - 32}, {1u << 31}};
    Requantizer q = {true, true, false, zero_point, -128, 127};
    WideRequantizer w = {&zero, &multiplier, &shift, &half, INT32_MAX, zero_point, -128, 127,
                         true, true, INT8};
    SumBlock block = {1, 1, sums, SCALE_BLOCK, &scales, (char *)&narrow, &zero};
    CHECK(runs->requantize(&q, &block) == broken);
    CHECK(runs->requantize_wide(&w, 0, 1, &total, &wide) == broken);
    int64_t expected = fmin(fmax(scaled(sum, multiplier, shift) + zero_point, -128), 127);
    CHECK(broken || (narrow == expected && wide == expected));
}

static void check_winograd(const Transforms *winograd)
{
    enum { N = WINOGRAD_RUN / 2 };
    int16_t pixels[4][4][N], taps[3][3][N], weights[16][N], inputs[16][N];
    int32_t products[16][N], bias[N] = {0}, sums[4][N];
    for (int i = 0; i < 16 * N; i++)
        ((int16_t *)pixels)[i] = between(-255, 255);
    for (int i = 0; i < 9 * N; i++)
        ((int16_t *)weights)[i] = ((int16_t *)taps)[i] = between(-255, 255);
    winograd->weights(2 * N, (char *)weights);
    winograd->inputs(2 * N, (char *)pixels, sizeof pixels[0], 2 * N, (char *)inputs, 2 * N);
    for (int i = 0; i < 16 * N; i++)
        products[i / N][i % N] = inputs[i / N][i % N] * weights[i / N][i % N];
    winograd->outputs(4 * N, (char *)products, 4 * N, (char *)bias, (char *)sums,
                      (int64_t[]){0, 4 * N, 8 * N, 12 * N});
    for (int i = 0; i < 4 * N; i++) {
        int y = i / N / 2, x = i / N % 2, c = i % N, sum = 0;
        for (int tap = 0; tap < 9; tap++)
            sum += pixels[y + tap / 3][x + tap % 3][c] * taps[tap / 3][tap % 3][c];
        CHECK(sums[i / N][c] == sum);
    }
}

int main(void)
{
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        if (!cpu_supports(isa))
            continue;
        const Backend *backend = &BACKENDS[isa];
        const Tiles *tiles = tiles_for(backend);
        for (int round = 0; round < ROUNDS; round++) {
            for (Format format = 0; format < FORMAT_COUNT; format++) {
                if (tiles->dense[format])
                    check_strip(tiles, format, false);
                if (tiles->depthwise[format])
                    check_strip(tiles, format, true);
            }
            check_requantize(tile_runs_for(backend));
            check_winograd(winograd_for(backend, false));
        }
        printf("%s passed\n", backend->name);
    }
    return 0;
}

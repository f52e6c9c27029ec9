/* Compares the leaves of every instruction set that this processor has with their definitions.
 * It needs no Python, so it can be cross-compiled and run under an emulator. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tosa_api/core/micro/tile_runs.h"
#include "tosa_api/core/micro/tiles.h"
#include "tosa_api/core/micro/winograd.h"

enum { ROUNDS = 400, ROWS = 15, COLUMNS = 70, PITCH = 128, SEGMENTS = 3, STEPS = 5 };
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

static void add_step(const Tiles *tiles, Format format, Word *sum, Word a, const char *unit)
{
    Word b;
    memcpy(&b, unit, sizeof b);
    if (format == FLOATS)
        sum->real += a.real * b.real;
    for (int k = 0; k < 2 && (format == PAIRS || format == BYTE_PAIRS); k++)
        sum->integer += a.halves[k] * (format == PAIRS ? b.halves[k] : b.bytes[k]);
    for (int k = 0; k < 4 && format == QUADS; k++)
        sum->integer += (tiles->quad_offset ? (uint8_t)a.bytes[k] : a.bytes[k]) * b.bytes[k];
}

static Word expected_sum(const Tiles *tiles, Format format, bool depthwise, const Strip *strip,
                         int row, int column)
{
    int unit = format == BYTE_PAIRS ? 2 : 4, within = column % tiles->panel;
    int64_t panel = column / tiles->panel * strip->panel_step;
    const char *units = strip->weights + panel + unit * within;
    Word sum = ((const Word *)strip->bias)[column];
    for (const Segment *s = strip->segments; s < strip->segments + strip->segment_count; s++) {
        const Word *words = (const Word *)(strip->input + strip->input_rows[row] + s->offset);
        for (int step = 0; step < s->steps; step++, units += unit * tiles->panel)
            add_step(tiles, format, &sum, words[depthwise ? column : step], units);
    }
    if (format == FLOATS && (strip->clamp.ignore_nan || !isnan(sum.real)))
        sum.real = fminf(fmaxf(sum.real, strip->clamp.low), strip->clamp.high);
    return sum;
}

static void check_strip(const Tiles *tiles, Format format, bool depthwise)
{
    static Word input[ROWS][PITCH], panels[(1 + SEGMENTS * STEPS) * PITCH], output[ROWS][PITCH];
    int64_t rows[ROWS];
    Segment segments[SEGMENTS];
    fill(input[0], ROWS * PITCH, format == FLOATS);
    fill(panels, sizeof panels / sizeof *panels, format == FLOATS);
    memset(output, UNTOUCHED, sizeof output);
    for (int row = 0; row < ROWS; row++)
        rows[row] = row * sizeof input[0];
    for (int i = 0; i < SEGMENTS; i++)
        segments[i] = (Segment){4 * between(0, 20), depthwise ? 1 : between(1, STEPS)};
    Strip strip = {
        .rows = between(1, ROWS), .columns = between(1, COLUMNS),
        .input = (char *)input, .input_rows = rows,
        .segments = segments, .segment_count = between(0, SEGMENTS),
        .bias = (char *)panels, .weights = (char *)(panels + tiles->panel),
        .panel_step = 4 * (1 + SEGMENTS * STEPS) * tiles->panel,
        .output = (char *)output, .output_rows = rows,
        .clamp = {between(-200, 0), between(0, 200), between(0, 1)},
    };
    (depthwise ? tiles->depthwise : tiles->dense)[format](&strip);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < PITCH; column++) {
            Word actual = output[row][column], sum = {.integer = UNTOUCHED * 0x01010101};
            if (row < strip.rows && column < strip.columns)
                sum = expected_sum(tiles, format, depthwise, &strip, row, column);
            if (format == FLOATS)
                CHECK(actual.real == sum.real || (isnan(actual.real) && isnan(sum.real)));
            else
                CHECK(actual.integer == sum.integer);
        }
}

/* apply_scale_32 of the specification, with double rounding. */
static int64_t scaled(int64_t value, int64_t multiplier, int shift)
{
    int64_t second = shift <= 31 ? 0 : value < 0 ? -(1 << 30) : 1 << 30;
    return (value * multiplier + (INT64_C(1) << (shift - 1)) + second) >> shift;
}

static void check_requantize(const TileRuns *runs)
{
    int64_t multiplier = rand(), shift = between(20, 45), half = INT64_C(1) << (shift - 1);
    int32_t sum = between(-(1 << 24), 1 << 24) >> between(0, 20), sums[SCALE_BLOCK] = {sum};
    int64_t total = sum, zero = 0, zero_point = between(-128, 127);
    bool broken = sum < -half || sum >= half;
    int8_t narrow, wide;
    Scales scales = {.round = {INT64_C(1) << 31}, .multiplier = {multiplier}, .left = {32 - shift}};
    if (shift > 31)
        scales = (Scales){{half + (1 << 30)}, {multiplier}, {0}, {shift - 32}, {1u << 31}};
    Requantizer q = {true, true, false, zero_point, -128, 127};
    WideRequantizer w = {&zero, &multiplier, &shift, &half, INT32_MAX, zero_point, -128, 127,
                         true, true, INT8};
    SumBlock block = {1, 1, sums, SCALE_BLOCK, &scales, (char *)&narrow, &zero};
    CHECK(runs->requantize(&q, &block) == broken);
    CHECK(runs->requantize_wide(&w, 0, 1, &total, &wide) == broken);
    int64_t expected = fmin(fmax(scaled(sum, multiplier, shift) + zero_point, -128), 127);
    CHECK(broken || (narrow == expected && wide == expected));
}

static void check_winograd(const Winograd *winograd)
{
    enum { N = WINOGRAD_RUN };
    int16_t pixels[4][4][N], taps[3][3][N], weights[16][N], inputs[16][N];
    int32_t products[16][N], bias[N] = {0}, sums[4][N];
    for (int i = 0; i < 16 * N; i++)
        ((int16_t *)pixels)[i] = between(-255, 255);
    for (int i = 0; i < 9 * N; i++)
        ((int16_t *)weights)[i] = ((int16_t *)taps)[i] = between(-255, 255);
    winograd->weights(N, weights[0]);
    winograd->inputs(N, (char *)pixels, sizeof pixels[0], 2 * N, (char *)inputs, 2 * N);
    for (int i = 0; i < 16 * N; i++)
        products[i / N][i % N] = inputs[i / N][i % N] * weights[i / N][i % N];
    winograd->outputs(N, (char *)products, 4 * N, (char *)bias, (char *)sums,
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
    static const char *const names[ISA_COUNT] = {"portable", "avx2", "avx512vnni", "neondot"};
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        if (!cpu_supports(isa))
            continue;
        const Tiles *tiles = tiles_for(isa);
        for (int round = 0; round < ROUNDS; round++) {
            for (Format format = 0; format < FORMAT_COUNT; format++) {
                if (tiles->dense[format])
                    check_strip(tiles, format, false);
                if (tiles->depthwise[format])
                    check_strip(tiles, format, true);
            }
            check_requantize(tile_runs_for(isa));
            check_winograd(winograd_for(isa));
        }
        printf("%s passed\n", names[isa]);
    }
    return 0;
}

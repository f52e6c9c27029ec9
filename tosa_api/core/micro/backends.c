/* Each instruction set's Backend: the table of its innermost loops. */
#include "tosa_api/core/micro/isa.h"

#define EACH_RUN(DO, width)                                                                        \
    DO(TileRuns, tile_runs, width) DO(Thin, thin, width) DO(Winograd, winograd, width)             \
    DO(ScaleLoops, scale_loops, width) DO(Conversions, conversions, width)                         \
    DO(Spreads, spreads, width) DO(Moves, moves, width) DO(Pools, pools, width)                    \
    DO(Blends, blends, width) DO(Butterflies, butterflies, width)                                  \
    DO(BlockRuns, block_runs, width)
#define DECLARE(Type, name, width) extern const struct Type name##_##width;
#define POINT(Type, name, width) .name = &name##_##width,

/* Sets that differ only in their dot products share all but their tiles. */
#define BACKEND(isa, width, bytes) {#isa, bytes, &tiles_##isa, EACH_RUN(POINT, width)}

EACH_RUN(DECLARE, portable)
EACH_RUN(DECLARE, avx2)
EACH_RUN(DECLARE, avx512)
extern const struct Tiles tiles_portable, tiles_avx2, tiles_avxvnni, tiles_avx512, tiles_avx512vnni;
extern const struct Tiles tiles_neondot, tiles_neoni8mm;

const Backend BACKENDS[ISA_COUNT] = {
    [ISA_PORTABLE] = BACKEND(portable, portable, 16),
#if defined(__x86_64__) && !PORTABLE_ONLY
    [ISA_AVX2] = BACKEND(avx2, avx2, 32),
    [ISA_AVXVNNI] = BACKEND(avxvnni, avx2, 32),
    [ISA_AVX512] = BACKEND(avx512, avx512, 64),
    [ISA_AVX512VNNI] = BACKEND(avx512vnni, avx512, 64),
#elif defined(__aarch64__) && !PORTABLE_ONLY
    [ISA_NEONDOT] = BACKEND(neondot, portable, 16),
    [ISA_NEONI8MM] = BACKEND(neoni8mm, portable, 16),
#endif
};

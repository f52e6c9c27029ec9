/* A file in micro/<isa>/ is compiled with that instruction set's flags, and ISA defined as its name.
 * One in micro/common/, like the generated loops, is compiled for each width of vector, as
 * `portable`, `avx2` and `avx512`; one in micro/x86/, for the last two. */
#ifndef TOSA_ISA_H
#define TOSA_ISA_H

#include "tosa_api/core/cpu.h"

#define ISA_PASTE(name, isa) name##_##isa
#define ISA_EXPAND(name, isa) ISA_PASTE(name, isa)

/* In a file that is compiled several times: `const Runs FOR_ISA(runs) = {...};` */
#define FOR_ISA(name) ISA_EXPAND(name, ISA)

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

/* All the innermost loops for one instruction set. Only core/runtime.pyx links them. */
typedef struct {
    const char *name;
    int32_t vector_bytes; /* which copy of the generated loops goes with it */
    const struct Tiles *tiles;
    const struct TileRuns *tile_runs;
    const struct Thin *thin;
    const struct Winograd *winograd;
    const struct ScaleLoops *scale_loops;
    const struct Conversions *conversions;
    const struct BlockRuns *block_runs;
    const struct Spreads *spreads;
    const struct Moves *moves;
    const struct Pools *pools;
    const struct Blends *blends;
    const struct Butterflies *butterflies;
} Backend;

/* By Isa. An instruction set that this build lacks has a NULL name. */
extern const Backend BACKENDS[ISA_COUNT];

/* The copy of a generated table that suits a back end. */
#if defined(__x86_64__) && !PORTABLE_ONLY
#define GENERATED_FOR(name, backend)                                                               \
    ((backend)->vector_bytes == 64   ? name##_avx512                                               \
     : (backend)->vector_bytes == 32 ? name##_avx2                                                 \
                                     : name##_portable)
#else
#define GENERATED_FOR(name, backend) ((void)(backend), name##_portable)
#endif

#endif

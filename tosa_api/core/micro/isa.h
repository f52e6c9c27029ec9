/* A file in micro/<isa>/ is compiled with that instruction set's flags. One in micro/common/, like
 * the generated loops, is compiled once for each of `portable` and `avx2`, with ISA defined as that
 * name. An extension module links only the objects that it refers to. */
#ifndef TOSA_ISA_H
#define TOSA_ISA_H

#include "tosa_api/core/cpu.h"

#define ISA_PASTE(name, isa) name##_##isa
#define ISA_EXPAND(name, isa) ISA_PASTE(name, isa)

/* In a file that is compiled several times: `const Runs FOR_ISA(runs) = {...};` */
#define FOR_ISA(name) ISA_EXPAND(name, ISA)

/* The address of the copy of such a table that suits `isa`. AVX-512 processors take AVX2's, and on
 * AArch64 the portable copy is already vectorised. */
#if defined(__x86_64__) && !PORTABLE_ONLY
#define COMMON_FOR(name, isa) ((isa) == ISA_PORTABLE ? &name##_portable : &name##_avx2)
#else
#define COMMON_FOR(name, isa) ((void)(isa), &name##_portable)
#endif

#endif

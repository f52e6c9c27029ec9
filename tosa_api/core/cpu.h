/* Which instruction set the kernels use, and the floating-point mode that they run in. */
#ifndef TOSA_CPU_H
#define TOSA_CPU_H

#include <stdbool.h>
#include <stdint.h>

/* Of those that a processor supports, the last is the fastest. */
typedef enum {
    ISA_PORTABLE,
    ISA_AVX2,
    ISA_AVXVNNI,
    ISA_AVX512,
    ISA_AVX512VNNI,
    ISA_NEONDOT,
    ISA_NEONI8MM,
    ISA_COUNT
} Isa;

bool cpu_supports(Isa isa);

/* Round to nearest and keep subnormals, whatever another library set: TOSA forbids flushing only
 * some of them. Returns the mode to give to leave_float_mode. */
uint64_t enter_float_mode(void);
void leave_float_mode(uint64_t saved);

#endif

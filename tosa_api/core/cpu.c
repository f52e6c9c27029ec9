/* Detects the processor's instruction sets, and sets its floating-point mode. */
#include "tosa_api/core/cpu.h"

#if defined(__x86_64__)
#include <cpuid.h>
#include <xmmintrin.h>

bool cpu_supports(Isa isa)
{
    /* Every processor with AVX2 and FMA also has F16C. */
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    bool avx512 = avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
                  __builtin_cpu_supports("avx512dq");
    unsigned eax, ebx, ecx, edx;
    switch (isa) {
    case ISA_AVX2: return avx2;
    case ISA_AVXVNNI: return avx2 && __get_cpuid_count(7, 1, &eax, &ebx, &ecx, &edx) && eax & 1 << 4;
    case ISA_AVX512: return avx512;
    case ISA_AVX512VNNI: return avx512 && __builtin_cpu_supports("avx512vnni");
    default: return isa == ISA_PORTABLE;
    }
}

static const uint64_t UNUSUAL_MODES = 0xe040; /* flush to zero, rounding, denormals are zero */
static uint64_t read_mode(void) { return _mm_getcsr(); }
static void write_mode(uint64_t mode) { _mm_setcsr((unsigned)mode); }

#elif defined(__aarch64__)
#ifdef __linux__
#include <sys/auxv.h>
static bool has_dot_product(void) { return getauxval(AT_HWCAP) & HWCAP_ASIMDDP; }
static bool has_i8mm(void) { return getauxval(AT_HWCAP2) & 1 << 13; /* HWCAP2_I8MM */ }
#elif defined(__APPLE__)
#include <sys/sysctl.h>
static bool has_dot_product(void) { return true; }

static bool has_i8mm(void)
{
    int found = 0;
    size_t size = sizeof found;
    return !sysctlbyname("hw.optional.arm.FEAT_I8MM", &found, &size, NULL, 0) && found;
}
#else
static bool has_dot_product(void) { return false; }
static bool has_i8mm(void) { return false; }
#endif

bool cpu_supports(Isa isa)
{
    if (isa == ISA_NEONDOT || isa == ISA_NEONI8MM)
        return has_dot_product() && (isa == ISA_NEONDOT || has_i8mm());
    return isa == ISA_PORTABLE;
}

static const uint64_t UNUSUAL_MODES = 0x1c80000; /* flush to zero, rounding, flush fp16 */

static uint64_t read_mode(void)
{
    uint64_t mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

static void write_mode(uint64_t mode) { __asm__ volatile("msr fpcr, %0" : : "r"(mode)); }

#else
bool cpu_supports(Isa isa) { return isa == ISA_PORTABLE; }

static const uint64_t UNUSUAL_MODES = 0;
static uint64_t read_mode(void) { return 0; }
static void write_mode(uint64_t mode) { (void)mode; }
#endif

uint64_t enter_float_mode(void)
{
    uint64_t saved = read_mode();
    if (saved & UNUSUAL_MODES)
        write_mode(saved & ~UNUSUAL_MODES);
    return saved;
}

void leave_float_mode(uint64_t saved)
{
    if (saved & UNUSUAL_MODES)
        write_mode(saved);
}

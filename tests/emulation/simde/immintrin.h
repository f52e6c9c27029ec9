/* Stands in for the compiler's header, so that AVX-512 tiles run on any processor. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#include <simde/x86/avx512.h>

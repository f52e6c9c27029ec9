/* Stands in for the compiler's header, so that NEON tiles run on any processor. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#include <simde/arm/neon.h>

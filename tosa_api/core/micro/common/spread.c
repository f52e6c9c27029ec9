/* Writes out the rows of a broadcast operand. A short row costs one vector store: what that writes
 * past the row, the next row overwrites. */
#include "tosa_api/core/micro/spread.h"

#include <string.h>

enum { VECTOR = VECTOR_BYTES };

#define SPLAT(Item)                                                                                \
    for (int64_t row = 0; row < rows; row++, target += bytes) {                                    \
        typedef Item Vector __attribute__((vector_size(VECTOR), aligned(1)));                      \
        Vector copies = (Vector){0} + ((const Item *)source)[row];                                 \
        *(Vector *)target = copies;                                                                \
        for (int64_t at = VECTOR; at < bytes; at += 2 * VECTOR)                                    \
            *(Vector *)(target + at) = *(Vector *)(target + at + VECTOR) = copies;                 \
    }

static void splat(char *target, const char *source, int64_t item, int64_t rows, int64_t bytes)
{
    switch (item) {
    case 1: SPLAT(uint8_t) break;
    case 2: SPLAT(uint16_t) break;
    case 4: SPLAT(uint32_t) break;
    default: SPLAT(uint64_t)
    }
}

static void repeat(char *target, const char *source, int64_t item, int64_t rows, int64_t bytes)
{
    (void)item;
    if (bytes > VECTOR || rows < 8) {
        for (int64_t row = 0; row < rows; row++)
            memcpy(target + row * bytes, source, bytes);
        return;
    }
    char padded[VECTOR] = {0};
    memcpy(padded, source, bytes);
    for (int64_t row = 0; row < rows; row++)
        memcpy(target + row * bytes, padded, VECTOR);
}

const Spreads FOR_ISA(spreads) = {splat, repeat};

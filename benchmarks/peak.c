/* The tiles' own multiply-add, on registers alone: no product can run faster than this.
 * TILES names the tiles of an instruction set. Each function returns its multiplications. */
#include TILES

#if defined(__x86_64__)
#define OPAQUE(vector) __asm__ volatile("" : "+v"(vector))
#else
#define OPAQUE(vector) __asm__ volatile("" : "+w"(vector))
#endif

/* Twelve independent sums keep every multiplier busy. */
#define PEAK(name, Vector, add, products)                                                          \
    double name(long rounds)                                                                       \
    {                                                                                              \
        Vector sums[2][6] = {0}, a = {0};                                                          \
        for (long round = 0; round < rounds; round++)                                              \
            EACH(i, 2) EACH(j, 6) {                                                                \
                OPAQUE(a);                                                                         \
                sums[i][j] = add(sums[i][j], a, a);                                                \
            }                                                                                      \
        EACH(i, 2) EACH(j, 6) OPAQUE(sums[i][j]);                                                  \
        return 12.0 * rounds * LANES * (products);                                                 \
    }

#define ADD_BYTES(sum, a, b) add_units(BYTE_FORMAT, sum, a, b)

PEAK(fp32, Reals, add_product, 1)
PEAK(int8, Words, ADD_BYTES, BYTE_FORMAT == QUADS ? 4 : 2)

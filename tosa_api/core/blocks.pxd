# Mirrors blocks.h, which has the comments.

from libc.stdint cimport int64_t, uint8_t, uint32_t

from tosa_api.core.types cimport Node, Tensor

cdef extern from "tosa_api/core/blocks.h" nogil:
    enum:
        BLOCK, SCALE_BIAS, NAN_SCALE
    const uint8_t *BIT_WIDTHS
    bint is_block(int dtype)
    int value_type(int dtype)
    bint is_packed(int storage)
    int64_t block_bytes(int storage)
    int64_t bytes_of(int storage, int64_t count)
    uint32_t read_code(const uint8_t *codes, int bits, int64_t i)
    void write_code(uint8_t *codes, int bits, int64_t i, uint32_t code)
    float from_fp8ue8m0(uint32_t code)
    uint32_t code_of_value(int dtype, float value)
    uint32_t scale_code_for(int dtype, double largest)
    double block_scale(const Tensor *tensor, int64_t i)
    double block_value(const Tensor *tensor, int64_t i)
    bint has_blocks(const Node *node)
    float round_to_odd(double value)

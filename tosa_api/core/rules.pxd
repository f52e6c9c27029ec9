# Mirrors rules.h, which has the comments.

from libc.stdint cimport int32_t, int64_t

from tosa_api.core.types cimport Context, Ints, Node, Status, Tensor

cdef extern from "tosa_api/core/rules.h" nogil:
    ctypedef long long wide

    void *memset(void *block, int byte, size_t count)
    bint isnan(double value)
    bint is_float(int dtype)
    bint is_block(int dtype)
    bint has_blocks(const Node *node)

    wide rank "rules_rank" (const Tensor *tensor)
    wide size "rules_size" (const Tensor *tensor)
    wide length "rules_length" (Ints values)
    wide minimum "rules_minimum" (wide a, wide b)
    wide maximum "rules_maximum" (wide a, wide b)
    bint is_power_of_two "rules_is_power_of_two" (wide a)
    const char *truth "rules_truth" (bint truth)
    Ints shape "rules_shape" (const Tensor *tensor)
    Ints values "rules_values" (const Tensor *tensor)
    wide at "rules_at" (Ints values, wide index)
    double real_at "rules_real_at" (Ints values, wide index)
    wide as_unsigned "rules_as_unsigned" (int64_t bits)
    wide unsigned_at "rules_unsigned_at" (Ints values, wide index)
    wide min_of "rules_min_of" (Ints values)
    wide max_of "rules_max_of" (Ints values)
    wide floor_divide "rules_floor_divide" (wide a, wide b)
    wide modulo "rules_modulo" (wide a, wide b)
    wide saturated_product "rules_saturated_product" (wide a, wide b)
    int64_t narrow "rules_narrow" (wide value)
    bint any_nonzero "rules_any_nonzero" (const Tensor *tensor)
    wide list_length "rules_list_length" (const Node *node)
    bint row_repeats "rules_row_repeats" (const Tensor *tensor)
    bint is_countable "rules_is_countable" (const Tensor *tensor)
    bint agree "rules_agree" (wide *dimension, int64_t size)
    const Tensor *listed "rules_listed" (const Node *node, wide index)
    void add_axis "rules_add_axis" (Tensor *output, wide size, bint is_known)
    void forget_rank "rules_forget_rank" (Tensor *output)
    void append "rules_append" (int64_t *values, int64_t capacity, wide *count, wide value)
    bint broadcast "rules_broadcast" (Node *node, int32_t streams, Context *context)
    Status wrong_rank "rules_wrong_rank" (
        Context *context, const char *name, const Tensor *tensor, const char *pattern)
    Status wrong_size "rules_wrong_size" (
        Context *context, const char *name, const Tensor *tensor, const char *pattern,
        int64_t axis, wide expected)
    Status advise_channels_last "rules_advise_channels_last" (
        Context *context, const Node *node, int64_t channels)
    Status above_level "rules_above_level" (
        Context *context, const char *what, wide value, const char *limit, int64_t allowed)

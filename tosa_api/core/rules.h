/* The helpers that the operators' generated checks call. None traps: for an index out of range, a
 * divisor of 0, or a tensor whose values are not known yet, it gives 0. rules.pxd mirrors this
 * file. */
#ifndef TOSA_RULES_H
#define TOSA_RULES_H

#include <math.h>

#include "tosa_api/core/tensor.h"

/* Holds any sum of products of two sizes, so shape arithmetic cannot overflow. */
typedef __int128 wide;

static inline wide rules_rank(const Tensor *tensor) { return tensor->rank; }
static inline wide rules_size(const Tensor *tensor) { return tensor->size; }
static inline wide rules_length(Ints list) { return list.length; }
static inline wide rules_minimum(wide a, wide b) { return a < b ? a : b; }
static inline wide rules_maximum(wide a, wide b) { return a > b ? a : b; }
static inline bool rules_is_power_of_two(wide a) { return a > 0 && !(a & (a - 1)); }
static inline const char *rules_truth(bool truth) { return truth ? "True" : "False"; }

static inline Ints rules_shape(const Tensor *tensor)
{
    return (Ints){tensor->shape, tensor->rank, INT64};
}

static inline Ints rules_values(const Tensor *tensor)
{
    bool readable = tensor->data && !is_float(tensor->storage);
    return (Ints){tensor->data, readable ? tensor->size : 0, tensor->storage};
}

/* Whether a rule may loop over the tensor's elements: their values are known, or there are at most
 * 2 * MAX_RANK of them, as in a shape operand. */
static inline bool rules_is_countable(const Tensor *tensor)
{
    return tensor->data || (tensor->size != UNKNOWN && tensor->size <= 2 * MAX_RANK);
}

/* Whether a size matches a dimension that an earlier operand gave. If that is still UNKNOWN, it
 * takes this size. */
static inline bool rules_agree(wide *dimension, int64_t size)
{
    if (*dimension == UNKNOWN)
        *dimension = size;
    return size == UNKNOWN || size == *dimension;
}

wide rules_at(Ints list, wide index); /* a negative index counts from the end */
double rules_real_at(Ints list, wide index);
static inline wide rules_as_unsigned(int64_t bits) { return (uint64_t)bits; }
static inline wide rules_unsigned_at(Ints list, wide index)
{
    return rules_as_unsigned((int64_t)rules_at(list, index));
}
wide rules_min_of(Ints list);
wide rules_max_of(Ints list);
wide rules_floor_divide(wide a, wide b);
wide rules_modulo(wide a, wide b);
wide rules_saturated_product(wide a, wide b);
int64_t rules_narrow(wide value); /* saturates */
bool rules_any_nonzero(const Tensor *tensor);
bool rules_row_repeats(const Tensor *tensor); /* along the last axis, of integers */

/* The tensors of a list operand, which is an operator's last. */
wide rules_list_length(const Node *node);
const Tensor *rules_listed(const Node *node, wide index);

/* Appends an axis to the output's shape. Past MAX_RANK it stores no size, and leaves the rank at
 * MAX_RANK + 1 for check_node to refuse. */
void rules_add_axis(Tensor *output, wide size, bool is_known);
static inline void rules_forget_rank(Tensor *output) { output->rank = -1; }
void rules_append(int64_t *values, int64_t capacity, wide *count, wide value);

/* Gives the output the shape of the first `streams` inputs, broadcast, or reports why not. */
bool rules_broadcast(Node *node, int32_t streams, Context *context);

Status rules_wrong_rank(Context *context, const char *name, const Tensor *tensor,
                        const char *pattern);
Status rules_wrong_size(Context *context, const char *name, const Tensor *tensor,
                        const char *pattern, int64_t axis, wide expected);
/* After a wrong-size error: suggests NHWC if axis 1 of the first input has these channels. */
Status rules_advise_channels_last(Context *context, const Node *node, int64_t channels);
Status rules_above_level(Context *context, const char *what, wide value, const char *limit,
                         int64_t allowed);

#endif

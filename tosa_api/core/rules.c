/* The helpers of the operators' generated checks; rules.h describes them. */
#include "tosa_api/core/rules.h"

wide rules_at(Ints list, wide index)
{
    index += index < 0 ? list.length : 0;
    return index >= 0 && index < list.length ? read_int(list.data, list.storage, (int64_t)index) : 0;
}

double rules_real_at(Ints list, wide index)
{
    Tensor values = {.data = (void *)list.data, .storage = list.storage};
    index += index < 0 ? list.length : 0;
    return index >= 0 && index < list.length ? load_float(&values, (int64_t)index) : 0;
}

wide rules_min_of(Ints list)
{
    wide least = rules_at(list, 0);
    for (int64_t i = 1; i < list.length; i++)
        least = rules_minimum(least, read_int(list.data, list.storage, i));
    return least;
}

wide rules_max_of(Ints list)
{
    wide greatest = rules_at(list, 0);
    for (int64_t i = 1; i < list.length; i++)
        greatest = rules_maximum(greatest, read_int(list.data, list.storage, i));
    return greatest;
}

wide rules_floor_divide(wide a, wide b)
{
    if (a == (uint32_t)a && b == (uint32_t)b) /* a fast path: `map` entries divide per element */
        return b ? (uint32_t)a / (uint32_t)b : 0;
    return b ? a / b - (a % b != 0 && (a < 0) != (b < 0)) : 0;
}

wide rules_modulo(wide a, wide b) { return b ? a - rules_floor_divide(a, b) * b : 0; }

wide rules_saturated_product(wide a, wide b) { return (wide)rules_narrow(a) * rules_narrow(b); }

int64_t rules_narrow(wide value)
{
    return (int64_t)rules_maximum(INT64_MIN, rules_minimum(INT64_MAX, value));
}

bool rules_any_nonzero(const Tensor *tensor)
{
    for (int64_t i = 0; tensor->data && i < tensor->size; i++)
        if (load_float(tensor, i) != 0)
            return true;
    return false;
}

static int compare_int64(const void *a, const void *b)
{
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

bool rules_row_repeats(const Tensor *tensor)
{
    if (!tensor->data || !tensor->rank || is_float(tensor->storage))
        return false;
    int64_t length = tensor->shape[tensor->rank - 1], *row = malloc(length * sizeof *row);
    bool repeats = false;
    for (int64_t start = 0; row && start < tensor->size && !repeats; start += length) {
        for (int64_t i = 0; i < length; i++)
            row[i] = load_int(tensor, start + i);
        qsort(row, length, sizeof *row, compare_int64);
        for (int64_t i = 1; i < length; i++)
            repeats |= row[i] == row[i - 1];
    }
    free(row);
    return repeats;
}

wide rules_list_length(const Node *node) { return node->input_count - node->info->input_count + 1; }

const Tensor *rules_listed(const Node *node, wide index)
{
    wide length = rules_list_length(node);
    index += index < 0 ? length : 0;
    return &node->inputs[node->info->input_count - 1 + (index >= 0 && index < length ? index : 0)];
}

void rules_add_axis(Tensor *output, wide size, bool is_known)
{
    if (output->rank < 0)
        return;
    if (output->rank < MAX_RANK)
        output->shape[output->rank] = is_known ? rules_narrow(rules_maximum(size, UNKNOWN + 1)) : UNKNOWN;
    output->rank += output->rank <= MAX_RANK;
}

void rules_append(int64_t *values, int64_t capacity, wide *count, wide value)
{
    if (*count < capacity)
        values[(*count)++] = rules_narrow(value);
}

static bool refuse_pair(const Node *node, int a, int b, const char *rule, const char *advice,
                        Context *context)
{
    fail(context, INVALID, rule, "cannot broadcast %s %S with %s %S: %s", node->info->inputs[a].name,
         &node->inputs[a], node->info->inputs[b].name, &node->inputs[b], advice);
    return false;
}

bool rules_broadcast(Node *node, int32_t streams, Context *context)
{
    const Tensor *inputs = node->inputs;
    Tensor *output = node->outputs;
    for (int i = 1; i < streams; i++)
        if (inputs[i].rank != inputs[0].rank)
            return refuse_pair(node, 0, i, "rank_mismatch", "reshape them to the same rank", context);
    output->rank = inputs[0].rank;
    for (int axis = 0; axis < output->rank; axis++) {
        int widest = 0;
        for (int i = 1; i < streams; i++) {
            int64_t size = inputs[i].shape[axis], so_far = inputs[widest].shape[axis];
            if (size == 1 || (size == UNKNOWN && so_far != 1))
                continue;
            if (so_far == 1 || so_far == UNKNOWN)
                widest = i;
            else if (size != so_far)
                return refuse_pair(node, widest, i, "not_broadcastable",
                                   "sizes must be equal or 1", context);
        }
        output->shape[axis] = inputs[widest].shape[axis];
    }
    node->streams = streams;
    return true;
}

Status rules_wrong_rank(Context *context, const char *name, const Tensor *tensor,
                        const char *pattern)
{
    return fail(context, INVALID, "wrong_rank", "%s has shape %S, expected %s", name, tensor, pattern);
}

Status rules_wrong_size(Context *context, const char *name, const Tensor *tensor,
                        const char *pattern, int64_t axis, wide expected)
{
    return fail(context, INVALID, "wrong_size", "%s has shape %S, expected %s with size %d on axis %d",
                name, tensor, pattern, rules_narrow(expected), axis);
}

Status rules_advise_channels_last(Context *context, const Node *node, int64_t channels)
{
    if (node->inputs[0].shape[1] == channels)
        explain(context, "; if %s is NCHW, make it NHWC with x.transpose(0, 2, 3, 1)",
                node->info->inputs[0].name);
    return INVALID;
}

Status rules_above_level(Context *context, const char *what, wide value, const char *limit,
                         int64_t allowed)
{
    return fail(context, UNPREDICTABLE, limit, "%s is %d, above the level's %s of %d", what,
                rules_narrow(value), limit, allowed);
}

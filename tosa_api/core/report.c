/* Error messages, formatted without Python so that the C API can report them too. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "tosa_api/core/tensor.h"

enum { MOST_VALUES_SHOWN = 16 };

const char *dtype_name(int dtype)
{
    return DTYPE_NAMES[dtype > 0 && dtype < DTYPE_COUNT ? dtype : 0];
}

__attribute__((format(printf, 2, 3))) static void append(Context *context, const char *format, ...)
{
    size_t used = strlen(context->message);
    va_list values;
    va_start(values, format);
    vsnprintf(context->message + used, sizeof context->message - used, format, values);
    va_end(values);
}

static void append_size(Context *context, int64_t size)
{
    if (size == UNKNOWN)
        append(context, "?");
    else
        append(context, "%" PRId64, size);
}

static void append_shape(Context *context, Ints shape)
{
    append(context, "[");
    for (int64_t i = 0; i < shape.length && i < MOST_VALUES_SHOWN; i++) {
        append(context, "%s", i ? ", " : "");
        append_size(context, ((const int64_t *)shape.data)[i]);
    }
    append(context, shape.length > MOST_VALUES_SHOWN ? ", ...]" : "]");
}

static void append_list(Context *context, Ints list)
{
    Tensor values = {.data = (void *)list.data, .storage = list.storage};
    append(context, "[");
    for (int64_t i = 0; i < list.length && i < MOST_VALUES_SHOWN; i++) {
        if (is_float(list.storage))
            append(context, "%s%.9g", i ? ", " : "", load_float(&values, i));
        else
            append(context, "%s%" PRId64, i ? ", " : "", load_int(&values, i));
    }
    append(context, list.length > MOST_VALUES_SHOWN ? ", ...]" : "]");
}

static void append_coordinates(Context *context, const Tensor *tensor, int64_t offset)
{
    int64_t index[MAX_RANK];
    for (int axis = tensor->rank - 1; axis >= 0; axis--) {
        index[axis] = offset % tensor->shape[axis];
        offset /= tensor->shape[axis];
    }
    append_list(context, (Ints){index, tensor->rank, INT64});
}

static void append_shapes(Context *context, const Tensor *tensors, int64_t count)
{
    for (int64_t i = 0; i < count && i < MOST_VALUES_SHOWN; i++) {
        append(context, i ? ", " : "shapes ");
        append_shape(context, (Ints){tensors[i].shape, tensors[i].rank, INT64});
    }
}

static void append_formatted(Context *context, const char *format, va_list values)
{
    for (const char *at = format; *at; at++) {
        if (*at != '%') {
            append(context, "%c", *at);
            continue;
        }
        const Tensor *tensor = strchr("SVEN", *++at) ? va_arg(values, const Tensor *) : NULL;
        switch (*at) {
        case 'd': append(context, "%" PRId64, va_arg(values, int64_t)); break;
        case 'f': append(context, "%.9g", va_arg(values, double)); break;
        case 's': append(context, "%s", va_arg(values, const char *)); break;
        case 'T': append(context, "%s", dtype_name((int)va_arg(values, int64_t))); break;
        case 'L': append_list(context, va_arg(values, Ints)); break;
        case 'z': append_size(context, va_arg(values, int64_t)); break;
        case 'Z': append_shape(context, va_arg(values, Ints)); break;
        case 'S': append_shape(context, (Ints){tensor->shape, tensor->rank, INT64}); break;
        case 'V':
            append_list(context, (Ints){tensor->data, tensor->data ? tensor->size : 0,
                                        tensor->storage});
            break;
        case 'E': append_coordinates(context, tensor, va_arg(values, int64_t)); break;
        case 'N': append_shapes(context, tensor, va_arg(values, int64_t)); break;
        default: append(context, "%c", *at);
        }
    }
}

Status fail(Context *context, Status status, const char *rule, const char *format, ...)
{
    va_list values;
    context->rule = rule;
    context->message[0] = '\0';
    va_start(values, format);
    append_formatted(context, format, values);
    va_end(values);
    return status;
}

void explain(Context *context, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    append_formatted(context, format, values);
    va_end(values);
}

/* Element access, memory and error reports for checks and kernels. tensor.pxd mirrors this file. */
#ifndef TOSA_TENSOR_H
#define TOSA_TENSOR_H

#include <stdlib.h>

#include "tosa_api/core/blocks.h"
#include "tosa_api/core/floats.h"
#include "tosa_api/core/types.h"

static inline bool is_among(uint64_t set, unsigned dtype) { return dtype < 64 && set >> dtype & 1; }
static inline bool is_float(int dtype) { return is_among(FLOAT_TYPES, dtype); }
static inline bool is_narrow_float(int dtype) { return is_among(NARROW_FLOAT_TYPES, dtype); }
static inline int64_t item_size(int storage) { return ITEM_SIZES[storage]; }

/* In bytes. Of a packed type, the element must be the first of a block. */
static inline int64_t element_offset(const Tensor *tensor, int64_t i)
{
    bool has_scales = tensor->storage == FP64 && is_block(tensor->dtype);
    return bytes_of(tensor->storage, has_scales ? i + i / BLOCK : i);
}

static inline int64_t byte_size(const Tensor *tensor)
{
    return element_offset(tensor, tensor->size);
}

/* The range of an integer or boolean type. */
static inline int64_t type_max(int dtype) { return TYPE_MAXIMA[dtype]; }
static inline int64_t type_min(int dtype) { return TYPE_IS_SIGNED[dtype] ? ~type_max(dtype) : 0; }

static inline int64_t read_int(const void *data, int storage, int64_t i)
{
    switch (storage) {
    case INT4: case INT8: return ((const int8_t *)data)[i];
    case INT16: return ((const int16_t *)data)[i];
    case INT32: return ((const int32_t *)data)[i];
    case UINT8: return ((const uint8_t *)data)[i];
    case UINT16: return ((const uint16_t *)data)[i];
    case BOOL: return ((const uint8_t *)data)[i] != 0;
    default: return ((const int64_t *)data)[i];
    }
}

static inline int64_t load_int(const Tensor *tensor, int64_t i)
{
    return read_int(tensor->data, tensor->storage, i);
}

/* Keeps the low bits. */
static inline void store_int(const Tensor *tensor, int64_t i, int64_t value)
{
    switch (item_size(tensor->storage)) {
    case 1: ((int8_t *)tensor->data)[i] = (int8_t)value; break;
    case 2: ((int16_t *)tensor->data)[i] = (int16_t)value; break;
    case 4: ((int32_t *)tensor->data)[i] = (int32_t)value; break;
    default: ((int64_t *)tensor->data)[i] = value;
    }
}

/* Reads any type. */
static inline double load_float(const Tensor *tensor, int64_t i)
{
    const void *data = tensor->data;
    if (is_block(tensor->dtype))
        return block_value(tensor, i) * block_scale(tensor, i);
    switch (tensor->storage) {
    case FP4E2M1: case FP6E2M3: case FP6E3M2: case FP8UE8M0: case MXINT8:
        return value_of_code(tensor->storage, read_code(data, BIT_WIDTHS[tensor->storage], i));
    case FP8E4M3: return from_fp8e4m3(((const uint8_t *)data)[i]);
    case FP8E5M2: return from_fp8e5m2(((const uint8_t *)data)[i]);
    case FP16: return from_fp16(((const uint16_t *)data)[i]);
    case BF16: return from_bf16(((const uint16_t *)data)[i]);
    case FP32: return ((const float *)data)[i];
    case FP64: return ((const double *)data)[i];
    default: return (double)load_int(tensor, i);
    }
}

/* Rounds once, to the tensor's storage: FP8E4M3, FP8E5M2, FP16, BF16, FP32 or FP64. */
static inline void store_float(const Tensor *tensor, int64_t i, double value)
{
    void *data = tensor->data;
    switch (tensor->storage) {
    case FP8E4M3: ((uint8_t *)data)[i] = to_fp8e4m3(round_to_odd(value)); break;
    case FP8E5M2: ((uint8_t *)data)[i] = to_fp8e5m2(round_to_odd(value)); break;
    case FP16: ((uint16_t *)data)[i] = to_fp16(round_to_odd(value)); break;
    case BF16: ((uint16_t *)data)[i] = to_bf16(round_to_odd(value)); break;
    case FP32: ((float *)data)[i] = (float)value; break;
    default: ((double *)data)[i] = value;
    }
}

/* The smallest positive normal number of a floating-point type. */
static inline double normal_min(int dtype) { return NORMAL_MINIMA[dtype]; }

/* Uninitialised memory aligned to 64 bytes, or NULL. Release it with free(). */
static inline void *allocate(size_t bytes)
{
    void *block;
    return posix_memalign(&block, 64, bytes ? bytes : 1) ? NULL : block;
}

/* Whether Context.allowance has this many bytes. If not, the tuned kernel must decline, and later
 * claims fail too. */
static inline bool can_claim(Context *context, size_t bytes)
{
    context->overdrawn |= bytes > context->allowance;
    return !context->overdrawn;
}

/* The same, and takes them. A tuned kernel asks before it allocates what it will keep. */
static inline bool claim(Context *context, size_t bytes)
{
    if (can_claim(context, bytes))
        context->allowance -= bytes;
    return !context->overdrawn;
}

/* Long kernels ask this in an outer loop, on the calling thread, and return STOPPED. */
static inline bool interrupted(Context *context)
{
    if (context->poll && !context->stopped)
        context->stopped = context->poll(context);
    return context->stopped;
}

/* The same, for a loop over elements: it asks only now and then. */
static inline bool is_stopped_at(Context *context, int64_t element)
{
    return element % 4096 == 4095 && interrupted(context);
}

const char *dtype_name(int dtype);

/* Records why an operator failed, and returns `status`. The format takes
 *   %d int64_t      %f double         %s C string      %T DType, as int64_t
 *   %L Ints         %S const Tensor *, as its shape    %V const Tensor *, as its values
 *   %z int64_t and %Z Ints, as sizes that may be UNKNOWN
 *   %E const Tensor * and then an int64_t offset, as that element's coordinates
 *   %N const Tensor * and then an int64_t count, as those tensors' shapes. */
Status fail(Context *context, Status status, const char *rule, const char *format, ...);

/* Appends to the message. */
void explain(Context *context, const char *format, ...);

static inline Status no_memory(Context *context, size_t bytes)
{
    return fail(context, NO_MEMORY, "memory", "cannot allocate %d bytes", (int64_t)bytes);
}

#endif

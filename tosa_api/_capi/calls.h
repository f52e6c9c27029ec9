/* The rows of _generated/capi_tables.h. native.pxd mirrors this file. */
#ifndef TOSA_CAPI_CALLS_H
#define TOSA_CAPI_CALLS_H

#include <stdbool.h>

#include "tosa_api/_generated/include/tosa_api.h"

typedef struct {
    const char *name;
    bool is_list, shape_only;
    const double *fallback; /* the values that NULL stands for, if it may be NULL */
    int32_t fallback_length;
} Parameter;

typedef enum {
    FIELD_INTEGER, /* int64_t */
    FIELD_ARRAY,   /* int64_t[length] */
    FIELD_INTS,    /* tosa_ints_t */
    FIELD_FLOATS,  /* tosa_floats_t, which is laid out alike */
    FIELD_DOUBLES, /* tosa_doubles_t, likewise */
    FIELD_REAL,    /* double */
    FIELD_STRING,  /* const char * */
    FIELD_BYTES,   /* tosa_bytes_t */
    FIELD_REGION,  /* tosa_region_t */
    FIELD_TENSOR,  /* const tosa_tensor_t * */
} FieldKind;

typedef struct {
    const char *name;
    FieldKind kind;
    size_t offset; /* in the attribute struct; 0 if it is private */
    int32_t length;
    bool required;
    const void *fallback; /* read in place of a member that the caller's struct lacks */
} Field;

typedef struct {
    int32_t id;
    const char *name;
    int32_t position; /* in the dispatch table, or -1 if Python computes it */
    size_t attr_size;
    const Parameter *inputs, *outputs;
    const Field *fields;
    size_t input_count, output_count, field_count;
} Function;

#endif

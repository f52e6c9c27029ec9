/* Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
 * All of tosa_api.h but the operators. A struct begins with its size and only grows, so start each
 * from its initialiser. No number in this file ever changes, and none is a file's code. */
#ifndef TOSA_API_TYPES_H
#define TOSA_API_TYPES_H

/* A program links libtosa_api, which starts Python by itself, or it brings its own interpreter and
 * links nothing of ours. The second is meant if Python.h is on the include path, unless
 * TOSA_API_LINKED is defined, as `tosa-api config --cflags` does. */
#if !defined(TOSA_API_LINKED) && !__has_include(<Python.h>)
#define TOSA_API_LINKED 1
#endif
#ifndef TOSA_API_LINKED
#include <Python.h>
#endif

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* What a call returns. */
enum { TOSA_VALID = 0, TOSA_UNPREDICTABLE = 1, TOSA_ERROR = 2 };

/* Why it returned TOSA_ERROR: Python's ValidationError, UnsupportedError or LimitError. */
enum { TOSA_ERROR_INVALID = 1, TOSA_ERROR_UNSUPPORTED = 2, TOSA_ERROR_LIMIT = 3 };

enum { TOSA_LEVEL_UNCHECKED = 0, TOSA_LEVEL_NONE = 1, TOSA_LEVEL_8K = 2 };
enum { TOSA_MAX_RANK = 32 };

/* An output's rank or size that the call is to work out. */
enum { TOSA_UNKNOWN = -1 };

/* An attribute that the operands imply, or that has no default and must be set. */
#define TOSA_UNSET INT64_MIN

/* Element types. TOSA_INT4 takes a byte and TOSA_INT48 eight, sign-extended. TOSA_BOOL is a byte,
 * 0 or 1. TOSA_SHAPE is a vector of int64_t. */
enum {
    TOSA_ANY_TYPE = 0, /* for an output: the type in the first row that fits */
    TOSA_INT4 = 1,
    TOSA_INT8 = 2,
    TOSA_INT16 = 3,
    TOSA_INT32 = 4,
    TOSA_INT48 = 5,
    TOSA_INT64 = 6,
    TOSA_UINT8 = 7,
    TOSA_UINT16 = 8,
    TOSA_BOOL = 9,
    TOSA_FP8E4M3 = 10,
    TOSA_FP8E5M2 = 11,
    TOSA_FP16 = 12,
    TOSA_BF16 = 13,
    TOSA_FP32 = 14,
    TOSA_FP64 = 15,
    TOSA_SHAPE = 16,
    TOSA_FP6E2M3 = 17,
    TOSA_FP6E3M2 = 18,
    TOSA_FP4E2M1 = 19,
    TOSA_FP8UE8M0 = 20,
    TOSA_MXINT8 = 21,
    TOSA_BS32_FP8UE8M0_FP6E2M3 = 22,
    TOSA_BS32_FP8UE8M0_FP6E3M2 = 23,
    TOSA_BS32_FP8UE8M0_FP4E2M1 = 24,
    TOSA_BS32_FP8UE8M0_FP8E4M3 = 25,
    TOSA_BS32_FP8UE8M0_FP8E5M2 = 26,
    TOSA_BS32_FP8UE8M0_MXINT8 = 27,
};

/* ResizeMode */
enum { TOSA_BILINEAR = 1, TOSA_NEAREST = 2 };

/* NanPropagationMode */
enum { TOSA_IGNORE = 1, TOSA_PROPAGATE = 2 };

/* RoundingMode */
enum { TOSA_DOUBLE_ROUND = 1, TOSA_SINGLE_ROUND = 2, TOSA_INEXACT_ROUND = 3 };

/* BlockSize */
enum { TOSA_BLOCK_SIZE_32 = 1, TOSA_BLOCK_SIZE_1 = 2 };

/* Dense, row-major, aligned to its element, in native byte order. */
typedef struct {
    size_t struct_size;
    int32_t dtype;
    int32_t rank;
    int64_t shape[TOSA_MAX_RANK];
    void *data;
    size_t bytes; /* exactly what the shape needs; for an output of unknown shape, at least that */
} tosa_tensor_t;

/* One thread's settings, and the reason for its last failure. */
typedef struct {
    size_t struct_size;
    int32_t level;
    int32_t validate_only;     /* check, and describe the outputs, but compute nothing */
    int32_t threads;           /* 0 for as many as tosa_api.get_num_threads() */
    int32_t reference_kernels; /* use only the plain kernels */
    int32_t error;             /* after TOSA_ERROR, one of TOSA_ERROR_...; otherwise 0 */
    int32_t depth;             /* how many regions enclose the call */
    int64_t variables;         /* a handle, until tosa_release_variables() */
    char rule[128];            /* the name in api_spec.yaml of the rule that failed */
    char message[1024];
} tosa_context_t;

typedef struct {
    const int64_t *data;
    int64_t length;
} tosa_ints_t; /* entries of uint64 have their bits here */

typedef struct {
    const float *data;
    int64_t length;
} tosa_floats_t;

typedef struct {
    const double *data;
    int64_t length;
} tosa_doubles_t;

typedef struct {
    const void *data;
    size_t length;
} tosa_bytes_t;

/* A branch, or a part of a loop. It runs without the GIL, fills the outputs, which have memory,
 * and returns a status. Calls inside it take the context that it is given. */
typedef int (*tosa_region_fn)(void *user, const tosa_tensor_t *inputs, size_t input_count,
                              tosa_tensor_t *outputs, size_t output_count, tosa_context_t *context);

typedef struct {
    tosa_region_fn function;
    void *user;
} tosa_region_t;

/* A graph from a file, checked and prepared, with the tensors of its latest run. */
typedef struct tosa_session tosa_session_t;

typedef struct {
    size_t struct_size;
    const char *entry;   /* the function or delegate to load; NULL for the only one, or main */
    int64_t entry_index; /* the same by position, or TOSA_UNSET */
    double timeout;      /* the seconds after which a run is a TOSA_ERROR_LIMIT; 0 for none */
} tosa_session_options_t;

/* A session's lists. The third holds its inputs, then each operator's results in running order. */
enum { TOSA_SESSION_INPUTS = 1, TOSA_SESSION_OUTPUTS = 2, TOSA_SESSION_TENSORS = 3 };

/* A tensor as the graph declares it. Its rank, or any size, may be TOSA_UNKNOWN. */
typedef struct {
    size_t struct_size;
    const char *name; /* UTF-8, valid until the session is closed */
    int32_t dtype;
    int32_t rank;
    int64_t shape[TOSA_MAX_RANK];
    size_t bytes; /* 0 if the shape is not known */
} tosa_port_t;

static inline tosa_tensor_t tosa_tensor(int32_t dtype, int32_t rank, const int64_t *shape,
                                        const void *data, size_t bytes)
{
    tosa_tensor_t tensor = {sizeof(tosa_tensor_t), dtype, rank, {0}, (void *)data, bytes};
    for (int32_t axis = 0; shape && axis < rank && axis < TOSA_MAX_RANK; axis++)
        tensor.shape[axis] = shape[axis];
    return tensor;
}

/* An output whose shape the call works out, with room for `bytes`. */
static inline tosa_tensor_t tosa_output(int32_t dtype, void *data, size_t bytes)
{
    return tosa_tensor(dtype, TOSA_UNKNOWN, NULL, data, bytes);
}

static inline tosa_context_t tosa_context(void)
{
    tosa_context_t context;
    memset(&context, 0, sizeof context);
    context.struct_size = sizeof context;
    return context;
}

static inline tosa_session_options_t tosa_session_options(void)
{
    tosa_session_options_t options = {sizeof options, NULL, TOSA_UNSET, 0};
    return options;
}

static inline tosa_port_t tosa_port(void)
{
    tosa_port_t port = {sizeof port, NULL, 0, 0, {0}, 0};
    return port;
}

/* One tensor, or the array behind a list operand. */
typedef struct {
    const tosa_tensor_t *tensors;
    size_t count;
} tosa_operand_t;

/* The library's functions; new ones are only appended. Operators are found by their id, so neither
 * a private operator nor a later release moves any. */
enum { TOSA_API_VERSION = 1 };
typedef struct {
    size_t struct_size;
    int64_t version;
    int (*run)(int32_t op, const tosa_operand_t *inputs, size_t input_count, const void *attr,
               const tosa_operand_t *outputs, size_t output_count, tosa_context_t *context);
    void (*release_variables)(tosa_context_t *context);
    int (*session_open)(const char *path, const tosa_session_options_t *options,
                        tosa_session_t **session, tosa_context_t *context);
    int (*session_count)(tosa_session_t *session, int32_t list, size_t *count,
                         tosa_context_t *context);
    int (*session_port)(tosa_session_t *session, int32_t list, size_t index, tosa_port_t *port,
                        tosa_context_t *context);
    int (*session_run)(tosa_session_t *session, const tosa_tensor_t *inputs, size_t input_count,
                       tosa_tensor_t *outputs, size_t output_count, tosa_context_t *context);
    int (*session_fetch)(tosa_session_t *session, const char *name, tosa_tensor_t *output,
                         tosa_context_t *context);
    int (*session_reset)(tosa_session_t *session, tosa_context_t *context);
    void (*session_close)(tosa_session_t *session);
} tosa_api_table_t;

/* Says in the context why there is no table, and returns NULL. */
static inline const tosa_api_table_t *tosa_not_loaded(tosa_context_t *context, const char *reason)
{
    if (context && context->struct_size >= offsetof(tosa_context_t, message) + 1024) {
        context->error = TOSA_ERROR_UNSUPPORTED;
        snprintf(context->rule, sizeof context->rule, "not_loaded");
        snprintf(context->message, sizeof context->message, "tosa_api is not loaded: %.999s", reason);
    }
    return NULL;
}

#ifdef TOSA_API_LINKED

/* In libtosa_api: a table of at least this size, or NULL. The first call starts Python. */
#ifdef __cplusplus
extern "C"
#endif
__attribute__((visibility("default")))
const tosa_api_table_t *tosa_library_table(size_t size, tosa_context_t *context);

static inline const tosa_api_table_t *tosa_table(tosa_context_t *context)
{
    return tosa_library_table(sizeof(tosa_api_table_t), context);
}

#else

/* Weak, so that all files of a program or of an extension module share it. */
__attribute__((weak, visibility("hidden"))) const tosa_api_table_t *tosa_api_table;

/* Loads the library. Needs the GIL. Returns 0, or -1 with a Python exception set. */
static inline int tosa_import(void)
{
    PyObject *module = PyImport_ImportModule("tosa_api.capi");
    if (!module)
        return -1;
    Py_DECREF(module);
    const tosa_api_table_t *table =
        (const tosa_api_table_t *)PyCapsule_Import("tosa_api.capi._C_API", 0);
    if (!table)
        return -1;
    if (table->version != TOSA_API_VERSION || table->struct_size < sizeof *table) {
        PyErr_SetString(PyExc_ImportError, "the installed tosa_api is older than its header was");
        return -1;
    }
    __atomic_store_n(&tosa_api_table, table, __ATOMIC_RELEASE);
    return 0;
}

/* The table, or NULL. Without an earlier tosa_import(), this takes the GIL once to load it. */
static inline const tosa_api_table_t *tosa_loaded(void)
{
    if (!Py_IsInitialized())
        return NULL;
    if (!__atomic_load_n(&tosa_api_table, __ATOMIC_ACQUIRE)) {
        PyGILState_STATE state = PyGILState_Ensure();
        if (tosa_import())
            PyErr_Clear();
        PyGILState_Release(state);
    }
    return __atomic_load_n(&tosa_api_table, __ATOMIC_ACQUIRE);
}

static inline const tosa_api_table_t *tosa_table(tosa_context_t *context)
{
    const tosa_api_table_t *table = tosa_loaded();
    return table ? table : tosa_not_loaded(context, "call Py_Initialize(), then tosa_import()");
}

#endif

/* Does now what the first call would do otherwise: loads the package, and if need be Python. */
static inline int tosa_start(tosa_context_t *context)
{
    return tosa_table(context) ? TOSA_VALID : TOSA_ERROR;
}

/* Runs the operator with a TOSA_OP_ id. Each tosa_run_<op> is a typed form of this. */
static inline int tosa_run(int32_t op, const tosa_operand_t *inputs, size_t input_count,
                           const void *attr, const tosa_operand_t *outputs, size_t output_count,
                           tosa_context_t *context)
{
    const tosa_api_table_t *table = tosa_table(context);
    if (!table)
        return TOSA_ERROR;
    return table->run(op, inputs, input_count, attr, outputs, output_count, context);
}

/* Frees the variables that were declared through a context. */
static inline void tosa_release_variables(tosa_context_t *context)
{
    const tosa_api_table_t *table = tosa_table(NULL);
    if (table)
        table->release_variables(context);
}

/* Opens any file that tosa_api.load reads, with the context's level, threads and kernels.
 * `options` may be NULL. On failure, *session is NULL. */
static inline int tosa_session_open(const char *path, const tosa_session_options_t *options,
                                    tosa_session_t **session, tosa_context_t *context)
{
    const tosa_api_table_t *table = tosa_table(context);
    if (session)
        *session = NULL;
    return table ? table->session_open(path, options, session, context) : TOSA_ERROR;
}

/* The length of one of the TOSA_SESSION_ lists. */
static inline int tosa_session_count(tosa_session_t *session, int32_t list, size_t *count,
                                     tosa_context_t *context)
{
    const tosa_api_table_t *table = tosa_table(context);
    return table ? table->session_count(session, list, count, context) : TOSA_ERROR;
}

/* Describes one tensor of a list. Start `port` from tosa_port(). */
static inline int tosa_session_port(tosa_session_t *session, int32_t list, size_t index,
                                    tosa_port_t *port, tosa_context_t *context)
{
    const tosa_api_table_t *table = tosa_table(context);
    return table ? table->session_port(session, list, index, port, context) : TOSA_ERROR;
}

/* Runs the graph. Both arrays are in its order; with an `output_count` of 0, fetch the outputs. */
static inline int tosa_session_run(tosa_session_t *session, const tosa_tensor_t *inputs,
                                   size_t input_count, tosa_tensor_t *outputs, size_t output_count,
                                   tosa_context_t *context)
{
    const tosa_api_table_t *table = tosa_table(context);
    if (!table)
        return TOSA_ERROR;
    return table->session_run(session, inputs, input_count, outputs, output_count, context);
}

/* Copies out any tensor of the latest run. With `validate_only`, it only describes it. */
static inline int tosa_session_fetch(tosa_session_t *session, const char *name,
                                     tosa_tensor_t *output, tosa_context_t *context)
{
    const tosa_api_table_t *table = tosa_table(context);
    return table ? table->session_fetch(session, name, output, context) : TOSA_ERROR;
}

/* Gives the graph's variables their initial values again. */
static inline int tosa_session_reset(tosa_session_t *session, tosa_context_t *context)
{
    const tosa_api_table_t *table = tosa_table(context);
    return table ? table->session_reset(session, context) : TOSA_ERROR;
}

/* Frees a session, which may be NULL. */
static inline void tosa_session_close(tosa_session_t *session)
{
    const tosa_api_table_t *table = session ? tosa_table(NULL) : NULL;
    if (table)
        table->session_close(session);
}

#endif

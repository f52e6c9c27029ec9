# Mirrors types.h, which has the comments.

from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint32_t, uint64_t

cdef extern from "tosa_api/core/types.h" nogil:
    ctypedef bint c_bool "bool"

    enum:
        MAX_RANK, MAX_TYPE_VARIABLES, MAX_ATTRIBUTES, MAX_STREAMS, MAX_STATES, MAX_DIGITS
        ANY_VERSION

    const int64_t UNKNOWN

    ctypedef enum DType:
        NO_TYPE, INT4, INT8, INT16, INT32, INT48, INT64, UINT8, UINT16, BOOL
        FP8E4M3, FP8E5M2, FP16, BF16, FP32, FP64, SHAPE
        FP6E2M3, FP6E3M2, FP4E2M1, FP8UE8M0, MXINT8
        BS32_FP8UE8M0_FP6E2M3, BS32_FP8UE8M0_FP6E3M2, BS32_FP8UE8M0_FP4E2M1
        BS32_FP8UE8M0_FP8E4M3, BS32_FP8UE8M0_FP8E5M2, BS32_FP8UE8M0_MXINT8
        DTYPE_COUNT

    const char *const *NUMPY_NAMES
    const char *const *HELD_NAMES

    ctypedef enum Status:
        VALID, UNPREDICTABLE, INVALID, UNSUPPORTED, NO_MEMORY, STOPPED, DEFERRED

    ctypedef enum Mode:
        ORDINARY, PRECISE, BOUNDS

    ctypedef struct Tensor:
        void *data
        int64_t *shape
        int64_t size
        int32_t rank
        uint8_t dtype
        uint8_t storage

    ctypedef struct Ints:
        const void *data
        int64_t length
        int32_t storage

    ctypedef struct Attribute:
        int64_t integer
        double real
        Ints list
        c_bool is_real
        c_bool given

    ctypedef union Scalar:
        int64_t integer
        double real

    ctypedef struct Level:
        int64_t MAX_RANK, MAX_KERNEL, MAX_STRIDE, MAX_SCALE, MAX_LOG2_SIZE, MAX_NESTING
        int64_t MAX_TENSOR_LIST_SIZE, MAX_SHAPE_LEN

    ctypedef struct Context:
        int32_t threads
        const Level *level
        void *scratch
        c_bool (*poll)(Context *) noexcept nogil
        void *owner
        c_bool same_weights
        c_bool (*keep)(Context *, void *at, size_t bytes) noexcept nogil
        void *keeper
        size_t allowance
        c_bool overdrawn
        c_bool stopped
        const char *rule
        char message[768]

    ctypedef Status (*RunFn)(const Node *, Context *) noexcept nogil
    ctypedef Status (*PrepareFn)(Node *, Context *) noexcept nogil
    ctypedef uint32_t (*LoopFn)(
        size_t n, const void *const *inputs, void *output, const void *params, int64_t start
    ) noexcept nogil

    ctypedef enum FoldPhase:
        FOLD_START, FOLD_STEP, FOLD_FINISH

    ctypedef uint32_t (*PlainFoldFn)(
        FoldPhase, Scalar *states, Scalar *value, int64_t index, const Scalar *params
    ) noexcept nogil
    ctypedef int64_t (*MapFn)(const Node *, const int64_t *at, int64_t *source) noexcept nogil

    ctypedef enum MapKind:
        ANY_MAP, SEPARABLE_MAP, AFFINE_MAP

    ctypedef struct Epilogue:
        const Node *rescale
        c_bool clamps
        c_bool ignore_nan
        double min_val, max_val

    ctypedef struct Strides:
        int64_t origin
        int64_t lengths[8]
        int64_t steps[8]
        int32_t rank

    ctypedef struct PackStore:
        void *root
        size_t bytes

    enum:
        EARLY, LITERAL, STREAM, LIST, SHAPE_ONLY

    ctypedef struct OperandInfo:
        const char *name
        uint64_t types
        int8_t variable
        uint8_t fixed[2]
        int8_t chosen_by
        int8_t unsigned_by
        uint8_t flags

    ctypedef enum AttributeKind:
        BOOLEAN, INTEGER, INTEGERS, REAL, ELEMENT, ENUM, TYPE, REALS

    ctypedef struct AttributeInfo:
        const char *name
        AttributeKind kind
        int8_t variable
        int8_t length
        c_bool implied
        int8_t bits
        bint is_unsigned
        const char *enum_name
        const char *const *members
        int32_t member_count
        const uint8_t *unsupported

    ctypedef struct TypeRow:
        uint8_t types[4]
        int8_t since, until
        int16_t loop

    ctypedef struct ElementRule:
        const char *name
        const char *message
        uint64_t reads

    ctypedef struct OpInfo:
        const char *name
        const OperandInfo *inputs
        const OperandInfo *outputs
        const AttributeInfo *attributes
        const TypeRow *rows
        const ElementRule *element_rules
        int32_t input_count, output_count, attribute_count, row_count, variable_count
        int32_t element_rule_count
        int32_t eager_rules
        c_bool needs_out_dtype
        PrepareFn check
        RunFn plain
        PrepareFn tuned
        const LoopFn *loops[3]
        const LoopFn *tuned_loops
        const PlainFoldFn *plain_folds
        const void *tuned_folds
        MapFn map
        MapKind map_kind

    ctypedef struct Node:
        const OpInfo *info
        Tensor *inputs
        Tensor *outputs
        Attribute *attributes
        int32_t input_count, output_count
        int32_t version
        int32_t row_version
        Mode mode
        c_bool foresees
        const TypeRow *row
        c_bool lacks_sizes
        c_bool is_view
        c_bool needs_plain
        int32_t streams
        Scalar args[40]
        LoopFn loop
        const void *loop_params
        const Epilogue *epilogue
        const Strides *strides
        PackStore *packs
        c_bool keeps_weights
        RunFn run
        const char *kernel
        void *state
        size_t scratch
        c_bool in_place

    ctypedef struct Link:
        const Node *node
        int32_t sources[4]
        int32_t output

/* The structures that checks, kernels and their callers share. types.pxd mirrors this file.
 *
 * An entry is an operator's definition in api_spec.yaml. A plain kernel follows the specification;
 * a tuned one is prepared first, and may decline. A stream is an operand that an elementwise loop
 * reads, and a product is a convolution or a matrix multiplication. */
#ifndef TOSA_TYPES_H
#define TOSA_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* DType, and tables of the types' facts. INT4 and INT48 are held sign-extended, and a BOOL is 0 or
 * 1. The unsigned types become a signed type and a flag before any kernel runs. Precise mode stores
 * every floating-point type as FP64. A SHAPE is a rank-1 int64 tensor, possibly empty.
 * blocks.h describes the types that are packed. */
#include "tosa_api/_generated/dtypes.h"

enum {
    MAX_RANK = 32,
    MAX_TYPE_VARIABLES = 4,
    MAX_ATTRIBUTES = 32,
    MAX_STREAMS = 4,  /* operands that an elementwise loop reads */
    MAX_DIGITS = 8,   /* of Strides */
    MAX_STATES = 4,   /* of a fold */
    ANY_VERSION = -1,
};

/* A size that is not known. Only checks meet it, never kernels. */
#define UNKNOWN INT64_MIN

typedef enum {
    VALID,
    UNPREDICTABLE, /* a REQUIRE or a level check failed */
    INVALID,       /* an ERROR_IF fired */
    UNSUPPORTED,
    NO_MEMORY,
    STOPPED,  /* Context.poll asked for it */
    DEFERRED, /* an output's shape depends on sizes or values that are not known yet */
} Status;

typedef enum {
    ORDINARY,
    PRECISE, /* floating-point tensors are stored as FP64 */
    BOUNDS,  /* as PRECISE, but the outputs receive the error bounds that tosa_verify reads */
} Mode;

/* Dense, row-major, aligned to its element, in native byte order. No dimension is below 1. */
typedef struct {
    void *data; /* NULL while the values are unknown */
    int64_t *shape;
    int64_t size; /* elements, or UNKNOWN */
    int32_t rank; /* of a DEFERRED output, -1 if it is not known */
    uint8_t dtype;   /* as declared */
    uint8_t storage; /* as held: dtype, or FP64 in precise mode */
} Tensor;

/* A borrowed list of integers, whose elements are of the given DType. */
typedef struct {
    const void *data;
    int64_t length;
    int32_t storage;
} Ints;

/* An attribute's value. Its AttributeKind says which field counts. */
typedef struct {
    int64_t integer;
    double real;
    Ints list;
    bool is_real; /* an ELEMENT that was given as a floating-point number */
    bool given;   /* false asks the check to fill in what the operands imply */
} Attribute;

typedef union {
    int64_t integer;
    double real;
} Scalar;

typedef struct {
    int64_t MAX_RANK, MAX_KERNEL, MAX_STRIDE, MAX_SCALE, MAX_LOG2_SIZE, MAX_NESTING;
    int64_t MAX_TENSOR_LIST_SIZE, MAX_SHAPE_LEN;
} Level;

/* Belongs to one call on one thread. Only that thread may report through it. */
typedef struct Context {
    int32_t threads;    /* at run time, never more than when the node was prepared */
    const Level *level; /* NULL for no level checks */
    void *scratch;      /* Node.scratch bytes, aligned to 64 */
    bool (*poll)(struct Context *); /* NULL, or cheap; true means stop */
    void *owner;                    /* for poll */
    /* For a node that keeps_weights: input 1 is unchanged, and still packed in the scratch. */
    bool same_weights;
    /* NULL, or called before a kernel that runs in place overwrites bytes; false is NO_MEMORY. */
    bool (*keep)(struct Context *, void *at, size_t bytes);
    void *keeper;     /* for keep */
    size_t allowance; /* the bytes of state and packs that preparing may still claim */
    bool overdrawn;   /* a tuned kernel declined because the allowance was too small */
    bool stopped;
    const char *rule; /* the name in api_spec.yaml of the rule that failed */
    char message[768];
} Context;

typedef struct Node Node;

typedef Status (*RunFn)(const Node *, Context *);
typedef Status (*PrepareFn)(Node *, Context *);

/* Computes n consecutive results, the first of which is element `start` of the output. Operands
 * are already broadcast, and floats narrower than FP32 arrive and leave as FP32. `output` overlaps
 * no input. Returns a mask of the element rules that were broken. */
typedef uint32_t (*LoopFn)(size_t n, const void *const *inputs, void *output, const void *params,
                           int64_t start);

/* A `fold` entry's expressions, for its plain kernel. `value` is the element that a step takes, or
 * the result of the finish; `index` is that step's number, or the last one's. Floats are FP64.
 * Returns a mask of the element rules that were broken. */
typedef enum { FOLD_START, FOLD_STEP, FOLD_FINISH } FoldPhase;
typedef uint32_t (*PlainFoldFn)(FoldPhase, Scalar *states, Scalar *value, int64_t index,
                                const Scalar *params);

/* A `map` entry's expression: from an output element's coordinates, writes its source's and returns
 * how many there are. In a SEPARABLE_MAP each is a sum of terms that depend on one output
 * coordinate each; in an AFFINE_MAP those terms are constant multiples. */
typedef int64_t (*MapFn)(const Node *, const int64_t *at, int64_t *source);
typedef enum { ANY_MAP, SEPARABLE_MAP, AFFINE_MAP } MapKind;

/* The RESCALE and CLAMP that a tuned product may apply to its sums before it stores them. */
typedef struct {
    const Node *rescale; /* NULL, or a checked RESCALE whose parameters are known */
    bool clamps;         /* then clip, in the type of the final output */
    bool ignore_nan;
    double min_val, max_val;
} Epilogue;

/* Where an operand's elements lie within another tensor, in elements. Write an element's row-major
 * index as `rank` digits, outermost first, with digit d below lengths[d]: the element is at
 * `origin` plus the sum of each digit times steps[d]. */
typedef struct {
    int64_t origin, lengths[MAX_DIGITS], steps[MAX_DIGITS];
    int32_t rank;
} Strides;

/* What kernels have derived from one constant; see kernels/packs.pyx. */
typedef struct {
    void *root;
    size_t bytes;
} PackStore;

typedef enum {
    EARLY = 1,       /* its values are known when the node is prepared */
    LITERAL = 2,     /* Python numbers and sequences stand for it */
    STREAM = 4,      /* broadcast into an elementwise loop */
    LIST = 8,        /* stands for all remaining tensors */
    SHAPE_ONLY = 16, /* its values are never read */
} OperandFlag;

typedef struct {
    const char *name;
    uint64_t types;     /* bit t is set if some row allows DType t */
    int8_t variable;    /* the type variable, or -1 */
    uint8_t fixed[2];   /* without a variable: its type if `chosen_by` is false; if true */
    int8_t chosen_by;   /* a boolean attribute, or -1 */
    int8_t unsigned_by; /* the attribute that says the values are unsigned, or -1 */
    uint8_t flags;
} OperandInfo;

typedef enum { BOOLEAN, INTEGER, INTEGERS, REAL, ELEMENT, ENUM, TYPE, REALS } AttributeKind;

typedef struct {
    const char *name;
    AttributeKind kind;
    int8_t variable;        /* of an ELEMENT or TYPE, else -1 */
    int8_t length;          /* of INTEGERS, or -1 for any */
    bool implied;           /* may be left out */
    int8_t bits;            /* of an INTEGER or REAL, or of each entry of a list; 1 for flags */
    bool is_unsigned;       /* a uint64 is held in an int64_t, bit for bit */
    const char *enum_name;  /* of an ENUM, whose values are among 1..member_count */
    const char *const *members; /* names; NULL for a value that is no member */
    int32_t member_count;
    const uint8_t *unsupported; /* NULL, or a list, ended by 0, of unsupported values */
} AttributeInfo;

typedef struct {
    uint8_t types[MAX_TYPE_VARIABLES];
    int8_t since, until; /* indices into the spec's versions, inclusive */
    int16_t loop;        /* index into a table of generated loops, or -1 */
} TypeRow;

typedef struct {
    const char *name, *message;
    uint64_t reads; /* bit k is set if it reads input k */
} ElementRule;

typedef struct {
    const char *name;
    const OperandInfo *inputs, *outputs;
    const AttributeInfo *attributes;
    const TypeRow *rows;
    const ElementRule *element_rules; /* bit k of a generated loop's mask is rule k */
    int32_t input_count, output_count, attribute_count, row_count, variable_count;
    int32_t element_rule_count;
    int32_t eager_rules; /* the version whose rules apply outside graphs */
    bool needs_out_dtype;
    PrepareFn check; /* generated: the rules, output shapes and Node.args */
    RunFn plain;     /* NULL if the core cannot run the operator */
    PrepareFn tuned; /* NULL if the plain kernel is the only one */
    const LoopFn *loops[3]; /* by Mode, for the plain kernel; indexed by TypeRow.loop */
    const LoopFn *tuned_loops; /* two for each index; see templates/loops.c.j2 */
    const PlainFoldFn *plain_folds; /* two for each TypeRow.loop: results, then bounds */
    const struct Fold *tuned_folds; /* one for each; see micro/folds.h */
    MapFn map;
    MapKind map_kind;
} OpInfo;

/* One use of an operator. A prepared node is immutable: several threads may run copies of it that
 * differ only in their tensors' data pointers. */
struct Node {
    const OpInfo *info;
    Tensor *inputs, *outputs;
    Attribute *attributes;
    int32_t input_count, output_count;
    int32_t version;     /* whose rules apply */
    int32_t row_version; /* whose type rows apply, or ANY_VERSION */
    Mode mode;
    bool foresees; /* also apply the rules that only `validate` applies before a run */

    /* Set by the check. */
    const TypeRow *row;
    bool lacks_sizes; /* a kernel that reads a SHAPE_ONLY input needs one of its unknown sizes */
    bool is_view;     /* the output has the first input's bytes */
    bool needs_plain; /* it uses an option that tuned kernels and fusion do not handle */
    int32_t streams;  /* leading inputs that an elementwise loop reads */
    Scalar args[40];  /* a struct from args.pxd, or a generated loop's parameters */
    LoopFn loop;      /* the plain loop; a tuned kernel that sets it can be fused into chains */
    const void *loop_params;

    /* Offered to a tuned kernel. With an epilogue, outputs[0] is the epilogue's output. */
    const Epilogue *epilogue;
    /* NULL, or how to read the operand that takes_strides (kernels/linear.pyx) accepted. */
    const Strides *strides;
    PackStore *packs; /* of input 1, shared among its readers; NULL if the node is run once */
    bool keeps_weights; /* a product packs all of a variable input 1 into its scratch */

    /* Set by a tuned kernel. One that declines, or declines the epilogue, leaves `run` NULL. */
    RunFn run;
    const char *kernel; /* a name for profiles */
    void *state;        /* one block from allocate(), after claim(); freed with the node */
    size_t scratch;     /* bytes, for all threads together */
    bool in_place;      /* outputs[0] may be the very memory of inputs[0], if no other input is */
};

/* One operator of a fused elementwise chain. The chain's values are numbered: first its inputs,
 * then each link's result. All links have equally many results. */
typedef struct {
    const Node *node;             /* prepared, with a loop; its shapes say how to broadcast */
    int32_t sources[MAX_STREAMS]; /* the value behind each stream */
    int32_t output;               /* the chain's output that receives the result, or -1 */
} Link;

#endif

# Mirrors scales.h, tiles.h, tile_runs.h, winograd.h and thin.h, which have the comments.

from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint32_t

from tosa_api.core.runtime cimport Backend
from tosa_api.core.types cimport c_bool


cdef extern from "tosa_api/core/micro/scales.h" nogil:
    enum:
        SCALE_BLOCK, REAL_SCALE_BLOCK

    ctypedef enum Scaling:
        NO_SCALING, WHOLE_SCALING, REAL_SCALING

    ctypedef struct Scales:
        int64_t round[2][4]
        int32_t multiplier[8]
        int32_t left[8]
        int32_t right[8]
        uint32_t negative[8]

    ctypedef struct RealScales:
        float high[16]
        float low[16]
        float nudge[16]
        float offset[16]

    ctypedef struct Requantizer:
        c_bool any_left, any_negative, halves
        int32_t zero_point, low, high

cdef extern from "tosa_api/core/micro/tiles.h" nogil:
    enum:
        WIDEST_PANEL

    ctypedef enum Format:
        FLOATS, PAIRS, BYTE_PAIRS, QUADS, FP16_WEIGHTS, BF16_WEIGHTS

    ctypedef struct Segment:
        int64_t offset, steps, skip

    ctypedef struct Clamp:
        float low, high
        c_bool ignore_nan

    ctypedef struct Strip:
        int64_t rows, columns, panel
        const char *input
        const int64_t *input_rows
        const Segment *segments
        int64_t segment_count
        const char *bias
        const char *weights
        int64_t panel_step
        const char *ahead
        int64_t ahead_step
        const int32_t *row_bias
        char *output
        const int64_t *output_rows
        Clamp clamp
        const Requantizer *requantizer
        const void *scales
        int64_t channel

    ctypedef void (*StripFn)(const Strip *) noexcept nogil

    ctypedef struct Tiles:
        int32_t rows, lanes, panel, quad_offset
        Scaling scaling
        c_bool narrows_panels
        StripFn dense[6]
        StripFn depthwise[6]

    const Tiles *tiles_for(const Backend *)

cdef extern from "tosa_api/core/micro/tile_runs.h" nogil:
    ctypedef struct SumBlock:
        int64_t rows, columns
        const int32_t *sums
        int64_t pitch
        const Scales *scales
        char *output
        const int64_t *output_rows

    ctypedef struct WideRequantizer:
        const int64_t *bias
        const int64_t *multiplier
        const int64_t *shift
        const int64_t *half
        int64_t limit, zero_point, low, high
        c_bool scale32, double_round
        int32_t storage

    ctypedef struct Zip:
        int64_t count, channels
        const char *first
        const char *second
        int64_t step
        char *target
        int64_t target_step

    ctypedef struct QuadZip:
        int64_t count, length
        const char *sources[4]
        int64_t step
        char *target
        int64_t target_step
        uint8_t offset

    ctypedef struct TileRuns:
        void (*widen_bytes)(size_t, const int8_t *, int16_t *, int16_t) noexcept nogil
        void (*raise_bytes)(size_t, const int8_t *, uint8_t *, uint8_t) noexcept nogil
        void (*zip_bytes)(const Zip *, int16_t) noexcept nogil
        void (*zip_halves)(const Zip *) noexcept nogil
        void (*zip_quads)(const QuadZip *) noexcept nogil
        int32_t (*sum_bytes)(size_t, const int8_t *) noexcept nogil
        void (*clear_half)(size_t, void *, c_bool) noexcept nogil
        c_bool (*all_finite)(size_t, const float *) noexcept nogil
        c_bool (*clamp_reals)(size_t, const float *, float *, const Clamp *) noexcept nogil
        c_bool (*requantize)(const Requantizer *, const SumBlock *) noexcept nogil
        void (*add_wide)(size_t, const int32_t *, int64_t *, int) noexcept nogil
        c_bool (*requantize_wide)(
            const WideRequantizer *, int64_t, size_t, int64_t *, void *
        ) noexcept nogil

    const TileRuns *tile_runs_for(const Backend *)

cdef extern from "tosa_api/core/micro/winograd.h" nogil:
    enum:
        WINOGRAD_PLANES, WINOGRAD_RUN

    ctypedef struct Transforms:
        void (*weights)(int64_t, char *) noexcept nogil
        void (*inputs)(int64_t, const char *, int64_t, int64_t, char *, int64_t) noexcept nogil
        void (*outputs)(
            int64_t, const char *, int64_t, const char *, char *, const int64_t *
        ) noexcept nogil

    const Transforms *winograd_for(const Backend *, c_bool real)

cdef extern from "tosa_api/core/micro/thin.h" nogil:
    ctypedef enum ThinKind:
        THIN_BYTES, THIN_HALVES, THIN_REALS

    ctypedef void (*ThinFn)(
        int64_t count, int64_t length, const void *vector, const void *matrix, int64_t pitch,
        void *sums,
    ) noexcept nogil

    ctypedef struct ThinRuns:
        ThinFn along, across

    const ThinRuns *thin_runs_for(const Backend *, ThinKind)

/* Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
 * The loops of folds, for the compiler to vectorise, once for each instruction set. */
#pragma GCC diagnostic ignored "-Wunused-variable" /* an expression need not read every name */
#define FAST_MATH 1
#include "tosa_api/_generated/enums.h"
#include "tosa_api/core/micro/fold_loops.h"

typedef struct { int8_t best_[2048]; int32_t at_[2048]; } argmax_int8_0_states;

static void argmax_int8_0_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_int8_0_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT8_MIN;
    for (int64_t j = 0; j < n; j++)
        states->at_[j] = 0;
}

static NOT_INLINE void argmax_int8_0_rows(int8_t *restrict best, int32_t *restrict at,
    const int8_t *restrict line, Block b, int64_t first, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    for (int64_t r = 0; r < b.rows; r++)
        for (int64_t j = 0; j < b.n; j++) {
            const int8_t stored = line[r * b.row_step + j];
            const int8_t input_ = stored;
            const int64_t index_ = first + r;
            int8_t best_ = best[j], term = flip_i8(input_, smallest_ != 0);
            at[j] ^= (at[j] ^ (int32_t)index_) & -(term > best_);
            best[j] = max_i8(best_, flip_i8(input_, smallest_ != 0));
        }
}

static uint32_t argmax_int8_0_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_int8_0_states *restrict states = memory;
    const Block b = *block;
    uint8_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int8_t *restrict line = (const int8_t *)input + g * b.group_step;
        int8_t *best = states->best_ + g * b.n, bests[WIDE_ROW];
        int32_t *at = states->at_ + g * b.n, ats[WIDE_ROW];
        const int64_t k = rows_as_one(b), done = k ? b.rows / k * k : 0;
        if (k) {
            for (int64_t j = 0; j < k * b.n; j++)
                bests[j] = best[j % b.n], ats[j] = -1;
            argmax_int8_0_rows(bests, ats, line, (Block){1, 0, b.rows / k, k * b.n, k * b.n}, 0, params);
            for (int64_t i = 0, j = 0; i < k; i++)
                for (int64_t c = 0; c < b.n; c++, j++) {
                    const int64_t index = first + ats[j] * k + i;
                    if (ats[j] >= 0 && (bests[j] > best[c] || (bests[j] == best[c] && index < at[c])))
                        best[c] = bests[j], at[c] = index;
                }
        }
        const Block rest = {1, 0, b.rows - done, b.row_step, b.n};
        argmax_int8_0_rows(best, at, line + done * b.row_step, rest, first + done, params);
    }
    return broken;
}

static uint32_t argmax_int8_0_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_int8_0_states *restrict states = memory;
    const Block b = *block;
    uint8_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int8_t *restrict line = (const int8_t *)input + g * b.group_step;
        int8_t best_ = states->best_[g]; int32_t at_ = states->at_[g];
        int64_t found = -1;
        for (int64_t i = 0, end; i < b.rows;) {
            const int64_t start = i;
            const int8_t before = best_;
            end = min_i64(b.rows, i + SEARCH_PIECE);
            if (end - i >= 256) {
                struct { int8_t best_[128]; } lanes;
                for (int k = 0; k < 128; k++)
                    lanes.best_[k] = INT8_MIN;
                for (; i + 128 <= end; i += 128)
                    IN_VECTORS for (int k = 0; k < 128; k++) {
                        int8_t best_ = lanes.best_[k];
                        const int8_t stored = line[i + k];
                        const int8_t input_ = stored;
                        const int64_t index_ = first + i + k;
                        best_ = max_i8(best_, flip_i8(input_, smallest_ != 0));
                        lanes.best_[k] = best_;
                    }
                for (int k = 0; k < 128; k++) {
                    const int8_t other_best_state = lanes.best_[k];
                    const int8_t next1 = max_i8(best_, other_best_state);
                    best_ = next1;
                }
            }
            for (; i < end; i++) {
                const int8_t stored = line[i];
                const int8_t input_ = stored;
                const int64_t index_ = first + i;
                best_ = max_i8(best_, flip_i8(input_, smallest_ != 0));
            }
            found = best_ > before ? start : found;
        }
        const int64_t offset = found < 0 ? -1 : find_i8(line + found, b.rows - found, flip_i8(best_, smallest_ != 0));
        if (offset >= 0)
            at_ = first + found + offset, found = -1;
        for (int64_t i = found; found >= 0 && i < b.rows; i += FIND_PIECE) {
            uint8_t count = b.rows - i < FIND_PIECE ? b.rows - i : FIND_PIECE, least = -1;
            for (uint8_t k = 0; k < count; k++) {
                const int8_t stored = line[i + k];
                const int8_t input_ = stored;
                const int64_t index_ = first + i + k;
                const int8_t term = flip_i8(input_, smallest_ != 0);
                const uint8_t at = k | -(uint8_t)(term != best_);
                least = at < least ? at : least;
            }
            if (least < FIND_PIECE)
                at_ = first + i + least, found = -1;
        }
        states->best_[g] = best_; states->at_[g] = at_;
    }
    return broken;
}

typedef struct { int8_t best_[2048]; int32_t at_[2048]; } argmax_fp8e4m3_1_states;

static void argmax_fp8e4m3_1_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_fp8e4m3_1_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT8_MIN;
    for (int64_t j = 0; j < n; j++)
        states->at_[j] = 0;
}

static NOT_INLINE void argmax_fp8e4m3_1_rows(int8_t *restrict best, int32_t *restrict at,
    const uint8_t *restrict line, Block b, int64_t first, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    for (int64_t r = 0; r < b.rows; r++)
        for (int64_t j = 0; j < b.n; j++) {
            const uint8_t stored = line[r * b.row_step + j];
            const float input_ = from_fp8e4m3(stored);
            const int64_t index_ = first + r;
            int8_t best_ = best[j], term = order_i8(stored, 126, smallest_ != 0, ignore_nan_ != 0);
            at[j] ^= (at[j] ^ (int32_t)index_) & -(term > best_);
            best[j] = max_i8(best_, order_i8(stored, 126, smallest_ != 0, ignore_nan_ != 0));
        }
}

static uint32_t argmax_fp8e4m3_1_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_fp8e4m3_1_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint8_t *restrict line = (const uint8_t *)input + g * b.group_step;
        int8_t *best = states->best_ + g * b.n, bests[WIDE_ROW];
        int32_t *at = states->at_ + g * b.n, ats[WIDE_ROW];
        const int64_t k = rows_as_one(b), done = k ? b.rows / k * k : 0;
        if (k) {
            for (int64_t j = 0; j < k * b.n; j++)
                bests[j] = best[j % b.n], ats[j] = -1;
            argmax_fp8e4m3_1_rows(bests, ats, line, (Block){1, 0, b.rows / k, k * b.n, k * b.n}, 0, params);
            for (int64_t i = 0, j = 0; i < k; i++)
                for (int64_t c = 0; c < b.n; c++, j++) {
                    const int64_t index = first + ats[j] * k + i;
                    if (ats[j] >= 0 && (bests[j] > best[c] || (bests[j] == best[c] && index < at[c])))
                        best[c] = bests[j], at[c] = index;
                }
        }
        const Block rest = {1, 0, b.rows - done, b.row_step, b.n};
        argmax_fp8e4m3_1_rows(best, at, line + done * b.row_step, rest, first + done, params);
        for (int64_t j = 0; (last_nan_ != 0) && (!(ignore_nan_ != 0)) && j < b.n; j++) {
            const int8_t best_ = best[j];
            if ((last_nan_ != 0) && (!(ignore_nan_ != 0)) && is_nan_f32(from_fp8e4m3(from_order_i8(flip_i8(best_, smallest_ != 0), 126, 127))))
                for (int64_t r = b.rows - 1; r >= 0; r--) {
                    const uint8_t stored = line[r * b.row_step + j];
                    const float input_ = from_fp8e4m3(stored);
                    const int64_t index_ = first + r;
                    if ((order_i8(stored, 126, smallest_ != 0, ignore_nan_ != 0)) == best_) {
                        at[j] = index_;
                        break;
                    }
                }
        }
    }
    return broken;
}

static uint32_t argmax_fp8e4m3_1_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_fp8e4m3_1_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint8_t *restrict line = (const uint8_t *)input + g * b.group_step;
        int8_t best_ = states->best_[g]; int32_t at_ = states->at_[g];
        int64_t found = -1;
        for (int64_t i = 0, end; i < b.rows;) {
            const int64_t start = i;
            const int8_t before = best_;
            end = min_i64(b.rows, i + SEARCH_PIECE);
            uint8_t witnesses[4];
            const int count = extremes_i8(line + i, end - i, witnesses, 126);
            for (int k = 0; k < count; k++) {
                const uint8_t stored = witnesses[k];
                const float input_ = from_fp8e4m3(stored);
                const int64_t index_ = first + i;
                best_ = max_i8(best_, order_i8(stored, 126, smallest_ != 0, ignore_nan_ != 0));
            }
            i = count ? end : i;
            if (end - i >= 256) {
                struct { int8_t best_[128]; } lanes;
                for (int k = 0; k < 128; k++)
                    lanes.best_[k] = INT8_MIN;
                for (; i + 128 <= end; i += 128)
                    IN_VECTORS for (int k = 0; k < 128; k++) {
                        int8_t best_ = lanes.best_[k];
                        const uint8_t stored = line[i + k];
                        const float input_ = from_fp8e4m3(stored);
                        const int64_t index_ = first + i + k;
                        best_ = max_i8(best_, order_i8(stored, 126, smallest_ != 0, ignore_nan_ != 0));
                        lanes.best_[k] = best_;
                    }
                for (int k = 0; k < 128; k++) {
                    const int8_t other_best_state = lanes.best_[k];
                    const int8_t next1 = max_i8(best_, other_best_state);
                    best_ = next1;
                }
            }
            for (; i < end; i++) {
                const uint8_t stored = line[i];
                const float input_ = from_fp8e4m3(stored);
                const int64_t index_ = first + i;
                best_ = max_i8(best_, order_i8(stored, 126, smallest_ != 0, ignore_nan_ != 0));
            }
            found = best_ > before ? start : found;
        }
        const int64_t offset = found < 0 ? -1 : find_f8(line + found, b.rows - found, flip_i8(best_, smallest_ != 0), 126, false);
        if (offset >= 0)
            at_ = first + found + offset, found = -1;
        for (int64_t i = found; found >= 0 && i < b.rows; i += FIND_PIECE) {
            uint8_t count = b.rows - i < FIND_PIECE ? b.rows - i : FIND_PIECE, least = -1;
            for (uint8_t k = 0; k < count; k++) {
                const uint8_t stored = line[i + k];
                const float input_ = from_fp8e4m3(stored);
                const int64_t index_ = first + i + k;
                const int8_t term = order_i8(stored, 126, smallest_ != 0, ignore_nan_ != 0);
                const uint8_t at = k | -(uint8_t)(term != best_);
                least = at < least ? at : least;
            }
            if (least < FIND_PIECE)
                at_ = first + i + least, found = -1;
        }
        if ((last_nan_ != 0) && (!(ignore_nan_ != 0)) && is_nan_f32(from_fp8e4m3(from_order_i8(flip_i8(best_, smallest_ != 0), 126, 127))))
            for (int64_t r = b.rows - 1; r >= 0; r--) {
                const uint8_t stored = line[r];
                const float input_ = from_fp8e4m3(stored);
                const int64_t index_ = first + r;
                if ((order_i8(stored, 126, smallest_ != 0, ignore_nan_ != 0)) == best_) {
                    at_ = index_;
                    break;
                }
            }
        states->best_[g] = best_; states->at_[g] = at_;
    }
    return broken;
}

typedef struct { int8_t best_[2048]; int32_t at_[2048]; } argmax_fp8e5m2_2_states;

static void argmax_fp8e5m2_2_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_fp8e5m2_2_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT8_MIN;
    for (int64_t j = 0; j < n; j++)
        states->at_[j] = 0;
}

static NOT_INLINE void argmax_fp8e5m2_2_rows(int8_t *restrict best, int32_t *restrict at,
    const uint8_t *restrict line, Block b, int64_t first, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    for (int64_t r = 0; r < b.rows; r++)
        for (int64_t j = 0; j < b.n; j++) {
            const uint8_t stored = line[r * b.row_step + j];
            const float input_ = from_fp8e5m2(stored);
            const int64_t index_ = first + r;
            int8_t best_ = best[j], term = order_i8(stored, 124, smallest_ != 0, ignore_nan_ != 0);
            at[j] ^= (at[j] ^ (int32_t)index_) & -(term > best_);
            best[j] = max_i8(best_, order_i8(stored, 124, smallest_ != 0, ignore_nan_ != 0));
        }
}

static uint32_t argmax_fp8e5m2_2_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_fp8e5m2_2_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint8_t *restrict line = (const uint8_t *)input + g * b.group_step;
        int8_t *best = states->best_ + g * b.n, bests[WIDE_ROW];
        int32_t *at = states->at_ + g * b.n, ats[WIDE_ROW];
        const int64_t k = rows_as_one(b), done = k ? b.rows / k * k : 0;
        if (k) {
            for (int64_t j = 0; j < k * b.n; j++)
                bests[j] = best[j % b.n], ats[j] = -1;
            argmax_fp8e5m2_2_rows(bests, ats, line, (Block){1, 0, b.rows / k, k * b.n, k * b.n}, 0, params);
            for (int64_t i = 0, j = 0; i < k; i++)
                for (int64_t c = 0; c < b.n; c++, j++) {
                    const int64_t index = first + ats[j] * k + i;
                    if (ats[j] >= 0 && (bests[j] > best[c] || (bests[j] == best[c] && index < at[c])))
                        best[c] = bests[j], at[c] = index;
                }
        }
        const Block rest = {1, 0, b.rows - done, b.row_step, b.n};
        argmax_fp8e5m2_2_rows(best, at, line + done * b.row_step, rest, first + done, params);
        for (int64_t j = 0; (last_nan_ != 0) && (!(ignore_nan_ != 0)) && j < b.n; j++) {
            const int8_t best_ = best[j];
            if ((last_nan_ != 0) && (!(ignore_nan_ != 0)) && is_nan_f32(from_fp8e5m2(from_order_i8(flip_i8(best_, smallest_ != 0), 124, 126))))
                for (int64_t r = b.rows - 1; r >= 0; r--) {
                    const uint8_t stored = line[r * b.row_step + j];
                    const float input_ = from_fp8e5m2(stored);
                    const int64_t index_ = first + r;
                    if ((order_i8(stored, 124, smallest_ != 0, ignore_nan_ != 0)) == best_) {
                        at[j] = index_;
                        break;
                    }
                }
        }
    }
    return broken;
}

static uint32_t argmax_fp8e5m2_2_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_fp8e5m2_2_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint8_t *restrict line = (const uint8_t *)input + g * b.group_step;
        int8_t best_ = states->best_[g]; int32_t at_ = states->at_[g];
        int64_t found = -1;
        for (int64_t i = 0, end; i < b.rows;) {
            const int64_t start = i;
            const int8_t before = best_;
            end = min_i64(b.rows, i + SEARCH_PIECE);
            uint8_t witnesses[4];
            const int count = extremes_i8(line + i, end - i, witnesses, 124);
            for (int k = 0; k < count; k++) {
                const uint8_t stored = witnesses[k];
                const float input_ = from_fp8e5m2(stored);
                const int64_t index_ = first + i;
                best_ = max_i8(best_, order_i8(stored, 124, smallest_ != 0, ignore_nan_ != 0));
            }
            i = count ? end : i;
            if (end - i >= 256) {
                struct { int8_t best_[128]; } lanes;
                for (int k = 0; k < 128; k++)
                    lanes.best_[k] = INT8_MIN;
                for (; i + 128 <= end; i += 128)
                    IN_VECTORS for (int k = 0; k < 128; k++) {
                        int8_t best_ = lanes.best_[k];
                        const uint8_t stored = line[i + k];
                        const float input_ = from_fp8e5m2(stored);
                        const int64_t index_ = first + i + k;
                        best_ = max_i8(best_, order_i8(stored, 124, smallest_ != 0, ignore_nan_ != 0));
                        lanes.best_[k] = best_;
                    }
                for (int k = 0; k < 128; k++) {
                    const int8_t other_best_state = lanes.best_[k];
                    const int8_t next1 = max_i8(best_, other_best_state);
                    best_ = next1;
                }
            }
            for (; i < end; i++) {
                const uint8_t stored = line[i];
                const float input_ = from_fp8e5m2(stored);
                const int64_t index_ = first + i;
                best_ = max_i8(best_, order_i8(stored, 124, smallest_ != 0, ignore_nan_ != 0));
            }
            found = best_ > before ? start : found;
        }
        const int64_t offset = found < 0 ? -1 : find_f8(line + found, b.rows - found, flip_i8(best_, smallest_ != 0), 124, false);
        if (offset >= 0)
            at_ = first + found + offset, found = -1;
        for (int64_t i = found; found >= 0 && i < b.rows; i += FIND_PIECE) {
            uint8_t count = b.rows - i < FIND_PIECE ? b.rows - i : FIND_PIECE, least = -1;
            for (uint8_t k = 0; k < count; k++) {
                const uint8_t stored = line[i + k];
                const float input_ = from_fp8e5m2(stored);
                const int64_t index_ = first + i + k;
                const int8_t term = order_i8(stored, 124, smallest_ != 0, ignore_nan_ != 0);
                const uint8_t at = k | -(uint8_t)(term != best_);
                least = at < least ? at : least;
            }
            if (least < FIND_PIECE)
                at_ = first + i + least, found = -1;
        }
        if ((last_nan_ != 0) && (!(ignore_nan_ != 0)) && is_nan_f32(from_fp8e5m2(from_order_i8(flip_i8(best_, smallest_ != 0), 124, 126))))
            for (int64_t r = b.rows - 1; r >= 0; r--) {
                const uint8_t stored = line[r];
                const float input_ = from_fp8e5m2(stored);
                const int64_t index_ = first + r;
                if ((order_i8(stored, 124, smallest_ != 0, ignore_nan_ != 0)) == best_) {
                    at_ = index_;
                    break;
                }
            }
        states->best_[g] = best_; states->at_[g] = at_;
    }
    return broken;
}

typedef struct { int16_t best_[2048]; int32_t at_[2048]; } argmax_fp16_3_states;

static void argmax_fp16_3_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_fp16_3_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT16_MIN;
    for (int64_t j = 0; j < n; j++)
        states->at_[j] = 0;
}

static NOT_INLINE void argmax_fp16_3_rows(int16_t *restrict best, int32_t *restrict at,
    const uint16_t *restrict line, Block b, int64_t first, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    for (int64_t r = 0; r < b.rows; r++)
        for (int64_t j = 0; j < b.n; j++) {
            const uint16_t stored = line[r * b.row_step + j];
            const float input_ = from_fp16(stored);
            const int64_t index_ = first + r;
            int16_t best_ = best[j], term = order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0);
            at[j] ^= (at[j] ^ (int32_t)index_) & -(term > best_);
            best[j] = max_i16(best_, order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0));
        }
}

static uint32_t argmax_fp16_3_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_fp16_3_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        int16_t *best = states->best_ + g * b.n, bests[WIDE_ROW];
        int32_t *at = states->at_ + g * b.n, ats[WIDE_ROW];
        const int64_t k = rows_as_one(b), done = k ? b.rows / k * k : 0;
        if (k) {
            for (int64_t j = 0; j < k * b.n; j++)
                bests[j] = best[j % b.n], ats[j] = -1;
            argmax_fp16_3_rows(bests, ats, line, (Block){1, 0, b.rows / k, k * b.n, k * b.n}, 0, params);
            for (int64_t i = 0, j = 0; i < k; i++)
                for (int64_t c = 0; c < b.n; c++, j++) {
                    const int64_t index = first + ats[j] * k + i;
                    if (ats[j] >= 0 && (bests[j] > best[c] || (bests[j] == best[c] && index < at[c])))
                        best[c] = bests[j], at[c] = index;
                }
        }
        const Block rest = {1, 0, b.rows - done, b.row_step, b.n};
        argmax_fp16_3_rows(best, at, line + done * b.row_step, rest, first + done, params);
        for (int64_t j = 0; (last_nan_ != 0) && (!(ignore_nan_ != 0)) && j < b.n; j++) {
            const int16_t best_ = best[j];
            if ((last_nan_ != 0) && (!(ignore_nan_ != 0)) && is_nan_f32(from_fp16(from_order_i16(flip_i16(best_, smallest_ != 0), 31744, 32256))))
                for (int64_t r = b.rows - 1; r >= 0; r--) {
                    const uint16_t stored = line[r * b.row_step + j];
                    const float input_ = from_fp16(stored);
                    const int64_t index_ = first + r;
                    if ((order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0)) == best_) {
                        at[j] = index_;
                        break;
                    }
                }
        }
    }
    return broken;
}

static uint32_t argmax_fp16_3_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_fp16_3_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        int16_t best_ = states->best_[g]; int32_t at_ = states->at_[g];
        int64_t found = -1;
        for (int64_t i = 0, end; i < b.rows;) {
            const int64_t start = i;
            const int16_t before = best_;
            end = min_i64(b.rows, i + SEARCH_PIECE);
            uint16_t witnesses[4];
            const int count = extremes_i16(line + i, end - i, witnesses, 31744);
            for (int k = 0; k < count; k++) {
                const uint16_t stored = witnesses[k];
                const float input_ = from_fp16(stored);
                const int64_t index_ = first + i;
                best_ = max_i16(best_, order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0));
            }
            i = count ? end : i;
            if (end - i >= 128) {
                struct { int16_t best_[64]; } lanes;
                for (int k = 0; k < 64; k++)
                    lanes.best_[k] = INT16_MIN;
                for (; i + 64 <= end; i += 64)
                    IN_VECTORS for (int k = 0; k < 64; k++) {
                        int16_t best_ = lanes.best_[k];
                        const uint16_t stored = line[i + k];
                        const float input_ = from_fp16(stored);
                        const int64_t index_ = first + i + k;
                        best_ = max_i16(best_, order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0));
                        lanes.best_[k] = best_;
                    }
                for (int k = 0; k < 64; k++) {
                    const int16_t other_best_state = lanes.best_[k];
                    const int16_t next1 = max_i16(best_, other_best_state);
                    best_ = next1;
                }
            }
            for (; i < end; i++) {
                const uint16_t stored = line[i];
                const float input_ = from_fp16(stored);
                const int64_t index_ = first + i;
                best_ = max_i16(best_, order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0));
            }
            found = best_ > before ? start : found;
        }
        const int64_t offset = found < 0 ? -1 : find_f16(line + found, b.rows - found, flip_i16(best_, smallest_ != 0), 31744, false);
        if (offset >= 0)
            at_ = first + found + offset, found = -1;
        for (int64_t i = found; found >= 0 && i < b.rows; i += FIND_PIECE) {
            uint16_t count = b.rows - i < FIND_PIECE ? b.rows - i : FIND_PIECE, least = -1;
            for (uint16_t k = 0; k < count; k++) {
                const uint16_t stored = line[i + k];
                const float input_ = from_fp16(stored);
                const int64_t index_ = first + i + k;
                const int16_t term = order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0);
                const uint16_t at = k | -(uint16_t)(term != best_);
                least = at < least ? at : least;
            }
            if (least < FIND_PIECE)
                at_ = first + i + least, found = -1;
        }
        if ((last_nan_ != 0) && (!(ignore_nan_ != 0)) && is_nan_f32(from_fp16(from_order_i16(flip_i16(best_, smallest_ != 0), 31744, 32256))))
            for (int64_t r = b.rows - 1; r >= 0; r--) {
                const uint16_t stored = line[r];
                const float input_ = from_fp16(stored);
                const int64_t index_ = first + r;
                if ((order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0)) == best_) {
                    at_ = index_;
                    break;
                }
            }
        states->best_[g] = best_; states->at_[g] = at_;
    }
    return broken;
}

typedef struct { int16_t best_[2048]; int32_t at_[2048]; } argmax_bf16_4_states;

static void argmax_bf16_4_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_bf16_4_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT16_MIN;
    for (int64_t j = 0; j < n; j++)
        states->at_[j] = 0;
}

static NOT_INLINE void argmax_bf16_4_rows(int16_t *restrict best, int32_t *restrict at,
    const uint16_t *restrict line, Block b, int64_t first, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    for (int64_t r = 0; r < b.rows; r++)
        for (int64_t j = 0; j < b.n; j++) {
            const uint16_t stored = line[r * b.row_step + j];
            const float input_ = from_bf16(stored);
            const int64_t index_ = first + r;
            int16_t best_ = best[j], term = order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0);
            at[j] ^= (at[j] ^ (int32_t)index_) & -(term > best_);
            best[j] = max_i16(best_, order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0));
        }
}

static uint32_t argmax_bf16_4_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_bf16_4_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        int16_t *best = states->best_ + g * b.n, bests[WIDE_ROW];
        int32_t *at = states->at_ + g * b.n, ats[WIDE_ROW];
        const int64_t k = rows_as_one(b), done = k ? b.rows / k * k : 0;
        if (k) {
            for (int64_t j = 0; j < k * b.n; j++)
                bests[j] = best[j % b.n], ats[j] = -1;
            argmax_bf16_4_rows(bests, ats, line, (Block){1, 0, b.rows / k, k * b.n, k * b.n}, 0, params);
            for (int64_t i = 0, j = 0; i < k; i++)
                for (int64_t c = 0; c < b.n; c++, j++) {
                    const int64_t index = first + ats[j] * k + i;
                    if (ats[j] >= 0 && (bests[j] > best[c] || (bests[j] == best[c] && index < at[c])))
                        best[c] = bests[j], at[c] = index;
                }
        }
        const Block rest = {1, 0, b.rows - done, b.row_step, b.n};
        argmax_bf16_4_rows(best, at, line + done * b.row_step, rest, first + done, params);
        for (int64_t j = 0; (last_nan_ != 0) && (!(ignore_nan_ != 0)) && j < b.n; j++) {
            const int16_t best_ = best[j];
            if ((last_nan_ != 0) && (!(ignore_nan_ != 0)) && is_nan_f32(from_bf16(from_order_i16(flip_i16(best_, smallest_ != 0), 32640, 32704))))
                for (int64_t r = b.rows - 1; r >= 0; r--) {
                    const uint16_t stored = line[r * b.row_step + j];
                    const float input_ = from_bf16(stored);
                    const int64_t index_ = first + r;
                    if ((order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0)) == best_) {
                        at[j] = index_;
                        break;
                    }
                }
        }
    }
    return broken;
}

static uint32_t argmax_bf16_4_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_bf16_4_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        int16_t best_ = states->best_[g]; int32_t at_ = states->at_[g];
        int64_t found = -1;
        for (int64_t i = 0, end; i < b.rows;) {
            const int64_t start = i;
            const int16_t before = best_;
            end = min_i64(b.rows, i + SEARCH_PIECE);
            uint16_t witnesses[4];
            const int count = extremes_i16(line + i, end - i, witnesses, 32640);
            for (int k = 0; k < count; k++) {
                const uint16_t stored = witnesses[k];
                const float input_ = from_bf16(stored);
                const int64_t index_ = first + i;
                best_ = max_i16(best_, order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0));
            }
            i = count ? end : i;
            if (end - i >= 128) {
                struct { int16_t best_[64]; } lanes;
                for (int k = 0; k < 64; k++)
                    lanes.best_[k] = INT16_MIN;
                for (; i + 64 <= end; i += 64)
                    IN_VECTORS for (int k = 0; k < 64; k++) {
                        int16_t best_ = lanes.best_[k];
                        const uint16_t stored = line[i + k];
                        const float input_ = from_bf16(stored);
                        const int64_t index_ = first + i + k;
                        best_ = max_i16(best_, order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0));
                        lanes.best_[k] = best_;
                    }
                for (int k = 0; k < 64; k++) {
                    const int16_t other_best_state = lanes.best_[k];
                    const int16_t next1 = max_i16(best_, other_best_state);
                    best_ = next1;
                }
            }
            for (; i < end; i++) {
                const uint16_t stored = line[i];
                const float input_ = from_bf16(stored);
                const int64_t index_ = first + i;
                best_ = max_i16(best_, order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0));
            }
            found = best_ > before ? start : found;
        }
        const int64_t offset = found < 0 ? -1 : find_f16(line + found, b.rows - found, flip_i16(best_, smallest_ != 0), 32640, false);
        if (offset >= 0)
            at_ = first + found + offset, found = -1;
        for (int64_t i = found; found >= 0 && i < b.rows; i += FIND_PIECE) {
            uint16_t count = b.rows - i < FIND_PIECE ? b.rows - i : FIND_PIECE, least = -1;
            for (uint16_t k = 0; k < count; k++) {
                const uint16_t stored = line[i + k];
                const float input_ = from_bf16(stored);
                const int64_t index_ = first + i + k;
                const int16_t term = order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0);
                const uint16_t at = k | -(uint16_t)(term != best_);
                least = at < least ? at : least;
            }
            if (least < FIND_PIECE)
                at_ = first + i + least, found = -1;
        }
        if ((last_nan_ != 0) && (!(ignore_nan_ != 0)) && is_nan_f32(from_bf16(from_order_i16(flip_i16(best_, smallest_ != 0), 32640, 32704))))
            for (int64_t r = b.rows - 1; r >= 0; r--) {
                const uint16_t stored = line[r];
                const float input_ = from_bf16(stored);
                const int64_t index_ = first + r;
                if ((order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0)) == best_) {
                    at_ = index_;
                    break;
                }
            }
        states->best_[g] = best_; states->at_[g] = at_;
    }
    return broken;
}

typedef struct { int32_t best_[2048]; int32_t at_[2048]; } argmax_fp32_5_states;

static void argmax_fp32_5_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_fp32_5_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT32_MIN;
    for (int64_t j = 0; j < n; j++)
        states->at_[j] = 0;
}

static NOT_INLINE void argmax_fp32_5_rows(int32_t *restrict best, int32_t *restrict at,
    const float *restrict line, Block b, int64_t first, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    for (int64_t r = 0; r < b.rows; r++)
        for (int64_t j = 0; j < b.n; j++) {
            const float stored = line[r * b.row_step + j];
            const float input_ = stored;
            const int64_t index_ = first + r;
            int32_t best_ = best[j], term = order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0);
            at[j] ^= (at[j] ^ (int32_t)index_) & -(term > best_);
            best[j] = max_i32(best_, order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0));
        }
}

static uint32_t argmax_fp32_5_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_fp32_5_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const float *restrict line = (const float *)input + g * b.group_step;
        int32_t *best = states->best_ + g * b.n, bests[WIDE_ROW];
        int32_t *at = states->at_ + g * b.n, ats[WIDE_ROW];
        const int64_t k = rows_as_one(b), done = k ? b.rows / k * k : 0;
        if (k) {
            for (int64_t j = 0; j < k * b.n; j++)
                bests[j] = best[j % b.n], ats[j] = -1;
            argmax_fp32_5_rows(bests, ats, line, (Block){1, 0, b.rows / k, k * b.n, k * b.n}, 0, params);
            for (int64_t i = 0, j = 0; i < k; i++)
                for (int64_t c = 0; c < b.n; c++, j++) {
                    const int64_t index = first + ats[j] * k + i;
                    if (ats[j] >= 0 && (bests[j] > best[c] || (bests[j] == best[c] && index < at[c])))
                        best[c] = bests[j], at[c] = index;
                }
        }
        const Block rest = {1, 0, b.rows - done, b.row_step, b.n};
        argmax_fp32_5_rows(best, at, line + done * b.row_step, rest, first + done, params);
        for (int64_t j = 0; (last_nan_ != 0) && (!(ignore_nan_ != 0)) && j < b.n; j++) {
            const int32_t best_ = best[j];
            if ((last_nan_ != 0) && (!(ignore_nan_ != 0)) && is_nan_f32(float_of(from_order_i32(flip_i32(best_, smallest_ != 0), 2139095040, 2143289344))))
                for (int64_t r = b.rows - 1; r >= 0; r--) {
                    const float stored = line[r * b.row_step + j];
                    const float input_ = stored;
                    const int64_t index_ = first + r;
                    if ((order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0)) == best_) {
                        at[j] = index_;
                        break;
                    }
                }
        }
    }
    return broken;
}

static uint32_t argmax_fp32_5_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_fp32_5_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const float *restrict line = (const float *)input + g * b.group_step;
        int32_t best_ = states->best_[g]; int32_t at_ = states->at_[g];
        int64_t found = -1;
        for (int64_t i = 0, end; i < b.rows;) {
            const int64_t start = i;
            const int32_t before = best_;
            end = min_i64(b.rows, i + SEARCH_PIECE);
            float witnesses[4];
            const int count = extremes_i32(line + i, end - i, witnesses, 2139095040);
            for (int k = 0; k < count; k++) {
                const float stored = witnesses[k];
                const float input_ = stored;
                const int64_t index_ = first + i;
                best_ = max_i32(best_, order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0));
            }
            i = count ? end : i;
            if (end - i >= 64) {
                struct { int32_t best_[32]; } lanes;
                for (int k = 0; k < 32; k++)
                    lanes.best_[k] = INT32_MIN;
                for (; i + 32 <= end; i += 32)
                    IN_VECTORS for (int k = 0; k < 32; k++) {
                        int32_t best_ = lanes.best_[k];
                        const float stored = line[i + k];
                        const float input_ = stored;
                        const int64_t index_ = first + i + k;
                        best_ = max_i32(best_, order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0));
                        lanes.best_[k] = best_;
                    }
                for (int k = 0; k < 32; k++) {
                    const int32_t other_best_state = lanes.best_[k];
                    const int32_t next1 = max_i32(best_, other_best_state);
                    best_ = next1;
                }
            }
            for (; i < end; i++) {
                const float stored = line[i];
                const float input_ = stored;
                const int64_t index_ = first + i;
                best_ = max_i32(best_, order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0));
            }
            found = best_ > before ? start : found;
        }
        const int64_t offset = found < 0 ? -1 : find_f32(line + found, b.rows - found, flip_i32(best_, smallest_ != 0), 2139095040, false);
        if (offset >= 0)
            at_ = first + found + offset, found = -1;
        for (int64_t i = found; found >= 0 && i < b.rows; i += FIND_PIECE) {
            uint32_t count = b.rows - i < FIND_PIECE ? b.rows - i : FIND_PIECE, least = -1;
            for (uint32_t k = 0; k < count; k++) {
                const float stored = line[i + k];
                const float input_ = stored;
                const int64_t index_ = first + i + k;
                const int32_t term = order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0);
                const uint32_t at = k | -(uint32_t)(term != best_);
                least = at < least ? at : least;
            }
            if (least < FIND_PIECE)
                at_ = first + i + least, found = -1;
        }
        if ((last_nan_ != 0) && (!(ignore_nan_ != 0)) && is_nan_f32(float_of(from_order_i32(flip_i32(best_, smallest_ != 0), 2139095040, 2143289344))))
            for (int64_t r = b.rows - 1; r >= 0; r--) {
                const float stored = line[r];
                const float input_ = stored;
                const int64_t index_ = first + r;
                if ((order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0)) == best_) {
                    at_ = index_;
                    break;
                }
            }
        states->best_[g] = best_; states->at_[g] = at_;
    }
    return broken;
}

typedef struct { int16_t best_[2048]; int32_t at_[2048]; } argmax_int16_6_states;

static void argmax_int16_6_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_int16_6_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT16_MIN;
    for (int64_t j = 0; j < n; j++)
        states->at_[j] = 0;
}

static NOT_INLINE void argmax_int16_6_rows(int16_t *restrict best, int32_t *restrict at,
    const int16_t *restrict line, Block b, int64_t first, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    for (int64_t r = 0; r < b.rows; r++)
        for (int64_t j = 0; j < b.n; j++) {
            const int16_t stored = line[r * b.row_step + j];
            const int16_t input_ = stored;
            const int64_t index_ = first + r;
            int16_t best_ = best[j], term = flip_i16(input_, smallest_ != 0);
            at[j] ^= (at[j] ^ (int32_t)index_) & -(term > best_);
            best[j] = max_i16(best_, flip_i16(input_, smallest_ != 0));
        }
}

static uint32_t argmax_int16_6_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_int16_6_states *restrict states = memory;
    const Block b = *block;
    uint16_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int16_t *restrict line = (const int16_t *)input + g * b.group_step;
        int16_t *best = states->best_ + g * b.n, bests[WIDE_ROW];
        int32_t *at = states->at_ + g * b.n, ats[WIDE_ROW];
        const int64_t k = rows_as_one(b), done = k ? b.rows / k * k : 0;
        if (k) {
            for (int64_t j = 0; j < k * b.n; j++)
                bests[j] = best[j % b.n], ats[j] = -1;
            argmax_int16_6_rows(bests, ats, line, (Block){1, 0, b.rows / k, k * b.n, k * b.n}, 0, params);
            for (int64_t i = 0, j = 0; i < k; i++)
                for (int64_t c = 0; c < b.n; c++, j++) {
                    const int64_t index = first + ats[j] * k + i;
                    if (ats[j] >= 0 && (bests[j] > best[c] || (bests[j] == best[c] && index < at[c])))
                        best[c] = bests[j], at[c] = index;
                }
        }
        const Block rest = {1, 0, b.rows - done, b.row_step, b.n};
        argmax_int16_6_rows(best, at, line + done * b.row_step, rest, first + done, params);
    }
    return broken;
}

static uint32_t argmax_int16_6_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_int16_6_states *restrict states = memory;
    const Block b = *block;
    uint16_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int16_t *restrict line = (const int16_t *)input + g * b.group_step;
        int16_t best_ = states->best_[g]; int32_t at_ = states->at_[g];
        int64_t found = -1;
        for (int64_t i = 0, end; i < b.rows;) {
            const int64_t start = i;
            const int16_t before = best_;
            end = min_i64(b.rows, i + SEARCH_PIECE);
            if (end - i >= 128) {
                struct { int16_t best_[64]; } lanes;
                for (int k = 0; k < 64; k++)
                    lanes.best_[k] = INT16_MIN;
                for (; i + 64 <= end; i += 64)
                    IN_VECTORS for (int k = 0; k < 64; k++) {
                        int16_t best_ = lanes.best_[k];
                        const int16_t stored = line[i + k];
                        const int16_t input_ = stored;
                        const int64_t index_ = first + i + k;
                        best_ = max_i16(best_, flip_i16(input_, smallest_ != 0));
                        lanes.best_[k] = best_;
                    }
                for (int k = 0; k < 64; k++) {
                    const int16_t other_best_state = lanes.best_[k];
                    const int16_t next1 = max_i16(best_, other_best_state);
                    best_ = next1;
                }
            }
            for (; i < end; i++) {
                const int16_t stored = line[i];
                const int16_t input_ = stored;
                const int64_t index_ = first + i;
                best_ = max_i16(best_, flip_i16(input_, smallest_ != 0));
            }
            found = best_ > before ? start : found;
        }
        const int64_t offset = found < 0 ? -1 : find_i16(line + found, b.rows - found, flip_i16(best_, smallest_ != 0));
        if (offset >= 0)
            at_ = first + found + offset, found = -1;
        for (int64_t i = found; found >= 0 && i < b.rows; i += FIND_PIECE) {
            uint16_t count = b.rows - i < FIND_PIECE ? b.rows - i : FIND_PIECE, least = -1;
            for (uint16_t k = 0; k < count; k++) {
                const int16_t stored = line[i + k];
                const int16_t input_ = stored;
                const int64_t index_ = first + i + k;
                const int16_t term = flip_i16(input_, smallest_ != 0);
                const uint16_t at = k | -(uint16_t)(term != best_);
                least = at < least ? at : least;
            }
            if (least < FIND_PIECE)
                at_ = first + i + least, found = -1;
        }
        states->best_[g] = best_; states->at_[g] = at_;
    }
    return broken;
}

typedef struct { int32_t best_[2048]; int32_t at_[2048]; } argmax_int32_9_states;

static void argmax_int32_9_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_int32_9_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT32_MIN;
    for (int64_t j = 0; j < n; j++)
        states->at_[j] = 0;
}

static NOT_INLINE void argmax_int32_9_rows(int32_t *restrict best, int32_t *restrict at,
    const int32_t *restrict line, Block b, int64_t first, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    for (int64_t r = 0; r < b.rows; r++)
        for (int64_t j = 0; j < b.n; j++) {
            const int32_t stored = line[r * b.row_step + j];
            const int32_t input_ = stored;
            const int64_t index_ = first + r;
            int32_t best_ = best[j], term = flip_i32(input_, smallest_ != 0);
            at[j] ^= (at[j] ^ (int32_t)index_) & -(term > best_);
            best[j] = max_i32(best_, flip_i32(input_, smallest_ != 0));
        }
}

static uint32_t argmax_int32_9_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_int32_9_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int32_t *restrict line = (const int32_t *)input + g * b.group_step;
        int32_t *best = states->best_ + g * b.n, bests[WIDE_ROW];
        int32_t *at = states->at_ + g * b.n, ats[WIDE_ROW];
        const int64_t k = rows_as_one(b), done = k ? b.rows / k * k : 0;
        if (k) {
            for (int64_t j = 0; j < k * b.n; j++)
                bests[j] = best[j % b.n], ats[j] = -1;
            argmax_int32_9_rows(bests, ats, line, (Block){1, 0, b.rows / k, k * b.n, k * b.n}, 0, params);
            for (int64_t i = 0, j = 0; i < k; i++)
                for (int64_t c = 0; c < b.n; c++, j++) {
                    const int64_t index = first + ats[j] * k + i;
                    if (ats[j] >= 0 && (bests[j] > best[c] || (bests[j] == best[c] && index < at[c])))
                        best[c] = bests[j], at[c] = index;
                }
        }
        const Block rest = {1, 0, b.rows - done, b.row_step, b.n};
        argmax_int32_9_rows(best, at, line + done * b.row_step, rest, first + done, params);
    }
    return broken;
}

static uint32_t argmax_int32_9_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_int32_9_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int32_t *restrict line = (const int32_t *)input + g * b.group_step;
        int32_t best_ = states->best_[g]; int32_t at_ = states->at_[g];
        int64_t found = -1;
        for (int64_t i = 0, end; i < b.rows;) {
            const int64_t start = i;
            const int32_t before = best_;
            end = min_i64(b.rows, i + SEARCH_PIECE);
            if (end - i >= 64) {
                struct { int32_t best_[32]; } lanes;
                for (int k = 0; k < 32; k++)
                    lanes.best_[k] = INT32_MIN;
                for (; i + 32 <= end; i += 32)
                    IN_VECTORS for (int k = 0; k < 32; k++) {
                        int32_t best_ = lanes.best_[k];
                        const int32_t stored = line[i + k];
                        const int32_t input_ = stored;
                        const int64_t index_ = first + i + k;
                        best_ = max_i32(best_, flip_i32(input_, smallest_ != 0));
                        lanes.best_[k] = best_;
                    }
                for (int k = 0; k < 32; k++) {
                    const int32_t other_best_state = lanes.best_[k];
                    const int32_t next1 = max_i32(best_, other_best_state);
                    best_ = next1;
                }
            }
            for (; i < end; i++) {
                const int32_t stored = line[i];
                const int32_t input_ = stored;
                const int64_t index_ = first + i;
                best_ = max_i32(best_, flip_i32(input_, smallest_ != 0));
            }
            found = best_ > before ? start : found;
        }
        const int64_t offset = found < 0 ? -1 : find_i32(line + found, b.rows - found, flip_i32(best_, smallest_ != 0));
        if (offset >= 0)
            at_ = first + found + offset, found = -1;
        for (int64_t i = found; found >= 0 && i < b.rows; i += FIND_PIECE) {
            uint32_t count = b.rows - i < FIND_PIECE ? b.rows - i : FIND_PIECE, least = -1;
            for (uint32_t k = 0; k < count; k++) {
                const int32_t stored = line[i + k];
                const int32_t input_ = stored;
                const int64_t index_ = first + i + k;
                const int32_t term = flip_i32(input_, smallest_ != 0);
                const uint32_t at = k | -(uint32_t)(term != best_);
                least = at < least ? at : least;
            }
            if (least < FIND_PIECE)
                at_ = first + i + least, found = -1;
        }
        states->best_[g] = best_; states->at_[g] = at_;
    }
    return broken;
}

typedef struct { int64_t best_[2048]; int32_t at_[2048]; } argmax_int64_10_states;

static void argmax_int64_10_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_int64_10_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT64_MIN;
    for (int64_t j = 0; j < n; j++)
        states->at_[j] = 0;
}

static NOT_INLINE void argmax_int64_10_rows(int64_t *restrict best, int32_t *restrict at,
    const int64_t *restrict line, Block b, int64_t first, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    for (int64_t r = 0; r < b.rows; r++)
        for (int64_t j = 0; j < b.n; j++) {
            const int64_t stored = line[r * b.row_step + j];
            const int64_t input_ = stored;
            const int64_t index_ = first + r;
            int64_t best_ = best[j], term = flip_i64(input_, smallest_ != 0);
            at[j] ^= (at[j] ^ (int32_t)index_) & -(term > best_);
            best[j] = max_i64(best_, flip_i64(input_, smallest_ != 0));
        }
}

static uint32_t argmax_int64_10_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_int64_10_states *restrict states = memory;
    const Block b = *block;
    uint64_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int64_t *restrict line = (const int64_t *)input + g * b.group_step;
        int64_t *best = states->best_ + g * b.n, bests[WIDE_ROW];
        int32_t *at = states->at_ + g * b.n, ats[WIDE_ROW];
        const int64_t k = rows_as_one(b), done = k ? b.rows / k * k : 0;
        if (k) {
            for (int64_t j = 0; j < k * b.n; j++)
                bests[j] = best[j % b.n], ats[j] = -1;
            argmax_int64_10_rows(bests, ats, line, (Block){1, 0, b.rows / k, k * b.n, k * b.n}, 0, params);
            for (int64_t i = 0, j = 0; i < k; i++)
                for (int64_t c = 0; c < b.n; c++, j++) {
                    const int64_t index = first + ats[j] * k + i;
                    if (ats[j] >= 0 && (bests[j] > best[c] || (bests[j] == best[c] && index < at[c])))
                        best[c] = bests[j], at[c] = index;
                }
        }
        const Block rest = {1, 0, b.rows - done, b.row_step, b.n};
        argmax_int64_10_rows(best, at, line + done * b.row_step, rest, first + done, params);
    }
    return broken;
}

static uint32_t argmax_int64_10_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    argmax_int64_10_states *restrict states = memory;
    const Block b = *block;
    uint64_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int64_t *restrict line = (const int64_t *)input + g * b.group_step;
        int64_t best_ = states->best_[g]; int32_t at_ = states->at_[g];
        int64_t found = -1;
        for (int64_t i = 0, end; i < b.rows;) {
            const int64_t start = i;
            const int64_t before = best_;
            end = min_i64(b.rows, i + SEARCH_PIECE);
            if (end - i >= 32) {
                struct { int64_t best_[16]; } lanes;
                for (int k = 0; k < 16; k++)
                    lanes.best_[k] = INT64_MIN;
                for (; i + 16 <= end; i += 16)
                    IN_VECTORS for (int k = 0; k < 16; k++) {
                        int64_t best_ = lanes.best_[k];
                        const int64_t stored = line[i + k];
                        const int64_t input_ = stored;
                        const int64_t index_ = first + i + k;
                        best_ = max_i64(best_, flip_i64(input_, smallest_ != 0));
                        lanes.best_[k] = best_;
                    }
                for (int k = 0; k < 16; k++) {
                    const int64_t other_best_state = lanes.best_[k];
                    const int64_t next1 = max_i64(best_, other_best_state);
                    best_ = next1;
                }
            }
            for (; i < end; i++) {
                const int64_t stored = line[i];
                const int64_t input_ = stored;
                const int64_t index_ = first + i;
                best_ = max_i64(best_, flip_i64(input_, smallest_ != 0));
            }
            found = best_ > before ? start : found;
        }
        const int64_t offset = found < 0 ? -1 : find_i64(line + found, b.rows - found, flip_i64(best_, smallest_ != 0));
        if (offset >= 0)
            at_ = first + found + offset, found = -1;
        for (int64_t i = found; found >= 0 && i < b.rows; i += FIND_PIECE) {
            uint32_t count = b.rows - i < FIND_PIECE ? b.rows - i : FIND_PIECE, least = -1;
            for (uint32_t k = 0; k < count; k++) {
                const int64_t stored = line[i + k];
                const int64_t input_ = stored;
                const int64_t index_ = first + i + k;
                const int64_t term = flip_i64(input_, smallest_ != 0);
                const uint32_t at = k | -(uint32_t)(term != best_);
                least = at < least ? at : least;
            }
            if (least < FIND_PIECE)
                at_ = first + i + least, found = -1;
        }
        states->best_[g] = best_; states->at_[g] = at_;
    }
    return broken;
}

typedef struct { uint8_t total_[2048]; } reduce_all_bool_16_states;

static void reduce_all_bool_16_start(int64_t n, void *memory, const Scalar *params)
{
    reduce_all_bool_16_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->total_[j] = true;
}

static uint32_t reduce_all_bool_16_columns(FOLD_PARAMETERS)
{
    reduce_all_bool_16_states *restrict states = memory;
    const Block b = *block;
    uint8_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint8_t *restrict line = (const uint8_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                uint8_t total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const uint8_t stored = line[(r + k) * b.row_step + j];
                    const uint8_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    total_ = total_ & (input_ != 0);
                }
                states->total_[g * b.n + j] = total_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                uint8_t total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const uint8_t stored = line[(r + k) * b.row_step + j];
                    const uint8_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    total_ = total_ & (input_ != 0);
                }
                states->total_[g * b.n + j] = total_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_all_bool_16_lines(FOLD_PARAMETERS)
{
    reduce_all_bool_16_states *restrict states = memory;
    const Block b = *block;
    uint8_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint8_t *restrict line = (const uint8_t *)input + g * b.group_step;
        uint8_t total_ = states->total_[g];
        int64_t i = 0, end = b.rows;
        uint8_t witnesses[4];
        const int count = witness_of_and(line + i, end - i, witnesses);
        for (int k = 0; k < count; k++) {
            const uint8_t stored = witnesses[k];
            const uint8_t input_ = stored;
            const int64_t index_ = first + i;
            total_ = total_ & (input_ != 0);
        }
        i = count ? end : i;
        if (end - i >= 256) {
            struct { uint8_t total_[128]; } lanes;
            for (int k = 0; k < 128; k++)
                lanes.total_[k] = true;
            for (; i + 128 <= end; i += 128)
                IN_VECTORS for (int k = 0; k < 128; k++) {
                    uint8_t total_ = lanes.total_[k];
                    const uint8_t stored = line[i + k];
                    const uint8_t input_ = stored;
                    const int64_t index_ = first + i + k;
                    total_ = total_ & (input_ != 0);
                    lanes.total_[k] = total_;
                }
            for (int k = 0; k < 128; k++) {
                const uint8_t other_total_state = lanes.total_[k];
                const uint8_t next1 = total_ & other_total_state;
                total_ = next1;
            }
        }
        for (; i < end; i++) {
            const uint8_t stored = line[i];
            const uint8_t input_ = stored;
            const int64_t index_ = first + i;
            total_ = total_ & (input_ != 0);
        }
        states->total_[g] = total_;
    }
    return broken;
}

typedef struct { uint8_t total_[2048]; } reduce_any_bool_17_states;

static void reduce_any_bool_17_start(int64_t n, void *memory, const Scalar *params)
{
    reduce_any_bool_17_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->total_[j] = false;
}

static uint32_t reduce_any_bool_17_columns(FOLD_PARAMETERS)
{
    reduce_any_bool_17_states *restrict states = memory;
    const Block b = *block;
    uint8_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint8_t *restrict line = (const uint8_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                uint8_t total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const uint8_t stored = line[(r + k) * b.row_step + j];
                    const uint8_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    total_ = total_ | (input_ != 0);
                }
                states->total_[g * b.n + j] = total_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                uint8_t total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const uint8_t stored = line[(r + k) * b.row_step + j];
                    const uint8_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    total_ = total_ | (input_ != 0);
                }
                states->total_[g * b.n + j] = total_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_any_bool_17_lines(FOLD_PARAMETERS)
{
    reduce_any_bool_17_states *restrict states = memory;
    const Block b = *block;
    uint8_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint8_t *restrict line = (const uint8_t *)input + g * b.group_step;
        uint8_t total_ = states->total_[g];
        int64_t i = 0, end = b.rows;
        uint8_t witnesses[4];
        const int count = witness_of_or(line + i, end - i, witnesses);
        for (int k = 0; k < count; k++) {
            const uint8_t stored = witnesses[k];
            const uint8_t input_ = stored;
            const int64_t index_ = first + i;
            total_ = total_ | (input_ != 0);
        }
        i = count ? end : i;
        if (end - i >= 256) {
            struct { uint8_t total_[128]; } lanes;
            for (int k = 0; k < 128; k++)
                lanes.total_[k] = false;
            for (; i + 128 <= end; i += 128)
                IN_VECTORS for (int k = 0; k < 128; k++) {
                    uint8_t total_ = lanes.total_[k];
                    const uint8_t stored = line[i + k];
                    const uint8_t input_ = stored;
                    const int64_t index_ = first + i + k;
                    total_ = total_ | (input_ != 0);
                    lanes.total_[k] = total_;
                }
            for (int k = 0; k < 128; k++) {
                const uint8_t other_total_state = lanes.total_[k];
                const uint8_t next1 = total_ | other_total_state;
                total_ = next1;
            }
        }
        for (; i < end; i++) {
            const uint8_t stored = line[i];
            const uint8_t input_ = stored;
            const int64_t index_ = first + i;
            total_ = total_ | (input_ != 0);
        }
        states->total_[g] = total_;
    }
    return broken;
}

typedef struct { int8_t best_[2048]; } reduce_max_int8_18_states;

static void reduce_max_int8_18_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_int8_18_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT8_MIN;
}

static uint32_t reduce_max_int8_18_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_int8_18_states *restrict states = memory;
    const Block b = *block;
    uint8_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int8_t *restrict line = (const int8_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int8_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const int8_t stored = line[(r + k) * b.row_step + j];
                    const int8_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    best_ = max_i8(best_, flip_i8(input_, smallest_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int8_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const int8_t stored = line[(r + k) * b.row_step + j];
                    const int8_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    best_ = max_i8(best_, flip_i8(input_, smallest_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_max_int8_18_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_int8_18_states *restrict states = memory;
    const Block b = *block;
    uint8_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int8_t *restrict line = (const int8_t *)input + g * b.group_step;
        int8_t best_ = states->best_[g];
        int64_t i = 0, end = b.rows;
        if (end - i >= 256) {
            struct { int8_t best_[128]; } lanes;
            for (int k = 0; k < 128; k++)
                lanes.best_[k] = INT8_MIN;
            for (; i + 128 <= end; i += 128)
                IN_VECTORS for (int k = 0; k < 128; k++) {
                    int8_t best_ = lanes.best_[k];
                    const int8_t stored = line[i + k];
                    const int8_t input_ = stored;
                    const int64_t index_ = first + i + k;
                    best_ = max_i8(best_, flip_i8(input_, smallest_ != 0));
                    lanes.best_[k] = best_;
                }
            for (int k = 0; k < 128; k++) {
                const int8_t other_best_state = lanes.best_[k];
                const int8_t next1 = max_i8(best_, other_best_state);
                best_ = next1;
            }
        }
        for (; i < end; i++) {
            const int8_t stored = line[i];
            const int8_t input_ = stored;
            const int64_t index_ = first + i;
            best_ = max_i8(best_, flip_i8(input_, smallest_ != 0));
        }
        states->best_[g] = best_;
    }
    return broken;
}

typedef struct { int16_t best_[2048]; } reduce_max_int16_19_states;

static void reduce_max_int16_19_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_int16_19_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT16_MIN;
}

static uint32_t reduce_max_int16_19_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_int16_19_states *restrict states = memory;
    const Block b = *block;
    uint16_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int16_t *restrict line = (const int16_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int16_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const int16_t stored = line[(r + k) * b.row_step + j];
                    const int16_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    best_ = max_i16(best_, flip_i16(input_, smallest_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int16_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const int16_t stored = line[(r + k) * b.row_step + j];
                    const int16_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    best_ = max_i16(best_, flip_i16(input_, smallest_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_max_int16_19_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_int16_19_states *restrict states = memory;
    const Block b = *block;
    uint16_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int16_t *restrict line = (const int16_t *)input + g * b.group_step;
        int16_t best_ = states->best_[g];
        int64_t i = 0, end = b.rows;
        if (end - i >= 128) {
            struct { int16_t best_[64]; } lanes;
            for (int k = 0; k < 64; k++)
                lanes.best_[k] = INT16_MIN;
            for (; i + 64 <= end; i += 64)
                IN_VECTORS for (int k = 0; k < 64; k++) {
                    int16_t best_ = lanes.best_[k];
                    const int16_t stored = line[i + k];
                    const int16_t input_ = stored;
                    const int64_t index_ = first + i + k;
                    best_ = max_i16(best_, flip_i16(input_, smallest_ != 0));
                    lanes.best_[k] = best_;
                }
            for (int k = 0; k < 64; k++) {
                const int16_t other_best_state = lanes.best_[k];
                const int16_t next1 = max_i16(best_, other_best_state);
                best_ = next1;
            }
        }
        for (; i < end; i++) {
            const int16_t stored = line[i];
            const int16_t input_ = stored;
            const int64_t index_ = first + i;
            best_ = max_i16(best_, flip_i16(input_, smallest_ != 0));
        }
        states->best_[g] = best_;
    }
    return broken;
}

typedef struct { int32_t best_[2048]; } reduce_max_int32_20_states;

static void reduce_max_int32_20_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_int32_20_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT32_MIN;
}

static uint32_t reduce_max_int32_20_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_int32_20_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int32_t *restrict line = (const int32_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int32_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const int32_t stored = line[(r + k) * b.row_step + j];
                    const int32_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    best_ = max_i32(best_, flip_i32(input_, smallest_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int32_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const int32_t stored = line[(r + k) * b.row_step + j];
                    const int32_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    best_ = max_i32(best_, flip_i32(input_, smallest_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_max_int32_20_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_int32_20_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int32_t *restrict line = (const int32_t *)input + g * b.group_step;
        int32_t best_ = states->best_[g];
        int64_t i = 0, end = b.rows;
        if (end - i >= 64) {
            struct { int32_t best_[32]; } lanes;
            for (int k = 0; k < 32; k++)
                lanes.best_[k] = INT32_MIN;
            for (; i + 32 <= end; i += 32)
                IN_VECTORS for (int k = 0; k < 32; k++) {
                    int32_t best_ = lanes.best_[k];
                    const int32_t stored = line[i + k];
                    const int32_t input_ = stored;
                    const int64_t index_ = first + i + k;
                    best_ = max_i32(best_, flip_i32(input_, smallest_ != 0));
                    lanes.best_[k] = best_;
                }
            for (int k = 0; k < 32; k++) {
                const int32_t other_best_state = lanes.best_[k];
                const int32_t next1 = max_i32(best_, other_best_state);
                best_ = next1;
            }
        }
        for (; i < end; i++) {
            const int32_t stored = line[i];
            const int32_t input_ = stored;
            const int64_t index_ = first + i;
            best_ = max_i32(best_, flip_i32(input_, smallest_ != 0));
        }
        states->best_[g] = best_;
    }
    return broken;
}

typedef struct { int64_t best_[2048]; } reduce_max_int64_21_states;

static void reduce_max_int64_21_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_int64_21_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT64_MIN;
}

static uint32_t reduce_max_int64_21_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_int64_21_states *restrict states = memory;
    const Block b = *block;
    uint64_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int64_t *restrict line = (const int64_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int64_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const int64_t stored = line[(r + k) * b.row_step + j];
                    const int64_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    best_ = max_i64(best_, flip_i64(input_, smallest_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int64_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const int64_t stored = line[(r + k) * b.row_step + j];
                    const int64_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    best_ = max_i64(best_, flip_i64(input_, smallest_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_max_int64_21_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_int64_21_states *restrict states = memory;
    const Block b = *block;
    uint64_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int64_t *restrict line = (const int64_t *)input + g * b.group_step;
        int64_t best_ = states->best_[g];
        int64_t i = 0, end = b.rows;
        if (end - i >= 32) {
            struct { int64_t best_[16]; } lanes;
            for (int k = 0; k < 16; k++)
                lanes.best_[k] = INT64_MIN;
            for (; i + 16 <= end; i += 16)
                IN_VECTORS for (int k = 0; k < 16; k++) {
                    int64_t best_ = lanes.best_[k];
                    const int64_t stored = line[i + k];
                    const int64_t input_ = stored;
                    const int64_t index_ = first + i + k;
                    best_ = max_i64(best_, flip_i64(input_, smallest_ != 0));
                    lanes.best_[k] = best_;
                }
            for (int k = 0; k < 16; k++) {
                const int64_t other_best_state = lanes.best_[k];
                const int64_t next1 = max_i64(best_, other_best_state);
                best_ = next1;
            }
        }
        for (; i < end; i++) {
            const int64_t stored = line[i];
            const int64_t input_ = stored;
            const int64_t index_ = first + i;
            best_ = max_i64(best_, flip_i64(input_, smallest_ != 0));
        }
        states->best_[g] = best_;
    }
    return broken;
}

typedef struct { int16_t best_[2048]; } reduce_max_fp16_22_states;

static void reduce_max_fp16_22_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_fp16_22_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT16_MIN;
}

static uint32_t reduce_max_fp16_22_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_fp16_22_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int16_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const uint16_t stored = line[(r + k) * b.row_step + j];
                    const float input_ = from_fp16(stored);
                    const int64_t index_ = first + r + k;
                    best_ = max_i16(best_, total_order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int16_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const uint16_t stored = line[(r + k) * b.row_step + j];
                    const float input_ = from_fp16(stored);
                    const int64_t index_ = first + r + k;
                    best_ = max_i16(best_, total_order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_max_fp16_22_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_fp16_22_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        int16_t best_ = states->best_[g];
        int64_t i = 0, end = b.rows;
        uint16_t witnesses[4];
        const int count = extremes_i16(line + i, end - i, witnesses, 31744);
        for (int k = 0; k < count; k++) {
            const uint16_t stored = witnesses[k];
            const float input_ = from_fp16(stored);
            const int64_t index_ = first + i;
            best_ = max_i16(best_, total_order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0));
        }
        i = count ? end : i;
        if (end - i >= 128) {
            struct { int16_t best_[64]; } lanes;
            for (int k = 0; k < 64; k++)
                lanes.best_[k] = INT16_MIN;
            for (; i + 64 <= end; i += 64)
                IN_VECTORS for (int k = 0; k < 64; k++) {
                    int16_t best_ = lanes.best_[k];
                    const uint16_t stored = line[i + k];
                    const float input_ = from_fp16(stored);
                    const int64_t index_ = first + i + k;
                    best_ = max_i16(best_, total_order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0));
                    lanes.best_[k] = best_;
                }
            for (int k = 0; k < 64; k++) {
                const int16_t other_best_state = lanes.best_[k];
                const int16_t next1 = max_i16(best_, other_best_state);
                best_ = next1;
            }
        }
        for (; i < end; i++) {
            const uint16_t stored = line[i];
            const float input_ = from_fp16(stored);
            const int64_t index_ = first + i;
            best_ = max_i16(best_, total_order_i16(stored, 31744, smallest_ != 0, ignore_nan_ != 0));
        }
        states->best_[g] = best_;
    }
    return broken;
}

typedef struct { int16_t best_[2048]; } reduce_max_bf16_23_states;

static void reduce_max_bf16_23_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_bf16_23_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT16_MIN;
}

static uint32_t reduce_max_bf16_23_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_bf16_23_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int16_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const uint16_t stored = line[(r + k) * b.row_step + j];
                    const float input_ = from_bf16(stored);
                    const int64_t index_ = first + r + k;
                    best_ = max_i16(best_, total_order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int16_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const uint16_t stored = line[(r + k) * b.row_step + j];
                    const float input_ = from_bf16(stored);
                    const int64_t index_ = first + r + k;
                    best_ = max_i16(best_, total_order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_max_bf16_23_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_bf16_23_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        int16_t best_ = states->best_[g];
        int64_t i = 0, end = b.rows;
        uint16_t witnesses[4];
        const int count = extremes_i16(line + i, end - i, witnesses, 32640);
        for (int k = 0; k < count; k++) {
            const uint16_t stored = witnesses[k];
            const float input_ = from_bf16(stored);
            const int64_t index_ = first + i;
            best_ = max_i16(best_, total_order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0));
        }
        i = count ? end : i;
        if (end - i >= 128) {
            struct { int16_t best_[64]; } lanes;
            for (int k = 0; k < 64; k++)
                lanes.best_[k] = INT16_MIN;
            for (; i + 64 <= end; i += 64)
                IN_VECTORS for (int k = 0; k < 64; k++) {
                    int16_t best_ = lanes.best_[k];
                    const uint16_t stored = line[i + k];
                    const float input_ = from_bf16(stored);
                    const int64_t index_ = first + i + k;
                    best_ = max_i16(best_, total_order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0));
                    lanes.best_[k] = best_;
                }
            for (int k = 0; k < 64; k++) {
                const int16_t other_best_state = lanes.best_[k];
                const int16_t next1 = max_i16(best_, other_best_state);
                best_ = next1;
            }
        }
        for (; i < end; i++) {
            const uint16_t stored = line[i];
            const float input_ = from_bf16(stored);
            const int64_t index_ = first + i;
            best_ = max_i16(best_, total_order_i16(stored, 32640, smallest_ != 0, ignore_nan_ != 0));
        }
        states->best_[g] = best_;
    }
    return broken;
}

typedef struct { int32_t best_[2048]; } reduce_max_fp32_24_states;

static void reduce_max_fp32_24_start(int64_t n, void *memory, const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_fp32_24_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->best_[j] = INT32_MIN;
}

static uint32_t reduce_max_fp32_24_columns(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_fp32_24_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const float *restrict line = (const float *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int32_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const float stored = line[(r + k) * b.row_step + j];
                    const float input_ = stored;
                    const int64_t index_ = first + r + k;
                    best_ = max_i32(best_, total_order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int32_t best_ = states->best_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const float stored = line[(r + k) * b.row_step + j];
                    const float input_ = stored;
                    const int64_t index_ = first + r + k;
                    best_ = max_i32(best_, total_order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0));
                }
                states->best_[g * b.n + j] = best_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_max_fp32_24_lines(FOLD_PARAMETERS)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    reduce_max_fp32_24_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const float *restrict line = (const float *)input + g * b.group_step;
        int32_t best_ = states->best_[g];
        int64_t i = 0, end = b.rows;
        float witnesses[4];
        const int count = extremes_i32(line + i, end - i, witnesses, 2139095040);
        for (int k = 0; k < count; k++) {
            const float stored = witnesses[k];
            const float input_ = stored;
            const int64_t index_ = first + i;
            best_ = max_i32(best_, total_order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0));
        }
        i = count ? end : i;
        if (end - i >= 64) {
            struct { int32_t best_[32]; } lanes;
            for (int k = 0; k < 32; k++)
                lanes.best_[k] = INT32_MIN;
            for (; i + 32 <= end; i += 32)
                IN_VECTORS for (int k = 0; k < 32; k++) {
                    int32_t best_ = lanes.best_[k];
                    const float stored = line[i + k];
                    const float input_ = stored;
                    const int64_t index_ = first + i + k;
                    best_ = max_i32(best_, total_order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0));
                    lanes.best_[k] = best_;
                }
            for (int k = 0; k < 32; k++) {
                const int32_t other_best_state = lanes.best_[k];
                const int32_t next1 = max_i32(best_, other_best_state);
                best_ = next1;
            }
        }
        for (; i < end; i++) {
            const float stored = line[i];
            const float input_ = stored;
            const int64_t index_ = first + i;
            best_ = max_i32(best_, total_order_i32(bits_of(input_), 2139095040, smallest_ != 0, ignore_nan_ != 0));
        }
        states->best_[g] = best_;
    }
    return broken;
}

typedef struct { double total_[2048]; } reduce_product_fp16_25_states;

static void reduce_product_fp16_25_start(int64_t n, void *memory, const Scalar *params)
{
    reduce_product_fp16_25_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->total_[j] = (float)1;
}

static uint32_t reduce_product_fp16_25_columns(FOLD_PARAMETERS)
{
    reduce_product_fp16_25_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                double total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const uint16_t stored = line[(r + k) * b.row_step + j];
                    const float input_ = from_fp16(stored);
                    const int64_t index_ = first + r + k;
                    total_ = total_ * (double)input_;
                }
                states->total_[g * b.n + j] = total_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_product_fp16_25_lines(FOLD_PARAMETERS)
{
    reduce_product_fp16_25_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        double total_ = states->total_[g];
        int64_t i = 0, end = b.rows;
        for (; i < end; i++) {
            const uint16_t stored = line[i];
            const float input_ = from_fp16(stored);
            const int64_t index_ = first + i;
            total_ = total_ * (double)input_;
        }
        states->total_[g] = total_;
    }
    return broken;
}

typedef struct { double total_[2048]; } reduce_product_bf16_26_states;

static void reduce_product_bf16_26_start(int64_t n, void *memory, const Scalar *params)
{
    reduce_product_bf16_26_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->total_[j] = (float)1;
}

static uint32_t reduce_product_bf16_26_columns(FOLD_PARAMETERS)
{
    reduce_product_bf16_26_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                double total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const uint16_t stored = line[(r + k) * b.row_step + j];
                    const float input_ = from_bf16(stored);
                    const int64_t index_ = first + r + k;
                    total_ = total_ * (double)input_;
                }
                states->total_[g * b.n + j] = total_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_product_bf16_26_lines(FOLD_PARAMETERS)
{
    reduce_product_bf16_26_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        double total_ = states->total_[g];
        int64_t i = 0, end = b.rows;
        for (; i < end; i++) {
            const uint16_t stored = line[i];
            const float input_ = from_bf16(stored);
            const int64_t index_ = first + i;
            total_ = total_ * (double)input_;
        }
        states->total_[g] = total_;
    }
    return broken;
}

typedef struct { double total_[2048]; } reduce_product_fp32_27_states;

static void reduce_product_fp32_27_start(int64_t n, void *memory, const Scalar *params)
{
    reduce_product_fp32_27_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->total_[j] = (float)1;
}

static uint32_t reduce_product_fp32_27_columns(FOLD_PARAMETERS)
{
    reduce_product_fp32_27_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const float *restrict line = (const float *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                double total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const float stored = line[(r + k) * b.row_step + j];
                    const float input_ = stored;
                    const int64_t index_ = first + r + k;
                    total_ = total_ * (double)input_;
                }
                states->total_[g * b.n + j] = total_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                double total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const float stored = line[(r + k) * b.row_step + j];
                    const float input_ = stored;
                    const int64_t index_ = first + r + k;
                    total_ = total_ * (double)input_;
                }
                states->total_[g * b.n + j] = total_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_product_fp32_27_lines(FOLD_PARAMETERS)
{
    reduce_product_fp32_27_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const float *restrict line = (const float *)input + g * b.group_step;
        double total_ = states->total_[g];
        int64_t i = 0, end = b.rows;
        for (; i < end; i++) {
            const float stored = line[i];
            const float input_ = stored;
            const int64_t index_ = first + i;
            total_ = total_ * (double)input_;
        }
        states->total_[g] = total_;
    }
    return broken;
}

typedef struct { int32_t total_[2048]; } reduce_sum_int32_28_states;

static void reduce_sum_int32_28_start(int64_t n, void *memory, const Scalar *params)
{
    reduce_sum_int32_28_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->total_[j] = 0;
}

static uint32_t reduce_sum_int32_28_columns(FOLD_PARAMETERS)
{
    reduce_sum_int32_28_states *restrict states = memory;
    const Block b = *block;
    int32_t signs = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int32_t *restrict line = (const int32_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int32_t total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const int32_t stored = line[(r + k) * b.row_step + j];
                    const int32_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    signs |= OVERFLOW_SIGN(total_, input_);
                    total_ = total_ + input_;
                }
                states->total_[g * b.n + j] = total_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int32_t total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const int32_t stored = line[(r + k) * b.row_step + j];
                    const int32_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    signs |= OVERFLOW_SIGN(total_, input_);
                    total_ = total_ + input_;
                }
                states->total_[g * b.n + j] = total_;
            }
        }
    }
    return signs < 0;
}

static uint32_t reduce_sum_int32_28_lines(FOLD_PARAMETERS)
{
    reduce_sum_int32_28_states *restrict states = memory;
    const Block b = *block;
    int32_t signs = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int32_t *restrict line = (const int32_t *)input + g * b.group_step;
        int32_t total_ = states->total_[g];
        int64_t i = 0, end = b.rows;
        for (; i < end; i += SUM_PIECE) {
            const int64_t count = end - i < SUM_PIECE ? end - i : SUM_PIECE;
            int32_t sum = total_, bits = 0;
            for (int64_t k = i; k < i + count; k++) {
                const int32_t stored = line[k];
                const int32_t input_ = stored;
                const int64_t index_ = first + k;
                const int32_t term = input_;
                sum += term, bits |= term ^ -(int32_t)(term < 0);
            }
            if (may_overflow(total_, bits, count, sizeof(sum)))
                for (int64_t k = i; k < i + count; k++) {
                    const int32_t stored = line[k];
                    const int32_t input_ = stored;
                    const int64_t index_ = first + k;
                    signs |= OVERFLOW_SIGN(total_, input_);
                    total_ = total_ + input_;
                }
            total_ = sum;
        }

        states->total_[g] = total_;
    }
    return signs < 0;
}

typedef struct { int64_t total_[2048]; } reduce_sum_int64_29_states;

static void reduce_sum_int64_29_start(int64_t n, void *memory, const Scalar *params)
{
    reduce_sum_int64_29_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->total_[j] = 0;
}

static uint32_t reduce_sum_int64_29_columns(FOLD_PARAMETERS)
{
    reduce_sum_int64_29_states *restrict states = memory;
    const Block b = *block;
    int64_t signs = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int64_t *restrict line = (const int64_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int64_t total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const int64_t stored = line[(r + k) * b.row_step + j];
                    const int64_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    signs |= OVERFLOW_SIGN(total_, input_);
                    total_ = total_ + input_;
                }
                states->total_[g * b.n + j] = total_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                int64_t total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const int64_t stored = line[(r + k) * b.row_step + j];
                    const int64_t input_ = stored;
                    const int64_t index_ = first + r + k;
                    signs |= OVERFLOW_SIGN(total_, input_);
                    total_ = total_ + input_;
                }
                states->total_[g * b.n + j] = total_;
            }
        }
    }
    return signs < 0;
}

static uint32_t reduce_sum_int64_29_lines(FOLD_PARAMETERS)
{
    reduce_sum_int64_29_states *restrict states = memory;
    const Block b = *block;
    int64_t signs = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const int64_t *restrict line = (const int64_t *)input + g * b.group_step;
        int64_t total_ = states->total_[g];
        int64_t i = 0, end = b.rows;
        for (; i < end; i += SUM_PIECE) {
            const int64_t count = end - i < SUM_PIECE ? end - i : SUM_PIECE;
            int64_t sum = total_, bits = 0;
            for (int64_t k = i; k < i + count; k++) {
                const int64_t stored = line[k];
                const int64_t input_ = stored;
                const int64_t index_ = first + k;
                const int64_t term = input_;
                sum += term, bits |= term ^ -(int64_t)(term < 0);
            }
            if (may_overflow(total_, bits, count, sizeof(sum)))
                for (int64_t k = i; k < i + count; k++) {
                    const int64_t stored = line[k];
                    const int64_t input_ = stored;
                    const int64_t index_ = first + k;
                    signs |= OVERFLOW_SIGN(total_, input_);
                    total_ = total_ + input_;
                }
            total_ = sum;
        }

        states->total_[g] = total_;
    }
    return signs < 0;
}

typedef struct { float total_[2048]; } reduce_sum_fp16_30_states;

static void reduce_sum_fp16_30_start(int64_t n, void *memory, const Scalar *params)
{
    reduce_sum_fp16_30_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->total_[j] = (float)0;
}

static uint32_t reduce_sum_fp16_30_columns(FOLD_PARAMETERS)
{
    reduce_sum_fp16_30_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                float total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const uint16_t stored = line[(r + k) * b.row_step + j];
                    const float input_ = from_fp16(stored);
                    const int64_t index_ = first + r + k;
                    total_ = total_ + input_;
                }
                states->total_[g * b.n + j] = total_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_sum_fp16_30_lines(FOLD_PARAMETERS)
{
    reduce_sum_fp16_30_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        float total_ = states->total_[g];
        int64_t i = 0, end = b.rows;
        if (end - i >= 32) {
            struct { float total_[32]; } lanes;
            for (int k = 0; k < 32; k++)
                lanes.total_[k] = (float)0;
            for (; i + 32 <= end; i += 32)
                IN_VECTORS for (int k = 0; k < 32; k++) {
                    float total_ = lanes.total_[k];
                    const uint16_t stored = line[i + k];
                    const float input_ = from_fp16(stored);
                    const int64_t index_ = first + i + k;
                    total_ = total_ + input_;
                    lanes.total_[k] = total_;
                }
            ROLLED for (int k = 0; k < 16; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 16];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            ROLLED for (int k = 0; k < 8; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 8];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            ROLLED for (int k = 0; k < 4; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 4];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            for (int k = 0; k < 2; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 2];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            for (int k = 0; k < 1; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 1];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            for (int k = 0; k < 1; k++) {
                const float other_total_state = lanes.total_[k];
                const float next1 = total_ + other_total_state;
                total_ = next1;
            }
        }
        for (; i < end; i++) {
            const uint16_t stored = line[i];
            const float input_ = from_fp16(stored);
            const int64_t index_ = first + i;
            total_ = total_ + input_;
        }
        states->total_[g] = total_;
    }
    return broken;
}

typedef struct { float total_[2048]; } reduce_sum_bf16_31_states;

static void reduce_sum_bf16_31_start(int64_t n, void *memory, const Scalar *params)
{
    reduce_sum_bf16_31_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->total_[j] = (float)0;
}

static uint32_t reduce_sum_bf16_31_columns(FOLD_PARAMETERS)
{
    reduce_sum_bf16_31_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                float total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const uint16_t stored = line[(r + k) * b.row_step + j];
                    const float input_ = from_bf16(stored);
                    const int64_t index_ = first + r + k;
                    total_ = total_ + input_;
                }
                states->total_[g * b.n + j] = total_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_sum_bf16_31_lines(FOLD_PARAMETERS)
{
    reduce_sum_bf16_31_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const uint16_t *restrict line = (const uint16_t *)input + g * b.group_step;
        float total_ = states->total_[g];
        int64_t i = 0, end = b.rows;
        if (end - i >= 32) {
            struct { float total_[32]; } lanes;
            for (int k = 0; k < 32; k++)
                lanes.total_[k] = (float)0;
            for (; i + 32 <= end; i += 32)
                IN_VECTORS for (int k = 0; k < 32; k++) {
                    float total_ = lanes.total_[k];
                    const uint16_t stored = line[i + k];
                    const float input_ = from_bf16(stored);
                    const int64_t index_ = first + i + k;
                    total_ = total_ + input_;
                    lanes.total_[k] = total_;
                }
            ROLLED for (int k = 0; k < 16; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 16];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            ROLLED for (int k = 0; k < 8; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 8];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            ROLLED for (int k = 0; k < 4; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 4];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            for (int k = 0; k < 2; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 2];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            for (int k = 0; k < 1; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 1];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            for (int k = 0; k < 1; k++) {
                const float other_total_state = lanes.total_[k];
                const float next1 = total_ + other_total_state;
                total_ = next1;
            }
        }
        for (; i < end; i++) {
            const uint16_t stored = line[i];
            const float input_ = from_bf16(stored);
            const int64_t index_ = first + i;
            total_ = total_ + input_;
        }
        states->total_[g] = total_;
    }
    return broken;
}

typedef struct { float total_[2048]; } reduce_sum_fp32_32_states;

static void reduce_sum_fp32_32_start(int64_t n, void *memory, const Scalar *params)
{
    reduce_sum_fp32_32_states *restrict states = memory;
    for (int64_t j = 0; j < n; j++)
        states->total_[j] = (float)0;
}

static uint32_t reduce_sum_fp32_32_columns(FOLD_PARAMETERS)
{
    reduce_sum_fp32_32_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const float *restrict line = (const float *)input + g * b.group_step;
        int64_t r = 0;
        for (; r + 4 <= b.rows; r += 4) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                float total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 4; k++) {
                    const float stored = line[(r + k) * b.row_step + j];
                    const float input_ = stored;
                    const int64_t index_ = first + r + k;
                    total_ = total_ + input_;
                }
                states->total_[g * b.n + j] = total_;
            }
        }
        for (; r + 1 <= b.rows; r += 1) {
            EACH_COLUMN for (int64_t j = 0; j < b.n; j++) {
                float total_ = states->total_[g * b.n + j];
                for (int64_t k = 0; k < 1; k++) {
                    const float stored = line[(r + k) * b.row_step + j];
                    const float input_ = stored;
                    const int64_t index_ = first + r + k;
                    total_ = total_ + input_;
                }
                states->total_[g * b.n + j] = total_;
            }
        }
    }
    return broken;
}

static uint32_t reduce_sum_fp32_32_lines(FOLD_PARAMETERS)
{
    reduce_sum_fp32_32_states *restrict states = memory;
    const Block b = *block;
    uint32_t broken = 0;
    for (int64_t g = 0; g < b.groups; g++) {
        const float *restrict line = (const float *)input + g * b.group_step;
        float total_ = states->total_[g];
        int64_t i = 0, end = b.rows;
        if (end - i >= 32) {
            struct { float total_[32]; } lanes;
            for (int k = 0; k < 32; k++)
                lanes.total_[k] = (float)0;
            for (; i + 32 <= end; i += 32)
                IN_VECTORS for (int k = 0; k < 32; k++) {
                    float total_ = lanes.total_[k];
                    const float stored = line[i + k];
                    const float input_ = stored;
                    const int64_t index_ = first + i + k;
                    total_ = total_ + input_;
                    lanes.total_[k] = total_;
                }
            ROLLED for (int k = 0; k < 16; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 16];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            ROLLED for (int k = 0; k < 8; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 8];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            ROLLED for (int k = 0; k < 4; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 4];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            for (int k = 0; k < 2; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 2];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            for (int k = 0; k < 1; k++) {
                float total_ = lanes.total_[k];
                const float other_total_state = lanes.total_[k + 1];
                const float next1 = total_ + other_total_state;
                total_ = next1;
                lanes.total_[k] = total_;
            }
            for (int k = 0; k < 1; k++) {
                const float other_total_state = lanes.total_[k];
                const float next1 = total_ + other_total_state;
                total_ = next1;
            }
        }
        for (; i < end; i++) {
            const float stored = line[i];
            const float input_ = stored;
            const int64_t index_ = first + i;
            total_ = total_ + input_;
        }
        states->total_[g] = total_;
    }
    return broken;
}

static void argmax_int8_0_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_int8_0_states *restrict states = memory;
    int32_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int8_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_fp8e4m3_1_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_fp8e4m3_1_states *restrict states = memory;
    int32_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int8_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_fp8e5m2_2_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_fp8e5m2_2_states *restrict states = memory;
    int32_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int8_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_fp16_3_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_fp16_3_states *restrict states = memory;
    int32_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int16_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_bf16_4_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_bf16_4_states *restrict states = memory;
    int32_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int16_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_fp32_5_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_fp32_5_states *restrict states = memory;
    int32_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int32_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_int16_6_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_int16_6_states *restrict states = memory;
    int32_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int16_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_int8_7_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_int8_0_states *restrict states = memory;
    int64_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int8_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_int16_8_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_int16_6_states *restrict states = memory;
    int64_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int16_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_int32_9_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_int32_9_states *restrict states = memory;
    int64_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int32_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_int64_10_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_int64_10_states *restrict states = memory;
    int64_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int64_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_fp8e4m3_11_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_fp8e4m3_1_states *restrict states = memory;
    int64_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int8_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_fp8e5m2_12_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_fp8e5m2_2_states *restrict states = memory;
    int64_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int8_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_fp16_13_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_fp16_3_states *restrict states = memory;
    int64_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int16_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_bf16_14_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_bf16_4_states *restrict states = memory;
    int64_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int16_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void argmax_fp32_15_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const argmax_fp32_5_states *restrict states = memory;
    int64_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int32_t best_ = states->best_[j]; int64_t at_ = states->at_[j];
        results[j] = at_;
    }
}

static void reduce_all_bool_16_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const reduce_all_bool_16_states *restrict states = memory;
    uint8_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        uint8_t total_ = states->total_[j];
        results[j] = total_;
    }
}

static void reduce_any_bool_17_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const reduce_any_bool_17_states *restrict states = memory;
    uint8_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        uint8_t total_ = states->total_[j];
        results[j] = total_;
    }
}

static void reduce_max_int8_18_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const reduce_max_int8_18_states *restrict states = memory;
    int8_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int8_t best_ = states->best_[j];
        results[j] = flip_i8(best_, smallest_ != 0);
    }
}

static void reduce_max_int16_19_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const reduce_max_int16_19_states *restrict states = memory;
    int16_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int16_t best_ = states->best_[j];
        results[j] = flip_i16(best_, smallest_ != 0);
    }
}

static void reduce_max_int32_20_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const reduce_max_int32_20_states *restrict states = memory;
    int32_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int32_t best_ = states->best_[j];
        results[j] = flip_i32(best_, smallest_ != 0);
    }
}

static void reduce_max_int64_21_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const reduce_max_int64_21_states *restrict states = memory;
    int64_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int64_t best_ = states->best_[j];
        results[j] = flip_i64(best_, smallest_ != 0);
    }
}

static void reduce_max_fp16_22_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const reduce_max_fp16_22_states *restrict states = memory;
    uint16_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int16_t best_ = states->best_[j];
        results[j] = from_order_i16(flip_i16(best_, smallest_ != 0), 31744, 32256);
    }
}

static void reduce_max_bf16_23_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const reduce_max_bf16_23_states *restrict states = memory;
    uint16_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int16_t best_ = states->best_[j];
        results[j] = from_order_i16(flip_i16(best_, smallest_ != 0), 32640, 32704);
    }
}

static void reduce_max_fp32_24_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const reduce_max_fp32_24_states *restrict states = memory;
    float *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int32_t best_ = states->best_[j];
        results[j] = float_of(from_order_i32(flip_i32(best_, smallest_ != 0), 2139095040, 2143289344));
    }
}

static void reduce_product_fp16_25_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const reduce_product_fp16_25_states *restrict states = memory;
    uint16_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        double total_ = states->total_[j];
        results[j] = to_fp16(round_to_odd(total_));
    }
}

static void reduce_product_bf16_26_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const reduce_product_bf16_26_states *restrict states = memory;
    uint16_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        double total_ = states->total_[j];
        results[j] = to_bf16(round_to_odd(total_));
    }
}

static void reduce_product_fp32_27_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const reduce_product_fp32_27_states *restrict states = memory;
    float *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        double total_ = states->total_[j];
        results[j] = total_;
    }
}

static void reduce_sum_int32_28_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const reduce_sum_int32_28_states *restrict states = memory;
    int32_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int32_t total_ = states->total_[j];
        results[j] = total_;
    }
}

static void reduce_sum_int64_29_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const reduce_sum_int64_29_states *restrict states = memory;
    int64_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        int64_t total_ = states->total_[j];
        results[j] = total_;
    }
}

static void reduce_sum_fp16_30_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const reduce_sum_fp16_30_states *restrict states = memory;
    uint16_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        float total_ = states->total_[j];
        results[j] = to_fp16(total_);
    }
}

static void reduce_sum_bf16_31_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const reduce_sum_bf16_31_states *restrict states = memory;
    uint16_t *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        float total_ = states->total_[j];
        results[j] = to_bf16(total_);
    }
}

static void reduce_sum_fp32_32_finish(int64_t n, const void *memory, void *output, int64_t count_,
    const Scalar *params)
{
    const reduce_sum_fp32_32_states *restrict states = memory;
    float *restrict results = output;
    EACH_COLUMN for (int64_t j = 0; j < n; j++) {
        float total_ = states->total_[j];
        results[j] = total_;
    }
}

const Fold FOR_ISA(folds)[] = {
    {argmax_int8_0_start, argmax_int8_0_columns, argmax_int8_0_lines, argmax_int8_0_finish, 2048, 12},
    {argmax_fp8e4m3_1_start, argmax_fp8e4m3_1_columns, argmax_fp8e4m3_1_lines, argmax_fp8e4m3_1_finish, 2048, 12},
    {argmax_fp8e5m2_2_start, argmax_fp8e5m2_2_columns, argmax_fp8e5m2_2_lines, argmax_fp8e5m2_2_finish, 2048, 12},
    {argmax_fp16_3_start, argmax_fp16_3_columns, argmax_fp16_3_lines, argmax_fp16_3_finish, 2048, 12},
    {argmax_bf16_4_start, argmax_bf16_4_columns, argmax_bf16_4_lines, argmax_bf16_4_finish, 2048, 12},
    {argmax_fp32_5_start, argmax_fp32_5_columns, argmax_fp32_5_lines, argmax_fp32_5_finish, 2048, 12},
    {argmax_int16_6_start, argmax_int16_6_columns, argmax_int16_6_lines, argmax_int16_6_finish, 2048, 12},
    {argmax_int8_0_start, argmax_int8_0_columns, argmax_int8_0_lines, argmax_int8_7_finish, 2048, 12},
    {argmax_int16_6_start, argmax_int16_6_columns, argmax_int16_6_lines, argmax_int16_8_finish, 2048, 12},
    {argmax_int32_9_start, argmax_int32_9_columns, argmax_int32_9_lines, argmax_int32_9_finish, 2048, 12},
    {argmax_int64_10_start, argmax_int64_10_columns, argmax_int64_10_lines, argmax_int64_10_finish, 2048, 5},
    {argmax_fp8e4m3_1_start, argmax_fp8e4m3_1_columns, argmax_fp8e4m3_1_lines, argmax_fp8e4m3_11_finish, 2048, 12},
    {argmax_fp8e5m2_2_start, argmax_fp8e5m2_2_columns, argmax_fp8e5m2_2_lines, argmax_fp8e5m2_12_finish, 2048, 12},
    {argmax_fp16_3_start, argmax_fp16_3_columns, argmax_fp16_3_lines, argmax_fp16_13_finish, 2048, 12},
    {argmax_bf16_4_start, argmax_bf16_4_columns, argmax_bf16_4_lines, argmax_bf16_14_finish, 2048, 12},
    {argmax_fp32_5_start, argmax_fp32_5_columns, argmax_fp32_5_lines, argmax_fp32_15_finish, 2048, 12},
    {reduce_all_bool_16_start, reduce_all_bool_16_columns, reduce_all_bool_16_lines, reduce_all_bool_16_finish, 2048, 5},
    {reduce_any_bool_17_start, reduce_any_bool_17_columns, reduce_any_bool_17_lines, reduce_any_bool_17_finish, 2048, 5},
    {reduce_max_int8_18_start, reduce_max_int8_18_columns, reduce_max_int8_18_lines, reduce_max_int8_18_finish, 2048, 12},
    {reduce_max_int16_19_start, reduce_max_int16_19_columns, reduce_max_int16_19_lines, reduce_max_int16_19_finish, 2048, 12},
    {reduce_max_int32_20_start, reduce_max_int32_20_columns, reduce_max_int32_20_lines, reduce_max_int32_20_finish, 2048, 12},
    {reduce_max_int64_21_start, reduce_max_int64_21_columns, reduce_max_int64_21_lines, reduce_max_int64_21_finish, 2048, 5},
    {reduce_max_fp16_22_start, reduce_max_fp16_22_columns, reduce_max_fp16_22_lines, reduce_max_fp16_22_finish, 2048, 12},
    {reduce_max_bf16_23_start, reduce_max_bf16_23_columns, reduce_max_bf16_23_lines, reduce_max_bf16_23_finish, 2048, 12},
    {reduce_max_fp32_24_start, reduce_max_fp32_24_columns, reduce_max_fp32_24_lines, reduce_max_fp32_24_finish, 2048, 12},
    {reduce_product_fp16_25_start, reduce_product_fp16_25_columns, reduce_product_fp16_25_lines, reduce_product_fp16_25_finish, 2048, 2147483647},
    {reduce_product_bf16_26_start, reduce_product_bf16_26_columns, reduce_product_bf16_26_lines, reduce_product_bf16_26_finish, 2048, 2147483647},
    {reduce_product_fp32_27_start, reduce_product_fp32_27_columns, reduce_product_fp32_27_lines, reduce_product_fp32_27_finish, 2048, 2147483647},
    {reduce_sum_int32_28_start, reduce_sum_int32_28_columns, reduce_sum_int32_28_lines, reduce_sum_int32_28_finish, 2048, 12},
    {reduce_sum_int64_29_start, reduce_sum_int64_29_columns, reduce_sum_int64_29_lines, reduce_sum_int64_29_finish, 2048, 5},
    {reduce_sum_fp16_30_start, reduce_sum_fp16_30_columns, reduce_sum_fp16_30_lines, reduce_sum_fp16_30_finish, 2048, 12},
    {reduce_sum_bf16_31_start, reduce_sum_bf16_31_columns, reduce_sum_bf16_31_lines, reduce_sum_bf16_31_finish, 2048, 12},
    {reduce_sum_fp32_32_start, reduce_sum_fp32_32_columns, reduce_sum_fp32_32_lines, reduce_sum_fp32_32_finish, 2048, 12},
};

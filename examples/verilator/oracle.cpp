// The testbench's DPI-C functions. The first call starts tosa_api, which needs no set-up.
#include "svdpi.h"
#include "tosa_api.h"

static tosa_context_t context = tosa_context();

template <typename T> static tosa_tensor_t one(int32_t dtype, T *value)
{
    const int64_t shape[] = {1};
    return tosa_tensor(dtype, 1, shape, value, sizeof *value);
}

extern "C" int oracle_rescale(int value, int multiplier, char shift, char zero_point,
                              svBit double_round, char *result)
{
    tosa_tensor_t input = one(TOSA_INT32, &value), output = one(TOSA_INT8, result);
    tosa_tensor_t multipliers = one(TOSA_INT32, &multiplier), shifts = one(TOSA_INT8, &shift);
    tosa_tensor_t output_zp = one(TOSA_INT8, &zero_point);
    tosa_rescale_attr_t attr = tosa_rescale_attr();
    attr.rounding_mode = double_round ? TOSA_DOUBLE_ROUND : TOSA_SINGLE_ROUND;
    return tosa_run_rescale(&input, &multipliers, &shifts, NULL, &output_zp, &attr, &output, &context);
}

extern "C" const char *oracle_message()
{
    return context.message;
}

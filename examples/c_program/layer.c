#include "layer.h"

#include <stdlib.h>

static const int8_t WEIGHT[] = {1, 2, 3, 4};
static const int32_t BIAS[] = {10};
static const int32_t MULTIPLIER[] = {1 << 30};
static const int8_t SHIFT[] = {32}; /* with the multiplier, a scale of 1/4 */

int convolve(const tosa_tensor_t *image, tosa_tensor_t *output, tosa_context_t *context)
{
    const int64_t kernel[] = {1, 2, 2, 1}, one[] = {1};
    tosa_tensor_t weight = tosa_tensor(TOSA_INT8, 4, kernel, WEIGHT, sizeof WEIGHT);
    tosa_tensor_t bias = tosa_tensor(TOSA_INT32, 1, one, BIAS, sizeof BIAS);
    tosa_tensor_t multiplier = tosa_tensor(TOSA_INT32, 1, one, MULTIPLIER, sizeof MULTIPLIER);
    tosa_tensor_t shift = tosa_tensor(TOSA_INT8, 1, one, SHIFT, sizeof SHIFT);
    tosa_conv2d_attr_t attr = tosa_conv2d_attr();
    attr.stride[1] = 2;

    /* Ask for the sums' type, shape and size, then give them memory. NULL is a zero point of 0. */
    tosa_tensor_t sums = tosa_output(TOSA_ANY_TYPE, NULL, 0);
    context->validate_only = 1;
    int status = tosa_run_conv2d(image, &weight, &bias, NULL, NULL, &attr, &sums, context);
    context->validate_only = 0;
    if (status != TOSA_VALID)
        return status;
    sums.data = malloc(sums.bytes);

    status = tosa_run_conv2d(image, &weight, &bias, NULL, NULL, &attr, &sums, context);
    if (status == TOSA_VALID)
        status = tosa_run_rescale(&sums, &multiplier, &shift, NULL, NULL, NULL, output, context);
    free(sums.data);
    return status;
}

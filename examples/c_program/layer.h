#ifndef LAYER_H
#define LAYER_H

#include "tosa_api.h"

/* A quantised 2x2 convolution. `output` must have room for the result, whose shape it receives. */
int convolve(const tosa_tensor_t *image, tosa_tensor_t *output, tosa_context_t *context);

#endif

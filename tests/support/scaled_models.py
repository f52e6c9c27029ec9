"""MLIR text with scales, and the same arithmetic in NumPy."""

import numpy as np

SCALE, ZERO_POINT = 0.3, -3


def codes_type(shape, scale=SCALE, zero_point=ZERO_POINT, storage="i8"):
    return f"tensor<{shape}x!quant.uniform<{storage}:f32, {scale}:{zero_point}>>"


def function(*types, name="main"):
    """Gives its inputs `x0`, `x1`... back as `output_0`, `output_1`..."""
    numbered = list(enumerate(types))
    body = "".join(f"%{i} = tosa.identity %x{i} : ({t}) -> {t}\n" for i, t in numbered)
    arguments = ", ".join(f"%x{i}: {t}" for i, t in numbered)
    results, listed = ", ".join(f"%{i}" for i, _ in numbered), ", ".join(types)
    return f"func.func @{name}({arguments}) -> ({listed}) {{\n{body}return {results} : {listed}}}\n"


def layers(quantized=True, top=6.0, ends_early=False):
    """`net/relu` is two operators, which clamp to 0 and `top`; `net/flip` reverses each row."""
    t = codes_type("1x8") if quantized else "tensor<1x8xf32>"

    def bound(real):
        return f"{int(quantize(real))} : i8" if quantized else f"{real} : f32"

    flip = f'%2 = tosa.reverse %1 {{axis = 1 : i32}} : ({t}) -> {t} loc("net/flip")'
    return f"""func.func @main(%x: {t}) -> {t} {{
      %0 = tosa.clamp %x {{min_val = {bound(0.0)}, max_val = {bound(1000.0)}}}
        : ({t}) -> {t} loc("net/relu")
      %1 = tosa.clamp %0 {{min_val = {bound(-1000.0)}, max_val = {bound(top)}}}
        : ({t}) -> {t} loc("net/relu")
      {"" if ends_early else flip}
      return %{1 if ends_early else 2} : {t}
    }}"""


def quantize(values, scale=SCALE, zero_point=ZERO_POINT, dtype=np.int8):
    steps = np.rint(np.float32(values) / np.float32(scale)) + zero_point
    return np.clip(steps, np.iinfo(dtype).min, np.iinfo(dtype).max).astype(dtype)


def dequantize(codes, scale=SCALE, zero_point=ZERO_POINT):
    return (np.float32(codes) - np.float32(zero_point)) * np.float32(scale)


def reals(*shape):
    """In float64, and some beyond the range of the codes."""
    return np.random.default_rng(0).normal(0, 20, shape)

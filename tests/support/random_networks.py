"""Seeded random int8 networks. As a program, it checks a range of seeds."""

import sys

import numpy as np

import tosa_api as tosa


class Builder:
    """Draws layers. Every value is an int8 NHWC tensor, and any earlier one may be used again."""

    def __init__(self, seed):
        self.rng = np.random.default_rng(seed)

    def pick(self, *options):
        return options[self.rng.integers(len(options))]

    def int8(self, *shape):
        return self.rng.integers(-128, 128, shape, np.int8)

    def zero_point(self):
        return self.pick(0, -128, 127, int(self.int8()))

    def rescale(self, x, dtype, shift):
        count = self.pick(1, x.shape[-1])
        extreme = self.rng.random() < 0.04
        shifts = (
            self.rng.integers(2, 63, count) if extreme else shift + self.rng.integers(0, 3, count)
        )
        multipliers = self.rng.integers(0 if extreme else 1 << 30, 1 << 31, count)
        return tosa.rescale(
            x,
            multipliers.tolist(),
            shifts.tolist(),
            dtype,
            input_zp=self.zero_point() if x.dtype == np.int8 else 0,
            output_zp=self.zero_point() if dtype is np.int8 else 0,
            rounding_mode=self.pick("SINGLE_ROUND", "DOUBLE_ROUND"),
        )

    def finish(self, sums, shift):
        y = self.rescale(sums, np.int8, shift)
        return self.maybe_clamp(y)

    def maybe_clamp(self, x):
        bounds = self.pick(None, (-128, 127), sorted(self.int8(2).tolist()))
        return tosa.clamp(x, *bounds) if bounds else x

    def window(self, x, dilates=True):
        """A kernel, and the options with which it fits x exactly."""
        kernel = self.pick((1, 1), (3, 3), (3, 3), (5, 5), (2, 3))
        stride, dilation = self.pick(1, 1, 2, 3), self.pick(1, 1, 1, 2) if dilates else 1
        pad = []
        for size, taps in zip(x.shape[1:3], kernel, strict=True):
            reach = (taps - 1) * dilation
            pad += [reach // 2, reach - reach // 2 + (1 - size) % stride]
        return kernel, {"pad": pad, "stride": (stride, stride), "dilation": (dilation, dilation)}

    def zero_points(self):
        return {"input_zp": self.zero_point(), "weight_zp": self.pick(0, 0, self.zero_point())}

    def bias(self, count):
        most = 2**31 if self.rng.random() < 0.03 else 5000
        return self.rng.integers(-most, most, self.pick(count, count, 1), np.int32)

    def conv(self, x, _):
        kernel, options = self.window(x)
        channels = self.pick(1, 3, 8, 13, 16, 24, 33, 40)
        weight = self.int8(channels, *kernel, x.shape[3])
        return self.finish(
            tosa.conv2d(x, weight, self.bias(channels), **options, **self.zero_points()), 39
        )

    def depthwise(self, x, _):
        kernel, options = self.window(x)
        weight = self.int8(*kernel, x.shape[3], 2 if x.shape[3] < 4 else 1)
        bias = self.bias(weight[0, 0].size)
        return self.finish(
            tosa.depthwise_conv2d(x, weight, bias, **options, **self.zero_points()), 37
        )

    def upsample(self, x, _):
        if x.size > 1500:
            return x
        weight = self.int8(self.pick(2, 9), 3, 3, x.shape[3])
        return self.finish(
            tosa.transpose_conv2d(x, weight, self.bias(len(weight)), stride=(2, 2)), 38
        )

    def attend(self, x, _):
        rows = tosa.reshape(x, (x.shape[0] * x.shape[1], x.shape[2], x.shape[3]))
        sums = tosa.matmul(
            rows, tosa.transpose(rows, (0, 2, 1)), A_zp=self.zero_point(), B_zp=self.zero_point()
        )
        return self.finish(tosa.reshape(sums, (*x.shape[:3], x.shape[2])), 39)

    def pool(self, x, _):
        pool = self.pick(tosa.max_pool2d, tosa.avg_pool2d)
        return pool(x, (3, 2), pad=(1, 1, 0, 1))

    def combine(self, x, earlier):
        other = self.pick(
            *(one for one in earlier if one.shape == x.shape), self.int8(1, 1, 1, x.shape[3])
        )
        operator = self.pick(tosa.add, tosa.sub, tosa.mul, tosa.maximum)
        up, down = (29, 38) if operator is tosa.mul else (self.pick(8, 11, 11, 20), 49)
        return self.finish(
            operator(self.rescale(x, np.int32, up), self.rescale(other, np.int32, up)), down
        )

    def centre(self, x, _):
        wide = self.rescale(x, np.int32, 28)
        total = self.pick(tosa.reduce_sum, tosa.reduce_max)(wide, int(self.rng.integers(4)))
        return self.finish(tosa.sub(wide, total), 34)

    def look_up(self, x, _):
        return self.finish(tosa.table(x, self.int8(256)), 30)

    def move(self, x, _):
        return tosa.transpose(x, self.pick((0, 2, 1, 3), (0, 1, 2, 3), (0, 1, 3, 2)))

    def network(self, x):
        layers = [self.conv, self.conv, self.depthwise, self.upsample, self.attend, self.pool]
        layers += [self.combine, self.combine, self.centre, self.look_up, self.move]
        values = [x]
        for _ in range(self.rng.integers(2, 8)):
            values.append(
                self.pick(*layers)(self.pick(values[-1], values[-1], self.pick(*values)), values)
            )
        return values[-1], self.pick(*values)


def network(seed):
    builder = Builder(seed)
    x = builder.int8(
        builder.pick(1, 1, 2), *builder.rng.integers(1, 15, 2), builder.pick(1, 3, 8, 16, 19, 32)
    )
    return tosa.trace(builder.network, x), x


def outcome(graph, x, **options):
    try:
        return [(array.shape, array.tobytes()) for array in tosa.Session(graph, **options).run([x])]
    except tosa.TosaError as error:
        return type(error)


def check(seeds):
    """Returns how many of the networks break a REQUIRE."""
    failures = 0
    for seed in seeds:
        graph, x = network(seed)
        expected = outcome(graph, x, kernels="reference")
        assert outcome(graph, x, threads=1 + seed % 2) == expected, f"seed {seed} on {tosa.isa()}"
        failures += expected is tosa.UnpredictableError
    return failures


if __name__ == "__main__":
    print(check(range(int(sys.argv[1]), int(sys.argv[2]))))
